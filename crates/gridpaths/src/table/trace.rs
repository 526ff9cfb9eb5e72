//! Whether a grid and the rules allow a path, and if not, why.

use super::path::Path;
use crate::course::automaton::{Automaton, TurnFault};
use crate::course::board::Board;
use crate::course::ends::Ends;
use crate::course::steps::Fault;
use crate::course::{Course, State};
use crate::error::{Error, Result};
use crate::grid::{Grid, Pos};
use crate::limits::{Cost, MAX_SIDE};
use crate::query::Query;
use crate::rules::{Rules, Step};
use crate::{Message, message};

/// The time to look at one cell that a slide passes.
const CELL_SECONDS: f64 = 30e-9;

impl Query {
    /// The cells on which `path` lands, from the start to the goal. Takes time for its steps alone,
    /// and for the cells that its slides pass. The path need not have the best sum.
    ///
    /// ```
    /// use gridpaths::{Grid, Query};
    ///
    /// let grid: Grid = "....\n.#..\n....".parse()?;
    /// assert_eq!(Query::new().trace(&grid, &"RRDDR".parse()?)?.len(), 6);
    /// let error = Query::new().trace(&grid, &"RDRDR".parse()?).unwrap_err();
    /// assert_eq!(error.to_string(), "step 2 goes down from 1,2 into 2,2, which is blocked");
    /// # Ok::<(), gridpaths::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If an end is outside the grid, a rule is malformed, or `path` is not one of the paths that are
    /// counted. The message then says which step breaks which rule.
    pub fn trace(&self, grid: &Grid, path: &Path) -> Result<Vec<Pos>> {
        let (ends @ Ends { goal, .. }, rules) = (self.ends(grid)?, self.rules_on(grid));
        let start = start_of(path, ends, &rules, grid)?;
        // With no distance to go by, the automaton drops no step and no limit.
        let automaton = Automaton::new(&rules, Pos { row: MAX_SIDE, col: MAX_SIDE }, true, None);
        let board = Board::new(grid, &rules, start, grid.last());
        if !board.cell(start).can_be_entered() {
            return Err(Error::invalid(message!(
                "the start {} is blocked, so no path begins",
                start
            )));
        }
        let course = Course { board, automaton };
        let (mut cells, mut pos, mut state) = (vec![start], start, course.automaton.start());
        for (step, number) in path.steps().zip(1u64..) {
            let next = step.after(pos);
            if next.reaches(grid.last()) {
                let passed = self.rules.slides.iter().filter_map(|&unit| step.multiple_of(unit));
                self.check_limits(Cost {
                    seconds: passed.sum::<u64>() as f64 * CELL_SECONDS,
                    bytes: 0.0,
                })?;
            }
            let outcome = match course.take(pos, state, step) {
                _ if pos == goal && !rules.to_bottom => {
                    Err(message!(", which is the goal, where a path ends"))
                }
                Err(fault) => Err(self.words(&course, fault, pos, state)),
                Ok(_) if !rules.may_lead(next, goal) => {
                    Err(message!(" to {}, which is past the goal {}", next, goal))
                }
                Ok(state) => Ok(state),
            };
            state = outcome.map_err(|fault| {
                Error::invalid(message!("step {} goes {} from {}{}", number, way(step), pos, fault))
            })?;
            pos = next;
            cells.push(pos);
        }
        let (steps, least) = (cells.len() - 1, self.rules.turns.start());
        let fault = if rules.to_bottom && pos.row != goal.row {
            message!("after step {} the path stops at {}, above the bottom row", steps, pos)
        } else if !rules.to_bottom && pos != goal {
            message!("after step {} the path stops at {}, not at the goal {}", steps, pos, goal)
        } else if let Some(via) =
            self.rules.via.iter().find(|via| cells.binary_search(via).is_err())
        {
            message!("the path does not land on the via cell {}", via)
        } else if !course.automaton.accepts(state) {
            message!("the path has too few turns: {}, and not {}", state.turns.unwrap_or(0), least)
        } else {
            return Ok(cells);
        };
        Err(Error::invalid(fault))
    }

    /// Why a path in `state` may not take a step from `pos`, as the end of a sentence.
    fn words(&self, course: &Course, fault: Fault, pos: Pos, state: State) -> Message {
        match fault {
            Fault::NoSuchStep => ", which is not one of the steps".into(),
            Fault::WrongLength => {
                message!(", which is not a jump of its number, {}", course.board.number(pos))
            }
            Fault::NoExit => {
                let cell = course.board.cell(pos);
                let mut headings = course.automaton.moves.iter().map(|by| by.heading);
                let must = match headings.find(|it| it.may_leave(cell, state.heading)) {
                    Some(heading) => message!("must go {}", way(heading)),
                    None => message!("cannot go on"),
                };
                let rule = match state.heading.filter(|_| cell.depends_on_arrival()) {
                    None => message!("a path {}", must),
                    Some(Step::DOWN) => message!("a path that came from above {}", must),
                    Some(Step::RIGHT) => message!("a path that came from the left {}", must),
                    Some(heading) => message!("a path that came by {} {}", heading, must),
                };
                message!(", a {} cell, where {}", cell.name(), rule)
            }
            Fault::Turn(TurnFault::RightAngle) => ", which turns at a right angle".into(),
            Fault::Turn(TurnFault::TooSoon) => {
                message!(
                    ", which turns less than {} steps after the turn before",
                    self.rules.turn_gap
                )
            }
            Fault::Turn(TurnFault::TooMany) => {
                message!(", which is a turn past the limit of {}", self.rules.turns.end())
            }
            Fault::OffBoard => " and leaves the grid".into(),
            Fault::Blocked(cell) => message!(" into {}, which is blocked", cell),
            Fault::NoPassing(pos) => {
                let cell = course.board.cell(pos).name();
                message!(" through {}, a {} cell, which it cannot pass", pos, cell)
            }
            Fault::CutsCorner(cell) => {
                message!(" and cuts the corner of {}, which is blocked", cell)
            }
            Fault::MissesVia(via) => message!(" and misses the via cell {}", via),
        }
    }
}

/// The cell on which `path` starts. It must name one if there is a choice.
fn start_of(path: &Path, ends: Ends, rules: &Rules, grid: &Grid) -> Result<Pos> {
    let is_allowed =
        |it: Pos| it == ends.start || rules.from_top && it.row == 0 && it.col < grid.cols();
    match path.start() {
        None if rules.from_top => {
            Err(Error::invalid("a path from the top row must name its start, as in 1,3:DD"))
        }
        Some(start) if !is_allowed(start) => {
            let [expected, _] = ends.names(rules);
            Err(Error::invalid(message!("the path starts at {}: expected {}", start, expected)))
        }
        start => Ok(start.unwrap_or(ends.start)),
    }
}

fn way(step: Step) -> Message {
    match step {
        Step::DOWN => "down".into(),
        Step::RIGHT => "right".into(),
        _ => message!("by {}", step),
    }
}

//! A board with its automaton: all that a sweep needs to count under any rules.

use std::ops::Range;

use super::automaton::{Automaton, State, TurnFault};
use super::board::Board;
use super::{Move, Rules, Step};
use crate::error::Result;
use crate::grid::{Grid, Pos};

/// The paths from the board's first cell that stay on the board and obey the rules.
#[derive(Clone)]
pub(crate) struct RuledCourse<'a> {
    pub(crate) board: Board<'a>,
    pub(crate) automaton: Automaton,
}

/// The cells of a course whose counts are wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Goals {
    Last,
    /// Those as far to the right of the start as below it. The course is a square.
    Diagonal,
}

impl Goals {
    pub(crate) fn count(self, course: &RuledCourse) -> u64 {
        self.index(course, course.board.last.row) + 1
    }

    /// How many goals come before the one in `row`.
    pub(crate) fn index(self, course: &RuledCourse, row: u64) -> u64 {
        if self == Self::Last { 0 } else { row - course.board.first.row }
    }

    /// The goals in these rows, from the top down.
    pub(crate) fn within(
        self,
        course: &RuledCourse,
        rows: Range<u64>,
    ) -> impl Iterator<Item = Pos> {
        let last = course.board.last;
        let top = if self == Self::Last { last.row.max(rows.start) } else { rows.start };
        (top..rows.end).map(move |row| Pos { row, col: last.col - (last.row - row) })
    }
}

impl<'a> RuledCourse<'a> {
    /// `start` must not be blocked, nor past `last` or a via cell. With `last_heading`, only paths
    /// that end with that heading count.
    pub(crate) fn new(
        grid: &'a Grid,
        rules: &Rules,
        start: Pos,
        last: Pos,
        last_heading: Option<Step>,
    ) -> Self {
        let board = Board::new(grid, rules, start, last);
        let automaton = Automaton::new(rules, board.distance(), board.depth() > 1, last_heading);
        Self { board, automaton }
    }

    /// The course of paths that may end anywhere from `start` to `corner`, or `None` if no path
    /// begins: the start is blocked, or past the corner or a via cell.
    pub(crate) fn without_goal(
        grid: &'a Grid,
        rules: &Rules,
        start: Pos,
        corner: Pos,
    ) -> Option<Self> {
        if !(start.reaches(corner) && rules.via.iter().all(|&via| start.reaches(via))) {
            return None;
        }
        let course = Self::new(grid, rules, start, corner, None);
        course.board.cell(start).can_be_entered().then_some(course)
    }

    /// The course from `start` to `goal`, or `None` if the ends alone rule out any path.
    pub(crate) fn between(grid: &'a Grid, rules: &Rules, start: Pos, goal: Pos) -> Option<Self> {
        Self::without_goal(grid, rules, start, goal).filter(|course| course.may_end_at(goal))
    }

    /// Whether `pos` is not blocked, and no via cell lies ahead of it.
    pub(crate) fn may_end_at(&self, pos: Pos) -> bool {
        self.board.cell(pos).can_be_entered()
            && self.board.rules.via.iter().all(|it| it.reaches(pos))
    }

    pub(crate) fn into_owned(self) -> Result<RuledCourse<'static>> {
        Ok(RuledCourse { board: self.board.into_owned()?, automaton: self.automaton })
    }

    /// Whether it has the two plain steps, and no rule besides those that change its cells.
    pub(crate) fn is_plain_but_for_cells(&self) -> bool {
        let rules = &self.board.rules;
        rules.has_two_plain_steps()
            && rules.via.is_empty()
            && !self.automaton.minds_turns()
            && rules.heading.or(self.automaton.last_heading).is_none()
    }

    /// The moves by which a path may leave the start, each with the state that it leads to.
    pub(crate) fn first_units(&self) -> impl Iterator<Item = (Move, State)> {
        let choices = self.choices(self.board.first, self.automaton.start());
        choices.pending.into_iter().map(|(by, choice)| (by, choice.state))
    }

    /// The steps that a path in `state` may take from `from`.
    pub(crate) fn choices(&self, from: Pos, state: State) -> Choices {
        let first = |&by: &Move| Some((by, self.first_unit(from, state, by).ok()?));
        Choices { from, pending: self.automaton.moves.iter().filter_map(first).collect() }
    }

    /// The state in which a path lands that takes `step` from `from`.
    pub(crate) fn take(&self, from: Pos, state: State, step: Step) -> Outcome<State> {
        let by = *self.automaton.moves.iter().find(|by| by.makes(step)).ok_or(Fault::NoSuchStep)?;
        let (mut choice, to) = (self.first_unit(from, state, by)?, step.after(from));
        if !to.reaches(self.board.last) {
            return Err(Fault::OffBoard);
        }
        while choice.pos != to {
            choice.pos = self.next_unit(choice.pos, by)?;
        }
        Ok(choice.state)
    }

    fn first_unit(&self, from: Pos, state: State, by: Move) -> Outcome<Choice> {
        if !by.heading.may_leave(self.board.cell(from), state.heading) {
            return Err(Fault::NoExit);
        }
        let state = self.automaton.next(state, by.heading).map_err(Fault::Turn)?;
        Ok(Choice { step: by.offset, pos: self.unit(from, by)?, state })
    }

    /// Where a slide gets to if it does not land on `passed`, but goes one unit further.
    fn next_unit(&self, passed: Pos, by: Move) -> Outcome<Pos> {
        if !by.heading.may_leave(self.board.cell(passed), Some(by.heading)) {
            Err(Fault::NoPassing(passed))
        } else if self.board.rules.via.contains(&passed) {
            Err(Fault::MissesVia(passed))
        } else {
            self.unit(passed, by)
        }
    }

    fn unit(&self, from: Pos, by: Move) -> Outcome<Pos> {
        let (board, to) = (&self.board, by.offset.after(from));
        if !to.reaches(board.last) {
            return Err(Fault::OffBoard);
        } else if !board.cell(to).can_be_entered() {
            return Err(Fault::Blocked(to));
        }
        let fault = board.cut_corner(from, to).map(Fault::CutsCorner);
        fault.or_else(|| board.missed_via(from, to).map(Fault::MissesVia)).map_or(Ok(to), Err)
    }
}

type Outcome<T> = std::result::Result<T, Fault>;

/// Why a path may not take a step.
pub(crate) enum Fault {
    NoSuchStep,
    NoExit,
    Turn(TurnFault),
    OffBoard,
    Blocked(Pos),
    NoPassing(Pos),
    CutsCorner(Pos),
    MissesVia(Pos),
}

/// A step, and where and in which state it lands.
#[derive(Clone, Copy)]
pub(crate) struct Choice {
    pub(crate) step: Step,
    pub(crate) pos: Pos,
    pub(crate) state: State,
}

/// The steps from one cell, in the order of paths. A slide's are found as they are asked for.
pub(crate) struct Choices {
    from: Pos,
    /// Each move's shortest step that has not been given yet.
    pending: Vec<(Move, Choice)>,
}

impl Choices {
    pub(crate) fn next(&mut self, course: &RuledCourse) -> Option<Choice> {
        let index = (0..self.pending.len()).min_by_key(|&index| self.pending[index].1.step)?;
        let (by, choice) = self.pending.swap_remove(index);
        if by.is_slide
            && let Ok(pos) = course.next_unit(choice.pos, by)
        {
            self.pending.push((by, Choice { step: Step::between(self.from, pos), pos, ..choice }));
        }
        Some(choice)
    }
}

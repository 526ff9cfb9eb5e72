//! The start and the goal, and the rule for the cells there.
//!
//! A cell's kind says how a path may leave, given how it came in. A path does not come into the
//! start and does not leave the goal, so the two ends have a rule of their own:
//!
//! - A path may leave the start by any exit that the start's kind has.
//! - A path may enter the goal, whatever the goal's exits are.
//! - There is no path if either end is blocked.
//!
//! With a step right and a step down, each end therefore acts as an ordinary cell of another kind.
//! A kernel that puts those kinds in place needs no special case.

use super::board::Board;
use crate::error::Result;
use crate::grid::cell::{Behaviour, Exits};
use crate::grid::{Cell, Pos, check_inside};
use crate::rules::Rules;
use crate::{Message, Verbatim, message};

/// Where the paths begin and end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ends {
    pub(crate) start: Pos,
    pub(crate) goal: Pos,
}

impl Ends {
    /// The chosen ends, or by default the corners of a grid of this size. Fails if one is outside it.
    pub(crate) fn new(start: Option<Pos>, goal: Option<Pos>, rows: u64, cols: u64) -> Result<Self> {
        let ends = Self::unchecked(start, goal, Pos { row: rows - 1, col: cols - 1 });
        check_inside(ends.start, rows, cols, "the start")?;
        check_inside(ends.goal, rows, cols, "the goal")?;
        Ok(ends)
    }

    /// The chosen ends, or by default the top left cell and `bottom_right`.
    pub(crate) fn unchecked(start: Option<Pos>, goal: Option<Pos>, bottom_right: Pos) -> Self {
        Self { start: start.unwrap_or_default(), goal: goal.unwrap_or(bottom_right) }
    }

    /// What a message calls them.
    pub(crate) fn names(self, rules: &Rules) -> [Message; 2] {
        [
            if rules.from_top { message!("the top row") } else { self.start.to_message() },
            if rules.to_bottom { message!("the bottom row") } else { self.goal.to_message() },
        ]
    }
}

/// An equivalent cell for the start, where there is no way in: a straight cell or a mirror acts as
/// an open one. The exits of the result never depend on the way in.
pub(crate) fn start_acts_as(cell: Cell) -> Cell {
    if cell.can_be_entered() {
        Behaviour::with_exits(cell.rule().start_exits())
    } else {
        Cell::Blocked
    }
}

/// An equivalent cell for the goal, where there is no way out: any but a blocked one acts as open.
pub(crate) fn goal_acts_as(cell: Cell) -> Cell {
    if cell.can_be_entered() { Cell::Open } else { Cell::Blocked }
}

impl Board<'_> {
    /// Its own cells that do not act as open ones, in reading order and counted from the start.
    pub(crate) fn special_cells(&self) -> impl Iterator<Item = (Pos, Cell)> {
        let acting = |(pos, cell): (Pos, Cell)| {
            let cell = if pos == self.first { start_acts_as(cell) } else { cell };
            (pos.relative_to(self.first), if pos == self.last { goal_acts_as(cell) } else { cell })
        };
        self.own_cells(self.first, self.last).map(acting).filter(|it| it.1 != Cell::Open)
    }
}

/// The rule for the start, for a kernel that reads cells in place and so cannot replace one.
///
/// Tells whether to feed the start a path `[from the left, from above]`, so that exactly one leaves
/// by each exit. An open cell needs one from above; a straight cell needs one from each side.
pub(crate) fn paths_fed_to_start(start: Cell, course_cols: u64) -> [bool; 2] {
    let rule = start.rule();
    if course_cols == 1 {
        // The start may be the goal too, which would count both paths. Only the exit downward
        // matters in one column, so one path is enough.
        return [!rule.from_above.down, rule.from_above.down];
    }
    let has_every_exit = |exits: Exits| exits == rule.start_exits();
    match (has_every_exit(rule.from_left), has_every_exit(rule.from_above)) {
        (_, true) => [false, true],
        (true, false) => [true, false],
        (false, false) => [true, true],
    }
}

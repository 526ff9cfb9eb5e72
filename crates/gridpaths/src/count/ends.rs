//! The start and the goal.

use crate::error::Result;
use crate::grid::{Grid, Pos, check_inside};

/// A start and a goal, both inside the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ends {
    pub(crate) start: Pos,
    pub(crate) goal: Pos,
}

impl Ends {
    /// Fills in the default ends for a grid of this size, and checks the chosen ones.
    pub(crate) fn new(start: Option<Pos>, goal: Option<Pos>, rows: u64, cols: u64) -> Result<Self> {
        let start = start.unwrap_or_default();
        let goal = goal.unwrap_or(Pos { row: rows - 1, col: cols - 1 });
        check_inside(start, rows, cols, "the start")?;
        check_inside(goal, rows, cols, "the goal")?;
        Ok(Self { start, goal })
    }

    /// The steps down and right that every path takes, or `None` if the ends alone rule out any path.
    pub(crate) fn steps(self, grid: &Grid) -> Option<Pos> {
        let can_enter = |end| grid.cell(end).rule().enterable;
        (self.start.reaches(self.goal) && can_enter(self.start) && can_enter(self.goal))
            .then(|| self.goal.relative_to(self.start))
    }
}

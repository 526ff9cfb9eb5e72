//! The solution's own table, as plain data in the grid's coordinates.

use std::collections::BTreeMap;

use gridpaths::problem::{Problem, Quantity};
use gridpaths::{Heading, Objective, Pos, Step};

use crate::finding::Trace;

/// What a solution computed for each cell of one input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OwnTable {
    /// Where the values come from.
    pub origin: Origin,
    /// Which paths a cell counts.
    pub meaning: Meaning,
    /// The cells by rows, in the grid's shape.
    pub rows: Vec<Vec<OwnCell>>,
    /// The first cell that [differs](OwnCell::differs), in the order in which counts flow.
    pub first_difference: Option<Pos>,
    /// How that cell came to differ or, if none does, how the answer was taken.
    pub trace: Option<Trace>,
    /// Every write to a cell of the grid, in order.
    pub writes: Vec<Write>,
    /// Whether the rows are all one array, as after `[[0] * m] * n`. A write then changes its
    /// whole column, or its whole row if the solution's table is transposed.
    pub has_aliased_rows: bool,
    /// The text of each line that wrote a cell, by its number.
    pub lines: BTreeMap<usize, String>,
}

/// Where the values of an [`OwnTable`] come from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    /// The array, map or cached function that has this name in the solution.
    Variable(String),
    /// No table was found. Each value is the solution's answer on the input's top left sub-grid
    /// that ends in that cell.
    SubGrids,
}

/// Which paths the cells of a table count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Meaning {
    /// Those from the cell to the goal. If not, those from the start to the cell.
    pub is_backward: bool,
    /// Which of them, in a solution that keeps a count for each direction.
    pub part: Part,
}

impl Meaning {
    /// What a table from the start holds: the first thing that `problem` asks for.
    pub fn usual(problem: &Problem) -> Self {
        Self { is_backward: false, part: Part::of(problem.quantities()[0]) }
    }

    /// Of a grid's start and goal, the cell where counting begins and the one that holds the answer.
    pub fn first_and_last(self, (start, goal): (Pos, Pos)) -> (Pos, Pos) {
        if self.is_backward { (goal, start) } else { (start, goal) }
    }
}

/// Some of the paths at a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Part {
    /// All of them.
    #[default]
    All,
    /// Those that come into the cell with this heading.
    Entering(Heading),
    /// Those that go out of it with this heading.
    Leaving(Heading),
    /// Under other rules, those whose last step is this.
    ByStep(Step),
    /// The cell holds no count, but the best sum of them all.
    Sum(Objective),
}

impl Part {
    pub(super) fn of(quantity: Quantity) -> Self {
        if let Quantity::Sum(objective) = quantity { Self::Sum(objective) } else { Self::All }
    }
}

/// One cell of an [`OwnTable`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct OwnCell {
    /// What it held in the end. `None` if the solution has no value for this cell.
    pub value: Option<String>,
    /// What it held before its first write.
    pub initial: Option<String>,
    /// The line, counted from 1, that wrote it last. `None` if no line did.
    pub line: Option<usize>,
    /// What a right table of the same [`Meaning`] holds. `None` if that is past 128 bits, or is
    /// a matter of convention, such as the paths that enter the start from the left.
    pub expected: Option<String>,
    /// Whether the value is not the expected one, leaving aside the solution's harmless habits,
    /// such as a marker in a blocked cell.
    pub differs: bool,
    /// Whether the value is the expected one before the remainder is taken.
    pub is_unreduced: bool,
}

/// One assignment to a cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Write {
    /// The cell.
    pub pos: Pos,
    /// What it held afterwards.
    pub value: String,
    /// The solution's line, counted from 1.
    pub line: usize,
}

impl OwnTable {
    /// The cell at a place inside the grid.
    pub fn cell(&self, pos: Pos) -> &OwnCell {
        &self.rows[pos.row as usize][pos.col as usize]
    }
}

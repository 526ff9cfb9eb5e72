//! An input within a judge's limits, with its right answer.

mod read;
mod write;

use gridpaths::internal::{Description, Exits, Layout, Rule};
use gridpaths::{Cell, Grid, Pos, Query};

use crate::judge;

/// A cell that is not open.
pub(crate) type Special = (Pos, Cell);

/// A grid of any size, with its special cells in the order that an input would list them.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Sketch {
    pub(crate) rows: u64,
    pub(crate) cols: u64,
    pub(crate) cells: Vec<Special>,
    pub(crate) spelling: Spelling,
}

/// How a grid is written, where a layout has more than one way.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Spelling {
    Plain,
    /// Each road from its far end.
    Reversed,
    /// Each road twice, once from each end.
    Repeated,
    /// As the user typed it.
    Given(String),
}

/// An input within a judge's limits, with its right answer.
#[derive(Clone, Debug)]
pub struct Case {
    pub(crate) problem: &'static Description,
    pub(crate) sketch: Sketch,
    grid: Grid,
    expected: u64,
}

impl Sketch {
    pub(crate) fn new(rows: u64, cols: u64, cells: impl IntoIterator<Item = Special>) -> Self {
        Self { rows, cols, cells: cells.into_iter().collect(), spelling: Spelling::Plain }
    }

    pub(crate) fn empty(rows: u64, cols: u64) -> Self {
        Self::new(rows, cols, [])
    }

    pub(crate) fn area(&self) -> u64 {
        self.rows.saturating_mul(self.cols)
    }

    pub(crate) fn goal(&self) -> Pos {
        Pos { row: self.rows - 1, col: self.cols - 1 }
    }

    /// The nearest case within the limits: cells that may not be there are dropped, and one is added
    /// in a corner where a list may not be empty. `None` if the size or the answer is out of bounds.
    pub(crate) fn fit(mut self, problem: &'static Description) -> Option<Case> {
        if !self.has_allowed_size(problem) {
            return None;
        }
        let cells = std::mem::take(&mut self.cells).into_iter();
        self.cells = cells.filter_map(|special| self.allowed(special, problem)).collect();
        if problem.layout != Layout::Roads {
            self.spelling = Spelling::Plain;
        }
        if let Some(listed) = &problem.limits.listed {
            self.cells.truncate(*listed.end() as usize);
            while self.listed(problem) > *listed.end() {
                self.cells.pop();
            }
            if self.cells.is_empty() && *listed.start() > 0 {
                let corner = (Pos { row: 0, col: self.cols - 1 }, Cell::Blocked);
                self.cells.push(self.allowed(corner, problem)?);
            }
        }
        self.answered(problem)
    }

    pub(crate) fn has_allowed_size(&self, problem: &Description) -> bool {
        let limits = &problem.limits;
        limits.sides.contains(&self.rows)
            && limits.sides.contains(&self.cols)
            && (self.rows == self.cols || !limits.square)
            && (self.area() > 1 || limits.single_cell)
    }

    /// What the problem allows of a special cell. No road leads off the edge, so none there is closed.
    pub(crate) fn allowed(
        &self,
        (pos, mut cell): Special,
        problem: &Description,
    ) -> Option<Special> {
        let goal = self.goal();
        if problem.layout == Layout::Roads {
            let Exits { right, down } = Rule::of(cell).start_exits();
            let (right, down) = (right || pos.col == goal.col, down || pos.row == goal.row);
            cell = Rule::with_exits(Exits { right, down });
        }
        let is_inside = pos.row <= goal.row && pos.col <= goal.col;
        let stays_open = problem.limits.open_ends && (pos == Pos::default() || pos == goal);
        let is_kind = problem.limits.kinds[1..].contains(&cell);
        (is_inside && is_kind && !stays_open).then_some((pos, cell))
    }

    /// How many cells or roads the input lists.
    fn listed(&self, problem: &Description) -> u64 {
        if problem.layout == Layout::Roads {
            self.roads().len() as u64
        } else {
            self.cells.len() as u64
        }
    }

    pub(crate) fn answered(self, problem: &'static Description) -> Option<Case> {
        let grid = Grid::from_cells(self.rows, self.cols, self.cells.iter().copied()).ok()?;
        let query = problem.modulus.map_or(Query::new(), |modulus| Query::new().modulus(modulus));
        let expected = query.count(&grid).ok()?.to_u64()?;
        let is_allowed = problem.limits.max_answer.is_none_or(|most| expected <= most);
        is_allowed.then_some(Case { problem, sketch: self, grid, expected })
    }
}

impl Case {
    /// Its grid.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The right answer.
    pub fn expected(&self) -> u64 {
        self.expected
    }

    pub(crate) fn area(&self) -> u64 {
        self.sketch.area()
    }

    /// Whether the judge is thought to ask this.
    pub(crate) fn is_asked(&self) -> bool {
        self.area() > 1 || !judge::skips_single_cell(self.problem)
    }
}

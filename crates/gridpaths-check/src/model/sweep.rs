//! The table that a flawed solution fills.

use gridpaths::internal::{Exits, Heading, Layout, Rule};
use gridpaths::{Cell, Pos};

use super::flaw::{Ends, Flaw, Overrun};
use super::number::{Arithmetic, Value};
use super::step::{NO_FLOW, Step};
use super::{Model, form};
use crate::case::{Case, Sketch};

/// The grid as a flawed solution sees it, turned round if that works backward.
pub(super) struct View {
    pub(super) cols: usize,
    pub(super) cells: Vec<Cell>,
    /// It indexed outside the grid, which may or may not be fatal.
    pub(super) strayed: bool,
    /// It marked an obstacle outside the grid, after which anything can happen.
    pub(super) scribbled: bool,
}

impl Model {
    pub(super) fn view(&self, case: &Case) -> View {
        let mut sketch = Sketch::new(case.sketch.rows, case.sketch.cols, case.sketch.cells.clone());
        for (pos, cell) in &mut sketch.cells {
            if self.has(Flaw::SwappedCoordinates) {
                *pos = Pos { row: pos.col, col: pos.row };
                if case.problem.layout == Layout::Roads {
                    let Exits { right, down } = Rule::of(*cell).start_exits();
                    *cell = Rule::with_exits(Exits { right: down, down: right });
                }
            }
            if self.has(Flaw::ZeroBased) {
                *pos = Pos { row: pos.row + 1, col: pos.col + 1 };
            }
            if self.has(Flaw::StraightAsBlocked) && *cell == Cell::Straight {
                *cell = Cell::Blocked;
            }
        }
        let (listed, goal) = (sketch.cells.len(), sketch.goal());
        sketch.cells.retain(|(pos, _)| pos.row <= goal.row && pos.col <= goal.col);
        let is_roads = case.problem.layout == Layout::Roads;
        let mut view = View {
            cols: sketch.cols as usize,
            cells: sketch.dense(),
            strayed: is_roads && self.has(Flaw::SwappedCoordinates) && sketch.rows != sketch.cols,
            scribbled: !is_roads && sketch.cells.len() < listed,
        };
        if let Some(overrun) = form!(self, Flaw::SwappedSides(overrun) => overrun) {
            view.exchange_sides(overrun);
        }
        if let Some(ends) = form!(self, Flaw::BlockedEnd(ends) => ends) {
            view.open(ends);
        }
        if self.backward {
            view.cells.reverse();
        }
        view
    }

    /// The count in each cell, in the view's order.
    pub(super) fn sweep(&self, view: &View, arithmetic: Arithmetic) -> Vec<Value> {
        let mut table = Vec::with_capacity(view.cells.len());
        let mut above = vec![NO_FLOW; view.cols];
        for (row, cells) in view.cells.chunks(view.cols).enumerate() {
            let mut left = NO_FLOW;
            for (col, &cell) in cells.iter().enumerate() {
                let step = Step::new(
                    self,
                    arithmetic,
                    Pos { row: row as u64, col: col as u64 },
                    cell,
                    [left, above[col]],
                );
                (left, above[col]) = (step.leaving(Heading::Right), step.leaving(Heading::Down));
                table.push(step.count());
            }
        }
        table
    }
}

impl View {
    fn exchange_sides(&mut self, overrun: Overrun) {
        let (rows, cols) = (self.cells.len() / self.cols, self.cols);
        self.strayed |= rows != cols;
        if let Overrun::Reads(outside) = overrun {
            let read = |row, col| {
                if row < rows && col < cols { self.cells[row * cols + col] } else { outside }
            };
            self.cells = (0..rows * cols).map(|index| read(index / rows, index % rows)).collect();
        }
        if overrun != Overrun::Crashes {
            self.cols = rows;
        }
    }

    fn open(&mut self, ends: Ends) {
        let last = self.cells.len() - 1;
        if matches!(ends, Ends::Start | Ends::Both) || last == 0 {
            self.cells[0] = Cell::Open;
        }
        if matches!(ends, Ends::Goal | Ends::Both) {
            self.cells[last] = Cell::Open;
        }
    }
}

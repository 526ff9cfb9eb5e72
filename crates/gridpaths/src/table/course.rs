//! The part of a grid that paths can use, with the rules for the ends applied.

use super::window::Window;
use crate::count::Query;
use crate::count::ends::Ends;
use crate::error::Result;
use crate::grid::{Cell, Grid, Pos, Storage};

/// A copy of a rectangle whose top left cell is the start. Places count from there.
///
/// Its ends are replaced by kinds that do not mind the way in or out, so a sweep may treat a path
/// as entering the start from above and leaving the goal downward.
pub(super) struct Course {
    grid: Grid,
    start: Cell,
    /// What stands for the bottom right cell, if paths end there.
    goal: Option<Cell>,
}

/// The rectangle from the start to the goal, or `None` if the ends alone rule out any path.
pub(super) fn span_between(grid: &Grid, ends: Ends) -> Option<Window> {
    ends.steps(grid).and(Window::spanning(ends.start, ends.goal))
}

impl Course {
    /// For paths that begin at the top left of `span`, and end anywhere.
    pub(super) fn from_start(grid: &Grid, span: Window) -> Result<Self> {
        let start = grid.cell(span.first()).as_start();
        Ok(Self { grid: cropped(grid, span)?, start, goal: None })
    }

    /// For paths from the top left of `span` to its bottom right, which can be entered.
    pub(super) fn to_goal(grid: &Grid, span: Window) -> Result<Self> {
        Ok(Self { goal: Some(Cell::Open), ..Self::from_start(grid, span)? })
    }

    pub(super) fn last(&self) -> Pos {
        self.grid.last()
    }

    pub(super) fn cell(&self, pos: Pos) -> Cell {
        match self.goal {
            Some(goal) if pos == self.last() => goal,
            _ if pos == Pos::default() => self.start,
            _ => self.grid.cell(pos),
        }
    }

    /// Fills `cells` with the first cells of `row`.
    pub(super) fn read_row(&self, row: u64, cells: &mut [Cell]) {
        let (first, last) = (Pos { row, col: 0 }, Pos { row, col: cells.len() as u64 - 1 });
        cells.fill(Cell::Open);
        for (pos, cell) in self.grid.special_cells_within(first, last) {
            cells[pos.col as usize] = cell;
        }
        for possible_end in [first, last] {
            cells[possible_end.col as usize] = self.cell(possible_end);
        }
    }
}

fn cropped(grid: &Grid, span: Window) -> Result<Grid> {
    let first = span.first();
    match grid.storage() {
        _ if span == Window::whole(grid) => Ok(grid.clone()),
        Storage::Packed(_) => Grid::from_fn(span.rows(), span.cols(), |pos| {
            grid.cell(Pos { row: first.row + pos.row, col: first.col + pos.col })
        }),
        Storage::List(_) => {
            let cells = grid.special_cells_within(first, span.last());
            let moved = cells.map(|(pos, cell)| (pos.relative_to(first), cell));
            Grid::from_cells(span.rows(), span.cols(), moved)
        }
    }
}

/// The start and the goal that `query` means on `grid`.
pub fn ends(query: &Query, grid: &Grid) -> Result<[Pos; 2]> {
    query.ends(grid).map(|ends| [ends.start, ends.goal])
}

//! The rectangle from the start to the goal, with the rules for the two ends applied.

use super::ends::Ends;
use crate::grid::{Cell, Grid, Pos, Storage};

/// The part of a grid that paths can use. Its places count from the start.
#[derive(Clone, Copy)]
pub(super) struct Course<'a> {
    pub(super) grid: &'a Grid,
    pub(super) ends: Ends,
    /// The goal, which is not the start.
    pub(super) steps: Pos,
}

impl<'a> Course<'a> {
    /// The course, or the count if the ends alone settle it.
    pub(super) fn new(grid: &'a Grid, ends: Ends) -> Result<Self, u64> {
        match ends.steps(grid) {
            None => Err(0),
            Some(Pos { row: 0, col: 0 }) => Err(1),
            Some(steps) => Ok(Self { grid, ends, steps }),
        }
    }

    pub(super) fn rows(&self) -> u64 {
        self.steps.row + 1
    }

    pub(super) fn cols(&self) -> u64 {
        self.steps.col + 1
    }

    pub(super) fn area(&self) -> f64 {
        self.rows() as f64 * self.cols() as f64
    }

    pub(super) fn start_cell(&self) -> Cell {
        self.grid.cell(self.ends.start).as_start()
    }

    /// The special cells in reading order, with the start as [`start_cell`](Self::start_cell) and
    /// the goal as open.
    pub(super) fn special_cells(&self) -> impl Iterator<Item = (Pos, Cell)> + use<'a> {
        let (Ends { start, goal }, start_cell) = (self.ends, self.start_cell());
        self.grid
            .special_cells_within(start, goal)
            .map(move |(pos, cell)| (pos, if pos == start { start_cell } else { cell }))
            .filter(move |&(pos, cell)| pos != goal && cell != Cell::Open)
            .map(move |(pos, cell)| (pos.relative_to(start), cell))
    }

    /// The number of special cells, ends included, or some number past `enough`.
    pub(super) fn count_special_cells(&self, enough: u64) -> u64 {
        let Ends { start, goal } = self.ends;
        let Storage::Packed(packed) = self.grid.storage() else {
            return self.grid.special_cells_within(start, goal).count() as u64;
        };
        let mut count = 0;
        for row in start.row..=goal.row {
            let runs = packed.special_bits(row as usize, start.col as usize, goal.col as usize + 1);
            for (_, bits) in runs {
                count += u64::from(bits.count_ones());
                if count > enough {
                    return count;
                }
            }
        }
        count
    }
}

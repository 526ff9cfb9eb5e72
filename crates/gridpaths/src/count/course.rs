//! The rectangle of a grid that paths can use, as every engine and table sees it.

use std::borrow::Cow;

use super::ends::{Ends, goal_acts_as, start_acts_as};
use crate::error::Result;
use crate::grid::{Cell, Grid, Heading, Pos, Storage};

/// A rectangle of a grid whose top left cell is the start. Its positions count from there.
///
/// The start and the goal read as the kinds that [they act as](super::ends). So a sweep may feed one
/// path into the start from above, and take the count from the paths that leave the goal downward.
pub(crate) struct Course<'a> {
    grid: Cow<'a, Grid>,
    /// Where the start is in `grid`.
    origin: Pos,
    last: Pos,
    start_cell: Cell,
    last_cell: Cell,
}

impl<'a> Course<'a> {
    /// The course from the start to the goal, or `None` if the ends alone rule out any path: one is
    /// blocked, or the goal is above or left of the start.
    pub(crate) fn between(grid: &'a Grid, Ends { start, goal }: Ends) -> Option<Self> {
        let mut course = start.reaches(goal).then(|| Self::without_goal(grid, start, goal))?;
        course.last_cell = goal_acts_as(course.last_cell);
        (course.start_cell.can_be_entered() && course.last_cell.can_be_entered()).then_some(course)
    }

    /// The course of paths that may end anywhere. Its bottom right cell is `corner`, which keeps
    /// its kind, and must not be above or left of `start`.
    pub(crate) fn without_goal(grid: &'a Grid, start: Pos, corner: Pos) -> Self {
        let start_cell = start_acts_as(grid.cell(start));
        Self {
            grid: Cow::Borrowed(grid),
            origin: start,
            last: corner.relative_to(start),
            start_cell,
            last_cell: if corner == start { start_cell } else { grid.cell(corner) },
        }
    }

    /// A course with its own copy of the rectangle, for an iterator that may outlive the grid.
    pub(crate) fn into_owned(self) -> Result<Course<'static>> {
        let (first, last) = self.corners_in_grid();
        let grid = Cow::Owned(self.grid.cropped(first, last)?);
        let Self { last, start_cell, last_cell, .. } = self;
        Ok(Course { grid, origin: Pos::default(), last, start_cell, last_cell })
    }

    /// The grid behind the course, in which the ends still have their own kinds.
    pub(super) fn grid(&self) -> &Grid {
        &self.grid
    }

    /// Where the top left and bottom right cells are in the grid.
    pub(crate) fn corners_in_grid(&self) -> (Pos, Pos) {
        (self.origin, self.last.offset_by(self.origin))
    }

    /// The bottom right cell. Every path to it takes `row` steps down and `col` steps right.
    pub(crate) fn last(&self) -> Pos {
        self.last
    }

    pub(crate) fn rows(&self) -> u64 {
        self.last.row + 1
    }

    pub(crate) fn cols(&self) -> u64 {
        self.last.col + 1
    }

    pub(super) fn area(&self) -> f64 {
        self.rows() as f64 * self.cols() as f64
    }

    /// The kind that the cell at `pos` acts as.
    #[inline]
    pub(crate) fn cell(&self, pos: Pos) -> Cell {
        self.end_cell(pos).unwrap_or_else(|| self.grid.cell(pos.offset_by(self.origin)))
    }

    #[inline]
    fn end_cell(&self, pos: Pos) -> Option<Cell> {
        if pos == self.last {
            Some(self.last_cell)
        } else {
            (pos == Pos::default()).then_some(self.start_cell)
        }
    }

    /// Whether a path may leave `pos` by `step`. `arrived` is its step before, `None` at the start.
    #[inline]
    pub(crate) fn allows(&self, pos: Pos, arrived: Option<Heading>, step: Heading) -> bool {
        self.cell(pos).allows(arrived, step)
    }

    /// Fills `cells` with the cells of a row from `first` on.
    pub(crate) fn read_row(&self, first: Pos, cells: &mut [Cell]) {
        let (last, origin) =
            (Pos { col: first.col + cells.len() as u64 - 1, ..first }, self.origin);
        cells.fill(Cell::Open);
        for (pos, cell) in
            self.grid.special_cells_within(first.offset_by(origin), last.offset_by(origin))
        {
            cells[(pos.col - origin.col - first.col) as usize] = cell;
        }
        for pos in [first, last] {
            if let Some(cell) = self.end_cell(pos) {
                cells[(pos.col - first.col) as usize] = cell;
            }
        }
    }

    /// The cells that do not act as open ones, in reading order.
    pub(crate) fn special_cells(&self) -> impl Iterator<Item = (Pos, Cell)> {
        let (first, last) = self.corners_in_grid();
        self.grid
            .special_cells_within(first, last)
            .map(move |(pos, cell)| (pos.relative_to(first), cell))
            .map(|(pos, cell)| (pos, self.end_cell(pos).unwrap_or(cell)))
            .filter(|&(_, cell)| cell != Cell::Open)
    }

    /// The number of special cells, with the ends as the grid has them. Counting may stop as soon as
    /// the number is above `enough`.
    pub(crate) fn count_special_cells(&self, enough: u64) -> u64 {
        let (first, last) = self.corners_in_grid();
        let Storage::Packed(packed) = self.grid.storage() else {
            return self.grid.special_cells_within(first, last).count() as u64;
        };
        let mut count = 0;
        for row in first.row..=last.row {
            let runs = packed.special_bits(row as usize, first.col as usize, last.col as usize + 1);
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

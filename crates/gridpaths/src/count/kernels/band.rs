//! Bands of rows, and those of a grid in memory.

use std::borrow::Cow;

use crate::course::board::Board;
use crate::error::Result;
use crate::grid::packed::Packed;
use crate::grid::{Cell, Pos, Storage};

/// Consecutive rows of a course, as bit planes. Its own rows and columns count from 0. The start
/// and the goal have their own kinds here, as a band may be a view of the grid.
pub(super) struct Band<'a> {
    pub(super) cells: Cow<'a, Packed>,
    pub(super) first_row: usize,
    pub(super) first_col: usize,
    pub(super) rows: usize,
    /// Whether it is known that no band follows.
    pub(super) is_last: bool,
}

impl<'a> Band<'a> {
    pub(super) fn whole(cells: &'a Packed) -> Self {
        let rows = cells.rows();
        Self { cells: Cow::Borrowed(cells), first_row: 0, first_col: 0, rows, is_last: false }
    }

    #[inline(always)]
    pub(super) fn planes(&self) -> &[Vec<u8>] {
        self.cells.planes()
    }

    /// The index of a cell's bit within each plane.
    #[inline(always)]
    pub(super) fn bit(&self, row: usize, col: usize) -> u64 {
        self.cells.bit(self.first_row + row, self.first_col + col)
    }

    pub(super) fn into_spare(self) -> Option<Packed> {
        let Cow::Owned(mut packed) = self.cells else { return None };
        packed.clear();
        Some(packed)
    }

    pub(super) fn cell(&self, row: usize, col: usize) -> Cell {
        self.cells.get(self.first_row + row, self.first_col + col)
    }
}

/// A source of bands, from the start's row down to the goal's.
pub(super) trait Bands<'a> {
    /// Whether bands are parsed from text, which takes at least as long as sweeping them.
    const IS_READ_FROM_TEXT: bool;

    /// The cells that a band stores in each row, including any outside the course.
    fn width(&self) -> u64;

    /// The next band, of 0 to `rows` rows, or `None` after the last. It may reuse the memory of
    /// `spent`, a band that has been swept.
    fn next_band(&mut self, rows: usize, spent: Option<Band<'a>>) -> Result<Option<Band<'a>>>;

    /// The fraction of the rows that have been given out, if their number is known.
    fn fraction_done(&self) -> Option<f64>;
}

/// The bands of a grid in memory: views of a packed one, or packed pieces of a list.
pub(super) struct StoredBands<'a> {
    board: &'a Board<'a>,
    done: u64,
}

impl<'a> StoredBands<'a> {
    pub(super) fn new(board: &'a Board<'a>) -> Self {
        Self { board, done: 0 }
    }

    /// The memory that a band of this many rows takes.
    pub(super) fn bytes(board: &Board, rows: u64) -> f64 {
        match board.stored().0.storage() {
            Storage::Packed(_) => 0.0,
            Storage::List(list) => {
                Packed::bytes_for(rows.min(board.rows()), board.cols(), list.depth())
            }
        }
    }
}

impl<'a> Bands<'a> for StoredBands<'a> {
    const IS_READ_FROM_TEXT: bool = false;

    fn width(&self) -> u64 {
        self.board.cols()
    }

    fn next_band(&mut self, rows: usize, spent: Option<Band<'a>>) -> Result<Option<Band<'a>>> {
        let start = self.board.stored().1.first;
        let rows = (self.board.rows() - self.done).min(rows as u64);
        if rows == 0 {
            return Ok(None);
        }
        let first = Pos { row: start.row + self.done, col: start.col };
        self.done += rows;
        let (cells, first) = match self.board.stored().0.storage() {
            Storage::Packed(packed) => (Cow::Borrowed(packed), first),
            Storage::List(list) => {
                let fresh = || Packed::new(0, self.board.cols() as usize);
                let mut packed = spent.and_then(Band::into_spare).unwrap_or_else(fresh);
                packed.deepen(list.depth());
                packed.reserve(rows as usize)?;
                packed.resize(rows as usize);
                self.board.stored().0.copy_to(first, &mut packed);
                (Cow::Owned(packed), Pos::default())
            }
        };
        let (first_row, first_col) = (first.row as usize, first.col as usize);
        let is_last = self.done == self.board.rows();
        Ok(Some(Band { cells, first_row, first_col, rows: rows as usize, is_last }))
    }

    fn fraction_done(&self) -> Option<f64> {
        Some(self.done as f64 / self.board.rows() as f64)
    }
}

//! Counting a map by two plain steps while it is read, in place. Other rules have the `feed`.
//!
//! Its height is known only at the end, and a mark may name the start or the goal in any row. The
//! sweep begins again where it meets the start's mark, and the goal's mark ends it early.

use std::borrow::Cow;

use super::band::{Band, Bands};
use super::modular;
use crate::count::resources::Resources;
use crate::course::ends::Ends;
use crate::error::Result;
use crate::grid::packed::Packed;
use crate::grid::{Cell, Grid, Pos};
use crate::number::Modulus;
use crate::read::map::MapReader;

/// A map of one band is kept if it has at most this many cells.
const MOST_CELLS_KEPT: usize = 1 << 20;

/// The count of a map, and what can explain a count of 0.
pub(in crate::count) struct Streamed {
    pub(in crate::count) count: u64,
    pub(in crate::count) ends: Ends,
    pub(in crate::count) end_cells: [Cell; 2],
    /// The whole map, if it is small.
    pub(in crate::count) small_grid: Option<Grid>,
}

/// Counts between the `given` ends, or else the marked ones, or else the corners.
pub(in crate::count) fn count(
    map: &mut MapReader,
    given: [Option<Pos>; 2],
    modulus: Modulus,
    resources: &Resources,
) -> Result<Streamed> {
    let mut stream = Stream {
        map,
        given,
        known: [None; 2],
        swept_rows: 0..0,
        done: 0,
        put_back: None,
        end_cells: [Cell::Open; 2],
        small_grid: None,
    };
    let count = loop {
        let cols = stream.begin_sweep();
        let count = modular::count(&mut stream, cols, modulus, resources)?;
        if stream.put_back.is_none() {
            break count;
        }
    };
    let Stream { map, known: [start, goal], end_cells, small_grid, .. } = stream;
    let ends = Ends::new(start, goal, map.rows_read(), map.cols())?;
    let count = if ends.start.reaches(ends.goal) { count } else { 0 };
    Ok(Streamed { count, ends, end_cells, small_grid })
}

/// The bands of a map. It is read to its end, wherever the goal is.
struct Stream<'m, 'a> {
    map: &'m mut MapReader<'a>,
    given: [Option<Pos>; 2],
    /// The start and the goal that the sweep goes by.
    known: [Option<Pos>; 2],
    swept_rows: std::ops::Range<u64>,
    /// The rows that have been handed on.
    done: u64,
    /// The rows in which the start's mark was found, for the next sweep.
    put_back: Option<Packed>,
    end_cells: [Cell; 2],
    small_grid: Option<Grid>,
}

impl Stream<'_, '_> {
    fn ends_so_far(&self) -> [Option<Pos>; 2] {
        [0, 1].map(|end| self.given[end].or(self.map.marked()[end]))
    }

    /// Returns the number of columns to sweep.
    fn begin_sweep(&mut self) -> u64 {
        self.known = self.ends_so_far();
        let last = Pos { row: u64::MAX, col: self.map.cols() - 1 };
        let Ends { start, goal } = Ends::unchecked(self.known[0], self.known[1], last);
        if start.reaches(goal) && goal.reaches(last) {
            self.swept_rows = start.row..goal.row.saturating_add(1);
            goal.col - start.col + 1
        } else {
            // There is no path. Sweep no row, but read the map, which may have an error to report.
            self.swept_rows = 0..0;
            1
        }
    }

    fn remember_ends(&mut self, band: &Packed, [start, goal]: [Option<Pos>; 2]) {
        let last = Pos { row: self.done + band.rows() as u64 - 1, col: self.map.cols() - 1 };
        let ends = [start.unwrap_or_default(), goal.unwrap_or(last)];
        for (cell, end) in self.end_cells.iter_mut().zip(ends) {
            if end.row >= self.done && end.reaches(last) {
                *cell = band.get((end.row - self.done) as usize, end.col as usize);
            }
        }
    }
}

/// Rewrites a band so that the paths to the open cell at `row` and `col`, and no others, go on to
/// the last column of the row below it:
///
/// ```text
///   ..G..      ...##
///   .#...  ->  ##...
/// ```
fn lead_to_last_column(band: &mut Packed, row: usize, col: usize) {
    band.resize(band.rows().max(row + 2));
    band.fill(row, col + 1..band.cols(), Cell::Blocked);
    band.fill(row + 1, 0..col, Cell::Blocked);
    band.fill(row + 1, col..band.cols(), Cell::Open);
}

impl Bands<'static> for &mut Stream<'_, '_> {
    const IS_READ_FROM_TEXT: bool = true;

    fn width(&self) -> u64 {
        self.map.cols()
    }

    fn next_band(
        &mut self,
        rows: usize,
        spent: Option<Band<'static>>,
    ) -> Result<Option<Band<'static>>> {
        let spare = spent.and_then(Band::into_spare);
        let next =
            self.put_back.take().map_or_else(|| self.map.next_rows(rows, spare), |it| Ok(Some(it)));
        let Some(mut packed) = next? else { return Ok(None) };
        let ends @ [start, goal] = self.ends_so_far();
        if start != self.known[0] {
            self.put_back = Some(packed);
            return Ok(None);
        }
        self.remember_ends(&packed, ends);
        let (top, is_last) = (self.done, packed.rows() < rows);
        if top == 0 && is_last && packed.rows() * packed.cols() <= MOST_CELLS_KEPT {
            self.small_grid = Some(Grid::from_packed(packed.clone()));
        }
        self.done += packed.rows() as u64;
        let mut swept = self.swept_rows.clone();
        if let Some(goal) = goal.filter(|_| self.known[1].is_none()) {
            lead_to_last_column(&mut packed, (goal.row - top) as usize, goal.col as usize);
            (swept.end, self.swept_rows) = (swept.end.min(goal.row + 2), 0..0);
        }
        self.known = ends;
        let within = |row: u64| row.saturating_sub(top).min(packed.rows() as u64) as usize;
        let (first_row, end_row) = (within(swept.start), within(swept.end));
        Ok(Some(Band {
            cells: Cow::Owned(packed),
            first_row,
            first_col: start.unwrap_or_default().col as usize,
            rows: end_row.saturating_sub(first_row),
            is_last,
        }))
    }

    fn fraction_done(&self) -> Option<f64> {
        self.map.stated_rows().map(|rows| self.done as f64 / rows as f64)
    }
}

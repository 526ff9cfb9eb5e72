//! The ways on to the goal from each cell and state, for a reader who goes from the top down.
//!
//! They can only be computed from the bottom up. So one backward sweep saves a checkpoint below
//! each band of about sqrt(rows) rows, and a band is swept again when the reader comes to it.

use std::ops::Range;

use super::Sweep;
use super::line::Line;
use crate::course::Course;
use crate::error::Result;
use crate::grid::{Pos, Window};
use crate::limits::Cost;
use crate::number::NumberSize;
use crate::number::semiring::Semiring;
use crate::progress::Reporter;

/// The cells that a reader will ask about.
#[derive(Clone, Copy)]
pub(crate) struct Bands {
    window: Window,
    /// How many rows below its own it may look at.
    lookahead: u64,
    band_rows: u64,
}

impl Bands {
    pub(crate) fn new(window: Window, lookahead: u64) -> Self {
        Self { window, lookahead, band_rows: window.rows().isqrt().max(lookahead) }
    }

    /// The rows of a band, and those that can be seen from it.
    fn rows(self, index: u64) -> Range<u64> {
        let top = self.window.first.row + index * self.band_rows;
        top..(self.window.last.row + 1).min(top + self.band_rows + self.lookahead)
    }

    fn count(self) -> u64 {
        self.window.rows().div_ceil(self.band_rows)
    }

    /// The cost of an [`Onward`] through which the reader goes `passes` times, given that of a `sweep`.
    pub(crate) fn cost(self, course: &Course, size: NumberSize, sweep: Cost, passes: u64) -> Cost {
        let width = course.board.spanned(1).1.min(self.window.cols() as f64);
        let row = width * (course.automaton.sizes()[0] - 1.0) + 2.0;
        let sweeps = if self.count() == 1 { 1.0 } else { 1.0 + 2.0 * passes as f64 };
        Cost { seconds: sweep.seconds * sweeps, bytes: sweep.bytes * (self.count() + 1) as f64 }
            + size.storage((self.rows(0).end - self.rows(0).start) as f64 * row)
    }
}

pub(crate) struct Onward<A: Semiring> {
    bands: Bands,
    total: A::Number,
    /// Each start that was swept, from left to right, with the ways on from the start's state.
    starts: Vec<(Pos, A::Number)>,
    /// The sweep as it stood below each band, from the top band down.
    checkpoints: Vec<Sweep<A>>,
    /// The rows that are held, and their states from the bottom up.
    held: Range<u64>,
    lines: Vec<Line<A::Number>>,
}

impl<A: Semiring> Onward<A> {
    /// Sweeps the whole course once, and holds the first band. Given a `seeded` sweep of the window
    /// and the number of all paths, it sweeps only the window.
    pub(crate) fn new(
        semiring: A,
        course: &Course,
        bands: Bands,
        seeded: Option<(Sweep<A>, A::Number)>,
        reporter: &Reporter,
    ) -> Result<Self> {
        let swept = if seeded.is_some() { bands.window } else { course.board.window() };
        let (sweep, total) = seeded.unzip();
        let mut sweep = sweep.unwrap_or_else(|| Sweep::new(semiring, course));
        let (sum, starts, checkpoints, lines) = Default::default();
        let mut onward =
            Self { bands, total: sum, starts, checkpoints, held: bands.rows(0), lines };
        let mut ends = (0..bands.count()).rev().map(|index| bands.rows(index).end).peekable();
        for row in swept.row_range().rev() {
            while ends.next_if_eq(&(row + 1)).is_some() {
                onward.checkpoints.push(sweep.clone());
            }
            onward.sweep_row(&mut sweep, course, row, swept.col_range());
            reporter.report_rows_upward(swept.row_range(), row)?;
        }
        onward.checkpoints.reverse();
        onward.starts.reverse();
        for (pos, ways) in &onward.starts {
            let mut paths = [ways.clone()];
            super::land(semiring, course, *pos, &mut paths);
            semiring.add_to(&mut onward.total, &paths[0]);
        }
        Ok(Self { total: total.unwrap_or(onward.total), ..onward })
    }

    /// Sweeps the columns `cols` of a row. Keeps its starts the first time, and it if it is to be held.
    fn sweep_row(&mut self, sweep: &mut Sweep<A>, course: &Course, row: u64, cols: Range<u64>) {
        let (window, start) = (self.bands.window, course.automaton.start_index());
        let (is_held, mut line) = (self.held.contains(&row), Line::<A::Number>::default());
        if is_held {
            line.reset(course.board.span_within(row, window.col_range()), start);
        }
        let has_starts = row == course.board.start.row && self.starts.is_empty();
        let end = if is_held || has_starts { cols.end } else { cols.start };
        sweep.backward(course, row, cols.start..end, |pos, states| {
            if has_starts && course.is_start(pos) {
                self.starts.push((pos, states[start].clone()));
            }
            line.at(pos.col).iter_mut().zip(states).for_each(|(kept, new)| kept.clone_from(new));
        });
        self.lines.extend(is_held.then_some(line));
    }

    /// All paths from the start to the goal.
    pub(crate) fn total(&self) -> &A::Number {
        &self.total
    }

    /// The cells on which a path may start, from left to right.
    pub(crate) fn starts(&self) -> impl Iterator<Item = Pos> {
        self.starts.iter().map(|it| it.0)
    }

    /// The ways on of a path that starts at `pos`.
    pub(crate) fn at_start(&self, pos: Pos) -> Option<&A::Number> {
        Some(&self.starts[self.starts.binary_search_by_key(&pos, |it| it.0).ok()?].1)
    }

    /// Makes `row` and the lookahead below it ready for [`at`](Self::at).
    pub(crate) fn load(&mut self, course: &Course, row: u64) {
        let index = (row - self.bands.window.first.row) / self.bands.band_rows;
        if self.held != self.bands.rows(index) {
            self.held = self.bands.rows(index);
            self.lines.clear();
            let (mut sweep, cols) =
                (self.checkpoints[index as usize].clone(), self.bands.window.col_range());
            self.held
                .clone()
                .rev()
                .for_each(|row| self.sweep_row(&mut sweep, course, row, cols.clone()));
        }
    }

    /// The ways on from each state of a cell but the start's. It is empty where no path can land.
    #[inline]
    pub(crate) fn at(&self, pos: Pos) -> &[A::Number] {
        let line = &self.lines[(self.held.end - 1 - pos.row) as usize];
        &line.numbers[line.place(pos.col)]
    }
}

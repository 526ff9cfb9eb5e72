//! Estimates of time and memory, checked before anything large is allocated.

use super::window::Window;
use crate::count::Query;
use crate::error::{Error, Remedy, Result};
use crate::limits::{self, Cost};
use crate::number::empty_grid_bits;

/// Fetching the cells of a row, however short.
const ROW_SECONDS: f64 = 60e-9;
const FIXED_CELL_SECONDS: f64 = 6e-9;
/// A big number is allocated, and then passed over a word at a time.
const BIG_CELL_SECONDS: f64 = 60e-9;
const BIG_WORD_SECONDS: f64 = 1e-9;
/// Handing out an entry, and the caller's printing of it.
const ENTRY_SECONDS: f64 = 150e-9;
/// Products and decimal digits cost this times `words^1.6`.
const LONG_ENTRY_SECONDS: f64 = 30e-9;
/// The most numbers in one entry of a table, and room for two more as text.
const ENTRY_NUMBERS: f64 = 7.0;
const NUMBER_BYTES: f64 = 24.0;

/// How large the numbers of a job can get.
#[derive(Clone, Copy)]
pub(super) enum Size {
    /// Residues, floats and truth values.
    Fixed,
    /// Exact counts of at most this many bits.
    Bits(f64),
}

impl Size {
    /// The size of exact counts across `span`, judged by the empty grid.
    pub(super) fn exact(span: Window) -> Self {
        Self::Bits(empty_grid_bits(span.rows() - 1, span.cols() - 1))
    }

    fn words(self) -> f64 {
        match self {
            Self::Fixed => 0.0,
            Self::Bits(bits) => bits / 64.0,
        }
    }

    /// The time of one addition.
    pub(super) fn step_seconds(self) -> f64 {
        match self {
            Self::Fixed => FIXED_CELL_SECONDS,
            // The average cell has about half the digits of the goal.
            Self::Bits(_) => BIG_CELL_SECONDS + BIG_WORD_SECONDS * self.words() / 2.0,
        }
    }

    /// Holding this many numbers.
    pub(super) fn hold(self, numbers: f64) -> Cost {
        Cost { seconds: 0.0, bytes: numbers * (NUMBER_BYTES + 8.0 * self.words()) }
    }

    /// One sweep across `span`.
    pub(super) fn sweep(self, span: Window) -> Cost {
        let seconds = span.rows() as f64 * ROW_SECONDS + span.area() * self.step_seconds();
        Cost { seconds, ..self.hold(span.cols() as f64) }
    }

    /// Handing out the entries of `window`, a row at a time.
    pub(super) fn entries(self, window: Window) -> Cost {
        let each = ENTRY_SECONDS + LONG_ENTRY_SECONDS * (self.words() / 2.0).powf(1.6);
        Cost { seconds: window.area() * each, ..self.hold(ENTRY_NUMBERS * window.cols() as f64) }
    }
}

impl Query {
    pub(super) fn afford(&self, cost: Cost) -> Result<()> {
        limits::check_job(cost.seconds, cost.bytes, self.force)
    }

    /// Checks a table whose cost, by the size of its numbers and its window, is `cost`. A refusal
    /// names the ways out that would work.
    pub(super) fn afford_table(
        &self,
        size: Size,
        window: Window,
        cost: impl Fn(Size, Window) -> Cost,
    ) -> Result<()> {
        let refusal = match self.afford(cost(size, window)) {
            Ok(()) => return Ok(()),
            Err(refusal) => refusal,
        };
        let corner = Window::new(window.first(), window.first())?;
        let ways_out = [
            (Remedy::Modulus, cost(Size::Fixed, window)),
            (Remedy::SmallerWindow, cost(size, corner)),
        ];
        let working = ways_out.into_iter().filter(|way| self.afford(way.1).is_ok());
        Err(working.map(|way| way.0).fold(refusal, Error::with_remedy))
    }
}

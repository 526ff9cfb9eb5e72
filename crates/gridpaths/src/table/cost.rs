//! Estimates of time and memory, checked before anything large is allocated.

use super::window::Window;
use crate::count::Query;
use crate::error::{Error, Remedy, Result};
use crate::limits::{self, Cost};
use crate::number::{NumberSize, empty_grid_bits};

/// The time to fetch the cells of a row, however short it is.
const ROW_SECONDS: f64 = 60e-9;
/// The time to yield an entry, and for the caller to print it.
const ENTRY_SECONDS: f64 = 150e-9;
/// Products and decimal digits cost this times `words^1.6`.
const LONG_ENTRY_SECONDS: f64 = 30e-9;
/// The most numbers in one entry of a table, and room for two more as text.
const ENTRY_NUMBERS: f64 = 7.0;

impl NumberSize {
    /// The size of exact counts across `span`, judged by the empty grid.
    pub(super) fn exact(span: Window) -> Self {
        Self::Bits(empty_grid_bits(span.rows() - 1, span.cols() - 1))
    }

    /// The cost of one sweep across `span`.
    pub(super) fn sweep(self, span: Window) -> Cost {
        let seconds = span.rows() as f64 * ROW_SECONDS + span.area() * self.addition_seconds();
        Cost { seconds, ..self.storage(span.cols() as f64) }
    }

    /// The cost of yielding the entries of `window`, a row at a time.
    pub(super) fn entries(self, window: Window) -> Cost {
        let each = ENTRY_SECONDS + LONG_ENTRY_SECONDS * (self.words() / 2.0).powf(1.6);
        Cost { seconds: window.area() * each, ..self.storage(ENTRY_NUMBERS * window.cols() as f64) }
    }
}

impl Query {
    pub(super) fn check_limits(&self, cost: Cost) -> Result<()> {
        limits::check_job(cost.seconds, cost.bytes, self.force)
    }

    /// Checks `cost(size, window)` against the limits.
    pub(super) fn check_table_limits(
        &self,
        size: NumberSize,
        window: Window,
        cost: impl Fn(NumberSize, Window) -> Cost,
    ) -> Result<()> {
        self.plan_table(size, window, |size, window| ((), cost(size, window)))
    }

    /// What `plan(size, window)` gives, if its cost is within the limits. The error suggests a
    /// modulus or a smaller window, if either would bring the cost within them.
    pub(super) fn plan_table<P>(
        &self,
        size: NumberSize,
        window: Window,
        plan: impl Fn(NumberSize, Window) -> (P, Cost),
    ) -> Result<P> {
        let (planned, cost) = plan(size, window);
        let Err(refusal) = self.check_limits(cost) else { return Ok(planned) };
        let corner = Window::new(window.first(), window.first())?;
        let ways_out = [
            (Remedy::Modulus, plan(NumberSize::Fixed, window).1),
            (Remedy::SmallerWindow, plan(size, corner).1),
        ];
        let working = ways_out.into_iter().filter(|way| self.check_limits(way.1).is_ok());
        Err(working.map(|way| way.0).fold(refusal, Error::with_remedy))
    }
}

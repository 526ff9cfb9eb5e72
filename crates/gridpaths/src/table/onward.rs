//! The number of ways from each cell on to the goal, a row at a time from the top down.
//!
//! They can only be computed from the bottom up, and keeping them all would take memory for the
//! whole area. So one backward sweep saves a checkpoint below each band of about sqrt(rows) rows,
//! and a band is swept again from its checkpoint when it is asked for.

use super::sweep::{Pair, Sweep};
use super::window::Window;
use crate::count::Course;
use crate::error::Result;
use crate::number::arithmetic::Arithmetic;
use crate::progress::Reporter;

pub(super) struct OnwardCounts<A: Arithmetic> {
    window: Window,
    total: A::Number,
    /// The sweep as it stood below each band, from the top band down.
    checkpoints: Vec<Sweep<A>>,
    /// The band that was last asked for.
    band_index: Option<u64>,
    /// The counts of that band's cells, in reading order.
    band: Vec<Pair<A::Number>>,
}

fn band_rows(window: Window) -> u64 {
    window.rows().isqrt()
}

/// How many numbers are held at most, to serve `window` of a course that is `cols` wide.
pub(super) fn numbers_held(window: Window, cols: u64) -> f64 {
    let lines = window.rows().div_ceil(band_rows(window)) + 1;
    lines as f64 * cols as f64 + 2.0 * band_rows(window) as f64 * window.cols() as f64
}

impl<A: Arithmetic> OnwardCounts<A> {
    /// Serves the cells of `window`. With `seeds`, a sweep of the window and the number of all paths,
    /// it need not sweep the whole course.
    pub(super) fn new(
        arithmetic: A,
        course: &Course,
        window: Window,
        seeds: Option<(Sweep<A>, A::Number)>,
        reporter: &Reporter,
    ) -> Result<Self> {
        let (top, bottom, height) = (window.first().row, window.last().row, band_rows(window));
        let (mut sweep, total, rows) = match seeds {
            Some((sweep, total)) => (sweep, Some(total), top..bottom + 1),
            None => (Sweep::below_goal(arithmetic, course), None, 0..course.rows()),
        };
        let mut checkpoints = Vec::new();
        for row in rows.clone().rev() {
            if row == bottom || (top..bottom).contains(&row) && (row - top + 1) % height == 0 {
                checkpoints.push(sweep.clone());
            }
            sweep.backward(course, row, |_, _| {});
            reporter.report((rows.end - row) as f64 / (rows.end - rows.start) as f64)?;
        }
        checkpoints.reverse();
        let total = total.unwrap_or_else(|| sweep.at(0).clone());
        Ok(Self { window, total, checkpoints, band_index: None, band: Vec::new() })
    }

    /// The number of paths from the start to the goal.
    pub(super) fn total(&self) -> &A::Number {
        &self.total
    }

    /// For each of the window's cells in `row`, the ways to the goal of a path that has entered it.
    pub(super) fn row(&mut self, course: &Course, row: u64) -> &[Pair<A::Number>] {
        let (first, last, height) =
            (self.window.first(), self.window.last(), band_rows(self.window));
        let index = (row - first.row) / height;
        let top = first.row + index * height;
        if self.band_index.replace(index) != Some(index) {
            let mut sweep = self.checkpoints[index as usize].clone();
            self.band.clear();
            self.band.reserve_exact((height * self.window.cols()) as usize);
            for row in (top..=last.row.min(top + height - 1)).rev() {
                sweep.backward(course, row, |col, sides| {
                    if (first.col..=last.col).contains(&col) {
                        self.band.push(sides.entries.clone());
                    }
                });
            }
            self.band.reverse();
        }
        let cols = self.window.cols() as usize;
        &self.band[(row - top) as usize * cols..][..cols]
    }
}

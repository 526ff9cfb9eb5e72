//! The dense engine with a modulus: bands flow through stripes of columns, one for each thread.

use super::band::{Band, Bands, StoredBands};
use super::lane::{Lane, vector_bytes};
use super::narrow;
use super::stripe::Stripe;
use crate::count::course::Course;
use crate::count::means::Means;
use crate::error::Result;
use crate::grid::Cell;
use crate::grid::cell::Exits;
use crate::limits::Cost;
use crate::number::Modulus;
use crate::workers::{Workers, pipeline};

/// The rows of the tallest strip, which every other divides.
const TALLEST_STRIP: u64 = 64;
/// A band of this many cells is worth handing to another thread.
const BAND_CELLS: u64 = 1 << 22;
/// Bands of very wide maps are cut to this many cells, at some cost in speed.
const LARGEST_BAND_CELLS: u64 = 1 << 27;
/// A narrower stripe spends too much of its time on the ramps of its strips.
const NARROWEST_STRIPE: u64 = 512;
/// Sweeping this many cells takes several times as long as starting a thread.
const CELLS_PER_THREAD: f64 = (1 << 23) as f64;

fn band_rows(cols: u64) -> u64 {
    match LARGEST_BAND_CELLS / cols {
        rows @ ..TALLEST_STRIP => 1 << rows.max(4).ilog2(),
        _ => (BAND_CELLS / cols).clamp(1, 4096).next_multiple_of(TALLEST_STRIP),
    }
}

/// How many bands a thread may be ahead of the next.
fn queue(cols: u64) -> usize {
    (8 * BAND_CELLS / (band_rows(cols) * cols)).clamp(1, 8) as usize
}

/// The threads that a course in memory can keep busy.
pub(super) fn useful_workers(course: &Course, workers: Workers) -> Workers {
    let bands = course.rows() / band_rows(course.cols());
    workers.at_most((course.area() / CELLS_PER_THREAD) as u64).at_most(bands / 2)
}

fn is_narrow(modulus: Modulus) -> bool {
    modulus.get() <= u32::MAX.into()
}

pub(super) fn cost(course: &Course, modulus: Modulus, means: &Means) -> Cost {
    /// For one vector of cells on the kernels for one, two and three planes.
    const VECTOR_NANOSECONDS: [f64; 3] = [0.9, 1.5, 2.4];
    /// For one step of a strip of one vector, which waits for the step before.
    const STEP_NANOSECONDS: f64 = 2.6;
    const SCALAR_NANOSECONDS: [f64; 3] = [1.0, 2.5, 2.5];
    let depth = course.grid.depth();
    let (rows, cols) = (course.rows(), course.cols());
    let lane_bytes = if is_narrow(modulus) { 4 } else { 8 };
    let lanes = (vector_bytes(means.level) / lane_bytes) as u64;
    let workers = useful_workers(course, means.workers).at_most(cols / NARROWEST_STRIPE).count();
    let nanoseconds = if cols <= narrow::WIDEST as u64 {
        course.area() * SCALAR_NANOSECONDS[depth - 1]
    } else {
        let height = rows.min(band_rows(cols));
        let vectors = rows as f64 / height as f64 * height.div_ceil(lanes) as f64;
        let step =
            if height < 4 * lanes { STEP_NANOSECONDS } else { VECTOR_NANOSECONDS[depth - 1] };
        vectors * (cols + 6 * lanes) as f64 * step / workers as f64
    };
    let bands = if workers == 1 { 1 } else { workers * (queue(cols) + 1) };
    let band_bytes = StoredBands::bytes(course, band_rows(cols) * bands as u64);
    Cost::new(nanoseconds, cols as f64 * lane_bytes as f64 + band_bytes)
}

/// The paths from the first cell of the first band to the last of `cols` cells in the last band.
pub(super) fn count<'a>(
    bands: impl Bands<'a>,
    cols: u64,
    modulus: Modulus,
    means: &Means,
) -> Result<u64> {
    if is_narrow(modulus) {
        count_in::<u32, _>(bands, cols, modulus, means)
    } else {
        count_in::<u64, _>(bands, cols, modulus, means)
    }
}

fn count_in<'a, T: Lane, B: Bands<'a>>(
    mut bands: B,
    cols: u64,
    modulus: Modulus,
    means: &Means,
) -> Result<u64> {
    let (band_rows, queue) = (band_rows(bands.width()) as usize, queue(bands.width()));
    let mut next_band = || loop {
        match bands.share_done() {
            Some(share) => means.reporter.report(share)?,
            None => means.reporter.tick()?,
        }
        match bands.next_band(band_rows)? {
            Some(Band { rows: 0, .. }) => {}
            band => return Result::Ok(band),
        }
    };
    let Some(first) = next_band()? else { return Ok(0) };
    let start = first.cell(0, 0);
    let [from_left, from_above] = seeds(start).map(|paths| modulus.reduce(paths.into()));

    let workers = if first.is_last { Workers::ONE } else { means.workers };
    let mut stripes = stripes::<T>(cols, workers, B::IS_SLOW, modulus, means)?;
    stripes.iter_mut().for_each(|stripe| stripe.seed(from_above));

    let (mut first, mut rows) = (Some(first), 0);
    let source = || {
        let Some(band) = first.take().map_or_else(&mut next_band, |band| Ok(Some(band)))? else {
            return Ok(None);
        };
        let mut left = vec![0; band.rows];
        left[0] = if rows == 0 { from_left } else { 0 };
        rows += band.rows as u64;
        Ok(Some((band, left)))
    };
    pipeline(source, &mut stripes, queue, |stripe, (band, left)| stripe.sweep(band, left))?;

    let arrivals = stripes.last().map_or(0, |stripe| stripe.arrivals);
    Ok(if (rows, cols) == (1, 1) {
        modulus.reduce(start.rule().enterable.into())
    } else {
        arrivals
    })
}

/// Whether a path enters `start` from the left and from above, so that one leaves by each exit.
fn seeds(start: Cell) -> [bool; 2] {
    let rule = start.rule();
    let is_enough = |exits: Exits| exits == rule.start_exits();
    [!is_enough(rule.from_above), is_enough(rule.from_above) || !is_enough(rule.from_left)]
}

/// Shares the columns out. If reading is slow, the calling thread does nothing else.
fn stripes<T: Lane>(
    cols: u64,
    workers: Workers,
    is_reading_slow: bool,
    modulus: Modulus,
    means: &Means,
) -> Result<Vec<Stripe<T>>> {
    let wide = if cols <= narrow::WIDEST as u64 { 0 } else { cols - 1 };
    let readers = u64::from(is_reading_slow && workers.count() > 1 && cols >= TALLEST_STRIP);
    let sweepers = (workers.count() as u64 - readers).min(cols / NARROWEST_STRIPE).max(1);
    let edge = |index: u64| wide / sweepers * index.saturating_sub(readers);
    let stripe = |index: u64| {
        let is_last = index + 1 == readers + sweepers;
        let widths = if is_last {
            [wide - edge(index), cols - wide]
        } else {
            [edge(index + 1) - edge(index), 0]
        };
        Stripe::new(edge(index), widths, modulus, means.level)
    };
    (0..readers + sweepers).map(stripe).collect()
}

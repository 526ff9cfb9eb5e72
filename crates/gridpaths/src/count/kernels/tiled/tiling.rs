//! Cuts a course into tiles, and leaves out the columns that no path reaches.
//!
//! As in `in_place`, each thread owns a share of the columns, and bands of rows pass from thread
//! to thread. A region moves the work sideways as the sweep goes down, so the shares are dealt anew
//! for each *stage* of rows.
//!
//! ```text
//!   stage 1   1 2
//!             1 2 2
//!   stage 2   1 1 1 2
//!             1 1 1 2 2 2
//! ```

use std::ops::Range;

use fearless_simd::Level;

use super::{Kernel, Profile};
use crate::count::goals::Goals;
use crate::count::kernels::lane::{Lane, fits_32_bit_lanes};
use crate::count::resources::Resources;
use crate::course::Course;
use crate::course::board::Part;
use crate::error::Result;
use crate::grid::Pos;
use crate::grid::packed::Packed;
use crate::limits::{self, Cost};
use crate::number::Modulus;
use crate::workers::{Workers, pipeline};

/// The cells of a tile this wide fit in the cache.
const WIDEST_TILE: u64 = 1 << 15;
/// Tiles begin at multiples of this column where they can, so that their bits are copied unshifted.
const ALIGNMENT: u64 = 8;
/// A thread's part of a band must take this long, to be worth handing on.
const LEAST_SHARE_NANOSECONDS: f64 = 3e4;
/// And its part of a stage this long, to be worth starting it.
const LEAST_THREAD_NANOSECONDS: f64 = 3e5;
/// A stage has about as many rows as its columns divided by this, and at least `LEAST_STAGE_BANDS`
/// bands. Taller stages share a slanted region less evenly; in shorter ones, threads wait more.
const STAGE_ASPECT: u64 = 12;
const LEAST_STAGE_BANDS: u64 = 16;
/// How many bands a thread may be ahead of the next.
const QUEUE: usize = 16;
/// For reading one cell from text.
const READING_NANOSECONDS: f64 = 0.2;

/// Reads a map on to the part that has these rows. `None` ends the sweep.
pub(in crate::count) type Parts<'a> = &'a mut dyn FnMut(Range<u64>) -> Result<Option<Part>>;

/// A rectangle of a course, with the paths that cross its sides.
pub(super) struct Tile<'a, T> {
    pub(super) course: &'a Course<'a>,
    pub(super) rows: Range<u64>,
    pub(super) cols: Range<u64>,
    /// For each column, the paths that enter from above; afterwards those that leave below.
    pub(super) above: &'a mut [T],
    /// For each row, the paths that enter from the left; afterwards those that leave to the right.
    pub(super) left: &'a mut [u64],
    /// The goals in it from the top down, counted from its corner. The kernel fills in their counts.
    pub(super) goals: &'a mut [(Pos, u64)],
    pub(super) modulus: Modulus,
    pub(super) level: Level,
}

impl<T> Tile<'_, T> {
    /// Whether its first cell is the start, which is in no other place.
    pub(super) fn has_start(&self) -> bool {
        self.course.board.first == Pos { row: self.rows.start, col: self.cols.start }
    }

    pub(super) fn size(&self) -> (usize, usize) {
        ((self.rows.end - self.rows.start) as usize, (self.cols.end - self.cols.start) as usize)
    }
}

/// The memory that a thread reuses from tile to tile.
#[derive(Default)]
pub(super) struct Scratch {
    pub(super) cells: Packed,
    pub(super) gates: Vec<Packed>,
}

/// One thread's columns in one stage.
struct StageShare<'a, T> {
    cols: Range<u64>,
    above: &'a mut [T],
    scratch: &'a mut Scratch,
    /// The rows of the goals that it has swept, with their counts.
    found: Vec<(u64, u64)>,
}

struct Band {
    rows: Range<u64>,
    cols: Range<u64>,
    left: Vec<u64>,
    /// Its cells, unless the course has them.
    part: Option<Part>,
}

/// The columns that these rows have to sweep: those where paths land, and those where a step that
/// began above may be under way.
fn columns(course: &Course, rows: &Range<u64>) -> Range<u64> {
    let board = &course.board;
    let top = rows.start.saturating_sub(course.automaton.longest_drop()).max(board.first.row);
    let span = board.span(top, rows.end - 1);
    (span.start / ALIGNMENT * ALIGNMENT).max(board.first.col)..span.end
}

fn useful_workers(profile: &Profile, bands: f64, cols: f64, workers: Workers) -> Workers {
    let band = cols * profile.col_nanoseconds;
    let by_band = band / LEAST_SHARE_NANOSECONDS.max(4.0 * profile.tile_nanoseconds);
    workers.at_most(by_band.min(bands * band / LEAST_THREAD_NANOSECONDS).min(bands / 2.0) as u64)
}

pub(super) fn cost(
    course: &Course,
    profile: &Profile,
    lane_bytes: usize,
    workers: Workers,
) -> Cost {
    let rows = course.board.distance().row + 1;
    let (area, widest) = course.board.spanned(profile.rows + course.automaton.longest_drop());
    let (bands, cols) = (rows.div_ceil(profile.rows) as f64, area / rows as f64);
    let threads = useful_workers(profile, bands, cols, workers).count() as f64;
    let tiles = (cols / threads / WIDEST_TILE as f64).ceil();
    let band = cols / threads * profile.col_nanoseconds + tiles * profile.tile_nanoseconds;

    let kept_cols = course.board.spanned(LEAST_STAGE_BANDS * profile.rows).1 + widest / 8.0;
    let cells = profile.rows.min(rows) as f64 * widest.min(WIDEST_TILE as f64);
    let under_way = (1.0 + (threads - 1.0) * QUEUE as f64) * profile.rows as f64;
    let bytes = kept_cols * profile.per_col as f64 * lane_bytes as f64
        + under_way * profile.per_row as f64 * 8.0
        + threads * (profile.bytes + cells * profile.planes as f64 / 8.0);
    Cost::new((bands + threads - 1.0) * band, bytes)
}

/// The count of each goal.
pub(super) fn count(
    kernel: &Kernel,
    course: &Course,
    parts: Option<Parts>,
    goals: Goals,
    modulus: Modulus,
    resources: &Resources,
) -> Result<Vec<u64>> {
    let count = if fits_32_bit_lanes(modulus) { count_in::<u32> } else { count_in::<u64> };
    count(kernel, course, parts, goals, modulus, resources)
}

fn count_in<T: Lane>(
    kernel: &Kernel,
    course: &Course,
    mut parts: Option<Parts>,
    goals: Goals,
    modulus: Modulus,
    resources: &Resources,
) -> Result<Vec<u64>> {
    let (first, last, level) = (course.board.first, course.board.last, resources.level);
    let mut counts = limits::filled(goals.count(course), 0)?;
    let mut scratches = Vec::from_iter((0..resources.workers.count()).map(|_| Scratch::default()));
    let (mut top, mut above) = (first.row, Columns::<T> { first: first.col, numbers: Vec::new() });
    let (mut depth, mut successor) = (course.board.depth(), None);
    let reading = if parts.is_some() { READING_NANOSECONDS } else { 0.0 };
    while top <= last.row {
        let kernel = successor.as_ref().unwrap_or(kernel);
        let profile = kernel.profile(course, level, size_of::<T>());
        let stage = stage_from(top, course, &profile);
        let cols = columns(course, &stage);
        let mut rest = above.move_to(&cols, profile.per_col)?;
        let shares = share_out(cols, &stage, &profile, reading, resources.workers);
        let mut shares = Vec::from_iter(shares.zip(&mut scratches).map(|(cols, scratch)| {
            let above;
            (above, rest) = std::mem::take(&mut rest)
                .split_at_mut((cols.end - cols.start) as usize * profile.per_col);
            StageShare { cols, above, scratch, found: Vec::new() }
        }));
        let stage_depth = depth;
        let next_band = |_| {
            if top >= stage.end {
                return Ok(None);
            }
            resources.reporter.report_rows(first.row..last.row + 1, top)?;
            let (mut rows, mut part) = (top..stage.end.min(top + profile.rows), None);
            if let Some(parts) = &mut parts {
                part = parts(rows.clone())?;
                let Some(Part { cells, goal, .. }) = &part else {
                    top = u64::MAX;
                    return Ok(None);
                };
                (rows.end, depth) = (rows.end.min(goal.row + 1), depth.max(cells.depth()));
            }
            if depth > stage_depth {
                return Ok(None);
            }
            top = rows.end;
            let left = vec![0; (rows.end - rows.start) as usize * profile.per_row];
            Ok(Some(Band { cols: columns(course, &rows), rows, left, part }))
        };
        pipeline(next_band, &mut shares, QUEUE, |share, band| {
            let own = band.part.as_ref().map(|part| course.on(part));
            let course = own.as_ref().unwrap_or(course);
            let end = share.cols.end.min(band.cols.end);
            for start in (share.cols.start.max(band.cols.start)..end).step_by(WIDEST_TILE as usize)
            {
                let (rows, cols) = (band.rows.clone(), start..end.min(start + WIDEST_TILE));
                let corner = Pos { row: rows.start, col: start };
                let inside = goals.within(course, rows.clone()).filter(|it| cols.contains(&it.col));
                let goals = &mut Vec::from_iter(inside.map(|goal| (goal.relative_to(corner), 0)));
                let place = |col: u64| (col - share.cols.start) as usize * profile.per_col;
                let (above, left) =
                    (&mut share.above[place(cols.start)..place(cols.end)], &mut band.left);
                let tile = Tile { course, rows, cols, above, left, goals, modulus, level };
                kernel.sweep(tile, share.scratch);
                share
                    .found
                    .extend(goals.iter().map(|(goal, count)| (corner.row + goal.row, *count)));
            }
        })?;
        for (row, count) in shares.into_iter().flat_map(|share| share.found) {
            counts[goals.index(course, row) as usize] = count;
        }
        if depth > stage_depth
            && let Some((next, origins)) = kernel.successor(course, depth)
        {
            above.hand_over(profile.per_col, &origins);
            successor = Some(next);
        }
    }
    Ok(counts)
}

/// Each thread's columns. The first gets fewer, or none, if it also spends time on `reading` each cell.
fn share_out(
    cols: Range<u64>,
    stage: &Range<u64>,
    profile: &Profile,
    reading: f64,
    workers: Workers,
) -> impl Iterator<Item = Range<u64>> + use<> {
    let (bands, width) = ((stage.end - stage.start).div_ceil(profile.rows), cols.end - cols.start);
    let threads = useful_workers(profile, bands as f64, width as f64, workers).count();
    let reading = reading * profile.rows as f64 / profile.col_nanoseconds;
    let first = ((1.0 + reading) / threads as f64 - reading).max(0.0);
    let edge = move |share: usize| match share {
        0 => cols.start,
        _ if share == threads => cols.end,
        _ => {
            let before = first + (1.0 - first) * (share - 1) as f64 / (threads - 1) as f64;
            cols.start + (before * width as f64) as u64 / ALIGNMENT * ALIGNMENT
        }
    };
    (0..threads).map(move |share| edge(share)..edge(share + 1))
}

/// The rows of the stage that begins at `top`.
fn stage_from(top: u64, course: &Course, profile: &Profile) -> Range<u64> {
    let (end, cols) = (course.board.last.row + 1, columns(course, &(top..top + 1)));
    if cols == columns(course, &(end - 1..end)) && cols == columns(course, &(top..end)) {
        return top..end;
    }
    let bands = cols.end.saturating_sub(cols.start) / STAGE_ASPECT / profile.rows;
    top..end.min(top + bands.max(LEAST_STAGE_BANDS) * profile.rows)
}

/// The numbers that are about to enter consecutive columns from above.
struct Columns<T> {
    first: u64,
    numbers: Vec<T>,
}

impl<T: Lane> Columns<T> {
    /// Gives each column those of its numbers that have the places in `origins`.
    fn hand_over(&mut self, per_col: usize, origins: &[usize]) {
        let columns = self.numbers.chunks_exact(per_col.max(1));
        self.numbers = columns.flat_map(|own| origins.iter().map(|&it| own[it])).collect();
    }

    /// Makes it these columns, which begin no further left. New ones have zeros.
    fn move_to(&mut self, cols: &Range<u64>, per_col: usize) -> Result<&mut [T]> {
        let (first, width) = (cols.start, cols.end - cols.start);
        let mut numbers = limits::filled(width.saturating_mul(per_col as u64), T::default())?;
        let dropped = (first - self.first).saturating_mul(per_col as u64);
        let kept = &self.numbers[dropped.min(self.numbers.len() as u64) as usize..];
        numbers.iter_mut().zip(kept).for_each(|(new, old)| *new = *old);
        *self = Self { first, numbers };
        Ok(&mut self.numbers)
    }
}

//! The limits on inputs and jobs, and the refusals that name them.

use std::ops::Add;

use crate::error::{Error, Remedy, Result};
use crate::{Message, message};

/// The most rows or columns of a grid.
pub(crate) const MAX_SIDE: u64 = 1_000_000_000_000_000_000;
/// The most cells in one row of a map.
pub(crate) const MAX_MAP_WIDTH: u64 = 100_000_000;
/// The most cells in a list.
pub(crate) const MAX_LISTED_CELLS: u64 = 10_000_000;
const MAX_EXACT_DIGITS: f64 = 1e7;
const MAX_JOB_SECONDS: f64 = 600.0;
/// The most memory that one job, or one grid, may take. A 32-bit machine, such as WebAssembly, has
/// no more to give.
const MAX_JOB_GIB: f64 = if usize::BITS < 64 { 2.0 } else { 4.0 };
pub(crate) const MAX_JOB_BYTES: f64 = MAX_JOB_GIB * GIB;
const GIB: f64 = (1u64 << 30) as f64;
/// No machine has this much, so even a forced job is refused rather than left to abort.
const UNREACHABLE_BYTES: f64 = if usize::BITS < 64 { MAX_JOB_BYTES } else { 16_384.0 * GIB };

/// What a piece of work is expected to take.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Cost {
    pub(crate) seconds: f64,
    pub(crate) bytes: f64,
}

impl Cost {
    /// Work of this many nanoseconds in fresh memory, which takes time to map and clear.
    pub(crate) fn new(nanoseconds: f64, bytes: f64) -> Self {
        const NANOSECONDS_PER_FRESH_BYTE: f64 = 0.5;
        Self { seconds: (nanoseconds + bytes * NANOSECONDS_PER_FRESH_BYTE) * 1e-9, bytes }
    }

    /// This work and then `next`, which reuses its memory.
    pub(crate) fn then(self, next: Self) -> Self {
        Self { seconds: self.seconds + next.seconds, bytes: self.bytes.max(next.bytes) }
    }

    /// Orders costs by time, with all that fit in memory first.
    pub(crate) fn order(&self, other: &Self) -> std::cmp::Ordering {
        let is_large = |cost: &Self| cost.bytes > MAX_JOB_BYTES;
        is_large(self).cmp(&is_large(other)).then(self.seconds.total_cmp(&other.seconds))
    }
}

/// Work whose memory is held at the same time.
impl Add for Cost {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { seconds: self.seconds + other.seconds, bytes: self.bytes + other.bytes }
    }
}

/// Checks one side of a grid. `name` is "rows" or "columns".
pub(crate) fn check_side(side: u64, name: &str) -> Result<()> {
    match side {
        0 => Err(Error::invalid(message!("a grid cannot have 0 {}: expected at least 1", name))),
        1..=MAX_SIDE => Ok(()),
        _ => Err(Error::limit(message!("{} {} are past the limit of 10^18", side, name))),
    }
}

pub(crate) fn check_map_width(cols: u64) -> Result<()> {
    if cols <= MAX_MAP_WIDTH {
        return Ok(());
    }
    Err(Error::limit(
        "the width is past the limit of 10^8 cells for a map; give a wider grid as a list of its special cells",
    ))
}

pub(crate) fn check_listed_cells(cells: u64) -> Result<()> {
    if cells <= MAX_LISTED_CELLS {
        return Ok(());
    }
    Err(Error::limit(message!(
        "{} cells are past the limit of 10^7 for a list; give a grid with more as a map",
        cells
    )))
}

/// Checks the memory that a grid of which every cell is stored would take.
pub(crate) fn check_stored_grid(bytes: f64) -> Result<()> {
    if bytes <= MAX_JOB_BYTES {
        return Ok(());
    }
    Err(Error::limit(message!("holding this grid would take {}, past the limit of {} GiB; only a count with a modulus and no other rules reads a map without holding it", describe_bytes(bytes), MAX_JOB_GIB))
    .with_remedy(Remedy::Modulus))
}

/// Checks the memory that the numbers of a grid would take.
pub(crate) fn check_stored_numbers(bytes: f64) -> Result<()> {
    if bytes <= MAX_JOB_BYTES {
        return Ok(());
    }
    Err(Error::limit(message!(
        "holding these numbers would take over {} GiB; only a best sum by single steps reads a map without holding it",
        MAX_JOB_GIB
    )))
}

/// Checks the length of an exact count, given the `bits` of the empty grid's count.
pub(crate) fn check_exact_bits(bits: f64, force: bool) -> Result<()> {
    let digits = bits * std::f64::consts::LOG10_2;
    if force || digits <= MAX_EXACT_DIGITS {
        return Ok(());
    }
    let error = Error::limit(message!(
        "the exact count could have {} digits, past the limit of 10^7",
        format!("{:.1e}", digits)
    ))
    .with_remedy(Remedy::Modulus);
    Err(if bits / 8.0 < UNREACHABLE_BYTES { error.with_remedy(Remedy::Force) } else { error })
}

/// Checks the estimates for one job. The caller adds the remedies that it knows besides force.
pub(crate) fn check_job(seconds: f64, bytes: f64, force: bool) -> Result<()> {
    let memory = || {
        message!(
            "this job would take about {} of memory, past the limit of {} GiB",
            describe_bytes(bytes),
            MAX_JOB_GIB
        )
    };
    if bytes >= UNREACHABLE_BYTES {
        return Err(Error::limit(if usize::BITS < 64 {
            memory()
        } else {
            message!("{} and any machine", memory())
        }));
    }
    let excess = if force {
        return Ok(());
    } else if bytes > MAX_JOB_BYTES {
        memory()
    } else if seconds > MAX_JOB_SECONDS {
        message!(
            "this job would take about {}, past the limit of 10 minutes",
            describe_seconds(seconds)
        )
    } else {
        return Ok(());
    };
    Err(Error::limit(excess).with_remedy(Remedy::Force))
}

/// A vector of `len` copies of `value`, or a refusal if the machine has no memory for it.
pub(crate) fn filled<T: Clone>(len: u64, value: T) -> Result<Vec<T>> {
    let mut vector = Vec::new();
    match usize::try_from(len) {
        Ok(len) if vector.try_reserve_exact(len).is_ok() => vector.resize(len, value),
        _ => return Err(out_of_memory(len as f64 * size_of::<T>() as f64)),
    }
    Ok(vector)
}

pub(crate) fn out_of_memory(bytes: f64) -> Error {
    Error::limit(message!("this machine has no memory for another {}", describe_bytes(bytes)))
}

/// An estimate of time in a unit that suits it.
pub(crate) fn describe_seconds(seconds: f64) -> Message {
    const DAY: f64 = 86_400.0;
    const UNITS: [Unit; 7] = [
        (365.25 * DAY, |it| message!("{} years", it)),
        (DAY, |it| message!("{} days", it)),
        (3600.0, |it| message!("{} hours", it)),
        (60.0, |it| message!("{} minutes", it)),
        (1.0, |it| message!("{} seconds", it)),
        (1e-3, |it| message!("{} ms", it)),
        (1e-6, |it| message!("{} microseconds", it)),
    ];
    describe(seconds, &UNITS)
}

/// An estimate of memory in a unit that suits it.
pub(crate) fn describe_bytes(bytes: f64) -> Message {
    const UNITS: [Unit; 4] = [
        (GIB, |it| message!("{} GiB", it)),
        (GIB / 1024.0, |it| message!("{} MiB", it)),
        (1024.0, |it| message!("{} KiB", it)),
        (1.0, |it| message!("{} bytes", it)),
    ];
    describe(bytes, &UNITS)
}

/// The size of a unit, and how a number of them is worded.
type Unit = (f64, fn(String) -> Message);

fn describe(amount: f64, units: &[Unit]) -> Message {
    let smallest = &units[units.len() - 1];
    let (size, name) = units.iter().find(|unit| amount >= unit.0).unwrap_or(smallest);
    match amount / size {
        value if value >= 1e6 => name(format!("{value:.0e}")),
        value if value >= 20.0 => name(format!("{value:.0}")),
        value => name(format!("{value:.1}")),
    }
}

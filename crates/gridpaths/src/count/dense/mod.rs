//! The dense engine, which visits every cell.
//!
//! With a modulus, the course is cut both ways. Each thread owns some columns (a `ColumnShare`),
//! and the rows pass from thread to thread a `Band` at a time. Where a band crosses a share, the
//! vector kernel takes up to 64 rows at once (a `Wavefront`).
//!
//! ```text
//!             thread 1    thread 2
//!           +-----------+-----------+
//!   band 1  |   done    | sweeping  |
//!           +-----------+-----------+
//!   band 2  | sweeping  |  waiting  |
//!           +-----------+-----------+
//! ```
//!
//! An exact count goes through tiles of 8 x 8 cells instead: see `exact`. Other rules have kernels
//! of their own: see `ruled`.

mod band;
mod bans;
mod column_share;
mod exact;
mod intrinsics;
mod lane;
mod limbs;
mod modular;
mod ruled;
mod scalar;
mod streaming;
mod thin;
mod wavefront;

use band::StoredBands;
use dashu_int::UBig;
pub(super) use ruled::Kernel;
pub(super) use streaming::{Streamed, count_streaming};

use super::course::Course;
use super::resources::Resources;
use crate::error::Result;
use crate::limits::Cost;
use crate::number::Modulus;

pub(super) fn cost(course: &Course, modulus: Option<Modulus>, resources: &Resources) -> Cost {
    match modulus {
        Some(modulus) => modular::cost(course, modulus, resources),
        None => exact::cost(course, resources),
    }
}

pub(super) fn count(
    course: &Course,
    modulus: Option<Modulus>,
    resources: &Resources,
) -> Result<UBig> {
    let Some(modulus) = modulus else { return exact::count(course, resources) };
    let resources = Resources {
        workers: modular::useful_workers(course, resources.workers),
        ..resources.clone()
    };
    modular::count(StoredBands::new(course), course.cols(), modulus, &resources).map(UBig::from)
}

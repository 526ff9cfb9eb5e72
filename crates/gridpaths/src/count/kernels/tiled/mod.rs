//! The kernels for regions, other moves and limits on turns.
//!
//! `tiling` cuts the part of the course that paths can reach into tiles, and hands them to the
//! threads. One of three kernels sweeps each tile, and `residues` makes exact counts of such sweeps.

mod circuit;
mod circuit_kernel;
mod residues;
mod tiling;
mod turns;
mod unit_steps;

use circuit::Circuit;
use dashu_int::UBig;
use fearless_simd::Level;
use tiling::{Parts, Scratch, Tile};

use super::column_share::VECTORS;
use super::lane::{Lane, fits_32_bit_lanes, vector_bytes};
use crate::count::goals::Goals;
use crate::count::resources::Resources;
use crate::course::Course;
use crate::error::Result;
use crate::limits::Cost;
use crate::number::Modulus;

/// A way to sweep a tile.
pub(in crate::count) enum Kernel {
    /// The wavefront, on cells with the regions painted in. It has a king's step too.
    UnitSteps,
    /// Two plain steps and a limit on turns, with a lane for each number of turns.
    Turns,
    /// Any rules, with a lane for each row.
    Circuit(Circuit),
}

/// What a kernel takes, with vectors of a given number of lanes.
struct Profile {
    /// The rows of a full tile.
    rows: u64,
    /// The numbers that enter each column of a tile from above, and each row from the left.
    per_col: usize,
    per_row: usize,
    /// The time for one column of a tile, and for a tile besides its columns.
    col_nanoseconds: f64,
    tile_nanoseconds: f64,
    /// The memory that it works in, besides a bit for each cell and plane.
    bytes: f64,
    planes: usize,
}

impl Kernel {
    /// Every kernel that can count the paths to these goals.
    pub(in crate::count) fn all_for(course: &Course, goals: Goals) -> Vec<Self> {
        if unit_steps::serves(course, goals) {
            return vec![Self::UnitSteps];
        }
        let turns = turns::serves(course).then_some(Self::Turns);
        turns
            .into_iter()
            .chain(Circuit::new(course, course.board.depth()).map(Self::Circuit))
            .collect()
    }

    pub(in crate::count) fn cost(
        &self,
        course: &Course,
        goals: Goals,
        modulus: Option<Modulus>,
        resources: &Resources,
    ) -> Cost {
        let lane_bytes = if modulus.is_none_or(fits_32_bit_lanes) { 4 } else { 8 };
        let profile = self.profile(course, resources.level, lane_bytes);
        let sweep = tiling::cost(course, &profile, lane_bytes, resources.workers);
        if modulus.is_some() { sweep } else { residues::cost(sweep, course, goals) }
    }

    /// For each goal, the paths of at least one step that end there. Whether a path may end on a
    /// goal at all is the caller's to check.
    pub(in crate::count) fn count(
        &self,
        course: &Course,
        goals: Goals,
        modulus: Option<Modulus>,
        resources: &Resources,
    ) -> Result<Vec<UBig>> {
        let sweep = |modulus, resources: &Resources| {
            tiling::count(self, course, None, goals, modulus, resources)
        };
        match modulus {
            Some(modulus) => Ok(sweep(modulus, resources)?.into_iter().map(UBig::from).collect()),
            None => residues::count(course, resources, sweep),
        }
    }

    /// The same for the goal of a map that is being read. `course` has the cells of its first part.
    pub(in crate::count) fn count_fed(
        &self,
        course: &Course,
        parts: Parts,
        modulus: Modulus,
        resources: &Resources,
    ) -> Result<u64> {
        Ok(tiling::count(self, course, Some(parts), Goals::Last, modulus, resources)?[0])
    }

    /// The kernel that takes over from it where a map turns out to need `depth` planes, and for each
    /// number that that keeps for a column, which of its own it begins as. `None` if it goes on itself.
    fn successor(&self, course: &Course, depth: usize) -> Option<(Self, Vec<usize>)> {
        let own_places = match self {
            Self::Circuit(circuit) => &circuit.places_down[..],
            // A king's step down and its diagonal step begin with the same paths.
            Self::UnitSteps if course.automaton.has_kings_steps() => &[],
            Self::UnitSteps | Self::Turns => return None,
        };
        let deeper = Circuit::new(course, depth)?;
        let mut origins = vec![0; deeper.downward.len()];
        deeper.places_down.iter().zip(own_places).for_each(|(&new, &own)| origins[new] = own);
        Some((Self::Circuit(deeper), origins))
    }

    fn profile(&self, course: &Course, level: Level, lane_bytes: usize) -> Profile {
        let lanes = vector_bytes(level) / lane_bytes;
        match self {
            Self::UnitSteps => unit_steps::profile(course, lanes * VECTORS),
            Self::Turns => turns::profile(course, lanes, lane_bytes),
            Self::Circuit(circuit) => circuit_kernel::profile(circuit, course, lanes, lane_bytes),
        }
    }

    fn sweep<T: Lane>(&self, tile: Tile<T>, scratch: &mut Scratch) {
        tile.course.board.read(tile.rows.clone(), tile.cols.clone(), &mut scratch.cells);
        match self {
            Self::UnitSteps => unit_steps::sweep(tile, &mut scratch.cells),
            Self::Turns => turns::sweep(tile, &scratch.cells),
            Self::Circuit(circuit) => circuit_kernel::sweep(circuit, tile, scratch),
        }
    }
}

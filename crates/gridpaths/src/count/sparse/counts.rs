//! Many counts that share their tables of binomials.

use dashu_int::UBig;

use super::formula::Formula;
use super::plan::SparsePlan;
use crate::error::Result;
use crate::grid::{Cell, Pos};
use crate::limits::Cost;
use crate::number::Modulus;
use crate::progress::Reporter;
use crate::workers::Workers;

/// The paths from the top left cell to `goal`, past the special cells before it, in reading order.
pub(crate) struct Stretch {
    pub(crate) cells: Vec<(Pos, Cell)>,
    pub(crate) goal: Pos,
}

/// Some counts and their plan, on the calling thread.
pub(crate) struct SparseCounts {
    formulas: Vec<Formula>,
    plan: SparsePlan,
}

impl SparseCounts {
    pub(crate) fn new(stretches: impl Iterator<Item = Stretch>, modulus: Option<Modulus>) -> Self {
        let formula = |Stretch { cells, goal }| Formula::Cells { cells, goal, wall: None };
        let formulas = Vec::from_iter(stretches.map(formula));
        Self { plan: SparsePlan::of_formulas(&formulas, modulus, Workers::ONE), formulas }
    }

    pub(crate) fn cost(&self) -> Cost {
        self.plan.cost()
    }

    /// Each count, with its stretch.
    pub(crate) fn run(
        self,
        reporter: &Reporter,
    ) -> Result<impl Iterator<Item = (UBig, Stretch)> + use<>> {
        let counts = super::values(&self.formulas, &self.plan, reporter)?;
        Ok(counts.into_iter().zip(self.formulas.into_iter().filter_map(|formula| match formula {
            Formula::Cells { cells, goal, .. } => Some(Stretch { cells, goal }),
            Formula::Sum { .. } => None,
        })))
    }
}

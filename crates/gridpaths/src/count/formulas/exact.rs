//! Exact sums of paths.

use std::ops::Range;

use dashu_int::UBig;

use super::recurrence::PathSums;
use super::series::Series;
use crate::grid::Pos;
use crate::number::binomial::exact::ExactBinomials;
use crate::workers::Workers;

pub(super) struct ExactSums {
    pub(super) binomials: ExactBinomials,
    pub(super) workers: Workers,
}

impl PathSums for ExactSums {
    type Number = UBig;
    type Loss = (Pos, UBig);

    fn loss(pos: Pos, paths: UBig) -> Self::Loss {
        (pos, paths)
    }

    fn place(loss: &Self::Loss) -> Pos {
        loss.0
    }

    fn add(&self, a: UBig, b: &UBig) -> UBig {
        a + b
    }

    fn sub(&self, a: UBig, b: &UBig) -> UBig {
        a - b
    }

    fn mul(&self, a: UBig, b: &UBig) -> UBig {
        a * b
    }

    fn empty_grid_paths(&self, target: Pos) -> UBig {
        self.binomials.paths(target.row, target.col, self.workers)
    }

    fn lost_paths(&self, losses: &[Self::Loss], target: Pos) -> UBig {
        losses
            .iter()
            .map(|(pos, paths)| paths * self.empty_grid_paths(target.relative_to(*pos)))
            .sum()
    }

    fn block_length(&self, series: &Series) -> u64 {
        series.block_length()
    }

    fn sum_of_terms(&self, series: &Series, terms: Range<u64>) -> UBig {
        let (length, end) = (series.block_length(), terms.end);
        let block =
            |first| series.sum_from(self.term(series, first), first..end.min(first + length));
        terms.step_by(length as usize).map(block).sum()
    }
}

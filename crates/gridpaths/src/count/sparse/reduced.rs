//! The arithmetic for any prime power and any size.

use super::recurrence::Arithmetic;
use crate::grid::Pos;
use crate::number::Modulus;
use crate::number::binomial::prime_power::PrimePowerBinomials;

pub(super) struct Reduced {
    pub(super) modulus: Modulus,
    pub(super) binomials: PrimePowerBinomials,
}

impl Arithmetic for Reduced {
    type Number = u64;
    type Loss = (Pos, u64);

    fn loss(pos: Pos, paths: u64) -> Self::Loss {
        (pos, paths)
    }

    fn place(loss: &Self::Loss) -> Pos {
        loss.0
    }

    fn add(&self, a: u64, b: &u64) -> u64 {
        self.modulus.add(a, *b)
    }

    fn sub(&self, a: u64, b: &u64) -> u64 {
        self.modulus.sub(a, *b)
    }

    fn free_paths(&self, target: Pos) -> u64 {
        self.lost_paths(&[(Pos::default(), 1)], target)
    }

    fn lost_paths(&self, losses: &[Self::Loss], target: Pos) -> u64 {
        let modulus = self.modulus;
        // The sum is kept as a fraction, so that it takes one inversion in all.
        let (mut above, mut below) = (0, 1);
        for &(pos, paths) in losses {
            let steps = target.relative_to(pos);
            let Some(term) = self.binomials.paths(steps.row, steps.col) else { continue };
            let added = modulus.mul(modulus.mul(term.above, paths), below);
            above = modulus.add(modulus.mul(above, term.below), added);
            below = modulus.mul(below, term.below);
        }
        if above == 0 { 0 } else { modulus.mul(above, modulus.inverse(below)) }
    }
}

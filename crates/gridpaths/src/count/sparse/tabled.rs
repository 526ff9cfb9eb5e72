//! The fast arithmetic: a 32-bit modulus whose prime is beyond the sides, and whole tables.

use super::recurrence::Arithmetic;
use crate::error::Result;
use crate::grid::Pos;
use crate::limits::Cost;
use crate::number::binomial::Demand;
use crate::number::binomial::factorials::Factorials;
use crate::number::{Modulus, PrimePower};

/// Tables are kept to 512 MiB.
const MOST_STEPS: u64 = 1 << 26;

pub(super) struct Tabled {
    modulus: Modulus,
    factorials: Factorials<u32>,
}

pub(super) struct Loss {
    row: u32,
    col: u32,
    paths: u32,
}

impl Tabled {
    /// The cost of the tables and the nanoseconds of one binomial, if this arithmetic can serve.
    pub(super) fn cost(power: PrimePower, demand: Demand) -> Option<(Cost, f64)> {
        let fits =
            power.modulus.get() <= u32::MAX.into() && demand.total < power.prime.min(MOST_STEPS);
        let entries = (2 * demand.total - demand.short) as f64;
        // Larger tables fall out of one cache after another.
        let nanoseconds = 2.0 * (entries / 2e5).max(1.0).powf(0.4);
        fits.then(|| (Cost::new(4.0 * entries, 4.0 * entries), nanoseconds))
    }

    pub(super) fn new(modulus: Modulus, demand: Demand) -> Result<Self> {
        let factorials = Factorials::new(demand.total, demand.total - demand.short, modulus)?;
        Ok(Self { modulus, factorials })
    }
}

impl Arithmetic for Tabled {
    type Number = u64;
    type Loss = Loss;

    fn loss(pos: Pos, paths: u64) -> Loss {
        Loss { row: pos.row as u32, col: pos.col as u32, paths: paths as u32 }
    }

    fn place(loss: &Loss) -> Pos {
        Pos { row: loss.row.into(), col: loss.col.into() }
    }

    fn add(&self, a: u64, b: &u64) -> u64 {
        self.modulus.add(a, *b)
    }

    fn sub(&self, a: u64, b: &u64) -> u64 {
        self.modulus.sub(a, *b)
    }

    fn free_paths(&self, target: Pos) -> u64 {
        self.lost_paths(&[Loss { row: 0, col: 0, paths: 1 }], target)
    }

    fn lost_paths(&self, losses: &[Loss], target: Pos) -> u64 {
        let Factorials { direct, inverse } = &self.factorials;
        let (row, col) = (target.row as usize, target.col as usize);
        // Four residues multiply to less than 2^128, so the whole sum is reduced just once.
        let (mut sum, mut overflows) = (0u128, 0u64);
        for loss in losses {
            let (down, right) = (row - loss.row as usize, col - loss.col as usize);
            let above = u64::from(loss.paths) * u64::from(direct[down + right]);
            let below = u64::from(inverse[down]) * u64::from(inverse[right]);
            let (next, has_overflowed) = sum.overflowing_add(u128::from(above) * u128::from(below));
            (sum, overflows) = (next, overflows + u64::from(has_overflowed));
        }
        let words = [overflows, (sum >> 64) as u64, sum as u64];
        words.into_iter().fold(0, |high, word| {
            self.modulus.reduce_wide(u128::from(high) << 64 | u128::from(word))
        })
    }
}

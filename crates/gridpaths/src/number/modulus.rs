//! Arithmetic modulo any number from 1 to 2^64 - 1.

use num_modular::ModularUnaryOps;

use crate::error::{Error, Result};

/// A modulus, prime or not. Operands must already be reduced.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Modulus {
    value: u64,
    /// `u64::MAX / value`, for Barrett's reduction.
    reciprocal: u64,
}

impl Modulus {
    pub(crate) fn new(value: u64) -> Result<Self> {
        match u64::MAX.checked_div(value) {
            Some(reciprocal) => Ok(Self { value, reciprocal }),
            None => Err(Error::invalid("the modulus is 0: expected a number from 1 to 2^64-1")),
        }
    }

    pub(crate) fn get(self) -> u64 {
        self.value
    }

    /// Whether a product of two residues fits in 64 bits.
    pub(crate) fn is_narrow(self) -> bool {
        self.value <= 1 << 32
    }

    #[inline(always)]
    pub(crate) fn reduce(self, x: u64) -> u64 {
        // The quotient is short by at most 1.
        let quotient = ((u128::from(x) * u128::from(self.reciprocal)) >> 64) as u64;
        let rest = x - quotient * self.value;
        rest.min(rest.wrapping_sub(self.value))
    }

    #[inline(always)]
    pub(crate) fn reduce_wide(self, x: u128) -> u64 {
        (x % u128::from(self.value)) as u64
    }

    #[inline(always)]
    pub(crate) fn add(self, a: u64, b: u64) -> u64 {
        self.sub(a, self.value - b)
    }

    #[inline(always)]
    pub(crate) fn sub(self, a: u64, b: u64) -> u64 {
        let (difference, borrowed) = a.overflowing_sub(b);
        std::hint::select_unpredictable(borrowed, difference.wrapping_add(self.value), difference)
    }

    #[inline(always)]
    pub(crate) fn neg(self, a: u64) -> u64 {
        self.sub(0, a)
    }

    #[inline(always)]
    pub(crate) fn mul(self, a: u64, b: u64) -> u64 {
        if self.is_narrow() {
            self.reduce(a * b)
        } else {
            self.reduce_wide(u128::from(a) * u128::from(b))
        }
    }

    /// The inverse of `unit`, which must share no factor with the modulus.
    pub(crate) fn inverse(self, unit: u64) -> u64 {
        let inverse = unit.invm(&self.value);
        debug_assert!(inverse.is_some(), "{unit} is not a unit modulo {}", self.value);
        inverse.unwrap_or(0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn agrees_with_wide_arithmetic_for_small_moduli_and_at_the_top_of_each_range() {
        let edges = [1 << 31, 1 << 32, 1 << 63, u64::MAX - 1].map(|m: u64| [m - 1, m, m + 1]);
        for m in (1..40).chain(edges.into_iter().flatten()) {
            let (modulus, wide) = (Modulus::new(m).unwrap(), u128::from(m));
            let operands = || (0..m.min(40)).chain(m.saturating_sub(4)..m);
            for a in operands() {
                assert_eq!(modulus.reduce(u64::MAX - a), (u64::MAX - a) % m);
                for b in operands() {
                    let (x, y) = (u128::from(a), u128::from(b));
                    assert_eq!(u128::from(modulus.add(a, b)), (x + y) % wide);
                    assert_eq!(u128::from(modulus.sub(a, b)), (x + wide - y) % wide);
                    assert_eq!(u128::from(modulus.mul(a, b)), x * y % wide);
                }
            }
        }
    }
}

//! The exact sum of a series by binary splitting.
//!
//! Each term is the one before it times a fraction of small numbers. So a *block* of terms needs the
//! binomials of only its first term, a balanced product of those fractions, and one division. A block
//! is as long as keeps that product about as large as a term.

use std::ops::Range;

use dashu_int::UBig;

use super::series::Series;
use crate::number::empty_grid_bits;

/// A block takes about as long as so many of its terms would, one by one.
const TERMS_FOR_A_BLOCK: u64 = 8;

/// So few fractions are multiplied in turn.
const LEAF: u64 = 8;

/// For fractions `a, b, c`: `abc` is `product / divisor`, and `a + ab + abc` is `sum / divisor`.
struct Fractions {
    product: UBig,
    sum: UBig,
    divisor: UBig,
}

impl Series {
    /// The terms in a block. It is 1 where the fractions are too long to gain anything.
    pub(super) fn block_length(&self) -> u64 {
        let bits_of = |term| {
            let steps = self.factors.iter().map(|it| it.at(term));
            steps.map(|it| empty_grid_bits(it.row, it.col)).sum::<f64>()
        };
        let term_bits =
            [0, self.terms / 2, self.terms - 1].map(bits_of).into_iter().fold(0.0, f64::max);
        let fraction_bits = self.factors.iter().map(|it| {
            let ([down, right], ends) =
                (it.stride.map(|it| it as f64), [it.at(0), it.at(self.terms - 1)]);
            let largest = ends.iter().map(|it| it.row + it.col).max().unwrap_or(0);
            (down.abs() + right.abs() + (down + right).abs()) / 2.0 * (largest as f64 + 2.0).log2()
        });
        let length = ((term_bits / fraction_bits.sum::<f64>()) as u64).min(self.terms);
        if length < TERMS_FOR_A_BLOCK { 1 } else { length }
    }

    /// How many terms, computed one by one, would take as long as the exact sum.
    pub(super) fn exact_work(&self) -> u64 {
        let length = self.block_length();
        self.terms.div_ceil(length) * length.min(TERMS_FOR_A_BLOCK)
    }

    /// The sum of some `terms`, of which the `first` is known.
    pub(super) fn sum_from(&self, first: UBig, terms: Range<u64>) -> UBig {
        let Fractions { sum, divisor, .. } = self.fractions(terms.start..terms.end - 1);
        &first * sum / divisor + first
    }

    /// The fractions that lead from each of these terms to the next.
    fn fractions(&self, terms: Range<u64>) -> Fractions {
        if terms.end - terms.start > LEAF {
            let middle = terms.start.midpoint(terms.end);
            let (a, b) = (self.fractions(terms.start..middle), self.fractions(middle..terms.end));
            return Fractions {
                sum: a.sum * &b.divisor + &a.product * b.sum,
                product: a.product * b.product,
                divisor: a.divisor * b.divisor,
            };
        }
        let (mut product, mut sum, mut divisor) = (UBig::ONE, UBig::ZERO, UBig::ONE);
        for term in terms {
            let [above, below] = self.fraction(term);
            product *= above;
            sum = sum * &below + &product;
            divisor *= below;
        }
        Fractions { product, sum, divisor }
    }

    /// The next term over this one, as its numerator and its denominator. `E(d, r)` is `(d + r)! / d! r!`.
    fn fraction(&self, term: u64) -> [UBig; 2] {
        let mut parts = [UBig::ONE, UBig::ONE];
        for factor in &self.factors {
            let (old, new) = (factor.at(term), factor.at(term + 1));
            // Each pair `(a, b)` stands for `a! / b!`.
            for (a, b) in
                [(new.row + new.col, old.row + old.col), (old.row, new.row), (old.col, new.col)]
            {
                (a.min(b) + 1..=a.max(b)).for_each(|number| parts[usize::from(a < b)] *= number);
            }
        }
        parts
    }
}

//! What a sweep can sum: exact counts, residues, and whether there is a path at all.

use dashu_int::UBig;

use crate::grid::Pos;
use crate::number::{Count, Modulus};

/// How to add the paths that meet in a cell, and to multiply those to a cell by those on from it.
pub(crate) trait Semiring: Copy + Send + Sync + 'static {
    /// The default value stands for no path.
    type Number: Clone + Default + Send + Sync;

    /// Whether [`land`](Self::land) does anything.
    const READS_NUMBERS: bool = false;

    fn one(self) -> Self::Number;
    fn add(self, a: &Self::Number, b: &Self::Number) -> Self::Number;
    fn mul(self, a: &Self::Number, b: &Self::Number) -> Self::Number;

    /// Lets the `paths` land on the cell at this place, which holds this number.
    fn land(self, _paths: &mut Self::Number, _: Pos, _number: i64) {}

    /// The sum that each of these paths has collected, or 0 if it keeps no sums.
    #[inline]
    fn collected(self, _paths: &Self::Number) -> i128 {
        0
    }

    #[inline]
    fn add_to(self, sum: &mut Self::Number, term: &Self::Number) {
        *sum = self.add(sum, term);
    }

    /// As `add_to`, for a term that is not needed again.
    #[inline]
    fn absorb(self, sum: &mut Self::Number, term: Self::Number) {
        self.add_to(sum, &term);
    }

    #[inline]
    fn sum<'a>(self, terms: impl IntoIterator<Item = &'a Self::Number>) -> Self::Number {
        let mut sum = Self::Number::default();
        terms.into_iter().for_each(|term| self.add_to(&mut sum, term));
        sum
    }
}

/// A semiring whose numbers are shown to the user.
pub(crate) trait Counting: Semiring {
    /// `None` if there is no path.
    fn count(self, number: &Self::Number) -> Option<Count>;
}

/// Whole numbers of any size.
#[derive(Clone, Copy)]
pub(crate) struct Exact;

impl Semiring for Exact {
    type Number = UBig;

    fn one(self) -> UBig {
        UBig::ONE
    }

    fn add(self, a: &UBig, b: &UBig) -> UBig {
        a + b
    }

    fn mul(self, a: &UBig, b: &UBig) -> UBig {
        a * b
    }

    fn add_to(self, sum: &mut UBig, term: &UBig) {
        if !term.is_zero() {
            *sum += term;
        }
    }

    fn absorb(self, sum: &mut UBig, term: UBig) {
        *sum += term;
    }
}

impl Counting for Exact {
    fn count(self, number: &UBig) -> Option<Count> {
        (!number.is_zero()).then(|| Count(number.clone()))
    }
}

/// Residues from 1 to the modulus, so that 0 is left to mean no path. The modulus itself stands for
/// a number of paths that it divides.
impl Semiring for Modulus {
    type Number = u64;

    fn one(self) -> u64 {
        1
    }

    #[inline]
    fn add(self, a: &u64, b: &u64) -> u64 {
        let room = self.get() - b;
        std::hint::select_unpredictable(*a > room, a.wrapping_sub(room), a.wrapping_add(*b))
    }

    fn mul(self, a: &u64, b: &u64) -> u64 {
        match Modulus::mul(self, self.reduce(*a), self.reduce(*b)) {
            0 if *a != 0 && *b != 0 => self.get(),
            product => product,
        }
    }
}

impl Counting for Modulus {
    fn count(self, number: &u64) -> Option<Count> {
        (*number != 0).then(|| self.reduce(*number).into())
    }
}

/// A bound on a count's bits below this leaves room for its own rounding in a [`Short`] number.
pub(crate) const SHORT_BITS: f64 = 127.0;

/// Exact counts that are known to fit in 128 bits.
#[derive(Clone, Copy)]
pub(crate) struct Short;

impl Semiring for Short {
    type Number = u128;

    fn one(self) -> u128 {
        1
    }

    fn add(self, a: &u128, b: &u128) -> u128 {
        a.wrapping_add(*b)
    }

    fn mul(self, a: &u128, b: &u128) -> u128 {
        a.wrapping_mul(*b)
    }
}

impl Counting for Short {
    fn count(self, number: &u128) -> Option<Count> {
        (*number != 0).then(|| (*number).into())
    }
}

/// Only whether there is a path.
#[derive(Clone, Copy)]
pub(crate) struct Existence;

impl Semiring for Existence {
    type Number = bool;

    fn one(self) -> bool {
        true
    }

    fn add(self, a: &bool, b: &bool) -> bool {
        a | b
    }

    fn mul(self, a: &bool, b: &bool) -> bool {
        a & b
    }
}

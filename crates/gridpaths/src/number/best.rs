//! The semiring of best sums: where paths meet, only those with the best sum go on.

use super::count::Count;
use super::semiring::{Counting, Semiring};
use crate::grid::Pos;

/// Which sum of a path's numbers is the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Objective {
    /// The least.
    Min,
    /// The greatest.
    Max,
}

impl Objective {
    /// The name of its rule: `min` or `max`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Min => "min",
            Self::Max => "max",
        }
    }

    /// Whether `sum` is better than `other`.
    #[inline]
    pub fn prefers(self, sum: i128, other: i128) -> bool {
        match self {
            Self::Min => sum < other,
            Self::Max => sum > other,
        }
    }
}

/// The best sum, and what `ties` makes of the paths that have it, such as their number.
#[derive(Clone, Copy)]
pub(crate) struct Best<A> {
    pub(crate) objective: Objective,
    pub(crate) ties: A,
}

/// Paths that have one sum. No path has 2^64 cells, so no sum of 64-bit numbers overflows.
#[derive(Clone)]
pub(crate) struct Tied<N> {
    pub(crate) sum: i128,
    pub(crate) paths: N,
}

impl<A: Semiring> Semiring for Best<A> {
    type Number = Option<Tied<A::Number>>;

    const READS_NUMBERS: bool = true;

    fn one(self) -> Self::Number {
        Some(Tied { sum: 0, paths: self.ties.one() })
    }

    fn add(self, a: &Self::Number, b: &Self::Number) -> Self::Number {
        self.sum([a, b])
    }

    fn mul(self, a: &Self::Number, b: &Self::Number) -> Self::Number {
        let (a, b) = (a.as_ref()?, b.as_ref()?);
        Some(Tied { sum: a.sum + b.sum, paths: self.ties.mul(&a.paths, &b.paths) })
    }

    #[inline]
    fn land(self, paths: &mut Self::Number, pos: Pos, number: i64) {
        if let Some(Tied { sum, paths }) = paths {
            *sum += i128::from(number);
            self.ties.land(paths, pos, number);
        }
    }

    #[inline]
    fn collected(self, paths: &Self::Number) -> i128 {
        paths.as_ref().map_or(0, |it| it.sum)
    }

    #[inline]
    fn add_to(self, best: &mut Self::Number, term: &Self::Number) {
        match (&mut *best, term) {
            (_, None) => {}
            (Some(old), Some(new)) if old.sum == new.sum => {
                self.ties.add_to(&mut old.paths, &new.paths);
            }
            (Some(old), Some(new)) if self.objective.prefers(old.sum, new.sum) => {}
            _ => best.clone_from(term),
        }
    }
}

impl<A: Counting> Counting for Best<A> {
    fn count(self, number: &Self::Number) -> Option<Count> {
        self.ties.count(&number.as_ref()?.paths)
    }
}

/// Evaluates `$work` with `$semiring` as the one that counts under this objective and modulus.
macro_rules! counting {
    ($objective:expr, $modulus:expr, |$semiring:ident| $work:expr) => {{
        use $crate::number::{best::Best, semiring::Exact};
        match ($objective, $modulus) {
            (None, None) => {
                let $semiring = Exact;
                $work
            }
            (None, Some($semiring)) => $work,
            (Some(objective), None) => {
                let $semiring = Best { objective, ties: Exact };
                $work
            }
            (Some(objective), Some(ties)) => {
                let $semiring = Best { objective, ties };
                $work
            }
        }
    }};
}
pub(crate) use counting;

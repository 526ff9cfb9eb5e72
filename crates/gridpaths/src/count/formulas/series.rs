//! Sums of products of binomials. `E(d, r)` is C(d + r, d).

use crate::grid::Pos;

/// A sum of products of binomials, whose steps change by a fixed amount from term to term.
#[derive(Clone)]
pub(crate) struct Series {
    pub(super) terms: u64,
    pub(super) factors: Vec<Factor>,
}

/// `E(first + i * stride)` in term `i`. Neither part is ever negative.
#[derive(Clone, Copy)]
pub(crate) struct Factor {
    pub(super) first: Pos,
    pub(super) stride: [i64; 2],
}

impl Factor {
    pub(super) fn at(self, term: u64) -> Pos {
        let part = |first: u64, stride: i64| first.wrapping_add_signed(stride * term as i64);
        Pos { row: part(self.first.row, self.stride[0]), col: part(self.first.col, self.stride[1]) }
    }
}

impl Series {
    /// `E(steps)` alone.
    pub(super) fn single(steps: Pos) -> Self {
        Self { terms: 1, factors: vec![Factor { first: steps, stride: [0, 0] }] }
    }
}

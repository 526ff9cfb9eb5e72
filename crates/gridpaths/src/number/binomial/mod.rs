//! The number of paths that take so many steps down and right on an empty grid: C(down + right, down).

pub(crate) mod exact;
pub(crate) mod factorials;
pub(crate) mod prime_power;
mod sample_shift;
pub(crate) mod unit_products;

use crate::grid::Pos;

/// The steps down and right of some binomials, each with the number of binomials that it stands for.
pub(crate) type BinomialSample = Vec<(Pos, f64)>;

/// Bounds on the binomials C(down + right, down) that a count will ask for.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct BinomialsNeeded {
    /// The largest `min(down, right)`.
    pub(crate) short: u64,
    /// The largest `max(down, right)`.
    pub(crate) long: u64,
    /// The largest `down + right`.
    pub(crate) total: u64,
    /// About how many binomials there will be.
    pub(crate) count: f64,
}

/// About how long a product of two numbers of `bits` each takes, in nanoseconds.
pub(crate) fn product_nanoseconds(bits: f64) -> f64 {
    let words = bits / 64.0 + 1.0;
    20.0 + (4.0 * words.powf(1.6)).min(3.2 * words * words.log2().max(8.0).powi(2))
}

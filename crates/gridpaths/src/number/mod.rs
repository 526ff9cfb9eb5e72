//! Arithmetic: counts, moduli and binomials.

pub(crate) mod best;
pub(crate) mod binomial;
mod count;
pub(crate) mod decimal;
mod modulus;
pub(crate) mod semiring;
mod size;
mod transform;

pub use best::Objective;
pub use count::Count;
pub(crate) use modulus::{Modulus, PrimePower, chinese_remainder};
pub(crate) use size::NumberSize;

/// The base-2 logarithm of the number of paths that take `down` and `right` steps on an empty
/// grid, too high by less than a bit.
pub(crate) fn empty_grid_bits(down: u64, right: u64) -> f64 {
    if down == 0 || right == 0 {
        return 0.0;
    }
    // Stirling's formula, in a form that keeps its precision when one side dwarfs the other.
    let (a, b) = (down as f64, right as f64);
    let entropy = a * (b / a).ln_1p() + b * (a / b).ln_1p();
    let spread = std::f64::consts::TAU * a * b / (a + b);
    (entropy - spread.ln() / 2.0) / std::f64::consts::LN_2
}

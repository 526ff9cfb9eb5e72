//! Counting: a plan chooses among the kernels, the formulas and the sweep, and then runs them.

mod best;
mod diagonal;
mod feed;
pub(crate) mod formulas;
mod goals;
mod kernels;
mod plan;
mod resources;
mod run;
#[cfg(test)]
pub(crate) mod tests;
mod zero;

pub use best::BestSum;
pub use plan::Plan;
pub use run::Answer;
pub use zero::WhyZero;

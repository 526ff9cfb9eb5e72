//! Counting: the query, the plan and the engines.

mod course;
mod dense;
pub(crate) mod ends;
mod plan;
mod query;
mod resources;
mod ruled;
mod run;
mod sparse;
#[cfg(test)]
mod tests;
mod zero;

pub(crate) use course::Course;
pub(crate) use plan::USUAL_MODULUS;
pub use plan::{Engine, Plan};
pub use query::Query;
pub use run::Answer;
pub(crate) use sparse::{SparseCounts, Stretch};
pub use zero::WhyZero;

//! The judges' problems.

mod catalogue;
pub(crate) mod description;

pub use description::Problem;

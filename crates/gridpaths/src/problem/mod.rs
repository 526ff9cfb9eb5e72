//! The judges' problems: a [`Problem`] for each, and the two main ones as functions.

mod arguments;
mod catalogue;
pub(crate) mod description;
mod functions;
mod puddles;
mod reading;
mod roads;

pub use description::Problem;
pub use functions::{pedestrian, school};

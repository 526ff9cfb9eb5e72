//! Making inputs.

pub(crate) mod families;
mod filling;
mod map;
pub(crate) mod numbers;
mod random;
mod request;
mod rules;
mod scatter;
mod sketch;
pub(crate) mod tiny;

pub(crate) use filling::Filling;
pub use map::write_map;
pub(crate) use random::Random;
pub use request::{Impossible, Request, random_case};
pub(crate) use rules::{End, has_rule, has_rules, has_turning_cells};
pub(crate) use sketch::{FreeNumbers, Sketch, lists_roads};

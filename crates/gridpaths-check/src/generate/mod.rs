//! Making inputs.

pub(crate) mod families;
mod map;
mod random;
mod request;
pub(crate) mod tiny;

pub use map::write_map;
pub(crate) use random::Random;
pub use request::{Request, random_case};

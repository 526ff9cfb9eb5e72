//! Counts right/down paths across a grid with blocked and no-turn cells.

#![forbid(unsafe_code)]
#![warn(missing_docs, clippy::print_stdout, clippy::print_stderr)]

mod count;
mod error;
mod grid;
#[doc(hidden)]
pub mod internal;
mod limits;
mod number;
pub mod problem;
mod progress;
mod read;
pub mod table;
mod workers;

pub use count::{Answer, Engine, Plan, Query};
pub use error::{Error, ErrorKind, Place, Result};
pub use grid::{Cell, Grid, Pos};
pub use number::Count;
pub use progress::Progress;
pub use read::{Format, Input};

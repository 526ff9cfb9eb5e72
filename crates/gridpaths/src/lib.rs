//! Counts right/down paths across a grid with blocked and no-turn cells: exactly or with any
//! modulus, from 1 x 1 to 10^18 x 10^18.
//!
//! ```
//! use gridpaths::Grid;
//!
//! let grid: Grid = "....\n.#..\n....".parse()?;
//! assert_eq!(grid.count_mod(1_000_000_007)?, 4);
//! assert_eq!(gridpaths::problem::school(4, 3, &[[2, 2]])?, 4);
//! assert_eq!(gridpaths::problem::pedestrian(2, 2, &[[0, 2], [0, 0]])?, 1);
//! # Ok::<(), gridpaths::Error>(())
//! ```
//!
//! - A [`Grid`] is made of [`Cell`]s. An [`Input`] reads one from a file or a pipe.
//! - A [`Query`] chooses the ends and the modulus, and counts. Its [`Plan`] picks the engine.
//! - [`Rules`] add other steps, limits on turns, via cells and regions to a query.
//! - A grid may [hold numbers](Grid::from_numbers), and [`Query::best`] finds the best sum of a path.
//! - [`table`] has the numbers behind a count, and the paths themselves.
//! - [`problem`] has the judges' problems.
//!
//! The crate prints nothing and has no `unsafe` code. Bad input and jobs past a limit give an
//! [`Error`], never a panic. The default feature `threads` lets large jobs use every core.

#![forbid(unsafe_code)]
#![warn(missing_docs, clippy::print_stdout, clippy::print_stderr)]

mod count;
mod course;
mod error;
mod expression;
mod grid;
mod limits;
mod message;
mod number;
mod prefetch;
pub mod problem;
mod progress;
mod query;
mod read;
mod rules;
mod sweep;
pub mod table;
mod workers;

pub use count::{Answer, BestSum, Plan, WhyZero};
pub use course::State;
pub use error::{Error, ErrorKind, Place, Remedy, Result};
pub use expression::parse_number;
pub use grid::{Cell, Grid, Heading, Pos};
pub use message::{Message, Verbatim};
pub use number::{Count, Objective};
pub use progress::Progress;
pub use query::{Engine, Query};
pub use read::{Format, Input, Loaded};
pub use rules::{Inequality, RuleKind, Rules, Step};

//! The judges' problems: a [`Problem`] for each, and the two main ones as functions.
//!
//! A problem is a TOML file, which the manual's page on problem files describes. It lists the
//! fields of an input, their limits, and how they make a grid. An [`Instance`] is one input.
//!
//! ```
//! use gridpaths::problem::Problem;
//!
//! let file = r#"
//!     name = "corridor"
//!     modulus = "1e9+7"
//!     input = [{ name = "n", range = "1..1e6" }]
//!     grid = { rows = "2", cols = "n" }
//! "#;
//! let corridor = Problem::load(file.as_bytes())?;
//! assert_eq!(corridor.read("30".as_bytes())?.count()?, 30);
//! # Ok::<(), gridpaths::Error>(())
//! ```

mod arguments;
mod catalogue;
mod composing;
mod description;
mod field;
mod file;
mod functions;
mod instance;
mod item;
mod judge;
mod limits;
mod output;
mod reading;
mod survey;
mod template;
mod validating;
mod writing;

pub use description::Problem;
pub use field::{Field, Shape};
pub use functions::{pedestrian, school};
pub use instance::Instance;
pub use item::Item;
pub use judge::{Judge, LanguageSettings};
pub use limits::Limits;
pub use output::{Output, Quantity, is_same_output};
pub use writing::Value;

//! The numbers behind a count: a table with an entry for each cell, and the paths themselves.
//!
//! | Wanted | Method |
//! |---|---|
//! | The paths that end in each cell | [`Query::counts`] |
//! | The paths from start to goal that land on each cell | [`Query::through`] |
//! | The same as a share of all paths, for large grids | [`Query::shares`] |
//! | The terms of those numbers, by step and by state | [`Query::arrivals`], [`Query::exits`], [`Query::landings`] |
//! | The best sum to each cell, and where it comes from | [`Query::sums`] |
//! | The ways on to the goal from each cell | [`Query::ways_on`] |
//! | For plain rules, how paths come and go at each cell | [`Query::flows`], [`Query::visits`] |
//! | Every path, in order | [`Query::paths`] |
//! | The path of a rank, and the rank of a path | [`Query::path_at`], [`Query::rank_of`] |
//! | Random paths | [`Query::samples`] |
//! | The cells of a path, or why it is none | [`Query::trace`] |
//!
//! In a table, `None` means that there is no such path, and `Some(0)` that there are some and their
//! number is a multiple of the modulus. Under an [objective](crate::Rules::objective), the paths to a
//! cell, on from it or through the whole grid are only those with the best sum. Everything here runs
//! on the calling thread.
//!
//! ```
//! use gridpaths::table::Window;
//! use gridpaths::{Grid, Query};
//!
//! let grid: Grid = "....\n.#..\n....".parse()?;
//! let mut lines = Vec::new();
//! for row in Query::new().counts(&grid, Window::whole(&grid))? {
//!     let row = row?;
//!     let cells = row.iter().map(|count| count.as_ref().map_or("-".into(), |n| n.to_string()));
//!     lines.push(cells.collect::<String>());
//! }
//! assert_eq!(lines, ["1111", "1-12", "1124"]);
//! # Ok::<(), gridpaths::Error>(())
//! ```
//!
//! [`Query::counts`]: crate::Query::counts
//! [`Query::through`]: crate::Query::through
//! [`Query::arrivals`]: crate::Query::arrivals
//! [`Query::exits`]: crate::Query::exits
//! [`Query::landings`]: crate::Query::landings
//! [`Query::ways_on`]: crate::Query::ways_on
//! [`Query::sums`]: crate::Query::sums
//! [`Query::flows`]: crate::Query::flows
//! [`Query::visits`]: crate::Query::visits
//! [`Query::shares`]: crate::Query::shares
//! [`Query::paths`]: crate::Query::paths
//! [`Query::path_at`]: crate::Query::path_at
//! [`Query::rank_of`]: crate::Query::rank_of
//! [`Query::samples`]: crate::Query::samples
//! [`Query::trace`]: crate::Query::trace

mod backward;
mod cost;
mod flows;
mod forward;
mod listing;
mod path;
mod ranking;
mod rows;
mod sampling;
mod seeds;
mod share;
mod sums;
mod terms;
mod through;
mod trace;

pub use backward::WaysOn;
pub use flows::{Flow, Visits};
pub use listing::Paths;
pub use path::Path;
pub use rows::Rows;
pub use sampling::Samples;
pub use share::Share;
pub use sums::{CellSum, Offer};
pub use terms::{Arrival, Exit, Landing};

pub use crate::grid::Window;

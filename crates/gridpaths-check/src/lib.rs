//! Finds the input that breaks a solution to a grid path counting problem, and names the mistake.
//!
//! This is the engine of `gridpaths check` and `gridpaths gen`. **It is outside the promise of
//! compatibility**: it serves that command, and any release may change it.
//!
//! ```no_run
//! use gridpaths_check::{Options, Solution, check, problem_of};
//!
//! let file = std::path::Path::new("Solution.java");
//! let report = check(Solution::File(file), problem_of(file)?, &Options::default())?;
//! println!("{}: {:?}", report.verdict().id(), report.mistakes);
//! # Ok::<(), gridpaths_check::Error>(())
//! ```

#![forbid(unsafe_code)]
#![warn(missing_docs, clippy::print_stdout, clippy::print_stderr)]

mod case;
mod check;
mod diagnose;
mod error;
mod generate;
mod judge;
mod language;
mod mistake;
mod model;
mod outcome;
mod process;
mod repeat;
mod report;
mod run;
mod search;
mod shrink;
mod suite;

pub use case::Case;
pub use check::{Options, Solution, check, problem_of};
pub use error::{Error, Result};
pub use generate::{Request, random_case, write_map};
pub use language::solution_files;
pub use mistake::Mistake;
pub use outcome::{Crash, Outcome};
pub use process::{MEMORY_LIMIT, interrupt};
pub use report::{Counterexample, Note, Report, Verdict};
pub use suite::{NamedCase, suite};

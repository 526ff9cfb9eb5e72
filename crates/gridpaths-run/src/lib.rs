//! Checks a solution on this machine: compiles it, and runs it in processes under limits.
//!
//! This serves `gridpaths check`. **It is outside the promise of compatibility**, and any release may
//! change it.
//!
//! ```no_run
//! use gridpaths_check::Options;
//! use gridpaths_run::{CancelToken, Solution, check, identify};
//!
//! let file = std::path::Path::new("Solution.java");
//! let (options, cancel) = (Options::default(), CancelToken::new());
//! let problem = identify(file, &cancel)?.problem;
//! let report = check(Solution::File(file), problem, &options, &cancel)?;
//! println!("{}: {:?}", report.verdict().id(), report.mistakes);
//! # Ok::<(), gridpaths_run::Error>(())
//! ```

// The one exception is in `process/limits.rs`.
#![deny(unsafe_code)]
#![warn(missing_docs, clippy::print_stdout, clippy::print_stderr)]

mod cache;
mod cancel;
mod error;
mod files;
mod identify;
mod process;
mod subject;
mod toolchain;

use std::path::Path;

use gridpaths::problem::Problem;
use gridpaths_check::{Function, Missing, Options, Outcome, Report, Verdict};

pub use cache::cache_folder;
pub use cancel::CancelToken;
pub use error::{Error, Result};
pub use files::{solution_extensions, solution_files};
pub use identify::{Evidence, Identified, by_examples, identify};

use subject::ProcessSubject;
use toolchain::Variant;

/// What is checked.
#[derive(Clone, Copy, Debug)]
pub enum Solution<'a> {
    /// A source file, as its author wrote it.
    File(&'a Path),
    /// A program and its arguments, quoted as in a shell, that reads standard input.
    Command(&'a str),
}

/// Runs a solution with the caller's own rights, and reports how it fails. Blocks for some seconds.
///
/// It changes nothing in the calling process, so several checks can run at once.
///
/// # Errors
///
/// If the file cannot be read, or `cancel` is cancelled.
pub fn check(
    solution: Solution,
    problem: &Problem,
    options: &Options,
    cancel: &CancelToken,
) -> Result<Report> {
    let check_as = |variant| {
        let subject = ProcessSubject::new(solution, Function::of(problem), variant, cancel)?;
        pollster::block_on(gridpaths_check::check(&subject.for_whole_check(), problem, options))
    };
    let report = check_as(Variant::Usual)?;
    if report.missing == Some(Missing::Python2) {
        return check_as(Variant::Python2);
    }
    // One input alone could pass by luck, and it is often the counterexample of an earlier check.
    if fails_library_check(&report) && !problem.judge().uses_sanitisers && options.given.len() != 1
    {
        let unchecked = check_as(Variant::UncheckedIndices)?;
        if unchecked.verdict() == Verdict::Passed {
            return Ok(unchecked);
        }
    }
    Ok(report)
}

/// Whether C++'s library stopped the solution with one of the assertions that judges leave out.
fn fails_library_check(report: &Report) -> bool {
    let assertion = gridpaths_check::source::pattern(r"[Aa]ssertion .*(__|this->)");
    let outcome = report.counterexample.as_ref().map(|found| &found.outcome);
    matches!(outcome, Some(Outcome::Crash(crash)) if assertion.is_match(&crash.message))
}

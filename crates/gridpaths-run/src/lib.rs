//! Checks a solution on this machine: compiles it, and runs it in processes under limits.
//!
//! This serves `gridpaths check`. **It is outside the promise of compatibility**, and any release may
//! change it.
//!
//! ```no_run
//! use gridpaths_check::Options;
//! use gridpaths_run::{CancelToken, Solution, check, check_unnamed};
//!
//! let file = Solution::File(std::path::Path::new("Solution.java"));
//! let (options, cancel) = (Options::default(), CancelToken::new());
//! let report = check_unnamed(file, &cancel, |problem| check(file, problem, &options, &cancel))?;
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
mod notebook;
mod process;
mod subject;
mod toolchain;

use std::ops::ControlFlow;
use std::path::Path;
use std::time::Duration;

use gridpaths::problem::Problem;
use gridpaths_check::{Options, Repair, Report, Source, budget};

pub use cache::cache_folder;
pub use cancel::CancelToken;
pub use error::{Error, Result, solution_extensions};
pub use files::{read_source, solution_files};
pub use identify::check_unnamed;

use subject::ProcessSubject;

/// What is checked.
#[derive(Clone, Copy, Debug)]
pub enum Solution<'a> {
    /// A source file, as its author wrote it.
    File(&'a Path),
    /// A text with no file. It is taken to be in the current folder.
    Text(&'a Source),
    /// A program and its arguments, quoted as in a shell, that reads standard input.
    Command(&'a str),
}

impl<'a> Solution<'a> {
    /// The file's path, the text's name, or the command.
    pub fn path(self) -> &'a Path {
        match self {
            Self::File(path) => path,
            Self::Text(source) => Path::new(&source.name),
            Self::Command(line) => Path::new(line),
        }
    }

    fn source(self) -> Result<Source> {
        match self {
            Self::Text(source) => Ok(source.clone()),
            _ => read_source(self.path()),
        }
    }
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
    let subject = ProcessSubject::new(solution, problem, cancel)?.for_whole_check();
    pollster::block_on(gridpaths_check::check(&subject, problem, options))
}

/// Searches for a repair of the file that `report` is of, which it never writes to. By default it gives
/// up after 10 or 30 seconds. `on_progress` is told how many edits have been tried, and can end it sooner.
///
/// # Errors
///
/// If `cancel` is cancelled.
pub fn repair(
    path: &Path,
    report: &Report,
    options: &Options,
    patience: Option<Duration>,
    cancel: &CancelToken,
    on_progress: &mut dyn FnMut(usize) -> ControlFlow<()>,
) -> Result<Option<Repair>> {
    let Some(source) = report.source.clone().filter(|_| report.may_be_repaired()) else {
        return Ok(None);
    };
    let patience = patience.unwrap_or(budget::repair(source.language));
    let subject = ProcessSubject::of_file(path, source, &report.problem, cancel)?;
    pollster::block_on(gridpaths_check::repair(&subject, report, options, patience, on_progress))
}

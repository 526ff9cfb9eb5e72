//! Why a check could not be made. A fault in the solution is a verdict, never an error.

use std::io;
use std::path::PathBuf;

/// The result of anything that can fail here.
pub type Result<T, E = Error> = std::result::Result<T, E>;

const NOT_RUN: &str = ": it does not compile or start here";

/// Why a check could not be made.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The solution cannot be read.
    #[error("cannot read {}: {cause}", path.display())]
    Unreadable {
        /// The file or folder.
        path: PathBuf,
        /// What the system said.
        cause: io::Error,
    },
    /// The file's extension is not that of a supported language.
    #[error(
        "{} is not a {} file; run any other program with --command",
        .0.display(),
        crate::solution_extensions()
    )]
    UnknownLanguage(PathBuf),
    /// The file does not say which problem it solves.
    #[error("cannot tell which problem {} solves{}", path.display(), if *has_run { "" } else { NOT_RUN })]
    UnknownProblem {
        /// The file.
        path: PathBuf,
        /// Whether it could be tried on the problems' examples.
        has_run: bool,
    },
    /// The file answers the examples of all these problems.
    #[error("cannot tell which problem {} solves: it answers the examples of {}", .0.display(), .1)]
    SeveralProblems(PathBuf, String),
    /// A command is empty or has an open quote.
    #[error("--command needs a program and its arguments, with every quote closed")]
    BadCommand,
    /// A process cannot be started.
    #[error("cannot run {program}: {cause}")]
    CannotRun {
        /// The program's name.
        program: String,
        /// What the system said.
        cause: io::Error,
    },
    /// The temporary folder cannot be used.
    #[error("cannot work in the temporary folder: {0}")]
    Workspace(#[from] io::Error),
    /// The check's [`CancelToken`](crate::CancelToken) was cancelled.
    #[error("the check was cancelled")]
    Cancelled,
}

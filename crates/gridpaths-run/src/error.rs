//! Why a check could not be made. A fault in the solution is a verdict, never an error.

use std::io;
use std::path::PathBuf;

use gridpaths::{Message, message};
use gridpaths_check::Language;

use crate::notebook::NOTEBOOK;

/// The result of anything that can fail here.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a check could not be made.
#[derive(Debug, thiserror::Error)]
#[error("{}", self.to_message())]
pub enum Error {
    /// The solution cannot be read.
    Unreadable {
        /// The file or folder.
        path: PathBuf,
        /// What the system said.
        cause: io::Error,
    },
    /// The file's extension is not that of a supported language.
    UnknownLanguage(PathBuf),
    /// The file is a notebook in this other language, or cannot be parsed for this reason.
    BadNotebook(PathBuf, String),
    /// The file does not say which problem it solves.
    UnknownProblem {
        /// The file.
        path: PathBuf,
        /// Whether it could be tried on the problems' examples.
        has_run: bool,
    },
    /// The file answers the examples of all these problems.
    SeveralProblems(PathBuf, String),
    /// A command is empty or has an open quote.
    BadCommand,
    /// A process cannot be started.
    CannotRun {
        /// The program's name.
        program: String,
        /// What the system said.
        cause: io::Error,
    },
    /// The temporary folder cannot be used.
    Workspace(#[from] io::Error),
    /// The check's [`CancelToken`](crate::CancelToken) was cancelled.
    Cancelled,
}

impl Error {
    /// What `Display` gives.
    pub fn to_message(&self) -> Message {
        match self {
            Self::Unreadable { path, cause } => {
                message!("cannot read {}: {}", path.display(), Message::from(cause))
            }
            Self::UnknownLanguage(path) => message!(
                "{} is not a {} file; run any other program with --command",
                path.display(),
                solution_extensions()
            ),
            Self::BadNotebook(path, cause) => message!(
                "cannot read {}: {}",
                path.display(),
                message!("it is not a notebook in Python: {}", cause)
            ),
            Self::UnknownProblem { path, has_run: true } => {
                message!("cannot tell which problem {} solves", path.display())
            }
            Self::UnknownProblem { path, .. } => message!(
                "cannot tell which problem {} solves: it does not compile or start here",
                path.display()
            ),
            Self::SeveralProblems(path, names) => message!(
                "cannot tell which problem {} solves: it answers the examples of {}",
                path.display(),
                names
            ),
            Self::BadCommand => {
                message!("--command needs a program and its arguments, with every quote closed")
            }
            Self::CannotRun { program, cause } => {
                message!("cannot run {}: {}", program, Message::from(cause))
            }
            Self::Workspace(cause) => {
                message!("cannot work in the temporary folder: {}", Message::from(cause))
            }
            Self::Cancelled => message!("the check was cancelled"),
        }
    }
}

/// Each language's usual extension, for a message: `.java, .c, .cpp, .py, .js, .rs or .ipynb`.
pub fn solution_extensions() -> Message {
    let all = Vec::from_iter(Language::all().map(|it| format!(".{}", it.extension())));
    message!("{} or .{}", all.join(", "), NOTEBOOK)
}

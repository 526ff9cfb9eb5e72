//! Errors as Python's exceptions, and notes as its warnings.

use std::fmt::Display;

use gridpaths::{ErrorKind, Remedy};
use pyo3::exceptions::PyOSError;
use pyo3::import_exception;
use pyo3::prelude::*;

import_exception!(gridpaths._errors, Error);
import_exception!(gridpaths._errors, LimitError);
import_exception!(gridpaths._errors, NotChecked);

pub(crate) type Result<T> = std::result::Result<T, Raised>;

/// An exception, into which `?` turns the errors of all our crates.
pub(crate) struct Raised(PyErr);

pub(crate) fn invalid(message: impl Into<String>) -> Raised {
    Raised(Error::new_err(message.into()))
}

impl From<PyErr> for Raised {
    fn from(error: PyErr) -> Self {
        Self(error)
    }
}

impl From<Raised> for PyErr {
    fn from(failure: Raised) -> Self {
        failure.0
    }
}

impl From<gridpaths::Error> for Raised {
    fn from(error: gridpaths::Error) -> Self {
        let help = error.remedies().iter().filter_map(in_terms_of_keywords);
        let message = help.fold(error.message().to_owned(), |text, help| text + "; " + help);
        let (line, column) = error.place().map(|it| (it.line(), it.column())).unzip();
        Self(match error.kind() {
            ErrorKind::Limit => LimitError::new_err((message, line, column)),
            ErrorKind::Io => PyOSError::new_err(message),
            _ => Error::new_err((message, line, column)),
        })
    }
}

impl From<gridpaths_render::Error> for Raised {
    fn from(error: gridpaths_render::Error) -> Self {
        use gridpaths_render::Error::{Library, OutsideGrid, Write};
        match error {
            Library(error) => error.into(),
            Write(cause) => Self(cause.into()),
            OutsideGrid { .. } => invalid(error.to_string()),
            _ => Self(LimitError::new_err(format!("{error}; {SMALLER_WINDOW}"))),
        }
    }
}

impl From<gridpaths_run::Error> for Raised {
    fn from(error: gridpaths_run::Error) -> Self {
        use gridpaths_run::Error::{SeveralProblems, UnknownProblem, Unreadable};
        Self(match &error {
            Unreadable { cause, .. } => std::io::Error::new(cause.kind(), error.to_string()).into(),
            UnknownProblem { .. } | SeveralProblems(..) => {
                NotChecked::new_err(format!("{error}; {NAME_THE_PROBLEM}"))
            }
            _ => NotChecked::new_err(error.to_string()),
        })
    }
}

const SMALLER_WINDOW: &str = "ask for fewer cells with window=";
const NAME_THE_PROBLEM: &str = "name the problem with problem=";

fn in_terms_of_keywords(remedy: &Remedy) -> Option<&'static str> {
    Some(match remedy {
        Remedy::Modulus => "count with a modulus, such as mod=10**9 + 7",
        Remedy::FriendlyModulus => "choose a modulus with smaller prime powers, such as 10**9 + 7",
        Remedy::Force => "force=True lifts this limit",
        Remedy::SmallerWindow => SMALLER_WINDOW,
        Remedy::SmallerGrid => "count a part with start= and goal=",
        Remedy::Format => "say which with format=",
        Remedy::Problem => NAME_THE_PROBLEM,
        Remedy::Symbol => "if it is a cell, say which kind: symbols={'H': 'blocked'}",
        Remedy::Numbers => {
            "if the cells hold numbers, say what for: min=True, max=True or jumps=True"
        }
        _ => return None,
    })
}

/// Warns of each note, at the line that called the package.
pub(crate) fn warn(py: Python<'_>, notes: impl IntoIterator<Item: Display>) -> Result<()> {
    for note in notes {
        py.import("gridpaths._errors")?.call_method1("warn", (note.to_string(),))?;
    }
    Ok(())
}

//! The value of `--problem`: a built-in problem's name, or a problem's file.

use std::fs::File;
use std::path::{Path, PathBuf};

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use gridpaths::problem::Problem;
use gridpaths_check::solution::problem_called;

use crate::failure::{Access, Failure, Result};

/// A problem as it was named. A file is read later, so that its errors can quote it.
#[derive(Clone)]
pub(crate) enum ProblemArg {
    BuiltIn(&'static Problem),
    File(PathBuf),
}

impl ProblemArg {
    pub(crate) fn load(&self) -> Result<Problem> {
        match self {
            Self::BuiltIn(problem) => Ok(Problem::clone(problem)),
            Self::File(path) => {
                let file =
                    File::open(path).map_err(|cause| Failure::file(Access::Open, path, cause))?;
                Problem::load(file).map_err(|error| Failure::in_file(error, path))
            }
        }
    }
}

/// Takes a name, a number, a title, an address or a file, and offers the names to completions.
#[derive(Clone)]
pub(crate) struct ProblemParser;

fn names() -> impl Iterator<Item = PossibleValue> {
    Problem::all().iter().map(|problem| PossibleValue::new(problem.name()))
}

impl TypedValueParser for ProblemParser {
    type Value = ProblemArg;

    fn parse_ref(
        &self,
        command: &clap::Command,
        arg: Option<&clap::Arg>,
        value: &std::ffi::OsStr,
    ) -> std::result::Result<ProblemArg, clap::Error> {
        if Path::new(value).extension().is_some_and(|it| it.eq_ignore_ascii_case("toml")) {
            return Ok(ProblemArg::File(value.into()));
        }
        value.to_str().and_then(problem_called).map(ProblemArg::BuiltIn).ok_or_else(|| {
            // The stock parser words the refusal, with the names and the nearest of them.
            let names = names().chain([PossibleValue::new("FILE.toml")]);
            let refusal = PossibleValuesParser::new(names).parse_ref(command, arg, value).err();
            refusal.unwrap_or_else(|| clap::Error::new(clap::error::ErrorKind::InvalidValue))
        })
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(names()))
    }
}

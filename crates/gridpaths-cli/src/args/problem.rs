//! The value of `--problem`.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use gridpaths::internal::description;
use gridpaths::problem::Problem;

/// Takes a problem's name or alias, and offers the names to completions.
#[derive(Clone)]
pub(crate) struct ProblemParser;

fn names() -> impl Iterator<Item = PossibleValue> {
    Problem::all().iter().map(|problem| PossibleValue::new(description(problem).name))
}

impl TypedValueParser for ProblemParser {
    type Value = &'static Problem;

    fn parse_ref(
        &self,
        command: &clap::Command,
        arg: Option<&clap::Arg>,
        value: &std::ffi::OsStr,
    ) -> Result<Self::Value, clap::Error> {
        value.to_str().and_then(Problem::named).ok_or_else(|| {
            // The stock parser words the refusal, with the names and the nearest of them.
            let refusal = PossibleValuesParser::new(names()).parse_ref(command, arg, value).err();
            refusal.unwrap_or_else(|| clap::Error::new(clap::error::ErrorKind::InvalidValue))
        })
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(names()))
    }
}

//! What every host of a harness shares, in a process or in a browser. The harnesses themselves, and
//! their README, are in `gridpaths-run/harness`.

pub mod cpp;

use crate::case::Case;
use crate::function::{Argument, Function, ParameterType};
use crate::outcome::Outcome;
use crate::source::{Source, read_crash};
use crate::subject::{Loaded, Trial};

/// How many bytes are kept of the beginning of what a solution prints, and of the end.
pub const KEPT_OUTPUT: usize = 32 << 10;

/// The same for a log of writes, which is of no use with its middle cut out. That of the largest
/// grids takes a few megabytes.
pub const KEPT_WRITE_LOG: usize = 8 << 20;

/// A line of a harness's results.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ResultLine {
    /// The solution is loaded. It names the class that was chosen, if there was a choice.
    Ready(Option<String>),
    /// It cannot be loaded, and why.
    Unfit(String),
    /// What a trial's last call returned.
    Value(String),
    /// What a trial threw, with its trace.
    Crash(String),
}

impl ResultLine {
    /// Reads a line without its line feed.
    pub fn parse(line: &str) -> Self {
        let line = line.trim_end_matches('\r').replace('\x1f', "\n");
        let (kind, text) = line.split_once(' ').unwrap_or_default();
        match kind {
            "ready" => Self::Ready((!text.is_empty()).then(|| text.into())),
            "unfit" => Self::Unfit(text.into()),
            "value" => Self::Value(text.into()),
            _ => Self::Crash(text.into()),
        }
    }

    /// What it says as a harness's first line.
    pub fn loaded(self) -> Loaded {
        match self {
            Self::Ready(chosen_class) => Loaded::Ready { chosen_class },
            Self::Unfit(text) | Self::Value(text) | Self::Crash(text) => Loaded::Failed(text),
        }
    }

    /// What it says as a trial's line.
    pub fn outcome(self, source: Option<&Source>) -> Outcome {
        match self {
            Self::Value(answer) => Outcome::Answer(answer),
            Self::Unfit(trace) | Self::Crash(trace) => read_crash(&trace, None, source),
            Self::Ready(_) => read_crash("", None, source),
        }
    }
}

impl Trial {
    /// The arguments of each of its calls, in order, without a line feed.
    pub fn line(&self) -> String {
        let arguments = self.calls().flat_map(Case::arguments);
        Vec::from_iter(arguments.map(argument_text)).join(" ")
    }
}

fn argument_text(argument: Argument) -> String {
    match argument {
        Argument::Number(number) => number.to_string(),
        Argument::Table { width, entries } => {
            let mut text = format!("{} {width}", entries.len() / width);
            text.extend(entries.iter().map(|entry| format!(" {entry}")));
            text
        }
    }
}

impl Function {
    /// The harnesses' word for the type of each parameter.
    pub fn type_names(&self) -> Vec<&'static str> {
        let name = |(_, kind): &(_, ParameterType)| match kind {
            ParameterType::Int => "int",
            ParameterType::Long => "long",
            ParameterType::Table => "table",
        };
        self.parameters.iter().map(name).collect()
    }
}

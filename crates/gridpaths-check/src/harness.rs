//! What every host of a harness shares, in a process or in a browser. The harnesses themselves, and
//! their README, are in `gridpaths-run/harness`.

use gridpaths::problem::Value;

use crate::language::{Mode, Source};
use crate::outcome::Outcome;
use crate::solution::read_crash;
use crate::subject::{Loaded, Trial};

/// How many bytes are kept of the beginning of what a solution prints, and of the end. A log of
/// writes is of no use with its middle cut out, and that of the largest grids takes a few megabytes.
pub fn kept_output(mode: Mode) -> usize {
    if mode == Mode::Logging { 8 << 20 } else { 32 << 10 }
}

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

    /// What it says as the first line of the harness of `program`.
    pub fn loaded<P>(self, program: P) -> Loaded<P> {
        match self {
            Self::Ready(chosen_class) => Loaded::Ready { program, chosen_class },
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
    /// The number of its draft if it has one, and the arguments of each of its calls, without a line feed.
    /// A whole program's draft gets the text of its input.
    pub fn line(&self) -> String {
        if let (Some(draft), None) = (self.draft, self.case.problem().function()) {
            return format!("{draft} {}", self.case.file_text().replace('\n', "\x1f"));
        }
        let arguments = self.calls().flat_map(|case| case.instance().values());
        Vec::from_iter(
            self.draft.iter().map(usize::to_string).chain(arguments.filter_map(argument_text)),
        )
        .join(" ")
    }
}

fn argument_text(value: Value) -> Option<String> {
    match value {
        Value::Number(number) => Some(number.to_string()),
        Value::Table { width, entries } => {
            let mut text = format!("{} {width}", entries.len() / width);
            text.extend(entries.iter().map(|entry| format!(" {entry}")));
            Some(text)
        }
        Value::Numbers(rows) => {
            let width = rows.first()?.len();
            let is_triangle = rows.last()?.len() > width;
            let mut text = format!("{} {}", rows.len(), if is_triangle { 0 } else { width });
            text.extend(rows.iter().flatten().map(|number| format!(" {number}")));
            Some(text)
        }
        Value::Lines(lines) => Some(format!("{} {}", lines.len(), lines.join(" "))),
        _ => None,
    }
}

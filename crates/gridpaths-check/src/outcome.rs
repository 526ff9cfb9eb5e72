//! What a solution did with one input.

/// What a solution did with one input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// It returned or printed this. A whole number is in decimal.
    Answer(String),
    /// It threw, was killed by a signal, or left without an answer.
    Crash(Crash),
    /// It ran out of time.
    Timeout,
    /// It ran out of memory.
    Memory,
}

/// How a solution crashed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Crash {
    /// The solution's own message, or else how its process ended.
    pub message: String,
    /// The line of the solution, counted from 1, and its text.
    pub line: Option<(usize, String)>,
    /// Whether it ran out of stack.
    pub stack_overflow: bool,
}

impl Outcome {
    /// The answer, if there was one.
    pub fn answer(&self) -> Option<&str> {
        match self {
            Self::Answer(answer) => Some(answer),
            _ => None,
        }
    }

    /// Whether it was stopped at a limit.
    pub(crate) fn is_exhausted(&self) -> bool {
        matches!(self, Self::Timeout | Self::Memory)
    }

    pub(crate) fn is_stack_overflow(&self) -> bool {
        matches!(self, Self::Crash(crash) if crash.stack_overflow)
    }
}

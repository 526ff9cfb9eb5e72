//! What a solution did with one input.

use crate::case::Case;
use crate::source::pattern;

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

/// What a run-time check caught.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Fault {
    /// Of an integer of this many bits.
    Overflow(u32),
    NoReturn,
    /// A bad index or pointer, or a division by 0.
    BadOperand,
}

impl Outcome {
    /// The answer, if there was one.
    pub fn answer(&self) -> Option<&str> {
        match self {
            Self::Answer(answer) => Some(answer),
            _ => None,
        }
    }

    /// Whether it is the answer that a judge would accept for `case`.
    pub fn is_right_for(&self, case: &Case) -> bool {
        self.answer().is_some_and(|answer| case.expected().matches(answer))
    }

    /// Whether it was stopped at a limit.
    pub(crate) fn is_exhausted(&self) -> bool {
        matches!(self, Self::Timeout | Self::Memory)
    }

    /// The fault that stopped a sanitised build. A crash that names no line of the solution may be the
    /// sanitiser's own, and its larger frames can overflow a stack that is deep enough for the judge.
    pub(crate) fn fault(&self) -> Option<(Fault, &Crash)> {
        let Self::Crash(crash @ Crash { line: Some(_), .. }) = self else { return None };
        let says = |text: &str| pattern(text).is_match(&crash.message);
        let fault = if says("signed integer overflow|with overflow|^negation of") {
            Fault::Overflow(if says("'[^']*(long|128)") { 64 } else { 32 })
        } else if says("end of a value-returning function") {
            Fault::NoReturn
        } else if says("out of bounds|buffer-(over|under)flow|use-after|by zero|[Aa]ssertion") {
            Fault::BadOperand
        } else {
            return None;
        };
        Some((fault, crash))
    }

    pub(crate) fn is_stack_overflow(&self) -> bool {
        matches!(self, Self::Crash(crash) if crash.stack_overflow)
    }
}

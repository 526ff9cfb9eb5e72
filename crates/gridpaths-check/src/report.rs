//! What a check found, as data.

use std::time::Duration;

use gridpaths::problem::Problem;

use crate::case::{Case, NamedCase};
use crate::caveat::Caveat;
use crate::finding::Finding;
use crate::language::{Missing, Source, Unmet};
use crate::mistake::Mistake;
use crate::outcome::Outcome;
use crate::own_table::OwnTable;
use crate::subject::Observation;
use crate::tally::Tally;

/// What a check found.
#[derive(Debug)]
pub struct Report {
    /// The problem that the solution was checked against.
    pub problem: Problem,
    /// How many inputs the search tried.
    pub cases: usize,
    /// How each kind of input went, in the order of the kinds. Empty if there was no search.
    pub tallies: Vec<Tally>,
    /// What this machine lacks, if it cannot tell what the judge would say. Nothing else is reported.
    pub missing: Option<Missing>,
    /// The compiler's message, if the solution could not be compiled or loaded.
    pub compile_error: Option<String>,
    /// An input on which the solution fails, in a fresh process too.
    pub counterexample: Option<Counterexample>,
    /// The mistakes that explain its behaviour, in the catalogue's order. Empty if none does.
    pub mistakes: Vec<Mistake>,
    /// An input that shows a mistake, for each that the counterexample does not show.
    pub witnesses: Vec<(Mistake, Observation)>,
    /// What was measured of how it fails, the most helpful first.
    pub findings: Vec<Finding>,
    /// An edit after which it passes. Only [`repair`](crate::repair) finds one.
    pub repair: Option<Repair>,
    /// The text that was checked, unless it was a command.
    pub source: Option<Source>,
    /// What else is worth knowing.
    pub notes: Vec<Note>,
    /// The inputs that were tried instead of a search, if any were given.
    pub given: Vec<NamedCase>,
    /// What the solution printed, if just one input was given. After a timeout that no mistake
    /// explains, the beginning of what it printed on the counterexample.
    pub prints: Option<String>,
}

/// The result in a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// No input made it fail.
    Passed,
    /// It gave a wrong answer.
    WrongAnswer,
    /// It threw, was killed by a signal, or left without an answer.
    Crash,
    /// It ran out of time.
    Timeout,
    /// It ran out of memory.
    Memory,
    /// It could not be compiled or loaded.
    CompileError,
    /// This machine cannot tell. [`Report::missing`] says why.
    NotChecked,
}

/// An input on which a solution fails.
#[derive(Debug)]
pub struct Counterexample {
    /// The calls that the same process must get first; usually none.
    pub earlier: Vec<Case>,
    /// The input, and the right answer.
    pub case: Case,
    /// What the solution did.
    pub outcome: Outcome,
    /// The time that it was given.
    pub time_limit: Duration,
    /// What the solution computed for each cell, if it gave an answer and that could be found out.
    pub table: Option<OwnTable>,
}

/// A solution's text after a few small edits. It has passed a whole check.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Repair {
    /// The lines of the original that change, counted from 1.
    pub lines: Vec<usize>,
    /// The whole new text.
    pub source: String,
}

/// Something worth knowing that does not change the verdict.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    /// It fails when called again, which this judge seems not to do. The inputs, in order.
    FailsWhenCalledAgain(Vec<String>),
    /// The inputs, in order, that show stale state, when the counterexample shows another mistake.
    StaleCalls(Vec<String>),
    /// It fails on this 1 x 1 input, which this judge seems not to ask.
    FailsOnSingleCell(String),
    /// The names of the given tests that it fails.
    FailedTests(Vec<String>),
    /// It failed on an input once, and not again in a fresh process.
    Unrepeatable,
    /// Several classes have the method, and this one was checked.
    ChoseClass(String),
    /// The judge may not accept it, although it passes here.
    Caveat(Caveat),
    /// Why the judge rejects a file that may compile here.
    RejectedByJudge(Unmet),
    /// The named mistakes do not account for everything that it gets wrong.
    MoreIsWrong,
    /// It answers 0 whatever the input, and nothing shows why.
    EveryAnswerIsZero,
    /// The input that an earlier version failed on is now answered rightly.
    PassesLastCounterexample,
    /// The problem was chosen because its examples are answered rightly.
    ProblemFromExamples,
}

impl Verdict {
    /// Its name in reports.
    pub fn id(self) -> &'static str {
        match self {
            Self::Passed => "passed",
            Self::WrongAnswer => "wrong-answer",
            Self::Crash => "crash",
            Self::Timeout => "timeout",
            Self::Memory => "memory",
            Self::CompileError => "compile-error",
            Self::NotChecked => "not-checked",
        }
    }
}

impl Report {
    pub(crate) fn new(problem: &Problem, given: &[NamedCase]) -> Self {
        Self {
            problem: problem.clone(),
            cases: 0,
            tallies: Vec::new(),
            missing: None,
            compile_error: None,
            counterexample: None,
            mistakes: Vec::new(),
            witnesses: Vec::new(),
            findings: Vec::new(),
            repair: None,
            source: None,
            notes: Vec::new(),
            given: given.to_vec(),
            prints: None,
        }
    }

    /// The report on a solution of which this machine cannot tell what the judge would say.
    pub fn not_checked(problem: &Problem, missing: Missing) -> Self {
        Self { missing: Some(missing), ..Self::new(problem, &[]) }
    }

    /// Whether a search for a repair could find one: there is a text, and an input that it fails on.
    pub fn may_be_repaired(&self) -> bool {
        self.source.is_some() && self.counterexample.is_some()
    }

    /// Whether it is stuck in a loop that never ends.
    pub fn never_ends(&self) -> bool {
        self.findings.iter().any(|it| matches!(it, Finding::EndlessLoop(_)))
    }

    /// The result in a word.
    pub fn verdict(&self) -> Verdict {
        match self.counterexample.as_ref().map(|found| &found.outcome) {
            None if self.missing.is_some() => Verdict::NotChecked,
            None if self.compile_error.is_some() => Verdict::CompileError,
            None => Verdict::Passed,
            Some(Outcome::Answer(_)) => Verdict::WrongAnswer,
            Some(Outcome::Crash(_)) => Verdict::Crash,
            Some(Outcome::Timeout) => Verdict::Timeout,
            Some(Outcome::Memory) => Verdict::Memory,
        }
    }
}

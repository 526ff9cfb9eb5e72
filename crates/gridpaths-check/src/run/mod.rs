//! Giving inputs to a solution and collecting what it does with them.

mod harnessed;
mod standalone;

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use gridpaths::internal::Layout;

use crate::case::Case;
use crate::error::Result;
use crate::language::{Program, Source, read_crash};
use crate::outcome::Outcome;
use crate::process::{Ending, Finished, Workspace};

/// The default limits. Any sound method is instant on a small grid, and in Python the intended one
/// takes seconds on the largest.
const SMALL_TIME: Duration = Duration::from_secs(2);
const LARGE_TIME: Duration = Duration::from_secs(10);
/// Solutions for a list of cells fill tables of millions of factorials, whatever the input.
const FACTORIALS_TIME: Duration = Duration::from_secs(5);
const SMALL_AREA: u64 = 10_000;

/// An input, with those that the same process is given first.
#[derive(Clone, Debug)]
pub(crate) struct Trial {
    pub(crate) earlier: Vec<Case>,
    pub(crate) case: Case,
}

impl Trial {
    /// The text of each call, in order.
    pub(crate) fn inputs(&self) -> Vec<String> {
        self.calls().map(Case::to_string).collect()
    }

    fn calls(&self) -> impl Iterator<Item = &Case> {
        self.earlier.iter().chain([&self.case])
    }
}

impl From<Case> for Trial {
    fn from(case: Case) -> Self {
        Self { earlier: Vec::new(), case }
    }
}

/// A trial and what came of it.
#[derive(Clone, Debug)]
pub(crate) struct Observation {
    pub(crate) trial: Trial,
    pub(crate) outcome: Outcome,
    pub(crate) elapsed: Duration,
}

impl Observation {
    pub(crate) fn case(&self) -> &Case {
        &self.trial.case
    }

    pub(crate) fn failed(&self) -> bool {
        self.outcome.answer() != Some(&self.case().expected().to_string())
    }
}

/// How long a series of trials may take.
#[derive(Clone, Copy)]
pub(crate) struct Allowance {
    /// No trial is begun after this, but for the first.
    pub(crate) deadline: Instant,
    /// A limit for each trial, if less than the usual one.
    pub(crate) each: Duration,
}

impl Allowance {
    pub(crate) fn of(total: Duration) -> Self {
        Self { deadline: Instant::now() + total, each: Duration::MAX }
    }

    pub(crate) fn seconds(total: u64) -> Self {
        Self::of(Duration::from_secs(total))
    }

    pub(crate) fn is_spent(&self) -> bool {
        Instant::now() >= self.deadline
    }
}

/// What a harness says before its first trial.
pub(crate) enum Greeting {
    /// With the class that was chosen, if there was a choice.
    Ready(Option<String>),
    Unfit(String),
}

/// A solution that can be run.
pub(crate) struct Runner<'a> {
    pub(crate) workspace: &'a Workspace,
    pub(crate) program: Program,
    /// `None` for the user's own command, which runs in the user's own folder.
    pub(crate) source: Option<&'a Source>,
    /// Whether it is a function behind a harness, and not a whole program.
    pub(crate) harnessed: bool,
    pub(crate) time_limit: Option<Duration>,
}

/// Is told of each observation, and says whether to go on.
type Observer<'a> = &'a mut dyn FnMut(Observation) -> ControlFlow<()>;

impl Runner<'_> {
    /// The time limit for a case.
    pub(crate) fn limit(&self, case: &Case) -> Duration {
        self.time_limit.unwrap_or(match case.problem.layout {
            _ if case.area() > SMALL_AREA => LARGE_TIME,
            Layout::List => FACTORIALS_TIME,
            _ => SMALL_TIME,
        })
    }

    /// Runs trials in order, each with fresh state, until `observe` or the allowance stops it.
    pub(crate) fn run(
        &self,
        trials: impl IntoIterator<Item = impl Into<Trial>>,
        allowance: Allowance,
        mut observe: impl FnMut(Observation) -> ControlFlow<()>,
    ) -> Result<()> {
        let mut trials = trials.into_iter().map(Into::into);
        let mut observe = |observation| {
            observe(observation)?;
            if allowance.is_spent() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        if self.harnessed {
            return self.run_harnessed(&mut trials, allowance.each, &mut observe);
        }
        for trial in trials {
            if observe(self.run_standalone(trial, allowance.each)?.0).is_break() {
                break;
            }
        }
        Ok(())
    }

    /// The first observation that is `wanted`.
    pub(crate) fn find(
        &self,
        trials: impl IntoIterator<Item = impl Into<Trial>>,
        allowance: Allowance,
        mut wanted: impl FnMut(&Observation) -> bool,
    ) -> Result<Option<Observation>> {
        let mut found = None;
        self.run(trials, allowance, |observation| {
            found = Some(observation).filter(&mut wanted);
            if found.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        })?;
        Ok(found)
    }

    /// Runs one trial in a process of its own, and returns what it printed as well.
    pub(crate) fn replay(&self, trial: Trial) -> Result<(Observation, String)> {
        if self.harnessed {
            self.replay_harnessed(trial)
        } else {
            self.run_standalone(trial, Duration::MAX)
        }
    }

    /// The outcome of a process that ended without an answer.
    fn failure(&self, finished: &Finished) -> Outcome {
        match finished.ending {
            Ending::Exited(status) => read_crash(&finished.stderr, Some(status), self.source),
            Ending::OutOfTime => Outcome::Timeout,
            Ending::OutOfMemory => Outcome::Memory,
        }
    }
}

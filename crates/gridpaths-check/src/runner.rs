//! Giving trials to a subject within a budget of time.

use std::cell::RefCell;
use std::collections::HashMap;
use std::ops::ControlFlow;
use std::rc::Rc;
use std::time::Duration;

use crate::budget;
use crate::language::{Language, Mode};
use crate::subject::{Observation, Subject, Trial, replay_each};

/// How long a series of trials may take.
#[derive(Clone, Copy)]
pub(crate) struct Allowance {
    /// No trial but the first is begun after this time on the subject's clock.
    pub(crate) deadline: Duration,
    /// A limit for each trial, which counts if it is less than the usual one.
    pub(crate) each: Duration,
}

impl Allowance {
    /// Every trial is run, however long that takes.
    pub(crate) const UNLIMITED: Self = Self { deadline: Duration::MAX, each: Duration::MAX };
}

/// A solution that is loaded, and how one check uses it.
pub(crate) struct Runner<'a, S: Subject> {
    pub(crate) subject: &'a S,
    /// The build on which the verdict rests.
    pub(crate) program: S::Program,
    pub(crate) mode: Mode,
    /// The user's limit for each input.
    pub(crate) time_limit: Option<Duration>,
    /// Whether trials must not share a process, because the solution keeps state where a harness
    /// cannot renew it.
    pub(crate) isolates_trials: bool,
    /// The limit on a trial whose timeout would say nothing new.
    pub(crate) brief_limit: Duration,
    /// The other builds that have been asked for, or `None` for each that could not be made.
    others: RefCell<HashMap<Mode, Option<Rc<S::Program>>>>,
}

impl<'a, S: Subject> Runner<'a, S> {
    pub(crate) fn new(
        subject: &'a S,
        program: S::Program,
        mode: Mode,
        time_limit: Option<Duration>,
    ) -> Self {
        Self {
            subject,
            program,
            mode,
            time_limit,
            isolates_trials: false,
            brief_limit: budget::BRIEF_TRIAL,
            others: RefCell::default(),
        }
    }

    /// The solution in another mode, if it can be built so. That is tried once.
    pub(crate) async fn built_in(&self, mode: Mode) -> Result<Option<Rc<S::Program>>, S::Error> {
        let known = self.others.borrow().get(&mode).cloned();
        if known.is_some() || !self.language().is_some_and(|language| language.has(mode)) {
            return Ok(known.flatten());
        }
        let program = self.subject.build(None, mode).await?.program().map(Rc::new);
        self.others.borrow_mut().insert(mode, program.clone());
        Ok(program)
    }

    /// Replays a trial in another mode, if the solution can be built so.
    pub(crate) async fn replay_in(
        &self,
        mode: Mode,
        trial: &Trial,
    ) -> Result<Option<Observation>, S::Error> {
        let Some(program) = self.built_in(mode).await? else { return Ok(None) };
        Ok(Some(self.subject.replay(&program, trial.clone()).await?.observation))
    }

    /// An allowance of `budget` from now.
    pub(crate) fn allow(&self, budget: Duration) -> Allowance {
        Allowance { deadline: self.subject.now() + budget, each: Duration::MAX }
    }

    pub(crate) fn has_spent(&self, allowance: Allowance) -> bool {
        self.subject.now() >= allowance.deadline
    }

    /// The trial with its full time, whatever limit it was run with before.
    pub(crate) fn with_full_time(&self, trial: impl Into<Trial>) -> Trial {
        let trial = trial.into();
        let default = || budget::default_time_limit(&trial.case, self.language());
        Trial { time_limit: self.time_limit.unwrap_or_else(default), ..trial }
    }

    /// The trial with little time, for when a timeout would say nothing new.
    pub(crate) fn briefly(&self, trial: impl Into<Trial>) -> Trial {
        let trial = self.with_full_time(trial);
        Trial { time_limit: trial.time_limit.min(self.brief_limit), ..trial }
    }

    pub(crate) fn language(&self) -> Option<Language> {
        self.subject.source().map(|source| source.language)
    }

    /// Runs trials in order, each with fresh state, until `observe` or the allowance stops it.
    pub(crate) async fn run(
        &self,
        trials: impl IntoIterator<Item = impl Into<Trial>>,
        allowance: Allowance,
        mut observe: impl FnMut(Observation) -> ControlFlow<()>,
    ) -> Result<(), S::Error> {
        let mut trials = trials.into_iter().map(|trial| {
            let trial = self.with_full_time(trial);
            Trial { time_limit: trial.time_limit.min(allowance.each), ..trial }
        });
        let mut observe = |observation| {
            observe(observation)?;
            if self.has_spent(allowance) {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        };
        if self.isolates_trials {
            replay_each(self.subject, &self.program, &mut trials, &mut observe).await
        } else {
            self.subject.run(&self.program, &mut trials, &mut observe).await
        }
    }

    /// What each trial did, up to the first that is stopped at a limit, as those after it probably
    /// would be.
    pub(crate) async fn observe(
        &self,
        trials: impl IntoIterator<Item = impl Into<Trial>>,
        allowance: Allowance,
    ) -> Result<Vec<Observation>, S::Error> {
        let mut seen = Vec::new();
        let is_last = |it: &Observation| {
            seen.push(it.clone());
            it.outcome.is_exhausted()
        };
        self.find(trials, allowance, is_last).await?;
        Ok(seen)
    }

    /// The first observation that is `wanted`.
    pub(crate) async fn find(
        &self,
        trials: impl IntoIterator<Item = impl Into<Trial>>,
        allowance: Allowance,
        mut wanted: impl FnMut(&Observation) -> bool,
    ) -> Result<Option<Observation>, S::Error> {
        let mut found = None;
        let observe = |observation| {
            found = Some(observation).filter(&mut wanted);
            if found.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        self.run(trials, allowance, observe).await?;
        Ok(found)
    }

    /// Runs one trial apart from all others, with its full time.
    pub(crate) async fn replay(&self, trial: impl Into<Trial>) -> Result<Observation, S::Error> {
        Ok(self.subject.replay(&self.program, self.with_full_time(trial)).await?.observation)
    }
}

//! A model as the subject of a check, with a clock that only its own work advances.

use std::cell::Cell;
use std::convert::Infallible;
use std::time::Duration;

use gridpaths::problem::Problem;

use crate::case::Case;
use crate::model::Model;
use crate::{Abilities, Crash, Loaded, Observation, Outcome, Replay, Subject, Trial};
use crate::{Mode, Options, Report, Source};

/// What a simulated solution does that a [`Model`] knows nothing of.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Method {
    Table,
    /// Its answer is added to what the last call left.
    DirtyTable,
    VisitsEveryPath,
    /// Visits every path unless there is one, after which its memo works.
    MemoOfZero,
    /// Runs out of stack where rows and columns add up to over 120.
    Recursion,
}

pub(super) struct Simulation {
    model: Model,
    method: Method,
    pub(super) abilities: Abilities,
    clock: Cell<Duration>,
}

impl Simulation {
    pub(super) fn new(problem: &Problem, model: Model, method: Method) -> Self {
        let calls_function = problem.function().is_some();
        let abilities =
            Abilities { cheap_calls: calls_function, calls_function, judges_stack: true };
        Self { model, method, abilities, clock: Cell::default() }
    }

    pub(super) fn check(&self, problem: &Problem, options: &Options) -> Report {
        pollster::block_on(crate::check(self, problem, options))
            .unwrap_or_else(|never| match never {})
    }

    fn time_for(&self, case: &Case) -> Duration {
        let start = Duration::from_micros(if self.abilities.cheap_calls { 100 } else { 30_000 });
        // Longer steps make a smaller grid.
        let stride = match case.instance().rules().offsets()[..] {
            [one, other] if !case.grid().is_triangle() => (one.down() + other.down()).max(1),
            _ => 1,
        };
        let (rows, cols) = (case.size().0.div_ceil(stride), case.size().1.div_ceil(stride));
        let is_exponential = match self.method {
            Method::VisitsEveryPath => true,
            Method::MemoOfZero => case.expected().is_zero(),
            _ => false,
        };
        let factors =
            (1..rows.min(cols).min(40)).map(|it| (rows.max(cols) - 1 + it) as f64 / it as f64);
        let steps = if is_exponential { factors.product() } else { 0.0 };
        start + Duration::from_secs_f64(f64::min(steps * 1e-8, 1e6))
    }

    fn outcome(&self, trial: &Trial) -> Outcome {
        let (rows, cols) = trial.case.size();
        if self.method == Method::Recursion && rows + cols > 120 {
            let message = "too deep".into();
            return Outcome::Crash(Crash { message, line: None, stack_overflow: true });
        }
        match (self.method, trial.earlier.last()) {
            (Method::DirtyTable, Some(last)) if !last.expected().is_zero() => {
                Outcome::Answer(format!("{}0", last.expected()))
            }
            _ => self.model.simulate(&trial.case),
        }
    }
}

impl Subject for Simulation {
    type Error = Infallible;
    type Program = ();

    fn abilities(&self) -> Abilities {
        self.abilities
    }

    fn now(&self) -> Duration {
        self.clock.get()
    }

    async fn build(&self, _: Option<&Source>, _: Mode) -> Result<Loaded<()>, Infallible> {
        Ok(Loaded::ready(()))
    }

    async fn replay(&self, (): &(), trial: Trial) -> Result<Replay, Infallible> {
        let needed = self.time_for(&trial.case);
        let elapsed = needed.min(trial.time_limit);
        self.clock.set(self.now() + elapsed);
        let outcome = if needed > elapsed { Outcome::Timeout } else { self.outcome(&trial) };
        Ok(Replay {
            observation: Observation { trial, outcome, elapsed, memory: 0 },
            prints: String::new(),
        })
    }
}

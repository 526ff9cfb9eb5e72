//! What a check is made on: a process, a browser's worker, or a model in a test.

use std::ops::ControlFlow;
use std::time::Duration;

use crate::budget;
use crate::case::Case;
use crate::environment::{Caveat, Missing};
use crate::outcome::Outcome;
use crate::source::Source;
use crate::variant::Variant;

/// A solution, and whatever runs it. This is all that a check knows of the outside world.
///
/// The methods are `async` because a page cannot block on a worker. A check awaits one at a time.
#[expect(async_fn_in_trait, reason = "a check stays on one thread, and a worker is not `Send`")]
pub trait Subject {
    /// Why the check cannot go on: it was cancelled, or the disk is full. It ends the check at once.
    /// A fault of the solution is never an error.
    type Error;

    /// What it can do.
    fn abilities(&self) -> Abilities;

    /// The solution's text, if there is one. It tells what this machine lacks from what is wrong.
    fn source(&self) -> Option<&Source> {
        None
    }

    /// How the solution is built.
    fn variant(&self) -> Variant {
        Variant::Usual
    }

    /// The time since any fixed moment. Every budget is measured by it, so it should leave out what a
    /// busy machine gives to other programs.
    fn now(&self) -> Duration;

    /// Compiles and loads the solution. It is called once, before any trial.
    async fn load(&self) -> Result<Loaded, Self::Error>;

    /// Runs one trial apart from all others, as in a new process, and keeps what it prints.
    async fn replay(&self, trial: Trial) -> Result<Replay, Self::Error>;

    /// Runs trials, each with fresh state, and tells `observe` of each in order until it breaks.
    ///
    /// A subject may draw trials ahead, to give many to one process or to use several cores.
    async fn run(
        &self,
        trials: impl Iterator<Item = Trial>,
        observe: impl FnMut(Observation) -> ControlFlow<()>,
    ) -> Result<(), Self::Error> {
        replay_each(self, trials, observe).await
    }

    /// Replays a trial in another build of the solution. `None` if there is no such build.
    async fn replay_in(&self, _: ExtraBuild, _: Trial) -> Result<Option<Replay>, Self::Error> {
        Ok(None)
    }

    /// [`run`](Self::run) in another build of the solution. Does nothing if there is no such build.
    async fn run_in(
        &self,
        build: ExtraBuild,
        trials: impl Iterator<Item = Trial>,
        mut observe: impl FnMut(Observation) -> ControlFlow<()>,
    ) -> Result<(), Self::Error> {
        for trial in trials {
            let replay = self.replay_in(build, trial).await?;
            if replay.is_none_or(|it| observe(it.observation).is_break()) {
                break;
            }
        }
        Ok(())
    }

    /// What it has seen that a judge may not accept, once the solution has passed `sample` and more.
    async fn caveats(&self, _sample: Trial) -> Result<Vec<Caveat>, Self::Error> {
        Ok(Vec::new())
    }
}

/// [`Subject::run`] with nothing shared between trials.
pub(crate) async fn replay_each<S: Subject + ?Sized>(
    subject: &S,
    trials: impl Iterator<Item = Trial>,
    mut observe: impl FnMut(Observation) -> ControlFlow<()>,
) -> Result<(), S::Error> {
    for trial in trials {
        if observe(subject.replay(trial).await?.observation).is_break() {
            break;
        }
    }
    Ok(())
}

/// What a subject can do.
#[derive(Clone, Copy, Debug)]
pub struct Abilities {
    /// A trial costs far less than starting a process, so thousands can be tried.
    pub cheap_calls: bool,
    /// It calls a function, and can call it again with the state that the last call left. If not, it
    /// runs a whole program, whose answer is all that it prints.
    pub calls_function: bool,
    /// Its stack is as deep as the judge's, so recursion that is too deep here is too deep there.
    pub judges_stack: bool,
}

/// What came of compiling and loading a solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Loaded {
    /// It can be given trials.
    Ready {
        /// The class that was chosen, if several have the method.
        chosen_class: Option<String>,
    },
    /// It cannot be run, with the compiler's message.
    Failed(String),
    /// The judge may well run it, but this machine cannot.
    NotChecked(Missing),
}

/// A slower build of a solution that tells more than the judge's does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExtraBuild {
    /// Undefined behaviour and overflow are crashes that name their line. Fresh memory holds a pattern.
    Sanitised,
    /// Fresh memory, on the stack and the heap, holds zeros.
    ZeroFilled,
    /// The same build, with a pattern there.
    PatternFilled,
    /// It is built from [`Source::with_write_log`], and prints a log of its writes on standard error.
    /// A replay keeps all of that, which may be some megabytes. It is asked for several times.
    WriteLog,
}

/// An input, with those that the same process is given first.
#[derive(Clone, Debug)]
pub struct Trial {
    /// The calls that come first, whose answers do not count. Empty for a whole program.
    pub earlier: Vec<Case>,
    /// The input whose answer counts.
    pub case: Case,
    /// After this much CPU time the outcome is [`Outcome::Timeout`].
    pub time_limit: Duration,
}

impl Trial {
    /// The input of each call, in order.
    pub fn calls(&self) -> impl Iterator<Item = &Case> {
        self.earlier.iter().chain([&self.case])
    }

    /// The text of each call, in order.
    pub(crate) fn inputs(&self) -> Vec<String> {
        self.calls().map(Case::to_string).collect()
    }
}

impl From<Case> for Trial {
    fn from(case: Case) -> Self {
        Self { earlier: Vec::new(), time_limit: budget::default_time_limit(&case, None), case }
    }
}

/// A trial and what came of it.
#[derive(Clone, Debug)]
pub struct Observation {
    /// What was asked.
    pub trial: Trial,
    /// What the solution did.
    pub outcome: Outcome,
    /// The CPU time that it took, as near as the subject can tell.
    pub elapsed: Duration,
}

impl Observation {
    pub(crate) fn case(&self) -> &Case {
        &self.trial.case
    }

    pub(crate) fn failed(&self) -> bool {
        self.outcome.answer() != Some(&self.case().expected().to_string())
    }
}

/// A trial that was run apart from all others.
#[derive(Clone, Debug)]
pub struct Replay {
    /// The trial and what came of it.
    pub observation: Observation,
    /// What the solution printed, apart from its answer.
    pub prints: String,
}

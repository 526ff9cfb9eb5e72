//! What a check is made on: a process, a browser's worker, or a model in a test.

use std::ops::ControlFlow;
use std::time::Duration;

use crate::budget;
use crate::case::Case;
use crate::caveat::Caveat;
use crate::language::{Missing, Mode, Source};
use crate::outcome::Outcome;

/// A solution, and whatever runs it. This is all that a check knows of the outside world.
///
/// The methods are `async` because a page cannot block on a worker. A check awaits one at a time.
#[expect(async_fn_in_trait, reason = "a check stays on one thread, and a worker is not `Send`")]
pub trait Subject {
    /// Why the check cannot go on: it was cancelled, or the disk is full. It ends the check at once.
    /// A fault of the solution is never an error.
    type Error;

    /// A text that has been built in one mode, and can be given trials.
    type Program;

    /// What it can do.
    fn abilities(&self) -> Abilities;

    /// The solution's text, if there is one. Without it, only [`Mode::Judges`] is asked for.
    fn source(&self) -> Option<&Source> {
        None
    }

    /// The time since any fixed moment. Every budget is measured by it, so it should leave out what a
    /// busy machine gives to other programs.
    fn now(&self) -> Duration;

    /// Builds the solution, or else `other_text` in its place, such as a copy that logs its writes.
    /// In a mode that [gives a verdict](Mode::gives_verdict) it is loaded too, to see that it can be.
    async fn build(
        &self,
        other_text: Option<&Source>,
        mode: Mode,
    ) -> Result<Loaded<Self::Program>, Self::Error>;

    /// Runs one trial apart from all others, as in a new process, and keeps what it prints.
    async fn replay(&self, program: &Self::Program, trial: Trial) -> Result<Replay, Self::Error>;

    /// Runs trials, each with fresh state, and tells `observe` of each in order until it breaks.
    ///
    /// A subject may draw trials ahead, to give many to one process or to use several cores.
    async fn run(
        &self,
        program: &Self::Program,
        trials: &mut dyn Iterator<Item = Trial>,
        observe: &mut dyn FnMut(Observation) -> ControlFlow<()>,
    ) -> Result<(), Self::Error> {
        replay_each(self, program, trials, observe).await
    }

    /// What it has seen that a judge may not accept, once `program` has passed `sample` and more.
    async fn caveats(&self, _: &Self::Program, _sample: Trial) -> Result<Vec<Caveat>, Self::Error> {
        Ok(Vec::new())
    }
}

/// [`Subject::run`] with nothing shared between trials.
pub(crate) async fn replay_each<S: Subject + ?Sized>(
    subject: &S,
    program: &S::Program,
    trials: &mut dyn Iterator<Item = Trial>,
    observe: &mut dyn FnMut(Observation) -> ControlFlow<()>,
) -> Result<(), S::Error> {
    for trial in trials {
        if observe(subject.replay(program, trial).await?.observation).is_break() {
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
pub enum Loaded<P> {
    /// It can be given trials.
    Ready {
        /// What runs them.
        program: P,
        /// The class that was chosen, if several have the method.
        chosen_class: Option<String>,
    },
    /// It cannot be run, with the compiler's message.
    Failed(String),
    /// The judge may well run it, but this machine cannot.
    NotChecked(Missing),
}

impl<P> Loaded<P> {
    /// A program that had no choice of classes.
    pub fn ready(program: P) -> Self {
        Self::Ready { program, chosen_class: None }
    }

    pub(crate) fn program(self) -> Option<P> {
        if let Self::Ready { program, .. } = self { Some(program) } else { None }
    }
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
    /// Which of a program's [drafts](crate::Drafting::build_drafts) gets it, if it has several.
    pub draft: Option<usize>,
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
        Self {
            earlier: Vec::new(),
            draft: None,
            time_limit: budget::default_time_limit(&case, None),
            case,
        }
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
    /// The most memory that it held, in bytes, or 0 if the subject cannot tell.
    pub memory: u64,
}

impl Observation {
    pub(crate) fn case(&self) -> &Case {
        &self.trial.case
    }

    pub(crate) fn failed(&self) -> bool {
        !self.outcome.is_right_for(self.case())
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

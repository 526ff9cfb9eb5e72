//! What can be said of a timeout that no mistake explains.

use crate::budget;
use crate::runner::Runner;
use crate::subject::{Observation, Subject, Trial};

/// No tiny grid has an answer of this many bytes, even with debug prints.
const HUGE_ANSWER: usize = 8000;

/// How much is kept of what an endless loop prints.
const KEPT_LINES: usize = 20;
const KEPT_CHARACTERS: usize = 1000;

/// Whether a failure is so costly, on an input so small, that it is not worth shrinking or probing.
pub(crate) fn is_runaway(failure: &Observation) -> bool {
    let is_huge = failure.outcome.answer().is_some_and(|answer| answer.len() > HUGE_ANSWER);
    failure.case().area() <= budget::TINY_AREA && (is_huge || failure.outcome.is_exhausted())
}

/// Whether running out of time in `trial` shows a loop that never ends, and not slow work.
pub fn shows_endless_loop(trial: &Trial) -> bool {
    trial.case.area() <= budget::TINY_AREA
        && trial.time_limit >= budget::INSTANT_WORK
        && !budget::needs_factorials(trial.case.problem())
}

/// The beginning of what the solution prints in a trial that it does not finish.
pub(crate) async fn first_prints<S: Subject>(
    runner: &Runner<'_, S>,
    trial: &Trial,
) -> Result<String, S::Error> {
    let brief = Trial { time_limit: trial.time_limit.min(budget::GLIMPSE), ..trial.clone() };
    let prints = runner.subject.replay(&runner.program, brief).await?.prints;
    let lines = prints.split_inclusive('\n').take(KEPT_LINES);
    let kept = String::from_iter(lines.flat_map(str::chars).take(KEPT_CHARACTERS));
    Ok(if kept.len() < prints.len() { kept + "..." } else { kept })
}

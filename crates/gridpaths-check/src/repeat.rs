//! Calling a function again in the same process.

use std::ops::ControlFlow;

use gridpaths::internal::Description;

use crate::case::Case;
use crate::error::Result;
use crate::generate::{families, tiny};
use crate::outcome::Outcome;
use crate::run::{Allowance, Observation, Runner, Trial};
use crate::search::is_asked;

/// Every ordered pair of this many cases is tried, and then all the cases in a row.
const PAIRED: usize = 8;

/// A case on which the solution is right alone, and wrong after earlier calls.
pub(crate) fn stale_state(
    runner: &Runner,
    problem: &'static Description,
) -> Result<Option<Observation>> {
    let alone = calls_alone(runner, problem)?;
    let mut by_area: Vec<_> = alone.iter().take(PAIRED).collect();
    by_area.sort_by_key(|observation| observation.case().area());
    let after = |earlier: &[&Observation], last: &Observation| {
        let earlier = earlier.iter().map(|call| call.case().clone()).collect();
        (!last.failed()).then(|| Trial { earlier, case: last.case().clone() })
    };
    let pairs =
        by_area.iter().flat_map(|last| by_area.iter().filter_map(|first| after(&[first], last)));
    let all: Vec<_> = alone.iter().collect();
    let rows = (2..all.len()).filter_map(|last| after(&all[..last], all[last]));
    let Some(found) = runner.find(pairs.chain(rows), Allowance::seconds(3), Observation::failed)?
    else {
        return Ok(None);
    };

    let Trial { earlier, case } = &found.trial;
    let shorter =
        earlier.iter().map(|call| Trial { earlier: vec![call.clone()], case: case.clone() });
    let shortest = runner.find(shorter, Allowance::seconds(2), Observation::failed)?;
    let trial = shortest.unwrap_or(found).trial;
    // A solution that is merely erratic does not do the same thing each time.
    let (first, second) = (runner.replay(trial.clone())?.0, runner.replay(trial.clone())?.0);
    let is_repeatable = first.failed() && first.outcome == second.outcome;
    let is_right_alone = is_repeatable && !runner.replay(trial.case.into())?.0.failed();
    Ok(is_right_alone.then_some(first))
}

/// Small cases of differing sizes and contents, of those that the solution answers at all.
fn calls_alone(runner: &Runner, problem: &'static Description) -> Result<Vec<Observation>> {
    let square = |case: &Case| case.sketch.rows == 2 && case.sketch.cols == 2;
    let cases = tiny::all(problem).take(40).filter(square).take(3);
    let cases = cases.chain(families::random(problem, 0, 2..=4, 5)).chain(families::random(
        problem,
        0,
        1..=7,
        16,
    ));
    let mut alone = Vec::new();
    runner.run(cases.filter(is_asked), Allowance::seconds(2), |observation| {
        if matches!(observation.outcome, Outcome::Answer(_)) {
            alone.push(observation);
        }
        ControlFlow::Continue(())
    })?;
    Ok(alone)
}

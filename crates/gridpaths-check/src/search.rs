//! Looking for an input on which a solution fails, the most telling inputs first.

use std::collections::VecDeque;
use std::iter::from_fn;
use std::time::{Duration, Instant};

use gridpaths::internal::Description;

use crate::case::Case;
use crate::error::Result;
use crate::generate::{families, tiny};

use crate::report::{Note, Report};
use crate::run::{Allowance, Observation, Runner};

/// The search's time, for a solution that is slow enough to use it. Each of the aimed stages has a
/// share of its own, so that a slow start never crowds out the largest inputs.
const BUDGET: Duration = Duration::from_secs(10);
const STAGE_BUDGET: Duration = Duration::from_secs(3);

/// How many tiny grids come before the aimed ones. A whole program gets the others last of all.
const FIRST_TINY: usize = 16;

/// The first failure that comes again in a fresh process. Counts the inputs in `report`.
pub(crate) fn search(
    runner: &mut Runner,
    problem: &'static Description,
    seed: u64,
    report: &mut Report,
) -> Result<Option<Observation>> {
    let started = Instant::now();
    let random = |sides, count| families::random(problem, seed, sides, count);
    let other_tiny = |is_due: bool| tiny::all(problem).skip(FIRST_TINY).take_while(move |_| is_due);
    // A program that is slow to start gets few inputs, and a mixed one tells the most.
    let mixed = random(4..=7, if runner.harnessed { 0 } else { 3 });
    let small = mixed.chain(tiny::all(problem).take(FIRST_TINY)).chain(families::small(problem));
    let sized = families::thresholds(problem).take(2).chain(families::borrowing(problem));
    let sized = sized.chain(families::walled(problem)).chain(families::thresholds(problem).skip(2));
    let rest = random(4..=9, 40).chain(random(10..=40, 20)).chain(other_tiny(!runner.harnessed));
    let stages: [Box<dyn Iterator<Item = Case>>; 4] = [
        Box::new(small.chain(random(2..=6, 30)).chain(other_tiny(runner.harnessed))),
        Box::new(sized.chain(random(20..=60, 8))),
        Box::new(families::largest(problem, seed)),
        Box::new(
            rest.chain(random(1..=8, 300)).chain(random(8..=30, 80)).chain(random(30..=100, 30)),
        ),
    ];
    for (index, stage) in stages.into_iter().enumerate() {
        let is_last = index == 3;
        let budget = if is_last { BUDGET.saturating_sub(started.elapsed()) } else { STAGE_BUDGET };
        if budget.is_zero() {
            break;
        }
        if let Some(failure) = try_stage(runner, &mut stage.filter(Case::is_asked), budget, report)?
        {
            return Ok(Some(failure));
        }
    }
    Ok(None)
}

fn try_stage(
    runner: &mut Runner,
    cases: &mut dyn Iterator<Item = Case>,
    budget: Duration,
    report: &mut Report,
) -> Result<Option<Observation>> {
    let mut allowance = Allowance::of(budget);
    // A batch draws cases ahead, and those behind a false alarm must still be tried.
    let mut untried = VecDeque::new();
    loop {
        let (mut drawn, mut tried) = (VecDeque::new(), 0);
        let next = from_fn(|| untried.pop_front().or_else(|| cases.next()));
        let next = next.inspect(|case| drawn.push_back(case.clone()));
        let suspect = runner.find(next, allowance, |observation| {
            tried += 1;
            observation.failed()
        })?;
        report.cases += tried;
        let Some(suspect) = suspect else { return Ok(None) };
        let (replayed, _) = runner.replay(suspect.trial.clone())?;
        if replayed.failed() {
            return Ok(Some(replayed));
        }
        untried = drawn.into_iter().skip(tried).chain(untried).collect();
        if suspect.outcome.is_exhausted() {
            // A timeout that does not come again says more of the machine than of the solution.
            allowance.deadline += suspect.elapsed.min(budget) / 2;
        } else if !report.notes.contains(&Note::Unrepeatable) {
            // It may keep state where a harness cannot renew it.
            runner.program.batches = false;
            report.notes.push(Note::Unrepeatable);
        }
        if allowance.is_spent() {
            return Ok(None);
        }
    }
}

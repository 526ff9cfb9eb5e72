//! What the judge may still object to in a solution that has passed.

use std::ops::ControlFlow;

use crate::budget;
use crate::case::Case;
use crate::caveat::Caveat;
use crate::diagnose::{may_be_garbage, with_zeros};
use crate::language::{Language, Mode};
use crate::mistake::Mistake;
use crate::outcome::Fault;
use crate::report::{Counterexample, Note, Report};
use crate::runner::Runner;
use crate::search::most_telling;
use crate::subject::{Observation, Subject, Trial};
use crate::tally::{self, InputKind};

/// Completes the report of a solution that has passed, with what the judge may still object to.
pub(crate) async fn vet_pass<S: Subject>(
    runner: &Runner<'_, S>,
    seed: u64,
    mut report: Report,
) -> Result<Report, S::Error> {
    let problem = &report.problem.clone();
    let unmet = runner.subject.source().and_then(|source| source.unmet_need(problem));
    report.notes.extend(unmet.map(|it| Note::Caveat(Caveat::Unmet(it))));
    let given = Vec::from_iter(report.given.iter().map(|(_, case)| case.clone()));
    let searched = given.is_empty().then(|| most_telling(problem, seed));
    let mut cases = given.into_iter().chain(searched.into_iter().flatten()).peekable();
    if let Some(sample) = cases.peek() {
        let caveats =
            runner.subject.caveats(&runner.program, runner.with_full_time(sample.clone())).await?;
        if let Some(missing) = caveats.iter().find_map(Caveat::doubt) {
            return Ok(Report::not_checked(problem, missing));
        }
        report.notes.extend(caveats.into_iter().map(Note::Caveat));
    }
    if let Some((failure, mistake)) = try_sanitised(runner, cases, &mut report).await? {
        let Observation { trial: Trial { earlier, case, time_limit, .. }, outcome, .. } = failure;
        if report.given.is_empty() {
            let kind = InputKind::of(&case, &tally::examples(problem));
            tally::add(&mut report.tallies, kind, true);
            report.cases += 1;
        }
        report.mistakes.extend(mistake);
        report.notes.retain(|note| *note != Note::PassesLastCounterexample);
        report.counterexample =
            Some(Counterexample { earlier, case, outcome, time_limit, table: None });
    }
    Ok(report)
}

/// Runs `cases`, which the solution passes, in its sanitised build. What goes wrong there is a
/// failure, with its mistake, if the judge has sanitisers too. Otherwise it is noted.
async fn try_sanitised<S: Subject>(
    runner: &Runner<'_, S>,
    cases: impl Iterator<Item = Case>,
    report: &mut Report,
) -> Result<Option<(Observation, Option<Mistake>)>, S::Error> {
    let Some(sanitised) = runner.built_in(Mode::Sanitised).await? else { return Ok(None) };
    let (mut suspect, allowance) = (None, runner.allow(budget::SANITISED));
    let mut observe = |observation: Observation| {
        suspect = Some(observation).filter(Observation::failed);
        let is_over = suspect.is_some() || runner.has_spent(allowance);
        if is_over { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    };
    let mut trials = cases.map(|case| runner.briefly(case));
    runner.subject.run(&sanitised, &mut trials, &mut observe).await?;
    let Some(suspect) = suspect else { return Ok(None) };
    if may_be_garbage(&suspect.outcome) && with_zeros(runner, &suspect.trial).await?.is_some() {
        report.notes.push(Note::Caveat(Caveat::UninitialisedMemory));
        return Ok(None);
    }
    let Some((fault, crash)) = suspect.outcome.fault() else { return Ok(None) };
    let is_sanitised_by_judge = report.problem.judge().uses_sanitisers
        && runner.language().is_some_and(Language::has_dialect);
    let mistake = match fault {
        Fault::Overflow(bits) => Some(Mistake::Overflow(bits)),
        Fault::NoReturn => Some(Mistake::NoReturn),
        Fault::BadOperand => None,
    };
    // No wider type would mend an overflow of 64 bits, and the judge accepts such solutions.
    if is_sanitised_by_judge && fault != Fault::Overflow(64) {
        return Ok(Some((suspect, mistake)));
    }
    report.notes.push(Note::Caveat(Caveat::UndefinedBehaviour(crash.clone())));
    Ok(None)
}

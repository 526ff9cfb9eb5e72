//! Causes that one changed input shows, on failures that no model can be fitted to.

use super::evidence::Evidence;
use crate::budget;
use crate::generate::{Filling, Sketch};
use crate::mistake::Mistake;
use crate::runner::Runner;
use crate::subject::{Observation, Subject};

/// The cause of a failure that comes only with several cases, or only with a jump of 0.
pub(crate) async fn direct_cause<S: Subject>(
    runner: &Runner<'_, S>,
    failure: &Observation,
) -> Result<Option<Evidence>, S::Error> {
    let mistake = match failure.case().instance().has_several_cases() {
        true => between_cases(runner, failure).await?,
        false => never_leaves_zero(runner, failure).await?.then_some(Mistake::ZeroJumps),
    };
    Ok(mistake.map(|it| Evidence::Observed(it, None)))
}

/// If each case is answered rightly alone, and has its line among the others, what differs is either
/// the label or the value.
async fn between_cases<S: Subject>(
    runner: &Runner<'_, S>,
    failure: &Observation,
) -> Result<Option<Mistake>, S::Error> {
    let (case, parts) = (failure.case(), failure.case().parts());
    let last_words = |text: &str| {
        Vec::from_iter(text.lines().filter_map(|it| Some(it.split_whitespace().last()?.to_owned())))
    };
    let (got, right) = (
        last_words(failure.outcome.answer().unwrap_or_default()),
        last_words(&case.expected().to_string()),
    );
    if got.len() != right.len() || got[0] != right[0] {
        return Ok(None);
    }
    let alone = runner.observe(parts.clone(), runner.allow(budget::SINGLE_CALLS)).await?;
    let is_right_alone = alone.len() == parts.len() && !alone.iter().any(Observation::failed);
    let has_wrong_label = got == right && case.problem().labels_cases();
    Ok(is_right_alone.then_some(if has_wrong_label {
        Mistake::WrongLabel
    } else {
        Mistake::StaleCase
    }))
}

/// Whether a run without end comes to one once each 0 is the longest jump instead.
async fn never_leaves_zero<S: Subject>(
    runner: &Runner<'_, S>,
    failure: &Observation,
) -> Result<bool, S::Error> {
    let case = failure.case();
    let is_endless = failure.outcome.is_exhausted() || failure.outcome.is_stack_overflow();
    if !(is_endless && case.instance().rules().jumps && case.area() <= budget::TINY_AREA * 2) {
        return Ok(false);
    }
    let mut rows = case.cell_numbers();
    rows.iter_mut().flatten().filter(|it| **it == 0).for_each(|it| *it = i64::MAX);
    let Some(other) = Sketch::of(case).filled(Filling::Rows(rows.into())).fit(case.problem())
    else {
        return Ok(false);
    };
    Ok(other != *case && runner.replay(other).await?.outcome.answer().is_some())
}

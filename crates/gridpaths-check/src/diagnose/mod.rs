//! Naming the mistakes that explain a solution's behaviour.

mod fit;
mod growth;
mod markers;
mod moduli;
mod repair;
mod signs;

use std::ops::ControlFlow;

use gridpaths::problem::Problem;

pub(crate) use growth::exponential_growth;
use repair::Repair;

use crate::budget;
use crate::case::Case;
use crate::generate::{Sketch, families, tiny};
use crate::mistake::Mistake;
use crate::runner::{Allowance, Runner};
use crate::subject::{Observation, Subject};

/// The probes are the same whatever the search's seed, and so is the diagnosis.
const PROBE_SEED: u64 = 1;

/// With fewer answers on small grids than this, too many models would fit by chance.
const REQUIRED_PROBE_COUNT: usize = 24;

/// An answer on a larger grid than this tells no models apart, and is slow to predict.
const FITTED_AREA: u64 = 1 << 14;

/// What explains a solution's behaviour.
#[derive(Default)]
pub(crate) struct Diagnosis {
    pub(crate) mistakes: Vec<Mistake>,
    /// An input that shows each of them.
    pub(crate) witnesses: Vec<(Mistake, Observation)>,
    /// Whether some failure is left unexplained.
    pub(crate) is_partial: bool,
    /// Whether the solution answered 0 to every probe.
    pub(crate) answers_zero: bool,
}

impl Diagnosis {
    pub(crate) fn name(&mut self, mistake: Mistake, witness: &Observation) {
        self.mistakes.push(mistake);
        self.witnesses.push((mistake, witness.clone()));
    }

    /// Takes a name back, and says whether it had been given.
    fn withdraw(&mut self, mistake: Mistake) -> bool {
        let was_named = self.mistakes.contains(&mistake);
        self.mistakes.retain(|&it| it != mistake);
        self.witnesses.retain(|it| it.0 != mistake);
        was_named
    }

    fn rename(&mut self, old: Mistake, new: Mistake) {
        let names = self.mistakes.iter_mut().chain(self.witnesses.iter_mut().map(|it| &mut it.0));
        names.filter(|it| **it == old).for_each(|it| *it = new);
    }
}

/// Probes the solution, fits models to what it does, and holds those against its own table.
/// `slowness` is what its timing has shown.
pub(crate) async fn diagnose<S: Subject>(
    runner: &Runner<'_, S>,
    failure: &Observation,
    slowness: Option<Mistake>,
) -> Result<Diagnosis, S::Error> {
    let mut diagnosis = Diagnosis::default();
    if failure.outcome.is_exhausted() && slowness.is_none() {
        return Ok(diagnosis);
    }
    let Some((mut seen, repaired)) = gather(runner, failure, slowness).await? else {
        diagnosis.mistakes.extend(slowness.filter(|_| failure.outcome.is_exhausted()));
        return Ok(diagnosis);
    };
    let is_too_deep =
        |it: &Observation| it.outcome.is_stack_overflow() && it.case().has_long_paths();
    let never_ends = seen.iter().any(|it| it.outcome.is_stack_overflow() && !is_too_deep(it));
    let shows_depth = runner.subject.abilities().judges_stack && !never_ends;
    let too_deep = seen.iter().find(|it| shows_depth && is_too_deep(it)).cloned();
    let too_slow = seen.iter().find(|it| it.outcome.is_exhausted()).cloned();
    let is_explained =
        |it: &Observation| it.outcome.is_exhausted() || (shows_depth && is_too_deep(it));
    let modelled_failure = Some(seen[0].clone()).filter(|it| !is_explained(it));
    seen.retain(|it| !is_explained(it));

    let problem = failure.case().problem();
    diagnosis = fit::simplest_explanation(problem, &seen, modelled_failure.as_ref());
    diagnosis.answers_zero =
        seen.iter().all(|it| it.case().area() == 1 || it.outcome.answer() == Some("0"));
    // A repair that leaves small grids unexplained may have helped by chance.
    if let Some((repair, witness)) = repaired.filter(|_| fit::is_logic_known(problem, &seen)) {
        diagnosis.name(repair.mistake(), &witness);
    }
    signs::consult_table(runner, failure, &mut diagnosis).await?;
    diagnosis.mistakes.extend(slowness);
    diagnosis.witnesses.extend(slowness.zip(too_slow));
    too_deep.iter().for_each(|witness| diagnosis.name(Mistake::RecursionDepth, witness));
    Ok(diagnosis)
}

/// Observations that begin with the failure, and the repair that they were made with, if any.
type Gathered = (Vec<Observation>, Option<(Repair, Observation)>);

/// Runs the probes. `None` if the solution is too slow on the small ones.
async fn gather<S: Subject>(
    runner: &Runner<'_, S>,
    failure: &Observation,
    slowness: Option<Mistake>,
) -> Result<Option<Gathered>, S::Error> {
    let problem = failure.case().problem();
    let required = small_probes(problem).take(REQUIRED_PROBE_COUNT);
    let mut seen = vec![failure.clone()];
    seen.extend(probe(runner, required, runner.allow(budget::REQUIRED_PROBES)).await?);
    let is_too_slow = |seen: &[Observation]| seen[1..].iter().any(|it| it.outcome.is_exhausted());
    if seen.len() <= REQUIRED_PROBE_COUNT || is_too_slow(&seen) {
        return Ok(None);
    }
    let mut repaired = None;
    if !fit::is_logic_known(problem, &seen)
        && let Some(found) = repair::find(runner, &seen).await?
    {
        (seen, repaired) = (found.observations, Some((found.repair, found.witness)));
    }
    let repair = repaired.as_ref().map(|found| found.0);
    let rewrite = |case| match repair {
        Some(repair) => repair.can_mend(&case).then(|| repair.rewrite(case)),
        None => Some(case),
    };
    let others = small_probes(problem).skip(REQUIRED_PROBE_COUNT).filter_map(rewrite);
    seen.extend(probe(runner, others, runner.allow(budget::SMALL_PROBES)).await?);
    if is_too_slow(&seen) {
        return Ok(None);
    }
    let mut allowance = runner.allow(budget::LARGE_PROBES);
    if slowness.is_some() {
        allowance.each = budget::EXPONENTIAL_PROBE;
    }
    let large = probe(runner, large_probes(problem).filter_map(rewrite), allowance).await?;
    seen.extend(
        large
            .into_iter()
            .filter(|it| it.case().area() <= FITTED_AREA || it.outcome.answer().is_none()),
    );
    let reread = |observation| repair.into_iter().fold(observation, |it, repair| repair.reread(it));
    Ok(Some((seen.into_iter().map(reread).collect(), repaired)))
}

/// Runs cases until one is stopped at a limit, as those after it probably would be.
async fn probe<S: Subject>(
    runner: &Runner<'_, S>,
    cases: impl Iterator<Item = Case>,
    allowance: Allowance,
) -> Result<Vec<Observation>, S::Error> {
    let mut observations = Vec::new();
    let keep = |observation: Observation| {
        let is_exhausted = observation.outcome.is_exhausted();
        observations.push(observation);
        if is_exhausted { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    };
    runner.run(cases, allowance, keep).await?;
    Ok(observations)
}

/// Aimed and random grids in turn, so that a slow solution gets some of each.
fn small_probes(problem: &Problem) -> impl Iterator<Item = Case> {
    let mut small = families::small(problem);
    let listed = Vec::from_iter(small.by_ref().take(families::awkwardly_listed(problem).count()));
    let mut aimed = listed.into_iter().chain(tiny::all(problem).take(12)).chain(small);
    let random = families::random(problem, PROBE_SEED, 1..=6, 100);
    random.flat_map(move |case| aimed.next().into_iter().chain([case])).filter(Case::is_asked)
}

/// From the fewest paths to the most, and last the grid that needs the deepest recursion.
fn large_probes(problem: &Problem) -> impl Iterator<Item = Case> {
    let sizes =
        [(12, 18), (14, 14), (15, 15), (14, 16), (15, 16), (16, 16), (15, 17), (16, 17), (17, 17)];
    let gradual = families::empty(problem, sizes);
    let filled =
        families::borrowing(problem).chain(families::random(problem, PROBE_SEED, 20..=60, 8));
    let side = crate::model::MAX_AREA.isqrt();
    let deepest = Sketch::at_most(problem, side, side).fit(problem);
    gradual.chain(families::thresholds(problem)).chain(filled).chain(deepest)
}

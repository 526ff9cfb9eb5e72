//! Finding the fewest flaws that predict everything that was seen, or else a whole class of inputs.

use std::collections::BTreeSet;

use gridpaths::problem::Problem;

use super::evidence::Evidence;
use super::{markers, moduli};
use crate::mistake::Mistake;
use crate::model::{Flaw, Model, arithmetic_flaws, logic_flaws, small_infinities};
use crate::subject::Observation;

const MOST_LOGIC_FLAWS: usize = 4;
/// For one class of inputs, whose few answers a model with many flaws would fit by chance, and for
/// sums, which have too many flaws to try more together.
const MOST_PARTIAL_FLAWS: usize = 2;
const MOST_ARITHMETIC_FLAWS: usize = 2;

/// A mistake that leaves something unexplained must have foreseen this many wrong answers.
const LEAST_FORESEEN: usize = 3;

/// While rows and columns add up to no more than this, no flaw of arithmetic shows: every count is
/// under 1000, and every factorial fits 32 bits.
const UNREDUCED_SIDES: u64 = 12;

/// The inputs that a model must explain. Each class lies within the one before it.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Class {
    All,
    /// There is a path, and the solution gave an answer.
    WithPath,
    /// The grid is no single line either.
    Wide,
    /// Nor has it any special cell.
    Empty,
}

impl Class {
    const ALL: [Self; 4] = [Self::All, Self::WithPath, Self::Wide, Self::Empty];

    fn holds(self, it: &Observation) -> bool {
        let case = it.case();
        (self < Self::WithPath || (!case.expected().is_zero() && it.outcome.answer().is_some()))
            && (self < Self::Wide || case.size().0.min(case.size().1) > 1)
            && (self < Self::Empty || case.items().next().is_none())
    }
}

/// The simplest models that explain a class, and that class.
struct Fit {
    models: Vec<Model>,
    class: Class,
}

/// Whether some model explains all that the solution did on the small grids.
pub(super) fn is_logic_known(problem: &Problem, observations: &[Observation]) -> bool {
    let (all, small) = in_order(observations);
    !logic(problem, &all[..small], Class::All).is_empty()
}

/// The mistakes on which all the simplest fitting models agree, each with an input that shows it.
///
/// Flaws of logic are settled on the small grids, and flaws of arithmetic then on all. `failure` is
/// among the observations, unless it is explained in another way.
pub(super) fn simplest_explanation(
    problem: &Problem,
    observations: &[Observation],
    failure: Option<&Observation>,
) -> Vec<Evidence> {
    let (all, small) = in_order(observations);
    let Some(logic) = widest(Class::All, |class| logic(problem, &all[..small], class)) else {
        return vec![Evidence::Unpredicted];
    };
    let whole = widest(logic.class, |class| {
        let seen = Vec::from_iter(all.iter().copied().filter(|it| class.holds(it)));
        let flaws = arithmetic_flaws(problem, &moduli::candidates(&logic.models[0], &seen));
        simplest(&logic.models, &flaws, MOST_ARITHMETIC_FLAWS, &|model| explains_all(model, &seen))
    });
    let is_partial = whole.as_ref().is_none_or(|fit| fit.class != Class::All);
    let mut evidence = Vec::from_iter(is_partial.then_some(Evidence::Unpredicted));
    let Fit { models, class } = whole.as_ref().unwrap_or(&logic);
    let model = &models[0];
    let explains_failure = failure.is_none_or(|it| model.explains(it.case(), &it.outcome));
    for mistake in BTreeSet::from_iter(model.flaws.iter().map(|flaw| flaw.mistake())) {
        let mended = model.without(mistake);
        let shows = |it: &&Observation| {
            it.failed()
                && model.explains(it.case(), &it.outcome)
                && !mended.explains(it.case(), &it.outcome)
        };
        let shown_by = || all.iter().copied().filter(shows);
        let foreseen = shown_by().filter(|it| model.foresees(it.case(), &it.outcome));
        let own_class = if has(&logic.models[0], mistake) { logic.class } else { *class };
        let is_firm = (own_class == Class::All && explains_failure)
            || foreseen.take(LEAST_FORESEEN).count() == LEAST_FORESEEN;
        let witness =
            failure.filter(shows).or_else(|| shown_by().min_by_key(|it| it.case().area()));
        let witness = witness.filter(|_| is_firm && models.iter().all(|model| has(model, mistake)));
        evidence.push(
            witness.map_or(Evidence::Unpredicted, |it| Evidence::Predicted(mistake, it.clone())),
        );
    }
    evidence
}

fn has(model: &Model, mistake: Mistake) -> bool {
    model.flaws.iter().any(|flaw| flaw.mistake().id() == mistake.id())
}

/// The observations in the order that finds a wrong model out soonest, and how many at the start are
/// of small grids.
fn in_order(observations: &[Observation]) -> (Vec<&Observation>, usize) {
    let sides = |it: &Observation| it.case().size().0 + it.case().size().1;
    let small_sides = UNREDUCED_SIDES.max(observations.iter().map(sides).min().unwrap_or(0));
    let mut all = Vec::from_iter(observations);
    all.sort_by_key(|it| {
        (sides(it) > small_sides, !it.failed(), it.case().area() < 12, it.case().area())
    });
    let small = all.partition_point(|it| sides(it) <= small_sides);
    (all, small)
}

/// The fit to the widest class within `outer` that has one.
fn widest(outer: Class, models_for: impl Fn(Class) -> Vec<Model>) -> Option<Fit> {
    let classes = Class::ALL.into_iter().filter(|&class| class >= outer);
    classes.map(|class| Fit { models: models_for(class), class }).find(|fit| !fit.models.is_empty())
}

fn logic(problem: &Problem, small: &[&Observation], class: Class) -> Vec<Model> {
    let seen = Vec::from_iter(small.iter().copied().filter(|it| class.holds(it)));
    let mut usual = logic_flaws(problem);
    // On a few inputs, a lost start with a border of ones looks like any seed in the wrong cell.
    usual.retain(|&flaw| class == Class::All || flaw != Flaw::StartLost);
    let with_marker = |marker| usual.iter().filter_map(move |flaw| flaw.with_marker(marker));
    let marked = markers::candidates(problem, &seen).into_iter().flat_map(with_marker);
    let flaws =
        Vec::from_iter(usual.iter().copied().chain(marked).chain(small_infinities(problem)));
    // A solution that subtracts can be out by a modulus on a small grid too.
    let fits = |model: &Model| {
        let flaws = [&model.flaws[..], &[Flaw::Unfinished, Flaw::Negative]].concat();
        explains_all(&Model { flaws, ..*model }, &seen)
    };
    let most = if class == Class::All && problem.objective().is_none() {
        MOST_LOGIC_FLAWS
    } else {
        MOST_PARTIAL_FLAWS
    };
    simplest(&Model::flawless(problem), &flaws, most, &fits)
}

fn explains_all(model: &Model, observations: &[&Observation]) -> bool {
    observations.iter().all(|it| model.explains(it.case(), &it.outcome))
}

/// Every model that `fits` and is one of `bases` with the least number of `flaws` added.
fn simplest(
    bases: &[Model],
    flaws: &[Flaw],
    most: usize,
    fits: &dyn Fn(&Model) -> bool,
) -> Vec<Model> {
    let mut found = Vec::new();
    for count in 0..=most {
        bases.iter().for_each(|base| extend(base, flaws, count, fits, &mut found));
        if !found.is_empty() {
            break;
        }
    }
    found
}

fn extend(
    model: &Model,
    flaws: &[Flaw],
    count: usize,
    fits: &dyn Fn(&Model) -> bool,
    found: &mut Vec<Model>,
) {
    if count == 0 {
        found.extend(fits(model).then(|| model.clone()));
        return;
    }
    for (index, &flaw) in flaws.iter().enumerate() {
        if let Some(extended) = model.with(flaw) {
            extend(&extended, &flaws[index + 1..], count - 1, fits, found);
        }
    }
}

//! Each mistake that a problem's fields allow is found, shrunk and named, and caught by its suite.

use std::collections::BTreeMap;

use gridpaths::problem::Problem;

use super::simulation::{Method, Simulation};
use crate::generate::{families, has_rules};
use crate::model::{Flaw, Model, Value, arithmetic_flaws, logic_flaws};
use crate::{Missing, Mistake, Note, Options, Report, Verdict, suite};

const WRONG_MODULUS: u64 = 100_000_007;

/// Counts by jumps, and counts of several cases, are left to the fixtures.
fn problems() -> impl Iterator<Item = &'static Problem> {
    super::problems().filter(|it| {
        let limits = it.limits();
        it.objective().is_some() || (limits.cell_numbers.is_none() && limits.cases.is_none())
    })
}

fn ids(report: &Report) -> Vec<&str> {
    report.mistakes.iter().map(|mistake| mistake.id()).collect()
}

fn with_flaw(problem: &Problem, flaw: Flaw) -> Simulation {
    Simulation::new(problem, Model { flaws: vec![flaw], ..Model::default() }, Method::Table)
}

/// The largest answer before any reduction, if that is small.
fn most_paths(problem: &Problem) -> u64 {
    let limits = problem.limits();
    let is_small = limits.rows.end() * limits.cols.end() <= 1000;
    let largest = is_small.then(|| families::largest(problem, 0).next()).flatten();
    let most =
        limits.largest_answer.clone().or(largest.and_then(|it| it.expected().count().cloned()));
    most.and_then(|most| most.to_u64()).unwrap_or(u64::MAX)
}

/// Checks the forms of each mistake until one fails. `largest_area` bounds its counterexample.
fn each_is_named(problem: &Problem, flaws: Vec<Flaw>, largest_area: u64) -> Vec<&'static str> {
    let mut forms: BTreeMap<_, Vec<_>> = BTreeMap::new();
    flaws.into_iter().for_each(|flaw| forms.entry(flaw.mistake().id()).or_default().push(flaw));
    let tests = Options { given: suite(problem, 0), ..Options::default() };
    let mut harmless = Vec::new();
    for (id, flaws) in forms {
        let check = |flaw| (flaw, with_flaw(problem, flaw).check(problem, &Options::default()));
        let mut reports = flaws.into_iter().map(check);
        let Some((flaw, report)) = reports.find(|it| it.1.verdict() != Verdict::Passed) else {
            harmless.push(id);
            continue;
        };
        let case = &report.counterexample.as_ref().unwrap().case;
        let context = format!("{flaw:?} in {problem:?}, on\n{case}");
        // A simulation has no table, and only a table tells why every answer is 0.
        let expected = match flaw {
            Flaw::StartLost => (vec![], &[Note::EveryAnswerIsZero][..]),
            _ => (vec![id], &[][..]),
        };
        assert_eq!((ids(&report), &report.notes[..]), expected, "{context}");
        assert!(case.area() <= largest_area, "{context}");
        problem.validate(case.file_text().as_bytes()).expect(&context);
        let on_suite = with_flaw(problem, flaw).check(problem, &tests);
        assert!(matches!(on_suite.notes[..], [Note::FailedTests(_)]), "{context}");
    }
    harmless
}

#[test]
fn every_mistake_of_logic_is_named_on_a_tiny_grid() {
    for problem in problems() {
        let mut harmless = each_is_named(problem, logic_flaws(problem), 20);
        // The ends of this one hold no number.
        harmless.retain(|id| problem.name() != "leetcode-1301" || !id.starts_with("end-"));
        // A square has the same count when it is transposed, and its only line is a single cell.
        let is_lost_on_squares = |id| ["swapped-coordinates", "single-line-grid"].contains(id);
        let is_expected = |id| problem.limits().is_square && is_lost_on_squares(id);
        assert!(harmless.iter().all(is_expected), "{problem:?}: {harmless:?}");
    }
}

#[test]
fn every_mistake_of_arithmetic_is_named() {
    for problem in problems() {
        // Most rules leave fewer paths, so that it takes a larger grid to pass a type.
        let area = if has_rules(problem) { 12_000 } else { 1600 };
        let harmless = each_is_named(problem, arithmetic_flaws(problem, &[WRONG_MODULUS]), area);
        // A sum that ends within a type's range is right even if that type wraps or rounds.
        let fits = |&id: &&str| {
            let least_harmed = if id == "wrong-modulus" { WRONG_MODULUS } else { 1 << 31 };
            most_paths(problem) < least_harmed
        };
        assert!(harmless.iter().all(fits), "{problem:?}: {harmless:?}");
    }
}

#[test]
fn every_mistake_of_method_is_named() {
    for problem in problems() {
        let check = |method| {
            Simulation::new(problem, Model::default(), method).check(problem, &Options::default())
        };
        let limits = problem.limits();
        if most_paths(problem) < WRONG_MODULUS || limits.cols.end() < &20 {
            continue;
        }
        assert_eq!(
            check(Method::VisitsEveryPath).mistakes,
            [Mistake::ExponentialTime],
            "{problem:?}"
        );
        if limits.kinds.iter().any(|kind| families::is_wall(*kind)) {
            assert_eq!(
                check(Method::MemoOfZero).mistakes,
                [Mistake::MemoMissesZero],
                "{problem:?}"
            );
        }
        if limits.largest_answer.is_none() && limits.rows.end() + limits.cols.end() > 120 {
            assert_eq!(check(Method::Recursion).mistakes, [Mistake::RecursionDepth], "{problem:?}");
        }
        if problem.function().is_some() {
            let report = check(Method::DirtyTable);
            let is_noted = matches!(report.notes[..], [Note::FailsWhenCalledAgain(_)]);
            let is_named = report.mistakes == [Mistake::StaleState];
            let expected = problem.judge().calls_again;
            assert_eq!((is_named, is_noted), (expected, !expected), "{problem:?}");
        }
    }
}

#[test]
fn bounds_on_turns_are_named_in_a_problem_of_ones_own() {
    let file = r#"name = "few-turns"
    modulus = "1e9+7"
    input = [{ name = "n", range = "2..40" }, { name = "m", range = "2..40" }, { name = "k", range = "1..9" }]
    grid = { rows = "n", cols = "m", turns = "..k" }"#;
    let problem = &Problem::load(file.as_bytes()).unwrap();
    let mut flaws = logic_flaws(problem);
    flaws.retain(|flaw| flaw.mistake() == Mistake::TurnsOffByOne);
    let names =
        flaws.into_iter().map(|it| with_flaw(problem, it).check(problem, &Options::default()));
    // Every path on these grids turns, so only the four that move the upper bound show.
    assert_eq!(names.filter(|it| it.mistakes == [Mistake::TurnsOffByOne]).count(), 4);
}

#[test]
fn two_mistakes_are_both_named() {
    let school = Problem::named("school").unwrap();
    let flaws = vec![Flaw::SwappedCoordinates, Flaw::Modulus(WRONG_MODULUS)];
    let subject = Simulation::new(school, Model { flaws, ..Model::default() }, Method::Table);
    let expected = [Mistake::SwappedCoordinates, Mistake::WrongModulus(WRONG_MODULUS)];
    let report = subject.check(school, &Options::default());
    assert_eq!(report.mistakes, expected);

    // The counterexample is tiny, so the modulus needs an input of its own.
    let [(Mistake::WrongModulus(_), shown)] = &report.witnesses[..] else { panic!("{report:?}") };
    let paths = shown.case().instance().query().exact().count(shown.case().grid()).unwrap();
    assert!(shown.failed() && paths.to_u64().unwrap() > WRONG_MODULUS);
}

#[test]
fn a_marker_may_be_any_number() {
    let school = Problem::named("school").unwrap();
    for marker in [-2, 9, 987_654_321].map(Value::Whole) {
        for flaw in logic_flaws(school).iter().filter_map(|flaw| flaw.with_marker(marker)).take(2) {
            let report = with_flaw(school, flaw).check(school, &Options::default());
            assert_eq!(report.mistakes, [flaw.mistake()], "{flaw:?}");
        }
    }
}

#[test]
fn every_form_of_overflow_in_a_product_is_named() {
    let problem = Problem::named("atcoder-dp-y").unwrap();
    let flaws = logic_flaws(problem).into_iter().chain(arithmetic_flaws(problem, &[]));
    let products = Vec::from_iter(flaws.filter(|flaw| matches!(flaw, Flaw::NarrowProduct(_))));
    assert_eq!(products.len(), 3);
    for flaw in products {
        let report = with_flaw(problem, flaw).check(problem, &Options::default());
        assert_eq!((&report.mistakes[..], &report.notes[..]), (&[flaw.mistake()][..], &[][..]));
    }
}

#[test]
fn the_last_counterexample_is_tried_first() {
    let school = Problem::named("school").unwrap();
    let flawed = with_flaw(school, Flaw::Modulus(WRONG_MODULUS));
    let found = flawed.check(school, &Options::default()).counterexample.unwrap();
    let options = Options { last_counterexample: Some(found.case), ..Options::default() };
    assert_eq!(flawed.check(school, &options).cases, 1);

    let mended = Simulation::new(school, Model::default(), Method::Table).check(school, &options);
    assert_eq!(
        (mended.verdict(), &mended.notes[..]),
        (Verdict::Passed, &[Note::PassesLastCounterexample][..])
    );
}

#[test]
fn depth_is_not_blamed_where_the_stack_is_not_the_judges() {
    let pedestrian = Problem::named("pedestrian").unwrap();
    let mut subject = Simulation::new(pedestrian, Model::default(), Method::Recursion);
    subject.abilities.judges_stack = false;
    assert_eq!(subject.check(pedestrian, &Options::default()).missing, Some(Missing::Stack));
}

#[test]
fn tests_are_also_called_one_after_another_if_the_judge_does_that() {
    for (name, expected) in [("pedestrian", &[Mistake::StaleState][..]), ("school", &[])] {
        let problem = Problem::named(name).unwrap();
        let options = Options { given: suite(problem, 0), ..Options::default() };
        let report =
            Simulation::new(problem, Model::default(), Method::DirtyTable).check(problem, &options);
        assert_eq!((&report.mistakes[..], report.cases), (expected, options.given.len()));
    }
}

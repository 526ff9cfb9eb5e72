//! A model without flaws is a correct solution.

use super::simulation::{Method, Simulation};
use super::{problems, walk};
use crate::generate::{families, tiny};
use crate::model::Model;
use crate::{Options, Verdict};

#[test]
fn every_flawless_model_agrees_with_the_library() {
    for problem in problems() {
        let cases = tiny::all(problem).chain(families::small(problem));
        let cases = cases.chain(families::thresholds(problem)).chain(families::borrowing(problem));
        let mut paths_found = 0;
        for case in cases.chain(families::random(problem, 7, 1..=30, 100)) {
            for model in Model::flawless(problem) {
                let count = model.own_answer(&case);
                assert_eq!(count, Some(case.expected().to_string()), "{model:?} on {case}");
            }
            paths_found += usize::from(!case.expected().is_zero());
        }
        assert!(paths_found > 60, "{problem:?}: {paths_found}");
    }
}

/// Under rules the model asks the library, so this walks the paths one by one instead.
#[test]
fn every_flawless_model_agrees_with_a_walk_of_the_paths() {
    for problem in problems() {
        let cases = tiny::all(problem).take(60).chain(families::random(problem, 7, 2..=6, 60));
        let cases = Vec::from_iter(
            cases.filter(|case| case.area() <= 49 && !case.instance().has_several_cases()),
        );
        assert!(cases.len() > 20, "{problem:?}");
        for case in cases {
            assert_eq!(
                Model::default().own_answer(&case),
                Some(walk::output(case.instance())),
                "{problem:?} on {case}"
            );
        }
    }
}

#[test]
fn a_flawless_model_passes_on_every_problem() {
    for problem in problems() {
        let subject = Simulation::new(problem, Model::default(), Method::Table);
        let report = subject.check(problem, &Options::default());
        assert_eq!(
            (report.verdict(), &report.notes[..]),
            (Verdict::Passed, &[][..]),
            "{problem:?}"
        );
        assert!(report.cases > 200, "{problem:?}: {}", report.cases);
    }
}

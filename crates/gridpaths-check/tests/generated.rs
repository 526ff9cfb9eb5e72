//! What is generated for each problem is valid, and is read back as the same input.

use gridpaths::problem::Problem;
use gridpaths_check::{Case, Request, random_case, suite};

fn assert_valid(problem: &Problem, case: &Case) {
    let text = case.file_text();
    let instance =
        problem.validate(text.as_bytes()).unwrap_or_else(|it| panic!("{problem:?}: {it}"));
    assert!(instance == *case.instance() && instance.grid() == case.grid(), "{text}");
    assert_eq!(instance.output().unwrap(), *case.expected());
    let (query, input) = (problem.query(), problem.open(text.as_bytes()).unwrap());
    match case.expected().count() {
        Some(count) => assert_eq!(query.count_input(input).unwrap().count(), count),
        None => {
            let sum = query.best_input(input).unwrap().sum().map(|it| it.to_string());
            assert_eq!(sum.as_ref(), case.expected().values().first());
        }
    }
}

/// The problem as a setter would copy it, under a new name.
fn renamed(problem: &Problem) -> Problem {
    Problem::load(problem.text().replacen(problem.name(), "copy", 1).as_bytes()).unwrap()
}

#[test]
fn random_inputs_are_within_the_limits() {
    for problem in Problem::all() {
        for seed in 0..12 {
            let request = Request { seed, solvable: seed % 2 == 0, ..Request::default() };
            let case = random_case(problem, &request).unwrap();
            assert_valid(problem, &case);
            assert!(!case.expected().is_zero() || !request.solvable);
        }
    }
}

#[test]
fn a_new_problem_seldom_gets_an_answer_of_zero() {
    let mut zeros_in_all = 0;
    for problem in Problem::all().iter().map(renamed) {
        let case = |seed| random_case(&problem, &Request { seed, ..Request::default() }).unwrap();
        let zeros = (0..40).filter(|&seed| case(seed).expected().is_zero()).count();
        // One input in eight is left to chance, and under rules that mostly gives no path.
        let most = if problem.rule_names().next().is_some() { 10 } else { 4 };
        assert!(zeros <= most, "{}: {zeros}", problem.text());
        zeros_in_all += zeros;
    }
    assert!(zeros_in_all > 0);
}

#[test]
fn suites_are_small_and_within_the_limits_and_mostly_have_a_path() {
    for problem in Problem::all() {
        let cases = suite(problem, 0);
        assert!((4..=30).contains(&cases.len()), "{}: {}", problem.name(), cases.len());
        cases.iter().for_each(|(_, case)| assert_valid(problem, case));
        let zeros = cases.iter().filter(|(_, case)| case.expected().is_zero()).count();
        assert!(3 * zeros <= cases.len(), "{}: {zeros} of {}", problem.name(), cases.len());
    }
}

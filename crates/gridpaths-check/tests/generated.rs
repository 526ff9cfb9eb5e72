//! What is generated for each problem is read back by that problem's own reader.

use gridpaths::Query;
use gridpaths::problem::Problem;
use gridpaths_check::{Case, Request, random_case, suite};

fn assert_valid(problem: &'static Problem, case: &Case) {
    let text = case.file_text();
    let grid = problem.open(text.as_bytes()).unwrap().into_grid().unwrap();
    assert!(grid == *case.grid(), "{}: {text}", problem.name());
    let query = problem.modulus().into_iter().fold(Query::new(), Query::modulus);
    assert_eq!(query.count(&grid).unwrap(), case.expected());
    assert_eq!(Case::given(problem, &grid, &text).unwrap().file_text(), text);
}

#[test]
fn random_inputs_are_within_the_limits() {
    for problem in Problem::all() {
        for seed in 0..12 {
            let request = Request { seed, solvable: seed % 2 == 0, ..Request::default() };
            let case = random_case(problem, &request).unwrap();
            assert_valid(problem, &case);
            assert!(case.expected() > 0 || !request.solvable);
        }
    }
}

#[test]
fn suites_are_small_and_within_the_limits() {
    for problem in Problem::all() {
        let cases = suite(problem, 0);
        assert!((4..=30).contains(&cases.len()), "{}: {}", problem.name(), cases.len());
        cases.iter().for_each(|(_, case)| assert_valid(problem, case));
    }
}

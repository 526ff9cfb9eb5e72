//! What must hold for any bytes, whichever reader gets them.

use gridpaths::problem::Problem;
use gridpaths::{Engine, Format, Grid, Input, Objective, Query, Result, Rules};

/// Reads `bytes` in `format`, or in the detected layout.
pub fn layout(bytes: &[u8], format: Option<Format>) {
    check(bytes, |bytes| match format {
        Some(format) => Input::open_as(bytes, format),
        None => Input::open(bytes),
    });
}

/// Reads `bytes` as numbers, whose least sum must be the same whether or not they are held.
pub fn numbers(bytes: &[u8]) {
    let mut rules = Rules::new();
    rules.objective = Some(Objective::Min);
    let (query, open) = (Query::new().rules(rules), || Input::open_numbers(bytes, None, &[]));
    match open().and_then(|input| query.load(input)) {
        Ok(held) => {
            let streamed = open().and_then(|input| query.best_input(input));
            assert_eq!(streamed.ok().map(|it| it.sum()), held.query.best(&held.grid).ok());
        }
        Err(error) => assert!(error.place().is_some(), "no place: {error}"),
    }
}

/// Reads `bytes` as each problem that is a function, or each that is not.
pub fn problems(bytes: &[u8], are_functions: bool) {
    for problem in Problem::all() {
        if problem.function().is_some() == are_functions {
            check(bytes, |bytes| problem.open(bytes));
            if let Err(error) = problem.validate(bytes) {
                assert!(error.place().is_some(), "no place: {error}");
            }
        }
    }
}

/// Loads `bytes` as a problem's file. What loads must write inputs that it takes for valid.
pub fn problem_file(bytes: &[u8]) {
    let problem = match Problem::load(bytes) {
        Ok(problem) => problem,
        Err(error) => return assert!(error.place().is_some(), "no place: {error}"),
    };
    let limits = problem.limits();
    let is_small = *limits.rows.start().max(limits.cols.start()) < 100
        && limits.most_listed.is_none_or(|most| most < 10_000);
    if is_small
        && let Ok(instance) = problem.compose(3, 4, Vec::new(), |_, values| *values.start())
        && instance.grid().rows().max(instance.grid().cols()) < 100
        && instance.check_limits().is_ok()
    {
        let text = format!("{instance}\n");
        assert_eq!(problem.validate(text.as_bytes()).map_err(|it| it.to_string()), Ok(instance));
    }
}

/// Puts `bytes` in each place of a problem's file that takes an expression.
pub fn expression(bytes: &[u8]) {
    const FILE: &str = r#"name = "fuzz"
        modulus = '1e9+7'
        input = [
          { name = "a", range = "1..9" },
          { name = "b", range = '0..a' },
          { name = "cells", points = ["row", "col"], count = 'b' },
        ]
        require = ['a >= b']
        grid = { rows = 'a + 1', cols = "a + 2", from = '1, 1' }"#;
    let Some((&choice, text)) = bytes.split_first() else { return };
    let text = String::from_utf8_lossy(text);
    let mut parts = Vec::from_iter(FILE.split('\''));
    let places = parts.len() / 2;
    parts[usize::from(choice) % places * 2 + 1] = &text;
    problem_file(parts.join("'").as_bytes());
}

fn check(bytes: &[u8], open: impl Fn(&[u8]) -> Result<Input<'_>>) {
    let query = Query::new().modulus(720_720).threads(1);
    let load = |bytes: &[u8]| open(bytes).and_then(|input| query.load(input));
    let read = |bytes: &[u8]| load(bytes).map(|loaded| loaded.grid);
    let grid = read(bytes);
    if let Ok(text) = str::from_utf8(bytes)
        && !text.contains(['\r', '\u{feff}'])
    {
        let resaved = format!("\u{feff}{}\r\n", text.replace('\n', "\r\n"));
        assert_eq!(read(resaved.as_bytes()).ok(), grid.as_ref().ok().cloned(), "saved on Windows");
    }
    let grid = match grid {
        Ok(grid) => grid,
        Err(error) => return assert!(error.place().is_some(), "no place: {error}"),
    };
    if grid.has_numbers() {
        return;
    }
    assert_eq!(
        grid.to_string().parse::<Grid>().ok().as_ref(),
        Some(&grid),
        "printed and read back"
    );

    if grid.rows().saturating_mul(grid.cols()) > 10_000 {
        return assert!(query.plan(&grid).is_ok());
    }
    let streamed = open(bytes).and_then(|input| query.count_input(input)).expect("it was read");
    if grid.special_cells().count() < 60 {
        let query = load(bytes).expect("it was read").query;
        let sparse = query.engine(Engine::Sparse).count(&grid).expect("it is small");
        assert_eq!(&sparse, streamed.count());
    }
}

//! What must hold for any bytes, whichever reader gets them.

use gridpaths::internal::description;
use gridpaths::problem::Problem;
use gridpaths::{Engine, Format, Grid, Input, Query, Result};

/// Reads `bytes` in `format`, or in the detected layout.
pub fn layout(bytes: &[u8], format: Option<Format>) {
    check(bytes, |bytes| match format {
        Some(format) => Input::open_as(bytes, format),
        None => Input::open(bytes),
    });
}

/// Reads `bytes` as each problem that is a function, or each that is not.
pub fn problems(bytes: &[u8], are_functions: bool) {
    for problem in Problem::all() {
        if description(problem).function.is_some() == are_functions {
            check(bytes, |bytes| problem.open(bytes));
        }
    }
}

fn check(bytes: &[u8], open: impl Fn(&[u8]) -> Result<Input<'_>>) {
    let read = |bytes: &[u8]| open(bytes).and_then(Input::into_grid);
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
    assert_eq!(
        grid.to_string().parse::<Grid>().ok().as_ref(),
        Some(&grid),
        "printed and read back"
    );

    let query = Query::new().modulus(720_720).threads(1);
    if grid.rows().saturating_mul(grid.cols()) > 10_000 {
        return assert!(query.plan(&grid).is_ok());
    }
    let streamed = open(bytes).and_then(|input| query.count_input(input)).expect("it was read");
    if grid.special_cells().count() < 60 {
        let sparse = query.engine(Engine::Sparse).count(&grid).expect("it is small");
        assert_eq!(&sparse, streamed.count());
    }
}

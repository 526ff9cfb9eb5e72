//! What ten times the input costs, beside what the algorithm needs.

use gridpaths::{Cell, Engine, Grid, Input, Query};

use crate::grids::{Digits, P, scattered};
use crate::timing::{heading, race, row, timed};

fn compare<T>(work: &str, inputs: [T; 2], run: impl Fn(&T)) {
    let times = race(|| timed(|| run(&inputs[0])), || timed(|| run(&inputs[1])));
    row(work, times, times[1] / times[0]);
}

pub(crate) fn run() {
    heading([
        "Ten times the input (and the ratio that the algorithm needs)",
        "Before",
        "After",
        "Ratio",
    ]);
    let stream = |text: &String| {
        let input = Input::open(text.as_bytes()).expect("a grid");
        Query::new().modulus(P).count_input(input).expect("within the limits");
    };
    let map = |rows, cols| Digits::random(rows, cols, 20).grid().to_string();
    compare("Rows of a map, 5000 wide (10)", [2000, 20_000].map(|rows| map(rows, 5000)), stream);
    compare("Rows of a map, 3 wide (10)", [300_000, 3_000_000].map(|rows| map(rows, 3)), stream);
    compare(
        "Width of a map, 3 high (10)",
        [1_000_000, 10_000_000].map(|cols| map(3, cols)),
        stream,
    );
    let array = |rows| format!("{:?}", Digits::random(rows, 1000, 20).rows().collect::<Vec<_>>());
    compare("Rows of an array (10)", [500, 5000].map(array), stream);
    let list = |cells| scattered(20_000, 20_000, cells, &[Cell::Blocked]).to_string();
    let parse = |text: &String| drop(text.parse::<Grid>().expect("a grid"));
    compare("Lines of a list, read (10 to 12)", [200_000, 2_000_000].map(list), parse);

    let count_by = |query: Query| {
        move |grid: &Grid| drop(query.count(grid).expect("within the limits").to_string())
    };
    let blocked = |cells| scattered(100_000, 100_000, cells, &[Cell::Blocked]);
    compare(
        "Special cells, sparse (100)",
        [3000, 30_000].map(blocked),
        count_by(Query::new().modulus(P).engine(Engine::Sparse)),
    );
    compare(
        "Side, exact, dense (1000)",
        [600, 6000].map(|side| Digits::random(side, side, 0).grid()),
        count_by(Query::new()),
    );
    compare(
        "Side, exact, empty (about 14)",
        [300_000, 3_000_000].map(|side| scattered(side, side, 0, &[])),
        count_by(Query::new()),
    );
}

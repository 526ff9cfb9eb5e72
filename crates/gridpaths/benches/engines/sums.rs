//! Best sums in memory, and as the grid grows.

use std::hint::black_box;

use gridpaths::{Grid, Input, Objective, Query, Rules};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::timing::{heading, race, row, speedup, timed};

/// Random numbers from 0 to 200.
fn numbers(rows: usize, cols: usize) -> Vec<Vec<i32>> {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    (0..rows).map(|_| (0..cols).map(|_| (random.next_u32() % 201) as i32).collect()).collect()
}

fn textbook(rows: &[Vec<i32>]) -> Option<i128> {
    let mut sums = vec![i32::MAX; rows[0].len()];
    sums[0] = 0;
    for row in black_box(rows) {
        let mut left = i32::MAX;
        for (sum, number) in sums.iter_mut().zip(row) {
            left = left.min(*sum) + number;
            *sum = left;
        }
    }
    sums.last().map(|&it| it.into())
}

pub(crate) fn run() {
    let mut rules = Rules::new();
    rules.objective = Some(Objective::Min);
    let (query, rows) = (Query::new().rules(rules), numbers(4096, 4096));
    let grid = Grid::from_numbers(&rows).expect("a rectangle");
    let plain = || timed(|| textbook(&rows));
    let of_rows = || timed(|| query.best_of_rows(&rows).expect("a rectangle"));
    let of_grid = || timed(|| query.best(&grid).expect("within the limits"));
    let reading =
        || (timed(|| black_box(&rows).iter().flatten().fold(0, |all, it| all ^ it)).0, ());
    heading(["4096 x 4096 numbers of 32 bits", "Baseline", "gridpaths", "Times faster"]);
    speedup("In rows, beside the textbook loop", race(plain, of_rows));
    speedup("In a `Grid`", race(plain, of_grid));
    speedup("In rows, beside only reading them", race(reading, || (of_rows().0, ())));

    let best = |text: &str| {
        let input = Input::open_numbers(text.as_bytes(), None, &[]).expect("numbers");
        timed(|| drop(query.best_input(input).expect("within the limits")))
    };
    heading(["Ten times the numbers, read from text", "Before", "After", "Ratio"]);
    for (name, before, after) in [
        ("Rows, 5000 wide", (500, 5000), (5000, 5000)),
        ("Columns, 5000 high", (5000, 500), (5000, 5000)),
        ("Rows, 3 wide", (100_000, 3), (1_000_000, 3)),
        ("Columns, 3 high, from 10^5", (3, 100_000), (3, 1_000_000)),
        ("Columns, 3 high, from 10^6", (3, 1_000_000), (3, 10_000_000)),
    ] {
        let text = |(rows, cols)| {
            Grid::from_numbers(numbers(rows, cols)).expect("a rectangle").to_string()
        };
        let [before, after] = [before, after].map(text);
        let times = race(|| best(&before), || best(&after));
        row(name, times, times[1] / times[0]);
    }
}

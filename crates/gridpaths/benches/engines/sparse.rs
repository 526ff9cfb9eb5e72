//! Huge grids and exact counts, on all cores.

use std::hint::black_box;

use gridpaths::{Cell, Grid, Query, Rules};

use crate::baseline::Baseline;
use crate::grids::{Digits, P, scattered};
use crate::timing::{alone, heading, race, speedup, timed};

/// The double loop over factorial tables.
#[inline(never)]
fn textbook(side: usize, blocked: &[(usize, usize)]) -> u64 {
    let mut factorial = vec![1; 2 * side];
    let (mut reciprocal, mut inverse) = (vec![1; 2 * side], vec![1; 2 * side]);
    for n in 2..2 * side {
        factorial[n] = factorial[n - 1] * n as u64 % P;
        reciprocal[n] = (P - P / n as u64) * reciprocal[P as usize % n] % P;
        inverse[n] = inverse[n - 1] * reciprocal[n] % P;
    }
    let paths = |down: usize, right: usize| {
        factorial[down + right] * inverse[down] % P * inverse[right] % P
    };
    let mut ways = Vec::new();
    for &(row, col) in blocked.iter().chain([&(side - 1, side - 1)]) {
        let mut first_here = paths(row, col);
        for (&(earlier_row, earlier_col), &earlier) in blocked.iter().zip(&ways) {
            if earlier_row <= row && earlier_col <= col {
                first_here = (first_here + P
                    - earlier * paths(row - earlier_row, col - earlier_col) % P)
                    % P;
            }
        }
        ways.push(first_here);
    }
    ways[blocked.len()]
}

pub(crate) fn run() {
    heading(["Work", "Baseline", "gridpaths", "Times faster"]);
    let modular = |grid: &Grid| timed(|| grid.count_mod(P).expect("within the limits"));
    let grid = scattered(100_000, 100_000, 30_000, &[Cell::Blocked]);
    let blocked: Vec<_> =
        grid.special_cells().map(|(pos, _)| (pos.row as usize, pos.col as usize)).collect();
    let times = race(|| timed(|| textbook(100_000, black_box(&blocked))), || modular(&grid));
    speedup("10^5 x 10^5, 30,000 blocked", times);

    for power in [9, 18] {
        let grid =
            scattered(10u64.pow(power), 10u64.pow(power), 10, &[Cell::Blocked, Cell::Straight]);
        let times = race(|| modular(&grid), || modular(&grid));
        alone(&format!("10^{power} x 10^{power}, 10 special cells"), times[0].min(times[1]));
    }

    let king = |side| {
        let (grid, mut rules) = (scattered(side, side, 0, &[]), Rules::new());
        rules.add("moves", "king").expect("a rule");
        timed(|| Query::new().rules(rules).count(&grid).expect("within the limits").to_string())
    };
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/engines/delannoy.py");
    let times = race(|| Baseline::python().run(&[script, "20000"], &[]), || king(20_000));
    speedup("Exact, king, empty, 20000 x 20000, with its digits", times);
    alone("The same, 10^6 x 10^6", king(1_000_000).0);

    let Some(gmp) = Baseline::build("gmp", &["-O3", "-march=native", "-lgmpxx", "-lgmp"]) else {
        return println!("The exact rows were skipped: their baselines need g++ and libgmp-dev.");
    };
    let exact = |grid: &Grid| timed(|| grid.count().expect("within the limits").to_string());
    let digits = Digits::random(3000, 3000, 0);
    let grid = digits.grid();
    speedup(
        "Exact, 3000 x 3000, 10% blocked",
        race(|| gmp.run(&["sweep", "3000"], &digits.cells), || exact(&grid)),
    );
    let grid = scattered(1_000_000, 1_000_000, 0, &[]);
    let times = race(|| gmp.run(&["binomial", "1999998", "999999"], &[]), || exact(&grid));
    speedup("Exact, empty, 10^6 x 10^6, with its digits", times);
}

//! The dense engine with a modulus, against the textbook loop.

use std::hint::black_box;

use gridpaths::problem::{pedestrian, school};
use gridpaths::{Engine, Grid, Query};

use crate::grids::{Digits, P};
use crate::timing::{heading, race, speedup, timed};

const PEDESTRIAN: u64 = 20_170_805;
const MERSENNE: u64 = (1 << 61) - 1;

/// One row, a branch for each cell, and `%` by a constant, in the narrowest type that will do.
macro_rules! textbook {
    ($name:ident, $word:ty, $modulus:expr) => {
        #[inline(never)]
        fn $name(digits: &Digits) -> u64 {
            let mut ways: Vec<$word> = vec![0; digits.cols];
            ways[0] = 1;
            for row in digits.rows() {
                let mut left = 0;
                for (ways, &cell) in ways.iter_mut().zip(row) {
                    left = if cell == 1 { 0 } else { (*ways + left) % $modulus as $word };
                    *ways = left;
                }
            }
            ways[digits.cols - 1] as u64
        }
    };
}
textbook!(textbook_32, u32, P);
textbook!(textbook_64, u64, MERSENNE);

/// The same without a branch or a division.
#[inline(never)]
fn branch_free(digits: &Digits) -> u64 {
    let mut ways = vec![0u32; digits.cols];
    ways[0] = 1;
    for row in digits.rows() {
        let mut left = 0;
        for (ways, &cell) in ways.iter_mut().zip(row) {
            let sum = *ways + left;
            left = sum.min(sum.wrapping_sub(P as u32)) & u32::from(cell).wrapping_sub(1);
            *ways = left;
        }
    }
    ways[digits.cols - 1].into()
}

#[inline(never)]
fn textbook_straight<'a, T: Copy + Into<i32> + 'a>(
    cols: usize,
    rows: impl Iterator<Item = &'a [T]>,
) -> u64 {
    let mut down = vec![0u32; cols];
    down[0] = 1;
    for row in rows {
        let mut right = 0;
        for (down, &cell) in down.iter_mut().zip(row) {
            match cell.into() {
                0 => {
                    right = (right + *down) % PEDESTRIAN as u32;
                    *down = right;
                }
                1 => (right, *down) = (0, 0),
                _ => {}
            }
        }
    }
    down[cols - 1].into()
}

fn textbook_school(side: usize, puddles: &[[u64; 2]]) -> u64 {
    let mut cells = vec![0; side * side];
    for &[x, y] in puddles {
        cells[(y as usize - 1) * side + x as usize - 1] = 1;
    }
    textbook_32(&Digits { cols: side, cells })
}

fn count(grid: &Grid, modulus: u64, threads: usize) -> (f64, u64) {
    let query = Query::new().modulus(modulus).engine(Engine::Dense).threads(threads);
    let (seconds, count) = timed(|| query.count(grid).ok().and_then(|count| count.to_u64()));
    (seconds, count.filter(|&count| count != 0).expect("the grid has paths"))
}

pub(crate) fn run() {
    heading(["Work", "Baseline", "gridpaths", "Times faster"]);
    let against = |work: &str, digits: &Digits, modulus: u64, baseline: fn(&Digits) -> u64| {
        let ours = || {
            let (packing, grid) = timed(|| digits.grid());
            let (counting, count) = count(&grid, modulus, 1);
            (packing + counting, count)
        };
        speedup(work, race(|| timed(|| baseline(black_box(digits))), ours));
    };
    let once_packed = |work: &str, digits: &Digits| {
        let grid = digits.grid();
        speedup(work, race(|| timed(|| textbook_32(black_box(digits))), || count(&grid, P, 1)));
    };
    let walls = Digits::random(8192, 8192, 0);
    against("8192 x 8192, packing included", &walls, P, textbook_32);
    against("That grid, beside the branch-free loop", &walls, P, branch_free);
    against("That grid, modulo 2^61-1", &walls, MERSENNE, textbook_64);
    once_packed("That grid, once it is packed", &walls);
    against(
        "8192 x 8192 with 20% straight cells too, modulo 20170805, packing included",
        &Digits::random(8192, 8192, 20),
        PEDESTRIAN,
        |digits| textbook_straight(digits.cols, digits.rows()),
    );
    for (name, rows, cols) in [("3 x 10^7", 3, 10_000_000), ("10^7 x 3", 10_000_000, 3)] {
        let digits = Digits::random(rows, cols, 0);
        once_packed(&format!("{name}, once it is packed"), &digits);
        against(&format!("{name}, packing included"), &digits, P, textbook_32);
    }

    let cells = (0u64..).zip(Digits::random(100, 100, 0).cells).filter(|cell| cell.1 == 1);
    let all: Vec<_> = cells.map(|(index, _)| [index % 100 + 1, index / 100 + 1]).collect();
    for puddles in [all.iter().copied().step_by(all.len() / 10).take(10).collect(), all] {
        let times = race(
            || timed(|| textbook_school(100, black_box(&puddles))),
            || timed(|| school(100, 100, black_box(&puddles)).expect("the input is valid")),
        );
        speedup(&format!("`school`, 100 x 100, {} puddles", puddles.len()), times);
    }
    let digits = Digits::random(500, 500, 20);
    let map: Vec<Vec<i32>> =
        digits.rows().map(|row| row.iter().map(|&cell| cell.into()).collect()).collect();
    let times = race(
        || timed(|| textbook_straight(500, black_box(&map).iter().map(Vec::as_slice))),
        || timed(|| pedestrian(500, 500, black_box(&map)).expect("the input is valid")),
    );
    speedup("`pedestrian`, 500 x 500", times);

    let grid = Digits::random(20_000, 20_000, 0).grid();
    speedup(
        "20000 x 20000, two threads against one",
        race(|| count(&grid, P, 1), || count(&grid, P, 2)),
    );
}

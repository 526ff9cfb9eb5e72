//! Families of grids, each aimed at one weakness. Those that a problem does not allow are left out.

use gridpaths::internal::{Description, Layout};
use gridpaths::{Cell, Pos};

use super::Random;
use crate::case::{Case, Sketch, Spelling};

/// Sizes of empty grid, the most telling first.
const THRESHOLDS: [(u64, u64); 17] = [
    // The least that no path-by-path count finishes, and a square past every type of number.
    (18, 18),
    (37, 37),
    // The first to pass 20170805, 1e8, 1e9+7, and 31, 53 and 63 bits.
    (12, 18),
    (14, 18),
    (16, 19),
    (17, 19),
    (26, 33),
    (31, 38),
    // Just under LeetCode's bound on the answer.
    (17, 18),
    (13, 23),
    (7, 100),
    // Squares, for the problems that allow nothing else.
    (12, 12),
    (17, 17),
    (19, 19),
    (22, 22),
    (30, 30),
    (64, 64),
];

/// The side of a walled-in grid that no path-by-path count finishes.
const WALLED_SIDE: u64 = 22;

/// Which end of a grid.
#[derive(Clone, Copy)]
pub(crate) enum End {
    Start,
    Goal,
}

fn at(row: u64, col: u64) -> Pos {
    Pos { row, col }
}

fn fitted(
    problem: &'static Description,
    sketches: impl IntoIterator<Item = Sketch>,
) -> impl Iterator<Item = Case> {
    sketches.into_iter().filter_map(move |sketch| sketch.fit(problem))
}

/// A square of side 2 or more whose one end cannot be passed.
pub(crate) fn walled_in(problem: &Description, side: u64, end: End) -> Sketch {
    let wall = if problem.layout == Layout::Roads { Cell::DeadEnd } else { Cell::Blocked };
    let places = match end {
        End::Start => [at(0, 1), at(1, 0)],
        End::Goal => [at(side - 2, side - 1), at(side - 1, side - 2)],
    };
    Sketch::new(side, side, places.map(|pos| (pos, wall)))
}

/// Small grids: lines, obstacles on each border, runs, blocked and walled-in ends, and no path.
pub(crate) fn small(problem: &'static Description) -> impl Iterator<Item = Case> {
    let sizes = [(4, 4), (1, 5), (5, 1), (3, 6), (6, 3)];
    let mut sketches: Vec<_> = sizes.map(|(rows, cols)| Sketch::empty(rows, cols)).into();
    sketches.extend([End::Start, End::Goal].map(|end| walled_in(problem, 4, end)));
    for (rows, cols) in sizes {
        let (bottom, right) = (rows - 1, cols - 1);
        let mut shapes = vec![vec![at(0, 1)], vec![at(1, 0)], vec![at(1, 2)]];
        shapes.extend([vec![at(0, 1), at(0, 2)], vec![at(1, 0), at(2, 0)]]);
        if rows == cols {
            shapes.extend([vec![at(0, 0)], vec![at(bottom, right)]]);
            shapes.extend([vec![at(bottom, 1)], vec![at(1, right)]]);
            shapes.extend([vec![at(1, 1), at(1, 2)], vec![at(2, 1), at(1, 1)]]);
            shapes.push((0..cols).map(|col| at(2, col)).collect());
            shapes.push((0..rows).map(|row| at(bottom - row, row)).collect());
        }
        shapes.retain(|shape| shape.iter().all(|pos| pos.row < rows && pos.col < cols));
        for &kind in &problem.limits.kinds[1..] {
            let filled =
                |shape: &Vec<Pos>| Sketch::new(rows, cols, shape.iter().map(|&pos| (pos, kind)));
            sketches.extend(shapes.iter().map(filled));
        }
    }
    if problem.layout == Layout::Roads {
        let closed = Sketch::new(3, 4, [(at(1, 1), Cell::DeadEnd)]);
        let spelt = |spelling| Sketch { spelling, ..closed.clone() };
        sketches.splice(..0, [Spelling::Reversed, Spelling::Repeated].map(spelt));
    }
    fitted(problem, sketches)
}

/// Empty grids at the sizes where sums pass the modulus and each type of number.
pub(crate) fn thresholds(problem: &'static Description) -> impl Iterator<Item = Case> {
    fitted(problem, THRESHOLDS.map(|(rows, cols)| Sketch::empty(rows, cols)))
}

/// Grids with no path, but a great many beginnings or endings of one.
pub(crate) fn walled(problem: &'static Description) -> impl Iterator<Item = Case> {
    fitted(problem, [End::Start, End::Goal].map(|end| walled_in(problem, WALLED_SIDE, end)))
}

/// Grids whose one obstacle takes away more paths than are there, once both counts are reduced.
pub(crate) fn borrowing(problem: &'static Description) -> impl Iterator<Item = Case> {
    let sides = (20..40).filter(|_| problem.modulus.is_some());
    let borrows = move |side: u64| {
        let free = Sketch::empty(side, side).answered(problem)?.expected();
        let obstacle = (at(side / 2, side / 3), Cell::Blocked);
        Sketch::new(side, side, [obstacle]).fit(problem).filter(|case| case.expected() > free)
    };
    sides.filter_map(borrows).take(3)
}

/// The largest grids: empty, with many obstacles, as lines, full of one kind, and walled in.
pub(crate) fn largest(problem: &'static Description, seed: u64) -> impl Iterator<Item = Case> {
    let (least, most) = (*problem.limits.sides.start(), *problem.limits.sides.end());
    let kinds = &problem.limits.kinds[1..];
    let mut random = Random::new(seed);
    let mut filled = move |kinds: &[Cell], share| {
        let sketch = random.scatter(problem, Sketch::empty(most, most), kinds, share);
        random.carve(sketch)
    };
    let sketches = (0..).map_while(move |index| match index {
        0 => Some(Sketch::empty(most, most)),
        1 => Some(filled(kinds, 0.1)),
        2 => Some(Sketch::empty(least, most)),
        3 => Some(Sketch::empty(most, least)),
        4 => Some(filled(kinds, 0.5)),
        5 => Some(walled_in(problem, most, End::Goal)),
        6 => Some(walled_in(problem, most, End::Start)),
        7 => Some(filled(&kinds[kinds.len().saturating_sub(1)..], 0.95)),
        8 => Some(Sketch::empty(most / 2, most)),
        9 => Some(Sketch::empty(most, most / 2)),
        _ => None,
    });
    fitted(problem, sketches)
}

/// Up to `count` random grids with sides in `sides`.
pub(crate) fn random(
    problem: &'static Description,
    seed: u64,
    sides: std::ops::RangeInclusive<u64>,
    count: usize,
) -> impl Iterator<Item = Case> {
    let mut random = Random::new(seed ^ sides.end().rotate_left(32));
    // Where the answer is bounded, most large grids are refused.
    let sketches = (0..4 * count).map(move |_| random.sketch(problem, sides.clone()));
    fitted(problem, sketches).take(count)
}

//! Every tiny grid.

use gridpaths::Pos;
use gridpaths::internal::Description;

use crate::case::{Case, Sketch};

/// No size is begun whose grids would bring the total past this.
const MOST: u64 = 1100;

/// No side of a tiny grid is longer: lines have the most grids and the least to tell.
const LONGEST_SIDE: u64 = 8;

/// Every grid of the smallest sizes, by area and then by the number of special cells.
pub(crate) fn all(problem: &'static Description) -> impl Iterator<Item = Case> {
    let sides = || 1..=LONGEST_SIDE;
    let mut sizes: Vec<_> =
        sides().flat_map(|rows| sides().map(move |cols| (rows, cols))).collect();
    sizes.sort_by_key(|&(rows, cols)| (rows * cols, rows.abs_diff(cols)));
    let mut total = 0;
    let sketches = sizes.into_iter().flat_map(move |(rows, cols)| {
        let sketches = of_size(problem, Sketch::empty(rows, cols), MOST - total);
        total += sketches.len() as u64;
        sketches
    });
    let mut sketches: Vec<_> = sketches.collect();
    sketches.sort_by_key(|sketch| (sketch.area(), sketch.cells.len()));
    sketches.into_iter().filter_map(move |sketch| {
        let cells = sketch.cells.clone();
        // One that had to be changed to fit is also there as itself.
        sketch.fit(problem).filter(|case| case.sketch.cells == cells)
    })
}

/// Every filling of `empty`, unless there are more than `room`.
fn of_size(problem: &Description, empty: Sketch, room: u64) -> Vec<Sketch> {
    if !empty.has_allowed_size(problem) {
        return Vec::new();
    }
    let mut sketches = vec![empty.clone()];
    for index in 0..empty.area() {
        let pos = Pos { row: index / empty.cols, col: index % empty.cols };
        let before = sketches.len();
        for &kind in problem.limits.kinds {
            if empty.allowed((pos, kind), problem) == Some((pos, kind)) {
                sketches.extend_from_within(..before);
                sketches.iter_mut().rev().take(before).for_each(|it| it.cells.push((pos, kind)));
            }
        }
        if sketches.len() as u64 > room {
            return Vec::new();
        }
    }
    sketches
}

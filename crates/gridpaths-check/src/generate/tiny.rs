//! Every tiny grid.

use gridpaths::problem::{Item, Problem};
use gridpaths::{Cell, Heading, Pos};

use super::{FreeNumbers, Sketch, has_rules, lists_roads, numbers};
use crate::case::Case;

/// No size is begun whose grids would bring the total past this.
const MOST: usize = 1100;

/// No side of a tiny grid is longer: lines have the most grids and the least to tell.
const LONGEST_SIDE: u64 = 8;

const NUMBER_DRAWS: u64 = 6;

/// Where cells hold numbers, so many of the smallest sizes are each filled so many times.
const FILLED_SIZES: usize = 12;
const FILLINGS: u64 = 24;

/// Every grid of the smallest sizes, by area and then by the number of special cells. Where cells
/// hold numbers there are too many, and some are drawn.
pub(crate) fn all(problem: &Problem) -> impl Iterator<Item = Case> {
    let limits = problem.limits();
    let rows = (1..=LONGEST_SIDE).filter(|rows| limits.rows.contains(rows));
    let cols = || (1..=LONGEST_SIDE).filter(|cols| limits.cols.contains(cols));
    let mut sizes = Vec::from_iter(rows.flat_map(|rows| cols().map(move |cols| (rows, cols))));
    sizes.retain(|(rows, cols)| rows == cols || !limits.is_square);
    sizes.sort_by_key(|&(rows, cols)| (rows * cols, rows.abs_diff(cols)));
    let mut sketches = Vec::new();
    for (index, empty) in
        sizes.into_iter().map(|(rows, cols)| Sketch::empty(rows, cols)).enumerate()
    {
        sketches.extend(match limits.cell_numbers {
            None => fillings(problem, empty, MOST - sketches.len()),
            Some(_) => {
                numbers::tiny(problem, &empty, if index < FILLED_SIZES { FILLINGS } else { 0 })
            }
        });
    }
    sketches.sort_by_key(|sketch| (sketch.area(), sketch.items.len()));
    let mut seen = Vec::new();
    let is_new = move |case: &Case| {
        let is_new = !seen.contains(case);
        seen.extend(case.grid().has_numbers().then(|| case.clone()));
        is_new
    };
    sketches.into_iter().flat_map(|sketch| with_each_number(problem, sketch)).filter(is_new)
}

/// The sketch's case. Where the rules have numbers of their own, several of those are tried too.
fn with_each_number(problem: &Problem, sketch: Sketch) -> Vec<Case> {
    if problem.limits().cell_numbers.is_some() {
        return Vec::from_iter(sketch.fit(problem));
    }
    let draws = if has_rules(problem) && sketch.items.is_empty() { NUMBER_DRAWS } else { 0 };
    let others =
        (0..draws).map(|seed| Sketch { free_numbers: FreeNumbers::Random(seed), ..sketch.clone() });
    let mut cases = Vec::new();
    for sketch in [sketch.clone()].into_iter().chain(others) {
        let drawn = ((sketch.rows, sketch.cols), sketch.items.len());
        // One that had to be changed to fit is also there as itself.
        let case = sketch
            .fit(problem)
            .filter(|it| (it.size(), it.grid().special_cells().count()) == drawn);
        cases.extend(case.filter(|case| !cases.contains(case)));
    }
    cases
}

/// Every filling of `empty`, unless there are more than `room`.
fn fillings(problem: &Problem, empty: Sketch, room: usize) -> Vec<Sketch> {
    let mut sketches = vec![empty.clone()];
    for index in 0..empty.area() {
        let pos = Pos { row: index / empty.cols, col: index % empty.cols };
        let before = sketches.len();
        for &kind in &problem.limits().kinds[1..] {
            if can_stand(problem, &empty, pos, kind) {
                sketches.extend_from_within(..before);
                let copies = sketches.iter_mut().rev().take(before);
                copies.for_each(|sketch| sketch.items.push(Item::Cell(pos, kind)));
            }
        }
        if sketches.len() > room {
            return Vec::new();
        }
    }
    sketches
}

fn can_stand(problem: &Problem, sketch: &Sketch, pos: Pos, kind: Cell) -> bool {
    if lists_roads(problem) {
        // No road leads off the edge, so none there can be closed.
        let closed =
            [Heading::Right, Heading::Down].into_iter().filter(|&it| !kind.allows(None, it));
        return closed.count() == sketch.cut_off_neighbours(pos, kind).count();
    }
    !(problem.limits().has_open_ends && (pos == Pos::default() || pos == sketch.last()))
}

//! The grids of numbers that each aim at one weakness.

use std::ops::RangeInclusive;

use gridpaths::Pos;
use gridpaths::problem::Problem;

use super::filling::{allowed, near_zero, small};
use super::{Filling, Random, Sketch};

fn has_jumps(problem: &Problem) -> bool {
    problem.rule_names().any(|it| it == "jumps")
}

impl Filling {
    pub(super) fn from_fn(sketch: &Sketch, number: impl Fn(Pos) -> i64) -> Self {
        let row = |row| (0..sketch.cols).map(|col| number(Pos { row, col })).collect();
        Self::Rows((0..sketch.rows).map(row).collect())
    }
}

/// The ranges that random grids draw from, each as likely as the next. None if cells hold no numbers.
pub(super) fn ranges(problem: &Problem) -> Vec<RangeInclusive<i64>> {
    let Some((least, most)) = problem.limits().cell_numbers.clone().map(RangeInclusive::into_inner)
    else {
        return Vec::new();
    };
    if has_jumps(problem) {
        // Long jumps and zeros leave most small grids without a path.
        return vec![1..=2, 1..=3, 0..=2, 1..=2, 0..=3, least..=most];
    }
    let (low, high) = small(problem).into_inner();
    let mut ranges =
        vec![low..=high, low.max(1).min(high)..=high, near_zero(problem, 1), least..=most];
    ranges.extend((low < 0).then_some(low..=high.min(-1)));
    ranges
}

impl Sketch {
    pub(crate) fn filled(&self, filling: Filling) -> Self {
        Self { filling, ..self.clone() }
    }
}

/// Small grids: of each range, and then with the least and with the greatest numbers along each edge,
/// where a best path meets every special case of a solution's borders.
pub(super) fn aimed(problem: &Problem) -> Vec<Sketch> {
    let (mut sketches, ranges) = (Vec::new(), ranges(problem));
    for (rows, cols) in [(3, 3), (4, 5)].into_iter().filter(|_| !ranges.is_empty()) {
        let empty = Sketch::nearest(problem, rows, cols);
        sketches.extend(
            ranges
                .iter()
                .zip(1..)
                .map(|(range, seed)| empty.filled(Filling::Between(range.clone(), seed))),
        );
    }
    if problem.objective().is_some() {
        let (empty, (low, high)) = (Sketch::nearest(problem, 4, 4), small(problem).into_inner());
        let (last, is_triangle) = (empty.last(), problem.limits().is_triangle);
        let is_left = |pos: Pos| pos.col == 0 || pos.row == last.row && !is_triangle;
        let is_right =
            |pos: Pos| pos.row == 0 || pos.col == if is_triangle { pos.row } else { last.col };
        for is_on_edge in [&is_left as &dyn Fn(Pos) -> bool, &is_right] {
            for (edge, inside) in [(low, high), (high, low)] {
                sketches.push(empty.filled(Filling::from_fn(&empty, |pos| {
                    if is_on_edge(pos) { edge } else { inside }
                })));
            }
        }
    }
    sketches
}

/// Many grids of this size, of so few kinds of number that they tie in every way.
pub(super) fn tiny(problem: &Problem, empty: &Sketch, draws: u64) -> Vec<Sketch> {
    let (kinds, mut random) = (&problem.limits().kinds[1..], Random::new(empty.area()));
    let draw = |seed| {
        let sketch = empty.filled(Filling::Between(near_zero(problem, 2), seed));
        random.scatter(problem, sketch, kinds, (seed % 3) as f64 * 0.2)
    };
    (0..draws).map(draw).collect()
}

/// `empty` with any numbers, and then with the greatest and with the least on every cell.
pub(super) fn extremes(problem: &Problem, empty: &Sketch, seed: u64) -> [Sketch; 3] {
    let (least, most) = allowed(problem).into_inner();
    let fillings = match has_jumps(problem) {
        true => [1..=most, 2..=most.min(5), least..=most].map(|it| Filling::Between(it, seed)),
        false => [Filling::Between(least..=most, seed), Filling::all(most), Filling::all(least)],
    };
    fillings.map(|filling| empty.filled(filling))
}

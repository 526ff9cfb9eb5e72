//! Random sizes and cells for a sketch.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use gridpaths::problem::{Item, Problem};
use gridpaths::{Cell, Pos};

use super::random::Random;
use super::sketch::{FreeNumbers, RoadSpelling, Sketch, lists_roads};

/// No list is drawn with more entries than this.
const LONGEST_LIST: u64 = 1_000_000;

/// A path of more steps than this is not walked. Only a list can be that long, and it is sparse.
const LONGEST_CLEARED_PATH: u64 = 20_000_000;

impl Random {
    /// Rows and columns within the problem's limits, and within `sides` as far as those allow.
    pub(crate) fn size(&mut self, problem: &Problem, sides: RangeInclusive<u64>) -> Sketch {
        let limits = problem.limits();
        let mut side = |allowed: &RangeInclusive<u64>| {
            let clamp = |side: &u64| *side.clamp(allowed.start(), allowed.end());
            self.within(clamp(sides.start())..=clamp(sides.end()))
        };
        let rows = side(&limits.rows);
        Sketch::empty(rows, if limits.is_square { rows } else { side(&limits.cols) })
    }

    /// Has the sketch's free numbers chosen at random. It takes no word from this generator, so it
    /// changes nothing for a problem that has none.
    pub(super) fn with_random_numbers(&self, sketch: Sketch) -> Sketch {
        Sketch { free_numbers: FreeNumbers::Random(self.peek()), ..sketch }
    }

    /// Gives about `share` of the cells one of `kinds`, but no more than the problem may list.
    pub(crate) fn scatter(
        &mut self,
        problem: &Problem,
        mut sketch: Sketch,
        kinds: &[Cell],
        share: f64,
    ) -> Sketch {
        if kinds.is_empty() {
            return sketch;
        }
        let places = match problem.limits().most_listed {
            Some(most) => {
                let wanted = (sketch.area() as f64 * share + self.share()) as u64;
                self.distinct_places(&sketch, wanted.min(most).min(LONGEST_LIST).min(sketch.area()))
            }
            None => {
                let chosen = (0..sketch.area()).filter(|_| self.share() < share);
                chosen
                    .map(|index| Pos { row: index / sketch.cols, col: index % sketch.cols })
                    .collect()
            }
        };
        sketch.items = places.into_iter().map(|pos| Item::Cell(pos, self.pick(kinds))).collect();
        if lists_roads(problem) {
            use RoadSpelling::{BothWays, FarEndFirst, NearEndFirst};
            sketch.roads = self.pick(&[NearEndFirst, FarEndFirst, BothWays]);
        }
        sketch
    }

    /// In no order, since a solution may wrongly count on one.
    fn distinct_places(&mut self, sketch: &Sketch, count: u64) -> Vec<Pos> {
        let (mut seen, mut places) = (BTreeSet::new(), Vec::new());
        while (places.len() as u64) < count {
            let pos = Pos { row: self.below(sketch.rows), col: self.below(sketch.cols) };
            places.extend(seen.insert(pos).then_some(pos));
        }
        places
    }

    /// Whether a uniformly random path's next step is to the right, with these steps left to take.
    pub(crate) fn steps_right(&mut self, rights: u64, downs: u64) -> bool {
        self.below(rights.saturating_add(downs)) < rights
    }

    /// Opens every cell of one random path of steps right and down.
    pub(crate) fn clear_a_path(&mut self, mut sketch: Sketch) -> Sketch {
        let goal = sketch.last();
        if goal.row + goal.col > LONGEST_CLEARED_PATH {
            return sketch;
        }
        let mut col = 0;
        let mut span = |row| {
            let first = col;
            while self.steps_right(goal.col - col, goal.row - row) {
                col += 1;
            }
            first..=col
        };
        let spans: Vec<_> = (0..sketch.rows).map(&mut span).collect();
        let is_on_path = |pos: &Pos| spans[pos.row as usize].contains(&pos.col);
        sketch.items.retain(|item| !matches!(item, Item::Cell(pos, _) if is_on_path(pos)));
        sketch
    }

    /// A grid with sides in `sides` and a random mixture of cells; most have a path.
    pub(crate) fn sketch(&mut self, problem: &Problem, sides: RangeInclusive<u64>) -> Sketch {
        let size = self.size(problem, sides);
        let kinds = &problem.limits().kinds[1..];
        let one_kind = kinds.len() > 1 && self.below(2) == 0;
        let kinds = if one_kind { &[self.pick(kinds)] } else { kinds };
        let share = self.pick(&[0.03, 0.1, 0.2, 0.3, 0.45]);
        let sketch = self.scatter(problem, size, kinds, share);
        let sketch = self.with_contents(problem, self.with_random_numbers(sketch));
        if self.below(3) == 0 { sketch } else { self.clear_a_path_of(problem, sketch) }
    }
}

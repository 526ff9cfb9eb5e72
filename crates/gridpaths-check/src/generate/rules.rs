//! What rules mean for a generator: which cells a path needs, and which sizes have a path at all.

use gridpaths::problem::{Instance, Item, Problem};
use gridpaths::{Pos, Rules, Step};

use super::{Filling, Random, Sketch, numbers};
use crate::case::Case;

/// On a grid of more cells, drawing a path under the rules would take longer than counting them.
const LARGEST_SAMPLED: u64 = 2500;

/// No string of first steps is drawn longer than this.
const LONGEST_STRING: u64 = 1000;

/// A size without a path is moved by less than this many rows and columns, to one that has a path.
const NUDGES: u64 = 3;

pub(crate) fn has_rules(problem: &Problem) -> bool {
    problem.rule_names().next().is_some()
}

pub(crate) fn has_rule(problem: &Problem, name: &str) -> bool {
    problem.rule_names().any(|it| it == name)
}

/// Whether it has cells whose way out depends on the way in, so that one count a cell is not enough.
pub(crate) fn has_turning_cells(problem: &Problem) -> bool {
    problem.limits().kinds.iter().any(|kind| kind.depends_on_arrival())
}

/// The start or the goal.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum End {
    Start,
    Goal,
}

impl Sketch {
    /// The rules of an input of middling size.
    pub(crate) fn usual_rules(problem: &Problem) -> Rules {
        Self::nearest(problem, 6, 6)
            .compose(problem)
            .map(|it| it.rules().clone())
            .unwrap_or_default()
    }

    /// The input of its size and numbers, without its items.
    fn bare(&self, problem: &Problem) -> Option<Instance> {
        Self { items: Vec::new(), ..self.clone() }.compose(problem).ok()
    }

    /// The cells that one step joins to an end. With walls on them all, no path passes it.
    pub(super) fn neighbours(&self, problem: &Problem, end: End) -> Vec<Pos> {
        let Some(instance) = self.bare(problem) else { return Vec::new() };
        let ((start, goal), rules) = (instance.ends(), instance.rules());
        let neighbour = |step: Step| match end {
            End::Start => Some(step.after(start)),
            End::Goal => step.before(goal),
        };
        rules.offsets().into_iter().filter_map(neighbour).collect()
    }

    /// As [`fit`](Self::fit), but where steps or regions leave this size without a path, as a knight's
    /// do two sizes in three, a slightly smaller one is taken.
    pub(crate) fn fit_with_path(self, problem: &Problem) -> Option<Case> {
        let case = self.clone().fit(problem)?;
        if !(has_rules(problem) && case.expected().is_zero() && self.items.is_empty())
            || case.grid().has_numbers()
        {
            return Some(case);
        }
        let nudges = (0..NUDGES).flat_map(|up| (0..NUDGES).map(move |left| (up, left))).skip(1);
        let (rows, cols) = case.size();
        let smaller = nudges.filter(|&(up, left)| up < rows && left < cols);
        let mut cases = smaller.filter_map(|(up, left)| {
            Self { rows: rows - up, cols: cols - left, ..self.clone() }.fit(problem)
        });
        cases.find(|it| !it.expected().is_zero()).or(Some(case))
    }
}

impl Random {
    /// Gives the sketch what only some problems have: numbers on its cells, and the first steps of its
    /// paths. For any other it takes no word from this generator.
    pub(super) fn with_contents(&mut self, problem: &Problem, mut sketch: Sketch) -> Sketch {
        let (limits, ranges) = (problem.limits(), numbers::ranges(problem));
        if !ranges.is_empty() {
            let range = ranges[self.below(ranges.len() as u64) as usize].clone();
            sketch.filling = Filling::Between(range, self.below(u64::MAX));
        }
        if !limits.first_steps.is_empty() {
            let length = self.below((sketch.rows + sketch.cols).min(LONGEST_STRING));
            // Most begin as a path can, and the last step is left to chance.
            let (seed, bare) = (
                self.below(u64::MAX),
                sketch.bare(problem).filter(|_| sketch.area() <= LARGEST_SAMPLED),
            );
            let path = bare
                .iter()
                .filter_map(|it| it.query().samples(it.grid(), 1, seed).ok()?.next()?.ok());
            sketch.items.extend(bare.iter().flat_map(Instance::items));
            path.for_each(|it| {
                sketch.items.extend(it.steps().take(length as usize).map(Item::Step))
            });
            sketch.items.push(Item::Step(self.pick(&limits.first_steps)));
        }
        sketch
    }

    /// Opens every cell that one random path of `problem` needs.
    pub(crate) fn clear_a_path_of(&mut self, problem: &Problem, mut sketch: Sketch) -> Sketch {
        if !has_rules(problem) || sketch.area() > LARGEST_SAMPLED || sketch.items.is_empty() {
            return self.clear_a_path(sketch);
        }
        let seed = self.below(u64::MAX);
        let cells = sketch.bare(problem).and_then(|instance| {
            let (query, grid) = (instance.query(), instance.grid());
            query.trace(grid, &query.samples(grid, 1, seed).ok()?.next()?.ok()?).ok()
        });
        let cells = cells.unwrap_or_default();
        // The whole rectangle of each step, which covers what a slide passes and each corner.
        let is_needed = |pos: &Pos| {
            let spans = |step: &[Pos]| {
                (step[0].row..=step[1].row).contains(&pos.row)
                    && (step[0].col..=step[1].col).contains(&pos.col)
            };
            cells.windows(2).any(spans)
        };
        sketch.items.retain(|item| !matches!(item, Item::Cell(pos, _) if is_needed(pos)));
        sketch
    }
}

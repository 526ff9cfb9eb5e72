//! The right tables of an input with rules, from the library.

use gridpaths::Count;
use gridpaths::problem::Problem;
use gridpaths::table::Window;

use super::reference::{Reference, positions};
use super::table::{Meaning, Part};
use crate::generate::has_turning_cells;

/// The rules under which a cell needs just one count.
const WITHOUT_MEMORY: [&str; 7] =
    ["step", "slide", "moves", "no-corner-cutting", "block", "keep", "straight"];

/// The further rules under which it needs one for each last step. Under any others, solutions keep
/// their states in too many ways for a right table to be known.
const OF_THE_LAST_STEP: [&str; 2] = ["heading", "no-right-angles"];

/// The paths on to the goal take a count for each cell, so a grid with more cells has none.
const LARGEST_BACKWARD: u64 = 400;

fn has_only(problem: &Problem, rules: &[&str]) -> bool {
    problem.rule_names().all(|name| rules.contains(&name))
}

/// Whether it is known what a solution's table should hold.
pub(super) fn has_right_table(problem: &Problem) -> bool {
    has_only(problem, &[&WITHOUT_MEMORY[..], &OF_THE_LAST_STEP].concat())
}

impl Reference {
    pub(super) fn count_under_rules(&mut self) {
        let case = self.case.clone();
        let (problem, grid, query) = (case.problem(), case.grid(), case.instance().query());
        let forgets = !has_turning_cells(problem) && has_only(problem, &WITHOUT_MEMORY);
        let forward = |part| Meaning { is_backward: false, part };

        let counts =
            query.counts(grid, Window::whole(grid)).into_iter().flatten().flatten().flatten();
        for (pos, count) in positions(&case).zip(counts) {
            self.counts.extend(count.map(|it| ((forward(Part::All), pos), it.to_u128())));
        }
        if forgets {
            let backward = Meaning { is_backward: true, part: Part::All };
            self.meanings.extend([forward(Part::All), backward]);
            for pos in positions(&case) {
                let count =
                    (case.area() <= LARGEST_BACKWARD).then(|| query.clone().start(pos).count(grid));
                let paths = count.and_then(Result::ok).as_ref().and_then(Count::to_u128);
                self.counts.insert((backward, pos), paths);
            }
        } else if has_right_table(problem) {
            let steps = case.instance().rules().steps.iter();
            self.meanings.extend(steps.map(|&step| forward(Part::ByStep(step))));
            let rows = query.arrivals(grid, Window::whole(grid)).into_iter().flatten().flatten();
            for (pos, arrivals) in positions(&case).zip(rows.flatten()) {
                let by_step = arrivals.iter().filter_map(|it| Some((it.step?, it.paths.to_u128())));
                self.counts
                    .extend(by_step.map(|(step, it)| ((forward(Part::ByStep(step)), pos), it)));
            }
        }
    }
}

//! An input within a judge's limits, with its right answer.

use std::fmt;
use std::sync::Arc;

use gridpaths::problem::{Instance, Item, Output, Problem, Quantity};
use gridpaths::table::Window;
use gridpaths::{Count, Grid, Pos};

/// A generated input that would take longer than this to count is not used.
const SLOWEST_COUNT_SECONDS: f64 = 3.0;

/// No judge expects a solution to visit more paths than this one by one.
const MOST_VISITED: u64 = 10_000_000;
/// Paths share their beginnings, so visiting them takes only a few steps for each.
const STEPS_FOR_EACH_PATH: u64 = 8;

/// Steps right and down make fewer paths than that while rows and columns add up to no more.
const MOST_VISITED_SIDES: u64 = 26;

/// On a grid whose paths are shorter than this, a stack overflows only if the recursion has no end.
const SHORTEST_DEEP_PATH: u64 = 60;

/// An input within a judge's limits, with its right answer. It is cheap to clone.
///
/// `Display` writes the input as its judge does, without a final newline.
#[derive(Clone, Debug)]
pub struct Case(Arc<(Instance, Output)>);

/// A case, and the name of its files in a set of tests.
pub type NamedCase = (String, Case);

impl Case {
    /// The case of an input that the user gave.
    ///
    /// # Errors
    ///
    /// If it is outside the judge's limits, where a correct solution may fail.
    pub fn given(instance: Instance) -> gridpaths::Result<Self> {
        instance.check_limits()?;
        let expected = instance.output()?;
        Ok(Self(Arc::new((instance, expected))))
    }

    /// The case of a composed input, unless its answer is past the limit or too slow to find.
    pub(crate) fn answered(instance: Instance) -> Option<Self> {
        let problem = instance.problem();
        let is_quick = !problem.quantities().contains(&Quantity::Count)
            || instance.query().plan(instance.grid()).ok()?.seconds() <= SLOWEST_COUNT_SECONDS;
        let expected = is_quick.then(|| instance.output())?.ok()?;
        let bounded = problem.limits().largest_answer.as_ref().zip(expected.count());
        let is_fair = bounded.is_none_or(|(most, count)| count <= most)
            && !has_too_many_dead_ends(&instance)
            && !jumps_past_the_bound(&instance);
        is_fair.then(|| Self(Arc::new((instance, expected))))
    }

    /// The input that has these as its cases, if the problem allows so many.
    pub(crate) fn joined(cases: &[Self]) -> Option<Self> {
        Self::answered(
            cases.first()?.problem().join(cases.iter().map(|it| it.instance().clone())).ok()?,
        )
    }

    /// Each of its cases as an input of its own.
    pub(crate) fn parts(&self) -> Vec<Self> {
        self.instance()
            .cases()
            .filter_map(|it| Self::answered(self.problem().join([it]).ok()?))
            .collect()
    }

    /// The input.
    pub fn instance(&self) -> &Instance {
        &self.0.0
    }

    /// Its grid.
    pub fn grid(&self) -> &Grid {
        self.instance().grid()
    }

    /// The right answer.
    pub fn expected(&self) -> &Output {
        &self.0.1
    }

    /// The text of an input file: what `Display` writes, and a newline.
    pub fn file_text(&self) -> String {
        format!("{self}\n")
    }

    /// Whether a recursion that ends could still overflow a stack on it.
    pub fn has_long_paths(&self) -> bool {
        self.grid().rows() + self.grid().cols() >= SHORTEST_DEEP_PATH
    }

    pub(crate) fn problem(&self) -> &Problem {
        self.instance().problem()
    }

    pub(crate) fn items(&self) -> impl Iterator<Item = Item> {
        self.instance().items()
    }

    /// Rows and columns.
    pub(crate) fn size(&self) -> (u64, u64) {
        (self.grid().rows(), self.grid().cols())
    }

    pub(crate) fn area(&self) -> u64 {
        self.grid().rows().saturating_mul(self.grid().cols())
    }

    /// The numbers of its cells, row by row, with 0 for a blocked one. Empty if cells hold none.
    pub(crate) fn cell_numbers(&self) -> Vec<Vec<i64>> {
        let (grid, (rows, cols)) = (self.grid(), self.size());
        let cells = |row| {
            (0..cols)
                .map(move |col| Pos { row, col })
                .take_while(|&pos| !grid.is_beside_triangle(pos))
        };
        let numbers = |row| cells(row).map(|pos| grid.number(pos).unwrap_or(0)).collect();
        (0..rows).take_while(|_| grid.has_numbers()).map(numbers).collect()
    }

    /// Whether the judge is thought to ask this.
    pub(crate) fn is_asked(&self) -> bool {
        self.area() > 1 || !self.problem().judge().skips_single_cell
    }
}

/// A bound on the number of paths, if it is so low that the judge means to let a solution visit each.
pub(crate) fn visitable_paths(problem: &Problem) -> Option<u64> {
    let limits = problem.limits();
    let is_small = limits.rows.end().saturating_add(*limits.cols.end()) <= MOST_VISITED_SIDES;
    if is_small && problem.objective().is_some() && problem.rule_names().count() == 1 {
        return Some(MOST_VISITED);
    }
    limits.largest_answer.as_ref()?.to_u64().filter(|&most| most <= MOST_VISITED)
}

/// The number of paths to each cell that has any.
fn counts(instance: &Instance) -> impl Iterator<Item = Count> + use<> {
    let rows = instance.query().exact().counts(instance.grid(), Window::whole(instance.grid()));
    rows.into_iter().flatten().flatten().flatten().flatten()
}

/// Whether some cell has more paths than the answer may. Jumps pass so many cells by that this is
/// common, and a right solution would then overflow in a cell that does not matter.
fn jumps_past_the_bound(instance: &Instance) -> bool {
    let most =
        instance.problem().limits().largest_answer.as_ref().filter(|_| instance.rules().jumps);
    most.is_some_and(|most| counts(instance).any(|count| count > *most))
}

/// Whether such a solution would take far more steps than the bound suggests, on paths that never
/// reach the goal.
fn has_too_many_dead_ends(instance: &Instance) -> bool {
    let Some(most) = visitable_paths(instance.problem()) else { return false };
    counts(instance)
        .try_fold(STEPS_FOR_EACH_PATH * most, |left, it| left.checked_sub(it.to_u64()?))
        .is_none()
}

impl PartialEq for Case {
    fn eq(&self, other: &Self) -> bool {
        self.instance() == other.instance()
    }
}

impl fmt::Display for Case {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.instance().fmt(out)
    }
}

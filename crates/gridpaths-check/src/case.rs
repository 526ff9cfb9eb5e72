//! An input within a judge's limits, with its right answer.

use std::fmt;
use std::sync::Arc;

use gridpaths::problem::{Instance, Item, Problem};
use gridpaths::table::Window;
use gridpaths::{Count, Grid};

/// A generated input that would take longer than this to count is not used.
const SLOWEST_COUNT_SECONDS: f64 = 3.0;

/// No judge expects a solution to visit more paths than this one by one.
const MOST_VISITED: u64 = 10_000_000;
/// Paths share their beginnings, so visiting them takes only a few steps for each.
const STEPS_FOR_EACH_PATH: u64 = 8;

/// On a grid whose paths are shorter than this, a stack overflows only if the recursion has no end.
const SHORTEST_DEEP_PATH: u64 = 60;

/// An input within a judge's limits, with its right answer. It is cheap to clone.
///
/// `Display` writes the input as its judge does, without a final newline.
#[derive(Clone, Debug)]
pub struct Case(Arc<(Instance, Count)>);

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
        let expected = instance.count()?;
        Ok(Self(Arc::new((instance, expected))))
    }

    /// The case of a composed input, unless its answer is past the limit or too slow to find.
    pub(crate) fn answered(instance: Instance) -> Option<Self> {
        let plan = instance.query().plan(instance.grid()).ok()?;
        let expected = (plan.seconds() <= SLOWEST_COUNT_SECONDS).then(|| instance.count())?.ok()?;
        let most = instance.problem().limits().largest_answer.as_ref();
        let is_fair =
            most.is_none_or(|most| expected <= *most) && !has_too_many_dead_ends(&instance);
        is_fair.then(|| Self(Arc::new((instance, expected))))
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
    pub fn expected(&self) -> &Count {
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

    /// Whether the judge is thought to ask this.
    pub(crate) fn is_asked(&self) -> bool {
        self.area() > 1 || !self.problem().judge().skips_single_cell
    }
}

/// The bound on the answer, if it is so low that the judge means to let a solution visit every path.
pub(crate) fn visitable_paths(problem: &Problem) -> Option<u64> {
    problem.limits().largest_answer.as_ref()?.to_u64().filter(|&most| most <= MOST_VISITED)
}

/// Whether such a solution would take far more steps than the bound suggests, on paths that never
/// reach the goal.
fn has_too_many_dead_ends(instance: &Instance) -> bool {
    let Some(most) = visitable_paths(instance.problem()) else { return false };
    let rows = instance.query().exact().counts(instance.grid(), Window::whole(instance.grid()));
    let mut counts = rows.into_iter().flatten().flatten().flatten().flatten();
    counts.try_fold(STEPS_FOR_EACH_PATH * most, |left, it| left.checked_sub(it.to_u64()?)).is_none()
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

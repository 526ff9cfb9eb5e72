//! What to count, and how.

use std::borrow::Cow;
use std::fmt;
use std::ops::ControlFlow;
use std::sync::Arc;

use crate::course::Course;
use crate::course::ends::Ends;
use crate::error::Result;
use crate::grid::{Grid, Pos};
use crate::number::Modulus;
use crate::progress::{Progress, Reporter};
use crate::rules::{Rules, Step};

/// An algorithm that counts. `Display` writes `dense` or `sparse`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Engine {
    /// Sweeps every cell. Its time follows the area, and its memory the width.
    Dense,
    /// Corrects the empty grid's count for each special cell. Its time follows the square of their
    /// number. Under other rules, it is any formula in binomials.
    Sparse,
}

impl fmt::Display for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Dense => "dense",
            Self::Sparse => "sparse",
        })
    }
}

/// The ends, the modulus and the other settings of a count.
///
/// A new query asks for the exact number of paths from the top left cell to the bottom right one,
/// on the cheaper engine and all cores. One query can serve many grids.
///
/// ```
/// use gridpaths::{Grid, Pos, Query};
///
/// let grid: Grid = "....\n.#..\n....".parse()?;
/// let query = Query::new().start(Pos { row: 0, col: 1 }).modulus(1_000_000_007);
/// assert_eq!(query.count(&grid)?, 3);
/// # Ok::<(), gridpaths::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Query {
    pub(crate) start: Option<Pos>,
    pub(crate) goal: Option<Pos>,
    modulus: Option<u64>,
    pub(crate) rules: Rules,
    pub(crate) engine: Option<Engine>,
    pub(crate) threads: usize,
    pub(crate) force: bool,
    pub(crate) reporter: Reporter,
}

impl Query {
    /// The default query.
    pub fn new() -> Self {
        Self::default()
    }

    /// Starts the paths at `start`. They may leave it by any exit that its kind has.
    pub fn start(mut self, start: Pos) -> Self {
        self.rules.from_top = false;
        Self { start: Some(start), ..self }
    }

    /// Ends the paths at `goal`, which they may enter unless it is blocked.
    pub fn goal(mut self, goal: Pos) -> Self {
        self.rules.to_bottom = false;
        Self { goal: Some(goal), ..self }
    }

    /// Reduces the count by `modulus`, which may be anything but 0 and need not be prime.
    pub fn modulus(self, modulus: u64) -> Self {
        Self { modulus: Some(modulus), ..self }
    }

    /// Drops the modulus.
    pub fn exact(self) -> Self {
        Self { modulus: None, ..self }
    }

    /// Counts only the paths that obey `rules`, in place of any rules that were set before. Of a
    /// cell and a whole row for one end, that which is set last counts.
    pub fn rules(self, rules: Rules) -> Self {
        let start = self.start.filter(|_| !rules.from_top);
        let goal = self.goal.filter(|_| !rules.to_bottom);
        Self { rules, start, goal, ..self }
    }

    /// Uses `engine`, whatever the plan would choose.
    pub fn engine(self, engine: Engine) -> Self {
        Self { engine: Some(engine), ..self }
    }

    /// Uses at most this many threads; 0, the default, means one for each core. Small jobs, and all
    /// jobs without the `threads` feature, stay on the calling thread.
    pub fn threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }

    /// Lifts the limits of 10^7 digits, 10 minutes and 4 GiB. A forced job that needs more memory
    /// than the machine has aborts the process, as any failed allocation does.
    pub fn force(self, force: bool) -> Self {
        Self { force, ..self }
    }

    /// Calls `callback` now and then during long work, perhaps from another thread. If it returns
    /// `Break`, the job ends with [`ErrorKind::Cancelled`](crate::ErrorKind::Cancelled).
    pub fn on_progress(
        self,
        callback: impl Fn(Progress) -> ControlFlow<()> + Send + Sync + 'static,
    ) -> Self {
        Self { reporter: Reporter::new(Arc::new(callback)), ..self }
    }

    /// The modulus that was set, or `None` for an exact count.
    pub fn get_modulus(&self) -> Option<u64> {
        self.modulus
    }

    /// The rules that were set.
    pub fn get_rules(&self) -> &Rules {
        &self.rules
    }

    /// The rules that this query means on `grid`. On a [triangle](Grid::is_triangle) the steps are
    /// `1,0` and `1,1` and the goal is the bottom row, unless the query has steps or a goal.
    pub fn rules_on(&self, grid: &Grid) -> Cow<'_, Rules> {
        self.rules_for(grid.is_triangle())
    }

    pub(crate) fn rules_for(&self, is_triangle: bool) -> Cow<'_, Rules> {
        let mut rules = Cow::Borrowed(&self.rules);
        if is_triangle {
            let (steps, to_bottom) = (vec![Step::DOWN, Step::DIAGONAL], self.goal.is_none());
            rules.to_mut().complete_by(&Rules { steps, to_bottom, ..Rules::new() });
        }
        rules
    }

    /// Takes these ends, where it has neither a cell nor a whole row.
    pub(crate) fn complete_ends(&mut self, [start, goal]: [Option<Pos>; 2]) {
        self.start = self.start.or(start.filter(|_| !self.rules.from_top));
        self.goal = self.goal.or(goal.filter(|_| !self.rules.to_bottom));
    }

    /// The start and the goal that this query means on `grid`. For a whole row it gives the corner.
    ///
    /// # Errors
    ///
    /// If an end that was set is outside the grid, or a rule is malformed.
    pub fn ends_on(&self, grid: &Grid) -> Result<(Pos, Pos)> {
        self.ends(grid).map(|ends| (ends.start, ends.goal))
    }

    pub(crate) fn checked_modulus(&self) -> Result<Option<Modulus>> {
        self.modulus.map(Modulus::new).transpose()
    }

    /// The ends, once they and the rules have been checked against the grid.
    pub(crate) fn ends(&self, grid: &Grid) -> Result<Ends> {
        self.rules.check(grid.last())?;
        self.rules.check_numbers(grid)?;
        Ends::new(self.start, self.goal, grid.rows(), grid.cols())
    }

    /// The course between the ends, or `None` if it is evident that there is no path.
    pub(crate) fn course<'a>(&self, grid: &'a Grid) -> Result<Option<Course<'a>>> {
        let Ends { start, goal } = self.ends(grid)?;
        let course = Course::without_goal(grid, &self.rules_on(grid), start, goal);
        Ok(course.filter(|it| it.may_have_goal() && it.contradiction().is_none()))
    }
}

//! The tables of whole paths through each cell: the ways to it times the ways on from it.

use super::cost::{self, Precision};
use super::forward::Descent;
use super::rows::Rows;
use super::seeds::{Seeded, Seeding, Ways};
use super::share::{Approximate, Share};
use crate::course::Course;
use crate::error::Result;
use crate::grid::{Grid, Pos, Window};
use crate::limits::Cost;
use crate::number::Count;
use crate::number::best::{Best, counting};
use crate::number::semiring::{Counting, Semiring};
use crate::query::Query;
use crate::sweep::onward::{Bands, Onward};
use crate::sweep::{self, two_way};

impl Query {
    /// For each cell of `window`, the whole paths from the start to the goal that land on it.
    ///
    /// Takes up to three sweeps, and memory for about `2 * sqrt(rows)` rows. Where it is cheaper, and
    /// the rules are plain, the sparse engine counts the paths into the window and on from it, and
    /// only the window is swept.
    ///
    /// # Errors
    ///
    /// As [`counts`](Self::counts).
    pub fn through(&self, grid: &Grid, window: Window) -> Result<Rows<Option<Count>>> {
        fn entry<A: Counting>(cell: Crossing<'_, A>) -> Option<Count> {
            cell.semiring.count(&cell.through())
        }
        let (objective, modulus) = (self.rules.objective, self.checked_modulus()?);
        counting!(objective, modulus, |it| self.crossings(it, grid, window, entry))
    }

    /// What [`count`](Self::count) gives, but `None` if there is no path. It takes one of these
    /// tables, and so none of the engines, which a program may want to do without.
    ///
    /// # Errors
    ///
    /// As [`counts`](Self::counts).
    pub fn count_by_table(&self, grid: &Grid) -> Result<Option<Count>> {
        let Some(course) = self.course(grid)?.filter(|it| it.board.rules.to_bottom) else {
            let goal = self.ends(grid)?.goal;
            let row = self.through(grid, Window::new(goal, goal)?)?.next().transpose()?;
            return Ok(row.into_iter().flatten().flatten().next());
        };
        let modulus = self.checked_modulus()?;
        self.check_limits(sweep::cost(&course, Precision::of(modulus).size_on(&course)))?;
        counting!(self.rules.objective, modulus, |it| {
            Ok(it.count(&sweep::total(it, &course, &self.reporter)?))
        })
    }

    /// For each cell of `window`, the share of all paths that land on it: 0 everywhere if there is no
    /// path. The modulus makes no difference.
    ///
    /// Costs as [`through`](Self::through) does with a modulus, however large the counts are.
    ///
    /// ```
    /// use gridpaths::table::Window;
    /// use gridpaths::{Grid, Query};
    ///
    /// let grid: Grid = "....\n.#..\n....".parse()?;
    /// let top_row = Query::new().shares(&grid, Window::whole(&grid))?.next().unwrap()?;
    /// assert_eq!(top_row[1].to_f64(), 0.75);
    /// # Ok::<(), gridpaths::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If an end or the window is outside the grid, a rule is malformed, or the job is past the
    /// limits.
    pub fn shares(&self, grid: &Grid, window: Window) -> Result<Rows<Share>> {
        let Some(objective) = self.rules.objective else {
            let share = |cell: Crossing<Approximate>| cell.through().share_of(*cell.onward.total());
            return self.crossings(Approximate, grid, window, share);
        };
        self.crossings(Best { objective, ties: Approximate }, grid, window, |cell| {
            let both = cell.through().zip(cell.onward.total().as_ref());
            both.map(|(through, all)| through.paths.share_of(all.paths)).unwrap_or_default()
        })
    }

    /// A table whose entries are made from the ways to each cell and the ways on from it.
    pub(super) fn crossings<A: Seeded, T: Default + 'static>(
        &self,
        semiring: A,
        grid: &Grid,
        window: Window,
        entry: impl Fn(Crossing<'_, A>) -> T + Send + Sync + 'static,
    ) -> Result<Rows<T>> {
        let course = self.course(grid)?;
        window.check_inside(grid)?;
        let plan = |precision: Precision, window: Window| {
            let course = course.as_ref()?;
            let (part, size) = (window.overlap(course.board.window())?, precision.size_on(course));
            let both_ways = |sweep: Cost| {
                Bands::new(part, 0).cost(course, size, sweep, 1) + Cost { seconds: 0.0, ..sweep }
            };
            let whole = both_ways(sweep::cost(course, size));
            let seeding = Seeding::new(course, part, Ways::Both, precision, whole);
            let sweeps = seeding
                .as_ref()
                .map_or(whole, |it| it.cost() + both_ways(two_way::cost(part, size)));
            let products = (course.automaton.sizes()[0] / 3.0).max(1.0);
            Some(((part, seeding), sweeps + cost::entries(size, window, products)))
        };
        let planned = self.plan_table(semiring.precision(), window, plan)?;
        let Some((course, (part, seeding))) = course.zip(planned) else {
            return Ok(Rows::blank(window));
        };

        let (course, stage) = (course.into_owned()?, |from, to| self.reporter.part(from, to));
        let (seeded, swept_back) = if seeding.is_some() { (0.9, 0.93) } else { (0.0, 0.3) };
        let seeds = seeding.map(|it| it.run(semiring, &stage(0.0, seeded))).transpose()?;
        let (forward, backward) = seeds.map(|it| (it.forward, it.backward)).unzip();
        let bands = Bands::new(part, 0);
        let mut onward =
            Onward::new(semiring, &course, bands, backward.flatten(), &stage(seeded, swept_back))?;
        let mut descent = Descent::to(semiring, &course, part, forward, stage(swept_back, 1.0))?;
        Ok(Rows::new(window, part, move |row, take| {
            onward.load(&course, row);
            let land = |own: &mut T, pos, ways_to: &[A::Number]| {
                let (course, onward, ways_on) = (&course, &onward, onward.at(pos));
                *own = entry(Crossing { semiring, course, pos, ways_to, ways_on, onward });
            };
            descent.fill(&course, row, take, |_, _, _, _| {}, land)
        }))
    }
}

/// The paths at one cell.
pub(super) struct Crossing<'a, A: Semiring> {
    pub(super) semiring: A,
    pub(super) course: &'a Course<'static>,
    pos: Pos,
    /// A number for each state.
    pub(super) ways_to: &'a [A::Number],
    ways_on: &'a [A::Number],
    onward: &'a Onward<A>,
}

impl<A: Semiring> Crossing<'_, A> {
    /// The ways on to the goal from a state. Where no path lands but those that start there, the
    /// way in makes no difference.
    #[inline]
    pub(super) fn ways_on(&self, state: usize) -> Option<&A::Number> {
        match self.pos == self.course.board.start || state == self.course.automaton.start_index() {
            true => self.onward.at_start(self.pos),
            false => self.ways_on.get(state),
        }
    }

    /// Whether these ways to the cell and on from it make up the best sum, or sums do not matter.
    #[inline]
    pub(super) fn are_best(&self, ways_to: &A::Number, ways_on: &A::Number) -> bool {
        let sum = |paths| self.semiring.collected(paths);
        sum(ways_to) + sum(ways_on) == sum(self.onward.total())
    }

    /// The whole paths that land on the cell.
    #[inline]
    pub(super) fn through(&self) -> A::Number {
        let at_start = self.ways_to.last().filter(|_| self.course.is_start(self.pos));
        let at_start = at_start.and_then(|it| Some((it, self.onward.at_start(self.pos)?)));
        let terms = self.ways_to.iter().zip(self.ways_on).chain(at_start);
        let terms = terms.filter(|(to, on)| self.are_best(to, on));
        let products = terms.map(|(to, on)| self.semiring.mul(to, on));
        products.reduce(|sum, product| self.semiring.add(&sum, &product)).unwrap_or_default()
    }
}

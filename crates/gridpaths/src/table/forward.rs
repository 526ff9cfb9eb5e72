//! The tables that one sweep from the start fills.

use std::mem;

use super::cost::{self, Precision};
use super::rows::Rows;
use super::seeds::{Seeded, Seeding, Ways};
use crate::course::Course;
use crate::error::Result;
use crate::grid::{Grid, Pos, Window};
use crate::number::Count;
use crate::number::best::counting;
use crate::number::semiring::{Counting, Semiring};
use crate::progress::Reporter;
use crate::query::Query;
use crate::rules::Step;
use crate::sweep::{self, Sweep, Visitor, two_way};

impl Query {
    /// For each cell of `window`, the paths from the start that end in it: what a count with that
    /// goal would give, but without the lower bound on turns and the via cells that still lie ahead.
    ///
    /// Takes one sweep from the start to the window's last cell, and memory for a row. Where it is
    /// cheaper, and the rules are plain, the sparse engine counts the paths into the window, and only
    /// the window is swept.
    ///
    /// ```
    /// use gridpaths::table::Window;
    /// use gridpaths::{Grid, Query, Rules};
    ///
    /// let (grid, mut rules) = (Grid::from_cells(3, 3, [])?, Rules::new());
    /// rules.add("moves", "king")?;
    /// let last_row = Query::new().rules(rules).counts(&grid, Window::whole(&grid))?.last().unwrap()?;
    /// assert_eq!(last_row, [1u64, 5, 13].map(|count| Some(count.into())));
    /// # Ok::<(), gridpaths::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If an end or the window is outside the grid, a rule is malformed, the modulus is 0, or the job
    /// is past the limits.
    pub fn counts(&self, grid: &Grid, window: Window) -> Result<Rows<Option<Count>>> {
        self.forward_table(grid, window, Counts)
    }

    /// About how many seconds one sweep takes for [`counts`](Self::counts) on the whole grid. The
    /// other tables take a few sweeps.
    ///
    /// # Errors
    ///
    /// If an end is outside the grid, a rule is malformed, or the modulus is 0.
    pub fn sweep_seconds(&self, grid: &Grid) -> Result<f64> {
        let precision = Precision::of(self.checked_modulus()?);
        let course = self.course_so_far(grid, self.ends(grid)?.start, grid.last());
        let courses = course.into_iter().chain(self.course(grid)?);
        Ok(courses.map(|it| sweep::cost(&it, precision.size_on(&it)).seconds).fold(0.0, f64::max))
    }

    pub(super) fn forward_table<T: ForwardTable>(
        &self,
        grid: &Grid,
        window: Window,
        table: T,
    ) -> Result<Rows<T::Entry>> {
        let (start, modulus) = (self.ends(grid)?.start, self.checked_modulus()?);
        window.check_inside(grid)?;
        let plan = |precision: Precision, window: Window| {
            let course = table.adapt(self.course_so_far(grid, start, window.last)?, grid);
            let (part, size) = (window.overlap(course.board.window())?, precision.size_on(&course));
            let whole = sweep::cost(&course, size);
            let seeding = Seeding::new(&course, part, Ways::Forward, precision, whole);
            let sweep = seeding.as_ref().map_or(whole, |it| it.cost() + two_way::cost(part, size));
            let cost = sweep + cost::entries(size, window, table.weight(&course));
            Some((ForwardPlan { course, part, seeding }, cost))
        };
        let Some(plan) = self.plan_table(Precision::of(modulus), window, plan)? else {
            return Ok(Rows::blank(window));
        };
        counting!(self.rules.objective, modulus, |it| plan.rows(it, window, table, &self.reporter))
    }

    /// The course of paths that may still be completed, and so need not have made their turns yet.
    pub(super) fn course_so_far<'a>(
        &self,
        grid: &'a Grid,
        start: Pos,
        corner: Pos,
    ) -> Option<Course<'a>> {
        let mut rules = self.rules_on(grid).into_owned();
        rules.turns = 0..=*rules.turns.end();
        Course::without_goal(grid, &rules, start, corner)
    }
}

struct ForwardPlan<'a> {
    course: Course<'a>,
    /// The part of the window that is on the course.
    part: Window,
    seeding: Option<Seeding>,
}

impl ForwardPlan<'_> {
    fn rows<A: Counting + Seeded, T: ForwardTable>(
        self,
        semiring: A,
        window: Window,
        table: T,
        reporter: &Reporter,
    ) -> Result<Rows<T::Entry>> {
        let (course, seeded) =
            (self.course.into_owned()?, if self.seeding.is_some() { 0.9 } else { 0.0 });
        let seeds =
            self.seeding.map(|it| it.run(semiring, &reporter.part(0.0, seeded))).transpose()?;
        let sweep = seeds.map(|it| it.forward);
        let mut descent =
            Descent::to(semiring, &course, self.part, sweep, reporter.part(seeded, 1.0))?;
        Ok(Rows::new(window, self.part, move |row, take| {
            let arrive = |entry: &mut T::Entry, by, state, paths: &A::Number| {
                table.arrive(entry, Arriving { semiring, course: &course, by, state, paths });
            };
            descent.fill(&course, row, take, arrive, |entry, pos, states| {
                table.land(entry, Landed { semiring, course: &course, pos, states });
            })
        }))
    }
}

/// How the entries of a table are made from what a forward sweep finds. See [`Visitor`].
pub(super) trait ForwardTable: Send + Sync + 'static {
    type Entry: Default + 'static;

    /// The course to sweep, if it must know more than a count does.
    fn adapt<'a>(&self, course: Course<'a>, _: &Grid) -> Course<'a> {
        course
    }

    /// How many usual entries one of its own is worth, in time and in memory.
    fn weight(&self, _: &Course) -> f64 {
        1.0
    }

    fn arrive<A: Counting>(&self, _: &mut Self::Entry, _: Arriving<A>) {}

    fn land<A: Counting>(&self, entry: &mut Self::Entry, at: Landed<A>);
}

/// The paths that come to a cell by the move, and into the state, that have these numbers.
pub(super) struct Arriving<'a, A: Counting> {
    pub(super) semiring: A,
    pub(super) course: &'a Course<'a>,
    pub(super) by: usize,
    pub(super) state: usize,
    pub(super) paths: &'a A::Number,
}

/// The paths that land on a cell, in each state.
pub(super) struct Landed<'a, A: Counting> {
    pub(super) semiring: A,
    pub(super) course: &'a Course<'a>,
    pub(super) pos: Pos,
    pub(super) states: &'a [A::Number],
}

impl<A: Counting> Landed<'_, A> {
    pub(super) fn count(&self) -> Option<Count> {
        self.semiring.count(&self.semiring.sum(self.states))
    }

    /// Those that may go on with `heading`.
    pub(super) fn leaving(&self, heading: Step) -> Option<Count> {
        let Course { board, automaton } = self.course;
        if board.rules.jumps && board.number(self.pos) == 0 {
            return None;
        }
        let cell = board.cell(self.pos);
        let may_go_on = |&(index, _): &(usize, _)| {
            let state = automaton.state(index);
            heading.may_leave(cell, state.heading) && automaton.next(state, heading).is_ok()
        };
        self.semiring.count(
            &self.semiring.sum(self.states.iter().enumerate().filter(may_go_on).map(|it| it.1)),
        )
    }
}

struct Counts;

impl ForwardTable for Counts {
    type Entry = Option<Count>;

    fn land<A: Counting>(&self, entry: &mut Self::Entry, at: Landed<A>) {
        // With no lower bound on turns, a path may end in any state.
        *entry = at.count();
    }
}

/// A forward sweep that fills the rows of a window of its course.
pub(super) struct Descent<A: Semiring> {
    sweep: Sweep<A>,
    /// The first row that it sweeps.
    top: u64,
    window: Window,
    reporter: Reporter,
}

impl<A: Semiring> Descent<A> {
    /// Sweeps the rows above the window, unless there is a sweep that is `seeded` on its edges.
    pub(super) fn to(
        semiring: A,
        course: &Course,
        window: Window,
        seeded: Option<Sweep<A>>,
        reporter: Reporter,
    ) -> Result<Self> {
        let top = if seeded.is_some() { window.first.row } else { course.board.first.row };
        let mut sweep = seeded.unwrap_or_else(|| Sweep::new(semiring, course));
        for row in top..window.first.row {
            sweep.skip(course, row, window.last.col + 1);
            reporter.report_rows(top..window.last.row + 1, row)?;
        }
        Ok(Self { sweep, top, window, reporter })
    }

    /// Gives `take` the entries of the next row, each as `arrive` and `land` have left it.
    pub(super) fn fill<T: Default>(
        &mut self,
        course: &Course,
        row: u64,
        take: &mut dyn FnMut(T),
        arrive: impl Fn(&mut T, usize, usize, &A::Number),
        land: impl Fn(&mut T, Pos, &[A::Number]),
    ) -> Result<()> {
        let cols = self.window.col_range();
        let mut filler = Filler { entry: T::default(), next_col: cols.start, take, arrive, land };
        self.sweep.forward(course, row, cols.clone(), &mut filler);
        (filler.next_col..cols.end).for_each(|_| (filler.take)(T::default()));
        self.reporter.report_rows(self.top..self.window.last.row + 1, row)
    }
}

struct Filler<'a, T, Arrive, Land> {
    entry: T,
    /// The sweep passes over the columns outside the board's span, which get blank entries.
    next_col: u64,
    take: &'a mut dyn FnMut(T),
    arrive: Arrive,
    land: Land,
}

impl<N, T: Default, Arrive, Land> Visitor<N> for Filler<'_, T, Arrive, Land>
where
    Arrive: Fn(&mut T, usize, usize, &N),
    Land: Fn(&mut T, Pos, &[N]),
{
    #[inline]
    fn arrive(&mut self, by: usize, state: usize, paths: &N) {
        (self.arrive)(&mut self.entry, by, state, paths);
    }

    #[inline]
    fn land(&mut self, pos: Pos, states: &[N]) {
        (self.next_col..pos.col).for_each(|_| (self.take)(T::default()));
        self.next_col = pos.col + 1;
        (self.land)(&mut self.entry, pos, states);
        (self.take)(mem::take(&mut self.entry));
    }
}

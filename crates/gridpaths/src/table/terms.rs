//! The terms that add up to a cell's number, by step and by state, and the paths that leave it.

use super::rows::Rows;
use super::ruled_tables::{Crossing, ForwardTable};
use super::window::Window;
use crate::count::Query;
use crate::error::Result;
use crate::grid::{Grid, Pos};
use crate::number::Count;
use crate::number::arithmetic::{Counting, Exact};
use crate::rules::automaton::Automaton;
use crate::rules::course::RuledCourse;
use crate::rules::{State, Step};

/// The paths that end in a cell by one step or slide, and in one state. See [`Query::arrivals`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[doc(hidden)]
pub struct Arrival {
    /// Their last step, or one unit of their last slide. `None` for the path of no steps at the start.
    pub step: Option<Step>,
    /// The state in which they land.
    pub state: State,
    /// How many there are, reduced by the modulus.
    pub paths: Count,
}

/// The whole paths that land on a cell in one state. See [`Query::landings`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[doc(hidden)]
pub struct Landing {
    /// The state in which they land.
    pub state: State,
    /// The ways there from the start, reduced by the modulus.
    pub ways_to: Count,
    /// The ways on from there to the goal, reduced by the modulus.
    pub ways_on: Count,
}

impl Query {
    /// For each cell of `window`, the terms whose sum is its number in [`counts`](Self::counts): one
    /// for each last step or slide and each state that has a path, in the order of the steps.
    ///
    /// ```
    /// use gridpaths::table::Window;
    /// use gridpaths::{Grid, Query, Rules};
    ///
    /// let (grid, mut rules) = (Grid::from_cells(3, 3, [])?, Rules::new());
    /// rules.add("moves", "king")?;
    /// let last_row = Query::new().rules(rules).arrivals(&grid, Window::whole(&grid))?.last().unwrap()?;
    /// let terms = last_row[2].iter().map(|it| format!("{} by {}", it.paths, it.step.unwrap()));
    /// assert!(terms.eq(["5 by 1,0", "5 by 0,1", "3 by 1,1"]));
    /// # Ok::<(), gridpaths::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As [`counts`](Self::counts).
    #[doc(hidden)]
    pub fn arrivals(&self, grid: &Grid, window: Window) -> Result<Rows<Vec<Arrival>>> {
        self.forward_table(grid, window, Arrivals)
    }

    /// For each cell of `window`, the paths of [`counts`](Self::counts) that its kind and the rules
    /// on turns let go on with each heading, whatever lies that way. A heading without a path is
    /// left out.
    ///
    /// # Errors
    ///
    /// As [`counts`](Self::counts).
    #[doc(hidden)]
    pub fn exits(&self, grid: &Grid, window: Window) -> Result<Rows<Vec<(Step, Count)>>> {
        self.forward_table(grid, window, ExitTable(self.rules.headings()))
    }

    /// For each cell of `window`, the terms of its number in [`through`](Self::through), which is the
    /// sum of their products: one for each state in which a whole path lands there.
    ///
    /// # Errors
    ///
    /// As [`counts`](Self::counts).
    #[doc(hidden)]
    pub fn landings(&self, grid: &Grid, window: Window) -> Result<Rows<Vec<Landing>>> {
        let course = self.ruled_course(grid)?;
        let size = self.size_on(course.as_ref());
        match self.checked_modulus()? {
            None => self.ruled_through(Exact, size, grid, course, window, landings_at),
            Some(modulus) => self.ruled_through(modulus, size, grid, course, window, landings_at),
        }
    }
}

fn landings_at<A: Counting>(cell: Crossing<'_, A>) -> Vec<Landing> {
    let landing = |(index, (ways_to, ways_on))| {
        let (ways_to, ways_on) = (cell.arithmetic.count(ways_to)?, cell.arithmetic.count(ways_on)?);
        Some(Landing { state: cell.course.automaton.state(index), ways_to, ways_on })
    };
    cell.ways_to.iter().zip(cell.ways_on).enumerate().filter_map(landing).collect()
}

struct Arrivals;

impl ForwardTable for Arrivals {
    type Entry = Vec<Arrival>;

    fn numbers_in_entry(&self, course: &RuledCourse) -> f64 {
        course.automaton.sizes()[1]
    }

    fn arrive<A: Counting>(
        &self,
        entry: &mut Self::Entry,
        arithmetic: A,
        course: &RuledCourse,
        (by, state): (usize, usize),
        paths: &A::Number,
    ) {
        let (step, state) =
            (Some(course.automaton.moves[by].offset), course.automaton.state(state));
        entry.extend(arithmetic.count(paths).map(|paths| Arrival { step, state, paths }));
    }

    fn finish<A: Counting>(
        &self,
        entry: &mut Self::Entry,
        arithmetic: A,
        course: &RuledCourse,
        _: Pos,
        states: &[A::Number],
    ) {
        let (state, paths) = (course.automaton.start(), &states[course.automaton.start_index()]);
        entry.extend(arithmetic.count(paths).map(|paths| Arrival { step: None, state, paths }));
    }
}

/// The table of [`Query::exits`], for these headings.
struct ExitTable(Vec<Step>);

impl ForwardTable for ExitTable {
    type Entry = Vec<(Step, Count)>;

    /// A count forgets the turns that cannot matter within its course. Here one more step follows.
    fn adapt<'a>(&self, course: RuledCourse<'a>, grid: &Grid) -> RuledCourse<'a> {
        let RuledCourse { board, .. } = course;
        let sides = board.rules.moves().into_iter().map(|it| it.offset.down.max(it.offset.right));
        let further = sides.filter(|&side| side <= grid.rows().max(grid.cols())).max().unwrap_or(1);
        let distance = Step { down: further, right: further }.after(board.distance());
        let automaton = Automaton::new(&board.rules, distance, board.depth() > 1, None);
        RuledCourse { board, automaton }
    }

    fn numbers_in_entry(&self, _: &RuledCourse) -> f64 {
        self.0.len() as f64
    }

    fn finish<A: Counting>(
        &self,
        entry: &mut Self::Entry,
        arithmetic: A,
        course: &RuledCourse,
        pos: Pos,
        states: &[A::Number],
    ) {
        let (automaton, cell) = (&course.automaton, course.board.cell(pos));
        for &heading in &self.0 {
            let may_go_on = |&(index, _): &(usize, _)| {
                let state = automaton.state(index);
                heading.may_leave(cell, state.heading) && automaton.next(state, heading).is_ok()
            };
            let going = states.iter().enumerate().filter(may_go_on);
            let paths = going.fold(A::Number::default(), |sum, it| arithmetic.add(&sum, it.1));
            entry.extend(arithmetic.count(&paths).map(|paths| (heading, paths)));
        }
    }
}

//! The terms that add up to a cell's number, by step and by state, and the paths that leave it.

use super::forward::{Arriving, ForwardTable, Landed};
use super::rows::Rows;
use super::through::Crossing;
use crate::course::automaton::Automaton;
use crate::course::{Course, State};
use crate::error::Result;
use crate::grid::{Grid, Window};
use crate::number::Count;
use crate::number::best::counting;
use crate::number::semiring::Counting;
use crate::query::Query;
use crate::rules::Step;

/// The paths that end in a cell by one step or slide, and in one state. See [`Query::arrivals`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Arrival {
    /// Their last step, or one unit of their last slide. `None` for the path of no steps at the start.
    pub step: Option<Step>,
    /// The state in which they land.
    pub state: State,
    /// How many there are, reduced by the modulus.
    pub paths: Count,
    /// The sum that they bring, if sums matter.
    brought: i128,
}

/// The paths that a cell lets out with one heading. See [`Query::exits`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Exit {
    /// The heading of their next step.
    pub heading: Step,
    /// How many there are, reduced by the modulus.
    pub paths: Count,
}

/// The paths that land on a cell in one state, and their ways on. See [`Query::landings`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Landing {
    /// The state in which they land.
    pub state: State,
    /// The ways there from the start, reduced by the modulus.
    pub ways_to: Count,
    /// The ways on from there to the goal, reduced by the modulus. `None` if there is none.
    pub ways_on: Option<Count>,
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
    pub fn exits(&self, grid: &Grid, window: Window) -> Result<Rows<Vec<Exit>>> {
        self.forward_table(grid, window, ExitTable(self.rules_on(grid).headings()))
    }

    /// For each cell of `window`, the terms of its number in [`through`](Self::through), which is the
    /// sum of their products: one for each state in which a path from the start lands there.
    ///
    /// # Errors
    ///
    /// As [`counts`](Self::counts).
    pub fn landings(&self, grid: &Grid, window: Window) -> Result<Rows<Vec<Landing>>> {
        let (objective, modulus) = (self.rules.objective, self.checked_modulus()?);
        counting!(objective, modulus, |it| self.crossings(it, grid, window, landings_at))
    }
}

fn landings_at<A: Counting>(cell: Crossing<'_, A>) -> Vec<Landing> {
    let landing = |(index, ways_to)| {
        let ways_on = cell.ways_on(index).filter(|ways_on| cell.are_best(ways_to, ways_on));
        let ways_to = cell.semiring.count(ways_to)?;
        let ways_on = ways_on.and_then(|ways| cell.semiring.count(ways));
        Some(Landing { state: cell.course.automaton.state(index), ways_to, ways_on })
    };
    cell.ways_to.iter().enumerate().filter_map(landing).collect()
}

struct Arrivals;

impl ForwardTable for Arrivals {
    type Entry = Vec<Arrival>;

    fn weight(&self, course: &Course) -> f64 {
        course.automaton.sizes()[1] / 2.0
    }

    fn arrive<A: Counting>(&self, entry: &mut Self::Entry, at: Arriving<A>) {
        let Arriving { semiring, course, by, state, paths } = at;
        let (step, state) =
            (Some(course.automaton.moves[by].offset), course.automaton.state(state));
        let brought = semiring.collected(paths);
        entry.extend(semiring.count(paths).map(|paths| Arrival { step, state, paths, brought }));
    }

    fn land<A: Counting>(&self, entry: &mut Self::Entry, at: Landed<A>) {
        let Landed { semiring, course, pos, states } = at;
        if !course.board.cell(pos).can_be_entered() {
            entry.clear();
        }
        let (state, paths) = (course.automaton.start(), &states[course.automaton.start_index()]);
        entry.extend(semiring.count(paths).map(|paths| Arrival {
            step: None,
            state,
            paths,
            brought: 0,
        }));
        if A::READS_NUMBERS {
            let best = semiring.collected(&semiring.sum(states)) - course.board.gain(pos);
            entry.retain(|it| it.brought == best);
        }
    }
}

/// The table of [`Query::exits`], for these headings.
struct ExitTable(Vec<Step>);

impl ForwardTable for ExitTable {
    type Entry = Vec<Exit>;

    /// A count forgets the turns that cannot matter within its course. Here one more step follows.
    fn adapt<'a>(&self, course: Course<'a>, grid: &Grid) -> Course<'a> {
        let Course { board, .. } = course;
        let sides = board
            .rules
            .moves()
            .into_iter()
            .map(|it| it.offset.down.max(it.offset.across.unsigned_abs()));
        let further = sides.filter(|&side| side <= grid.rows().max(grid.cols())).max().unwrap_or(1);
        let distance = Step { down: further, across: further as i64 }.after(board.distance());
        let automaton = Automaton::new(&board.rules, distance, board.depth() > 1, None);
        Course { board, automaton }
    }

    fn weight(&self, _: &Course) -> f64 {
        self.0.len() as f64 / 2.0
    }

    fn land<A: Counting>(&self, entry: &mut Self::Entry, at: Landed<A>) {
        let exit = |&heading| Some(Exit { heading, paths: at.leaving(heading)? });
        entry.extend(self.0.iter().filter_map(exit));
    }
}

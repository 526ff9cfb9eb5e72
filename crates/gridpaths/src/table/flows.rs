//! The tables that have a number for each side of a cell, which only two plain steps can fill.

use super::forward::{Arriving, ForwardTable, Landed};
use super::rows::Rows;
use super::through::Crossing;
use crate::error::{Error, Result};
use crate::grid::{Grid, Window};
use crate::number::Count;
use crate::number::semiring::{Counting, Exact};
use crate::query::Query;
use crate::rules::Step;
use crate::sweep::two_way;

/// The paths from the start that come to one cell, end in it and leave it.
///
/// Each number is reduced by the query's modulus, and is `None` if there is no such path.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Flow {
    left: Option<Count>,
    above: Option<Count>,
    count: Option<Count>,
    right: Option<Count>,
    down: Option<Count>,
}

impl Flow {
    /// The paths that the cell on the left lets out toward this one, even if this one is blocked.
    pub fn left(&self) -> Option<&Count> {
        self.left.as_ref()
    }

    /// The paths that the cell above lets out toward this one, even if this one is blocked.
    pub fn above(&self) -> Option<&Count> {
        self.above.as_ref()
    }

    /// The paths that end here: none if the cell is blocked, else 1 at the start and the sum of
    /// [`left`](Self::left) and [`above`](Self::above) elsewhere.
    pub fn count(&self) -> Option<&Count> {
        self.count.as_ref()
    }

    /// The paths that the cell lets out to the right, at the goal and the grid's edge too.
    pub fn right(&self) -> Option<&Count> {
        self.right.as_ref()
    }

    /// The paths that the cell lets out downward, at the goal and the grid's edge too.
    pub fn down(&self) -> Option<&Count> {
        self.down.as_ref()
    }
}

struct Flows;

impl ForwardTable for Flows {
    type Entry = Flow;

    fn arrive<A: Counting>(&self, flow: &mut Self::Entry, at: Arriving<A>) {
        *(if at.by == two_way::DOWN { &mut flow.above } else { &mut flow.left }) =
            at.semiring.count(at.paths);
    }

    fn land<A: Counting>(&self, flow: &mut Self::Entry, at: Landed<A>) {
        flow.count = at.count();
        [flow.right, flow.down] = [Step::RIGHT, Step::DOWN].map(|it| at.leaving(it));
    }
}

/// The paths from the start to the goal that visit one cell.
///
/// Each number is reduced by the query's modulus, and is `None` if there is no such path.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Visits {
    count: Option<Count>,
    onward: [Option<Count>; 2],
}

impl Visits {
    /// How many there are.
    pub fn count(&self) -> Option<&Count> {
        self.count.as_ref()
    }

    /// The ways to the goal for a path that enters the cell from the left. At the start and the goal
    /// the way in makes no difference. `None` also if no path visits the cell at all.
    pub fn onward_from_left(&self) -> Option<&Count> {
        self.onward[0].as_ref()
    }

    /// The same for a path that enters from above.
    pub fn onward_from_above(&self) -> Option<&Count> {
        self.onward[1].as_ref()
    }

    fn new<A: Counting>(cell: Crossing<'_, A>) -> Self {
        let automaton = &cell.course.automaton;
        let onward =
            |by: usize| cell.semiring.count(cell.ways_on(automaton.landing(automaton.moves[by]))?);
        cell.semiring.count(&cell.through()).map_or_else(Self::default, |count| Self {
            count: Some(count),
            onward: [two_way::RIGHT, two_way::DOWN].map(onward),
        })
    }
}

impl Query {
    /// For each cell of `window`, the paths from the start that come to it, end in it and leave it.
    /// The goal makes no difference.
    ///
    /// Costs as [`counts`](Self::counts) does.
    ///
    /// # Errors
    ///
    /// If an end or the window is outside the grid, the modulus is 0, the rules are not
    /// [plain](crate::Rules::is_plain), or the job is past the limits.
    pub fn flows(&self, grid: &Grid, window: Window) -> Result<Rows<Flow>> {
        self.check_two_directions(grid)?;
        self.forward_table(grid, window, Flows)
    }

    /// For each cell of `window`, the paths from the start to the goal that visit it.
    ///
    /// Costs as [`through`](Self::through) does.
    ///
    /// ```
    /// use gridpaths::table::Window;
    /// use gridpaths::{Grid, Query};
    ///
    /// let grid: Grid = "....\n.#..\n....".parse()?;
    /// let top_row = Query::new().visits(&grid, Window::whole(&grid))?.next().unwrap()?;
    /// assert_eq!(*top_row[1].count().unwrap(), 3);
    /// # Ok::<(), gridpaths::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If an end or the window is outside the grid, the modulus is 0, the rules are not
    /// [plain](crate::Rules::is_plain), or the job is past the limits.
    pub fn visits(&self, grid: &Grid, window: Window) -> Result<Rows<Visits>> {
        self.check_two_directions(grid)?;
        match self.checked_modulus()? {
            None => self.crossings(Exact, grid, window, Visits::new),
            Some(modulus) => self.crossings(modulus, grid, window, Visits::new),
        }
    }

    /// A table with a number for each side of a cell has no room for what other rules remember.
    fn check_two_directions(&self, grid: &Grid) -> Result<()> {
        match self.rules_on(grid).is_plain() {
            true => Ok(()),
            false => {
                Err(Error::invalid("this table has two directions, and cannot hold other rules"))
            }
        }
    }
}

//! The table of the ways on to the goal.

use super::cost::{self, Precision};
use super::rows::Rows;
use crate::course::ends::Ends;
use crate::course::{Course, State};
use crate::error::Result;
use crate::grid::{Grid, Pos, Window};
use crate::number::Count;
use crate::number::best::counting;
use crate::number::semiring::Counting;
use crate::query::Query;
use crate::sweep;
use crate::sweep::onward::{Bands, Onward};

/// The ways to the goal of a path that has landed on a cell in one state. See [`Query::ways_on`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct WaysOn {
    /// The state in which it has landed.
    pub state: State,
    /// How many ways there are, reduced by the modulus.
    pub paths: Count,
}

impl Query {
    /// For each cell of `window` between the ends, the ways on to the goal from each state that has
    /// any, whether or not a path from the start comes there.
    ///
    /// Takes up to two sweeps, and memory for about `2 * sqrt(rows)` rows.
    ///
    /// ```
    /// use gridpaths::table::Window;
    /// use gridpaths::{Grid, Query};
    ///
    /// let grid: Grid = "....\n.#..\n....".parse()?;
    /// let top_row = Query::new().ways_on(&grid, Window::whole(&grid))?.next().unwrap()?;
    /// assert_eq!(top_row[1][0].paths, 3);
    /// # Ok::<(), gridpaths::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As [`counts`](Self::counts).
    pub fn ways_on(&self, grid: &Grid, window: Window) -> Result<Rows<Vec<WaysOn>>> {
        let (Ends { start, goal }, modulus) = (self.ends(grid)?, self.checked_modulus()?);
        window.check_inside(grid)?;
        let rules = self.rules_on(grid);
        let course =
            rules.may_lead(start, goal).then(|| Course::new(grid, &rules, start, goal, None));
        let course = course.filter(Course::may_have_goal);
        let plan = |precision: Precision, window: Window| {
            let course = course.as_ref()?;
            let (part, size) = (window.overlap(course.board.window())?, precision.size_on(course));
            let sweeps = Bands::new(part, 0).cost(course, size, sweep::cost(course, size), 1);
            Some((part, sweeps + cost::entries(size, window, course.automaton.sizes()[0] / 2.0)))
        };
        let part = self.plan_table(Precision::of(modulus), window, plan)?;
        let Some((course, part)) = course.zip(part) else { return Ok(Rows::blank(window)) };
        let course = course.into_owned()?;
        counting!(rules.objective, modulus, |it| self.backward_rows(it, course, window, part))
    }

    fn backward_rows<A: Counting>(
        &self,
        semiring: A,
        course: Course<'static>,
        window: Window,
        part: Window,
    ) -> Result<Rows<Vec<WaysOn>>> {
        let mut onward = Onward::new(semiring, &course, Bands::new(part, 0), None, &self.reporter)?;
        Ok(Rows::new(window, part, move |row, take| {
            onward.load(&course, row);
            let entry = |(index, ways)| {
                Some(WaysOn { state: course.automaton.state(index), paths: semiring.count(ways)? })
            };
            for col in part.col_range() {
                take(onward.at(Pos { row, col }).iter().enumerate().filter_map(entry).collect());
            }
            Ok(())
        }))
    }
}

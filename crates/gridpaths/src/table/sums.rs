//! The table of best sums.

use super::cost::{self, Precision};
use super::forward::Descent;
use super::rows::Rows;
use crate::error::Result;
use crate::grid::{Grid, Pos, Window};
use crate::number::NumberSize;
use crate::number::best::{Best, Tied};
use crate::number::semiring::Semiring;
use crate::query::Query;
use crate::rules::Step;
use crate::sweep;

/// The best sum from the start to one cell, and how it comes about. See [`Query::sums`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct CellSum {
    /// The best sum, with the cell's own number, or `None` if no path ends there.
    pub sum: Option<i128>,
    /// The best that each step or slide brings, in the order of the steps. On a start, a path may
    /// also begin with nothing.
    pub offers: Vec<Offer>,
}

/// The best sum that one step or slide brings to a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Offer {
    /// The step, or one unit of the slide or the jump.
    pub step: Step,
    /// The cell that it comes from. If several in one line are as good, it is one of those.
    pub from: Pos,
    /// The sum up to that cell.
    pub sum: i128,
}

/// The cell on which one of some paths has last landed.
#[derive(Clone, Copy)]
struct LastCell;

impl Semiring for LastCell {
    type Number = Pos;

    fn one(self) -> Pos {
        Pos::default()
    }

    fn add(self, a: &Pos, _: &Pos) -> Pos {
        *a
    }

    fn mul(self, _: &Pos, b: &Pos) -> Pos {
        *b
    }

    fn land(self, paths: &mut Pos, pos: Pos, _: i64) {
        *paths = pos;
    }
}

impl Query {
    /// For each cell of `window`, the best sum of the paths that [`counts`](Self::counts) has there.
    ///
    /// Takes one sweep from the start to the window's last row, and memory for a few rows.
    ///
    /// ```
    /// use gridpaths::table::Window;
    /// use gridpaths::{Grid, Query, Rules};
    ///
    /// let (grid, mut rules) = (Grid::from_numbers([[1, 3], [2, 5]])?, Rules::new());
    /// rules.add("max", "")?;
    /// let last_row = Query::new().rules(rules).sums(&grid, Window::whole(&grid))?.last().unwrap()?;
    /// assert_eq!(last_row[1].sum, Some(9));
    /// assert!(last_row[1].offers.iter().map(|it| it.sum).eq([4, 3]));
    /// # Ok::<(), gridpaths::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As [`best`](Self::best), or if the window is outside the grid.
    pub fn sums(&self, grid: &Grid, window: Window) -> Result<Rows<CellSum>> {
        let (objective, start) = (self.objective()?, self.ends(grid)?.start);
        window.check_inside(grid)?;
        let plan = |_, window: Window| {
            let (course, size) = (self.course_so_far(grid, start, window.last)?, NumberSize::Fixed);
            let cost = sweep::cost(&course, size) + cost::entries(size, window, 1.0);
            Some(((window.overlap(course.board.window())?, course), cost))
        };
        let Some((part, course)) = self.plan_table(Precision::Floats, window, plan)? else {
            return Ok(Rows::blank(window));
        };
        let (course, semiring) = (course.into_owned()?, Best { objective, ties: LastCell });
        let mut descent = Descent::to(semiring, &course, part, None, self.reporter.clone())?;
        Ok(Rows::new(window, part, move |row, take| {
            let arrive = |entry: &mut CellSum, by: usize, _, paths: &Option<Tied<Pos>>| {
                let Some(Tied { sum, paths: from }) = *paths else { return };
                let step = course.automaton.moves[by].offset;
                entry.offers.pop_if(|it| it.step == step && objective.prefers(sum, it.sum));
                if entry.offers.last().is_none_or(|it| it.step != step) {
                    entry.offers.push(Offer { step, from, sum });
                }
            };
            descent.fill(&course, row, take, arrive, |entry, _, states| {
                entry.sum = semiring.sum(states).map(|it| it.sum);
                entry.offers.retain(|_| entry.sum.is_some());
            })
        }))
    }
}

//! The table of paths from the start.

use super::rows::Rows;
use super::seeds::{Seeded, Seeding, Ways, modulus_for};
use super::sweep::{Sides, Sweep};
use super::window::Window;
use crate::count::{Course, Query};
use crate::error::{Error, Result};
use crate::grid::{Grid, Pos};
use crate::number::Count;
use crate::number::NumberSize;
use crate::number::arithmetic::{Counting, Exact};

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

    fn new<A: Counting>(arithmetic: A, sides: &Sides<'_, A::Number>, is_start: bool) -> Self {
        let Sides { cell, entries, exits } = sides;
        let arrivals = arithmetic.add(&entries.right, &entries.down);
        Self {
            left: arithmetic.count(&entries.right),
            // The sweep feeds the start from above, but no path comes from there.
            above: arithmetic.count(&entries.down).filter(|_| !is_start),
            count: arithmetic.count(&arrivals).filter(|_| cell.rule().enterable),
            right: arithmetic.count(&exits.right),
            down: arithmetic.count(&exits.down),
        }
    }
}

impl Query {
    /// For each cell of `window`, the paths from the start that come to it, end in it and leave it.
    /// The goal makes no difference. The [module](crate::table) has an example.
    ///
    /// Takes an addition for each cell between the start and the window's last cell, and memory for
    /// one row. Where it is cheaper, the sparse engine counts the paths into the window, and only the
    /// window is swept.
    ///
    /// # Errors
    ///
    /// If an end or the window is outside the grid, the modulus is 0, the rules are not
    /// [plain](crate::Rules::is_plain), or the job is past the limits.
    pub fn flows(&self, grid: &Grid, window: Window) -> Result<Rows<Flow>> {
        self.check_two_directions()?;
        let (start, modulus) = (self.ends(grid)?.start, self.checked_modulus()?);
        window.check_inside(grid)?;
        match modulus {
            None => self.flow_rows(Exact, grid, start, window),
            Some(modulus) => self.flow_rows(modulus, grid, start, window),
        }
    }

    /// A table with a number for each side of a cell has no room for what other rules remember.
    pub(super) fn check_two_directions(&self) -> Result<()> {
        match self.rules.is_plain() {
            true => Ok(()),
            false => {
                Err(Error::invalid("this table has two directions, and cannot hold other rules"))
            }
        }
    }

    fn flow_rows<A: Counting + Seeded>(
        &self,
        arithmetic: A,
        grid: &Grid,
        start: Pos,
        window: Window,
    ) -> Result<Rows<Flow>> {
        let size_of = |window: Window| {
            let span = Window::spanning(start, window.last());
            span.filter(|_| arithmetic.modulus().is_none())
                .map_or(NumberSize::Fixed, NumberSize::exact)
        };
        let plan = |size, window: Window| {
            let modulus = modulus_for(arithmetic, size_of(window), size);
            let size = if modulus.is_some() { NumberSize::Fixed } else { size_of(window) };
            let span = Window::spanning(start, window.last());
            let Some((span, reachable)) = span.and_then(|it| Some((it, window.overlap(it)?)))
            else {
                return (None, size.entries(window));
            };
            let (course, wanted) =
                (Course::without_goal(grid, start, span.last()), reachable.relative_to(start));
            let seeding = Seeding::new(&course, wanted, Ways::Forward, modulus, size.sweep(span));
            let sweep =
                seeding.as_ref().map_or(size.sweep(span), |it| it.cost() + size.sweep(wanted));
            (Some((course, reachable, seeding)), sweep + size.entries(window))
        };
        let Some((course, reachable, seeding)) = self.plan_table(size_of(window), window, plan)?
        else {
            return Ok(Rows::blank(window));
        };

        let (course, first) = (course.into_owned()?, reachable.first().relative_to(start));
        let (mut sweep, reporter) = match seeding {
            Some(it) => (
                it.run(arithmetic, &self.reporter.part(0.0, 0.9))?.forward,
                self.reporter.part(0.9, 1.0),
            ),
            None => (Sweep::above_start(arithmetic, course.cols()), self.reporter.clone()),
        };
        let (top, end) = (sweep.top(), course.rows());
        let report = move |row: u64| reporter.report((row + 1 - top) as f64 / (end - top) as f64);
        for row in top..first.row {
            sweep.forward(&course, row, |_, _| {});
            report(row)?;
        }
        Ok(Rows::new(window, reachable, move |row, take| {
            let row = row - start.row;
            sweep.forward(&course, row, |col, sides| {
                if col >= first.col {
                    take(Flow::new(arithmetic, &sides, Pos { row, col } == Pos::default()));
                }
            });
            report(row)
        }))
    }
}

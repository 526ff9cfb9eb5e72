//! The tables of paths through each cell: the ways to it times the ways on from it.

use super::onward::{OnwardCounts, numbers_held};
use super::rows::Rows;
use super::ruled_tables::Crossing;
use super::seeds::{Seeded, Seeding, Ways, modulus_for};
use super::share::{Approximate, Share};
use super::sweep::{Pair, Sweep};
use super::window::Window;
use crate::count::{Course, Query};
use crate::error::Result;
use crate::grid::Grid;
use crate::limits::Cost;
use crate::number::NumberSize;
use crate::number::arithmetic::{Arithmetic, Counting, Exact};
use crate::number::{Count, Modulus};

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

    fn new<A: Counting>(
        arithmetic: A,
        through: &A::Number,
        onward: &Pair<A::Number>,
        _total: &A::Number,
    ) -> Self {
        arithmetic.count(through).map_or_else(Self::default, |count| Self {
            count: Some(count),
            onward: [&onward.right, &onward.down].map(|it| arithmetic.count(it)),
        })
    }
}

/// Makes an entry from the paths through a cell, the ways on from it, and all paths.
type Entry<A, T> = fn(A, &Number<A>, &Pair<Number<A>>, &Number<A>) -> T;
type Number<A> = <A as Arithmetic>::Number;

impl Query {
    /// For each cell of `window`, the paths from the start to the goal that visit it.
    ///
    /// Takes up to three additions for each cell between the ends, two products for each cell of
    /// the window, and memory for about `3 * sqrt(rows)` rows. Where it is cheaper, the sparse engine
    /// counts the paths into the window and on from it, and only the window is swept.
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
        self.check_two_directions()?;
        match self.checked_modulus()? {
            None => {
                self.through_table(Exact, NumberSize::exact, grid, window, Visits::new::<Exact>)
            }
            Some(modulus) => {
                let entry = Visits::new::<Modulus>;
                self.through_table(modulus, |_| NumberSize::Fixed, grid, window, entry)
            }
        }
    }

    /// For each cell of `window`, the share of all paths that land on it: 0 everywhere if there is no
    /// path. The modulus makes no difference.
    ///
    /// Costs as [`visits`](Self::visits) does with a modulus, however large the counts are.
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
        let size = |_| NumberSize::Fixed;
        if self.rules.is_plain() {
            let entry: Entry<Approximate, Share> = |_, through, _, total| through.share_of(*total);
            return self.through_table(Approximate, size, grid, window, entry);
        }
        let entry = |cell: Crossing<'_, Approximate>| cell.through().share_of(*cell.total);
        self.ruled_through(Approximate, size(window), grid, self.ruled_course(grid)?, window, entry)
    }

    /// A table whose entries are made from the paths through each cell: for each way into the cell,
    /// the paths that come that way times their ways on to the goal.
    fn through_table<A: Seeded, T: 'static>(
        &self,
        arithmetic: A,
        size: fn(Window) -> NumberSize,
        grid: &Grid,
        window: Window,
        entry: Entry<A, T>,
    ) -> Result<Rows<T>> {
        let course = Course::between(grid, self.ends(grid)?);
        window.check_inside(grid)?;
        let own_size = course.as_ref().map(Window::of).map_or(NumberSize::Fixed, size);
        let planned = self.plan_table(own_size, window, |size, window| {
            let Some((course, reachable)) =
                course.as_ref().and_then(|it| Some((it, window.overlap(Window::of(it))?)))
            else {
                return (None, NumberSize::Fixed.entries(window));
            };
            let (span, modulus) = (Window::of(course), modulus_for(arithmetic, own_size, size));
            let (wanted, whole) =
                (reachable.relative_to(span.first()), cost(size, span, reachable));
            let seeding = Seeding::new(course, wanted, Ways::Both, modulus, whole);
            let sweeps =
                seeding.as_ref().map_or(whole, |it| it.cost() + cost(size, wanted, wanted));
            (Some((reachable, seeding)), sweeps + size.entries(window))
        })?;
        let Some((course, (reachable, seeding))) = course.zip(planned) else {
            return Ok(Rows::blank(window));
        };

        let (start, course) = (course.corners_in_grid().0, course.into_owned()?);
        let (wanted, part) =
            (reachable.relative_to(start), |from, to| self.reporter.part(from, to));
        let (first, last) = (wanted.first(), wanted.last());
        let (seeds, [seeded, swept_back]) = match seeding {
            Some(seeding) => (Some(seeding.run(arithmetic, &part(0.0, 0.9))?), [0.9, 0.93]),
            None => (None, [0.0, 0.3]),
        };
        let (forward, backward) = seeds.map(|it| (it.forward, it.backward)).unzip();
        let mut onward = OnwardCounts::new(
            arithmetic,
            &course,
            wanted,
            backward.flatten(),
            &part(seeded, swept_back),
        )?;
        let mut sweep = forward.unwrap_or_else(|| Sweep::above_start(arithmetic, last.col + 1));
        let (total, top, reporter) = (onward.total().clone(), sweep.top(), part(swept_back, 1.0));
        let report =
            move |row: u64| reporter.report((row + 1 - top) as f64 / (last.row + 1 - top) as f64);
        for row in top..first.row {
            sweep.forward(&course, row, |_, _| {});
            report(row)?;
        }
        Ok(Rows::new(window, reachable, move |row, take| {
            let row = row - start.row;
            let onward = onward.row(&course, row);
            sweep.forward(&course, row, |col, sides| {
                let Some(index) = col.checked_sub(first.col) else { return };
                let (ways_in, ways_on) = (sides.entries, &onward[index as usize]);
                let through = arithmetic.add(
                    &arithmetic.mul(&ways_in.right, &ways_on.right),
                    &arithmetic.mul(&ways_in.down, &ways_on.down),
                );
                take(entry(arithmetic, &through, ways_on, &total));
            });
            report(row)
        }))
    }
}

/// What it takes to sweep `span` for the cells of `window`.
fn cost(size: NumberSize, span: Window, window: Window) -> Cost {
    let sweep = size.sweep(span);
    sweep + sweep + sweep + size.storage(numbers_held(window, span.cols()))
}

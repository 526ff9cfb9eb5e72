//! From a query and a grid of numbers to the best sum.

use fearless_simd::Level;

use super::kernels::sums::SumSweep;
use crate::course::ends::Ends;
use crate::error::{Error, Remedy, Result};
use crate::grid::numbers::{NumberRow, Outline, Values};
use crate::grid::{Grid, Pos};
use crate::number::best::Best;
use crate::number::semiring::Existence;
use crate::number::{NumberSize, Objective};
use crate::query::Query;
use crate::read::input::{Body, Input, Loaded};
use crate::read::number_map::NumberMap;
use crate::{Message, limits, message, sweep};

/// The vector sweep reports its progress after about this many cells.
const CELLS_PER_REPORT: u64 = 1 << 20;

/// The best sum across a grid that was read. See [`Query::best_input`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BestSum {
    sum: Option<i128>,
    notes: Vec<Message>,
}

impl BestSum {
    /// The sum, or `None` if there is no path.
    pub fn sum(&self) -> Option<i128> {
        self.sum
    }

    /// A sentence on each part of the text that was ignored after [`Input::notes`] was made, and one
    /// that names the ends if there is no path.
    pub fn notes(&self) -> &[Message] {
        &self.notes
    }

    fn new(sum: Option<i128>, mut notes: Vec<Message>, [start, goal]: [Message; 2]) -> Self {
        notes.extend(sum.is_none().then(|| message!("no path leads from {} to {}", start, goal)));
        Self { sum, notes }
    }
}

impl Query {
    /// The best sum of any path across `grid`, or `None` if there is no path. The rules'
    /// [objective](crate::Rules::objective) says which is the best. The sum is exact.
    ///
    /// Takes one sweep on the calling thread. That is by vectors if the only other rules are the
    /// ends and steps among `0,1`, `1,-1`, `1,0` and `1,1`, and each cell is open or blocked.
    ///
    /// ```
    /// use gridpaths::{Grid, Objective, Query, Rules};
    ///
    /// let grid = Grid::from_numbers([[1, 3, 1], [1, 5, 1], [4, 2, 1]])?;
    /// let mut rules = Rules::new();
    /// rules.objective = Some(Objective::Min);
    /// let query = Query::new().rules(rules);
    /// assert_eq!(query.best(&grid)?, Some(7));
    /// assert_eq!(query.paths(&grid)?.next().unwrap().as_str(), "RRDD");
    /// # Ok::<(), gridpaths::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If there is no objective, the grid has no numbers, an end is outside it, a rule is malformed,
    /// the job is past a limit, or it is cancelled.
    pub fn best(&self, grid: &Grid) -> Result<Option<i128>> {
        self.best_at(grid, Level::new())
    }

    /// The best sum across a grid that is being [read](Input::open_numbers).
    ///
    /// Where [`best`](Self::best) uses vectors, a map is swept as it arrives, in memory that follows
    /// its width. Anything else is read whole first. The input is always read to its end.
    ///
    /// # Errors
    ///
    /// Those of [`best`](Self::best) and [`load`](Self::load).
    pub fn best_input(&self, mut input: Input<'_>) -> Result<BestSum> {
        let query = self.clone().completed_by(&input);
        query.objective()?;
        if let Body::Numbers(map) = &mut input.body
            && map.is_open_or_blocked()
            && let Some(sweep) = SumSweep::new(&query.rules_for(map.is_triangle()), Level::new())
        {
            return query.best_of_stream(map, sweep);
        }
        let Loaded { grid, query, notes } = self.load(input)?;
        let names = query.ends(&grid)?.names(&query.rules_on(&grid));
        Ok(BestSum::new(query.best(&grid)?, notes, names))
    }

    /// The best sum across the grid that [`Grid::from_numbers`] would make of `rows`. Where
    /// [`best`](Self::best) uses vectors, no more than two rows are held at a time.
    ///
    /// # Errors
    ///
    /// Those of the two.
    pub fn best_of_rows<T: Copy + Into<i128> + 'static>(
        &self,
        rows: impl IntoIterator<Item: AsRef<[T]>>,
    ) -> Result<Option<i128>> {
        let mut rest = rows.into_iter();
        let first_two = Vec::from_iter(rest.by_ref().take(2));
        let is_triangle = first_two.iter().map(|it| it.as_ref().len()).eq([1, 2]);
        let rows = first_two.into_iter().chain(rest);
        let Some(mut sweep) = SumSweep::new(&self.rules_for(is_triangle), Level::new()) else {
            return self.best(&Grid::from_numbers(rows)?);
        };
        let (mut row, mut outline) = (NumberRow::default(), Outline::default());
        for numbers in rows {
            let values = match Values::borrowed(numbers.as_ref()) {
                Some(values) => values,
                None => row.fill(numbers.as_ref(), outline.rows).map(|()| row.values())?,
            };
            outline.add_row(values.len())?;
            sweep.push(values, &[], [self.start, self.goal]);
            self.report_row(outline, None)?;
        }
        limits::check_side(outline.rows, "rows")?;
        Ends::new(self.start, self.goal, outline.rows, outline.cols).map(|_| sweep.best())
    }

    pub(crate) fn objective(&self) -> Result<Objective> {
        let missing = || Error::invalid("a best sum needs the rule `min` or `max`");
        self.rules.objective.ok_or_else(|| missing().with_remedy(Remedy::Numbers))
    }

    pub(super) fn best_at(&self, grid: &Grid, level: Level) -> Result<Option<i128>> {
        let objective = self.objective()?;
        let Some(course) = self.course(grid)? else { return Ok(None) };
        let sweep = SumSweep::new(&self.rules_on(grid), level).filter(|_| grid.depth() == 1);
        let Some((mut sweep, numbers)) = sweep.zip(grid.numbers()) else {
            let cost = sweep::cost(&course, NumberSize::Fixed);
            limits::check_job(cost.seconds, cost.bytes, self.force)?;
            let total = sweep::total(Best { objective, ties: Existence }, &course, &self.reporter)?;
            return Ok(total.map(|it| it.sum));
        };
        let (mut blocked, rows) = (Vec::new(), course.board.last.row + 1);
        for row in 0..rows {
            let values = numbers.row(row);
            let last = Pos { row, col: values.len() as u64 - 1 };
            blocked.clear();
            let cells = grid.special_cells_within(Pos { row, col: 0 }, last);
            blocked.extend(cells.map(|(pos, cell)| (pos.col as usize, cell)));
            sweep.push(values, &blocked, [self.start, self.goal]);
            self.report_row(Outline { rows: row + 1, ..numbers.outline }, Some(rows))?;
        }
        Ok(sweep.best())
    }

    /// A mark may name the start or the goal in any row, and the sweep begins again at the start's.
    fn best_of_stream(mut self, map: &mut NumberMap, mut sweep: SumSweep) -> Result<BestSum> {
        while map.advance()? {
            self.complete_ends(map.marked());
            sweep.push(map.row().values(), &map.row().special, [self.start, self.goal]);
            self.report_row(map.outline(), map.stated_rows())?;
        }
        let Outline { rows, cols, is_triangle } = map.outline();
        let names =
            Ends::new(self.start, self.goal, rows, cols)?.names(&self.rules_for(is_triangle));
        Ok(BestSum::new(sweep.best(), map.last_notes(), names))
    }

    /// Now and then reports that the rows of `done` have been swept, of so many in all.
    fn report_row(&self, done: Outline, rows: Option<u64>) -> Result<()> {
        match rows {
            _ if done.rows * done.cols % CELLS_PER_REPORT >= done.cols => Ok(()),
            Some(rows) => self.reporter.report(done.rows as f64 / rows as f64),
            None => self.reporter.tick(),
        }
    }
}

//! From a query and a grid to a count.

use dashu_int::UBig;
use fearless_simd::Level;

use super::feed::{self, Fed};
use super::kernels::streaming::{self, Streamed};
use super::plan::Plan;
use super::plan::job::Job;
use super::resources::Resources;
use super::zero::WhyZero;
use crate::Message;
use crate::error::Result;
use crate::grid::{Grid, Pos};
use crate::limits::Cost;
use crate::number::{Count, Modulus, decimal};
use crate::query::{Engine, Query};
use crate::read::input::{Body, Input, Loaded};
use crate::read::map::MapReader;
use crate::workers::Workers;

/// A count, and how it was found. See [`Query::count_input`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    count: Count,
    engine: Engine,
    why_zero: Option<WhyZero>,
    notes: Vec<Message>,
}

impl Answer {
    /// The number of paths.
    pub fn count(&self) -> &Count {
        &self.count
    }

    /// The engine that counted.
    pub fn engine(&self) -> Engine {
        self.engine
    }

    /// The reason, if the count is 0. For a large grid it may leave open whether there is no path,
    /// or a multiple of the modulus.
    pub fn why_zero(&self) -> Option<&WhyZero> {
        self.why_zero.as_ref()
    }

    /// A sentence on each part of the text that was ignored after [`Input::notes`] was made, such as
    /// a blank row further down.
    pub fn notes(&self) -> &[Message] {
        &self.notes
    }

    fn new(count: impl Into<UBig>, engine: Engine) -> Self {
        Self { count: Count(count.into()), engine, why_zero: None, notes: Vec::new() }
    }
}

impl Query {
    /// The number of paths across `grid`. [`plan`](Self::plan) tells what that will cost.
    ///
    /// Under an [objective](crate::Rules::objective) they are those with the best sum.
    /// A blocked end gives 0, as does a goal above or left of the start.
    ///
    /// # Errors
    ///
    /// If the modulus is 0, an end is outside the grid, a rule is malformed, the job is past a limit,
    /// or it is cancelled.
    pub fn count(&self, grid: &Grid) -> Result<Count> {
        Ok(self.answer(grid, Level::new())?.count)
    }

    /// The number of paths across a grid that is being read.
    ///
    /// With a modulus, a map is counted as it arrives, in memory that follows its width, unless the
    /// sparse engine was asked for or the rules look back more than 64 rows or turns. Anything
    /// else is read whole first. The input is always read to its end.
    ///
    /// # Errors
    ///
    /// Those of [`count`](Self::count) and [`load`](Self::load).
    ///
    /// ```
    /// use gridpaths::{Input, Query};
    ///
    /// let file = "3 4\n....\n.#..\n....\n".as_bytes(); // or a File, or standard input
    /// let answer = Query::new().modulus(1_000_000_007).count_input(Input::open(file)?)?;
    /// assert_eq!(*answer.count(), 4);
    /// # Ok::<(), gridpaths::Error>(())
    /// ```
    pub fn count_input(&self, input: Input<'_>) -> Result<Answer> {
        let query = self.clone().completed_by(&input);
        let modulus = query.checked_modulus()?.filter(|_| query.engine != Some(Engine::Sparse));
        match (modulus, input) {
            (Some(modulus), Input { body: Body::Streaming(mut map), .. })
                if query.rules.is_plain() =>
            {
                query.count_stream(&mut map, modulus)
            }
            (Some(modulus), Input { body: Body::Streaming(mut map), .. })
                if feed::serves(&query.rules, map.cols()) =>
            {
                let answer = query.count_fed(&mut map, modulus)?;
                Ok(Answer { notes: map.last_notes(), ..answer })
            }
            (_, input) => {
                let Loaded { grid, query, notes } = self.load(input)?;
                Ok(Answer { notes, ..query.explained_answer(&grid)? })
            }
        }
    }

    fn explained_answer(&self, grid: &Grid) -> Result<Answer> {
        let answer = self.answer(grid, Level::new())?;
        let why_zero = answer.count.is_zero().then(|| self.why_zero(grid)).transpose()?;
        Ok(Answer { why_zero, ..answer })
    }

    fn count_fed(mut self, map: &mut MapReader, modulus: Modulus) -> Result<Answer> {
        let resources = self.resources(Level::new());
        let (count, landmarks) = match feed::count(map, &mut self, modulus, &resources)? {
            Fed::Whole(grid) => return self.explained_answer(&grid),
            Fed::Swept { count, landmarks } => (count, landmarks),
        };
        let count = match self.course(&landmarks)? {
            Some(it) if it.board.start == it.board.goal => {
                return self.explained_answer(&landmarks);
            }
            course => course.map_or(0, |_| count),
        };
        let why_zero =
            (count == 0).then(|| self.why_zero_given(&landmarks, || None)).transpose()?;
        Ok(Answer { why_zero, ..Answer::new(count, Engine::Dense) })
    }

    fn count_stream(&self, map: &mut MapReader, modulus: Modulus) -> Result<Answer> {
        let (given, resources) = ([self.start, self.goal], self.resources(Level::new()));
        let Streamed { count, ends, end_cells, small_grid } =
            streaming::count(map, given, modulus, &resources)?;
        let last = Pos { row: map.rows_read() - 1, col: map.cols() - 1 };
        let why_zero = match small_grid {
            _ if count != 0 => None,
            Some(grid) => Some(self.clone().start(ends.start).goal(ends.goal).why_zero(&grid)?),
            None => WhyZero::of_ends(ends, &self.rules, end_cells, last)
                .or_else(|| Some(WhyZero::of_paths(ends.names(&self.rules), None, modulus.get()))),
        };
        Ok(Answer { why_zero, notes: map.last_notes(), ..Answer::new(count, Engine::Dense) })
    }

    /// The engine that [`count`](Self::count) would use, and what that would take, with writing
    /// the count in decimal. It counts no paths, and at most looks once at each special cell.
    ///
    /// # Errors
    ///
    /// Those that `count` would give before it starts.
    ///
    /// ```
    /// use gridpaths::{Engine, Grid, Query};
    ///
    /// let grid = Grid::from_cells(1_000_000_000, 1_000_000_000, [])?;
    /// assert_eq!(Query::new().modulus(998_244_353).plan(&grid)?.engine(), Engine::Sparse);
    /// assert!(Query::new().plan(&grid).is_err()); // the exact count has 6e8 digits
    /// # Ok::<(), gridpaths::Error>(())
    /// ```
    pub fn plan(&self, grid: &Grid) -> Result<Plan> {
        let Some(job) = self.job(grid, Level::new())? else {
            return Ok(Plan::new(self.engine.unwrap_or(Engine::Dense), Cost::default()));
        };
        let digits = job.exact_bits().map(|bits| decimal::cost(bits, Workers::new(self.threads)));
        Ok(job.choose(self.engine, self.force)?.plan().then(digits.unwrap_or_default()))
    }

    pub(super) fn resources(&self, level: Level) -> Resources {
        Resources { workers: Workers::new(self.threads), level, reporter: self.reporter.clone() }
    }

    /// `None` if it is evident that there is no path.
    fn job<'a>(&self, grid: &'a Grid, level: Level) -> Result<Option<Job<'a>>> {
        let modulus = self.checked_modulus()?;
        Ok(self.course(grid)?.map(|course| Job::new(grid, course, modulus, self.resources(level))))
    }

    pub(super) fn answer(&self, grid: &Grid, level: Level) -> Result<Answer> {
        let Some(job) = self.job(grid, level)? else {
            return Ok(Answer::new(0u8, self.engine.unwrap_or(Engine::Dense)));
        };
        let methods = job.choose(self.engine, self.force)?;
        Ok(Answer::new(job.count(&methods)?, methods.plan().engine()))
    }
}

impl Grid {
    /// The exact number of paths from the top left cell to the bottom right one.
    ///
    /// # Errors
    ///
    /// If the count could have more than 10^7 digits, or the job is past another limit.
    pub fn count(&self) -> Result<Count> {
        Query::new().count(self)
    }

    /// The number of paths from the top left cell to the bottom right one, modulo `modulus`.
    ///
    /// # Errors
    ///
    /// If the modulus is 0, or the job would take more than 10 minutes or 4 GiB.
    pub fn count_mod(&self, modulus: u64) -> Result<u64> {
        Ok(Query::new().modulus(modulus).count(self)?.to_u64().unwrap_or_default())
    }
}

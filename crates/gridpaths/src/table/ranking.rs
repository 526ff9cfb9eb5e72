//! From a rank to its path and back.
//!
//! `D` sorts before `R`. So wherever a path steps right, it comes after every path that has the
//! same steps so far and then steps down. Its rank is 1 plus the sum of those. On an empty 2 x 3
//! grid, `RRD` comes after `DRR` at its first step and `RDR` at its second, so its rank is 3.

use dashu_int::UBig;

use super::onward::{OnwardCounts, numbers_held};
use super::path::Path;
use super::ruled_paths::Guide;
use super::sweep::Sweep;
use super::window::Window;
use crate::count::{Course, Query};
use crate::error::{Error, Result};
use crate::grid::cell::Heading;
use crate::grid::{Grid, Pos};
use crate::limits::Cost;
use crate::number::Count;
use crate::number::NumberSize;
use crate::number::arithmetic::Exact;
use crate::progress::Reporter;
use crate::rules::course::RuledCourse;

/// Finds paths by the number of paths before them.
pub(super) enum RankIndex {
    Plain(Box<PlainIndex>),
    Ruled(Box<Guide<Exact>>),
}

/// The paths to be ranked, before anything has been counted.
pub(super) enum Ranked<'a> {
    Plain(Course<'a>),
    Ruled(Box<RuledCourse<'a>>),
}

impl Ranked<'_> {
    /// An upper bound on the bytes of one path's notation.
    pub(super) fn most_letters(&self) -> u64 {
        match self {
            Self::Plain(course) => course.rows() + course.cols(),
            // `(1,1)` and `(0,2)` have the most letters for their length.
            Self::Ruled(course) => {
                (course.board.distance().row + course.board.distance().col) * 5 / 2
            }
        }
    }

    /// The cost of building an index, and finding `paths` paths in `passes` calls of
    /// [`RankIndex::paths_after`].
    pub(super) fn cost(&self, passes: u64, paths: u64) -> Cost {
        let span = match self {
            Self::Plain(course) => Window::of(course),
            Self::Ruled(course) => return Guide::cost(course, passes, paths),
        };
        let size = NumberSize::exact(span);
        let walking = paths as f64 * self.most_letters() as f64 * size.addition_seconds();
        let seconds = size.sweep(span).seconds * (1.0 + 2.0 * passes as f64) + walking;
        Cost { seconds, ..size.storage(numbers_held(span, span.cols())) }
    }

    pub(super) fn index(self, reporter: &Reporter) -> Result<RankIndex> {
        Ok(match self {
            Self::Plain(course) => RankIndex::Plain(PlainIndex::new(course, reporter)?.into()),
            Self::Ruled(course) => RankIndex::Ruled(Guide::for_ranks(*course, reporter)?.into()),
        })
    }
}

impl RankIndex {
    pub(super) fn total(&self) -> &UBig {
        match self {
            Self::Plain(index) => index.onward.total(),
            Self::Ruled(guide) => guide.total(),
        }
    }

    /// For each offset, the path that has that many paths before it. Offsets must be below the
    /// total. The paths advance together, a row at a time, so one pass over the grid finds them
    /// all.
    pub(super) fn paths_after(
        &mut self,
        offsets: Vec<UBig>,
        reporter: &Reporter,
    ) -> Result<Vec<Path>> {
        match self {
            Self::Plain(index) => index.paths_after(offsets, reporter),
            Self::Ruled(guide) => guide.paths_after(offsets, reporter),
        }
    }
}

pub(super) struct PlainIndex {
    course: Course<'static>,
    onward: OnwardCounts<Exact>,
}

/// A path that is being found.
struct Walker {
    path: Path,
    col: u64,
    /// How many of the paths that begin with these steps come before the one sought.
    before: UBig,
}

impl PlainIndex {
    fn new(course: Course, reporter: &Reporter) -> Result<Self> {
        let course = course.into_owned()?;
        let onward = OnwardCounts::new(Exact, &course, Window::of(&course), None, reporter)?;
        Ok(Self { course, onward })
    }

    fn paths_after(&mut self, offsets: Vec<UBig>, reporter: &Reporter) -> Result<Vec<Path>> {
        let walker = |before| Walker { path: Path::default(), col: 0, before };
        let mut walkers: Vec<Walker> = offsets.into_iter().map(walker).collect();
        let last = self.course.last();
        for row in 0..last.row {
            let below = self.onward.row(&self.course, row + 1);
            for Walker { path, col, before } in &mut walkers {
                loop {
                    if self.course.allows(Pos { row, col: *col }, path.last_step(), Heading::Down) {
                        let downward = &below[*col as usize].down;
                        if *before < *downward {
                            break path.push(Heading::Down);
                        }
                        *before -= downward;
                    }
                    path.push(Heading::Right);
                    *col += 1;
                }
            }
            reporter.report(row as f64 / last.row as f64)?;
        }
        for walker in &mut walkers {
            (walker.col..last.col).for_each(|_| walker.path.push(Heading::Right));
        }
        Ok(walkers.into_iter().map(|walker| walker.path).collect())
    }
}

fn no_path() -> Error {
    Error::invalid("there is no path from the start to the goal")
}

impl Query {
    /// `None` if it is evident that there is no path.
    pub(super) fn ranked<'a>(&self, grid: &'a Grid) -> Result<Option<Ranked<'a>>> {
        Ok(match self.rules.is_plain() {
            true => Course::between(grid, self.ends(grid)?).map(Ranked::Plain),
            false => self.ruled_course(grid)?.map(|course| Ranked::Ruled(course.into())),
        })
    }

    /// The path of this `rank` in dictionary order, where the first has rank 1. The modulus makes
    /// no difference.
    ///
    /// Takes two exact additions for each cell between the ends, and memory for about
    /// `3 * sqrt(rows)` rows of exact counts, or for all rows if a slide moves down.
    ///
    /// ```
    /// use gridpaths::{Count, Grid, Query};
    ///
    /// let grid: Grid = "....\n.#..\n....".parse()?;
    /// let third = Query::new().path_at(&grid, &Count::from(3u64))?;
    /// assert_eq!(third.as_str(), "RRDRD");
    /// assert_eq!(Query::new().rank_of(&grid, &third)?, 3);
    /// # Ok::<(), gridpaths::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If no path has this rank, an end is outside the grid, a rule is malformed, or the job is past
    /// the limits or is cancelled.
    pub fn path_at(&self, grid: &Grid, rank: &Count) -> Result<Path> {
        let missing = |total: &UBig| match total.is_zero() {
            true => no_path(),
            false => {
                Error::invalid(format!("there is no path number {rank}: expected 1 to {total}"))
            }
        };
        let ranked = self.ranked(grid)?.ok_or_else(no_path)?;
        self.check_limits(ranked.cost(1, 1))?;
        let mut index = ranked.index(&self.reporter.part(0.0, 0.4))?;
        if rank.is_zero() || rank.0 > *index.total() {
            return Err(missing(index.total()));
        }
        let found = index.paths_after(vec![&rank.0 - UBig::ONE], &self.reporter.part(0.4, 1.0))?;
        Ok(found.into_iter().next().unwrap_or_default())
    }

    /// The rank of `path` in dictionary order: the inverse of [`path_at`](Self::path_at).
    ///
    /// Takes an exact addition for each cell between the ends, and memory for one row. With rules
    /// it costs as `path_at` does.
    ///
    /// # Errors
    ///
    /// As [`trace`](Self::trace), or if the job is past the limits or is cancelled.
    pub fn rank_of(&self, grid: &Grid, path: &Path) -> Result<Count> {
        let cells = self.trace(grid, path)?;
        let course = match self.ranked(grid)?.ok_or_else(no_path)? {
            Ranked::Plain(course) => course,
            Ranked::Ruled(course) => {
                self.check_limits(Guide::cost(&course, 1, 1))?;
                let before = Guide::for_ranks(*course, &self.reporter)?.paths_before(path);
                return Ok(Count(before + UBig::ONE));
            }
        };
        let span = Window::of(&course);
        self.check_limits(NumberSize::exact(span).sweep(span))?;
        let steps: Vec<Heading> = path.headings().collect();
        let mut sweep = Sweep::below_goal(Exact, &course);
        let mut rank = UBig::ONE;
        // The steps are taken last to first, so the sweep's line is always just below the step's
        // cell.
        for (index, &step) in steps.iter().enumerate().rev() {
            let pos = cells[index].relative_to(span.first());
            let arrived = steps[..index].last().copied();
            if step == Heading::Down {
                sweep.backward(&course, pos.row + 1, |_, _| {});
                self.reporter.report(1.0 - pos.row as f64 / span.rows() as f64)?;
            } else if course.allows(pos, arrived, Heading::Down) {
                rank += sweep.at(pos.col);
            }
        }
        Ok(Count(rank))
    }
}

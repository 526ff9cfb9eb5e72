//! Every path, in dictionary order.

use std::fmt;
use std::iter::FusedIterator;

use super::path::Path;
use super::ruled_paths::RuledSearch;
use super::sweep::Sweep;
use super::window::Window;
use crate::count::{Course, Query};
use crate::error::Result;
use crate::grid::cell::Heading;
use crate::grid::{Grid, Pos};
use crate::limits::Cost;
use crate::number::NumberSize;
use crate::number::arithmetic::Existence;

/// The paths of a grid in dictionary order, found as they are asked for. See [`Query::paths`].
#[must_use = "paths are found only as they are asked for"]
pub struct Paths(Listing);

enum Listing {
    Done,
    Plain(Search),
    Ruled(Box<RuledSearch>),
}

/// A depth-first search that never enters a cell from which the goal is out of reach.
struct Search {
    course: Course<'static>,
    /// A bit for each cell and way into it: whether a path can go on from there to the goal.
    can_finish: Vec<u8>,
    path: Path,
    pos: Pos,
}

impl Query {
    /// Every path from the start to the goal, in the order in which [`Path`]s sort.
    ///
    /// Takes one sweep, and two bits for each cell between the ends, or with rules a byte for each
    /// of its states. After that, each path takes time in proportion to its length.
    ///
    /// ```
    /// use gridpaths::{Grid, Query};
    ///
    /// let grid: Grid = "....\n.#..\n....".parse()?;
    /// let paths: Vec<String> = Query::new().paths(&grid)?.map(|path| path.to_string()).collect();
    /// assert_eq!(paths, ["DDRRR", "RRDDR", "RRDRD", "RRRDD"]);
    /// # Ok::<(), gridpaths::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If an end is outside the grid, a rule is malformed, or the sweep is past the limits or is
    /// cancelled.
    pub fn paths(&self, grid: &Grid) -> Result<Paths> {
        let none = Ok(Paths(Listing::Done));
        if !self.rules.is_plain() {
            let Some(course) = self.ruled_course(grid)? else { return none };
            self.check_limits(RuledSearch::cost(&course))?;
            return Ok(Paths(Listing::Ruled(RuledSearch::new(course, &self.reporter)?.into())));
        }
        let Some(course) = Course::between(grid, self.ends(grid)?) else { return none };
        let span = Window::of(&course);
        let (bits, letters) = (2.0 * span.area(), (span.rows() + span.cols()) as f64);
        let held = Cost { seconds: 0.0, bytes: bits / 8.0 + 4.0 * letters };
        self.check_limits(NumberSize::Fixed.sweep(span) + held)?;

        let course = course.into_owned()?;
        let mut can_finish = vec![0; (span.rows() * span.cols()).div_ceil(4) as usize];
        let mut sweep = Sweep::below_goal(Existence, &course);
        for row in (0..span.rows()).rev() {
            sweep.backward(&course, row, |col, sides| {
                for heading in [Heading::Down, Heading::Right] {
                    let (byte, bit) = locate(&course, Pos { row, col }, heading);
                    can_finish[byte] |= u8::from(*sides.entries.get(heading)) << bit;
                }
            });
            self.reporter.report(1.0 - row as f64 / span.rows() as f64)?;
        }
        let search = Search { course, can_finish, path: Path::default(), pos: Pos::default() };
        if *sweep.at(0) { Ok(Paths(Listing::Plain(search))) } else { none }
    }
}

/// The byte and the bit of `can_finish` for a path that has `entered` the cell at `pos`.
fn locate(course: &Course, pos: Pos, entered: Heading) -> (usize, u64) {
    let index = 2 * (pos.row * course.cols() + pos.col) + entered as u64;
    ((index / 8) as usize, index % 8)
}

/// The cell that one step leads to.
fn after(pos: Pos, step: Heading) -> Pos {
    match step {
        Heading::Down => Pos { row: pos.row + 1, ..pos },
        Heading::Right => Pos { col: pos.col + 1, ..pos },
    }
}

impl Search {
    fn can_take(&self, step: Heading) -> bool {
        let next = after(self.pos, step);
        let (byte, bit) = locate(&self.course, next, step);
        next.reaches(self.course.last())
            && self.can_finish[byte] >> bit & 1 == 1
            && self.course.allows(self.pos, self.path.last_step(), step)
    }

    fn take(&mut self, step: Heading) {
        self.path.push(step);
        self.pos = after(self.pos, step);
    }

    /// Extends the steps so far to the first path that begins with them.
    fn complete(&mut self) {
        while self.pos != self.course.last() {
            self.take(if self.can_take(Heading::Down) { Heading::Down } else { Heading::Right });
        }
    }

    /// Backtracks to the last step down that can become a step right, and changes it. False if
    /// there is none.
    fn branch(&mut self) -> bool {
        while let Some(step) = self.path.pop() {
            match step {
                Heading::Down => self.pos.row -= 1,
                Heading::Right => self.pos.col -= 1,
            }
            if step == Heading::Down && self.can_take(Heading::Right) {
                self.take(Heading::Right);
                return true;
            }
        }
        false
    }
}

impl Iterator for Paths {
    type Item = Path;

    fn next(&mut self) -> Option<Path> {
        let search = match &mut self.0 {
            Listing::Done => return None,
            Listing::Plain(search) => search,
            Listing::Ruled(search) => return search.next(),
        };
        search.complete();
        let path = search.path.clone();
        if !search.branch() {
            self.0 = Listing::Done;
        }
        Some(path)
    }
}

impl FusedIterator for Paths {}

impl fmt::Debug for Paths {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Paths").finish_non_exhaustive()
    }
}

//! Every path, in dictionary order.

use std::fmt;
use std::iter::FusedIterator;

use super::path::Path;
use crate::course::Course;
use crate::course::wiring::{Choice, Wiring};
use crate::error::Result;
use crate::grid::{Grid, Pos};
use crate::limits::{self, Cost};
use crate::number::NumberSize;
use crate::number::best::Best;
use crate::number::semiring::{Existence, Semiring};
use crate::progress::Reporter;
use crate::query::Query;
use crate::rules::Step;
use crate::sweep::{self, Sweep};

/// The paths of a grid in dictionary order, found as they are asked for. See [`Query::paths`].
#[must_use = "paths are found only as they are asked for"]
pub struct Paths(Option<Box<Search>>);

impl Query {
    /// Every path from the start to the goal, in the order in which [`Path`]s sort.
    ///
    /// Takes one sweep, and a bit for each state of each cell between the ends: at most two for plain
    /// rules. Sums take 16 bytes more for each. After that, each path takes time in proportion to its length.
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
        let Some(course) = self.course(grid)? else { return Ok(Paths(None)) };
        let Course { board, automaton } = &course;
        let bits = board.rows() as f64 * board.spanned(1).1 * (automaton.sizes()[0] - 1.0);
        let bytes_each = if board.rules.objective.is_some() { size_of::<i128>() } else { 0 };
        let bytes = bits * (0.125 + bytes_each as f64) + 8.0 * automaton.possible_steps as f64;
        self.check_limits(sweep::cost(&course, NumberSize::Fixed) + Cost { seconds: 0.0, bytes })?;
        let (course, reporter) = (course.into_owned()?, &self.reporter);
        let mut search = match course.board.rules.objective {
            None => Search::new(Existence, |&it| it, course, reporter)?,
            Some(objective) => {
                Search::new(Best { objective, ties: Existence }, Option::is_some, course, reporter)?
            }
        };
        Ok(Paths(search.begin().then(|| Box::new(search))))
    }
}

/// A depth-first search that never takes a step after which the goal, or the best sum, is out of reach.
struct Search {
    course: Course<'static>,
    wiring: Wiring,
    /// For each row, `pitch` cells from the start of its span. Each has a bit for each state: whether
    /// a path can go on from there to the goal.
    can_finish: Vec<u8>,
    /// For each of those bits, the best that the rest of a path collects. Empty if sums do not matter.
    sums_on: Vec<i128>,
    pitch: u64,
    /// The starts that are still to come, the next one last, and the best sum of a whole path.
    starts: Vec<Pos>,
    best: i128,
    path: Path,
    pos: Pos,
    /// What the path has yet to collect.
    lacking: i128,
    /// The path's state at the start, and after each step.
    states: Vec<u32>,
}

impl Search {
    fn new<A: Semiring>(
        semiring: A,
        has_path: impl Fn(&A::Number) -> bool,
        course: Course<'static>,
        reporter: &Reporter,
    ) -> Result<Self> {
        let (window, start) = (course.board.window(), course.automaton.start_index());
        let spans = window.row_range().map(|row| course.board.span(row, row));
        let pitch = spans.map(|span| span.end - span.start).max().unwrap_or(0);
        let bits = window.rows().saturating_mul(pitch).saturating_mul(start as u64);
        let mut can_finish = limits::filled(bits.div_ceil(8), 0)?;
        let mut sums_on = limits::filled(if A::READS_NUMBERS { bits } else { 0 }, 0)?;
        let (mut sweep, mut starts, mut all) =
            (Sweep::new(semiring, &course), Vec::new(), A::Number::default());
        for row in window.row_range().rev() {
            let first_col = course.board.span(row, row).start;
            sweep.backward(&course, row, window.col_range(), |pos, states| {
                let cell = (row - window.first.row) * pitch + pos.col - first_col;
                for (bit, ways) in (cell * start as u64..).zip(&states[..start]) {
                    can_finish[(bit / 8) as usize] |= u8::from(has_path(ways)) << (bit % 8);
                    if A::READS_NUMBERS {
                        sums_on[bit as usize] = semiring.collected(ways);
                    }
                }
                if course.is_start(pos) && has_path(&states[start]) {
                    let mut paths = states[start].clone();
                    semiring.land(&mut paths, pos, course.board.number(pos));
                    starts.push((pos, semiring.collected(&paths)));
                    semiring.absorb(&mut all, paths);
                }
            });
            reporter.report_rows_upward(window.row_range(), row)?;
        }
        let (wiring, best) = (Wiring::new(&course.automaton), semiring.collected(&all));
        let starts = starts.into_iter().filter(|it| it.1 == best).map(|it| it.0).collect();
        let (path, pos, lacking, states) = Default::default();
        Ok(Self {
            course,
            wiring,
            can_finish,
            sums_on,
            pitch,
            starts,
            best,
            path,
            pos,
            lacking,
            states,
        })
    }

    /// Begins a path on the next start. False if there is none.
    fn begin(&mut self) -> bool {
        let Some(start) = self.starts.pop() else { return false };
        let Course { board, automaton } = &self.course;
        (self.pos, self.lacking) = (start, self.best - board.gain(start));
        self.path = Path::starting(board.rules.from_top.then_some(start));
        self.states = vec![automaton.start_index() as u32];
        true
    }

    fn can_finish(&self, Choice { pos, state, .. }: Choice) -> bool {
        let Course { board, automaton } = &self.course;
        let span = board.span(pos.row, pos.row);
        span.contains(&pos.col) && {
            let cell = (pos.row - board.first.row) * self.pitch + pos.col - span.start;
            let bit = cell * automaton.start_index() as u64 + state as u64;
            let is_best = |sum_on: &i128| board.gain(pos) + sum_on == self.lacking;
            self.can_finish[(bit / 8) as usize] >> (bit % 8) & 1 == 1
                && self.sums_on.get(bit as usize).is_none_or(is_best)
        }
    }

    fn state(&self) -> usize {
        self.states[self.states.len() - 1] as usize
    }

    /// Takes the first step that sorts `after` this one and leads on to the goal. False if none does.
    fn advance(&mut self, after: Option<Step>) -> bool {
        let mut choices = self.wiring.choices(&self.course, self.pos, self.state());
        let Some(choice) = choices.find(|it| Some(it.step) > after && self.can_finish(*it)) else {
            return false;
        };
        self.path.push_step(choice.step);
        self.states.push(choice.state as u32);
        self.pos = choice.pos;
        self.lacking -= self.course.board.gain(self.pos);
        true
    }

    /// Backtracks to the last step that can become a later one, and changes it. False if there is none.
    fn branch(&mut self) -> bool {
        while let Some(step) = self.path.pop_step() {
            self.states.pop();
            self.lacking += self.course.board.gain(self.pos);
            self.pos = step.before(self.pos).unwrap_or_default();
            if self.advance(Some(step)) {
                return true;
            }
        }
        false
    }

    fn is_whole(&self) -> bool {
        self.lacking == 0 && self.course.may_stop(self.pos, self.state())
    }
}

impl Iterator for Paths {
    type Item = Path;

    fn next(&mut self) -> Option<Path> {
        let search = self.0.as_mut()?;
        while !search.is_whole() && search.advance(None) {}
        let path = search.path.clone();
        // Along the bottom row, a whole path may be the beginning of another.
        let goes_on = search.course.board.rules.to_bottom && search.advance(None);
        if !(goes_on || search.branch() || search.begin()) {
            self.0 = None;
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

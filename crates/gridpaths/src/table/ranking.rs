//! From a rank to its path and back.
//!
//! Wherever a path takes a step, it comes after every path that has the same steps so far and then
//! an earlier one. Its rank is 1 plus the sum of those. On an empty 2 x 3 grid, where `D` sorts before
//! `R`, `RRD` comes after `DRR` at its first step and `RDR` at its second, so its rank is 3.

use dashu_int::UBig;

use super::path::Path;
use crate::course::Course;
use crate::course::wiring::{Choice, Wiring};
use crate::error::{Error, Result};
use crate::grid::{Grid, Pos};
use crate::limits::Cost;
use crate::message;
use crate::number::best::Best;
use crate::number::semiring::{Counting, Exact, Semiring};
use crate::number::{Count, NumberSize};
use crate::progress::Reporter;
use crate::query::Query;
use crate::rules::Move;
use crate::sweep::onward::{Bands, Onward};
use crate::sweep::{self, Sweep};

/// The time to look at one step.
const CHOICE_SECONDS: f64 = 10e-9;

/// Finds paths by the number of paths before them.
pub(super) struct RankIndex {
    course: Course<'static>,
    wiring: Wiring,
    ways: Ways,
}

/// The ways on to the goal: all of them, or those with the best sum.
enum Ways {
    All(Onward<Exact>),
    Best(Onward<Best<Exact>>),
}

impl Ways {
    /// How many there are from `pos` in a state, or else in the start's, if they collect this `sum`.
    #[inline]
    fn collecting(&self, sum: i128, pos: Pos, state: Option<usize>) -> Option<&UBig> {
        fn ways<A: Semiring>(it: &Onward<A>, pos: Pos, state: Option<usize>) -> Option<&A::Number> {
            state.map_or_else(|| it.at_start(pos), |state| it.at(pos).get(state))
        }
        match self {
            Self::All(onward) => ways(onward, pos, state),
            Self::Best(onward) => {
                ways(onward, pos, state)?.as_ref().filter(|it| it.sum == sum).map(|it| &it.paths)
            }
        }
    }
}

/// A path that is being found.
struct Walker {
    path: Path,
    pos: Pos,
    state: usize,
    /// How many of the paths that begin with these steps come before the one sought.
    before: UBig,
    /// What it has yet to collect.
    lacking: i128,
}

impl Walker {
    /// Whether the path sought is one of the next so many. If not, it passes over those.
    #[inline]
    fn is_among(&mut self, paths: Option<&UBig>) -> bool {
        let Some(paths) = paths else { return false };
        let is_among = self.before < *paths;
        if !is_among {
            self.before -= paths;
        }
        is_among
    }
}

/// A reader of these may look as far down as one whole step goes.
fn bands(course: &Course) -> Bands {
    let Course { board, automaton } = course;
    let slides_down = automaton.moves.iter().any(|it| it.is_slide && it.offset.down > 0);
    Bands::new(board.window(), if slides_down { board.rows() } else { course.longest_drop() })
}

/// About how many steps are looked at along one path.
fn choices_along(course: &Course) -> f64 {
    let choices =
        |by: &Move| if by.is_slide { course.board.rows() as f64 / 4.0 + 1.0 } else { 1.0 };
    course.automaton.possible_steps as f64 * course.automaton.moves.iter().map(choices).sum::<f64>()
        / 2.0
}

impl RankIndex {
    /// The cost of building one, and finding `paths` paths in `passes` calls of
    /// [`paths_after`](Self::paths_after).
    pub(super) fn cost(course: &Course, passes: u64, paths: u64) -> Cost {
        let size = NumberSize::Bits(course.most_bits());
        let seconds =
            paths as f64 * choices_along(course) * (CHOICE_SECONDS + size.addition_seconds());
        bands(course).cost(course, size, sweep::cost(course, size), passes)
            + Cost { seconds, bytes: 0.0 }
    }

    pub(super) fn new(course: Course, reporter: &Reporter) -> Result<Self> {
        let course = course.into_owned()?;
        let bands = bands(&course);
        let ways =
            match course.board.rules.objective.map(|objective| Best { objective, ties: Exact }) {
                None => Ways::All(Onward::new(Exact, &course, bands, None, reporter)?),
                Some(best) => Ways::Best(Onward::new(best, &course, bands, None, reporter)?),
            };
        Ok(Self { wiring: Wiring::new(&course.automaton), course, ways })
    }

    pub(super) fn total(&self) -> &UBig {
        match &self.ways {
            Ways::All(onward) => onward.total(),
            Ways::Best(onward) => {
                onward.total().as_ref().map_or(const { &UBig::ZERO }, |it| &it.paths)
            }
        }
    }

    /// For each offset, which is below the total, the path that has that many paths before it. The
    /// paths advance together, a row at a time, so one pass over the grid finds them all.
    pub(super) fn paths_after(
        &mut self,
        offsets: Vec<UBig>,
        reporter: &Reporter,
    ) -> Result<Vec<Path>> {
        let window = self.course.board.window();
        let mut walkers = Vec::from_iter(offsets.into_iter().map(|before| self.begin(before)));
        for row in window.row_range() {
            match &mut self.ways {
                Ways::All(onward) => onward.load(&self.course, row),
                Ways::Best(onward) => onward.load(&self.course, row),
            }
            for walker in &mut walkers {
                while walker.pos.row == row && self.advance(walker) {}
            }
            reporter.report_rows(window.row_range(), row)?;
        }
        Ok(walkers.into_iter().map(|walker| walker.path).collect())
    }

    /// A walker on the start of the path that has so many paths `before` it.
    fn begin(&self, before: UBig) -> Walker {
        let Course { board, automaton } = &self.course;
        let (starts, best): (Vec<Pos>, i128) = match &self.ways {
            Ways::All(onward) => (onward.starts().collect(), 0),
            Ways::Best(onward) => {
                (onward.starts().collect(), onward.total().as_ref().map_or(0, |it| it.sum))
            }
        };
        let (path, state) = (Path::default(), automaton.start_index());
        let mut walker = Walker { path, pos: board.start, state, before, lacking: 0 };
        for start in starts {
            (walker.pos, walker.lacking) = (start, best - board.gain(start));
            if walker.is_among(self.ways.collecting(walker.lacking, start, None)) {
                break;
            }
        }
        Walker { path: Path::starting(board.rules.from_top.then_some(walker.pos)), ..walker }
    }

    /// Takes the step that the path sought takes. False where that ends.
    fn advance(&self, walker: &mut Walker) -> bool {
        let is_whole = walker.lacking == 0 && self.course.may_stop(walker.pos, walker.state);
        if is_whole && walker.is_among(Some(&UBig::ONE)) {
            return false;
        }
        for Choice { step, pos, state } in
            self.wiring.choices(&self.course, walker.pos, walker.state)
        {
            let lacking = walker.lacking - self.course.board.gain(pos);
            if walker.is_among(self.ways.collecting(lacking, pos, Some(state))) {
                walker.path.push_step(step);
                (walker.pos, walker.state, walker.lacking) = (pos, state, lacking);
                return true;
            }
        }
        false
    }
}

/// A start or a step that a path passes over for its own: where it leads, and what the paths that
/// go on from there must collect to have that path's sum.
struct PassedOver {
    pos: Pos,
    state: usize,
    lacking: i128,
}

/// All that a path from `start` with this `sum` passes over, sorted by their cells, and how many
/// whole paths it begins with, itself included.
fn passed_over(course: &Course, start: Pos, path: &Path, sum: i128) -> (Vec<PassedOver>, u64) {
    let (board, wiring) = (&course.board, Wiring::new(&course.automaton));
    let landing =
        |pos, state, before: i128| PassedOver { pos, state, lacking: before - board.gain(pos) };
    let mut own = landing(start, course.automaton.start_index(), sum);
    let starts = (board.start.col..start.col).map(|col| Pos { col, ..start });
    let starts = starts.filter(|&pos| course.is_start(pos));
    let (mut earlier, mut whole) =
        (Vec::from_iter(starts.map(|it| landing(it, own.state, sum))), 1);
    for step in path.steps() {
        whole += u64::from(own.lacking == 0 && course.may_stop(own.pos, own.state));
        for choice in wiring.choices(course, own.pos, own.state) {
            let next = landing(choice.pos, choice.state, own.lacking);
            if choice.step == step {
                own = next;
                break;
            }
            earlier.push(next);
        }
    }
    earlier.sort_by_key(|it| it.pos);
    (earlier, whole)
}

/// How many paths go on from where the `earlier` ones lead.
fn count_onward<A: Counting>(
    semiring: A,
    course: &Course,
    mut earlier: Vec<PassedOver>,
    reporter: &Reporter,
) -> Result<UBig> {
    let (mut sweep, window, mut paths) =
        (Sweep::new(semiring, course), course.board.window(), UBig::ZERO);
    for row in window.row_range().rev() {
        sweep.backward(course, row, window.col_range(), |pos, states| {
            while let Some(it) = earlier.pop_if(|it| it.pos >= pos) {
                if it.pos == pos && semiring.collected(&states[it.state]) == it.lacking {
                    paths += semiring.count(&states[it.state]).unwrap_or_default().0;
                }
            }
        });
        reporter.report_rows_upward(window.row_range(), row)?;
    }
    Ok(paths)
}

fn no_path() -> Error {
    Error::invalid("there is no path from the start to the goal")
}

impl Query {
    /// The path of this `rank` in dictionary order, where the first has rank 1. The modulus makes
    /// no difference.
    ///
    /// Takes two sweeps with exact counts, and memory for about
    /// `2 * sqrt(rows)` rows of exact counts, or for all rows if a slide moves down.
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
            false => Error::invalid(message!(
                "there is no path number {}: expected 1 to {}",
                rank,
                total
            )),
        };
        let course = self.course(grid)?.ok_or_else(no_path)?;
        self.check_limits(RankIndex::cost(&course, 1, 1))?;
        let mut index = RankIndex::new(course, &self.reporter.part(0.0, 0.4))?;
        if rank.is_zero() || rank.0 > *index.total() {
            return Err(missing(index.total()));
        }
        let found = index.paths_after(vec![&rank.0 - UBig::ONE], &self.reporter.part(0.4, 1.0))?;
        Ok(found.into_iter().next().unwrap_or_default())
    }

    /// The rank of `path` in dictionary order: the inverse of [`path_at`](Self::path_at).
    ///
    /// Takes one sweep with exact counts, and memory for one row of them.
    ///
    /// # Errors
    ///
    /// As [`trace`](Self::trace), or if the path has not the best sum where that matters, or the job
    /// is past the limits or is cancelled.
    pub fn rank_of(&self, grid: &Grid, path: &Path) -> Result<Count> {
        let cells = self.trace(grid, path)?;
        let course = self.course(grid)?.ok_or_else(no_path)?;
        let listed =
            Cost { seconds: 0.0, bytes: choices_along(&course) * size_of::<PassedOver>() as f64 };
        self.check_limits(sweep::cost(&course, NumberSize::Bits(course.most_bits())) + listed)?;
        let sum = cells.iter().map(|&pos| course.board.gain(pos)).sum();
        let (earlier, whole) = passed_over(&course, cells[0], path, sum);
        let before = match self.rules.objective {
            None => count_onward(Exact, &course, earlier, &self.reporter)?,
            Some(objective) => {
                if let Some(best) = self.best(grid)?.filter(|&best| best != sum) {
                    let message =
                        message!("the path has the sum {}, and the best is {}", sum, best);
                    return Err(Error::invalid(message));
                }
                count_onward(Best { objective, ties: Exact }, &course, earlier, &self.reporter)?
            }
        };
        Ok(Count(before + whole))
    }
}

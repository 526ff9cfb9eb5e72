//! The numbers on the edges of a window from the sparse engine, so that only the window is swept.
//!
//! Each is a count of its own: from the start into one cell of the top or the left edge, or from
//! one cell past the bottom or the right edge to the goal.

use dashu_int::UBig;

use super::cost::Precision;
use crate::count::formulas::{self, Formula, SparsePlan};
use crate::course::Course;
use crate::error::Result;
use crate::grid::cell::{Behaviour, Heading};
use crate::grid::{Cell, Pos, Window};
use crate::limits::{Cost, MAX_LISTED_CELLS};
use crate::number::Modulus;
use crate::number::best::{Best, Tied};
use crate::number::semiring::{Exact, Semiring};
use crate::progress::Reporter;
use crate::rules::Step;
use crate::sweep::two_way::{self, TwoWay};
use crate::sweep::{Sweep, reach};
use crate::workers::Workers;

/// A sweep this short is over before the seeds could be planned.
const NEGLIGIBLE_SECONDS: f64 = 0.02;
/// What it takes to plan one seed.
const SEED_SECONDS: f64 = 5e-6;
const MOST_SEEDS: u64 = 1 << 18;

/// A semiring that can take over the sparse engine's counts.
pub(super) trait Seeded: Semiring {
    fn precision(self) -> Precision;

    /// The number for a count of one path or more.
    fn number(self, count: UBig) -> Self::Number;
}

impl Seeded for Exact {
    fn precision(self) -> Precision {
        Precision::Exact
    }

    fn number(self, count: UBig) -> UBig {
        count
    }
}

impl Seeded for Modulus {
    fn precision(self) -> Precision {
        Precision::Residues(self)
    }

    fn number(self, count: UBig) -> u64 {
        count.try_into().ok().filter(|&residue| residue != 0).unwrap_or(self.get())
    }
}

/// The sparse engine knows no sums, so it never seeds these.
impl<A: Seeded> Seeded for Best<A> {
    fn precision(self) -> Precision {
        self.ties.precision()
    }

    fn number(self, count: UBig) -> Self::Number {
        Some(Tied { sum: 0, paths: self.ties.number(count) })
    }
}

/// The sweeps that a table takes.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Ways {
    Forward,
    Both,
}

/// The sweeps of a window, ready to begin.
pub(super) struct Seeds<A: Semiring> {
    pub(super) forward: Sweep<A>,
    /// With the number of all paths.
    pub(super) backward: Option<(Sweep<A>, A::Number)>,
}

/// The plan for the seeds of one window.
pub(super) struct Seeding {
    window: Window,
    /// For each seed, whether it has the next of the formulas. The others are 0.
    has_formula: Vec<bool>,
    formulas: Vec<Formula<'static>>,
    plan: SparsePlan,
}

impl Seeding {
    /// The plan for `window` of the course, if that is cheaper than the sweeps that it would save.
    pub(super) fn new(
        course: &Course,
        window: Window,
        ways: Ways,
        precision: Precision,
        saved: Cost,
    ) -> Option<Self> {
        let seeds = (window.rows() + window.cols()) * if ways == Ways::Both { 2 } else { 1 };
        let (board, most_cells) = (&course.board, MAX_LISTED_CELLS / seeds);
        if !two_way::serves(course)
            || saved.seconds < NEGLIGIBLE_SECONDS.max(seeds as f64 * SEED_SECONDS)
            || seeds > MOST_SEEDS
            || board.count_own_cells(most_cells) > most_cells
        {
            return None;
        }
        let (cells, goal) = (Vec::from_iter(board.special_cells()), board.distance());
        let within @ Window { first, last } = window.relative_to(board.first);
        let (rows, cols) = (within.row_range(), within.col_range());
        let top = cols.clone().map(|col| into(&cells, Pos { col, ..first }, Heading::Down));
        let left = rows.clone().map(|row| into(&cells, Pos { row, ..first }, Heading::Right));
        let mut formulas = Vec::from_iter(top.chain(left));
        if ways == Ways::Both {
            formulas
                .extend(cols.map(|col| onward(&cells, Pos { col, ..last }, Heading::Down, goal)));
            formulas
                .extend(rows.map(|row| onward(&cells, Pos { row, ..last }, Heading::Right, goal)));
            formulas.push(Some(Formula::Cells { cells, goal, wall: None }));
        }
        let has_formula = formulas.iter().map(Option::is_some).collect();
        let formulas = Vec::from_iter(formulas.into_iter().flatten());
        let plan = SparsePlan::new(&formulas, precision.modulus(), Workers::ONE);
        plan.cost().order(&saved).is_lt().then_some(Self { window, has_formula, formulas, plan })
    }

    pub(super) fn cost(&self) -> Cost {
        self.plan.cost()
    }

    pub(super) fn run<A: Seeded>(self, semiring: A, reporter: &Reporter) -> Result<Seeds<A>> {
        let mut numbers = Vec::new();
        for (count, formula) in
            formulas::values(&self.formulas, &self.plan, reporter)?.into_iter().zip(&self.formulas)
        {
            reporter.report(1.0)?;
            let has_path = match (formula, semiring.precision().modulus()) {
                (Formula::Cells { cells, goal, .. }, Some(_)) if count.is_zero() => {
                    reach::past_cells(cells, *goal)?
                }
                _ => !count.is_zero(),
            };
            numbers.push(if has_path { semiring.number(count) } else { A::Number::default() });
        }
        let mut numbers = numbers.into_iter();
        let mut seeds = self
            .has_formula
            .iter()
            .map(|it| it.then(|| numbers.next()).flatten().unwrap_or_default());
        let mut sweep = || {
            let [line, side] = [self.window.cols(), self.window.rows()]
                .map(|length| Vec::from_iter(seeds.by_ref().take(length as usize)));
            Sweep::TwoWay(TwoWay::from_edges(semiring, self.window.first, line, side))
        };
        let (forward, backward) = (sweep(), sweep());
        Ok(Seeds { forward, backward: seeds.next().map(|total| (backward, total)) })
    }
}

/// The paths from the start that enter the cell at `pos` with this heading.
fn into(cells: &[(Pos, Cell)], pos: Pos, heading: Heading) -> Option<Formula<'static>> {
    let (above, left) = (Step::DOWN.before(pos), Step::RIGHT.before(pos));
    let (source, other) = if heading == Heading::Down { (above, left) } else { (left, above) };
    source?;
    let before = cells.iter().filter(|it| it.0.reaches(pos) && it.0 != pos && Some(it.0) != other);
    let mut cells = Vec::from_iter(before.copied().chain(other.map(|it| (it, Cell::Blocked))));
    cells.sort_by_key(|it| it.0);
    Some(Formula::Cells { cells, goal: pos, wall: None })
}

/// The ways to the goal of a path that leaves the cell at `pos` with this heading.
fn onward(
    cells: &[(Pos, Cell)],
    pos: Pos,
    heading: Heading,
    goal: Pos,
) -> Option<Formula<'static>> {
    let next = match heading {
        Heading::Down => Pos { row: pos.row + 1, ..pos },
        Heading::Right => Pos { col: pos.col + 1, ..pos },
    };
    let entered = |cell: Cell| Behaviour::with_exits(cell.rule().exits(heading));
    let ahead = cells.iter().filter(|it| next.reaches(it.0));
    let cells = ahead.map(|&(pos, cell)| {
        (pos.relative_to(next), if pos == next { entered(cell) } else { cell })
    });
    next.reaches(goal).then(|| Formula::Cells {
        cells: cells.collect(),
        goal: goal.relative_to(next),
        wall: None,
    })
}

//! The numbers on the edges of a window from the sparse engine, so that only the window is swept.
//!
//! Each is a count of its own: from the start into one cell of the top or the left edge, or from
//! one cell past the bottom or the right edge to the goal.

use dashu_int::UBig;

use super::reach::has_path;
use super::sweep::Sweep;
use super::window::Window;
use crate::count::{Course, SparseCounts, Stretch, USUAL_MODULUS};
use crate::error::Result;
use crate::grid::cell::{Heading, Rule};
use crate::grid::{Cell, Pos};
use crate::limits::{Cost, MAX_LISTED_CELLS};
use crate::number::arithmetic::{Arithmetic, Exact};
use crate::number::{Modulus, NumberSize};
use crate::progress::Reporter;

/// A sweep this short is over before the seeds could be planned.
const NEGLIGIBLE_SECONDS: f64 = 0.02;
/// What it takes to plan one seed.
const SEED_SECONDS: f64 = 5e-6;
const MOST_SEEDS: u64 = 1 << 18;

/// An arithmetic that can take over the sparse engine's counts.
pub(super) trait Seeded: Arithmetic {
    /// What those counts are reduced by.
    fn modulus(self) -> Option<Modulus> {
        None
    }

    /// The number for a count of one path or more.
    fn number(self, count: UBig) -> Self::Number;
}

impl Seeded for Exact {
    fn number(self, count: UBig) -> UBig {
        count
    }
}

impl Seeded for Modulus {
    fn modulus(self) -> Option<Modulus> {
        Some(self)
    }

    fn number(self, count: UBig) -> u64 {
        count.try_into().ok().filter(|&residue| residue != 0).unwrap_or(self.get())
    }
}

/// The sweeps that a table takes.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Ways {
    Forward,
    Both,
}

/// The sweeps of a window, ready to begin.
pub(super) struct Seeds<A: Arithmetic> {
    pub(super) forward: Sweep<A>,
    /// With the number of all paths.
    pub(super) backward: Option<(Sweep<A>, A::Number)>,
}

/// The plan for the seeds of one window.
pub(super) struct Seeding {
    window: Window,
    /// For each seed, whether it has a stretch. The others are 0.
    has_stretch: Vec<bool>,
    counts: SparseCounts,
}

impl Seeding {
    /// The plan for `window` of the course, if that is cheaper than the sweeps that it would save.
    pub(super) fn new(
        course: &Course,
        window: Window,
        ways: Ways,
        modulus: Option<Modulus>,
        saved: Cost,
    ) -> Option<Self> {
        let seeds = (window.rows() + window.cols()) * if ways == Ways::Both { 2 } else { 1 };
        let most_cells = MAX_LISTED_CELLS / seeds;
        if saved.seconds < NEGLIGIBLE_SECONDS.max(seeds as f64 * SEED_SECONDS)
            || seeds > MOST_SEEDS
            || course.count_special_cells(most_cells) > most_cells
        {
            return None;
        }
        let (cells, goal) = (Vec::from_iter(course.special_cells()), course.last());
        let (first, last) = (window.first(), window.last());
        let (rows, cols) = (first.row..=last.row, first.col..=last.col);
        let top = cols.clone().map(|col| into(&cells, Pos { col, ..first }, Heading::Down));
        let left = rows.clone().map(|row| into(&cells, Pos { row, ..first }, Heading::Right));
        let mut stretches = Vec::from_iter(top.chain(left));
        if ways == Ways::Both {
            stretches
                .extend(cols.map(|col| onward(&cells, Pos { col, ..last }, Heading::Down, goal)));
            stretches
                .extend(rows.map(|row| onward(&cells, Pos { row, ..last }, Heading::Right, goal)));
            stretches.push(Some(Stretch { cells, goal }));
        }
        let has_stretch = stretches.iter().map(Option::is_some).collect();
        let counts = SparseCounts::new(stretches.into_iter().flatten(), modulus);
        counts.cost().order(&saved).is_lt().then_some(Self { window, has_stretch, counts })
    }

    pub(super) fn cost(&self) -> Cost {
        self.counts.cost()
    }

    pub(super) fn run<A: Seeded>(self, arithmetic: A, reporter: &Reporter) -> Result<Seeds<A>> {
        let mut numbers = Vec::new();
        for (count, Stretch { cells, goal }) in self.counts.run(reporter)? {
            reporter.report(1.0)?;
            let is_none =
                count.is_zero() && (arithmetic.modulus().is_none() || !has_path(&cells, goal)?);
            numbers.push(if is_none { A::Number::default() } else { arithmetic.number(count) });
        }
        let mut numbers = numbers.into_iter();
        let mut seeds = self
            .has_stretch
            .iter()
            .map(|it| it.then(|| numbers.next()).flatten().unwrap_or_default());
        let mut sweep = || {
            let [line, side] = [self.window.cols(), self.window.rows()]
                .map(|length| Vec::from_iter(seeds.by_ref().take(length as usize)));
            Sweep::seeded(arithmetic, self.window.first(), line, side)
        };
        let (forward, backward) = (sweep(), sweep());
        Ok(Seeds { forward, backward: seeds.next().map(|total| (backward, total)) })
    }
}

/// The modulus of the seeds, when a table's cost is asked for numbers of `size` in place of its
/// `own`: a refusal asks whether a modulus would help.
pub(super) fn modulus_for<A: Seeded>(
    arithmetic: A,
    own: NumberSize,
    size: NumberSize,
) -> Option<Modulus> {
    match (own, size) {
        (NumberSize::Bits(_), NumberSize::Fixed) => Modulus::new(USUAL_MODULUS).ok(),
        _ => arithmetic.modulus(),
    }
}

/// The paths from the start that enter the cell at `pos` with this heading.
fn into(cells: &[(Pos, Cell)], pos: Pos, heading: Heading) -> Option<Stretch> {
    let above = pos.row.checked_sub(1).map(|row| Pos { row, ..pos });
    let left = pos.col.checked_sub(1).map(|col| Pos { col, ..pos });
    let (source, other) = if heading == Heading::Down { (above, left) } else { (left, above) };
    // A sweep feeds the start its one path from above.
    source.or(Some(pos).filter(|_| heading == Heading::Down && other.is_none()))?;
    let before = cells.iter().filter(|it| it.0.reaches(pos) && it.0 != pos && Some(it.0) != other);
    let mut cells = Vec::from_iter(before.copied().chain(other.map(|it| (it, Cell::Blocked))));
    cells.sort_by_key(|it| it.0);
    Some(Stretch { cells, goal: pos })
}

/// The ways to the goal of a path that leaves the cell at `pos` with this heading.
fn onward(cells: &[(Pos, Cell)], pos: Pos, heading: Heading, goal: Pos) -> Option<Stretch> {
    let next = match heading {
        // A sweep takes the paths that leave the goal downward.
        Heading::Down if pos == goal => goal,
        Heading::Down => Pos { row: pos.row + 1, ..pos },
        Heading::Right => Pos { col: pos.col + 1, ..pos },
    };
    let entered = |cell: Cell| Rule::with_exits(cell.rule().exits(heading));
    let ahead = cells.iter().filter(|it| next.reaches(it.0));
    let cells = ahead.map(|&(pos, cell)| {
        (pos.relative_to(next), if pos == next { entered(cell) } else { cell })
    });
    next.reaches(goal).then(|| Stretch { cells: cells.collect(), goal: goal.relative_to(next) })
}

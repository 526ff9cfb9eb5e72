//! Inclusion and exclusion over the special cells.
//!
//! Let `E(p, q)` be the number of paths from `p` to `q` on an empty grid, which is a binomial.
//! Count as if the grid were empty, and subtract the paths that break a rule, each at the first
//! rule that it breaks:
//!
//! ```text
//!   paths(q) = E(start, q) - sum of n * E(p, q) over every loss (p, n)
//! ```
//!
//! A *loss* `(p, n)` stands for `n` paths that were legal until a forbidden step took them to `p`.
//! Each special cell, in reading order, finds by this formula what arrives from each side, and
//! records the losses that it causes.
//!
//! On a 3 x 3 grid, `E(start, goal)` is 6, and one path reaches the centre from each side.
//!
//! - A blocked centre is a loss of 2 in the centre itself, which leaves 6 - 2 * 2 = 2 paths.
//! - A straight centre forbids two turns: a loss of 1 below it and a loss of 1 to its right. That
//!   leaves 6 - 1 * 1 - 1 * 1 = 4 paths.

use std::ops::Range;

use super::series::Series;
use crate::error::Result;
use crate::grid::cell::Heading;
use crate::grid::{Cell, Pos};
use crate::progress::Reporter;
use crate::workers::Workers;

/// The sums in the formula above, exact or modulo a prime power.
pub(super) trait PathSums: Sync {
    type Number: Clone + Default + PartialEq + Send + Sync;
    /// A position and a number of paths, in the layout that suits `lost_paths`.
    type Loss: Send + Sync;

    fn loss(pos: Pos, paths: Self::Number) -> Self::Loss;
    fn place(loss: &Self::Loss) -> Pos;
    fn add(&self, a: Self::Number, b: &Self::Number) -> Self::Number;
    /// `a - b`, which is not negative as an exact number.
    fn sub(&self, a: Self::Number, b: &Self::Number) -> Self::Number;
    fn mul(&self, a: Self::Number, b: &Self::Number) -> Self::Number;
    /// `E(start, target)`.
    fn empty_grid_paths(&self, target: Pos) -> Self::Number;
    /// The sum of `n * E(p, target)` over the losses `(p, n)`. None may be below or right of
    /// `target`.
    fn lost_paths(&self, losses: &[Self::Loss], target: Pos) -> Self::Number;

    /// One term of a series.
    fn term(&self, series: &Series, term: u64) -> Self::Number {
        let factors = series.factors.iter().map(|it| self.empty_grid_paths(it.at(term)));
        factors.reduce(|a, b| self.mul(a, &b)).unwrap_or_default()
    }

    /// How many terms of a series are best summed in one piece.
    fn block_length(&self, _series: &Series) -> u64 {
        1
    }

    /// The sum of some terms of a series.
    fn sum_of_terms(&self, series: &Series, terms: Range<u64>) -> Self::Number {
        terms.fold(Self::Number::default(), |sum, term| self.add(self.term(series, term), &sum))
    }
}

/// The paths to `goal`, given the special `cells` before it in reading order.
///
/// Cells are taken `batch` at a time. The losses from earlier batches are summed for a whole batch
/// at once, on all threads.
pub(super) fn count<S: PathSums>(
    sums: &S,
    cells: &[(Pos, Cell)],
    goal: Pos,
    batch: usize,
    workers: Workers,
    reporter: &Reporter,
) -> Result<S::Number> {
    let mut recurrence =
        Recurrence { sums, workers, settled: Vec::new(), recent: Vec::new(), previous: None };
    for (index, batch_cells) in cells.chunks(batch).enumerate() {
        reporter.report(((index * batch) as f64 / cells.len() as f64).powi(2))?;
        recurrence.take_batch(batch_cells);
    }
    recurrence.settle(goal.row);
    let settled = recurrence.paths_less_settled(&[goal]).pop().unwrap_or_default();
    Ok(recurrence.less_recent(settled, goal))
}

struct Recurrence<'a, S: PathSums> {
    sums: &'a S,
    workers: Workers,
    /// The losses that are not below any cell still to come, sorted by column. Those that reach a
    /// cell are therefore a prefix.
    settled: Vec<S::Loss>,
    /// The other losses, sorted by column.
    recent: Vec<S::Loss>,
    /// The latest cell with an exit, and the paths that arrived in it but may not go right. Its
    /// right neighbour subtracts them to find what comes from the left.
    previous: Option<(Pos, S::Number)>,
}

/// The left neighbour of a cell, if the cell needs to know what came from there.
fn left_neighbour(&(pos, cell): &(Pos, Cell)) -> Option<Pos> {
    (cell.depends_on_arrival() && pos.col > 0).then(|| Pos { col: pos.col - 1, ..pos })
}

impl<S: PathSums> Recurrence<'_, S> {
    fn take_batch(&mut self, cells: &[(Pos, Cell)]) {
        self.settle(cells[0].0.row);
        let targets = cells.iter().flat_map(|cell| [Some(cell.0), left_neighbour(cell)]).flatten();
        let mut settled = self.paths_less_settled(&targets.collect::<Vec<_>>()).into_iter();
        for cell in cells {
            let arriving = self.less_recent(settled.next().unwrap_or_default(), cell.0);
            let from_left = left_neighbour(cell).map(|left| {
                let in_left = self.less_recent(settled.next().unwrap_or_default(), left);
                match &self.previous {
                    Some((pos, kept)) if *pos == left => self.sums.sub(in_left, kept),
                    _ => in_left,
                }
            });
            self.record_losses(*cell, arriving, from_left.unwrap_or_default());
        }
    }

    /// Records the losses of one cell. `from_left` may be 0 if its exits do not depend on the way
    /// in.
    fn record_losses(
        &mut self,
        (pos, cell): (Pos, Cell),
        arriving: S::Number,
        from_left: S::Number,
    ) {
        let (rule, sums) = (cell.rule(), self.sums);
        if !rule.has_an_exit() {
            // No path goes on, so one loss in the cell itself replaces one at each neighbour.
            return self.record(pos, arriving);
        }
        let from_above = sums.sub(arriving, &from_left);
        let [right, down] = [Heading::Right, Heading::Down].map(|leaving| {
            let entries = [(rule.from_left, &from_left), (rule.from_above, &from_above)];
            let banned = entries.into_iter().filter(|entry| !entry.0.allow(leaving));
            banned.fold(S::Number::default(), |sum, entry| sums.add(sum, entry.1))
        });
        self.previous = Some((pos, right.clone()));
        self.record(Pos { col: pos.col + 1, ..pos }, right);
        self.record(Pos { row: pos.row + 1, ..pos }, down);
    }

    fn record(&mut self, pos: Pos, paths: S::Number) {
        if paths != S::Number::default() {
            self.recent.insert(up_to_column::<S>(&self.recent, pos.col).len(), S::loss(pos, paths));
        }
    }

    /// Moves the losses down to `row` from `recent` to `settled`.
    fn settle(&mut self, row: u64) {
        self.settled.extend(self.recent.extract_if(.., |loss| S::place(loss).row <= row));
        // The sort finds the two runs and merges them.
        self.settled.sort_by_key(|loss| S::place(loss).col);
    }

    /// For each target, `E(start, target)` less the terms of the settled losses.
    fn paths_less_settled(&self, targets: &[Pos]) -> Vec<S::Number> {
        let sums = self.sums;
        // With few targets, each one's sum is cut into pieces, so that all threads have work.
        let pieces =
            if self.workers.count() > 1 { 4 * self.workers.count() / targets.len() } else { 0 };
        let pieces = pieces.max(1);
        let terms = self.workers.map(targets.len() * (pieces + 1), |task| {
            let (target, piece) = (targets[task / (pieces + 1)], task % (pieces + 1));
            if piece == 0 {
                return sums.empty_grid_paths(target);
            }
            let losses = up_to_column::<S>(&self.settled, target.col);
            let edge = |piece: usize| losses.len() * piece / pieces;
            sums.lost_paths(&losses[edge(piece - 1)..edge(piece)], target)
        });
        let less = |terms: &[S::Number]| {
            terms[1..].iter().fold(terms[0].clone(), |rest, lost| sums.sub(rest, lost))
        };
        terms.chunks_exact(pieces + 1).map(less).collect()
    }

    /// `paths` less the terms of the recent losses that reach `target`.
    fn less_recent(&self, paths: S::Number, target: Pos) -> S::Number {
        let losses = up_to_column::<S>(&self.recent, target.col);
        let runs =
            losses.split(|loss| S::place(loss).row > target.row).filter(|run| !run.is_empty());
        runs.fold(paths, |paths, run| self.sums.sub(paths, &self.sums.lost_paths(run, target)))
    }
}

fn up_to_column<S: PathSums>(losses: &[S::Loss], col: u64) -> &[S::Loss] {
    &losses[..losses.partition_point(|loss| S::place(loss).col <= col)]
}

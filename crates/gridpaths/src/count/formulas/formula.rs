//! Counts as sums of binomials. `E(d, r)` is the number of paths of `d` steps down and `r` to the
//! right on an empty grid.

use super::recurrence::{self, PathSums};
use super::series::Series;
use crate::course::board::Board;
use crate::error::Result;
use crate::grid::{Cell, Pos};
use crate::progress::Reporter;
use crate::workers::Workers;

/// The terms of a series between two reports of progress, for each cell in a batch.
const TERMS_PER_CELL: u64 = 256;

pub(crate) enum Formula<'a> {
    /// The paths from the top left cell to `goal`, by the [`recurrence`]. They must not touch the
    /// diagonal on which `col - row` is `wall`. The cells are in reading order, on this side of it.
    Cells { cells: Vec<(Pos, Cell)>, goal: Pos, wall: Option<i64> },
    /// The same with no wall, for so many `cells` of a board, which are listed only once it is chosen.
    OwnCells { board: &'a Board<'a>, cells: u64 },
    /// Some series, less some others.
    Sum { added: Vec<Series>, taken: Vec<Series> },
}

impl Formula<'_> {
    pub(super) fn value<S: PathSums>(
        &self,
        sums: &S,
        batch: usize,
        workers: Workers,
        reporter: &Reporter,
    ) -> Result<S::Number> {
        let (added, taken) = match self {
            Self::Cells { cells, goal, wall: None } => {
                return recurrence::count(sums, cells, *goal, batch, workers, reporter);
            }
            &Self::Cells { ref cells, goal, wall: Some(wall) } => {
                return recurrence::count(
                    &Walled { sums, wall },
                    cells,
                    goal,
                    batch,
                    workers,
                    reporter,
                );
            }
            Self::OwnCells { board, .. } => {
                let cells = Vec::from_iter(board.special_cells());
                return recurrence::count(sums, &cells, board.distance(), batch, workers, reporter);
            }
            Self::Sum { added, taken } => (added, taken),
        };
        let all: f64 = added.iter().chain(taken).map(|series| series.terms as f64).sum();
        let threads = workers.count();
        let mut done = 0;
        let mut total = |all_series: &[Series]| {
            let mut total = S::Number::default();
            for series in all_series {
                let chunk =
                    (TERMS_PER_CELL * batch as u64).max(sums.block_length(series) * threads as u64);
                for first in (0..series.terms).step_by(chunk as usize) {
                    reporter.report(done as f64 / all)?;
                    let end = series.terms.min(first + chunk);
                    let edge =
                        |thread: usize| first + (end - first) * thread as u64 / threads as u64;
                    let parts = workers
                        .map(threads, |it| sums.sum_of_terms(series, edge(it)..edge(it + 1)));
                    total = parts.iter().fold(total, |total, part| sums.add(total, part));
                    done += end - first;
                }
            }
            Result::Ok(total)
        };
        Ok(sums.sub(total(added)?, &total(taken)?))
    }
}

/// The sums for paths that do not touch a diagonal, by reflection.
///
/// Mirror a path in the diagonal from where it first touches it, and it ends at the mirror image of
/// its target. So those that touch it are as many as all paths to that image.
struct Walled<'a, S> {
    sums: &'a S,
    wall: i64,
}

impl<S> Walled<'_, S> {
    fn image(&self, Pos { row, col }: Pos) -> Option<Pos> {
        Some(Pos {
            row: col.checked_add_signed(-self.wall)?,
            col: row.checked_add_signed(self.wall)?,
        })
    }
}

impl<S: PathSums> PathSums for Walled<'_, S> {
    type Number = S::Number;
    type Loss = S::Loss;

    fn loss(pos: Pos, paths: Self::Number) -> Self::Loss {
        S::loss(pos, paths)
    }

    fn place(loss: &Self::Loss) -> Pos {
        S::place(loss)
    }

    fn add(&self, a: Self::Number, b: &Self::Number) -> Self::Number {
        self.sums.add(a, b)
    }

    fn sub(&self, a: Self::Number, b: &Self::Number) -> Self::Number {
        self.sums.sub(a, b)
    }

    fn mul(&self, a: Self::Number, b: &Self::Number) -> Self::Number {
        self.sums.mul(a, b)
    }

    fn empty_grid_paths(&self, target: Pos) -> Self::Number {
        let touching = self.image(target).map(|image| self.sums.empty_grid_paths(image));
        self.sub(self.sums.empty_grid_paths(target), &touching.unwrap_or_default())
    }

    fn lost_paths(&self, losses: &[Self::Loss], target: Pos) -> Self::Number {
        let all = self.sums.lost_paths(losses, target);
        let Some(image) = self.image(target) else { return all };
        let runs =
            losses.split(|loss| !S::place(loss).reaches(image)).filter(|run| !run.is_empty());
        runs.fold(all, |paths, run| self.sub(paths, &self.sums.lost_paths(run, image)))
    }
}

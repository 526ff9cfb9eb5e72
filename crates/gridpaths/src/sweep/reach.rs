//! Whether there is any path.

use crate::course::Course;
use crate::error::Result;
use crate::grid::{Cell, Grid, Pos};
use crate::number::NumberSize;
use crate::number::semiring::Existence;
use crate::progress::Reporter;
use crate::rules::Rules;

/// A count may be far quicker than a sweep, so only a sweep this short is added to one.
const QUICK_SECONDS: f64 = 0.012;
/// With this many special cells, a grid of any size is searched in a few milliseconds.
const FEW_CELLS: u64 = 500;

/// Whether the course has a path, or `None` if finding out would take long.
pub(crate) fn quickly(course: &Course) -> Option<bool> {
    let board = &course.board;
    if course.needs_only(&[]) && board.count_own_cells(FEW_CELLS) <= FEW_CELLS {
        return past_cells(&Vec::from_iter(board.special_cells()), board.distance()).ok();
    }
    (super::cost(course, NumberSize::Fixed).seconds < QUICK_SECONDS).then(|| by_sweep(course))
}

fn by_sweep(course: &Course) -> bool {
    super::total(Existence, course, &Reporter::default()).is_ok_and(|has_path| has_path)
}

/// Whether steps right and down lead from the top left cell to `goal`, past these special cells.
///
/// A run of open rows lets through whatever one open row does, and so for columns. A grid with `k`
/// special cells therefore squeezes to at most `2k + 1` a side.
pub(crate) fn past_cells(cells: &[(Pos, Cell)], goal: Pos) -> Result<bool> {
    let places = || cells.iter().map(|cell| cell.0);
    let is_open = |is_on_it: &dyn Fn(Pos) -> bool| !places().any(is_on_it);
    if is_open(&|it| it.row == 0 || it.col == goal.col)
        || is_open(&|it| it.col == 0 || it.row == goal.row)
    {
        return Ok(true);
    }
    let rows = kept_lines(places().map(|it| it.row), goal.row);
    let cols = kept_lines(places().map(|it| it.col), goal.col);
    let index = |lines: &[u64], line: u64| lines.partition_point(|&it| it < line) as u64;
    let squeeze = |pos: Pos| Pos { row: index(&rows, pos.row), col: index(&cols, pos.col) };
    let squeezed = cells.iter().map(|&(pos, cell)| (squeeze(pos), cell));
    let grid = Grid::from_cells(rows.len() as u64, cols.len() as u64, squeezed)?;
    Ok(Course::without_goal(&grid, &Rules::new(), Pos::default(), grid.last())
        .is_some_and(|it| by_sweep(&it)))
}

/// The first line, each special one, and the one after it, up to `last`.
fn kept_lines(special: impl Iterator<Item = u64>, last: u64) -> Vec<u64> {
    let mut lines = Vec::from_iter(special.flat_map(|line| [line, last.min(line + 1)]).chain([0]));
    lines.sort_unstable();
    lines.dedup();
    lines
}

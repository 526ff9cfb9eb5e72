//! Whether there is any path, on a grid of any size with few special cells.
//!
//! A run of open rows lets through whatever one open row does, and so for columns. A grid with `k`
//! special cells therefore squeezes to at most `2k + 1` a side.

use super::sweep::Sweep;
use crate::count::Course;
use crate::count::ends::Ends;
use crate::error::Result;
use crate::grid::{Cell, Grid, Pos};
use crate::number::arithmetic::Existence;

/// Whether a path leads from the top left cell to `goal`, past these special cells before it.
pub(crate) fn has_path(cells: &[(Pos, Cell)], goal: Pos) -> Result<bool> {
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
    let Some(course) = Course::between(&grid, Ends { start: Pos::default(), goal: grid.last() })
    else {
        return Ok(false);
    };
    let mut sweep = Sweep::above_start(Existence, course.cols());
    (0..course.rows()).for_each(|row| sweep.forward(&course, row, |_, _| {}));
    Ok(*sweep.at(course.last().col))
}

/// The first line, each special one, and the one after it, up to `last`.
fn kept_lines(special: impl Iterator<Item = u64>, last: u64) -> Vec<u64> {
    let mut lines = Vec::from_iter(special.flat_map(|line| [line, last.min(line + 1)]).chain([0]));
    lines.sort_unstable();
    lines.dedup();
    lines
}

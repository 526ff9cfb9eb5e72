//! The `[column, row]` pairs of `school`.

use crate::error::{Error, Result};
use crate::grid::{Cell, Grid, Pos};
use crate::limits;
use crate::read::fields::{Size, number};
use crate::read::source_code::array;
use crate::read::text::Text;

/// The place of the puddle that the judge writes as `[x, y]`.
#[inline]
pub(super) fn place([x, y]: [u64; 2], rows: u64, cols: u64) -> Result<Pos> {
    let is_inside = |x, y| (1..=cols).contains(&x) && (1..=rows).contains(&y);
    if is_inside(x, y) {
        return Ok(Pos { row: y - 1, col: x - 1 });
    }
    Err(outside([x, y], rows, cols, is_inside(y, x)))
}

#[cold]
fn outside([x, y]: [u64; 2], rows: u64, cols: u64, fits_exchanged: bool) -> Error {
    let hint = if fits_exchanged { "; its coordinates may be exchanged" } else { "" };
    Error::invalid(format!(
        "puddle [{x}, {y}] is outside the grid: expected [column, row] with a column from 1 to m = {cols} and a row from 1 to n = {rows}{hint}"
    ))
}

/// Reads the array of puddles at the cursor.
pub(super) fn read(text: &mut Text, size: Size) -> Result<Grid> {
    let mut cells = Vec::new();
    let mut has_empty_pair = false;
    array(text, "the array of puddles", |text| {
        let mark = text.mark();
        let mut pair = Vec::new();
        array(text, "a puddle", |text| {
            if pair.len() == 2 {
                return Err(text.expected("the end of a puddle, which is [column, row]"));
            }
            pair.push(number(text, "a coordinate of a puddle")?.value);
            Ok(())
        })?;
        match pair[..] {
            [] if cells.is_empty() && !has_empty_pair => has_empty_pair = true,
            [x, y] if !has_empty_pair => {
                let pos = limits::check_listed_cells(cells.len() as u64 + 1)
                    .and_then(|()| place([x, y], size.rows, size.cols));
                cells.push((pos.map_err(|error| text.locate(error, mark))?, Cell::Blocked));
            }
            _ => return Err(text.error_at(mark, "expected every puddle to be [column, row]")),
        }
        Ok(())
    })?;
    Grid::from_cells(size.rows, size.cols, cells)
}

//! Grids from Python's lists and arrays. Those that are neither all 0, 1 and 2 nor all symbols give
//! `None`, and the package then has them read as text.

use std::cell::Cell as Flag;
use std::ops::Range;
use std::rc::Rc;
use std::sync::Arc;

use gridpaths::{Cell, Grid, Pos};
use pyo3::prelude::*;
use pyo3::pybacked::{PyBackedBytes, PyBackedStr};
use pyo3::types::PyString;

use crate::errors::{Failure, Result, invalid};
use crate::values::{Any, whole};

#[pyclass(frozen)]
pub(crate) struct Cells(pub(crate) Arc<Grid>);

/// The library would also take 35 as the character `#`.
fn are_digits(bytes: &[u8]) -> bool {
    bytes.iter().fold(0, |largest, &byte| byte.max(largest)) <= 2
}

/// The library would also take digits among symbols, which a map may not mix.
fn are_symbols(bytes: &[u8]) -> bool {
    bytes.iter().all(u8::is_ascii_punctuation)
}

#[pyfunction]
pub(crate) fn pack_lists(rows: &Any<'_>) -> Option<Cells> {
    let grid = if rows.get_item(0).ok()?.is_instance_of::<PyString>() {
        let rows: Vec<PyBackedStr> = rows.extract().ok()?;
        rows.iter().all(|row| are_symbols(row.as_bytes())).then(|| Grid::from_rows(rows))?
    } else {
        let rows: Vec<Vec<u8>> = rows.extract().ok()?;
        rows.iter().all(|row| are_digits(row)).then(|| Grid::from_rows(rows))?
    };
    Some(Cells(grid.ok()?.into()))
}

#[derive(Default)]
struct Row(Option<Rc<PyBackedBytes>>, Range<usize>);

impl AsRef<[u8]> for Row {
    fn as_ref(&self) -> &[u8] {
        self.0.as_ref().and_then(|band| band.get(self.1.clone())).unwrap_or_default()
    }
}

/// `band(first)` gives the bytes of some whole rows from `first` on, or none if they are no digits.
/// A band at a time stays in the cache, where a copy of the whole array would not.
#[pyfunction]
pub(crate) fn pack_bands(rows: usize, cols: usize, band: &Any<'_>) -> Result<Option<Cells>> {
    let (failure, is_bad) = (Flag::new(None), Flag::new(false));
    let (mut bytes, mut offset) = (None::<Rc<PyBackedBytes>>, 0);
    let row = |row: usize| {
        if bytes.as_ref().is_none_or(|it| offset >= it.len()) {
            let next = band.call1((row,)).and_then(|it| Ok(it.extract::<PyBackedBytes>()?));
            let next = next.map_err(|error| failure.set(Some(error))).ok();
            (bytes, offset) = (next.filter(|it| !it.is_empty() && are_digits(it)).map(Rc::new), 0);
            is_bad.set(bytes.is_none());
        }
        offset += cols;
        Row(bytes.clone(), offset - cols..offset)
    };
    let grid = Grid::from_rows((0..rows).map(row));
    match failure.take() {
        Some(error) => Err(error.into()),
        None if is_bad.get() => Ok(None),
        None => Ok(Some(Cells(grid?.into()))),
    }
}

/// Each of `cells` is `(row, col)` for a blocked cell, or `(row, col, kind)`.
#[pyfunction]
pub(crate) fn pack_cells(rows: &Any<'_>, cols: &Any<'_>, cells: &Any<'_>) -> Result<Cells> {
    let cell = |entry: PyResult<Any<'_>>| {
        let entry = entry?;
        let parts: Vec<Any<'_>> = entry.extract().unwrap_or_default();
        let (row, col, kind) = match &parts[..] {
            [row, col] => (row, col, Cell::Blocked),
            [row, col, kind] => (row, col, kind.to_string().parse()?),
            _ => {
                return Err(invalid(format!(
                    "expected (row, col) or (row, col, kind), found {entry:?}"
                )));
            }
        };
        Ok::<_, Failure>((Pos { row: whole(row, "a row")?, col: whole(col, "a column")? }, kind))
    };
    let cells = cells.try_iter()?.map(cell).collect::<Result<Vec<_>>>()?;
    Ok(Cells(Grid::from_cells(whole(rows, "rows")?, whole(cols, "cols")?, cells)?.into()))
}

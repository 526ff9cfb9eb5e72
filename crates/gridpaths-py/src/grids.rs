//! Grids from Python's lists and arrays. Those that are neither all 0, 1 and 2 nor all symbols give
//! `None`, and the package then has them read as text.

use std::cell::Cell as Flag;
use std::ops::Range;
use std::rc::Rc;
use std::sync::Arc;

use gridpaths::{Cell, Format, Grid, Input, Pos, Query};
use pyo3::prelude::*;
use pyo3::pybacked::{PyBackedBytes, PyBackedStr};
use pyo3::types::{PyBytes, PyMapping, PyTuple};

use crate::errors::{Result, invalid};
use crate::sequences::{Order, first_items, is_plain, items, plain_rows};
use crate::values::{self, Any, coordinate, pos, whole};

#[pyclass(frozen)]
pub(crate) struct Cells {
    pub(crate) grid: Arc<Grid>,
    /// Whether each cell was given as a symbol or a digit, which may have been meant otherwise.
    pub(crate) is_map: bool,
}

impl Cells {
    fn of_map(grid: Grid) -> Self {
        Self { grid: grid.into(), is_map: true }
    }

    pub(crate) fn of_numbers(grid: Grid) -> Self {
        Self { grid: grid.into(), is_map: false }
    }
}

/// The library would also take 35 as the character `#`.
fn are_digits(bytes: &[u8]) -> bool {
    bytes.iter().fold(0, |largest, &byte| byte.max(largest)) <= 2
}

/// The library would also take digits among symbols, which a map may not mix.
fn are_symbols(bytes: &[u8]) -> bool {
    bytes.iter().all(u8::is_ascii_punctuation)
}

#[pyfunction]
pub(crate) fn pack_lists(rows: &Any<'_>) -> Result<Option<Cells>> {
    let digits = |row: &Any<'_>| {
        let is_row = is_plain(row) || row.is_instance_of::<PyBytes>();
        is_row.then(|| row.extract::<Vec<u8>>().ok())?.filter(|it| are_digits(it))
    };
    let symbols =
        |row: &Any<'_>| row.extract::<PyBackedStr>().ok().filter(|it| are_symbols(it.as_bytes()));
    let grid = match plain_rows(rows, digits)? {
        Some(rows) => Some(Grid::from_rows(rows)),
        None => plain_rows(rows, symbols)?.map(Grid::from_rows),
    };
    Ok(grid.and_then(|grid| grid.ok()).map(Cells::of_map))
}

/// The usual character for the kind of cell that has this name.
#[pyfunction]
pub(crate) fn cell_symbol(kind: &str) -> Result<char> {
    Ok(kind.parse::<Cell>()?.symbol())
}

/// The number of cells in one line of a map.
#[pyfunction]
pub(crate) fn row_width(line: &str, symbols: Vec<(char, String)>) -> Result<u64> {
    let input = Input::open_with(line.as_bytes(), Some(Format::Map), &values::symbols(symbols)?)?;
    Ok(Query::new().load(input)?.grid.cols())
}

#[derive(Default)]
struct Row(Option<Rc<PyBackedBytes>>, Range<usize>);

impl AsRef<[u8]> for Row {
    fn as_ref(&self) -> &[u8] {
        self.0.as_ref().and_then(|band| band.get(self.1.clone())).unwrap_or_default()
    }
}

/// `band(first)` gives the bytes of some whole rows from `first` on, or none if they are no cells.
/// They must be digits, unless the caller says that each `is_checked` to be a cell's symbol.
/// A band at a time stays in the cache, where a copy of the whole array would not.
#[pyfunction]
pub(crate) fn pack_bands(
    rows: usize,
    cols: usize,
    band: &Any<'_>,
    is_checked: bool,
) -> Result<Option<Cells>> {
    let (failure, is_bad) = (Flag::new(None), Flag::new(false));
    let (mut bytes, mut offset) = (None::<Rc<PyBackedBytes>>, 0);
    let row = |row: usize| {
        if bytes.as_ref().is_none_or(|it| offset >= it.len()) {
            let next = band.call1((row,)).and_then(|it| Ok(it.extract::<PyBackedBytes>()?));
            let next = next.map_err(|error| failure.set(Some(error))).ok();
            (bytes, offset) = (
                next.filter(|it| !it.is_empty() && (is_checked || are_digits(it))).map(Rc::new),
                0,
            );
            is_bad.set(bytes.is_none());
        }
        offset += cols;
        Row(bytes.clone(), offset - cols..offset)
    };
    let grid = Grid::from_rows((0..rows).map(row));
    match failure.take() {
        Some(error) => Err(error.into()),
        None if is_bad.get() => Ok(None),
        None => Ok(Some(Cells::of_map(grid?))),
    }
}

/// `cells` has `(row, col)` for a blocked cell or `(row, col, kind)`, or maps `(row, col)` to a kind.
#[pyfunction]
pub(crate) fn pack_cells(rows: &Any<'_>, cols: &Any<'_>, cells: &Any<'_>) -> Result<Cells> {
    let (rows, cols) = (whole(rows, "rows")?, whole(cols, "cols")?);
    let mapping = if is_plain(cells) { None } else { cells.cast::<PyMapping>().ok() };
    let entries = mapping.map(|it| it.call_method0("items")).transpose()?;
    let cells = items(entries.as_ref().unwrap_or(cells), "a list of cells", Order::Free)?;
    let cells = cells.map(|entry| listed_cell(&entry?)).collect::<Result<Vec<_>>>()?;
    Ok(Cells { grid: Grid::from_cells(rows, cols, cells)?.into(), is_map: false })
}

fn listed_cell(entry: &Any<'_>) -> Result<(Pos, Cell)> {
    const FORMS: &str = "(row, col) or (row, col, kind)";
    entry.py().check_signals()?;
    let at = |row, col| -> Result<Pos> {
        Ok(Pos { row: coordinate(row, "a row")?, col: coordinate(col, "a column")? })
    };
    match &first_items(entry, FORMS)? {
        [Some(place), Some(kind), None, None] if place.is_instance_of::<PyTuple>() => {
            Ok((pos(place, "a cell")?, kind.to_string().parse()?))
        }
        [Some(row), Some(col), None, None] => Ok((at(row, col)?, Cell::Blocked)),
        [Some(row), Some(col), Some(kind), None] => Ok((at(row, col)?, kind.to_string().parse()?)),
        _ => Err(invalid(format!("expected {FORMS}, found {entry:?}"))),
    }
}

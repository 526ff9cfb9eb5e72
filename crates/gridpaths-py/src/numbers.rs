//! Grids whose cells hold numbers, from Python's lists and arrays.

use gridpaths::{Grid, Query};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;

use crate::errors::{Result, invalid};
use crate::grids::Cells;
use crate::sequences::{is_plain, plain_rows};
use crate::values::Any;

/// The grid, if `rows` is a list of lists of ints that make a rectangle or a triangle.
#[pyfunction]
pub(crate) fn pack_number_lists(rows: &Any<'_>) -> Result<Option<Cells>> {
    let integers = |row: &Any<'_>| is_plain(row).then(|| row.extract::<Vec<i64>>().ok())?;
    let grid = plain_rows(rows, integers)?.and_then(|rows| Grid::from_numbers(rows).ok());
    Ok(grid.map(Cells::of_numbers))
}

/// An array of integers, which is converted a band of rows at a time so that it stays in the cache.
#[pyclass(frozen)]
pub(crate) struct NumberArray {
    rows: usize,
    cols: usize,
    /// Given a row, it returns the bytes of some whole rows from that one on.
    band: Py<PyAny>,
    /// numpy's code for the type, such as `i4`. The bytes are in the machine's order.
    kind: String,
}

/// Evaluates `$work` with `$rows` as an iterator over the rows of `$array`.
macro_rules! with_rows {
    ($array:expr, $py:expr, |$rows:ident| $work:expr) => {
        with_rows!($array, $py, |$rows| $work; "i1" i8 "i2" i16 "i4" i32 "i8" i64 "u1" u8 "u2" u16 "u4" u32 "u8" u64)
    };
    ($array:expr, $py:expr, |$rows:ident| $work:expr; $($kind:literal $type:ident)*) => {{
        let mut failure = None;
        let result = match $array.kind.as_str() {
            $($kind => {
                let $rows = $array.rows($py, $type::from_ne_bytes, &mut failure);
                $work
            })*
            other => return Err(invalid(format!("expected an array of integers, found {other}"))),
        };
        failure.map_or_else(|| Ok(result?), |error| Err(error.into()))
    }};
}

#[pymethods]
impl NumberArray {
    #[new]
    fn new(rows: usize, cols: usize, band: Py<PyAny>, kind: String) -> Self {
        Self { rows, cols, band, kind }
    }

    fn pack(&self, py: Python<'_>) -> Result<Cells> {
        with_rows!(self, py, |rows| Grid::from_numbers(rows).map(Cells::of_numbers))
    }
}

impl NumberArray {
    pub(crate) fn best(&self, py: Python<'_>, query: &Query) -> Result<Option<i128>> {
        with_rows!(self, py, |rows| query.best_of_rows(rows))
    }

    /// They end early at a `failure`, such as Ctrl-C.
    fn rows<T, const SIZE: usize>(
        &self,
        py: Python<'_>,
        number: impl Fn([u8; SIZE]) -> T,
        failure: &mut Option<PyErr>,
    ) -> impl Iterator<Item = Vec<T>> {
        let (mut band, mut offset) = (None::<PyBackedBytes>, 0);
        (0..self.rows).map_while(move |row| {
            if band.as_ref().is_none_or(|it| offset >= it.len()) {
                // Its memory then serves the next band.
                band = None;
                let next = self.band.call1(py, (row,)).and_then(|it| Ok(it.extract(py)?));
                (band, offset) = (next.map_err(|error| *failure = Some(error)).ok(), 0);
            }
            let bytes = band.as_ref()?.get(offset..offset + self.cols * SIZE)?;
            offset += bytes.len();
            Some(bytes.as_chunks().0.iter().map(|&it| number(it)).collect())
        })
    }
}

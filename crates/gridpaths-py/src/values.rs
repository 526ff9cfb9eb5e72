//! Python's values as the library's, and back.

use std::fs::File;
use std::path::{Path, PathBuf};

use gridpaths::problem::Problem;
use gridpaths::{Cell, Count, Pos, Rules};
use gridpaths_render::Lang;
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyBytes, PyInt};

use crate::errors::{Result, invalid};
pub(crate) use crate::sequences::Any;
use crate::sequences::{first_items, is_plain};

/// Above this a float such as `1e18 + 9` has already lost digits.
const LARGEST_EXACT_FLOAT: f64 = (1u64 << 53) as f64;

/// An integer, or a float that is surely one, as `1e9 + 7` is. `what` names it in the error.
pub(crate) fn whole(value: &Any<'_>, what: &str) -> Result<u64> {
    let float = || {
        let is_exact = |it: &f64| it.fract() == 0.0 && (0.0..LARGEST_EXACT_FLOAT).contains(it);
        value.extract().ok().filter(is_exact).map(|it: f64| it as u64)
    };
    let error = || invalid(format!("{what}: expected an int from 0 to 2**64 - 1, found {value:?}"));
    value.extract().ok().or_else(float).ok_or_else(error)
}

pub(crate) fn pair(value: &Any<'_>, what: &str) -> Result<[u64; 2]> {
    let expected = if is_plain(value) { String::new() } else { format!("two numbers as {what}") };
    match first_items(value, &expected)? {
        [Some(first), Some(second), None] => {
            Ok([coordinate(&first, what)?, coordinate(&second, what)?])
        }
        _ => Err(invalid(format!("{what}: expected two numbers, found {value:?}"))),
    }
}

/// A row or a column. A boolean is neither: it comes of a mask, given in place of a list of cells.
pub(crate) fn coordinate(value: &Any<'_>, what: &str) -> Result<u64> {
    if value.is_instance_of::<PyBool>() {
        return Err(invalid(format!("{what}: expected a number, found {value:?}")));
    }
    whole(value, what)
}

pub(crate) fn pos(value: &Any<'_>, what: &str) -> Result<Pos> {
    pair(value, what).map(|[row, col]| Pos { row, col })
}

/// Each character with the kind of cell that is named beside it.
pub(crate) fn symbols(named: Vec<(char, String)>) -> Result<Vec<(char, Cell)>> {
    named.into_iter().map(|(symbol, kind)| Ok((symbol, kind.parse()?))).collect()
}

/// Bytes, unlike digits, have no limit on their length in Python, and take linear time.
pub(crate) fn integer<'py>(py: Python<'py>, count: &Count) -> Result<Any<'py>> {
    Ok(match count.to_u64() {
        Some(small) => PyInt::new(py, small).into_any(),
        None => {
            let bytes = PyBytes::new(py, &count.to_le_bytes());
            py.get_type::<PyInt>().call_method1("from_bytes", (bytes, "little"))?
        }
    })
}

#[pyfunction]
pub(crate) fn parse_count<'py>(py: Python<'py>, digits: &str) -> Result<Any<'py>> {
    integer(py, &digits.parse()?)
}

/// Each rule's name, and whether it may be repeated.
#[pyfunction]
pub(crate) fn rule_kinds() -> Vec<(&'static str, bool)> {
    Rules::kinds()
        .iter()
        .filter(|kind| !kind.is_end())
        .map(|kind| (kind.name(), kind.repeats()))
        .collect()
}

/// The one of `choices` that has this name.
pub(crate) fn chosen<T: Copy>(
    choices: impl IntoIterator<Item = T>,
    name_of: impl Fn(T) -> &'static str,
    name: &str,
) -> Result<T> {
    let choices = Vec::from_iter(choices);
    choices.iter().copied().find(|&it| name_of(it) == name).ok_or_else(|| {
        let names = Vec::from_iter(choices.iter().map(|&it| name_of(it))).join(", ");
        invalid(format!("expected one of {names}, found {name:?}"))
    })
}

pub(crate) fn lang(code: Option<&str>) -> Result<Lang> {
    let of_system = || Ok(Lang::of_locale(&sys_locale::get_locale().unwrap_or_default()));
    code.map_or_else(of_system, |code| chosen(Lang::ALL, Lang::code, code))
}

/// A built-in problem's name, or a problem's file.
pub(crate) fn problem(name: PathBuf) -> Result<Problem> {
    if name.extension().is_some_and(|it| it.eq_ignore_ascii_case("toml")) {
        return Ok(Problem::load(open(&name)?)?);
    }
    let name = name.to_string_lossy();
    let found = gridpaths_check::solution::problem_called(&name).map(Ok);
    found.unwrap_or_else(|| chosen(Problem::all(), Problem::name, &name)).cloned()
}

pub(crate) fn open(path: &Path) -> Result<File> {
    let named = |cause: std::io::Error| {
        std::io::Error::new(cause.kind(), format!("cannot open {}: {cause}", path.display()))
    };
    Ok(File::open(path).map_err(named).map_err(PyErr::from)?)
}

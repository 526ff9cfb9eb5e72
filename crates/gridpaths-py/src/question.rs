//! A grid with its query, and the counts and paths that come of them.

use std::io::Read;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use gridpaths::problem::Problem;
use gridpaths::table::{Path, Paths};
use gridpaths::{Cell, Count, Format, Grid, Input, Loaded, Query, Rules, WhyZero};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString};

use crate::errors::{Error, Result, invalid, warn};
use crate::grids::Cells;
use crate::long_work;
use crate::numbers::NumberArray;
use crate::values::{self, Any, chosen, integer, open, pos, problem, whole};

/// Up to these sizes the work is over in a moment, and a thread for it would cost more than it does.
const QUICK_AREA: u64 = 1 << 11;
const QUICK_SWEEP_SECONDS: f64 = 0.02;
const QUICK_TEXT_BYTES: usize = 1 << 18;

#[derive(Clone)]
enum Origin {
    Grid(Arc<Grid>),
    Text(Arc<str>),
    File(PathBuf),
}

#[pyclass(frozen)]
#[derive(Clone)]
pub(crate) struct Question {
    source: Origin,
    format: Option<Format>,
    symbols: Vec<(char, Cell)>,
    /// Whether the cells were read by the usual symbols, which the caller may not have meant.
    has_usual_symbols: bool,
    pub(crate) problem: Option<Problem>,
    pub(crate) query: Query,
}

impl Question {
    fn reader(&self) -> Result<Box<dyn Read + '_>> {
        Ok(match &self.source {
            Origin::Grid(_) => Box::new(std::io::empty()),
            Origin::Text(text) => Box::new(text.as_bytes()),
            Origin::File(path) => Box::new(open(path)?),
        })
    }

    fn open(&self) -> Result<Input<'_>> {
        if let Origin::Grid(grid) = &self.source {
            return Ok(Grid::clone(grid).into());
        }
        let reader = self.reader()?;
        Ok(match (&self.problem, self.format) {
            (Some(problem), None) => problem.open(reader)?,
            _ if self.query.get_rules().need_numbers() => {
                Input::open_numbers(reader, self.format, &self.symbols)?
            }
            _ => Input::open_with(reader, self.format, &self.symbols)?,
        })
    }

    fn is_short(&self) -> bool {
        match &self.source {
            Origin::Text(text) => text.len() <= QUICK_TEXT_BYTES,
            source => matches!(source, Origin::Grid(_)),
        }
    }

    /// The whole grid, and the query with what the text says.
    pub(crate) fn read(&self, py: Python<'_>) -> Result<(Arc<Grid>, Query)> {
        let read = |question: &Self| {
            let input = question.open()?;
            Ok((input.notes().to_vec(), question.query.load(input)?))
        };
        let (first_notes, Loaded { grid, query, notes, .. }) = match &self.source {
            Origin::Grid(grid) => return Ok((grid.clone(), self.query.clone())),
            _ if self.is_short() => read(self)?,
            _ => {
                let question = self.clone();
                long_work::run(py, move |_| read(&question))?
            }
        };
        warn(py, first_notes.iter().chain(&notes))?;
        Ok((grid.into(), query))
    }

    fn work<T: Send + 'static>(
        &self,
        py: Python<'_>,
        work: impl FnOnce(&Query, &Grid) -> gridpaths::Result<T> + Send + 'static,
    ) -> Result<T> {
        let (grid, query) = self.read(py)?;
        let is_quick = grid.rows().saturating_mul(grid.cols()) <= QUICK_AREA
            || query.clone().exact().sweep_seconds(&grid).is_ok_and(|it| it <= QUICK_SWEEP_SECONDS);
        if is_quick {
            return Ok(work(&query, &grid)?);
        }
        long_work::with_query(py, query, move |query| Ok(work(&query, &grid)?))
    }

    fn note_zero(&self, py: Python<'_>, why: Option<&WhyZero>) -> Result<()> {
        let Some(why) = why else { return Ok(()) };
        let mut note = why.to_string();
        if note.as_bytes().windows(2).any(|it| it[0] == b',' && it[1].is_ascii_digit()) {
            note += " (cells in messages count from 1)";
        }
        if why.is_blocked_end() && self.has_usual_symbols {
            note += "; if 1 or True is a free cell, say so: symbols={1: 'open', 0: 'blocked'}";
        }
        warn(py, [note])
    }

    fn set(&mut self, keyword: &str, value: &Any<'_>) -> Result<()> {
        let query = std::mem::take(&mut self.query);
        self.query = match keyword {
            "start" | "goal" if value.is_instance_of::<PyString>() => {
                let (name, mut rules) =
                    (if keyword == "start" { "from" } else { "to" }, query.get_rules().clone());
                let error = |it: gridpaths::Error| {
                    invalid(format!("{keyword}={value:?}: {}", it.message()))
                };
                rules.add(name, &value.to_string()).map_err(error)?;
                query.rules(rules)
            }
            "mod" => query.modulus(whole(value, keyword)?),
            "exact" if value.is_truthy()? => query.exact(),
            "start" => query.start(pos(value, keyword)?),
            "goal" => query.goal(pos(value, keyword)?),
            "threads" => query.threads(whole(value, keyword)?.try_into().unwrap_or(usize::MAX)),
            "force" => query.force(value.is_truthy()?),
            _ => query,
        };
        Ok(())
    }
}

#[pymethods]
impl Question {
    /// `rules` has the name and the text of each, and `settings` the keywords of the query.
    #[new]
    fn new(
        source: &Any<'_>,
        settings: &Bound<'_, PyDict>,
        rules: Vec<(String, String)>,
        problem_name: Option<PathBuf>,
        format: Option<&str>,
        symbols: Vec<(char, String)>,
    ) -> Result<Self> {
        let is_map = source.cast::<Cells>().map_or(true, |cells| cells.get().is_map);
        let has_usual_symbols = is_map && problem_name.is_none() && symbols.is_empty();
        let source = match (source.cast::<Cells>(), source.cast::<PyString>()) {
            (Ok(cells), _) => Origin::Grid(cells.get().grid.clone()),
            (_, Ok(text)) => Origin::Text(text.to_cow()?.into()),
            _ => Origin::File(source.extract()?),
        };
        let problem = problem_name.map(problem).transpose()?;
        let format = format.map(|name| chosen(Format::all(), Format::name, name)).transpose()?;
        let symbols = values::symbols(symbols)?;
        let mut all_rules = Rules::new();
        for (name, text) in rules {
            let error = |error: gridpaths::Error| {
                let keyword = name.replace('-', "_");
                let (line, column) = error.place().map(|it| (it.line(), it.column())).unzip();
                Error::new_err((format!("{keyword}={text:?}: {}", error.message()), line, column))
            };
            all_rules.add(&name, &text).map_err(error)?;
        }
        let has_usual_symbols = has_usual_symbols && !all_rules.need_numbers();
        let query = problem.as_ref().map(Problem::query).unwrap_or_default().rules(all_rules);
        let mut question = Self { source, format, symbols, has_usual_symbols, problem, query };
        for (keyword, value) in settings {
            question.set(&keyword.extract::<String>()?, &value)?;
        }
        if question.problem.is_some() && (format.is_some() || !question.symbols.is_empty()) {
            return Err(invalid("a problem has its own format and symbols"));
        }
        Ok(question)
    }

    /// The same question, with its grid in memory.
    fn load(&self, py: Python<'_>) -> Result<Self> {
        let (grid, query) = self.read(py)?;
        Ok(Self { source: Origin::Grid(grid), query, ..self.clone() })
    }

    /// The name of a format, and the grid as text in it.
    fn grid_text(&self, py: Python<'_>) -> Result<(&'static str, String)> {
        let (grid, _) = self.read(py)?;
        let (text, rows) = (grid.to_string(), grid.rows());
        Ok(match grid.has_numbers() {
            true => ("sized-map", format!("{rows}\n{text}")),
            false if text.starts_with(|c: char| c.is_ascii_digit()) => ("list", text),
            false => ("sized-map", format!("{rows} {}\n{text}", grid.cols())),
        })
    }

    /// Warns if the ends or the rules make it evident that there is no path.
    fn note_contradiction(&self, py: Python<'_>) -> Result<()> {
        let (grid, query) = self.read(py)?;
        self.note_zero(py, query.contradiction(&grid)?.as_ref())
    }

    fn count<'py>(&self, py: Python<'py>) -> Result<Any<'py>> {
        if self.is_short() {
            let (count, why_zero) = self.work(py, |query, grid| {
                let count = query.count(grid)?;
                let why_zero = count.is_zero().then(|| query.why_zero(grid)).transpose()?;
                Ok((count, why_zero))
            })?;
            self.note_zero(py, why_zero.as_ref())?;
            return integer(py, &count);
        }
        // A long map is counted as it is read.
        let question = self.clone();
        let (notes, answer) = long_work::with_query(py, self.query.clone(), move |query| {
            let input = question.open()?;
            Ok((input.notes().to_vec(), query.count_input(input)?))
        })?;
        warn(py, notes.iter().chain(answer.notes()))?;
        self.note_zero(py, answer.why_zero())?;
        integer(py, answer.count())
    }

    /// Whether it has no problem, or one whose output is one count.
    fn asks_for_one_count(&self) -> bool {
        self.problem.as_ref().is_none_or(|it| it.asks_for_one_count())
    }

    /// What its problem's judge expects, if it has a problem.
    fn output(&self, py: Python<'_>) -> Result<Option<String>> {
        let Some(problem) = self.problem.clone() else { return Ok(None) };
        let question = self.clone();
        let (notes, output) = long_work::with_query(py, self.query.clone(), move |query| {
            let instance = problem.read(question.reader()?)?;
            Ok((instance.notes().to_vec(), instance.output_of(&query)?))
        })?;
        warn(py, &notes)?;
        Ok(Some(output.to_string()))
    }

    /// The best sum across `array`, or else across its own grid.
    fn best(&self, py: Python<'_>, array: Option<&NumberArray>) -> Result<Option<i128>> {
        if let Some(array) = array {
            return array.best(py, &self.query);
        } else if self.is_short() {
            return self.work(py, Query::best);
        }
        let question = self.clone();
        let (notes, best) = long_work::with_query(py, self.query.clone(), move |query| {
            let input = question.open()?;
            Ok((input.notes().to_vec(), query.best_input(input)?))
        })?;
        let has_path = best.sum().is_some();
        // The last note then says that there is none, as `None` does.
        warn(py, notes.iter().chain(&best.notes()[..best.notes().len() - usize::from(!has_path)]))?;
        Ok(best.sum())
    }

    fn count_exactly<'py>(&self, py: Python<'py>) -> Result<Any<'py>> {
        integer(py, &self.work(py, |query, grid| query.clone().exact().count(grid))?)
    }

    fn diagonal<'py>(&self, py: Python<'py>) -> Result<Vec<Any<'py>>> {
        let loaded = self.load(py)?;
        let counts = loaded.work(py, Query::diagonal)?;
        if counts.iter().all(Count::is_zero) {
            loaded.note_contradiction(py)?;
        }
        counts.iter().map(|count| integer(py, count)).collect()
    }

    fn paths(&self, py: Python<'_>) -> Result<PathIterator> {
        Ok(PathIterator(self.work(py, Query::paths)?.into()))
    }

    /// `rank` counts from 1, and has its least byte first.
    fn path_at(&self, py: Python<'_>, rank: &[u8]) -> Result<String> {
        let rank = Count::from_le_bytes(rank);
        Ok(self.work(py, move |query, grid| query.path_at(grid, &rank))?.to_string())
    }

    fn rank_of<'py>(&self, py: Python<'py>, path: &str) -> Result<Any<'py>> {
        let path: Path = path.parse()?;
        integer(py, &self.work(py, move |query, grid| query.rank_of(grid, &path))?)
    }

    fn samples(&self, py: Python<'_>, count: &Any<'_>, seed: &Any<'_>) -> Result<Vec<String>> {
        let (count, seed) = (whole(count, "k")?, whole(seed, "seed")?);
        let (grid, query) = self.read(py)?;
        long_work::with_query(py, query, move |query| {
            query.samples(&grid, count, seed)?.map(|path| Ok(path?.to_string())).collect()
        })
    }
}

#[pyclass(frozen)]
pub(crate) struct PathIterator(Mutex<Paths>);

#[pymethods]
impl PathIterator {
    fn __iter__(iterator: PyRef<'_, Self>) -> PyRef<'_, Self> {
        iterator
    }

    fn __next__(&self, py: Python<'_>) -> Result<Option<String>> {
        // `list(paths)` runs no Python code that would notice Ctrl-C.
        py.check_signals()?;
        Ok(self.0.lock().ok().and_then(|mut paths| paths.next()).map(|path| path.to_string()))
    }
}

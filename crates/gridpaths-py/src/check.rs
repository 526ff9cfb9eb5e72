//! Checking a solution.

use std::path::PathBuf;
use std::time::Duration;

use anstream::adapter::strip_str;
use gridpaths::problem::Problem;
use gridpaths_check::Options;
use gridpaths_render::report;
use gridpaths_run::{Solution, check_unnamed};
use pyo3::prelude::*;

use crate::errors::{NotChecked, Result, invalid};
use crate::long_work;
use crate::values::{self, Any};

/// The report as JSON, and for people.
#[pyfunction]
pub(crate) fn check(
    py: Python<'_>,
    file: PathBuf,
    problem: Option<PathBuf>,
    seed: &Any<'_>,
    time_limit: Option<f64>,
    lang: Option<&str>,
) -> Result<(String, String)> {
    let (problem, lang) = (problem.map(values::problem).transpose()?, values::lang(lang)?);
    let duration = |seconds| {
        let time = Duration::try_from_secs_f64(seconds).ok().filter(|time| !time.is_zero());
        time.ok_or_else(|| invalid("time_limit: expected seconds above 0"))
    };
    let (seed, time_limit) = (values::whole(seed, "seed")?, time_limit.map(duration).transpose()?);
    long_work::run(py, move |cancel| {
        let options = Options { seed, time_limit, ..Options::default() };
        let check = |problem: &Problem| {
            gridpaths_run::check(Solution::File(&file), problem, &options, &cancel)
        };
        let found = problem.as_ref().map_or_else(|| check_unnamed(&file, &cancel, check), check)?;
        let name = file.display().to_string();
        if let Some(missing) = &found.missing {
            let message = report::not_checked(&name, missing, lang).to_string();
            return Err(NotChecked::new_err(strip_str(&message).to_string()).into());
        }
        let text = strip_str(&report::text(&name, &found, lang)?).to_string();
        Ok((report::json(&name, &found, lang), text))
    })
}

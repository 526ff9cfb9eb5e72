//! Checking a solution.

use std::ops::ControlFlow;
use std::path::PathBuf;
use std::time::Duration;

use anstream::adapter::strip_str;
use gridpaths::problem::Problem;
use gridpaths_check::{Language, Options, Source};
use gridpaths_render::report;
use gridpaths_run::{Solution, check_unnamed};
use pyo3::prelude::*;

use crate::errors::{NotChecked, Result, invalid};
use crate::long_work;
use crate::values::{self, Any};

/// A solution's file, or its text and the id of its language if that is known.
#[derive(FromPyObject)]
pub(crate) enum Given {
    Text(String, Option<String>),
    File(PathBuf),
}

impl Given {
    fn source(&self) -> Result<Option<Source>> {
        let Self::Text(text, language) = self else { return Ok(None) };
        let language = match language {
            Some(id) => values::chosen(Language::all(), Language::id, id)?,
            None => Language::of_text(text).unwrap_or(Some(Language::Python)).ok_or_else(|| {
                NotChecked::new_err("this text seems to be in no language that can be checked")
            })?,
        };
        Ok(Some(Source::pasted(language, text)))
    }
}

/// The report as JSON, as text and as HTML.
#[pyfunction]
pub(crate) fn check(
    py: Python<'_>,
    given: Given,
    problem: Option<PathBuf>,
    seed: &Any<'_>,
    time_limit: Option<f64>,
    lang: Option<&str>,
    repair: bool,
) -> Result<(String, String, String)> {
    let (problem, lang) = (problem.map(values::problem).transpose()?, values::lang(lang)?);
    let duration = |seconds| {
        let time = Duration::try_from_secs_f64(seconds).ok().filter(|time| !time.is_zero());
        time.ok_or_else(|| invalid("time_limit: expected seconds above 0"))
    };
    let (seed, time_limit) = (values::whole(seed, "seed")?, time_limit.map(duration).transpose()?);
    let text = given.source()?;
    let file = if let Given::File(file) = given { file } else { PathBuf::new() };
    long_work::run(py, move |cancel| {
        let solution = text.as_ref().map_or(Solution::File(&file), Solution::Text);
        let options = Options { seed, time_limit, ..Options::default() };
        let check = |problem: &Problem| gridpaths_run::check(solution, problem, &options, &cancel);
        let mut found =
            problem.as_ref().map_or_else(|| check_unnamed(solution, &cancel, check), check)?;
        let name = solution.path().display().to_string();
        if let Some(missing) = &found.missing {
            let message = report::not_checked(&name, missing, lang).to_string();
            return Err(NotChecked::new_err(strip_str(&message).to_string()).into());
        }
        if repair {
            let mut go_on = |_| ControlFlow::Continue(());
            found.repair = gridpaths_run::repair(
                solution.path(),
                &found,
                &options,
                None,
                &cancel,
                &mut go_on,
            )?;
        }
        let hint =
            report::repair_hint(&found, lang).map(|it| format!("\n\n{it}")).unwrap_or_default();
        let text = strip_str(&report::text(&name, &found, lang)?).to_string() + &hint;
        Ok((report::json(&name, &found, lang), text, report::html(&name, &found, lang)?))
    })
}

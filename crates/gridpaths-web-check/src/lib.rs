//! The checker for the site. `web/src/check/` is its other half, and `engine.ts` there describes the
//! JSON that they exchange. It is a module of its own, so that the first load does not pay for it.

#![warn(missing_docs)]

mod builds;
mod host;
mod identify;
mod limits;
mod runtime;
mod subject;

use std::ops::ControlFlow;

use gridpaths::problem::Problem;
use gridpaths_check::{Case, Hint, Language, Options, Report, Source, Verdict, budget, source};
use gridpaths_render::{Lang, report};
use serde::Deserialize;
use serde_json::{Value, json};
use wasm_bindgen::JsError;
use wasm_bindgen::prelude::wasm_bindgen;

use host::{Host, Stop};
use identify::{Chosen, Identity, identify};
use runtime::Runtime;
use subject::BrowserSubject;

/// The id of every language that gridpaths does not know.
const OTHER_LANGUAGE: &str = "other";

#[derive(Deserialize)]
struct Job {
    problem: String,
    chosen: Chosen,
    language: String,
    code: String,
    seed: u64,
    input: String,
    last: String,
}

/// Settles a solution's problem, checks it, and hands the host the outcome. Then searches for a repair,
/// and gives that in each language if it finds one.
///
/// # Errors
///
/// If the job names no problem or language, or the sandbox fails.
#[wasm_bindgen]
pub async fn check(host: Host, job: &str) -> Result<Option<String>, JsError> {
    let job: Job = serde_json::from_str(job)?;
    let shown = Problem::named(&job.problem).ok_or_else(|| JsError::new("no such problem"))?;
    let language = Language::all()
        .find(|it| it.id() == job.language)
        .ok_or_else(|| JsError::new("no such language"))?;
    let source = Source::pasted(language, &job.code);
    let question = |answered: &[&Problem]| {
        host.on_outcome(
            &json!({ "answered": Vec::from_iter(answered.iter().map(|it| it.name())) }).to_string(),
        );
        None
    };
    let identity = identify(&host, &source, shown, job.chosen).await.map_err(Stop::into_error)?;
    let problem = match &identity {
        Identity::InDoubt(answered) => return Ok(question(answered)),
        Identity::Known(it) | Identity::FromExamples(it) | Identity::Unloadable(it) => *it,
    };
    // An unoptimised build copies a future onto the stack at each level, and those of a check are large.
    let mut report =
        Box::pin(report_on(&host, &source, problem, &job)).await.map_err(Stop::into_error)?;
    let is_known = !matches!(identity, Identity::Unloadable(_));
    // Only a compile error is the same for every problem.
    if !is_known && report.verdict() != Verdict::CompileError {
        return Ok(question(&[]));
    }
    let seeks_repair = report.may_be_repaired() && report.given.is_empty();
    let outcome = json!({
        "seeksRepair": seeks_repair,
        "problem": is_known.then(|| problem.name()),
        "isFromExamples": matches!(identity, Identity::FromExamples(_)),
        "reports": { "en": report::page(&report, Lang::En)?, "ko": report::page(&report, Lang::Ko)? },
    });
    host.on_outcome(&outcome.to_string());
    if !seeks_repair {
        return Ok(None);
    }
    let (subject, options) = (
        BrowserSubject::new(&host, &source, problem),
        Options { seed: job.seed, ..Options::default() },
    );
    let mut on_progress = |tried| {
        host.on_edits(tried);
        ControlFlow::Continue(())
    };
    let found = Box::pin(gridpaths_check::repair(
        &subject,
        &report,
        &options,
        budget::repair(language),
        &mut on_progress,
    ))
    .await;
    // The verdict stands, whatever an edit has done to the sandbox.
    report.repair = found.ok().flatten();
    let pages = report::repair_page(&report, Lang::En).zip(report::repair_page(&report, Lang::Ko));
    Ok(pages.map(|(en, ko)| json!({ "en": en, "ko": ko }).to_string()))
}

async fn report_on(
    host: &Host,
    source: &Source,
    problem: &Problem,
    job: &Job,
) -> Result<Report, Stop> {
    let case = |text: &str| {
        let instance = problem.read(text.as_bytes()).ok().filter(|_| problem.name() == job.problem);
        Case::given(instance?).ok()
    };
    let options = Options {
        seed: job.seed,
        given: Vec::from_iter(case(&job.input).map(|case| (String::new(), case))),
        last_counterexample: case(&job.last),
        ..Options::default()
    };
    match Box::pin(gridpaths_check::check(
        &BrowserSubject::new(host, source, problem),
        problem,
        &options,
    ))
    .await
    {
        Ok(report) => Ok(match limits::excuse(&report) {
            Some(missing) => {
                Report { prints: report.prints, ..Report::not_checked(problem, missing) }
            }
            None => report,
        }),
        Err(Stop::Lacks(missing)) => Ok(Report::not_checked(problem, missing)),
        Err(broken) => Err(broken),
    }
}

/// The text of a solution's file, as the command line reads it.
#[wasm_bindgen]
pub fn decode(bytes: &[u8]) -> String {
    source::decode(bytes)
}

/// The languages that the command line checks.
#[wasm_bindgen]
pub fn languages() -> String {
    let entry = |it: Language| {
        let runtime = Runtime::of(it).map(Runtime::name);
        json!({ "id": it.id(), "name": it.name(), "extension": it.extension(), "runtime": runtime })
    };
    let mut all = Vec::from_iter(Language::all());
    all.sort_by_key(|&it| Runtime::of(it).is_none());
    Value::from_iter(all.into_iter().map(entry)).to_string()
}

/// The language of a solution, if its text tells it.
#[wasm_bindgen(js_name = languageOf)]
pub fn language_of(code: &str) -> Option<String> {
    Language::of_text(code).map(|guess| guess.map_or(OTHER_LANGUAGE, Language::id).into())
}

/// The problem of a solution, if its text tells it.
#[wasm_bindgen(js_name = problemOf)]
pub fn problem_of(code: &str) -> Option<String> {
    let source = Source::pasted(Language::of_text(code)?.unwrap_or(Language::Java), code);
    let problems = match Hint::of(&source, &[]) {
        Hint::Signature(problem) => vec![problem],
        Hint::Clues(mentioned) => mentioned,
    };
    (problems.len() == 1).then(|| problems[0].name().into())
}

/// Inputs to paste into the judge's own tests, with their answers.
#[wasm_bindgen(js_name = tellingInputs)]
pub fn telling_inputs(problem: &str, lang: &str) -> String {
    let inputs = Problem::named(problem).into_iter().flat_map(gridpaths_check::telling_inputs);
    let entries = inputs.map(|(mistake, case)| {
        let title = report::title(mistake, Lang::of_locale(lang));
        json!({ "title": title, "input": case.to_string(), "answer": case.expected().to_string() })
    });
    Value::from_iter(entries).to_string()
}

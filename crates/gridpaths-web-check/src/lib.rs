//! The checker for the site. `web/src/check/` is its other half, and `engine.ts` there describes the
//! JSON that they exchange. It is a module of its own, so that the first load does not pay for it.

#![warn(missing_docs)]

mod builds;
mod host;
mod language;
mod limits;
mod subject;

use gridpaths::problem::Problem;
use gridpaths_check::source::{self, Language};
use gridpaths_check::{Case, Function, Options, Report, check_variants};
use gridpaths_render::{Lang, report};
use serde::Deserialize;
use serde_json::{Value, json};
use wasm_bindgen::JsError;
use wasm_bindgen::prelude::wasm_bindgen;

use host::{Host, Stop};
use subject::BrowserSubject;

#[derive(Deserialize)]
struct Job {
    problem: String,
    language: String,
    code: String,
    seed: u64,
    input: String,
    last: String,
}

/// Checks a solution, and gives the report in each language.
///
/// # Errors
///
/// If the job names no problem or language, or the sandbox fails.
#[wasm_bindgen]
pub async fn check(host: Host, job: &str) -> Result<String, JsError> {
    let job: Job = serde_json::from_str(job)?;
    let problem = Problem::named(&job.problem).ok_or_else(|| JsError::new("no such problem"))?;
    let language =
        language::with_id(&job.language).ok_or_else(|| JsError::new("no such language"))?;
    let case = |text: &str| Case::given(problem.read(text.as_bytes()).ok()?).ok();
    let options = Options {
        seed: job.seed,
        given: Vec::from_iter(case(&job.input).map(|case| (String::new(), case))),
        last_counterexample: case(&job.last),
        ..Options::default()
    };
    let source = language::source(language, &job.code);
    let subject = |variant| Ok(BrowserSubject::new(&host, &source, Function::of(problem), variant));
    let report = match check_variants(subject, problem, &options).await {
        Ok(report) => limits::excuse(&report).map_or(report, |it| Report::not_checked(problem, it)),
        Err(Stop::Lacks(missing)) => Report::not_checked(problem, missing),
        Err(Stop::Broken(cause)) => return Err(JsError::new(&cause)),
    };
    let (english, korean) = (report::page(&report, Lang::En)?, report::page(&report, Lang::Ko)?);
    Ok(json!({ "en": english, "ko": korean }).to_string())
}

/// The languages that the command line checks.
#[wasm_bindgen]
pub fn languages() -> String {
    let entry = |it: Language| {
        let (id, runs) = (language::id(it), language::runs_in_browser(it));
        json!({ "id": id, "name": it.name(), "extension": it.extension(), "runs": runs })
    };
    let mut all = Vec::from_iter(Language::all());
    all.sort_by_key(|&it| !language::runs_in_browser(it));
    Value::from_iter(all.into_iter().map(entry)).to_string()
}

/// The language and the problem of a pasted solution, as far as its text tells them.
#[wasm_bindgen]
pub fn recognise(code: &str) -> String {
    let mut found = json!({});
    if let Some(guess) = language::guess(code) {
        found["language"] = guess.map_or(language::OTHER.into(), language::id).into();
        let source = language::source(guess.unwrap_or(Language::Java), code);
        let mentioned = source::problems_mentioned(&source, &[]);
        let only = mentioned.first().copied().filter(|_| mentioned.len() == 1);
        if let Some(problem) = source::problem_of(&source).or(only) {
            found["problem"] = problem.name().into();
        }
    }
    found.to_string()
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

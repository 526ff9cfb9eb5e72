//! The WebAssembly behind the site's Explore screen. `web/src/engine/` is its other half.
//!
//! What is exported here makes up the first load, so it must not reach the engines, the writers of
//! files or the checker. `modules/worker.rs` adds the first two, and `gridpaths-web-check` has the
//! third. Structured values cross the border as JSON text, and so does a [`PageError`], which is thrown.

#![warn(missing_docs)]

mod edit;
mod exploration;
mod failure;
mod question;
mod rules;
#[cfg(test)]
mod tests;

pub use exploration::Exploration;
pub use failure::PageError;
use gridpaths::problem::{Instance, Problem, Shape};
use gridpaths::{Format, RuleKind, Rules};
use gridpaths_render::{Lang, cell_kinds, problem_title};
use serde_json::{Value, json};
use wasm_bindgen::prelude::wasm_bindgen;

const LONGEST_EXAMPLE: u64 = 16;

/// The problems, the kinds of cell, the layouts and the rules that there are to choose from.
#[wasm_bindgen]
pub fn catalogue(lang: &str) -> String {
    let lang = Lang::of_locale(lang);
    let problems = Problem::all().iter().map(|problem| {
        let written = problem.fields().iter().filter(|it| it.shape() != Shape::UnwrittenNumber);
        json!({
            "name": problem.name(),
            "title": problem_title(problem, lang),
            "source": problem.source(),
            "statement": problem.statement(lang.code()),
            "function": problem.function(),
            "fields": Vec::from_iter(written.map(|field| field.name())),
            "example": example(problem),
        })
    });
    let formats = Vec::from_iter(Format::all().map(Format::name));
    let rule =
        |it: &RuleKind| json!({ "name": it.name(), "form": it.form(), "repeats": it.repeats() });
    let rules = Value::from_iter(Rules::kinds().iter().filter(|it| !it.is_end()).map(rule));
    let (problems, kinds) = (Value::from_iter(problems), cell_kinds(lang));
    json!({ "problems": problems, "kinds": kinds, "formats": formats, "rules": rules }).to_string()
}

/// Its most telling example: the largest that has a path, and numbers that can be read at a glance.
fn example(problem: &Problem) -> Option<String> {
    let is_small = |it: &Instance| it.grid().rows().max(it.grid().cols()) <= LONGEST_EXAMPLE;
    let has_path = |it: &Instance| matches!(it.query().count_by_table(it.grid()), Ok(Some(_)));
    problem
        .examples()
        .filter(is_small)
        .filter(has_path)
        .max_by_key(|it| it.grid().rows() * it.grid().cols())
        .or(problem.examples().next())
        .map(|it| it.to_string())
}

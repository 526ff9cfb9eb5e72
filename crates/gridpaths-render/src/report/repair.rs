//! A repair in steps: first the lines that it changes, and then the change.

use gridpaths_check::source::hunks;
use gridpaths_check::{Repair, Report};
use serde_json::{Value, json};

use super::layout::wrapped;
use super::quotation;
use crate::escape::escaped_lines;
use crate::lang::{Lang, pick};

/// More lines than this are not quoted.
const MOST_QUOTED: usize = 6;

fn sentence(Repair { lines, .. }: &Repair, lang: Lang) -> String {
    let numbers = Vec::from_iter(lines.iter().map(usize::to_string)).join(", ");
    let plural = if lines.len() > 1 { "s" } else { "" };
    pick(
        lang,
        format!("A change at line{plural} {numbers} makes it pass"),
        format!("{numbers}번째 줄을 고치면 통과합니다"),
    )
}

/// What is told of a repair, in order.
pub(super) struct Steps {
    pub(super) heading: String,
    pub(super) quote: String,
    pub(super) diff: String,
}

pub(super) fn steps(report: &Report, lang: Lang) -> Option<Steps> {
    let (repair, original) = report.repair.as_ref().zip(report.source.as_ref())?;
    let quoted = &repair.lines[..repair.lines.len().min(MOST_QUOTED)];
    Some(Steps {
        heading: sentence(repair, lang),
        quote: quotation::of_lines(quoted, Some(original)),
        diff: escaped_lines(&hunks(&original.text, &repair.source, 1)),
    })
}

/// The paragraph that says which lines the report's repair changes, if it has one.
pub fn repair_hint(report: &Report, lang: Lang) -> Option<String> {
    let Steps { heading, quote, .. } = steps(report, lang)?;
    Some(format!("{}\n{quote}", wrapped(&format!("{heading}:"))))
}

pub(super) fn show_change(lang: Lang) -> &'static str {
    pick(lang, "Show the change", "고친 코드 보기")
}

/// The paragraph that gives the host's `command` for showing the change.
pub fn show_repair(command: &str, lang: Lang) -> String {
    format!("{}\n{command}", pick(lang, "To see the change:", "고친 코드를 보려면:"))
}

/// What is said where a repair was asked for in vain.
pub fn no_repair(lang: Lang) -> &'static str {
    pick(
        lang,
        "No small change was found that makes it pass.",
        "몇 군데만 고쳐서 통과시키는 방법은 찾지 못했습니다.",
    )
}

/// The report's repair, as the `Repair` of `web/src/check/engine.ts`.
pub fn repair_page(report: &Report, lang: Lang) -> Option<Value> {
    let (Steps { heading, quote, diff }, repair) =
        steps(report, lang).zip(report.repair.as_ref())?;
    Some(
        json!({ "heading": heading, "quote": quote, "diff": diff, "lines": repair.lines, "source": repair.source }),
    )
}

//! A report as HTML without scripts, for a notebook and for the page of a class.

use gridpaths_check::Report;
use maud::{Markup, PreEscaped, html};

use super::findings::Worded;
use super::parts::{self, Part};
use super::{repair, tables, words};
use crate::error::Result;
use crate::escape::escaped_line;
use crate::lang::Lang;

pub(super) const STYLE: &str = include_str!("report.css");

/// The report on the solution called `name`, with its styles, to stand within a page.
///
/// # Errors
///
/// If the right table is past the library's limits.
pub fn html(name: &str, report: &Report, lang: Lang) -> Result<String> {
    let markup = html! {
        style { (PreEscaped(STYLE)) }
        p { (heading(name, report, lang)) }
        (body(report, lang)?)
    };
    Ok(markup.into_string())
}

pub(super) fn heading(name: &str, report: &Report, lang: Lang) -> Markup {
    html! {
        (escaped_line(name)) ": " strong { (words::verdict(report.verdict(), lang)) }
        " (" (escaped_line(report.problem.name())) ")"
    }
}

/// A repair's change stays folded, so that a learner can try first.
pub(super) fn body(report: &Report, lang: Lang) -> Result<Markup> {
    Ok(html! {
        .gridpaths-report {
            @for part in parts::of(report, lang) { (markup(&part, lang)?) }
            @if let Some(repair::Steps { heading, quote, diff }) = repair::steps(report, lang) {
                section {
                    strong { (heading) }
                    pre { (quote) }
                    details { summary { (repair::show_change(lang)) } pre { (diff) } }
                }
            }
        }
    })
}

fn markup(part: &Part, lang: Lang) -> Result<Markup> {
    Ok(html! {
        @match part {
            Part::Prose(text) | Part::Tally(text) => p { (text) },
            Part::Note(text) => p { (words::note_label(lang)) ": " (text) },
            Part::Quote(text) => pre { (text) },
            Part::Listing { label, text } | Part::Input { label, text } => { p { (label) } pre { (text) } },
            Part::Comparison(rows) => dl { @for (label, text) in rows { dt { (label) } dd { (text) } } },
            Part::Tables(found) => (tables::markup(found, lang)?),
            Part::Finding(_, Worded { title, text, quote }) => section {
                strong { (title) }
                p { (text) }
                @if !quote.is_empty() { pre { (quote) } }
            },
            Part::Mistake { title, parts, .. } => section {
                strong { (title) }
                @for part in parts { (markup(part, lang)?) }
            },
        }
    })
}

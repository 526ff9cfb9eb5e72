//! A report for people, made to fit a screen.

use anstyle::{AnsiColor, Style};
use gridpaths_check::{Report, Verdict};
use unicode_width::UnicodeWidthStr;

use super::findings::Worded;
use super::layout::{WIDTH, padded, wrapped};
use super::parts::{self, Part};
use super::{tables, words};
use crate::error::Result;
use crate::escape::escaped_line;
use crate::lang::Lang;

const BOLD: Style = Style::new().bold();

/// The report on the solution called `name`, for a terminal of 80 columns.
pub fn text(name: &str, report: &Report, lang: Lang) -> Result<String> {
    let verdict = report.verdict();
    let [name, problem] = [name, report.problem.name()].map(escaped_line);
    let heading = format!("{name}: {} ({problem})", coloured(verdict, lang));
    let mut paragraphs = vec![heading];
    for part in parts::of(report, lang) {
        paragraphs.push(paragraph(&part, lang)?);
    }
    paragraphs.retain(|paragraph| !paragraph.is_empty());
    Ok(paragraphs.join("\n\n"))
}

/// The paragraph that ends a report with the host's `command` for trying the counterexample again.
pub fn try_again(command: &str, lang: Lang) -> String {
    format!("{}\n{command}", words::try_again(lang))
}

/// A listing is not indented, so that it can be pasted.
fn paragraph(part: &Part, lang: Lang) -> Result<String> {
    Ok(match part {
        Part::Prose(text) | Part::Tally(text) => wrapped(text),
        Part::Note(text) => wrapped(&format!("{}: {text}", words::note_label(lang))),
        Part::Quote(text) => text.clone(),
        Part::Listing { label, text } | Part::Input { label, text } => format!("{label}\n{text}"),
        Part::Comparison(rows) => {
            let width = rows[0].0.width().max(rows[1].0.width()) + 2;
            let indent = format!("\n{}", " ".repeat(width));
            let row = |(label, text): &(&str, String)| {
                padded(label, width) + &text.replace('\n', &indent)
            };
            rows.each_ref().map(row).join("\n")
        }
        Part::Tables(found) => {
            let lines = tables::lines(found, WIDTH, lang)?;
            Vec::from_iter(lines.iter().map(|line| line.trim_end())).join("\n")
        }
        Part::Finding(_, Worded { title, text, quote }) => {
            format!("{BOLD}{title}{BOLD:#}\n{}\n{quote}", wrapped(text)).trim_end().into()
        }
        Part::Mistake { title, parts, .. } => {
            let inner = parts.iter().map(|part| paragraph(part, lang));
            format!("{BOLD}{title}{BOLD:#}\n{}", inner.collect::<Result<Vec<_>>>()?.join("\n"))
        }
    })
}

pub(super) fn coloured(verdict: Verdict, lang: Lang) -> String {
    let colour = if verdict == Verdict::Passed { AnsiColor::Green } else { AnsiColor::Red };
    let style = colour.on_default().bold();
    format!("{style}{}{style:#}", words::verdict(verdict, lang))
}

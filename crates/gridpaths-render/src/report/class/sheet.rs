//! A class as a spreadsheet, with a row for each file.

use std::io::{self, Write};

use gridpaths_check::Report;

use super::Checked;
use crate::escape::{escaped_line, escaped_lines};
use crate::lang::{Lang, pick};
use crate::report::parts::{self, Part};
use crate::report::{findings, repair, titles, words};

/// Without it, a Korean Excel reads the file as CP949.
const BYTE_ORDER_MARK: &str = "\u{FEFF}";

/// Writes the CSV file.
///
/// # Errors
///
/// Those of `out`.
pub fn sheet(class: &[Checked], lang: Lang, out: &mut dyn Write) -> io::Result<()> {
    out.write_all(BYTE_ORDER_MARK.as_bytes())?;
    let mut sheet = csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(out);
    sheet.write_record(pick(
        lang,
        ["file", "problem", "verdict", "mistakes", "finding", "counterexample", "repair"],
        ["파일", "문제", "결과", "원인", "분석", "반례", "고칠 곳"],
    ))?;
    for file in class {
        let report = file.result.as_ref().ok();
        let mistakes = Vec::from_iter(file.mistakes().iter().map(|&it| titles::with_id(it, lang)));
        let row = [
            escaped_line(&file.name),
            report.map(|it| escaped_line(it.problem.name())).unwrap_or_default(),
            words::verdict(file.verdict(), lang).into(),
            mistakes.join("\n"),
            file.result.as_ref().map_or_else(|why| escaped_lines(why), |it| finding(it, lang)),
            report.map(|it| counterexample(it, lang)).unwrap_or_default(),
            report.and_then(|it| repair::steps(it, lang)).map(|it| it.diff).unwrap_or_default(),
        ];
        sheet.write_record(row.map(as_text))?;
    }
    sheet.flush()
}

/// The first finding, or else what the compiler said, or else the first note.
fn finding(report: &Report, lang: Lang) -> String {
    let found = report.findings.first().map(|finding| {
        let worded = findings::worded(finding, &report.problem, report.source.as_ref(), lang);
        format!("{}: {}", worded.title, worded.text)
    });
    let remark = |part| match part {
        Part::Quote(text) | Part::Note(text) => Some(text),
        _ => None,
    };
    found.or_else(|| parts::of(report, lang).into_iter().find_map(remark)).unwrap_or_default()
}

/// The input and both answers in one cell. Alone in its own, a count would be rounded to 15 digits.
fn counterexample(report: &Report, lang: Lang) -> String {
    let lines = parts::of(report, lang).into_iter().flat_map(|part| match part {
        Part::Input { text, .. } => vec![text],
        Part::Comparison(rows) => rows.map(|(label, text)| format!("{label}: {text}")).into(),
        _ => Vec::new(),
    });
    Vec::from_iter(lines).join("\n")
}

/// A spreadsheet takes a cell that begins with one of these signs for a formula.
fn as_text(cell: String) -> String {
    let is_formula = cell.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    if is_formula { format!("'{cell}") } else { cell }
}

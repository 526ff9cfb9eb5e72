//! A report as JSON.

use gridpaths_check::finding::Finding;
use gridpaths_check::own_table::{Origin, OwnTable};
use gridpaths_check::{Case, Counterexample, Mistake, Outcome, Report};
use serde_json::{Value, json};

use super::findings::{Worded, worded};
use super::{advice, words};
use crate::escape::escaped_json;
use crate::lang::Lang;

/// The report on `file` as one JSON object, on one line.
///
/// What has no field of its own, such as a crash's message, is among the notes.
pub fn json(file: &str, report: &Report, lang: Lang) -> String {
    let mut notes: Vec<String> =
        report.notes.iter().map(|note| super::notes::note(note, lang)).collect();
    notes.extend(report.compile_error.clone());
    if let Some(Counterexample { outcome: Outcome::Crash(crash), .. }) = &report.counterexample {
        let line =
            crash.line.as_ref().map(|(number, _)| format!("{}: ", words::line(*number, lang)));
        notes.push(line.unwrap_or_default() + &crash.message);
    }
    let with_number = report.mistakes.iter().filter(|it| matches!(it, Mistake::WrongModulus(_)));
    notes.extend(with_number.map(|&mistake| advice::on(mistake, &report.problem, lang)));
    notes.extend(report.witnesses.iter().map(|(mistake, shown)| {
        format!("{}: {}\n{}", mistake.id(), words::witness(lang), shown.trial.case)
    }));
    let prints = report.prints.iter().filter(|prints| !prints.is_empty());
    notes.extend(prints.map(|prints| format!("{}\n{prints}", words::prints(lang))));
    escaped_json(&json!({
        "file": file,
        "problem": report.problem.name(),
        "cases": report.cases,
        "verdict": report.verdict().id(),
        "counterexample": report.counterexample.as_ref().map(counterexample),
        "table": report.counterexample.as_ref().and_then(|found| table(found.table.as_ref()?)),
        "mistakes": Vec::from_iter(report.mistakes.iter().map(|mistake| mistake.id())),
        "notes": notes,
        "findings": Vec::from_iter(report.findings.iter().map(|it| finding(it, report, lang))),
        "repair": report.repair.as_ref().map(|it| json!({"lines": it.lines, "source": it.source})),
    }))
}

fn finding(finding: &Finding, report: &Report, lang: Lang) -> Value {
    let Worded { title, text, quote } =
        worded(finding, &report.problem, report.source.as_ref(), lang);
    let text = format!("{title}: {text}\n{quote}");
    json!({"kind": finding.kind(), "text": text.trim_end(), "lines": finding.lines()})
}

fn counterexample(found: &Counterexample) -> Value {
    json!({
        "input": found.case.to_string(),
        "expected": found.case.expected().to_string(),
        "got": found.outcome.answer(),
        "earlier": Vec::from_iter(found.earlier.iter().map(Case::to_string)),
    })
}

/// Answers on sub-grids are no table of the solution's, and the field could not say so.
fn table(table: &OwnTable) -> Option<Value> {
    let Origin::Variable(name) = &table.origin else { return None };
    let rows = table.rows.iter().map(|row| Vec::from_iter(row.iter().map(|cell| &cell.value)));
    let first_difference = table
        .first_difference
        .map(|pos| json!({"row": pos.row + 1, "col": pos.col + 1, "line": table.cell(pos).line}));
    Some(json!({"name": name, "rows": Vec::from_iter(rows), "first_difference": first_difference}))
}

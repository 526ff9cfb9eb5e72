//! A report for the site, as the `Report` of `web/src/check/engine.ts`.

use gridpaths::Pos;
use gridpaths_check::own_table::{OwnTable, Write};
use gridpaths_check::solution::rejected_line;
use gridpaths_check::{Counterexample, Outcome, Report, Verdict};
use serde_json::{Value, json};

use super::findings::Worded;
use super::parts::{self, Part};
use super::{environment, quotation, table_words, tables, words};
use crate::error::Result;
use crate::figure::{Figure, Frame, page};
use crate::lang::{Lang, pick};
use crate::scene::has_room_for_numbers;
use crate::view::View;

/// The report with its tables whole, for the player.
///
/// # Errors
///
/// If the right table is past the library's limits.
pub fn page(report: &Report, lang: Lang) -> Result<Value> {
    let mut parts = parts::of(report, lang);
    if let Some(missing) = &report.missing {
        let lead = pick(lang, "A browser cannot check it", "브라우저에서는 검사할 수 없습니다");
        parts.insert(0, Part::Prose(format!("{lead}: {}.", environment::what(missing, lang))));
    }
    let found = report.counterexample.as_ref();
    let crash_line = found.and_then(|found| match &found.outcome {
        Outcome::Crash(crash) => Some(crash.line.as_ref()?.0),
        _ => None,
    });
    let found_line = report.findings.iter().find_map(|it| it.lines().first().copied());
    // One input is no pass, and must not look like one.
    let (verdict, heading) = match report.verdict() {
        Verdict::Passed if report.given.len() == 1 => {
            ("right-on-input", words::right_on_input(lang))
        }
        verdict => (verdict.id(), words::verdict(verdict, lang)),
    };
    Ok(json!({
        "verdict": verdict,
        "heading": heading,
        "parts": values(&parts, lang)?,
        "counterexample": found.map(|found| found.case.to_string()),
        "line": found_line.or(crash_line).or_else(|| rejected_line(report.compile_error.as_ref()?)),
    }))
}

fn values(parts: &[Part], lang: Lang) -> Result<Vec<Value>> {
    let labelled = |kind, label: &str, text| json!({ "kind": kind, "label": label.trim_end_matches(':'), "text": text });
    let mut all = Vec::new();
    for part in parts {
        all.push(match part {
            Part::Prose(text) => json!({ "kind": "prose", "text": text }),
            Part::Tally(text) => json!({ "kind": "tally", "text": text }),
            Part::Quote(text) => json!({ "kind": "quote", "text": text }),
            Part::Note(text) => labelled("note", words::note_label(lang), text),
            Part::Listing { label, text } => labelled("listing", label, text),
            Part::Input { label, text } => labelled("input", label, text),
            Part::Comparison(rows) => json!({ "kind": "comparison", "rows": rows }),
            Part::Tables(found) if found.table.is_none() && !is_drawable(found) => continue,
            Part::Tables(found) => tables_value(found, lang)?,
            Part::Finding(id, Worded { title, text, quote }) => {
                let parts = [Part::Prose(text.clone()), Part::Quote(quote.clone())];
                let parts = values(&parts[..1 + usize::from(!quote.is_empty())], lang)?;
                json!({ "kind": "finding", "id": id, "title": title, "parts": parts })
            }
            Part::Mistake { mistake, title, parts } => {
                let parts = values(parts, lang)?;
                json!({ "kind": "mistake", "id": mistake.id(), "title": title, "parts": parts })
            }
        });
    }
    Ok(all)
}

fn is_drawable(found: &Counterexample) -> bool {
    has_room_for_numbers(tables::frame_of(found).window)
}

fn tables_value(found: &Counterexample, lang: Lang) -> Result<Value> {
    let frame = tables::frame_of(found);
    let titled = |figure: Figure, title: String| {
        let mut table = page::table(figure, View::Counts, lang);
        table["title"] = title.into();
        table
    };
    let right_title = |meaning| table_words::right_title(meaning, lang);
    let Some(table) = &found.table else {
        let right =
            titled(tables::right_figure(found, frame)?, right_title(tables::usual_meaning(found)));
        return Ok(json!({ "kind": "tables", "tables": [right], "parts": [] }));
    };
    let [right, own] = tables::figures(table, &frame);
    let mut own = titled(own, table_words::own_title(&table.origin, lang));
    if let Some(legend) = own["legend"].as_array_mut() {
        legend.push(json!({ "key": "wrong", "meaning": table_words::differs(lang) }));
    }
    let (sentences, quote) = tables::findings(table, &frame, lang);
    let findings = [Some(Part::Prose(sentences)), quote.map(Part::Quote)];
    Ok(json!({
        "kind": "tables",
        "tables": [own, titled(right, right_title(table.meaning))],
        "own": writes(table, &frame),
        "parts": values(&Vec::from_iter(findings.into_iter().flatten()), lang)?,
    }))
}

/// How the solution's table came to be.
fn writes(table: &OwnTable, frame: &Frame) -> Value {
    let text = |value: Option<&str>, pos| tables::shown(value, pos, frame).unwrap_or_default();
    let step = |Write { pos, value, line }: &Write| {
        let cell = table.cell(*pos);
        json!({
            "cell": frame.index(*pos),
            "also": Vec::from_iter(aliases(table, *pos, frame).map(|it| frame.index(it))),
            "text": text(Some(value), *pos),
            // A sum that is still being added up is not wrong yet.
            "isWrong": cell.differs && cell.value.as_ref() == Some(value),
            "line": line,
        })
    };
    let cells = || frame.positions().map(|pos| (pos, table.cell(pos)));
    let quotes =
        table.lines.iter().map(|(line, text)| (line.to_string(), quotation::clipped(text)));
    json!({
        "initial": Vec::from_iter(cells().map(|(pos, it)| text(it.initial.as_deref(), pos))),
        "values": Vec::from_iter(cells().map(|(pos, it)| text(it.value.as_deref(), pos))),
        "expected": Vec::from_iter(cells().map(|(pos, it)| text(it.expected.as_deref(), pos))),
        "unreduced": Vec::from_iter(cells().filter(|it| it.1.is_unreduced).map(|it| frame.index(it.0))),
        "wrong": Vec::from_iter(cells().filter(|it| it.1.differs).map(|it| frame.index(it.0))),
        "steps": Vec::from_iter(table.writes.iter().map(step)),
        "lines": Vec::from_iter(cells().map(|(_, it)| it.line)),
        "quotes": Value::from_iter(quotes),
    })
}

/// The other cells that a write changes when all rows are one array. If the grid's rows do not all end
/// alike, the solution's table is transposed.
fn aliases(table: &OwnTable, written: Pos, frame: &Frame) -> impl Iterator<Item = Pos> {
    let ends_alike = |pos: Pos| table.cell(pos).value == table.cell(Pos { row: 0, ..pos }).value;
    let shares_columns = table.has_aliased_rows && frame.positions().all(ends_alike);
    let candidates = frame.positions().take_while(|_| table.has_aliased_rows);
    candidates.filter(move |pos| {
        *pos != written
            && if shares_columns { pos.col == written.col } else { pos.row == written.row }
    })
}

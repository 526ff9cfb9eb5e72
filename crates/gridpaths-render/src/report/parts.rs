//! What a report says, in order. A terminal and the site each lay it out in their own way.

use std::time::Duration;

use gridpaths_check::finding::Finding;
use gridpaths_check::{
    Case, Caveat, Counterexample, Function, Mistake, Note, Observation, Outcome, Report, Verdict,
};

use super::findings::{Worded, worded};
use super::{advice, notes, titles, words};
use crate::escape::{escaped_line, escaped_lines};
use crate::lang::Lang;

/// How much of a text is shown before it is cut off.
struct Room {
    lines: usize,
    characters: usize,
}

const INPUT_ROOM: Room = Room { lines: 45, characters: 3000 };
const COMPILER_ROOM: Room = Room { lines: 18, characters: 1500 };
const CRASH_ROOM: Room = Room { lines: 1, characters: 400 };
const ANSWER_ROOM: Room = Room { lines: 4, characters: 200 };

pub(super) enum Part<'a> {
    Prose(String),
    /// How each kind of input went, in a line or two.
    Tally(String),
    Note(String),
    /// A compiler's own words.
    Quote(String),
    /// Text whose lines must stay as they are.
    Listing {
        label: String,
        text: String,
    },
    /// The listing of the counterexample.
    Input {
        label: String,
        text: String,
    },
    /// The right answer and what the solution did, each after its label.
    Comparison([(&'static str, String); 2]),
    Tables(&'a Counterexample),
    Mistake {
        mistake: Mistake,
        title: String,
        parts: Vec<Part<'a>>,
    },
    /// With its kind.
    Finding(&'static str, Worded),
}

pub(super) fn of(report: &Report, lang: Lang) -> Vec<Part<'_>> {
    let mut parts = Vec::from_iter(kinds_of_input(report, lang));
    parts.extend(report.compile_error.as_ref().map(|it| Part::Quote(clipped(it, COMPILER_ROOM))));
    if let Some(prints) = report.prints.as_deref().filter(|prints| !prints.is_empty()) {
        let label = words::prints(lang).into();
        parts.push(Part::Listing { label, text: escaped_lines(prints.trim_end()) });
    }
    if let Some(found) = &report.counterexample {
        parts.extend([
            input(found, report, lang),
            comparison(&found.case, &found.outcome, found.time_limit, lang),
            Part::Tables(found),
        ]);
        parts.extend(report.mistakes.iter().map(|&it| mistake(it, report, lang)));
        let finding = |it: &Finding| {
            Part::Finding(it.kind(), worded(it, &report.problem, report.source.as_ref(), lang))
        };
        parts.extend(shown_findings(report).map(finding));
        let is_hint = |it: &Note| {
            matches!(it, Note::EveryAnswerIsZero | Note::Caveat(Caveat::UndefinedBehaviour(_)))
        };
        let has_hint = !report.findings.is_empty() || report.notes.iter().any(is_hint);
        if report.mistakes.is_empty() && report.given.is_empty() && !has_hint {
            parts.push(Part::Prose(words::unknown_cause(lang).into()));
        }
    } else if report.verdict() == Verdict::Passed {
        parts.push(Part::Prose(words::passed(report, lang)));
    }
    parts.extend(
        report.notes.iter().map(|note| Part::Note(escaped_lines(&notes::note(note, lang)))),
    );
    parts
}

/// The two findings that help most. Beside a named mistake, only one that points to a line adds to it.
/// That a solution is slow is said in any case.
fn shown_findings(report: &Report) -> impl Iterator<Item = &Finding> {
    let is_growth = |it: &&Finding| it.kind() == "growth";
    let is_named = !report.mistakes.is_empty();
    let others = report
        .findings
        .iter()
        .filter(move |it| !(is_growth(it) || (is_named && it.lines().is_empty())));
    others.take(if is_named { 1 } else { 2 }).chain(report.findings.iter().filter(is_growth))
}

fn kinds_of_input(report: &Report, lang: Lang) -> Option<Part<'static>> {
    let line = |(label, has_failed): (&str, bool)| {
        let kinds = report.tallies.iter().filter(|it| (it.failed > 0) == has_failed);
        let kinds = Vec::from_iter(kinds.map(|it| words::tally(it, lang)));
        (!kinds.is_empty()).then(|| format!("{label}: {}", kinds.join(", ")))
    };
    let lines = words::right_and_wrong_on(lang).into_iter().zip([false, true]).filter_map(line);
    let text = Vec::from_iter(lines).join("\n");
    (report.counterexample.is_some() && !text.is_empty()).then_some(Part::Tally(text))
}

fn mistake(mistake: Mistake, report: &Report, lang: Lang) -> Part<'static> {
    let title = format!("{}: {}", words::mistake(lang), titles::with_id(mistake, lang));
    let mut parts = vec![Part::Prose(advice::on(mistake, &report.problem, lang))];
    for (_, Observation { trial, outcome, .. }) in
        report.witnesses.iter().filter(|it| it.0 == mistake)
    {
        let (label, text) = (words::witness(lang).into(), pasted(&trial.case, lang));
        let result = comparison(&trial.case, outcome, trial.time_limit, lang);
        parts.extend([Part::Listing { label, text }, result]);
    }
    Part::Mistake { mistake, title, parts }
}

/// The calls in order.
fn input(found: &Counterexample, report: &Report, lang: Lang) -> Part<'static> {
    let names = |it: Function| Vec::from_iter(it.parameters.into_iter().map(|(name, _)| name));
    let names = Function::of(&report.problem).map(names);
    let parameters = names.map(|names| format!(" ({})", names.join(", "))).unwrap_or_default();
    let label = format!("{}{parameters}:", words::input(!found.earlier.is_empty(), lang));
    let calls = found.earlier.iter().chain([&found.case]).map(|case| pasted(case, lang));
    Part::Input { label, text: Vec::from_iter(calls).join("\n") }
}

/// An input whole, or else its beginning and its size.
fn pasted(case: &Case, lang: Lang) -> String {
    let whole = case.to_string();
    if clipped(&whole, INPUT_ROOM) == whole {
        return whole;
    }
    format!("{}\n{}", clipped(&whole, ANSWER_ROOM), words::input_is_cut(case.grid(), lang))
}

fn comparison(case: &Case, outcome: &Outcome, time_limit: Duration, lang: Lang) -> Part<'static> {
    let mut got = match outcome {
        Outcome::Answer(answer) if answer.is_empty() => words::no_output(lang).into(),
        Outcome::Answer(answer) => clipped(answer, ANSWER_ROOM),
        Outcome::Crash(crash) => clipped(&escaped_line(&crash.message), CRASH_ROOM),
        Outcome::Timeout => words::out_of_time(time_limit, lang),
        Outcome::Memory => words::out_of_memory(lang),
    };
    if let Outcome::Crash(crash) = outcome
        && let Some((number, text)) = &crash.line
    {
        got += &format!("\n{}: {}", words::line(*number, lang), clipped(text, ANSWER_ROOM));
    }
    let labels = words::expected_and_got(lang);
    Part::Comparison([(labels[0], case.expected().to_string()), (labels[1], got)])
}

fn clipped(text: &str, Room { lines, characters }: Room) -> String {
    let shown: String =
        text.split_inclusive('\n').take(lines).flat_map(str::chars).take(characters).collect();
    escaped_lines(&shown) + if shown.len() < text.len() { "..." } else { "" }
}

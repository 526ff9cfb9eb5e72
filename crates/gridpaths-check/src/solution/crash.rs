//! Reading what a runtime prints about a crash.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use regex::Regex;

use crate::language::{CrashWords, Language, Source};
use crate::outcome::{Crash, Outcome};
use crate::source::pattern;

/// How a process ended that left with the status 0 too early.
pub const NO_ANSWER: &str = "exit(0) without an answer";

/// A pattern that matches the words of any language. The user's own command may be in any.
fn in_any_language(words: fn(&CrashWords) -> &'static str) -> Regex {
    let all = BTreeSet::from_iter(Language::all().map(|it| words(&it.definition().crashes)));
    pattern(&format!("(?m){}", Vec::from_iter(all).join("|")))
}

static OUT_OF_MEMORY: LazyLock<Regex> = LazyLock::new(|| in_any_language(|it| it.out_of_memory));
static STACK_OVERFLOW: LazyLock<Regex> = LazyLock::new(|| in_any_language(|it| it.stack_overflow));
static MESSAGE: LazyLock<Regex> = LazyLock::new(|| in_any_language(|it| it.message));

/// What `trace`, from a harness or from standard error, says of a crash. `ending` says how the
/// process ended, if it did.
pub fn read_crash(trace: &str, ending: Option<String>, source: Option<&Source>) -> Outcome {
    if OUT_OF_MEMORY.is_match(trace) {
        return Outcome::Memory;
    }
    let stated =
        MESSAGE.captures_iter(trace).last().and_then(|it| it.iter().skip(1).flatten().next());
    let last_words = trace.lines().map(str::trim).rfind(|line| !line.is_empty());
    let message = match (stated, ending, last_words) {
        (Some(stated), ..) => stated.as_str().trim().to_owned(),
        (None, Some(ending), Some(words)) => format!("{ending}: {words}"),
        (None, Some(ending), None) => ending,
        (None, None, _) => {
            let mut unindented = trace.lines().filter(|line| !line.starts_with([' ', '\t']));
            unindented.next_back().unwrap_or_default().to_owned()
        }
    };
    Outcome::Crash(Crash {
        stack_overflow: STACK_OVERFLOW.is_match(trace) || STACK_OVERFLOW.is_match(&message),
        line: source.and_then(|source| innermost_line(trace, source)),
        message,
    })
}

/// The outcome of a whole program that ended with the status 0. `written` is its output file's text.
pub fn read_exit(stdout: &str, written: &str, stderr: &str, source: Option<&Source>) -> Outcome {
    let answer = Some(stdout.trim()).filter(|it| !it.is_empty()).unwrap_or(written.trim());
    // A program whose worker thread dies can still exit with 0.
    let death = answer.is_empty().then(|| read_crash(stderr, Some(NO_ANSWER.into()), source));
    let is_sure = |death: &Outcome| match death {
        Outcome::Crash(crash) => crash.line.is_some() || stderr.is_empty(),
        _ => true,
    };
    death.filter(is_sure).unwrap_or_else(|| Outcome::Answer(answer.into()))
}

/// The solution's line that a compiler's `complaint` is about.
pub fn rejected_line(complaint: &str) -> Option<usize> {
    let lines = Vec::from_iter(complaint.lines().filter(|line| !line.contains("included from")));
    Language::all().find_map(|language| innermost_number(&lines.join("\n"), language))
}

fn innermost_number(trace: &str, language: Language) -> Option<usize> {
    let place =
        pattern(&format!(r#"\b{}(?::|", line )([0-9]+)"#, regex::escape(language.copy_name())));
    let mut numbers = place.captures_iter(trace).filter_map(|found| found[1].parse().ok());
    if language.definition().crashes.ends_with_innermost { numbers.last() } else { numbers.next() }
}

fn innermost_line(trace: &str, source: &Source) -> Option<(usize, String)> {
    let number = innermost_number(trace, source.language)?;
    Some((number, source.line(number)?.to_owned()))
}

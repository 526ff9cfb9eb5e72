//! The end of a report on many files: a line for each, and how many had each verdict and mistake.

use std::cmp::Reverse;

use unicode_width::UnicodeWidthStr;

use super::Checked;
use crate::escape::escaped_line;
use crate::lang::Lang;
use crate::report::layout::padded;
use crate::report::text::coloured;
use crate::report::{titles, words};

/// The summary, for a terminal.
pub fn summary(class: &[Checked], lang: Lang) -> String {
    let verdict = |file: &Checked| coloured(file.verdict(), lang);
    let width = class.iter().map(|file| escaped_line(&file.name).width()).max().unwrap_or(0);
    let line = |file: &Checked| {
        let ids = Vec::from_iter(file.mistakes().iter().map(|it| it.id()));
        let colon = if ids.is_empty() { "" } else { ": " };
        let name = padded(&escaped_line(&file.name), width);
        format!("{name}  {}{colon}{}", verdict(file), ids.join(", "))
    };
    let mistakes = class.iter().flat_map(Checked::mistakes);
    let [by_verdict, by_mistake] = words::files_by_verdict_and_mistake(lang);
    let paragraphs = [
        Some(Vec::from_iter(class.iter().map(line)).join("\n")),
        counted(by_verdict, class.iter().map(verdict)),
        counted(by_mistake, mistakes.map(|&it| titles::with_id(it, lang))),
    ];
    Vec::from_iter(paragraphs.into_iter().flatten()).join("\n\n")
}

/// Each label with the number of times that it comes, the most frequent first.
fn counted(heading: &str, labels: impl Iterator<Item = String>) -> Option<String> {
    let mut labels = Vec::from_iter(labels);
    labels.sort();
    let mut groups = Vec::from_iter(labels.chunk_by(|a, b| a == b));
    groups.sort_by_key(|group| Reverse(group.len()));
    let lines = groups.iter().map(|group| format!("\n{:>4}  {}", group.len(), group[0]));
    (!groups.is_empty()).then(|| format!("{heading}{}", String::from_iter(lines)))
}

//! Quoting a solution's lines, each after its number.

use gridpaths_check::Source;

use crate::escape::escaped_line;

const LONGEST_LINE: usize = 200;

/// The room for a line's number.
const MARGIN: usize = 4;

pub(super) fn of_lines(lines: &[usize], source: Option<&Source>) -> String {
    Vec::from_iter(lines.iter().filter_map(|&line| of_line(line, source))).join("\n")
}

pub(super) fn of_line(line: usize, source: Option<&Source>) -> Option<String> {
    Some(format!("{line:>MARGIN$} | {}", clipped(source?.line(line)?)))
}

/// A remark under a quoted line.
pub(super) fn remark(text: &str) -> String {
    format!("{:MARGIN$} |   => {}", "", clipped(text))
}

pub(super) fn clipped(line: &str) -> String {
    escaped_line(&String::from_iter(line.chars().take(LONGEST_LINE)))
}

//! Titles above a grid, and how they are told from a mistyped first row.

use super::alphabet::Alphabet;
use super::detect::{is_header_above, starts_array, starts_movingai};
use super::gap::is_filler;
use super::head::{HeadLine, look};
use super::text::Text;
use crate::error::Result;

/// More lines of prose than this are not a title.
pub(crate) const MOST_TITLE_LINES: usize = 16;

/// Moves past the title lines, with a note on each.
pub(crate) fn skip(text: &mut Text, notes: &mut Vec<String>) -> Result<()> {
    let lines = look(text, MOST_TITLE_LINES + 2)?;
    let is_prose = |&index: &usize| {
        let rest = &lines[index..];
        reads_as_prose(&rest[0]) && !starts_array(rest) && !starts_movingai(rest)
    };
    let prose = (0..lines.len().min(MOST_TITLE_LINES)).take_while(is_prose).count();
    let (candidates, body) = lines.split_at(prose);
    let Some(next) = body.first() else { return Ok(()) };
    let is_row = !is_header_above(next, body.get(1));
    let titles = candidates.iter().take_while(|line| !(is_row && is_as_long_as_row(line, next)));
    skip_lines(text, titles, notes)
}

/// Moves past these lines, which are the first of what [`look`] has just returned.
pub(crate) fn skip_lines<'l>(
    text: &mut Text,
    titles: impl Iterator<Item = &'l HeadLine>,
    notes: &mut Vec<String>,
) -> Result<()> {
    let first_line = text.mark().line();
    for title in titles {
        let line = first_line + title.reach as u64 - 1;
        while text.mark().line() <= line && text.peek()?.is_some() {
            text.skip_line()?;
        }
        let shown: String = title.text.chars().take(60).collect();
        notes.push(format!("line {line} was skipped as a heading: {}", shown.replace('\t', " ")));
    }
    Ok(())
}

/// Whether a line is text with two adjacent letters that are not cells, and is not mostly cells.
fn reads_as_prose(line: &HeadLine) -> bool {
    let is_cell = |c: char| Alphabet::Undecided.cell(c).is_some();
    let is_letter = |c: char| c.is_alphabetic() && !is_cell(c);
    let pairs = line.text.chars().zip(line.text.chars().skip(1));
    let marks = || line.text.chars().filter(|&c| !is_filler(c));
    is_plain_text(line)
        && pairs.into_iter().any(|(a, b)| is_letter(a) && is_letter(b))
        && 2 * marks().filter(|&c| is_cell(c)).count() <= marks().count()
}

pub(crate) fn is_plain_text(line: &HeadLine) -> bool {
    let is_binary = |c: char| c == char::REPLACEMENT_CHARACTER || (c.is_control() && c != '\t');
    line.is_whole && !line.text.contains(is_binary)
}

/// Whether `line`, cut up as `row` is, has as many cells.
fn is_as_long_as_row(line: &HeadLine, row: &HeadLine) -> bool {
    let Some(shape) = row.as_row(Alphabet::Undecided) else { return false };
    let cells = match shape.spacing.map(|spacing| spacing.separator()) {
        None => line.fields().count(),
        Some(None) => line.text.chars().count(),
        Some(Some(b' ')) => line.fields().count(),
        Some(Some(separator)) => line.text.split(char::from(separator)).count(),
    };
    row.is_whole && cells == shape.cells
}

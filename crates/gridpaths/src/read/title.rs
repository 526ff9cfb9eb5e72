//! Titles and header rows above a grid, and how they are told from a mistyped first row.

use super::alphabet::Alphabet;
use super::detect::{is_header_above, starts_grid};
use super::gap::{Spacing, is_filler, is_in_table_rule};
use super::head::{HeadLine, excerpt, look};
use super::lookalike::{is_row_in_other_symbols, is_row_with_words};
use super::record::{Record, count_up};
use super::shape::RowShape;
use super::text::Text;
use super::trailer::FENCES;
use crate::error::Result;
use crate::message;

/// More lines of prose than this are not a title.
pub(crate) const MOST_TITLE_LINES: usize = 16;

/// Moves past the title lines, with a note on each.
pub(crate) fn skip(text: &mut Text, alphabet: &Alphabet) -> Result<()> {
    let lines = look(text, MOST_TITLE_LINES + 2)?;
    skip_among(text, &lines, alphabet).map(drop)
}

/// How many of the first `lines` may be titles, before the grid below them is considered.
pub(super) fn count_candidates(lines: &[HeadLine], alphabet: &Alphabet) -> usize {
    let may_be_title = |&index: &usize| {
        let (line, rest) = (&lines[index], &lines[index..]);
        let is_words = !is_mostly_cells(line, alphabet) || has_only_long_fields(line);
        heads_table(rest, alphabet)
            || numbers_other_cells(rest, alphabet)
            || is_plain_text(line)
                && (is_words && !line.fields().all(is_number) || counts_up(line) || is_markup(line))
                && !starts_grid(rest, alphabet)
    };
    (0..lines.len().min(MOST_TITLE_LINES)).take_while(may_be_title).count()
}

/// Moves past the titles among `lines`, which [`look`] has just returned, and returns their number.
pub(super) fn skip_among(
    text: &mut Text,
    lines: &[HeadLine],
    alphabet: &Alphabet,
) -> Result<usize> {
    let count = count_candidates(lines, alphabet);
    let Some(next) = lines.get(count).filter(|_| count > 0) else { return Ok(0) };
    let row = next.as_row(alphabet);
    let row = row.filter(|_| !is_header_above(next, lines.get(count + 1), alphabet));
    let mut titles = 0;
    for line in &lines[..count] {
        if may_be_row(lines, titles, row.as_ref(), alphabet) {
            break;
        }
        if row.as_ref().is_some_and(|row| is_row_with_words(line, row, alphabet)) {
            skip_lines(text, lines[..titles].iter())?;
            look(text, 1)?;
            let message = "this line has a row of cells and also words: remove the words, or the line if it is a title";
            return Err(text.error_at(text.mark(), message));
        }
        let is_as_long = |row: &RowShape| next.is_whole && length_as(line, row) == row.cells;
        let is_prose = reads_as_prose(line, alphabet) && !row.as_ref().is_some_and(is_as_long);
        if !is_prose && !is_markup(line) {
            let is_as_wide = |row: &RowShape| row.cells.abs_diff(length_as(line, row)) <= 1;
            let names_columns = counts_up(line) && row.as_ref().is_some_and(is_as_wide);
            if !names_columns && has_a_cell(line, row.as_ref(), alphabet) {
                break;
            }
            if row.as_ref().is_some_and(|row| lacks_first_column(line, row)) {
                let message = "this header names one column fewer than the rows have: remove the column of row labels";
                return Err(text.error_at(text.mark(), message));
            }
        }
        titles += 1;
    }
    skip_lines(text, lines[..titles].iter()).map(|()| titles)
}

/// Whether the line at `index` may be a row in other symbols, of a map whose rows are like `row`.
fn may_be_row(
    lines: &[HeadLine],
    index: usize,
    row: Option<&RowShape>,
    alphabet: &Alphabet,
) -> bool {
    let (line, below) = (&lines[index], &lines[index + 1..]);
    let Some(row) = row else {
        // Each row of an array may have a line of its own.
        let inside =
            |line: &HeadLine| Some(HeadLine::of(line.text.strip_prefix('[')?.strip_suffix(']')?));
        let row = below.first().and_then(|next| inside(next)?.as_row(alphabet));
        return inside(line)
            .zip(row)
            .is_some_and(|(it, row)| is_row_in_other_symbols(&it, &row, None));
    };
    // Tildes are a fence if another closes it, or may do so past the lines that are at hand.
    let is_open_fence = || below.len() < MOST_TITLE_LINES && !below.iter().any(is_fence);
    (!is_markup(line) || line.text.starts_with('~') && is_open_fence())
        && is_row_in_other_symbols(line, row, lines[..index].last())
}

/// Moves past these lines, which are the first of what [`look`] has just returned.
pub(crate) fn skip_lines<'l>(
    text: &mut Text,
    titles: impl Iterator<Item = &'l HeadLine>,
) -> Result<()> {
    let first_line = text.mark().line();
    for title in titles {
        let line = first_line + title.reach as u64 - 1;
        while text.mark().line() <= line && text.peek()?.is_some() {
            text.skip_line()?;
        }
        text.preamble.empty_row = None;
        text.preamble.has_fence |= is_fence(title);
        if !is_markup(title) {
            text.note(message!("line {} was skipped as a heading: {}", line, excerpt(&title.text)));
        }
    }
    Ok(())
}

/// Whether a line is a code fence, or a rule such as `---|---` below a heading in Markdown.
pub(crate) fn is_markup(line: &HeadLine) -> bool {
    is_fence(line) || is_table_rule(line)
}

fn is_fence(line: &HeadLine) -> bool {
    FENCES.iter().any(|fence| line.text.starts_with(fence))
}

pub(super) fn is_table_rule(line: &HeadLine) -> bool {
    line.has_bars && line.text.contains('-') && line.text.chars().all(is_in_table_rule)
}

/// Whether the first line is the header of a table in Markdown. A table must have one, so people
/// also put the first row of cells there.
fn heads_table(lines: &[HeadLine], alphabet: &Alphabet) -> bool {
    let [line, rule, ..] = lines else { return false };
    is_plain_text(line)
        && is_table_rule(rule)
        && (numbers_columns(line, alphabet)
            || line.as_row(alphabet).is_none() && !has_a_cell(line, None, alphabet))
}

/// Whether a line numbers some columns: `0,1,2,3` or `1 2 3 4`.
fn counts_up(line: &HeadLine) -> bool {
    line.fields().nth(1).is_some() && count_up(line.fields())
}

/// Whether a line may be a header that [counts up](counts_up). Among numbers, `1 2 3` is a row.
pub(super) fn numbers_columns(line: &HeadLine, alphabet: &Alphabet) -> bool {
    counts_up(line) && (!alphabet.has_numbers() || line.text.starts_with('0'))
}

/// Whether the first line numbers the columns of a row that is not spelled in digits as it is, such
/// as `0,1,2` above `.,#,.` or `0.0,1.0,0.0`.
fn numbers_other_cells(lines: &[HeadLine], alphabet: &Alphabet) -> bool {
    let [line, next, ..] = lines else { return false };
    let is_as_wide = |row: RowShape| row.is_separated() && row.cells == line.fields().count();
    counts_up(line)
        && !alphabet.has_numbers()
        && next.as_row(alphabet).is_some_and(is_as_wide)
        && Record::of(next).fields.iter().all(|field| field.parse::<u8>().is_err())
        && !is_header_above(line, Some(next), alphabet)
}

/// Whether a line is like `x1,x2,x3`, where a row would have one character in each field.
fn has_only_long_fields(line: &HeadLine) -> bool {
    line.fields().count() > 1 && line.fields().all(|field| field.chars().count() > 1)
}

fn is_mostly_cells(line: &HeadLine, alphabet: &Alphabet) -> bool {
    let marks = || line.text.chars().filter(|&c| !is_filler(c));
    2 * marks().filter(|&c| alphabet.cell(c).is_some()).count() > marks().count()
}

/// Whether a line has two adjacent letters that are not cells, and is not mostly cells.
fn reads_as_prose(line: &HeadLine, alphabet: &Alphabet) -> bool {
    // Bytes in another encoding could as well be the `■` of a row, if the line begins as one.
    let begins_as_row = line.text.starts_with(|c| alphabet.cell(c).is_some());
    let is_letter = |c: char| {
        (c.is_alphabetic() || c == char::REPLACEMENT_CHARACTER && !begins_as_row)
            && alphabet.cell(c).is_none()
    };
    let mut pairs = line.text.chars().zip(line.text.chars().skip(1));
    pairs.any(|(a, b)| is_letter(a) && is_letter(b)) && !is_mostly_cells(line, alphabet)
}

pub(crate) fn is_plain_text(line: &HeadLine) -> bool {
    line.is_whole && !line.text.contains(|c: char| c.is_control() && c != '\t')
}

/// Whether a line, cut up as `row` is, has a cell of that row's alphabet, or any number.
fn has_a_cell(line: &HeadLine, row: Option<&RowShape>, alphabet: &Alphabet) -> bool {
    let alphabet = row.map_or(alphabet, |row| &row.alphabet);
    let is_cell = |c| alphabet.cell(c).is_some();
    let is_cells = |field: &str| match row.is_some_and(RowShape::is_separated) {
        true => field.chars().all(is_cell),
        false => field.chars().any(is_cell),
    };
    // In `Column 1,Column 2`, the numbers are parts of the names.
    let names = row.and_then(|row| {
        let fields = Record::cut(line, row.spacing.filter(|it| it.has_fields())?).fields;
        let are_names = fields.iter().all(|field| field.contains(char::is_alphabetic));
        (are_names && fields.len() == row.cells).then_some(fields)
    });
    let fields = names.unwrap_or_else(|| line.fields().collect());
    fields.iter().any(|field| is_cells(field) || is_number(field))
}

fn is_number(field: &str) -> bool {
    field.parse::<f64>().is_ok()
}

/// Whether a line is like `,A,B` above `0,1,0`, as pandas writes a table with its index.
fn lacks_first_column(line: &HeadLine, row: &RowShape) -> bool {
    row.is_separated() && row.cells > 2 && length_as(line, row) + 1 == row.cells
}

/// The number of cells in `line`, if it were cut up as `row` is.
fn length_as(line: &HeadLine, row: &RowShape) -> usize {
    match row.spacing.map(Spacing::separator) {
        None | Some(Some(b' ')) => line.fields().count(),
        Some(None) => line.text.chars().count(),
        Some(Some(separator)) => line.text.split(char::from(separator)).count(),
    }
}

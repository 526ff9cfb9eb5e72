//! Tells the layout from the first lines.

use super::alphabet::{Alphabet, Usual};
use super::array::lacks_outer_parentheses;
use super::brackets::Opened;
use super::comments::{Hash, skip_to_code};
use super::fields::number;
use super::format::Format;
use super::gap::{QUOTES, Spacing, is_filler};
use super::head::{HeadLine, look};
use super::source_code::introduction;
use super::text::{Text, is_space};
use super::trailer;
use crate::error::{Error, ErrorKind, Remedy, Result};
use crate::grid::Cell;
use crate::limits::{MAX_MAP_WIDTH, MAX_SIDE};
use crate::message;

/// The lines of comments and declarations in which the start of an array is looked for.
const MOST_LINES_BEFORE_ARRAY: usize = 64;

/// Every digit counts as a cell here, to see whether a line was meant as a row.
fn any_digit() -> Alphabet {
    Alphabet::of((b'0'..=b'9').map(|digit| (digit, Cell::Open))).with_usual(Usual::Digits)
}

pub(super) fn format(text: &mut Text, alphabet: &Alphabet) -> Result<Format> {
    let lines = look(text, 2)?;
    let Some(first) = lines.first() else {
        return Err(text.error_at(text.mark(), "the input is empty: expected a grid"));
    };
    text.preamble.may_hold_numbers = !alphabet.has_numbers() && may_hold_numbers(&lines);
    let may_be_code = first.text.contains(['[', '{', '(', '=', '#', '/']);
    if may_be_code && starts_array(&look(text, MOST_LINES_BEFORE_ARRAY)?, alphabet) {
        return Ok(Format::Array);
    }
    if starts_movingai(&lines) {
        return Ok(Format::MovingAi);
    }
    let is_code = |c| "[{=".contains(c) && alphabet.cell(c).is_none();
    if first.text.contains(is_code) && first.text.contains(|c: char| c.is_ascii_digit()) {
        let message = "expected a grid, found what looks like the arguments of a judge's function";
        return Err(text.error_at(text.mark(), message).with_remedy(Remedy::Problem));
    }
    let Some(header) = Header::parse(first) else { return Ok(Format::Map) };
    if alphabet.has_numbers() {
        // A header that is as wide as the rows is read as a row: see `possible_size`.
        let is_header = match widths(&look(text, 3)?)[..] {
            [1, 1, 2] | [1, 2, 2] | [1, (3..), ..] => true,
            [2, next, ..] => next != 2,
            _ => false,
        };
        return Ok(if is_header && header.fits(None, alphabet) {
            Format::SizedMap
        } else {
            Format::Map
        });
    }
    let next = lines.get(1);
    let is_row = is_row_of_digits(first, alphabet);
    let rows_agree = next.is_none_or(|next| are_alike(first, next));
    if header.fits(next, alphabet) {
        return if is_row && rows_agree {
            Err(header.ambiguity(text))
        } else {
            Ok(header.format())
        };
    }
    // Unless the lines are rows, both readings are errors; take the one that was likelier meant.
    let next_has_digits = next.is_none_or(|next| next.as_row(&any_digit()).is_some());
    let is_map = match is_row {
        true => next_has_digits || !header.fits(None, alphabet),
        false => rows_agree && header.is_one_digit_a_field,
    };
    Ok(if is_map { Format::Map } else { header.format() })
}

/// How many fields each line has, up to a trailer.
fn widths(lines: &[HeadLine]) -> Vec<usize> {
    let rows = lines.iter().take_while(|line| !trailer::begins_with(line));
    rows.map(|line| line.fields().count()).collect()
}

/// Whether the rows at the cursor begin as those of a triangle do.
pub(super) fn starts_triangle(text: &mut Text) -> Result<bool> {
    Ok(widths(&look(text, 2)?) == [1, 2])
}

/// The rows and columns that the first line would state, if it were the header of the lines below.
/// Only their number can tell, so that is left until they have been read.
pub(super) fn possible_size(text: &mut Text) -> Result<Option<[u64; 2]>> {
    let lines = look(text, 2)?;
    Ok(lines.first().and_then(Header::parse).and_then(|it| match widths(&lines)[..] {
        [1, 1] => Some([it.rows, 1]),
        [2, 2] => Some([it.rows, it.cols]).filter(|size| size[1] == 2),
        _ => None,
    }))
}

/// Whether the last of the first `lines` has numbers that are neither cells nor a list's entry.
fn may_hold_numbers(lines: &[HeadLine]) -> bool {
    let values = lines.last().and_then(|it| it.text.rsplit('=').next()).unwrap_or_default();
    let fields = values.split(|c| is_filler(c) || "[]{}()".contains(c)).filter(|it| !it.is_empty());
    let is_list = || {
        Header::parse(&lines[0]).is_some_and(|it| it.listed.is_some())
            && is_list_entry(&lines[lines.len() - 1])
    };
    fields.clone().nth(1).is_some()
        && fields.clone().all(|it| it.parse::<i64>().is_ok())
        && fields.into_iter().any(|it| !matches!(it, "0" | "1" | "2"))
        && !(lines.len() > 1 && is_list() || lines.len() == 1 && Header::parse(&lines[0]).is_some())
}

/// Whether the first of these lines can be the first of a grid in some layout.
pub(super) fn starts_grid(lines: &[HeadLine], alphabet: &Alphabet) -> bool {
    starts_array(lines, alphabet)
        || starts_movingai(lines)
        || Header::parse(&lines[0]).is_some()
        || lines[0].as_row(alphabet).is_some()
}

/// Whether `line` is a header and cannot be a row.
pub(super) fn is_header_above(
    line: &HeadLine,
    next: Option<&HeadLine>,
    alphabet: &Alphabet,
) -> bool {
    // Above numbers, a lone one is a size or the top of a triangle. Neither names a column.
    if alphabet.has_numbers() && line.fields().count() == 1 && line.as_row(alphabet).is_some() {
        return true;
    }
    Header::parse(line).is_some_and(|header| header.fits(next, alphabet))
        && !next.is_some_and(|next| are_alike(line, next) && is_row_of_digits(line, alphabet))
}

fn is_row_of_digits(line: &HeadLine, alphabet: &Alphabet) -> bool {
    line.as_row(&alphabet.with_usual(Usual::Digits)).is_some()
}

/// The value of a field that is one number, or `u64::MAX` if it is larger.
fn as_number(field: &str) -> Option<u64> {
    let mut text = Text::of_line(field);
    match number(&mut text, &message!("")) {
        Ok(number) => text.peek().is_ok_and(|next| next.is_none()).then_some(number.value),
        Err(error) => {
            let is_number = field.chars().all(|c| c.is_ascii_digit() || "eE^".contains(c));
            (error.kind() == ErrorKind::Limit && is_number).then_some(u64::MAX)
        }
    }
}

/// Whether the lines are rows of digits that could stand in one map.
fn are_alike(first: &HeadLine, next: &HeadLine) -> bool {
    let shape = |line: &HeadLine| {
        line.as_row(&any_digit()).map(|row| (row.cells, row.spacing == Some(Spacing::Together)))
    };
    next.is_whole && shape(first).is_some() && shape(first) == shape(next)
}

/// Whether these lines begin with an array, or with comments and a declaration before one.
pub(super) fn starts_array(lines: &[HeadLine], alphabet: &Alphabet) -> bool {
    let code = Vec::from_iter(lines.iter().map(|line| &*line.written)).join("\n");
    let mut text = Text::of_line(code.trim_start_matches(is_filler));
    lacks_outer_parentheses(lines) || opens_array(&mut text, lines, alphabet).unwrap_or(false)
}

/// Whether `code`, which is `lines` joined, opens an array. A title may have brackets too, as
/// `Town [old]` and `Map (3 x 4)` do, so what follows the first bracket decides.
fn opens_array(code: &mut Text, lines: &[HeadLine], alphabet: &Alphabet) -> Result<bool> {
    let introduction = introduction(code)?;
    let line = lines.get(code.mark().line() as usize - 1).map_or("", |line| &line.text);
    let Some(outer) = Opened::at(code)?.filter(|_| !introduction.has_whole_line) else {
        return Ok(false);
    };
    let is_tuple = outer.closing == ')';
    let next = match is_tuple {
        true => skip_to_code(code, Hash::Comment)?,
        false => code.skip_while(|c, _| is_space(c) || c == '\t')?,
    };
    let is_string = next.is_some_and(|c| QUOTES.contains(&c));
    let mut items = code.ahead(8)?.split(|byte| b", \n)\"'".contains(byte));
    let item = items.nth(usize::from(is_string)).unwrap_or_default();
    let item_is_cells = HeadLine::of(&String::from_utf8_lossy(item)).as_row(alphabet).is_some();

    // `[[`, `((` and `[listOf(` open a row. `[(` may be a title's, and is judged below.
    skip_to_code(code, Hash::Comment)?;
    if Opened::at(code)?.is_some_and(|inner| inner.closing != ')' || inner.is_named || is_tuple) {
        return Ok(true);
    }
    if is_tuple {
        // `("..", ".#")`, but not `("old")` or `(3, 4)`.
        return Ok(is_string && item_is_cells);
    }
    // `[0, 1]`, `grid = [` and `vec![False`, but not `Town [2]` or `[draft]`.
    let is_code = line.starts_with(['[', '{'])
        || line.ends_with(['[', '{'])
        || line.contains(['=', '!', '('])
        || introduction.name.is_some_and(|(_, _, is_assigned)| is_assigned);
    Ok(is_code && (item_is_cells || !next.is_some_and(char::is_alphabetic)))
}

fn starts_movingai(lines: &[HeadLine]) -> bool {
    let starts =
        |index: usize, word| lines.get(index).and_then(|l| l.fields().next()) == Some(word);
    starts(0, "type") && (starts(1, "height") || starts(1, "width"))
}

/// A line of one to three numbers. One too large for any header is `u64::MAX`.
struct Header {
    rows: u64,
    cols: u64,
    listed: Option<u64>,
    is_one_digit_a_field: bool,
}

impl Header {
    fn parse(line: &HeadLine) -> Option<Self> {
        let numbers: Vec<u64> = line.fields().take(4).map(as_number).collect::<Option<_>>()?;
        let (rows, cols, listed) = match numbers[..] {
            _ if !line.is_whole => return None,
            [side] if side > MAX_MAP_WIDTH || line.text.starts_with('0') => return None,
            [side] => (side, side, None),
            [rows, cols] => (rows, cols, None),
            [rows, cols, listed] => (rows, cols, Some(listed)),
            _ => return None,
        };
        let is_one_digit_a_field = line.fields().all(|field| field.len() == 1);
        Some(Self { rows, cols, listed, is_one_digit_a_field })
    }

    fn format(&self) -> Format {
        if self.listed.is_some() { Format::List } else { Format::SizedMap }
    }

    /// Whether this is a valid header, and the next line does not rule it out.
    fn fits(&self, next: Option<&HeadLine>, alphabet: &Alphabet) -> bool {
        let is_valid = [self.rows, self.cols].iter().all(|side| (1..=MAX_SIDE).contains(side));
        is_valid
            && next.is_none_or(|next| match self.listed {
                Some(listed) => listed > 0 && is_list_entry(next),
                None if !next.is_whole => true,
                None => next.as_row(alphabet).is_some_and(|row| row.cells as u64 == self.cols),
            })
    }

    fn ambiguity(&self, text: &mut Text) -> Error {
        let (rows, cols, format) = (self.rows, self.cols, self.format());
        let message = message!(
            "this line fits two layouts: the header of a {} x {} `{}`, or the first row of a `{}` of digits",
            rows,
            cols,
            format,
            Format::Map
        );
        text.error_at(text.mark(), message).with_remedy(Remedy::Format)
    }
}

fn is_list_entry(line: &HeadLine) -> bool {
    let is_number = |field| as_number(field).is_some();
    match line.fields().take(4).collect::<Vec<_>>()[..] {
        [row, col] => is_number(row) && is_number(col),
        [row, col, symbol] => is_number(row) && is_number(col) && !is_number(symbol),
        _ => false,
    }
}

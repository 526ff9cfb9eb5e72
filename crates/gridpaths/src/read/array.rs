//! The layout `array`: rows as source code writes them, each an array of cells or a string.

use super::alphabet::Alphabet;
use super::brackets::{Opened, leading_dimensions};
use super::comments::{Hash, skip_comment, skip_to_code};
use super::contents::Contents;
use super::fields::Size;
use super::gap::{QUOTES, is_filler};
use super::head::{HeadLine, look};
use super::row::{several_in_quotes, too_long};
use super::source_code::{close_calls, introduction, is_at_end, skip_blank_lines_and_comments};
use super::spelling::CellReader;
use super::text::{Mark, Text, is_whitespace};
use crate::error::Result;
use crate::grid::numbers::{NumberRow, NumberRows};
use crate::grid::packed::Packed;
use crate::grid::{Grid, Pos};
use crate::{limits, message};

/// So many bytes of a string tell whether something stands between its cells.
const JUDGED_BYTES: usize = 32;

/// How Java and Kotlin make a row of a string.
const TO_CHARACTERS: &str = ".toCharArray()";

/// Reads a text that is one array, perhaps after a name, or that has an array on each line.
pub(super) fn read(text: &mut Text, alphabet: &Alphabet) -> Result<Contents> {
    let mut rows = ArrayRows::new(alphabet, None);
    skip_blank_lines_and_comments(text)?;
    if lacks_outer_brackets(&look(text, 2)?) {
        while !is_at_end(text)? {
            rows.read_row(text)?;
        }
    } else {
        let introduction = introduction(text)?;
        rows.read_all(text)?;
        close_calls(text, introduction.calls)?;
        let (found_rows, found_cols) = (rows.rows, rows.cells as u64);
        if let [.., Some(rows), Some(cols)] = introduction.dimensions[..]
            && (rows, cols) != (found_rows, found_cols)
        {
            text.note(message!("the array is declared as {} x {}, but only the {} x {} cells that are written were read", rows, cols, found_rows, found_cols));
        }
        if !is_at_end(text)? {
            return Err(text.expected(&message!("the end of the input after the array")));
        }
    }
    rows.finish()
}

/// Reads the array at the cursor, which must have `size` if that was stated.
pub(crate) fn rows(text: &mut Text, alphabet: &Alphabet, size: Option<Size>) -> Result<Grid> {
    let mut rows = ArrayRows::new(alphabet, size);
    rows.read_all(text)?;
    Ok(rows.finish()?.grid)
}

/// Whether the text begins with a row such as `[0, 1]`, as a loop of `print(row)` writes it.
/// `["..", ".#"]` is a whole grid, unless another bracket follows it.
fn lacks_outer_brackets(lines: &[HeadLine]) -> bool {
    let inside = |line: usize| Some(lines.get(line)?.text.strip_prefix(['[', '{'])?.trim_start());
    let is_row = |items: &str| match items.chars().next() {
        None | Some(']' | '}' | '/') if !items.starts_with("/,") => false,
        // `[# . .]` is a row, and `[ # rows [top first]` has a comment.
        Some('#') => {
            let bracket = items.matches(['[', ']', '{', '}']).next();
            matches!(bracket, Some("]" | "}")) || items.starts_with("#,")
        }
        Some(c) if QUOTES.contains(&c) => inside(1).is_some(),
        _ => Opened::at(&mut Text::of_line(items)).is_ok_and(|inner| inner.is_none()),
    };
    lacks_outer_parentheses(lines)
        || inside(0).is_some_and(is_row) && leading_dimensions(lines[0].text.as_bytes()) == 0
}

/// Whether each of the first two lines is a tuple of cells, as a loop of `print(row)` writes them.
pub(super) fn lacks_outer_parentheses(lines: &[HeadLine]) -> bool {
    let is_tuple = |line: &HeadLine| {
        let items = line.text.strip_prefix('(').and_then(|rest| Some(rest.split_once(')')?.0));
        items.is_some_and(|it| it.contains(',') && !it.contains(['(', '[', '{']))
    };
    matches!(lines, [first, second, ..] if is_tuple(first) && is_tuple(second))
}

/// What a string stands for. Only an item can be a float: `"0.0"` as a row is mistyped.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Content {
    Row,
    Item,
}

/// The rows that have been read.
struct ArrayRows {
    cell_reader: CellReader,
    /// The cells go into the one or the other, as the alphabet says.
    packed: Packed,
    numbers: NumberRows,
    number_row: NumberRow,
    /// The rows that have been begun.
    rows: u64,
    /// Whether each row has one more cell than that before it. `None` until that is known.
    is_triangle: Option<bool>,
    stated_rows: Option<u64>,
    /// The cells that a row must have, once the size or the first row has said.
    width: Option<usize>,
    /// The cells of the last row so far.
    cells: usize,
}

impl ArrayRows {
    fn new(alphabet: &Alphabet, size: Option<Size>) -> Self {
        Self {
            cell_reader: CellReader::new(alphabet.clone()),
            packed: Packed::new(0, 0),
            numbers: NumberRows::default(),
            number_row: NumberRow::default(),
            rows: 0,
            is_triangle: (size.is_some() || !alphabet.has_numbers()).then_some(false),
            stated_rows: size.map(|size| size.rows),
            width: size.map(|size| size.cols.try_into().unwrap_or(usize::MAX)),
            cells: 0,
        }
    }

    fn has_numbers(&self) -> bool {
        self.cell_reader.alphabet.has_numbers()
    }

    fn finish(self) -> Result<Contents> {
        let grid = match self.has_numbers() {
            true => Grid::from_number_rows(self.numbers)?,
            false => Grid::from_packed(self.packed),
        };
        Ok(Contents { grid, marked: self.cell_reader.marked, notes: Vec::new() })
    }

    fn read_all(&mut self, text: &mut Text) -> Result<()> {
        let what = &message!("the array of rows");
        let opened = Opened::expect(text, what)?;
        let end = opened.read_items(text, what, Hash::Comment, |text| {
            // `{(1, 1), (2, 2)}` is a set of places.
            if opened.closing == '}' && text.peek()? == Some('(') {
                return Err(Opened::missing(text, &message!("a row")));
            }
            self.read_row(text)
        })?;
        let (expected, found) = (self.stated_rows.unwrap_or(1), self.rows);
        if found < expected {
            let message = match self.stated_rows {
                Some(_) => {
                    message!("too few rows: expected {} as stated, found {}", expected, found)
                }
                None => message!("too few rows: expected {} or more, found {}", expected, found),
            };
            return Err(text.error_at(end, message));
        }
        Ok(())
    }

    fn read_row(&mut self, text: &mut Text) -> Result<()> {
        let (rows, packed) = (self.rows, &mut self.packed);
        if self.stated_rows == Some(rows) {
            let message = message!("too many rows: expected {}, as stated", rows);
            return Err(text.error_at(text.mark(), message));
        }
        let bytes = Packed::bytes_for(rows + 1, packed.cols() as u64, packed.planes().len());
        limits::check_stored_grid(bytes)?;
        packed.reserve(packed.rows() + 1)?;
        packed.resize(packed.rows() + 1);
        self.number_row.clear();
        (self.rows, self.cells) = (rows + 1, 0);
        if self.is_triangle == Some(true) {
            self.width = Some(self.rows as usize);
        }
        let end = match text.peek()? {
            Some(quote) if QUOTES.contains(&quote) => {
                let end = self.read_string(text, quote, Content::Row)?;
                if text.starts_with(TO_CHARACTERS)? {
                    text.skip_ascii(TO_CHARACTERS.len());
                }
                end
            }
            _ => self.read_array_of_cells(text)?,
        };
        let (expected, found) = (self.width.unwrap_or(1), self.cells);
        if found < expected {
            let wanted = if self.width.is_some() {
                message!("{} cells", expected)
            } else {
                message!("{} or more cells", expected)
            };
            let message = message!("this row is too short: expected {}, found {}", wanted, found);
            return Err(text.error_at(end, message));
        }
        if self.has_numbers() {
            self.numbers.push(&self.number_row)?;
            self.is_triangle = self.is_triangle.or((rows > 0 || found > 1).then_some(false));
        } else if rows == 0 {
            self.packed.resize_only_row(found);
        }
        self.width = Some(found);
        Ok(())
    }

    /// Reads a row in brackets, and returns the place of the closing one.
    fn read_array_of_cells(&mut self, text: &mut Text) -> Result<Mark> {
        let opened = Opened::expect(text, &message!("a row"))?;
        if opened.is_call() && skip_to_code(text, Hash::CellOrComment)? == Some('[') {
            // As in `array([0, 1])`, the call holds the row.
            let inner = Opened::expect(text, &message!("a row"))?;
            let end = self.read_cells(text, inner)?;
            return close_calls(text, 1).map(|()| end);
        }
        self.read_cells(text, opened)
    }

    fn read_cells(&mut self, text: &mut Text, opened: Opened) -> Result<Mark> {
        // An item may have several cells only if it is the whole row, as in `[".#."]`.
        let mut whole_row = None;
        opened.read_items(text, &message!("a row"), Hash::CellOrComment, |text| {
            let (before, mark) = (self.cells, text.mark());
            self.read_item(text)?;
            whole_row = whole_row.or((self.cells > before + 1).then_some(mark));
            match whole_row {
                Some(mark) if before > 0 => Err(several_in_quotes(text, mark)),
                _ => Ok(()),
            }
        })
    }

    /// Reads a string of cells, and returns the place of its closing quotation mark.
    fn read_string(&mut self, text: &mut Text, quote: char, content: Content) -> Result<Mark> {
        let before = self.cells;
        text.bump();
        // Among numbers, a row such as "E23" has a cell for each character.
        let inside = text.ahead(JUDGED_BYTES)?.iter().take(JUDGED_BYTES).map(|&it| char::from(it));
        let is_packed =
            content == Content::Row && !inside.take_while(|&c| c != quote).any(is_filler);
        loop {
            let next = text.skip_while(|c, _| c != quote && is_filler(c))?;
            let mark = text.mark();
            match next {
                None | Some('\n') => {
                    return Err(text.expected(&message!("a closing quotation mark")));
                }
                Some(c) if c == quote => return text.eat(quote).map(|_| mark),
                Some(c) => self.read_cell(text, c, is_packed)?,
            }
            // A string has two backslashes for one.
            if next == Some('\\') {
                text.eat('\\')?;
            } else if content == Content::Item && self.cells == before + 1 {
                self.cell_reader.skip_zero_fraction(text)?;
            }
        }
    }

    #[inline]
    fn read_item(&mut self, text: &mut Text) -> Result<()> {
        let c = text.peek()?.unwrap_or_default();
        if QUOTES.contains(&c) {
            let (before, end) = (self.cells, self.read_string(text, c, Content::Item)?);
            let empty = || text.error_at(end, "expected a cell between the quotation marks");
            return (self.cells > before).then_some(()).ok_or_else(empty);
        }
        self.read_cell(text, c, false)?;
        let ends_item = |c: char| is_whitespace(c) || matches!(c, ',' | ']' | '}' | ')');
        if text.peek()?.is_none_or(ends_item)
            || self.cell_reader.skip_zero_fraction(text)?
            || skip_comment(text, Hash::CellOrComment)?
        {
            return Ok(());
        }
        Err(text.expected(&message!("a comma after a cell, which is one digit or symbol")))
    }

    #[inline]
    fn read_cell(&mut self, text: &mut Text, c: char, is_one_character: bool) -> Result<()> {
        let (row, col, mark) = (self.packed.rows() - 1, self.cells, text.mark());
        let pos = Pos { row: row as u64, col: col as u64 };
        let (number, cell) = match (self.has_numbers(), is_one_character) {
            (true, true) => self.cell_reader.read_digit(text, c, pos)?,
            (true, false) => self.cell_reader.read_number(text, c, pos)?,
            (false, _) => (0, self.cell_reader.read(text, c, pos).inspect(|_| text.bump())?),
        };
        if (row, col, self.is_triangle) == (1, 1, None) {
            (self.is_triangle, self.width) = (Some(true), Some(2));
        }
        if self.width == Some(col) {
            return Err(text.error_at(mark, too_long(col)));
        }
        self.cells += 1;
        if self.has_numbers() {
            self.number_row.push_cell(number, cell);
            return Ok(());
        }
        if row == 0 {
            limits::check_map_width(col as u64 + 1).map_err(|error| text.locate(error, mark))?;
            if col == self.packed.cols() {
                self.packed.resize_only_row(2 * col + 64);
            }
        }
        self.packed.mark(row, col, cell);
        Ok(())
    }
}

//! One line of a map.

use fearless_simd::Level;

use super::alphabet::Alphabet;
use super::classify::{Known, STEP_BYTES, Target};
use super::digits::{BEHIND, BLOCK, NumberRuns};
use super::gap::{Gap, QUOTES, Spacing, empty_cell, is_in_table_rule};
use super::integer::starts_integer;
use super::row_label::{Labels, check_is_no_total};
use super::spelling::{CellReader, MarkedEnds, decimal_comma_length};
use super::text::{Mark, Text, ends_line, is_space};
use super::trailer;
use crate::error::{Error, Result};
use crate::grid::numbers::NumberRow;
use crate::grid::packed::{Packed, depth_of};
use crate::grid::{Cell, Pos};
use crate::{Message, limits, message};

/// Reads rows, and holds them to the alphabet and spacing of the first.
pub(crate) struct RowReader {
    cell_reader: CellReader,
    known: Known,
    /// `None` unless cells hold numbers, and a digit means nothing else.
    number_runs: Option<NumberRuns>,
    /// Whether each row has one more cell than that before it, and may be set among empty ones.
    is_triangle: bool,
    /// The planes that the known cells need.
    depth: usize,
    spacing: Option<Spacing>,
    /// The cells that a row must have, once a header or the first row has said.
    width: Option<usize>,
    /// Whether the last row that was read ended with a separator, as an empty column would make it.
    ends_in_separator: bool,
    rows_read: u64,
    /// The first blank line that had a row before it and after it.
    inner_blank_line: Option<u64>,
    /// The first line after the last row that had nothing but separators.
    last_empty_row: Option<u64>,
    labels: Option<Labels>,
    /// A decimal comma before a semicolon. In a text of one line, `0,0;1,0` may as well be two rows.
    doubtful_comma: Option<Mark>,
}

/// Where the cells of a row go.
enum Destination<'a> {
    /// Into its last row.
    Cells(&'a mut Packed),
    Numbers(&'a mut NumberRow),
}

/// How far one line has been read.
#[derive(Default)]
struct Line {
    cells: usize,
    spacing: Option<Spacing>,
    is_quoted: bool,
    /// How many cells came before the last quotation mark.
    cells_before_quote: usize,
    labels_read: usize,
    /// A tab before the first cell: an empty cell, unless the row turns out not to use tabs.
    leading_tab: Option<Mark>,
}

impl Line {
    /// Whether a comma after the last cell could be part of that cell's number.
    #[inline]
    fn may_have_decimal_comma(&self) -> bool {
        match self.spacing {
            _ if self.is_quoted => self.cells == self.cells_before_quote + 1,
            None => self.cells == 1,
            Some(spacing) => spacing.has_fields() && spacing != Spacing::Commas,
        }
    }

    /// Checks that the quotation marks that `gap` may close held one cell, or else the whole row.
    fn check_quotes(&mut self, text: &mut Text, gap: &Gap, was_quoted: bool) -> Result<()> {
        let before = std::mem::replace(&mut self.cells_before_quote, self.cells);
        let is_whole_row = before == 0 && gap.next.is_none();
        if was_quoted && self.cells > before + 1 && !is_whole_row {
            return Err(several_in_quotes(text, gap.start));
        }
        Ok(())
    }
}

impl RowReader {
    pub(crate) fn new(alphabet: Alphabet, width: Option<usize>, labels: Option<Labels>) -> Self {
        let known = Known::new(Level::new());
        let has_runs = alphabet.has_numbers() && alphabet.own().all(|it| !it.0.is_ascii_digit());
        Self {
            number_runs: has_runs.then(|| NumberRuns::new(Level::new())),
            is_triangle: false,
            cell_reader: CellReader::new(alphabet),
            known,
            depth: 1,
            spacing: None,
            width,
            ends_in_separator: false,
            rows_read: 0,
            inner_blank_line: None,
            last_empty_row: None,
            labels,
            doubtful_comma: None,
        }
    }

    /// A reader of the rows of a triangle, if that is what they are.
    pub(crate) fn of_triangle(self, is_triangle: bool) -> Self {
        Self { is_triangle, ..self }
    }

    pub(super) fn alphabet(&self) -> &Alphabet {
        &self.cell_reader.alphabet
    }

    pub(super) fn marked(&self) -> MarkedEnds {
        self.cell_reader.marked
    }

    pub(super) fn rows_read(&self) -> u64 {
        self.rows_read
    }

    pub(super) fn inner_blank_line(&self) -> Option<u64> {
        self.inner_blank_line
    }

    pub(super) fn last_empty_row(&self) -> Option<u64> {
        self.last_empty_row.filter(|_| self.has_fields())
    }

    /// Whether a line of separators could be a row of this map with nothing in its cells.
    pub(super) fn has_fields(&self) -> bool {
        self.spacing.is_none_or(Spacing::has_fields)
    }

    pub(super) fn spacing(&self) -> Option<Spacing> {
        self.spacing
    }

    pub(super) fn ends_in_separator(&self) -> bool {
        self.ends_in_separator
    }

    /// Reads the first row, taking memory only as its cells arrive. `None` if there is no row.
    pub(super) fn first(&mut self, text: &mut Text) -> Result<Option<Packed>> {
        let mut packed = Packed::new(1, 0);
        let Some(cells) = self.read(text, Destination::Cells(&mut packed))? else {
            return Ok(None);
        };
        packed.resize_only_row(cells);
        self.width = Some(cells);
        Ok(Some(packed))
    }

    /// Adds the next row to `packed`, which is as wide as the first. False if there is none.
    pub(super) fn append(&mut self, text: &mut Text, packed: &mut Packed) -> Result<bool> {
        packed.deepen(self.depth);
        packed.resize(packed.rows() + 1);
        let is_row = self.read(text, Destination::Cells(packed))?.is_some();
        if !is_row {
            packed.resize(packed.rows() - 1);
        }
        Ok(is_row)
    }

    /// Makes `row` the next row of numbers. False if there is none.
    pub(crate) fn next_numbers(&mut self, text: &mut Text, row: &mut NumberRow) -> Result<bool> {
        if self.is_triangle {
            self.width = Some(self.rows_read as usize + 1);
        }
        row.clear();
        let cells = self.read(text, Destination::Numbers(row))?;
        self.width = self.width.or(cells);
        Ok(cells.is_some())
    }

    /// Reads the next line that is not blank.
    fn read(&mut self, text: &mut Text, mut to: Destination) -> Result<Option<usize>> {
        let (mut line, mut blank_line, mut empty_row) = (Line::default(), None, None);
        loop {
            match &mut to {
                Destination::Cells(packed) => {
                    while line.cells % 8 == 0 && self.read_run(text, packed, &mut line)? {}
                }
                Destination::Numbers(row) => self.read_numbers(text, row, &mut line)?,
            }
            if line.may_have_decimal_comma() && text.starts_with(",0")? {
                self.skip_decimal_comma(text, &line)?;
            }
            let was_quoted = line.is_quoted;
            let mut gap = Gap::read(text, &mut line.is_quoted)?;
            if self.is_triangle {
                gap.empty_field = None;
                gap.spacing = if line.cells == 0 { Spacing::Spaces } else { gap.spacing };
            }
            if gap.has_quotes {
                line.check_quotes(text, &gap, was_quoted)?;
            }
            if let Some(c) = gap.next {
                if let Some(labels) = self.labels.filter(|it| line.labels_read < it.columns) {
                    self.skip_label(text, &gap, &mut line, labels)?;
                    continue;
                }
                let packed = match &mut to {
                    Destination::Cells(packed) => packed,
                    Destination::Numbers(row) => {
                        self.read_number(text, &gap, row, &mut line)?;
                        continue;
                    }
                };
                let cell = match self.known.cell(c) {
                    Some(cell) => cell,
                    None if self.skip_what_is_no_cell(text, &gap, &mut line)? => continue,
                    None => self.new_cell(text, c, line.cells)?,
                };
                self.check_gap(text, &gap, &mut line)?;
                self.make_room(text, packed, line.cells)?;
                packed.mark(packed.rows() - 1, line.cells, cell);
                line.cells += 1;
                text.bump();
            } else if line.cells > 0 || line.labels_read > 0 {
                self.check_end(text, &gap, &line)?;
                self.ends_in_separator = gap.spacing.has_fields()
                    && gap.spacing != Spacing::Bars
                    && line.spacing.is_none_or(Spacing::has_fields);
                self.inner_blank_line = self.inner_blank_line.or(blank_line);
                self.rows_read += 1;
                text.bump();
                return Ok(Some(line.cells));
            } else {
                empty_row = empty_row.or(gap.spacing.has_fields().then_some(gap.start.line()));
                if !text.eat('\n')? {
                    return self.finish(text, empty_row).map(|()| None);
                }
                line = Line::default();
                blank_line = blank_line.or(Some(gap.start.line()).filter(|_| self.rows_read > 0));
            }
        }
    }

    /// Notes the end of the map, before which `empty_row` stood.
    #[cold]
    fn finish(&mut self, text: &mut Text, empty_row: Option<u64>) -> Result<()> {
        self.last_empty_row = self.last_empty_row.or(empty_row);
        let Some(mark) = self.doubtful_comma.filter(|_| self.rows_read == 1) else { return Ok(()) };
        let message = "this line may be one row with decimal commas, or rows apart by semicolons: write each row on a line, with one kind of separator";
        Err(text.error_at(mark, message))
    }

    /// The fast path: takes as many plain cells as it can. False if it took none.
    #[inline]
    fn read_run(&self, text: &mut Text, packed: &mut Packed, line: &mut Line) -> Result<bool> {
        let spacing = match (line.spacing, self.spacing) {
            (Some(spacing), _) | (None, Some(spacing @ Spacing::Together)) => spacing,
            _ => return Ok(false),
        };
        let room = packed.cols() - line.cells;
        if room == 0 || line.is_quoted && line.cells_before_quote > 0 {
            return Ok(false);
        }
        let start = packed.row_start(packed.rows() - 1) + line.cells / 8;
        let target = Target { planes: packed.planes_mut(), start, room };
        let separator = spacing.separator();
        let cells = self.known.run(text.ahead(STEP_BYTES)?, separator, target);
        text.skip_ascii(if separator.is_some() { 2 * cells } else { cells });
        line.cells += cells;
        if line.cells > 1 {
            line.spacing = Some(spacing);
        }
        Ok(cells > 0)
    }

    /// The fast path for numbers, which goes on from the end of a cell.
    #[inline]
    fn read_numbers(
        &mut self,
        text: &mut Text,
        row: &mut NumberRow,
        line: &mut Line,
    ) -> Result<()> {
        let spacing = line.spacing.or(self.spacing).filter(|_| line.cells > 0 && !line.is_quoted);
        let room = self.width.unwrap_or(limits::MAX_MAP_WIDTH as usize) - line.cells;
        if let (Some(runs), Some(separator), 2..) =
            (&mut self.number_runs, spacing.and_then(Spacing::separator), room)
            && let Some(bytes) = text.around(BEHIND, 2 * BLOCK)?
            && let taken @ 1.. = runs.read(bytes, separator, room, row)
        {
            text.skip_ascii(taken);
            (line.cells, line.spacing) = (row.len(), spacing);
        }
        Ok(())
    }

    /// Reads the number or the symbol after `gap`, or moves past what is no row.
    fn read_number(
        &mut self,
        text: &mut Text,
        gap: &Gap,
        row: &mut NumberRow,
        line: &mut Line,
    ) -> Result<()> {
        if line.cells == 0
            && !starts_integer(text)?
            && self.skip_what_is_no_cell(text, gap, line)?
        {
            return Ok(());
        }
        self.check_gap(text, gap, line)?;
        self.check_has_room(text, line.cells)?;
        let pos = Pos { row: self.rows_read, col: line.cells as u64 };
        let (number, cell) =
            self.cell_reader.read_number(text, gap.next.unwrap_or_default(), pos)?;
        row.push_cell(number, cell);
        line.cells += 1;
        Ok(())
    }

    /// Moves past the `,0` at the cursor if it ends a field, as in `"1,0","0,0"` and `1,0;0,0`.
    fn skip_decimal_comma(&mut self, text: &mut Text, line: &Line) -> Result<()> {
        const JUDGED_BYTES: usize = 48;
        // In `top,1,0`, the comma after the label has shown what commas do.
        if !line.is_quoted && self.labels.is_some_and(|it| it.spacing == Spacing::Commas) {
            return Ok(());
        }
        let ahead = text.ahead(JUDGED_BYTES)?;
        let ahead = &ahead[..ahead.len().min(JUDGED_BYTES)];
        let length = decimal_comma_length(ahead);
        // Among numbers, `1,000` is as likely to be a thousand.
        if ahead.get(length) == Some(&b',')
            || length == ",000".len() && self.alphabet().has_numbers()
        {
            return Ok(());
        }
        let rest = ahead[length..].split(ends_line).next().unwrap_or_default();
        let rest = String::from_utf8_lossy(rest);
        let end = rest.chars().find(|&c| !is_space(c)).unwrap_or('\n');
        // Around a whole line, quotation marks and separators make no field.
        let is_one_of_several =
            line.cells + line.labels_read > 1 || rest.contains(|c: char| c.is_ascii_alphanumeric());
        let ends_field = if line.is_quoted { "\"'" } else { ";\t|\n" }.contains(end);
        if is_one_of_several && ends_field && self.alphabet().cell('0').is_some() {
            if end == ';' && self.labels.is_none() {
                self.doubtful_comma.get_or_insert(text.mark());
            }
            text.skip_ascii(length);
        }
        Ok(())
    }

    /// Moves past the label at the cursor and the separator after it, or else past a rule or a trailer.
    fn skip_label(
        &mut self,
        text: &mut Text,
        gap: &Gap,
        line: &mut Line,
        labels: Labels,
    ) -> Result<()> {
        if line.labels_read == 0 && self.skip_what_is_no_cell(text, gap, line)? {
            return Ok(());
        }
        self.check_gap(text, gap, line)?;
        check_is_no_total(text)?;
        let next = text.skip_while(|c, _| {
            line.is_quoted &= !QUOTES.contains(&c);
            c != '\n' && (line.is_quoted || !labels.spacing.is_separator(c))
        })?;
        // A bar may also begin a row, so it is left for the first cell.
        if next.is_some_and(|c| c != '\n' && c != '|') {
            text.bump();
        }
        line.labels_read += 1;
        Ok(())
    }

    /// Moves past the rest of a float, the rule of a table, or a trailer. False if none is next.
    #[cold]
    fn skip_what_is_no_cell(&self, text: &mut Text, gap: &Gap, line: &mut Line) -> Result<bool> {
        if line.cells > 0 {
            let is_in_field =
                gap.spacing == Spacing::Together && self.spacing != Some(Spacing::Together);
            return Ok(is_in_field && self.cell_reader.skip_zero_fraction(text)?);
        }
        let is_rule = self.rows_read == 1
            && self.spacing == Some(Spacing::Bars)
            && gap.next.is_some_and(|c| is_in_table_rule(c) && self.alphabet().cell(c).is_none());
        if is_rule {
            *line = Line::default();
            text.skip_while(|c, _| is_in_table_rule(c))?;
            return text
                .eat('\n')?
                .then_some(true)
                .ok_or_else(|| text.expected(&message!("a row of cells")));
        }
        let is_cell = gap.next.is_some_and(|c| self.alphabet().cell(c).is_some());
        // Tildes that close no fence, and are as many as the cells, are a row in other symbols.
        let tildes = text.ahead(STEP_BYTES)?.iter().take_while(|&&byte| byte == b'~').count();
        let is_row = is_cell || Some(tildes) == self.width && !text.preamble.has_fence;
        Ok(self.rows_read > 0 && !is_row && trailer::skip(text)?)
    }

    /// Reads a cell whose character the fast path does not know, and tells it if it can.
    fn new_cell(&mut self, text: &mut Text, c: char, col: usize) -> Result<Cell> {
        let cell = self.cell_reader.read(text, c, Pos { row: self.rows_read, col: col as u64 })?;
        if c.is_ascii() && self.alphabet().cell(c) == Some(cell) {
            self.known.add(c as u8, cell);
        }
        self.depth = self.depth.max(depth_of(cell));
        Ok(cell)
    }

    /// Checks the gap before a cell.
    fn check_gap(&mut self, text: &mut Text, gap: &Gap, line: &mut Line) -> Result<()> {
        if line.cells == 0 {
            match gap.spacing {
                Spacing::Tabs => line.leading_tab = Some(gap.start),
                Spacing::Bars if gap.empty_field.is_none() => {}
                spacing if spacing.has_fields() => return Err(empty_cell(text, gap.start)),
                _ => {}
            }
            return Ok(());
        }
        if let Some(mark) = gap.empty_field {
            return Err(empty_cell(text, mark));
        }
        let of_map = *self.spacing.get_or_insert(gap.spacing);
        let of_line = *line.spacing.get_or_insert(gap.spacing);
        let expected = if (of_map == Spacing::Together) != (gap.spacing == Spacing::Together) {
            of_map
        } else if !of_line.mixes_with(gap.spacing) {
            of_line
        } else {
            return Ok(());
        };
        let (expected, found) = (expected.describe(), gap.spacing.describe());
        let message =
            message!("expected cells {} like those before, found two {}", expected, found);
        Err(text.error_at(gap.start, message))
    }

    /// Makes sure that the row has a place for one more cell than `cells`.
    fn make_room(&self, text: &mut Text, packed: &mut Packed, cells: usize) -> Result<()> {
        if cells < packed.cols() {
            return Ok(());
        }
        self.check_has_room(text, cells)?;
        let widest = self.width.unwrap_or(limits::MAX_MAP_WIDTH as usize);
        packed.resize_only_row((2 * cells).max(64).min(widest));
        Ok(())
    }

    /// Checks that a row may have one more cell than `cells`.
    fn check_has_room(&self, text: &mut Text, cells: usize) -> Result<()> {
        if self.width == Some(cells) {
            return Err(text.error_at(text.mark(), too_long(cells)));
        }
        limits::check_map_width(cells as u64 + 1).map_err(|error| text.locate(error, text.mark()))
    }

    /// Checks a line whose last cell has been read.
    fn check_end(&self, text: &mut Text, gap: &Gap, line: &Line) -> Result<()> {
        if line.spacing.is_none_or(Spacing::has_fields)
            && let Some(mark) = line.leading_tab.or(gap.empty_field)
        {
            return Err(empty_cell(text, mark));
        }
        if line.is_quoted {
            return Err(text.expected(&message!("a closing quotation mark")));
        }
        match self.width {
            Some(width) if width != line.cells => {
                let (expected, found) = (in_cells(width), line.cells);
                let message =
                    message!("this row is too short: expected {}, found {}", expected, found);
                Err(text.error_at(gap.start, message))
            }
            _ => Ok(()),
        }
    }
}

pub(super) fn several_in_quotes(text: &mut Text, mark: Mark) -> Error {
    text.error_at(
        mark,
        "these quotation marks hold several cells: expected one cell, or a whole row",
    )
}

pub(super) fn too_long(width: usize) -> Message {
    message!("this row is too long: expected it to end after {}", in_cells(width))
}

pub(super) fn in_cells(cells: usize) -> Message {
    if cells == 1 { message!("1 cell") } else { message!("{} cells", cells) }
}

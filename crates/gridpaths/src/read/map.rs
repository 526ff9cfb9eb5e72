//! The layouts `map` and `sized-map`: one line a row, read as they are needed.

use super::alphabet::Alphabet;
use super::contents::Contents;
use super::fields::{Fields, Size};
use super::head::{HeadLine, look};
use super::row::{RowReader, in_cells};
use super::row_label::Labels;
use super::text::Text;
use super::trailer;
use crate::error::{Remedy, Result};
use crate::grid::packed::Packed;
use crate::grid::{Grid, Pos};
use crate::{Message, limits, message};

/// Cells read between two checks of the memory that a whole map takes.
const CELLS_PER_CHECK: usize = 1 << 22;

/// A map whose first row has been read.
pub(crate) struct MapReader<'a> {
    pub(super) text: Text<'a>,
    pub(super) row_reader: RowReader,
    pub(super) cols: usize,
    stated_rows: Option<u64>,
    /// Whether other text may follow the stated rows.
    pub(super) is_followed: bool,
    /// The first row, until it is handed on.
    first_row: Option<Packed>,
}

impl<'a> MapReader<'a> {
    /// Opens a map whose header has been read and gave `size`.
    pub(crate) fn open(mut text: Text<'a>, alphabet: Alphabet, size: Size) -> Result<Self> {
        limits::check_map_width(size.cols).map_err(|error| text.locate(error, size.mark))?;
        Self::start(text, RowReader::new(alphabet, Some(size.cols as usize), None), Some(size.rows))
    }

    /// Opens a `map`. No size shows whether a row or a column is lost, so what may be one gets a note.
    pub(super) fn open_unsized(
        mut text: Text<'a>,
        alphabet: Alphabet,
        labels: Option<Labels>,
    ) -> Result<Self> {
        let is_decimal = look(&mut text, 1)?.first().is_some_and(is_one_quoted_decimal);
        let mut map = Self::start(text, RowReader::new(alphabet, None, labels), None)?;
        map.note_empty_cells();
        if is_decimal {
            map.text.note("each quoted line was read as a row of 2 cells, not as one number with a decimal comma".into());
        }
        Ok(map)
    }

    /// Notes an empty row above the first, which has just been read, and an empty column beside it.
    pub(super) fn note_empty_cells(&mut self) {
        if let Some(line) = self.text.preamble.empty_row.filter(|_| self.row_reader.has_fields()) {
            self.text.note(empty_row(line));
        }
        if self.row_reader.ends_in_separator() {
            let cells = in_cells(self.cols);
            self.text.note(message!("the first row ends with a separator; rows are read as {}, with no empty column after them", cells));
        }
    }

    /// A map of which no row has been read.
    pub(super) fn unread(text: Text<'a>, row_reader: RowReader, stated_rows: Option<u64>) -> Self {
        Self { text, row_reader, cols: 0, stated_rows, is_followed: false, first_row: None }
    }

    fn start(
        mut text: Text<'a>,
        mut row_reader: RowReader,
        stated_rows: Option<u64>,
    ) -> Result<Self> {
        let first_row = row_reader.first(&mut text)?;
        let cols =
            first_row.as_ref().ok_or_else(|| text.expected(&message!("a row of cells")))?.cols();
        Ok(Self { text, row_reader, cols, stated_rows, is_followed: false, first_row })
    }

    /// Opens a `sized-map`, whose header is `ROWS COLS`, or `N` for a square.
    pub(super) fn open_sized(mut text: Text<'a>, alphabet: Alphabet) -> Result<Self> {
        let (size, _) = read_header(&mut text)?;
        Self::open(text, alphabet, size)
    }

    /// The notes on what has been passed over since this was last asked.
    pub(crate) fn take_notes(&mut self) -> Vec<Message> {
        self.text.take_notes()
    }

    /// The notes that are left, once the last row has been read.
    pub(crate) fn last_notes(&mut self) -> Vec<Message> {
        // With a stated size, a lost row or a second map would have been an error.
        let blank = self.row_reader.inner_blank_line().filter(|_| self.stated_rows.is_none());
        let blank = blank.map(|line| message!("line {} is a blank row inside the map: it was skipped, and the rows around it were joined", line));
        let empty = self.row_reader.last_empty_row().filter(|_| self.stated_rows.is_none());
        blank.into_iter().chain(empty.map(empty_row)).chain(self.take_notes()).collect()
    }

    /// The start and the goal, where the rows that have been read mark them.
    pub(crate) fn marked(&self) -> [Option<Pos>; 2] {
        self.row_reader.marked().map(|end| Some(end?.0))
    }

    pub(crate) fn cols(&self) -> u64 {
        self.cols as u64
    }

    /// The number of rows that the header claims.
    pub(crate) fn stated_rows(&self) -> Option<u64> {
        self.stated_rows
    }

    pub(crate) fn rows_read(&self) -> u64 {
        self.row_reader.rows_read()
    }

    /// The next rows, `rows` of them unless the map ends sooner. `None` after the last.
    /// `spare` is as wide as the map and has no rows.
    pub(crate) fn next_rows(
        &mut self,
        rows: usize,
        spare: Option<Packed>,
    ) -> Result<Option<Packed>> {
        let mut packed =
            self.first_row.take().or(spare).unwrap_or_else(|| Packed::new(0, self.cols));
        self.extend(&mut packed, rows)?;
        Ok((packed.rows() > 0).then_some(packed))
    }

    /// Reads until `packed` has `rows` rows. False if the map ended first.
    pub(crate) fn extend(&mut self, packed: &mut Packed, rows: usize) -> Result<bool> {
        packed.reserve(rows).map_err(|error| error.with_remedy(Remedy::Modulus))?;
        while packed.rows() < rows {
            if !self.next_row(|reader, text| reader.append(text, packed))? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Lets `read` take the next row. False if there is none, and the header agrees.
    pub(super) fn next_row(
        &mut self,
        read: impl FnOnce(&mut RowReader, &mut Text) -> Result<bool>,
    ) -> Result<bool> {
        if self.stated_rows == Some(self.rows_read()) {
            return self.check_no_more_rows().map(|()| false);
        }
        Ok(read(&mut self.row_reader, &mut self.text)?
            || self.check_enough_rows().map(|()| false)?)
    }

    fn check_no_more_rows(&mut self) -> Result<()> {
        if self.is_followed || trailer::is_all_that_is_left(&mut self.text)? {
            return Ok(());
        }
        let message = message!("too many rows: expected {}, as the header says", self.rows_read());
        Err(self.text.error_at(self.text.mark(), message))
    }

    fn check_enough_rows(&mut self) -> Result<()> {
        let Some(stated) = self.stated_rows else { return Ok(()) };
        let found = self.rows_read();
        let message =
            message!("too few rows: expected {}, as the header says, found {}", stated, found);
        Err(self.text.error_at(self.text.mark(), message))
    }

    pub(super) fn read_to_end(&mut self) -> Result<Contents> {
        let mut packed = self.first_row.take().unwrap_or_else(|| Packed::new(0, self.cols));
        let step = CELLS_PER_CHECK.div_ceil(self.cols.max(64));
        // One step comes first, so that a short file with a false header is told just that.
        loop {
            let rows = packed.rows() + step;
            if !self.extend(&mut packed, rows)? {
                let (marked, notes) = (self.row_reader.marked(), self.last_notes());
                return Ok(Contents { grid: Grid::from_packed(packed), marked, notes });
            }
            let rows = self.stated_rows.unwrap_or(self.rows_read());
            limits::check_stored_grid(Packed::bytes_for(rows, self.cols(), packed.planes().len()))?;
        }
    }
}

/// Reads `ROWS COLS`, or `N` for a square. Also tells whether it was `N`.
pub(super) fn read_header(text: &mut Text) -> Result<(Size, bool)> {
    let mut header = Fields::next_line(text)?;
    let rows = header.number(&message!("the number of rows"))?;
    let is_square = header.next_field()?.is_none();
    let cols = if is_square { rows } else { header.number(&message!("the number of columns"))? };
    let size = Size::new(header.text, rows, cols)?;
    header.finish().map(|()| (size, is_square))
}

fn empty_row(line: u64) -> Message {
    message!("line {} is a row of empty cells: such rows are skipped", line)
}

/// Whether a line is `"0,0"`, which is a row in quotation marks or a column with decimal commas.
fn is_one_quoted_decimal(line: &HeadLine) -> bool {
    line.text.len() == 3
        && line.text.ends_with(",0")
        && line.written.trim() == format!("\"{}\"", line.text)
}

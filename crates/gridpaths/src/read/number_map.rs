//! The layouts `map` and `sized-map` where cells hold numbers: a rectangle or a triangle.

use super::alphabet::Alphabet;
use super::contents::Contents;
use super::detect::{possible_size, starts_triangle};
use super::format::Format;
use super::head::look;
use super::map::{MapReader, read_header};
use super::row::RowReader;
use super::row_label::Labels;
use super::text::{Mark, Text};
use crate::error::{Remedy, Result};
use crate::grid::numbers::{NumberRow, NumberRows, Outline};
use crate::grid::{Cell, Grid, Pos};
use crate::{Message, message};

/// A map of numbers, which is read a row at a time.
pub(crate) struct NumberMap<'a> {
    pub(super) map: MapReader<'a>,
    row: NumberRow,
    is_triangle: bool,
    /// The size that the first row would state if it were a header, and where that row is.
    doubt: Option<([u64; 2], Mark)>,
}

impl<'a> NumberMap<'a> {
    /// Opens a `map`. If that layout `is_detected`, the first row may yet turn out to fit a header.
    pub(super) fn open_unsized(
        mut text: Text<'a>,
        alphabet: Alphabet,
        labels: Option<Labels>,
        is_detected: bool,
    ) -> Result<Self> {
        let is_triangle = labels.is_none() && starts_triangle(&mut text)?;
        let doubt = possible_size(&mut text)?.filter(|_| is_detected).map(|it| (it, text.mark()));
        if is_detected && may_be_rows_of_digits(&mut text)? {
            text.note("each line was read as one number; for a cell of each digit, put spaces between them".into());
        }
        let reader = RowReader::new(alphabet, None, labels).of_triangle(is_triangle);
        let map = MapReader::unread(text, reader, None);
        Ok(Self { map, row: NumberRow::default(), is_triangle, doubt })
    }

    /// Opens a `sized-map`. A header of one number counts the rows, which may have any shape.
    pub(super) fn open_sized(mut text: Text<'a>, alphabet: Alphabet) -> Result<Self> {
        let (size, has_no_width) = read_header(&mut text)?;
        let is_triangle = has_no_width && starts_triangle(&mut text)?;
        let cols = (!has_no_width).then_some(size.cols);
        Ok(Self::open(text, alphabet, size.rows, cols, is_triangle))
    }

    /// Opens so many `rows` at the cursor. Without `cols` the first row says how long they are.
    pub(crate) fn open(
        text: Text<'a>,
        alphabet: Alphabet,
        rows: u64,
        cols: Option<u64>,
        is_triangle: bool,
    ) -> Self {
        let width = cols.map(|it| it.try_into().unwrap_or(usize::MAX));
        let reader = RowReader::new(alphabet, width, None).of_triangle(is_triangle);
        let map = MapReader::unread(text, reader, Some(rows));
        Self { map, row: NumberRow::default(), is_triangle, doubt: None }
    }

    pub(crate) fn is_triangle(&self) -> bool {
        self.is_triangle
    }

    /// Whether no cell can be of another kind.
    pub(crate) fn is_open_or_blocked(&self) -> bool {
        self.map.row_reader.alphabet().own().all(|it| matches!(it.1, Cell::Open | Cell::Blocked))
    }

    /// Reads the next [`row`](Self::row). False after the last.
    pub(crate) fn advance(&mut self) -> Result<bool> {
        let Self { map, row, .. } = self;
        if !map.next_row(|reader, text| reader.next_numbers(text, row))? {
            return self.check_whole().map(|()| false);
        }
        map.cols = row.len();
        if map.rows_read() == 1 && map.stated_rows().is_none() && !self.is_triangle {
            map.note_empty_cells();
        }
        Ok(true)
    }

    fn check_whole(&mut self) -> Result<()> {
        let (read, text) = (self.map.rows_read(), &mut self.map.text);
        match self.doubt {
            _ if read == 0 => Err(text.expected(&message!("a row of cells"))),
            Some(([rows, cols], mark)) if rows == read - 1 => {
                let message = message!(
                    "this line fits two layouts: the header of a {} x {} `{}`, or the first row of a `{}` of numbers",
                    rows,
                    cols,
                    Format::SizedMap,
                    Format::Map
                );
                Err(text.error_at(mark, message).with_remedy(Remedy::Format))
            }
            _ => Ok(()),
        }
    }

    pub(crate) fn row(&self) -> &NumberRow {
        &self.row
    }

    /// The rows that have been read.
    pub(crate) fn outline(&self) -> Outline {
        Outline { rows: self.map.rows_read(), cols: self.map.cols(), is_triangle: self.is_triangle }
    }

    /// See [`MapReader::marked`].
    pub(crate) fn marked(&self) -> [Option<Pos>; 2] {
        self.map.marked()
    }

    pub(crate) fn stated_rows(&self) -> Option<u64> {
        self.map.stated_rows()
    }

    pub(super) fn take_notes(&mut self) -> Vec<Message> {
        self.map.take_notes()
    }

    pub(crate) fn last_notes(&mut self) -> Vec<Message> {
        self.map.last_notes()
    }

    pub(super) fn read_to_end(&mut self) -> Result<Contents> {
        let mut rows = NumberRows::default();
        while self.advance()? {
            rows.push(&self.row)?;
        }
        let (marked, notes) = (self.map.row_reader.marked(), self.last_notes());
        Ok(Contents { grid: Grid::from_number_rows(rows)?, marked, notes })
    }
}

/// Whether the first lines are like `131` above `151`.
fn may_be_rows_of_digits(text: &mut Text) -> Result<bool> {
    let lines = look(text, 3)?;
    let length = lines.first().map_or(0, |it| it.text.len());
    let is_alike = |text: &str| text.len() == length && text.bytes().all(|it| it.is_ascii_digit());
    Ok(length > 1 && lines.len() > 1 && lines.iter().all(|it| is_alike(&it.text)))
}

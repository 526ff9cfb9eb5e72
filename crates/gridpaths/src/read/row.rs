//! One line of a map.

use super::alphabet::Alphabet;
use super::classify::{Known, STEP_BYTES, Target};
use super::gap::{Gap, Spacing, empty_cell};
use super::spelling::{CellReader, MarkedEnds};
use super::text::{Mark, Text};
use super::title::is_in_table_rule;
use super::trailer;
use crate::error::Result;
use crate::grid::packed::{Packed, depth_of};
use crate::grid::{Cell, Pos};
use crate::limits;

/// Reads rows, and holds them to the alphabet and spacing of the first.
pub(super) struct RowReader {
    cell_reader: CellReader,
    known: Known,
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
}

/// How far one line has been read.
#[derive(Default)]
struct Line {
    cells: usize,
    spacing: Option<Spacing>,
    is_quoted: bool,
    /// A tab before the first cell: an empty cell, unless the row turns out not to use tabs.
    leading_tab: Option<Mark>,
}

impl RowReader {
    pub(super) fn new(alphabet: Alphabet, width: Option<usize>) -> Self {
        let known = Known::new(fearless_simd::Level::new());
        Self {
            cell_reader: CellReader::new(alphabet),
            known,
            depth: 1,
            spacing: None,
            width,
            ends_in_separator: false,
            rows_read: 0,
            inner_blank_line: None,
        }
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

    pub(super) fn spacing(&self) -> Option<Spacing> {
        self.spacing
    }

    pub(super) fn ends_in_separator(&self) -> bool {
        self.ends_in_separator
    }

    /// Reads the first row, taking memory only as its cells arrive. `None` if there is no row.
    pub(super) fn first(&mut self, text: &mut Text) -> Result<Option<Packed>> {
        let mut packed = Packed::new(1, 0);
        let Some(cells) = self.read(text, &mut packed)? else { return Ok(None) };
        packed.resize_only_row(cells);
        self.width = Some(cells);
        Ok(Some(packed))
    }

    /// Adds the next row to `packed`, which is as wide as the first. False if there is none.
    pub(super) fn append(&mut self, text: &mut Text, packed: &mut Packed) -> Result<bool> {
        packed.deepen(self.depth);
        packed.resize(packed.rows() + 1);
        let is_row = self.read(text, packed)?.is_some();
        if !is_row {
            packed.resize(packed.rows() - 1);
        }
        Ok(is_row)
    }

    /// Reads the next line that is not blank into the last row of `packed`.
    fn read(&mut self, text: &mut Text, packed: &mut Packed) -> Result<Option<usize>> {
        let (mut line, mut blank_line) = (Line::default(), None);
        loop {
            while line.cells % 8 == 0 && self.read_run(text, packed, &mut line)? {}
            let gap = Gap::read(text, &mut line.is_quoted)?;
            if let Some(c) = gap.next {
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
            } else if line.cells > 0 {
                self.check_end(text, &gap, &line)?;
                self.ends_in_separator = gap.spacing.has_fields()
                    && gap.spacing != Spacing::Bars
                    && line.spacing.is_none_or(Spacing::has_fields);
                self.inner_blank_line = self.inner_blank_line.or(blank_line);
                self.rows_read += 1;
                text.bump();
                return Ok(Some(line.cells));
            } else if text.eat('\n')? {
                line = Line::default();
                blank_line = blank_line.or(Some(gap.start.line()).filter(|_| self.rows_read > 0));
            } else {
                return Ok(None);
            }
        }
    }

    /// The fast path: takes as many plain cells as it can. False if it took none.
    #[inline]
    fn read_run(&self, text: &mut Text, packed: &mut Packed, line: &mut Line) -> Result<bool> {
        let spacing = match (line.spacing, self.spacing) {
            (Some(spacing), _) | (None, Some(spacing @ Spacing::Together)) => spacing,
            _ => return Ok(false),
        };
        let room = packed.cols() - line.cells;
        if room == 0 {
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
            return text.eat('\n')?.then_some(true).ok_or_else(|| text.expected("a row of cells"));
        }
        let is_cell = gap.next.is_some_and(|c| self.alphabet().cell(c).is_some());
        Ok(self.rows_read > 0 && !is_cell && trailer::skip(text)?)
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
        let message = format!("expected cells {expected} like those before, found two {found}");
        Err(text.error_at(gap.start, message))
    }

    /// Makes sure that the row has a place for one more cell than `cells`.
    fn make_room(&self, text: &mut Text, packed: &mut Packed, cells: usize) -> Result<()> {
        if cells < packed.cols() {
            return Ok(());
        }
        if self.width == Some(cells) {
            return Err(text.error_at(text.mark(), too_long(cells)));
        }
        limits::check_map_width(cells as u64 + 1)
            .map_err(|error| text.locate(error, text.mark()))?;
        let widest = self.width.unwrap_or(limits::MAX_MAP_WIDTH as usize);
        packed.resize_only_row((2 * cells).max(64).min(widest));
        Ok(())
    }

    /// Checks a line whose last cell has been read.
    fn check_end(&self, text: &mut Text, gap: &Gap, line: &Line) -> Result<()> {
        if line.spacing.is_none_or(Spacing::has_fields)
            && let Some(mark) = line.leading_tab.or(gap.empty_field)
        {
            return Err(empty_cell(text, mark));
        }
        if line.is_quoted {
            return Err(text.expected("a closing quotation mark"));
        }
        match self.width {
            Some(width) if width != line.cells => {
                let (expected, found) = (in_cells(width), line.cells);
                let message = format!("this row is too short: expected {expected}, found {found}");
                Err(text.error_at(gap.start, message))
            }
            _ => Ok(()),
        }
    }
}

pub(super) fn too_long(width: usize) -> String {
    format!("this row is too long: expected it to end after {}", in_cells(width))
}

pub(super) fn in_cells(cells: usize) -> String {
    format!("{cells} {}", if cells == 1 { "cell" } else { "cells" })
}

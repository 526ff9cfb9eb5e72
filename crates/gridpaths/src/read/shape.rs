//! What a line that has only been looked at would be like as a row.

use super::alphabet::Alphabet;
use super::gap::{QUOTES, Spacing};
use super::head::HeadLine;
use super::row::RowReader;
use super::text::Text;
use crate::grid::numbers::NumberRow;

/// What a line is like as a row of a map.
pub(super) struct RowShape {
    pub(super) cells: usize,
    pub(super) alphabet: Alphabet,
    pub(super) spacing: Option<Spacing>,
    /// False if it has more cells past the lookahead.
    pub(super) is_whole: bool,
}

impl RowShape {
    /// Whether something stands between its cells.
    pub(super) fn is_separated(&self) -> bool {
        self.spacing.is_some_and(|spacing| spacing != Spacing::Together)
    }
}

impl HeadLine {
    /// The shape of this line as a row, if it is one in `alphabet`.
    pub(super) fn as_row(&self, alphabet: &Alphabet) -> Option<RowShape> {
        let read = |line: &str| {
            let mut reader = RowReader::new(alphabet.clone(), None, None);
            let (mut text, mut numbers) = (Text::of_line(line), NumberRow::default());
            let cells = match alphabet.has_numbers() {
                true => {
                    reader.next_numbers(&mut text, &mut numbers).ok()?.then_some(numbers.len())?
                }
                false => reader.first(&mut text).ok()??.cols(),
            };
            let (alphabet, spacing) = (reader.alphabet().clone(), reader.spacing());
            Some(RowShape { cells, alphabet, spacing, is_whole: self.is_whole })
        };
        // A row with a stray separator or quotation mark was still meant as one.
        let as_written = self.written.contains(QUOTES).then(|| read(&self.written));
        as_written.flatten().or_else(|| read(&self.text.replace(QUOTES, "")))
    }
}

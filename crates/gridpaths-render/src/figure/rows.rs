//! The contents of a table, as they are computed.

use super::description::Content;
use crate::error::Result;

/// Gives the next row's cells to a function one by one, or returns `None` after the last row.
type NextRow = dyn FnMut(&mut dyn FnMut(Content)) -> Option<gridpaths::Result<()>>;

pub(crate) struct ContentRows(pub(crate) Box<NextRow>);

impl ContentRows {
    /// Gives `take` each cell of the next row, with its column. False if there is no more row.
    pub(super) fn take_row(
        &mut self,
        mut take: impl FnMut(usize, &Content) -> std::io::Result<()>,
    ) -> Result<bool> {
        let (mut col, mut written) = (0, Ok(()));
        let row = self.0(&mut |content| {
            if written.is_ok() {
                written = take(col, &content);
            }
            col += 1;
        });
        written?;
        Ok(row.transpose()?.is_some())
    }
}

impl Iterator for ContentRows {
    type Item = Result<Vec<Content>>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut row = Vec::new();
        Some(self.0(&mut |content| row.push(content))?.map(|()| row).map_err(Into::into))
    }
}

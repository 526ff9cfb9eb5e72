//! From the library's tables to what the cells of a figure hold.

use gridpaths::table::{Rows, Window};
use gridpaths::{Count, ErrorKind};

use super::Scene;
use crate::error::{Error, Result};
use crate::figure::{Content, ContentRows};
use crate::view::View;

impl Scene<'_> {
    /// What the cells of `window` hold, computed a row at a time.
    pub(super) fn rows(&self, view: View, window: Window) -> Result<ContentRows> {
        let (query, grid) = (&self.query, self.frame.grid);
        let number = |count: Option<Count>| Content::count(count.as_ref());
        match view {
            View::Counts if self.has_sums(view) => content_rows(query.sums(grid, window), |cell| {
                Content::Number(cell.sum.map(|sum| sum.to_string()))
            }),
            View::Counts => content_rows(query.counts(grid, window), number),
            View::Through => content_rows(query.through(grid, window), number),
            View::Heat => content_rows(query.shares(grid, window), Content::Share),
            View::Directions => {
                let headings = self.frame.rules.headings();
                content_rows(query.exits(grid, window), move |exits| {
                    let paths = |way| exits.iter().find(|it| it.heading == way).map(|it| &it.paths);
                    Content::exits(headings.iter().map(|&way| (way, paths(way))))
                })
            }
        }
    }
}

/// The entries of a table in reading order.
pub(super) fn all_cells<T: Default>(table: gridpaths::Result<Rows<T>>) -> Result<Vec<T>> {
    let rows: Vec<Vec<T>> = table.map_err(refusal)?.collect::<gridpaths::Result<_>>()?;
    Ok(rows.into_iter().flatten().collect())
}

/// The rows of a table, with each entry turned into what its cell shows.
fn content_rows<T: Default + 'static>(
    table: gridpaths::Result<Rows<T>>,
    content: impl Fn(T) -> Content + 'static,
) -> Result<ContentRows> {
    let mut rows = table.map_err(refusal)?;
    Ok(ContentRows(Box::new(move |take| rows.next_with(|entry| take(content(entry))))))
}

/// Sets apart a limit for which the library lists no remedy, so that the host can still offer one.
fn refusal(error: gridpaths::Error) -> Error {
    if error.kind() == ErrorKind::Limit && error.remedies().is_empty() {
        Error::TableOutOfReach(error)
    } else {
        Error::Library(error)
    }
}

//! What `show` was asked about, and the library's tables for it.

use gridpaths::table::Window;
use gridpaths::{Count, Query};

use crate::args::lang::Lang;
use crate::failure::{Failure, Result, note};
use crate::figure::{Content, Figure, Frame, View};

/// The most cells in a figure with numbers.
pub(super) const MAX_FIGURE_CELLS: u64 = 10_000;

pub(super) struct Scene<'a> {
    pub(super) frame: Frame<'a>,
    pub(super) query: Query,
    pub(super) modulus: Option<u64>,
    pub(super) view: View,
    pub(super) lang: Lang,
}

/// A table, a row at a time.
pub(super) type ContentRows = Box<dyn Iterator<Item = gridpaths::Result<Vec<Content>>>>;

impl<'a> Scene<'a> {
    pub(super) fn rows(&self, view: View, window: Window) -> Result<ContentRows> {
        let (query, grid) = (&self.query, self.frame.grid);
        let rows = match view {
            View::Counts => {
                contents(query.flows(grid, window), |flow| Content::count(flow.count()))
            }
            View::Directions => contents(query.flows(grid, window), |flow| Content::Exits {
                right: flow.right().map(Count::to_string),
                down: flow.down().map(Count::to_string),
            }),
            View::Through => contents(query.visits(grid, window), |it| Content::count(it.count())),
            View::Heat => contents(query.shares(grid, window), Content::Share),
        };
        rows.map_err(with_way_out)
    }

    pub(super) fn figure(&self, view: View, window: Window) -> Result<Figure<'a>> {
        let contents = flatten(self.rows(view, window)?)?;
        Ok(Figure { frame: Frame { window, ..self.frame.clone() }, contents })
    }

    /// The answer for a caption. A window of a grid is worth seeing even if its answer is out of
    /// reach, and a heat map has no use for one.
    pub(super) fn total(&self) -> Result<Option<Count>> {
        if self.view == View::Heat {
            return Ok(None);
        }
        match self.query.count(self.frame.grid) {
            Err(error) if error.kind() == gridpaths::ErrorKind::Limit => {
                note(format_args!("the number of all paths is left out: {error}"));
                Ok(None)
            }
            total => Ok(Some(total?)),
        }
    }

    /// The modulus, if it bears on the view.
    pub(super) fn shown_modulus(&self) -> Option<u64> {
        self.modulus.filter(|_| self.view != View::Heat)
    }
}

pub(super) fn is_small(window: Window) -> bool {
    window.rows().saturating_mul(window.cols()) <= MAX_FIGURE_CELLS
}

/// The entries of a table in reading order.
pub(super) fn flatten<T>(rows: impl Iterator<Item = gridpaths::Result<Vec<T>>>) -> Result<Vec<T>> {
    let mut entries = Vec::new();
    for row in rows {
        entries.extend(row?);
    }
    Ok(entries)
}

/// Gives advice for a limit that neither a modulus nor a smaller window gets round.
pub(super) fn with_way_out(error: gridpaths::Error) -> Failure {
    let is_limit = error.kind() == gridpaths::ErrorKind::Limit;
    if is_limit && gridpaths::internal::remedies(&error).is_empty() {
        let help = "ask for a smaller --window, and bring the ends near it with --from and --to";
        return Failure::refusal(error.to_string(), help);
    }
    error.into()
}

fn contents<T: Default + 'static>(
    rows: gridpaths::Result<gridpaths::table::Rows<T>>,
    content: fn(T) -> Content,
) -> gridpaths::Result<ContentRows> {
    Ok(Box::new(rows?.map(move |row| Ok(row?.into_iter().map(content).collect()))))
}

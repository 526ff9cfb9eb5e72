//! What `show` was asked about, and the library's tables for it.

use gridpaths::internal::{describe_seconds, remedies};
use gridpaths::table::{Rows, Window};
use gridpaths::{Count, ErrorKind, Pos, Query};

use crate::args::lang::Lang;
use crate::failure::{Failure, Result, note};
use crate::figure::explanation::Explainer;
use crate::figure::{Caption, Content, Figure, Frame, View, words};

/// The most cells in a figure with numbers.
pub(super) const MAX_FIGURE_CELLS: u64 = 10_000;
/// The longest wait for a count that is only a caption.
const CAPTION_SECONDS: f64 = 5.0;

pub(super) struct Scene<'a> {
    pub(super) frame: Frame<'a>,
    pub(super) query: Query,
    pub(super) modulus: Option<u64>,
    pub(super) view: View,
    pub(super) lang: Lang,
}

/// A table, a row at a time.
pub(super) type ContentRows = Box<dyn Iterator<Item = Result<Vec<Content>>>>;

impl<'a> Scene<'a> {
    pub(super) fn rows(&self, view: View, window: Window) -> Result<ContentRows> {
        let (query, grid) = (&self.query, self.frame.grid);
        match view {
            View::Counts => {
                contents(query.flows(grid, window), |flow| Content::count(flow.count()))
            }
            View::Directions => contents(query.flows(grid, window), |flow| Content::exits(&flow)),
            View::Through => contents(query.visits(grid, window), |it| Content::count(it.count())),
            View::Heat => contents(query.shares(grid, window), Content::Share),
        }
    }

    pub(super) fn figure(&self, view: View, window: Window) -> Result<Figure<'a>> {
        let rows: Vec<Vec<Content>> = self.rows(view, window)?.collect::<Result<_>>()?;
        let contents = rows.into_iter().flatten().collect();
        Ok(Figure { frame: Frame { window, ..self.frame.clone() }, contents })
    }

    /// A heat map has no use for the count or the modulus.
    pub(super) fn caption(&self, frame: &Frame<'_>, lang: Lang) -> Result<Caption> {
        let (total, modulus) = match self.view {
            View::Heat => (None, None),
            _ => (self.total(frame)?, self.modulus),
        };
        let facts = words::facts(frame, total.as_ref(), modulus, lang);
        Ok(Caption { title: words::title(self.view, lang), facts })
    }

    /// The answer, unless it is out of all proportion to the `frame` of a huge grid.
    pub(super) fn total(&self, frame: &Frame<'_>) -> Result<Option<Count>> {
        let reason = match self.query.plan(frame.grid) {
            Err(error) if error.kind() == ErrorKind::Limit => error.to_string(),
            Ok(plan) if plan.seconds() > CAPTION_SECONDS && !frame.window.contains(frame.goal) => {
                format!("`gridpaths count` finds it in about {}", describe_seconds(plan.seconds()))
            }
            _ => return Ok(Some(self.query.count(frame.grid)?)),
        };
        note(format_args!("the number of all paths is left out: {reason}"));
        Ok(None)
    }

    /// Explains with numbers rounded beyond `longest` digits.
    pub(super) fn explainer(&self, longest: usize) -> Explainer<'_> {
        Explainer { frame: &self.frame, modulus: self.modulus, lang: self.lang, longest }
    }

    /// The lines that explain one cell in this view, with its numbers in full.
    pub(super) fn explain(&self, pos: Pos) -> Result<Vec<String>> {
        let (query, grid, window) = (&self.query, self.frame.grid, Window::new(pos, pos)?);
        let explainer = self.explainer(usize::MAX);
        let flow = &flatten(query.flows(grid, window))?[0];
        let mut lines = explainer.flow(pos, flow);
        lines.extend(match self.view {
            View::Counts | View::Directions => None,
            View::Through => {
                Some(explainer.visits(pos, flow, &flatten(query.visits(grid, window))?[0]))
            }
            View::Heat => Some(explainer.share(flatten(query.shares(grid, window))?[0])),
        });
        Ok(lines)
    }
}

pub(super) fn is_small(window: Window) -> bool {
    window.rows().saturating_mul(window.cols()) <= MAX_FIGURE_CELLS
}

/// The entries of a table in reading order.
pub(super) fn flatten<T: Default>(table: gridpaths::Result<Rows<T>>) -> Result<Vec<T>> {
    let rows: Vec<Vec<T>> = table.map_err(with_way_out)?.collect::<gridpaths::Result<_>>()?;
    Ok(rows.into_iter().flatten().collect())
}

fn contents<T: Default + 'static>(
    table: gridpaths::Result<Rows<T>>,
    content: impl Fn(T) -> Content + 'static,
) -> Result<ContentRows> {
    let rows = table.map_err(with_way_out)?;
    Ok(Box::new(rows.map(move |row| Ok(row?.into_iter().map(&content).collect()))))
}

/// Gives advice for a limit that neither a modulus nor a smaller window gets round.
fn with_way_out(error: gridpaths::Error) -> Failure {
    if error.kind() == ErrorKind::Limit && remedies(&error).is_empty() {
        let help = "ask for a smaller --window, and bring the ends near it with --from and --to";
        return Failure::refusal(error.to_string(), help);
    }
    error.into()
}

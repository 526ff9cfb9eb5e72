//! A grid with all that was asked about it, from which every kind of figure is made.

mod bottlenecks;
mod caption;
mod file;
mod page;
mod screen;
mod table;
mod terms;

use std::cell::OnceCell;

pub use file::FileKind;
use gridpaths::problem::Problem;
use gridpaths::table::{Path, Window};
use gridpaths::{ErrorKind, Grid, Pos, Query};
pub use screen::Screen;
use terms::Terms;

use crate::error::{Error, Result};
use crate::figure::explanation::Explanation;
use crate::figure::{Content, Figure, Frame};
use crate::lang::Lang;
use crate::view::View;

/// The most cells in a figure with numbers.
const MAX_FIGURE_CELLS: u64 = 10_000;

/// What a [`Scene`] shows. The default is the counts of the whole grid, in English.
#[derive(Clone, Copy, Debug, Default)]
pub struct Options<'a> {
    /// What each cell holds.
    pub view: View,
    /// The language of captions, legends and explanations.
    pub lang: Lang,
    /// The part of the grid to show, if not all of it.
    pub window: Option<Window>,
    /// A cell to mark, and to keep in sight when only a part fits the screen.
    pub cell: Option<Pos>,
    /// A path to draw, in place of a best one where sums matter.
    pub path: Option<&'a Path>,
    /// The problem whose input the grid is. The axes are labelled as its judge labels them.
    pub problem: Option<&'a Problem>,
    /// The heading of a web page, in place of the problem's title.
    pub name: Option<&'a str>,
}

/// A grid, a query on it, and what to show of them. Numbers are computed when a figure is asked for.
pub struct Scene<'a> {
    frame: Frame<'a>,
    query: Query,
    options: Options<'a>,
    /// The cells of a best path, once a figure has needed them.
    best_path: OnceCell<Vec<Pos>>,
}

impl<'a> Scene<'a> {
    /// The scene of `grid`, with the ends, the rules, the modulus and the limits of `query`.
    ///
    /// # Errors
    ///
    /// If the window, the cell or an end is outside the grid, or the path breaks a rule.
    pub fn new(grid: &'a Grid, query: Query, options: Options<'a>) -> Result<Self> {
        let whole = Frame::whole(grid, options.problem);
        let corner = options.window.map(Window::last);
        for (option, pos) in [("window", corner), ("cell", options.cell)] {
            if let Some(pos) = pos.filter(|&pos| !whole.window.contains(pos)) {
                return Err(Error::OutsideGrid { option, pos, grid: whole.window });
            }
        }
        let (start, goal) = query.ends_on(grid)?;
        let path = options.path.map(|path| query.trace(grid, path)).transpose()?;
        let frame = Frame {
            window: options.window.unwrap_or(whole.window),
            rules: query.rules_on(grid).into_owned().into(),
            start,
            goal,
            path: path.unwrap_or_default(),
            focus: options.cell.into_iter().collect(),
            ..whole
        };
        Ok(Self { frame, query, options, best_path: OnceCell::new() })
    }

    /// Whether it is small enough to have a number in each cell.
    pub fn has_room_for_numbers(&self) -> bool {
        has_room_for_numbers(self.frame.window)
    }

    /// Why the cell at `pos` has its number in this view, as lines of plain text with the numbers
    /// in full.
    pub fn explain(&self, pos: Pos) -> Result<Vec<String>> {
        Ok(self.explanation(pos, usize::MAX)?.lines)
    }

    /// Explains with numbers rounded beyond `max_digits` digits.
    fn explanation(&self, pos: Pos, max_digits: usize) -> Result<Explanation> {
        let mut terms = Terms::new(self, Window::new(pos, pos)?);
        terms.compute(self.options.view)?;
        Ok(terms.explanation(self.options.view, pos, max_digits))
    }

    fn figure(&self, view: View, window: Window) -> Result<Figure<'a>> {
        let rows: Vec<Vec<Content>> = self.rows(view, window)?.collect::<Result<_>>()?;
        let contents = rows.into_iter().flatten().collect();
        let mut frame = Frame { window, ..self.frame.clone() };
        if frame.rules.objective.is_some() && self.options.path.is_none() {
            (frame.path, frame.is_path_best) = (self.best_path()?.clone(), true);
        }
        Ok(Figure { frame, contents })
    }

    /// The cells of the first of the best paths. None if there is no path, or finding it is past a limit.
    fn best_path(&self) -> Result<&Vec<Pos>> {
        if let Some(known) = self.best_path.get() {
            return Ok(known);
        }
        let path = match self.query.paths(self.frame.grid) {
            Err(error) if error.kind() == ErrorKind::Limit => None,
            paths => paths?.next(),
        };
        let cells = path.map(|it| self.query.trace(self.frame.grid, &it)).transpose()?;
        Ok(self.best_path.get_or_init(|| cells.unwrap_or_default()))
    }

    /// Whether the cells of `view` hold sums.
    fn has_sums(&self, view: View) -> bool {
        view == View::Counts && self.frame.rules.objective.is_some()
    }
}

/// Whether a figure of `window` is small enough to have a number in each cell.
pub(crate) fn has_room_for_numbers(window: Window) -> bool {
    window.rows().saturating_mul(window.cols()) <= MAX_FIGURE_CELLS
}

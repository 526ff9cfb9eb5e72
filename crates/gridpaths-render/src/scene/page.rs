//! A scene for the player: one view at a time for the site, or all four in a page of their own.

use gridpaths::{ErrorKind, Pos};
use maud::Markup;
use serde_json::Value;

use super::{Scene, Terms};
use crate::error::{Error, Result};
use crate::figure::page::{self, Page};
use crate::figure::words;
use crate::note::Note;
use crate::view::View;

/// In the player, numbers of more digits are rounded.
const LONGEST_EXPLAINED: usize = 80;

impl Scene<'_> {
    /// The scene's view as the player's `Table`, which `figure/page/player/types.d.ts` describes.
    ///
    /// # Errors
    ///
    /// If there is no room for numbers, or they are past a limit of the query.
    pub fn player_table(&self) -> Result<Value> {
        if !self.has_room_for_numbers() {
            return Err(Error::TooManyNumbers(self.frame.window));
        }
        let view = self.options.view;
        Ok(page::table(self.marked_figure(view)?, view, self.options.lang))
    }

    /// The player's `Table` with its cells and marks but no texts, which takes no counting.
    ///
    /// # Errors
    ///
    /// If there is no room for numbers.
    pub fn player_outline(&self) -> Result<Value> {
        if !self.has_room_for_numbers() {
            return Err(Error::TooManyNumbers(self.frame.window));
        }
        Ok(page::outline(self.frame.clone(), self.options.view, self.options.lang))
    }

    /// Why the cell at `pos` has its number, as the player's `Explanation`.
    pub fn player_explanation(&self, pos: Pos) -> Result<Value> {
        Ok(page::explanation(&self.frame, self.explanation(pos, LONGEST_EXPLAINED)?))
    }

    /// What the user calls the grid.
    pub(super) fn heading(&self) -> &str {
        let title = self.options.problem.map(|it| words::problem_title(it, self.options.lang));
        self.options.name.or(title).unwrap_or("gridpaths")
    }

    /// `through` and `heat` need the whole grid however small the window is. If one is past a limit,
    /// it is left out with a note, unless it is the view that was asked for.
    pub(super) fn page(&self, notes: &mut Vec<Note>) -> Result<Markup> {
        let Scene { frame, query, options, .. } = self;
        let mut terms = Terms::new(self, frame.window);
        let mut page = Page::new(options.view, options.lang);
        for view in View::ALL {
            match terms.compute(view) {
                Err(Error::Library(error) | Error::TableOutOfReach(error))
                    if error.kind() == ErrorKind::Limit
                        && matches!(view, View::Through | View::Heat)
                        && view != options.view =>
                {
                    notes.push(Note::ViewPastLimit(view, error));
                    continue;
                }
                computed => computed?,
            }
            let explain = |pos| terms.explanation(view, pos, LONGEST_EXPLAINED);
            page.add(view, self.marked_figure(view)?, explain);
        }
        let total = self.total(frame, notes)?;
        let facts = words::facts(
            frame,
            self.best()?.flatten(),
            total.as_ref(),
            query.get_modulus(),
            options.lang,
        );
        Ok(page.html(self.heading(), &facts))
    }
}

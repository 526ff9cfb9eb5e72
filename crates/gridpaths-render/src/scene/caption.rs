//! The words that go with a scene's figure, and whether they include the number of all paths.

use gridpaths::{Count, ErrorKind, Pos};

use super::Scene;
use crate::error::Result;
use crate::figure::{Caption, Frame, words};
use crate::note::Note;
use crate::view::View;

/// The longest wait for a count that is only a caption.
const CAPTION_SECONDS: f64 = 5.0;

impl Scene<'_> {
    /// What a caption calls a cell.
    pub fn name_of(&self, pos: Pos) -> String {
        self.frame.name_of(pos)
    }

    /// The caption for the part of the grid that `frame` shows.
    pub(super) fn caption(&self, frame: &Frame<'_>, notes: &mut Vec<Note>) -> Result<Caption> {
        let (view, lang) = (self.options.view, self.options.lang);
        let (total, modulus) = match view {
            // Shares depend on neither the count nor the modulus.
            View::Heat => (None, None),
            _ => (self.total(frame, notes)?, self.query.get_modulus()),
        };
        let facts = words::facts(frame, self.best()?.flatten(), total.as_ref(), modulus, lang);
        Ok(Caption { title: words::title(view, frame, lang), facts, lang })
    }

    /// The best sum, if sums matter.
    pub(super) fn best(&self) -> Result<Option<Option<i128>>> {
        Ok(self.frame.rules.objective.map(|_| self.query.best(self.frame.grid)).transpose()?)
    }

    /// The number of all paths. It is left out, with a note, if it is past a limit, or if it is slow
    /// to count and `frame` does not even show the goal.
    pub(super) fn total(&self, frame: &Frame<'_>, notes: &mut Vec<Note>) -> Result<Option<Count>> {
        notes.push(match self.query.plan(frame.grid) {
            Err(error) if error.kind() == ErrorKind::Limit => Note::CountPastLimit(error),
            Ok(plan) if plan.seconds() > CAPTION_SECONDS && !frame.window.contains(frame.goal) => {
                Note::CountTooSlow(plan)
            }
            _ => return Ok(Some(self.query.count(frame.grid)?)),
        });
        Ok(None)
    }
}

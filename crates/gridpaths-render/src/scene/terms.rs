//! What the explanations of one window's cells are made from, held in memory so that they share it.

use gridpaths::table::{Arrival, CellSum, Exit, Landing, Rows, Share, Window};
use gridpaths::{Count, Pos};

use super::Scene;
use super::table::all_cells;
use crate::error::Result;
use crate::figure::Frame;
use crate::figure::explanation::{Explainer, Explanation};
use crate::view::View;

/// Each table has an entry for each cell in reading order, or is empty until a view needs it.
pub(super) struct Terms<'s, 'a> {
    scene: &'s Scene<'a>,
    frame: Frame<'a>,
    tables: Tables,
}

#[derive(Default)]
struct Tables {
    counts: Vec<Option<Count>>,
    sums: Vec<CellSum>,
    arrivals: Vec<Vec<Arrival>>,
    exits: Vec<Vec<Exit>>,
    through: Vec<Option<Count>>,
    landings: Vec<Vec<Landing>>,
    shares: Vec<Share>,
}

fn fill<T: Default>(
    table: &mut Vec<T>,
    rows: impl FnOnce() -> gridpaths::Result<Rows<T>>,
) -> Result<()> {
    if table.is_empty() {
        *table = all_cells(rows())?;
    }
    Ok(())
}

impl<'s, 'a> Terms<'s, 'a> {
    pub(super) fn new(scene: &'s Scene<'a>, window: Window) -> Self {
        let frame = Frame { window, ..scene.frame.clone() };
        Self { scene, frame, tables: Tables::default() }
    }

    /// Adds the tables that `view` needs.
    pub(super) fn compute(&mut self, view: View) -> Result<()> {
        let (query, grid, window) = (&self.scene.query, self.frame.grid, self.frame.window);
        let tables = &mut self.tables;
        match view {
            View::Counts if self.scene.has_sums(view) => {
                return fill(&mut tables.sums, || query.sums(grid, window));
            }
            View::Counts | View::Directions => {
                if self.frame.rules.objective.is_some() {
                    fill(&mut tables.sums, || query.sums(grid, window))?;
                }
                fill(&mut tables.counts, || query.counts(grid, window))?;
                fill(&mut tables.arrivals, || query.arrivals(grid, window))?;
                return fill(&mut tables.exits, || query.exits(grid, window));
            }
            View::Through => {
                fill(&mut tables.through, || query.through(grid, window))?;
                fill(&mut tables.landings, || query.landings(grid, window))?;
                fill(&mut tables.counts, || query.counts(grid, window))?;
            }
            View::Heat => {}
        }
        if tables.shares.is_empty() {
            tables.shares = all_cells(query.shares(grid, window))?;
            self.frame.bottlenecks = self.scene.bottlenecks(&self.frame, &tables.shares)?;
        }
        Ok(())
    }

    /// Explains a cell of the window in a view that has been computed.
    pub(super) fn explanation(&self, view: View, pos: Pos, max_digits: usize) -> Explanation {
        let (modulus, lang) = (self.scene.query.get_modulus(), self.scene.options.lang);
        // A sum may read cells that lie outside this window and inside the scene's.
        let frame = &Frame { window: self.scene.frame.window, ..self.frame.clone() };
        let explainer = Explainer { frame, modulus, lang, max_digits };
        let (tables, index) = (&self.tables, self.frame.index(pos));
        let count = || tables.counts[index].as_ref();
        if let (Some(objective), View::Counts | View::Directions) = (frame.rules.objective, view) {
            let mut explanation = explainer.sum(pos, &tables.sums[index], objective);
            if view == View::Directions && count().is_some() {
                explanation.lines.extend(explainer.departures(pos, &tables.exits[index]));
            }
            return explanation;
        }
        match view {
            View::Counts => {
                explainer.count(pos, &tables.arrivals[index], count(), &tables.exits[index])
            }
            View::Directions => {
                explainer.directions(pos, &tables.arrivals[index], count(), &tables.exits[index])
            }
            View::Through => explainer.through(
                pos,
                count(),
                &tables.landings[index],
                tables.through[index].as_ref(),
            ),
            View::Heat => explainer.share(pos, tables.shares[index]),
        }
    }
}

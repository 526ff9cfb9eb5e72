//! What the explanations of one window's cells are made from, held in memory so that they share it.

use gridpaths::table::{Arrival, Flow, Landing, Rows, Share, Visits, Window};
use gridpaths::{Count, Pos, Step};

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
    shares: Vec<Share>,
    plain: Plain,
    ruled: Ruled,
}

/// For two plain steps.
#[derive(Default)]
struct Plain {
    flows: Vec<Flow>,
    visits: Vec<Visits>,
}

/// For any other rules.
#[derive(Default)]
struct Ruled {
    counts: Vec<Option<Count>>,
    arrivals: Vec<Vec<Arrival>>,
    exits: Vec<Vec<(Step, Count)>>,
    through: Vec<Option<Count>>,
    landings: Vec<Vec<Landing>>,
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
        Self { scene, frame, shares: Vec::new(), plain: Plain::default(), ruled: Ruled::default() }
    }

    /// Adds the tables that `view` needs.
    pub(super) fn compute(&mut self, view: View) -> Result<()> {
        let (query, grid, window) = (&self.scene.query, self.frame.grid, self.frame.window);
        let (plain, ruled) = (&mut self.plain, &mut self.ruled);
        match (view, self.frame.rules.is_plain()) {
            (View::Heat, _) => {}
            (View::Through, true) => {
                fill(&mut plain.visits, || query.visits(grid, window))?;
                fill(&mut plain.flows, || query.flows(grid, window))?;
            }
            (_, true) => fill(&mut plain.flows, || query.flows(grid, window))?,
            (View::Through, false) => {
                fill(&mut ruled.through, || query.through(grid, window))?;
                fill(&mut ruled.landings, || query.landings(grid, window))?;
                fill(&mut ruled.counts, || query.counts(grid, window))?;
            }
            (_, false) => {
                fill(&mut ruled.counts, || query.counts(grid, window))?;
                fill(&mut ruled.arrivals, || query.arrivals(grid, window))?;
                if view == View::Directions {
                    fill(&mut ruled.exits, || query.exits(grid, window))?;
                }
            }
        }
        if matches!(view, View::Through | View::Heat) && self.shares.is_empty() {
            let shares = all_cells(query.shares(grid, window))?;
            self.frame.bottlenecks = self.scene.bottlenecks(&self.frame, &shares)?;
            self.shares = shares;
        }
        Ok(())
    }

    /// Explains a cell of the window in a view that has been computed.
    pub(super) fn explanation(&self, view: View, pos: Pos, max_digits: usize) -> Explanation {
        let (modulus, lang) = (self.scene.query.get_modulus(), self.scene.options.lang);
        // A sum may read cells that lie outside this window and inside the scene's.
        let frame = &Frame { window: self.scene.frame.window, ..self.frame.clone() };
        let explainer = Explainer { frame, modulus, lang, max_digits };
        let (plain, ruled, index) = (&self.plain, &self.ruled, self.frame.index(pos));
        match (view, frame.rules.is_plain()) {
            (View::Heat, _) => explainer.share(pos, self.shares[index]),
            (View::Counts, true) => explainer.count(pos, &plain.flows[index]),
            (View::Directions, true) => explainer.directions(pos, &plain.flows[index]),
            (View::Through, true) => {
                explainer.visits(pos, &plain.flows[index], &plain.visits[index])
            }
            (View::Through, false) => {
                let (is_reached, count) =
                    (ruled.counts[index].is_some(), ruled.through[index].as_ref());
                explainer.landings(pos, is_reached, &ruled.landings[index], count)
            }
            (_, false) => {
                let count = ruled.counts[index].as_ref();
                let mut explanation =
                    explainer.arrivals_by_step(pos, &ruled.arrivals[index], count);
                let exits = ruled.exits.get(index).filter(|_| view == View::Directions);
                explanation.lines.extend(exits.and_then(|exits| explainer.exits_by_heading(exits)));
                explanation
            }
        }
    }
}

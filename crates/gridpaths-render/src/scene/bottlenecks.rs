//! The cells that every path visits.

use gridpaths::Pos;
use gridpaths::table::Share;

use super::Scene;
use super::table::all_cells;
use crate::error::Result;
use crate::figure::{Content, Figure, Frame};
use crate::view::View;

/// A smaller share cannot be a rounded 1.
const NEARLY_ALL: f64 = 1.0 - 1e-6;
/// The largest prime below 2^64.
const LARGE_PRIME: u64 = u64::MAX - 58;

impl<'a> Scene<'a> {
    /// The figure of the scene's window, with its bottlenecks if the view is of whole paths.
    pub(super) fn marked_figure(&self, view: View) -> Result<Figure<'a>> {
        let mut figure = self.figure(view, self.frame.window)?;
        let share = |it: &Content| if let Content::Share(share) = it { Some(*share) } else { None };
        let shares = match view {
            View::Counts | View::Directions => return Ok(figure),
            View::Through => all_cells(self.query.shares(self.frame.grid, self.frame.window))?,
            View::Heat => figure.contents.iter().filter_map(share).collect(),
        };
        figure.frame.bottlenecks = self.bottlenecks(&figure.frame, &shares)?;
        Ok(figure)
    }

    /// Those in the window of `frame`, which has these `shares`.
    ///
    /// A share cannot tell "all" from "all but one in 10^50", and the user's modulus may be as small
    /// as 2. So the paths through a cell whose share is nearly 1 are compared with all paths modulo
    /// a 64-bit prime, which errs only if those that avoid the cell number a multiple of it.
    pub(super) fn bottlenecks(&self, frame: &Frame, shares: &[Share]) -> Result<Vec<Pos>> {
        let nearly_all = frame.positions().zip(shares).filter(|it| it.1.to_f64() > NEARLY_ALL);
        let mut cells = Vec::from_iter(nearly_all.map(|it| it.0));
        if cells.iter().any(|&pos| !frame.end_cells().contains(&Some(pos))) {
            let query = self.query.clone().modulus(LARGE_PRIME);
            let through = all_cells(query.through(frame.grid, frame.window))?;
            let all = query.count_by_table(frame.grid)?;
            cells.retain(|&pos| through[frame.index(pos)] == all);
        }
        Ok(cells)
    }
}

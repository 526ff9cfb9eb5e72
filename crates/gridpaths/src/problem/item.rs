//! What an input puts on its grid.

use crate::error::{Error, Result};
use crate::grid::cell::{Behaviour, Exits, Heading};
use crate::grid::{Cell, Grid, Pos};
use crate::rules::Step;

/// Something that an input puts on its grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Item {
    /// A cell that is not open.
    Cell(Pos, Cell),
    /// A closed road between two neighbouring cells, which may be given from either end.
    Road(Pos, Pos),
    /// One of the steps that every path must begin with.
    Step(Step),
}

impl Item {
    /// The cell itself, or a road's two ends in reading order. No two entries that differ in more
    /// than their spelling have the same.
    pub(super) fn span(self) -> (Pos, Pos) {
        match self {
            Self::Cell(pos, _) => (pos, pos),
            Self::Road(a, b) => (a.min(b), a.max(b)),
            Self::Step(_) => Default::default(),
        }
    }

    /// False for a road whose ends are not neighbours.
    pub(super) fn is_possible(self) -> bool {
        let Self::Road(a, b) = self else { return true };
        matches!((a.row.abs_diff(b.row), a.col.abs_diff(b.col)), (0, 1) | (1, 0))
    }
}

/// The grid that ends at `last` and has these items, which are inside it. A cell that is listed as
/// two kinds is an error, which `locate` ties to the later item's index.
pub(super) fn grid_of(
    last: Pos,
    items: &[Item],
    locate: impl Fn(Error, usize) -> Error,
) -> Result<Grid> {
    let (mut cells, mut closed) = (Vec::new(), Vec::new());
    for (index, &item) in (0u32..).zip(items) {
        match (item, item.span()) {
            (Item::Cell(pos, cell), _) => cells.push((pos, cell, index)),
            (Item::Step(_), _) => {}
            (_, (near, far)) if near.row == far.row => closed.push((near, Heading::Right)),
            (_, (near, _)) => closed.push((near, Heading::Down)),
        }
    }
    closed.sort_unstable();
    cells.extend(closed.chunk_by(|a, b| a.0 == b.0).map(|roads| {
        let is_open = |heading| roads.iter().all(|road| road.1 != heading);
        let exits = Exits { right: is_open(Heading::Right), down: is_open(Heading::Down) };
        (roads[0].0, Behaviour::with_exits(exits), 0)
    }));
    let list = crate::grid::list::List::new(cells)
        .map_err(|conflict| locate(Error::invalid(conflict.message()), conflict.tag as usize))?;
    Ok(Grid::from_list(last.row + 1, last.col + 1, list))
}

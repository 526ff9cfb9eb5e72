//! One input to a problem.

use super::description::Problem;
use crate::count::Query;
use crate::error::{Error, Result};
use crate::grid::cell::{Exits, Heading, Rule};
use crate::grid::{Cell, Grid, Pos};
use crate::number::Count;
use crate::rules::Rules;

/// One input to a problem, with its lists in the order given.
///
/// `Display` writes it as its judge would, without a final newline.
///
/// ```
/// use gridpaths::problem::Problem;
///
/// let school = Problem::named("school").unwrap();
/// let instance = school.read("solution(4, 3, [[3, 2], [2, 2]])".as_bytes())?;
/// assert_eq!(instance.to_string(), "4, 3, [[3,2],[2,2]]");
/// assert_eq!(instance.count()?, 2);
/// # Ok::<(), gridpaths::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Instance {
    pub(super) problem: Problem,
    pub(super) numbers: Vec<u64>,
    /// The entries of its lists. A map's cells are in `grid` alone.
    pub(super) listed: Vec<Item>,
    pub(super) grid: Grid,
    pub(super) ends: [Pos; 2],
    pub(super) rules: Rules,
    pub(super) notes: Vec<String>,
}

/// Something that an input puts on its grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[doc(hidden)]
pub enum Item {
    /// A cell that is not open.
    Cell(Pos, Cell),
    /// A closed road between two neighbouring cells, which may be given from either end.
    Road(Pos, Pos),
}

impl Instance {
    /// The problem that it is an input to.
    pub fn problem(&self) -> &Problem {
        &self.problem
    }

    /// The value of each of the problem's [fields](Problem::fields) that is a number, and 0 for
    /// each that is not.
    #[doc(hidden)]
    pub fn numbers(&self) -> &[u64] {
        &self.numbers
    }

    /// The entries of its lists as they were given, or its map's special cells in reading order.
    #[doc(hidden)]
    pub fn items(&self) -> impl Iterator<Item = Item> {
        let of_map = self.problem.0.map().map(|_| self.grid.special_cells());
        let of_map = of_map.into_iter().flatten().map(|(pos, cell)| Item::Cell(pos, cell));
        self.listed.iter().copied().chain(of_map)
    }

    /// Its grid, on which a closed road is a cell that lacks that exit.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// Its start and its goal.
    pub fn ends(&self) -> (Pos, Pos) {
        self.ends.into()
    }

    /// The problem's rules, with this input's numbers in them.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The query that it asks: the problem's modulus, and this input's ends and rules.
    pub fn query(&self) -> Query {
        self.problem.query().start(self.ends[0]).goal(self.ends[1]).rules(self.rules.clone())
    }

    /// Its answer.
    ///
    /// # Errors
    ///
    /// If the job is past a limit.
    pub fn count(&self) -> Result<Count> {
        self.query().count(&self.grid)
    }

    /// A sentence on each part of its text that was ignored. Show them to people.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }
}

/// Two instances of a problem are equal if they are written alike.
impl PartialEq for Instance {
    fn eq(&self, other: &Self) -> bool {
        self.problem.name() == other.problem.name()
            && self.numbers == other.numbers
            && self.items().eq(other.items())
    }
}

impl Item {
    /// The cell itself, or a road's two ends in reading order. No two entries that differ in more
    /// than their spelling have the same.
    pub(super) fn span(self) -> (Pos, Pos) {
        match self {
            Self::Cell(pos, _) => (pos, pos),
            Self::Road(a, b) => (a.min(b), a.max(b)),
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
            (_, (near, far)) if near.row == far.row => closed.push((near, Heading::Right)),
            (_, (near, _)) => closed.push((near, Heading::Down)),
        }
    }
    closed.sort_unstable();
    cells.extend(closed.chunk_by(|a, b| a.0 == b.0).map(|roads| {
        let is_open = |heading| roads.iter().all(|road| road.1 != heading);
        let exits = Exits { right: is_open(Heading::Right), down: is_open(Heading::Down) };
        (roads[0].0, Rule::with_exits(exits), 0)
    }));
    let list = crate::grid::list::List::new(cells)
        .map_err(|conflict| locate(Error::invalid(conflict.message()), conflict.tag as usize))?;
    Ok(Grid::from_list(last.row + 1, last.col + 1, list))
}

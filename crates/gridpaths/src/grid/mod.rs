//! The model: cells, places and grids.

pub(crate) mod bits;
pub(crate) mod cell;
pub(crate) mod list;
pub(crate) mod numbers;
pub(crate) mod packed;
mod pos;
mod window;

use std::fmt::{self, Write};
use std::sync::Arc;

pub use cell::{Cell, Heading};
use list::List;
use numbers::{NumberRow, NumberRows, Numbers};
use packed::Packed;
pub use pos::Pos;
pub use window::Window;

use crate::error::{Error, Result};
use crate::{limits, message};

/// A rectangle of cells, from 1 x 1 to 10^18 x 10^18.
///
/// A grid is parsed from text, or built from [rows of bytes](Self::from_rows), from
/// [a function](Self::from_fn) or from [a list](Self::from_cells) of its special cells. `Display` writes it as text that parses
/// back to an equal grid: a map, or a list if it was built from one and is large.
///
/// Its cells may also [hold numbers](Self::from_numbers). `Display` then writes those, as a
/// [`Format::Map`](crate::Format::Map) for [`Input::open_numbers`](crate::Input::open_numbers).
///
/// ```
/// use gridpaths::{Cell, Grid, Pos};
///
/// let parsed: Grid = "....\n.#..\n....".parse()?;
/// let listed = Grid::from_cells(3, 4, [(Pos { row: 1, col: 1 }, Cell::Blocked)])?;
/// assert_eq!(parsed, listed);
/// # Ok::<(), gridpaths::Error>(())
/// ```
#[derive(Clone)]
pub struct Grid {
    rows: u64,
    cols: u64,
    storage: Storage,
    numbers: Option<Arc<Numbers>>,
}

#[derive(Clone)]
pub(crate) enum Storage {
    Packed(Packed),
    List(List),
}

/// A listed grid with more cells than this is printed as a list.
const LARGEST_PRINTED_MAP: u64 = 10_000;

impl Grid {
    /// The most rows or columns of any grid: 10^18.
    pub const MAX_SIDE: u64 = limits::MAX_SIDE;

    /// The most columns of a grid that is given cell by cell, and not as a list: 10^8.
    pub const MAX_MAP_WIDTH: u64 = limits::MAX_MAP_WIDTH;

    /// The grid whose cell at each place is what `cell_at` returns, asked in reading order.
    ///
    /// Takes time in proportion to the area, and one to three bits a cell.
    ///
    /// # Errors
    ///
    /// If a side is 0, the width is over 10^8, or the cells could take more than 4 GiB.
    pub fn from_fn(rows: u64, cols: u64, mut cell_at: impl FnMut(Pos) -> Cell) -> Result<Self> {
        check_size(rows, cols)?;
        limits::check_map_width(cols)?;
        limits::check_stored_grid(Packed::bytes_for(rows, cols, cell::CODE_BITS))?;
        let mut packed = Packed::new(rows as usize, cols as usize);
        for row in 0..rows {
            for col in 0..cols {
                packed.mark(row as usize, col as usize, cell_at(Pos { row, col }));
            }
        }
        Ok(Self::from_packed(packed))
    }

    /// The grid that is open but for `cells`, which may come in any order and may repeat.
    ///
    /// Time and memory follow the number of cells listed, not the area.
    ///
    /// # Errors
    ///
    /// If a side is 0 or over 10^18, a cell is outside the grid or is listed as two kinds, or
    /// there are more than 10^7 cells.
    pub fn from_cells(
        rows: u64,
        cols: u64,
        cells: impl IntoIterator<Item = (Pos, Cell)>,
    ) -> Result<Self> {
        check_size(rows, cols)?;
        let mut entries = Vec::new();
        for (pos, cell) in cells {
            check_inside(pos, rows, cols, "cell")?;
            limits::check_listed_cells(entries.len() as u64 + 1)?;
            entries.push((pos, cell, ()));
        }
        let list = List::new(entries).map_err(|conflict| Error::invalid(conflict.message()))?;
        Ok(Self::from_list(rows, cols, list))
    }

    /// The grid of open cells that hold these numbers, which may be of any integer type.
    ///
    /// If the first row has one number and each has one more than that before it, the grid is a
    /// *triangle*. Its cells are left-aligned, and those beside them are blocked.
    ///
    /// ```
    /// use gridpaths::{Grid, Pos};
    ///
    /// let triangle = Grid::from_numbers([vec![7], vec![3, 8], vec![8, 1, 0]])?;
    /// assert!(triangle.is_triangle());
    /// assert_eq!(triangle.number(Pos { row: 1, col: 1 }), Some(8));
    /// # Ok::<(), gridpaths::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If there is no cell, the rows make neither a rectangle nor a triangle, a number does not fit
    /// an `i64`, or the numbers take more than 4 GiB.
    pub fn from_numbers<T: Copy + Into<i128>>(
        rows: impl IntoIterator<Item: AsRef<[T]>>,
    ) -> Result<Self> {
        let (mut all, mut row) = (NumberRows::default(), NumberRow::default());
        for (index, numbers) in (0..).zip(rows) {
            row.fill(numbers.as_ref(), index)?;
            all.push(&row)?;
        }
        Self::from_number_rows(all)
    }

    /// The same numbers on other kinds of cell: open ones but for `cells`. Any that is beside a
    /// triangle stays blocked.
    ///
    /// # Errors
    ///
    /// As [`from_cells`](Self::from_cells).
    pub fn with_cells(&self, cells: impl IntoIterator<Item = (Pos, Cell)>) -> Result<Self> {
        let listed = Self::from_cells(self.rows, self.cols, cells)?;
        if self.numbers.is_none() {
            return Ok(listed);
        }
        let kind =
            |pos| if self.is_beside_triangle(pos) { Cell::Blocked } else { listed.cell(pos) };
        Ok(Self { numbers: self.numbers.clone(), ..Self::from_fn(self.rows, self.cols, kind)? })
    }

    pub(crate) fn from_number_rows(rows: NumberRows) -> Result<Self> {
        let (packed, numbers) = rows.finish()?;
        Ok(Self { numbers: Some(numbers.into()), ..Self::from_packed(packed) })
    }

    pub(crate) fn from_packed(packed: Packed) -> Self {
        let (rows, cols) = (packed.rows() as u64, packed.cols() as u64);
        Self { rows, cols, storage: Storage::Packed(packed), numbers: None }
    }

    pub(crate) fn from_list(rows: u64, cols: u64, list: List) -> Self {
        Self { rows, cols, storage: Storage::List(list), numbers: None }
    }

    /// The number of rows.
    pub fn rows(&self) -> u64 {
        self.rows
    }

    /// The number of columns.
    pub fn cols(&self) -> u64 {
        self.cols
    }

    /// The cell at `pos`, or `None` outside the grid. For a listed grid this is a binary search.
    pub fn get(&self, pos: Pos) -> Option<Cell> {
        pos.reaches(self.last()).then(|| self.cell(pos))
    }

    /// Whether its cells hold numbers.
    pub fn has_numbers(&self) -> bool {
        self.numbers.is_some()
    }

    /// The number that the cell at `pos` holds, or `None` if it is blocked or outside the grid, or
    /// the grid has no numbers.
    pub fn number(&self, pos: Pos) -> Option<i64> {
        let numbers = self.numbers.as_ref()?;
        self.get(pos)?.can_be_entered().then(|| numbers.at(pos))
    }

    /// Whether its numbers make a triangle of two rows or more. See
    /// [`Query::rules_on`](crate::Query::rules_on) for what that means to a path.
    pub fn is_triangle(&self) -> bool {
        self.numbers.as_ref().is_some_and(|it| it.outline.is_triangle)
    }

    /// Whether it is a triangle, and `pos` is past the end of its row.
    pub fn is_beside_triangle(&self, pos: Pos) -> bool {
        self.is_triangle() && pos.col > pos.row
    }

    pub(crate) fn numbers(&self) -> Option<&Arc<Numbers>> {
        self.numbers.as_ref()
    }

    /// The cells that are not open, in reading order.
    pub fn special_cells(&self) -> impl Iterator<Item = (Pos, Cell)> {
        self.special_cells_within(Pos::default(), self.last())
    }

    /// The bottom right cell.
    pub(crate) fn last(&self) -> Pos {
        Pos { row: self.rows - 1, col: self.cols - 1 }
    }

    pub(crate) fn storage(&self) -> &Storage {
        &self.storage
    }

    /// The number of bit planes that its kinds of cell need.
    pub(crate) fn depth(&self) -> usize {
        match &self.storage {
            Storage::Packed(packed) => packed.planes().len(),
            Storage::List(list) => list.depth(),
        }
    }

    /// The cell at a place that is inside the grid.
    #[inline]
    pub(crate) fn cell(&self, pos: Pos) -> Cell {
        match &self.storage {
            Storage::Packed(packed) => packed.get(pos.row as usize, pos.col as usize),
            Storage::List(list) => list.get(pos),
        }
    }

    /// Gives `cells`, which are open, the kinds that it has from `corner` on.
    pub(crate) fn copy_to(&self, corner: Pos, cells: &mut Packed) {
        let far = Pos { row: cells.rows() as u64 - 1, col: cells.cols() as u64 - 1 };
        match &self.storage {
            Storage::Packed(all) => cells.copy_from(all, corner.row as usize, corner.col as usize),
            Storage::List(list) => {
                for (pos, cell) in list.within(corner, far.offset_by(corner)) {
                    let Pos { row, col } = pos.relative_to(corner);
                    cells.mark(row as usize, col as usize, cell);
                }
            }
        }
    }

    /// A copy of the kinds of cell in the rectangle from `first` to `last`.
    pub(crate) fn cropped(&self, first: Pos, last: Pos) -> Result<Self> {
        let (rows, cols) = (last.row - first.row + 1, last.col - first.col + 1);
        match &self.storage {
            _ if (rows, cols) == (self.rows, self.cols) => Ok(self.clone()),
            Storage::Packed(_) => Self::from_fn(rows, cols, |pos| self.cell(pos.offset_by(first))),
            Storage::List(list) => {
                let cells = list.within(first, last);
                Self::from_cells(
                    rows,
                    cols,
                    cells.map(|(pos, cell)| (pos.relative_to(first), cell)),
                )
            }
        }
    }

    /// The special cells of the rectangle from `first` to `last`, in reading order.
    pub(crate) fn special_cells_within(
        &self,
        first: Pos,
        last: Pos,
    ) -> Box<dyn Iterator<Item = (Pos, Cell)> + '_> {
        let packed = match &self.storage {
            Storage::List(list) => return Box::new(list.within(first, last)),
            Storage::Packed(packed) => packed,
        };
        Box::new((first.row..=last.row).flat_map(move |row| {
            let runs = packed.special_bits(row as usize, first.col as usize, last.col as usize + 1);
            runs.flat_map(move |(run, mut bits)| {
                std::iter::from_fn(move || {
                    let col = run + (bits != 0).then(|| bits.trailing_zeros())? as usize;
                    bits &= bits - 1;
                    Some((Pos { row, col: col as u64 }, packed.get(row as usize, col)))
                })
            })
        }))
    }
}

pub(crate) fn check_size(rows: u64, cols: u64) -> Result<()> {
    limits::check_side(rows, "rows")?;
    limits::check_side(cols, "columns")
}

/// Checks that `pos` is inside a grid of this size. `what` names it in the error, as in `the start`.
pub(crate) fn check_inside(pos: Pos, rows: u64, cols: u64, what: &'static str) -> Result<()> {
    if pos.row < rows && pos.col < cols {
        return Ok(());
    }
    Err(Error::invalid(message!(
        "{} {} is outside the grid: expected a row from 1 to {} and a column from 1 to {}",
        what,
        pos,
        rows,
        cols
    )))
}

impl PartialEq for Grid {
    fn eq(&self, other: &Self) -> bool {
        self.last() == other.last()
            && self.special_cells().eq(other.special_cells())
            && self.numbers == other.numbers
    }
}

impl Eq for Grid {}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_listed = matches!(self.storage, Storage::List(_));
        if is_listed && self.rows.saturating_mul(self.cols) > LARGEST_PRINTED_MAP {
            writeln!(f, "{} {} {}", self.rows, self.cols, self.special_cells().count())?;
            return self.special_cells().try_for_each(|(pos, cell)| {
                writeln!(f, "{} {} {}", pos.row + 1, pos.col + 1, cell.symbol())
            });
        }
        (0..self.rows).try_for_each(|row| {
            let cells = (0..self.cols).map(|col| Pos { row, col });
            for pos in cells.take_while(|&pos| !self.is_beside_triangle(pos)) {
                if self.has_numbers() && pos.col > 0 {
                    f.write_char(' ')?;
                }
                match (self.cell(pos), self.number(pos)) {
                    (Cell::Open, Some(number)) => write!(f, "{number}")?,
                    (cell, _) => f.write_char(cell.symbol())?,
                }
            }
            f.write_char('\n')
        })
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Grid of {} x {}\n{self}", self.rows, self.cols)
    }
}

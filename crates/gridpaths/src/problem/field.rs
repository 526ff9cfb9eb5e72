//! The parts of a problem's input.

use std::ops::RangeInclusive;

use super::item::Item;
use crate::expression::Range;
use crate::grid::{Cell, Pos};
use crate::read::alphabet::Alphabet;
use crate::rules::Step;

/// One named part of a problem's input: a number, a list, a map or a string.
#[derive(Clone, Debug)]
pub struct Field {
    pub(super) name: String,
    pub(super) content: Content,
}

/// What a [`Field`] holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Shape {
    /// A whole number, 0 or more.
    Number,
    /// A side of the map that has a name and limits, but is not written in the input.
    UnwrittenNumber,
    /// A list of cells, each given by two coordinates.
    #[non_exhaustive]
    Points {
        /// Whether the column comes before the row.
        column_first: bool,
        /// The number of the first row and column: 0 or 1.
        origin: u64,
    },
    /// A list of closed roads, each given by the two neighbouring cells that it joins.
    Roads,
    /// A symbol or a number for every cell.
    Map,
    /// One string, with a symbol for each of the steps that every path must begin with.
    Steps,
}

#[derive(Clone, Debug)]
pub(super) enum Content {
    Number { range: Range, is_written: bool, starts_line: bool },
    List(List),
    Map(Map),
    Steps(Steps),
}

#[derive(Clone, Debug)]
pub(super) struct List {
    /// The kind of the listed cells, or `None` for a list of closed roads.
    pub(super) cell: Option<Cell>,
    pub(super) column_first: bool,
    pub(super) origin: u64,
    pub(super) count: Range,
    pub(super) may_repeat: bool,
}

#[derive(Clone, Debug)]
pub(super) struct Map {
    /// Where a kind has several symbols, the first is the one that is written.
    pub(super) symbols: Vec<(u8, Cell)>,
    pub(super) is_spaced: bool,
    /// With these, the symbols are only for the cells that are not open.
    pub(super) numbers: Option<CellNumbers>,
}

#[derive(Clone, Debug)]
pub(super) struct CellNumbers {
    pub(super) range: RangeInclusive<i64>,
    pub(super) is_triangle: bool,
    /// What is always written on the start and on the goal: a digit, or a letter, which holds 0.
    pub(super) on_ends: [Option<u8>; 2],
}

#[derive(Clone, Debug)]
pub(super) struct Steps {
    pub(super) symbols: Vec<(u8, Step)>,
    pub(super) count: Range,
}

/// What closed roads make of the cell that they lead out of.
const ROAD_ENDS: [Cell; 3] = [Cell::RightOnly, Cell::DownOnly, Cell::DeadEnd];

impl Field {
    /// Its name, which for a function is the parameter's.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// What it holds.
    pub fn shape(&self) -> Shape {
        match self.content {
            Content::Number { is_written: true, .. } => Shape::Number,
            Content::Number { is_written: false, .. } => Shape::UnwrittenNumber,
            Content::List(List { cell: None, .. }) => Shape::Roads,
            Content::List(List { column_first, origin, .. }) => {
                Shape::Points { column_first, origin }
            }
            Content::Map(_) => Shape::Map,
            Content::Steps(_) => Shape::Steps,
        }
    }

    /// Whether it is a map with other characters than digits, which a function gets as a list of strings.
    pub fn has_letters(&self) -> bool {
        matches!(&self.content, Content::Map(map) if map.has_letters())
    }

    pub(super) fn is_written(&self) -> bool {
        self.shape() != Shape::UnwrittenNumber
    }

    /// Whether it can put this kind of cell on the grid.
    pub(super) fn brings(&self, cell: Cell) -> bool {
        match &self.content {
            Content::Number { .. } | Content::Steps(_) => false,
            Content::List(list) => list.cell.map_or(ROAD_ENDS.contains(&cell), |own| own == cell),
            Content::Map(map) => map.symbols.iter().any(|symbol| symbol.1 == cell),
        }
    }

    /// What a message calls one entry of this list: `puddle` for `puddles`.
    pub(super) fn entry_name(&self) -> String {
        let singular = self.name.strip_suffix('s').filter(|singular| singular.len() > 2);
        singular.unwrap_or("point").replace('_', " ")
    }
}

impl List {
    /// Whether `item` belongs in this list.
    pub(super) fn takes(&self, item: &Item) -> bool {
        match *item {
            Item::Cell(_, cell) => self.cell == Some(cell),
            Item::Road(..) => self.cell.is_none(),
            Item::Step(_) => false,
        }
    }

    /// How many numbers one entry has.
    pub(super) fn width(&self) -> usize {
        if self.cell.is_some() { 2 } else { 4 }
    }

    /// What each number of an entry is, such as `column, row`.
    pub(super) fn entry_form(&self) -> String {
        vec![self.ordered(["row", "column"]).join(", "); self.width() / 2].join(", ")
    }

    /// Puts a row and a column in this list's order, or takes them out of it.
    pub(super) fn ordered<T>(&self, [first, second]: [T; 2]) -> [T; 2] {
        if self.column_first { [second, first] } else { [first, second] }
    }

    /// The two numbers that are written for a cell.
    pub(super) fn coordinates(&self, pos: Pos) -> [u64; 2] {
        self.ordered([pos.row + self.origin, pos.col + self.origin])
    }

    /// The cell that two numbers stand for, unless it is outside a grid that ends at `last`.
    #[inline]
    pub(super) fn place(&self, coordinates: [u64; 2], last: Pos) -> Option<Pos> {
        let [row, col] = self.ordered(coordinates).map(|number| number.wrapping_sub(self.origin));
        Some(Pos { row, col }).filter(|pos| pos.reaches(last))
    }
}

impl CellNumbers {
    /// What is always written at `pos`, if that is one of these `ends`.
    pub(super) fn written_on(&self, pos: Pos, ends: [Pos; 2]) -> Option<u8> {
        (0..2).find_map(|end| self.on_ends[end].filter(|_| ends[end] == pos))
    }

    /// The numbers that the cell at `pos` may hold.
    #[inline]
    pub(super) fn range_at(&self, pos: Pos, ends: [Pos; 2]) -> RangeInclusive<i64> {
        let fixed =
            self.written_on(pos, ends).map(|it| char::from(it).to_digit(10).unwrap_or(0).into());
        fixed.map_or(self.range.clone(), |number| number..=number)
    }
}

impl Map {
    pub(super) fn is_triangle(&self) -> bool {
        self.numbers.as_ref().is_some_and(|it| it.is_triangle)
    }

    /// Its symbols, and the letters that stand on its ends.
    fn all_symbols(&self) -> impl Iterator<Item = (u8, Cell)> {
        let on_ends = self.numbers.iter().flat_map(|it| it.on_ends).flatten();
        let letters = on_ends.filter(|it| !it.is_ascii_digit()).map(|it| (it, Cell::Open));
        self.symbols.iter().copied().chain(letters)
    }

    pub(super) fn has_letters(&self) -> bool {
        self.all_symbols().any(|symbol| !symbol.0.is_ascii_digit())
    }

    pub(super) fn symbol(&self, cell: Cell) -> u8 {
        self.symbols.iter().find(|symbol| symbol.1 == cell).map_or(b'?', |symbol| symbol.0)
    }

    /// Whether both are its symbols, for the same kind of cell.
    pub(super) fn are_synonyms(&self, a: u8, b: u8) -> bool {
        self.symbols.iter().any(|&(symbol, cell)| symbol == a && self.symbols.contains(&(b, cell)))
    }

    /// Its own symbols alone.
    pub(super) fn alphabet(&self) -> Alphabet {
        self.alphabet_of(self.all_symbols())
    }

    /// Its own symbols, and the usual ones for the same kinds where those mean nothing else.
    pub(super) fn lenient_alphabet(&self) -> Alphabet {
        let usual = self.symbols.iter().flat_map(|symbol| usual_symbols(symbol.1));
        self.alphabet_of(usual.chain(self.all_symbols()))
    }

    fn alphabet_of(&self, symbols: impl Iterator<Item = (u8, Cell)>) -> Alphabet {
        let alphabet = Alphabet::of(symbols);
        if self.numbers.is_some() { alphabet.with_numbers() } else { alphabet }
    }
}

/// The symbols that stand for `cell` in any map.
pub(super) fn usual_symbols(cell: Cell) -> impl Iterator<Item = (u8, Cell)> {
    cell.rule().symbols.iter().map(move |&symbol| (symbol, cell))
}

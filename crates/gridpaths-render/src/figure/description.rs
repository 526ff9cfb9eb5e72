//! What a figure shows, whatever it is drawn on.

use std::rc::Rc;

use gridpaths::problem::{Problem, Shape};
use gridpaths::table::{Share, Window};
use gridpaths::{Cell, Count, Grid, Heading, Pos, Rules, Step};

use crate::lang::Lang;

/// What one cell holds. A number is any text, or `None` where there is no path.
#[derive(Clone)]
pub(crate) enum Content {
    Number(Option<String>),
    /// A number for each heading, in the order of `Rules::headings`.
    Exits(Vec<(Step, Option<String>)>),
    Share(Share),
}

/// The part of a grid that is shown, and what is marked on it.
#[derive(Clone)]
pub(crate) struct Frame<'a> {
    pub(crate) grid: &'a Grid,
    /// Their regions are laid over the grid, and their via cells are marked.
    pub(crate) rules: Rc<Rules>,
    pub(crate) window: Window,
    pub(crate) start: Pos,
    pub(crate) goal: Pos,
    /// Whether the axes carry the judge's x and y as well.
    pub(crate) judge_axes: bool,
    /// The label of the first row and of the first column.
    pub(crate) first_number: u64,
    /// Whether a cell's missing exits are drawn as closed roads, in place of its symbol.
    pub(crate) draws_roads: bool,
    /// The cells of a path, in order.
    pub(crate) path: Vec<Pos>,
    /// Whether that path was found as one with the best sum, and not given.
    pub(crate) is_path_best: bool,
    /// The marked cells: the one that the user chose, or the first where two tables differ.
    pub(crate) focus: Vec<Pos>,
    /// The cells that every path visits, in reading order, where a figure needs to know them.
    pub(crate) bottlenecks: Vec<Pos>,
}

/// A frame with something in each cell.
pub(crate) struct Figure<'a> {
    pub(crate) frame: Frame<'a>,
    /// One for each cell of the window, in reading order.
    pub(crate) contents: Vec<Content>,
}

/// The words that go with a figure.
pub(crate) struct Caption {
    pub(crate) title: &'static str,
    pub(crate) facts: Vec<String>,
    /// Its language, which the axes and the legend share.
    pub(crate) lang: Lang,
}

/// A sign in a figure that its legend explains.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum LegendKey {
    Start,
    Goal,
    Via,
    /// The number that a cell holds, beside what the view has for it.
    OwnNumber,
    Kind(Cell),
    NoPath,
    Path,
    BestPath,
    Focus,
    Shortened,
}

impl Content {
    pub(crate) fn exits<'a>(exits: impl IntoIterator<Item = (Step, Option<&'a Count>)>) -> Self {
        Self::Exits(exits.into_iter().map(|(way, it)| (way, it.map(Count::to_string))).collect())
    }

    pub(crate) fn count(count: Option<&Count>) -> Self {
        Self::Number(count.map(Count::to_string))
    }

    pub(crate) fn has_path(&self) -> bool {
        match self {
            Self::Share(share) => !share.is_zero(),
            _ => self.numbers().next().is_some(),
        }
    }

    pub(super) fn numbers(&self) -> impl Iterator<Item = &str> {
        let (number, exits) = match self {
            Self::Number(number) => (number.as_deref(), &[][..]),
            Self::Exits(exits) => (None, &exits[..]),
            Self::Share(_) => (None, &[][..]),
        };
        number.into_iter().chain(exits.iter().filter_map(|exit| exit.1.as_deref()))
    }
}

/// The name of a problem's list whose entries are `[x, y]`: a column and then a row, counted from 1.
pub(crate) fn list_of_x_and_y(problem: &Problem) -> Option<&str> {
    let is_x_and_y = |shape| matches!(shape, Shape::Points { column_first: true, origin: 1, .. });
    problem.fields().iter().find(|field| is_x_and_y(field.shape())).map(|field| field.name())
}

impl<'a> Frame<'a> {
    /// All of `grid` with the default ends, and the axes that suit `problem`.
    pub(crate) fn whole(grid: &'a Grid, problem: Option<&Problem>) -> Self {
        let window = Window::whole(grid);
        Self {
            grid,
            rules: Rc::default(),
            window,
            start: window.first(),
            goal: window.last(),
            judge_axes: problem.is_some_and(|it| list_of_x_and_y(it).is_some()),
            first_number: 1,
            draws_roads: false,
            path: Vec::new(),
            is_path_best: false,
            focus: Vec::new(),
            bottlenecks: Vec::new(),
        }
    }

    pub(crate) fn rows(&self) -> impl Iterator<Item = u64> + use<> {
        self.window.first().row..=self.window.last().row
    }

    pub(crate) fn cols(&self) -> impl Iterator<Item = u64> + use<> {
        self.window.first().col..=self.window.last().col
    }

    /// The cells of the window, in reading order.
    pub(crate) fn positions(&self) -> impl Iterator<Item = Pos> {
        self.rows().flat_map(|row| self.cols().map(move |col| Pos { row, col }))
    }

    /// Where a cell of the window comes in reading order.
    pub(crate) fn index(&self, pos: Pos) -> usize {
        let first = self.window.first();
        ((pos.row - first.row) * self.window.cols() + pos.col - first.col) as usize
    }

    pub(crate) fn cell(&self, pos: Pos) -> Cell {
        self.rules.cell_at(self.grid, pos).unwrap_or(Cell::Blocked)
    }

    /// The number that a cell holds, if the rules make use of it.
    pub(crate) fn own_number(&self, pos: Pos) -> Option<i64> {
        self.grid
            .number(pos)
            .filter(|_| self.rules.need_numbers() && self.cell(pos).can_be_entered())
    }

    /// The cells of the window that are drawn: all but those beside a triangle.
    pub(super) fn drawn_positions(&self) -> impl Iterator<Item = Pos> {
        self.positions().filter(|&pos| !self.grid.is_beside_triangle(pos))
    }

    /// Whether it is a whole triangle, whose rows can be centred.
    pub(super) fn is_whole_triangle(&self) -> bool {
        self.grid.is_triangle() && self.window == Window::whole(self.grid)
    }

    /// The start and the goal, each unless it is a whole row.
    pub(crate) fn end_cells(&self) -> [Option<Pos>; 2] {
        [(!self.rules.from_top).then_some(self.start), (!self.rules.to_bottom).then_some(self.goal)]
    }

    /// Whether a path may start on a cell, and whether one may end there.
    pub(super) fn is_end(&self, pos: Pos) -> [bool; 2] {
        let is_it = |end: Pos, is_row: bool| pos == end || is_row && pos.row == end.row;
        [is_it(self.start, self.rules.from_top), is_it(self.goal, self.rules.to_bottom)]
    }

    pub(super) fn is_on_path(&self, pos: Pos) -> bool {
        self.path.binary_search(&pos).is_ok()
    }

    pub(super) fn is_bottleneck(&self, pos: Pos) -> bool {
        self.bottlenecks.binary_search(&pos).is_ok()
    }

    /// A cell in a caption: as the problem writes it, if that is not row and then column.
    pub(crate) fn name_of(&self, pos: Pos) -> String {
        match self.judge_axes {
            true => format!("({}, {})", self.col_label(pos.col), self.row_label(pos.row)),
            false => pos.to_string(),
        }
    }

    pub(crate) fn row_label(&self, row: u64) -> String {
        format!("{}{}", if self.judge_axes { "y=" } else { "" }, row + self.first_number)
    }

    pub(crate) fn col_label(&self, col: u64) -> String {
        format!("{}{}", if self.judge_axes { "x=" } else { "" }, col + self.first_number)
    }

    /// Whether a kind of cell is marked with its symbol.
    fn marks(&self, cell: Cell) -> bool {
        cell != Cell::Open && (cell == Cell::Blocked || !self.draws_roads)
    }

    /// Whether a closed road is drawn on this side of a cell.
    pub(super) fn has_closed_road(&self, pos: Pos, heading: Heading) -> bool {
        !self.marks(self.cell(pos)) && !self.cell(pos).allows(None, heading)
    }

    /// The letters of the ends that lie on a cell, or else that of a via cell.
    pub(super) fn end_letters(&self, pos: Pos) -> &'static str {
        match self.end_cells().map(|end| end == Some(pos)).into() {
            (true, true) => "SG",
            (true, false) => "S",
            (false, true) => "G",
            (false, false) if self.rules.via.contains(&pos) => "V",
            (false, false) => "",
        }
    }

    /// The via cells that are neither the start nor the goal.
    pub(super) fn via_cells(&self) -> Vec<Pos> {
        self.rules.via.iter().copied().filter(|&pos| self.end_letters(pos) == "V").collect()
    }

    /// The characters that tell a cell's kind, and whether it is an end.
    pub(super) fn signs(&self, pos: Pos) -> String {
        let symbol = Some(self.cell(pos)).filter(|&cell| self.marks(cell)).map(Cell::symbol);
        self.end_letters(pos).chars().chain(symbol).collect()
    }

    /// The keys of the ends and marks that are in the window.
    pub(super) fn mark_keys(&self) -> impl Iterator<Item = LegendKey> + use<> {
        let shows = |cells: &[Pos]| cells.iter().any(|&pos| self.window.contains(pos));
        let keys = [
            (LegendKey::Start, shows(self.end_cells()[0].as_slice())),
            (LegendKey::Goal, shows(self.end_cells()[1].as_slice())),
            (LegendKey::Via, shows(&self.via_cells())),
            (
                if self.is_path_best { LegendKey::BestPath } else { LegendKey::Path },
                shows(&self.path),
            ),
            (LegendKey::Focus, shows(&self.focus)),
        ];
        keys.into_iter().filter_map(|(key, is_shown)| is_shown.then_some(key))
    }
}

impl<'a> Figure<'a> {
    /// Asks `content` for each cell of the window, in reading order.
    pub(crate) fn new(frame: Frame<'a>, content: impl FnMut(Pos) -> Content) -> Self {
        Self { contents: frame.positions().map(content).collect(), frame }
    }

    pub(crate) fn content(&self, pos: Pos) -> &Content {
        &self.contents[self.frame.index(pos)]
    }

    /// The legend: a key for each sign that occurs in this figure.
    pub(super) fn keys(&self) -> Vec<LegendKey> {
        let cells: Vec<Cell> =
            self.frame.drawn_positions().map(|pos| self.frame.cell(pos)).collect();
        let kinds = Cell::all().filter(|kind| self.frame.marks(*kind) && cells.contains(kind));
        let lacks_path = |pos| {
            let (cell, content) = (self.frame.cell(pos), self.content(pos));
            let is_half_empty =
                matches!(content, Content::Exits(exits) if content.numbers().count() < exits.len());
            cell != Cell::Blocked && (is_half_empty || !content.has_path())
        };
        let no_path = self.frame.positions().any(lacks_path).then_some(LegendKey::NoPath);
        let mut numbers = self.contents.iter().flat_map(Content::numbers);
        let shortened =
            numbers.any(|number| number.starts_with(ROUNDED_SIGN)).then_some(LegendKey::Shortened);
        let has_numbers =
            self.frame.rules.need_numbers() && !matches!(self.contents[0], Content::Share(_));
        self.frame
            .mark_keys()
            .chain(has_numbers.then_some(LegendKey::OwnNumber))
            .chain(kinds.map(LegendKey::Kind))
            .chain(no_path)
            .chain(shortened)
            .collect()
    }
}

/// The first character of a number that was shortened.
pub(super) const ROUNDED_SIGN: char = '~';

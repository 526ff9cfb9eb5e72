//! A rectangle of a grid with the regions and the via cells laid over it.
//!
//! Regions are kept as they were given, and are painted only on the rows that are read.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::Arc;

use crate::error::Result;
use crate::grid::bits;
use crate::grid::numbers::Numbers;
use crate::grid::packed::{MARGIN, Packed, depth_of};
use crate::grid::{Cell, Grid, Pos, Storage, Window};
use crate::rules::{Inequality, Rules, Step};

/// The cells from `first` to `last`: those between the ends, or whole rows if a step goes left.
/// Positions are those of the whole grid.
#[derive(Clone)]
pub(crate) struct Board<'a> {
    grid: Cow<'a, Grid>,
    /// The position of the top left cell of `grid`, which may be a cropped copy.
    origin: Pos,
    pub(crate) first: Pos,
    pub(crate) last: Pos,
    /// For an end that is a whole row, the grid's corner.
    pub(crate) start: Pos,
    pub(crate) goal: Pos,
    /// Those of the whole grid.
    numbers: Option<Arc<Numbers>>,
    /// The rules, less the regions that miss the board. Via cells and straight cells are sorted.
    pub(crate) rules: Rules,
}

/// Whole rows of a map that is being read.
pub(crate) struct Part {
    pub(crate) cells: Arc<Grid>,
    /// The row of the map that is its first.
    pub(crate) top: u64,
    /// As far as it is known by now.
    pub(crate) goal: Pos,
}

impl<'a> Board<'a> {
    /// The rules must [lead](Rules::may_lead) from `start` to `goal`.
    pub(crate) fn new(grid: &'a Grid, rules: &Rules, start: Pos, goal: Pos) -> Self {
        let (first, last) = match rules.goes_left() {
            true => (Pos { col: 0, ..start }, Pos { row: goal.row, ..grid.last() }),
            false => (start, goal),
        };
        let mut rules = rules.clone();
        rules.blocks.retain(|block| block.0.reaches(last) && first.reaches(block.1));
        rules.straight.retain(|&pos| first.reaches(pos) && pos.reaches(last));
        rules.keep.retain(|keep| corners(first, last).iter().any(|&pos| !keep.holds_at(pos)));
        for cells in [&mut rules.via, &mut rules.straight] {
            cells.sort_unstable();
            cells.dedup();
        }
        let (numbers, origin) = (grid.numbers().cloned(), Pos::default());
        Self { grid: Cow::Borrowed(grid), origin, first, last, start, goal, numbers, rules }
    }

    /// The same columns and rules, with the cells and the goal of `part`. No other cell may be read.
    pub(super) fn on<'b>(&self, part: &'b Part) -> Board<'b> {
        Board {
            grid: Cow::Borrowed(&part.cells),
            origin: Pos { row: part.top, col: 0 },
            first: self.first,
            last: Pos { row: part.goal.row, ..self.last },
            start: self.start,
            goal: part.goal,
            numbers: None,
            rules: self.rules.clone(),
        }
    }

    /// A board with its own copy of its cells, for an iterator that may outlive the grid.
    pub(crate) fn into_owned(self) -> Result<Board<'static>> {
        let Self { grid, origin, first, last, start, goal, numbers, rules } = self;
        let grid = grid.cropped(first.relative_to(origin), last.relative_to(origin))?;
        Ok(Board {
            grid: Cow::Owned(grid),
            origin: first,
            first,
            last,
            start,
            goal,
            numbers,
            rules,
        })
    }

    /// Whether every path runs from its first cell to its last.
    pub(crate) fn has_ends_in_corners(&self) -> bool {
        !(self.rules.from_top || self.rules.to_bottom || self.rules.goes_left())
    }

    /// The number that a cell holds, or 0 if the grid has none.
    #[inline]
    pub(crate) fn number(&self, pos: Pos) -> i64 {
        self.numbers.as_ref().map_or(0, |it| it.at(pos))
    }

    /// What landing on a cell adds to a path's sum, or 0 if sums do not matter.
    #[inline]
    pub(crate) fn gain(&self, pos: Pos) -> i128 {
        self.rules.objective.map_or(0, |_| self.number(pos).into())
    }

    /// The most times that a step is its offset.
    pub(super) fn longest_jump(&self) -> u64 {
        let numbers = self.numbers.as_ref().filter(|_| self.rules.jumps);
        numbers.map_or(1, |it| it.greatest.unsigned_abs())
    }

    /// The rows and columns from the first cell to the last.
    pub(crate) fn distance(&self) -> Pos {
        self.last.relative_to(self.first)
    }

    pub(crate) fn rows(&self) -> u64 {
        self.window().rows()
    }

    pub(crate) fn cols(&self) -> u64 {
        self.window().cols()
    }

    pub(crate) fn window(&self) -> Window {
        Window { first: self.first, last: self.last }
    }

    /// The grid that holds its own cells, and where they are in that.
    pub(crate) fn stored(&self) -> (&Grid, Window) {
        (&self.grid, self.window().relative_to(self.origin))
    }

    /// The bit planes that its cells need.
    pub(crate) fn depth(&self) -> usize {
        let added = if self.rules.straight.is_empty() { Cell::Blocked } else { Cell::Straight };
        self.grid.depth().max(depth_of(added))
    }

    #[inline]
    pub(crate) fn cell(&self, pos: Pos) -> Cell {
        self.rules.laid_over(self.grid.cell(pos.relative_to(self.origin)), pos)
    }

    /// The grid's own special cells in a rectangle, with no region laid over them.
    pub(crate) fn own_cells(&self, first: Pos, last: Pos) -> impl Iterator<Item = (Pos, Cell)> {
        let origin = self.origin;
        let cells =
            self.grid.special_cells_within(first.relative_to(origin), last.relative_to(origin));
        cells.map(move |(pos, cell)| (pos.offset_by(origin), cell))
    }

    /// How many [`own_cells`](Self::own_cells) it has. Counting may stop once they are over `enough`.
    pub(crate) fn count_own_cells(&self, enough: u64) -> u64 {
        let (grid, Window { first, last }) = self.stored();
        let Storage::Packed(packed) = grid.storage() else {
            return grid.special_cells_within(first, last).count() as u64;
        };
        let mut count = 0;
        for row in first.row..=last.row {
            let runs = packed.special_bits(row as usize, first.col as usize, last.col as usize + 1);
            for (_, bits) in runs {
                count += u64::from(bits.count_ones());
                if count > enough {
                    return count;
                }
            }
        }
        count
    }

    /// The part of one of its blocked rectangles that is on the board.
    pub(crate) fn clipped(&self, (first, last): (Pos, Pos)) -> (Pos, Pos) {
        let clamp = |pos: Pos| Pos {
            row: pos.row.clamp(self.first.row, self.last.row),
            col: pos.col.clamp(self.first.col, self.last.col),
        };
        (clamp(first), clamp(last))
    }

    /// Columns outside which no path lands in any of the rows from `top` to `bottom`.
    pub(crate) fn span(&self, top: u64, bottom: u64) -> Range<u64> {
        let mut span = self.kept(top, bottom);
        for via in self.rules.via.iter().filter(|_| !self.rules.goes_left()) {
            if via.row < top {
                span.start = span.start.max(via.col);
            } else if via.row > bottom {
                span.end = span.end.min(via.col + 1);
            }
        }
        let start = span.start.min(self.last.col + 1);
        start..span.end.max(start)
    }

    /// The part of a row's span that is in `cols`.
    pub(crate) fn span_within(&self, row: u64, cols: Range<u64>) -> Range<u64> {
        let span = self.span(row, row);
        let start = span.start.max(cols.start);
        start..span.end.min(cols.end).max(start)
    }

    fn kept(&self, top: u64, bottom: u64) -> Range<u64> {
        let each = self.rules.keep.iter().map(|keep| keep.columns(top, bottom));
        each.fold(self.first.col..self.last.col + 1, |a, b| a.start.max(b.start)..a.end.min(b.end))
    }

    /// Estimates of the cells in all spans of `height` rows each, and of the widest such span.
    pub(crate) fn spanned(&self, height: u64) -> (f64, f64) {
        const SAMPLES: u64 = 32;
        let Pos { row: drop, col } = self.distance();
        if self.rules.keep.is_empty() && self.rules.via.is_empty() {
            return ((drop + 1) as f64 * (col + 1) as f64, (col + 1) as f64);
        }
        let samples = SAMPLES.min(drop + 1);
        let width = |top: u64| {
            let span = self.span(top, self.last.row.min(top + height - 1));
            (span.end - span.start) as f64
        };
        let middle = |index: u64| u128::from(drop + 1) * u128::from(2 * index + 1) / 2;
        let tops =
            (0..samples).map(|it| self.first.row + (middle(it) / u128::from(samples)) as u64);
        let widths = Vec::from_iter(tops.map(width));
        // A row with a via cell can be far wider than those around it.
        let others = self.rules.via.iter().chain([&self.first, &self.last]);
        let others = others.filter(|pos| pos.row <= self.last.row).map(|pos| width(pos.row));
        let widest = others.chain(widths.iter().copied()).fold(0.0, f64::max);
        let area = widths.iter().sum::<f64>() / samples as f64 * (drop + 1) as f64;
        (area.max(widest), widest)
    }

    /// Makes `cells` the cells of these rows and columns, which must be on the board.
    pub(crate) fn read(&self, rows: Range<u64>, cols: Range<u64>, cells: &mut Packed) {
        let (height, width) = ((rows.end - rows.start) as usize, (cols.end - cols.start) as usize);
        cells.reset(height, width, self.depth());
        if width == 0 {
            return;
        }
        let corner = Pos { row: rows.start, col: cols.start };
        let far = Pos { row: rows.end - 1, col: cols.end - 1 };
        let place = |pos: Pos| ((pos.row - corner.row) as usize, (pos.col - corner.col) as usize);
        self.grid.copy_to(corner.relative_to(self.origin), cells);
        for &pos in self.rules.straight.iter().filter(|it| corner.reaches(**it) && it.reaches(far))
        {
            let (row, col) = place(pos);
            if cells.get(row, col) != Cell::Blocked {
                cells.fill(row, col..col + 1, Cell::Straight);
            }
        }
        let mut block = |row: u64, blocked: Range<u64>| {
            cells.fill((row - rows.start) as usize, within(blocked, &cols), Cell::Blocked);
        };
        for (first, last) in &self.rules.blocks {
            (first.row.max(rows.start)..rows.end.min(last.row + 1))
                .for_each(|row| block(row, first.col..last.col + 1));
        }
        let is_cut =
            |keep: &&Inequality| corners(corner, far).iter().any(|&pos| !keep.holds_at(pos));
        for keep in self.rules.keep.iter().filter(is_cut) {
            for row in rows.clone() {
                let kept = keep.columns(row, row);
                block(row, 0..kept.start);
                block(row, kept.end..u64::MAX);
            }
        }
    }

    /// Whether [`read_barred`](Self::read_barred) may bar any cell from `step`.
    pub(crate) fn may_bar(&self, step: Step) -> bool {
        !self.rules.via.is_empty() || (self.rules.no_corner_cutting && !step.is_plain())
    }

    /// Sets a bit in `barred` for each of the columns `cols` of `row` from which `step` would cut a
    /// corner, or leave a via cell behind. It has a bit for each column, and starts as zeros.
    pub(crate) fn read_barred(
        &self,
        row: u64,
        cols: Range<u64>,
        step: Step,
        barred: &mut [u8],
        scratch: &mut Packed,
    ) {
        if self.rules.goes_left() {
            for (index, col) in cols.enumerate().take_while(|_| self.may_bar(step)) {
                let (from, to) = (Pos { row, col }, step.after(Pos { row, col }));
                let is_barred = to.reaches(self.last)
                    && self.missed_via(from, to).or_else(|| self.cut_corner(from, to)).is_some();
                bits::fill(barred, index..index + 1, is_barred);
            }
            return;
        }
        for via in &self.rules.via {
            let is_overshot = row + step.down > via.row;
            let first = if is_overshot { 0 } else { (via.col + 1).saturating_sub(step.right()) };
            let end = if via.row <= row { via.col } else { u64::MAX };
            bits::fill(barred, within(first..end, &cols), true);
        }
        if self.rules.no_corner_cutting && !step.is_plain() && row + step.down <= self.last.row {
            let end = (cols.end + step.right()).min(self.last.col + 1);
            self.read(row..row + step.down + 1, cols.start..end, scratch);
            let mut blocked = vec![0; scratch.stride() + MARGIN];
            (0..scratch.rows()).for_each(|row| scratch.find(row, Cell::Blocked, &mut blocked));
            (0..=step.right().min(end - cols.start))
                .for_each(|shift| bits::unite(barred, &blocked, shift));
        }
    }

    /// A via cell that a step between these cells would leave behind.
    pub(crate) fn missed_via(&self, from: Pos, to: Pos) -> Option<Pos> {
        let is_missed =
            |&via: &Pos| !self.rules.may_lead(via, from) && !self.rules.may_lead(to, via);
        self.rules.via.iter().copied().find(is_missed)
    }

    /// A blocked cell whose corner a step between these cells would cut, if that is forbidden.
    pub(crate) fn cut_corner(&self, from: Pos, to: Pos) -> Option<Pos> {
        if !self.rules.no_corner_cutting {
            return None;
        }
        let (left, right) = (from.col.min(to.col), from.col.max(to.col));
        let (from, to) = (Pos { col: left, ..from }, Pos { col: right, ..to });
        // A rectangle or a half plane that meets the step's rectangle has one of these cells.
        let nearest = |it: &(Pos, Pos)| Pos {
            row: it.0.row.clamp(from.row, to.row),
            col: it.0.col.clamp(from.col, to.col),
        };
        let suspects = corners(from, to).into_iter().chain(self.rules.blocks.iter().map(nearest));
        let own = self.own_cells(from, to).filter(|it| it.1 == Cell::Blocked).map(|it| it.0);
        suspects.filter(|&pos| self.rules.region_blocks(pos)).chain(own).next()
    }
}

fn corners(first: Pos, last: Pos) -> [Pos; 4] {
    [first, Pos { col: last.col, ..first }, Pos { row: last.row, ..first }, last]
}

/// The part of `range` that is inside `cols`, counted from their start.
fn within(range: Range<u64>, cols: &Range<u64>) -> Range<usize> {
    let place = |col: u64| (col.clamp(cols.start, cols.end) - cols.start) as usize;
    place(range.start)..place(range.end)
}

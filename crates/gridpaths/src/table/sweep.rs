//! The sweep for plain rules, with one number for each of the two steps: a row at a time, from the start or from the goal.

use std::mem;
use std::sync::Arc;

use crate::count::Course;
use crate::grid::cell::Heading;
use crate::grid::{Cell, Pos};
use crate::number::arithmetic::Arithmetic;

/// One value for each heading.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Pair<T> {
    pub(super) right: T,
    pub(super) down: T,
}

impl<T> Pair<T> {
    pub(super) fn get(&self, heading: Heading) -> &T {
        match heading {
            Heading::Right => &self.right,
            Heading::Down => &self.down,
        }
    }
}

/// The numbers on the sides of one cell, by the heading with which a path crosses that side.
///
/// Sweeping forward they count the ways from the start to that side, and sweeping backward the ways
/// from that side to the goal.
pub(super) struct Sides<'a, N> {
    pub(super) cell: Cell,
    /// The left and top sides.
    pub(super) entries: &'a Pair<N>,
    /// The right and bottom sides.
    pub(super) exits: &'a Pair<N>,
}

/// A sweep in progress: the number for each column on the line between two rows.
#[derive(Clone)]
pub(super) struct Sweep<A: Arithmetic> {
    arithmetic: A,
    /// The top left cell of the rectangle that it sweeps.
    first: Pos,
    line: Vec<A::Number>,
    /// For each row, the number on the side at which the sweep enters it. Missing ones are 0.
    side: Arc<[A::Number]>,
}

/// The cells are fetched this many at a time, so that a wide row takes no memory but its line.
const FETCHED_CELLS: usize = 4096;

impl<A: Arithmetic> Sweep<A> {
    /// A forward sweep of the first `cols` columns, with one path about to enter the start.
    pub(super) fn above_start(arithmetic: A, cols: u64) -> Self {
        Self::with_one_path(arithmetic, cols, 0)
    }

    /// A backward sweep, with one way to finish: by leaving the goal downward.
    pub(super) fn below_goal(arithmetic: A, course: &Course) -> Self {
        Self::with_one_path(arithmetic, course.cols(), course.last().col)
    }

    fn with_one_path(arithmetic: A, cols: u64, col: u64) -> Self {
        let mut line = vec![A::Number::default(); cols as usize];
        line[col as usize] = arithmetic.one();
        Self::seeded(arithmetic, Pos::default(), line, Vec::new())
    }

    /// A sweep of the rectangle from `first` on, given the numbers on the two edges where it begins.
    pub(super) fn seeded(
        arithmetic: A,
        first: Pos,
        line: Vec<A::Number>,
        side: Vec<A::Number>,
    ) -> Self {
        Self { arithmetic, first, line, side: side.into() }
    }

    /// The first row of its rectangle.
    pub(super) fn top(&self) -> u64 {
        self.first.row
    }

    /// The number on the line in column `col`.
    pub(super) fn at(&self, col: u64) -> &A::Number {
        &self.line[(col - self.first.col) as usize]
    }

    /// The number on the side of `row`, and room to fetch its cells.
    fn begin(&self, row: u64) -> (A::Number, Vec<Cell>) {
        let entering = self.side.get((row - self.first.row) as usize).cloned();
        (entering.unwrap_or_default(), vec![Cell::Open; self.line.len().min(FETCHED_CELLS)])
    }

    /// Moves the line down across `row`, and calls `visit` for each cell from left to right.
    pub(super) fn forward(
        &mut self,
        course: &Course,
        row: u64,
        mut visit: impl FnMut(u64, Sides<'_, A::Number>),
    ) {
        let (mut right, mut cells) = self.begin(row);
        for (piece, line) in self.line.chunks_mut(FETCHED_CELLS).enumerate() {
            let first = self.first.col + (piece * FETCHED_CELLS) as u64;
            course.read_row(Pos { row, col: first }, &mut cells[..line.len()]);
            for (index, (down, &cell)) in line.iter_mut().zip(&cells).enumerate() {
                let entries = Pair { right, down: mem::take(down) };
                let exits = cross(self.arithmetic, links(cell), &entries);
                visit(first + index as u64, Sides { cell, entries: &entries, exits: &exits });
                (right, *down) = (exits.right, exits.down);
            }
        }
    }

    /// Moves the line up across `row`, and calls `visit` for each cell from right to left.
    pub(super) fn backward(
        &mut self,
        course: &Course,
        row: u64,
        mut visit: impl FnMut(u64, Sides<'_, A::Number>),
    ) {
        let (mut right, mut cells) = self.begin(row);
        for (piece, line) in self.line.chunks_mut(FETCHED_CELLS).enumerate().rev() {
            let first = self.first.col + (piece * FETCHED_CELLS) as u64;
            course.read_row(Pos { row, col: first }, &mut cells[..line.len()]);
            for (index, (down, &cell)) in line.iter_mut().zip(&cells).enumerate().rev() {
                let exits = Pair { right, down: mem::take(down) };
                let entries = cross(self.arithmetic, transposed(links(cell)), &exits);
                visit(first + index as u64, Sides { cell, entries: &entries, exits: &exits });
                (right, *down) = (entries.right, entries.down);
            }
        }
    }
}

/// For each exit of a cell, the entries that lead to it.
fn links(cell: Cell) -> Pair<Pair<bool>> {
    let (left, above) = (cell.rule().from_left, cell.rule().from_above);
    Pair {
        right: Pair { right: left.right, down: above.right },
        down: Pair { right: left.down, down: above.down },
    }
}

/// For each entry, the exits that it leads to.
fn transposed(Pair { right, down }: Pair<Pair<bool>>) -> Pair<Pair<bool>> {
    Pair {
        right: Pair { right: right.right, down: down.right },
        down: Pair { right: right.down, down: down.down },
    }
}

/// Takes the `known` numbers on two sides of a cell to those on the other two: each is the sum of
/// the known ones that are linked to it.
#[inline(always)]
fn cross<A: Arithmetic>(
    arithmetic: A,
    links: Pair<Pair<bool>>,
    known: &Pair<A::Number>,
) -> Pair<A::Number> {
    let sum = |linked: Pair<bool>| match (linked.right, linked.down) {
        (true, true) => arithmetic.add(&known.right, &known.down),
        (true, false) => known.right.clone(),
        (false, true) => known.down.clone(),
        (false, false) => A::Number::default(),
    };
    let right = sum(links.right);
    let down = if links.down == links.right { right.clone() } else { sum(links.down) };
    Pair { right, down }
}

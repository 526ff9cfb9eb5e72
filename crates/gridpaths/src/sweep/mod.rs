//! The scalar sweep behind every table and path: any course and any semiring, a row at a time.
//!
//! Forward it sums the paths from the start to each cell, and backward the ways on to the goal. A
//! cell has a number for each state of the course's automaton, with the start's own state last.
//! A cell's own number belongs to the paths to it, and not to the ways on from it.

mod general;
mod line;
pub(crate) mod onward;
pub(crate) mod reach;
pub(crate) mod two_way;

use std::ops::Range;

use general::General;
use two_way::TwoWay;

use crate::course::Course;
use crate::error::Result;
use crate::grid::Pos;
use crate::limits::Cost;
use crate::number::NumberSize;
use crate::number::semiring::Semiring;
use crate::progress::Reporter;

/// Takes what a forward sweep finds. A closure is one that needs only [`land`](Self::land).
pub(crate) trait Visitor<N> {
    /// The paths that come to the next cell, blocked or not, by the move and into the state that
    /// have these numbers.
    fn arrive(&mut self, _by: usize, _state: usize, _paths: &N) {}

    /// Then the paths that land there, in each state.
    fn land(&mut self, pos: Pos, states: &[N]);
}

impl<N, F: FnMut(Pos, &[N])> Visitor<N> for F {
    #[inline]
    fn land(&mut self, pos: Pos, states: &[N]) {
        self(pos, states);
    }
}

/// A sweep in progress, in one direction.
#[derive(Clone)]
pub(crate) enum Sweep<A: Semiring> {
    General(General<A>),
    TwoWay(TwoWay<A>),
}

impl<A: Semiring> Sweep<A> {
    /// A sweep that has yet to take the first row forward, or the last row backward.
    pub(crate) fn new(semiring: A, course: &Course) -> Self {
        match two_way::serves(course) {
            true => Self::TwoWay(TwoWay::new(semiring, course.board.window())),
            false => Self::General(General::new(semiring, course)),
        }
    }

    /// Sweeps the next row down, and visits the `wanted` columns from left to right, but for those
    /// outside the board's span. It stops after them, so a later row may not want more to the right.
    pub(crate) fn forward(
        &mut self,
        course: &Course,
        row: u64,
        wanted: Range<u64>,
        visitor: &mut impl Visitor<A::Number>,
    ) {
        match self {
            Self::General(sweep) => sweep.forward(course, row, wanted, visitor),
            Self::TwoWay(sweep) => sweep.forward(course, row, wanted, visitor),
        }
    }

    /// Sweeps the next row down as far as the column `end`, and visits nothing.
    pub(crate) fn skip(&mut self, course: &Course, row: u64, end: u64) {
        self.forward(course, row, end..end, &mut ignore);
    }

    /// Sweeps the last row, which must be the next, and returns all paths to the goal.
    pub(crate) fn finish(mut self, semiring: A, course: &Course) -> A::Number {
        let (mut total, window) = (A::Number::default(), course.board.window());
        self.forward(course, window.last.row, window.col_range(), &mut |pos, states: &[_]| {
            if course.is_goal(pos) {
                semiring.absorb(&mut total, accepted(semiring, course, states));
            }
        });
        total
    }

    /// Sweeps the next row up. From right to left, `visit` gets the ways on from each state of the
    /// `wanted` cells that have any. It stops after them, so a later row may not want more to the left.
    pub(crate) fn backward(
        &mut self,
        course: &Course,
        row: u64,
        wanted: Range<u64>,
        visit: impl FnMut(Pos, &[A::Number]),
    ) {
        match self {
            Self::General(sweep) => sweep.backward(course, row, wanted, visit),
            Self::TwoWay(sweep) => sweep.backward(course, row, wanted, visit),
        }
    }
}

fn ignore<N>(_: Pos, _: &[N]) {}

/// Gives the paths in these `states` the number of the cell at `pos`.
#[inline]
fn land<A: Semiring>(semiring: A, course: &Course, pos: Pos, states: &mut [A::Number]) {
    if A::READS_NUMBERS {
        let number = course.board.number(pos);
        states.iter_mut().for_each(|paths| semiring.land(paths, pos, number));
    }
}

/// All paths from the start to the goal.
pub(crate) fn total<A: Semiring>(
    semiring: A,
    course: &Course,
    reporter: &Reporter,
) -> Result<A::Number> {
    let (mut sweep, window) = (Sweep::new(semiring, course), course.board.window());
    for row in window.first.row..window.last.row {
        sweep.skip(course, row, window.last.col + 1);
        reporter.report_rows(window.row_range(), row)?;
    }
    Ok(sweep.finish(semiring, course))
}

/// What one sweep across the whole course takes.
pub(crate) fn cost(course: &Course, size: NumberSize) -> Cost {
    match two_way::serves(course) {
        true => two_way::cost(course.board.window(), size),
        false => general::cost(course, size),
    }
}

/// The paths in those of a cell's `states` in which a path may end.
pub(crate) fn accepted<A: Semiring>(
    semiring: A,
    course: &Course,
    states: &[A::Number],
) -> A::Number {
    let automaton = &course.automaton;
    let accepted = (0..).zip(states).filter(|it| automaton.accepts(automaton.state(it.0)));
    semiring.sum(accepted.map(|it| it.1))
}

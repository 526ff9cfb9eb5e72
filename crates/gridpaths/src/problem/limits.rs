//! What a problem's limits allow.

use std::ops::RangeInclusive;

use crate::grid::Cell;
use crate::number::Count;
use crate::rules::Step;

/// What a problem's limits allow, in terms of the grid. See [`Problem::limits`](super::Problem::limits).
///
/// Each bound comes from numbers that are within their limits, but not all from the same ones.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Limits {
    /// The least and the most rows.
    pub rows: RangeInclusive<u64>,
    /// The least and the most columns.
    pub cols: RangeInclusive<u64>,
    /// Whether there are always as many rows as columns.
    pub is_square: bool,
    /// The kinds of cell that can occur, open first.
    pub kinds: Vec<Cell>,
    /// The least and the greatest number on a cell, if cells hold numbers.
    pub cell_numbers: Option<RangeInclusive<i64>>,
    /// Whether those make a triangle.
    pub is_triangle: bool,
    /// The steps that a [string](super::Shape::Steps) may have, if there is one.
    pub first_steps: Vec<Step>,
    /// The least and the most cases in one input, if it begins with their number.
    pub cases: Option<RangeInclusive<u64>>,
    /// The most entries in all of an input's lists, or `None` if it has no list.
    pub most_listed: Option<u64>,
    /// Whether the start and the goal are always open cells.
    pub has_open_ends: bool,
    /// The largest answer, if there is a limit on it.
    pub largest_answer: Option<Count>,
    /// For each field that is a number its largest value, and 0 for each that is not.
    pub largest_numbers: Vec<u64>,
}

//! The cells whose counts a sweep is to find.

use std::ops::Range;

use crate::course::Course;
use crate::grid::Pos;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Goals {
    Last,
    /// Those as far to the right of the start as below it. The goal is one of them.
    Diagonal,
}

impl Goals {
    pub(crate) fn count(self, course: &Course) -> u64 {
        self.index(course, course.board.last.row) + 1
    }

    /// How many goals come before the one in `row`.
    pub(crate) fn index(self, course: &Course, row: u64) -> u64 {
        if self == Self::Last { 0 } else { row - course.board.first.row }
    }

    /// The goals in these rows, from the top down.
    pub(crate) fn within(self, course: &Course, rows: Range<u64>) -> impl Iterator<Item = Pos> {
        let last = course.board.goal;
        let top = if self == Self::Last { last.row.max(rows.start) } else { rows.start };
        (top..rows.end).map(move |row| Pos { row, col: last.col - (last.row - row) })
    }
}

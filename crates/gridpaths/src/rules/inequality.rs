//! The cells on one side of a line.

use std::fmt;
use std::ops::Range;

use crate::grid::Pos;
use crate::limits::MAX_SIDE;

/// No cell's left side comes near this, so a bound beyond it means the same as it does.
const LARGEST_BOUND: i128 = 1 << 125;

/// A linear inequality in a cell's `row` and `col`, both counted from 1.
///
/// `Display` writes it as [`Rules::add`](crate::Rules::add) reads it.
///
/// ```
/// use gridpaths::Inequality;
///
/// let near_diagonal = Inequality::new(-1, 1, 3);
/// assert_eq!(near_diagonal.to_string(), "col <= row + 3");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Inequality {
    per_row: i128,
    per_col: i128,
    most: i128,
}

impl Inequality {
    /// `per_row * row + per_col * col <= most`.
    pub fn new(per_row: i64, per_col: i64, most: i128) -> Self {
        let most = most.clamp(-LARGEST_BOUND, LARGEST_BOUND);
        Self { per_row: per_row.into(), per_col: per_col.into(), most }
    }

    /// Whether the cell at `pos` meets it. None outside the largest grid does.
    pub(crate) fn holds_at(self, pos: Pos) -> bool {
        pos.row.max(pos.col) < MAX_SIDE && self.slack(pos) >= 0
    }

    /// By how much the left side is below the bound at `pos`.
    pub(crate) fn slack(self, pos: Pos) -> i128 {
        let (row, col) = (i128::from(pos.row) + 1, i128::from(pos.col) + 1);
        self.most - self.per_row * row - self.per_col * col
    }

    /// The columns at which it holds in either of two rows, or in any row between them.
    pub(crate) fn columns(self, top: u64, bottom: u64) -> Range<u64> {
        let slack = self.slack(Pos { row: if self.per_row > 0 { top } else { bottom }, col: 0 });
        let clamped = |col: i128| col.clamp(0, MAX_SIDE.into()) as u64;
        match self.per_col {
            0 => 0..if slack >= 0 { MAX_SIDE } else { 0 },
            1.. => 0..clamped(slack.div_euclid(self.per_col) + 1),
            _ => clamped(-slack.div_euclid(-self.per_col))..MAX_SIDE,
        }
    }
}

impl fmt::Display for Inequality {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Each term goes on the side where it is positive.
        let side = |sign: i128| {
            let terms = [(self.per_row, "row"), (self.per_col, "col"), (-self.most, "")];
            let terms = terms.into_iter().filter(|term| term.0 * sign > 0);
            let terms = Vec::from_iter(terms.map(|(factor, name)| match (factor.abs(), name) {
                (constant, "") => constant.to_string(),
                (1, _) => name.into(),
                (factor, _) => format!("{factor} * {name}"),
            }));
            if terms.is_empty() { "0".into() } else { terms.join(" + ") }
        };
        write!(f, "{} <= {}", side(1), side(-1))
    }
}

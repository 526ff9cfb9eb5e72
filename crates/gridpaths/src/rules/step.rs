//! One step of a path.

use std::cmp::Ordering;
use std::fmt;

use dashu_int::ops::Gcd;

use crate::error::{Error, Result};
use crate::grid::{Cell, Pos};
use crate::limits::MAX_SIDE;

/// An offset of at least one cell: to the right, or down and perhaps to either side.
///
/// Steps sort by the columns that they move, then left before right, and then by the rows.
/// `Display` writes `DOWN,RIGHT`, where `RIGHT` is negative for a step to the left.
///
/// ```
/// use gridpaths::Step;
///
/// let step = Step::new(2, 4)?;
/// assert_eq!(step.heading().to_string(), "1,2");
/// assert!(Step::DOWN < Step::RIGHT && Step::RIGHT < step);
/// assert_eq!(Step::signed(3, -3)?.heading().to_string(), "1,-1");
/// # Ok::<(), gridpaths::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Step {
    pub(crate) across: i64,
    pub(crate) down: u64,
}

impl Step {
    /// To the next row: `D` in a path.
    pub const DOWN: Self = Self { down: 1, across: 0 };
    /// To the next column: `R` in a path.
    pub const RIGHT: Self = Self { down: 0, across: 1 };
    /// To the next row and the next column.
    pub const DIAGONAL: Self = Self { down: 1, across: 1 };
    /// To the next row and the column before.
    pub const DOWN_LEFT: Self = Self { down: 1, across: -1 };

    /// The step of so many rows down and columns to the right.
    ///
    /// # Errors
    ///
    /// If both parts are 0, or one is over 10^18.
    pub fn new(down: u64, right: u64) -> Result<Self> {
        Self::signed(down, right.try_into().unwrap_or(i64::MAX))
    }

    /// As [`new`](Self::new), where a negative number of columns goes to the left.
    ///
    /// # Errors
    ///
    /// Also if it goes left and not down, since a path could then go on for ever.
    pub fn signed(down: u64, across: i64) -> Result<Self> {
        match down.max(across.unsigned_abs()) {
            0 => Err(Error::invalid("the step 0,0 goes nowhere: expected a part above 0")),
            _ if down == 0 && across < 0 => {
                Err(Error::invalid("a step to the left must also go down, as 1,-1 does"))
            }
            1..=MAX_SIDE => Ok(Self { down, across }),
            _ => Err(Error::invalid("a step cannot be longer than the largest side, 10^18")),
        }
    }

    /// The rows that it moves.
    pub fn down(self) -> u64 {
        self.down
    }

    /// The columns that it moves to the right, which are none if it goes left.
    pub fn right(self) -> u64 {
        self.across.max(0).unsigned_abs()
    }

    /// The columns that it moves, which are negative if it goes left.
    pub fn across(self) -> i64 {
        self.across
    }

    /// Its offset in lowest terms.
    #[must_use]
    pub fn heading(self) -> Self {
        let factor = self.down.gcd(self.across.unsigned_abs());
        Self { down: self.down / factor, across: self.across / factor as i64 }
    }

    /// So many of it as one step, or `None` if that is no step.
    pub fn times(self, times: i64) -> Option<Self> {
        let down = self.down.checked_mul(times.try_into().ok().filter(|&it| it > 0)?)?;
        Self::signed(down, self.across.checked_mul(times)?).ok()
    }

    pub(crate) fn is_plain(self) -> bool {
        self == Self::DOWN || self == Self::RIGHT
    }

    /// The cell that it leads to from `pos`. In place of one left of the first column, it gives one
    /// that is right of any grid.
    #[inline]
    pub fn after(self, pos: Pos) -> Pos {
        let col = pos.col.checked_add_signed(self.across).unwrap_or(u64::MAX);
        Pos { row: pos.row.saturating_add(self.down), col }
    }

    /// The cell from which it leads to `pos`, or `None` if that would be above or left of any grid.
    pub fn before(self, pos: Pos) -> Option<Pos> {
        let col = pos.col.checked_add_signed(-self.across)?;
        Some(Pos { row: pos.row.checked_sub(self.down)?, col })
    }

    /// The step between two cells of a grid, of which `to` is not the earlier in reading order.
    pub(crate) fn between(from: Pos, to: Pos) -> Self {
        Self { down: to.row - from.row, across: to.col as i64 - from.col as i64 }
    }

    /// How many times `unit` goes into it, if it is a multiple of that.
    pub(crate) fn multiple_of(self, unit: Self) -> Option<u64> {
        let length = |it: Self| it.down + it.across.unsigned_abs();
        let times = length(self) / length(unit);
        (unit.times(times as i64) == Some(self)).then_some(times)
    }

    /// Whether `cell` lets a path out with this heading. At the start it may have come with none.
    pub(crate) fn may_leave(self, cell: Cell, arriving: Option<Self>) -> bool {
        let exits = cell.rule().from_left;
        if cell.depends_on_arrival() {
            let mirrored = |heading: Self| {
                Self::signed(heading.across.try_into().ok()?, heading.down as i64).ok()
            };
            return arriving
                .is_none_or(|it| Some(self) == if exits.right { Some(it) } else { mirrored(it) });
        }
        match (exits.right, exits.down) {
            (true, true) => true,
            (true, false) => self == Self::RIGHT,
            (false, true) => self == Self::DOWN,
            (false, false) => false,
        }
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.down, self.across)
    }
}

/// A longer step with the same heading always comes later, which listing a slide's steps relies on.
impl Ord for Step {
    fn cmp(&self, other: &Self) -> Ordering {
        let key = |it: &Self| (it.across.unsigned_abs(), it.across, it.down);
        key(self).cmp(&key(other))
    }
}

impl PartialOrd for Step {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

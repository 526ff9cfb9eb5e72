//! Why a count is 0.

use std::fmt;

use crate::course::Course;
use crate::course::ends::Ends;
use crate::error::Result;
use crate::grid::{Cell, Grid, Pos};
use crate::query::Query;
use crate::rules::Rules;
use crate::sweep::reach;
use crate::{Message, message};

/// The reason for a count of 0. `Display` gives one sentence for people.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WhyZero {
    sentence: Message,
    is_blocked_end: bool,
}

impl WhyZero {
    /// Whether the start or the goal is blocked, which may mean that the map's symbols were misread.
    pub fn is_blocked_end(&self) -> bool {
        self.is_blocked_end
    }

    /// What `Display` gives.
    pub fn to_message(&self) -> Message {
        self.sentence.clone()
    }

    fn new(sentence: Message) -> Self {
        Self { sentence, is_blocked_end: false }
    }

    /// The reason, if it lies in the ends and their `cells`. `last` is the grid's last cell.
    pub(super) fn of_ends(
        Ends { start, goal }: Ends,
        rules: &Rules,
        cells: [Cell; 2],
        last: Pos,
    ) -> Option<Self> {
        let names = [message!("the start {}", start), message!("the goal {}", goal)];
        let mut ends = names.into_iter().zip(cells).zip([rules.from_top, rules.to_bottom]);
        if let Some(((end, _), _)) =
            ends.find(|((_, cell), is_row)| !is_row && !cell.can_be_entered())
        {
            let sentence = message!(
                "the count is 0 because {} of this {} x {} grid is blocked",
                end,
                last.row + 1,
                last.col + 1
            );
            return Some(Self { sentence, is_blocked_end: true });
        }
        (!rules.may_lead(start, goal)).then(|| {
            Self::new(message!(
                "the count is 0 because the goal {} is above or left of the start {}",
                goal,
                start
            ))
        })
    }

    /// The reason between good ends, which have these names. `has_path` is `None` if that is not known.
    pub(super) fn of_paths(
        [start, goal]: [Message; 2],
        has_path: Option<bool>,
        modulus: u64,
    ) -> Self {
        Self::new(match has_path {
            Some(false) => {
                message!("the count is 0 because no path leads from {} to {}", start, goal)
            }
            Some(true) => {
                message!(
                    "there are paths, but their number is a multiple of the modulus {}",
                    modulus
                )
            }
            None => message!(
                "the count is 0: either no path leads from {} to {}, or their number is a multiple of the modulus {}",
                start,
                goal,
                modulus
            ),
        })
    }
}

impl fmt::Display for WhyZero {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.sentence)
    }
}

impl Query {
    /// Why there is no path across `grid`, if the ends or the rules make that evident without counting.
    ///
    /// # Errors
    ///
    /// If an end is outside the grid, or a rule is malformed.
    pub fn contradiction(&self, grid: &Grid) -> Result<Option<WhyZero>> {
        let ends @ Ends { start, goal } = self.ends(grid)?;
        let rules = self.rules_on(grid);
        let of_ends =
            WhyZero::of_ends(ends, &rules, [grid.cell(start), grid.cell(goal)], grid.last());
        let of_rules = || Course::new(grid, &rules, start, goal, None).contradiction();
        Ok(of_ends.or_else(|| of_rules().map(WhyZero::new)))
    }

    /// The reason for a count that has come out as 0.
    ///
    /// # Errors
    ///
    /// If an end is outside the grid, or a rule is malformed.
    pub fn why_zero(&self, grid: &Grid) -> Result<WhyZero> {
        self.why_zero_given(grid, || reach::quickly(&self.course(grid).ok()??))
    }

    /// As [`why_zero`](Self::why_zero), for a caller that can tell whether there is a path, as from
    /// a table. `has_path` is asked only if the modulus leaves that open, and may not know either.
    ///
    /// # Errors
    ///
    /// If an end is outside the grid, or a rule is malformed.
    pub fn why_zero_given(
        &self,
        grid: &Grid,
        has_path: impl FnOnce() -> Option<bool>,
    ) -> Result<WhyZero> {
        let ends = self.ends(grid)?.names(&self.rules_on(grid));
        Ok(self.contradiction(grid)?.unwrap_or_else(|| match self.get_modulus() {
            None => WhyZero::of_paths(ends, Some(false), 0),
            Some(modulus) => WhyZero::of_paths(ends, has_path(), modulus),
        }))
    }
}

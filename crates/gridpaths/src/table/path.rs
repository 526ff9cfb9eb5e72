//! One path, and its notation.

use std::cmp::Ordering;
use std::fmt::{self, Write};
use std::str::FromStr;

use crate::error::{Error, Result};
use crate::grid::Pos;
use crate::message;
use crate::rules::Step;

/// Steps from a start: `D` for one row down, `R` for one column right, and `(DOWN,RIGHT)` for any
/// other step. Where a path may start anywhere on the top row, its start comes first, as in `1,3:DD`.
///
/// Paths sort by their starts and then step by step, as [`Step`]s do; for `D` and `R` that is dictionary order. `FromStr`
/// takes small letters too; the default has no steps.
///
/// ```
/// let path: gridpaths::table::Path = "r(1, 1)(1,0)".parse()?;
/// assert_eq!(path.as_str(), "R(1,1)D");
/// assert_eq!(path.steps().map(|step| step.down()).sum::<u64>(), 2);
/// # Ok::<(), gridpaths::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Path(String);

impl Path {
    /// Its notation.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Its start, if it names one.
    pub fn start(&self) -> Option<Pos> {
        take_start(&mut self.as_str())
    }

    /// The path of no steps, which names its start if it is given one.
    pub(super) fn starting(start: Option<Pos>) -> Self {
        Self(start.map(|it| format!("{it}:")).unwrap_or_default())
    }

    /// Its steps, from the first on.
    pub fn steps(&self) -> impl Iterator<Item = Step> {
        let mut rest = self.as_str();
        take_start(&mut rest);
        std::iter::from_fn(move || take_step(&mut rest))
    }

    pub(super) fn push_step(&mut self, step: Step) {
        match step {
            Step::DOWN => self.0.push('D'),
            Step::RIGHT => self.0.push('R'),
            _ => drop(write!(self.0, "({step})")),
        }
    }

    pub(super) fn pop_step(&mut self) -> Option<Step> {
        let start = self.0.bytes().rposition(|byte| b"DR(".contains(&byte))?;
        take_step(&mut &self.0[start..]).inspect(|_| self.0.truncate(start))
    }
}

/// Moves `text` past the start that it begins with, if it begins with one.
fn take_start(text: &mut &str) -> Option<Pos> {
    text.starts_with(|c: char| c.is_ascii_digit()).then_some(())?;
    let (cell, rest) = text.split_once(':')?;
    let (row, col) = cell.split_once(',')?;
    let index = |part: &str| part.trim().parse::<u64>().ok()?.checked_sub(1);
    Some(Pos { row: index(row)?, col: index(col)? }).inspect(|_| *text = rest)
}

/// Moves `text` past the step that it begins with, if it begins with one.
fn take_step(text: &mut &str) -> Option<Step> {
    let (step, rest) = match text.split_at_checked(1)? {
        ("D" | "d", rest) => (Step::DOWN, rest),
        ("R" | "r", rest) => (Step::RIGHT, rest),
        ("(", rest) => {
            let (offset, rest) = rest.split_once(')')?;
            let (down, right) = offset.split_once(',')?;
            (Step::signed(down.trim().parse().ok()?, right.trim().parse().ok()?).ok()?, rest)
        }
        _ => return None,
    };
    *text = rest;
    Some(step)
}

impl FromIterator<Step> for Path {
    fn from_iter<I: IntoIterator<Item = Step>>(steps: I) -> Self {
        let mut path = Self::default();
        steps.into_iter().for_each(|step| path.push_step(step));
        path
    }
}

impl FromStr for Path {
    type Err = Error;

    fn from_str(mut text: &str) -> Result<Self> {
        let mut path = Self::starting(take_start(&mut text));
        std::iter::from_fn(|| take_step(&mut text)).for_each(|step| path.push_step(step));
        let Some(other) = text.chars().next() else { return Ok(path) };
        let step = path.steps().count() + 1;
        Err(Error::invalid(match other {
            '(' => message!("step {} is no offset: expected (DOWN,RIGHT) such as (1,2)", step),
            _ => message!(
                "step {} is {}: expected D for down or R for right",
                step,
                format!("{:?}", other)
            ),
        }))
    }
}

impl Ord for Path {
    fn cmp(&self, other: &Self) -> Ordering {
        self.start().cmp(&other.start()).then_with(|| self.steps().cmp(other.steps()))
    }
}

impl PartialOrd for Path {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Path {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

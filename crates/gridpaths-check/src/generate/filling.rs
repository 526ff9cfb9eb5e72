//! What the cells of a sketch hold.

use std::ops::RangeInclusive;
use std::sync::Arc;

use gridpaths::Pos;
use gridpaths::problem::{Problem, Quantity};

use super::Random;

/// A small number is at most this far from the allowed one that is nearest to 0.
const SMALL: i64 = 9;

/// What the cells of a sketch hold. A number outside the problem's range becomes the nearest in it.
#[derive(Clone, Debug)]
pub(crate) enum Filling {
    /// What an empty grid is to a count: ones where paths are counted, as they leave the most, and
    /// else small numbers.
    Plain,
    /// Numbers of this range, at random from this seed.
    Between(RangeInclusive<i64>, u64),
    /// These, and 0 beyond them.
    Rows(Arc<[Vec<i64>]>),
}

impl Filling {
    pub(crate) fn all(number: i64) -> Self {
        Self::Between(number..=number, 0)
    }

    /// The number of each cell, when they are asked for in reading order.
    pub(super) fn numbers(&self, problem: &Problem) -> impl FnMut(Pos) -> i64 {
        let (range, seed) = match self {
            Self::Between(range, seed) => (range.clone(), *seed),
            _ if problem.quantities().contains(&Quantity::Count) => (1..=1, 0),
            _ => (small(problem), 0),
        };
        let (mut random, width) = (Random::new(seed), range.end().abs_diff(*range.start()));
        move |pos| match self {
            Self::Rows(rows) => rows
                .get(pos.row as usize)
                .and_then(|it| it.get(pos.col as usize))
                .map_or(0, |&it| it),
            _ => range.start().wrapping_add_unsigned(random.within(0..=width)),
        }
    }
}

pub(super) fn allowed(problem: &Problem) -> RangeInclusive<i64> {
    problem.limits().cell_numbers.clone().unwrap_or(0..=0)
}

/// The allowed numbers that are at most `distance` from that which is nearest to 0.
pub(super) fn near_zero(problem: &Problem, distance: i64) -> RangeInclusive<i64> {
    let (least, most) = allowed(problem).into_inner();
    let nearest = 0.clamp(least, most);
    nearest.saturating_sub(distance).max(least)..=nearest.saturating_add(distance).min(most)
}

pub(super) fn small(problem: &Problem) -> RangeInclusive<i64> {
    near_zero(problem, SMALL)
}

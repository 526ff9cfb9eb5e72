//! What a problem's limits come to, found by trying numbers at and between the ends of their ranges.
//!
//! Limits are arbitrary expressions, so this is a search and not a proof. What it finds is within
//! the limits, and an example can supply what it misses.

use std::ops::RangeInclusive;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use super::description::{Description, Problem};
use super::field::Content;
use super::instance::Instance;
use super::limits::Limits;
use crate::error::{Error, Result};
use crate::expression::Expression;
use crate::grid::Cell;
use crate::{Message, message};

const DRAWS: u64 = 2000;

/// A limit that some numbers did not meet.
struct Miss<'a> {
    /// The field at which they failed. The furthest miss is the one to report.
    field: usize,
    limit: &'a Expression,
    text: Message,
}

impl Problem {
    /// What its limits allow. The first call takes about a millisecond.
    pub fn limits(&self) -> &Limits {
        self.0.limits.get_or_init(|| {
            self.0.survey(self.examples()).expect("the tests load every built-in problem")
        })
    }

    /// Checks that some input meets the limits, and that those which do have a grid.
    pub(super) fn check_limits_make_sense<'a>(
        &self,
        examples: impl Iterator<Item = &'a Instance>,
    ) -> Result<()> {
        let limits = self.0.survey(examples.cloned())?;
        // Without obstacles, no input has a smaller answer than the smallest grid.
        if let (Some(most), [Cell::Open], [None, None]) =
            (&self.0.max_answer, &limits.kinds[..], &self.0.ends)
            && self.0.examples.is_empty()
            && self.0.rules.is_empty()
            && let Ok(smallest) = self.compose(1, 1, Vec::new(), |_, range| *range.start())
            && smallest.check_limits().is_err()
        {
            return Err(most.error(message!("even the smallest grid has an answer above {}", most)));
        }
        self.0.limits.get_or_init(|| limits);
        Ok(())
    }
}

impl Description {
    fn survey(&self, examples: impl Iterator<Item = Instance>) -> Result<Limits> {
        let mut found = Vec::from_iter(examples.map(|example| example.numbers));
        let mut is_possible = !found.is_empty();
        let mut largest_numbers = vec![0; self.fields.len()];
        let (mut random, mut furthest) = (ChaCha8Rng::from_seed([0; 32]), None);
        for draw in 0..DRAWS {
            let choose = |index: usize, range: RangeInclusive<u64>| {
                largest_numbers[index] = largest_numbers[index].max(*range.end());
                pick(range, if draw < 2 { draw } else { random.next_u64() }, random.next_u64())
            };
            let miss = match self.attempt(choose)? {
                Ok(numbers) => {
                    self.rules(&numbers).map_err(|it| self.when(it, &numbers))?;
                    let miss =
                        self.list_without_room(&numbers).map_err(|it| self.when(it, &numbers))?;
                    found.push(numbers);
                    miss
                }
                Err(miss) => Some(miss),
            };
            is_possible |= miss.is_none();
            furthest = furthest.into_iter().chain(miss).max_by_key(|it: &Miss| it.field);
        }
        if let Some(Miss { limit, text, .. }) = furthest.filter(|_| !is_possible) {
            return Err(limit.error(message!(
                "no input was found that meets {}; if there is one, add it as an example",
                text
            )));
        }
        let (mut rows, mut cols, mut listed) = (Vec::new(), Vec::new(), Vec::new());
        for numbers in &found {
            let last = self.last_cell(numbers)?;
            rows.push(last.row + 1);
            cols.push(last.col + 1);
            let lengths = self.lists().map(|(_, list)| list.count.most.clamped(numbers));
            listed.extend(lengths.reduce(|a, b| Ok(a?.saturating_add(b?))).transpose()?);
        }
        let span = |sides: Vec<u64>| {
            sides.iter().copied().min().unwrap_or(1)..=sides.iter().copied().max().unwrap_or(1)
        };
        let cell_numbers = self.cell_numbers();
        let limits = Limits {
            rows: span(rows),
            cols: span(cols),
            is_square: self.size[0].is_same_as(&self.size[1]),
            kinds: self.kinds().collect(),
            cell_numbers: cell_numbers.map(|it| it.range.clone()),
            is_triangle: cell_numbers.is_some_and(|it| it.is_triangle),
            first_steps: self.steps().iter().flat_map(|it| &it.symbols).map(|it| it.1).collect(),
            cases: self.cases.as_ref().map(|it| it.range.values(&[])).transpose()?,
            most_listed: listed.into_iter().max(),
            has_open_ends: self.has_open_ends,
            largest_answer: self.largest_answer()?,
            largest_numbers,
        };
        self.check_arguments_fit(&limits).map(|()| limits)
    }

    /// Chooses each number in turn, and tries the limits on them. An error is a fault of the file.
    fn attempt(
        &self,
        mut choose: impl FnMut(usize, RangeInclusive<u64>) -> u64,
    ) -> Result<std::result::Result<Vec<u64>, Miss<'_>>> {
        let mut numbers = Vec::with_capacity(self.fields.len());
        for (index, field) in self.fields.iter().enumerate() {
            let mut number = 0;
            if let Content::Number { range, .. } = &field.content {
                let values = range.values(&numbers).map_err(|it| self.when(it, &numbers))?;
                if values.is_empty() {
                    return Ok(Err(Miss {
                        field: index,
                        limit: &range.least,
                        text: message!("`{}`", range),
                    }));
                }
                number = choose(index, values);
            }
            numbers.push(number);
            for rule in self.requirements_at(index) {
                if !rule.holds(&numbers).map_err(|it| self.when(it, &numbers))? {
                    return Ok(Err(Miss {
                        field: index,
                        limit: rule,
                        text: message!("`{}`", rule),
                    }));
                }
            }
        }
        Ok(Ok(numbers))
    }

    /// A list that the grid of these numbers has too few cells or roads for, if there is one.
    fn list_without_room(&self, numbers: &[u64]) -> Result<Option<Miss<'_>>> {
        let (ends, last) = (self.ends(numbers)?, self.last_cell(numbers)?);
        let area = (last.row + 1).saturating_mul(last.col + 1);
        let kept_open = u64::from(self.has_open_ends) * (1 + u64::from(ends[0] != ends[1]));
        let mut free_cells = area - kept_open;
        for (_, list) in self.lists() {
            let lengths = list.count.values(numbers)?;
            let roads = area.saturating_mul(2) - last.row - last.col - 2;
            let room = if list.cell.is_some() { free_cells } else { roads };
            let needed = if list.may_repeat { *lengths.start().min(&1) } else { *lengths.start() };
            if lengths.is_empty() || needed > room {
                let text = message!("a list of `{}` entries on its grid", list.count);
                return Ok(Some(Miss { field: self.fields.len(), limit: &list.count.least, text }));
            }
            free_cells = free_cells.saturating_sub(needed);
        }
        Ok(None)
    }

    /// Adds to an error of the file the numbers for which it arises.
    fn when(&self, error: Error, numbers: &[u64]) -> Error {
        match numbers {
            [] => error,
            _ => error.reworded(|it| message!("{}, when {}", it, self.named_numbers(numbers))),
        }
    }

    /// A function is given 64-bit numbers at most, and arrays of 32-bit ones.
    fn check_arguments_fit(&self, limits: &Limits) -> Result<()> {
        let longest_side = *limits.rows.end().max(limits.cols.end());
        let fields = self.fields.iter().zip(&limits.largest_numbers);
        for (field, &largest) in fields.filter(|_| self.function.is_some()) {
            let (limit, message) = match &field.content {
                Content::Number { range, .. } if i64::try_from(largest).is_err() => {
                    (&range.most, "a function's numbers must be below 2^63")
                }
                Content::List(list) if i32::try_from(longest_side).is_err() => {
                    (&list.count.least, "a function's list needs sides below 2^31, to hold `int`s")
                }
                _ => continue,
            };
            return Err(limit.error(message.into()));
        }
        Ok(())
    }
}

/// A number of `range`: by `way`, one at or next to an end, or one from `random` bits.
fn pick(range: RangeInclusive<u64>, way: u64, random: u64) -> u64 {
    let (least, width) = (*range.start(), range.end() - range.start());
    let anywhere = random % width.saturating_add(1);
    least
        + match way % 6 {
            0 => 0,
            1 => width,
            2 => width.min(1),
            3 => width.saturating_sub(1),
            4 => anywhere,
            // Of any order of magnitude.
            _ => anywhere >> (way / 6 % u64::from(width.max(1).ilog2() + 1)),
        }
}

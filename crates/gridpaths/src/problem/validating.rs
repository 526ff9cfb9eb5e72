//! Whether an input is within its problem's limits, and written as a judge would write it.

use std::collections::HashSet;
use std::io::Read;
use std::ops::RangeInclusive;

use super::description::{Cases, Problem};
use super::field::{CellNumbers, Content, Field};
use super::instance::Instance;
use super::item::Item;
use super::writing::{SPELLINGS, Spot};
use crate::error::{Error, Place, Result};
use crate::expression::Range;
use crate::grid::{Cell, Pos};
use crate::limits::describe_bytes;
use crate::{Message, Verbatim, message};

/// A limit that an input breaks, and the part of the input that breaks it.
pub(super) struct Breach {
    pub(super) message: Message,
    spot: Spot,
}

/// A breach, with the index of its case.
type InCase = (usize, Breach);

/// An expression that cannot be evaluated, or a count that is refused, concerns the whole input.
impl From<Error> for Breach {
    fn from(error: Error) -> Self {
        Self { message: error.wording().clone(), spot: Spot::Field(0) }
    }
}

impl Problem {
    /// Reads an input that must be within the limits, and written byte for byte as a judge would
    /// write it: single spaces, `\n` after every line, and nothing else.
    ///
    /// A function's arguments stand on one line, as [`Instance`] writes them or as the pages of
    /// Programmers and LeetCode do.
    ///
    /// # Errors
    ///
    /// With the place of the first broken limit or stray character.
    pub fn validate(&self, bytes: &[u8]) -> Result<Instance> {
        let instance = self.read_to_validate(bytes)?;
        let breach = instance.check_all_limits().err();
        let spellings = if self.function().is_some() { &SPELLINGS[..] } else { &SPELLINGS[..1] };
        // A kind of cell may have several symbols, and the clean text has the first.
        let is_same = |clean: u8, given: u8| {
            clean == given || self.0.map().is_some_and(|map| map.are_synonyms(clean, given))
        };
        let compare = |&spelling| {
            let (mut clean, spot) =
                instance.written(spelling, breach.as_ref().map(|(case, it)| (*case, it.spot)));
            clean.push('\n');
            let agreed = clean.bytes().zip(bytes).take_while(|&(a, &b)| is_same(a, b)).count();
            (agreed, clean, spot)
        };
        let nearest = spellings.iter().rev().map(compare).max_by_key(|(agreed, ..)| *agreed);
        let (agreed, clean, spot) = nearest.unwrap_or_default();
        let (offset, message) = match breach {
            Some((_, breach)) if spot <= agreed => (spot, breach.message),
            _ if agreed == clean.len().max(bytes.len()) => return Ok(instance),
            _ => (agreed, misspelling(clean.as_bytes().get(agreed), &bytes[agreed..])),
        };
        Err(Error::invalid(message).at(Place::in_text(&String::from_utf8_lossy(bytes), offset)))
    }

    /// As [`validate`](Self::validate), but reads no more than an input within the limits could
    /// take, and never more than 1 GiB.
    ///
    /// # Errors
    ///
    /// Also if the input is longer than that, or cannot be read.
    pub fn validate_from(&self, reader: impl Read) -> Result<Instance> {
        let (most, mut bytes) = (self.most_input_bytes(), Vec::new());
        reader.take(most + 1).read_to_end(&mut bytes).map_err(|cause| Error::unreadable(&cause))?;
        if bytes.len() as u64 > most {
            let most = describe_bytes(most as f64);
            return Err(Error::limit(message!("the file is past the limit of {}", most)));
        }
        self.validate(&bytes)
    }

    /// Generous, because [`Limits`](super::Limits) come from a search.
    fn most_input_bytes(&self) -> u64 {
        const BYTES_PER_CELL: u64 = 24;
        const BYTES_PER_ENTRY: u64 = 100;
        let limits = self.limits();
        let map_cells = self.0.map().map(|_| limits.rows.end().saturating_mul(*limits.cols.end()));
        let map = map_cells.unwrap_or(0).saturating_mul(BYTES_PER_CELL);
        let lists = limits.most_listed.unwrap_or(0).saturating_mul(BYTES_PER_ENTRY);
        let cases = limits.cases.as_ref().map_or(1, |it| *it.end());
        map.saturating_add(lists).saturating_mul(cases).clamp(32 << 20, 1 << 30)
    }
}

/// Says what stands at the start of `found` where the byte `expected` belongs.
fn misspelling(expected: Option<&u8>, found: &[u8]) -> Message {
    let name = |byte: Option<&u8>| match byte {
        None => "the end of the input".into(),
        Some(b'\n') => "a newline".into(),
        Some(b' ') => "a space".into(),
        Some(b'\t') => "a tab".into(),
        Some(&byte) if byte.is_ascii_graphic() => message!("`{}`", char::from(byte)),
        Some(byte) => message!("the byte 0x{}", format!("{:02X}", byte)),
    };
    match (expected, found) {
        (_, [0xEF, 0xBB, 0xBF, ..] | [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..]) => {
            "a stray byte order mark: save the file as UTF-8 without one".into()
        }
        (_, [b'\r', ..]) => "a stray CR: save the file with LF line endings, not CRLF".into(),
        (Some(b'\n'), []) => "the final newline is missing".into(),
        (_, [b' ', ..]) => message!("a stray space: expected {}", name(expected)),
        _ => message!("expected {}, found {}", name(expected), name(found.first())),
    }
}

impl Instance {
    /// Checks that this input is within its problem's limits. Outside them, a correct solution may
    /// fail.
    ///
    /// # Errors
    ///
    /// Names the first limit that is broken.
    pub fn check_limits(&self) -> Result<()> {
        self.check_all_limits().map_err(|(_, breach)| self.problem.refusal(&breach.message))
    }

    fn check_all_limits(&self) -> std::result::Result<(), InCase> {
        self.check_stated_limits().and_then(|()| self.check_each_case(Self::check_answer))
    }

    fn check_each_case(
        &self,
        check: fn(&Self) -> std::result::Result<(), Breach>,
    ) -> std::result::Result<(), InCase> {
        self.each_case()
            .enumerate()
            .try_for_each(|(index, case)| check(case).map_err(|it| (index, it)))
    }

    /// All limits but that on the answer, in the order of the text.
    pub(super) fn check_stated_limits(&self) -> std::result::Result<(), InCase> {
        if let Some(cases) = &self.problem.0.cases {
            let breach = |error: Error| (0, Breach { spot: Spot::Cases, ..error.into() });
            cases.check(self.earlier.len() as u64 + 1).map_err(breach)?;
        }
        self.check_each_case(Self::check_fields)
    }

    fn check_fields(&self) -> std::result::Result<(), Breach> {
        let (problem, numbers) = (&self.problem.0, &self.numbers);
        let mut seen = HashSet::new();
        for (index, field) in problem.fields.iter().enumerate() {
            let (name, spot) = (&field.name, Spot::Field(index));
            let here = |error: Error| Breach { message: error.wording().clone(), spot };
            match &field.content {
                Content::Number { .. } => field.check_number(numbers, index).map_err(here)?,
                Content::List(list) => {
                    let entries = || self.listed.iter().filter(|item| list.takes(item));
                    let (what, length) = (message!("the length of {}", name), entries().count());
                    check_range(&list.count, numbers, &what, length as u64).map_err(here)?;
                    for (entry, item) in entries().enumerate() {
                        let spot = Spot::Entry(index, entry);
                        if !seen.insert(item.span()) && !list.may_repeat {
                            let message = message!("this {} is listed twice", field.entry_name());
                            return Err(Breach { message, spot });
                        }
                        self.check_is_open(*item, spot)?;
                    }
                }
                Content::Steps(steps) => {
                    let what = message!("the length of {}", name);
                    check_range(&steps.count, numbers, &what, self.listed.len() as u64)
                        .map_err(here)?;
                }
                Content::Map(map) => {
                    map.numbers.iter().try_for_each(|it| self.check_cell_numbers(it))?;
                    for &pos in problem.open_cells.iter().chain(&self.ends) {
                        let cell = self.grid.get(pos).unwrap_or_default();
                        self.check_is_open(Item::Cell(pos, cell), Spot::Cell(pos))?;
                    }
                }
            }
            for rule in problem.requirements_at(index) {
                if !rule.holds(numbers)? {
                    let message =
                        message!("`{}` is false for {}", rule, problem.named_numbers(numbers));
                    return Err(Breach { message, spot });
                }
            }
        }
        Ok(())
    }

    fn check_cell_numbers(&self, allowed: &CellNumbers) -> std::result::Result<(), Breach> {
        let (grid, kinds) = (&self.grid, Vec::from_iter(self.problem.0.kinds()));
        for pos in
            (0..grid.rows()).flat_map(|row| (0..grid.cols()).map(move |col| Pos { row, col }))
        {
            let range = allowed.range_at(pos, self.ends);
            let found = match (grid.cell(pos), grid.number(pos)) {
                (Cell::Open, Some(number)) if !range.contains(&number) => number.to_message(),
                (cell, _) if !kinds.contains(&cell) && !grid.is_beside_triangle(pos) => {
                    cell.name().into()
                }
                _ => continue,
            };
            let message =
                message!("{} is {}: expected {}", message!("cell {}", pos), found, span(range));
            return Err(Breach { message, spot: Spot::Cell(pos) });
        }
        Ok(())
    }

    fn check_is_open(&self, item: Item, spot: Spot) -> std::result::Result<(), Breach> {
        match item {
            Item::Cell(pos, cell)
                if cell != Cell::Open && self.problem.0.must_be_open(pos, self.ends) =>
            {
                let end = match self.ends.map(|end| end == pos) {
                    [true, _] => "start".into(),
                    [_, true] => "goal".into(),
                    _ => message!("cell {}", pos),
                };
                let message = message!("the {} is {}: expected it to be open", end, cell.name());
                Err(Breach { message, spot })
            }
            _ => Ok(()),
        }
    }

    fn check_answer(&self) -> std::result::Result<(), Breach> {
        let Some(most) = self.problem.0.largest_answer()? else { return Ok(()) };
        if self.count()? <= most {
            return Ok(());
        }
        let message = message!("its answer is too large: expected at most {}", most);
        Err(Breach { message, spot: Spot::Field(0) })
    }
}

impl Problem {
    pub(super) fn refusal(&self, reason: &Message) -> Error {
        Error::invalid(message!("this input is outside the limits of {}: {}", self.name(), reason))
    }
}

impl Cases {
    pub(super) fn check(&self, cases: u64) -> Result<()> {
        check_range(&self.range, &[], &self.name.to_message(), cases)
    }
}

impl Field {
    /// Checks that `numbers[index]` is in this field's range, if the field is a number.
    pub(super) fn check_number(&self, numbers: &[u64], index: usize) -> Result<()> {
        let Content::Number { range, .. } = &self.content else { return Ok(()) };
        check_range(range, numbers, &self.name.to_message(), numbers[index])
    }
}

/// The error says `1 to 100`, with the range's own text too where that names other numbers.
fn check_range(range: &Range, numbers: &[u64], what: &Message, value: u64) -> Result<()> {
    let values = range.values(numbers)?;
    if values.contains(&value) {
        return Ok(());
    }
    let values = span(values);
    let expected = match range.least.last_field().or(range.most.last_field()) {
        Some(_) => message!("`{}`, which is {}", range, values),
        None => values,
    };
    Err(Error::invalid(message!("{} is {}: expected {}", what, value, expected)))
}

fn span<T: Into<i128>>(values: RangeInclusive<T>) -> Message {
    let (least, most) = values.into_inner();
    let (least, most) = (least.into(), most.into());
    if least == most { least.to_message() } else { message!("{} to {}", least, most) }
}

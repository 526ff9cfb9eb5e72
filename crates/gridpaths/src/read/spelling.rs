//! The ways to write one cell: its character, a boolean, a float, a number, or the mark of an end.

use super::alphabet::Alphabet;
use super::gap::is_filler;
use super::integer::{integer, starts_integer};
use super::text::{Mark, Text};
use crate::error::{Remedy, Result};
use crate::grid::{Cell, Pos};
use crate::message;

/// In any case, each stands for its digit.
const BOOLEANS: [(&str, char); 2] = [("false", '0'), ("true", '1')];

/// The letters that mark an open cell as the start, and as the goal.
const MARKS: [(&str, &str); 2] = [("S", "start"), ("GE", "goal")];

/// The start and the goal, where they are marked, and the place of each mark in the text.
pub(crate) type MarkedEnds = [Option<(Pos, Mark)>; 2];

pub(super) fn is_mark_of_end(c: char) -> bool {
    MARKS.iter().any(|mark| mark.0.contains(c))
}

/// Reads the cells of one grid, and holds them to the alphabet of the first.
pub(super) struct CellReader {
    pub(super) alphabet: Alphabet,
    pub(super) marked: MarkedEnds,
}

impl CellReader {
    pub(super) fn new(alphabet: Alphabet) -> Self {
        Self { alphabet, marked: [None; 2] }
    }

    /// The cell at `pos`, which begins with `c` at the cursor. Stops on its last character.
    #[inline]
    pub(super) fn read(&mut self, text: &mut Text, c: char, pos: Pos) -> Result<Cell> {
        let c = if c.is_ascii_alphabetic() { self.boolean(text)?.unwrap_or(c) } else { c };
        match self.alphabet.cell(c) {
            Some(cell) => {
                self.alphabet.decide(c);
                Ok(cell)
            }
            None => self.mark_end(text, c, pos).map(|()| Cell::Open),
        }
    }

    /// As [`read`](Self::read) where cells hold numbers, but it moves past the cell. A symbol holds 0.
    pub(super) fn read_number(
        &mut self,
        text: &mut Text,
        c: char,
        pos: Pos,
    ) -> Result<(i64, Cell)> {
        let ends_cell = |c: char| is_filler(c) || "\n\r]})/".contains(c);
        let is_symbol =
            self.alphabet.own_cell(c).is_some() && text.peek_second()?.is_none_or(ends_cell);
        let cell = match !is_symbol && starts_integer(text)? {
            true => (integer(text)?, Cell::Open),
            false => self.read_digit(text, c, pos)?,
        };
        if text.peek()?.is_none_or(ends_cell) {
            return Ok(cell);
        }
        Err(text.expected(&message!("a space or a comma after a cell")))
    }

    /// The same, where each character is a cell.
    pub(super) fn read_digit(&mut self, text: &mut Text, c: char, pos: Pos) -> Result<(i64, Cell)> {
        let digit = c.to_digit(10).filter(|_| self.alphabet.own_cell(c).is_none());
        let cell = match self.alphabet.cell(c) {
            Some(cell) => cell,
            None => self.mark_end(text, c, pos).map(|()| Cell::Open)?,
        };
        text.bump();
        Ok((digit.unwrap_or(0).into(), cell))
    }

    fn boolean(&self, text: &mut Text) -> Result<Option<char>> {
        for (word, digit) in BOOLEANS {
            if text.starts_with_any_case(word)? && self.alphabet.cell(digit).is_some() {
                text.skip_ascii(word.len() - 1);
                return Ok(Some(digit));
            }
        }
        Ok(None)
    }

    #[cold]
    fn mark_end(&mut self, text: &mut Text, c: char, pos: Pos) -> Result<()> {
        if let Some(message) = explain_dots(text, c)? {
            return Err(text.error_at(text.mark(), message));
        }
        if self.alphabet.is_fixed() {
            return Err(text.expected(&self.alphabet.describe()));
        }
        let Some(end) = MARKS.iter().position(|mark| mark.0.contains(c)) else {
            text.preamble.may_hold_numbers |= starts_integer(text)? && !self.alphabet.has_numbers();
            let error = text.expected(&self.alphabet.describe());
            let can_be_a_symbol = !c.is_control() && !",[]{}\u{fffd}".contains(c);
            return Err(if can_be_a_symbol { error.with_remedy(Remedy::Symbol) } else { error });
        };
        if let Some((first, _)) = self.marked[end].replace((pos, text.mark())) {
            let message = message!("the {} is marked twice: here and at {}", MARKS[end].1, first);
            return Err(text.error_at(text.mark(), message).with_remedy(Remedy::Symbol));
        }
        Ok(())
    }

    /// Moves past what makes a float of the digit before the cursor: `.`, `.0`, `.000e+00` or `E+00`.
    pub(super) fn skip_zero_fraction(&self, text: &mut Text) -> Result<bool> {
        const LONGEST: usize = 32;
        let ahead = text.ahead(LONGEST)?;
        let opens = |start: &str| {
            ahead.starts_with(start.as_bytes()) && self.alphabet.cell(ahead[0].into()).is_none()
        };
        if ![".", "e+00", "E+00"].into_iter().any(opens) {
            return Ok(false);
        }
        let is_in_float = |byte: &&u8| byte.is_ascii_digit() || b".eE+-".contains(byte);
        let float = &ahead[..ahead.iter().take(LONGEST).take_while(is_in_float).count()];
        let one = format!("1{}", String::from_utf8_lossy(float));
        let is_zero = one.parse() == Ok(1.0);
        text.skip_ascii(if is_zero { one.len() - 1 } else { 0 });
        Ok(is_zero)
    }
}

/// The length of the `,0` or `,00` that makes a float of the digit before it, or 0.
pub(super) fn decimal_comma_length(ahead: &[u8]) -> usize {
    let Some(fraction) = ahead.strip_prefix(b",0") else { return 0 };
    let zeros = fraction.iter().take(24).take_while(|&&byte| byte == b'0').count();
    let exponent = fraction.get(zeros..zeros + 4).filter(|it| it.eq_ignore_ascii_case(b"e+00"));
    2 + zeros + exponent.map_or(0, <[u8]>::len)
}

/// Why there are dots at the cursor, where they are no cells. `c` is the first.
fn explain_dots(text: &mut Text, c: char) -> Result<Option<&'static str>> {
    Ok(match (c, text.ahead(4)?) {
        ('…', _) => Some("`…` is not a cell: an editor may have put it in place of three dots"),
        (_, [b'.', b'.', b'.', b' ' | b',', ..] | [b'.', b'.', b' ', ..]) => {
            Some("these dots stand for cells that were left out: print or save the whole grid")
        }
        _ => None,
    })
}

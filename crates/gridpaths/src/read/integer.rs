//! A cell's number, as people and programs write it: `10`, `-5`, `10.0` or `1.000e+01`.

use super::text::Text;
use crate::error::Result;
use crate::message;

/// Whether a digit is at the cursor, or a sign before one.
pub(super) fn starts_integer(text: &mut Text) -> Result<bool> {
    Ok(match text.peek()? {
        Some('-' | '+') => text.peek_second()?.is_some_and(|c| c.is_ascii_digit()),
        first => first.is_some_and(|c| c.is_ascii_digit()),
    })
}

/// Decimal digits, kept without their last zeros so that any number of those can follow.
#[derive(Default)]
struct Digits {
    /// `u64::MAX` once it is too large.
    leading: u64,
    zeros: i64,
}

impl Digits {
    /// Adds the digits at the cursor, and returns how many there were.
    fn read(&mut self, text: &mut Text) -> Result<i64> {
        let mut count = 0;
        text.skip_while(|c, _| {
            let Some(digit) = c.to_digit(10) else { return false };
            (count, self.zeros) = (count + 1, self.zeros + 1);
            if digit != 0 {
                *self = Self { leading: self.scaled(0).saturating_add(digit.into()), zeros: 0 };
            }
            true
        })?;
        Ok(count)
    }

    /// Its value times `10^exponent`, where that is whole.
    fn scaled(&self, exponent: i64) -> u64 {
        self.leading
            .saturating_mul(10u64.saturating_pow((self.zeros + exponent).clamp(0, 20) as u32))
    }
}

/// Moves past a sign, if there is one. True for a minus.
fn read_sign(text: &mut Text) -> Result<bool> {
    Ok(!text.eat('+')? && text.eat('-')?)
}

/// Reads the number that [starts](starts_integer) at the cursor.
pub(super) fn integer(text: &mut Text) -> Result<i64> {
    let (mark, is_negative, mut digits) = (text.mark(), read_sign(text)?, Digits::default());
    digits.read(text)?;
    let decimals = if text.eat('.')? { digits.read(text)? } else { 0 };
    let mut exponent = 0;
    if text.eat('e')? || text.eat('E')? {
        let (is_negative, mut digits) = (read_sign(text)?, Digits::default());
        if digits.read(text)? == 0 {
            return Err(text.expected(&message!("the digits of an exponent")));
        }
        exponent = digits.scaled(0).min(u32::MAX.into()) as i64 * if is_negative { -1 } else { 1 };
    }
    let size = i128::from(digits.scaled(exponent - decimals));
    let fault = match i64::try_from(if is_negative { -size } else { size }) {
        Ok(0) => return Ok(0),
        _ if digits.zeros + exponent < decimals => {
            "this number has a fraction: expected a whole number"
        }
        Err(_) => "this number is too large: expected -2^63 to 2^63-1",
        // A spreadsheet saves 123456789012 as 1.23457E+11.
        Ok(_) if (1..exponent).contains(&decimals) => {
            "this number may have been rounded: write all its digits"
        }
        Ok(number) => return Ok(number),
    };
    Err(text.error_at(mark, fault))
}

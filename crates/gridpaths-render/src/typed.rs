//! Numbers and places as people type them, after a flag or into a field.

use gridpaths::{Message, Pos, message, parse_number};

const FORMS: &str = "expected a whole number such as 1000000007, 1,000,000,007, 1e9+7 or 2^61-1";
const TOO_LARGE: &str = "expected a number from 0 to 2^64-1";

/// Reads what [`parse_number`] does, but for a plain sum such as `109+7`.
pub fn parse(text: &str) -> Result<u64, Message> {
    if text.split_once(['+', '-']).is_some_and(|(head, _)| ungrouped(head).is_ok()) {
        return Err("a plain sum is refused, because cmd.exe turns 10^9+7 into 109+7 by dropping the ^; write 1e9+7, or put the number in double quotes".into());
    }
    Ok(u64::try_from(parse_number(text).or(Err(FORMS))?).or(Err(TOO_LARGE))?)
}

/// The bare digits of a number of any length. They may be in groups: of three between commas, of
/// any size between underscores.
pub fn ungrouped(text: &str) -> Result<String, &'static str> {
    let text = text.trim();
    let is_digits = |group: &str| !group.is_empty() && group.bytes().all(|b| b.is_ascii_digit());
    let is_well_grouped = match text.split_once(',') {
        Some((first, rest)) => first.len() <= 3 && rest.split(',').all(|group| group.len() == 3),
        None => true,
    };
    if !is_well_grouped || !text.split([',', '_']).all(is_digits) {
        return Err(FORMS);
    }
    Ok(text.replace([',', '_'], ""))
}

/// Reads a number that is at least 1.
pub fn parse_positive(text: &str) -> Result<u64, Message> {
    match parse(text)? {
        0 => Err("expected a number that is at least 1".into()),
        value => Ok(value),
    }
}

/// Reads `ROW,COL`, counted from 1.
pub fn parse_pos(text: &str) -> Result<Pos, Message> {
    let halves = text.split_once(',').filter(|halves| !halves.1.contains(','));
    let (row, col) = halves.ok_or("expected ROW,COL with one comma, such as 2,3")?;
    let from_zero =
        |half| parse(half)?.checked_sub(1).ok_or(message!("rows and columns count from 1"));
    Ok(Pos { row: from_zero(row)?, col: from_zero(col)? })
}

/// A start or a goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    /// This cell.
    Cell(Pos),
    /// Any cell of the top row, or of the bottom row.
    Row,
}

impl End {
    /// Its cell, if it is one.
    pub fn cell(self) -> Option<Pos> {
        if let Self::Cell(pos) = self { Some(pos) } else { None }
    }
}

/// Reads `ROW,COL`, or the word for the `row` that this end may be.
pub fn parse_end(text: &str, row: &str) -> Result<End, Message> {
    match text.trim() {
        word if word.eq_ignore_ascii_case(row) => Ok(End::Row),
        word if word.starts_with(char::is_alphabetic) => {
            Err(message!("expected ROW,COL such as 2,3, or `{}`", row))
        }
        cell => parse_pos(cell).map(End::Cell),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_documented_form_is_read() {
        for text in ["1000000007", "1,000,000,007", "1_000_000_007", "1e9+7", "10^9+7", "10**9 + 7"]
        {
            assert_eq!(parse(text), Ok(1_000_000_007), "{text}");
        }
        assert_eq!(parse("2^61-1"), Ok((1 << 61) - 1));
        assert_eq!(parse("2^64-1"), Ok(u64::MAX));
        assert_eq!(parse_pos("1e18,10^3+1"), Ok(Pos { row: 10u64.pow(18) - 1, col: 1000 }));
    }

    #[test]
    fn doubtful_forms_are_refused() {
        assert!(parse("109+7").unwrap_err().contains("cmd.exe"));
        let bad = ["", "-5", "261-1", "2^64", "1,00", "1.5e9", "1e", "1e9+", "9^999", "2^3-9"];
        for text in bad {
            assert!(parse(text).is_err(), "{text}");
        }
        for text in ["0,1", "1", "1,000,2", "1,"] {
            assert!(parse_pos(text).is_err(), "{text}");
        }
    }
}

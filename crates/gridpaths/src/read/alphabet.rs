//! Which characters stand for which cells.

use crate::grid::Cell;
use crate::grid::cell::RULES;

/// The characters that one map may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Alphabet {
    /// Symbols or digits, whichever the first cell is.
    Undecided,
    Symbols,
    Digits,
    /// The symbols of these kinds only.
    SymbolsOf(&'static [Cell]),
    /// The digit `d` is the `d`th of these kinds.
    DigitsOf(&'static [Cell]),
    MovingAi,
}

const MOVING_AI: [(&str, Cell); 2] = [(".GS", Cell::Open), ("@OTW", Cell::Blocked)];

impl Alphabet {
    pub(crate) fn cell(self, c: char) -> Option<Cell> {
        match self {
            Self::Undecided => Self::Symbols.cell(c).or(Self::Digits.cell(c)),
            Self::Symbols => Cell::from_symbol(c),
            Self::Digits => RULES
                .iter()
                .find(|rule| rule.digit.map(char::from) == Some(c))
                .map(|rule| rule.cell),
            Self::SymbolsOf(kinds) => Cell::from_symbol(c).filter(|cell| kinds.contains(cell)),
            Self::DigitsOf(kinds) => kinds.get(c.to_digit(10)? as usize).copied(),
            Self::MovingAi => MOVING_AI.iter().find(|row| row.0.contains(c)).map(|row| row.1),
        }
    }

    /// The alphabet of a map that has the cell `c`.
    pub(super) fn after(self, c: char) -> Self {
        match self {
            Self::Undecided if c.is_ascii_digit() => Self::Digits,
            Self::Undecided => Self::Symbols,
            decided => decided,
        }
    }

    /// What an error says was expected.
    pub(crate) fn describe(self) -> String {
        let members = ('!'..='~').filter(|&c| self.cell(c).is_some());
        let list = members.map(String::from).collect::<Vec<_>>().join(" ");
        match self {
            Self::Symbols => format!("a cell symbol (one of {list})"),
            Self::Digits | Self::DigitsOf(_) => format!("a cell digit (one of {list})"),
            _ => format!("a cell (one of {list})"),
        }
    }
}

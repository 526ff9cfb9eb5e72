//! Which characters stand for which cells.

use super::gap::is_filler;
use crate::error::{Error, Result};
use crate::grid::Cell;
use crate::grid::cell::RULES;
use crate::{Message, message};

/// The characters that one map may use.
#[derive(Clone, Debug, Default)]
pub(crate) struct Alphabet {
    usual: Usual,
    /// These come before the usual ones. Of two entries for one character, the later counts.
    own: Vec<(char, Cell)>,
}

/// Which of the manual's characters an alphabet has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Usual {
    /// Symbols or digits, whichever the first cell is.
    #[default]
    Undecided,
    Symbols,
    Digits,
    /// Whole numbers, and the symbols of a blocked cell.
    Numbers,
    None,
}

impl Alphabet {
    /// These ASCII characters only.
    pub(crate) fn of(symbols: impl IntoIterator<Item = (u8, Cell)>) -> Self {
        let own = symbols.into_iter().map(|(symbol, cell)| (symbol.into(), cell)).collect();
        Self { usual: Usual::None, own }
    }

    /// The usual characters, and a user's own.
    pub(super) fn with_symbols(symbols: &[(char, Cell)]) -> Result<Self> {
        let own = Vec::from_iter(symbols.iter().map(|&(c, cell)| (super::text::plain(c), cell)));
        match own.iter().find(|(c, _)| is_filler(*c) || c.is_control()) {
            Some((c, _)) => Err(Error::invalid(message!(
                "{} stands between cells, so it cannot be one",
                format!("{:?}", c)
            ))),
            None => Ok(Self { usual: Usual::Undecided, own }),
        }
    }

    /// The alphabet of a grid whose cells hold numbers, with its own characters.
    pub(crate) fn with_numbers(&self) -> Self {
        self.with_usual(Usual::Numbers)
    }

    pub(crate) fn has_numbers(&self) -> bool {
        self.usual == Usual::Numbers
    }

    /// Its own characters and their kinds.
    pub(super) fn own(&self) -> impl Iterator<Item = (char, Cell)> {
        self.own.iter().copied()
    }

    /// Its own characters, beside these of the usual ones.
    pub(super) fn with_usual(&self, usual: Usual) -> Self {
        Self { usual, own: self.own.clone() }
    }

    /// It with the own characters of `other`, which come first.
    pub(super) fn under(mut self, other: &Self) -> Self {
        self.own.extend(&other.own);
        self
    }

    /// Whether it is a judge's or a file format's, which has nothing but its own characters.
    pub(super) fn is_fixed(&self) -> bool {
        self.usual == Usual::None
    }

    /// Whether both are of symbols, or both of digits.
    pub(super) fn has_usual_of(&self, other: &Self) -> bool {
        self.usual == other.usual
    }

    #[inline]
    pub(crate) fn cell(&self, c: char) -> Option<Cell> {
        let digit = || RULES.iter().find(|it| it.digit.map(char::from) == Some(c));
        self.own_cell(c).or_else(|| match self.usual {
            Usual::Undecided => Cell::from_symbol(c).or_else(|| Some(digit()?.cell)),
            Usual::Symbols => Cell::from_symbol(c),
            Usual::Digits => Some(digit()?.cell),
            Usual::Numbers if c.is_ascii_digit() => Some(Cell::Open),
            Usual::Numbers => Cell::from_symbol(c).filter(|&it| it == Cell::Blocked),
            Usual::None => None,
        })
    }

    #[inline]
    pub(super) fn own_cell(&self, c: char) -> Option<Cell> {
        self.own.iter().rfind(|own| own.0 == c).map(|own| own.1)
    }

    /// Becomes the alphabet of a map that has the cell `c`.
    #[inline]
    pub(super) fn decide(&mut self, c: char) {
        if self.usual == Usual::Undecided && self.own_cell(c).is_none() {
            self.usual = if c.is_ascii_digit() { Usual::Digits } else { Usual::Symbols };
        }
    }

    /// What an error says was expected.
    pub(crate) fn describe(&self) -> Message {
        let wide = self.own.iter().map(|own| own.0).filter(|c| !c.is_ascii());
        let members = ('!'..='~').filter(|&c| self.cell(c).is_some()).chain(wide);
        let list = members.map(String::from).collect::<Vec<_>>().join(" ");
        match self.usual {
            Usual::Symbols => message!("a cell symbol (one of {})", list),
            Usual::Digits => message!("a cell digit (one of {})", list),
            Usual::Numbers => message!("a whole number, or # for a blocked cell"),
            _ => message!("a cell (one of {})", list),
        }
    }
}

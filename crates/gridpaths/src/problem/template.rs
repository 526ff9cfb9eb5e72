//! The form of a problem's output, such as `#{case} {sum}`.

use crate::number::Objective;

/// What a judge expects for one case.
pub(super) struct Template {
    pub(super) pieces: Vec<Piece>,
    /// What stands in their place if there is no path, and so no sum.
    pub(super) without_path: Option<Vec<Piece>>,
}

#[derive(Clone, PartialEq)]
pub(super) enum Piece {
    Text(String),
    /// The number of the case, from 1.
    Case,
    Count,
    /// The best sum by this objective, or else by that of the rules.
    Sum(Option<Objective>),
}

pub(super) const PLACEHOLDERS: [(&str, Piece); 5] = [
    ("{case}", Piece::Case),
    ("{count}", Piece::Count),
    ("{sum}", Piece::Sum(None)),
    ("{min}", Piece::Sum(Some(Objective::Min))),
    ("{max}", Piece::Sum(Some(Objective::Max))),
];

impl Piece {
    /// The pieces of `text`, or `None` if it has a brace that is no part of a placeholder.
    pub(super) fn all_of(mut text: &str) -> Option<Vec<Self>> {
        let mut pieces = Vec::new();
        while let Some(brace) = text.find(['{', '}']) {
            let (name, piece) =
                PLACEHOLDERS.into_iter().find(|it| text[brace..].starts_with(it.0))?;
            pieces.extend([Self::Text(text[..brace].into()), piece]);
            text = &text[brace + name.len()..];
        }
        pieces.push(Self::Text(text.into()));
        pieces.retain(|it| !matches!(it, Self::Text(text) if text.is_empty()));
        Some(pieces)
    }

    pub(super) fn is_value(&self) -> bool {
        matches!(self, Self::Count | Self::Sum(_))
    }
}

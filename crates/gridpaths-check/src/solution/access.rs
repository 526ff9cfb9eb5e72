//! An expression that names a part of an array or a map, such as `this.dp[i][j].right`.

use std::collections::HashSet;
use std::ops::Range;

use crate::language::{Braces, Grammar};
use crate::source::Tokens;

/// Words that can stand before a bracket and name no variable.
const KEYWORDS: &str = "and as assert auto await case const delete do elif else for if in is lambda \
                        let mut new not of operator or return throw typeof var while yield";

/// An index is evaluated once more for the log, which must not be done to one that has any of these.
const SIDE_EFFECTS: [&str; 13] =
    ["++", "--", "=", ":=", "+=", "-=", "next", "read", "input", "pop", "poll", "shift", "remove"];

pub(crate) const ASSIGNMENTS: [&str; 14] =
    ["=", "+=", "-=", "*=", "/=", "//=", "%=", "|=", "&=", "^=", "<<=", ">>=", "??=", "||="];

/// A variable and the steps into it.
#[derive(Clone)]
pub(crate) struct Access {
    /// The tokens of the variable, such as `this.dp`.
    pub(crate) root: Range<usize>,
    /// Its last word, by which the log knows it.
    pub(crate) name: String,
    pub(crate) steps: Vec<Subscript>,
}

#[derive(Clone)]
pub(crate) struct Subscript {
    /// Code whose value is the index, the key, or a field's name.
    pub(crate) key: String,
    /// The token after it.
    pub(crate) end: usize,
}

impl Access {
    /// The longest access that begins at this token and is safe to evaluate twice.
    pub(crate) fn at(tokens: &Tokens, start: usize, grammar: Grammar) -> Option<Self> {
        let is_dot =
            |text| text == "." || (text == "->" && grammar == Grammar::Braces(Braces::Cpp));
        let is_keyword = KEYWORDS.split(' ').any(|keyword| keyword == tokens.text(start));
        let before = tokens.before(start);
        if !tokens.is_word(start) || is_keyword || is_dot(before) || ["::", "?."].contains(&before)
        {
            return None;
        }
        let is_field = |dot: usize| {
            is_dot(tokens.text(dot)) && !["(", "::", ""].contains(&tokens.text(dot + 2))
        };
        let mut end = start + 1;
        while is_field(end) {
            end += 2;
        }
        let mut access = Self { root: start..end, name: tokens.before(end).into(), steps: vec![] };
        let getter = match grammar {
            Grammar::Braces(Braces::Java | Braces::JavaScript) => Some("get"),
            Grammar::Braces(Braces::Cpp) => Some("at"),
            Grammar::Python | Grammar::Braces(Braces::Rust) => None,
        };
        loop {
            let is_getter = is_dot(tokens.text(end)) && Some(tokens.text(end + 1)) == getter;
            let (open, bracket) = if is_getter { (end + 2, "(") } else { (end, "[") };
            let step = match tokens.closing(open, bracket) {
                Some(close) => {
                    key(tokens, open + 1..close).map(|key| Subscript { key, end: close + 1 })
                }
                None => (is_field(end) && grammar != Grammar::Python).then(|| Subscript {
                    key: format!("\"{}\"", tokens.text(end + 1)),
                    end: end + 2,
                }),
            };
            let Some(step) = step else { return Some(access) };
            end = step.end;
            access.steps.push(step);
        }
    }

    /// The token after it.
    pub(crate) fn end(&self) -> usize {
        self.steps.last().map_or(self.root.end, |step| step.end)
    }

    pub(crate) fn span(&self) -> Range<usize> {
        self.root.start..self.end()
    }

    pub(crate) fn keys(&self) -> Vec<String> {
        self.steps.iter().map(|step| step.key.clone()).collect()
    }

    /// The method that is called on it, the tokens of its arguments, and the token after the call.
    pub(crate) fn call<'a>(
        &self,
        tokens: &Tokens<'a>,
    ) -> Option<(&'a str, Vec<Range<usize>>, usize)> {
        let dot = Some(self.end()).filter(|&dot| tokens.text(dot) == ".")?;
        let close = tokens.closing(dot + 2, "(")?;
        Some((tokens.text(dot + 1), tokens.split(dot + 3..close, ","), close + 1))
    }
}

/// The code of one index, unless it is a slice or has a side effect.
pub(crate) fn key(tokens: &Tokens, range: Range<usize>) -> Option<String> {
    let has_effect = |index: usize| {
        let (text, is_call) = (tokens.text(index), tokens.text(index + 1) == "(");
        let is_like = |it: &&str| if is_call { text.starts_with(it) } else { text == *it };
        (is_call || !tokens.is_word(index)) && SIDE_EFFECTS.iter().any(is_like)
    };
    let is_slice = |index| [":", "..", "..=", "...", ";"].contains(&tokens.text(index));
    let is_plain = !range.clone().any(has_effect) && !tokens.outermost(range.clone()).any(is_slice);
    (is_plain && !range.is_empty()).then(|| tokens.code(range))
}

/// The words that are followed by `[` somewhere. A list that is not among them is no table.
pub(crate) fn indexed_names<'a>(tokens: &Tokens<'a>) -> HashSet<&'a str> {
    (0..tokens.len()).filter(|&at| tokens.text(at) == "[").map(|at| tokens.before(at)).collect()
}

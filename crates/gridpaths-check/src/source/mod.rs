//! Reading and changing source code in any language: one lexer, and one way to apply edits.

mod diff;
mod edits;
mod lexer;

pub use diff::hunks;
pub(crate) use diff::{added_lines, changed_lines, partly_undone};
pub use edits::Edits;
use encoding_rs::{EUC_KR, Encoding, UTF_8};
pub(crate) use lexer::{CHARACTER, LINE_AND_BLOCK_COMMENTS, QUOTED, SINGLE_QUOTED, Syntax, Tokens};
use regex::Regex;

/// The text of a solution's file. One that is not UTF-8, and has no byte order mark, is read as CP949,
/// which editors on a Korean Windows write.
pub fn decode(bytes: &[u8]) -> String {
    encoding_of(bytes).decode(bytes).0.into_owned()
}

/// `text` as it would be saved in the file of these `bytes`, with no byte order mark added.
pub fn encode_like(bytes: &[u8], text: &str) -> Vec<u8> {
    encoding_of(bytes).encode(text).0.into_owned()
}

fn encoding_of(bytes: &[u8]) -> &'static Encoding {
    if str::from_utf8(bytes).is_ok() { UTF_8 } else { EUC_KR }
}

/// Compiles a pattern that is written in the program, with any text from outside escaped.
///
/// Ignore case with `(?i-u)`. The tables for a plain `(?i)` are left out of every build but the tests'.
///
/// # Panics
///
/// If the pattern is not valid.
pub fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the program's own patterns are valid")
}

/// What the first group that took part in a match of `regex` holds, or else the whole match.
pub(crate) fn first_group<'a>(regex: &str, text: &'a str) -> Option<&'a str> {
    let found = pattern(regex).captures(text)?;
    Some(found.iter().skip(1).flatten().next().unwrap_or(found.get_match()).as_str())
}

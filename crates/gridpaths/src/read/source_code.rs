//! The pieces of source code that people paste: names, and arrays in brackets or braces.

use super::text::{Mark, Text, is_whitespace};
use crate::error::Result;

/// No real declaration is longer, so an endless one is refused.
const LONGEST_INTRODUCTION: usize = 500;

/// What stood before a value, such as `int[][] grid = new int[][]` or `Input: solution(`.
#[derive(Default)]
pub(crate) struct Introduction {
    /// The last word before `=` or `:`, its place, and whether it was `=`.
    pub(crate) name: Option<(String, Mark, bool)>,
    /// The parentheses that were opened.
    pub(crate) calls: usize,
}

/// Moves past names, types, labels and opening parentheses, up to a value.
pub(crate) fn introduction(text: &mut Text) -> Result<Introduction> {
    let mut introduction = Introduction::default();
    let (mut word, mut word_mark) = (String::new(), text.mark());
    let mut is_in_word = false;
    for _ in 0..LONGEST_INTRODUCTION {
        let Some(c) = text.peek()? else { break };
        let was_in_word = std::mem::take(&mut is_in_word);
        if c.is_alphabetic() || (was_in_word && (c.is_ascii_digit() || "_.".contains(c))) {
            if !was_in_word {
                (word, word_mark) = (String::new(), text.mark());
            }
            word.push(c);
            is_in_word = true;
        } else if c == '[' && was_in_word && skip_dimension(text)? {
            is_in_word = true;
            continue;
        } else if is_whitespace(c) {
            text.skip_while(|c, _| is_whitespace(c))?;
            continue;
        } else if c == '(' {
            introduction.calls += 1;
        } else if word.is_empty() {
            break;
        } else if "=:".contains(c) {
            introduction.name = Some((word.clone(), word_mark, c == '='));
        } else if !"<>!&\u{3009}\u{232a}".contains(c) {
            break;
        }
        text.bump();
    }
    Ok(introduction)
}

/// Moves past the `[]` or `[3]` of a type, if that is what is at the cursor.
fn skip_dimension(text: &mut Text) -> Result<bool> {
    let inside = text.ahead(16)?.iter().take(16).skip(1);
    let digits = inside.take_while(|byte| byte.is_ascii_digit()).count();
    let is_dimension = text.ahead(18)?.get(digits + 1) == Some(&b']');
    if is_dimension {
        text.skip_ascii(digits + 2);
    }
    Ok(is_dimension)
}

/// Reads an array, calling `read_item` at each item. Returns the place of its closing bracket.
///
/// Items stand apart by commas or spaces, and a comma may follow the last. `what` names the array
/// in an error.
pub(crate) fn array<'a>(
    text: &mut Text<'a>,
    what: &str,
    mut read_item: impl FnMut(&mut Text<'a>) -> Result<()>,
) -> Result<Mark> {
    if text.starts_with("vec!")? {
        text.skip_ascii(4);
    }
    let closing = match text.peek()? {
        Some('[') => ']',
        Some('{') => '}',
        _ => return Err(text.expected(&format!("`[` or `{{` to open {what}"))),
    };
    text.bump();
    loop {
        let next = text.skip_while(|c, _| is_whitespace(c))?;
        let mark = text.mark();
        if text.eat(closing)? {
            return Ok(mark);
        }
        if matches!(next, None | Some(']' | '}')) {
            return Err(text.expected(&format!("`{closing}` to close {what}")));
        }
        read_item(text)?;
        text.skip_while(|c, _| is_whitespace(c))?;
        text.eat(',')?;
    }
}

//! The pieces of source code that people paste: names, and arrays in brackets or braces.

use super::fields::skip_blank_lines;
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
    /// What stood in each pair of brackets of the type, if it was a number.
    pub(super) dimensions: Vec<Option<u64>>,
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
        } else if c == '[' && was_in_word && skip_dimension(text, &mut introduction.dimensions)? {
            is_in_word = true;
            continue;
        } else if c == '[' && !word.is_empty() && skip_type(text)? {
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
fn skip_dimension(text: &mut Text, dimensions: &mut Vec<Option<u64>>) -> Result<bool> {
    let inside = &text.ahead(18)?[1..];
    let digits = inside.iter().take(15).take_while(|byte| byte.is_ascii_digit()).count();
    let is_dimension = inside.get(digits) == Some(&b']');
    if is_dimension {
        dimensions.push(String::from_utf8_lossy(&inside[..digits]).parse().ok());
        text.skip_ascii(digits + 2);
    }
    Ok(is_dimension)
}

/// Moves past a type such as `[N][M]`, `[List[int]]` or `[[u8; 4]; 3]`, if `=` comes after it.
fn skip_type(text: &mut Text) -> Result<bool> {
    const LONGEST: usize = 100;
    let is_in_type = |byte: &&u8| byte.is_ascii_alphanumeric() || b"[]<>;_.+ ".contains(byte);
    let ahead = text.ahead(LONGEST + 1)?;
    let written = &ahead[..ahead.iter().take(LONGEST).take_while(is_in_type).count()];
    let length = written.len();
    let is_type = ahead.get(length) == Some(&b'=') && written.trim_ascii().ends_with(b"]");
    text.skip_ascii(if is_type { length } else { 0 });
    Ok(is_type)
}

/// Moves past the ends of so many calls, and last arguments such as `dtype=float32`.
pub(super) fn close_calls(text: &mut Text, calls: usize) -> Result<()> {
    for _ in 0..calls {
        if skip_blank_lines(text)?.is_some_and(char::is_alphabetic) {
            text.skip_while(|c, _| !"()[]{}\n".contains(c))?;
        }
        text.eat(')')?;
    }
    Ok(())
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

//! Errors and notes in Korean.
//!
//! A [`Message`] is worded in English where it arises. The catalogues beside this file have a line
//! for each template, `English => Korean`, with a name in each pair of braces:
//!
//! ```text
//! expected {what}, found {found} => {what} 자리에 다른 것이 있습니다: {found}
//! cannot read {FILE}: {cause} => 읽을 수 없습니다: {FILE} ({cause})
//! expected the end, found `{TEXT}` => `{TEXT}`부터는 읽을 수 없습니다
//! ```
//!
//! An argument is translated in its turn, unless its name is in capitals: that is the user's own text.
//! A Korean particle depends on the word before it, so none follows an argument. Where that reads
//! badly, a further line may spell out the first arguments, as the last one above does.

use std::collections::HashMap;
use std::sync::LazyLock;

use gridpaths::Message;

use crate::lang::Lang;

const CATALOGUES: [&str; 6] = [
    include_str!("reading.txt"),
    include_str!("counting.txt"),
    include_str!("problems.txt"),
    include_str!("rules.txt"),
    include_str!("numbers.txt"),
    include_str!("hosts.txt"),
];

/// One side of a line: `a {b} c` has the pieces `a ` and ` c`, and the name `b` between them.
struct Wording {
    pieces: Vec<&'static str>,
    names: Vec<&'static str>,
}

/// The English and the Korean of each line, by its template.
static LINES: LazyLock<HashMap<String, [Wording; 2]>> =
    LazyLock::new(|| lines().map(|line| (line[0].pieces.join("{}"), line)).collect());

fn lines() -> impl Iterator<Item = [Wording; 2]> {
    let lines = CATALOGUES.iter().flat_map(|catalogue| catalogue.lines());
    let sides =
        lines.filter(|line| !line.starts_with('#')).filter_map(|line| line.split_once(" => "));
    sides.map(|(english, korean)| [english, korean].map(Wording::of))
}

impl Wording {
    fn of(text: &'static str) -> Self {
        let (mut pieces, mut names, mut from) = (Vec::new(), Vec::new(), 0);
        for (at, _) in text.match_indices('{') {
            let (name, _) = text[at + 1..].split_once('}').unwrap_or_default();
            if !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_alphabetic()) {
                pieces.push(&text[from..at]);
                names.push(name);
                from = at + name.len() + 2;
            }
        }
        pieces.push(&text[from..]);
        Self { pieces, names }
    }
}

impl Lang {
    /// An error, a note or a line of help in this language. What the catalogues lack, such as a
    /// compiler's own words, stays in English.
    ///
    /// ```
    /// use gridpaths_render::Lang;
    ///
    /// assert_eq!(Lang::Ko.translate(&"the job was cancelled".into()), "작업을 취소했습니다");
    /// ```
    pub fn translate(self, message: &Message) -> String {
        let korean =
            || (0..=message.arguments().len()).rev().find_map(|spelt| korean(message, spelt));
        (self == Self::Ko).then(korean).flatten().unwrap_or_else(|| message.to_string())
    }

    /// The templates that have a line in the catalogues.
    pub fn translated_templates() -> impl Iterator<Item = &'static str> {
        LINES.keys().map(String::as_str)
    }
}

/// By the line that spells out the first `spelt` arguments, if there is one.
fn korean(message: &Message, spelt: usize) -> Option<String> {
    let [english, korean] = LINES.get(&message.filled(spelt))?;
    let mut text = String::from(korean.pieces[0]);
    for (name, after) in korean.names.iter().zip(&korean.pieces[1..]) {
        let argument =
            message.arguments().get(spelt + english.names.iter().position(|it| it == name)?)?;
        let is_users = name.starts_with(|c: char| c.is_ascii_uppercase());
        text += &if is_users { argument.to_string() } else { Lang::Ko.translate(argument) };
        text += after;
    }
    Some(text)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use gridpaths::message;

    use super::*;

    #[test]
    fn every_line_has_a_template_of_its_own_and_the_same_names_on_both_sides() {
        for [english, korean] in lines() {
            assert_eq!(
                BTreeSet::from_iter(english.names),
                BTreeSet::from_iter(korean.names),
                "{:?}",
                english.pieces
            );
        }
        let written = CATALOGUES
            .iter()
            .flat_map(|it| it.lines())
            .filter(|it| !it.is_empty() && !it.starts_with('#'));
        assert_eq!(written.count(), LINES.len());
    }

    #[test]
    fn arguments_are_translated_unless_they_are_the_users_text() {
        let table = [
            (
                message!("line {}, column {}: {}", 2, 3, message!("the start {}", "9,9")),
                "2번째 줄, 3번째 글자: 출발 칸 9,9",
            ),
            (
                message!("cannot open {}: {}", "a row", "permission denied"),
                "열 수 없습니다: a row (권한이 없음)",
            ),
            (message!("expected {}, found `{}`", "the end", "{}"), "`{}`부터는 읽을 수 없습니다"),
            (message!("expected {}, found {}"), "expected {}, found {}"),
        ];
        for (english, korean) in table {
            assert_eq!(Lang::Ko.translate(&english), korean);
        }
    }
}

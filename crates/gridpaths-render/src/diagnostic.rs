//! An error as a compiler would show it: the message, the place in the input, and help.

use std::fmt;

use annotate_snippets::renderer::Renderer;
use annotate_snippets::{Annotation, AnnotationKind, Group, Level, Snippet};
use gridpaths::{Message, Place, message};

use crate::escape::escaped_line;
use crate::lang::Lang;

/// An error for people. `Display` lays it out for a terminal.
#[derive(Clone, Debug, Default)]
pub struct Diagnostic<'a> {
    /// The language that it is shown in. The message and the help are translated from English.
    pub lang: Lang,
    /// What is wrong.
    pub message: Message,
    /// Where in the input. The text around it is quoted.
    pub place: Option<&'a Place>,
    /// The input's name, such as its file's. It comes before the message.
    pub origin: Option<&'a str>,
    /// What the user can do about it, a line for each way, in the host's own terms.
    pub help: Vec<Message>,
}

impl Diagnostic<'_> {
    /// The message and the help as plain text, on one line.
    pub fn sentence(&self) -> String {
        let messages = std::iter::once(&self.message).chain(&self.help);
        Vec::from_iter(messages.map(|it| self.lang.translate(it))).join("; ")
    }
}

impl fmt::Display for Diagnostic<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let word = |english: &Message| escaped_line(&self.lang.translate(english));
        let origin = self.origin.map(escaped_line);
        let prefix = origin.as_ref().map_or(String::new(), |origin| format!("{origin}: "));
        let title = Level::ERROR
            .with_name(word(&message!("error")))
            .primary_title(prefix + &word(&self.message));
        let help =
            |help: &Message| Level::HELP.with_name(word(&message!("help"))).message(word(help));
        let group = Group::with_title(title)
            .elements(self.place.and_then(|place| quote(place, origin.as_deref())))
            .elements(self.help.iter().map(help));
        f.write_str(&Renderer::styled().render(&[group]))
    }
}

/// The text around a place, with the place marked. `None` if there is nothing to show.
fn quote<'a>(place: &Place, origin: Option<&'a str>) -> Option<Snippet<'a, Annotation<'a>>> {
    let (before, after) = place.excerpt();
    let (before, after) = (escaped_line(before), escaped_line(after));
    if before.is_empty() && after.is_empty() {
        return None;
    }
    // The renderer works out the column from the excerpt, so a clipped one is shown without it.
    let is_clipped = before.chars().count() as u64 + 1 != place.column();
    let before = if is_clipped { format!("…{before}") } else { before };
    let marked = before.len()..before.len() + after.chars().next().map_or(0, char::len_utf8);
    let snippet = Snippet::source(before + &after).line_start(usize::try_from(place.line()).ok()?);
    Some(
        snippet
            .path(origin.filter(|_| !is_clipped))
            .annotation(AnnotationKind::Primary.span(marked)),
    )
}

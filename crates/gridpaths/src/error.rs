//! The one error type, as plain data.

use std::{fmt, io};

use crate::{Message, message};

/// The result of anything in this crate that can fail.
pub type Result<T> = std::result::Result<T, Error>;

/// Why there is no answer.
///
/// `Display` gives one sentence for people, with the line and column where there is one. Its
/// wording may change; programs should look at [`kind`](Self::kind) and [`place`](Self::place).
///
/// ```
/// use gridpaths::{ErrorKind, Grid};
///
/// let error = "....\n..o.".parse::<Grid>().unwrap_err();
/// assert_eq!(error.kind(), ErrorKind::Parse);
/// let place = error.place().unwrap();
/// assert_eq!((place.line(), place.column()), (2, 3));
/// ```
#[derive(Debug)]
pub struct Error(Box<Details>);

#[derive(Debug)]
struct Details {
    kind: ErrorKind,
    message: Message,
    place: Option<Place>,
    remedies: Vec<Remedy>,
}

/// The broad cause of an [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The text is not a grid in the layout that was chosen or detected.
    Parse,
    /// The text could not be read.
    Io,
    /// An argument makes no sense, such as a modulus of 0 or an end outside the grid.
    Invalid,
    /// The job is past one of the limits on size, time or memory.
    Limit,
    /// The progress callback asked to stop.
    Cancelled,
}

/// Where in a text an [`Error`] was found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    pub(crate) line: u64,
    pub(crate) column: u64,
    pub(crate) before: String,
    pub(crate) after: String,
}

/// A way out of an [`Error`], for a program to word in terms of its own flags or buttons.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Remedy {
    /// Count with a modulus.
    Modulus,
    /// Use a modulus whose prime powers are smaller.
    FriendlyModulus,
    /// Lift the limit.
    Force,
    /// Ask for fewer cells.
    SmallerWindow,
    /// Ask about fewer cells, or fewer special ones.
    SmallerGrid,
    /// Let the plan choose the engine.
    AutoEngine,
    /// Name the layout.
    Format,
    /// Name the problem.
    Problem,
    /// Say what a character stands for.
    Symbol,
    /// Say that the cells hold numbers, and what to do with them.
    Numbers,
}

impl Error {
    pub(crate) fn new(kind: ErrorKind, message: impl Into<Message>) -> Self {
        Self(Box::new(Details { kind, message: message.into(), place: None, remedies: Vec::new() }))
    }

    pub(crate) fn invalid(message: impl Into<Message>) -> Self {
        Self::new(ErrorKind::Invalid, message)
    }

    pub(crate) fn limit(message: impl Into<Message>) -> Self {
        Self::new(ErrorKind::Limit, message)
    }

    pub(crate) fn cancelled() -> Self {
        Self::new(ErrorKind::Cancelled, "the job was cancelled")
    }

    pub(crate) fn unreadable(cause: &io::Error) -> Self {
        Self::new(ErrorKind::Io, message!("cannot read the input: {}", Message::from(cause)))
    }

    /// Ties the error to a place in a text. A bad argument found there is bad text.
    pub(crate) fn at(mut self, place: Place) -> Self {
        if self.0.kind == ErrorKind::Invalid {
            self.0.kind = ErrorKind::Parse;
        }
        self.0.place = Some(place);
        self
    }

    pub(crate) fn reworded(mut self, reword: impl FnOnce(Message) -> Message) -> Self {
        self.0.message = reword(self.0.message);
        self
    }

    pub(crate) fn with_remedy(mut self, remedy: Remedy) -> Self {
        if !self.0.remedies.contains(&remedy) {
            self.0.remedies.push(remedy);
        }
        self
    }

    /// What the user could change to get an answer, the most useful first. Often nothing.
    pub fn remedies(&self) -> &[Remedy] {
        &self.0.remedies
    }

    /// The broad cause.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// What went wrong, without the place.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// The same, with its template.
    pub fn wording(&self) -> &Message {
        &self.0.message
    }

    /// What `Display` gives: the message after its place.
    pub fn to_message(&self) -> Message {
        let placed =
            |it: &Place| message!("line {}, column {}: {}", it.line, it.column, self.wording());
        self.place().map_or_else(|| self.wording().clone(), placed)
    }

    /// Where in the text it went wrong, if a text was being read.
    pub fn place(&self) -> Option<&Place> {
        self.0.place.as_ref()
    }
}

/// `message`, with the one of `known` that is so near to `given` that it may have been meant, if any is.
pub(crate) fn with_suggestion<'a>(
    message: Message,
    given: &str,
    known: impl Iterator<Item = &'a str>,
) -> Message {
    let plain = |word: &str| word.to_lowercase().replace(['_', ' '], "-");
    let scored = known.map(|word| (strsim::jaro(&plain(given), &plain(word)), word));
    let nearest = scored.filter(|(score, _)| *score > 0.75).max_by(|a, b| a.0.total_cmp(&b.0));
    nearest.map(|(_, word)| message!("{}; did you mean `{}`?", message, word)).unwrap_or(message)
}

impl Place {
    /// How much of a line is kept on each side of a place.
    pub(crate) const EXCERPT: usize = 40;

    /// The place of a byte of a text that is all in memory.
    pub(crate) fn in_text(text: &str, offset: usize) -> Self {
        let (before, after) = text.split_at(text.floor_char_boundary(offset));
        let line_so_far = before.rsplit('\n').next().unwrap_or_default();
        let column = line_so_far.chars().count();
        Self {
            line: before.bytes().filter(|&byte| byte == b'\n').count() as u64 + 1,
            column: column as u64 + 1,
            before: line_so_far.chars().skip(column.saturating_sub(2 * Self::EXCERPT)).collect(),
            after: after.chars().take_while(|c| !"\r\n".contains(*c)).take(Self::EXCERPT).collect(),
        }
    }

    pub(crate) fn unquoted(line: u64, column: u64) -> Self {
        Self { line, column, before: String::new(), after: String::new() }
    }

    /// The line, counted from 1.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// The character within the line, counted from 1.
    pub fn column(&self) -> u64 {
        self.column
    }

    /// A little of the line before this place, and a little from this place on. Both are empty if
    /// the text was no longer at hand.
    pub fn excerpt(&self) -> (&str, &str) {
        (&self.before, &self.after)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.to_message())
    }
}

impl std::error::Error for Error {}

//! A cursor over decoded text that knows its line and column, in bounded memory.

use std::io::{self, Read};

use crate::error::{Error, Place, Remedy, Result};
use crate::{Message, message};

/// The most that a reader may look ahead.
pub(super) const LOOKAHEAD: usize = 1 << 16;
/// Large enough to make system calls cheap, small enough to stay in the second-level cache.
const BUFFER: usize = 1 << 17;
/// Clearing the whole buffer would take longer than counting a small grid.
const FIRST_BUFFER: usize = 1 << 12;
/// Bytes kept behind the cursor, so that an error can quote them.
const HISTORY: usize = 256;
const EXCERPT: usize = Place::EXCERPT;
/// The longest run of spaces and separators, so that an endless one is refused.
const LONGEST_RUN: u32 = 10_000_000;

pub(crate) struct Text<'a> {
    source: Box<dyn Read + 'a>,
    buffer: Vec<u8>,
    cursor: usize,
    end: usize,
    is_exhausted: bool,
    /// The bytes that have left the front of the buffer.
    dropped: u64,
    line: u64,
    /// The offset at which this line would start if each character so far were one byte.
    line_origin: u64,
    /// A sentence on each part that was passed over, until they are taken.
    notes: Vec<Message>,
    pub(super) preamble: Preamble,
}

/// What was passed over above a grid, and matters once its layout is known.
#[derive(Default)]
pub(super) struct Preamble {
    /// The first line below the titles that had nothing but separators.
    pub(super) empty_row: Option<u64>,
    pub(super) has_fence: bool,
    /// Whether the first lines look like numbers that are no cells, which may be why reading fails.
    pub(super) may_hold_numbers: bool,
}

/// A place that the cursor has been at.
#[derive(Clone, Copy)]
pub(crate) struct Mark {
    offset: u64,
    line: u64,
    column: u64,
}

impl Mark {
    pub(crate) fn line(self) -> u64 {
        self.line
    }

    pub(crate) fn place(self) -> Place {
        Place::unquoted(self.line, self.column)
    }
}

impl<'a> Text<'a> {
    pub(crate) fn new(source: impl Read + 'a) -> Self {
        Self::with_buffer(Box::new(decoded(source)), vec![0; FIRST_BUFFER], None)
    }

    /// A cursor over a line, or a few, that have been looked ahead at.
    pub(super) fn of_line(line: &str) -> Self {
        Self::with_buffer(Box::new(io::empty()), line.into(), Some(line.len()))
    }

    fn with_buffer(source: Box<dyn Read + 'a>, buffer: Vec<u8>, whole: Option<usize>) -> Self {
        let (end, is_exhausted) = (whole.unwrap_or(0), whole.is_some());
        let (cursor, dropped, notes) = (0, 0, Vec::new());
        Self {
            source,
            buffer,
            cursor,
            end,
            is_exhausted,
            dropped,
            line: 1,
            line_origin: 0,
            notes,
            preamble: Preamble::default(),
        }
    }

    /// A second cursor over as much of the text from here on as a reader may look ahead at.
    pub(super) fn preview(&mut self) -> Result<Text<'static>> {
        let ahead = self.ahead(LOOKAHEAD)?;
        Ok(Text::of_line(&String::from_utf8_lossy(&ahead[..ahead.len().min(LOOKAHEAD)])))
    }

    pub(crate) fn note(&mut self, note: Message) {
        self.notes.push(note);
    }

    pub(crate) fn take_notes(&mut self) -> Vec<Message> {
        std::mem::take(&mut self.notes)
    }

    /// The bytes from the cursor on: at least `wanted` of them, unless the text ends sooner.
    #[inline]
    pub(crate) fn ahead(&mut self, wanted: usize) -> Result<&[u8]> {
        if self.end - self.cursor < wanted && !self.is_exhausted {
            self.refill(wanted)?;
        }
        Ok(&self.buffer[self.cursor..self.end])
    }

    /// As [`ahead`](Self::ahead), but from so many bytes `behind` the cursor. `None` near the start.
    #[inline]
    pub(super) fn around(&mut self, behind: usize, wanted: usize) -> Result<Option<&[u8]>> {
        self.ahead(wanted)?;
        Ok(self.cursor.checked_sub(behind).map(|first| &self.buffer[first..self.end]))
    }

    #[cold]
    fn refill(&mut self, wanted: usize) -> Result<()> {
        if self.dropped > 0 {
            self.buffer.resize(BUFFER, 0);
        }
        // Moving by whole cache lines keeps the copies of later reads aligned alike.
        let stale = self.cursor.saturating_sub(HISTORY) / 64 * 64;
        self.buffer.copy_within(stale..self.end, 0);
        self.cursor -= stale;
        self.end -= stale;
        self.dropped += stale as u64;
        while self.end - self.cursor < wanted && !self.is_exhausted {
            if self.end == self.buffer.len() {
                self.buffer.resize(BUFFER, 0);
            }
            match self.source.read(&mut self.buffer[self.end..]) {
                Ok(0) => self.is_exhausted = true,
                Ok(read) => self.end += read,
                Err(cause) if cause.kind() == io::ErrorKind::Interrupted => {}
                Err(cause) => return Err(Error::unreadable(&cause)),
            }
        }
        Ok(())
    }

    /// Moves past bytes that are known to be ASCII and on this line.
    #[inline]
    pub(super) fn skip_ascii(&mut self, bytes: usize) {
        self.cursor += bytes;
    }

    /// The character at the cursor, in its [`plain`] form. Any line ending is `'\n'`, and a byte
    /// that is not UTF-8 is the replacement character.
    #[inline]
    pub(crate) fn peek(&mut self) -> Result<Option<char>> {
        Ok(match *self.ahead(4)? {
            [] => None,
            [b'\r', ..] => Some('\n'),
            [byte @ 0..0x80, ..] => Some(byte.into()),
            _ => Some(self.wide_char().map_or(char::REPLACEMENT_CHARACTER, plain)),
        })
    }

    /// The character after that at the cursor, in its [`plain`] form.
    pub(super) fn peek_second(&mut self) -> Result<Option<char>> {
        let ahead = self.ahead(8)?;
        let valid = ahead[..ahead.len().min(8)].utf8_chunks().next();
        Ok(valid.and_then(|it| it.valid().chars().nth(1)).map(plain))
    }

    fn wide_char(&self) -> Option<char> {
        let bytes = &self.buffer[self.cursor..self.end.min(self.cursor + 4)];
        bytes.utf8_chunks().next()?.valid().chars().next()
    }

    /// Moves past the character that [`peek`](Self::peek) has just returned.
    #[inline]
    pub(crate) fn bump(&mut self) {
        let (bytes, ends_line) = match self.buffer[self.cursor..self.end] {
            [] => (0, false),
            [b'\r', b'\n', ..] => (2, true),
            [b'\r' | b'\n', ..] => (1, true),
            [0..0x80, ..] => (1, false),
            _ => {
                let bytes = self.wide_char().map_or(1, char::len_utf8);
                self.line_origin += bytes as u64 - 1;
                (bytes, false)
            }
        };
        self.cursor += bytes;
        if ends_line {
            self.line += 1;
            self.line_origin = self.dropped + self.cursor as u64;
        }
    }

    /// Moves past the next character if it is `wanted`.
    pub(crate) fn eat(&mut self, wanted: char) -> Result<bool> {
        let is_next = self.peek()? == Some(wanted);
        if is_next {
            self.bump();
        }
        Ok(is_next)
    }

    /// Whether the bytes at the cursor are these.
    pub(crate) fn starts_with(&mut self, prefix: &str) -> Result<bool> {
        Ok(self.ahead(prefix.len())?.starts_with(prefix.as_bytes()))
    }

    /// The same, where an ASCII letter may be a capital or not.
    pub(super) fn starts_with_any_case(&mut self, prefix: &str) -> Result<bool> {
        let ahead = self.ahead(prefix.len())?.get(..prefix.len());
        Ok(ahead.is_some_and(|it| it.eq_ignore_ascii_case(prefix.as_bytes())))
    }

    /// Moves past the characters that `accept` takes, and returns the first that it does not.
    #[inline]
    pub(crate) fn skip_while(
        &mut self,
        mut accept: impl FnMut(char, Mark) -> bool,
    ) -> Result<Option<char>> {
        for _ in 0..LONGEST_RUN {
            match self.peek()? {
                Some(next) if accept(next, self.mark()) => self.bump(),
                other => return Ok(other),
            }
        }
        let error = Error::limit("10^7 characters in a row hold no cell, which is past the limit");
        Err(self.locate(error, self.mark()))
    }

    /// Moves to the start of the next line.
    pub(crate) fn skip_line(&mut self) -> Result<()> {
        self.skip_while(|next, _| next != '\n')?;
        self.bump();
        Ok(())
    }

    #[inline]
    pub(crate) fn mark(&self) -> Mark {
        let offset = self.dropped + self.cursor as u64;
        Mark { offset, line: self.line, column: offset - self.line_origin + 1 }
    }

    /// The error that `what` was expected at the cursor, which also says what is there.
    pub(crate) fn expected(&mut self, what: &Message) -> Error {
        let found = match self.peek() {
            Err(unreadable) => return unreadable,
            Ok(None) => "the end of the input".into(),
            Ok(Some('\n')) => "the end of the line".into(),
            Ok(Some('\0' | char::REPLACEMENT_CHARACTER)) => {
                "a byte that is not text in UTF-8, or in UTF-16 with a byte order mark".into()
            }
            Ok(Some(next)) if next.is_ascii_graphic() => message!("`{}`", next),
            Ok(Some(next)) => {
                message!("`{}` (U+{})", next.escape_debug(), format!("{:04X}", u32::from(next)))
            }
        };
        self.error_at(self.mark(), message!("expected {}, found {}", what, found))
    }

    pub(crate) fn error_at(&mut self, mark: Mark, message: impl Into<Message>) -> Error {
        self.locate(Error::invalid(message), mark)
    }

    /// Ties `error` to `mark`, with the text around it if that is still at hand.
    pub(crate) fn locate(&mut self, error: Error, mark: Mark) -> Error {
        let mut place = mark.place();
        let is_near = self.mark().offset - mark.offset <= (HISTORY - EXCERPT) as u64;
        if is_near && self.ahead(EXCERPT).is_ok() {
            let at = (mark.offset - self.dropped) as usize;
            let before = self.buffer[at.saturating_sub(EXCERPT)..at].rsplit(ends_line).next();
            let after = self.buffer[at..self.end.min(at + EXCERPT)].split(ends_line).next();
            place.before = String::from_utf8_lossy(before.unwrap_or_default()).into();
            place.after = String::from_utf8_lossy(after.unwrap_or_default()).into();
        }
        let error = error.at(place);
        if self.preamble.may_hold_numbers { error.with_remedy(Remedy::Numbers) } else { error }
    }
}

#[cfg(not(gridpaths_site))]
fn decoded(source: impl Read) -> impl Read {
    let mut decoder = encoding_rs_io::DecodeReaderBytesBuilder::new();
    decoder.utf8_passthru(true).strip_bom(true).build(source)
}

/// The browser has decoded all that the site reads, and a decoder's tables would slow its first load.
#[cfg(gridpaths_site)]
fn decoded(source: impl Read) -> impl Read {
    source
}

/// All of a short text, with the replacement character for each byte that is not UTF-8.
pub(crate) fn read_whole(source: impl Read, most_bytes: u64) -> Result<String> {
    let mut bytes = Vec::new();
    let read = decoded(source).take(most_bytes + 1).read_to_end(&mut bytes);
    if read.map_err(|cause| Error::unreadable(&cause))? as u64 > most_bytes {
        let most = crate::limits::describe_bytes(most_bytes as f64);
        return Err(Error::limit(message!("the file is past the limit of {}", most)));
    }
    Ok(String::from_utf8_lossy(&bytes).into())
}

/// The ASCII character for a full-width one, a curly quotation mark or a typeset minus, such as
/// `0` for `０`.
pub(super) fn plain(c: char) -> char {
    match c {
        '！'..='～' => char::from((u32::from(c) - u32::from('！')) as u8 + b'!'),
        '‘' | '’' => '\'',
        '“' | '”' => '"',
        '−' | '–' => '-',
        _ => c,
    }
}

pub(super) fn ends_line(byte: &u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

/// Whether this is a space of any width. Tabs and line endings are not.
#[inline]
pub(crate) fn is_space(c: char) -> bool {
    matches!(c, ' ' | '\u{a0}' | '\u{2000}'..='\u{200b}' | '\u{202f}' | '\u{3000}' | '\u{feff}')
}

/// Whether this is a space, a tab or a line ending.
#[inline]
pub(crate) fn is_whitespace(c: char) -> bool {
    is_space(c) || c == '\t' || c == '\n'
}

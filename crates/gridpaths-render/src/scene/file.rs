//! A scene as a file: the kinds of file, and their limits.

use std::io::Write;

use gridpaths::table::Window;

use super::{Options, Scene, has_room_for_numbers};
use crate::error::{Error, Result};
use crate::figure::picture::{HeatMap, MAX_HEAT_SIDE, MAX_TILED_HEAT_SIDE, Picture};
use crate::figure::{data, markdown, page};
use crate::note::Note;
use crate::view::View;

/// A kind of file that a [`Scene`] can be written as. All but PNG are UTF-8 text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    /// A picture with its caption and legend.
    Svg,
    /// The same picture in pixels.
    #[cfg(feature = "png")]
    Png,
    /// One self-contained web page with all four views, a player and every cell's explanation. A
    /// heat map too large for that gets a page with only its picture.
    Html,
    /// The bare table, of any size.
    Csv,
    /// The count, the modulus and the table, of any size.
    Json,
    /// The table with its caption and legend.
    Markdown,
}

#[cfg(feature = "png")]
impl FileKind {
    /// The kind that a file's extension stands for, or else what was expected.
    pub fn of(path: &std::path::Path) -> std::result::Result<Self, &'static str> {
        match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("svg") => Ok(Self::Svg),
            Some("png") => Ok(Self::Png),
            Some("html" | "htm") => Ok(Self::Html),
            Some("csv") => Ok(Self::Csv),
            Some("md") => Ok(Self::Markdown),
            _ => Err("expected a name that ends in .svg, .png, .html, .csv or .md"),
        }
    }
}

impl Scene<'_> {
    /// Writes the scene to `out`, and returns notes on what it left out. CSV and JSON are written
    /// as their rows are computed, in many small pieces.
    ///
    /// # Errors
    ///
    /// If the window is too large for this kind of file, its numbers are past a limit of the query,
    /// or `out` fails.
    pub fn write(&self, kind: FileKind, out: &mut dyn Write) -> Result<Vec<Note>> {
        self.check_size(kind)?;
        let (window, Options { view, lang, .. }) = (self.frame.window, self.options);
        let mut notes = Vec::new();
        match kind {
            FileKind::Csv => data::csv(out, self.rows(view, window)?, self.has_sums(view))?,
            FileKind::Json => {
                let (rows, count) = (self.rows(view, window)?, self.query.count(self.frame.grid)?);
                let totals =
                    data::Totals { count, modulus: self.query.get_modulus(), best: self.best()? };
                data::json(out, totals, rows, self.has_sums(view))?;
            }
            FileKind::Markdown => {
                let figure = self.marked_figure(view)?;
                markdown::write(out, &figure, &self.caption(&self.frame, &mut notes)?)?;
            }
            FileKind::Svg => writeln!(out, "{}", self.picture(&mut notes)?.svg()?.0)?,
            #[cfg(feature = "png")]
            FileKind::Png => out.write_all(&self.picture(&mut notes)?.png()?)?,
            FileKind::Html if has_room_for_numbers(window) => {
                writeln!(out, "{}", self.page(&mut notes)?.0)?;
            }
            FileKind::Html => {
                let svg = self.picture(&mut notes)?.svg()?;
                writeln!(out, "{}", page::picture_only(self.heading(), &svg, lang).0)?;
            }
        }
        Ok(notes)
    }

    /// Whether it is small enough for a picture of its heat map.
    pub fn has_room_for_heat_map(&self) -> bool {
        longer_side(self.frame.window) <= MAX_HEAT_SIDE
    }

    fn check_size(&self, kind: FileKind) -> Result<()> {
        let window = self.frame.window;
        // Markdown has no colour, so it writes each share as a number.
        let is_heat_map = self.options.view == View::Heat && kind != FileKind::Markdown;
        if matches!(kind, FileKind::Csv | FileKind::Json) {
            Ok(())
        } else if is_heat_map && !self.has_room_for_heat_map() {
            Err(Error::HeatMapTooLarge(window))
        } else if !is_heat_map && !has_room_for_numbers(window) {
            Err(Error::TooManyNumbers(window))
        } else {
            Ok(())
        }
    }

    fn picture(&self, notes: &mut Vec<Note>) -> Result<Picture> {
        let frame = &self.frame;
        if self.options.view == View::Heat && longer_side(frame.window) > MAX_TILED_HEAT_SIDE {
            let map = HeatMap::new(frame, self.rows(View::Heat, frame.window)?)?;
            return Ok(Picture::of_heat_map(map, &self.caption(frame, notes)?));
        }
        let figure = self.figure(self.options.view, frame.window)?;
        Ok(Picture::of_figure(figure, &self.caption(frame, notes)?))
    }
}

fn longer_side(window: Window) -> u64 {
    window.rows().max(window.cols())
}

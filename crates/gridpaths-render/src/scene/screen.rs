//! A scene as text: as much of the window as fits a screen.

use gridpaths::Pos;
use gridpaths::table::Window;
use unicode_width::UnicodeWidthStr;

use super::{MAX_FIGURE_CELLS, Scene, has_room_for_numbers};
use crate::error::Result;
use crate::figure::{Figure, Frame, terminal};
use crate::note::Note;
use crate::view::View;

/// The lines that are not rows of the table: captions, labels, the legend, a note and the prompt.
const OTHER_LINES: u64 = 9;
/// One digit, two brackets and a space.
const NARROWEST_COLUMN: u64 = 4;
/// When the table scrolls to a cell, this many rows and columns before it are shown too.
const CELLS_BEFORE_ANCHOR: u64 = 2;

/// The room that text has.
#[derive(Clone, Copy, Debug)]
pub struct Screen {
    /// In columns.
    pub width: u64,
    /// In lines.
    pub height: u64,
    /// Whether a longer line would be broken, as it is in a terminal but not in a file.
    pub wraps_lines: bool,
}

impl Scene<'_> {
    /// The scene as aligned text with ANSI colour codes, and notes on what it leaves out.
    ///
    /// It shows as much as fits `screen`. A window that was chosen in the options may be taller than
    /// the screen, and wider too unless the screen wraps lines.
    pub fn text(&self, mut screen: Screen) -> Result<(String, Vec<Note>)> {
        let (wanted, lang) = (self.frame.window, self.options.lang);
        if self.options.window.is_some() && has_room_for_numbers(wanted) {
            screen.height = u64::MAX;
            screen.width = if screen.wraps_lines { screen.width } else { u64::MAX };
        }
        let figure = part_that_fits(self, screen)?;
        let mut notes = Vec::new();
        let caption = self.caption(&figure.frame, &mut notes)?;
        if figure.frame.window != wanted {
            notes.push(Note::OnlyPartFits);
        }
        let mut lines = vec![caption.title.to_string(), String::new()];
        lines.extend(terminal::table(&figure, lang).lines);
        lines.push(String::new());
        lines.extend(wrap_legend(terminal::legend(&figure, lang), screen.width));
        lines.extend(caption.facts);
        Ok((Vec::from_iter(lines.iter().map(|line| line.trim_end())).join("\n"), notes))
    }
}

/// The largest part of the window that fits and holds the *anchor*: the marked cell, or else the
/// start. If it is too wide, its long numbers are rounded first, and then columns are dropped.
fn part_that_fits<'a>(scene: &Scene<'a>, screen: Screen) -> Result<Figure<'a>> {
    let Frame { window, start, focus, .. } = &scene.frame;
    let anchor = focus.iter().chain([start]).copied().find(|&pos| window.contains(pos));
    let anchor = anchor.unwrap_or(window.first());
    let is_tall = scene.options.view == View::Directions;
    let lines_each = 1 + if is_tall { scene.frame.rules.headings().len() as u64 } else { 0 };
    let cols = (screen.width / NARROWEST_COLUMN).clamp(1, window.cols().min(MAX_FIGURE_CELLS));
    let rows = screen.height.saturating_sub(OTHER_LINES) / lines_each;
    let rows = rows.clamp(1, MAX_FIGURE_CELLS / cols);
    let (top, bottom) = range_around(window.first().row, window.last().row, anchor.row, rows);
    let (left, right) = range_around(window.first().col, window.last().col, anchor.col, cols);
    let part =
        |left, right| Window::new(Pos { row: top, col: left }, Pos { row: bottom, col: right });

    let full = scene.figure(scene.options.view, part(left, right)?)?;
    let fits = |width: usize| width as u64 <= screen.width;
    if fits(terminal::column_widths(&full, scene.options.lang).iter().sum()) {
        return Ok(full);
    }
    let short = full.shortened();
    let widths = terminal::column_widths(&short, scene.options.lang);
    let width_of = |col: u64| widths[1 + (col - left) as usize];
    let (mut first, mut last, mut width) = (left, right, widths.iter().sum());
    while !fits(width) && first < last {
        if last > anchor.col {
            width -= width_of(last);
            last -= 1;
        } else {
            width -= width_of(first);
            first += 1;
        }
    }
    let frame = Frame { window: part(first, last)?, ..short.frame.clone() };
    Ok(Figure::new(frame, |pos| short.content(pos).clone()))
}

/// The ends of a range of at most `length` rows or columns, within `first..=last`, that includes
/// `anchor`. It begins at `first` if it can.
fn range_around(first: u64, last: u64, anchor: u64, length: u64) -> (u64, u64) {
    let reach = (length - 1).min(last - first);
    let is_early = anchor - first <= reach;
    let from =
        if is_early { first } else { (anchor - CELLS_BEFORE_ANCHOR.min(reach)).min(last - reach) };
    (from, from + reach)
}

/// Sets the entries side by side, and starts a new line where one would pass `width`.
fn wrap_legend(entries: Vec<String>, width: u64) -> Vec<String> {
    const GAP: &str = "   ";
    let mut lines: Vec<String> = Vec::new();
    for entry in entries {
        match lines.last_mut() {
            Some(line) if (line.width() + GAP.len() + entry.width()) as u64 <= width => {
                line.extend([GAP, &entry]);
            }
            _ => lines.push(entry),
        }
    }
    lines
}

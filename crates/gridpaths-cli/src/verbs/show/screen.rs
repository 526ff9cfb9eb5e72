//! The figure for the terminal: as much of the window as fits.

use std::env;
use std::io::{IsTerminal, stdout};

use gridpaths::Pos;
use gridpaths::table::Window;
use terminal_size::{Height, Width, terminal_size_of};
use unicode_width::UnicodeWidthStr;

use super::scene::{MAX_FIGURE_CELLS, Scene, is_small};
use crate::failure::{Result, note};
use crate::figure::{Figure, Frame, View, terminal};

/// The screen that output to a pipe or a file is made for.
const PIPED: Screen = Screen { width: 160, height: 60 };
/// Captions, labels, the legend, a note and the prompt.
const OTHER_LINES: u64 = 9;
const NARROWEST_COLUMN: u64 = 4;
/// Cells kept above and left of the one that a window is built around.
const LEAD: u64 = 2;

#[derive(Clone, Copy)]
struct Screen {
    width: u64,
    height: u64,
}

impl Screen {
    fn find() -> Self {
        if let Some((Width(width), Height(height))) = terminal_size_of(stdout()) {
            return Self { width: width.into(), height: height.into() };
        }
        let variable = |name| env::var(name).ok()?.parse().ok().filter(|&size: &u64| size > 0);
        Self {
            width: variable("COLUMNS").unwrap_or(PIPED.width),
            height: variable("LINES").unwrap_or(PIPED.height),
        }
    }
}

/// The lines to print. A window that `is_chosen` by the user may scroll, and in a pipe be any width.
pub(super) fn lines(scene: &Scene<'_>, is_chosen: bool) -> Result<Vec<String>> {
    let (wanted, lang) = (scene.frame.window, scene.lang);
    let mut screen = Screen::find();
    if is_chosen && is_small(wanted) {
        screen.height = u64::MAX;
        screen.width = if stdout().is_terminal() { screen.width } else { u64::MAX };
    }
    let figure = fitted(scene, screen)?;
    let caption = scene.caption(&figure.frame, lang)?;
    if figure.frame.window != wanted {
        note(
            "only a part fits the terminal; choose another with --window R,C:R,C, or write a file with -o",
        );
    }
    let mut lines = vec![caption.title.to_string(), String::new()];
    lines.extend(terminal::table(&figure, lang).lines);
    lines.push(String::new());
    lines.extend(wrap(terminal::legend(&figure, lang), screen.width));
    lines.extend(caption.facts);
    Ok(lines)
}

fn fitted<'a>(scene: &Scene<'a>, screen: Screen) -> Result<Figure<'a>> {
    let Frame { window, start, focus, .. } = &scene.frame;
    let anchor = focus.iter().chain([start]).copied().find(|&pos| window.contains(pos));
    let anchor = anchor.unwrap_or(window.first());
    let lines_each = if scene.view == View::Directions { 3 } else { 1 };
    let cols = (screen.width / NARROWEST_COLUMN).clamp(1, window.cols().min(MAX_FIGURE_CELLS));
    let rows = screen.height.saturating_sub(OTHER_LINES) / lines_each;
    let rows = rows.clamp(1, MAX_FIGURE_CELLS / cols);
    let (top, bottom) = stretch(window.first().row, window.last().row, anchor.row, rows);
    let (left, right) = stretch(window.first().col, window.last().col, anchor.col, cols);
    let part =
        |left, right| Window::new(Pos { row: top, col: left }, Pos { row: bottom, col: right });

    let full = scene.figure(scene.view, part(left, right)?)?;
    let fits = |width: usize| width as u64 <= screen.width;
    if fits(terminal::column_widths(&full, scene.lang).iter().sum()) {
        return Ok(full);
    }
    let short = full.shortened();
    let widths = terminal::column_widths(&short, scene.lang);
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

/// At most `length` places from `first` to `last` that include `anchor`: the first ones if they do.
fn stretch(first: u64, last: u64, anchor: u64, length: u64) -> (u64, u64) {
    let reach = (length - 1).min(last - first);
    let is_early = anchor - first <= reach;
    let from = if is_early { first } else { (anchor - LEAD.min(reach)).min(last - reach) };
    (from, from + reach)
}

fn wrap(entries: Vec<String>, width: u64) -> Vec<String> {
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

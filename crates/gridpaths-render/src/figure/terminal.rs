//! A figure as aligned text. Colour only repeats what the characters already say.

use anstyle::{Ansi256Color, AnsiColor, Style};
use gridpaths::table::Share;
use gridpaths::{Cell, Heading, Pos};
use unicode_width::UnicodeWidthStr;

use super::characters::{brackets, cell_lines, sign};
use super::description::{Content, Figure};
use super::words;
use crate::lang::Lang;

/// How a range of shares is drawn.
struct Shade {
    least_share: f64,
    characters: &'static str,
    /// In the terminal's palette of 256.
    colour: u8,
    meaning: &'static str,
}

/// From the darkest to the palest.
const SHADES: [Shade; 4] = [
    Shade { least_share: 0.5, characters: "██", colour: 160, meaning: ">=50%" },
    Shade { least_share: 0.1, characters: "▓▓", colour: 208, meaning: ">=10%" },
    Shade { least_share: 0.01, characters: "▒▒", colour: 220, meaning: ">=1%" },
    Shade { least_share: 0.0, characters: "░░", colour: 228, meaning: "<1%" },
];
const DIMMED: Style = Style::new().dimmed();

/// Lines with colour codes, each padded to the same width, so that blocks can stand side by side.
pub(crate) struct Block {
    pub(crate) lines: Vec<String>,
    pub(crate) width: usize,
}

/// One cell, or a label.
#[derive(Default)]
struct Tile {
    lines: Vec<String>,
    brackets: Option<[char; 2]>,
    style: Style,
    has_closed_road_to_left: bool,
    has_closed_road_below: bool,
}

/// The table with its row and column numbers.
pub(crate) fn table(figure: &Figure<'_>, lang: Lang) -> Block {
    let rows = tiles(figure, lang);
    let widths = widths(&rows);
    let is_tall = rows.iter().flatten().any(|tile| tile.lines.len() > 1);
    let width = widths.iter().sum();
    let mut lines = Vec::new();
    for (index, row) in rows.iter().enumerate() {
        if is_tall && index > 1 {
            lines.push(" ".repeat(width));
        }
        for line in 0..row.iter().map(|tile| tile.lines.len()).max().unwrap_or(0) {
            lines.push(
                row.iter().zip(&widths).map(|(tile, &width)| tile.draw(line, width)).collect(),
            );
        }
        if row.iter().any(|tile| tile.has_closed_road_below) {
            let below = |(tile, &width): (&Tile, &usize)| {
                format!("{:>width$}", if tile.has_closed_road_below { "---" } else { "" })
            };
            lines.push(row.iter().zip(&widths).map(below).collect());
        }
    }
    Block { lines, width }
}

/// The width that the row labels take, and then that of each column.
pub(crate) fn column_widths(figure: &Figure<'_>, lang: Lang) -> Vec<usize> {
    widths(&tiles(figure, lang))
}

/// What the signs in the table mean, as entries such as `# blocked`.
pub(crate) fn legend(figure: &Figure<'_>, lang: Lang) -> Vec<String> {
    let entry = |key| format!("{} {}", sign(key), words::meaning(key, lang));
    let mut entries: Vec<String> = figure.keys().into_iter().map(entry).collect();
    if matches!(figure.contents.first(), Some(Content::Share(_))) {
        entries.extend(SHADES.map(|shade| format!("{} {}", shade.characters, shade.meaning)));
    }
    entries
}

fn tiles(figure: &Figure<'_>, lang: Lang) -> Vec<Vec<Tile>> {
    let frame = &figure.frame;
    let label = |text: String| Tile { lines: vec![text], style: DIMMED, ..Tile::default() };
    let corner = words::corner(frame, lang).to_string();
    let header = [corner].into_iter().chain(frame.cols().map(|col| frame.col_label(col)));
    let body = frame.rows().map(|row| {
        let cells = frame.cols().map(|col| tile(figure, Pos { row, col }));
        [label(frame.row_label(row))].into_iter().chain(cells).collect()
    });
    [header.map(label).collect()].into_iter().chain(body).collect()
}

fn widths(rows: &[Vec<Tile>]) -> Vec<usize> {
    // A space goes between columns, and either bracket takes one more.
    let width = |col: usize| {
        let lines = rows.iter().flat_map(|row| &row[col].lines);
        lines.map(|line| line.width()).max().unwrap_or(0) + if col == 0 { 2 } else { 3 }
    };
    (0..rows[0].len()).map(width).collect()
}

fn shade_of(share: Share) -> &'static Shade {
    // A share of exactly a half may have been rounded down.
    let value = share.to_f64() * (1.0 + 1e-9);
    SHADES.iter().find(|shade| value >= shade.least_share).unwrap_or(&SHADES[SHADES.len() - 1])
}

fn tile(figure: &Figure<'_>, pos: Pos) -> Tile {
    let (frame, content) = (&figure.frame, figure.content(pos));
    if frame.grid.is_beside_triangle(pos) {
        return Tile::default();
    }
    let style = match content {
        Content::Share(share) if !share.is_zero() => {
            Ansi256Color(shade_of(*share).colour).on_default()
        }
        _ if frame.focus.contains(&pos) => AnsiColor::Magenta.on_default().bold(),
        _ if frame.is_on_path(pos) || !frame.end_letters(pos).is_empty() => {
            AnsiColor::Green.on_default().bold()
        }
        _ if frame.cell(pos) == Cell::Blocked => AnsiColor::Blue.on_default().bold(),
        _ if frame.cell(pos) != Cell::Open => AnsiColor::Cyan.on_default(),
        _ if !content.has_path() => DIMMED,
        _ => Style::new(),
    };
    let lines = cell_lines(figure, pos, |share| shade_of(share).characters.into());
    let left = pos.col.checked_sub(1).map(|col| Pos { col, ..pos });
    Tile {
        lines,
        brackets: brackets(figure, pos),
        style,
        has_closed_road_to_left: left.is_some_and(|it| frame.has_closed_road(it, Heading::Right)),
        has_closed_road_below: frame.has_closed_road(pos, Heading::Down),
    }
}

impl Tile {
    /// One of its lines, set to the right in `width` columns.
    fn draw(&self, line: usize, width: usize) -> String {
        let Some(text) = self.lines.get(line) else { return " ".repeat(width) };
        let ([open, close], style) = (self.brackets.unwrap_or([' '; 2]), self.style);
        let road = if self.has_closed_road_to_left { "|" } else { "" };
        let margin = width - 2 - text.width();
        format!("{road:margin$}{open}{style}{text}{style:#}{close}")
    }
}

//! A picture in which each cell is large enough for its number and its signs.

use gridpaths::{Cell, Pos, Step};
use maud::{Markup, html};

use super::legend::Legend;
use super::plot::Plot;
use super::shapes::{self, Area, Point, TextStyle, text, text_width};
use super::sheet::{self, Sheet};
use crate::figure::description::{Caption, Content, Figure};
use crate::figure::palette::{self, HeatScale};

/// From a corner of a cell to the middle of the sign there.
const CORNER: f64 = 11.0;
/// The height of the line for one heading.
const EXIT_LINE: f64 = 22.0;
/// Numbers of more digits are set smaller.
const FEW_DIGITS: usize = 3;

/// The size of a cell and of its numbers. It is the same for all cells, and fits the longest number.
struct TileSize {
    width: f64,
    height: f64,
    font_size: f64,
}

impl TileSize {
    fn of(figure: &Figure<'_>) -> Self {
        let numbers = figure.contents.iter().flat_map(Content::numbers);
        let longest = numbers.max_by_key(|number| number.len()).unwrap_or_default();
        let font_size = if longest.len() <= FEW_DIGITS { 18.0 } else { 14.0 };
        let side = figure.frame.window.rows().max(figure.frame.window.cols());
        let (height, padding) = match &figure.contents[0] {
            Content::Number(_) => (56.0, 14.0),
            Content::Exits(exits) => (28.0 + EXIT_LINE * exits.len().max(2) as f64, 40.0),
            Content::Share(_) => ((720 / side).clamp(24, 56) as f64, 0.0),
        };
        let own = figure.frame.positions().filter_map(|pos| figure.frame.own_number(pos));
        let own = own.map(|it| text_width(&it.to_string(), shapes::OWN_NUMBER_SIZE));
        let width =
            (own.fold(text_width(longest, font_size), f64::max) + padding).ceil().max(height);
        Self { width, height, font_size }
    }
}

pub(super) fn sheet(figure: &Figure<'_>, caption: &Caption) -> Sheet {
    let (frame, tile, scale) = (&figure.frame, TileSize::of(figure), HeatScale::of(figure));
    let plot = Plot::new(frame, sheet::caption_bottom(caption), tile.width, tile.height).centred();
    let path = match scale {
        Some(_) => plot.path(palette::PATH_ON_HEAT, 4.0),
        None => plot.path(palette::PATH, 0.45 * tile.height),
    };
    let cells = html! {
        @for pos in frame.drawn_positions() {
            @let fill = palette::fill(figure, pos, scale);
            @if fill.0 != palette::PAPER.0 { (shapes::rectangle(plot.cell(pos), Some(fill), None)) }
        }
        (plot.grid_lines()) (plot.border())
        g opacity=[scale.is_none().then_some(0.7)] { (path) }
        @for pos in frame.drawn_positions() {
            (tile_contents(figure, pos, plot.cell(pos), tile.font_size, scale))
        }
        (plot.focus())
        (plot.ends(|area| Point { x: area.x + CORNER, y: area.y + CORNER }))
    };
    Sheet::new(
        caption,
        &plot,
        &cells,
        &Legend { keys: figure.keys(), scale, has_tiny_cells: false },
    )
}

/// The sign of a cell's kind, and its numbers.
fn tile_contents(
    figure: &Figure<'_>,
    pos: Pos,
    area: Area,
    size: f64,
    scale: Option<HeatScale>,
) -> Markup {
    let (cell, background) = (figure.frame.cell(pos), palette::fill(figure, pos, scale));
    let centre = area.centre();
    if cell == Cell::Blocked || (scale.is_some() && cell != Cell::Open) {
        return shapes::icon(centre, cell, background);
    }
    let style = TextStyle { size, colour: palette::INK, anchor: "middle" };
    let exit = |number: &Option<String>, arrow: &str, y: f64| {
        let style = TextStyle { size: size.min(16.0), anchor: "end", ..style };
        let at = Point { x: area.x + area.width - 28.0, y };
        html! {
            @match number {
                Some(number) => (text(at, style, number)),
                None => (shapes::dot(Point { x: at.x - 5.0, y })),
            }
            (shapes::stroke(&format!("M{} {y}{arrow}", at.x + 11.0), palette::SOFT_INK, 1.2))
        }
    };
    let corner = Point { x: area.x + area.width - CORNER, y: area.y + CORNER };
    html! {
        (shapes::icon(corner, cell, background))
        @if let Some(own) = figure.frame.own_number(pos).filter(|_| scale.is_none()) {
            (shapes::own_number(area, &own.to_string()))
        }
        @match figure.content(pos) {
            Content::Number(Some(number)) => (text(centre, style, number)),
            content @ Content::Exits(exits) if content.has_path() => {
                @let top = centre.y + 5.0 - EXIT_LINE * (exits.len() - 1) as f64 / 2.0;
                @for (index, (heading, number)) in exits.iter().enumerate() {
                    (exit(number, &arrow(*heading), top + EXIT_LINE * index as f64))
                }
            }
            Content::Share(share) if !share.is_zero() => {}
            _ => (shapes::dot(centre)),
        }
    }
}

/// An arrow 12 units long, as SVG path data that starts from its middle.
fn arrow(heading: Step) -> String {
    let (sin, cos) = (heading.down() as f64).atan2(heading.across() as f64).sin_cos();
    // Each stroke is given along the arrow and across it.
    let strokes =
        [('m', -6.0, 0.0), ('l', 12.0, 0.0), ('l', -3.5, -3.0), ('m', 3.5, 3.0), ('l', -3.5, 3.0)];
    let turned = |(pen, along, across): (char, f64, f64)| {
        let [x, y] = [along * cos - across * sin, along * sin + across * cos].map(shapes::rounded);
        format!("{pen}{x} {y}")
    };
    strokes.map(turned).concat()
}

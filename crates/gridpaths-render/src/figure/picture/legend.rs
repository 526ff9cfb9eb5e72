//! The legend under a picture.

use gridpaths::Cell;
use maud::{Markup, html};

use super::shapes::{self, Area, Point, TextStyle, text, text_width};
use crate::figure::description::{LegendKey, ROUNDED_SIGN};
use crate::figure::palette::{self, HeatScale};
use crate::figure::words;
use crate::lang::Lang;

const FONT_SIZE: f64 = 12.0;
/// The side of the small sample that stands before each meaning.
const SWATCH: f64 = 18.0;
const LINE: f64 = 26.0;
/// The room for one label of the colour bar, and for the shortest bar.
const DECADE_WIDTH: f64 = 64.0;
const SHORTEST_BAR: f64 = 200.0;

pub(super) struct Legend {
    pub(super) keys: Vec<LegendKey>,
    pub(super) scale: Option<HeatScale>,
    /// Whether cells are too small to carry signs, so that they have plain colours.
    pub(super) has_tiny_cells: bool,
}

impl Legend {
    /// The least width that it needs. Its entries wrap, but the colour bar cannot.
    pub(super) fn width(&self) -> f64 {
        self.scale.map_or(0.0, |scale| bar_width(scale) + DECADE_WIDTH)
    }

    /// Draws it with its top left at `corner`. Returns the drawing, and the y of its bottom edge.
    pub(super) fn draw(&self, corner: Point, width: f64, lang: Lang) -> (Markup, f64) {
        let bar = self.scale.map(|scale| colour_bar(scale, corner));
        let mut at = Point { y: corner.y + if bar.is_some() { 44.0 } else { 0.0 }, ..corner };
        let mut entries = Vec::new();
        for &key in &self.keys {
            let meaning = words::meaning(key, lang);
            let entry_width = SWATCH + 6.0 + text_width(meaning, FONT_SIZE);
            if at.x > corner.x && at.x + entry_width > corner.x + width {
                at = Point { x: corner.x, y: at.y + LINE };
            }
            let area = Area { x: at.x, y: at.y, width: SWATCH, height: SWATCH };
            let beside = Point { x: at.x + SWATCH + 6.0, y: area.centre().y };
            entries
                .push(html! { (self.swatch(key, area)) (text(beside, small("start"), meaning)) });
            at.x += (entry_width + 16.0).round();
        }
        let bottom = at.y + if entries.is_empty() { 0.0 } else { SWATCH };
        (html! { @for part in bar.iter().chain(&entries) { (part) } }, bottom)
    }

    fn swatch(&self, key: LegendKey, area: Area) -> Markup {
        let square = |fill| shapes::rectangle(area, Some(fill), Some((palette::GRID_LINE, 1.0)));
        let centre = area.centre();
        match key {
            LegendKey::Start => shapes::badge(centre, "S"),
            LegendKey::Goal => shapes::badge(centre, "G"),
            LegendKey::Via => shapes::badge(centre, "V"),
            LegendKey::Kind(Cell::Blocked) if self.has_tiny_cells => square(palette::PALE_WALL),
            LegendKey::NoPath if self.has_tiny_cells => square(palette::PAPER),
            LegendKey::Kind(cell) => {
                let fill = palette::kind_fill(cell);
                html! { (square(fill)) (shapes::icon(centre, cell, fill)) }
            }
            LegendKey::NoPath => html! { (square(palette::NO_PATH)) (shapes::dot(centre)) },
            LegendKey::OwnNumber => {
                html! { (square(palette::PAPER)) (shapes::own_number(area, "n")) }
            }
            LegendKey::Path | LegendKey::BestPath => {
                let colour =
                    if self.scale.is_some() { palette::PATH_ON_HEAT } else { palette::PATH };
                shapes::stroke(&format!("M{} {}h12", area.x + 3.0, centre.y), colour, 6.0)
            }
            LegendKey::Focus => shapes::rectangle(area, None, Some((palette::FOCUS, 2.0))),
            LegendKey::Shortened => {
                text(centre, TextStyle { size: 16.0, ..small("middle") }, &ROUNDED_SIGN.to_string())
            }
        }
    }
}

fn small(anchor: &'static str) -> TextStyle {
    TextStyle { size: FONT_SIZE, colour: palette::SOFT_INK, anchor }
}

fn bar_width(scale: HeatScale) -> f64 {
    (DECADE_WIDTH * f64::from(scale.decades)).max(SHORTEST_BAR)
}

fn colour_bar(scale: HeatScale, corner: Point) -> Markup {
    let (x, width) = (corner.x + DECADE_WIDTH / 2.0, bar_width(scale));
    html! {
        linearGradient id="heat" {
            @for (index, colour) in palette::HEAT.iter().enumerate() {
                stop offset=(index as f64 / (palette::HEAT.len() - 1) as f64) stop-color=(colour) {}
            }
        }
        rect x=(x) y=(corner.y) width=(width) height="12" fill="url(#heat)" stroke=(palette::GRID_LINE) {}
        @for (label, index) in scale.labels().iter().zip(0..) {
            @let x = x + width * f64::from(index) / f64::from(scale.decades);
            (text(Point { x, y: corner.y + 24.0 }, small("middle"), label))
        }
    }
}

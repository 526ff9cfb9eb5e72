//! The SVG elements that pictures are made of.

use gridpaths::Cell;
use maud::{Markup, html};
use unicode_width::UnicodeWidthChar;

use crate::figure::palette::{self, Rgb};

/// Verdana is as wide as DejaVu Sans, and is on the systems that lack it.
pub(super) const FONTS: &str = "'DejaVu Sans', Verdana, sans-serif";
/// The width of a digit in those fonts, for a size of 1, of the narrow characters, and of Hangul.
const DIGIT_WIDTH: f64 = 0.64;
const NARROW_WIDTH: f64 = 0.35;
const HANGUL_WIDTH: f64 = 1.0;
const NARROW: &str = " ,.:()fijlrt";
/// From the middle of a digit down to its baseline.
const BASELINE: f64 = 0.36;

#[derive(Clone, Copy)]
pub(super) struct Point {
    pub(super) x: f64,
    pub(super) y: f64,
}

#[derive(Clone, Copy)]
pub(super) struct Area {
    pub(super) x: f64,
    pub(super) y: f64,
    pub(super) width: f64,
    pub(super) height: f64,
}

#[derive(Clone, Copy)]
pub(super) struct TextStyle {
    pub(super) size: f64,
    pub(super) colour: Rgb,
    /// `start`, `middle` or `end`.
    pub(super) anchor: &'static str,
}

impl Area {
    pub(super) fn around(centre: Point, width: f64, height: f64) -> Self {
        Self { x: centre.x - width / 2.0, y: centre.y - height / 2.0, width, height }
    }

    pub(super) fn centre(self) -> Point {
        Point { x: self.x + self.width / 2.0, y: self.y + self.height / 2.0 }
    }
}

/// A coordinate to two decimals, which keeps the file small.
pub(super) fn rounded(value: f64) -> f64 {
    (value * 100.0).round() / 100.0
}

pub(super) fn text_width(text: &str, size: f64) -> f64 {
    let width = |character: char| match character.width() {
        Some(2) => HANGUL_WIDTH,
        _ if NARROW.contains(character) => NARROW_WIDTH,
        _ => DIGIT_WIDTH,
    };
    size * text.chars().map(width).sum::<f64>()
}

/// Text whose middle is at the height of `at`.
pub(super) fn text(at: Point, style: TextStyle, words: &str) -> Markup {
    html! {
        text x=(rounded(at.x)) y=(rounded(at.y + style.size * BASELINE)) font-size=(style.size)
            fill=(style.colour) text-anchor=(style.anchor) { (words) }
    }
}

pub(super) fn rectangle(area: Area, fill: Option<Rgb>, stroke: Option<(Rgb, f64)>) -> Markup {
    html! {
        rect x=(rounded(area.x)) y=(rounded(area.y)) width=(rounded(area.width)) height=(rounded(area.height))
            fill=(fill.map_or("none".into(), |colour| colour.to_string()))
            stroke=[stroke.map(|it| it.0)] stroke-width=[stroke.map(|it| it.1)] {}
    }
}

/// Lines along the SVG path `route`.
pub(super) fn stroke(route: &str, colour: Rgb, width: f64) -> Markup {
    html! {
        path d=(route) fill="none" stroke=(colour) stroke-width=(rounded(width))
            stroke-linecap="round" stroke-linejoin="round" {}
    }
}

pub(super) fn dot(at: Point) -> Markup {
    html! { circle cx=(rounded(at.x)) cy=(rounded(at.y)) r="1.8" fill=(palette::SOFT_INK) {} }
}

/// The mark of the start or the goal.
pub(super) fn badge(at: Point, letters: &str) -> Markup {
    let style = TextStyle { size: 10.0, colour: palette::PAPER, anchor: "middle" };
    html! {
        circle cx=(rounded(at.x)) cy=(rounded(at.y)) r=(6 + 2 * letters.len()) fill=(palette::END_INK)
            stroke=(palette::PAPER) {}
        (text(at, style, letters))
    }
}

/// The sign of a kind of cell, to be read on `background`.
pub(super) fn icon(at: Point, cell: Cell, background: Rgb) -> Markup {
    let colour = background.readable_ink(palette::SPECIAL_INK);
    html! {
        @if let Some(route) = palette::icon(cell) {
            (stroke(&format!("M{} {}{route}", rounded(at.x), rounded(at.y)), colour, 1.5))
        }
    }
}

/// The size of the number that a cell holds.
pub(super) const OWN_NUMBER_SIZE: f64 = 12.0;

/// That number, in the bottom left corner of its cell.
pub(super) fn own_number(cell: Area, number: &str) -> Markup {
    let style = TextStyle { size: OWN_NUMBER_SIZE, colour: palette::SPECIAL_INK, anchor: "start" };
    text(Point { x: cell.x + 4.0, y: cell.y + cell.height - 9.0 }, style, number)
}

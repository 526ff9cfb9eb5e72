//! Where the cells of a picture lie, with their axes and the marks that span cells.

use std::fmt::Write;

use gridpaths::Pos;
use maud::{Markup, html};

use super::shapes::{self, Area, Point, TextStyle, rounded, text, text_width};
use crate::figure::description::Frame;
use crate::figure::palette::{self, Rgb};
use crate::figure::words;
use crate::lang::Lang;

pub(super) const MARGIN: f64 = 20.0;
const LABEL_SIZE: f64 = 12.0;
/// The room for one line of labels, or for the name of an axis.
const AXIS_LINE: f64 = 20.0;
/// A focused cell is framed at least this large.
const SMALLEST_FOCUS: f64 = 12.0;

/// The rectangle of a picture that the cells fill, and the size of one cell.
pub(super) struct Plot<'a> {
    pub(super) frame: &'a Frame<'a>,
    pub(super) area: Area,
    cell_width: f64,
    cell_height: f64,
    /// Whether each row of a triangle is set half a cell left of that above it.
    is_centred: bool,
}

impl<'a> Plot<'a> {
    /// Lays out cells of this size, with their axes below the height `top`.
    pub(super) fn new(frame: &'a Frame<'a>, top: f64, cell_width: f64, cell_height: f64) -> Self {
        let labels = text_width(&frame.row_label(frame.window.last().row), LABEL_SIZE);
        let area = Area {
            x: (MARGIN + AXIS_LINE + labels + 10.0).ceil(),
            y: top + 2.0 * AXIS_LINE + 2.0,
            width: cell_width * frame.window.cols() as f64,
            height: cell_height * frame.window.rows() as f64,
        };
        Self { frame, area, cell_width, cell_height, is_centred: false }
    }

    /// The same, but a whole triangle is drawn as one.
    pub(super) fn centred(self) -> Self {
        Self { is_centred: self.frame.is_whole_triangle(), ..self }
    }

    /// Where a cell of the window lies.
    pub(super) fn cell(&self, pos: Pos) -> Area {
        let first = self.frame.window.first();
        let indent = if self.is_centred { self.frame.window.last().row - pos.row } else { 0 };
        Area {
            x: self.area.x + ((pos.col - first.col) as f64 + indent as f64 / 2.0) * self.cell_width,
            y: self.area.y + (pos.row - first.row) as f64 * self.cell_height,
            width: self.cell_width,
            height: self.cell_height,
        }
    }

    /// Half the width of the widest column label, which may stick out on the right.
    pub(super) fn overhang(&self) -> f64 {
        text_width(&self.frame.col_label(self.frame.window.last().col), LABEL_SIZE) / 2.0
    }

    pub(super) fn axes(&self, lang: Lang) -> Markup {
        let [row_name, col_name] = words::axes(lang);
        let (frame, area, first) = (self.frame, self.area, self.frame.window.first());
        let label = |anchor| TextStyle { size: LABEL_SIZE, colour: palette::SOFT_INK, anchor };
        let col_step = label_step(self.cell_width, 2.0 * self.overhang() + 6.0);
        let row_step = label_step(self.cell_height, AXIS_LINE);
        let cols = labelled(first.col, frame.window.cols(), col_step).filter(|_| !self.is_centred);
        let rows = labelled(first.row, frame.window.rows(), row_step);
        let beside = Point { x: MARGIN + LABEL_SIZE / 2.0, y: area.centre().y };
        html! {
            @if !self.is_centred {
                (text(Point { x: area.centre().x, y: area.y - 1.6 * AXIS_LINE }, label("middle"), col_name))
            }
            // A name of one character stays upright.
            g transform=[(row_name.chars().count() > 1).then(|| format!("rotate(-90 {} {})", beside.x, rounded(beside.y)))] {
                (text(beside, label("middle"), row_name))
            }
            @for col in cols {
                @let x = self.cell(Pos { col, ..first }).centre().x;
                (text(Point { x, y: area.y - 13.0 }, label("middle"), &frame.col_label(col)))
                @if col_step > 1 { (tick(x, area.y, "v-4")) }
            }
            @for row in rows {
                @let y = self.cell(Pos { row, ..first }).centre().y;
                (text(Point { x: area.x - 10.0, y }, label("end"), &frame.row_label(row)))
                @if row_step > 1 { (tick(area.x, y, "h-4")) }
            }
        }
    }

    /// The lines between cells.
    pub(super) fn grid_lines(&self) -> Markup {
        if self.is_centred {
            let outline =
                |pos| shapes::rectangle(self.cell(pos), None, Some((palette::GRID_LINE, 1.0)));
            return html! { @for pos in self.frame.drawn_positions() { (outline(pos)) } };
        }
        let (Area { x, y, width, height }, mut route) = (self.area, String::new());
        for row in 1..self.frame.window.rows() {
            let _ = write!(route, "M{x} {}h{width}", y + row as f64 * self.cell_height);
        }
        for col in 1..self.frame.window.cols() {
            let _ = write!(route, "M{} {y}v{height}", x + col as f64 * self.cell_width);
        }
        html! { @if !route.is_empty() { (shapes::stroke(&route, palette::GRID_LINE, 1.0)) } }
    }

    /// The parts of the path that are in the window.
    pub(super) fn path(&self, colour: Rgb, width: f64) -> Markup {
        let parts = self.frame.path.split(|&pos| !self.frame.window.contains(pos));
        let route = String::from_iter(parts.filter_map(|cells| {
            let points = cells.iter().map(|&pos| self.cell(pos).centre());
            let points =
                Vec::from_iter(points.map(|at| format!("{} {}", rounded(at.x), rounded(at.y))));
            Some(format!("M{}L{}", points.first()?, points.join(" ")))
        }));
        html! { @if !route.is_empty() { (shapes::stroke(&route, colour, width)) } }
    }

    pub(super) fn border(&self) -> Markup {
        html! { @if !self.is_centred { (shapes::rectangle(self.area, None, Some((palette::WALL, 1.5)))) } }
    }

    pub(super) fn focus(&self) -> Markup {
        let shown = self.frame.focus.iter().filter(|&&pos| self.frame.window.contains(pos));
        let (width, height) =
            (self.cell_width.max(SMALLEST_FOCUS), self.cell_height.max(SMALLEST_FOCUS));
        html! {
            @for &pos in shown {
                @let area = Area::around(self.cell(pos).centre(), width, height);
                (shapes::rectangle(area, None, Some((palette::PAPER, 6.0))))
                (shapes::rectangle(area, None, Some((palette::FOCUS, 3.0))))
            }
        }
    }

    /// The badges of the ends and the via cells, each at the point that `place` picks in its cell.
    pub(super) fn ends(&self, place: impl Fn(Area) -> Point) -> Markup {
        let mut ends = Vec::from_iter(self.frame.end_cells().into_iter().flatten());
        ends.dedup();
        ends.extend(self.frame.via_cells());
        ends.retain(|&pos| self.frame.window.contains(pos));
        html! {
            @for pos in ends { (shapes::badge(place(self.cell(pos)), self.frame.end_letters(pos))) }
        }
    }
}

fn tick(x: f64, y: f64, way: &str) -> Markup {
    shapes::stroke(&format!("M{} {}{way}", rounded(x), rounded(y)), palette::SOFT_INK, 1.0)
}

/// 1 if every cell has `room` for its label, or else a round step that leaves them well apart.
fn label_step(cell: f64, room: f64) -> u64 {
    let mut steps = (0..18).flat_map(|power| [1, 2, 5].map(|digit| digit * 10u64.pow(power)));
    let is_enough = |&step: &u64| cell >= room || step as f64 * cell >= (1.5 * room).max(60.0);
    steps.find(is_enough).unwrap_or(1)
}

/// The rows or columns that get a label: the first, and those whose number is a multiple of `step`.
fn labelled(first: u64, count: u64, step: u64) -> impl Iterator<Item = u64> {
    let is_round =
        move |place: u64| (place + 1).is_multiple_of(step) && place - first >= step * 2 / 3;
    (first..first + count).filter(move |&place| place == first || is_round(place))
}

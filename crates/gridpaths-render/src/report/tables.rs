//! The right table of counts, and beside it the one that the solution built.

use gridpaths::problem::{Item, Problem, Shape, Value};
use gridpaths::table::Window;
use gridpaths::{Cell, Pos};
use gridpaths_check::Counterexample;
use gridpaths_check::own_table::{Meaning, Origin, OwnTable, Part};
use maud::{Markup, html};
use unicode_width::UnicodeWidthStr;

use super::layout::wrapped;
use super::quotation;
use super::table_words as words;
use crate::error::Result;
use crate::escape::escaped_line;
use crate::figure::terminal::{self, Block};
use crate::figure::{self, Content, Figure, Frame};
use crate::lang::Lang;

/// Of a grid with more rows or columns than this, only a window is drawn.
const LONGEST_WHOLE_SIDE: u64 = 8;
/// The sides of that window, of which the first is taken that lets the tables stand side by side.
const WINDOW_SIDES: [u64; 3] = [4, 3, 2];
const GAP: &str = "    ";

/// The lines of the tables, their legend, and what they show. They stand side by side if that fits
/// `width`, and otherwise one above the other.
pub(super) fn lines(found: &Counterexample, width: usize, lang: Lang) -> Result<Vec<String>> {
    let mut frame = frame_of(found);
    let is_whole = is_drawn_whole(&frame);
    let Some(table) = &found.table else {
        return if is_whole { right_table_alone(found, frame, lang) } else { Ok(Vec::new()) };
    };
    let fits = |[left, right]: &[Block; 2]| left.width + GAP.len() + right.width <= width;
    if !is_whole {
        for side in WINDOW_SIDES {
            frame.window = window(&frame, table, side)?;
            if fits(&blocks(table, &frame, lang)) {
                break;
            }
        }
    }
    let mut lines = match blocks(table, &frame, lang) {
        both if fits(&both) => {
            let pairs = both[0].lines.iter().zip(&both[1].lines);
            pairs.map(|(left, right)| format!("{left}{GAP}{right}")).collect()
        }
        [above, below] => [above.lines, below.lines].concat(),
    };
    lines.extend([wrapped(&legend(table, &frame, lang).join("   ")), String::new()]);
    let (sentences, quote) = findings(table, &frame, lang);
    lines.push(wrapped(&sentences));
    lines.extend(quote.map(|quote| format!("    {quote}")));
    Ok(lines)
}

/// The same for a page.
pub(super) fn markup(found: &Counterexample, lang: Lang) -> Result<Markup> {
    let mut frame = frame_of(found);
    let Some(table) = &found.table else {
        if !is_drawn_whole(&frame) {
            return Ok(Markup::default());
        }
        let (right, title) =
            (right_figure(found, frame)?, words::right_title(Meaning::default(), lang));
        return Ok(
            html! { (figure::html::table(&right, &title, lang)) p { (signs(&right, lang).join(", ")) } },
        );
    };
    if !is_drawn_whole(&frame) {
        frame.window = window(&frame, table, WINDOW_SIDES[0])?;
    }
    let ([right, own], (sentences, quote)) =
        (figures(table, &frame), findings(table, &frame, lang));
    Ok(html! {
        .tables {
            (figure::html::table(&right, &words::right_title(table.meaning, lang), lang))
            (figure::html::table(&own, &escaped_line(&words::own_title(&table.origin, lang)), lang))
        }
        p { (legend(table, &frame, lang).join(", ")) }
        p { (sentences) }
        @if let Some(quote) = quote { pre { (quote) } }
    })
}

fn is_drawn_whole(frame: &Frame) -> bool {
    frame.grid.rows().max(frame.grid.cols()) <= LONGEST_WHOLE_SIDE
}

/// The whole grid, with the first cell that differs marked.
pub(super) fn frame_of(found: &Counterexample) -> Frame<'_> {
    let instance = found.case.instance();
    let frame = with_judges_axes(Frame::whole(instance.grid(), None), instance.problem());
    let (start, goal) = instance.ends();
    let focus = found.table.iter().filter_map(|table| table.first_difference).collect();
    Frame { rules: instance.rules().clone().into(), start, goal, focus, ..frame }
}

/// Rows and columns get the numbers and the names that they have in the problem's input.
fn with_judges_axes<'a>(frame: Frame<'a>, problem: &Problem) -> Frame<'a> {
    let axes = problem.fields().iter().find_map(|field| match field.shape() {
        Shape::Points { column_first, origin, .. } => Some((column_first, origin)),
        Shape::Roads => axes_of_roads(problem),
        _ => None,
    });
    // LeetCode's statements speak of `grid[0][0]`.
    let (judge_axes, first_number) =
        axes.unwrap_or((false, (!problem.judge().leetcode_style).into()));
    let draws_roads = problem.fields().iter().any(|field| field.shape() == Shape::Roads);
    Frame { judge_axes, first_number, draws_roads, ..frame }
}

/// Whether the problem writes a road's column before its row, and the number that it counts from.
/// Both are read off one sample: the road from the top left corner to the right.
fn axes_of_roads(problem: &Problem) -> Option<(bool, u64)> {
    let road = Item::Road(Pos::default(), Pos { row: 0, col: 1 });
    let instance = problem.compose(3, 3, vec![road], |_, values| *values.start()).ok()?;
    instance.values().into_iter().find_map(|value| match value {
        Value::Table { width: 4, entries } => {
            Some((entries.first()? != entries.get(2)?, entries[0]))
        }
        _ => None,
    })
}

/// A square with the first difference, or else the last cell, in the corner that counts flow to, unless
/// the grid ends too soon for that.
fn window(frame: &Frame, table: &OwnTable, side: u64) -> Result<Window> {
    let meaning = table.meaning;
    let (_, last) = meaning.first_and_last((frame.start, frame.goal));
    let cell = table.first_difference.unwrap_or(last);
    let span = |place: u64, length: u64| {
        let first = if meaning.is_backward { place } else { place.saturating_sub(side - 1) };
        let last = (first + side).min(length) - 1;
        (last.saturating_sub(side - 1), last)
    };
    let (rows, cols) = (span(cell.row, frame.grid.rows()), span(cell.col, frame.grid.cols()));
    Ok(Window::new(Pos { row: rows.0, col: cols.0 }, Pos { row: rows.1, col: cols.1 })?)
}

/// The paths or the best sum to each cell, for when the solution has no table to compare.
pub(super) fn right_figure<'a>(found: &Counterexample, frame: Frame<'a>) -> Result<Figure<'a>> {
    let (mut contents, query) = (Vec::new(), found.case.instance().query());
    if let Part::Sum(objective) = usual_meaning(found).part {
        let mut rules = query.get_rules().clone();
        rules.objective = Some(objective);
        for row in query.rules(rules).sums(frame.grid, frame.window)? {
            contents
                .extend(row?.iter().map(|cell| Content::Number(cell.sum.map(|it| it.to_string()))));
        }
    } else {
        for row in query.counts(frame.grid, frame.window)? {
            contents.extend(row?.iter().map(|count| Content::count(count.as_ref())));
        }
    }
    Ok(Figure { frame, contents })
}

/// What that figure holds.
pub(super) fn usual_meaning(found: &Counterexample) -> Meaning {
    Meaning::usual(found.case.instance().problem())
}

fn right_table_alone(found: &Counterexample, frame: Frame, lang: Lang) -> Result<Vec<String>> {
    let figure = right_figure(found, frame)?;
    let mut lines = titled(&words::right_title(usual_meaning(found), lang), &figure, lang).lines;
    lines.push(signs(&figure, lang).join("   "));
    Ok(lines)
}

/// The right table and the solution's.
pub(super) fn figures<'a>(table: &OwnTable, frame: &Frame<'a>) -> [Figure<'a>; 2] {
    [true, false].map(|is_right| {
        let content = |pos| {
            let cell = table.cell(pos);
            let text = if is_right { &cell.expected } else { &cell.value };
            Content::Number(shown(text.as_deref(), pos, frame))
        };
        Figure::new(frame.clone(), content).shortened()
    })
}

/// What is drawn for a value. A blocked cell needs no 0.
pub(super) fn shown(value: Option<&str>, pos: Pos, frame: &Frame) -> Option<String> {
    let is_plain = frame.cell(pos) == Cell::Blocked && value.is_none_or(|text| text == "0");
    (!is_plain).then(|| value.map_or(words::NO_VALUE.into(), escaped_line))
}

fn blocks(table: &OwnTable, frame: &Frame, lang: Lang) -> [Block; 2] {
    let [right, own] = figures(table, frame);
    [
        titled(&words::right_title(table.meaning, lang), &right, lang),
        titled(&escaped_line(&words::own_title(&table.origin, lang)), &own, lang),
    ]
}

fn signs(figure: &Figure, lang: Lang) -> Vec<String> {
    let mut entries = terminal::legend(figure, lang);
    let has_closed_road =
        figure.frame.draws_roads && figure.frame.grid.special_cells().next().is_some();
    entries.extend(has_closed_road.then(|| words::closed_road(lang).into()));
    entries
}

fn legend(table: &OwnTable, frame: &Frame, lang: Lang) -> Vec<String> {
    let both = figures(table, &Frame { focus: Vec::new(), ..frame.clone() });
    let lacks_value =
        |content: &Content| matches!(content, Content::Number(Some(it)) if it == words::NO_VALUE);
    let mut entries = signs(&both[1], lang);
    entries.extend(
        both.iter().flat_map(|it| &it.contents).any(lacks_value).then(|| words::no_value(lang)),
    );
    entries.extend(table.first_difference.map(|_| words::first_difference(lang).into()));
    entries
}

/// What is known of the first cell that differs, and the line that wrote it.
pub(super) fn findings(table: &OwnTable, frame: &Frame, lang: Lang) -> (String, Option<String>) {
    let mut sentences = Vec::new();
    let mut quote = None;
    sentences
        .extend((table.origin == Origin::SubGrids).then(|| words::about_sub_grids(lang).into()));
    sentences.extend(table.has_aliased_rows.then(|| words::aliased_rows(lang).into()));
    if let Some(pos) = table.first_difference {
        let (cell, labels) =
            (table.cell(pos), [frame.row_label(pos.row), frame.col_label(pos.col)]);
        sentences.push(words::difference(
            &words::place(labels, frame.judge_axes, lang),
            cell,
            lang,
        ));
        quote = cell.line.and_then(|line| table.lines.get(&line)).filter(|_| table.trace.is_none());
        match cell.line {
            // A finding says more.
            _ if table.trace.is_some() => {}
            Some(line) => sentences.push(words::written_by(line, quote.is_some(), lang)),
            // A value that changed was written in a way that is not logged.
            None if table.origin == Origin::SubGrids || cell.value != cell.initial => {}
            None => sentences.push(words::never_written(cell.value.is_some(), lang).into()),
        }
    } else if table.trace.is_none() {
        // An unmarked table may just be of unclear meaning, so only a right last cell shows agreement.
        let last = table.cell(table.meaning.first_and_last((frame.start, frame.goal)).1);
        if last.is_unreduced || (last.value.is_some() && last.value == last.expected) {
            sentences.push(words::no_difference(lang).into());
        }
    }
    (escaped_line(&sentences.join(" ")), quote.map(|line| quotation::clipped(line)))
}

fn titled(title: &str, figure: &Figure<'_>, lang: Lang) -> Block {
    let table = terminal::table(figure, lang);
    let width = table.width.max(title.width());
    let padded = |line: &str, own: usize| format!("{line}{}", " ".repeat(width - own));
    let rows = table.lines.iter().map(|line| padded(line, table.width));
    Block { lines: [padded(title, title.width())].into_iter().chain(rows).collect(), width }
}

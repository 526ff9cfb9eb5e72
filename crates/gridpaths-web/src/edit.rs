//! Drawing. The text of the input is the only state, so an edit writes a new text.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use gridpaths::problem::{Instance, Item, Problem};
use gridpaths::table::Window;
use gridpaths::{Cell, Grid, Heading, Input, Pos, Query, message};
use gridpaths_render::typed::parse_positive;
use serde::Deserialize;

use crate::failure::Result;
use crate::question::{Content, Question, Reading, can_be_a_map};
use crate::rules;

/// Each edit writes the whole text again.
const MOST_NUMBERS: u64 = 1_000_000;

/// A change to a grid. A cell is known by its place in reading order.
#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Edit {
    /// Makes these cells of the kind with this symbol.
    Paint(Vec<u64>, char),
    /// Gives a cell this number, as typed.
    Number(u64, String),
    Start(u64),
    Goal(u64),
    /// The rows and the columns, as typed.
    Resize(String, String),
    /// Makes every cell open.
    Clear,
    /// Turns a rule on or off. The cells gain or lose their numbers if the rules then say so.
    Switch(String, bool),
}

/// The cell with this place in reading order.
pub(crate) fn cell_at(grid: &Grid, index: u64) -> Pos {
    Pos { row: index / grid.cols(), col: index % grid.cols() }
}

impl Edit {
    /// Whether it takes from `grid` or from the question's rules more than a cell that it names.
    pub(crate) fn drops(&self, question: &Question, grid: &Grid) -> Result<bool> {
        Ok(match self {
            Self::Clear => grid.special_cells().any(|it| !grid.is_beside_triangle(it.0)),
            Self::Switch(name, is_on) => {
                let mut rules = question.rules.clone();
                rules::switch(&mut rules, name, *is_on);
                rules::need_numbers(&rules) != rules::need_numbers(&question.rules)
            }
            Self::Resize(rows, cols) => {
                let last = Pos { row: parse_positive(rows)? - 1, col: parse_positive(cols)? - 1 };
                let mut kept = question.rules.clone();
                rules::drop_cells_outside(&mut kept, last);
                kept != question.rules
                    || (grid.has_numbers()
                        && !Window::new(Pos::default(), last)?.contains(Window::whole(grid).last()))
                    || grid.special_cells().any(|(pos, _)| pos.row > last.row || pos.col > last.col)
            }
            Self::Paint(..) | Self::Number(..) | Self::Start(_) | Self::Goal(_) => false,
        })
    }

    /// The question that `question`, which was read as `reading`, becomes.
    pub(crate) fn apply(self, question: &Question, reading: &Reading) -> Result<Question> {
        let grid = reading.content.grid();
        let [mut start, mut goal] = rules::ends(&reading.query, grid)?;
        let (mut rows, mut cols) = (grid.rows(), grid.cols());
        let is_triangle =
            grid.is_triangle() || reading.problem.is_some_and(|it| it.limits().is_triangle);
        let drawn = grid.special_cells().filter(|it| !grid.is_beside_triangle(it.0));
        let mut cells = BTreeMap::from_iter(drawn);
        let (mut has_numbers, mut typed) = (grid.has_numbers(), None);
        let mut question = question.clone();
        match &self {
            Self::Paint(indices, symbol) => {
                let kind = Cell::from_symbol(*symbol).unwrap_or_default();
                cells.extend(indices.iter().map(|&index| (cell_at(grid, index), kind)));
            }
            Self::Number(index, text) => {
                let wrong = |_| message!("`{}` is not a whole number from -2^63 to 2^63-1", text);
                typed = Some((cell_at(grid, *index), text.parse::<i64>().map_err(wrong)?));
                cells.remove(&cell_at(grid, *index));
            }
            Self::Start(index) => start = Some(cell_at(grid, *index)),
            Self::Goal(index) => goal = Some(cell_at(grid, *index)),
            Self::Resize(new_rows, new_cols) => {
                (rows, cols) = (parse_positive(new_rows)?, parse_positive(new_cols)?);
                if is_triangle {
                    rows = if rows == grid.rows() { cols } else { rows };
                    cols = rows;
                }
                let last = Pos { row: rows - 1, col: cols - 1 };
                let inside = |it: Pos| Pos { row: it.row.min(last.row), col: it.col.min(last.col) };
                start = start.map(inside);
                goal =
                    goal.map(|it| if it == Window::whole(grid).last() { last } else { inside(it) });
            }
            Self::Clear => cells.clear(),
            Self::Switch(name, is_on) => {
                rules::switch(&mut question.rules, name, *is_on);
                has_numbers = rules::need_numbers(&question.rules)
                    || reading.problem.is_some_and(|it| it.limits().cell_numbers.is_some());
                // Zeros and ones may have been pasted as numbers.
                let is_read =
                    || has_numbers && question.problem.is_empty() && question.read().is_ok();
                if has_numbers == grid.has_numbers() || is_read() {
                    return Ok(question);
                }
                cells = grid.special_cells().filter(|it| it.1 == Cell::Blocked).collect();
            }
        }
        cells.retain(|pos, kind| *kind != Cell::Open && pos.row < rows && pos.col < cols);
        let mut edited = Grid::from_cells(rows, cols, cells)?;
        if has_numbers {
            edited = numbered(&edited, is_triangle, |pos| match typed {
                Some((cell, number)) if cell == pos => Some(number),
                _ => grid.number(pos).filter(|_| grid.get(pos) == Some(Cell::Open)),
            })?;
        }
        let ends_of_input = if edited == *grid {
            reading.ends_of_input
        } else {
            match write(&mut question, edited, reading) {
                Content::Judge(instance) => rules::ends(&instance.query(), instance.grid())?,
                Content::Plain(grid) => rules::ends(&Query::new(), &grid)?,
            }
        };
        if let Self::Switch(name, is_on) = &self {
            rules::switch(&mut question.rules, name, *is_on);
        }
        rules::drop_cells_outside(&mut question.rules, Pos { row: rows - 1, col: cols - 1 });
        rules::set_ends(&mut question.rules, [start, goal], ends_of_input);
        Ok(question)
    }
}

/// `kinds` with a number on each open cell: 1, where `number` has none.
fn numbered(kinds: &Grid, is_triangle: bool, number: impl Fn(Pos) -> Option<i64>) -> Result<Grid> {
    if kinds.rows().saturating_mul(kinds.cols()) > MOST_NUMBERS {
        return Err(
            message!("a grid of more than {} numbers cannot be edited", MOST_NUMBERS).into()
        );
    }
    let of = |pos| if kinds.get(pos) == Some(Cell::Open) { number(pos).unwrap_or(1) } else { 0 };
    let row = |row| {
        let cols = if is_triangle { row + 1 } else { kinds.cols() };
        Vec::from_iter((0..cols).map(|col| of(Pos { row, col })))
    };
    Ok(Grid::from_numbers((0..kinds.rows()).map(row))?.with_cells(kinds.special_cells())?)
}

/// `grid` as text. Numbers whose first row could be taken for the size are written as an array.
pub(crate) fn plain_text(grid: &Grid) -> String {
    let text = grid.to_string();
    let read = || Query::new().load(Input::open_numbers(text.as_bytes(), None, &[])?);
    if !grid.has_numbers() || read().is_ok_and(|it| it.grid.to_string() == text) {
        return text;
    }
    let row = |line: &str| format!("[{}]", line.replace(' ', ",").replace('#', "\"#\""));
    format!("[{}]\n", Vec::from_iter(text.lines().map(row)).join(",\n"))
}

/// Makes `grid` the question's input: in the judge's form if that can hold it, else as a plain grid.
fn write(question: &mut Question, grid: Grid, before: &Reading) -> Content {
    question.format.clear();
    if let Some(instance) = before.problem.and_then(|it| judge_form(it, &grid, &before.content)) {
        question.input = instance.to_string();
        return Content::Judge(instance.into());
    }
    question.input = plain_text(&grid);
    // A list would be misread as the problem's input, so the problem goes. Its modulus and rules stay.
    if !can_be_a_map(before.problem, &question.input) {
        if before.problem.is_some() {
            question
                .rules
                .retain(|name, _| [rules::START, rules::GOAL, rules::MODULUS].contains(&&**name));
            question.rules.extend(rules::values_of(before.query.get_rules()));
        }
        question.problem.clear();
        let modulus = before.query.get_modulus().map(|it| (rules::MODULUS.into(), it.to_string()));
        question.rules.extend(modulus);
    }
    Content::Plain(grid)
}

/// The input to `problem` that has exactly this grid, with its other numbers as they were.
pub(crate) fn judge_form(problem: &Problem, grid: &Grid, before: &Content) -> Option<Instance> {
    let limits = problem.limits();
    if !limits.rows.contains(&grid.rows()) || !limits.cols.contains(&grid.cols()) {
        return None;
    }
    // Each cell is offered both as itself and as closed roads; the problem takes what it can.
    let drawn = grid.special_cells().filter(|it| !grid.is_beside_triangle(it.0));
    let items = drawn.flat_map(|(pos, cell)| {
        let road = |heading, to| (!cell.allows(None, heading)).then_some(Item::Road(pos, to));
        let right = road(Heading::Right, Pos { col: pos.col + 1, ..pos });
        let down = road(Heading::Down, Pos { row: pos.row + 1, ..pos });
        [Some(Item::Cell(pos, cell)), right, down].into_iter().flatten()
    });
    let number = &mut |pos| grid.number(pos).unwrap_or(0);
    let choose = |field: usize, values: RangeInclusive<u64>| match before {
        Content::Judge(instance) => instance.numbers()[field],
        Content::Plain(_) => *values.start(),
    };
    let case =
        problem.compose_with_numbers(grid.rows(), grid.cols(), items.collect(), number, choose);
    let case = case.ok().filter(|case| case.grid() == grid)?;
    match before {
        // The case that is shown is the last.
        Content::Judge(instance) if instance.has_several_cases() => {
            let earlier = instance.cases().take(instance.cases().count() - 1);
            problem.join(earlier.chain([case])).ok()
        }
        _ => Some(case),
    }
}

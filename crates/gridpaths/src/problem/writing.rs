//! Writes an input by walking its problem's fields, and describes those fields in a line.

use std::fmt::{self, Write};

use super::description::Problem;
use super::field::{CellNumbers, Content, List, Map, Steps};
use super::instance::Instance;
use super::item::Item;
use crate::grid::{Cell, Pos};

/// The value of one field of an input. See [`Instance::values`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Value {
    /// A number.
    Number(u64),
    /// Rows of numbers: the entries of a list, or a map whose symbols are all digits.
    Table {
        /// How many numbers make a row. There may be no rows.
        width: usize,
        /// The numbers, row after row.
        entries: Vec<u64>,
    },
    /// The rows of a map that has other characters than digits, or the one line of a string.
    Lines(Vec<String>),
    /// The rows of a rectangle or a triangle whose cells hold nothing but numbers.
    Numbers(Vec<Vec<i64>>),
}

/// A part of an input's text.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Spot {
    /// The number of cases.
    Cases,
    Field(usize),
    /// An entry of the list in a field.
    Entry(usize, usize),
    /// A cell of the map.
    Cell(Pos),
}

/// How a function's arguments are written. A program's input has only one spelling.
#[derive(Clone, Copy)]
pub(super) struct Spelling {
    with_names: bool,
    between_arguments: &'static str,
    between_entries: &'static str,
}

/// Our own first, and then those on the pages of Programmers and LeetCode.
pub(super) const SPELLINGS: [Spelling; 4] = [
    Spelling { with_names: false, between_arguments: ", ", between_entries: "," },
    Spelling { with_names: false, between_arguments: ", ", between_entries: ", " },
    Spelling { with_names: false, between_arguments: "\t", between_entries: ", " },
    Spelling { with_names: true, between_arguments: ", ", between_entries: "," },
];

impl Instance {
    /// The value of each field that is written, in order: for a function, its arguments.
    pub fn values(&self) -> Vec<Value> {
        self.indexed_values().map(|(_, value)| value).collect()
    }

    fn indexed_values(&self) -> impl Iterator<Item = (usize, Value)> {
        let fields = self.problem.fields().iter().enumerate().filter(|it| it.1.is_written());
        fields.map(|(index, field)| match &field.content {
            Content::Number { .. } => (index, Value::Number(self.numbers[index])),
            Content::List(list) => (index, self.list_value(list)),
            Content::Map(map @ Map { numbers: Some(numbers), .. }) => {
                (index, self.numbers_value(map, numbers))
            }
            Content::Map(map) => (index, self.map_value(map)),
            Content::Steps(steps) => (index, self.steps_value(steps)),
        })
    }

    fn list_value(&self, list: &List) -> Value {
        let places =
            self.listed.iter().filter(|item| list.takes(item)).flat_map(|item| match *item {
                Item::Cell(pos, _) => [Some(pos), None],
                Item::Road(from, to) => [Some(from), Some(to)],
                Item::Step(_) => [None; 2],
            });
        let entries = places.flatten().flat_map(|pos| list.coordinates(pos)).collect();
        Value::Table { width: list.width(), entries }
    }

    fn steps_value(&self, steps: &Steps) -> Value {
        let symbol = |item: &Item| steps.symbols.iter().find(|it| Item::Step(it.1) == *item);
        Value::Lines(vec![
            self.listed.iter().filter_map(symbol).map(|it| char::from(it.0)).collect(),
        ])
    }

    fn numbers_value(&self, map: &Map, numbers: &CellNumbers) -> Value {
        let grid = &self.grid;
        let cells = |row| {
            (0..grid.cols())
                .map(move |col| Pos { row, col })
                .take_while(|&pos| !grid.is_beside_triangle(pos))
        };
        let number = |pos| grid.numbers().map_or(0, |it| it.at(pos));
        if !map.has_letters() {
            return Value::Numbers(
                (0..grid.rows()).map(|row| cells(row).map(number).collect()).collect(),
            );
        }
        let symbol = |pos| match (grid.cell(pos), numbers.written_on(pos, self.ends)) {
            (Cell::Open, Some(letter)) if number(pos) == 0 && !letter.is_ascii_digit() => {
                char::from(letter)
            }
            (Cell::Open, _) => u32::try_from(number(pos))
                .ok()
                .and_then(|it| char::from_digit(it, 10))
                .unwrap_or('?'),
            (cell, _) => char::from(map.symbol(cell)),
        };
        Value::Lines((0..grid.rows()).map(|row| cells(row).map(symbol).collect()).collect())
    }

    fn map_value(&self, map: &Map) -> Value {
        let width = self.grid.cols() as usize;
        let mut symbols = vec![map.symbol(Cell::Open); self.grid.rows() as usize * width];
        for (pos, cell) in self.grid.special_cells() {
            symbols[pos.row as usize * width + pos.col as usize] = map.symbol(cell);
        }
        if !map.has_letters() {
            let entries = symbols.iter().map(|digit| u64::from(digit - b'0')).collect();
            return Value::Table { width, entries };
        }
        Value::Lines(symbols.chunks(width).map(|row| String::from_utf8_lossy(row).into()).collect())
    }

    /// Its text without a final newline, and the offset in it of the spot that is `wanted` in a case.
    pub(super) fn written(
        &self,
        spelling: Spelling,
        wanted: Option<(usize, Spot)>,
    ) -> (String, usize) {
        let mut writer = Writer { text: String::new(), wanted: None, found: 0 };
        if self.problem.0.cases.is_some() {
            writer.push(self.earlier.len() + 1);
        }
        for (index, case) in self.each_case().enumerate() {
            writer.wanted = wanted.filter(|it| it.0 == index).map(|it| it.1);
            case.write_case(&mut writer, spelling);
        }
        (writer.text, writer.found)
    }

    fn write_case(&self, writer: &mut Writer, spelling: Spelling) {
        let (fields, is_function) = (self.problem.fields(), self.problem.function().is_some());
        let mut follows_number = false;
        for (index, value) in self.indexed_values() {
            let content = &fields[index].content;
            let shares_line = matches!(content, Content::Number { starts_line: false, .. });
            let is_empty = matches!(&value, Value::Table { entries, .. } if entries.is_empty());
            writer.text += match () {
                () if writer.text.is_empty() => "",
                () if is_function => spelling.between_arguments,
                () if is_empty => "",
                () if follows_number && shares_line => " ",
                () => "\n",
            };
            if is_function && spelling.with_names {
                writer.text += &format!("{} = ", fields[index].name);
            }
            follows_number = matches!(value, Value::Number(_));
            let between = spelling.between_entries;
            let style = match content {
                Content::Map(map) if is_function && map.has_letters() => Style {
                    around_rows: ["[", "]"],
                    around_row: ["\"", "\""],
                    rows: between,
                    entries: "",
                },
                _ if is_function => Style {
                    around_rows: ["[", "]"],
                    around_row: ["[", "]"],
                    rows: between,
                    entries: between,
                },
                Content::Map(Map { is_spaced: false, .. }) | Content::Steps(_) => {
                    Style { entries: "", ..LINES }
                }
                _ => LINES,
            };
            let spot = |row: usize, col: usize| match content {
                Content::Map(_) => Spot::Cell(Pos { row: row as u64, col: col as u64 }),
                _ => Spot::Entry(index, row),
            };
            writer.pass(Spot::Field(index));
            match value {
                Value::Number(number) => writer.push(number),
                Value::Table { width, entries } => writer.table(entries.chunks(width), style, spot),
                Value::Lines(lines) => writer.table(lines.iter().map(|it| it.chars()), style, spot),
                Value::Numbers(rows) => writer.table(rows.iter(), style, spot),
            }
        }
    }
}

/// What stands around and between the rows of a table, and between the entries of a row.
#[derive(Clone, Copy)]
struct Style {
    around_rows: [&'static str; 2],
    around_row: [&'static str; 2],
    rows: &'static str,
    entries: &'static str,
}

const LINES: Style =
    Style { around_rows: ["", ""], around_row: ["", ""], rows: "\n", entries: " " };

struct Writer {
    text: String,
    wanted: Option<Spot>,
    found: usize,
}

impl Writer {
    /// Notes that `spot` begins here.
    fn pass(&mut self, spot: Spot) {
        if self.wanted.take_if(|wanted| *wanted == spot).is_some() {
            self.found = self.text.len();
        }
    }

    fn push(&mut self, value: impl fmt::Display) {
        // Writing to a string cannot fail.
        let _ = write!(self.text, "{value}");
    }

    fn table(
        &mut self,
        rows: impl Iterator<Item: IntoIterator<Item: fmt::Display>>,
        style: Style,
        spot: impl Fn(usize, usize) -> Spot,
    ) {
        let [open, close] = style.around_row;
        self.text += style.around_rows[0];
        for (row, entries) in rows.enumerate() {
            self.text.extend([if row == 0 { "" } else { style.rows }, open]);
            for (col, entry) in entries.into_iter().enumerate() {
                self.text += if col == 0 { "" } else { style.entries };
                self.pass(spot(row, col));
                self.push(entry);
            }
            self.text += close;
        }
        self.text += style.around_rows[1];
    }
}

impl fmt::Display for Instance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.written(SPELLINGS[0], None).0)
    }
}

impl Problem {
    /// Its input in one line of English, such as
    /// `m, n, puddles: n rows, m columns; puddles are [column, row] from 1`.
    pub fn describe_input(&self) -> String {
        let written = self.fields().iter().filter(|field| field.is_written());
        let names = Vec::from_iter(written.map(|field| field.name())).join(", ");
        let [rows, cols] = &self.0.size;
        let size = format!("{rows} rows, {cols} columns");
        let is_sized = self.fields().iter().all(|field| field.is_written());
        let details = self.fields().iter().filter_map(|field| match &field.content {
            Content::Number { .. } => None,
            Content::List(list) => {
                Some(format!("{} are [{}] from {}", field.name, list.entry_form(), list.origin))
            }
            Content::Map(map) => {
                let meaning = |it: &(u8, Cell)| format!("{} {}", char::from(it.0), it.1.name());
                let numbers =
                    map.numbers.iter().map(|CellNumbers { range, is_triangle, .. }| {
                        let all = format!("numbers from {} to {}", range.start(), range.end());
                        if *is_triangle { format!("a triangle of {all}") } else { all }
                    });
                Some(Vec::from_iter(numbers.chain(map.symbols.iter().map(meaning))).join(", "))
            }
            Content::Steps(_) => Some(format!("{} has the first steps", field.name)),
        });
        let parts = Vec::from_iter(is_sized.then_some(size).into_iter().chain(details));
        let cases =
            self.0.cases.as_ref().map(|it| format!("{} cases of ", it.name)).unwrap_or_default();
        format!("{cases}{names}: {}", parts.join("; "))
    }
}

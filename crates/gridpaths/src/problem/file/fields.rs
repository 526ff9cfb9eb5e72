//! The `input` of a problem's file.

use super::toml::{Entry, Table};
use crate::error::{Result, with_suggestion};
use crate::expression::{Expression, Parser, RESERVED_WORDS};
use crate::grid::Cell;
use crate::problem::field::{CellNumbers, Content, Field, List, Map, Steps};
use crate::read::gap::is_filler;
use crate::rules::Step;
use crate::{Message, message};

const NUMBER_KEYS: &[&str] = &["name", "range", "new-line", "written"];
const POINTS_KEYS: &[&str] = &["name", "points", "count", "cell", "origin", "repeats"];
const ROADS_KEYS: &[&str] = &["name", "roads", "count", "origin", "repeats"];
const MAP_KEYS: &[&str] = &["name", "map", "spaced"];
const CELL_NUMBERS_KEYS: &[&str] = &["name", "numbers", "triangle", "start", "goal", "map"];
const STEPS_KEYS: &[&str] = &["name", "steps", "count"];

/// The fields of an input, as they are read.
pub(super) struct Fields<'a> {
    pub(super) fields: Vec<Field>,
    /// For each field, its name if it is a number: what expressions may use.
    pub(super) number_names: Vec<Option<String>>,
    entries: Vec<Entry<'a>>,
    is_function: bool,
}

impl<'a> Fields<'a> {
    pub(super) fn read(input: Entry<'a>, is_function: bool) -> Result<Self> {
        let entries = input.array()?;
        if entries.is_empty() {
            return Err(input.expected(&message!("at least one field")));
        }
        let mut all = Self { fields: Vec::new(), number_names: Vec::new(), entries, is_function };
        for entry in all.entries.clone() {
            let field = all.field(entry)?;
            if let Some(reason) = all.fields.iter().find_map(|earlier| all.clash(earlier, &field)) {
                return Err(entry.error(reason));
            }
            let is_number = matches!(field.content, Content::Number { .. });
            all.number_names.push(is_number.then(|| field.name.clone()));
            all.fields.push(field);
        }
        Ok(all)
    }

    /// Checks that a reader knows the grid's `size` when it needs it.
    pub(super) fn check_size_is_known(&self, size: &[Expression; 2]) -> Result<()> {
        let has_map = self.fields.iter().any(|field| matches!(field.content, Content::Map(_)));
        for (index, (field, entry)) in self.fields.iter().zip(&self.entries).enumerate() {
            let is_side = size.iter().any(|side| side.is_field(index));
            if !(field.is_written() || (self.is_function && has_map && is_side)) {
                return Err(entry.error(
                    "only a function's map can go without its size: a number that is not \
                     written must be its `rows` or its `cols`",
                ));
            }
            let is_early = size.iter().any(|side| side.last_field() > Some(index));
            if matches!(&field.content, Content::Map(map) if map.is_triangle())
                && !size[0].is_same_as(&size[1])
            {
                return Err(
                    entry.error("a triangle needs the same expression for `rows` and `cols`")
                );
            }
            if is_early && matches!(field.content, Content::List(_)) {
                return Err(entry.error("a list must come after the numbers that give the size"));
            }
        }
        Ok(())
    }

    fn field(&self, entry: Entry<'a>) -> Result<Field> {
        let table = entry.table()?;
        let has = |key| table.get(key).is_some();
        let (table, content) = if has("range") {
            let table = table.only(NUMBER_KEYS)?;
            let content = self.number(&table)?;
            (table, content)
        } else if let Some(order) = table.get("points").or(table.get("roads")) {
            let table = table.only(if order.key == "points" { POINTS_KEYS } else { ROADS_KEYS })?;
            let content = Content::List(self.list(&table, order)?);
            (table, content)
        } else if let Some(range) = table.get("numbers") {
            let table = table.only(CELL_NUMBERS_KEYS)?;
            let content = Content::Map(self.map_of_numbers(&table, range)?);
            (table, content)
        } else if let Some(symbols) = table.get("steps") {
            let table = table.only(STEPS_KEYS)?;
            let content = Content::Steps(self.steps(&table, symbols)?);
            (table, content)
        } else if let Some(symbols) = table.get("map") {
            let table = table.only(MAP_KEYS)?;
            let content = Content::Map(self.map(&table, symbols)?);
            (table, content)
        } else {
            let others = ["roads", "spaced", "steps"];
            table.only(
                &[NUMBER_KEYS, &POINTS_KEYS[1..], &CELL_NUMBERS_KEYS[1..], &others].concat(),
            )?;
            return Err(entry.error(
                "a field needs one of the keys range, points, roads, map, numbers or steps",
            ));
        };
        Ok(Field { name: identifier(table.require("name", "\"n\"")?)?, content })
    }

    fn number(&self, table: &Table) -> Result<Content> {
        Ok(Content::Number {
            range: table.require("range", "")?.parsed(&self.number_names, Parser::range)?,
            is_written: table.flag("written", true)?,
            starts_line: table.flag("new-line", false)?,
        })
    }

    fn list(&self, table: &Table, order: Entry) -> Result<List> {
        let axes = order.array()?.into_iter().map(Entry::string).collect::<Result<Vec<_>>>()?;
        if axes != ["row", "col"] && axes != ["col", "row"] {
            return Err(order.expected(&message!(r#"["row", "col"] or ["col", "row"]"#)));
        }
        let entry = table.require("count", if self.is_function { "\"0..10\"" } else { "\"K\"" })?;
        let count = entry.parsed(&self.number_names, Parser::range)?;
        if count.single().is_none() && !self.is_function {
            return Err(entry.error(
                "a program must be told how long a list is: put a number such as K before the \
                 list, give it this range, and write count = \"K\"",
            ));
        }
        let origin = match table.get("origin") {
            Some(entry) => match entry.string_or_number()? {
                "0" => 0,
                "1" => 1,
                _ => return Err(entry.expected(&message!("0 or 1"))),
            },
            None => 1,
        };
        let cell = match table.get("cell") {
            Some(entry) if kind(entry)? == Cell::Open => {
                return Err(entry.expected(&message!("a kind other than open")));
            }
            Some(entry) => Some(kind(entry)?),
            None => (order.key == "points").then_some(Cell::Blocked),
        };
        let may_repeat = table.flag("repeats", false)?;
        Ok(List { cell, column_first: axes[0] == "col", origin, count, may_repeat })
    }

    fn map(&self, table: &Table, map: Entry) -> Result<Map> {
        let symbols = symbols(map, kind)?;
        if symbols.iter().all(|symbol| symbol.1 != Cell::Open) {
            return Err(map.error(r#"a map needs a symbol for open cells, such as "." = "open""#));
        }
        Ok(Map { symbols, is_spaced: table.flag("spaced", false)?, numbers: None })
    }

    fn map_of_numbers(&self, table: &Table, entry: Entry) -> Result<Map> {
        let range = entry.parsed(&[], Parser::range)?;
        let (least, most) = (range.least.value(&[])?, range.most.value(&[])?);
        let bits = if self.is_function { 31 } else { 63 };
        if least > most || least < -1 << bits || most >= 1 << bits {
            return Err(entry.expected(&message!("a range within -2^{} to 2^{}-1", bits, bits)));
        }
        let on_end = |key| table.get(key).map(|it| symbol(it, it.string_or_number()?)).transpose();
        let numbers = CellNumbers {
            range: least as i64..=most as i64,
            is_triangle: table.flag("triangle", false)?,
            on_ends: [on_end("start")?, on_end("goal")?],
        };
        let symbols = table.get("map").map(|it| symbols(it, kind)).transpose()?.unwrap_or_default();
        if symbols.iter().any(|it| it.0.is_ascii_digit() || it.1 == Cell::Open) {
            return Err(
                entry.error("beside numbers, a symbol is no digit, and its cell is not open")
            );
        }
        let map = Map { symbols, is_spaced: true, numbers: Some(numbers) };
        if map.has_letters() && (least < 0 || most > 9) {
            return Err(entry.error("beside symbols, each number must be one digit"));
        }
        Ok(map)
    }

    fn steps(&self, table: &Table, entry: Entry) -> Result<Steps> {
        let step = |entry: Entry| {
            let [down, right] = entry.parsed(&[], Parser::cell)?.map(|it| it.clamped(&[]));
            Step::new(down?, right?).map_err(|error| entry.error(error.wording().clone()))
        };
        let (symbols, length) = (symbols(entry, step)?, table.require("count", "\"1..n\"")?);
        let count = length.parsed(&self.number_names, Parser::range)?;
        if self.is_function || symbols.is_empty() {
            return Err(
                entry.error("a string of steps is for a program, and needs a symbol for each step")
            );
        }
        Ok(Steps { symbols, count })
    }

    /// Why `later` cannot come after `earlier` in one input, if it cannot.
    fn clash(&self, earlier: &Field, later: &Field) -> Option<Message> {
        let name = &earlier.name;
        Some(match (&earlier.content, &later.content) {
            _ if *name == later.name => message!("there is a field named `{}` already", name),
            (Content::Map(_), _) if !self.is_function => {
                message!("the map `{}` must be the last field of a program's input", name)
            }
            (Content::Number { .. }, _) | (_, Content::Number { .. }) => return None,
            (Content::Steps(_), _) | (_, Content::Steps(_)) => {
                "a string of steps goes with no other field but numbers".into()
            }
            (
                Content::List(List { cell: Some(a), .. }),
                Content::List(List { cell: Some(b), .. }),
            ) if a != b => {
                return None;
            }
            _ => message!(
                "`{}` gives the cells already: an input has one map, or one list of roads, \
                 or one list of points for each kind of cell",
                name
            ),
        })
    }
}

/// Each key of a table as a symbol, with what `read` makes of its value.
fn symbols<T>(table: Entry, read: impl Fn(Entry) -> Result<T>) -> Result<Vec<(u8, T)>> {
    table.table()?.entries.into_iter().map(|it| Ok((symbol(it, it.key)?, read(it)?))).collect()
}

fn symbol(entry: Entry, text: &str) -> Result<u8> {
    match *text.as_bytes() {
        [byte] if byte.is_ascii_graphic() && !is_filler(byte.into()) => Ok(byte),
        _ => {
            Err(entry.error("a symbol must be one ASCII character, and not a space , ; | ' or \""))
        }
    }
}

/// A name that is safe in an expression, and in the source of a harness.
pub(super) fn identifier(entry: Entry) -> Result<String> {
    let name = entry.string()?;
    let is_word = name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
    if !is_word || !name.starts_with(|c: char| c.is_ascii_alphabetic()) {
        return Err(entry.expected(&message!("an ASCII letter and then letters, digits or _")));
    }
    if RESERVED_WORDS.contains(&name) {
        return Err(
            entry.error(message!("`{}` has a meaning in expressions: choose another name", name))
        );
    }
    Ok(name.into())
}

fn kind(entry: Entry) -> Result<Cell> {
    let name = entry.string()?;
    name.parse().map_err(|error: crate::Error| {
        entry.error(with_suggestion(error.wording().clone(), name, Cell::all().map(Cell::name)))
    })
}

//! From a problem's file to a [`Problem`]. The manual's page on problem files has the format.

mod fields;
mod judge;
mod output;
mod toml;

use std::collections::BTreeSet;
use std::io::Read;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use self::toml::{Entry, Table};
use super::description::{Description, Example, Problem};
use super::field::{Content, Field, Map};
use super::instance::Instance;
use super::template::Piece;
use crate::error::{Error, Result};
use crate::expression::Parser;
use crate::grid::Pos;
use crate::message;
use crate::number::Count;
use crate::read::text;
use crate::rules::text::{Written, cell_of};
use crate::rules::{RuleKind, Rules, Step};
use fields::{Fields, identifier};

const KEYS: &[&str] = &[
    "name",
    "aliases",
    "source",
    "title",
    "clues",
    "statement",
    "modulus",
    "function",
    "cases",
    "input",
    "output",
    "no-path",
    "require",
    "open-ends",
    "open-cells",
    "max-answer",
    "grid",
    "judge",
    "example",
];
const GRID_KEYS: &[&str] = &["rows", "cols", "clip-regions"];

/// The rules that keep nothing of a path's past, and so can begin where a string of steps ends.
const AFTER_STEPS: [&str; 4] = ["step", "moves", "block", "keep"];

const LARGEST_FILE: u64 = 1 << 20;
/// Examples are counted each time that a file is loaded.
const SLOWEST_EXAMPLE_SECONDS: f64 = 5.0;

impl Problem {
    /// Reads a problem's file, in UTF-8 or in UTF-16 with a byte order mark.
    ///
    /// Each example is checked against the limits and counted, so that a file which describes its
    /// problem wrongly is refused.
    ///
    /// # Errors
    ///
    /// With the place in the file, if a key is unknown or missing, a value makes no sense, no input
    /// meets the limits, or an example is not as the file says.
    pub fn load(reader: impl Read) -> Result<Self> {
        let text = text::read_whole(reader, LARGEST_FILE)?;
        let problem = Self::parse(&text)?;
        let examples: Vec<_> = problem.0.examples.iter().map(|it| problem.check(it)).collect();
        // Limits that nothing meets are also why every example fails, and the better thing to say.
        problem.check_limits_make_sense(examples.iter().flatten())?;
        examples.into_iter().try_for_each(|example| example.map(drop))?;
        Ok(problem)
    }

    pub(super) fn parse(text: &str) -> Result<Self> {
        toml::document(text, |file| {
            Ok(Self(Arc::new(description(&file.table()?.only(KEYS)?, text)?)))
        })
    }

    fn check(&self, example: &Example) -> Result<Instance> {
        let unusable = |error: Error| {
            Error::invalid(message!("this example cannot be used: {}", error))
                .at(example.input_place.clone())
        };
        let instance = self.read(example.input.as_bytes()).map_err(unusable)?;
        let plan = instance.query().plan(instance.grid()).map_err(unusable)?;
        if plan.seconds() > SLOWEST_EXAMPLE_SECONDS {
            return Err(unusable(Error::limit(message!("it is too slow to count ({})", plan))));
        }
        instance.check_limits().map_err(unusable)?;
        let output = instance.output().map_err(unusable)?;
        let is_count = |answer: Count| self.asks_for_one_count() && output.count() == Some(&answer);
        if output.matches(&example.answer) || example.answer.parse().is_ok_and(is_count) {
            return Ok(instance);
        }
        let message = message!(
            "as this file describes the problem, the example's answer is {}: mend the \
             description, or this answer",
            output.to_string().replace('\n', " ")
        );
        Err(Error::invalid(message).at(example.answer_place.clone()))
    }
}

fn description(file: &Table, text: &str) -> Result<Description> {
    let name = label(file.require("name", "\"my-problem\"")?)?;
    let function = file.get("function").map(identifier).transpose()?;
    let input = file.require("input", r#"[{ name = "n", range = "1..100" }]"#)?;
    let fields = Fields::read(input, function.is_some())?;
    let names = &fields.number_names;

    let grid = file.require("grid", r#"{ rows = "n", cols = "n" }"#)?;
    let keys = GRID_KEYS.iter().copied().chain(Rules::kinds().iter().map(RuleKind::name));
    let (rules_place, grid) = (grid.place(), grid.table()?.only(&Vec::from_iter(keys))?);
    let side = |key| grid.require(key, "\"n\"")?.parsed(names, Parser::integer);
    let end = |key| {
        grid.get(key)
            .filter(|&end| !is_row(end))
            .map(|end| end.parsed(names, Parser::cell))
            .transpose()
    };
    let size = [side("rows")?, side("cols")?];
    fields.check_size_is_known(&size)?;

    let rules = rules(&grid, names, &fields.fields)?;
    let has_objective = rules.iter().any(|it| matches!(it.1, Written::Best(_)));
    let output = output::template(file, has_objective, function.is_some())?;
    let modulus = match output.pieces.contains(&Piece::Count) || file.get("modulus").is_some() {
        true => modulus(file.require("modulus", r#""1e9+7", or "exact""#)?)?,
        false => None,
    };

    let mut requirements = vec![Vec::new(); fields.fields.len()];
    for condition in each(file, "require", |it| it.parsed(names, Parser::condition))? {
        requirements[condition.last_field().unwrap_or(0)].push(condition);
    }
    let max_answer = file.get("max-answer").map(|most| most.parsed(&[], Parser::integer));
    Ok(Description {
        text: text.into(),
        aliases: each(file, "aliases", label)?,
        source: file.get("source").map(label).transpose()?,
        title: file.get("title").map(label).transpose()?,
        clues: each(file, "clues", label)?,
        statements: file.get("statement").map(statements).transpose()?.unwrap_or_default(),
        modulus,
        cases: file.get("cases").map(|it| output::cases(it, function.is_some())).transpose()?,
        function,
        output,
        requirements,
        has_open_ends: file.flag("open-ends", true)?,
        open_cells: each(file, "open-cells", constant_cell)?,
        max_answer: max_answer.transpose()?,
        size,
        ends: [end("from")?, end("to")?],
        rules,
        clips_regions: grid.flag("clip-regions", false)?,
        rules_place,
        judge: file.get("judge").map(judge::read).transpose()?.unwrap_or_default(),
        examples: each(file, "example", example)?,
        fields: fields.fields,
        limits: OnceLock::new(),
        name: interned(name),
    })
}

/// Whether `from` or `to` names a whole row, and no cell.
fn is_row(end: Entry) -> bool {
    end.string().is_ok_and(|it| ["top", "bottom"].contains(&it.trim()))
}

/// A switch is `true` or `false`. A rule that may be repeated has one value or a list of them.
fn rules(
    grid: &Table,
    names: &[Option<String>],
    fields: &[Field],
) -> Result<Vec<(&'static str, Written)>> {
    let has = |is_it: fn(&Content) -> bool| fields.iter().any(|it| is_it(&it.content));
    let mut rules = Vec::new();
    for kind in Rules::kinds() {
        let Some(entry) = grid.get(kind.name()).filter(|&it| !kind.is_end() || is_row(it)) else {
            continue;
        };
        if kind.form().is_some() {
            let is_list = kind.repeats() && entry.is_array();
            for value in if is_list { entry.array()? } else { vec![entry] } {
                rules.push((kind.name(), value.parsed(names, kind.read)?));
            }
        } else if entry.boolean()? {
            rules.push((kind.name(), Parser::parse_flag("", kind.read)?));
        }
        let needs_numbers = matches!(rules.last(), Some((_, Written::Best(_) | Written::Jumps)));
        if needs_numbers && !has(|it| matches!(it, Content::Map(Map { numbers: Some(_), .. }))) {
            return Err(entry.error("sums and jumps need a grid whose cells hold numbers"));
        } else if has(|it| matches!(it, Content::Steps(_))) && !AFTER_STEPS.contains(&kind.name()) {
            return Err(entry
                .error(message!("a string of steps goes only with {}", AFTER_STEPS.join(", "))));
        }
    }
    // What a query would take for granted is spelt out, so that a triangle of one cell has it too.
    if has(|it| matches!(it, Content::Map(map) if map.is_triangle())) {
        if rules.iter().all(|it| !["step", "slide", "moves"].contains(&it.0)) {
            rules.push((
                "step",
                Written::Moves { steps: &[Step::DOWN, Step::DIAGONAL], slides: &[] },
            ));
        }
        rules.extend(grid.get("to").is_none().then_some(("to", Written::ToBottom)));
    }
    Ok(rules)
}

fn statements(entry: Entry) -> Result<Vec<(String, String)>> {
    let table = entry.table()?.only(&["en", "ko"])?;
    table.entries.into_iter().map(|it| Ok((it.key.into(), label(it)?))).collect()
}

fn constant_cell(entry: Entry) -> Result<Pos> {
    cell_of(&entry.parsed(&[], Parser::cell)?, &[])
}

fn each<T>(file: &Table, key: &str, read: impl Fn(Entry) -> Result<T>) -> Result<Vec<T>> {
    file.array(key)?.into_iter().map(read).collect()
}

/// Text that is printed as it is, and so has nothing that would command a terminal.
fn label(entry: Entry) -> Result<String> {
    let text = entry.string_or_number()?;
    if text.trim().is_empty() || text.contains(char::is_control) {
        return Err(entry.expected(&message!("one line of text")));
    }
    Ok(text.into())
}

fn modulus(entry: Entry) -> Result<Option<u64>> {
    if entry.string_or_number()? == "exact" {
        return Ok(None);
    }
    let expected = || entry.expected(&message!(r#"a number from 1 to 2^64-1, or "exact","#));
    if entry.string_or_number()?.starts_with(char::is_alphabetic) {
        return Err(expected());
    }
    let modulus = u64::try_from(entry.parsed(&[], Parser::integer)?.value(&[])?).ok();
    modulus.filter(|&modulus| modulus > 0).map(Some).ok_or_else(expected)
}

fn example(entry: Entry) -> Result<Example> {
    let table = entry.table()?.only(&["input", "answer"])?;
    let (input, answer) = (table.require("input", "\"3 4\"")?, table.require("answer", "\"10\"")?);
    Ok(Example {
        input: input.string_or_number()?.into(),
        input_place: input.place(),
        answer: answer.string_or_number()?.trim().into(),
        answer_place: answer.place(),
    })
}

/// [`Problem::name`] returns a `&'static str`. Each name is kept once, however often it is loaded.
fn interned(name: String) -> &'static str {
    static NAMES: Mutex<BTreeSet<&str>> = Mutex::new(BTreeSet::new());
    let mut names = NAMES.lock().unwrap_or_else(PoisonError::into_inner);
    let name = names.get(name.as_str()).copied().unwrap_or_else(|| name.leak());
    names.insert(name);
    name
}

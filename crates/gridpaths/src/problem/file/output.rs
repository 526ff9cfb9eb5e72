//! The keys of a problem's file that say what its judge expects: `cases`, `output` and `no-path`.

use super::fields::identifier;
use super::toml::{Entry, Table};
use crate::error::Result;
use crate::expression::Parser;
use crate::message;
use crate::problem::description::Cases;
use crate::problem::template::{PLACEHOLDERS, Piece, Template};

/// An input that is made for a problem has at least its least number of cases.
const MOST_NEEDED_CASES: u64 = 1000;

pub(super) fn cases(entry: Entry, is_function: bool) -> Result<Cases> {
    let table = entry.table()?.only(&["name", "range"])?;
    let range = table.require("range", "\"1..50\"")?.parsed(&[], Parser::range)?;
    let values = range.values(&[])?;
    if is_function || values.is_empty() || !(1..=MOST_NEEDED_CASES).contains(values.start()) {
        return Err(
            entry.error("only a program has cases, and their range must begin at 1 to 1000")
        );
    }
    Ok(Cases { name: identifier(table.require("name", "\"T\"")?)?, range })
}

/// By default it is the best sum if the rules have an objective, and else the count.
pub(super) fn template(file: &Table, has_objective: bool, is_function: bool) -> Result<Template> {
    let without_path = file.get("no-path").map(pieces).transpose()?;
    let Some(entry) = file.get("output") else {
        let pieces = vec![if has_objective { Piece::Sum(None) } else { Piece::Count }];
        return Ok(Template { pieces, without_path });
    };
    let pieces = pieces(entry)?;
    let values = Vec::from_iter(pieces.iter().filter(|it| it.is_value()));
    if values.is_empty() || !has_objective && values.iter().any(|it| **it != Piece::Count) {
        return Err(entry
            .error("an output needs a count or a sum, and a sum needs the rule `min` or `max`"));
    }
    let text =
        |it: &Piece| if let Piece::Text(text) = it { text.replace(' ', "") } else { "_".into() };
    let list = format!("[{}]", vec!["_"; values.len()].join(","));
    let outline = String::from_iter(pieces.iter().map(text));
    if is_function && !(outline == "_" || values.len() > 1 && outline == list) {
        return Err(entry.error("a function returns one number, or several as a list in [ ]"));
    }
    Ok(Template { pieces, without_path })
}

fn pieces(entry: Entry) -> Result<Vec<Piece>> {
    let known = || PLACEHOLDERS.map(|it| it.0).join(" ");
    Piece::all_of(&super::label(entry)?)
        .ok_or_else(|| entry.error(message!("expected one of {}", known())))
}

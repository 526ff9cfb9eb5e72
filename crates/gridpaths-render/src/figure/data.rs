//! A table for other programs: numbers in full and nothing else, written as the cells arrive.

use std::io::{self, Write};

use gridpaths::table::Share;
use gridpaths::{Count, Step};

use super::characters::scientific;
use super::description::Content;
use super::rows::ContentRows;
use crate::error::Result;

/// The digits of a share that its logarithm still gets right.
const TINY_SHARE_DECIMALS: usize = 8;

pub(crate) fn csv(out: &mut dyn Write, mut rows: ContentRows) -> Result<()> {
    while rows.take_row(|col, content| write_field(out, col, content))? {
        writeln!(out)?;
    }
    Ok(())
}

fn write_field(out: &mut dyn Write, col: usize, content: &Content) -> io::Result<()> {
    out.write_all(if col == 0 { b"" } else { b"," })?;
    match content {
        Content::Number(number) => out.write_all(digits(number).as_bytes()),
        // A spreadsheet would take "1/2" for a date.
        Content::Exits(exits) => {
            let field = |(way, paths): &(Step, _)| format!("{}={}", name(*way), digits(paths));
            out.write_all(Vec::from_iter(exits.iter().map(field)).join(" ").as_bytes())
        }
        Content::Share(share) => write_share(out, *share),
    }
}

pub(crate) fn json(
    out: &mut dyn Write,
    total: &Count,
    modulus: Option<u64>,
    mut rows: ContentRows,
) -> Result<()> {
    let modulus = modulus.map_or("null".into(), |modulus| format!(r#""{modulus}""#));
    write!(out, r#"{{"count":"{total}","modulus":{modulus},"table":["#)?;
    let mut opening = "[";
    while rows
        .take_row(|col, content| write_value(out, if col == 0 { opening } else { "," }, content))?
    {
        out.write_all(b"]")?;
        opening = ",[";
    }
    Ok(writeln!(out, "]}}")?)
}

/// The strings are digits, so none needs escaping.
fn write_value(out: &mut dyn Write, before: &str, content: &Content) -> io::Result<()> {
    out.write_all(before.as_bytes())?;
    match content {
        Content::Number(number) => write!(out, r#""{}""#, digits(number)),
        Content::Exits(exits) => {
            let field =
                |(way, paths): &(Step, _)| format!(r#""{}":"{}""#, name(*way), digits(paths));
            write!(out, "{{{}}}", Vec::from_iter(exits.iter().map(field)).join(","))
        }
        Content::Share(share) => write_share(out, *share),
    }
}

/// A heading in a word without a comma, such as `down1-right2`.
fn name(heading: Step) -> String {
    match heading {
        Step::RIGHT => "right".into(),
        Step::DOWN => "down".into(),
        _ => format!("down{}-right{}", heading.down(), heading.right()),
    }
}

fn digits(number: &Option<String>) -> &str {
    number.as_deref().unwrap_or("0")
}

/// A share too small for a double keeps its own exponent, so that only "no path" is written as 0.
fn write_share(out: &mut dyn Write, share: Share) -> io::Result<()> {
    match share.to_f64() {
        value if value.is_normal() || share.is_zero() => write!(out, "{value:?}"),
        _ => out.write_all(scientific(share.log10(), TINY_SHARE_DECIMALS).as_bytes()),
    }
}

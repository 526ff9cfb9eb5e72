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

/// What a table is about as a whole.
pub(crate) struct Totals {
    pub(crate) count: Count,
    pub(crate) modulus: Option<u64>,
    /// If sums matter: the best one, or `None` if there is no path.
    pub(crate) best: Option<Option<i128>>,
}

/// A cell with no path has the count 0, but no sum: its field is empty in a table `of_sums`.
pub(crate) fn csv(out: &mut dyn Write, mut rows: ContentRows, of_sums: bool) -> Result<()> {
    while rows.take_row(|col, content| write_field(out, col, content, of_sums))? {
        writeln!(out)?;
    }
    Ok(())
}

fn write_field(
    out: &mut dyn Write,
    col: usize,
    content: &Content,
    of_sums: bool,
) -> io::Result<()> {
    out.write_all(if col == 0 { b"" } else { b"," })?;
    match content {
        Content::Number(None) if of_sums => Ok(()),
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
    Totals { count, modulus, best }: Totals,
    mut rows: ContentRows,
    of_sums: bool,
) -> Result<()> {
    let quoted = |it: Option<i128>| it.map_or("null".into(), |number| format!(r#""{number}""#));
    let best = best.map(|sum| format!(r#""best":{},"#, quoted(sum))).unwrap_or_default();
    let modulus = quoted(modulus.map(i128::from));
    write!(out, r#"{{{best}"count":"{count}","modulus":{modulus},"table":["#)?;
    let mut opening = "[";
    while rows.take_row(|col, content| {
        write_value(out, if col == 0 { opening } else { "," }, content, of_sums)
    })? {
        out.write_all(b"]")?;
        opening = ",[";
    }
    Ok(writeln!(out, "]}}")?)
}

/// The strings are digits, so none needs escaping.
fn write_value(
    out: &mut dyn Write,
    before: &str,
    content: &Content,
    of_sums: bool,
) -> io::Result<()> {
    out.write_all(before.as_bytes())?;
    match content {
        Content::Number(None) if of_sums => out.write_all(b"null"),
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
        _ if heading.across() < 0 => format!("down{}-left{}", heading.down(), -heading.across()),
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

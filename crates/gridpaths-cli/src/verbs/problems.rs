//! `gridpaths problems`.

use std::io::{self, Write};

use gridpaths::Cell;
use gridpaths::internal::{Description, Layout, Rule, description};
use gridpaths::problem::Problem;

use crate::failure::Result;

const EXAMPLES: &str = "\
Examples:
  gridpaths problems
  gridpaths count -p atcoder-dp-h input.txt";

/// List the problems that -p knows, with their input and modulus
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {}

pub(crate) fn run() -> Result<()> {
    let mut out = io::stdout().lock();
    for problem in Problem::all().iter().map(description) {
        let modulus = problem.modulus.map_or("exact".into(), |modulus| format!("modulo {modulus}"));
        let aliases = match problem.aliases {
            [] => String::new(),
            aliases => format!(" (also {})", aliases.join(", ")),
        };
        writeln!(out, "{:<16} {}{aliases}, {modulus}", problem.name, problem.source)?;
        writeln!(out, "{:<16} {}", "", input_of(problem))?;
    }
    Ok(())
}

fn input_of(problem: &Description) -> String {
    let limits = &problem.limits;
    let size = if limits.square { "N" } else { "ROWS COLS" };
    let meaning = match problem.layout {
        Layout::Puddles => "m columns, n rows, each puddle [column, row]".into(),
        Layout::Sides => "m rows, n columns".into(),
        Layout::Digits { sized } => {
            let kinds = limits.kinds.iter().enumerate();
            let kinds = kinds.map(|(digit, &kind)| format!("{digit} {}", Rule::of(kind).name));
            let sides = if sized { "m rows, n columns; " } else { "" };
            format!("{sides}{}", kinds.collect::<Vec<_>>().join(", "))
        }
        Layout::Map { blocked } => {
            format!("{size}, then rows of {} and {blocked}", Cell::Open.symbol())
        }
        Layout::List => format!("{size} K, then K lines ROW COL"),
        Layout::Roads => "WIDTH HEIGHT in steps, K, then K closed roads X Y X Y from 0".into(),
    };
    match &problem.function {
        Some(function) => format!("{}: {meaning}", function.parameters.join(", ")),
        None => meaning,
    }
}

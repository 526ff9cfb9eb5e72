//! `gridpaths problems`.

use std::io::{self, Write};

use gridpaths::problem::Problem;

use crate::args::lang::lang;
use crate::args::problem::{ProblemArg, ProblemParser};
use crate::failure::Result;

const STATEMENT_WIDTH: usize = 80;

const EXAMPLES: &str = "\
Examples:
  gridpaths problems
  gridpaths problems atcoder-dp-h > my-problem.toml
  gridpaths count -p my-problem.toml input.txt";

/// List the problems that -p knows, or print one's file
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// Print this problem's file, as a start for one of your own
    #[arg(value_name = "NAME", value_parser = ProblemParser, hide_possible_values = true)]
    problem: Option<ProblemArg>,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let mut out = io::stdout().lock();
    if let Some(problem) = &args.problem {
        return Ok(out.write_all(problem.load()?.text().as_bytes())?);
    }
    for problem in Problem::all() {
        let modulus =
            problem.modulus().map_or("exact".into(), |modulus| format!("modulo {modulus}"));
        let aliases = match problem.aliases() {
            [] => String::new(),
            aliases => format!(" (also {})", aliases.join(", ")),
        };
        let source = problem.source().unwrap_or_default();
        writeln!(out, "{:<18} {source}{aliases}, {modulus}", problem.name())?;
        let mut rules = Vec::from_iter(problem.rule_names());
        rules.dedup();
        let rules = rules.join(", ");
        let rules = if rules.is_empty() { rules } else { format!("; rules: {rules}") };
        writeln!(out, "{:<18} {}{rules}", "", problem.describe_input())?;
        let statement = problem.statement(lang().code()).unwrap_or_default();
        for line in textwrap::wrap(statement, STATEMENT_WIDTH).iter().filter(|it| !it.is_empty()) {
            writeln!(out, "{:<18} {line}", "")?;
        }
    }
    Ok(())
}

//! The verbs, as the command line names them.

use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use crate::args::lang::LangArgs;
use crate::failure::Result;
use crate::verbs::{
    best, check, completions, count, generate, man, paths, problems, show, validate,
};

const EXAMPLES: &str = "\
Examples:
  gridpaths count -p school -e \"4, 3, [[2,2]]\"
  gridpaths best --max triangle.txt
  gridpaths show town.txt
  gridpaths check Solution.java

Exit status: 0 done; 1 check or validate found a fault; 2 bad input, bad usage or a limit.";

/// Count right/down paths across a grid, show why, and check a solution
#[derive(Parser)]
#[command(name = "gridpaths", bin_name = "gridpaths", version, after_help = EXAMPLES)]
#[command(max_term_width = 100)]
pub(crate) struct Command {
    #[command(subcommand)]
    verb: Verb,

    #[command(flatten)]
    lang: LangArgs,
}

#[derive(clap::Subcommand)]
enum Verb {
    Count(count::Args),
    Best(best::Args),
    Show(show::Args),
    Paths(paths::Args),
    Check(check::Args),
    Gen(generate::Args),
    Validate(validate::Args),
    Problems(problems::Args),
    Completions(completions::Args),
    Man(man::Args),
}

impl Command {
    pub(crate) fn run(self) -> Result<ExitCode> {
        self.lang.choose();
        match self.verb {
            Verb::Count(args) => count::run(&args)?,
            Verb::Best(args) => best::run(&args)?,
            Verb::Show(args) => show::run(&args)?,
            Verb::Paths(args) => paths::run(&args)?,
            Verb::Check(args) => return check::run(&args),
            Verb::Gen(args) => generate::run(&args)?,
            Verb::Validate(args) => return validate::run(&args),
            Verb::Problems(args) => problems::run(&args)?,
            Verb::Completions(args) => completions::run(&args, Self::command())?,
            Verb::Man(args) => man::run(&args, Self::command())?,
        }
        Ok(ExitCode::SUCCESS)
    }
}

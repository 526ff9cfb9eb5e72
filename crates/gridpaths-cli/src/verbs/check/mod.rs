//! `gridpaths check`.

mod checker;
mod output;
mod repair;
mod retry;
mod watch;

use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use clap::builder::{PathBufValueParser, TypedValueParser};
use gridpaths::message;
use gridpaths_check::Verdict;
use gridpaths_render::report::class::{self, Checked};
use gridpaths_run::{CancelToken, Solution};

use crate::args::lang::lang;
use crate::args::problem::{ProblemArg, ProblemParser};
use crate::args::{number, wildcards};
use crate::failure::{Failure, INTERRUPTED, REFUSED, Result, note};
use crate::replace::check_writable;
use checker::{Checker, name_of, not_checked, print};
use output::Output;

const EXAMPLES: &str = "\
Examples:
  gridpaths check Solution.java
  gridpaths check solution.py --repair
  gridpaths check solution.py --watch
  gridpaths check solution.py -e \"3, 1, [[2,1]]\"
  gridpaths check homework -o class.html
  gridpaths check main.cpp -p my-problem.toml --tests tests
  gridpaths check -p atcoder-dp-h --command \"ruby main.rb\"

The solution runs with your own rights. This is not a sandbox: check only code that you would run.";

/// Find an input on which a solution fails, and what to change
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// Solutions in Java, C, C++, Python, JavaScript or Rust, notebooks, or folders of them
    #[arg(value_name = "FILE", required_unless_present = "command")]
    files: Vec<PathBuf>,

    /// The problem (see `gridpaths problems`), or a FILE.toml [default: from the file's function, path or comments]
    #[arg(short, long, value_name = "NAME", value_parser = ProblemParser, hide_possible_values = true)]
    problem: Option<ProblemArg>,

    /// Try this one input, and show what the solution prints
    #[arg(short = 'e', value_name = "TEXT", allow_hyphen_values = true, group = "given")]
    #[arg(value_parser = crate::args::text::parse_text)]
    text: Option<String>,

    /// The same, with the input in a file
    #[arg(long, value_name = "FILE", group = "given")]
    input: Option<PathBuf>,

    /// Try every NAME.in in this folder, and search no further
    #[arg(long, value_name = "DIR", group = "given")]
    tests: Option<PathBuf>,

    /// Check a program in any language that reads standard input, in place of a file
    #[arg(long, value_name = "PROGRAM ARGS", conflicts_with = "files", requires = "problem")]
    command: Option<String>,

    /// Chooses the random inputs
    #[arg(long, value_name = "S", value_parser = number::parse, default_value = "0")]
    seed: u64,

    /// The time for each input [default: 2 to 30, by the language and the size of the work]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    time_limit: Option<Duration>,

    /// Print a change that makes it pass, as a diff. With several files, also search for one
    #[arg(long, conflicts_with_all = ["command", "no_repair"])]
    repair: bool,

    /// Do not search for such a change
    #[arg(long)]
    no_repair: bool,

    /// Check again whenever a file is saved, the last counterexample first
    #[arg(long, conflicts_with = "command")]
    watch: bool,

    /// Also write the results to a .csv file, a row for each solution, or to an .html file, by mistake
    #[arg(short, value_name = "FILE", conflicts_with = "watch")]
    #[arg(value_parser = PathBufValueParser::new().try_map(Output::new))]
    output: Option<Output>,

    /// Print one JSON object a line, one for each file
    #[arg(long)]
    json: bool,
}

fn parse_seconds(text: &str) -> std::result::Result<Duration, &'static str> {
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.filter(|time| !time.is_zero()).ok_or("expected seconds above 0, such as 2 or 0.5")
}

pub(crate) fn run(args: &Args) -> Result<ExitCode> {
    let cancel = CancelToken::new();
    let checker = Checker::new(args, &cancel)?;
    let on_signal = cancel.clone();
    if let Err(error) = ctrlc::set_handler(move || on_signal.cancel()) {
        note(message!("Ctrl-C may leave the solution running: {}", error));
    }
    if args.watch {
        watch::until_cancelled(&checker)?;
        return Ok(ExitCode::from(INTERRUPTED));
    }
    args.output.iter().try_for_each(|output| check_writable(&output.path))?;
    let (mut files, mut results) = (Vec::new(), Vec::new());
    for found in files_of(&args.files)? {
        match found {
            Ok(file) => files.push(file),
            Err(error) => results.push(unreadable(error)),
        }
    }
    let solutions = files.iter().map(|file| Solution::File(file));
    let solutions = Vec::from_iter(solutions.chain(args.command.as_deref().map(Solution::Command)));
    for &solution in &solutions {
        let result = checker.check_and_print(solution, None, solutions.len() > 1)?;
        if cancel.is_cancelled() {
            return Ok(ExitCode::from(INTERRUPTED));
        }
        // One file that cannot be checked does not keep a tutor from the others.
        results.push(Checked { name: name_of(solution), result });
    }
    if solutions.len() > 1 && !args.json {
        print(&class::summary(&results, lang()))?;
    }
    args.output.iter().try_for_each(|output| output.write(&results))?;
    let status = |file: &Checked| match file.verdict() {
        Verdict::Passed => 0,
        Verdict::NotChecked => REFUSED,
        _ => 1,
    };
    Ok(ExitCode::from(results.iter().map(status).max().unwrap_or(0)))
}

/// A folder that cannot be read may hold a solution too.
fn unreadable(error: gridpaths_run::Error) -> Checked {
    let name = match &error {
        gridpaths_run::Error::Unreadable { path, .. } => path.display().to_string(),
        _ => String::new(),
    };
    Checked { name, result: Err(not_checked(Failure::from(error).diagnostic())) }
}

/// The files named, with each folder's solutions, and what cannot be read of it, in its place.
fn files_of(paths: &[PathBuf]) -> Result<Vec<gridpaths_run::Result<PathBuf>>> {
    let mut files = Vec::new();
    for path in &wildcards::expanded(paths) {
        let found = if path.is_dir() {
            gridpaths_run::solution_files(path)
        } else {
            vec![Ok(path.clone())]
        };
        if found.is_empty() {
            let message = message!("there is no solution in {}", path.display());
            let remedy = message!("a solution is a {} file", gridpaths_run::solution_extensions());
            return Err(Failure::refusal(message, remedy));
        }
        files.extend(found);
    }
    Ok(files)
}

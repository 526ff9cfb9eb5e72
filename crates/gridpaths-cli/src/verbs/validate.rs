//! `gridpaths validate`.

use std::fs;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use gridpaths_render::{Diagnostic, harmless};

use crate::args::lang::lang;
use crate::args::problem::{ProblemArg, ProblemParser};
use crate::failure::{Failure, Result, despite_closed_pipe};
use crate::test_files;

const EXAMPLES: &str = "\
Examples:
  gridpaths validate -p atcoder-dp-h input.txt
  gridpaths validate -p my-problem.toml tests

Exit status: 0 all are valid; 1 one is not; 2 a file cannot be read, or bad usage.";

const STANDARD_INPUT: &str = "-";

/// Check that inputs are within a problem's limits, and written exactly as a judge would
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// Inputs, or folders of NAME.in files; `-` or nothing means standard input
    #[arg(value_name = "FILE", default_value = STANDARD_INPUT, hide_default_value = true)]
    files: Vec<PathBuf>,

    /// The problem (see `gridpaths problems`), or a FILE.toml of your own
    #[arg(short, long, value_name = "NAME", value_parser = ProblemParser, hide_possible_values = true)]
    problem: ProblemArg,
}

pub(crate) fn run(args: &Args) -> Result<ExitCode> {
    let (problem, mut out) = (args.problem.load()?, anstream::stdout());
    let mut files = Vec::new();
    for path in &crate::args::wildcards::expanded(&args.files) {
        files.extend(if path.is_dir() { test_files::inputs_in(path)? } else { vec![path.clone()] });
    }
    let (mut refusal, mut is_any_invalid) = (None, false);
    for path in &files {
        let Ok(bytes) = read(path).map_err(|failure| refusal = Some(failure.report())) else {
            continue;
        };
        let name = harmless(&path.display().to_string());
        despite_closed_pipe(match problem.validate(&bytes) {
            Ok(_) => writeln!(out, "{name}: {}", lang().translate("valid")),
            Err(error) => {
                is_any_invalid = true;
                let (message, place, origin) = (error.to_string(), error.place(), Some(&*name));
                writeln!(
                    out,
                    "{}",
                    Diagnostic { lang: lang(), message, place, origin, help: Vec::new() }
                )
            }
        })?;
    }
    Ok(refusal.unwrap_or(ExitCode::from(u8::from(is_any_invalid))))
}

fn read(path: &Path) -> Result<Vec<u8>> {
    let mut piped = Vec::new();
    let bytes = match path == Path::new(STANDARD_INPUT) {
        true => io::stdin().read_to_end(&mut piped).map(|_| piped),
        false => fs::read(path),
    };
    bytes.map_err(|cause| Failure::file("read", path, cause))
}

//! Commands to paste: to try a counterexample again, and to see a repair.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::{fs, io};

use gridpaths::{Message, message};
use gridpaths_check::{Case, Report};
use gridpaths_render::is_hidden_control;
use gridpaths_run::Solution;

use super::Args;
use crate::args::problem::ProblemArg;
use crate::failure::note;

/// An input longer than this is saved to a file.
const LONGEST_TYPED: usize = 200;

/// `None` if there is no counterexample, the user gave it, or a name cannot be quoted safely.
pub(super) fn command(args: &Args, solution: Solution, report: &Report) -> Option<String> {
    let found =
        report.counterexample.as_ref().filter(|_| args.text.is_none() && args.input.is_none())?;
    let (target, mut words) = (target(solution)?, same_check(args, solution, report)?);
    if found.earlier.is_empty() {
        words.push(input(&found.case, &target)?);
    } else if let Some(folder) = &args.tests {
        // One input cannot show what earlier calls leave behind, so the whole check is made again.
        words.push(format!("--tests {}", quoted_path(folder)?));
    }
    Some(words.join(" "))
}

/// The command that shows the report's repair.
pub(super) fn with_repair(args: &Args, solution: Solution, report: &Report) -> Option<String> {
    let seed = if args.seed == 0 { String::new() } else { format!(" --seed {}", args.seed) };
    Some(format!("{}{seed} --repair", same_check(args, solution, report)?.join(" ")))
}

fn target(solution: Solution) -> Option<String> {
    match solution {
        Solution::Command(line) => Some(format!("--command {}", quoted(line)?)),
        _ => quoted_path(solution.path()),
    }
}

/// The words of a command that checks the same solution against the same problem.
fn same_check(args: &Args, solution: Solution, report: &Report) -> Option<Vec<String>> {
    let problem = match &args.problem {
        Some(ProblemArg::File(path)) => quoted_path(path)?,
        _ => report.problem.name().into(),
    };
    let mut words = vec![format!("gridpaths check {} -p {problem}", target(solution)?)];
    words.extend(args.time_limit.map(|limit| format!("--time-limit {}", limit.as_secs_f64())));
    Some(words)
}

fn input(case: &Case, target: &str) -> Option<String> {
    let text = case.to_string();
    if text.len() <= LONGEST_TYPED && text.chars().all(|c| c == '\n' || is_plain_in_quotes(c)) {
        return Some(format!("-e \"{}\"", text.replace('\n', r"\n")));
    }
    let saved = save(case, target).map_err(|cause| {
        note(message!("cannot save the counterexample: {}", Message::from(&cause)))
    });
    Some(format!("--input {}", quoted_path(&saved.ok()?)?))
}

/// Each solution has one file in the user's cache, which its next long counterexample replaces.
fn save(case: &Case, target: &str) -> io::Result<PathBuf> {
    let cache = gridpaths_run::cache_folder().ok_or(io::ErrorKind::NotFound)?;
    let folder = cache.join("counterexamples");
    let mut hasher = DefaultHasher::new();
    (std::env::current_dir()?, target).hash(&mut hasher);
    let path = folder.join(format!("{:08x}.in", hasher.finish() as u32));
    fs::create_dir_all(folder)?;
    fs::write(&path, case.file_text())?;
    Ok(path)
}

/// Whether sh, cmd.exe and PowerShell all take it as it is between double quotes.
fn is_plain_in_quotes(c: char) -> bool {
    !is_hidden_control(c) && !"\"$`%!\\“”„".contains(c)
}

fn quoted_path(path: &Path) -> Option<String> {
    let name = path.to_str()?;
    quoted(&if name.starts_with('-') { format!("./{name}") } else { name.into() })
}

/// One word for the user's shell.
fn quoted(word: &str) -> Option<String> {
    let is_separator = |c| cfg!(windows) && c == '\\';
    if word.chars().all(|c| c.is_alphanumeric() || "-_./:".contains(c) || is_separator(c)) {
        Some(word.into())
    } else if word.chars().all(|c| is_plain_in_quotes(c) || is_separator(c)) {
        Some(format!("\"{word}\""))
    } else {
        // The two shells of Windows have no other quotes in common.
        let can_quote = cfg!(unix) && !word.contains(is_hidden_control);
        can_quote.then(|| format!("'{}'", word.replace('\'', r"'\''")))
    }
}

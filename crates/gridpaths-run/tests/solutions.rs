//! Checks each file under `fixtures/PROBLEM/` and compares the report with the file's first line:
//!
//!     expect: VERDICT [MISTAKE...] [+NOTE...] [area=AT_MOST] [line=NUMBER] [modulus=FOUND]
//!
//! The line is that of the crash, or the one that wrote the first cell that differs.
//! It may end with `| lacks WORD`: then "not checked" will do too, if what is missing has that word.
//! The problem is the folder's `problem.toml`, or else the built-in one of the folder's name.
//! The problem's suite must catch each named mistake too; that is tried where no compiling is needed.
//! A test whose compiler is missing or too old is skipped, or fails if `CI` is `true`.

mod tools;

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use gridpaths::problem::Problem;
use gridpaths_check::{
    Caveat, Counterexample, Missing, Mistake, Note, Options, Outcome, Report, Verdict, suite,
};
use gridpaths_run::{CancelToken, Solution, check, solution_files};
use libtest_mimic::{Arguments, Trial};

fn main() {
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures");
    let skipped = tools::missing_extensions();
    let trial = |file: PathBuf| {
        let name = file.strip_prefix(&fixtures).unwrap().display().to_string();
        let is_skipped = skipped.iter().any(|&it| file.extension().unwrap() == it);
        let test = move || {
            verify(&file);
            Ok(())
        };
        Trial::test(name, test).with_ignored_flag(is_skipped)
    };
    let trials = solution_files(&fixtures).into_iter().map(Result::unwrap).map(trial).collect();
    libtest_mimic::run(&Arguments::from_args(), trials).exit();
}

fn problem_in(folder: &Path) -> Problem {
    match fs::File::open(folder.join("problem.toml")) {
        Ok(file) => Problem::load(file).unwrap(),
        Err(_) => Problem::named(folder.file_name().unwrap().to_str().unwrap()).unwrap().clone(),
    }
}

fn verify(file: &Path) {
    let problem = &problem_in(file.parent().unwrap());
    let text = String::from_utf8_lossy(&fs::read(file).unwrap()).into_owned();
    let (_, whole) = text.lines().next().unwrap().split_once("expect:").unwrap();
    let (declared, may_lack) = whole.split_once("| lacks ").unzip();
    let declared = declared.unwrap_or(whole);
    let (facts, words): (Vec<_>, Vec<_>) =
        declared.split_whitespace().partition(|it| it.contains('='));
    let report =
        check(Solution::File(file), problem, &Options::default(), &CancelToken::new()).unwrap();

    if let Some((missing, word)) = report.missing.as_ref().zip(may_lack) {
        return assert!(format!("{missing:?}").contains(word.trim()), "{missing:?}");
    }
    if matches!(report.missing, Some(Missing::NewerTool(..))) && !tools::are_required() {
        return eprintln!("skipping {}: the compiler is too old", file.display());
    }
    let mut found = BTreeSet::from([report.verdict().id().to_owned()]);
    found.extend(report.mistakes.iter().map(|mistake| mistake.id().to_owned()));
    found.extend(report.notes.iter().filter_map(note_name));
    assert_eq!(found, words.into_iter().map(String::from).collect(), "{report:?}");
    facts.into_iter().for_each(|fact| verify_fact(fact, &report));
    let is_script = file.extension().is_some_and(|it| it == "py" || it == "js");
    if is_script && report.mistakes.iter().any(|&mistake| mistake != Mistake::StaleState) {
        assert!(is_caught_by_suite(file, &report));
    }
    if let Some(counterexample) = &report.counterexample {
        verify_input(problem, counterexample);
    }
}

/// The name of the note's case after a `+`, unless it comes and goes with this machine's speed.
fn note_name(note: &Note) -> Option<String> {
    let name = match note {
        Note::Caveat(Caveat::FewInputs(_) | Caveat::OverTimeLimit { .. }) => return None,
        Note::Caveat(caveat) => format!("+{caveat:?}"),
        _ => format!("+{note:?}"),
    };
    name.split(['(', ' ']).next().map(String::from)
}

fn is_caught_by_suite(file: &Path, report: &Report) -> bool {
    let mut given = suite(&report.problem, 0);
    if report.verdict() == Verdict::Timeout {
        // Each test that it fails costs a whole time limit.
        given.retain(|(name, _)| report.mistakes.iter().any(|it| name.ends_with(it.id())));
    }
    let options = Options { given, ..Options::default() };
    let again = check(Solution::File(file), &report.problem, &options, &CancelToken::new());
    !options.given.is_empty() && again.unwrap().counterexample.is_some()
}

fn verify_fact(fact: &str, report: &Report) {
    let (name, number) = fact.split_once('=').unwrap();
    let (number, found): (u64, _) =
        (number.parse().unwrap(), report.counterexample.as_ref().unwrap());
    let holds = match (name, &found.outcome) {
        ("area", _) => found.case.grid().rows() * found.case.grid().cols() <= number,
        ("line", Outcome::Crash(crash)) => {
            crash.line.as_ref().is_some_and(|it| it.0 as u64 == number)
        }
        ("line", _) => found.table.as_ref().is_some_and(|table| {
            table.first_difference.and_then(|pos| table.cell(pos).line) == Some(number as usize)
        }),
        ("modulus", _) => report.mistakes.contains(&Mistake::WrongModulus(number)),
        _ => false,
    };
    assert!(holds, "not {fact}: {} {:?} {:?}", found.case, found.outcome, report.mistakes);
}

/// The printed input reads back, is within the limits, and has the answer that is expected.
fn verify_input(problem: &Problem, found: &Counterexample) {
    let instance = problem.validate(found.case.file_text().as_bytes()).unwrap();
    assert_eq!(instance.count().unwrap(), *found.case.expected());
}

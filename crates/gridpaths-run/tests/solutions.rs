//! Checks each file under `fixtures/PROBLEM/` and compares the report with the file's first line:
//!
//!     expect: VERDICT [MISTAKE...] [+NOTE...] [area=AT_MOST] [line=NUMBER] [modulus=FOUND]
//!
//! The line is that of the crash, or the one that wrote the first cell that differs.
//! `finding=KIND[:LINE]` is among its findings, with that line first. `repair=LINE,...` are the lines that its
//! repair changes, and `table=none` says that no table of its own is shown.
//! `lacks=WORD` is a word of the reason for "not checked". `needs=WORD` is a word of what a machine may
//! lack for the file. There the test is skipped, unless `EVERY_LIBRARY` is set, as `.ci/run` does.
//! With `gcc=N`, it must be "not checked" there if GCC is older than that.
//! A test whose compiler is missing is skipped, or fails if `CI` is `true`.
//! The problem is the folder's `problem.toml`, or else the built-in one of the folder's name.
//! The problem's suite must catch each named mistake too; that is tried where no compiling is needed.
//!
//! All of them take minutes, so `cargo test` runs only those in `ticket` and `pedestrian`. The others run
//! with `cargo test --test solutions -- --ignored`.

mod tools;

use std::collections::BTreeSet;
use std::fs;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::time::Duration;

use gridpaths::problem::Problem;
use gridpaths_check::own_table::Origin;
use gridpaths_check::{
    Caveat, Counterexample, Mistake, Note, Options, Outcome, Report, Verdict, suite,
};
use gridpaths_run::{CancelToken, Solution, check, repair, solution_files};
use libtest_mimic::{Arguments, Trial};

fn main() {
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures");
    let skipped = tools::missing_extensions();
    let trial = |file: PathBuf| {
        let name = file.strip_prefix(&fixtures).unwrap().display().to_string();
        let is_quick = name.starts_with("ticket") || name.starts_with("pedestrian");
        let test = move || {
            verify(&file);
            Ok(())
        };
        Trial::test(name, test).with_ignored_flag(!is_quick)
    };
    let files = solution_files(&fixtures).into_iter().map(Result::unwrap);
    let trials = files
        .filter(|file| !skipped.iter().any(|&it| file.extension().unwrap() == it))
        .map(trial)
        .collect();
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
    let (_, declared) = text.lines().next().unwrap().split_once("expect:").unwrap();
    let (facts, words): (Vec<_>, Vec<_>) =
        declared.split_whitespace().partition(|it| it.contains('='));
    let report =
        check(Solution::File(file), problem, &Options::default(), &CancelToken::new()).unwrap();

    let missing = format!("{:?}", report.missing);
    let mut needed = facts.iter().filter_map(|it| it.strip_prefix("needs=")).chain(["NewerTool"]);
    if std::env::var_os("EVERY_LIBRARY").is_none() {
        if needed.any(|word| missing.contains(word)) {
            return eprintln!("skipping {}: {missing}", file.display());
        }
    } else if facts.iter().filter_map(|it| it.strip_prefix("gcc=")).any(is_newer_than_gcc) {
        return assert!(missing.contains("NewerTool"), "{report:?}");
    }
    let mut found = BTreeSet::from([report.verdict().id().to_owned()]);
    found.extend(report.mistakes.iter().map(|mistake| mistake.id().to_owned()));
    found.extend(report.notes.iter().filter_map(note_name));
    assert_eq!(found, words.into_iter().map(String::from).collect(), "{report:?}");
    facts.into_iter().for_each(|fact| verify_fact(fact, file, &report));
    let is_script = file.extension().is_some_and(|it| it == "py" || it == "js");
    if is_script && report.mistakes.iter().any(|&mistake| mistake != Mistake::StaleState) {
        assert!(is_caught_by_suite(file, &report));
    }
    if let Some(counterexample) = &report.counterexample {
        verify_input(problem, counterexample);
    }
}

fn is_newer_than_gcc(version: &str) -> bool {
    let own = std::process::Command::new("g++").arg("-dumpversion").output().unwrap().stdout;
    let major = |text: &str| text.trim().split('.').next().unwrap().parse::<u32>().unwrap();
    major(version) > major(&String::from_utf8(own).unwrap())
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

fn verify_fact(fact: &str, file: &Path, report: &Report) {
    let (name, number) = match fact.split_once('=').unwrap() {
        ("needs" | "gcc", _) => return,
        ("lacks", word) => {
            return assert!(format!("{:?}", report.missing).contains(word), "{report:?}");
        }
        ("finding", wanted) => {
            let labels = report.findings.iter().flat_map(|it| {
                [
                    Some(it.kind().into()),
                    it.lines().first().map(|line| format!("{}:{line}", it.kind())),
                ]
            });
            return assert!(
                labels.flatten().any(|it: String| it == wanted),
                "{:?}",
                report.findings
            );
        }
        ("repair", lines) => {
            let lines = Vec::from_iter(lines.split(',').map(|it| it.parse().unwrap()));
            return verify_repair(file, report, &lines);
        }
        ("table", _) => {
            let table = &report.counterexample.as_ref().unwrap().table;
            return assert!(
                table.as_ref().is_none_or(|it| it.origin == Origin::SubGrids),
                "{table:?}"
            );
        }
        other => other,
    };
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

/// The search has all the time that a busy machine needs. Its result must pass the suite as a file.
fn verify_repair(file: &Path, report: &Report, lines: &[usize]) {
    let (cancel, patience) = (CancelToken::new(), Some(Duration::from_secs(600)));
    let found = repair(file, report, &Options::default(), patience, &cancel, &mut |_| {
        ControlFlow::Continue(())
    });
    let found = found.unwrap().expect("there is a repair");
    assert_eq!(found.lines, lines, "{}", found.source);
    let folder = tempfile::tempdir().unwrap();
    let repaired = folder.path().join(file.file_name().unwrap());
    fs::write(&repaired, found.source).unwrap();
    let options = Options { given: suite(&report.problem, 1), ..Options::default() };
    let again = check(Solution::File(&repaired), &report.problem, &options, &cancel).unwrap();
    assert_eq!(again.verdict(), Verdict::Passed, "{again:?}");
}

/// The printed input reads back, is within the limits, and has the answer that is expected.
fn verify_input(problem: &Problem, found: &Counterexample) {
    let instance = problem.validate(found.case.file_text().as_bytes()).unwrap();
    assert_eq!(instance.output().unwrap(), *found.case.expected());
}

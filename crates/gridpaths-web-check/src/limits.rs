//! Results that come of the browser, and that the judge may not see. None of them is a verdict.

use std::collections::BTreeSet;

use gridpaths_check::finding::Finding;
use gridpaths_check::language::c_family;
use gridpaths_check::source::pattern;
use gridpaths_check::{Caveat, Environment, Missing, Note, Outcome, Report, budget};

/// Python's own limit on recursion, which is the judge's too.
const PYTHONS_LIMIT: &str = "maximum recursion depth exceeded";

/// What `sandbox/java.ts` says of a recursion that the browser cannot hold, and that may yet have an end.
const MAY_END: &str = "StackOverflowError: the browser's stack is full";

/// How Python says that a number does not fit a C `long`, which has 32 bits here.
const NARROW_LONG: &str = "OverflowError: .*(C long|C ssize_t|index-sized|C unsigned long)";

/// What Clang says of exceptions, of a 32-bit `size_t`, of C, and of functions that WebAssembly lacks.
const UNLIKE_A_JUDGE: &str = "exceptions disabled|conflicting types.*'(unsigned )?long'|'void [*]'|\
    undeclared identifier '(__[a-z_]+|thread|mutex|fork|mmap|clock|[gs]etrlimit)'|wasm-ld: error";

/// What the browser lacks, if that may be all that is behind the report's verdict.
pub(crate) fn excuse(report: &Report) -> Option<Missing> {
    let Some(found) = &report.counterexample else {
        let needs_zeros = report.notes.contains(&Note::Caveat(Caveat::UninitialisedMemory));
        return needs_zeros.then_some(Missing::UsedMemory);
    };
    match &found.outcome {
        Outcome::Crash(crash) if crash.message.contains(MAY_END) => Some(Missing::Stack),
        Outcome::Crash(crash) if crash.stack_overflow && found.case.has_long_paths() => {
            (!crash.message.contains(PYTHONS_LIMIT)).then_some(Missing::Stack)
        }
        Outcome::Crash(crash) if pattern(NARROW_LONG).is_match(&crash.message) => {
            Some(Missing::JudgesCompiler(crash.message.clone()))
        }
        Outcome::Timeout if found.time_limit > budget::INSTANT_WORK && !report.never_ends() => {
            (report.mistakes.is_empty() && !report.findings.iter().any(is_hopeless))
                .then_some(Missing::Speed)
        }
        _ => None,
    }
}

/// Whether it grows too fast for any machine.
fn is_hopeless(finding: &Finding) -> bool {
    matches!(finding, Finding::Growth(growth) if growth.is_past_tables)
}

/// The first error of Clang's `complaint`, unless a judge's compiler is sure to reject the file too.
/// An error that names a `renamed` global may come of the renaming.
pub(crate) fn excuse_for_compiling(
    complaint: &str,
    judge: Environment,
    renamed: &BTreeSet<String>,
) -> Option<Missing> {
    let first = complaint.lines().find(|line| line.contains("error: "))?;
    let is_authors = pattern(r"^(\./)?(solution|harness)\.c(pp)?:").is_match(first);
    let is_unlike =
        c_family::needs_gcc(complaint, judge) || pattern(UNLIKE_A_JUDGE).is_match(complaint);
    let is_of_renamed = renamed.iter().any(|name| first.contains(&format!("'{name}'")));
    (!is_authors || is_unlike || is_of_renamed)
        .then(|| Missing::JudgesCompiler(first.trim_start_matches("./").into()))
}

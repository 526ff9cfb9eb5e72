//! Checking a second time, when the first check's failure may not be the judge's.

use gridpaths::problem::Problem;

use crate::check::{Options, check};
use crate::environment::Missing;
use crate::outcome::Outcome;
use crate::report::{Report, Verdict};
use crate::source::Language;
use crate::subject::Subject;

/// How a file is built for a whole check.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Variant {
    /// As its extension says.
    Usual,
    /// As Python 2.
    Python2,
    /// As C++ without the library's checks of indices, which no judge turns on.
    UncheckedIndices,
}

/// [`check`] on the usual variant of a solution, and on another if that is what the judge would run.
///
/// # Errors
///
/// Those of `subject`, and the subject's own.
pub async fn check_variants<S: Subject>(
    subject: impl Fn(Variant) -> Result<S, S::Error>,
    problem: &Problem,
    options: &Options,
) -> Result<Report, S::Error> {
    let check_as = async |variant| check(&subject(variant)?, problem, options).await;
    let (report, language) = {
        let usual = subject(Variant::Usual)?;
        (check(&usual, problem, options).await?, usual.source().map(|source| source.language))
    };
    if report.missing == Some(Missing::Python2) {
        return check_as(Variant::Python2).await;
    }
    // One input alone could pass by luck, and it is often the counterexample of an earlier check.
    let may_be_lenient = !problem.judge().uses_sanitisers && options.given.len() != 1;
    if may_be_lenient && language == Some(Language::Cpp) && may_fail_library_check(&report) {
        let unchecked = check_as(Variant::UncheckedIndices).await?;
        if unchecked.verdict() == Verdict::Passed {
            return Ok(unchecked);
        }
    }
    Ok(report)
}

/// Whether C++'s library may have stopped the solution with one of the assertions that judges leave
/// out. The message cannot tell: libc++ prints none, and GCC before 12 prints it on standard output.
fn may_fail_library_check(report: &Report) -> bool {
    let outcome = report.counterexample.as_ref().map(|found| &found.outcome);
    matches!(outcome, Some(Outcome::Crash(crash)) if !crash.stack_overflow)
}

//! Finding out which problem a file solves.

use std::time::Duration;

use gridpaths::problem::Problem;
use gridpaths_check::{Answered, Hint, InputKind, Note, Report, answered_problems};

use crate::error::{Error, Result};
use crate::subject::ProcessSubject;
use crate::{CancelToken, Solution};

/// A problem, and what points to it.
#[derive(Clone, Copy)]
struct Identified {
    problem: &'static Problem,
    basis: Basis,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Basis {
    /// Its function's name and parameters.
    Signature,
    /// Its path or its comments. These may also mention another problem than its own.
    Clues,
    /// It answers this problem's examples rightly, and no other's.
    Examples,
}

/// Finds the problem that a file solves, and has `check` check the file against it.
///
/// # Errors
///
/// Those of `check`, and if the file cannot be read or its problem stays in doubt.
pub fn check_unnamed<E: From<Error>>(
    solution: Solution,
    cancel: &CancelToken,
    check: impl Fn(&Problem) -> Result<Report, E>,
) -> Result<Report, E> {
    let check_as = |Identified { problem, basis }| {
        let mut report = check(problem)?;
        report.notes.extend((basis == Basis::Examples).then_some(Note::ProblemFromExamples));
        Ok::<_, E>(report)
    };
    let found = identify(solution, cancel)?;
    let report = check_as(found)?;
    let misses_an_example =
        report.tallies.iter().any(|it| it.kind == InputKind::Examples && it.failed > 0);
    if found.basis != Basis::Clues || !misses_an_example {
        return Ok(report);
    }
    // A comment or a folder may name a problem that the file does not solve.
    match by_examples(solution, &[found.problem], cancel) {
        Ok(other) if other.problem.name() != found.problem.name() => check_as(other),
        Ok(_) | Err(Error::UnknownProblem { .. }) => Ok(report),
        Err(error) => Err(error.into()),
    }
}

/// The problem that a file solves. It is run only if its text and its path leave doubt.
fn identify(solution: Solution, cancel: &CancelToken) -> Result<Identified> {
    let source = solution.source()?;
    let absolute = std::path::absolute(solution.path())?.with_extension("");
    let parts = Vec::from_iter(absolute.iter().map(|part| part.to_string_lossy().into_owned()));
    match Hint::of(&source, &parts) {
        Hint::Signature(problem) => Ok(Identified { problem, basis: Basis::Signature }),
        Hint::Clues(mentioned) => match mentioned[..] {
            [problem] => Ok(Identified { problem, basis: Basis::Clues }),
            _ => by_examples(solution, &mentioned, cancel),
        },
    }
}

/// The one problem whose examples the file answers rightly. Of several, one of `preferred` is taken.
fn by_examples(
    solution: Solution,
    preferred: &[&Problem],
    cancel: &CancelToken,
) -> Result<Identified> {
    let (source, path) = (solution.source()?, solution.path());
    let subject = |problem| ProcessSubject::new(solution, problem, cancel);
    let Answered { problems, has_run, .. } =
        pollster::block_on(answered_problems(&source, preferred, Duration::MAX, subject))?;
    match problems[..] {
        [problem] => Ok(Identified { problem, basis: Basis::Examples }),
        [] => Err(Error::UnknownProblem { path: path.to_owned(), has_run }),
        _ => {
            let names = Vec::from_iter(problems.iter().map(|it| it.name())).join(", ");
            Err(Error::SeveralProblems(path.to_owned(), names))
        }
    }
}

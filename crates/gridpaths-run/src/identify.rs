//! Finding out which problem a file solves.

use std::path::Path;

use gridpaths::problem::Problem;
use gridpaths_check::{Function, InputKind, Note, Report, Variant, answered_problems, source};

use crate::error::{Error, Result};
use crate::files::read_source;
use crate::subject::ProcessSubject;
use crate::{CancelToken, Solution};

/// A problem, and what points to it.
#[derive(Clone, Copy)]
struct Identified {
    problem: &'static Problem,
    evidence: Evidence,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Evidence {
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
    path: &Path,
    cancel: &CancelToken,
    check: impl Fn(&Problem) -> Result<Report, E>,
) -> Result<Report, E> {
    let check_as = |Identified { problem, evidence }| {
        let mut report = check(problem)?;
        report.notes.extend((evidence == Evidence::Examples).then_some(Note::ProblemFromExamples));
        Ok::<_, E>(report)
    };
    let found = identify(path, cancel)?;
    let report = check_as(found)?;
    let misses_an_example =
        report.tallies.iter().any(|it| it.kind == InputKind::Examples && it.failed > 0);
    if found.evidence != Evidence::Clues || !misses_an_example {
        return Ok(report);
    }
    // A comment or a folder may name a problem that the file does not solve.
    match by_examples(path, &[found.problem], cancel) {
        Ok(other) if other.problem.name() != found.problem.name() => check_as(other),
        Ok(_) | Err(Error::UnknownProblem { .. }) => Ok(report),
        Err(error) => Err(error.into()),
    }
}

/// The problem that a file solves. It is run only if its text and its path leave doubt.
fn identify(path: &Path, cancel: &CancelToken) -> Result<Identified> {
    let source = read_source(path)?;
    if let Some(problem) = source::problem_of(&source) {
        return Ok(Identified { problem, evidence: Evidence::Signature });
    }
    let absolute = std::path::absolute(path)?.with_extension("");
    let parts = Vec::from_iter(absolute.iter().map(|part| part.to_string_lossy().into_owned()));
    match source::problems_mentioned(&source, &parts)[..] {
        [problem] => Ok(Identified { problem, evidence: Evidence::Clues }),
        ref mentioned => by_examples(path, mentioned, cancel),
    }
}

/// The one problem whose examples the file answers rightly. Of several, one of `preferred` is taken.
fn by_examples(path: &Path, preferred: &[&Problem], cancel: &CancelToken) -> Result<Identified> {
    let possible = source::possible_problems(&read_source(path)?);
    let (mut answered, mut has_run) = (Vec::new(), false);
    // All whole programs share one build.
    for alike in possible.chunk_by(|a, b| Function::of(a) == Function::of(b)) {
        let subject = ProcessSubject::new(
            Solution::File(path),
            Function::of(alike[0]),
            Variant::Usual,
            cancel,
        )?;
        let tried = pollster::block_on(answered_problems(&subject, alike))?;
        has_run |= tried.is_some();
        answered.extend(tried.into_iter().flatten());
    }
    let rank = |(problem, missed): &(&Problem, usize)| {
        (preferred.iter().all(|it| it.name() != problem.name()), *missed)
    };
    let best = answered.iter().map(rank).min();
    answered.retain(|it| Some(rank(it)) == best);
    match answered[..] {
        [(problem, _)] => Ok(Identified { problem, evidence: Evidence::Examples }),
        [] => Err(Error::UnknownProblem { path: path.to_owned(), has_run }),
        _ => {
            let names = Vec::from_iter(answered.iter().map(|it| it.0.name())).join(", ");
            Err(Error::SeveralProblems(path.to_owned(), names))
        }
    }
}

//! Finding out which problem a file solves.

use std::path::Path;

use gridpaths::problem::Problem;
use gridpaths_check::{Function, Variant, answered_problems, source};

use crate::error::{Error, Result};
use crate::files::read_source;
use crate::subject::ProcessSubject;
use crate::{CancelToken, Solution};

/// A problem, and how it was found.
#[derive(Clone, Copy, Debug)]
pub struct Identified {
    /// The problem.
    pub problem: &'static Problem,
    /// What points to it.
    pub evidence: Evidence,
}

/// What says that a file solves a problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Evidence {
    /// Its function's name and parameters.
    Signature,
    /// Its path or its comments. These may also mention another problem than its own.
    Clues,
    /// It answers this problem's examples rightly, and no other's.
    Examples,
}

/// The problem that a file solves. It is run only if its text and its path leave doubt.
///
/// # Errors
///
/// If the file cannot be read, or the doubt remains.
pub fn identify(path: &Path, cancel: &CancelToken) -> Result<Identified> {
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
///
/// # Errors
///
/// If the file cannot be read, or there is no such problem, or more than one.
pub fn by_examples(
    path: &Path,
    preferred: &[&Problem],
    cancel: &CancelToken,
) -> Result<Identified> {
    let possible = source::possible_problems(&read_source(path)?);
    let mut answered = Vec::new();
    // All whole programs share one build.
    for alike in possible.chunk_by(|a, b| Function::of(a) == Function::of(b)) {
        let subject = ProcessSubject::new(
            Solution::File(path),
            Function::of(alike[0]),
            Variant::Usual,
            cancel,
        )?;
        answered.extend(pollster::block_on(answered_problems(&subject, alike))?);
    }
    let rank = |(problem, missed): &(&Problem, usize)| {
        (preferred.iter().all(|it| it.name() != problem.name()), *missed)
    };
    let best = answered.iter().map(rank).min();
    answered.retain(|it| Some(rank(it)) == best);
    match answered[..] {
        [(problem, _)] => Ok(Identified { problem, evidence: Evidence::Examples }),
        [] => Err(Error::UnknownProblem(path.to_owned())),
        _ => {
            let names = Vec::from_iter(answered.iter().map(|it| it.0.name())).join(", ");
            Err(Error::SeveralProblems(path.to_owned(), names))
        }
    }
}

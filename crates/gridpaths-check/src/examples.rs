//! Telling which problem a solution is for by trying the problems' examples.

use gridpaths::problem::Problem;

use crate::subject::{Loaded, Subject, Trial};
use crate::tally;

/// Those of `problems` whose examples the solution answers rightly, and how many of them it misses.
/// The subject must not be loaded yet, and must take the inputs of all those problems. `None` if it
/// cannot be loaded.
///
/// A solution with a mistake may miss some examples, but not the first, and not most of them.
///
/// # Errors
///
/// The subject's own.
pub async fn answered_problems<'a, S: Subject>(
    subject: &S,
    problems: &[&'a Problem],
) -> Result<Option<Vec<(&'a Problem, usize)>>, S::Error> {
    let mut answered = Vec::new();
    if !matches!(subject.load().await?, Loaded::Ready { .. }) {
        return Ok(None);
    }
    for &problem in problems {
        let (mut right, mut missed) = (0, 0);
        for case in tally::examples(problem) {
            let failed = subject.replay(Trial::from(case)).await?.observation.failed();
            *if failed { &mut missed } else { &mut right } += 1;
            if right == 0 {
                break;
            }
        }
        answered.extend((right > 0 && right >= missed).then_some((problem, missed)));
    }
    Ok(Some(answered))
}

//! The whole check that a repair must pass.

use std::mem::discriminant;

use super::drafts::Drafting;
use crate::caveat::Caveat;
use crate::check::{Options, habits, verdict_only};
use crate::edits;
use crate::language::Source;
use crate::mistake::Mistake;
use crate::report::{Note, Report, Verdict};
use crate::subject::Trial;

/// Checks `text` as a file of its own, and gives the text that passed, with no note that the original
/// does not earn too. If not, gives the trial that it failed, if there was one.
pub(super) async fn verify<S: Drafting>(
    subject: &S,
    original: &Report,
    options: &Options,
    mut text: Source,
) -> Result<Result<Source, Option<Trial>>, S::Error> {
    let options =
        Options { seed: options.seed, time_limit: options.time_limit, ..Options::default() };
    let check = async |text: &Source| {
        verdict_only(&subject.with_text(text.clone())?, &original.problem, &options).await
    };
    let mut report = check(&text).await?;
    // Only the judge's sanitisers name this, so no draft could show what mends it.
    if report.mistakes.contains(&Mistake::Overflow(32))
        && let Some(wider) = edits::widened(&text, &original.problem)
    {
        report = check(&wider).await?;
        text = wider;
    }
    if report.verdict() != Verdict::Passed {
        return Ok(Err(report
            .counterexample
            .map(|it| Trial { earlier: it.earlier, ..it.case.into() })));
    }
    for note in &report.notes {
        let is_inherited = match note {
            // No edit changes these.
            Note::ChoseClass(_)
            | Note::Caveat(
                Caveat::FewInputs(_)
                | Caveat::LocalFile(_)
                | Caveat::LibraryNames(_)
                | Caveat::Unmet(_),
            ) => true,
            Note::FailsWhenCalledAgain(_) | Note::FailsOnSingleCell(_) => {
                habits(subject, &original.problem)
                    .await?
                    .iter()
                    .any(|own| discriminant(own) == discriminant(note))
            }
            _ => false,
        };
        if !is_inherited {
            return Ok(Err(None));
        }
    }
    Ok(Ok(text))
}

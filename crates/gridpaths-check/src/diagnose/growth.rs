//! Telling time that grows with the number of paths from an endless loop or a slow machine.

use std::ops::RangeInclusive;
use std::time::Duration;

use crate::budget;
use crate::case::{Case, visitable_paths};
use crate::generate::families::{memo_defeating, side_like};
use crate::generate::{Filling, Sketch};
use crate::mistake::Mistake;
use crate::runner::{Allowance, Runner};
use crate::subject::{Observation, Subject};

/// The sides of a ladder of squares. Each has nearly four times the paths of the one before.
const SIDES: RangeInclusive<u64> = 6..=24;

/// Less than this is lost in the noise of starting a process and polling it.
const MEASURABLE: Duration = Duration::from_millis(30);

/// Another process can spoil a climb's timings, so each rung gets its least of up to so many.
const CLIMBS: usize = 4;

/// If those show nothing, so many of the last rungs are timed each in a process of its own.
const TIMED_APART: usize = 5;

/// The mistake that makes the solution's time exponential, if it is.
pub(crate) async fn exponential_growth<S: Subject>(
    runner: &Runner<'_, S>,
    failure: &Observation,
) -> Result<Option<Mistake>, S::Error> {
    // No count of paths is slow on a grid as small as the first rung.
    if failure.outcome.is_exhausted() && failure.case().area() <= SIDES.start().pow(2) {
        return Ok(None);
    }
    let problem = failure.case().problem();
    if visitable_paths(problem).is_some() {
        return Ok(None);
    }
    // Among equal numbers, a search that follows the better neighbour takes every path too.
    let empty = |side| Sketch::empty(side, side).filled(Filling::all(1));
    let Some(bottom) = empty(*SIDES.start()).fit(problem) else { return Ok(None) };
    let bottom = runner.replay(bottom).await?;
    if bottom.outcome.is_exhausted() {
        return Ok(None);
    }
    let limit = bottom.elapsed + budget::RUNG;
    for trap in [None].into_iter().chain(memo_defeating(problem).into_iter().map(Some)) {
        let mistake = trap.map_or(Mistake::ExponentialTime, |_| Mistake::MemoMissesZero);
        let square =
            |side| trap.map_or_else(|| empty(side), |(shape, end)| shape(problem, side, end));
        let ladder: Vec<Case> =
            SIDES.filter_map(|side| square(side_like(problem, side)).fit(problem)).collect();
        let Some(top) = ladder.last_chunk::<1>() else { continue };
        let is_slow = async || -> Result<bool, S::Error> {
            let time = climb(runner, top, limit).await?.pop();
            Ok(time.is_none_or(|time| time > bottom.elapsed + budget::RUNG / 3))
        };
        // One pause must not end the search on a shape that is harmless.
        if is_slow().await? && is_slow().await? {
            let mut least = vec![Duration::MAX; ladder.len()];
            let mut reached = 0;
            for _ in 0..CLIMBS {
                let times = climb(runner, &ladder, limit).await?;
                least.iter_mut().zip(&times).for_each(|(least, time)| *least = *time.min(least));
                reached = times.len();
                if multiplies(&least[..reached]) {
                    return Ok(Some(mistake));
                }
            }
            // On a busy machine a harness runs ahead, and one call is charged for the time of others.
            let mut apart = vec![bottom.elapsed];
            for rung in ladder[reached.saturating_sub(TIMED_APART)..reached].chunks(1) {
                apart.extend(climb(runner, rung, limit).await?);
            }
            return Ok(multiplies(&apart).then_some(mistake));
        }
    }
    Ok(None)
}

/// The time of each rung, up to the first that is stopped at a limit.
async fn climb<S: Subject>(
    runner: &Runner<'_, S>,
    rungs: &[Case],
    each: Duration,
) -> Result<Vec<Duration>, S::Error> {
    let seen =
        runner.observe(rungs.to_vec(), Allowance { each, ..runner.allow(budget::LADDER) }).await?;
    Ok(seen.iter().filter(|it| !it.outcome.is_exhausted()).map(|it| it.elapsed).collect())
}

/// Whether the times end by multiplying step after step, and not with one jump.
fn multiplies(times: &[Duration]) -> bool {
    let (Some(&last), Some(&overhead)) = (times.last_chunk(), times.iter().min()) else {
        return false;
    };
    let [first, second, third] = last.map(|time| time - overhead);
    third >= MEASURABLE.max(overhead / 3)
        && third >= second * 3 / 2
        && third <= second * 16
        && third >= first * 4
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_steady_multiplying_is_exponential() {
        let judge = |times: &[u64]| {
            multiplies(&Vec::from_iter(times.iter().map(|&it| Duration::from_millis(it))))
        };
        assert!(judge(&[0, 3, 12, 45, 170]));
        assert!(!judge(&[0, 0, 1, 0, 1]), "instant, and then an endless loop");
        assert!(!judge(&[0, 0, 1, 0, 200]), "one pause");
        assert!(!judge(&[500, 505, 520, 560]), "the noise of a slow start");
        assert!(!judge(&[0, 100, 160, 240, 340, 480]), "a polynomial");
    }
}

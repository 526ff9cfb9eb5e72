//! Telling time that grows with the number of paths from an endless loop or a slow machine.

use std::ops::{ControlFlow, RangeInclusive};
use std::time::Duration;

use gridpaths::internal::Description;

use crate::case::{Case, Sketch};
use crate::error::Result;
use crate::generate::families::{End, walled_in};
use crate::mistake::Mistake;
use crate::run::{Allowance, Runner};

/// The sides of a ladder of squares. Each has nearly four times the paths of the one before.
const SIDES: RangeInclusive<u64> = 6..=24;

/// How long a rung may take, beyond what the first one does.
const RUNG_TIME: Duration = Duration::from_millis(700);

/// Less than this is lost in the noise of starting a process and polling it.
const MEASURABLE: Duration = Duration::from_millis(30);

/// Another process can spoil one climb's timings.
const CLIMBS: usize = 2;

/// The mistake that makes the solution's time exponential, if it is.
pub(crate) fn exponential_growth(
    runner: &Runner,
    problem: &'static Description,
) -> Result<Option<Mistake>> {
    let ladder = |shape: &dyn Fn(u64) -> Sketch| -> Vec<Case> {
        SIDES.filter_map(|side| shape(side).fit(problem)).collect()
    };
    let empty = ladder(&|side| Sketch::empty(side, side));
    if is_slow_at_the_top(runner, &empty)? {
        return Ok(grows(runner, &empty)?.then_some(Mistake::ExponentialTime));
    }
    for end in [End::Start, End::Goal] {
        let walled = ladder(&|side| walled_in(problem, side, end));
        if is_slow_at_the_top(runner, &walled)? && grows(runner, &walled)? {
            return Ok(Some(Mistake::MemoMissesZero));
        }
    }
    Ok(None)
}

fn is_slow_at_the_top(runner: &Runner, ladder: &[Case]) -> Result<bool> {
    let (Some(bottom), Some(top)) = (ladder.first(), ladder.last()) else { return Ok(false) };
    let climb = climb(runner, bottom, &[bottom.clone(), top.clone()])?;
    Ok(climb.get(1).is_none_or(|&top| top > RUNG_TIME / 3))
}

fn grows(runner: &Runner, ladder: &[Case]) -> Result<bool> {
    for _ in 0..CLIMBS {
        if multiplies(&climb(runner, &ladder[0], ladder)?) {
            return Ok(true);
        }
    }
    Ok(false)
}

/// The time of each rung, less the least of them, up to the first that is stopped at a limit.
fn climb(runner: &Runner, bottom: &Case, rungs: &[Case]) -> Result<Vec<Duration>> {
    let mut allowance = Allowance::seconds(8);
    allowance.each = runner.replay(bottom.clone().into())?.0.elapsed + RUNG_TIME;
    let mut times = Vec::new();
    runner.run(rungs.iter().cloned(), allowance, |observation| {
        if observation.outcome.is_exhausted() {
            return ControlFlow::Break(());
        }
        times.push(observation.elapsed);
        ControlFlow::Continue(())
    })?;
    let least = times.iter().copied().min().unwrap_or_default();
    Ok(times.into_iter().map(|time| time - least).collect())
}

/// Whether the times end by multiplying step after step, and not with one jump.
fn multiplies(times: &[Duration]) -> bool {
    let [.., first, second, third] = *times else { return false };
    third >= MEASURABLE && third >= second * 3 / 2 && third <= second * 16 && third >= first * 4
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
        assert!(!judge(&[100, 160, 240, 340, 480]), "a polynomial");
    }
}

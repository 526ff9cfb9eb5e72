//! A model as a solution, for tests: one of the things that it can do with each input.

use super::flaw::{Flaw, Overrun};
use super::number::Value;
use super::{MAX_AREA, Model};
use crate::case::Case;
use crate::outcome::{Crash, Outcome};

/// On more cells than this the sweep is skipped, and the answer is right. That keeps tests quick.
const SIMULATED_AREA: u64 = MAX_AREA / 32;

impl Model {
    /// The number that its own table ends in, unless that is past what it can hold.
    pub(crate) fn own_answer(&self, case: &Case) -> Option<String> {
        self.work(case).answer.filter(|count| !count.is_lost()).map(|count| count.to_string())
    }

    pub(crate) fn simulate(&self, case: &Case) -> Outcome {
        let right = Outcome::Answer(case.expected().to_string());
        if case.area() > SIMULATED_AREA {
            return right;
        }
        let work = self.work(case);
        let overruns =
            work.view.read_out_of_bounds && self.has(Flaw::SwappedSides(Overrun::Crashes));
        let crashes = overruns || work.view.wrote_out_of_bounds || self.assumes_more_than(case);
        let Some(count) = work.answer.filter(|_| !crashes) else {
            let message = "out of bounds".into();
            return Outcome::Crash(Crash { message, line: None, stack_overflow: false });
        };
        let modulus = case.problem().modulus().map_or(0, i128::from);
        let was_reduced = self.unreduced(case).is_none_or(|whole| whole >= modulus);
        Outcome::Answer(match count {
            _ if count.is_lost() => return right,
            _ if count.is_zero() => self.returned_marker().unwrap_or(count).to_string(),
            Value::Whole(it) if was_reduced && self.has(Flaw::Unfinished) => {
                (it + modulus).to_string()
            }
            Value::Whole(it) if was_reduced && self.has(Flaw::Negative) => {
                (it - modulus).to_string()
            }
            _ => count.to_string(),
        })
    }
}

//! A model as a solution, for tests: one of the things that it can do with each input.

use super::flaw::{Flaw, Overrun};
use super::number::Value;
use super::{MAX_AREA, Model};
use crate::case::Case;
use crate::outcome::{Crash, Outcome};

/// On more cells than this the sweep is skipped, and the answer is right. That keeps tests quick.
const SIMULATED_AREA: u64 = MAX_AREA / 32;

fn crash() -> Outcome {
    Outcome::Crash(Crash { message: "out of bounds".into(), line: None, stack_overflow: false })
}

impl Model {
    /// The number that its own table ends in, unless that is past what it can hold.
    pub(crate) fn own_answer(&self, case: &Case) -> Option<String> {
        if case.problem().objective().is_some() {
            return Some(case.problem().output_line(1, &self.sum_values(case)));
        }
        self.work(case).answer.filter(|count| !count.is_lost()).map(|count| count.to_string())
    }

    pub(crate) fn simulate(&self, case: &Case) -> Outcome {
        let right = Outcome::Answer(case.expected().to_string());
        if case.area() > SIMULATED_AREA {
            return right;
        } else if case.instance().has_several_cases() {
            // Each case is answered as the first of an input, and then given its own number.
            let line = |(part, number): (&Case, usize)| {
                Some(self.simulate(part).answer()?.replacen("#1 ", &format!("#{number} "), 1))
            };
            let lines = Option::<Vec<_>>::from_iter(case.parts().iter().zip(1..).map(line));
            return lines.map_or_else(crash, |lines| Outcome::Answer(lines.join("\n")));
        } else if case.problem().objective().is_some() {
            let answer = self.own_answer(case).filter(|_| !self.assumes_more_than(case));
            return answer.map_or_else(crash, Outcome::Answer);
        }
        let work = self.work(case);
        let overruns =
            work.view.read_out_of_bounds && self.has(Flaw::SwappedSides(Overrun::Crashes));
        let crashes = overruns || work.view.wrote_out_of_bounds || self.assumes_more_than(case);
        let Some(count) = work.answer.filter(|_| !crashes) else { return crash() };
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

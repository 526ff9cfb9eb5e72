//! Finding a whole program's problem from the examples.

use std::cell::Cell;
use std::convert::Infallible;
use std::time::Duration;

use gridpaths::problem::Problem;

use crate::language::{Language, Mode, Source};
use crate::{Abilities, Loaded, Observation, Outcome, Replay, Subject, Trial, answered_problems};

/// It solves both of two problems, and takes a second for each of their inputs.
#[derive(Default)]
struct Solver {
    clock: Cell<Duration>,
}

const SOLVED: [&str; 2] = ["boj-17069", "boj-17070"];

impl Subject for Solver {
    type Error = Infallible;
    type Program = ();

    fn abilities(&self) -> Abilities {
        Abilities { cheap_calls: false, calls_function: false, judges_stack: true }
    }

    fn now(&self) -> Duration {
        self.clock.get()
    }

    async fn build(&self, _: Option<&Source>, _: Mode) -> Result<Loaded<()>, Infallible> {
        Ok(Loaded::ready(()))
    }

    async fn replay(&self, (): &(), trial: Trial) -> Result<Replay, Infallible> {
        let is_solved = SOLVED.contains(&trial.case.problem().name());
        let answer = if is_solved { trial.case.expected().to_string() } else { "-1".into() };
        let (outcome, elapsed) = (Outcome::Answer(answer), Duration::from_secs(is_solved.into()));
        self.clock.set(self.now() + elapsed);
        Ok(Replay {
            observation: Observation { trial, outcome, elapsed, memory: 0 },
            prints: String::new(),
        })
    }
}

#[test]
fn a_preferred_problem_wins_only_if_it_fits_and_a_search_that_is_cut_short_says_so() {
    let source = Source { name: "a.py".into(), language: Language::Python, text: String::new() };
    let table: [(Option<&str>, u64, &[&str], bool); 4] = [
        (None, 60, &SOLVED, false),
        (Some("cses-1638"), 60, &SOLVED, false),
        (Some("boj-17070"), 1, &["boj-17070"], false),
        (None, 1, &["boj-17069"], true),
    ];
    for (preferred, seconds, expected, is_partial) in table {
        let preferred = Vec::from_iter(preferred.and_then(Problem::named));
        let patience = Duration::from_secs(seconds);
        let search = answered_problems(&source, &preferred, patience, |_| Ok(Solver::default()));
        let Ok(answered) = pollster::block_on(search);
        let names = Vec::from_iter(answered.problems.iter().map(|it| it.name()));
        assert_eq!((&names[..], answered.is_partial), (expected, is_partial));
    }
}

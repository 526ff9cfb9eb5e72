//! A small set of inputs that between them catch every catalogued mistake.

use gridpaths::internal::{Description, description};
use gridpaths::problem::Problem;

use crate::case::Case;
use crate::generate::{families, tiny};
use crate::mistake::Mistake;
use crate::model::{Flaw, Model, arithmetic_flaws, logic_flaws};

/// A modulus so large that a count which passes it passes any other that is used by mistake.
const LARGE_MODULUS: u64 = 10_000_000_007;

/// A case that catches some form of a mistake, and its name: a number and the first such mistake.
pub type NamedCase = (String, Case);

/// Inputs on which each form of each mistake that a solution to `problem` can make gives a wrong
/// answer or runs out of time. Called in order in one process, they catch stale state too.
pub fn suite(problem: &'static Problem, seed: u64) -> Vec<NamedCase> {
    let problem = description(problem);
    let mut pool: Vec<Case> = families::small(problem)
        .chain(tiny::all(problem).take(100))
        .chain(families::random(problem, seed, 3..=6, 50))
        .chain(families::thresholds(problem))
        .filter(Case::is_asked)
        .collect();
    // A count that comes out wrong is surer to show a flaw than a 0 that comes out right by chance.
    pool.sort_by_key(|case| case.expected() == 0);
    let mut chosen: Vec<(&str, Case)> = Vec::new();
    let moduli = [LARGE_MODULUS, 1_000_000_007];
    for flaw in logic_flaws(problem).into_iter().chain(arithmetic_flaws(problem, &moduli)) {
        for backward in [false, true] {
            let model = Model { flaws: vec![flaw], backward, guards_ends: false };

            let catches = |case: &&Case| model.is_caught_by(case) && is_fair(flaw, case);
            if !chosen.iter().map(|it| &it.1).any(|case| catches(&case)) {
                chosen.extend(
                    pool.iter().find(catches).map(|case| (flaw.mistake().id(), case.clone())),
                );
            }
        }
    }
    for (name, case) in unmodelled(problem, seed) {
        if chosen.iter().all(|it| it.1.sketch != case.sketch) {
            chosen.push((name, case));
        }
    }
    let numbered = chosen.into_iter().zip(1..);
    numbered.map(|((name, case), number)| (format!("{number:02}-{name}"), case)).collect()
}

/// A crash is not sure to come on a grid without a path, which may be answered early.
fn is_fair(flaw: Flaw, case: &Case) -> bool {
    !matches!(flaw, Flaw::SingleLine(_) | Flaw::SwappedSides(_)) || case.expected() > 0
}

/// Cases for the mistakes whose models predict no one answer.
fn unmodelled(problem: &'static Description, seed: u64) -> Vec<(&'static str, Case)> {
    let named = |mistake: Mistake| move |case| (mistake.id(), case);
    let crowded = families::random(problem, seed, 40..=60, 20).filter(|case| case.expected() > 0);
    let most_paths = families::thresholds(problem)
        .max_by_key(|case| Model::default().unreduced(case).unwrap_or(i128::MAX));
    let without_path = families::walled(problem).filter(|case| case.expected() == 0);
    let mut cases: Vec<_> =
        families::borrowing(problem).map(named(Mistake::NegativeRemainder)).collect();
    let hopeless = || tiny::all(problem).filter(|case| case.expected() == 0);
    cases.extend(hopeless().filter(|case| case.area() == 1).map(named(Mistake::BlockedEndIgnored)));
    let lines = hopeless().filter(|case| case.area() == 3).take(1);
    let cut_off =
        families::small(problem).filter(|case| case.expected() == 0 && case.sketch.cells.len() > 3);
    cases.extend(lines.chain(cut_off.take(1)).map(named(Mistake::SentinelReturned)));
    cases.extend(crowded.take(3).map(|case| ("random", case)));
    cases.extend(most_paths.map(named(Mistake::ExponentialTime)));
    cases.extend(without_path.map(named(Mistake::MemoMissesZero)));
    cases.extend(families::largest(problem, seed).take(2).map(|case| ("largest", case)));
    cases
}

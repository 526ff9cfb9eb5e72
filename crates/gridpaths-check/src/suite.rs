//! A small set of inputs that between them catch every catalogued mistake.

use gridpaths::problem::Problem;

use crate::case::{Case, NamedCase};
use crate::generate::{families, lists_roads, tiny};
use crate::mistake::Mistake;
use crate::model::{Flaw, Model, arithmetic_flaws, logic_flaws};

/// A modulus so large that a count which passes it passes any other that is used by mistake.
const LARGE_MODULUS: u64 = 10_000_000_007;

/// Random inputs are left out of a suite that would have more than this many.
const MOST_CASES: usize = 30;

/// The most characters of an input that someone is asked to paste.
const LONGEST_PASTED: usize = 1000;

/// The name of an input that aims at no mistake.
const RANDOM: &str = "random";

/// Inputs on which each form of each mistake that a solution to `problem` can make gives a wrong
/// answer or runs out of time. Called in order in one process, they catch stale state too.
///
/// Each is named by a number and the first mistake that it was chosen for. An answer is 0 only
/// where a mistake needs that to show.
pub fn suite(problem: &Problem, seed: u64) -> Vec<NamedCase> {
    let modelled = for_modelled_mistakes(problem, seed).into_iter();
    let mut chosen = Vec::from_iter(modelled.map(|(mistake, case)| (mistake.id(), case)));
    for (name, case) in for_other_mistakes(problem, seed) {
        if chosen.iter().all(|it| it.1 != case) {
            chosen.push((name, case));
        }
    }
    while chosen.len() > MOST_CASES
        && let Some(spare) = chosen.iter().position(|it| it.0 == RANDOM)
    {
        chosen.remove(spare);
    }
    let numbered = chosen.into_iter().zip(1..);
    numbered.map(|((name, case), number)| (format!("{number:02}-{name}"), case)).collect()
}

/// A few inputs that are short enough to paste into a judge's page, each with a mistake that it shows.
pub fn telling_inputs(problem: &Problem) -> Vec<(Mistake, Case)> {
    let mut chosen = for_modelled_mistakes(problem, 0);
    chosen.retain(|(_, case)| case.to_string().len() <= LONGEST_PASTED);
    chosen.sort_by_key(|(mistake, _)| *mistake);
    chosen.dedup_by_key(|(mistake, _)| mistake.id());
    chosen
}

fn for_modelled_mistakes(problem: &Problem, seed: u64) -> Vec<(Mistake, Case)> {
    let mut pool: Vec<Case> = families::small(problem)
        .chain(tiny::all(problem).take(100))
        .chain(families::random(problem, seed, 3..=6, 50))
        .chain(families::thresholds(problem))
        .filter(Case::is_asked)
        .collect();
    // A count that comes out wrong is surer to show a flaw than a 0 that comes out right by chance.
    pool.sort_by_key(|case| case.expected().is_zero());
    let mut chosen: Vec<(Mistake, Case)> = Vec::new();
    let moduli = [LARGE_MODULUS, 1_000_000_007];
    for flaw in logic_flaws(problem).into_iter().chain(arithmetic_flaws(problem, &moduli)) {
        for flawless in Model::flawless(problem).into_iter().filter(|it| !it.guards_ends) {
            let model = Model { flaws: vec![flaw], ..flawless };
            let catches = |case: &&Case| model.is_caught_by(case) && is_fair(flaw, case);
            if !chosen.iter().map(|it| &it.1).any(|case| catches(&case)) {
                let found = pool.iter().find(catches);
                chosen.extend(found.map(|case| (flaw.mistake(), case.clone())));
            }
        }
    }
    chosen
}

/// A crash is not sure to come on a grid without a path, which may be answered early.
fn is_fair(flaw: Flaw, case: &Case) -> bool {
    !matches!(flaw, Flaw::SingleLine(_) | Flaw::SwappedSides(_)) || !case.expected().is_zero()
}

/// Cases for the mistakes whose models predict no one answer, and some that aim at nothing.
fn for_other_mistakes(problem: &Problem, seed: u64) -> Vec<(&'static str, Case)> {
    let named = |mistake: Mistake| move |case| (mistake.id(), case);
    let has_no_path = |case: &Case| case.expected().is_zero();
    let mut cases =
        Vec::from_iter(families::borrowing(problem).map(named(Mistake::NegativeRemainder)));
    let order = if lists_roads(problem) { Mistake::RoadDirection } else { Mistake::UnsortedCells };
    cases.extend(families::awkwardly_listed(problem).take(1).map(named(order)));

    let tiny_zeros = || tiny::all(problem).filter(has_no_path);
    let blocked_cell = tiny_zeros().take_while(|case| case.area() == 1);
    cases.extend(blocked_cell.map(named(Mistake::BlockedEndIgnored)));
    let blocked_line = tiny_zeros().find(|case| case.area() == 3);
    let cut_in_two = families::small(problem).find(|it| has_no_path(it) && it.items().count() > 3);
    // Where no cell is a wall, as among mirrors, only chance leaves a grid without a path.
    let cut_in_two =
        cut_in_two.or_else(|| families::random(problem, seed, 2..=6, 200).find(has_no_path));
    cases.extend(blocked_line.into_iter().chain(cut_in_two).map(named(Mistake::SentinelReturned)));

    for sides in [4..=9, 10..=20, 40..=60] {
        let crowded = families::random(problem, seed, sides, 20).filter(|it| !has_no_path(it));
        cases.extend(crowded.take(3).map(|case| (RANDOM, case)));
    }
    let most_paths = families::thresholds(problem)
        .max_by_key(|case| Model::default().unreduced(case).unwrap_or(i128::MAX));
    cases.extend(most_paths.map(named(Mistake::ExponentialTime)));
    let has_zeros = |case: &Case| has_no_path(case) || problem.objective().is_some();
    cases.extend(families::walled(problem).filter(has_zeros).map(named(Mistake::MemoMissesZero)));
    cases.extend(families::several(problem, seed).take(3).map(named(Mistake::StaleCase)));
    cases.extend(families::largest(problem, seed).take(2).map(|case| ("largest", case)));
    cases
}

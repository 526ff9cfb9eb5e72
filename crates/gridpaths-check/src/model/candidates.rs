//! The flaws that a solution to a problem can have.

use gridpaths::problem::{Problem, Shape};
use gridpaths::{Cell, Heading, Objective, Step};

use super::closed_form::Formula;
use super::flaw::{Along, Flaw, OpenedEnds, Overrun, Product, SumFlaw};
use super::number::{Type, Value};
use super::{factorials, rules, sums};
use crate::generate::{Sketch, has_rule, has_rules, has_turning_cells};

/// People write a power of ten for infinity, or twice one, or a number next to either.
const ROUND_NUMBERS: [i64; 7] = [100, 200, 1000, 10_000, 20_000, 100_000, 1_000_000];

/// The flaws that show on small grids, of those that a solution to `problem` can have.
pub(crate) fn logic_flaws(problem: &Problem) -> Vec<Flaw> {
    if problem.objective().is_some() {
        return if sums::is_modelled(problem) { flaws_of_sums(problem) } else { Vec::new() };
    }
    let limits = problem.limits();
    let alongs = [Along::Both, Along::Only(Heading::Right), Along::Only(Heading::Down)];
    let pairs = || alongs.into_iter().flat_map(|along| [(along, false), (along, true)]);
    let mut flaws = vec![Flaw::StartLost];
    if has_rules(problem) {
        flaws.extend(rules::misreadings(problem).into_iter().map(Flaw::Misreads));
        flaws.extend(
            [4, 3, 2].map(Flaw::GoalTimes).into_iter().filter(|_| has_rule(problem, "jumps")),
        );
        return flaws;
    }
    let has = |is_shape: fn(Shape) -> bool| problem.fields().iter().any(|it| is_shape(it.shape()));
    if limits.most_listed.is_some() {
        // Exchanging the sides as well would be the same mistake, transposed.
        flaws.push(Flaw::SwappedCoordinates);
    } else if !limits.is_square {
        let reads = [Cell::Open, Cell::Blocked].map(Overrun::Reads);
        let overruns = reads.into_iter().chain([Overrun::Reshapes, Overrun::Crashes]);
        flaws.extend(overruns.map(Flaw::SwappedSides));
    }
    if has(|shape| matches!(shape, Shape::Points { origin: 1, .. })) {
        flaws.push(Flaw::ZeroBased);
    }
    if limits.kinds.len() > 1 {
        flaws.extend(pairs().map(|(along, on_obstacles)| Flaw::BorderOnes { along, on_obstacles }));
        flaws.push(Flaw::SentinelReturned(Value::MARKER));
    }
    if limits.kinds.contains(&Cell::Blocked) {
        flaws.extend(pairs().map(|(along, inside)| Flaw::SentinelSummed {
            along,
            on_borders: !inside,
            marker: Value::MARKER,
        }));
        if !limits.has_open_ends {
            flaws.extend(
                [OpenedEnds::Start, OpenedEnds::Goal, OpenedEnds::Both, OpenedEnds::Single]
                    .map(Flaw::BlockedEnd),
            );
        }
    }
    if limits.rows.contains(&1) || limits.cols.contains(&1) {
        flaws.extend(alongs.map(Flaw::SingleLine));
    }
    if limits.kinds.contains(&Cell::Straight) {
        flaws.extend(alongs.map(Flaw::StraightAsOpen));
        flaws.push(Flaw::StraightAsBlocked);
        for on_borders in [true, false] {
            flaws.extend(pairs().map(|(along, whole)| Flaw::StraightRun {
                along,
                finds_zero: !whole,
                on_borders,
            }));
        }
    }
    // Both double every answer. Only a solution with a count for each direction can have the first.
    flaws.push(if has_turning_cells(problem) { Flaw::GoalTwice } else { Flaw::StartTwice });
    if factorials::can_solve(problem) {
        // The inverse of 2 is already as large as the modulus.
        flaws.push(Flaw::NarrowProduct(Product::ThreeFactors));
    }
    flaws
}

fn flaws_of_sums(problem: &Problem) -> Vec<Flaw> {
    let (limits, rules, either) = (problem.limits(), Sketch::usual_rules(problem), [false, true]);
    let mut flaws = vec![SumFlaw::Opposite];
    for from_each_start in
        either.into_iter().filter(|&each| !each || rules.from_top || rules.to_bottom)
    {
        flaws.extend(either.map(|prefers_last| SumFlaw::Greedy { from_each_start, prefers_last }));
    }
    flaws.extend(
        [0, 2].into_iter().flat_map(|times| either.map(|is_goal| SumFlaw::End { is_goal, times })),
    );
    if can_lose_to_a_bound(problem) {
        flaws.extend(with_bound(0).into_iter().chain([SumFlaw::OutsideOverflows]));
    }
    if rules.from_top || rules.to_bottom {
        flaws.extend(either.map(|is_last| SumFlaw::OneEnd { is_last }));
    }
    if !rules.offsets().contains(&Step::RIGHT) {
        flaws.extend([SumFlaw::BestOfEachRow, SumFlaw::WrapsRound]);
        flaws.extend(either.map(|from_left| SumFlaw::Overwrites { from_left }));
    }
    // With one of two steps, a solution would have no choice left to make.
    let missed = rules::misreadings(problem).into_iter().filter(|_| rules.steps.len() > 2);
    let single_line = limits.rows.contains(&1).then_some(Flaw::SingleLine(Along::Both));
    flaws.into_iter().map(Flaw::Sum).chain(missed.map(Flaw::Misreads)).chain(single_line).collect()
}

/// Whether a real sum can be worse than 0.
fn can_lose_to_a_bound(problem: &Problem) -> bool {
    let Some(numbers) = &problem.limits().cell_numbers else { return false };
    let can_lose =
        |it| if it == Objective::Min { *numbers.end() > 0 } else { *numbers.start() < 0 };
    sums::objectives(problem).into_iter().any(can_lose)
}

fn with_bound(bound: i64) -> [SumFlaw; 3] {
    let seeks = |in_each_cell| SumFlaw::SeeksFrom { bound, in_each_cell };
    [SumFlaw::Outside(bound), seeks(false), seeks(true)]
}

/// The flaws of an infinity that some sum can pass. They show on a grid of any size, if its numbers do.
pub(crate) fn small_infinities(problem: &Problem) -> Vec<Flaw> {
    let limits = problem.limits();
    let numbers = limits
        .cell_numbers
        .as_ref()
        .filter(|_| sums::is_modelled(problem) && can_lose_to_a_bound(problem));
    let largest = numbers.map_or(0, |it| it.start().unsigned_abs().max(it.end().unsigned_abs()));
    let largest_sum = largest.saturating_mul(limits.rows.end() + limits.cols.end());
    let bounds = ROUND_NUMBERS.into_iter().flat_map(|it| [it - 1, it, it + 1]);
    bounds
        .filter(|it| it.unsigned_abs() < largest_sum)
        .flat_map(with_bound)
        .map(Flaw::Sum)
        .collect()
}

/// The flaws that show only in large counts, with a wrong modulus for each of `moduli`.
pub(crate) fn arithmetic_flaws(problem: &Problem, moduli: &[u64]) -> Vec<Flaw> {
    if problem.objective().is_some() {
        let counts_ties = sums::is_modelled(problem) && problem.modulus().is_some();
        let unreduced =
            [Type::I64, Type::I32].map(Flaw::Unreduced).into_iter().filter(|_| counts_ties);
        return small_infinities(problem).into_iter().chain(unreduced).collect();
    }
    let mut flaws = Type::ALL.map(Flaw::Narrow).to_vec();
    if problem.modulus().is_some() {
        flaws.extend([Flaw::Unfinished, Flaw::Negative, Flaw::Rounded]);
        for heading in [Heading::Right, Heading::Down] {
            flaws.extend([false, true].map(|finishes| Flaw::ReducesOne { heading, finishes }));
        }
        flaws.extend(Type::ALL.map(Flaw::Unreduced));
        flaws.push(Flaw::ThreeTerms);
    }
    if factorials::can_solve(problem) {
        let has_obstacles = problem.limits().kinds.contains(&Cell::Blocked);
        flaws.push(Flaw::NarrowProduct(Product::NextFactorial));
        flaws.extend(has_obstacles.then_some(Flaw::NarrowProduct(Product::PathsThrough)));
    }
    if problem.modulus().is_none() && problem.limits().kinds == [Cell::Open] {
        for formula in Formula::ALL {
            let whole = Type::ALL.into_iter().filter(|kind| kind.bits().is_some());
            flaws.extend(whole.map(|kind| Flaw::NarrowFormula(formula, kind)));
        }
    }
    if has_rules(problem) {
        // The others depend on the order in which a solution adds, which rules leave open.
        flaws.retain(|flaw| match *flaw {
            Flaw::Narrow(kind) | Flaw::Unreduced(kind) => kind != Type::Double,
            _ => matches!(flaw, Flaw::Unfinished | Flaw::Negative | Flaw::Rounded),
        });
        let can_overflow = problem.modulus().is_some() && rules::has_long_sums(problem);
        flaws.extend(can_overflow.then_some(Flaw::LongSum));
    }
    let wrong = moduli.iter().filter(|&&modulus| Some(modulus) != problem.modulus());
    flaws.extend(wrong.map(|&modulus| Flaw::Modulus(modulus)));
    flaws
}

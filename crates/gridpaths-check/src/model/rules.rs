//! Models for a problem with rules. Such a solution is the library's count under the rules as it
//! has misread them, in its own arithmetic.

use gridpaths::problem::Problem;
use gridpaths::{Count, Pos, Rules, Step};

use super::flaw::{Flaw, Misreading};
use super::number::{Adder, Type, Value};
use super::{Model, form};
use crate::case::Case;
use crate::generate::{Sketch, has_rule, has_turning_cells};

impl Misreading {
    pub(super) fn apply(self, rules: &mut Rules) {
        match self {
            Self::Drops(step) => {
                rules.steps.retain(|&it| it != step);
                rules.slides.retain(|&it| it != step);
            }
            Self::NeverSlides(_) => rules.steps.append(&mut rules.slides),
            Self::CutsCorners => rules.no_corner_cutting = false,
            Self::Turns([least, most, gap]) => {
                let least = rules.turns.start().saturating_add_signed(least);
                rules.turns = least..=rules.turns.end().saturating_add_signed(most);
                rules.turn_gap = rules.turn_gap.saturating_add_signed(gap);
            }
            Self::IgnoresVia => rules.via.clear(),
        }
    }
}

/// The misreadings that the rules of `problem` leave room for.
pub(super) fn misreadings(problem: &Problem) -> Vec<Misreading> {
    let rules = Sketch::usual_rules(problem);
    let has = |name| has_rule(problem, name);
    let moves = [&rules.steps[..], &rules.slides].concat();
    let mut all =
        Vec::from_iter(moves.iter().filter(|_| moves.len() > 1).map(|&it| Misreading::Drops(it)));
    let twice = rules.slides.first().and_then(|it| Step::new(2 * it.down(), 2 * it.right()).ok());
    all.extend(twice.map(Misreading::NeverSlides));
    all.extend(rules.no_corner_cutting.then_some(Misreading::CutsCorners));
    all.extend(has("via").then_some(Misreading::IgnoresVia));
    for by in [-1, 1] {
        let bounds = [[by, 0, 0], [0, by, 0], [by, by, 0]].into_iter().filter(|_| has("turns"));
        all.extend(bounds.chain(has("turn-gap").then_some([0, 0, by])).map(Misreading::Turns));
    }
    all
}

/// Whether a cell's count is the plain sum of three others or more, which 32 bits cannot hold.
pub(super) fn has_long_sums(problem: &Problem) -> bool {
    let has_only_steps = problem.rule_names().all(|name| ["step", "moves"].contains(&name));
    let rules = Sketch::usual_rules(problem);
    has_only_steps
        && !has_turning_cells(problem)
        && rules.slides.is_empty()
        && rules.steps.len() > 2
}

impl Model {
    /// Its count before the last reduction.
    pub(super) fn count_under_rules(&self, case: &Case, adder: Adder) -> Option<Value> {
        let mut rules = case.instance().rules().clone();
        form!(self, Flaw::Misreads(it) => it).into_iter().for_each(|it| it.apply(&mut rules));
        if self.has(Flaw::StartLost) || rules.turns.is_empty() {
            return Some(Value::ZERO);
        }
        if let (Adder::Reducing(modulus), true) = (adder, self.has(Flaw::LongSum)) {
            return Some(with_narrow_sums(case, &rules.steps, modulus));
        }
        let query = case.instance().query().rules(rules).threads(1);
        let query =
            if let Adder::Reducing(each) = adder { query.modulus(each) } else { query.exact() };
        let count = query.count(case.grid()).ok()?;
        Some(Value::Whole(match adder {
            // Sums that wrap end in the same bits as the true count.
            Adder::In(kind) => kind.wrap(lowest_bits(&count).into()),
            _ => count.to_u128().and_then(|it| it.try_into().ok()).unwrap_or(i128::MAX),
        }))
    }
}

fn lowest_bits(count: &Count) -> u64 {
    let mut bytes = [0; 8];
    bytes.iter_mut().zip(count.to_le_bytes()).for_each(|(byte, own)| *byte = own);
    u64::from_le_bytes(bytes)
}

/// The count of `(a + b + c) % M` in 32 bits.
fn with_narrow_sums(case: &Case, steps: &[Step], modulus: u64) -> Value {
    let ((start, goal), (rows, cols)) = (case.instance().ends(), case.size());
    let mut table = vec![0; (rows * cols) as usize];
    let index = |pos: Pos| (pos.row * cols + pos.col) as usize;
    for pos in (0..rows).flat_map(|row| (0..cols).map(move |col| Pos { row, col })) {
        let before = |step: &Step| Some(table[index(step.before(pos)?)]);
        let sum = steps.iter().filter_map(before).sum::<i128>() + i128::from(pos == start);
        if case.grid().get(pos).is_some_and(|cell| cell.can_be_entered()) {
            table[index(pos)] = Type::I32.wrap(sum) % i128::from(modulus);
        }
    }
    Value::Whole(table[index(goal)])
}

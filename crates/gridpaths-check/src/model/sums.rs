//! Models for a problem that asks for a best sum: the textbook table, with a switch for each flaw.

use gridpaths::problem::{Problem, Quantity};
use gridpaths::{Cell, Objective, Pos, Rules, Step};

use super::flaw::{Flaw, SumFlaw};
use super::number::{Adder, Type, Value};
use super::{Model, form};
use crate::case::Case;
use crate::outcome::Outcome;

/// The rules under which a cell needs one sum, which comes from its neighbours.
const MODELLED_RULES: [&str; 8] = ["min", "max", "step", "moves", "from", "to", "block", "keep"];

/// Whether `problem` asks for a best sum, and such a table solves it.
pub(crate) fn is_modelled(problem: &Problem) -> bool {
    problem.objective().is_some()
        && problem.rule_names().all(|name| MODELLED_RULES.contains(&name))
        && problem.limits().kinds.iter().all(|kind| matches!(kind, Cell::Open | Cell::Blocked))
        && crate::generate::Sketch::usual_rules(problem).slides.is_empty()
}

/// Those of the sums that it asks for.
pub(super) fn objectives(problem: &Problem) -> Vec<Objective> {
    let objective = |it| if let Quantity::Sum(objective) = it { Some(objective) } else { None };
    problem.quantities().into_iter().filter_map(objective).collect()
}

/// The best sum at a cell, and how many paths have it.
#[derive(Clone, Copy)]
pub(crate) struct Best {
    pub(crate) sum: i128,
    pub(crate) paths: Value,
}

impl Best {
    fn one(sum: i128) -> Self {
        Self { sum, paths: Value::ONE }
    }
}

/// An entry for each cell, row by row. `None` where there is no path.
pub(crate) type Table = Vec<Vec<Option<Best>>>;

/// The right table: from the start, or back from the goal.
pub(crate) fn right_table(case: &Case, objective: Objective, backward: bool) -> Table {
    let model = Model { backward, ..Model::default() };
    Solver::new(&model, case, objective, reducing(case)).table()
}

fn reducing(case: &Case) -> Adder {
    case.problem().modulus().map_or(Adder::Exact, Adder::Reducing)
}

/// One model's work on one case, for one of the sums that are asked for.
struct Solver<'a> {
    model: &'a Model,
    case: &'a Case,
    rules: Rules,
    steps: Vec<Step>,
    /// As the model takes it.
    objective: Objective,
    adder: Adder,
    numbers: Vec<Vec<i64>>,
}

impl<'a> Solver<'a> {
    fn new(model: &'a Model, case: &'a Case, mut objective: Objective, adder: Adder) -> Self {
        let mut rules = case.instance().rules().clone();
        form!(model, Flaw::Misreads(it) => it).into_iter().for_each(|it| it.apply(&mut rules));
        if model.has(Flaw::Sum(SumFlaw::Opposite)) {
            objective = if objective == Objective::Min { Objective::Max } else { Objective::Min };
        }
        Self {
            model,
            case,
            steps: rules.offsets(),
            rules,
            objective,
            adder,
            numbers: case.cell_numbers(),
        }
    }

    fn cells(&self, row: usize) -> impl DoubleEndedIterator<Item = Pos> + use<> {
        (0..self.numbers[row].len() as u64).map(move |col| Pos { row: row as u64, col })
    }

    fn is_end(&self, pos: Pos, is_goal: bool) -> bool {
        let (start, goal) = self.case.instance().ends();
        let (end, is_row) =
            if is_goal { (goal, self.rules.to_bottom) } else { (start, self.rules.from_top) };
        pos == end || is_row && pos.row == end.row
    }

    /// The starts, or the goals.
    fn ends(&self, is_goal: bool) -> Vec<Pos> {
        let (start, goal) = self.case.instance().ends();
        let row = if is_goal { goal.row } else { start.row };
        self.cells(row as usize).filter(|&pos| self.is_end(pos, is_goal)).collect()
    }

    /// What a cell adds to a sum, unless it is blocked or outside the grid.
    fn gain(&self, pos: Pos) -> Option<i128> {
        self.rules.cell_at(self.case.grid(), pos).filter(|it| it.can_be_entered())?;
        let end = form!(self.model, Flaw::Sum(SumFlaw::End { is_goal, times }) => (is_goal, times));
        let times = end.filter(|it| self.is_end(pos, it.0)).map_or(1, |it| it.1);
        Some(times * i128::from(self.numbers[pos.row as usize][pos.col as usize]))
    }

    fn signed(&self, bound: i64) -> i128 {
        i128::from(if self.objective == Objective::Min { bound } else { -bound })
    }

    fn best_of(&self, offers: impl Iterator<Item = Best>) -> Option<Best> {
        offers.reduce(|best, offer| match offer.sum == best.sum {
            true => Best { paths: self.adder.add(best.paths, offer.paths), ..best },
            false if self.objective.prefers(offer.sum, best.sum) => offer,
            false => best,
        })
    }

    /// The bound from which it seeks the best of a cell's neighbours, or of the ends.
    fn bound(&self, in_a_cell: bool) -> Option<Best> {
        let seeks = form!(self.model, Flaw::Sum(SumFlaw::SeeksFrom { bound, in_each_cell }) => (bound, in_each_cell));
        seeks.filter(|it| it.1 == in_a_cell).map(|it| Best::one(self.signed(it.0)))
    }

    fn fills_from_left(&self) -> Option<bool> {
        form!(self.model, Flaw::Sum(SumFlaw::Overwrites { from_left }) => from_left)
    }

    /// What it reads for the neighbour that `step` joins to `pos`.
    fn offer(&self, table: &Table, pos: Pos, step: Step) -> Option<Best> {
        let sign = if self.model.backward { 1 } else { -1 };
        let (row, col) =
            (pos.row as i64 + sign * step.down() as i64, pos.col as i64 + sign * step.across());
        let is_overwritten =
            |from_left| if from_left { col < pos.col as i64 } else { col > pos.col as i64 };
        let row =
            if self.fills_from_left().is_some_and(is_overwritten) { pos.row as i64 } else { row };
        let line = usize::try_from(row).ok().and_then(|row| table.get(row));
        let col = if col == -1 && self.model.has(Flaw::Sum(SumFlaw::WrapsRound)) {
            line?.len() as i64 - 1
        } else {
            col
        };
        if let Some(&inside) =
            line.zip(usize::try_from(col).ok()).and_then(|(line, col)| line.get(col))
        {
            return inside;
        }
        let extreme =
            self.model.has(Flaw::Sum(SumFlaw::OutsideOverflows)).then_some(i32::MAX.into());
        let bound = form!(self.model, Flaw::Sum(SumFlaw::Outside(bound)) => bound).or(extreme);
        bound.map(|it| Best::one(self.signed(it)))
    }

    fn table(&self) -> Table {
        let (backward, overflows) =
            (self.model.backward, self.model.has(Flaw::Sum(SumFlaw::OutsideOverflows)));
        let mut table = Vec::from_iter(self.numbers.iter().map(|row| vec![None; row.len()]));
        for turn in 0..table.len() {
            let row = if backward { table.len() - 1 - turn } else { turn };
            let mut cells = Vec::from_iter(self.cells(row));
            if !self.fills_from_left().unwrap_or(!backward) {
                cells.reverse();
            }
            for pos in cells {
                let Some(gain) = self.gain(pos) else { continue };
                // Where the table begins, a solution looks at no other row.
                let is_first = self.is_end(pos, backward);
                let has_neighbour = |step: &&Step| {
                    let neighbour = if backward { Some(step.after(pos)) } else { step.before(pos) };
                    !is_first
                        || step.down() == 0 && neighbour.is_some_and(|it| self.gain(it).is_some())
                };
                let offers = self
                    .steps
                    .iter()
                    .filter(has_neighbour)
                    .filter_map(|&step| self.offer(&table, pos, step));
                let offers =
                    offers.chain(if is_first { Some(Best::one(0)) } else { self.bound(true) });
                let add = |it: Best| Best {
                    sum: if overflows { Type::I32.wrap(it.sum + gain) } else { it.sum + gain },
                    ..it
                };
                table[row][pos.col as usize] = self.best_of(offers.map(add));
            }
        }
        table
    }

    /// Of `cells`, the one with the best number.
    fn best_cell(
        &self,
        cells: impl Iterator<Item = Pos>,
        prefers_last: bool,
    ) -> Option<(Pos, i128)> {
        cells.filter_map(|pos| Some((pos, self.gain(pos)?))).reduce(|best, next| {
            let is_better =
                self.objective.prefers(next.1, best.1) || prefers_last && next.1 == best.1;
            if is_better { next } else { best }
        })
    }

    fn greedy_walk(&self, mut pos: Pos, prefers_last: bool) -> Option<Best> {
        let (backward, mut sum) = (self.model.backward, self.gain(pos)?);
        while !self.is_end(pos, !backward) {
            let next = self
                .steps
                .iter()
                .filter_map(|it| if backward { it.before(pos) } else { Some(it.after(pos)) });
            let mut next = Vec::from_iter(next);
            next.sort_by_key(|it| (it.col, it.row));
            let (next, gain) = self.best_cell(next.into_iter(), prefers_last)?;
            (pos, sum) = (next, sum + gain);
        }
        Some(Best::one(sum))
    }

    fn answer(&self) -> Option<Best> {
        let model = self.model;
        let greedy = form!(model, Flaw::Sum(SumFlaw::Greedy { from_each_start, prefers_last }) => (from_each_start, prefers_last));
        if let Some((from_each_start, prefers_last)) = greedy {
            let mut starts = self.ends(model.backward);
            if !from_each_start {
                starts = vec![self.best_cell(starts.into_iter(), prefers_last)?.0];
            }
            return self
                .best_of(starts.into_iter().filter_map(|pos| self.greedy_walk(pos, prefers_last)));
        } else if model.has(Flaw::Sum(SumFlaw::BestOfEachRow)) {
            let rows =
                (0..self.numbers.len()).map(|row| Some(self.best_cell(self.cells(row), false)?.1));
            return rows.sum::<Option<i128>>().map(Best::one);
        }
        let (table, mut ends) = (self.table(), self.ends(!model.backward));
        match form!(model, Flaw::Sum(SumFlaw::OneEnd { is_last }) => is_last) {
            Some(true) => ends = ends.split_off(ends.len() - 1),
            Some(false) => ends.truncate(1),
            None => {}
        }
        let found = ends.into_iter().filter_map(|pos| table[pos.row as usize][pos.col as usize]);
        self.best_of(found.chain(self.bound(false)))
    }
}

impl Model {
    /// The values that it gives for the last case of an input, or none if it finds no path.
    pub(super) fn sum_values(&self, case: &Case) -> Vec<String> {
        let (problem, flawless) = (case.problem(), Self::default());
        let adder = form!(self, Flaw::Unreduced(kind) => kind).map_or(reducing(case), Adder::In);
        let answer = |objective| {
            let model = if self.spared == Some(objective) { &flawless } else { self };
            Solver::new(model, case, objective, adder).answer()
        };
        let value = |quantity| match quantity {
            Quantity::Sum(objective) => Some(answer(objective)?.sum.to_string()),
            _ => Some(answer(problem.objective()?)?.paths.to_string()),
        };
        Option::from_iter(problem.quantities().into_iter().map(value)).unwrap_or_default()
    }

    /// [`explains`](Self::explains), where a best sum is asked for.
    pub(super) fn explains_sum(&self, case: &Case, outcome: &Outcome) -> bool {
        if self.assumes_more_than(case) {
            return outcome.answer().is_none_or(|text| ["0", "NaN", "undefined"].contains(&text));
        }
        // A lone cell is often a special case, which the flaw does not reach.
        let is_spared = case.area() == 1 && outcome.is_right_for(case);
        if is_spared || self.flaws.iter().all(|it| matches!(it, Flaw::Unfinished | Flaw::Negative))
        {
            return outcome.is_right_for(case);
        }
        let Some(text) = outcome.answer() else { return false };
        let line = case.problem().output_line(1, &self.sum_values(case));
        // Python's count goes on where one of 64 bits wraps round.
        let is_past_64_bits = self.has(Flaw::Unreduced(Type::I64))
            && text.split(|c: char| !c.is_ascii_digit()).any(|it| it.len() > 18);
        is_past_64_bits || gridpaths::problem::is_same_output(&line, text)
    }
}

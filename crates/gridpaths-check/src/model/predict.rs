//! Whether a model would have done what a solution did.

use gridpaths::Heading;

use super::flaw::Product;
use super::flaw::{Flaw, Overrun};
use super::number::{Adder, Type, Value, residue};
use super::seen_grid::SeenGrid;
use super::{MAX_AREA, Model, form};
use crate::case::Case;
use crate::generate::has_rules;
use crate::outcome::Outcome;

/// Sides that differ by this much overrun a table of the wrong shape, however it is padded.
const BEYOND_PADDING: u64 = 3;

/// A model's work on one case.
pub(super) struct Work {
    pub(super) view: SeenGrid,
    /// What the last cell of its table holds.
    last: Value,
    /// `None` if it cannot finish.
    pub(super) answer: Option<Value>,
}

impl Model {
    /// Whether `outcome` is among the things that this solution can do with `case`.
    pub(crate) fn explains(&self, case: &Case, outcome: &Outcome) -> bool {
        if case.area() > MAX_AREA || outcome.is_exhausted() {
            return false;
        } else if case.problem().objective().is_some() {
            return self.explains_sum(case, outcome);
        }
        // A lone cell is often a special case, which the flaw does not reach.
        if case.area() == 1 && outcome.is_right_for(case) {
            return true;
        }
        let work = self.work(case);
        let needs_every_digit = self.has_doubles() || case.problem().modulus().is_none();
        let is_unpredictable = needs_every_digit && work.last.is_lost();
        if work.view.wrote_out_of_bounds || is_unpredictable {
            return true;
        }
        let number = outcome.answer().filter(|text| text.parse().is_ok_and(|it: f64| !it.is_nan()));
        // Where other languages throw, JavaScript goes on with something that is no number.
        let is_broken = outcome.answer().is_none_or(|text| ["NaN", "undefined"].contains(&text));
        let is_predicted = number
            .is_some_and(|text| self.answers(&work).any(|value| self.gives(case, value, text)));
        let ((rows, cols), is_empty) = (case.size(), case.items().next().is_none());
        if self.assumes_more_than(case) {
            // An obstacle may end the work before it goes wrong.
            return is_broken || number == Some("0") || (is_predicted && !is_empty);
        }
        let must_overrun = rows.abs_diff(cols) >= BEYOND_PADDING && is_empty && rows.min(cols) > 1;
        if must_overrun && self.has(Flaw::SwappedSides(Overrun::Crashes)) {
            return is_broken;
        }
        is_predicted || (is_broken && (work.view.read_out_of_bounds || work.answer.is_none()))
    }

    /// Whether it explains `outcome` by predicting that very answer, where it allows few others.
    pub(crate) fn foresees(&self, case: &Case, outcome: &Outcome) -> bool {
        let is_sum = case.problem().objective().is_some();
        let is_number =
            outcome.answer().is_some_and(|it| is_sum || it.parse().is_ok_and(f64::is_finite));
        is_number
            && self.explains(case, outcome)
            && !self.explains(case, &Outcome::Answer("NaN".into()))
    }

    /// Whether a solution with these flaws must fail on `case`, however it is written.
    pub(crate) fn is_caught_by(&self, case: &Case) -> bool {
        case.area() <= MAX_AREA
            && !self.explains(case, &Outcome::Answer(case.expected().to_string()))
    }

    /// The count before any reduction, if it is a whole number that can be held.
    pub(crate) fn unreduced(&self, case: &Case) -> Option<i128> {
        match self.work_in(case, Adder::Exact, None).answer? {
            count @ Value::Whole(number) if !count.is_lost() => Some(number),
            _ => None,
        }
    }

    /// Whether it takes for granted a second row or column that `case` lacks.
    pub(super) fn assumes_more_than(&self, case: &Case) -> bool {
        let (rows, cols) = case.size();
        form!(self, Flaw::SingleLine(along) => along).is_some_and(|along| {
            (rows == 1 && along.covers(Heading::Right))
                || (cols == 1 && along.covers(Heading::Down))
        })
    }

    fn narrow_product(&self) -> Option<Product> {
        form!(self, Flaw::NarrowProduct(product) => product)
    }

    fn has_doubles(&self) -> bool {
        self.has(Flaw::Rounded) || self.has(Flaw::Narrow(Type::Double))
    }

    /// The answers that some such solution gives.
    fn answers(&self, work: &Work) -> impl Iterator<Item = Value> {
        let marker = self.returned_marker().filter(|_| work.answer.is_some_and(Value::is_zero));
        // A wrong count on a few grids may be anything. It is a marker only if it comes every time.
        let is_always = marker.is_some_and(Value::is_like_a_count) && !work.view.has_blocked_end();
        work.answer.filter(|_| !is_always).into_iter().chain(marker)
    }

    pub(super) fn returned_marker(&self) -> Option<Value> {
        form!(self, Flaw::SentinelReturned(marker) => marker)
    }

    fn modulus(&self, case: &Case) -> Option<u64> {
        let is_reduced = form!(self, Flaw::Unreduced(_) => ()).is_none();
        form!(self, Flaw::Modulus(modulus) => modulus)
            .or(case.problem().modulus())
            .filter(|_| is_reduced)
    }

    pub(super) fn work(&self, case: &Case) -> Work {
        let modulus = self.modulus(case);
        let kind = form!(self, Flaw::Narrow(kind) | Flaw::Unreduced(kind) => kind);
        let one = form!(self, Flaw::ReducesOne { heading, finishes } => (heading, finishes));
        match (kind, modulus, one) {
            (Some(kind), ..) => self.work_in(case, Adder::In(kind), modulus),
            (_, Some(modulus), Some((heading, finishes))) => {
                let adder = Adder::ReducingOne { modulus, first: heading == Heading::Right };
                self.work_in(case, adder, finishes.then_some(modulus))
            }
            (_, Some(each), None) if self.has(Flaw::ThreeTerms) => {
                self.work_in(case, Adder::ThreeTerms(each), modulus)
            }
            (_, Some(each), None) if !self.has(Flaw::Rounded) => {
                self.work_in(case, Adder::Reducing(each), modulus)
            }
            _ => self.work_in(case, Adder::Exact, modulus),
        }
    }

    fn work_in(&self, case: &Case, adder: Adder, modulus: Option<u64>) -> Work {
        let view = self.view(case);
        let last = match has_rules(case.problem()) {
            true => self.count_under_rules(case, adder).unwrap_or(Value::Whole(i128::MAX)),
            false => self.sweep(&view, adder).pop().unwrap_or(Value::ZERO),
        };
        let mut count = last;
        if let Some((product, modulus)) = self.narrow_product().zip(modulus) {
            count = Value::Whole(product.count(&view, modulus));
        }
        if self.has(Flaw::GoalTwice) {
            count = adder.add(count, count);
        }
        if let Some(times) = form!(self, Flaw::GoalTimes(times) => times) {
            count = (1..times).fold(count, |sum, _| adder.add(sum, last));
        }
        if self.has(Flaw::Rounded) {
            count = Value::Double(count.to_f64());
        }
        let mut answer = Some(modulus.map_or(count, |modulus| count.remainder(modulus)));
        if let Some((formula, kind)) =
            form!(self, Flaw::NarrowFormula(formula, kind) => (formula, kind))
        {
            let (rows, cols) = (view.cells.len() / view.cols, view.cols);
            let count = formula.evaluate(kind, rows as i128 - 1, cols as i128 - 1);
            answer = count.map(|count| Value::Whole(Type::I32.wrap(count)));
        }
        if self.guards_ends && view.has_blocked_end() {
            answer = Some(Value::ZERO);
        }
        Work { view, last, answer }
    }

    /// Whether a solution whose table ends in `value` can answer `text`.
    fn gives(&self, case: &Case, value: Value, text: &str) -> bool {
        let (Value::Whole(number), Some(modulus)) = (value, self.modulus(case)) else {
            return value.is_written(text);
        };
        // The judges' functions return 32 bits, which a mistyped modulus can outgrow.
        let is_cast =
            modulus > i32::MAX as u64 && Value::Whole(Type::I32.wrap(number)).is_written(text);
        if value.is_written(text) || is_cast {
            return true;
        }
        // Languages differ on the remainder of a negative number, so its sign is not predicted.
        let may_be_negative = self.has(Flaw::Negative)
            || form!(self, Flaw::SentinelSummed { .. } | Flaw::NarrowProduct(_) | Flaw::LongSum => ()).is_some();
        let is_reduced = text.parse().is_ok_and(|got: i128| got.unsigned_abs() < modulus.into());
        residue(text, modulus) == Some(number.rem_euclid(modulus.into()))
            && if text.starts_with('-') {
                may_be_negative
                    && (is_reduced || self.has(Flaw::Negative) || self.has(Flaw::Unfinished))
            } else {
                is_reduced || self.has(Flaw::Unfinished)
            }
    }
}

//! Whether a model would have done what a solution did.

use gridpaths::Cell;
use gridpaths::internal::Heading;

use super::flaw::{Flaw, Hopeless, Overrun};
use super::number::{Arithmetic, Type, Value, residue};
use super::sweep::View;
use super::{MAX_AREA, Model, form};
use crate::case::{Case, Sketch};
use crate::outcome::Outcome;

/// Sides that differ by this much overrun a table of the wrong shape, however it is padded.
const BEYOND_PADDING: u64 = 3;

/// A model's work on one case.
struct Work {
    view: View,
    table: Vec<Value>,
    /// `None` if it cannot finish.
    answer: Option<Value>,
}

impl Model {
    /// Whether `outcome` is among the things that this solution can do with `case`.
    pub(crate) fn explains(&self, case: &Case, outcome: &Outcome) -> bool {
        if case.area() > MAX_AREA || outcome.is_exhausted() {
            return false;
        }
        let work = self.work(case);
        // Where other languages throw, JavaScript goes on with something that is no number.
        let number = outcome.answer().filter(|text| text.parse().is_ok_and(|it: f64| !it.is_nan()));
        let is_broken = number.is_none()
            && outcome.answer().is_none_or(|it| ["NaN", "undefined"].contains(&it));
        let is_predicted =
            number.zip(work.answer).is_some_and(|(text, value)| self.gives(case, value, text));
        let Sketch { rows, cols, .. } = case.sketch;
        if let Some(along) = form!(self, Flaw::SingleLine(along) => along)
            && ((rows == 1 && along.covers(Heading::Right))
                || (cols == 1 && along.covers(Heading::Down)))
        {
            // An obstacle or a special case may end the work before it goes wrong.
            let may_escape = !case.sketch.cells.is_empty() || case.area() == 1;
            return is_broken || number == Some("0") || (is_predicted && may_escape);
        }
        if self.has(Flaw::SwappedSides(Overrun::Crashes))
            && rows.abs_diff(cols) >= BEYOND_PADDING
            && case.sketch.cells.is_empty()
            && rows.min(cols) > 1
        {
            return is_broken;
        }
        // A lone blocked cell may be found out by the check for either end.
        let is_lone = case.area() == 1 && form!(self, Flaw::BlockedEnd(_) => ()).is_some();
        is_predicted
            || (is_broken && (work.view.strayed || work.answer.is_none()))
            || (is_lone && number == Some(&case.expected().to_string()))
    }

    /// Whether a solution with these flaws must fail on `case`, however it is written.
    pub(crate) fn is_caught_by(&self, case: &Case) -> bool {
        case.area() <= MAX_AREA
            && !self.explains(case, &Outcome::Answer(case.expected().to_string()))
    }

    /// The count in each cell by rows, if a table from the start is what ends in `answer`.
    pub(crate) fn table(&self, case: &Case, answer: &str) -> Option<Vec<Vec<String>>> {
        let Work { view, mut table, answer: own } = self.work(case);
        let is_drawn = !self.backward
            && view.cols as u64 == case.sketch.cols
            && form!(self, Flaw::NarrowFormula(..) => ()).is_none();
        *table.last_mut()? = own.filter(|own| is_drawn && own.is_written(answer))?;
        Some(
            table.chunks(view.cols).map(|row| row.iter().map(Value::to_string).collect()).collect(),
        )
    }

    /// The count before any reduction, if it is a whole number that can be held.
    pub(crate) fn unreduced(&self, case: &Case) -> Option<i128> {
        match self.work_in(case, Arithmetic::Exact, None).answer? {
            Value::Whole(count) if count.unsigned_abs() < i128::MAX as u128 => Some(count),
            _ => None,
        }
    }

    fn modulus(&self, case: &Case) -> Option<u64> {
        let is_reduced = form!(self, Flaw::Unreduced(_) => ()).is_none();
        form!(self, Flaw::Modulus(modulus) => modulus)
            .or(case.problem.modulus)
            .filter(|_| is_reduced)
    }

    fn work(&self, case: &Case) -> Work {
        let modulus = self.modulus(case);
        let kind = form!(self, Flaw::Narrow(kind) | Flaw::Unreduced(kind) => kind);
        let usual = modulus.map_or(Arithmetic::Exact, Arithmetic::Reducing);
        self.work_in(case, kind.map_or(usual, Arithmetic::In), modulus)
    }

    fn work_in(&self, case: &Case, arithmetic: Arithmetic, modulus: Option<u64>) -> Work {
        let view = self.view(case);
        let table = self.sweep(&view, arithmetic);
        let mut count = table[table.len() - 1];
        if self.has(Flaw::GoalTwice) {
            count = arithmetic.add(count, count);
        }
        let mut answer = Some(modulus.map_or(count, |modulus| count.remainder(modulus)));
        if let Some((formula, kind)) =
            form!(self, Flaw::NarrowFormula(formula, kind) => (formula, kind))
        {
            let goal = case.sketch.goal();
            let count = formula.evaluate(kind, goal.row.into(), goal.col.into());
            answer = count.map(|count| Value::Whole(Type::I32.wrap(count)));
        }
        let hopeless = form!(self, Flaw::SentinelReturned(when) => when);
        if hopeless.is_some_and(|when| view.is_hopeless(when, count)) {
            answer = Some(Value::MARKER);
        } else if self.guards_ends && view.has_blocked_end() {
            answer = Some(Value::ZERO);
        }
        Work { view, table, answer }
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
        let may_be_negative =
            self.has(Flaw::Negative) || form!(self, Flaw::SentinelSummed { .. } => ()).is_some();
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

impl View {
    fn is_hopeless(&self, when: Hopeless, count: Value) -> bool {
        let goal = self.cells.len() - 1;
        let is_wall =
            |step| goal.checked_sub(step).is_none_or(|at| self.cells[at] == Cell::Blocked);
        match when {
            Hopeless::NoPath => count.is_zero(),
            Hopeless::NoPathBetweenOpenEnds => count.is_zero() && !self.has_blocked_end(),
            Hopeless::GoalBlocked => is_wall(0),
            Hopeless::EndBlocked => self.has_blocked_end(),
            Hopeless::GoalWalledIn => is_wall(0) || (goal > 0 && is_wall(1) && is_wall(self.cols)),
        }
    }

    fn has_blocked_end(&self) -> bool {
        [self.cells.first(), self.cells.last()].contains(&Some(&Cell::Blocked))
    }
}

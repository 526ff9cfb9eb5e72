//! The ways to sweep a course under rules, and the choice among them.

use dashu_int::UBig;

use crate::count::course::Course;
use crate::count::dense::{self, Kernel};
use crate::count::ends::Ends;
use crate::count::resources::Resources;
use crate::error::Result;
use crate::grid::Grid;
use crate::limits::{self, Cost};
use crate::number::arithmetic::{Counting, Exact, SHORT_BITS, Short};
use crate::number::{Modulus, NumberSize};
use crate::progress::Reporter;
use crate::rules::course::{Goals, RuledCourse};
use crate::sweep;

/// The general sweep of this much is over before a circuit could be compiled.
const NEGLIGIBLE_SECONDS: f64 = 15e-6;

pub(in crate::count) enum Sweeper<'a> {
    /// The general sweep.
    Scalar,
    /// The dense engine of plain rules, for a leg that has no other.
    Plain(Course<'a>),
    Vector(Kernel),
}

/// What there is to sweep for.
#[derive(Clone, Copy)]
pub(in crate::count) struct Sweeping<'a> {
    pub(in crate::count) course: &'a RuledCourse<'a>,
    pub(in crate::count) goals: Goals,
    pub(in crate::count) modulus: Option<Modulus>,
}

impl Sweeping<'_> {
    pub(in crate::count) fn cheapest<'a>(
        self,
        grid: &'a Grid,
        resources: &Resources,
    ) -> (Sweeper<'a>, Cost) {
        let scalar = (Sweeper::Scalar, self.cost(&Sweeper::Scalar, resources));
        if scalar.1.seconds < NEGLIGIBLE_SECONDS {
            return scalar;
        }
        let others = self.fast_sweepers(grid).into_iter().map(|it| {
            let cost = self.cost(&it, resources);
            (it, cost)
        });
        others.fold(scalar, |best, other| std::cmp::min_by(best, other, |a, b| a.1.order(&b.1)))
    }

    /// Every sweeper but the general one that can do it.
    pub(in crate::count) fn fast_sweepers<'a>(self, grid: &'a Grid) -> Vec<Sweeper<'a>> {
        let (course, board) = (self.course, &self.course.board);
        let is_plain = course.is_plain_but_for_cells() && !board.rules.changes_cells();
        let plain = Course::between(grid, Ends { start: board.first, goal: board.last });
        match plain.filter(|_| is_plain && self.goals == Goals::Last) {
            Some(plain) => vec![Sweeper::Plain(plain)],
            None => Kernel::all_for(course, self.goals).into_iter().map(Sweeper::Vector).collect(),
        }
    }

    /// Whether the exact count of every cell fits in 128 bits.
    fn is_short(self) -> bool {
        self.course.most_bits() < SHORT_BITS
    }

    fn cost(self, sweeper: &Sweeper, resources: &Resources) -> Cost {
        let Self { course, goals, modulus } = self;
        let size = || match modulus.is_some() || self.is_short() {
            true => NumberSize::Fixed,
            false => NumberSize::Bits(course.most_bits()),
        };
        let counts = NumberSize::Fixed.storage(2.0 * goals.count(course) as f64);
        counts
            + match sweeper {
                Sweeper::Scalar => {
                    let size = size();
                    sweep::cost(course, size) + size.storage(goals.count(course) as f64)
                }
                Sweeper::Plain(plain) => dense::cost(plain, modulus, resources),
                Sweeper::Vector(kernel) => kernel.cost(course, goals, modulus, resources),
            }
    }

    /// The count of each goal.
    pub(in crate::count) fn count(
        self,
        sweeper: &Sweeper,
        resources: &Resources,
    ) -> Result<Vec<UBig>> {
        let Self { course, goals, modulus } = self;
        let mut counts = match (sweeper, modulus) {
            (Sweeper::Scalar, None) if self.is_short() => self.sweep(Short, &resources.reporter)?,
            (Sweeper::Scalar, None) => self.sweep(Exact, &resources.reporter)?,
            (Sweeper::Scalar, Some(modulus)) => self.sweep(modulus, &resources.reporter)?,
            (Sweeper::Plain(plain), _) => vec![dense::count(plain, modulus, resources)?],
            (Sweeper::Vector(kernel), _) => kernel.count(course, goals, modulus, resources)?,
        };
        let (board, automaton) = (&course.board, &course.automaton);
        for (count, goal) in
            counts.iter_mut().zip(goals.within(course, board.first.row..board.last.row + 1))
        {
            if !course.may_end_at(goal) {
                *count = UBig::ZERO;
            } else if goal == board.first && automaton.accepts(automaton.start()) {
                *count = modulus.map_or(1, |modulus| modulus.reduce(1)).into();
            }
        }
        Ok(counts)
    }

    fn sweep<A: Counting>(self, arithmetic: A, reporter: &Reporter) -> Result<Vec<UBig>> {
        let Self { course, goals, .. } = self;
        let mut counts = limits::filled(goals.count(course), UBig::ZERO)?;
        sweep::down_to(arithmetic, course, course.board.last.row, reporter, |pos, states| {
            if goals.within(course, pos.row..pos.row + 1).any(|goal| goal == pos) {
                let count = arithmetic.count(&sweep::accepted(arithmetic, course, states));
                counts[goals.index(course, pos.row) as usize] = count.unwrap_or_default().0;
            }
        })?;
        Ok(counts)
    }
}

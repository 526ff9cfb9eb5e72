//! The ways to sweep a course, and the choice among them.

use dashu_int::UBig;

use crate::count::goals::Goals;
use crate::count::kernels::in_place;
use crate::count::kernels::tiled::Kernel;
use crate::count::resources::Resources;
use crate::course::Course;
use crate::error::Result;
use crate::limits::{self, Cost};
use crate::number::best::counting;
use crate::number::semiring::{Counting, SHORT_BITS, Short};
use crate::number::{Modulus, NumberSize};
use crate::progress::Reporter;
use crate::sweep::{self, Sweep};

/// The scalar sweep of this much is over before a circuit could be compiled.
const NEGLIGIBLE_SECONDS: f64 = 15e-6;

pub(in crate::count) enum Sweeper {
    /// The sweep that tables use too, which serves every course.
    Scalar,
    /// The vector kernels that read the grid's own cells where they are stored.
    InPlace,
    /// A vector kernel on tiles that have the regions painted in.
    Tiled(Kernel),
}

/// What there is to sweep for.
#[derive(Clone, Copy)]
pub(in crate::count) struct Sweeping<'a> {
    pub(in crate::count) course: &'a Course<'a>,
    pub(in crate::count) goals: Goals,
    pub(in crate::count) modulus: Option<Modulus>,
}

impl Sweeping<'_> {
    pub(in crate::count) fn cheapest(self, resources: &Resources) -> (Sweeper, Cost) {
        let priced = |sweeper| {
            let cost = self.cost(&sweeper, resources);
            (sweeper, cost)
        };
        // Where these serve, nothing is quicker.
        if in_place::serves(self.course, self.goals) {
            return priced(Sweeper::InPlace);
        }
        let scalar = priced(Sweeper::Scalar);
        if scalar.1.seconds < NEGLIGIBLE_SECONDS {
            return scalar;
        }
        let kernels = Kernel::all_for(self.course, self.goals).into_iter().map(Sweeper::Tiled);
        kernels.map(priced).fold(scalar, |a, b| std::cmp::min_by(a, b, |a, b| a.1.order(&b.1)))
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
                Sweeper::InPlace => in_place::cost(&course.board, modulus, resources),
                Sweeper::Tiled(kernel) => kernel.cost(course, goals, modulus, resources),
            }
    }

    /// The count of each goal.
    pub(in crate::count) fn count(
        self,
        sweeper: &Sweeper,
        resources: &Resources,
    ) -> Result<Vec<UBig>> {
        let Self { course, goals, modulus } = self;
        let objective = course.board.rules.objective;
        let mut counts = match (sweeper, modulus) {
            (Sweeper::Scalar, None) if self.is_short() && objective.is_none() => {
                return self.sweep(Short, &resources.reporter);
            }
            (Sweeper::Scalar, _) => {
                return counting!(objective, modulus, |it| self.sweep(it, &resources.reporter));
            }
            (Sweeper::InPlace, _) => {
                return Ok(vec![in_place::count(&course.board, modulus, resources)?]);
            }
            (Sweeper::Tiled(kernel), _) => kernel.count(course, goals, modulus, resources)?,
        };
        let (board, automaton) = (&course.board, &course.automaton);
        for (count, goal) in counts.iter_mut().zip(goals.within(course, board.window().row_range()))
        {
            if !course.may_end_at(goal) {
                *count = UBig::ZERO;
            } else if goal == board.first && automaton.accepts(automaton.start()) {
                *count = modulus.map_or(1, |modulus| modulus.reduce(1)).into();
            }
        }
        Ok(counts)
    }

    fn sweep<A: Counting>(self, semiring: A, reporter: &Reporter) -> Result<Vec<UBig>> {
        let Self { course, goals, .. } = self;
        if goals == Goals::Last {
            let total = sweep::total(semiring, course, reporter)?;
            return Ok(vec![semiring.count(&total).unwrap_or_default().0]);
        }
        let mut counts = limits::filled(goals.count(course), UBig::ZERO)?;
        let (mut sweep, window) = (Sweep::new(semiring, course), course.board.window());
        for row in window.row_range() {
            let end = window.last.col + 1;
            let goal = goals.within(course, row..row + 1).next();
            let wanted = goal.map_or(end..end, |goal| goal.col..end);
            sweep.forward(course, row, wanted, &mut |pos, states: &[A::Number]| {
                if Some(pos) == goal && course.may_end_at(pos) {
                    let count = semiring.count(&sweep::accepted(semiring, course, states));
                    counts[goals.index(course, row) as usize] = count.unwrap_or_default().0;
                }
            });
            reporter.report_rows(window.row_range(), row)?;
        }
        Ok(counts)
    }
}

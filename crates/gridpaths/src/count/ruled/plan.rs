//! The plan for a count under rules: for each leg, the cheaper of its formula and its best sweep.

use dashu_int::UBig;

use super::closed_forms;
use super::legs::{self, Leg};
use super::sweeper::{Sweeper, Sweeping};
use crate::count::plan::{Engine, Plan};
use crate::count::resources::Resources;
use crate::count::sparse::{self, Formula, SparsePlan};
use crate::error::{Error, Remedy, Result};
use crate::grid::Grid;
use crate::limits::{self, Cost, MAX_LISTED_CELLS};
use crate::number::Modulus;
use crate::rules::course::{Goals, RuledCourse};

/// One count under rules that has a course.
pub(in crate::count) struct RuledJob<'a> {
    grid: &'a Grid,
    legs: Vec<Leg<'a>>,
    modulus: Option<Modulus>,
    resources: Resources,
}

pub(in crate::count) struct RuledPlan<'a> {
    /// For each leg its sweep, or `None` if it has the next of the formulas.
    sweeps: Vec<Option<(Sweeper<'a>, Cost)>>,
    formulas: Vec<Formula>,
    /// All formulas share their tables.
    sparse: Option<SparsePlan>,
}

impl RuledPlan<'_> {
    fn cost(&self) -> Cost {
        let sparse = self.sparse.as_ref().map(SparsePlan::cost).unwrap_or_default();
        self.sweeps.iter().flatten().fold(sparse, |cost, sweep| cost.then(sweep.1))
    }

    pub(in crate::count) fn plan(&self) -> Plan {
        let sweeps = self.sweeps.iter().any(Option::is_some);
        Plan::new(if sweeps { Engine::Dense } else { Engine::Sparse }, self.cost())
    }
}

impl<'a> RuledJob<'a> {
    pub(in crate::count) fn new(
        grid: &'a Grid,
        course: RuledCourse<'a>,
        modulus: Option<Modulus>,
        resources: Resources,
    ) -> Self {
        Self { grid, legs: legs::split(grid, course), modulus, resources }
    }

    /// The plan on the engine that was asked for, or else the cheapest. Fails if it would be past a
    /// limit, with a remedy that would help.
    pub(in crate::count) fn choose(
        &self,
        engine: Option<Engine>,
        force: bool,
    ) -> Result<RuledPlan<'a>> {
        self.exact_bits().map_or(Ok(()), |bits| limits::check_exact_bits(bits, force))?;
        let plan = self.plan(engine, self.modulus)?;
        plan.plan()
            .check(engine, self.modulus, force, |modulus| Ok(self.plan(None, modulus)?.cost()))?;
        Ok(plan)
    }

    /// A bound on the length of the count, if it is exact.
    pub(in crate::count) fn exact_bits(&self) -> Option<f64> {
        self.modulus.is_none().then(|| legs::most_bits(&self.legs))
    }

    fn plan(&self, engine: Option<Engine>, modulus: Option<Modulus>) -> Result<RuledPlan<'a>> {
        let (mut sweeps, mut formulas, workers) = (Vec::new(), Vec::new(), self.resources.workers);
        for Leg { course, .. } in &self.legs {
            let sweeping = Sweeping { course, goals: Goals::Last, modulus };
            let sweep = (engine != Some(Engine::Sparse))
                .then(|| sweeping.cheapest(self.grid, &self.resources));
            let cost = sweep.as_ref().map(|sweep| sweep.1);
            let formula = match cost {
                _ if engine == Some(Engine::Dense) => None,
                None => closed_forms::formula(course, MAX_LISTED_CELLS),
                Some(cost) => sparse::most_cells_to_beat(cost)
                    .and_then(|most| closed_forms::formula(course, most.min(MAX_LISTED_CELLS)))
                    .filter(|formula| {
                        let plan = SparsePlan::of_formulas(
                            std::slice::from_ref(formula),
                            modulus,
                            workers,
                        );
                        plan.cost().order(&cost).is_lt()
                    }),
            };
            if formula.is_none() && sweep.is_none() {
                return Err(no_formula());
            }
            sweeps.push(sweep.filter(|_| formula.is_none()));
            formulas.extend(formula);
        }
        let sparse =
            (!formulas.is_empty()).then(|| SparsePlan::of_formulas(&formulas, modulus, workers));
        Ok(RuledPlan { sweeps, formulas, sparse })
    }

    pub(in crate::count) fn count(&self, plan: &RuledPlan) -> Result<UBig> {
        let (all, mut done) = (plan.cost().seconds.max(f64::MIN_POSITIVE), 0.0);
        let mut part = |cost: Cost| {
            done += cost.seconds;
            self.resources.reporter.part((done - cost.seconds) / all, (done / all).min(1.0))
        };
        let values =
            plan.sparse.as_ref().map(|it| sparse::values(&plan.formulas, it, &part(it.cost())));
        let mut values = values.transpose()?.unwrap_or_default().into_iter();
        let mut counts = Vec::new();
        for (Leg { course, .. }, sweep) in self.legs.iter().zip(&plan.sweeps) {
            let Some((sweeper, cost)) = sweep else {
                counts.extend(values.next());
                continue;
            };
            let resources = Resources { reporter: part(*cost), ..self.resources.clone() };
            let sweeping = Sweeping { course, goals: Goals::Last, modulus: self.modulus };
            counts.extend(sweeping.count(sweeper, &resources)?);
        }
        Ok(legs::join(&self.legs, counts, self.modulus))
    }
}

pub(super) fn no_formula() -> Error {
    Error::limit("the sparse engine has no formula for these rules").with_remedy(Remedy::AutoEngine)
}

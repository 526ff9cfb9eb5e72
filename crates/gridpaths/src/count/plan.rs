//! The choice of engine, as plain data.

use std::fmt;

use super::course::Course;
use super::resources::Resources;
use super::{dense, sparse};
use crate::error::{Remedy, Result};
use crate::limits::{self, Cost};
use crate::number::{Modulus, empty_grid_bits};

pub(crate) const USUAL_MODULUS: u64 = 1_000_000_007;

/// An algorithm that counts. `Display` writes `dense` or `sparse`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Engine {
    /// Sweeps every cell. Its time follows the area, and its memory the width.
    Dense,
    /// Corrects the empty grid's count for each special cell. Its time follows the square of their
    /// number. Under other rules, it is any formula in binomials.
    Sparse,
}

impl fmt::Display for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Dense => "dense",
            Self::Sparse => "sparse",
        })
    }
}

/// How a count would be done. See [`Query::plan`](crate::Query::plan).
///
/// The estimates come from a fixed model of a recent desktop core, and may change between releases.
/// `Display` writes them for people: `sparse engine: about 22 ms and 1.5 MiB`.
#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    engine: Engine,
    cost: Cost,
}

impl Plan {
    pub(super) fn new(engine: Engine, cost: Cost) -> Self {
        Self { engine, cost }
    }

    pub(super) fn then(self, next: Cost) -> Self {
        Self { cost: self.cost.then(next), ..self }
    }

    /// Fails if it is past a limit, with a remedy that would help. `engine` is the one that was asked
    /// for, and `cheapest` gives the cost with any engine.
    pub(super) fn check(
        &self,
        engine: Option<Engine>,
        modulus: Option<Modulus>,
        force: bool,
        cheapest: impl Fn(Option<Modulus>) -> Result<Cost>,
    ) -> Result<()> {
        let check = |cost: Cost, force| limits::check_job(cost.seconds, cost.bytes, force);
        let Err(error) = check(self.cost, force) else { return Ok(()) };
        let fits = |modulus, force| cheapest(modulus).and_then(|cost| check(cost, force)).is_ok();
        Err(error.with_remedy(if engine.is_some() && fits(modulus, force) {
            Remedy::AutoEngine
        } else if !fits(Modulus::new(USUAL_MODULUS).ok(), false) {
            Remedy::SmallerGrid
        } else if modulus.is_some() {
            Remedy::FriendlyModulus
        } else {
            Remedy::Modulus
        }))
    }

    /// The engine that would count.
    pub fn engine(&self) -> Engine {
        self.engine
    }

    /// About how long it would take.
    pub fn seconds(&self) -> f64 {
        self.cost.seconds
    }

    /// About how much memory it would take, besides the grid's own.
    pub fn bytes(&self) -> u64 {
        self.cost.bytes as u64
    }
}

impl fmt::Display for Plan {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Cost { seconds, bytes } = self.cost;
        let (time, memory) = (limits::describe_seconds(seconds), limits::describe_bytes(bytes));
        write!(f, "{} engine: about {time} and {memory}", self.engine)
    }
}

/// The engine that will count, with what was worked out in choosing it.
pub(super) enum ChosenEngine {
    Dense(Cost),
    Sparse(sparse::SparsePlan),
}

impl ChosenEngine {
    pub(super) fn plan(&self) -> Plan {
        match self {
            Self::Dense(cost) => Plan::new(Engine::Dense, *cost),
            Self::Sparse(plan) => Plan::new(Engine::Sparse, plan.cost()),
        }
    }
}

/// One count that needs an engine: its start and goal differ, and neither is blocked.
pub(super) struct Job<'a> {
    pub(super) course: Course<'a>,
    pub(super) modulus: Option<Modulus>,
    pub(super) resources: Resources,
}

impl Job<'_> {
    /// The engine that was asked for, or else the cheaper one. Fails if it would be past a limit,
    /// with a remedy that would help.
    pub(super) fn choose(&self, engine: Option<Engine>, force: bool) -> Result<ChosenEngine> {
        self.exact_bits().map_or(Ok(()), |bits| limits::check_exact_bits(bits, force))?;
        let choice = match engine {
            Some(Engine::Dense) => ChosenEngine::Dense(self.dense_cost(self.modulus)),
            Some(Engine::Sparse) => {
                let cells = self.course.count_special_cells(u64::MAX);
                ChosenEngine::Sparse(self.sparse_plan(cells, self.modulus))
            }
            None => self.cheaper(self.modulus),
        };
        choice.plan().check(engine, self.modulus, force, |it| Ok(self.cheaper(it).plan().cost))?;
        Ok(choice)
    }

    /// A bound on the length of the count, if it is exact.
    pub(super) fn exact_bits(&self) -> Option<f64> {
        let steps = self.course.last();
        self.modulus.is_none().then(|| empty_grid_bits(steps.row, steps.col))
    }

    fn dense_cost(&self, modulus: Option<Modulus>) -> Cost {
        dense::cost(&self.course, modulus, &self.resources)
    }

    fn sparse_plan(&self, cells: u64, modulus: Option<Modulus>) -> sparse::SparsePlan {
        sparse::SparsePlan::new(&self.course, cells, modulus, self.resources.workers)
    }

    /// The engine that would be cheaper with `modulus`. It stops counting special cells once there
    /// are too many for the sparse engine to win.
    fn cheaper(&self, modulus: Option<Modulus>) -> ChosenEngine {
        let dense = self.dense_cost(modulus);
        let Some(most_cells) = sparse::most_cells_to_beat(dense) else {
            return ChosenEngine::Dense(dense);
        };
        let cells = self.course.count_special_cells(most_cells);
        let sparse = (cells <= most_cells).then(|| self.sparse_plan(cells, modulus));
        sparse
            .filter(|plan| plan.cost().order(&dense).is_lt())
            .map_or(ChosenEngine::Dense(dense), ChosenEngine::Sparse)
    }
}

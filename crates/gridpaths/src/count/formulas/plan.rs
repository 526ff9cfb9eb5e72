//! How the sparse engine would do a count, and what that is expected to take.

use super::factorial::FactorialSums;
use super::formula::Formula;
use super::workload::Workload;
use crate::grid::Pos;
use crate::limits::Cost;
use crate::number::binomial::exact::ExactBinomials;
use crate::number::binomial::prime_power::PrimePowerMethod;
use crate::number::binomial::{BinomialsNeeded, product_nanoseconds};
use crate::number::{Modulus, PrimePower, empty_grid_bits};
use crate::workers::Workers;

/// For less work than this, starting threads costs more than it saves.
const LEAST_SECONDS_FOR_THREADS: f64 = 1e-3;
/// Tables that are built this quickly are not worth weighing against other methods.
const NEGLIGIBLE_SETUP_SECONDS: f64 = 2e-5;
/// The cells in a batch. Pairs within a batch are summed on one thread, so with slow binomials a
/// batch is a single cell.
const BATCH_CELLS: usize = 96;
const SLOW_BINOMIAL_NANOSECONDS: f64 = 2000.0;
/// What a binomial takes besides, when it is wanted alone: from tables, and as a fraction.
const LONE_LOOKUP_NANOSECONDS: f64 = 4.0;
const INVERSION_NANOSECONDS: f64 = 200.0;
/// The time for each special cell besides its binomials.
pub(super) const CELL_NANOSECONDS: f64 = 400.0;

/// One run of the recurrence: exact, or modulo one prime power.
pub(super) struct RecurrencePlan {
    pub(super) source: BinomialSource,
    pub(super) batch: usize,
    pub(super) setup_seconds: f64,
    pub(super) cost: Cost,
}

/// Where a run gets its binomials from.
pub(super) enum BinomialSource {
    Exact,
    FactorialTables(PrimePower),
    PrimePower(PrimePower, PrimePowerMethod),
}

/// One run of the recurrence for each prime power of the modulus, or a single one for an exact
/// count.
pub(crate) struct SparsePlan {
    pub(super) needed: BinomialsNeeded,
    pub(super) recurrences: Vec<RecurrencePlan>,
    pub(super) workers: Workers,
}

impl SparsePlan {
    pub(crate) fn new(formulas: &[Formula], modulus: Option<Modulus>, workers: Workers) -> Self {
        let each = formulas.iter().map(|it| Workload::of_formula(it, modulus.is_none()));
        Self::of(&Workload::sum(each), modulus, workers)
    }

    pub(super) fn of(size: &Workload, modulus: Option<Modulus>, workers: Workers) -> Self {
        let factors = modulus.map(Modulus::factors);
        let plan_for = |workers: Workers| {
            let recurrences = match &factors {
                None => vec![exact_recurrence(size, workers)],
                Some(factors) => {
                    factors.iter().map(|&power| modular_recurrence(power, size, workers)).collect()
                }
            };
            Self { needed: size.needed, recurrences, workers }
        };
        let alone = plan_for(Workers::ONE);
        if alone.cost().seconds < LEAST_SECONDS_FOR_THREADS { alone } else { plan_for(workers) }
    }

    pub(crate) fn cost(&self) -> Cost {
        self.recurrences.iter().fold(Cost::default(), |cost, next| cost.then(next.cost))
    }
}

impl RecurrencePlan {
    fn new(
        source: BinomialSource,
        setup: Cost,
        nanoseconds: f64,
        number_bytes: f64,
        size: &Workload,
        workers: Workers,
    ) -> Self {
        let batch = if nanoseconds < SLOW_BINOMIAL_NANOSECONDS { BATCH_CELLS } else { 1 };
        let shared = size.needed.count * nanoseconds / workers.count() as f64;
        let within_batches =
            size.needed.count * nanoseconds * ((batch - 1) as f64 / (size.cells + 1.0)).min(1.0);
        let merging = size.merging / batch as f64;
        let serial = within_batches * (1.0 - 1.0 / workers.count() as f64)
            + merging
            + size.cells * CELL_NANOSECONDS;
        let sums = Cost::new(shared + serial, (size.cells + 4.0) * 2.0 * (number_bytes + 48.0));
        Self { source, batch, setup_seconds: setup.seconds, cost: setup + sums }
    }
}

fn exact_recurrence(size: &Workload, workers: Workers) -> RecurrencePlan {
    let (nanoseconds, bytes) = ExactBinomials::setup(size.needed);
    let bits = empty_grid_bits(size.needed.short, size.needed.total - size.needed.short);
    let of_one = |Pos { row, col }| {
        let weighting = product_nanoseconds(empty_grid_bits(row, col));
        ExactBinomials::nanoseconds(row, col)
            + if size.needed.count > 1.0 { weighting } else { 0.0 }
    };
    let all: f64 = size.sample.iter().map(|&(steps, weight)| weight * of_one(steps)).sum();
    let each = all / size.needed.count.max(1.0);
    // A product takes several times its own size while it is computed.
    RecurrencePlan::new(
        BinomialSource::Exact,
        Cost::new(nanoseconds, bytes + bits),
        each,
        bits / 16.0,
        size,
        workers,
    )
}

fn modular_recurrence(power: PrimePower, size: &Workload, workers: Workers) -> RecurrencePlan {
    let needed = size.needed;
    let by_tables = FactorialSums::cost(power, needed).map(|(setup, each)| {
        let each = each + LONE_LOOKUP_NANOSECONDS * size.lone_binomials / needed.count.max(1.0);
        RecurrencePlan::new(BinomialSource::FactorialTables(power), setup, each, 0.0, size, workers)
    });
    let by_prime_power = || {
        let method = PrimePowerMethod::choose(power, needed, &size.sample, workers);
        RecurrencePlan::new(
            BinomialSource::PrimePower(power, method),
            method.setup,
            method.nanoseconds
                + INVERSION_NANOSECONDS * size.lone_binomials / needed.count.max(1.0),
            0.0,
            size,
            workers,
        )
    };
    match by_tables {
        Some(by_tables) if by_tables.setup_seconds < NEGLIGIBLE_SETUP_SECONDS => by_tables,
        Some(by_tables) => {
            std::cmp::min_by(by_tables, by_prime_power(), |a, b| a.cost.order(&b.cost))
        }
        None => by_prime_power(),
    }
}

//! The sparse engine: formulas in binomials, whose cost follows the number of special cells and not the area.

pub(super) mod closed_forms;
mod exact;
mod factorial;
mod formula;
mod lattice;
mod plan;
mod prime_power;
mod recurrence;
mod series;
mod splitting;
#[cfg(test)]
mod tests;
mod workload;

use dashu_int::UBig;
use exact::ExactSums;
use factorial::FactorialSums;
pub(crate) use formula::Formula;
pub(crate) use plan::SparsePlan;
use plan::{BinomialSource, CELL_NANOSECONDS};
use prime_power::PrimePowerSums;
use recurrence::PathSums;

use crate::error::Result;
use crate::limits::{self, Cost};
use crate::number::binomial::exact::ExactBinomials;
use crate::number::binomial::prime_power::PrimePowerBinomials;
use crate::number::chinese_remainder;
use crate::progress::Reporter;
use crate::workers::Workers;

/// A dense count this short is over before this engine could be planned.
const NEGLIGIBLE_SECONDS: f64 = 8e-6;

/// An upper bound on the special cells with which this engine could beat a sweep of this cost, or
/// `None` if it cannot.
pub(super) fn most_cells_to_beat(sweep: Cost) -> Option<u64> {
    if limits::check_job(sweep.seconds, sweep.bytes, false).is_err() {
        return Some(u64::MAX);
    }
    let nanoseconds = sweep.seconds * 1e9;
    let most = (nanoseconds / CELL_NANOSECONDS).min(10.0 * nanoseconds.sqrt());
    (sweep.seconds >= NEGLIGIBLE_SECONDS).then_some(most as u64)
}

/// The value of each formula. All share the tables of binomials.
pub(crate) fn values(
    formulas: &[Formula],
    plan: &SparsePlan,
    reporter: &Reporter,
) -> Result<Vec<UBig>> {
    let seconds = plan.cost().seconds;
    plan.workers.run(|workers| {
        let (mut residues, mut done) = (vec![Vec::new(); formulas.len()], 0.0);
        for run in &plan.recurrences {
            let part =
                |from: f64, to: f64| reporter.part((done + from) / seconds, (done + to) / seconds);
            let (setup, summing) =
                (part(0.0, run.setup_seconds), part(run.setup_seconds, run.cost.seconds));
            done += run.cost.seconds;
            setup.report(0.0)?;
            let (values, modulus) = match run.source {
                BinomialSource::Exact => {
                    let sums = ExactSums { binomials: ExactBinomials::new(plan.needed)?, workers };
                    return evaluate(formulas, &sums, run.batch, workers, &summing);
                }
                BinomialSource::FactorialTables(power) => {
                    let sums = FactorialSums::new(power.modulus, plan.needed)?;
                    (evaluate(formulas, &sums, run.batch, workers, &summing)?, power.modulus)
                }
                BinomialSource::PrimePower(power, method) => {
                    let binomials = PrimePowerBinomials::new(power, method, workers, &setup)?;
                    let sums = PrimePowerSums { modulus: power.modulus, binomials };
                    (evaluate(formulas, &sums, run.batch, workers, &summing)?, power.modulus)
                }
            };
            residues.iter_mut().zip(values).for_each(|(all, value)| all.push((value, modulus)));
        }
        Ok(residues.iter().map(|residues| chinese_remainder(residues).into()).collect())
    })
}

fn evaluate<S: PathSums>(
    formulas: &[Formula],
    sums: &S,
    batch: usize,
    workers: Workers,
    reporter: &Reporter,
) -> Result<Vec<S::Number>> {
    let edge = |index: usize| index as f64 / formulas.len() as f64;
    let value = |(index, formula): (usize, &Formula)| {
        formula.value(sums, batch, workers, &reporter.part(edge(index), edge(index + 1)))
    };
    formulas.iter().enumerate().map(value).collect()
}

//! The plan's sample against a tally of every binomial that the recurrence really asks for.

use std::collections::BTreeMap;
use std::sync::Mutex;

use super::factorial::FactorialSums;
use super::formula::Formula;
use super::plan::SparsePlan;
use super::recurrence::PathSums;
use super::workload::Workload;
use crate::grid::{Cell, Pos};
use crate::number::Modulus;
use crate::number::binomial::BinomialsNeeded;
use crate::progress::Reporter;
use crate::workers::Workers;

const SIDE: u64 = 100_000;

/// Sums that write down the steps of each binomial.
struct Tally(FactorialSums, Mutex<Vec<(Pos, f64)>>);

impl PathSums for Tally {
    type Number = u64;
    type Loss = <FactorialSums as PathSums>::Loss;

    fn loss(pos: Pos, paths: u64) -> Self::Loss {
        FactorialSums::loss(pos, paths)
    }
    fn place(loss: &Self::Loss) -> Pos {
        FactorialSums::place(loss)
    }
    fn add(&self, a: u64, b: &u64) -> u64 {
        self.0.add(a, b)
    }
    fn sub(&self, a: u64, b: &u64) -> u64 {
        self.0.sub(a, b)
    }
    fn mul(&self, a: u64, b: &u64) -> u64 {
        self.0.mul(a, b)
    }
    fn empty_grid_paths(&self, target: Pos) -> u64 {
        self.1.lock().unwrap().push((target, 1.0));
        self.0.empty_grid_paths(target)
    }
    fn lost_paths(&self, losses: &[Self::Loss], target: Pos) -> u64 {
        let steps = losses.iter().map(|loss| (target.relative_to(Self::place(loss)), 1.0));
        self.1.lock().unwrap().extend(steps);
        self.0.lost_paths(losses, target)
    }
}

/// The workload that `formula` turns out to have.
fn tallied(formula: &Formula, planned: &Workload) -> Workload {
    let sums = FactorialSums::new(Modulus::new(1_000_000_007).unwrap(), planned.needed).unwrap();
    let tally = Tally(sums, Mutex::default());
    formula.value(&tally, 96, Workers::ONE, &Reporter::default()).unwrap();
    let sample = tally.1.into_inner().unwrap();
    let needed = BinomialsNeeded { count: sample.len() as f64, ..planned.needed };
    Workload { needed, sample, ..planned.clone() }
}

#[test]
fn structured_lists_are_planned_within_three_times() {
    type Place = fn(u64) -> (u64, u64);
    let lists: [(&str, Place); 8] = [
        ("two arms", |i| {
            (104 * (i / 2 + 1), 50_000 + 104 * (i / 2 + 1) * (i % 2) * 2 - 104 * (i / 2 + 1))
        }),
        ("a diagonal", |i| (200 * i + 1, 200 * i + 1)),
        ("an anti-diagonal", |i| (200 * i + 1, SIDE - 200 * i - 1)),
        ("one row", |i| (500, 200 * i + 1)),
        ("a lattice", |i| (4096 * (i / 20 + 1), 4096 * (i % 20 + 1))),
        ("one cluster", |i| (50_000 + i / 20 * 2, 50_000 + i % 20 * 2)),
        ("a solid block", |i| (50_000 + i / 20, 50_000 + i % 20)),
        ("clusters", |i| {
            (20_000 * (i / 96) + 3 * (i % 96), 90_000 - 20_000 * (i / 96) + 5 * (i % 96))
        }),
    ];
    for (name, place) in lists {
        for kind in [Cell::Blocked, Cell::Straight] {
            let places = (0..384).map(place).map(|(row, col)| (Pos { row, col }, kind));
            let cells = BTreeMap::from_iter(places).into_iter().collect();
            let formula = Formula::Cells { cells, goal: Pos { row: SIDE, col: SIDE }, wall: None };
            let planned = Workload::of_formula(&formula, false);
            let real = tallied(&formula, &planned);
            let assert_near = |planned: f64, real: f64, what: &str| {
                let ratio = planned / real;
                assert!((1.0 / 3.0..3.0).contains(&ratio), "{name}, {kind:?}, {what}: {ratio}");
            };
            assert_near(planned.needed.count, real.needed.count, "binomials");
            for modulus in [None, Some(1 << 16), Some(3u64.pow(7)), Some(1_000_000_007)] {
                let modulus = modulus.map(|it| Modulus::new(it).unwrap());
                let seconds = |work| SparsePlan::of(work, modulus, Workers::ONE).cost().seconds;
                assert_near(seconds(&planned), seconds(&real), &format!("{modulus:?}"));
            }
        }
    }
}

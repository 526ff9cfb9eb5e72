//! The plan's choice against the faster engine, on both sides of the crossover.

use gridpaths::{Cell, Engine, Grid, Query};

use crate::grids::{P, scattered};
use crate::timing::timed;

/// An engine that is estimated this much slower than the other is not run.
const HOPELESS: f64 = 12.0;

/// The best time of each query. They take turns, because the machine's speed drifts.
fn best_times(queries: [&Query; 3], grid: &Grid) -> [f64; 3] {
    let round = || queries.map(|query| timed(|| query.count(grid).expect("within the limits")).0);
    let first = round();
    let rounds = ((0.3 / first.iter().sum::<f64>()) as usize).clamp(3, 200);
    (0..rounds).map(|_| round()).fold(first, |best, times| [0, 1, 2].map(|i| best[i].min(times[i])))
}

pub(crate) fn run() {
    let is_verbose = std::env::args().any(|arg| arg == "--verbose");
    println!(
        "\n| Grid | Modulus | Cases | Plan's time over the faster engine's: mean | Worst |\n|---|---|--:|--:|--:|"
    );
    let shapes = [(300, 300), (3000, 3000), (30_000, 30_000), (50, 1_000_000)];
    let modular = [P, 20_170_805, (1 << 61) - 1]
        .into_iter()
        .flat_map(|m| shapes.map(|shape| (shape, Some(m))));
    let exact = [(300, 300), (2000, 2000), (6000, 6000), (50, 200_000)].map(|shape| (shape, None));
    for ((rows, cols), modulus) in modular.chain(exact) {
        let query = modulus.into_iter().fold(Query::new(), Query::modulus).force(true);
        let mut ratios = Vec::new();
        for kinds in [&[Cell::Blocked][..], &[Cell::Blocked, Cell::Straight]] {
            for cells in (1..16).map(|power| 1 << power) {
                let grid = scattered(rows, cols, cells, kinds);
                let engines =
                    [Engine::Dense, Engine::Sparse].map(|engine| query.clone().engine(engine));
                let estimates =
                    engines.each_ref().map(|query| query.plan(&grid).expect("forced").seconds());
                if estimates[1] > HOPELESS * estimates[0] {
                    break;
                }
                if estimates[0] > HOPELESS * estimates[1] {
                    continue;
                }
                let times = best_times([&engines[0], &engines[1], &query], &grid);
                let ratio = times[2] / times[0].min(times[1]);
                ratios.push(ratio);
                if is_verbose {
                    let errors = [0, 1].map(|engine| times[engine] / estimates[engine]);
                    println!(
                        "{cells} cells of {} kinds: {times:.5?} s, {errors:.2?} times the estimates, ratio {ratio:.2}",
                        kinds.len()
                    );
                }
            }
        }
        let (mean, worst) = (
            ratios.iter().sum::<f64>() / ratios.len() as f64,
            ratios.iter().copied().fold(0.0, f64::max),
        );
        let modulus = modulus.map_or("exact".into(), |modulus| modulus.to_string());
        println!("| {rows} x {cols} | {modulus} | {} | {mean:.2} | {worst:.2} |", ratios.len());
    }
}

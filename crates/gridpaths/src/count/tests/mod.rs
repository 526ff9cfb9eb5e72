//! Every engine, vector level and number of threads against counters that share no code with them.

mod dense;
mod feed;
mod oracle;
mod ruled;
mod sparse;
mod sums;

use fearless_simd::{Level, Simd};

use crate::{Count, Grid, Query};

/// On both sides of each change of lane or of reduction.
const MODULI: [u64; 14] = [
    1,
    2,
    20_170_805,
    1_000_000_007,
    (1 << 31) - 1,
    1 << 31,
    (1 << 31) + 1,
    (1 << 32) - 1,
    1 << 32,
    (1 << 32) + 1,
    (1 << 63) - 1,
    1 << 63,
    (1 << 63) + 1,
    u64::MAX,
];

/// Every level that this machine can run.
pub(crate) fn levels() -> Vec<Level> {
    let best = Level::new();
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    let levels = [
        best.as_sse2().map(Simd::level),
        best.as_sse4_2().map(Simd::level),
        best.as_avx2().map(Simd::level),
        best.as_avx512().map(Simd::level),
    ];
    #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
    let levels = [Some(best)];
    levels.into_iter().flatten().chain([fearless_simd::Fallback::new().level()]).collect()
}

fn count_at(level: Level, query: &Query, grid: &Grid) -> Count {
    query.answer(grid, level).unwrap().count().clone()
}

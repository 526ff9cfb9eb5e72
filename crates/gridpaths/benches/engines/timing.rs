//! Timing two things in turn, and the rows of the table.

use std::fmt::Debug;
use std::hint::black_box;
use std::time::Instant;

const LEAST_ROUNDS: usize = 3;
const SECONDS_A_ROW: f64 = 1.5;

pub(crate) fn timed<T>(work: impl FnOnce() -> T) -> (f64, T) {
    let started = Instant::now();
    let result = black_box(work());
    (started.elapsed().as_secs_f64(), result)
}

/// The best times of two pieces of work that time themselves, and must give the same result.
pub(crate) fn race<T: PartialEq + Debug>(
    mut first: impl FnMut() -> (f64, T),
    mut second: impl FnMut() -> (f64, T),
) -> [f64; 2] {
    let (started, mut best, mut rounds) = (Instant::now(), [f64::MAX; 2], 0);
    while rounds < LEAST_ROUNDS || started.elapsed().as_secs_f64() < SECONDS_A_ROW {
        let (a, b) = (first(), second());
        assert!(a.1 == b.1, "the two sides of a benchmark disagree");
        best = [best[0].min(a.0), best[1].min(b.0)];
        rounds += 1;
    }
    best
}

pub(crate) fn heading(columns: [&str; 4]) {
    println!("\n| {} |\n|---|--:|--:|--:|", columns.join(" | "));
}

pub(crate) fn row(work: &str, [first, second]: [f64; 2], ratio: f64) {
    println!("| {work} | {} | {} | {ratio:.2} |", duration(first), duration(second));
}

pub(crate) fn speedup(work: &str, times: [f64; 2]) {
    row(work, times, times[0] / times[1]);
}

/// A row for work that no textbook method can finish.
pub(crate) fn alone(work: &str, seconds: f64) {
    println!("| {work} | | {} | |", duration(seconds));
}

fn duration(seconds: f64) -> String {
    match seconds {
        ..1e-3 => format!("{:.1} µs", seconds * 1e6),
        ..1.0 => format!("{:.1} ms", seconds * 1e3),
        _ => format!("{seconds:.2} s"),
    }
}

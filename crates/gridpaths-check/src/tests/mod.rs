//! Whole checks of simulated solutions, with no process and no real time.

mod identify;
mod mistakes;
mod model;
mod simulation;
mod walk;

use std::sync::LazyLock;

use gridpaths::problem::Problem;

/// Problems of a setter's own, with what the built-in ones lack: two lists, ends in the input, sides
/// that start high or are bounded by their product, and an exact answer of any length.
const OWN_FILES: [&str; 2] = [
    r#"name = "errand"
    modulus = "998244353"
    input = [
      { name = "H", range = "2..500" },
      { name = "W", range = "2..500" },
      { name = "r", range = "1..H" },
      { name = "K", range = "0..min(40, H * W - 2)", new-line = true },
      { name = "holes", points = ["col", "row"], count = "K" },
      { name = "L", range = "0..40" },
      { name = "bridges", points = ["col", "row"], count = "L", cell = "straight" },
    ]
    require = ["H * W <= 10000"]
    grid = { rows = "H", cols = "W", to = "r, W" }"#,
    r#"name = "wide"
    modulus = "exact"
    function = "count"
    input = [
      { name = "board", map = { 1 = "open", 0 = "blocked" } },
      { name = "n", range = "4..60" },
      { name = "m", range = "3..70" },
    ]
    grid = { rows = "n + 1", cols = "m" }
    judge = { calls-again = true }"#,
];

/// Every built-in problem, and those.
fn problems() -> impl Iterator<Item = &'static Problem> {
    static OWN: LazyLock<[Problem; 2]> =
        LazyLock::new(|| OWN_FILES.map(|file| Problem::load(file.as_bytes()).unwrap()));
    static BUILT_IN: LazyLock<Vec<Problem>> =
        LazyLock::new(|| Problem::all().iter().map(cut_down).collect());
    BUILT_IN.iter().chain(&*OWN)
}

/// A problem whose cells hold numbers gets sides of at most 30, which spares most of the time.
fn cut_down(problem: &Problem) -> Problem {
    let rows = &problem.limits().rows;
    if problem.limits().cell_numbers.is_none() || *rows.end() <= 30 {
        return problem.clone();
    }
    let range = |most: &str| format!("range = \"{}..{most}\"", rows.start());
    let text = problem.text().replace("1e5", "100000");
    let text = text.replace(&range(&rows.end().to_string()), &range("30"));
    Problem::load(text.as_bytes()).unwrap()
}

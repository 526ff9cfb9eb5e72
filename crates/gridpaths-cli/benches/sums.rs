//! Best sums beside their baselines: from a file, and from numpy.
//!
//! Needs g++, a Unix `wc` and GNU time. The rows for numpy need the package and numpy in `python3`,
//! or in the interpreter that `PYTHON` names.

mod process;

use std::fs::File;
use std::io::Write;
use std::path::Path;
use std::process::Command;

use gridpaths::Grid;
use process::{BINARY, peak_memory, run};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

const HERE: &str = env!("CARGO_MANIFEST_DIR");
const ROUNDS: usize = 7;

const STEPS: [(&str, &str); 3] = [
    ("right and down", "best --min"),
    ("a king's steps", "best --max --moves king"),
    ("falling steps", "best --min --step 1,-1 --step 1,0 --step 1,1 --from top --to bottom"),
];

/// Seconds, and an answer.
type Work<'a> = &'a dyn Fn() -> (f64, String);

/// Random numbers from 0 to 200.
fn numbers(rows: usize, cols: usize) -> Vec<Vec<i32>> {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    (0..rows).map(|_| (0..cols).map(|_| (random.next_u32() % 201) as i32).collect()).collect()
}

fn text(rows: usize, cols: usize) -> String {
    format!("{rows} {cols}\n{}", Grid::from_numbers(numbers(rows, cols)).expect("a rectangle"))
}

/// Prints the best times of two pieces of work that take turns. Returns whether their answers agree.
fn compare(name: &str, both: [Work; 2], ratio: fn(f64, f64) -> String) -> bool {
    let rounds = Vec::from_iter((0..ROUNDS).map(|_| both.map(|work| work())));
    let [first, second] =
        [0, 1].map(|side| rounds.iter().map(|it| it[side].0).fold(f64::MAX, f64::min));
    println!(
        "| {name} | {:.1} ms | {:.1} ms | {} |",
        first * 1e3,
        second * 1e3,
        ratio(first, second)
    );
    rounds.iter().all(|[first, second]| first.1 == second.1)
}

fn as_fast(baseline: f64, ours: f64) -> String {
    format!("{:.1} times as fast", baseline / ours)
}

fn as_long(baseline: f64, ours: f64) -> String {
    format!("{:.2} times as long", ours / baseline)
}

fn from_files(folder: &Path) {
    let [low, high] = [500, 5000].map(|rows| {
        let path = folder.join(format!("{rows}.txt"));
        let mut file = File::create(&path).expect("a new file");
        file.write_all(text(rows, 5000).as_bytes()).and_then(|()| file.sync_all()).expect("room");
        path
    });
    let baseline = folder.join("sums").display().to_string();
    let built = Command::new("g++")
        .args(["-O2", &format!("{HERE}/benches/sums.cpp"), "-o", &baseline])
        .status();
    assert!(built.is_ok_and(|status| status.success()), "the baseline was not built");
    let ours = || run(BINARY, &["best", "--min"], &high);
    for (name, reader) in [("`ifstream`", "stream"), ("a hand-written reader", "read")] {
        let name = format!("A file of 5000 x 5000, beside C++ with {name}");
        assert!(compare(&name, [&|| run(&baseline, &[reader], &high), &ours], as_fast));
    }
    compare("The same, beside `wc -l`", [&|| run("wc", &["-l"], &high), &ours], as_long);
    for (name, args) in STEPS {
        let [low, high] = [&low, &high].map(|it| peak_memory(&Vec::from_iter(args.split(' ')), it));
        println!("| Memory at 500 rows and at 5000, with {name} | {low} | {high} | |");
    }
}

fn from_numpy() {
    let python = std::env::var("PYTHON").unwrap_or("python3".into());
    let status = Command::new(python)
        .args(["-I", &format!("{HERE}/../../python/bench.py"), "sums"])
        .status();
    if !status.is_ok_and(|status| status.success()) {
        println!("| A numpy array: run `pip install . numpy` first | | | |");
    }
}

fn main() {
    println!("\n| Best sums | Baseline, or before | gridpaths | Ratio |\n|---|--:|--:|--:|");
    from_files(tempfile::tempdir().expect("a temporary folder").path());
    from_numpy();
}

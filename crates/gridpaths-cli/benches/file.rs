//! A map of 400 MB in the page cache: the whole process, against `wc -l`.
//!
//! Needs a Unix `wc`, and GNU time for the memory.

use std::fs::File;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

const BINARY: &str = env!("CARGO_BIN_EXE_gridpaths");
const ROUNDS: usize = 15;

fn seconds(program: &str, args: &[&str], map: &Path) -> f64 {
    let started = Instant::now();
    let output = Command::new(program).args(args).arg(map).output().expect("it starts");
    assert!(output.status.success() && output.stdout != b"0\n", "{program} found nothing");
    started.elapsed().as_secs_f64()
}

fn peak_memory(args: &[&str], map: &Path) -> Option<String> {
    let output =
        Command::new("time").args(["-f", "%M", BINARY]).args(args).arg(map).output().ok()?;
    let kibibytes: f64 = String::from_utf8(output.stderr).ok()?.trim().parse().ok()?;
    Some(format!("{:.1} MB", kibibytes * 1024.0 / 1e6))
}

fn main() {
    let folder = tempfile::tempdir().expect("a temporary folder");
    let map = folder.path().join("map.txt");
    println!(
        "\n| 20000 x 20000 map file | `wc -l` | gridpaths | Times as long | Peak memory |\n|---|--:|--:|--:|--:|"
    );
    for (work, straight_share, modulus) in
        [("10% blocked", "0", "1e9+7"), ("and 20% straight", "0.2", "20170805")]
    {
        let file = File::create(&map).expect("a new file");
        let generate = "gen --rows 20000 --cols 20000 --blocked-share 0.1 --solvable --seed 1 --straight-share";
        let mut command = Command::new(BINARY);
        let status = command
            .args(generate.split(' '))
            .arg(straight_share)
            .stdout(file.try_clone().expect("a handle"))
            .status();
        assert!(status.is_ok_and(|status| status.success()), "the map was not written");
        file.sync_all().expect("the map is on disk");

        for (threads, name) in [("0", work.into()), ("1", format!("{work}, one thread"))] {
            let args = ["count", "--mod", modulus, "--threads", threads];
            let (mut baseline, mut ours) = (f64::MAX, f64::MAX);
            for _ in 0..ROUNDS {
                baseline = baseline.min(seconds("wc", &["-l"], &map));
                ours = ours.min(seconds(BINARY, &args, &map));
            }
            let memory = peak_memory(&args, &map).unwrap_or("unknown".into());
            println!(
                "| {name} | {:.1} ms | {:.1} ms | {:.2} | {memory} |",
                baseline * 1e3,
                ours * 1e3,
                ours / baseline
            );
        }
    }
}

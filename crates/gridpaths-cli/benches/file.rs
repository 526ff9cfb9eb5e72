//! A map of 400 MB in the page cache: the whole process, against `wc -l`.
//!
//! Needs a Unix `wc`, and GNU time for the memory.

mod process;

use std::fs::File;
use std::process::Command;

use process::{BINARY, peak_memory, run};

const ROUNDS: usize = 15;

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

        for (name, flags) in [
            ("", ""),
            (", one thread", "--threads 1"),
            (", king's steps", "--moves king"),
            (", queen's slides", "--moves queen"),
        ] {
            let args = ["count", "--mod", modulus].into_iter().chain(flags.split_whitespace());
            let args = Vec::from_iter(args);
            let (mut baseline, mut ours) = (f64::MAX, f64::MAX);
            for _ in 0..ROUNDS {
                baseline = baseline.min(run("wc", &["-l"], &map).0);
                ours = ours.min(run(BINARY, &args, &map).0);
            }
            let memory = peak_memory(&args, &map);
            println!(
                "| {work}{name} | {:.1} ms | {:.1} ms | {:.2} | {memory} |",
                baseline * 1e3,
                ours * 1e3,
                ours / baseline
            );
        }
    }
}

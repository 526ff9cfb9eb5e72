//! The time and peak memory of the largest pictures and of samples, as whole runs of the binary.
//!
//!     cargo bench -p gridpaths-cli --bench showing
//!
//! Fails if a job misses its target. Memory is read from /proc, so it is known only on Linux.

use std::path::Path;
use std::process::{Command, ExitCode, Stdio};
use std::time::{Duration, Instant};
use std::{fs, io, thread};

const RUNS: usize = 3;
const TARGET_MIB: u64 = 1024;

/// The name and the side of each random map that the jobs read.
const MAPS: [(&str, u64); 2] = [("4096.txt", 4096), ("1000.txt", 1000)];

/// The arguments of each job, and its target in seconds.
const JOBS: [(&str, f64); 4] = [
    ("show --rows 4096 --cols 4096 --view heat -o heat.png", 10.0),
    ("show 4096.txt --view heat -o heat.png", 10.0),
    ("paths --rows 1000 --cols 1000 --sample 1000 --seed 1", 5.0),
    ("paths 1000.txt --sample 1000 --seed 1", 5.0),
];

fn main() -> io::Result<ExitCode> {
    let folder = tempfile::tempdir()?;
    for (name, side) in MAPS {
        let size = format!("--rows {side} --cols {side}");
        let arguments =
            format!("gen {size} --blocked-share 0.05 --straight-share 0.05 --solvable --seed 1");
        let map = fs::File::create(folder.path().join(name))?;
        assert!(gridpaths(&arguments).stdout(map).status()?.success(), "{arguments} failed");
    }
    println!("| gridpaths ... | Median of {RUNS} | Peak memory | Target |\n|---|--:|--:|---|");
    let mut are_all_met = true;
    for (arguments, target_seconds) in JOBS {
        let runs = (0..RUNS).map(|_| measure(arguments, folder.path()));
        let mut runs = runs.collect::<io::Result<Vec<_>>>()?;
        runs.sort();
        let seconds = runs[RUNS / 2].0.as_secs_f64();
        let peak = runs.iter().filter_map(|run| run.1).max();
        let is_met = seconds <= target_seconds && peak.is_none_or(|mib| mib <= TARGET_MIB);
        are_all_met &= is_met;
        let memory = peak.map_or("unknown".into(), |mib| format!("{mib} MiB"));
        let verdict = if is_met { "met" } else { "MISSED" };
        println!(
            "| `{arguments}` | {seconds:.2} s | {memory} | {target_seconds} s, 1 GiB: {verdict} |"
        );
    }
    Ok(if are_all_met { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn gridpaths(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gridpaths"));
    command.args(arguments.split(' '));
    command
}

/// The time of one run, and its peak memory in MiB.
fn measure(arguments: &str, folder: &Path) -> io::Result<(Duration, Option<u64>)> {
    let started = Instant::now();
    let mut child = gridpaths(arguments).current_dir(folder).stdout(Stdio::null()).spawn()?;
    let mut peak = None;
    loop {
        peak = peak.max(high_water_mib(child.id()));
        if let Some(status) = child.try_wait()? {
            assert!(status.success(), "{arguments} failed");
            return Ok((started.elapsed(), peak));
        }
        thread::sleep(Duration::from_millis(1));
    }
}

fn high_water_mib(process: u32) -> Option<u64> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(line.trim_end_matches("kB").trim().parse::<u64>().ok()?.div_ceil(1024))
}

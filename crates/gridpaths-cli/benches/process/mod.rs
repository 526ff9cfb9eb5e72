//! The time and the memory of a whole process.

use std::path::Path;
use std::process::Command;
use std::time::Instant;

pub(crate) const BINARY: &str = env!("CARGO_BIN_EXE_gridpaths");

/// The seconds that a program takes on a file, and what it prints.
pub(crate) fn run(program: &str, args: &[&str], file: &Path) -> (f64, String) {
    let started = Instant::now();
    let output = Command::new(program).args(args).arg(file).output().expect("it starts");
    let seconds = started.elapsed().as_secs_f64();
    assert!(output.status.success() && output.stdout != b"0\n", "{program} found nothing");
    (seconds, String::from_utf8_lossy(&output.stdout).trim().into())
}

/// That of gridpaths, by GNU time.
pub(crate) fn peak_memory(args: &[&str], file: &Path) -> String {
    let output = Command::new("time").args(["-f", "%M", BINARY]).args(args).arg(file).output().ok();
    let kibibytes = output.and_then(|it| String::from_utf8(it.stderr).ok()?.trim().parse().ok());
    kibibytes.map_or("unknown".into(), |it: f64| format!("{:.1} MB", it * 1024.0 / 1e6))
}

//! A baseline in C++ or Python, which prints its own seconds and then its result.

use std::io::Write;
use std::process::{Command, Stdio};

pub(crate) struct Baseline(String);

impl Baseline {
    /// Compiles `NAME.cpp` of this folder, or gives `None` if that fails.
    pub(crate) fn build(name: &str, flags: &[&str]) -> Option<Self> {
        let source = format!("{}/benches/engines/{name}.cpp", env!("CARGO_MANIFEST_DIR"));
        let program = format!("{}/{name}", env!("CARGO_TARGET_TMPDIR"));
        let built = Command::new("g++").args([&source, "-o", &program]).args(flags).status();
        built.is_ok_and(|status| status.success()).then_some(Self(program))
    }

    /// Takes the script's path as its first argument.
    pub(crate) fn python() -> Self {
        Self("python3".into())
    }

    pub(crate) fn run(&self, args: &[&str], input: &[u8]) -> (f64, String) {
        let mut command = Command::new(&self.0);
        let child = command.args(args).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut child = child.expect("the baseline was built");
        child.stdin.take().expect("piped").write_all(input).expect("the baseline reads");
        let output = child.wait_with_output().expect("it ends").stdout;
        let output = String::from_utf8(output).expect("digits");
        let (seconds, digits) = output.split_once(' ').expect("two fields");
        (seconds.parse().expect("seconds"), digits.into())
    }
}

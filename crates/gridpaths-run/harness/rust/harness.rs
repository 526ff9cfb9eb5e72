//! Calls a Rust solution: the root of the crate, to which `gridpaths_call` has been appended. See ../README.md.

use std::iter::Peekable;
use std::str::SplitAsciiWhitespace;

/// The words of a trial that are still to be read. Each type of parameter has its method.
pub struct Input<'a>(Peekable<SplitAsciiWhitespace<'a>>);

impl Input<'_> {
    pub fn long(&mut self) -> i64 {
        self.0.next().and_then(|word| word.parse().ok()).expect("a trial holds whole calls")
    }

    pub fn int(&mut self) -> i32 {
        self.long() as i32
    }

    pub fn table(&mut self) -> Vec<Vec<i32>> {
        let (rows, cols) = (self.int(), self.int());
        let length = |row| if cols > 0 { cols } else { row + 1 };
        (0..rows).map(|row| (0..length(row)).map(|_| self.int()).collect()).collect()
    }

    pub fn strings(&mut self) -> Vec<String> {
        let rows = self.int() as usize;
        self.0.by_ref().take(rows).map(String::from).collect()
    }
}

/// Makes a trial's calls, and returns its line of the results.
///
/// Statics are not reset: the host gives each trial a new process or a new instance.
pub fn run_trial(trial: &str) -> String {
    let mut input = Input(trial.split_ascii_whitespace().peekable());
    let mut value = String::new();
    while input.0.peek().is_some() {
        value = crate::gridpaths_call(&mut input);
    }
    // Of a huge value only the beginning is reported.
    format!("value {value:.60000}").replace('\n', "\x1f")
}

//! The `gridpaths` command, for its own `main` and for the Python package.
//!
//! **It is outside the promise of compatibility**, and any release may change it.

#![forbid(unsafe_code)]

mod args;
mod command;
mod failure;
mod progress;
mod replace;
mod test_files;
mod usage;
mod verbs;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::Parser;

/// Runs a command line, whose first word is the program's name. It takes over the process's signals
/// and may end the process, so call it once.
pub fn run(arguments: &[OsString]) -> ExitCode {
    match command::Command::try_parse_from(arguments) {
        Ok(command) => command.run().unwrap_or_else(|failure| failure.report()),
        Err(error) => failure::report_usage(&error, arguments),
    }
}

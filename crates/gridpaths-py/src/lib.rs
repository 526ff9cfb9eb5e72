//! `gridpaths._native`. The package in `python/gridpaths` gives it its public form, and
//! `_native.pyi` there has its types.

#![forbid(unsafe_code)]

mod check;
mod errors;
mod grids;
mod judges;
mod long_work;
mod numbers;
mod question;
mod sequences;
mod tables;
mod values;

use std::ffi::OsString;
use std::io::Write;
use std::process::ExitCode;

use pyo3::prelude::*;

/// Runs a command line, and returns its exit status.
#[pyfunction]
fn run_command(py: Python<'_>, arguments: Vec<OsString>) -> Option<u8> {
    let status = py.detach(|| gridpaths_cli::run(&arguments));
    // Rust does this when its own `main` returns, and ignores a failure too.
    let _ = std::io::stdout().flush();
    (0..=u8::MAX).find(|&number| ExitCode::from(number) == status)
}

#[pymodule]
mod _native {
    #[pymodule_export]
    use super::{
        check::check,
        grids::{Cells, cell_symbol, pack_bands, pack_cells, pack_lists, row_width},
        judges::{pedestrian, school},
        numbers::{NumberArray, pack_number_lists},
        question::{PathIterator, Question},
        run_command,
        tables::Figure,
        values::{parse_count, rule_kinds},
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}

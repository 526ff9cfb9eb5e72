//! Searching for a repair with a sign of life, and printing it as a diff.

use std::fs;
use std::io::{IsTerminal, Write, stdout};
use std::ops::ControlFlow;
use std::path::Path;
use std::time::Duration;

use gridpaths::message;
use gridpaths_check::source::{encode_like, hunks};
use gridpaths_check::{Options, Repair, Report};
use gridpaths_render::escaped_line;
use gridpaths_run::{CancelToken, Error};
use indicatif::ProgressBar;

use crate::args::lang::lang;
use crate::failure::{Result, despite_closed_pipe};

const CONTEXT_LINES: usize = 3;
const BYTE_ORDER_MARK: &str = "\u{FEFF}";

/// Gives up when it is cancelled, and when the file is saved again.
pub(super) fn search(
    path: &Path,
    report: &Report,
    options: &Options,
    cancel: &CancelToken,
) -> Result<Option<Repair>> {
    // It is drawn only on a terminal.
    let spinner = ProgressBar::new_spinner();
    spinner.enable_steady_tick(Duration::from_millis(200));
    let checked = report.source.as_ref().map(|it| &it.text);
    let mut on_progress = |tried: usize| {
        spinner.set_message(lang().translate(&message!(
            "looking for a repair, with {} edits tried; Ctrl-C stops",
            tried
        )));
        let is_same = gridpaths_run::read_source(path).is_ok_and(|it| Some(&it.text) == checked);
        if is_same { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    };
    let found = gridpaths_run::repair(path, report, options, None, cancel, &mut on_progress);
    spinner.finish_and_clear();
    match found {
        Err(Error::Cancelled) => Ok(None),
        found => Ok(found?),
    }
}

/// For `git apply` the diff has the file's own bytes, and for a terminal nothing that it would obey.
pub(super) fn print_diff(path: &Path, old: &str, new: &str) -> Result<()> {
    let bytes = fs::read(path).unwrap_or_default();
    let mark = if bytes.starts_with(BYTE_ORDER_MARK.as_bytes()) { BYTE_ORDER_MARK } else { "" };
    let hunks = hunks(&format!("{mark}{old}"), &format!("{mark}{new}"), CONTEXT_LINES);
    let here = std::env::current_dir().unwrap_or_default();
    let parts = path.strip_prefix(here).unwrap_or(path).iter().filter(|&it| it != ".");
    let name = escaped_line(&Vec::from_iter(parts.map(|it| it.to_string_lossy())).join("/"));
    // A tab ends a name that has spaces.
    let end = if name.contains(' ') { "\t" } else { "" };
    let mut diff = format!("\n--- a/{name}{end}\n+++ b/{name}{end}\n").into_bytes();
    diff.extend(match stdout().is_terminal() {
        true => String::from_iter(hunks.lines().map(|line| escaped_line(line) + "\n")).into_bytes(),
        false => encode_like(&bytes, &hunks),
    });
    Ok(despite_closed_pipe(stdout().write_all(&diff))?)
}

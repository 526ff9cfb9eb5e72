//! The progress bar: only on a terminal, and only for work of over a second.

use std::io::{IsTerminal, stderr};
use std::ops::ControlFlow;
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use gridpaths::{Progress, Query};
use indicatif::{ProgressBar, ProgressStyle};

const DELAY: Duration = Duration::from_secs(1);
const STEPS: u64 = 10_000;

/// Clears the bar when dropped, which must happen before results are printed.
pub(crate) struct Bar(Arc<OnceLock<ProgressBar>>);

/// Makes `query` draw its progress.
pub(crate) fn watch(query: Query) -> (Query, Bar) {
    let bar = Arc::new(OnceLock::new());
    if !stderr().is_terminal() {
        return (query, Bar(bar));
    }
    let (shared, started) = (Arc::clone(&bar), Instant::now());
    let query = query.on_progress(move |progress| {
        if started.elapsed() >= DELAY {
            let bar = shared.get_or_init(|| new_bar(progress));
            match progress.fraction() {
                Some(fraction) => bar.set_position((fraction * STEPS as f64) as u64),
                None => bar.inc(1),
            }
        }
        ControlFlow::Continue(())
    });
    (query, Bar(bar))
}

fn new_bar(progress: Progress) -> ProgressBar {
    let template = match progress.fraction() {
        Some(_) => "{wide_bar} {percent:>3}% {elapsed}",
        None => "{spinner} reading and counting {elapsed}",
    };
    let style = ProgressStyle::with_template(template).unwrap_or(ProgressStyle::default_bar());
    ProgressBar::new(STEPS).with_style(style).with_elapsed(DELAY)
}

impl Drop for Bar {
    fn drop(&mut self) {
        if let Some(bar) = self.0.get() {
            bar.finish_and_clear();
        }
    }
}

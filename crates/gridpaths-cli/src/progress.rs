//! The progress bar: only on a terminal, and only for work of over a second.

use std::io::{IsTerminal, stderr};
use std::ops::ControlFlow;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use gridpaths::Query;
use indicatif::{ProgressBar, ProgressStyle};

const DELAY: Duration = Duration::from_secs(1);
const REDRAW: Duration = Duration::from_millis(100);
const STEPS: u64 = 10_000;

/// Clears the bar when dropped, which must happen before results are printed.
pub(crate) struct Bar(Option<(Sender<()>, JoinHandle<()>)>);

/// Makes `query` draw its progress. A thread draws, so that one long product shows life too.
pub(crate) fn watch(query: Query) -> (Query, Bar) {
    if !stderr().is_terminal() {
        return (query, Bar(None));
    }
    let fraction = Arc::new(Mutex::new(None));
    let latest = Arc::clone(&fraction);
    let query = query.on_progress(move |progress| {
        if let Ok(mut latest) = latest.lock() {
            *latest = progress.fraction();
        }
        ControlFlow::Continue(())
    });
    let (stop, stopped) = mpsc::channel();
    let drawer = thread::Builder::new().spawn(move || draw(&fraction, &stopped));
    (query, Bar(drawer.ok().map(|drawer| (stop, drawer))))
}

fn draw(fraction: &Mutex<Option<f64>>, stopped: &Receiver<()>) {
    let goes_on_after = |pause| stopped.recv_timeout(pause) == Err(RecvTimeoutError::Timeout);
    if !goes_on_after(DELAY) {
        return;
    }
    let bar = ProgressBar::new(STEPS).with_elapsed(DELAY);
    loop {
        let fraction =
            fraction.lock().ok().and_then(|fraction| *fraction).filter(|&done| done > 0.0);
        let template = match fraction {
            Some(_) => "{wide_bar} {percent:>3}% {elapsed}",
            None => "{spinner} working {elapsed}",
        };
        bar.set_style(
            ProgressStyle::with_template(template).unwrap_or(ProgressStyle::default_bar()),
        );
        bar.set_position((fraction.unwrap_or(0.0) * STEPS as f64) as u64);
        bar.tick();
        if !goes_on_after(REDRAW) {
            return bar.finish_and_clear();
        }
    }
}

impl Drop for Bar {
    fn drop(&mut self) {
        if let Some((stop, drawer)) = self.0.take() {
            drop(stop);
            // A drawer that failed has nothing left to clear.
            let _ = drawer.join();
        }
    }
}

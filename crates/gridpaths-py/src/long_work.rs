//! Work that lets other Python threads run, and stops at Ctrl-C.

use std::ops::ControlFlow;
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::thread;
use std::time::Duration;

use gridpaths::Query;
use gridpaths_run::CancelToken;
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;

use crate::errors::Result;

const BETWEEN_SIGNAL_CHECKS: Duration = Duration::from_millis(20);
/// Time for cancelled work to clean up. After it, the work is left to end by itself.
const GRACE: Duration = Duration::from_millis(500);

/// Runs `work` on a thread of its own, since Python lets only the waiting thread see a signal.
pub(crate) fn run<T: Send + 'static>(
    py: Python<'_>,
    work: impl FnOnce(CancelToken) -> Result<T> + Send + 'static,
) -> Result<T> {
    let (cancel, (sender, results)) = (CancelToken::new(), channel());
    let token = cancel.clone();
    thread::Builder::new().spawn(move || drop(sender.send(work(token)))).map_err(PyErr::from)?;
    py.detach(move || {
        loop {
            match results.recv_timeout(BETWEEN_SIGNAL_CHECKS) {
                Ok(result) => return result,
                Err(RecvTimeoutError::Timeout) => {}
                Err(_) => return Err(PyRuntimeError::new_err("a bug in gridpaths").into()),
            }
            // Once Python is shutting down, there is nobody to raise an exception in.
            if let Some(Err(interrupt)) = Python::try_attach(|py| py.check_signals()) {
                cancel.cancel();
                drop(results.recv_timeout(GRACE));
                return Err(interrupt.into());
            }
        }
    })
}

/// As [`run`], for work that `query` does.
pub(crate) fn with_query<T: Send + 'static>(
    py: Python<'_>,
    query: Query,
    work: impl FnOnce(Query) -> Result<T> + Send + 'static,
) -> Result<T> {
    run(py, |cancel| {
        work(query.on_progress(move |_| match cancel.is_cancelled() {
            true => ControlFlow::Break(()),
            false => ControlFlow::Continue(()),
        }))
    })
}

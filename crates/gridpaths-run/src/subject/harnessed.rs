//! A function: many inputs to one process, by the protocol in `harness/README.md`.

use std::collections::VecDeque;
use std::fs::File;
use std::io::{BufRead, BufReader};
use std::ops::ControlFlow;
use std::process::Stdio;
use std::time::Duration;

use gridpaths_check::harness::ResultLine;
use gridpaths_check::{Loaded, Observation, Replay, Trial};

use super::{ProcessSubject, Runnable, failure};
use crate::error::Result;
use crate::process::{Ending, Finished, Running};

/// A batch ends at about this many bytes, so that little is generated in vain.
const BATCH_BYTES: usize = 2 << 20;

/// A running harness, and the results that it is writing.
struct Harness {
    process: Running,
    results: BufReader<File>,
    partial_line: Vec<u8>,
    has_greeted: bool,
    ending: Option<Ending>,
}

impl Harness {
    /// The next line, or why there will be none.
    fn next_line(&mut self, limit: Duration) -> Result<Result<ResultLine, Ending>> {
        self.process.restart_stopwatch();
        loop {
            self.results.read_until(b'\n', &mut self.partial_line)?;
            if self.partial_line.pop_if(|last| *last == b'\n').is_some() {
                let line = ResultLine::parse(&String::from_utf8_lossy(&self.partial_line));
                self.partial_line.clear();
                // A line that came at the last moment must not cost the next trial its time.
                self.ending.take_if(|ending| matches!(ending, Ending::OutOfTime));
                return Ok(Ok(line));
            }
            // The results are read once more after the end, which may have followed a line.
            match self.ending {
                Some(ending) => return Ok(Err(ending)),
                None => self.ending = self.process.poll(limit)?,
            }
        }
    }

    /// Ends a harness that has given its last line.
    fn stop(self) -> Finished {
        self.process.finish(Ending::OutOfTime)
    }
}

fn trial_line(trial: &Trial) -> String {
    trial.line() + "\n"
}

impl ProcessSubject {
    /// Loads the solution without calling it.
    pub(super) fn load_harnessed(&self, mut runnable: Runnable) -> Result<Loaded<Runnable>> {
        let mut harness = self.start(&runnable, "", false)?;
        let greeting = harness.next_line(runnable.loading.unwrap_or_default())?;
        runnable.loading.take_if(|_| matches!(greeting, Err(Ending::OutOfTime)));
        // One that dies as it loads will do the same with an input, and get its verdict then.
        Ok(greeting.unwrap_or(ResultLine::Ready(None)).loaded(runnable))
    }

    pub(super) fn run_harnessed(
        &self,
        runnable: &Runnable,
        mut trials: impl Iterator<Item = Trial>,
        mut observe: impl FnMut(Observation) -> ControlFlow<()>,
    ) -> Result<()> {
        let mut batch = VecDeque::new();
        loop {
            let mut lines: String = batch.iter().map(trial_line).collect();
            while batch.is_empty() || (runnable.program.batches() && lines.len() < BATCH_BYTES) {
                let Some(trial) = trials.next() else { break };
                lines += &trial_line(&trial);
                batch.push_back(trial);
            }
            if batch.is_empty() {
                return Ok(());
            }
            let mut harness = Some(self.start(runnable, &lines, false)?);
            while let Some(running) = harness.take()
                && let Some(trial) = batch.pop_front()
            {
                let observation;
                (observation, harness, _) = self.await_trial(runnable, running, trial)?;
                if observe(observation).is_break() {
                    return Ok(());
                }
            }
        }
    }

    pub(super) fn replay_harnessed(&self, runnable: &Runnable, trial: Trial) -> Result<Replay> {
        let harness = self.start(runnable, &trial_line(&trial), true)?;
        let (observation, harness, finished) = self.await_trial(runnable, harness, trial)?;
        let finished = finished.or(harness.map(Harness::stop));
        let prints = finished.map(|it| it.stdout + &it.stderr).unwrap_or_default();
        Ok(Replay { observation, prints })
    }

    fn start(&self, runnable: &Runnable, trials: &str, keeps_prints: bool) -> Result<Harness> {
        let workspace = &runnable.program.workspace;
        workspace.write("trials.txt", trials)?;
        workspace.write("results.txt", "")?;
        let results = BufReader::new(File::open(workspace.path("results.txt"))?);
        let mut command = workspace.command(&runnable.program.invocation);
        if !keeps_prints {
            command.stdout(Stdio::null());
        }
        Ok(Harness {
            process: workspace.start(command)?,
            results,
            partial_line: Vec::new(),
            has_greeted: false,
            ending: None,
        })
    }

    /// Waits for a trial's result. Hands back the harness if it lives on, or else what it left.
    fn await_trial(
        &self,
        runnable: &Runnable,
        mut harness: Harness,
        trial: Trial,
    ) -> Result<(Observation, Option<Harness>, Option<Finished>)> {
        // The time that a runtime takes to start is not the solution's.
        let mut line = Ok(ResultLine::Ready(None));
        if !std::mem::replace(&mut harness.has_greeted, true) {
            line = harness.next_line(runnable.loading.unwrap_or(trial.time_limit))?;
            self.spend(harness.process.usage().time, true, 1);
        }
        if matches!(line, Ok(ResultLine::Ready(_))) {
            line = harness.next_line(trial.time_limit)?;
        }
        let usage = harness.process.usage();
        self.account(runnable, usage, 1);
        let (outcome, harness, finished) = match line {
            Ok(line @ ResultLine::Unfit(_)) => (line.outcome(runnable.source.as_ref()), None, None),
            Ok(line) => (line.outcome(runnable.source.as_ref()), Some(harness), None),
            Err(ending) => {
                let finished = harness.process.finish(ending);
                (failure(&finished, runnable.source.as_ref()), None, Some(finished))
            }
        };
        Ok((
            Observation { trial, outcome, elapsed: usage.time, memory: usage.memory },
            harness,
            finished,
        ))
    }
}

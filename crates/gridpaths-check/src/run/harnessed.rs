//! A function: many inputs to one process, by the protocol in `harness/README.md`.

use std::collections::VecDeque;
use std::fs::File;
use std::io::{BufRead, BufReader};
use std::process::Stdio;
use std::time::{Duration, Instant};

use super::{Greeting, LARGE_TIME, Observation, Observer, Runner, Trial};
use crate::case::Case;
use crate::error::Result;
use crate::language::read_crash;
use crate::outcome::Outcome;
use crate::process::{Ending, Finished, Running};

/// A batch ends at about this many integers, so that little is generated in vain.
const BATCH_WEIGHT: u64 = 1 << 20;

/// A running harness, and the results that it is writing.
struct Harness {
    process: Running,
    results: BufReader<File>,
    partial_line: Vec<u8>,
    has_greeted: bool,
    ending: Option<Ending>,
}

/// A line of the results: its first word and the rest.
type Line = (String, String);

impl Harness {
    /// The next line, or why there will be none.
    fn next_line(&mut self, limit: Duration) -> Result<Result<Line, Ending>> {
        let since = Instant::now();
        loop {
            self.results.read_until(b'\n', &mut self.partial_line)?;
            if self.partial_line.pop_if(|last| *last == b'\n').is_some() {
                let line = String::from_utf8_lossy(&self.partial_line).replace('\x1f', "\n");
                self.partial_line.clear();
                // A line that came at the last moment must not cost the next trial its time.
                self.ending.take_if(|ending| matches!(ending, Ending::OutOfTime));
                let (kind, text) = line.split_once(' ').unwrap_or_default();
                return Ok(Ok((kind.into(), text.into())));
            }
            // The results are read once more after the end, which may have followed a line.
            match self.ending {
                Some(ending) => return Ok(Err(ending)),
                None => self.ending = self.process.poll(since, limit)?,
            }
        }
    }

    /// Ends a harness that has given its last line.
    fn stop(self) -> Finished {
        self.process.finish(Ending::OutOfTime)
    }
}

impl Runner<'_> {
    /// Loads the solution without calling it.
    pub(crate) fn greet(&self) -> Result<Greeting> {
        let mut harness = self.start(&VecDeque::new(), false)?;
        Ok(match harness.next_line(LARGE_TIME)? {
            Ok((kind, text)) if kind == "unfit" => Greeting::Unfit(text),
            Ok((_, class)) => Greeting::Ready(Some(class).filter(|class| !class.is_empty())),
            // It will do the same with an input, and get its verdict then.
            Err(_) => Greeting::Ready(None),
        })
    }

    pub(super) fn run_harnessed(
        &self,
        trials: &mut dyn Iterator<Item = Trial>,
        most: Duration,
        observe: Observer,
    ) -> Result<()> {
        let mut batch = VecDeque::new();
        loop {
            let mut weight: u64 = batch.iter().map(|trial: &Trial| trial.case.call_length()).sum();
            while batch.is_empty() || (self.program.batches && weight < BATCH_WEIGHT) {
                let Some(trial) = trials.next() else { break };
                weight += trial.case.call_length();
                batch.push_back(trial);
            }
            if batch.is_empty() {
                return Ok(());
            }
            let mut harness = Some(self.start(&batch, false)?);
            while let Some(running) = harness.take()
                && let Some(trial) = batch.pop_front()
            {
                let observation;
                (observation, harness, _) = self.await_trial(running, trial, most)?;
                if observe(observation).is_break() {
                    return Ok(());
                }
            }
        }
    }

    pub(super) fn replay_harnessed(&self, trial: Trial) -> Result<(Observation, String)> {
        let harness = self.start(&VecDeque::from([trial.clone()]), true)?;
        let (observation, harness, finished) = self.await_trial(harness, trial, Duration::MAX)?;
        let finished = finished.or(harness.map(Harness::stop));
        Ok((observation, finished.map(|it| it.stdout + &it.stderr).unwrap_or_default()))
    }

    fn start(&self, batch: &VecDeque<Trial>, keeps_prints: bool) -> Result<Harness> {
        let line = |trial: &Trial| Vec::from_iter(trial.calls().map(Case::call)).join(" ") + "\n";
        self.workspace.write("trials.txt", &batch.iter().map(line).collect::<String>())?;
        self.workspace.write("results.txt", "")?;
        let results = BufReader::new(File::open(self.workspace.path("results.txt"))?);
        let mut command = self.workspace.command(&self.program.invocation);
        if !keeps_prints {
            command.stdout(Stdio::null());
        }
        Ok(Harness {
            process: Running::start(command)?,
            results,
            partial_line: Vec::new(),
            has_greeted: false,
            ending: None,
        })
    }

    /// Waits for a trial's result. Hands back the harness if it lives on, or else what it left.
    fn await_trial(
        &self,
        mut harness: Harness,
        trial: Trial,
        most: Duration,
    ) -> Result<(Observation, Option<Harness>, Option<Finished>)> {
        let limit = self.limit(&trial.case).min(most);
        // The time that a runtime takes to start is not the solution's.
        let mut line = Ok(Line::default());
        if !std::mem::replace(&mut harness.has_greeted, true) {
            line = harness.next_line(LARGE_TIME)?;
        }
        let started = Instant::now();
        if line.as_ref().is_ok_and(|(kind, _)| kind != "unfit") {
            line = harness.next_line(limit)?;
        }
        let elapsed = started.elapsed();
        let (outcome, harness, finished) = match line {
            Ok((kind, text)) if kind == "value" => (Outcome::Answer(text), Some(harness), None),
            Ok((kind, trace)) => {
                let outcome = read_crash(&trace, None, self.source);
                (outcome, Some(harness).filter(|_| kind == "crash"), None)
            }
            Err(ending) => {
                let finished = harness.process.finish(ending);
                (self.failure(&finished), None, Some(finished))
            }
        };
        Ok((Observation { trial, outcome, elapsed }, harness, finished))
    }
}

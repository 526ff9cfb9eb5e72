//! A whole program: one process for each input, on several cores.

use std::collections::VecDeque;
use std::fs;
use std::io::Write;
use std::ops::ControlFlow;
use std::time::Duration;
use std::{panic, thread};

use gridpaths_check::solution::{INPUT_FILE, OUTPUT_FILE, read_exit};
use gridpaths_check::{Observation, Outcome, Replay, Source, Trial, Usage, budget};

use super::{ProcessSubject, Runnable, failure};
use crate::error::Result;
use crate::process::{Ending, Workspace};
use crate::toolchain::Program;

/// Each of these runs may hold the whole limit on memory.
const MOST_AT_ONCE: usize = 4;

/// A whole program, and how one of its runs is made.
#[derive(Clone, Copy)]
struct Launcher<'a> {
    program: &'a Program,
    workspace: &'a Workspace,
    /// `None` for the user's own command, which runs in the user's folder.
    source: Option<&'a Source>,
    /// What its runtime takes to start.
    start: Duration,
    /// Whether it gets its input in a file too, and may leave its answer in one.
    supplies_files: bool,
}

impl Launcher<'_> {
    fn run(self, trial: Trial) -> Result<(Replay, Usage)> {
        let Self { workspace, .. } = self;
        let input = trial.case.file_text();
        let mut stdin = tempfile::NamedTempFile::new_in(workspace.path(""))?;
        stdin.write_all(input.as_bytes())?;
        if self.supplies_files {
            workspace.write(INPUT_FILE, &input)?;
            workspace.write(OUTPUT_FILE, "")?;
        }
        let mut command = workspace.command(&self.program.invocation);
        command.stdin(stdin.reopen()?).args(trial.draft.map(|it| it.to_string()));
        if self.source.is_none() {
            command.current_dir(std::env::current_dir()?);
        }
        let finished =
            workspace.start(command)?.wait(trial.time_limit.saturating_add(self.start))?;
        let written = match self.supplies_files && finished.succeeded() {
            true => fs::read(workspace.path(OUTPUT_FILE)).unwrap_or_default(),
            false => Vec::new(),
        };
        let written = String::from_utf8_lossy(&written);
        let outcome = match finished.succeeded() {
            true => read_exit(&finished.stdout, &written, &finished.stderr, self.source),
            false => failure(&finished, self.source),
        };
        let prints = match outcome {
            Outcome::Answer(_) => finished.stderr,
            _ => finished.stdout + &finished.stderr,
        };
        let elapsed = finished.usage.time.saturating_sub(self.start);
        Ok((
            Replay {
                observation: Observation { trial, outcome, elapsed, memory: finished.usage.memory },
                prints,
            },
            finished.usage,
        ))
    }
}

impl Runnable {
    fn launcher(&self) -> Launcher<'_> {
        let Self { program, source, runtime_start: start, .. } = self;
        Launcher {
            program,
            workspace: &program.workspace,
            source: source.as_ref(),
            start: *start,
            supplies_files: program.uses_files,
        }
    }

    /// Times the runtime's start and the program's imports. With no input it gets no further.
    pub(super) fn with_start_timed(mut self) -> Result<Self> {
        let Program { workspace, invocation, is_native: false, .. } = &self.program else {
            return Ok(self);
        };
        let finished = workspace
            .start(workspace.command(invocation))?
            .wait(budget::starting(self.source.as_ref()))?;
        if matches!(finished.ending, Ending::Exited(_)) {
            self.runtime_start = finished.usage.time;
        }
        Ok(self)
    }

    /// What the program does with standard input and output alone, as on a judge.
    pub(super) fn outcome_without_files(&self, trial: Trial) -> Result<Outcome> {
        for name in [INPUT_FILE, OUTPUT_FILE] {
            // The program may have removed it.
            let _ = fs::remove_file(self.program.workspace.path(name));
        }
        let launcher = Launcher { supplies_files: false, ..self.launcher() };
        Ok(launcher.run(trial)?.0.observation.outcome)
    }
}

impl ProcessSubject {
    pub(super) fn replay_standalone(&self, runnable: &Runnable, trial: Trial) -> Result<Replay> {
        let (replay, usage) = runnable.launcher().run(trial)?;
        self.account(runnable, usage, 1);
        Ok(replay)
    }

    pub(super) fn run_standalone(
        &self,
        runnable: &Runnable,
        trials: impl Iterator<Item = Trial>,
        mut observe: impl FnMut(Observation) -> ControlFlow<()>,
    ) -> Result<()> {
        // Runs would share the supplied files, and a command may keep files of its own.
        let is_serial = runnable.program.uses_files || runnable.source.is_none();
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let at_once = if is_serial { 1 } else { cores.min(MOST_AT_ONCE) };
        let workspace = &runnable.program.workspace.separately_cancelled();
        let launcher = Launcher { workspace, ..runnable.launcher() };
        let mut trials = trials.peekable();
        thread::scope(|scope| {
            let mut runs = VecDeque::new();
            let mut observe_all = || loop {
                let next = trials.by_ref().take(at_once - runs.len());
                runs.extend(next.map(|trial| scope.spawn(move || launcher.run(trial))));
                // The next input is made while these run.
                trials.peek();
                let Some(oldest) = runs.pop_front() else { return Ok(()) };
                let (replay, usage) =
                    oldest.join().unwrap_or_else(|it| panic::resume_unwind(it))?;
                self.account(runnable, usage, at_once as u32);
                if observe(replay.observation).is_break() {
                    return Ok(());
                }
            };
            let result = observe_all();
            workspace.cancel.cancel();
            result
        })
    }
}

//! The subject that runs a solution in processes on this machine.

mod builds;
mod harnessed;
mod standalone;

use std::cell::{Cell, OnceCell};
use std::ops::ControlFlow;
use std::process::ExitStatus;
use std::time::{Duration, Instant};

use gridpaths_check::budget::MOST_SLOWDOWN;
use gridpaths_check::source::{Language, Source, read_crash};
use gridpaths_check::{
    Abilities, Caveat, ExtraBuild, Function, Loaded, Observation, Outcome, Replay, Subject, Trial,
    Usage, Variant,
};

use crate::error::{Error, Result};
use crate::files::read_source;
use crate::process::{Ending, Finished, Invocation, MOST_PROCESSES, Workspace};
use crate::toolchain::{Program, Unbuilt};
use crate::{CancelToken, Solution};
use builds::{Builds, SolutionFile};

/// A solution that runs in processes. Its methods block, so their futures are always ready.
pub(crate) struct ProcessSubject {
    /// `None` for the user's own command, which reads standard input whatever the judge does.
    builds: Option<Builds>,
    /// The judge's build, once it is made.
    program: OnceCell<Program>,
    /// What a whole program takes before it reads its input.
    runtime_start: Cell<Duration>,
    /// The most that the judge's build has needed for one input.
    peak: Cell<Usage>,
    /// What the trials so far would have taken on an idle machine.
    spent: Cell<Duration>,
    created: Instant,
}

impl ProcessSubject {
    /// `function` is what the judge calls.
    pub(crate) fn new(
        solution: Solution,
        function: Option<Function>,
        variant: Variant,
        cancel: &CancelToken,
    ) -> Result<Self> {
        let workspace = &Workspace::new(cancel)?;
        let (builds, program) = match solution {
            Solution::File(path) => {
                let file = SolutionFile {
                    source: read_source(path)?,
                    folder: std::path::absolute(path)?.with_file_name(""),
                    function,
                    variant,
                };
                (Some(Builds::new(file, workspace)), OnceCell::new())
            }
            Solution::Command(line) => (None, Program::new(split(line)?, workspace).into()),
        };
        Ok(Self {
            builds,
            program,
            runtime_start: Cell::default(),
            peak: Cell::default(),
            spent: Cell::default(),
            created: Instant::now(),
        })
    }

    /// Begins the sanitised build now, since nearly every whole check comes to need it.
    pub(crate) fn for_whole_check(self) -> Self {
        self.builds.iter().for_each(Builds::begin_sanitised);
        self
    }

    fn file(&self) -> Option<&SolutionFile> {
        self.builds.as_ref().map(|builds| &*builds.file)
    }

    fn has_harness(&self) -> bool {
        self.file().is_some_and(|file| file.function.is_some())
    }

    fn program(&self) -> &Program {
        self.program.get().expect("a subject is loaded before its first trial")
    }

    fn replay_with(&self, program: &Program, trial: Trial) -> Result<Replay> {
        match self.has_harness() {
            true => self.replay_harnessed(program, trial),
            false => self.replay_standalone(program, trial),
        }
    }

    fn run_with(
        &self,
        program: &Program,
        trials: impl Iterator<Item = Trial>,
        observe: impl FnMut(Observation) -> ControlFlow<()>,
    ) -> Result<()> {
        match self.has_harness() {
            true => self.run_harnessed(program, trials, observe),
            false => self.run_standalone(program, trials, observe),
        }
    }

    fn spend(&self, time: Duration) {
        self.spent.set(self.spent.get() + time);
    }

    /// Takes note of what one trial has used. `at_once` trials were running side by side.
    fn account(&self, program: &Program, usage: Usage, at_once: u32) {
        self.spend(usage.time / at_once);
        if std::ptr::eq(program, self.program()) {
            let (peak, own_time) =
                (self.peak.get(), usage.time.saturating_sub(self.runtime_start.get()));
            self.peak.set(Usage {
                time: peak.time.max(own_time),
                memory: peak.memory.max(usage.memory),
            });
        }
    }
}

impl Subject for ProcessSubject {
    type Error = Error;

    fn abilities(&self) -> Abilities {
        let has_harness = self.has_harness();
        Abilities { cheap_calls: has_harness, calls_function: has_harness, judges_stack: true }
    }

    fn source(&self) -> Option<&Source> {
        self.file().map(|file| &file.source)
    }

    fn variant(&self) -> Variant {
        self.file().map_or(Variant::Usual, |file| file.variant)
    }

    fn now(&self) -> Duration {
        self.spent.get().max(self.created.elapsed() / MOST_SLOWDOWN)
    }

    async fn load(&self) -> Result<Loaded> {
        let ready = Loaded::Ready { chosen_class: None };
        let Some(builds) = &self.builds else { return Ok(ready) };
        let source = &builds.file.source;
        let loaded = match builds.judges()? {
            Ok(program) if self.has_harness() => {
                self.load_harnessed(self.program.get_or_init(|| program))?
            }
            Ok(program) => {
                let program = self.program.get_or_init(|| program);
                if !matches!(source.language, Language::Cpp | Language::Rust) {
                    self.time_runtime_start(program)?;
                }
                ready
            }
            Err(Unbuilt::Rejected(message)) => Loaded::Failed(message),
            Err(Unbuilt::Lacks(missing)) => Loaded::NotChecked(missing),
        };
        // Compiling must not leave the wall's clock ahead, where no trial would move it.
        self.spent.set(self.now());
        Ok(match loaded {
            Loaded::Failed(message) => Loaded::Failed(source.with_own_name(&message)),
            ready => ready,
        })
    }

    async fn replay(&self, trial: Trial) -> Result<Replay> {
        self.replay_with(self.program(), trial)
    }

    async fn run(
        &self,
        trials: impl Iterator<Item = Trial>,
        observe: impl FnMut(Observation) -> ControlFlow<()>,
    ) -> Result<()> {
        self.run_with(self.program(), trials, observe)
    }

    async fn replay_in(&self, build: ExtraBuild, trial: Trial) -> Result<Option<Replay>> {
        let Some(builds) = &self.builds else { return Ok(None) };
        builds.extra(build)?.map(|program| self.replay_with(&program, trial)).transpose()
    }

    async fn run_in(
        &self,
        build: ExtraBuild,
        trials: impl Iterator<Item = Trial>,
        observe: impl FnMut(Observation) -> ControlFlow<()>,
    ) -> Result<()> {
        let Some(builds) = &self.builds else { return Ok(()) };
        builds.extra(build)?.map_or(Ok(()), |program| self.run_with(&program, trials, observe))
    }

    async fn caveats(&self, sample: Trial) -> Result<Vec<Caveat>> {
        let (program, language) = (self.program(), self.source().map(|source| source.language));
        let mut caveats = self.peak.get().over_limits(sample.case.instance().problem(), language);
        if let Some(name) = &program.local_file {
            let right = Outcome::Answer(sample.case.expected().to_string());
            let needs_file = self.outcome_without_files(program, sample)? != right;
            caveats.extend(needs_file.then(|| Caveat::LocalFile(name.clone())));
        }
        Ok(caveats)
    }
}

/// The outcome of a process that ended without an answer.
fn failure(finished: &Finished, source: Option<&Source>) -> Outcome {
    match finished.ending {
        Ending::Exited(status) => read_crash(&finished.stderr, Some(describe(status)), source),
        Ending::TooManyProcesses => {
            read_crash("", Some(format!("started more than {MOST_PROCESSES} processes")), source)
        }
        Ending::OutOfTime => Outcome::Timeout,
        Ending::OutOfMemory => Outcome::Memory,
    }
}

fn split(line: &str) -> Result<Invocation> {
    // On Windows a backslash separates folders and escapes nothing.
    let line = if cfg!(windows) { line.replace('\\', r"\\") } else { line.into() };
    let words = shlex::split(&line).ok_or(Error::BadCommand)?;
    let (program, arguments) = words.split_first().ok_or(Error::BadCommand)?;
    // cmd.exe looks in the current folder first, and its users expect that.
    let here = ["", ".exe"].map(|suffix| std::path::absolute(format!("{program}{suffix}")));
    let here = here.into_iter().flatten().find(|path| cfg!(windows) && path.is_file());
    Ok(Invocation::new(here.unwrap_or(program.into())).args(arguments))
}

/// libc++ stops a program with a trap, and without a word, when an index is bad.
const TRAPPED: &str = "stopped by a run-time check, as for an index out of range";

fn describe(status: ExitStatus) -> String {
    #[cfg(unix)]
    {
        use rustix::process::Signal;
        let signal = std::os::unix::process::ExitStatusExt::signal(&status);
        match signal.and_then(Signal::from_named_raw) {
            Some(Signal::SEGV) => return "segmentation fault".into(),
            Some(Signal::ILL | Signal::TRAP) => return TRAPPED.into(),
            _ => {}
        }
    }
    // Windows reports a fault as an exit code.
    match status.code().map(i32::cast_unsigned) {
        Some(0) => "exit(0) without an answer".into(),
        Some(0xC000_0005) => "access violation".into(),
        Some(0xC000_001D) => TRAPPED.into(),
        Some(0xC000_00FD) => "stack overflow".into(),
        _ => status.to_string(),
    }
}

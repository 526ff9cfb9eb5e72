//! The subject that runs a solution in a browser's sandbox.

use std::cell::{Cell, RefCell};
use std::ops::ControlFlow;
use std::time::Duration;

use gridpaths::problem::Problem;
use gridpaths_check::harness::ResultLine;
use gridpaths_check::language::bundle;
use gridpaths_check::solution::{read_crash, read_exit};
use gridpaths_check::{
    Abilities, Caveat, Drafting, Environment, Function, Language, Loaded, Missing, Mode,
    Observation, Outcome, Replay, Source, Subject, Trial, budget, shows_endless_loop,
};
use js_sys::Promise;

use crate::builds::{Program, Project};
use crate::host::{Ending, Finished, Host, Stop};
use crate::runtime::Runtime;

pub(crate) struct BrowserSubject<'a> {
    project: Project<'a>,
    /// What the trials so far have taken. A browser tells no CPU time, so this is time on the wall.
    spent: Cell<Duration>,
    /// The host's clock when loading ended.
    loaded_at: Cell<f64>,
}

impl<'a> BrowserSubject<'a> {
    pub(crate) fn new(host: &'a Host, source: &Source, problem: &Problem) -> Self {
        let (function, environment) =
            (Function::of(problem), Environment::of(problem, Some(source.language)));
        let project = Project {
            host,
            source: source.clone(),
            function,
            environment,
            renamed: RefCell::default(),
        };
        Self::of(project)
    }

    fn of(project: Project<'a>) -> Self {
        Self { project, spent: Cell::default(), loaded_at: Cell::default() }
    }

    /// Loads a program. Gives what came of that, unless it is ready.
    async fn reload(&self, program: &Program) -> Result<Option<Finished>, Stop> {
        let loading = self.project.host.load(program.number, program.loading.as_secs_f64());
        let finished = Finished::of(loading).await?;
        let is_ready = matches!(finished.kind, Ending::Line)
            && matches!(ResultLine::parse(&finished.text), ResultLine::Ready(_));
        Ok((!is_ready).then_some(finished))
    }

    /// Starts a trial of the program that is loaded.
    fn begin(&self, trial: &Trial, supplies_files: bool) -> Promise {
        let input = match self.project.function {
            Some(_) => trial.line(),
            None => trial.case.file_text(),
        };
        let argument = trial.draft.map(|it| it.to_string()).unwrap_or_default();
        self.project.host.run(&input, &argument, trial.time_limit.as_secs_f64(), supplies_files)
    }

    async fn replay_with(
        &self,
        program: &Program,
        trial: Trial,
        files: bool,
    ) -> Result<Replay, Stop> {
        let finished = match self.reload(program).await? {
            Some(failure) => failure,
            None => Finished::of(self.begin(&trial, files)).await?,
        };
        self.read(program, trial, finished)
    }

    fn read(&self, program: &Program, trial: Trial, finished: Finished) -> Result<Replay, Stop> {
        let (source, elapsed) = (&program.source, finished.elapsed());
        let Finished { kind, text, mut stdout, stderr, .. } = finished;
        self.spent.set(self.spent.get() + budget::charge(elapsed, budget::USUAL_CALL));
        let outcome = match kind {
            Ending::Line => ResultLine::parse(&text).outcome(Some(source)),
            Ending::Exit => read_exit(&std::mem::take(&mut stdout), &text, &stderr, Some(source)),
            Ending::Died => read_crash(&stderr, Some(text), Some(source)),
            // The judge's faster machine would have filled its memory by then.
            Ending::Hoarding if shows_endless_loop(&trial) => Outcome::Memory,
            Ending::Timeout | Ending::Hoarding => Outcome::Timeout,
            Ending::Memory => Outcome::Memory,
            Ending::Lacks => return Err(Stop::Lacks(Missing::Library(source.language, text))),
            Ending::Unsupported => {
                return Err(Stop::Lacks(Missing::JudgesRuntime(source.language, text)));
            }
        };
        Ok(Replay {
            observation: Observation { trial, outcome, elapsed, memory: 0 },
            prints: stdout + &stderr,
        })
    }
}

impl Subject for BrowserSubject<'_> {
    type Error = Stop;
    type Program = Program;

    fn abilities(&self) -> Abilities {
        Abilities {
            cheap_calls: true,
            calls_function: self.project.function.is_some(),
            // Python counts its own frames.
            judges_stack: Runtime::of(self.project.source.language) == Some(Runtime::Pyodide),
        }
    }

    fn source(&self) -> Option<&Source> {
        Some(&self.project.source)
    }

    fn now(&self) -> Duration {
        let wall = Duration::try_from_secs_f64(self.project.host.now() - self.loaded_at.get());
        self.spent.get().max(wall.unwrap_or_default() / budget::MOST_SLOWDOWN)
    }

    async fn build(
        &self,
        other_text: Option<&Source>,
        mode: Mode,
    ) -> Result<Loaded<Program>, Stop> {
        let program = match self
            .project
            .build(other_text.unwrap_or(&self.project.source), &[], mode)
            .await?
        {
            Loaded::Ready { program, .. } if mode.gives_verdict() => program,
            other => return Ok(other),
        };
        let failure = self.reload(&program).await?;
        self.loaded_at.set(self.project.host.now());
        Ok(match failure {
            Some(Finished { kind: Ending::Line, text, .. }) => {
                ResultLine::parse(&text).loaded(program)
            }
            Some(Finished { kind: Ending::Timeout, .. }) => {
                Loaded::ready(Program { loading: budget::INSTANT_WORK / 2, ..program })
            }
            // One that dies as it loads will do the same with an input, and get its verdict then.
            _ => Loaded::ready(program),
        })
    }

    async fn replay(&self, program: &Program, trial: Trial) -> Result<Replay, Stop> {
        self.replay_with(program, trial, true).await
    }

    async fn run(
        &self,
        program: &Program,
        trials: &mut dyn Iterator<Item = Trial>,
        observe: &mut dyn FnMut(Observation) -> ControlFlow<()>,
    ) -> Result<(), Stop> {
        let mut trials = trials.peekable();
        while let Some(trial) = trials.next() {
            let replay = if self.project.host.is_loaded(program.number) {
                let running = self.begin(&trial, true);
                // The next input is made while this one runs.
                trials.peek();
                self.read(program, trial, Finished::of(running).await?)?
            } else {
                self.replay_with(program, trial, true).await?
            };
            if observe(replay.observation).is_break() {
                break;
            }
        }
        Ok(())
    }

    async fn caveats(&self, program: &Program, sample: Trial) -> Result<Vec<Caveat>, Stop> {
        let renamed = Vec::from_iter(self.project.renamed.borrow().iter().cloned());
        let mut caveats =
            Vec::from_iter((!renamed.is_empty()).then_some(Caveat::LibraryNames(renamed)));
        let local_file = self
            .project
            .source
            .with_supplied_input(self.project.function.as_ref(), false)
            .local_file;
        let Some(name) = local_file else {
            return Ok(caveats);
        };
        let Observation { trial, outcome, .. } =
            self.replay_with(program, sample, false).await?.observation;
        caveats.extend((!outcome.is_right_for(&trial.case)).then_some(Caveat::LocalFile(name)));
        Ok(caveats)
    }
}

/// Much of a compiler's time goes into starting on any text. The others take no time to build one.
const COMPILED_DRAFTS: usize = 40;

impl Drafting for BrowserSubject<'_> {
    fn elapsed(&self) -> Duration {
        Duration::try_from_secs_f64(self.project.host.now()).unwrap_or_default()
    }

    fn drafts_at_once(&self) -> usize {
        match self.project.source.language {
            Language::Cpp | Language::Java => COMPILED_DRAFTS,
            _ => 1,
        }
    }

    async fn build_drafts(&self, texts: &[Source]) -> Result<Loaded<Program>, Stop> {
        let Project { source, function, .. } = &self.project;
        match source.language {
            Language::Java => self.project.build(source, texts, Mode::Draft).await,
            _ => self.build(bundle(texts, function.is_none()).as_ref(), Mode::Draft).await,
        }
    }

    fn with_text(&self, source: Source) -> Result<Self, Stop> {
        let Project { host, function, environment, renamed, .. } = &self.project;
        Ok(Self::of(Project {
            host,
            source,
            function: function.clone(),
            environment: *environment,
            renamed: renamed.clone(),
        }))
    }
}

//! A whole check: build, search, shrink, diagnose.

use std::path::Path;
use std::time::Duration;

use gridpaths::internal::{Description, description};
use gridpaths::problem::Problem;

use crate::case::{Case, Sketch};
use crate::diagnose::{Diagnosis, diagnose, exponential_growth};
use crate::error::{Error, Result};
use crate::generate::families;
use crate::judge;
use crate::language::{self, Program, Source};
use crate::mistake::Mistake;
use crate::outcome::Outcome;
use crate::process::{Invocation, Workspace};
use crate::repeat::stale_state;
use crate::report::{Counterexample, Note, Report};
use crate::run::{Allowance, Greeting, Observation, Runner};
use crate::search::search;
use crate::shrink::shrink;

/// The largest grid whose flawed table is reported.
const TABLE_AREA: u64 = 2500;

/// What is checked.
#[derive(Clone, Copy, Debug)]
pub enum Solution<'a> {
    /// A source file, as its author wrote it.
    File(&'a Path),
    /// A program and its arguments, quoted as in a shell, that reads standard input.
    Command(&'a str),
}

/// How it is checked.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// Chooses the random inputs.
    pub seed: u64,
    /// The limit for each input. By default 2 to 10 seconds, by the size of the work.
    pub time_limit: Option<Duration>,
    /// One input to try, instead of a search.
    pub input: Option<Case>,
}

/// The problem that a file solves, from its function's name and parameters.
///
/// # Errors
///
/// If the file cannot be read, or leaves any doubt.
pub fn problem_of(path: &Path) -> Result<&'static Problem> {
    language::problem_of(&Source::read(path)?).ok_or_else(|| Error::UnknownProblem(path.to_owned()))
}

/// Runs a solution with the caller's own rights, and reports how it fails. Takes some seconds.
///
/// On Unix it sets this process's limits on stack size and core dumps, for the solution to inherit.
///
/// # Errors
///
/// If the file cannot be read, a compiler is missing, or the check is interrupted.
pub fn check(solution: Solution, problem: &'static Problem, options: &Options) -> Result<Report> {
    let (facts, mut report) = (description(problem), Report::new(problem));
    let workspace = Workspace::new()?;
    let (source, build) = match solution {
        Solution::File(path) => {
            let source = Source::read(path)?;
            let build = language::build(&source, facts, &workspace)?;
            (Some(source), build)
        }
        Solution::Command(line) => (None, Ok(Program { invocation: split(line)?, batches: false })),
    };
    let source = source.as_ref();
    let program = match build {
        Ok(program) => program,
        Err(message) => return Ok(unfit(report, &message, source)),
    };
    let harnessed = source.is_some() && facts.function.is_some();
    let mut runner = Runner {
        workspace: &workspace,
        program,
        source,
        harnessed,
        time_limit: options.time_limit,
    };
    if harnessed {
        match runner.greet()? {
            Greeting::Ready(class) => report.notes.extend(class.map(Note::ChoseClass)),
            Greeting::Unfit(message) => return Ok(unfit(report, &message, source)),
        }
    }
    let failure = match &options.input {
        Some(case) => try_one(&runner, case, &mut report)?,
        None => match search(&mut runner, facts, options.seed, &mut report)? {
            Some(failure) => Some(explain(&runner, failure, &mut report)?),
            None => try_the_doubtful(&runner, facts, &mut report)?,
        },
    };
    if let Some((failure, diagnosis)) = failure {
        conclude(&runner, failure, diagnosis, &mut report)?;
    }
    Ok(report)
}

/// A failure, and what is known of its cause.
type Finding = (Observation, Diagnosis);

fn split(line: &str) -> Result<Invocation> {
    // On Windows a backslash separates folders and escapes nothing.
    let line = if cfg!(windows) { line.replace('\\', r"\\") } else { line.into() };
    let words = shlex::split(&line).ok_or(Error::BadCommand)?;
    let (program, arguments) = words.split_first().ok_or(Error::BadCommand)?;
    Ok(Invocation::new(program).args(arguments))
}

fn unfit(mut report: Report, message: &str, source: Option<&Source>) -> Report {
    report.notes.extend(message.contains("org.junit").then_some(Note::ImportsJunit));
    report.compile_error = source.map(|source| source.with_own_name(message));
    report
}

fn try_one(runner: &Runner, case: &Case, report: &mut Report) -> Result<Option<Finding>> {
    let (observation, prints) = runner.replay(case.clone().into())?;
    (report.cases, report.given, report.prints) = (1, Some(case.clone()), Some(prints));
    if observation.failed() && !case.is_asked() {
        report.notes.push(Note::FailsOnSingleCell(case.to_string()));
    }
    Ok(observation.failed().then(|| (observation, Diagnosis::default())))
}

fn explain(runner: &Runner, failure: Observation, report: &mut Report) -> Result<Finding> {
    let problem = failure.case().problem;
    let slowness = exponential_growth(runner, &failure)?;
    let failure = if slowness.is_some() && failure.outcome.is_exhausted() {
        // A grid smaller than these would be too slow on this machine and not on a faster one.
        let plain = families::thresholds(problem).take(1).chain(families::walled(problem));
        let smaller = plain.filter(|case| 2 * case.area() < failure.case().area());
        runner
            .find(smaller, Allowance::seconds(5), |it| it.outcome.is_exhausted())?
            .unwrap_or(failure)
    } else {
        shrink(runner, failure)?
    };
    let mut diagnosis = diagnose(runner, &failure, slowness)?;
    if !diagnosis.mistakes.is_empty() {
        report.notes.extend(diagnosis.is_partial.then_some(Note::MoreIsWrong));
        if let Some(stale) = repeated_call(runner, problem, report)? {
            report.notes.push(Note::StaleCalls(stale.trial.inputs()));
            diagnosis.mistakes.push(Mistake::StaleState);
        }
    }
    Ok((failure, diagnosis))
}

/// Tries what the judge may not: a 1 x 1 grid, and calling again.
fn try_the_doubtful(
    runner: &Runner,
    problem: &'static Description,
    report: &mut Report,
) -> Result<Option<Finding>> {
    if let Some(case) = Sketch::empty(1, 1).fit(problem).filter(|case| !case.is_asked())
        && runner.replay(case.clone().into())?.0.failed()
    {
        report.notes.push(Note::FailsOnSingleCell(case.to_string()));
    }
    let stale = || Diagnosis { mistakes: vec![Mistake::StaleState], ..Diagnosis::default() };
    Ok(repeated_call(runner, problem, report)?.map(|failure| (failure, stale())))
}

/// A failure on a repeated call, if the judge makes those. If not, it is only noted.
fn repeated_call(
    runner: &Runner,
    problem: &'static Description,
    report: &mut Report,
) -> Result<Option<Observation>> {
    let failure = if runner.harnessed { stale_state(runner, problem)? } else { None };
    if judge::repeats_calls(problem) {
        return Ok(failure);
    }
    report.notes.extend(failure.map(|stale| Note::FailsWhenCalledAgain(stale.trial.inputs())));
    Ok(None)
}

fn conclude(
    runner: &Runner,
    mut failure: Observation,
    diagnosis: Diagnosis,
    report: &mut Report,
) -> Result<()> {
    let Diagnosis { mut mistakes, model, .. } = diagnosis;
    if let Outcome::Crash(crash) = &mut failure.outcome
        && let (None, Some(source)) = (&crash.line, runner.source)
        && let Some(program) =
            language::build_for_tracing(source, failure.trial.case.problem, runner.workspace)?
        && let Outcome::Crash(traced) =
            (Runner { program, ..*runner }).replay(failure.trial.clone())?.0.outcome
    {
        crash.line = traced.line;
    }
    let Observation { trial, outcome, .. } = failure;
    let (case, answer) = (trial.case, outcome.answer());
    let expected = case.expected().to_string();
    let ends_right = |text: &str| text.split_whitespace().next_back() == Some(&expected);
    report
        .notes
        .extend((!runner.harnessed && answer.is_some_and(ends_right)).then_some(Note::ExtraOutput));
    let flawed_table = model
        .zip(answer)
        .filter(|_| case.area() <= TABLE_AREA)
        .and_then(|(model, answer)| model.table(&case, answer));
    mistakes.sort();
    report.mistakes = mistakes;
    let time_limit = runner.limit(&case);
    report.counterexample =
        Some(Counterexample { earlier: trial.earlier, case, outcome, time_limit, flawed_table });
    Ok(())
}

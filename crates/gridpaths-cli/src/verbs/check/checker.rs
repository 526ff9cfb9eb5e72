//! Checking one solution as the arguments say, and printing the result.

use std::io::Write;

use gridpaths::message;
use gridpaths::problem::Problem;
use gridpaths_check::{Case, NamedCase, Options, Report};
use gridpaths_render::{Diagnostic, report};
use gridpaths_run::{CancelToken, Solution};

use super::{Args, repair, retry};
use crate::args::lang::lang;
use crate::args::wildcards;
use crate::failure::{Failure, Result, despite_closed_pipe, refuse};
use crate::test_files;

pub(super) struct Checker<'a> {
    pub(super) args: &'a Args,
    pub(super) cancel: &'a CancelToken,
    /// The problem of `-p` with its given inputs, so that a bad test is reported once.
    named: Option<(Problem, Vec<NamedCase>)>,
}

impl<'a> Checker<'a> {
    pub(super) fn new(args: &'a Args, cancel: &'a CancelToken) -> Result<Self> {
        let mut named = None;
        if let Some(problem) = &args.problem {
            let problem = problem.load()?;
            named = Some((problem.clone(), given_inputs(args, &problem)?));
        }
        Ok(Self { args, cancel, named })
    }

    /// The report, or why the solution could not be checked. `last` is its last
    /// counterexample. Nothing is printed once the check is cancelled.
    pub(super) fn check_and_print(
        &self,
        solution: Solution,
        last: Option<&Case>,
        is_one_of_many: bool,
    ) -> Result<std::result::Result<Report, String>> {
        let name = name_of(solution);
        let mut report = match self.check(solution, last) {
            _ if self.cancel.is_cancelled() => return Ok(Err(String::new())),
            Err(failure) => return Ok(Err(not_checked(failure.diagnostic()))),
            Ok(Report { missing: Some(missing), .. }) => {
                return Ok(Err(not_checked(report::not_checked(&name, &missing, lang()))));
            }
            Ok(report) => report,
        };
        let Args { json, repair: shows_repair, .. } = *self.args;
        if !json {
            let command = retry::command(self.args, solution, &report);
            let ending = command.map(|it| format!("\n\n{}", report::try_again(&it, lang())));
            print(&(report::text(&name, &report, lang())? + &ending.unwrap_or_default()))?;
        }
        if let (Solution::File(path), true) = (solution, self.searches_for_repair(&report)) {
            report.repair = repair::search(path, &report, &self.options(), self.cancel)?;
            match (
                report::repair_hint(&report, lang()),
                report.repair.as_ref().zip(report.source.as_ref()),
            ) {
                _ if json || self.cancel.is_cancelled() => {}
                (Some(hint), Some((new, old))) if shows_repair => {
                    print(&format!("\n{hint}"))?;
                    repair::print_diff(path, &old.text, &new.source)?;
                }
                (Some(hint), _) => {
                    let command = retry::with_repair(self.args, solution, &report);
                    let ending =
                        command.map(|it| format!("\n\n{}", report::show_repair(&it, lang())));
                    print(&format!("\n{hint}{}", ending.unwrap_or_default()))?;
                }
                _ if shows_repair => print(&format!("\n{}", report::no_repair(lang())))?,
                _ => {}
            }
        }
        if json {
            print(&report::json(&name, &report, lang()))?;
        } else if is_one_of_many {
            print("")?;
        }
        Ok(Ok(report))
    }

    /// By default that is done for one file that was named, and not for a class or for given inputs.
    fn searches_for_repair(&self, report: &Report) -> bool {
        let is_one_file =
            matches!(&wildcards::expanded(&self.args.files)[..], [path] if !path.is_dir());
        let by_default = is_one_file && report.given.is_empty() && !self.args.no_repair;
        report.may_be_repaired() && (self.args.repair || by_default)
    }

    fn options(&self) -> Options {
        Options { seed: self.args.seed, time_limit: self.args.time_limit, ..Options::default() }
    }

    fn check(&self, solution: Solution, last: Option<&Case>) -> Result<Report> {
        match &self.named {
            Some((problem, given)) => self.run(solution, problem, given.clone(), last),
            None => gridpaths_run::check_unnamed(solution, self.cancel, |problem| {
                self.run(solution, problem, given_inputs(self.args, problem)?, last)
            }),
        }
    }

    fn run(
        &self,
        solution: Solution,
        problem: &Problem,
        given: Vec<NamedCase>,
        last: Option<&Case>,
    ) -> Result<Report> {
        let last_counterexample =
            last.filter(|it| it.instance().problem().name() == problem.name()).cloned();
        let options = Options { given, last_counterexample, ..self.options() };
        Ok(gridpaths_run::check(solution, problem, &options, self.cancel)?)
    }
}

pub(super) fn name_of(solution: Solution) -> String {
    solution.path().display().to_string()
}

/// Tells the user why, and gives the same for the results of a class.
pub(super) fn not_checked(why: Diagnostic) -> String {
    let sentence = why.sentence();
    refuse(why);
    sentence
}

pub(super) fn print(text: &str) -> Result<()> {
    Ok(despite_closed_pipe(writeln!(anstream::stdout(), "{text}"))?)
}

fn given_inputs(args: &Args, problem: &Problem) -> Result<Vec<NamedCase>> {
    let one = match (&args.text, &args.input, &args.tests) {
        (Some(text), ..) => test_files::case_of(problem, text.as_bytes())?,
        (_, Some(path), _) if path.is_dir() => {
            let message = message!("{} is a folder", path.display());
            return Err(Failure::refusal(message, "--tests tries every NAME.in in a folder"));
        }
        (.., Some(path)) if path.is_file() => {
            let message = message!("{} is not a folder", path.display());
            return Err(Failure::refusal(message, "--input tries one file"));
        }
        (_, Some(file), _) => test_files::read_input(problem, file)?,
        (.., Some(folder)) => return test_files::read_all(problem, folder),
        (None, None, None) => return Ok(Vec::new()),
    };
    Ok(vec![(String::new(), one)])
}

//! Turning a file, as its author wrote it, into something that runs.

mod build;
mod cpp;
mod java;
mod javascript;
mod python;
mod rust;
mod signature;
mod source;
mod trace;

use gridpaths::internal::Description;

pub(crate) use build::{Build, Program};
pub(crate) use signature::problem_of;
pub(crate) use source::Source;
pub use source::solution_files;
pub(crate) use trace::read_crash;

use crate::error::Result;
use crate::process::Workspace;
use signature::Entry;
use source::Language;

/// Compiles `source` in `workspace`: with a harness if the judge calls a function, else as it is.
pub(crate) fn build(
    source: &Source,
    problem: &Description,
    workspace: &Workspace,
) -> Result<Build> {
    let entry = Entry::of(problem);
    let build = match source.language {
        Language::Java => java::build(source, entry, workspace),
        Language::Cpp => cpp::build(source, entry, workspace, cpp::Purpose::Judging),
        Language::Python => python::build(source, entry, workspace),
        Language::JavaScript => javascript::build(source, entry, workspace),
        Language::Rust => rust::build(source, entry, workspace),
    }?;
    // The compiler would point at the harness's call, which the author has never seen.
    Ok(build
        .map_err(|message| entry.and_then(|entry| entry.absence_from(source)).unwrap_or(message)))
}

/// A slower build whose crashes name their line, for the one language whose usual build's do not.
pub(crate) fn build_for_tracing(
    source: &Source,
    problem: &Description,
    workspace: &Workspace,
) -> Result<Option<Program>> {
    if source.language != Language::Cpp {
        return Ok(None);
    }
    Ok(cpp::build(source, Entry::of(problem), workspace, cpp::Purpose::Tracing)?.ok())
}

//! Finds the input that breaks a solution to a grid path counting problem, and names the mistake.
//!
//! This is the engine of `gridpaths check` and `gridpaths gen`. **It is outside the promise of
//! compatibility**: it serves that command, and any release may change it.
//!
//! It touches no process, file, clock or thread, so it runs in a browser too. A [`Subject`] runs the
//! solution for it; the crate `gridpaths-run` has the one that uses processes.
//!
//! The modules stand in floors, and each uses only those below it:
//!
//! | Floor | Modules |
//! |---|---|
//! | A repair | `repair` |
//! | The whole check | `check`, `vet`, `identify`, `suite` |
//! | Evidence, and its ranking | `diagnose`, `measure` |
//! | Probes | `model`, `own_table`, `repeat`, `timeout` |
//! | Finding a failure | `search`, `given`, `shrink` |
//! | Running a solution | `subject`, `runner`, `harness`, `budget` |
//! | Texts and inputs | `source`, `language`, `solution`, `edits`; `case`, `generate` |

#![forbid(unsafe_code)]
#![warn(missing_docs, clippy::print_stdout, clippy::print_stderr)]

pub mod budget;
mod case;
mod caveat;
mod check;
mod diagnose;
mod edits;
pub mod finding;
mod function;
mod generate;
mod given;
pub mod harness;
mod identify;
pub mod language;
mod measure;
mod mistake;
mod model;
mod outcome;
pub mod own_table;
mod repair;
mod repeat;
mod report;
mod runner;
mod search;
mod shrink;
pub mod solution;
pub mod source;
mod subject;
mod suite;
mod tally;
#[cfg(test)]
mod tests;
mod timeout;
mod vet;

pub use budget::MEMORY_LIMIT;
pub use case::{Case, NamedCase};
pub use caveat::{Caveat, Usage};
pub use check::{Options, check};
pub use function::{Function, ParameterType};
pub use generate::{Impossible, Request, random_case, write_map};
pub use identify::{Answered, Hint, answered_problems};
pub use language::{Environment, Language, Missing, Mode, Source, Unmet, Version};
pub use mistake::Mistake;
pub use outcome::{Crash, Outcome};
pub use repair::{Drafting, repair};
pub use report::{Counterexample, Note, Repair, Report, Verdict};
pub use subject::{Abilities, Loaded, Observation, Replay, Subject, Trial};
pub use suite::{suite, telling_inputs};
pub use tally::{InputKind, Tally};
pub use timeout::shows_endless_loop;

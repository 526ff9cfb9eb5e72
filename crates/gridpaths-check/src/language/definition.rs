//! All that a check knows of one language. Each has a file beside this one, which fills it in.

use std::time::Duration;

use super::Source;
use super::environment::Environment;
use super::missing::Missing;
use super::needs::Version;
use crate::function::Function;
use crate::outcome::Outcome;
use crate::source::Syntax;

/// Far more than any judge allows.
pub(crate) const LARGE_INPUT_SECONDS: u64 = 10;

pub(crate) struct Definition {
    /// Its name in messages.
    pub(crate) name: &'static str,
    /// Its name in judges' files, links and saved work.
    pub(crate) id: &'static str,
    /// The usual one comes first.
    pub(crate) extensions: &'static [&'static str],
    /// The name of the solution's copy that is compiled, as it appears in traces.
    pub(crate) copy_name: &'static str,
    pub(crate) syntax: Syntax,
    /// Patterns that give pasted code away, each with how sure a sign it is, from 1 to 9.
    pub(crate) marks: &'static [(u8, &'static str)],
    /// How most judges run it.
    pub(crate) usual: Environment,
    /// About how long a process of it takes to start on Linux.
    pub(crate) start: Duration,
    /// Patterns for code that is sure to need a version, the newest first.
    pub(crate) additions: &'static [(Version, &'static str)],
    /// How code calls in a well-known library. The group that matches is its name.
    pub(crate) libraries: Option<&'static str>,
    /// The CPU time after which it is stopped on a large input.
    pub(crate) large_input_seconds: u64,
    /// How long a repair is searched for.
    pub(crate) repair_seconds: u64,
    /// The ways in which it is built besides [`Mode::Judges`], [`Mode::Logging`] and [`Mode::Draft`].
    pub(crate) modes: &'static [Mode],
    /// How GCC and Clang compile it, if they do.
    pub(crate) dialect: Option<&'static Dialect>,
    /// A judge's name for a function, which is in camel case, as the language spells it.
    pub(crate) spell: fn(&str) -> String,
    /// The text that is compiled in place of the author's. It has the same lines.
    pub(crate) prepare: fn(&Source, Option<&Function>) -> String,
    /// Where calls of the logger go, and what they look like.
    pub(crate) grammar: Grammar,
    /// Adds the logger to a text that calls it: in scope everywhere, and out of reach of its macros.
    pub(crate) with_logger: fn(&str) -> String,
    pub(crate) crashes: CrashWords,
    /// How it says that a library is absent. The group that matches is the library's name.
    pub(crate) absent_library: &'static str,
    /// What else this machine lacks, if that is behind a compiler's or a crash's message.
    pub(crate) missing: fn(&Source, &str, Option<&Function>) -> Option<Missing>,
    /// Whether an outcome shows that the function ended without a value.
    pub(crate) forgot_to_return: fn(&Source, &Outcome, Option<&Function>) -> bool,
}

/// What is particular to C, or to C++.
pub(crate) struct Dialect {
    /// The harness's file that includes the solution and calls its function.
    pub(super) core: &'static str,
    /// The harness's file that fills fresh memory on the heap, if the language has a way to.
    pub(super) heap_filler: Option<&'static str>,
    /// The headers that nearly every solution needs.
    pub(super) common_headers: &'static str,
    /// More files to go beside the solution, by name.
    pub(super) files: fn(&Source) -> Vec<(&'static str, String)>,
    /// The options that tell the core how to read the arguments and make the call, and any others.
    pub(super) options: fn(&Source, Option<&Function>) -> Vec<String>,
    /// The options of each attempt to compile, given the compiler's newest standard of C++.
    pub(super) attempts: fn(&Source, &str) -> Vec<String>,
}

/// Patterns for what a language's runtime prints about a crash.
pub(crate) struct CrashWords {
    /// The group that matches is the message. `^` and `$` match at each line.
    pub(crate) message: &'static str,
    pub(crate) out_of_memory: &'static str,
    pub(crate) stack_overflow: &'static str,
    /// Whether a trace ends with the innermost call, and does not begin with it.
    pub(crate) ends_with_innermost: bool,
}

/// The message of an exception in Java, Python or JavaScript.
pub(super) const EXCEPTION: &str = r#"^(?:Exception in thread ".*?" )?((?:[\w$]+\.)*[\w$]*(?:Error|Exception|Exit)\b(?: \[\w+\])?(?::.*)?)$"#;

/// The families of languages whose loops, reads and writes `own_table/instrument` can find.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Grammar {
    Python,
    Braces(Braces),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Braces {
    /// C++, or the part of it that is C.
    Cpp,
    Java,
    JavaScript,
    Rust,
}

/// A way to build a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mode {
    /// As the judge does, but that a bad index into a C++ vector stops the program.
    Judges,
    /// As the judge does, without those checks of indices.
    UncheckedIndices,
    /// As the judge does, for a file in Python 2.
    Python2,
    /// Undefined behaviour and overflow are crashes that name their line. Fresh memory holds a pattern.
    Sanitised,
    /// Fresh memory, on the stack and the heap, holds zeros.
    ZeroFilled,
    /// The same build, with a pattern there.
    PatternFilled,
    /// For a text that logs its writes on standard error. A replay keeps all of that, which may be
    /// some megabytes.
    Logging,
    /// For an edit of the solution, which gets only a few trials: as the judge does, but quick to build.
    Draft,
}

impl Mode {
    /// Whether a verdict rests on it. The others only tell more about one.
    pub fn gives_verdict(self) -> bool {
        matches!(self, Self::Judges | Self::UncheckedIndices | Self::Python2)
    }
}

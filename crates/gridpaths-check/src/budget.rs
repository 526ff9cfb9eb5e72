//! Every budget of time in a check, and the limits on a solution.
//!
//! A budget bounds a series of trials: no trial is begun once it is spent. Only a slow solution
//! uses one up. Trials are [charged](charge) so that a busy machine changes nothing for any other.

use std::time::Duration;

use gridpaths::problem::Problem;

use crate::case::{Case, visitable_paths};
use crate::language::{LARGE_INPUT_SECONDS, Language, Source};

/// The most resident memory, in bytes, that a solution and its children may hold.
pub const MEMORY_LIMIT: u64 = 1 << 30;

/// Java's heap stays under that limit, so that garbage is collected before it counts.
pub const JAVA_HEAP: u64 = MEMORY_LIMIT / 4 * 3;

/// The most that a compiler may take.
pub const COMPILING: Duration = Duration::from_secs(120);

/// The most that a runtime may take to start and to load the solution.
pub fn loading(source: Option<&Source>) -> Duration {
    Duration::from_secs(if loads_library(source) { 20 } else { 5 })
}

/// The same for a whole program, up to where it reads its input. What takes longer is its own work.
pub fn starting(source: Option<&Source>) -> Duration {
    Duration::from_millis(if loads_library(source) { 20_000 } else { 1500 })
}

fn loads_library(source: Option<&Source>) -> bool {
    source.is_some_and(|it| !it.libraries().is_empty())
}

/// About what a call takes, of a function that is loaded.
pub const USUAL_CALL: Duration = Duration::from_micros(500);

/// About what it takes to start a process of a language, or of an unknown one.
pub fn usual_start(language: Option<Language>) -> Duration {
    let start = language.unwrap_or(Language::Python).definition().start;
    if cfg!(windows) { start + Duration::from_millis(30) } else { start }
}

/// A busy machine can add this much to the time that is measured of a short run.
const NOISE: Duration = Duration::from_millis(130);

/// What a run costs of a budget. A short one is charged what such runs usually take, and not what was
/// measured, so that the same inputs are tried on a quiet machine and on a busy one.
pub fn charge(measured: Duration, usual: Duration) -> Duration {
    if measured > usual + NOISE { measured } else { usual.max(measured / 4) }
}

/// However busy the machine is, a budget lasts at most this many times as long on the wall.
pub const MOST_SLOWDOWN: u32 = 8;

/// The whole search for a failure.
pub(crate) const SEARCH: Duration = Duration::from_secs(10);
/// Each aimed stage of the search has its own share, so that a solution that is slow to start still
/// gets the largest inputs.
pub(crate) const SEARCH_STAGE: Duration = Duration::from_secs(3);

/// After a failure, trying the examples, and again trying a few inputs of each other kind.
pub(crate) const SURVEY: Duration = Duration::from_secs(3);
/// Trying the most telling inputs again in the sanitised build.
pub(crate) const SANITISED: Duration = Duration::from_secs(4);
/// The most for a trial that only adds to what is known, and whose timeout would say nothing new.
pub(crate) const BRIEF_TRIAL: Duration = Duration::from_secs(2);

/// The first limit on a small input. A solution that breaks it is given its full time once more.
pub(crate) const HASTY_TRIAL: Duration = Duration::from_millis(600);
/// A trial of a solution that is known not to end, for its prints or for a tally.
pub(crate) const GLIMPSE: Duration = Duration::from_millis(300);

/// All of shrinking.
pub(crate) const SHRINKING: Duration = Duration::from_secs(8);
/// The part of it that tries the tiniest grids.
pub(crate) const SHRINKING_TO_TINIEST: Duration = Duration::from_secs(2);
/// Looking for a smaller grid on which an exponential solution is still too slow.
pub(crate) const SHRINKING_A_TIMEOUT: Duration = Duration::from_secs(5);

/// The probes without which nothing is diagnosed. It is long, so that a busy machine gives the same
/// diagnosis.
pub(crate) const REQUIRED_PROBES: Duration = Duration::from_secs(40);
/// The other probes on small grids.
pub(crate) const SMALL_PROBES: Duration = Duration::from_secs(5);
/// The probes on large grids.
pub(crate) const LARGE_PROBES: Duration = Duration::from_secs(8);
/// The limit for each of those, when the solution is known to take exponential time.
pub(crate) const EXPONENTIAL_PROBE: Duration = Duration::from_secs(1);

/// Asking for the answers on a counterexample's sub-grids.
pub(crate) const SUB_GRIDS: Duration = Duration::from_secs(1);

/// Timing the solution once on a ladder of squares: 6 x 6, 7 x 7 and so on.
pub(crate) const LADDER: Duration = Duration::from_secs(8);
/// Each square of the ladder is stopped after the time of the smallest one plus this.
pub(crate) const RUNG: Duration = Duration::from_millis(700);

/// Testing a rule that a finding would state, on inputs that it was not fitted to.
pub(crate) const FRESH_INPUTS: Duration = Duration::from_secs(2);
/// Timing the solution on ever larger grids.
pub(crate) const GROWTH: Duration = Duration::from_millis(2500);

/// Learning what a function answers with fresh state.
pub(crate) const SINGLE_CALLS: Duration = Duration::from_secs(2);
/// Looking for calls that change a later call's answer.
pub(crate) const REPEATED_CALLS: Duration = Duration::from_secs(3);
/// Looking for one of those calls that is enough.
pub(crate) const SHRINKING_CALLS: Duration = Duration::from_secs(2);

/// Even visiting every path is instant on a grid of up to this many cells.
pub(crate) const TINY_AREA: u64 = 36;

/// Any sound method is instant on a grid of up to this many cells.
pub(crate) const INSTANT_AREA: u64 = 10_000;

/// The time for such a grid. It is far more than any machine needs.
pub const INSTANT_WORK: Duration = Duration::from_secs(2);

/// No solution fills a table of more cells than this.
const LARGEST_TABLE: u64 = 100_000_000;

/// Whether solutions fill tables of millions of factorials, whatever the input, since the problem's
/// grids are too large to fill.
pub(crate) fn needs_factorials(problem: &Problem) -> bool {
    let limits = problem.limits();
    limits.rows.end().saturating_mul(*limits.cols.end()) > LARGEST_TABLE
}

/// The time for a large input, which is far more than any judge allows.
pub(crate) fn large_input_limit(language: Option<Language>) -> Duration {
    Duration::from_secs(
        language.map_or(LARGE_INPUT_SECONDS, |it| it.definition().large_input_seconds),
    )
}

/// After this much real time a search for a repair begins nothing new.
pub fn repair(language: Language) -> Duration {
    Duration::from_secs(language.definition().repair_seconds)
}

/// The time for one input, unless the user sets another.
pub(crate) fn default_time_limit(case: &Case, language: Option<Language>) -> Duration {
    Duration::from_secs(
        if case.area() > INSTANT_AREA
            || (case.area() > TINY_AREA && visitable_paths(case.problem()).is_some())
        {
            large_input_limit(language).as_secs()
        } else if needs_factorials(case.problem()) {
            5
        } else {
            INSTANT_WORK.as_secs()
        },
    )
}

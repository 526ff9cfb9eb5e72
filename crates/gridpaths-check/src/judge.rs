//! How the judges behave beyond their stated limits.

use gridpaths::internal::Description;

/// Whether solutions are methods of `Solution` in files that leave out their imports.
pub(crate) fn is_leetcode(problem: &Description) -> bool {
    problem.name.starts_with("leetcode")
}

/// Whether one process is called many times, so that stale state fails. Accepted solutions to
/// `school` leave their globals dirty.
pub(crate) fn repeats_calls(problem: &Description) -> bool {
    problem.function.is_some() && problem.name != "school"
}

/// Whether 1 x 1 is within the limits and yet never asked: most accepted Java solutions to
/// `pedestrian` fail on it.
pub(crate) fn skips_single_cell(problem: &Description) -> bool {
    problem.name == "pedestrian"
}

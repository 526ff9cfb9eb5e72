//! How each kind of input went.

use gridpaths::Pos;
use gridpaths::problem::Problem;

use crate::case::Case;

/// A kind of input, as a learner would sort them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum InputKind {
    /// The examples on the judge's page.
    Examples,
    /// Inputs with more than one case.
    SeveralCases,
    /// Every grid of the smallest sizes.
    Tiny,
    /// Small grids that are a single line or have obstacles on a border.
    Borders,
    /// Grids without a path.
    NoPath,
    /// Grids whose counts pass the modulus, up to the largest.
    Large,
    /// Other small grids.
    Random,
}

/// How the inputs of one kind went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    /// The kind.
    pub kind: InputKind,
    /// How many were tried: at least one.
    pub tried: usize,
    /// How many of those failed.
    pub failed: usize,
}

/// No grid of up to this many cells has enough paths to pass a modulus.
const SMALL_AREA: u64 = 100;
const TINY_AREA: u64 = 6;

impl InputKind {
    /// The first kind that fits: an example, several cases, no path, large, tiny, borders, or else random.
    pub(crate) fn of(case: &Case, examples: &[Case]) -> Self {
        let (rows, cols) = case.size();
        let is_on_border = |(pos, _): (Pos, _)| {
            (pos.row == 0 || pos.col == 0 || pos.row == rows - 1 || pos.col == cols - 1)
                && !case.grid().is_beside_triangle(pos)
        };
        if examples.contains(case) {
            Self::Examples
        } else if case.instance().has_several_cases() {
            Self::SeveralCases
        } else if case.expected().is_zero() {
            Self::NoPath
        } else if is_large(case) {
            Self::Large
        } else if case.area() <= TINY_AREA {
            Self::Tiny
        } else if rows.min(cols) == 1 || case.grid().special_cells().any(is_on_border) {
            Self::Borders
        } else {
            Self::Random
        }
    }
}

pub(crate) fn is_large(case: &Case) -> bool {
    case.area() > SMALL_AREA
}

/// The judge's examples.
pub(crate) fn examples(problem: &Problem) -> Vec<Case> {
    problem.examples().filter_map(|example| Case::given(example).ok()).collect()
}

/// Counts one input, and keeps the tallies in the order of their kinds.
pub(crate) fn add(tallies: &mut Vec<Tally>, kind: InputKind, has_failed: bool) {
    let index = tallies.binary_search_by_key(&kind, |it| it.kind).unwrap_or_else(|index| {
        tallies.insert(index, Tally { kind, tried: 0, failed: 0 });
        index
    });
    tallies[index].tried += 1;
    tallies[index].failed += usize::from(has_failed);
}

/// Counts a failure that the search did not meet, if the tallies would otherwise call its kind right.
pub(crate) fn add_if_news(tallies: &mut Vec<Tally>, failure: &Case) {
    let kind = InputKind::of(failure, &examples(failure.problem()));
    if tallies.iter().any(|it| it.kind == kind && it.failed == 0) {
        add(tallies, kind, true);
    }
}

//! The forms that each mistake takes in real code.

use std::mem::discriminant;

use gridpaths::Cell;
use gridpaths::internal::{Description, Heading, Layout, Rule};

use super::closed_form::Formula;
use super::number::Type;
use crate::mistake::Mistake;

/// One form of a mistake.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Flaw {
    SwappedCoordinates,
    SwappedSides(Overrun),
    ZeroBased,
    /// A border is all ones, on its obstacles too or only beyond them.
    BorderOnes {
        along: Along,
        on_obstacles: bool,
    },
    SentinelReturned(Hopeless),
    /// The marker is added in, along the borders too or only inside them.
    SentinelSummed {
        along: Along,
        on_borders: bool,
    },
    StartLost,
    BlockedEnd(Ends),
    SingleLine(Along),
    StraightAsOpen(Along),
    StraightAsBlocked,
    /// What is found beyond one straight cell, if that is another, is 0 or else its whole count.
    StraightRun {
        along: Along,
        finds_zero: bool,
    },
    GoalTwice,
    /// Never reduces, in this type.
    Unreduced(Type),
    /// Gives the right remainder plus some multiple of the modulus.
    Unfinished,
    /// Reduces only at the end, or has an exact count to hold, in this type.
    Narrow(Type),
    /// Computes a binomial coefficient in a type that its products outgrow.
    NarrowFormula(Formula, Type),
    Modulus(u64),
    /// Gives the right remainder less some multiple of the modulus.
    Negative,
}

/// Which steps a flaw concerns: code for rows and for columns is often written twice.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Along {
    Both,
    Only(Heading),
}

/// What comes of exchanging the sides of a grid that is not square, short of a crash.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Overrun {
    /// Cells outside the grid are taken for this kind.
    Reads(Cell),
    /// The cells are read as one stream, and cut into rows of the wrong length.
    Reshapes,
    /// Only the table has the wrong shape, so nothing does.
    Crashes,
}

/// When the marker is returned.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Hopeless {
    NoPath,
    /// A blocked end is seen to first.
    NoPathBetweenOpenEnds,
    GoalBlocked,
    EndBlocked,
    GoalWalledIn,
}

/// Which blocked ends are taken for open.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Ends {
    Start,
    Goal,
    Both,
    /// Only the cell of a 1 x 1 grid.
    Single,
}

impl Along {
    pub(super) fn covers(self, heading: Heading) -> bool {
        self == Self::Both || self == Self::Only(heading)
    }
}

impl Flaw {
    pub(crate) fn mistake(self) -> Mistake {
        match self {
            Self::SwappedCoordinates => Mistake::SwappedCoordinates,
            Self::SwappedSides(_) => Mistake::SwappedSides,
            Self::ZeroBased => Mistake::ZeroBasedCells,
            Self::BorderOnes { .. } => Mistake::BorderPastObstacle,
            Self::SentinelReturned(_) => Mistake::SentinelReturned,
            Self::SentinelSummed { .. } => Mistake::SentinelSummed,
            Self::StartLost => Mistake::StartLost,
            Self::BlockedEnd(_) => Mistake::BlockedEndIgnored,
            Self::SingleLine(_) => Mistake::SingleLineGrid,
            Self::StraightAsOpen(_) => Mistake::StraightAsOpen,
            Self::StraightAsBlocked => Mistake::StraightAsBlocked,
            Self::StraightRun { .. } => Mistake::StraightRun,
            Self::GoalTwice => Mistake::GoalCountedTwice,
            Self::Unreduced(_) | Self::Unfinished => Mistake::MissingModulus,
            Self::Narrow(kind) | Self::NarrowFormula(_, kind) => {
                kind.bits().map_or(Mistake::FloatPrecision, Mistake::Overflow)
            }
            Self::Modulus(modulus) => Mistake::WrongModulus(modulus),
            Self::Negative => Mistake::NegativeRemainder,
        }
    }

    /// Whether no one solution can have both.
    pub(super) fn excludes(self, other: Self) -> bool {
        let reduces = |flaw| {
            use Flaw::{Narrow, NarrowFormula, Unfinished, Unreduced};
            matches!(flaw, Unreduced(_) | Unfinished | Narrow(_) | NarrowFormula(..))
        };
        discriminant(&self) == discriminant(&other) || (reduces(self) && reduces(other))
    }
}

/// The flaws that show on small grids, of those that a solution to `problem` can have.
pub(crate) fn logic_flaws(problem: &Description) -> Vec<Flaw> {
    let limits = &problem.limits;
    let alongs = [Along::Both, Along::Only(Heading::Right), Along::Only(Heading::Down)];
    let pairs = || alongs.into_iter().flat_map(|along| [(along, false), (along, true)]);
    let mut flaws = vec![Flaw::StartLost];
    match problem.layout {
        // With a list, exchanging the sides is the same thing, transposed.
        Layout::Puddles | Layout::List => flaws.extend([Flaw::SwappedCoordinates, Flaw::ZeroBased]),
        Layout::Roads => flaws.push(Flaw::SwappedCoordinates),
        _ if limits.square => {}
        _ => {
            let reads = [Cell::Open, Cell::Blocked].map(Overrun::Reads);
            let overruns = reads.into_iter().chain([Overrun::Reshapes, Overrun::Crashes]);
            flaws.extend(overruns.map(Flaw::SwappedSides));
        }
    }
    if limits.kinds.len() > 1 {
        flaws.extend(pairs().map(|(along, on_obstacles)| Flaw::BorderOnes { along, on_obstacles }));
        flaws.push(Flaw::SentinelReturned(Hopeless::NoPath));
    }
    if limits.kinds.contains(&Cell::Blocked) {
        flaws.push(Flaw::SentinelReturned(Hopeless::GoalWalledIn));
        flaws.extend(
            pairs().map(|(along, inside)| Flaw::SentinelSummed { along, on_borders: !inside }),
        );
        if !limits.open_ends {
            let when =
                [Hopeless::NoPathBetweenOpenEnds, Hopeless::GoalBlocked, Hopeless::EndBlocked];
            flaws.extend(when.map(Flaw::SentinelReturned));
            flaws.extend([Ends::Start, Ends::Goal, Ends::Both, Ends::Single].map(Flaw::BlockedEnd));
        }
    }
    if limits.sides.contains(&1) {
        flaws.extend(alongs.map(Flaw::SingleLine));
    }
    if limits.kinds.contains(&Cell::Straight) {
        flaws.extend(alongs.map(Flaw::StraightAsOpen));
        flaws.push(Flaw::StraightAsBlocked);
        flaws.extend(pairs().map(|(along, whole)| Flaw::StraightRun { along, finds_zero: !whole }));
    }
    if limits.kinds.iter().any(|&kind| Rule::of(kind).minds_entry()) {
        flaws.push(Flaw::GoalTwice);
    }
    flaws
}

/// The flaws that show only in large counts, with a wrong modulus for each of `moduli`.
pub(crate) fn arithmetic_flaws(problem: &Description, moduli: &[u64]) -> Vec<Flaw> {
    let mut flaws = Type::ALL.map(Flaw::Narrow).to_vec();
    if problem.modulus.is_some() {
        flaws.extend([Flaw::Unfinished, Flaw::Negative]);
        flaws.extend(Type::ALL.map(Flaw::Unreduced));
    }
    if problem.layout == Layout::Sides {
        for formula in Formula::ALL {
            let whole = Type::ALL.into_iter().filter(|kind| kind.bits().is_some());
            flaws.extend(whole.map(|kind| Flaw::NarrowFormula(formula, kind)));
        }
    }
    let wrong = moduli.iter().filter(|&&modulus| Some(modulus) != problem.modulus);
    flaws.extend(wrong.map(|&modulus| Flaw::Modulus(modulus)));
    flaws
}

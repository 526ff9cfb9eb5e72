//! The forms that each mistake takes in real code.

use std::mem::discriminant;

use gridpaths::{Cell, Heading, Step};

use super::closed_form::Formula;
use super::number::{Type, Value};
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
    /// This marker is the answer on some or all of the grids that have no path.
    SentinelReturned(Value),
    /// The marker is added in, along the borders too or only inside them.
    SentinelSummed {
        along: Along,
        on_borders: bool,
        marker: Value,
    },
    /// The start holds 0. Other flaws also make every answer 0, so only a table tells this one.
    StartLost,
    StartTwice,
    BlockedEnd(OpenedEnds),
    SingleLine(Along),
    StraightAsOpen(Along),
    StraightAsBlocked,
    /// What is found beyond one straight cell, if that is another, is 0 or else its whole count.
    /// The borders may be filled rightly by loops of their own.
    StraightRun {
        along: Along,
        finds_zero: bool,
        on_borders: bool,
    },
    GoalTwice,
    /// The goal's 0 jumps to the goal itself, which multiplies its count by this.
    GoalTimes(i128),
    Misreads(Misreading),
    Sum(SumFlaw),
    /// Never reduces, in this type.
    Unreduced(Type),
    /// Gives the right remainder plus some multiple of the modulus.
    Unfinished,
    /// Reduces only at the end, or has an exact count to hold, in this type.
    Narrow(Type),
    /// Writes `a + b % M` in 32 bits, where `b` came with this heading, and may reduce at the end.
    ReducesOne {
        heading: Heading,
        finishes: bool,
    },
    /// Writes `(a + b + M) % M` in 32 bits, which do not hold three such terms.
    ThreeTerms,
    /// Adds the counts of three steps or more in 32 bits, and then reduces.
    LongSum,
    /// Counts with a table of factorials, and this product outgrows its type before it is reduced.
    NarrowProduct(Product),
    /// Counts exactly, and takes the remainder in a double, as Python does with `% (1e9 + 7)`.
    Rounded,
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

/// What happens when the sides of a grid that is not square are exchanged.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Overrun {
    /// Cells outside the grid are taken for this kind.
    Reads(Cell),
    /// The cells are read as one stream, and cut into rows of the wrong length.
    Reshapes,
    /// The table alone has its sides exchanged: either it is overrun, or the answer is right.
    Crashes,
}

/// Which blocked ends are taken for open.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum OpenedEnds {
    Start,
    Goal,
    Both,
    /// Only the cell of a 1 x 1 grid.
    Single,
}

/// The product that is too large for the type in which it is computed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Product {
    /// `f[i - 1] * i % M`, in 32 bits.
    NextFactorial,
    /// `f[n] * inverse[k] * inverse[n - k] % M`, in 64 bits.
    ThreeFactors,
    /// The paths to an obstacle times the paths on from it, in 32 bits.
    PathsThrough,
}

impl Product {
    pub(super) fn bits(self) -> u32 {
        if self == Self::ThreeFactors { 64 } else { 32 }
    }
}

/// One way to get a best sum wrong. A *bound* is what stands for "no path" where the least sum is
/// sought, and is negated for the greatest.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum SumFlaw {
    /// It walks from the best start, or from each. Of equal neighbours it takes the first, or the last.
    Greedy {
        from_each_start: bool,
        prefers_last: bool,
    },
    BestOfEachRow,
    Opposite,
    /// The neighbours beyond the edge hold this bound.
    Outside(i64),
    /// They hold the extreme of 32 bits, to which the cell's number is added.
    OutsideOverflows,
    /// The best of the ends, or of each cell's neighbours, is sought from this bound.
    SeeksFrom {
        bound: i64,
        in_each_cell: bool,
    },
    WrapsRound,
    /// The number of the start, or of the goal, is added so many times.
    End {
        is_goal: bool,
        times: i128,
    },
    /// Of a whole row of ends, only the first is read, or only the last.
    OneEnd {
        is_last: bool,
    },
    /// It fills its one row from the left, or from the right.
    Overwrites {
        from_left: bool,
    },
}

impl SumFlaw {
    fn mistake(self) -> Mistake {
        match self {
            Self::Greedy { .. } => Mistake::Greedy,
            Self::BestOfEachRow => Mistake::StepsIgnored,
            Self::Opposite => Mistake::WrongObjective,
            Self::Outside(0) | Self::SeeksFrom { bound: 0, .. } => Mistake::ZeroWins,
            Self::Outside(_) | Self::SeeksFrom { .. } => Mistake::SmallInfinity,
            Self::OutsideOverflows => Mistake::InfinityOverflows,
            Self::WrapsRound => Mistake::WrapsRound,
            Self::End { times: 0, .. } => Mistake::EndLeftOut,
            Self::End { .. } => Mistake::EndAddedTwice,
            Self::OneEnd { .. } => Mistake::OneEndOnly,
            Self::Overwrites { .. } => Mistake::RowOverwritten,
        }
    }
}

/// One way to get a rule wrong.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Misreading {
    /// It lacks this step or slide.
    Drops(Step),
    /// Each slide is a single step, of which this is the first that is missed.
    NeverSlides(Step),
    CutsCorners,
    /// What it adds to the least turns, to the most, and to the gap between two.
    Turns([i64; 3]),
    IgnoresVia,
}

impl Misreading {
    pub(super) fn mistake(self) -> Mistake {
        match self {
            Self::Drops(step) | Self::NeverSlides(step) => Mistake::MissingStep(step),
            Self::CutsCorners => Mistake::CutCorner,
            Self::Turns(_) => Mistake::TurnsOffByOne,
            Self::IgnoresVia => Mistake::ViaIgnored,
        }
    }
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
            Self::StartTwice => Mistake::StartCountedTwice,
            Self::BlockedEnd(_) => Mistake::BlockedEndIgnored,
            Self::SingleLine(_) => Mistake::SingleLineGrid,
            Self::StraightAsOpen(_) => Mistake::StraightAsOpen,
            Self::StraightAsBlocked => Mistake::StraightAsBlocked,
            Self::StraightRun { .. } => Mistake::StraightRun,
            Self::GoalTwice => Mistake::GoalCountedTwice,
            Self::GoalTimes(_) => Mistake::ZeroJumps,
            Self::Sum(flaw) => flaw.mistake(),
            Self::Misreads(misreading) => misreading.mistake(),
            Self::Unreduced(_) | Self::Unfinished => Mistake::MissingModulus,
            Self::Narrow(kind) | Self::NarrowFormula(_, kind) => {
                kind.bits().map_or(Mistake::FloatPrecision, Mistake::Overflow)
            }
            Self::NarrowProduct(product) => Mistake::Overflow(product.bits()),
            Self::ReducesOne { finishes: true, .. } | Self::ThreeTerms | Self::LongSum => {
                Mistake::Overflow(32)
            }
            Self::ReducesOne { finishes: false, .. } => Mistake::MissingModulus,
            Self::Rounded => Mistake::FloatPrecision,
            Self::Modulus(modulus) => Mistake::WrongModulus(modulus),
            Self::Negative => Mistake::NegativeRemainder,
        }
    }

    /// The same flaw with another marker, if it has one.
    pub(crate) fn with_marker(self, marker: Value) -> Option<Self> {
        match self {
            Self::SentinelReturned(_) => Some(Self::SentinelReturned(marker)),
            Self::SentinelSummed { along, on_borders, .. } => {
                Some(Self::SentinelSummed { along, on_borders, marker })
            }
            _ => None,
        }
    }

    /// Whether no one solution can have both.
    pub(super) fn excludes(self, other: Self) -> bool {
        let reduces = |flaw: Self| {
            use Mistake::{FloatPrecision, MissingModulus, Overflow};
            matches!(flaw.mistake(), MissingModulus | Overflow(_) | FloatPrecision)
        };
        match (self, other) {
            (Self::Sum(own), Self::Sum(other)) => discriminant(&own) == discriminant(&other),
            _ => discriminant(&self) == discriminant(&other) || (reduces(self) && reduces(other)),
        }
    }
}

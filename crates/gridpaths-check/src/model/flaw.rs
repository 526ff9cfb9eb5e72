//! The forms that each mistake takes in real code.

use std::mem::discriminant;

use gridpaths::problem::{Problem, Shape};
use gridpaths::{Cell, Heading};

use super::closed_form::Formula;
use super::factorials::{self, Product};
use super::number::{Type, Value};
use super::rules::{self, Misreading};
use crate::generate::{has_rules, has_turning_cells};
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
    BlockedEnd(Ends),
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
    Misreads(Misreading),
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
            Self::StartTwice => Mistake::StartCountedTwice,
            Self::BlockedEnd(_) => Mistake::BlockedEndIgnored,
            Self::SingleLine(_) => Mistake::SingleLineGrid,
            Self::StraightAsOpen(_) => Mistake::StraightAsOpen,
            Self::StraightAsBlocked => Mistake::StraightAsBlocked,
            Self::StraightRun { .. } => Mistake::StraightRun,
            Self::GoalTwice => Mistake::GoalCountedTwice,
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
        discriminant(&self) == discriminant(&other) || (reduces(self) && reduces(other))
    }
}

/// The flaws that show on small grids, of those that a solution to `problem` can have.
pub(crate) fn logic_flaws(problem: &Problem) -> Vec<Flaw> {
    let limits = problem.limits();
    let alongs = [Along::Both, Along::Only(Heading::Right), Along::Only(Heading::Down)];
    let pairs = || alongs.into_iter().flat_map(|along| [(along, false), (along, true)]);
    let mut flaws = vec![Flaw::StartLost];
    if has_rules(problem) {
        flaws.extend(rules::misreadings(problem).into_iter().map(Flaw::Misreads));
        return flaws;
    }
    let has = |is_shape: fn(Shape) -> bool| problem.fields().iter().any(|it| is_shape(it.shape()));
    if limits.most_listed.is_some() {
        // Exchanging the sides as well would be the same mistake, transposed.
        flaws.push(Flaw::SwappedCoordinates);
    } else if !limits.is_square {
        let reads = [Cell::Open, Cell::Blocked].map(Overrun::Reads);
        let overruns = reads.into_iter().chain([Overrun::Reshapes, Overrun::Crashes]);
        flaws.extend(overruns.map(Flaw::SwappedSides));
    }
    if has(|shape| matches!(shape, Shape::Points { origin: 1, .. })) {
        flaws.push(Flaw::ZeroBased);
    }
    if limits.kinds.len() > 1 {
        flaws.extend(pairs().map(|(along, on_obstacles)| Flaw::BorderOnes { along, on_obstacles }));
        flaws.push(Flaw::SentinelReturned(Value::MARKER));
    }
    if limits.kinds.contains(&Cell::Blocked) {
        flaws.extend(pairs().map(|(along, inside)| Flaw::SentinelSummed {
            along,
            on_borders: !inside,
            marker: Value::MARKER,
        }));
        if !limits.has_open_ends {
            flaws.extend([Ends::Start, Ends::Goal, Ends::Both, Ends::Single].map(Flaw::BlockedEnd));
        }
    }
    if limits.rows.contains(&1) || limits.cols.contains(&1) {
        flaws.extend(alongs.map(Flaw::SingleLine));
    }
    if limits.kinds.contains(&Cell::Straight) {
        flaws.extend(alongs.map(Flaw::StraightAsOpen));
        flaws.push(Flaw::StraightAsBlocked);
        for on_borders in [true, false] {
            flaws.extend(pairs().map(|(along, whole)| Flaw::StraightRun {
                along,
                finds_zero: !whole,
                on_borders,
            }));
        }
    }
    // Both double every answer. Only a solution with a count for each direction can have the first.
    flaws.push(if has_turning_cells(problem) { Flaw::GoalTwice } else { Flaw::StartTwice });
    if factorials::can_solve(problem) {
        // The inverse of 2 is already as large as the modulus.
        flaws.push(Flaw::NarrowProduct(Product::ThreeFactors));
    }
    flaws
}

/// The flaws that show only in large counts, with a wrong modulus for each of `moduli`.
pub(crate) fn arithmetic_flaws(problem: &Problem, moduli: &[u64]) -> Vec<Flaw> {
    let mut flaws = Type::ALL.map(Flaw::Narrow).to_vec();
    if problem.modulus().is_some() {
        flaws.extend([Flaw::Unfinished, Flaw::Negative, Flaw::Rounded]);
        for heading in [Heading::Right, Heading::Down] {
            flaws.extend([false, true].map(|finishes| Flaw::ReducesOne { heading, finishes }));
        }
        flaws.extend(Type::ALL.map(Flaw::Unreduced));
        flaws.push(Flaw::ThreeTerms);
    }
    if factorials::can_solve(problem) {
        let has_obstacles = problem.limits().kinds.contains(&Cell::Blocked);
        flaws.push(Flaw::NarrowProduct(Product::NextFactorial));
        flaws.extend(has_obstacles.then_some(Flaw::NarrowProduct(Product::PathsThrough)));
    }
    if problem.modulus().is_none() && problem.limits().kinds == [Cell::Open] {
        for formula in Formula::ALL {
            let whole = Type::ALL.into_iter().filter(|kind| kind.bits().is_some());
            flaws.extend(whole.map(|kind| Flaw::NarrowFormula(formula, kind)));
        }
    }
    if has_rules(problem) {
        // The others depend on the order in which a solution adds, which rules leave open.
        flaws.retain(|flaw| match *flaw {
            Flaw::Narrow(kind) | Flaw::Unreduced(kind) => kind != Type::Double,
            _ => matches!(flaw, Flaw::Unfinished | Flaw::Negative | Flaw::Rounded),
        });
        let can_overflow = problem.modulus().is_some() && rules::has_long_sums(problem);
        flaws.extend(can_overflow.then_some(Flaw::LongSum));
    }
    let wrong = moduli.iter().filter(|&&modulus| Some(modulus) != problem.modulus());
    flaws.extend(wrong.map(|&modulus| Flaw::Modulus(modulus)));
    flaws
}

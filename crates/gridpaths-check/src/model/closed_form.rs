//! The usual ways to compute a binomial coefficient, in a type that is too narrow for them.

use super::number::Type;

/// A way to count the paths across an empty grid without a table.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Formula {
    /// `n! / (k! (n-k)!)`.
    Factorials,
    /// `n! / k! / (n-k)!`.
    FactorialsInTurn,
    /// The product of the numerators over the product of the denominators.
    Products(Steps),
    /// Multiplies and divides in turn, from the smallest numerator or from the largest.
    Running { steps: Steps, rising: bool },
}

/// Which steps are chosen among all.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Steps {
    Fewer,
    Down,
    Right,
}

impl Formula {
    pub(super) const ALL: [Self; 11] = [
        Self::Factorials,
        Self::FactorialsInTurn,
        Self::Products(Steps::Fewer),
        Self::Products(Steps::Down),
        Self::Products(Steps::Right),
        Self::Running { steps: Steps::Fewer, rising: true },
        Self::Running { steps: Steps::Down, rising: true },
        Self::Running { steps: Steps::Right, rising: true },
        Self::Running { steps: Steps::Fewer, rising: false },
        Self::Running { steps: Steps::Down, rising: false },
        Self::Running { steps: Steps::Right, rising: false },
    ];

    /// The result for these numbers of steps, or `None` for a division by zero.
    pub(super) fn evaluate(self, kind: Type, downs: i128, rights: i128) -> Option<i128> {
        let total = downs + rights;
        let times = |a: i128, b: i128| kind.wrap(a.wrapping_mul(b));
        let product = |after: i128, last: i128| (after + 1..=last).fold(1, times);
        let chosen = |steps| match steps {
            Steps::Fewer => downs.min(rights),
            Steps::Down => downs,
            Steps::Right => rights,
        };
        match self {
            Self::Factorials => {
                product(0, total).checked_div(times(product(0, downs), product(0, rights)))
            }
            Self::FactorialsInTurn => {
                product(0, total).checked_div(product(0, downs))?.checked_div(product(0, rights))
            }
            Self::Products(steps) => {
                product(total - chosen(steps), total).checked_div(product(0, chosen(steps)))
            }
            Self::Running { steps, rising } => Some((1..=chosen(steps)).fold(1, |count, index| {
                let factor = if rising { total - chosen(steps) + index } else { total + 1 - index };
                times(count, factor) / index
            })),
        }
    }
}

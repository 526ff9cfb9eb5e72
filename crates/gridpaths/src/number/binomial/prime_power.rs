//! Binomials of any size modulo a prime power, by Granville's form of Lucas's theorem.
//!
//! A *unit* is an integer that the prime `p` does not divide. Let `U(n)` be the product of the units
//! up to `n`. Then:
//!
//! ```text
//!   n! = p^k * U(n) * U(n / p) * U(n / p^2) * ..
//!   7! = 3^2 * (1 * 2 * 4 * 5 * 7) * (1 * 2)        for p = 3
//! ```
//!
//! Units have inverses, so they can be divided, and the powers of `p` are counted apart.

use super::unit_products::{self, Checkpoints, Fraction, UnitProducts};
use super::{BinomialSample, BinomialsNeeded, sample_shift};
use crate::error::Result;
use crate::limits::Cost;
use crate::number::PrimePower;
use crate::progress::Reporter;
use crate::workers::Workers;

/// A table of checkpoints is kept to 256 MiB: a larger one saves little.
const MOST_CHECKPOINTS: u64 = 1 << 25;
/// Checkpoints are at most 2^26 apart, because a job cannot be cancelled between two of them.
const LARGEST_LOG_SPACING: u32 = 26;
/// For the divisions that lead from one level of a binomial to the next.
const LEVEL_NANOSECONDS: f64 = 6.0;

/// How binomials are found for one prime power, and what that is expected to take.
#[derive(Clone, Copy, Debug)]
pub(crate) struct PrimePowerMethod {
    checkpoints: Checkpoints,
    /// A run of at most this many integers is multiplied out, and a longer one looked up.
    longest_run: u64,
    pub(crate) setup: Cost,
    /// For one binomial, on one thread.
    pub(crate) nanoseconds: f64,
}

impl PrimePowerMethod {
    /// The cheapest method for these binomials.
    pub(crate) fn choose(
        power: PrimePower,
        needed: BinomialsNeeded,
        sample: &BinomialSample,
        workers: Workers,
    ) -> Self {
        let average = AverageBinomial::of(sample, power);
        let total = |method: &Self| {
            let binomials = needed.count * method.nanoseconds / workers.count() as f64;
            method.setup.then(Cost::new(binomials, 0.0))
        };
        let cheapest = Self::candidates(power, needed, &average, workers)
            .min_by(|a, b| total(a).order(&total(b)));
        cheapest.expect("the widest spacing is always a candidate")
    }

    /// Every method that can give these binomials, each once.
    fn candidates(
        power: PrimePower,
        needed: BinomialsNeeded,
        average: &AverageBinomial,
        workers: Workers,
    ) -> impl Iterator<Item = Self> {
        let full = UnitProducts::full_reach(power).min(needed.total);
        // With checkpoints for the short side only, each numerator is multiplied out.
        let short = (needed.short < full).then_some(needed.short);
        let all = std::iter::once(full).chain(short).flat_map(move |reach| {
            let spacings = 0..=reach.max(1).ilog2().min(LARGEST_LOG_SPACING);
            spacings.flat_map(move |log_spacing| {
                [false, true].map(|by_shifting| Checkpoints { reach, log_spacing, by_shifting })
            })
        });
        all.filter(move |checkpoints| {
            let is_small = checkpoints.blocks() <= MOST_CHECKPOINTS
                || checkpoints.log_spacing == LARGEST_LOG_SPACING;
            let can_shift = power.exponent == 1 && (2 << checkpoints.log_spacing) + 2 < power.prime;
            is_small && (can_shift || !checkpoints.by_shifting)
        })
        .map(move |checkpoints| {
            Self::new(power, checkpoints, checkpoints.reach == full, average, workers)
        })
    }

    fn new(
        power: PrimePower,
        checkpoints: Checkpoints,
        is_full: bool,
        average: &AverageBinomial,
        workers: Workers,
    ) -> Self {
        let per_integer = unit_products::nanoseconds_per_integer(power);
        let (length, blocks) = (1u64 << checkpoints.log_spacing, checkpoints.blocks());
        let (shared, scratch) = if checkpoints.by_shifting {
            sample_shift::nanoseconds_and_bytes(length, blocks, power.modulus)
        } else {
            (checkpoints.reach as f64 * per_integer + blocks as f64 * 8.0, 0.0)
        };
        let nanoseconds = shared / workers.count() as f64 + blocks as f64 * 3.0 * per_integer;
        let setup = Cost::new(nanoseconds, blocks as f64 * 8.0 + scratch);

        let longest_run = if is_full { length / 2 } else { u64::MAX };
        let fraction = if power.modulus.products_fit_u64() { 9.0 } else { 22.0 };
        let fetch = fraction + if blocks > 1 << 20 { 30.0 } else { 0.0 };
        // The nearest checkpoint is a quarter of their spacing away, on average.
        let look_up = |n: u64| fetch + n.min(length / 4) as f64 * per_integer;
        let of_level = |&([short, long, total], weight): &([u64; 3], f64)| {
            let numerator = match total - long {
                run if run <= longest_run => run as f64 * per_integer,
                _ => look_up(total) + look_up(long),
            };
            weight * (LEVEL_NANOSECONDS + numerator + look_up(short))
        };
        let products: f64 = average.multiplied.iter().map(of_level).sum();
        let nanoseconds = 10.0 + average.levels_scanned * LEVEL_NANOSECONDS + products;
        Self { checkpoints, longest_run, setup, nanoseconds }
    }
}

/// The work in a sample of binomials, divided by their number.
#[derive(Default)]
struct AverageBinomial {
    /// The levels at which carries are counted.
    levels_scanned: f64,
    /// The levels of the binomials that are not 0, each with its weight.
    multiplied: Vec<([u64; 3], f64)>,
}

impl AverageBinomial {
    fn of(sample: &BinomialSample, power: PrimePower) -> Self {
        let (all, mut average) = (sample.iter().map(|it| it.1).sum::<f64>(), Self::default());
        for &(steps, weight) in sample {
            let (levels, weight) = (levels(steps.row, steps.col, power.prime), weight / all);
            let scanned = levels.clone().inspect(|_| average.levels_scanned += weight);
            if carries(scanned, power.exponent).is_some() {
                average.multiplied.extend(levels.map(|level| (level, weight)));
            }
        }
        average
    }
}

/// The short side, the long side and their sum, divided by each power of `prime` in turn.
#[inline]
fn levels(down: u64, right: u64, prime: u64) -> impl Iterator<Item = [u64; 3]> + Clone {
    let (short, long) = (down.min(right), down.max(right));
    std::iter::successors(Some([short, long, short + long]), move |&[short, long, total]| {
        (total >= prime).then(|| [short / prime, long / prime, total / prime])
    })
    .take_while(|[_, long, total]| long < total)
}

/// The number of carries, which by Kummer's theorem is the power of the prime in the binomial.
/// `None` as soon as it reaches `exponent`, since the binomial is then 0.
#[inline]
fn carries(mut levels: impl Iterator<Item = [u64; 3]>, exponent: u32) -> Option<u32> {
    levels.try_fold(0, |carries, [short, long, total]| {
        Some(carries + (total - long - short) as u32).filter(|&it| it < exponent)
    })
}

pub(crate) struct PrimePowerBinomials {
    power: PrimePower,
    longest_run: u64,
    units: UnitProducts,
}

impl PrimePowerBinomials {
    pub(crate) fn new(
        power: PrimePower,
        method: PrimePowerMethod,
        workers: Workers,
        reporter: &Reporter,
    ) -> Result<Self> {
        let units = UnitProducts::new(power, method.checkpoints, workers, reporter)?;
        Ok(Self { power, longest_run: method.longest_run, units })
    }

    /// C(down + right, down), or `None` if that is 0.
    #[inline]
    pub(crate) fn paths(&self, down: u64, right: u64) -> Option<Fraction> {
        let PrimePower { prime, exponent, modulus } = self.power;
        let levels = levels(down, right, prime);
        let mut product = Fraction::whole(prime.pow(carries(levels.clone(), exponent)?));
        for [short, long, total] in levels {
            let numerator = if total - long <= self.longest_run {
                Fraction::whole(unit_products::between(self.power, long, total))
            } else {
                self.units.up_to(total).times(self.units.up_to(long).inverted(), modulus)
            };
            product = product
                .times(numerator, modulus)
                .times(self.units.up_to(short).inverted(), modulus);
        }
        Some(product)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::number::Modulus;

    #[test]
    fn no_method_is_listed_twice() {
        // The checkpoints of the short side are all that 7 needs, but not all that 10007 does.
        for modulus in [7, 10_007] {
            let power = Modulus::new(modulus).unwrap().factors()[0];
            let needed = BinomialsNeeded { short: 50, long: 350, total: 400, count: 1.0 };
            let methods: Vec<_> = PrimePowerMethod::candidates(
                power,
                needed,
                &AverageBinomial::default(),
                Workers::ONE,
            )
            .collect();
            assert!(methods.len() > 1);
            for (index, method) in methods.iter().enumerate() {
                assert!(
                    methods[..index].iter().all(|other| other.checkpoints != method.checkpoints)
                );
            }
        }
    }

    #[test]
    fn every_method_gives_pascals_triangle() {
        let moduli = [
            2,
            4,
            8,
            64,
            3,
            27,
            5,
            25,
            7,
            49,
            11,
            101,
            331,
            10_007,
            1 << 40,
            3u64.pow(40),
            u64::MAX - 58,
        ];
        for (rows, cols) in [(70, 70), (4, 400)] {
            for modulus in moduli.map(|m| Modulus::new(m).unwrap()) {
                let power = modulus.factors()[0];
                let needed = BinomialsNeeded {
                    short: rows - 1,
                    long: cols - 1,
                    total: rows + cols - 2,
                    count: 1.0,
                };
                for method in PrimePowerMethod::candidates(
                    power,
                    needed,
                    &AverageBinomial::default(),
                    Workers::ONE,
                ) {
                    let binomials =
                        PrimePowerBinomials::new(power, method, Workers::ONE, &Reporter::default())
                            .unwrap();
                    let mut line = vec![1; cols as usize];
                    for down in 0..rows {
                        for (right, &expected) in (0..).zip(&line) {
                            let found = binomials.paths(down, right).map_or(0, |f| {
                                modulus.mul(f.numerator, modulus.inverse(f.denominator))
                            });
                            assert_eq!(
                                found, expected,
                                "C({down} + {right}, {down}) mod {modulus:?} by {method:?}"
                            );
                        }
                        for col in 1..line.len() {
                            line[col] = modulus.add(line[col], line[col - 1]);
                        }
                    }
                }
            }
        }
    }
}

//! The decimal digits of a long number, with no long division.
//!
//! The number is cut into short pieces, and each is written in base 10^6. Then neighbours are joined
//! as `high * 2^bits + low`, all in that base, until one piece is left.

use dashu_int::UBig;
use dashu_int::ops::BitTest;
use fearless_simd::Level;

use super::binomial::product_nanoseconds;
use super::transform::{PRIMES, Transform};
use crate::limits::Cost;
use crate::workers::Workers;

/// A number in base 10^6, least limb first, with no leading zeros.
type Limbs = Vec<u32>;

const LIMB_DIGITS: usize = 6;
const BASE: u64 = 10u64.pow(LIMB_DIGITS as u32);
const PIECE_LIMBS: usize = 512;
/// The most bytes for which 256^bytes fits in that many limbs.
const PIECE_BYTES: usize =
    ((PIECE_LIMBS * LIMB_DIGITS) as f64 * std::f64::consts::LOG2_10) as usize / 8;
/// The lengths that this method takes. Below them the big-integer library is as fast. Above them a
/// coefficient of a product could pass the product of the two primes.
const BITS: std::ops::Range<usize> = 150_000..8 * PIECE_BYTES * ((1 << 22) / PIECE_LIMBS);

/// What [`digits`] takes for a number of this length.
pub(crate) fn cost(bits: f64, workers: Workers) -> Cost {
    let nanoseconds = match BITS.contains(&(bits as usize)) {
        true => 0.035 * bits * bits.log2().powi(2) / (workers.count().min(2) as f64).sqrt(),
        false => 8.0 * product_nanoseconds(bits / 2.0),
    };
    Cost::new(nanoseconds, 3.0 * bits)
}

pub(crate) fn digits(number: &UBig, threads: usize) -> String {
    if !BITS.contains(&number.bit_len()) {
        return number.to_string();
    }
    Workers::new(threads).run(|workers| text(&limbs(number, Level::new(), workers)))
}

fn limbs(number: &UBig, level: Level, workers: Workers) -> Limbs {
    let bytes = number.to_le_bytes();
    let pieces = Vec::from_iter(bytes.chunks(PIECE_BYTES));
    let mut pieces =
        workers.map(pieces.len(), |index| short_limbs(&UBig::from_le_bytes(pieces[index])));
    let longest = PIECE_LIMBS * pieces.len().next_power_of_two();
    let transforms = workers.map(2, |index| Transform::new(PRIMES[index], longest, level));
    // What a unit of each piece is worth in units of the piece before.
    let (mut weight, mut length) = (short_limbs(&(UBig::ONE << (8 * PIECE_BYTES))), PIECE_LIMBS);
    while pieces.len() > 1 {
        length *= 2;
        let weights = workers.map(2, |index| transforms[index].forward(&weight, length));
        let weighted = |high: Option<&Limbs>, low: &[u32]| {
            let residues = workers.map(2, |index| {
                let (transform, weights) = (&transforms[index], &weights[index]);
                let values =
                    high.map_or_else(|| weights.clone(), |it| transform.forward(it, length));
                transform.product(values, weights)
            });
            carried(&residues[0], &residues[1], low)
        };
        let joined = |pair: usize| match pieces.get(2 * pair + 1) {
            Some(high) => weighted(Some(high), &pieces[2 * pair]),
            None => pieces[2 * pair].clone(),
        };
        (pieces, weight) = workers.join(
            || workers.map(pieces.len().div_ceil(2), joined),
            || if pieces.len() > 2 { weighted(None, &[]) } else { Vec::new() },
        );
    }
    pieces.pop().unwrap_or_default()
}

fn short_limbs(number: &UBig) -> Limbs {
    let limb =
        |digits: &[u8]| digits.iter().fold(0, |sum, digit| 10 * sum + u32::from(digit - b'0'));
    number.to_string().trim_start_matches('0').as_bytes().rchunks(LIMB_DIGITS).map(limb).collect()
}

/// `addend` plus the number whose limbs, before any carry, have these residues by the two primes.
fn carried(first: &[u32], second: &[u32], addend: &[u32]) -> Limbs {
    let [small, large] = PRIMES;
    let (reciprocal, mut carry) = (large.reciprocal(small.value), 0);
    let limbs = first.iter().zip(second).enumerate().map(|(index, (&first, &second))| {
        let multiples = large.mul(large.sub(second, first), reciprocal);
        let limb = u64::from(first) + u64::from(multiples) * u64::from(small.value);
        let sum = limb + u64::from(addend.get(index).copied().unwrap_or(0)) + carry;
        carry = sum / BASE;
        (sum % BASE) as u32
    });
    let mut limbs = Vec::from_iter(limbs);
    limbs.truncate(limbs.iter().rposition(|&limb| limb != 0).map_or(0, |last| last + 1));
    limbs
}

fn text(limbs: &[u32]) -> String {
    let digits =
        |&limb: &u32| [100_000, 10_000, 1000, 100, 10, 1].map(|it| b'0' + (limb / it % 10) as u8);
    let digits = Vec::from_iter(limbs.iter().rev().map(digits));
    String::from_utf8_lossy(digits.as_flattened()).trim_start_matches('0').to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn zeros_and_nines_at_the_cuts_are_kept() {
        let texts = [
            format!("1{}", "0".repeat(130_000)),
            format!("7{}7", "0".repeat(130_000)),
            "9".repeat(130_001),
            "9081726354".repeat(13_000),
        ];
        for text in texts {
            for threads in [1, 2, 5] {
                assert!(digits(&text.parse().unwrap(), threads) == text, "{threads} threads");
            }
        }
    }

    #[test]
    fn any_number_of_pieces_gives_the_digits_that_division_does() {
        for pieces in 1..=9 {
            let power = UBig::ONE << (8 * PIECE_BYTES * pieces);
            for number in [&power - 1u8, &power / 7u8, &power + 1u8] {
                for level in [Level::new(), Level::baseline()] {
                    assert!(text(&limbs(&number, level, Workers::ONE)) == number.to_string());
                }
            }
        }
    }
}

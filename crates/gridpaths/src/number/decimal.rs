//! The decimal digits of a long number, on several threads.

use dashu_int::UBig;
use dashu_int::ops::{BitTest, DivRem};

use super::binomial::product_nanoseconds;
use crate::limits::Cost;
use crate::workers::Workers;

/// A shorter number is converted in less time than it takes to start a thread.
const LEAST_BITS_FOR_THREADS: usize = 200_000;

/// What [`digits`] takes for a number of this length.
pub(crate) fn cost(bits: f64, workers: Workers) -> Cost {
    let threads = workers.count().min(2) as f64;
    Cost::new(8.0 * product_nanoseconds(bits / 2.0) / threads.sqrt(), bits)
}

pub(crate) fn digits(number: &UBig, threads: usize) -> String {
    if number.bit_len() < LEAST_BITS_FOR_THREADS {
        return number.to_string();
    }
    Workers::new(threads).run(|workers| in_parts(number, workers.count(), workers))
}

fn in_parts(number: &UBig, parts: usize, workers: Workers) -> String {
    if parts < 2 || number.bit_len() < LEAST_BITS_FOR_THREADS {
        return number.to_string();
    }
    // Dividing by 10^n is a shift and a division by 5^n, which is shorter.
    let low_digits = (number.bit_len() as f64 * std::f64::consts::LOG10_2 / 2.0) as usize;
    let (low_bits, shifted) = number.clone().split_bits(low_digits);
    let (high, rest) = shifted.div_rem(UBig::from(5u8).pow(low_digits));
    let low = rest << low_digits | low_bits;
    let (high, low) =
        workers.join(|| in_parts(&high, parts / 2, workers), || in_parts(&low, parts / 2, workers));
    high + &"0".repeat(low_digits - low.len()) + &low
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
}

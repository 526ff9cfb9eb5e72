//! One row of least sums from the row above it.
//!
//! With a step right, `sum[i] = number[i] + min(offer[i], sum[i - 1])`, where `offer` is the least
//! sum that a step down brings. That seems to go cell by cell. But with `S` the running sums of the
//! numbers, it is `S[i]` plus the running minimum of `offer + number - S`, and both of those scans
//! are a few shifts of a vector.

use fearless_simd::{Simd, SimdIntElement, prelude::*};

use crate::prefetch::prefetch_pages;

/// An integer that sums are kept in. Its arithmetic wraps, so the caller must repeat a row in a
/// wider one if the row's numbers turn out too large for it.
pub(super) trait Sum: Copy + Ord + Default + Into<i128> {
    /// What a cell starts from that no path reaches. Numbers are added to it as to any sum.
    const FAR: Self;
    /// While no path's sum can be larger than this, nothing overflows and `FAR` stays far.
    const LIMIT: u128;

    fn truncate(value: i128) -> Self;
    fn plus(self, other: Self) -> Self;
    fn times(self, other: Self) -> Self;

    /// `None` if no path has it.
    fn finite(self) -> Option<i128> {
        Some(self.into()).filter(|&it| it < Self::FAR.into() / 2)
    }
}

macro_rules! sums {
    ($($type:ty)*) => {$(
        impl Sum for $type {
            const FAR: Self = 1 << (Self::BITS - 2);
            const LIMIT: u128 = 1 << (Self::BITS - 4);

            #[inline(always)]
            fn truncate(value: i128) -> Self {
                value as Self
            }

            #[inline(always)]
            fn plus(self, other: Self) -> Self {
                self.wrapping_add(other)
            }

            #[inline(always)]
            fn times(self, other: Self) -> Self {
                self.wrapping_mul(other)
            }
        }
    )*};
}
sums!(i32 i64 i128);

/// The steps of a row.
#[derive(Clone, Copy)]
pub(super) struct Pattern {
    pub(super) goes_right: bool,
    /// Where in a line the sums are that the steps down bring to the first cell: 0 for a step
    /// `1,1`, 1 for `1,0` and 2 for `1,-1`. One is repeated if there are fewer.
    pub(super) sources: [usize; 3],
    /// Whether the numbers are negated, which makes the greatest sum the least.
    pub(super) negates: bool,
}

/// Open cells side by side, with no path into the first from the left.
pub(super) struct Stretch<'a, T> {
    pub(super) numbers: &'a [T],
    /// The sums of the row above, from one cell further left to one further right.
    pub(super) above: &'a [T],
    pub(super) sums: &'a mut [T],
}

/// How far a stretch has been swept.
pub(super) struct Swept<T> {
    cells: usize,
    last_sum: T,
    /// The least and the greatest of the numbers and 0.
    range: [T; 2],
}

impl<T: Sum> Swept<T> {
    pub(super) fn nothing() -> Self {
        Self { cells: 0, last_sum: T::FAR, range: [T::default(); 2] }
    }
}

/// Sweeps the rest of a stretch cell by cell. Returns the largest size of any of its numbers.
#[inline(always)]
pub(super) fn finish<T: Sum>(pattern: Pattern, stretch: Stretch<T>, swept: Swept<T>) -> u128 {
    let Stretch { numbers, above, sums } = stretch;
    let Swept { cells, mut last_sum, range: [mut least, mut most] } = swept;
    let ([a, b, c], sign) = (pattern.sources, T::truncate(if pattern.negates { -1 } else { 1 }));
    for (at, &number) in numbers.iter().enumerate().skip(cells) {
        let offer = above[at + a].min(above[at + b]).min(above[at + c]);
        let offer = if pattern.goes_right { offer.min(last_sum) } else { offer };
        last_sum = offer.plus(number.times(sign));
        sums[at] = last_sum;
        (least, most) = (least.min(number), most.max(number));
    }
    least.into().unsigned_abs().max(most.into().unsigned_abs())
}

/// Sweeps a stretch, as far as they go in whole vectors. Returns what [`finish`] does.
#[inline(always)]
pub(super) fn sweep<S: Simd, T: Sum + SimdIntElement>(
    simd: S,
    pattern: Pattern,
    mut stretch: Stretch<T>,
) -> u128 {
    let has_one_source = pattern.sources.iter().all(|&it| it == pattern.sources[0]);
    let is_plain = has_one_source && !pattern.negates;
    let swept = match (pattern.goes_right, is_plain) {
        _ if stretch.numbers.len() < T::Native::<S>::LEN => Swept::nothing(),
        (true, true) => vectors::<S, T, true, true>(simd, pattern, &mut stretch),
        (true, false) => vectors::<S, T, true, false>(simd, pattern, &mut stretch),
        (false, _) => vectors::<S, T, false, false>(simd, pattern, &mut stretch),
    };
    finish(pattern, stretch, swept)
}

/// A pattern `IS_PLAIN` if it has one step down and negates nothing.
#[inline(always)]
fn vectors<S: Simd, T: Sum + SimdIntElement, const GOES_RIGHT: bool, const IS_PLAIN: bool>(
    simd: S,
    pattern: Pattern,
    stretch: &mut Stretch<T>,
) -> Swept<T> {
    let lanes = T::Native::<S>::LEN;
    let zero = T::Native::<S>::splat(simd, T::default());
    let far = T::Native::<S>::splat(simd, T::FAR);
    let flip = T::Native::<S>::splat(simd, T::truncate(-i128::from(pattern.negates)));
    let (mut carried, mut least, mut most) = (far, zero, zero);
    let [a, b, c] = pattern.sources.map(|source| stretch.above[source..].chunks_exact(lanes));
    let cells = stretch.numbers.chunks_exact(lanes).zip(stretch.sums.chunks_exact_mut(lanes));
    for ((numbers, sums), (a, (b, c))) in cells.zip(a.zip(b.zip(c))) {
        prefetch_pages(simd, &numbers[0]);
        let mut numbers = T::Native::<S>::from_slice(simd, numbers);
        (least, most) = (least.min(numbers), most.max(numbers));
        let mut offers = T::Native::<S>::from_slice(simd, a);
        if !IS_PLAIN {
            numbers = (numbers ^ flip) - flip;
            offers = offers.min(T::Native::<S>::from_slice(simd, b));
            offers = offers.min(T::Native::<S>::from_slice(simd, c));
        }
        let mut best = offers + numbers;
        if GOES_RIGHT {
            let running = scan(
                numbers,
                T::default(),
                #[inline(always)]
                |a, b| a + b,
            );
            let entered = scan(
                best - running,
                T::FAR,
                #[inline(always)]
                |a, b| a.min(b),
            );
            best = running + entered.min(carried);
            carried = T::Native::<S>::splat(simd, best[lanes - 1]);
        }
        best.store_slice(sums);
    }
    let cells = stretch.numbers.len() / lanes * lanes;
    Swept { cells, last_sum: carried[0], range: [least.reduce_min(), most.reduce_max()] }
}

/// Combines each lane with all before it. `neutral` stands in for those before the first.
#[inline(always)]
fn scan<S: Simd, V: SimdBase<S>>(
    mut lanes: V,
    neutral: V::Element,
    combine: impl Fn(V, V) -> V,
) -> V {
    lanes = combine(lanes, lanes.shift_elements_right::<1>(neutral));
    if V::LEN > 2 {
        lanes = combine(lanes, lanes.shift_elements_right::<2>(neutral));
    }
    if V::LEN > 4 {
        lanes = combine(lanes, lanes.shift_elements_right::<4>(neutral));
    }
    if V::LEN > 8 {
        lanes = combine(lanes, lanes.shift_elements_right::<8>(neutral));
    }
    lanes
}

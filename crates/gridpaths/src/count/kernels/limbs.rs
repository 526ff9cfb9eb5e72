//! Big integers that can be added on vectors, and the kernel that takes them through a tile.
//!
//! A limb has spare high bits, so a whole tile of additions needs no carry. The carries move up one
//! limb when the next tile loads the number.

use dashu_int::UBig;
use fearless_simd::{Simd, prelude::*};

use super::bans::Bans;
use crate::error::Result;
use crate::limits;

/// The side of a tile, whose cells are then the bits of a word, row by row.
pub(super) const TILE: usize = 8;
/// A tile multiplies a limb by at most C(16, 8) = 12870, which is less than 2^14.
pub(super) const LIMB_BITS: u32 = 50;
const LIMB_MASK: u64 = (1 << LIMB_BITS) - 1;
/// The limbs in the widest vector, and in a cache line.
const LINE_LIMBS: usize = 8;

/// The same limbs of the `TILE` numbers along one side of a tile.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Block([[u64; LINE_LIMBS]; TILE]);

/// The `TILE` big integers along one side of a tile.
pub(super) struct TileSide {
    /// From the lowest limbs up. The first is all zeros, so that those load a carry of 0.
    blocks: Vec<Block>,
}

impl TileSide {
    /// The limbs that a number of up to `bits` bits takes.
    pub(super) fn pitch(bits: f64) -> f64 {
        (((bits / f64::from(LIMB_BITS) + 2.0) / LINE_LIMBS as f64).ceil() + 1.0) * LINE_LIMBS as f64
    }

    /// Zeros, with room to grow to `bits`.
    pub(super) fn new(bits: f64) -> Result<Self> {
        let (mut blocks, limbs) = (Vec::new(), Self::pitch(bits));
        let room = blocks.try_reserve_exact(limbs as usize / LINE_LIMBS);
        room.map_err(|_| limits::out_of_memory(limbs * (TILE * size_of::<u64>()) as f64))?;
        blocks.push(Block::default());
        Ok(Self { blocks })
    }

    pub(super) fn set_first_to_one(&mut self) {
        self.blocks.push(Block::default());
        self.blocks[1].0[0][0] = 1;
    }

    /// The blocks that the numbers take once their carries have moved.
    #[inline(always)]
    fn carried_len(&self) -> usize {
        let tops =
            self.blocks.last().into_iter().flat_map(|it| it.0.map(|line| line[LINE_LIMBS - 1]));
        self.blocks.len() + usize::from(tops.fold(0, |all, top| all | top) > LIMB_MASK)
    }

    pub(super) fn value(&self, index: usize) -> UBig {
        let limbs: Vec<UBig> =
            self.blocks[1..].iter().flat_map(|it| it.0[index]).map(UBig::from).collect();
        fn join(limbs: &[UBig]) -> UBig {
            match limbs {
                [] => UBig::ZERO,
                [limb] => limb.clone(),
                _ => {
                    let (low, high) = limbs.split_at(limbs.len() / 2);
                    join(low) + (join(high) << (low.len() * LIMB_BITS as usize))
                }
            }
        }
        join(&limbs)
    }
}

/// The limbs of a number from `limb` on in the upper of two blocks, with the carries from below.
#[inline(always)]
fn load<S: Simd>(simd: S, [lower, upper]: &[Block; 2], index: usize, limb: usize) -> S::u64s {
    let (line, lanes) = (&upper.0[index], S::u64s::LEN);
    let own = S::u64s::from_slice(simd, &line[limb..][..lanes]);
    let below = match limb.checked_sub(1) {
        Some(below) => S::u64s::from_slice(simd, &line[below..][..lanes]),
        None => own.shift_elements_right::<1>(lower.0[index][LINE_LIMBS - 1]),
    };
    (own & LIMB_MASK) + (below >> LIMB_BITS)
}

/// Replaces the numbers that enter a tile from above and from the left with those that leave it
/// downward and to the right.
#[inline(always)]
pub(super) fn sweep_tile<S: Simd>(
    simd: S,
    bans: Bans<u64>,
    above: &mut TileSide,
    left: &mut TileSide,
) {
    let len = above.carried_len().max(left.carried_len());
    above.blocks.resize_with(len, Block::default);
    left.blocks.resize_with(len, Block::default);
    let bans = bans.into_array();
    if bans == [bans[0]; 4] {
        sweep_limbs(simd, &[masks(simd, bans[0])], above, left);
    } else {
        let [a, b, c, d] = bans;
        let masks = [masks(simd, a), masks(simd, b), masks(simd, c), masks(simd, d)];
        sweep_limbs(simd, &masks, above, left);
    }
}

/// All ones for each cell that does not ban the move.
#[inline(always)]
fn masks<S: Simd>(simd: S, ban: u64) -> [u64; TILE * TILE] {
    let lanes = S::u64s::LEN;
    let mut masks = [0; TILE * TILE];
    for (index, masks) in masks.chunks_exact_mut(lanes).enumerate() {
        let shifts = S::u64s::from_fn(simd, |lane| (index * lanes + lane) as u64);
        (((S::u64s::splat(simd, ban) >> shifts) & 1) - 1).store_slice(masks);
    }
    masks
}

/// `sum & mask`, for a mask of all ones or none. With mask registers that is part of the addition.
#[inline(always)]
fn masked<S: Simd>(simd: S, sum: S::u64s, mask: u64) -> S::u64s {
    match S::u64s::LEN {
        LINE_LIMBS => {
            S::mask64s::from_bitmask(simd, mask & 0xff).select(sum, S::u64s::splat(simd, 0))
        }
        _ => sum & mask,
    }
}

/// Sweeps the tile once for each vector of limbs. There is a mask for each of the four moves, or
/// just one if every cell allows all moves or none.
#[inline(always)]
fn sweep_limbs<S: Simd, const MASKS: usize>(
    simd: S,
    masks: &[[u64; TILE * TILE]; MASKS],
    above: &mut TileSide,
    left: &mut TileSide,
) {
    let lanes = S::u64s::LEN;
    // From the top down, so that the carries from below are still the old ones.
    for end in (2..=above.blocks.len()).rev() {
        let pairs = above.blocks[..end].last_chunk_mut().zip(left.blocks[..end].last_chunk_mut());
        let Some((above, left)) = pairs else { return };
        for limb in (0..LINE_LIMBS / lanes).rev().map(|vector| vector * lanes) {
            // Otherwise every mask is widened to a vector before the loop, and spilled.
            let masks = std::hint::black_box(masks);
            let mut down = [S::u64s::splat(simd, 0); TILE];
            for (col, down) in down.iter_mut().enumerate() {
                *down = load(simd, above, col, limb);
            }
            for row in 0..TILE {
                let mut right = load(simd, left, row, limb);
                for (col, down) in down.iter_mut().enumerate() {
                    let mask = |index: usize| masks[index % MASKS][row * TILE + col];
                    (right, *down) = if MASKS == 1 {
                        let sum = masked(simd, right + *down, mask(0));
                        (sum, sum)
                    } else {
                        (
                            (right & mask(0)) + (*down & mask(2)),
                            (right & mask(1)) + (*down & mask(3)),
                        )
                    };
                }
                right.store_slice(&mut left[1].0[row][limb..][..lanes]);
            }
            for (line, down) in above[1].0.iter_mut().zip(down) {
                down.store_slice(&mut line[limb..][..lanes]);
            }
        }
    }
}

//! Turns runs of cell characters into bit planes, 64 at a time.

use fearless_simd::{Level, Simd, dispatch, prelude::*, u8x64};

use crate::grid::Cell;
use crate::grid::cell::CODE_BITS;

/// The most bytes that one step looks at.
pub(super) const STEP_BYTES: usize = 128;

/// The characters that a map has used so far. Most maps use two or three, and each costs one
/// comparison a step, so any other is left to the careful reader, which then adds it here.
pub(super) struct Known {
    level: Level,
    characters: Vec<(u8, Cell)>,
}

/// Where cells go: `planes`, from the byte `start` on, at most `room` of them.
pub(super) struct Target<'a> {
    pub(super) planes: &'a mut [Vec<u8>],
    pub(super) start: usize,
    pub(super) room: usize,
}

impl Known {
    pub(super) fn new(level: Level) -> Self {
        Self { level, characters: Vec::new() }
    }

    #[inline]
    pub(super) fn cell(&self, c: char) -> Option<Cell> {
        self.characters.iter().find(|known| char::from(known.0) == c).map(|known| known.1)
    }

    pub(super) fn add(&mut self, byte: u8, cell: Cell) {
        self.characters.push((byte, cell));
    }

    /// Writes the known cells at the front of `bytes`, each after `separator` if there is one, and
    /// returns their number. Stops early rather than look past the end of `bytes`. The target has
    /// a plane for every known cell.
    #[inline]
    pub(super) fn run(&self, bytes: &[u8], separator: Option<u8>, target: Target) -> usize {
        dispatch!(self.level, simd => match self.characters[..] {
            [a, b] => run(simd, &[a, b], bytes, separator, target),
            [a, b, c] => run(simd, &[a, b, c], bytes, separator, target),
            ref any => run(simd, any, bytes, separator, target),
        })
    }
}

#[inline(always)]
fn run<S: Simd>(
    simd: S,
    known: &[(u8, Cell)],
    bytes: &[u8],
    separator: Option<u8>,
    target: Target,
) -> usize {
    let Target { planes, start, room } = target;
    let mut count = 0;
    for step in bytes.chunks_exact(if separator.is_some() { 128 } else { 64 }) {
        let first = u8x64::from_slice(simd, &step[..64]);
        let (cells, separated) = match separator {
            None => (first, u64::MAX),
            Some(separator) => {
                let (gaps, cells) = first.deinterleave(u8x64::from_slice(simd, &step[64..]));
                (cells, gaps.simd_eq(separator).to_bitmask())
            }
        };
        let (mut recognised, mut words) = (0, [0; CODE_BITS]);
        for &(byte, cell) in known {
            let found = cells.simd_eq(byte).to_bitmask();
            recognised |= found;
            for (bit, word) in words.iter_mut().enumerate() {
                *word |= found & u64::from(cell.rule().code >> bit & 1).wrapping_neg();
            }
        }
        let valid = recognised & separated;
        let is_whole = valid == u64::MAX && room - count >= 64;
        let taken = if is_whole { 64 } else { (valid.trailing_ones() as usize).min(room - count) };
        let kept = if is_whole { u64::MAX } else { (1 << taken) - 1 };
        for (plane, word) in planes.iter_mut().zip(words) {
            plane[start + count / 8..][..8].copy_from_slice(&(word & kept).to_le_bytes());
        }
        count += taken;
        if !is_whole {
            break;
        }
    }
    count
}

//! Turns runs of cell characters into bit planes, 64 at a time.

use fearless_simd::{Level, Simd, dispatch, prelude::*, u8x64};

use crate::grid::Cell;
use crate::grid::cell::CODE_BITS;
use crate::prefetch::prefetch;

/// The most bytes that one step looks at.
pub(super) const STEP_BYTES: usize = 128;

/// The characters that a map has used so far. Most maps use two or three, and each costs one
/// comparison a step, so any other is left to the careful reader, which then adds it here.
pub(super) struct Known {
    level: Level,
    characters: Vec<Character>,
}

#[derive(Clone, Copy)]
struct Character {
    byte: u8,
    cell: Cell,
    /// All ones for each plane in which the cell has a bit.
    masks: [u64; CODE_BITS],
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
        self.characters.iter().find(|known| char::from(known.byte) == c).map(|known| known.cell)
    }

    pub(super) fn add(&mut self, byte: u8, cell: Cell) {
        let masks =
            std::array::from_fn(|bit| u64::from(cell.rule().code >> bit & 1).wrapping_neg());
        self.characters.push(Character { byte, cell, masks });
    }

    /// Writes the known cells at the front of `bytes`, each after `separator` if there is one, and
    /// returns their number. Stops early rather than look past the end of `bytes`. The target has
    /// a plane for every known cell.
    #[inline]
    pub(super) fn run(&self, bytes: &[u8], separator: Option<u8>, target: Target) -> usize {
        let Target { planes, start, room } = target;
        let known = &self.characters[..];
        dispatch!(self.level, simd => match (known, planes) {
            (&[a, b], [plane]) => run(simd, &[a, b], bytes, separator, [&mut plane[start..]], room),
            (&[a, b, c], [low, high]) => {
                run(simd, &[a, b, c], bytes, separator, [&mut low[start..], &mut high[start..]], room)
            }
            (_, [plane]) => run(simd, known, bytes, separator, [&mut plane[start..]], room),
            (_, [low, high]) => run(simd, known, bytes, separator, [&mut low[start..], &mut high[start..]], room),
            (_, [a, b, c]) => run(simd, known, bytes, separator, [a, b, c].map(|plane| &mut plane[start..]), room),
            _ => 0,
        })
    }
}

#[inline(always)]
fn run<S: Simd, const DEPTH: usize>(
    simd: S,
    known: &[Character],
    bytes: &[u8],
    separator: Option<u8>,
    planes: [&mut [u8]; DEPTH],
    room: usize,
) -> usize {
    let mut planes = planes.map(|plane| plane.as_chunks_mut::<8>().0);
    let (blocks, _) = bytes.as_chunks::<64>();
    let steps = if separator.is_some() { blocks.len() / 2 } else { blocks.len() };
    let steps = planes.iter().fold(steps, |steps, plane| steps.min(plane.len()));
    for step in 0..steps {
        let (cells, separated) = match separator {
            None => {
                // The processor's own prefetcher stops at the end of each page.
                prefetch(simd, &blocks[step][0], 2048);
                (u8x64::load_array_ref(simd, &blocks[step]), u64::MAX)
            }
            Some(separator) => {
                let first = u8x64::load_array_ref(simd, &blocks[2 * step]);
                let (gaps, cells) =
                    first.deinterleave(u8x64::load_array_ref(simd, &blocks[2 * step + 1]));
                (cells, gaps.simd_eq(separator).to_bitmask())
            }
        };
        let (mut recognised, mut words) = (0, [0; DEPTH]);
        for character in known {
            let found = cells.simd_eq(character.byte).to_bitmask();
            recognised |= found;
            for (word, mask) in words.iter_mut().zip(character.masks) {
                *word |= found & mask;
            }
        }
        let valid = recognised & separated;
        if valid != u64::MAX || step == room / 64 {
            let taken = (valid.trailing_ones() as usize).min(room - 64 * step);
            for (plane, word) in planes.iter_mut().zip(words) {
                plane[step] = (word & ((1 << taken) - 1)).to_le_bytes();
            }
            return 64 * step + taken;
        }
        for (plane, word) in planes.iter_mut().zip(words) {
            plane[step] = word.to_le_bytes();
        }
    }
    64 * steps
}

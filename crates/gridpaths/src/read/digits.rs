//! Turns runs of plain numbers into integers, 64 bytes at a time.
//!
//! Comparing vectors gives a bit for each byte that ends a number. For numbers of up to four
//! characters, the four bytes before each end are copied out, and then converted a vector at a time.
//! Longer ones are converted eight digits at a time. Anything unusual ends the run, and is left to
//! the careful reader, as is the last number of a line.

use fearless_simd::{Level, Simd, dispatch, i32x16, prelude::*, u8x64, u32x16};

use crate::grid::numbers::NumberRow;

/// The bytes before a block that are read with it. No number of a run is longer.
pub(super) const BEHIND: usize = 16;
pub(super) const BLOCK: usize = 64;
/// The most characters of a short number.
const SHORT: usize = 4;
/// The most numbers that end in one block.
const MOST_ENDS: usize = BLOCK / 2;

type Window = [u8; BEHIND + BLOCK];

pub(super) struct NumberRuns {
    level: Level,
    /// Whether any number so far was not short.
    has_long_numbers: bool,
}

impl NumberRuns {
    pub(super) fn new(level: Level) -> Self {
        Self { level, has_long_numbers: false }
    }

    /// Adds at most `room` numbers to `row`, each after `separator`, and returns the bytes that they
    /// took. `bytes` begins [`BEHIND`] bytes before the end of a cell.
    pub(super) fn read(
        &mut self,
        bytes: &[u8],
        separator: u8,
        room: usize,
        row: &mut NumberRow,
    ) -> usize {
        if bytes.get(BEHIND) != Some(&separator) {
            return 0;
        }
        let room = room.min(bytes.len() / 2);
        let mut blocks = Blocks { bytes, separator, room, ..Blocks::default() };
        if let Some(words) = row.room(room + MOST_ENDS).filter(|_| !self.has_long_numbers) {
            dispatch!(self.level, simd => read_short(simd, &mut blocks, words));
            row.keep(room - blocks.room);
            self.has_long_numbers = blocks.met_long_number;
        } else {
            dispatch!(self.level, simd => read_long(simd, &mut blocks, row));
        }
        blocks.taken
    }
}

/// The blocks of one run. In a mask, the lowest bit is for a block's first byte.
#[derive(Default)]
struct Blocks<'a> {
    bytes: &'a [u8],
    separator: u8,
    /// How many more numbers may be taken.
    room: usize,
    /// The bytes of the blocks so far, and those up to the end of their last number.
    seen: usize,
    taken: usize,
    /// The masks of the last block's digits and minus signs, and of the signs alone.
    in_number: u64,
    minus: u64,
    has_minus: bool,
    met_long_number: bool,
    is_over: bool,
}

impl<'a> Blocks<'a> {
    /// The next block, and a mask of the bytes just after each number of at most `LONGEST` characters.
    #[inline(always)]
    fn next<S: Simd, const LONGEST: usize>(&mut self, simd: S) -> Option<(&'a Window, u64)> {
        let window: &Window = self.bytes[self.seen..].first_chunk().filter(|_| !self.is_over)?;
        let block = u8x64::from_slice(simd, &window[BEHIND..]);
        let digits = (block - b'0').simd_lt(10).to_bitmask();
        let minus = block.simd_eq(b'-').to_bitmask();
        let separators = block.simd_eq(self.separator).to_bitmask();
        let in_number = digits | minus;
        let after_number = in_number << 1 | self.in_number >> 63;
        let after_minus = minus << 1 | self.minus >> 63;

        // Each step doubles the length of the runs of characters whose last byte keeps its bit.
        let both = u128::from(in_number) << 64 | u128::from(self.in_number);
        let runs = (0..LONGEST.ilog2()).fold(both, |runs, step| runs & runs << (1 << step));
        let too_long = ((runs & both << LONGEST) >> 64) as u64;
        let mut unusual = !(in_number | separators) | minus & after_number | after_minus & !digits;
        if self.separator != b' ' {
            // Two separators in a row leave a cell empty. The run's first comes after a cell.
            unusual |= separators & !after_number & !u64::from(self.seen == 0);
        }
        let stops = unusual | too_long;
        let mut ends = after_number & !in_number;
        if stops != 0 {
            self.met_long_number = too_long.trailing_zeros() < unusual.trailing_zeros();
            (ends, self.is_over) = (ends & (stops - 1) & !stops, true);
        }
        self.room = self.room.checked_sub(ends.count_ones() as usize)?;
        if let Some(last) = ends.checked_ilog2() {
            self.taken = self.seen + last as usize;
        }
        (self.seen, self.in_number, self.minus) = (self.seen + BLOCK, in_number, minus);
        self.has_minus |= minus != 0;
        Some((window, ends))
    }
}

/// `words` has [`MOST_ENDS`] more places than there is room for numbers.
#[inline(always)]
fn read_short<S: Simd>(simd: S, blocks: &mut Blocks, words: &mut [i32]) {
    let mut count = 0;
    while let Some((window, mut ends)) = blocks.next::<S, SHORT>(simd) {
        let Some(places) = words[count..].first_chunk_mut::<MOST_ENDS>() else { break };
        count += ends.count_ones() as usize;
        // To copy a few words too many costs less than to mispredict how many there are.
        for places in places.as_chunks_mut::<8>().0 {
            for place in places {
                *place = i32::from_le_bytes(bytes_before(window, ends.trailing_zeros() as usize));
                ends &= ends.wrapping_sub(1);
            }
            if ends == 0 {
                break;
            }
        }
    }
    for words in words.as_chunks_mut::<16>().0.iter_mut().take(count.div_ceil(16)) {
        let characters = i32x16::load_array_ref(simd, words).cast_unsigned();
        convert(characters, blocks.has_minus).store_array(words);
    }
}

/// The `N` bytes before the one at `end` in the block.
#[inline(always)]
fn bytes_before<const N: usize>(window: &Window, end: usize) -> [u8; N] {
    window[..BEHIND + end].last_chunk().copied().unwrap_or([0; N])
}

/// The numbers that end in the top byte of each lane.
#[inline(always)]
fn convert<S: Simd>(characters: u32x16<S>, has_minus: bool) -> i32x16<S> {
    const EACH: u32 = 0x0101_0101;
    let values = characters ^ (EACH * u32::from(b'0'));
    // The top bit of each byte that is no digit, and then also of all bytes before such a one.
    let others = (values + EACH * (0x80 - 10)) & (EACH * 0x80);
    let outside = others | others >> 8;
    let outside = outside | outside >> 16;
    let digits = values & !(outside - (outside >> 7)) & (EACH * 0x0f);
    let pairs = (digits * 10 + (digits >> 8)) & 0x00ff_00ff;
    let numbers = ((pairs * 100 + (pairs >> 16)) & 0xffff).cast_signed();
    if !has_minus {
        return numbers;
    }
    let before = others & !(outside >> 8);
    let unlike_minus = (characters ^ (EACH * u32::from(b'-'))) & (before - (before >> 7));
    (unlike_minus.simd_eq(0) & !before.simd_eq(0)).select(-numbers, numbers)
}

#[inline(always)]
fn read_long<S: Simd>(simd: S, blocks: &mut Blocks, row: &mut NumberRow) {
    while let Some((window, mut ends)) = blocks.next::<S, BEHIND>(simd) {
        while ends != 0 {
            let end = ends.trailing_zeros() as usize;
            let characters = u128::from_le_bytes(bytes_before(window, end));
            let (mut number, mut length) = last_digits((characters >> 64) as u64);
            if length == 8 {
                let (high, more) = last_digits(characters as u64);
                (number, length) = (high * 100_000_000 + number, length + more);
            }
            let is_negative = length < BEHIND && window[BEHIND + end - length - 1] == b'-';
            row.push(if is_negative { -number } else { number });
            ends &= ends - 1;
        }
    }
}

/// The value of the digits that these eight characters end with, and how many they are.
#[inline(always)]
fn last_digits(characters: u64) -> (i64, usize) {
    const EACH: u64 = 0x0101_0101_0101_0101;
    let values = characters ^ (EACH * u64::from(b'0'));
    let length = (values.wrapping_add(EACH * (0x80 - 10)) & (EACH * 0x80)).leading_zeros() / 8;
    let digits = values & !u64::MAX.unbounded_shr(8 * length);
    let pairs = (digits.wrapping_mul(10 << 8 | 1) >> 8) & 0x00ff_00ff_00ff_00ff;
    let fours = (pairs.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_ffff_0000_ffff;
    ((fours.wrapping_mul(10_000 << 32 | 1) >> 32) as i64, length as usize)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::count::tests::levels;
    use crate::rules::tests::enumeration::Dice;

    /// Whatever a run takes is what `str::parse` makes of it, and it takes nearly all that is plain.
    #[test]
    fn every_level_reads_what_the_standard_library_does() {
        let mut dice = Dice::new(0);
        for _ in 0..2000 {
            let (separator, longest) = (dice.pick(b" ,\t;"), dice.pick(&[1, 3, 4, 5, 9, 15]));
            let (has_signs, is_plain) = (dice.one_in(2), dice.one_in(2));
            let mut field = |_| {
                if !is_plain && dice.one_in(40) {
                    let odd = ["", "-", "1-2", "--1", "1.5", "#", "\n", "é", "12345678901234567"];
                    return dice.pick(&odd).to_string();
                }
                let digits = 1 + dice.below(longest) as u32;
                let sign = if has_signs && dice.one_in(2) { "-" } else { "" };
                format!("{sign}{}", dice.below(10u64.pow(digits)))
            };
            let fields = Vec::from_iter((0..150).map(&mut field));
            let line = fields.iter().flat_map(|it| [separator].into_iter().chain(it.bytes()));
            let bytes =
                Vec::from_iter([b'7'; BEHIND].into_iter().chain(line).chain([b'\n'; 2 * BLOCK]));
            for level in levels() {
                let (mut runs, mut row, mut taken) =
                    (NumberRuns::new(level), NumberRow::default(), 0);
                for _ in 0..2 {
                    taken +=
                        runs.read(&bytes[taken..], separator, fields.len() - row.len(), &mut row);
                }
                let text = str::from_utf8(&bytes[BEHIND..][..taken]).unwrap();
                let parts = text
                    .split(char::from(separator))
                    .skip(1)
                    .filter(|it| separator != b' ' || !it.is_empty());
                let expected = Vec::from_iter(parts.map(|it| it.parse::<i64>().ok()));
                assert_eq!(Vec::from_iter((0..row.len()).map(|it| row.values().get(it))), expected);
                assert!(taken == 0 || bytes[BEHIND + taken] == separator, "{fields:?}");
                assert!(!is_plain || row.len() == fields.len() - 1, "{fields:?}");
            }
        }
    }
}

//! A grid from rows of bytes in memory.

use super::alphabet::Alphabet;
use super::classify::{Known, Target};
use crate::error::{Error, Result};
use crate::grid::cell::CODE_BITS;
use crate::grid::packed::{Packed, depth_of};
use crate::grid::{Grid, Pos, check_size};
use crate::limits;

impl Grid {
    /// The grid with a byte for each cell: the number 0, 1 or 2, or a character of a map such as
    /// `b'#'`. It packs 64 cells at a time, and so is many times faster than
    /// [`from_fn`](Self::from_fn).
    ///
    /// # Errors
    ///
    /// If there is no cell, the rows differ in length, a byte is no cell, the width is over 10^8, or
    /// the cells could take more than 4 GiB.
    ///
    /// ```
    /// use gridpaths::Grid;
    ///
    /// assert_eq!(Grid::from_rows([[0, 0, 0, 0], [0, 1, 0, 0], [0, 0, 0, 0]])?.count()?, 4);
    /// assert_eq!(Grid::from_rows(["....", ".#..", "...."])?.count()?, 4);
    /// # Ok::<(), gridpaths::Error>(())
    /// ```
    pub fn from_rows<Rows>(rows: Rows) -> Result<Self>
    where
        Rows: IntoIterator<Item: AsRef<[u8]>, IntoIter: ExactSizeIterator>,
    {
        let mut rows = rows.into_iter().peekable();
        let (height, cols) = (rows.len(), rows.peek().map_or(0, |row| row.as_ref().len()));
        check_size(height as u64, cols as u64)?;
        limits::check_map_width(cols as u64)?;
        limits::check_stored_grid(Packed::bytes_for(height as u64, cols as u64, CODE_BITS))?;
        let (mut packed, mut known) =
            (Packed::new(height, cols), Known::new(fearless_simd::Level::new()));
        let mut narrow = Narrow::new();
        for (row, bytes) in (0..height).zip(rows) {
            if !narrow.pack_row(bytes.as_ref(), row, &mut packed) {
                pack_row(bytes.as_ref(), row, &mut packed, &mut known)?;
                narrow.learn(bytes.as_ref(), row, &packed);
            }
        }
        Ok(Self::from_packed(packed))
    }
}

/// Packs rows of up to eight cells, for which a run of vectors costs more than it saves.
struct Narrow {
    /// For each byte that has been seen, its cell's bit in each plane, a plane to each of its bytes.
    bits: [u32; 256],
}

impl Narrow {
    /// The bit for a byte that has not been seen.
    const UNKNOWN: u32 = 1 << (8 * CODE_BITS);

    fn new() -> Self {
        Self { bits: [Self::UNKNOWN; 256] }
    }

    /// False if the row is left to [`pack_row`].
    #[inline]
    fn pack_row(&self, bytes: &[u8], row: usize, packed: &mut Packed) -> bool {
        if bytes.len() > 8 || bytes.len() != packed.cols() {
            return false;
        }
        let bits = bytes.iter().rfold(0, |bits, &byte| bits << 1 | self.bits[usize::from(byte)]);
        let start = packed.row_start(row);
        if bits < Self::UNKNOWN {
            let planes = packed.planes_mut().iter_mut();
            planes.zip(bits.to_le_bytes()).for_each(|(plane, bits)| plane[start] = bits);
        }
        bits < Self::UNKNOWN
    }

    fn learn(&mut self, bytes: &[u8], row: usize, packed: &Packed) {
        for (col, &byte) in bytes.iter().enumerate().take_while(|_| bytes.len() <= 8) {
            let code = u32::from(packed.get(row, col).rule().code);
            self.bits[usize::from(byte)] =
                (0..CODE_BITS).map(|bit| (code >> bit & 1) << (8 * bit)).sum();
        }
    }
}

fn pack_row(bytes: &[u8], row: usize, packed: &mut Packed, known: &mut Known) -> Result<()> {
    if bytes.len() != packed.cols() {
        let (cols, found, row) = (packed.cols(), bytes.len(), row + 1);
        return Err(Error::invalid(format!("expected {cols} cells in row {row}, found {found}")));
    }
    let mut done = 0;
    while done < bytes.len() {
        // A run takes whole blocks, so the last few bytes are copied into one.
        let (mut block, rest) = ([0; 64], &bytes[done..]);
        let source = if rest.len() < block.len() {
            block[..rest.len()].copy_from_slice(rest);
            &block
        } else {
            rest
        };
        let start = packed.row_start(row) + done / 8;
        let target = Target { planes: packed.planes_mut(), start, room: rest.len() };
        let end = done + known.run(source, None, target);
        done = if end == bytes.len() { end } else { end / 8 * 8 };
        if let Some(&byte) = bytes.get(end).filter(|&&it| known.cell(it.into()).is_none()) {
            let character = char::from(if byte < 10 { b'0' + byte } else { byte });
            let cell = Alphabet::default().cell(character).ok_or_else(|| {
                let pos = Pos { row: row as u64, col: end as u64 };
                Error::invalid(format!(
                    "cell {pos} is the byte {byte}: expected 0, 1, 2 or a cell's character"
                ))
            })?;
            known.add(byte, cell);
            packed.deepen(depth_of(cell));
        }
    }
    Ok(())
}

//! Seeded random grids.

use std::collections::BTreeMap;

use gridpaths::{Cell, Grid, Pos};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

pub(crate) const P: u64 = 1_000_000_007;

/// Rows of 0, 1 and 2 with blocked cells, 10% unless stated, and one random path kept open.
pub(crate) struct Digits {
    pub(crate) cols: usize,
    pub(crate) cells: Vec<u8>,
}

impl Digits {
    pub(crate) fn random(rows: usize, cols: usize, straight_percent: u32) -> Self {
        Self::with_shares(rows, cols, 10, straight_percent)
    }

    pub(crate) fn with_shares(
        rows: usize,
        cols: usize,
        blocked_percent: u32,
        straight_percent: u32,
    ) -> Self {
        let mut random = ChaCha8Rng::seed_from_u64(1);
        let digit = |roll: u32| {
            if roll < blocked_percent {
                1
            } else {
                2 * u8::from(roll < blocked_percent + straight_percent)
            }
        };
        let mut cells: Vec<u8> = (0..rows * cols).map(|_| digit(random.next_u32() % 100)).collect();
        let (mut row, mut col) = (0, 0);
        cells[0] = 0;
        for steps in (1..rows + cols - 1).rev() {
            let goes_down = (random.next_u64() as usize % steps) < rows - 1 - row;
            (row, col) = (row + usize::from(goes_down), col + usize::from(!goes_down));
            cells[row * cols + col] = 0;
        }
        Self { cols, cells }
    }

    pub(crate) fn rows(&self) -> std::slice::ChunksExact<'_, u8> {
        self.cells.chunks_exact(self.cols)
    }

    /// It as a map of symbols.
    pub(crate) fn text(&self) -> String {
        let symbol = |&cell: &u8| ['.', '#', '+'][usize::from(cell)];
        self.rows().flat_map(|row| row.iter().map(symbol).chain(['\n'])).collect()
    }

    pub(crate) fn grid(&self) -> Grid {
        Grid::from_rows(self.rows()).expect("the grid is small")
    }
}

/// A grid with `cells` special cells away from its border, of `kinds` in turn.
pub(crate) fn scattered(rows: u64, cols: u64, cells: usize, kinds: &[Cell]) -> Grid {
    let mut random = ChaCha8Rng::seed_from_u64(2);
    let mut listed = BTreeMap::new();
    while listed.len() < cells {
        let pos = Pos {
            row: 1 + random.next_u64() % (rows - 2),
            col: 1 + random.next_u64() % (cols - 2),
        };
        listed.insert(pos, kinds[listed.len() % kinds.len()]);
    }
    Grid::from_cells(rows, cols, listed).expect("the cells are inside")
}

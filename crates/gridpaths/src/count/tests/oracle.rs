//! The truth: enumeration, and a naive counter that is tested against it.

use num_bigint::BigUint;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::{Cell, Count, Grid, Pos, Query};

pub(super) const ALL_KINDS: &[u8] = b"#+\\>v!";
/// The special cells of grids with one, two and three planes.
pub(super) const KINDS_BY_DEPTH: [&[u8]; 3] = [b"#", b"#+", ALL_KINDS];

/// A grid of symbols and its ends.
#[derive(Clone)]
pub(super) struct Case {
    pub(super) cells: Vec<Vec<u8>>,
    pub(super) start: (usize, usize),
    pub(super) goal: (usize, usize),
}

/// Whether a path that came with the step `came` may go on with the step `goes`.
fn allows(symbol: u8, came: Option<char>, goes: char) -> bool {
    match symbol {
        b'.' => true,
        b'+' => came.is_none_or(|came| came == goes),
        b'\\' => came != Some(goes),
        b'>' => goes == 'R',
        b'v' => goes == 'D',
        _ => false,
    }
}

impl Case {
    pub(super) fn new(cells: Vec<Vec<u8>>) -> Self {
        let goal = (cells.len() - 1, cells[0].len() - 1);
        Self { cells, start: (0, 0), goal }
    }

    pub(super) fn enumerate(&self) -> u64 {
        self.paths_from(self.start, None)
    }

    fn paths_from(&self, (row, col): (usize, usize), came: Option<char>) -> u64 {
        if row > self.goal.0 || col > self.goal.1 || self.cells[row][col] == b'#' {
            return 0;
        }
        if (row, col) == self.goal {
            return 1;
        }
        let steps = [('D', (row + 1, col)), ('R', (row, col + 1))];
        let allowed = steps.into_iter().filter(|step| allows(self.cells[row][col], came, step.0));
        allowed.map(|(step, next)| self.paths_from(next, Some(step))).sum()
    }

    fn naive<N: Clone + Default>(&self, one: N, add: impl Fn(&N, &N) -> N) -> N {
        let mut below = vec![N::default(); self.goal.1 + 1];
        for row in self.start.0..=self.goal.0 {
            let mut right = N::default();
            for (col, below) in below.iter_mut().enumerate().skip(self.start.1) {
                let (symbol, zero) = (self.cells[row][col], N::default());
                let fresh = if (row, col) == self.start { &one } else { &zero };
                let sum = |is_counted: &dyn Fn(Option<char>) -> bool| {
                    let entries = [(None, fresh), (Some('R'), &right), (Some('D'), &*below)];
                    let counted = entries.into_iter().filter(|entry| is_counted(entry.0));
                    counted.fold(N::default(), |sum, entry| add(&sum, entry.1))
                };
                if (row, col) == self.goal {
                    return sum(&|_| symbol != b'#');
                }
                (right, *below) = (
                    sum(&|came| allows(symbol, came, 'R')),
                    sum(&|came| allows(symbol, came, 'D')),
                );
            }
        }
        N::default()
    }

    pub(super) fn exact(&self) -> Count {
        Count::from_le_bytes(&self.naive(BigUint::from(1u8), |a, b| a + b).to_bytes_le())
    }

    pub(super) fn modulo(&self, modulus: u64) -> u64 {
        let modulus = u128::from(modulus);
        self.naive(1 % modulus, |a, b| if a + b < modulus { a + b } else { a + b - modulus }) as u64
    }

    fn cell(&self, pos: Pos) -> Cell {
        Cell::from_symbol(self.cells[pos.row as usize][pos.col as usize].into()).unwrap()
    }

    pub(super) fn packed(&self) -> Grid {
        Grid::from_fn(self.cells.len() as u64, self.cells[0].len() as u64, |pos| self.cell(pos))
            .unwrap()
    }

    pub(super) fn listed(&self) -> Grid {
        let packed = self.packed();
        Grid::from_cells(packed.rows(), packed.cols(), packed.special_cells()).unwrap()
    }

    pub(super) fn text(&self) -> Vec<u8> {
        self.cells.join(&b'\n')
    }

    pub(super) fn query(&self) -> Query {
        let pos = |(row, col): (usize, usize)| Pos { row: row as u64, col: col as u64 };
        Query::new().start(pos(self.start)).goal(pos(self.goal))
    }
}

impl std::fmt::Debug for Case {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let text: String = self.text().into_iter().take(400).map(char::from).collect();
        write!(
            f,
            "{:?} to {:?} of {} x {}\n{text}",
            self.start,
            self.goal,
            self.cells.len(),
            self.cells[0].len()
        )
    }
}

/// Every grid of up to `most_cells` cells, with the default ends.
pub(super) fn every_grid(most_cells: usize) -> impl Iterator<Item = Case> {
    let sizes = (1..=most_cells)
        .flat_map(move |rows| (1..=most_cells / rows).map(move |cols| (rows, cols)));
    sizes.flat_map(|(rows, cols)| {
        (0..7usize.pow((rows * cols) as u32)).map(move |code| {
            let symbol = |index: usize| b".#+\\>v!"[code / 7usize.pow(index as u32) % 7];
            Case::new(
                (0..rows)
                    .map(|row| (0..cols).map(|col| symbol(row * cols + col)).collect())
                    .collect(),
            )
        })
    })
}

pub(super) struct Dice(ChaCha8Rng);

impl Dice {
    pub(super) fn new(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    pub(super) fn below(&mut self, bound: usize) -> usize {
        (self.0.next_u64() % bound as u64) as usize
    }

    pub(super) fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    /// A grid in which about `percent` of the cells are among `kinds`.
    pub(super) fn grid(&mut self, rows: usize, cols: usize, kinds: &[u8], percent: usize) -> Case {
        let mut symbol = || if self.below(100) < percent { self.pick(kinds) } else { b'.' };
        Case::new((0..rows).map(|_| (0..cols).map(|_| symbol()).collect()).collect())
    }

    /// A course of this size that has a path, perhaps inside a larger grid.
    pub(super) fn solvable(
        &mut self,
        rows: usize,
        cols: usize,
        kinds: &[u8],
        percent: usize,
    ) -> Case {
        let [top, left, bottom, right] = [(); 4].map(|()| self.below(2) * self.below(11));
        let mut case = self.grid(top + rows + bottom, left + cols + right, kinds, percent);
        (case.start, case.goal) = ((top, left), (top + rows - 1, left + cols - 1));
        let ((mut row, mut col), mut came) = (case.start, None);
        while (row, col) != case.goal {
            let (down, across) = (case.goal.0 - row, case.goal.1 - col);
            let goes = if self.below(down + across) < down { 'D' } else { 'R' };
            if !allows(case.cells[row][col], came, goes) {
                case.cells[row][col] = b'.';
            }
            (row, col, came) =
                (row + usize::from(goes == 'D'), col + usize::from(goes == 'R'), Some(goes));
        }
        if case.cells[row][col] == b'#' {
            case.cells[row][col] = b'.';
        }
        case
    }
}

#[test]
fn the_naive_counter_agrees_with_enumeration() {
    let mut dice = Dice::new(1);
    let random = (0..3000).map(|round| {
        let (rows, cols) = (1 + dice.below(7), 1 + dice.below(7));
        if round % 4 > 0 {
            let case = dice.solvable(rows, cols, ALL_KINDS, 30);
            assert!(case.enumerate() > 0);
            return case;
        }
        let ends = [(); 2].map(|()| (dice.below(rows), dice.below(cols)));
        Case { start: ends[0], goal: ends[1], ..dice.grid(rows, cols, ALL_KINDS, 30) }
    });
    for case in every_grid(4).chain(random) {
        assert_eq!(case.exact(), case.enumerate(), "{case:?}");
        assert_eq!(case.modulo(5), case.enumerate() % 5, "{case:?}");
    }
}

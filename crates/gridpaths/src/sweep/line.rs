//! The numbers of one row.

use std::ops::Range;

/// `width` numbers for each of the columns `cols`.
#[derive(Clone, Default)]
pub(super) struct Line<N> {
    pub(super) cols: Range<u64>,
    pub(super) width: usize,
    pub(super) numbers: Vec<N>,
}

impl<N: Clone + Default> Line<N> {
    pub(super) fn reset(&mut self, cols: Range<u64>, width: usize) {
        self.numbers.clear();
        self.numbers.resize((cols.end - cols.start) as usize * width, N::default());
        (self.cols, self.width) = (cols, width);
    }
}

impl<N> Line<N> {
    /// The indices of a column's numbers, of which it has none if it is outside the line.
    pub(super) fn place(&self, col: u64) -> Range<usize> {
        if !self.cols.contains(&col) {
            return 0..0;
        }
        let first = (col - self.cols.start) as usize * self.width;
        first..first + self.width
    }

    pub(super) fn at(&mut self, col: u64) -> &mut [N] {
        let place = self.place(col);
        &mut self.numbers[place]
    }
}

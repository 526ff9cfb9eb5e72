//! The numbers that cells hold: one row as it is read, and all rows of a grid.

use std::any::Any;

use fearless_simd::{Level, dispatch};

use super::cell::Cell;
use super::packed::Packed;
use super::pos::Pos;
use crate::error::{Error, Result};
use crate::{limits, message};

/// Numbers side by side, in 32 bits if they all fit.
#[derive(Clone, Copy)]
pub(crate) enum Values<'a> {
    Narrow(&'a [i32]),
    Wide(&'a [i64]),
}

impl<'a> Values<'a> {
    /// These `numbers` where they are, if they are of one of the two types.
    pub(crate) fn borrowed<T: 'static>(numbers: &'a [T]) -> Option<Self> {
        type View<T> = fn(&[T]) -> Values;
        let views: [&dyn Any; 2] =
            [&((|it| Values::Narrow(it)) as View<i32>), &((|it| Values::Wide(it)) as View<i64>)];
        views.iter().find_map(|it| it.downcast_ref::<View<T>>()).map(|view| view(numbers))
    }

    pub(crate) fn len(self) -> usize {
        match self {
            Self::Narrow(values) => values.len(),
            Self::Wide(values) => values.len(),
        }
    }

    #[inline]
    pub(crate) fn get(self, index: usize) -> Option<i64> {
        match self {
            Self::Narrow(values) => values.get(index).map(|&it| it.into()),
            Self::Wide(values) => values.get(index).copied(),
        }
    }

    /// The least and the greatest.
    fn range(self) -> [i64; 2] {
        #[inline(always)]
        fn range<T: Copy + Ord + Into<i64>>(values: &[T]) -> [i64; 2] {
            let widen = |(least, most): (T, T), &it: &T| (least.min(it), most.max(it));
            let (least, most) = values.iter().fold((values[0], values[0]), widen);
            [least.into(), most.into()]
        }
        dispatch!(Level::new(), _simd => match self {
            Self::Narrow(values) => range(values),
            Self::Wide(values) => range(values),
        })
    }
}

/// One row of numbers, whose memory serves the next row too.
#[derive(Default)]
pub(crate) struct NumberRow {
    len: usize,
    /// The numbers, until one does not fit. It may be longer than the row.
    narrow: Vec<i32>,
    /// The numbers from then on. Otherwise it is empty.
    wide: Vec<i64>,
    /// The cells that are not open, by their columns. Each holds 0.
    pub(crate) special: Vec<(usize, Cell)>,
}

impl NumberRow {
    pub(crate) fn clear(&mut self) {
        self.len = 0;
        self.wide.clear();
        self.special.clear();
    }

    pub(crate) fn len(&self) -> usize {
        self.len
    }

    pub(crate) fn values(&self) -> Values<'_> {
        match self.wide.is_empty() {
            true => Values::Narrow(&self.narrow[..self.len]),
            false => Values::Wide(&self.wide),
        }
    }

    #[inline]
    pub(crate) fn push(&mut self, number: i64) {
        match (i32::try_from(number), self.room(1)) {
            (Ok(number), Some(room)) => room[0] = number,
            (_, Some(_)) => {
                self.wide.extend(self.narrow[..self.len].iter().map(|&it| i64::from(it)));
                self.wide.push(number);
            }
            (_, None) => self.wide.push(number),
        }
        self.len += 1;
    }

    pub(crate) fn push_cell(&mut self, number: i64, cell: Cell) {
        self.special.extend((cell != Cell::Open).then_some((self.len, cell)));
        self.push(number);
    }

    /// Places for so many more numbers of 32 bits, unless the row has a wider one. Those that are
    /// filled must then be [kept](Self::keep).
    #[inline]
    pub(crate) fn room(&mut self, numbers: usize) -> Option<&mut [i32]> {
        if self.narrow.len() < self.len + numbers && self.wide.is_empty() {
            self.narrow.resize(self.len + numbers, 0);
        }
        self.wide.is_empty().then(|| &mut self.narrow[self.len..][..numbers])
    }

    pub(crate) fn keep(&mut self, numbers: usize) {
        self.len += numbers;
    }

    /// Becomes these `numbers`, which are the grid's `row`.
    pub(crate) fn fill<T: Copy + Into<i128>>(&mut self, numbers: &[T], row: u64) -> Result<()> {
        self.clear();
        let room = self.room(numbers.len()).unwrap_or_default();
        let all_fit = dispatch!(Level::new(), _simd => {
            let mut all_fit = true;
            for (place, &number) in room.iter_mut().zip(numbers) {
                *place = number.into() as i32;
                all_fit &= i128::from(*place) == number.into();
            }
            all_fit
        });
        self.len = numbers.len();
        if all_fit {
            return Ok(());
        }
        if let Some(col) = numbers.iter().position(|&it| i64::try_from(it.into()).is_err()) {
            let (pos, number) = (Pos { row, col: col as u64 }, numbers[col].into());
            let message = message!("cell {} is {}: expected -2^63 to 2^63-1", pos, number);
            return Err(Error::invalid(message));
        }
        self.wide.extend(numbers.iter().map(|&it| it.into() as i64));
        Ok(())
    }
}

/// How many rows there are so far, and how long they are.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Outline {
    pub(crate) rows: u64,
    /// The length of the last row.
    pub(crate) cols: u64,
    /// Whether the first row has one cell, and each has one more than that before it.
    pub(crate) is_triangle: bool,
}

impl Outline {
    /// Adds a row of this length, if the rows then still make a rectangle or a triangle.
    pub(crate) fn add_row(&mut self, length: usize) -> Result<()> {
        let length = length as u64;
        self.is_triangle |= (self.rows, self.cols, length) == (1, 1, 2);
        let expected =
            if self.rows == 0 { length } else { self.cols + u64::from(self.is_triangle) };
        limits::check_side(expected, "columns")?;
        limits::check_map_width(expected)?;
        if length != expected {
            let row = self.rows + 1;
            let message = message!("expected {} cells in row {}, found {}", expected, row, length);
            return Err(Error::invalid(message));
        }
        (self.rows, self.cols) = (self.rows + 1, length);
        Ok(())
    }

    /// How many cells come before `row`.
    fn cells_before(self, row: u64) -> usize {
        (if self.is_triangle { row * (row + 1) / 2 } else { row * self.cols }) as usize
    }
}

/// A number for each cell of a rectangle or a triangle.
#[derive(Clone, Default, PartialEq, Eq)]
pub(crate) struct Numbers {
    pub(crate) outline: Outline,
    /// Row after row. One of the two is empty.
    narrow: Vec<i32>,
    wide: Vec<i64>,
    /// The least and the greatest of them and 0.
    pub(crate) least: i64,
    pub(crate) greatest: i64,
}

impl Numbers {
    #[inline]
    pub(crate) fn row(&self, row: u64) -> Values<'_> {
        let cells = self.outline.cells_before(row)..self.outline.cells_before(row + 1);
        match self.wide.is_empty() {
            true => Values::Narrow(&self.narrow[cells]),
            false => Values::Wide(&self.wide[cells]),
        }
    }

    /// The number of a cell of the grid, which is 0 beside a triangle.
    #[inline]
    pub(crate) fn at(&self, pos: Pos) -> i64 {
        self.row(pos.row).get(pos.col as usize).unwrap_or(0)
    }

    pub(crate) fn first_negative(&self) -> Option<Pos> {
        let rows = if self.least < 0 { self.outline.rows } else { 0 };
        let cells = |row| (0..self.row(row).len() as u64).map(move |col| Pos { row, col });
        (0..rows).flat_map(cells).find(|&pos| self.at(pos) < 0)
    }
}

/// The rows of numbers that have been read.
#[derive(Default)]
pub(crate) struct NumberRows {
    numbers: Numbers,
    special: Vec<(Pos, Cell)>,
}

impl NumberRows {
    pub(crate) fn push(&mut self, row: &NumberRow) -> Result<()> {
        let Numbers { outline, narrow, wide, least, greatest } = &mut self.numbers;
        let place =
            |&(col, cell): &(usize, Cell)| (Pos { row: outline.rows, col: col as u64 }, cell);
        self.special.extend(row.special.iter().map(place));
        outline.add_row(row.len())?;
        let bytes = size_of_val(&narrow[..]) + size_of_val(&wide[..]);
        limits::check_stored_numbers(bytes as f64 + size_of_val(&self.special[..]) as f64)?;
        match row.values() {
            Values::Narrow(values) if wide.is_empty() => narrow.extend(values),
            Values::Narrow(values) => wide.extend(values.iter().map(|&it| i64::from(it))),
            Values::Wide(values) => {
                wide.extend(std::mem::take(narrow).into_iter().map(i64::from));
                wide.extend(values);
            }
        }
        let [low, high] = row.values().range();
        (*least, *greatest) = (low.min(*least), high.max(*greatest));
        Ok(())
    }

    /// The kinds of its cells, of which those beside a triangle are blocked, and its numbers.
    pub(super) fn finish(self) -> Result<(Packed, Numbers)> {
        let Outline { rows, cols, is_triangle } = self.numbers.outline;
        limits::check_side(rows, "rows")?;
        let mut packed = Packed::new(rows as usize, cols as usize);
        for (pos, cell) in self.special {
            packed.mark(pos.row as usize, pos.col as usize, cell);
        }
        for row in (0..packed.rows()).filter(|_| is_triangle) {
            packed.fill(row, row + 1..cols as usize, Cell::Blocked);
        }
        Ok((packed, self.numbers))
    }
}

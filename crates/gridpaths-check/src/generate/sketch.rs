//! A grid as a generator draws it, before it is made to fit a problem.

use std::ops::RangeInclusive;

use gridpaths::problem::{Instance, Item, Problem, Shape};
use gridpaths::{Cell, Heading, Pos};

use super::{Filling, Random};
use crate::case::Case;

/// No map is generated with more cells than this.
pub(super) const LARGEST_MAP: u64 = 10_000_000;

/// Free numbers are tried out on a grid of about this side, in this many combinations at most.
const TRIAL_SIDE: u64 = 6;
const MOST_COMBINATIONS: u64 = 64;

/// A grid of any size, with items of any kind in the order that an input would list them.
#[derive(Clone, Debug)]
pub(crate) struct Sketch {
    pub(crate) rows: u64,
    pub(crate) cols: u64,
    pub(crate) items: Vec<Item>,
    /// For a problem with roads: how a cell's closed exits are listed.
    pub(crate) roads: RoadSpelling,
    pub(crate) free_numbers: FreeNumbers,
    /// For a problem whose cells hold numbers.
    pub(crate) filling: Filling,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum RoadSpelling {
    NearEndFirst,
    FarEndFirst,
    BothWays,
}

/// How to choose the numbers that do not follow from the grid, such as the row of the start.
#[derive(Clone, Debug)]
pub(crate) enum FreeNumbers {
    /// Each at the end of its range that leaves the most paths.
    MostPaths,
    /// At random, from this seed.
    Random(u64),
    /// As near to these as their ranges allow.
    Near(Vec<u64>),
}

pub(crate) fn lists_roads(problem: &Problem) -> bool {
    problem.fields().iter().any(|field| field.shape() == Shape::Roads)
}

impl Sketch {
    pub(crate) fn empty(rows: u64, cols: u64) -> Self {
        let (roads, free_numbers) = (RoadSpelling::NearEndFirst, FreeNumbers::MostPaths);
        Self { rows, cols, items: Vec::new(), roads, free_numbers, filling: Filling::Plain }
    }

    /// This sketch with a cell of one kind at each of `places`, in place of its items.
    pub(crate) fn with_cells(&self, kind: Cell, places: impl IntoIterator<Item = Pos>) -> Self {
        Self {
            items: places.into_iter().map(|pos| Item::Cell(pos, kind)).collect(),
            ..self.clone()
        }
    }

    /// The sketch that fits to `case`, for changing it.
    pub(crate) fn of(case: &Case) -> Self {
        let ((rows, cols), numbers) = (case.size(), case.instance().numbers().to_vec());
        let free_numbers = FreeNumbers::Near(numbers);
        let filling = Filling::Rows(case.cell_numbers().into());
        Self { items: case.items().collect(), free_numbers, filling, ..Self::empty(rows, cols) }
    }

    /// An empty sketch of the size nearest to this one that `problem` allows.
    pub(crate) fn nearest(problem: &Problem, rows: u64, cols: u64) -> Self {
        let (rows, cols) = allowed_size(problem, rows, cols).unwrap_or((rows, cols));
        Self::empty(rows, cols)
    }

    /// The same, but with both sides cut down together until the limits on their product are met.
    pub(crate) fn at_most(problem: &Problem, mut rows: u64, mut cols: u64) -> Self {
        while rows.max(cols) > 1 {
            if !Self::is_too_large_a_map(problem, rows, cols)
                && let Some((rows, cols)) = allowed_size(problem, rows, cols)
            {
                return Self::empty(rows, cols);
            }
            [rows, cols] = [rows, cols].map(|side| (side - side.div_ceil(50)).max(1));
        }
        Self::empty(rows, cols)
    }

    /// An empty sketch of this size, or of less if no map is generated so large.
    pub(super) fn largest_map(mut rows: u64, mut cols: u64) -> Self {
        while rows.saturating_mul(cols) > LARGEST_MAP {
            [rows, cols] = [rows, cols].map(|side| side.div_ceil(2));
        }
        Self::empty(rows, cols)
    }

    pub(super) fn is_too_large_a_map(problem: &Problem, rows: u64, cols: u64) -> bool {
        let has_map = problem.fields().iter().any(|field| field.shape() == Shape::Map);
        has_map && rows.saturating_mul(cols) > LARGEST_MAP
    }

    pub(crate) fn area(&self) -> u64 {
        self.rows.saturating_mul(self.cols)
    }

    /// The bottom right cell.
    pub(crate) fn last(&self) -> Pos {
        Pos { row: self.rows - 1, col: self.cols - 1 }
    }

    /// The nearest case within the limits, if there is one.
    pub(crate) fn fit(self, problem: &Problem) -> Option<Case> {
        Case::answered(self.compose(problem).ok()?)
    }

    /// The nearest input within all limits but that on the answer.
    pub(super) fn compose(mut self, problem: &Problem) -> gridpaths::Result<Instance> {
        if lists_roads(problem) {
            self.items = self.closed_roads(problem.limits().most_listed.unwrap_or(0));
        }
        let Self { rows, cols, items, free_numbers, filling, .. } = self;
        let compose = |choose: &mut dyn FnMut(usize, RangeInclusive<u64>) -> u64| {
            problem.compose_with_numbers(rows, cols, items, &mut filling.numbers(problem), choose)
        };
        match free_numbers {
            FreeNumbers::Near(numbers) => compose(&mut |at, _| numbers[at]),
            FreeNumbers::Random(seed) => {
                let mut random = Random::new(seed);
                compose(&mut |_, values| random.within(values))
            }
            FreeNumbers::MostPaths => {
                let mut best = None;
                compose(&mut |field, values| match values.into_inner() {
                    (least, most) if least == most => least,
                    (least, most) => {
                        let highs = best.get_or_insert_with(|| fields_best_at_most(problem));
                        if highs.contains(&field) { most } else { least }
                    }
                })
            }
        }
    }

    /// The items as roads, up to `most` of them. A cell's roads are taken all or none.
    fn closed_roads(&self, most: u64) -> Vec<Item> {
        let mut roads = Vec::new();
        for &item in &self.items {
            let before = roads.len();
            match item {
                Item::Cell(near, cell) => {
                    for far in self.cut_off_neighbours(near, cell) {
                        let both = [Item::Road(near, far), Item::Road(far, near)];
                        roads.extend(match self.roads {
                            RoadSpelling::NearEndFirst => &both[..1],
                            RoadSpelling::FarEndFirst => &both[1..],
                            RoadSpelling::BothWays => &both[..],
                        });
                    }
                }
                road => roads.push(road),
            }
            if roads.len() as u64 > most {
                roads.truncate(before);
                break;
            }
        }
        roads
    }

    /// The cells of the grid that `cell`, at `pos`, has no exit to.
    pub(super) fn cut_off_neighbours(&self, pos: Pos, cell: Cell) -> impl Iterator<Item = Pos> {
        let right = (Heading::Right, Pos { col: pos.col + 1, ..pos });
        let down = (Heading::Down, Pos { row: pos.row + 1, ..pos });
        let closed = [right, down].into_iter().filter(move |way| !cell.allows(None, way.0));
        closed.map(|way| way.1).filter(|far| far.row < self.rows && far.col < self.cols)
    }
}

/// The size that an input comes out with when this one is asked for, unless it breaks a limit.
fn allowed_size(problem: &Problem, rows: u64, cols: u64) -> Option<(u64, u64)> {
    // One item, since a list may not be allowed to be empty.
    let middle = Pos { row: rows / 2, col: cols / 2 };
    let kind = problem.limits().kinds.last()?;
    let instance = Sketch::empty(rows, cols).with_cells(*kind, [middle]).compose(problem).ok()?;
    Some((instance.grid().rows(), instance.grid().cols()))
}

/// The fields of the free numbers that leave the most paths at the top of their ranges, and not at
/// the bottom. Each combination is tried on a small grid.
fn fields_best_at_most(problem: &Problem) -> Vec<usize> {
    let mut best = (None, Vec::new());
    for combination in 0..MOST_COMBINATIONS {
        let (mut bits, mut highs) = (combination, Vec::new());
        let choose = |field, values: RangeInclusive<u64>| {
            let (least, most) = values.into_inner();
            let is_high = least < most && bits % 2 == 1;
            bits >>= u32::from(least < most);
            highs.extend(is_high.then_some(field));
            if is_high { most } else { least }
        };
        let instance = problem.compose(TRIAL_SIDE, TRIAL_SIDE, Vec::new(), choose);
        let paths = instance.and_then(|it| it.query().modulus(u64::MAX).count(it.grid())).ok();
        if paths > best.0 {
            best = (paths, highs);
        }
    }
    best.1
}

//! The best sum by single steps, from rows that come one at a time. It keeps two lines of sums.
//!
//! They begin in 32 bits. A row whose numbers could overflow those is swept again in 64, or in 128.

mod row;

use std::ops::Range;

use fearless_simd::{Level, dispatch};
use row::{Pattern, Stretch, Sum, Swept};

use crate::grid::numbers::Values;
use crate::grid::{Cell, Pos};
use crate::number::Objective;
use crate::rules::{Feature, Rules, Step};

const SERVED: &[Feature] =
    &[Feature::Sums, Feature::OtherMoves, Feature::LeftSteps, Feature::WholeRows];

/// The steps down that it can take, by their [sources](Pattern::sources).
const STEPS_DOWN: [Step; 3] = [Step::DIAGONAL, Step::DOWN, Step::DOWN_LEFT];

/// The sums of the last row, and room for the next. Each has one more cell at either end.
#[derive(Default)]
struct Lines<T> {
    above: Vec<T>,
    below: Vec<T>,
    /// A row's numbers, if they came in fewer bits.
    widened: Vec<T>,
}

enum Width {
    Narrow(Lines<i32>),
    Wide(Lines<i64>),
    Widest(Lines<i128>),
}

/// Evaluates `$work` with the lines of any width.
macro_rules! with_lines {
    ($width:expr, |$lines:ident| $work:expr) => {
        match $width {
            Width::Narrow($lines) => $work,
            Width::Wide($lines) => $work,
            Width::Widest($lines) => $work,
        }
    };
}

pub(in crate::count) struct SumSweep {
    level: Level,
    pattern: Pattern,
    from_top: bool,
    to_bottom: bool,
    width: Width,
    /// The rows so far, and the length of the last.
    rows: u64,
    cols: usize,
    /// The largest size of any number so far.
    largest: u128,
    /// The sum at the goal, once a row has had that.
    at_goal: Option<Option<i128>>,
}

impl SumSweep {
    /// `None` unless it serves these rules.
    pub(in crate::count) fn new(rules: &Rules, level: Level) -> Option<Self> {
        let offsets = rules.offsets();
        let sources = Vec::from_iter((0..3).filter(|&it| offsets.contains(&STEPS_DOWN[it])));
        let goes_right = offsets.contains(&Step::RIGHT);
        let is_served = rules.features().all(|it| SERVED.contains(&it))
            && offsets.len() == sources.len() + usize::from(goes_right);
        let sources = [*sources.first()?, sources[sources.len() / 2], *sources.last()?];
        let pattern = Pattern { goes_right, sources, negates: rules.objective? == Objective::Max };
        is_served.then(|| Self {
            level,
            pattern,
            from_top: rules.from_top,
            to_bottom: rules.to_bottom,
            width: Width::Narrow(Lines::default()),
            rows: 0,
            cols: 0,
            largest: 0,
            at_goal: None,
        })
    }

    /// Sweeps the next row, which is not shorter than the last, and in which `blocked` are the cells
    /// that are not open. `ends` are the start and the goal, as far as they are known by now.
    pub(in crate::count) fn push(
        &mut self,
        numbers: Values,
        blocked: &[(usize, Cell)],
        [start, goal]: [Option<Pos>; 2],
    ) {
        let (row, cols, start) = (self.rows, numbers.len(), start.unwrap_or_default());
        (self.rows, self.cols) = (row + 1, cols);
        with_lines!(&mut self.width, |lines| lines.lengthen(cols));
        let mut pattern = self.pattern;
        if row == start.row {
            // Each start is offered a sum of 0, as if from the cell above it.
            let first = start.col.min(cols as u64) as usize;
            let starts = if self.from_top { 0..cols } else { first..cols.min(first + 1) };
            with_lines!(&mut self.width, |lines| lines.begin_at(starts));
            (pattern.sources, self.at_goal) = ([1; 3], self.at_goal.map(|_| None));
        }
        while !self.sweep(pattern, numbers, blocked) {
            self.width = match &self.width {
                Width::Narrow(lines) => Width::Wide(lines.widen()),
                other => with_lines!(other, |lines| Width::Widest(lines.widen())),
            };
        }
        with_lines!(&mut self.width, |lines| std::mem::swap(&mut lines.above, &mut lines.below));
        if let Some(goal) = goal.filter(|it| it.row == row) {
            let col = goal.col.min(cols as u64) as usize;
            self.at_goal = Some(self.best_among(col..col + 1));
        }
    }

    /// False if the sums need more bits.
    fn sweep(&mut self, pattern: Pattern, numbers: Values, blocked: &[(usize, Cell)]) -> bool {
        // A path goes no further right than the width, and once more for each step to the left.
        let (most_cells, level) = (self.cols as u128 + 2 * u128::from(self.rows), self.level);
        let (largest, limit) = match (&mut self.width, numbers) {
            (Width::Narrow(lines), Values::Narrow(numbers)) => {
                let sweep =
                    |it: Stretch<_>| dispatch!(level, simd => row::sweep(simd, pattern, it));
                (lines.sweep(Some(numbers), blocked, sweep), i32::LIMIT)
            }
            (Width::Narrow(_), Values::Wide(_)) => return false,
            (Width::Wide(lines), _) => {
                let sweep =
                    |it: Stretch<_>| dispatch!(level, simd => row::sweep(simd, pattern, it));
                let own = if let Values::Wide(numbers) = numbers { Some(numbers) } else { None };
                if own.is_none() {
                    dispatch!(level, _simd => lines.widen_numbers(numbers));
                }
                (lines.sweep(own, blocked, sweep), i64::LIMIT)
            }
            (Width::Widest(lines), _) => {
                lines.widen_numbers(numbers);
                let sweep = |it: Stretch<_>| row::finish(pattern, it, Swept::nothing());
                (lines.sweep(None, blocked, sweep), u128::MAX)
            }
        };
        self.largest = self.largest.max(largest);
        self.largest.saturating_mul(most_cells) <= limit
    }

    /// The best sum, once all rows have been swept.
    pub(in crate::count) fn best(&self) -> Option<i128> {
        let first = if self.to_bottom { 0 } else { self.cols.saturating_sub(1) };
        self.at_goal.unwrap_or_else(|| self.best_among(first..self.cols))
    }

    fn best_among(&self, cols: Range<usize>) -> Option<i128> {
        let least = with_lines!(&self.width, |it| it.above.get(1..)?[cols].iter().min()?.finite())?;
        Some(if self.pattern.negates { -least } else { least })
    }
}

impl<T: Sum> Lines<T> {
    fn lengthen(&mut self, cols: usize) {
        self.above.resize(cols + 2, T::FAR);
        self.below.resize(cols + 2, T::FAR);
    }

    fn begin_at(&mut self, starts: Range<usize>) {
        self.above.fill(T::FAR);
        self.above[1..][starts].fill(T::default());
    }

    fn widen<Wider: Sum>(&self) -> Lines<Wider> {
        let above = self.above.iter().map(|it| it.finite().map_or(Wider::FAR, Wider::truncate));
        let below = vec![Wider::FAR; self.below.len()];
        Lines { above: above.collect(), below, widened: Vec::new() }
    }

    #[inline(always)]
    fn widen_numbers(&mut self, numbers: Values) {
        self.widened.resize(numbers.len(), T::default());
        let places = self.widened.iter_mut();
        match numbers {
            Values::Narrow(all) => {
                places.zip(all).for_each(|(to, &it)| *to = T::truncate(it.into()))
            }
            Values::Wide(all) => places.zip(all).for_each(|(to, &it)| *to = T::truncate(it.into())),
        }
    }

    /// Sweeps each stretch between the `blocked` cells of these `numbers`, or else of the widened
    /// ones. Returns the largest size of a number.
    fn sweep(
        &mut self,
        numbers: Option<&[T]>,
        blocked: &[(usize, Cell)],
        sweep: impl Fn(Stretch<T>) -> u128,
    ) -> u128 {
        let (numbers, mut first, mut largest) = (numbers.unwrap_or(&self.widened), 0, 0);
        for end in blocked.iter().map(|it| it.0).chain([numbers.len()]) {
            let (above, sums) = (&self.above[first..end + 2], &mut self.below[first + 1..end + 1]);
            largest = largest.max(sweep(Stretch { numbers: &numbers[first..end], above, sums }));
            (self.below[end + 1], first) = (T::FAR, end + 1);
        }
        largest
    }
}

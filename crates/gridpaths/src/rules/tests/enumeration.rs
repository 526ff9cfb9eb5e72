//! Random rules on random grids, and their paths found one by one from the rules as the manual
//! states them. It shares no code with the product.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::table::Path;
use crate::{Grid, Inequality, Objective, Pos, Query, Rules, Step};

/// A row and a column.
pub(crate) type Pair = (u64, u64);
/// Rows down and columns to the right.
pub(crate) type Offset = (i64, i64);

#[derive(Clone, Debug, Default)]
pub(crate) struct Case {
    pub(crate) map: Vec<String>,
    pub(crate) is_listed: bool,
    pub(crate) start: Pair,
    pub(crate) goal: Pair,
    pub(crate) steps: Vec<Offset>,
    pub(crate) slides: Vec<Offset>,
    pub(crate) no_corner_cutting: bool,
    pub(crate) turns: Pair,
    pub(crate) turn_gap: u64,
    pub(crate) no_right_angles: bool,
    pub(crate) heading: Option<Offset>,
    pub(crate) via: Vec<Pair>,
    pub(crate) blocks: Vec<(Pair, Pair)>,
    pub(crate) straight: Vec<Pair>,
    /// `a * row + b * col <= c`, counted from 1.
    pub(crate) keep: Vec<[i64; 3]>,
    /// The rows of a rectangle or a triangle, or none.
    pub(crate) numbers: Vec<Vec<i64>>,
    pub(crate) from_top: bool,
    pub(crate) to_bottom: bool,
    pub(crate) jumps: bool,
    pub(crate) objective: Option<Objective>,
}

#[derive(Clone)]
pub(crate) struct Walk {
    pub(crate) steps: Vec<Offset>,
    pub(crate) cells: Vec<Pair>,
    names_start: bool,
}

pub(crate) struct Dice(ChaCha8Rng);

impl Dice {
    pub(crate) fn new(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    pub(crate) fn below(&mut self, bound: u64) -> u64 {
        self.0.next_u64() % bound
    }

    pub(crate) fn one_in(&mut self, chances: u64) -> bool {
        self.below(chances) == 0
    }

    pub(crate) fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.below(items.len() as u64) as usize].clone()
    }

    /// Rows of numbers, which have many ties, and perhaps some at the edge of a width of sums.
    pub(crate) fn numbers(&mut self, lengths: impl Iterator<Item = u64>) -> Vec<Vec<i64>> {
        let least = self.pick(&[0, 0, -1, -50]);
        let kinds = self.pick(&[1, 2, 3, 100]);
        let edge = i64::MAX >> self.pick(&[0, 1, 3, 5, 7, 9, 31, 32, 33, 35, 37, 39, 41]);
        let sparseness = self.pick(&[1, 5, 200, u64::MAX, u64::MAX]);
        let sign = self.pick(&[[0, 0], [-1, -1], [0, -1]]);
        let mut number = |_| match self.one_in(sparseness) {
            true => (edge - self.below(2) as i64) ^ self.pick(&sign),
            false => least + self.below(kinds) as i64,
        };
        lengths.map(|length| (0..length).map(&mut number).collect()).collect()
    }

    /// A cell of the rectangle between two cells.
    pub(crate) fn cell(&mut self, first: Pair, last: Pair) -> Pair {
        (first.0 + self.below(last.0 - first.0 + 1), first.1 + self.below(last.1 - first.1 + 1))
    }
}

pub(crate) fn pos((row, col): Pair) -> Pos {
    Pos { row, col }
}

fn lowest_terms((down, right): Offset) -> Offset {
    let divides = |it: &i64| down % it == 0 && right % it == 0;
    let factor = (1..=down.max(right.abs())).rev().find(divides).unwrap();
    (down / factor, right / factor)
}

/// Left of the grid, it gives a column that is far to the right of it.
fn moved((row, col): Pair, (down, right): Offset) -> Pair {
    (row + down as u64, col.checked_add_signed(right).unwrap_or(1 << 20))
}

impl Case {
    /// Any rules on a grid of this size, of whose cells about one in `sparseness` is special.
    pub(crate) fn random(dice: &mut Dice, rows: u64, cols: u64, sparseness: u64) -> Self {
        let symbols = dice.pick(&[".", "#", "#", "#+", r"#++\\>v!"]).as_bytes();
        let mut symbol = |_| if dice.one_in(sparseness) { dice.pick(symbols) as char } else { '.' };
        let map = (0..rows).map(|_| (0..cols).map(&mut symbol).collect()).collect();
        let last = (rows - 1, cols - 1);
        let start = if dice.one_in(4) { dice.cell((0, 0), (rows / 3, cols / 3)) } else { (0, 0) };
        let goal = if dice.one_in(4) { dice.cell(start, last) } else { last };
        let is_listed = dice.one_in(2);
        let mut case =
            Self { map, is_listed, start, goal, turns: (0, u64::MAX), ..Self::default() };
        case.choose_moves(dice);
        case.no_corner_cutting = dice.one_in(4);
        case.no_right_angles = dice.one_in(6);
        case.heading = dice.one_in(4).then(|| dice.pick(&[(0, 1), (1, 0), (2, 2), (1, 2), (5, 1)]));
        case.turn_gap = if dice.one_in(4) { dice.below(4) } else { 0 };
        if dice.one_in(3) {
            let least = dice.below(4);
            case.turns =
                dice.pick(&[(least, least), (least, u64::MAX), (0, least + 1), (least, 5)]);
        }
        while dice.one_in(4) {
            let from = case.via.last().copied().filter(|_| !dice.one_in(8)).unwrap_or(start);
            case.via.push(dice.cell(from, goal));
        }
        case.via.reverse();
        while dice.one_in(5) {
            let first = dice.cell((0, 0), last);
            let far = (last.0.min(first.0 + rows / 2), last.1.min(first.1 + cols / 2));
            case.blocks.push((first, dice.cell(first, far)));
        }
        while dice.one_in(6) {
            case.straight
                .push(dice.pick(&case.via.iter().copied().chain([start]).collect::<Vec<_>>()));
            case.straight.push(dice.cell((0, 0), last));
        }
        while dice.one_in(4) {
            let slopes =
                [(1, -1), (-1, 1), (2, -2), (-3, 3), (2, -3), (-3, 1), (0, 1), (1, 0), (1, 1)];
            let (a, b) = dice.pick(&slopes);
            let at = |(row, col): Pair| a * (row as i64 + 1) + b * (col as i64 + 1);
            let margin = dice.below(4) as i64 - i64::from(dice.one_in(8)) * 4;
            case.keep.push([a, b, at(start).max(at(goal)) + margin]);
        }
        case
    }

    /// The same with numbers on its cells, and any of the rules that came with those.
    pub(crate) fn with_numbers(mut self, dice: &mut Dice) -> Self {
        let (rows, cols) = (self.map.len() as u64, self.map[0].len() as u64);
        let is_triangle = rows == cols && dice.one_in(2);
        let lengths = (1..=rows).map(|row| if is_triangle { row } else { cols });
        self.jumps = dice.one_in(4);
        self.numbers = dice.numbers(lengths);
        for number in self.numbers.iter_mut().flatten().filter(|_| self.jumps) {
            *number = dice.pick(&[0, 1, 1, 1, 1, 1, 2, 2, 3, i64::MAX]);
        }
        self.objective = dice.pick(&[None, Some(Objective::Min), Some(Objective::Max)]);
        if dice.one_in(2) {
            let left = dice.pick(&[(1, -1), (1, -1), (2, -1), (1, -2)]);
            if dice.one_in(4) {
                self.slides.push(left)
            } else {
                self.steps.push(left)
            }
            self.start.1 = dice.below(cols);
            self.goal.1 = dice.below(cols);
            self.via.iter_mut().for_each(|via| via.1 = dice.below(cols));
            self.heading = self.heading.map(|it| dice.pick(&[it, left]));
        }
        (self.from_top, self.to_bottom) = (dice.one_in(3), dice.one_in(3));
        self.start = if self.from_top { (0, 0) } else { self.start };
        self.goal = if self.to_bottom { (rows - 1, cols - 1) } else { self.goal };
        self
    }

    fn choose_moves(&mut self, dice: &mut Dice) {
        let plain = vec![(0, 1), (1, 0)];
        let king = vec![(0, 1), (1, 0), (1, 1)];
        let any = [(0, 1), (1, 0), (1, 1), (0, 2), (2, 0), (1, 2), (2, 1), (2, 2), (0, 3), (3, 1)];
        match dice.below(9) {
            0 | 1 => self.steps = plain,
            2 => self.steps = king,
            3 => self.slides = dice.pick(&[plain, king]),
            4 => self.steps = vec![dice.pick(&any), dice.pick(&any)],
            _ => {
                for _ in 0..2 + dice.below(4) {
                    let new = dice.pick(&any);
                    let shares = |all: &[Offset]| {
                        all.iter().any(|&it| lowest_terms(it) == lowest_terms(new))
                    };
                    if dice.one_in(3) && !shares(&self.steps) && !shares(&self.slides) {
                        self.slides.push(new);
                    } else if !shares(&self.slides) {
                        self.steps.push(new);
                    }
                }
            }
        }
    }

    pub(crate) fn grid(&self) -> Grid {
        let grid: Grid = self.map.join("\n").parse().unwrap();
        if !self.numbers.is_empty() {
            let numbers = Grid::from_numbers(&self.numbers).unwrap();
            return numbers.with_cells(grid.special_cells()).unwrap();
        }
        let listed = || Grid::from_cells(grid.rows(), grid.cols(), grid.special_cells()).unwrap();
        if self.is_listed { listed() } else { grid }
    }

    pub(crate) fn query(&self) -> Query {
        let step = |&(down, right): &Offset| Step::signed(down as u64, right).unwrap();
        let cells = |cells: &[Pair]| cells.iter().copied().map(pos).collect();
        let rules = Rules {
            steps: self.steps.iter().map(step).collect(),
            slides: self.slides.iter().map(step).collect(),
            no_corner_cutting: self.no_corner_cutting,
            turns: self.turns.0..=self.turns.1,
            turn_gap: self.turn_gap,
            no_right_angles: self.no_right_angles,
            heading: self.heading.as_ref().map(step),
            via: cells(&self.via),
            blocks: self.blocks.iter().map(|block| (pos(block.0), pos(block.1))).collect(),
            straight: cells(&self.straight),
            keep: self.keep.iter().map(|&[a, b, c]| Inequality::new(a, b, c.into())).collect(),
            from_top: self.from_top,
            to_bottom: self.to_bottom,
            jumps: self.jumps,
            objective: self.objective,
        };
        Query::new().start(pos(self.start)).goal(pos(self.goal)).rules(rules)
    }

    pub(crate) fn symbol(&self, (row, col): Pair) -> u8 {
        let own = self.map.get(row as usize).and_then(|line| line.as_bytes().get(col as usize));
        let is_in =
            |&(a, b): &(Pair, Pair)| (a.0..=b.0).contains(&row) && (a.1..=b.1).contains(&col);
        let is_out = |&[a, b, c]: &[i64; 3]| a * (row as i64 + 1) + b * (col as i64 + 1) > c;
        match own {
            None | Some(b'#') => b'#',
            _ if self.numbers.get(row as usize).is_some_and(|it| col >= it.len() as u64) => b'#',
            _ if self.blocks.iter().any(is_in) || self.keep.iter().any(is_out) => b'#',
            _ if self.straight.contains(&(row, col)) => b'+',
            Some(&symbol) => symbol,
        }
    }

    fn lets_out(&self, cell: Pair, came: Option<Offset>, goes: Offset) -> bool {
        match (self.symbol(cell), came) {
            (b'.', _) | (b'+' | b'\\', None) => true,
            (b'+', Some(came)) => goes == came,
            (b'\\', Some(came)) => goes == (came.1, came.0),
            (b'>', _) => goes == (0, 1),
            (b'v', _) => goes == (1, 0),
            _ => false,
        }
    }

    /// The headings of a walk, with the one that it enters the start with.
    fn headings(&self, walk: &Walk) -> Vec<Offset> {
        self.heading.iter().chain(&walk.steps).map(|&step| lowest_terms(step)).collect()
    }

    /// For each turn, the index of the heading that it turns from.
    pub(crate) fn turns_of(&self, walk: &Walk) -> Vec<u64> {
        let headings = self.headings(walk);
        (0..).zip(headings.windows(2)).filter(|it| it.1[0] != it.1[1]).map(|it| it.0).collect()
    }

    fn may_take(&self, walk: &Walk, unit: Offset, times: i64) -> bool {
        let (from, goes) = (walk.end(), lowest_terms(unit));
        let at = |times: i64| moved(from, (times * unit.0, times * unit.1));
        let is_clear = |near: Pair| {
            let far = moved(near, unit);
            let cols = near.1.min(far.1)..=near.1.max(far.1);
            (near.0..=far.0).all(|row| cols.clone().all(|col| self.symbol((row, col)) != b'#'))
        };
        self.symbol(at(times)) != b'#'
            && self.lets_out(from, self.headings(walk).last().copied(), goes)
            && (1..times).all(|passed| self.lets_out(at(passed), Some(goes), goes))
            && (!self.no_corner_cutting || (0..times).all(|unit| is_clear(at(unit))))
    }

    fn turns_rightly(&self, walk: &Walk) -> bool {
        let (turns, headings) = (self.turns_of(walk), self.headings(walk));
        let is_right_angle = |pair: &[Offset]| matches!(pair, [(0, 1), (1, 0)] | [(1, 0), (0, 1)]);
        turns.len() as u64 <= self.turns.1
            && turns.windows(2).all(|pair| pair[1] - pair[0] >= self.turn_gap)
            && !(self.no_right_angles && headings.windows(2).any(is_right_angle))
    }

    /// Every walk from the start, wherever it ends, whatever its via cells and however few its
    /// turns, in the order of paths.
    pub(crate) fn walks(&self) -> Vec<Walk> {
        let cols = self.map[0].len() as u64;
        let starts = (0..cols).map(|col| (self.start.0, col));
        let starts =
            starts.filter(|&it| (self.from_top || it == self.start) && self.symbol(it) != b'#');
        let first =
            |start| Walk { steps: Vec::new(), cells: vec![start], names_start: self.from_top };
        let (mut found, mut index) = (Vec::from_iter(starts.map(first)), 0);
        while let Some(walk) = found.get(index).cloned() {
            for (unit, times) in
                self.moves(walk.end()).into_iter().filter(|it| self.may_take(&walk, it.0, it.1))
            {
                let (step, mut longer) = ((unit.0 * times, unit.1 * times), walk.clone());
                longer.steps.push(step);
                longer.cells.push(moved(walk.end(), step));
                found.extend(self.turns_rightly(&longer).then_some(longer));
            }
            index += 1;
        }
        found.sort_by_cached_key(|walk| {
            let steps = walk.steps.iter().map(|step| (step.1.abs(), step.1, step.0));
            (walk.cells[0], Vec::from_iter(steps))
        });
        found
    }

    /// Each move from `cell` as a unit, and how many times it is taken.
    fn moves(&self, cell: Pair) -> Vec<(Offset, i64)> {
        let longest = (self.map.len() + self.map[0].len()) as i64;
        let (scale, times) = match self.jumps.then(|| self.number(cell).min(longest)) {
            Some(0) => return Vec::new(),
            Some(length) => (length, length..=length),
            None => (1, 1..=longest),
        };
        let steps = self.steps.iter().map(|step| ((step.0 * scale, step.1 * scale), 1));
        let slides =
            self.slides.iter().flat_map(|&unit| times.clone().map(move |times| (unit, times)));
        let mut moves = Vec::from_iter(steps.chain(slides));
        moves.sort_unstable();
        moves.dedup();
        moves
    }

    fn number(&self, (row, col): Pair) -> i64 {
        self.numbers[row as usize][col as usize]
    }

    pub(crate) fn sum(&self, walk: &Walk) -> i128 {
        walk.cells.iter().map(|&cell| i128::from(self.number(cell))).sum()
    }

    /// Those of `walks` that count: all, or those with the best sum.
    pub(crate) fn best<'a>(&self, walks: impl Iterator<Item = &'a Walk>) -> Vec<&'a Walk> {
        let mut walks = Vec::from_iter(walks);
        if let Some(objective) = self.objective {
            let sums = walks.iter().map(|it| self.sum(it));
            let best = if objective == Objective::Min { sums.min() } else { sums.max() };
            walks.retain(|it| Some(self.sum(it)) == best);
        }
        walks
    }

    pub(crate) fn is_goal(&self, cell: Pair) -> bool {
        cell == self.goal || self.to_bottom && cell.0 == self.goal.0
    }

    /// Whether the steps could still lead from `cell` to `via`, for all that their directions say.
    pub(crate) fn is_ahead(&self, cell: Pair, via: Pair) -> bool {
        let goes_left = self.steps.iter().chain(&self.slides).any(|it| it.1 < 0);
        cell.0 <= via.0 && cell.1 <= via.1 || goes_left && cell.0 < via.0
    }

    /// Whether a walk has all its turns and via cells.
    pub(crate) fn is_whole(&self, walk: &Walk) -> bool {
        self.turns_of(walk).len() as u64 >= self.turns.0
            && self.via.iter().all(|via| walk.cells.contains(via))
    }
}

impl Walk {
    pub(crate) fn end(&self) -> Pair {
        *self.cells.last().unwrap()
    }

    pub(crate) fn text(&self) -> String {
        let write = |&step: &Offset| match step {
            (1, 0) => "D".into(),
            (0, 1) => "R".into(),
            (down, right) => format!("({down},{right})"),
        };
        let (row, col) = self.cells[0];
        let start = self.names_start.then(|| format!("{},{}:", row + 1, col + 1));
        start.into_iter().chain(self.steps.iter().map(write)).collect()
    }

    pub(crate) fn path(&self) -> Path {
        self.text().parse().unwrap()
    }
}

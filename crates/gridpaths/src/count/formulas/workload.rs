//! Estimates of the binomials that a count will ask for.
//!
//! One binomial can take a thousand times as long as another, and lists are often regular. So the
//! estimate rests on a random sample of the binomials themselves.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use super::formula::Formula;
use super::series::Factor;
use crate::grid::{Cell, Pos};
use crate::number::binomial::{BinomialSample, BinomialsNeeded};
use crate::rules::Step;

/// Of more special cells than this, one in `SAMPLING_RATIO` is looked at, up to `MOST_SAMPLED_CELLS`.
/// Pairs that the sample is too thin to see are then fewer than the cells themselves.
const LEAST_SAMPLED_CELLS: u64 = 96;
const SAMPLING_RATIO: u64 = 32;
const MOST_SAMPLED_CELLS: u64 = 2048;
/// More special cells than this are not sampled: there are too many pairs in any case.
const MOST_CELLS_TO_SAMPLE: u64 = 10_000_000;
/// The binomials that stand for all others of about their size.
const SAMPLED_BINOMIALS: usize = 24;

/// The work in one run through a count's formulas.
#[derive(Clone, Default)]
pub(super) struct Workload {
    pub(super) cells: f64,
    /// The steps that it takes to keep each formula's cells sorted: the square of their number.
    pub(super) merging: f64,
    pub(super) needed: BinomialsNeeded,
    /// How many of the binomials are wanted one by one, and not within a sum.
    pub(super) lone_binomials: f64,
    pub(super) sample: BinomialSample,
}

impl Workload {
    /// For the recurrence over so many `cells`, which `listed` gives in reading order. `cell_at`
    /// gives the kind of any cell.
    fn of_cells(
        listed: impl Iterator<Item = (Pos, Cell)>,
        cells: u64,
        cell_at: impl Fn(Pos) -> Cell,
        goal: Pos,
    ) -> Self {
        let mut random = ChaCha8Rng::seed_from_u64(0);
        let mut sample = vec![(goal, 1.0)];
        let chosen = choose_cells(listed, cells, &mut random);
        let scale = cells as f64 / chosen.len() as f64;
        // A cell whose exits depend on the way in needs two sums, and causes two losses.
        let sums = |cell: Cell| if cell.depends_on_arrival() { 2.0 * scale } else { scale };
        let mut losses: Vec<(Pos, f64)> = Vec::new();
        for &(pos, cell) in &chosen {
            let before = || losses.iter().filter(|loss| loss.0.col <= pos.col);
            let (count, weight) = before().fold((0, 0.0), |all, loss| (all.0 + 1, all.1 + loss.1));
            if let Some(loss) = before().nth((random.next_u32() % u32::max(count, 1)) as usize) {
                sample.push((pos.relative_to(loss.0), weight * sums(cell)));
            }
            sample.push((pos, sums(cell)));
            if !is_walled_in(pos, &cell_at) {
                sample.push((goal.relative_to(pos), sums(cell)));
                losses.push((pos, sums(cell)));
            }
        }
        if cells > MOST_CELLS_TO_SAMPLE {
            sample
                .push((Pos { row: goal.row / 3, col: goal.col / 3 }, (cells as f64).powi(2) / 4.0));
        }
        let (short, long) = (goal.row.min(goal.col), goal.row.max(goal.col));
        let count = sample.iter().map(|it| it.1).sum();
        let needed = BinomialsNeeded { short, long, total: short + long, count };
        let (cells, sample) = (cells as f64, thinned(sample));
        Self { cells, merging: cells * cells, needed, lone_binomials: 0.0, sample }
    }

    pub(super) fn of_formula(formula: &Formula, is_exact: bool) -> Self {
        match formula {
            Formula::Cells { cells, goal, wall } => {
                let cell_at = |pos| {
                    cells.binary_search_by_key(&pos, |it| it.0).map_or(Cell::Open, |at| cells[at].1)
                };
                let mut work =
                    Self::of_cells(cells.iter().copied(), cells.len() as u64, cell_at, *goal);
                if let Some(wall) = wall {
                    // A mirror image has as many steps, but more of them go one way.
                    work.needed.long =
                        work.needed.total.min(work.needed.long + wall.unsigned_abs());
                    work.needed.count *= 2.0;
                    work.sample.iter_mut().for_each(|it| it.1 *= 2.0);
                }
                work
            }
            Formula::OwnCells { board, cells } => {
                let cell_at = |pos: Pos| board.cell(pos.offset_by(board.first));
                Self::of_cells(board.special_cells(), *cells, cell_at, board.distance())
            }
            Formula::Sum { added, taken } => {
                Self::sum(added.iter().chain(taken).flat_map(|series| {
                    let work = if is_exact { series.exact_work() } else { series.terms };
                    series
                        .factors
                        .iter()
                        .map(move |&it| Self::of_factor(it, series.terms, work as f64))
                }))
            }
        }
    }

    /// For a factor of a series of so many `terms`, whose sum takes as long as `count` of them.
    fn of_factor(factor: Factor, terms: u64, count: f64) -> Self {
        let (a, b) = (factor.at(0), factor.at(terms - 1));
        let (down, right) = (a.row.max(b.row), a.col.max(b.col));
        let total = (a.row + a.col).max(b.row + b.col);
        let (short, long) = (down.min(right).min(total / 2), down.max(right));
        let needed = BinomialsNeeded { short, long, total, count };
        // Multiples of the golden ratio spread evenly, and keep step with no prime's powers.
        let term = |draw: u64| {
            (u128::from(draw.wrapping_mul(0x9E37_79B9_7F4A_7C15)) * u128::from(terms)) >> 64
        };
        let draws = terms.isqrt().min(SAMPLED_BINOMIALS as u64);
        let sample = (1..=draws).map(|draw| (factor.at(term(draw) as u64), count / draws as f64));
        Self { needed, lone_binomials: count, sample: sample.collect(), ..Self::default() }
    }

    /// The work of all.
    pub(super) fn sum(each: impl Iterator<Item = Self>) -> Self {
        let mut all = Self::default();
        for work in each {
            let (a, b) = (all.needed, work.needed);
            all.needed = BinomialsNeeded {
                short: a.short.max(b.short),
                long: a.long.max(b.long),
                total: a.total.max(b.total),
                count: a.count + b.count,
            };
            all.cells += work.cells;
            all.merging += work.merging;
            all.lone_binomials += work.lone_binomials;
            all.sample.extend(work.sample);
        }
        Self { sample: thinned(all.sample), ..all }
    }
}

/// One cell at random from each of some equal runs of the list.
fn choose_cells(
    mut listed: impl Iterator<Item = (Pos, Cell)>,
    cells: u64,
    random: &mut ChaCha8Rng,
) -> Vec<(Pos, Cell)> {
    let runs = (cells / SAMPLING_RATIO).clamp(LEAST_SAMPLED_CELLS, MOST_SAMPLED_CELLS).min(cells);
    let (runs, mut passed) = (if cells > MOST_CELLS_TO_SAMPLE { 0 } else { runs }, 0);
    let choose = |run: u64| {
        let (first, end) = (run * cells / runs, (run + 1) * cells / runs);
        let index = first + random.next_u64() % (end - first);
        listed.nth((index - std::mem::replace(&mut passed, index + 1)) as usize)
    };
    (0..runs).filter_map(choose).collect()
}

/// Whether no path comes to this cell from either side, so that it causes no loss.
fn is_walled_in(pos: Pos, cell_at: impl Fn(Pos) -> Cell) -> bool {
    let (above, left) = (Step::DOWN.before(pos), Step::RIGHT.before(pos));
    pos != Pos::default()
        && [left, above].into_iter().flatten().all(|it| !cell_at(it).rule().has_an_exit())
}

/// Some of each order of size, since a few long binomials may outweigh all the short ones.
fn thinned(mut sample: BinomialSample) -> BinomialSample {
    let order = |it: &(Pos, f64)| (it.0.row.min(it.0.col) + 1).ilog2() / 3;
    sample.sort_by_key(order);
    sample.chunk_by(|a, b| order(a) == order(b)).flat_map(drawn_by_weight).collect()
}

/// At most [`SAMPLED_BINOMIALS`] of these, each as likely to be kept as its weight says.
fn drawn_by_weight(sample: &[(Pos, f64)]) -> BinomialSample {
    if sample.len() <= SAMPLED_BINOMIALS {
        return sample.into();
    }
    let share = sample.iter().map(|it| it.1).sum::<f64>() / SAMPLED_BINOMIALS as f64;
    let mut carried = share / 2.0;
    let keep = |&(steps, weight): &(Pos, f64)| {
        let shares = ((carried + weight) / share).floor();
        carried += weight - shares * share;
        (shares > 0.0).then_some((steps, shares * share))
    };
    sample.iter().filter_map(keep).collect()
}

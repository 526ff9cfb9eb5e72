//! An upper bound on a count, for any steps.
//!
//! Give a step of `d` rows and `r` columns the weight `x^d y^r`. If the weights of all steps add up to
//! at most 1, they are the chances of a random walk. Each path to the goal `(D, R)` then has the
//! chance `x^D y^R`, so there are at most `x^-D y^-R` of them. The best such `x` and `y` give the
//! true rate of growth: for a king on a square, `x = y = sqrt(2) - 1`.

use std::f64::consts::LN_2;

use super::Course;
use super::automaton::Slant;
use crate::grid::Pos;
use crate::number::empty_grid_bits;
use crate::number::semiring::SHORT_BITS;
use crate::rules::Move;

/// A bound below this many bits is not worth tightening.
const FEW_BITS: f64 = 256.0;
/// `ln(x) / ln(y)` is sought between `e^-45` and `e^45`, which is beyond the ratio of any two sides.
const LARGEST_LOG_RATIO: f64 = 45.0;

impl Course<'_> {
    /// No cell has more than 2 to the power of this many paths.
    pub(crate) fn most_bits(&self) -> f64 {
        let whole_rows = u8::from(self.board.rules.from_top) + u8::from(self.board.rules.to_bottom);
        self.bits_between_two_cells() + f64::from(whole_rows) * (self.board.cols() as f64).log2()
    }

    /// A path of jumps has the headings of one by the moves themselves, which goes no further.
    fn bits_between_two_cells(&self) -> f64 {
        let (automaton, distance) = (&self.automaton, self.board.distance());
        let moves = &automaton.moves;
        // Each step is one of the moves, or one more unit of a slide.
        let choices = moves.len() + usize::from(moves.iter().any(|it| it.is_slide));
        let by_choices = automaton.possible_steps as f64 * (choices.max(1) as f64).log2();
        if by_choices < SHORT_BITS {
            return by_choices;
        }
        let by_steps = match self.board.rules.has_two_plain_steps() {
            true => empty_grid_bits(distance.row, distance.col),
            false => bits_by_steps(moves, distance),
        };
        // Unless a run of steps with one heading can be made in several ways, a path is given by
        // the heading and the length of each run.
        let is_unique = |it: &Move| {
            !it.is_slide && moves.iter().all(|other| other == it || other.heading != it.heading)
        };
        if !moves.iter().all(is_unique) {
            return by_steps;
        }
        let runs = automaton.most_turns.unwrap_or(automaton.possible_turns) as f64 + 1.0;
        by_steps.min(runs * (moves.len() as f64 * automaton.possible_steps as f64 + 1.0).log2())
    }
}

fn bits_by_steps(moves: &[Move], distance: Pos) -> f64 {
    let slant = Slant::of(moves);
    let bits_at = |log_ratio: f64| {
        let (per_row, per_col) = (log_ratio.exp().min(1.0), (-log_ratio).exp().min(1.0));
        let length = |down: u64, across: i64| {
            down as f64 * per_row + slant.right(down, across) as f64 * per_col
        };
        let lengths =
            moves.iter().map(|it| (length(it.offset.down, it.offset.across), it.is_slide));
        least_decay(&Vec::from_iter(lengths)) * length(distance.row, distance.col as i64) / LN_2
    };
    let mut best = bits_at(0.0);
    let (mut low, mut high) = (-LARGEST_LOG_RATIO, LARGEST_LOG_RATIO);
    while best > FEW_BITS && high - low > 0.05 {
        let (a, b) = (low + (high - low) * 0.45, low + (high - low) * 0.55);
        let (at_a, at_b) = (bits_at(a), bits_at(b));
        (low, high) = if at_a < at_b { (low, b) } else { (a, high) };
        best = best.min(at_a).min(at_b);
    }
    best
}

/// A `k`, near the least, for which the weights `e^(-k * length)` add up to at most 1. A slide has
/// the weights of all its multiples.
fn least_decay(lengths: &[(f64, bool)]) -> f64 {
    let Some(shortest) = lengths.iter().map(|it| it.0).reduce(f64::min) else { return 0.0 };
    let is_enough = |decay: f64| {
        // The heaviest step is taken from 1 apart, since its weight may round to 1.
        let (mut room, mut others) = (None, 0.0);
        for &(length, is_slide) in lengths {
            match (is_slide, room) {
                (true, _) => others += 1.0 / (decay * length).exp_m1(),
                (false, None) if length == shortest => room = Some(-(-decay * length).exp_m1()),
                (false, _) => others += (-decay * length).exp(),
            }
        }
        others <= room.unwrap_or(1.0)
    };
    let mut high = (lengths.len() as f64 + 1.0).ln() / shortest;
    let mut low = high * 1e-40;
    for _ in 0..18 {
        let middle = (low * high).sqrt();
        *(if is_enough(middle) { &mut high } else { &mut low }) = middle;
    }
    high * (1.0 + 1e-9)
}

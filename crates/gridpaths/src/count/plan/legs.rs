//! Via cells cut a path into legs, which are counted one by one and multiplied.
//!
//! Where the way out of a via cell depends on the way in, the leg before it is counted once for
//! each last heading, and the leg after it once for each heading that it begins with.

use dashu_int::UBig;

use crate::course::Course;
use crate::error::Result;
use crate::grid::Grid;
use crate::number::Modulus;
use crate::rules::{ANY_TURNS, Rules, Step};

/// The paths from one stop to the next.
pub(super) struct Leg<'a> {
    pub(super) course: Course<'a>,
    /// Its number along the path.
    stage: usize,
    /// The heading that it takes over from the leg before, and that which it hands to the next.
    carried: [Option<Step>; 2],
}

/// The legs of `whole`, in order. A limit on turns ties the legs together, and so do sums and ends
/// outside the corners, so then there is one.
pub(super) fn split<'a>(grid: &'a Grid, whole: Course<'a>) -> Vec<Leg<'a>> {
    let Course { board, automaton } = &whole;
    let are_tied =
        automaton.counts_turns() || board.rules.objective.is_some() || !board.has_ends_in_corners();
    if board.rules.via.is_empty() || are_tied || board.first == board.last {
        return vec![Leg { course: whole, stage: 0, carried: [None; 2] }];
    }
    let mut stops = [&[board.first], &board.rules.via[..], &[board.last]].concat();
    stops.dedup();
    let headings = automaton.all_headings();
    let carried = |stop| {
        let is_inner = stop != board.first && stop != board.last;
        match is_inner && (automaton.no_right_angles || board.cell(stop).depends_on_arrival()) {
            true => headings.iter().copied().map(Some).collect(),
            false => vec![None],
        }
    };
    let mut rules = Rules { via: Vec::new(), turns: ANY_TURNS, turn_gap: 0, ..board.rules.clone() };
    let mut legs = Vec::new();
    for (stage, pair) in stops.windows(2).enumerate() {
        for entering in carried(pair[0]) {
            rules.heading = if stage == 0 { board.rules.heading } else { entering };
            for leaving in carried(pair[1]) {
                let course = Course::new(grid, &rules, pair[0], pair[1], leaving);
                legs.push(Leg { course, stage, carried: [entering, leaving] });
            }
        }
    }
    legs
}

/// An upper bound on the bits of the whole count.
pub(super) fn most_bits(legs: &[Leg]) -> f64 {
    let stages = legs.chunk_by(|a, b| a.stage == b.stage);
    stages.map(|legs| legs[0].course.most_bits()).sum()
}

/// The number of whole paths. `count` gives those of the leg with an index, and is asked in order.
pub(super) fn join(
    legs: &[Leg],
    modulus: Option<Modulus>,
    mut count: impl FnMut(usize) -> Result<UBig>,
) -> Result<UBig> {
    if let [_] = legs {
        return count(0);
    }
    let reduced = |paths: UBig| modulus.into_iter().fold(paths, |it, by| (it % by.get()).into());
    // The paths to the latest stop, by the heading that they carry.
    let (mut so_far, mut indices) = (vec![(None, UBig::ONE)], 0..);
    for stage in legs.chunk_by(|a, b| a.stage == b.stage) {
        let onward = stage.iter().zip(&mut indices).map(|(leg, index)| {
            let before = so_far.iter().filter(|it| it.0 == leg.carried[0]).map(|it| &it.1);
            Ok((leg.carried[1], reduced(before.sum::<UBig>() * count(index)?)))
        });
        so_far = onward.collect::<Result<_>>()?;
    }
    Ok(reduced(so_far.into_iter().map(|it| it.1).sum()))
}

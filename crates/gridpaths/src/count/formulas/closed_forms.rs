//! The formula for a course, where it has one. `E(d, r)` is C(d + r, d).

use super::formula::Formula;
use super::lattice::{Lattice, Walls};
use super::series::{Factor, Series};
use crate::course::Course;
use crate::grid::Pos;
use crate::limits::MAX_LISTED_CELLS;
use crate::rules::{Feature, Step};

/// What the formulas on a lattice serve, between them.
const ON_LATTICE: &[Feature] = &[
    Feature::OtherMoves,
    Feature::Turns,
    Feature::TurnGap,
    Feature::NoRightAngles,
    Feature::FirstHeading,
    Feature::LastHeading,
    Feature::Regions,
];

/// A formula for the paths to the goal that has at most `most_cells` cells.
pub(in crate::count) fn formula<'a>(course: &'a Course, most_cells: u64) -> Option<Formula<'a>> {
    let Course { board, automaton } = course;
    if !board.has_ends_in_corners() {
        return None;
    }
    if board.first == board.last || automaton.moves.is_empty() {
        let has_path = board.first == board.last && automaton.accepts(automaton.start());
        return Some(sum(has_path.then(|| Series::single(Pos::default())), None));
    }
    if course.needs_only(&[]) {
        let cells = board.count_own_cells(most_cells);
        return (cells <= most_cells).then_some(Formula::OwnCells { board, cells });
    }
    let has_blocked_cells =
        board.count_own_cells(0) > 0 || board.rules.features().any(|it| it == Feature::Regions);
    // Where nothing is blocked, there is no corner to cut.
    let harmless = if has_blocked_cells { &[][..] } else { &[Feature::NoCornerCutting] };
    let is_served = |served: &[Feature]| course.needs_only(&[served, harmless].concat());
    if automaton.has_kings_steps() {
        let is_free =
            !has_blocked_cells && is_served(&[Feature::OtherMoves, Feature::FirstHeading]);
        return is_free.then(|| king(board.distance()));
    }
    let lattice = Lattice::of(course).filter(|_| is_served(ON_LATTICE))?;
    on_lattice(&lattice, most_cells.min(MAX_LISTED_CELLS))
}

fn on_lattice(lattice: &Lattice, most_cells: u64) -> Option<Formula<'static>> {
    let Course { board, automaton } = lattice.course;
    let Some(goal) = lattice.goal() else { return Some(sum(None, None)) };
    let Walls { below, above } = lattice.walls(goal)?;
    let (cells, wall) =
        (|with_blocks| lattice.cells(goal, with_blocks, most_cells), below.or(above));
    let are_plain = lattice.steps.iter().all(|step| step.heading().is_plain());
    let may_turn = !(automaton.no_right_angles && are_plain);
    if automaton.counts_turns() || !may_turn {
        let is_empty = wall.is_none()
            && automaton.last_heading.is_none()
            && cells(true)?.iter().all(|cell| cell.0 == Pos::default());
        return is_empty.then(|| by_turns(lattice, goal, may_turn));
    }
    if let (Some(below), Some(above)) = (below, above) {
        return cells(true)?.is_empty().then(|| between_walls(goal, below, above));
    }
    if let ([block], None, [Step::DOWN, Step::RIGHT]) =
        (&board.rules.blocks[..], wall, lattice.steps)
        && cells(false)?.is_empty()
    {
        let (first, last) = board.clipped(*block);
        return Some(around_rectangle(
            goal,
            first.relative_to(board.first),
            last.relative_to(board.first),
        ));
    }
    Some(Formula::Cells { cells: cells(true)?, goal, wall })
}

fn sum(
    added: impl IntoIterator<Item = Series>,
    taken: impl IntoIterator<Item = Series>,
) -> Formula<'static> {
    let listed = |all: Vec<Series>| all.into_iter().filter(|series| series.terms > 0).collect();
    Formula::Sum { added: listed(Vec::from_iter(added)), taken: listed(Vec::from_iter(taken)) }
}

fn factor(row: u64, col: u64, stride: [i64; 2]) -> Factor {
    Factor { first: Pos { row, col }, stride }
}

/// With `k` diagonal steps there are C(d, k) C(d + r - k, d) paths.
fn king(Pos { row, col }: Pos) -> Formula<'static> {
    let factors = vec![factor(0, row, [1, -1]), factor(row, col, [0, -1])];
    sum([Series { terms: row.min(col) + 1, factors }], None)
}

/// The paths that miss a rectangle, which has neither end in it, by whichever sum is shorter.
fn around_rectangle(goal: Pos, first: Pos, last: Pos) -> Formula<'static> {
    // The paths to `from`, times those on from `to`, as both move by `stride`.
    let pairs = |terms, from: Pos, to: Pos, stride: [i64; 2]| {
        let onward = factor(
            goal.row.wrapping_sub(to.row),
            goal.col.wrapping_sub(to.col),
            stride.map(|it| -it),
        );
        Series { terms, factors: vec![Factor { first: from, stride }, onward] }
    };
    // Such a path crosses the anti-diagonal beyond the top right corner, or that beyond the bottom
    // left one.
    let above = Pos { row: first.row.wrapping_sub(1), col: last.col + 1 };
    let below = Pos { row: last.row + 1, col: first.col.wrapping_sub(1) };
    let passing = [
        pairs(first.row.min(goal.col - last.col), above, above, [-1, 1]),
        pairs(first.col.min(goal.row - last.row), below, below, [1, -1]),
    ];
    // Any other path enters it once, by its top edge or by its left edge.
    let (width, height) = (last.col - first.col + 1, last.row - first.row + 1);
    let entering = [
        pairs(
            if first.row > 0 { width } else { 0 },
            Pos { col: first.col, ..above },
            first,
            [0, 1],
        ),
        pairs(
            if first.col > 0 { height } else { 0 },
            Pos { row: first.row, ..below },
            first,
            [1, 0],
        ),
    ];
    match passing[0].terms + passing[1].terms <= entering[0].terms + entering[1].terms {
        true => sum(passing, None),
        false => sum([Series::single(goal)], entering),
    }
}

/// The paths between two diagonals: the goal is reflected in both, again and again.
fn between_walls(goal: Pos, below: i64, above: i64) -> Formula<'static> {
    let (steps, period) = (goal.row + goal.col, (above - below) as u64);
    let images = |col: u64| {
        let (col, stride) = (col % period, period as i64);
        let terms = steps.checked_sub(col).map_or(0, |rest| rest / period + 1);
        Series { terms, factors: vec![factor(steps.wrapping_sub(col), col, [-stride, stride])] }
    };
    sum([images(goal.col)], [images(goal.row + above as u64)])
}

/// A path is runs of one step and of the other by turns. `n` steps make `k` runs, of which the least
/// lengths add up to `s`, in `E(k - 1, n - s)` ways.
fn by_turns(lattice: &Lattice, goal: Pos, may_turn: bool) -> Formula<'static> {
    let automaton = &lattice.course.automaton;
    let gap = automaton.turn_gap;
    let with_turns = |least: u64, most: u64| {
        let mut all = Vec::new();
        let sides = [(goal.row, goal.col), (goal.col, goal.row)];
        for (is_turn, (own, other)) in lattice.first_turns().into_iter().zip(sides) {
            let Some(is_turn) = is_turn else { continue };
            let (before, first_run) = (u64::from(is_turn), if is_turn { gap } else { 1 });
            if other == 0 && (least..=most).contains(&before) {
                all.push(Series::single(Pos::default()));
            }
            // Term `i` has `i + 1` runs of the other step, and the last run is of that or of its own.
            for (own_runs, own_least, other_least) in [(1, first_run, 1), (2, first_run + 1, gap)] {
                let (turns, room) = (
                    before + own_runs,
                    own.checked_sub(own_least).zip(other.checked_sub(other_least)),
                );
                let Some((own, other)) = room.filter(|_| may_turn && turns <= most) else {
                    continue;
                };
                let first = least.saturating_sub(turns).div_ceil(2);
                let end = ((most - turns) / 2).min(own.min(other) / gap) + 1;
                if first < end {
                    let runs = |runs: u64, room: u64| {
                        factor(runs - 1 + first, room - first * gap, [1, -(gap as i64)])
                    };
                    all.push(Series {
                        terms: end - first,
                        factors: vec![runs(own_runs, own), runs(1, other)],
                    });
                }
            }
        }
        all
    };
    let (least, most) = (automaton.least_turns, automaton.most_turns);
    let is_free = gap == 1 && may_turn && lattice.first_turns().iter().all(Option::is_some);
    if is_free && most.is_none() && (1..automaton.possible_turns / 2).contains(&least) {
        return sum([Series::single(goal)], with_turns(0, least - 1));
    }
    sum(with_turns(least, most.unwrap_or(u64::MAX)), None)
}

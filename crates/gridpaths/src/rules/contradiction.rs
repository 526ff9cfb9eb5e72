//! Rules that leave no path, for a reason that can be told without counting.

use dashu_int::ops::Gcd;

use super::automaton::Automaton;
use super::{Move, Rules};
use crate::grid::{Grid, Pos};

impl Rules {
    /// Why these rules, which have been checked, allow no path between the ends, if that is evident.
    pub(crate) fn contradiction(&self, grid: &Grid, start: Pos, goal: Pos) -> Option<String> {
        if self.is_plain() || !start.reaches(goal) {
            return None;
        }
        for (end, name) in [(start, "start"), (goal, "goal")] {
            if self.region_blocks(end) {
                return Some(format!("a region blocks the {name} {end}"));
            }
        }
        let mut stops = self.via.clone();
        stops.sort_unstable();
        for &via in &stops {
            if !(start.reaches(via) && via.reaches(goal)) {
                return Some(format!("the via cell {via} is not between the start and the goal"));
            } else if !self.laid_over(grid.cell(via), via).can_be_entered() {
                return Some(format!("the via cell {via} is blocked"));
            }
        }
        let automaton = Automaton::new(self, goal.relative_to(start), false, None);
        for pair in [&[start], &stops[..], &[goal]].concat().windows(2) {
            let (from, to) = (pair[0], pair[1]);
            if !from.reaches(to) {
                return Some(format!("no path lands on both of the via cells {from} and {to}"));
            } else if !may_add_up(&automaton.moves, to.relative_to(from)) {
                return Some(format!("no sequence of the steps leads from {from} to {to}"));
            }
        }
        let (least, possible) = (*self.turns.start(), automaton.possible_turns);
        let is_in_line = |it: &Move| may_add_up(&[*it], goal.relative_to(start));
        let is_turn_needed = start != goal
            && automaton.moves.iter().all(|it| !is_in_line(&Move { offset: it.heading, ..*it }));
        let is_plain = automaton.moves.iter().all(|it| it.heading.is_plain());
        if least > possible {
            Some(format!("no path from {start} to {goal} has room for {least} turns"))
        } else if is_turn_needed && (*self.turns.end() == 0 || (self.no_right_angles && is_plain)) {
            Some(format!("no path leads from {start} to {goal} without a turn"))
        } else {
            None
        }
    }
}

/// False only if no steps by these moves add up to `distance`.
fn may_add_up(moves: &[Move], distance: Pos) -> bool {
    if distance == Pos::default() {
        return true;
    }
    let offsets = || moves.iter().map(|it| Pos { row: it.offset.down, col: it.offset.right });
    let cross = |a: Pos, b: Pos| {
        i128::from(a.row) * i128::from(b.col) - i128::from(a.col) * i128::from(b.row)
    };
    let common = |a: u128, b: u128| if a == 0 { b } else { a.gcd(b) };
    let divides = |factor: u128, number: u128| common(factor, number) == factor;
    // The distance must lie between the flattest and the steepest step.
    let is_in_cone = offsets().any(|it| cross(it, distance) >= 0)
        && offsets().any(|it| cross(it, distance) <= 0);
    // And it must be a point of the lattice that the steps span, so it cannot make that finer.
    let areas = offsets().flat_map(|a| offsets().map(move |b| cross(a, b).unsigned_abs()));
    let area = areas.fold(0, common);
    let length = offsets().map(|it| u128::from(it.row + it.col)).fold(0, common);
    is_in_cone
        && offsets().all(|it| divides(area, cross(it, distance).unsigned_abs()))
        && divides(length, (distance.row + distance.col).into())
}

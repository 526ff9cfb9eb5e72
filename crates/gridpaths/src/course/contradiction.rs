//! Rules that leave no path, for a reason that can be told without counting.

use dashu_int::ops::Gcd;

use super::Course;
use super::ends::Ends;
use crate::grid::Pos;
use crate::rules::Move;
use crate::{Message, message};

impl Course<'_> {
    /// Why the rules allow no path between its ends, if that is evident.
    pub(crate) fn contradiction(&self) -> Option<Message> {
        let Self { board, automaton } = self;
        let (rules, start, goal) = (&board.rules, board.start, board.goal);
        if rules.region_blocks(start) && !rules.from_top {
            return Some(message!("a region blocks the start {}", start));
        } else if rules.region_blocks(goal) && !rules.to_bottom {
            return Some(message!("a region blocks the goal {}", goal));
        }
        for &via in &rules.via {
            if !(rules.may_lead(start, via) && rules.may_lead(via, goal)) {
                return Some(message!(
                    "the via cell {} is not between the start and the goal",
                    via
                ));
            } else if !board.cell(via).can_be_entered() {
                return Some(message!("the via cell {} is blocked", via));
            }
        }
        let has_fixed_distance = board.has_ends_in_corners() && !rules.jumps;
        let stops = || rules.via.iter().copied();
        for (from, to) in [start].into_iter().chain(stops()).zip(stops().chain([goal])) {
            if !rules.may_lead(from, to) {
                return Some(message!(
                    "no path lands on both of the via cells {} and {}",
                    from,
                    to
                ));
            } else if has_fixed_distance && !may_add_up(&automaton.moves, to.relative_to(from)) {
                return Some(message!("no sequence of the steps leads from {} to {}", from, to));
            }
        }
        let least = *rules.turns.start();
        let has_only_right_angles = automaton.moves.iter().all(|it| it.heading.is_plain());
        let may_turn = *rules.turns.end() > 0 && !(rules.no_right_angles && has_only_right_angles);
        let is_in_line =
            |it: &Move| may_add_up(&[Move { offset: it.heading, ..*it }], board.distance());
        if least > automaton.possible_turns {
            let [start, goal] = Ends { start, goal }.names(rules);
            Some(message!("no path from {} to {} has room for {} turns", start, goal, least))
        } else if has_fixed_distance
            && !may_turn
            && start != goal
            && !automaton.moves.iter().any(is_in_line)
        {
            Some(message!("no path leads from {} to {} without a turn", start, goal))
        } else {
            None
        }
    }
}

/// False only if no steps by these moves add up to `distance`.
fn may_add_up(moves: &[Move], distance: Pos) -> bool {
    let unit_steps = moves.iter().filter(|it| it.offset.is_plain()).count();
    if distance == Pos::default() || unit_steps == 2 {
        return true;
    }
    let offsets = || moves.iter().map(|it| Pos { row: it.offset.down, col: it.offset.right() });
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

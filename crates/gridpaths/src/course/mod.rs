//! A grid, its rules and its ends, resolved once: all that a count or a table needs to know.

pub(crate) mod automaton;
pub(crate) mod board;
mod contradiction;
mod digits;
pub(crate) mod ends;
pub(crate) mod steps;
pub(crate) mod wiring;

use automaton::Automaton;
pub use automaton::State;
use board::{Board, Part};

use crate::error::Result;
use crate::grid::{Grid, Pos};
use crate::rules::{Feature, Rules, Step};

/// The paths from the start that stay on the board and obey the rules.
#[derive(Clone)]
pub(crate) struct Course<'a> {
    pub(crate) board: Board<'a>,
    pub(crate) automaton: Automaton,
}

impl<'a> Course<'a> {
    /// The rules must [lead](Rules::may_lead) from `start` to `last`. With `last_heading`, only paths that end with
    /// that heading count.
    pub(crate) fn new(
        grid: &'a Grid,
        rules: &Rules,
        start: Pos,
        last: Pos,
        last_heading: Option<Step>,
    ) -> Self {
        let board = Board::new(grid, rules, start, last);
        let automaton = Automaton::new(rules, board.distance(), board.depth() > 1, last_heading);
        Self { board, automaton }
    }

    /// The course of paths that may end anywhere from `start` to `corner`, or `None` if no path
    /// begins: the start is blocked, or past the corner or a via cell.
    pub(crate) fn without_goal(
        grid: &'a Grid,
        rules: &Rules,
        start: Pos,
        corner: Pos,
    ) -> Option<Self> {
        let course =
            rules.may_lead(start, corner).then(|| Self::new(grid, rules, start, corner, None));
        course.filter(Self::may_begin)
    }

    /// The course across a map, from the part that has its start, or `None` if no path begins. The
    /// automaton is ready for any kind of cell that later parts may bring.
    pub(crate) fn of_first_part(part: &'a Part, rules: &Rules, start: Pos) -> Option<Self> {
        let board = Board::new(&part.cells, rules, start, part.goal).on(part);
        let automaton = Automaton::new(rules, board.distance(), true, None);
        Some(Self { board, automaton }).filter(Self::may_begin)
    }

    /// The same course [on](Board::on) a later part of its map.
    pub(crate) fn on<'b>(&self, part: &'b Part) -> Course<'b> {
        Course { board: self.board.on(part), automaton: self.automaton.clone() }
    }

    fn may_begin(&self) -> bool {
        let Board { start, rules, .. } = &self.board;
        rules.via.iter().all(|&via| rules.may_lead(*start, via))
            && (rules.from_top || self.board.cell(*start).can_be_entered())
    }

    /// A course with its own copy of its cells, for an iterator that may outlive the grid.
    pub(crate) fn into_owned(self) -> Result<Course<'static>> {
        Ok(Course { board: self.board.into_owned()?, automaton: self.automaton })
    }

    /// Whether `pos` is not blocked, and no via cell lies ahead of it.
    pub(crate) fn may_end_at(&self, pos: Pos) -> bool {
        let rules = &self.board.rules;
        self.board.cell(pos).can_be_entered() && rules.via.iter().all(|&it| rules.may_lead(it, pos))
    }

    /// False if the goal is one cell, at which no path may end.
    pub(crate) fn may_have_goal(&self) -> bool {
        self.board.rules.to_bottom || self.may_end_at(self.board.goal)
    }

    /// Whether a path may start at `pos`, unless it is blocked.
    #[inline]
    pub(crate) fn is_start(&self, pos: Pos) -> bool {
        let Board { start, rules, .. } = &self.board;
        match rules.from_top {
            true => pos.row == start.row && rules.via.iter().all(|&it| rules.may_lead(pos, it)),
            false => pos == *start,
        }
    }

    /// Whether a whole path may end at `pos`, unless it is blocked.
    #[inline]
    pub(crate) fn is_goal(&self, pos: Pos) -> bool {
        let Board { goal, rules, .. } = &self.board;
        if rules.to_bottom { pos.row == goal.row && self.may_end_at(pos) } else { pos == *goal }
    }

    /// Whether a path is whole that has landed on `pos` in the state with this number.
    #[inline]
    pub(crate) fn may_stop(&self, pos: Pos, state: usize) -> bool {
        self.is_goal(pos) && self.automaton.accepts(self.automaton.state(state))
    }

    /// The most rows that one step, one jump or one unit of a slide moves.
    pub(crate) fn longest_drop(&self) -> u64 {
        let drop = self.automaton.longest_drop();
        drop.max(drop.saturating_mul(self.board.longest_jump()).min(self.board.distance().row))
    }

    /// Whether it has no feature but those `served`. A rule that cannot matter here is none, such as
    /// a limit of 9 turns on a course of 3 x 3.
    pub(crate) fn needs_only(&self, served: &[Feature]) -> bool {
        let automaton = &self.automaton;
        let matters = |feature: &Feature| match feature {
            Feature::Slides => automaton.moves.iter().any(|it| it.is_slide),
            Feature::NoCornerCutting => automaton.moves.iter().any(|it| !it.offset.is_plain()),
            Feature::Turns => automaton.least_turns > 0 || automaton.most_turns.is_some(),
            Feature::TurnGap => automaton.turn_gap > 1,
            _ => true,
        };
        let last_heading = automaton.last_heading.map(|_| Feature::LastHeading);
        let mut features = self.board.rules.features().filter(matters).chain(last_heading);
        features.all(|feature| served.contains(&feature))
    }
}

//! Two steps of any shape, seen as a step down and a step right on a grid of their own.
//!
//! With `1,2` and `2,1`, the cell 3 rows down and 3 columns right of the start takes one of each.
//! So it is the cell 1,1 of the lattice, and cells that no steps reach are not on it.

use crate::course::Course;
use crate::grid::cell::{Behaviour, Exits};
use crate::grid::{Cell, Pos};
use crate::rules::Step;

pub(super) struct Lattice<'a> {
    pub(super) course: &'a Course<'a>,
    /// The steps that act as down and as right.
    pub(super) steps: [Step; 2],
}

/// The diagonals that paths may not touch, as their `col - row`.
#[derive(Default)]
pub(super) struct Walls {
    pub(super) below: Option<i64>,
    pub(super) above: Option<i64>,
}

impl<'a> Lattice<'a> {
    /// `None` unless the course has one or two steps, with different headings.
    pub(super) fn of(course: &'a Course<'a>) -> Option<Self> {
        let moves = &course.automaton.moves[..];
        let steps = match moves {
            // A single step is paired with a dummy, which `goal` lets no path take.
            [only] if only.heading == Step::RIGHT => [only.offset, Step::DOWN],
            [only] => [only.offset, Step::RIGHT],
            [first, second] if first.heading != second.heading => [first.offset, second.offset],
            _ => return None,
        };
        Some(Self { course, steps })
    }

    /// Where a cell of the board is on the lattice, if the steps reach it.
    fn place(&self, pos: Pos) -> Option<Pos> {
        let cross = |a: Step, b: Step| {
            i128::from(a.down) * i128::from(b.across) - i128::from(a.across) * i128::from(b.down)
        };
        let ([down, right], offset) = (self.steps, Step::between(self.course.board.first, pos));
        let area = cross(down, right);
        let times =
            |product: i128| u64::try_from(product / area).ok().filter(|_| product % area == 0);
        Some(Pos { row: times(cross(offset, right))?, col: times(cross(down, offset))? })
    }

    /// Where the goal is, if the steps reach it.
    pub(super) fn goal(&self) -> Option<Pos> {
        let has_both = self.course.automaton.moves.len() == 2;
        self.place(self.course.board.last).filter(|goal| has_both || goal.col == 0)
    }

    /// What the inequalities come to, or `None` if one cuts the lattice but not along a diagonal.
    pub(super) fn walls(&self, goal: Pos) -> Option<Walls> {
        let (mut walls, start) = (Walls::default(), self.course.board.first);
        for keep in &self.course.board.rules.keep {
            let slack = keep.slack(start);
            let [per_row, per_col] = self.steps.map(|step| keep.slack(step.after(start)) - slack);
            let corners = [per_row * i128::from(goal.row), per_col * i128::from(goal.col)];
            if corners.iter().all(|change| slack + change >= 0) {
                continue;
            } else if per_row != -per_col {
                return None;
            }
            let distance = (slack / per_row.abs() + 1) as i64;
            match per_row < 0 {
                true => walls.below = walls.below.max(Some(-distance)),
                false => walls.above = Some(walls.above.map_or(distance, |it| it.min(distance))),
            }
        }
        Some(walls)
    }

    /// The cells that do not act as open ones, in reading order, without those of the rectangles
    /// unless `with_blocks`. `None` if there are over `most`, or one acts as no kind of cell does.
    pub(super) fn cells(
        &self,
        goal: Pos,
        with_blocks: bool,
        most: u64,
    ) -> Option<Vec<(Pos, Cell)>> {
        let board = &self.course.board;
        let own = board.own_cells(board.first, board.last).map(|it| it.0);
        let blocks = board.rules.blocks.iter().filter(|_| with_blocks);
        let edges = blocks.flat_map(|&block| self.edges(block));
        let all = own.chain(board.rules.straight.iter().copied()).chain(edges);
        let mut found = Vec::from_iter(all.take(most as usize + 1));
        if found.len() as u64 > most {
            return None;
        }
        found.retain(|&pos| board.rules.keep.iter().all(|keep| keep.holds_at(pos)));

        // Where a place comes twice, the first counts.
        let mut cells = self.cells_at_the_ends(goal);
        for pos in found {
            if let Some(place) = self.place(pos).filter(|place| place.reaches(goal)) {
                let is_end = place == goal || place == Pos::default();
                cells.extend(if is_end {
                    None
                } else {
                    Some((place, self.acts_as(board.cell(pos))?))
                });
            }
        }
        cells.sort_by_key(|cell| cell.0);
        cells.dedup_by_key(|cell| cell.0);
        cells.retain(|cell| cell.1 != Cell::Open);
        Some(cells)
    }

    /// The cells of a rectangle on which a step from outside it can land.
    fn edges(&self, block: (Pos, Pos)) -> impl Iterator<Item = Pos> {
        let (board, [a, b]) = (&self.course.board, self.steps);
        let (first, last) = board.clipped(block);
        let depth = |edge: u64, start: u64, step: u64| if edge > start { step } else { 0 };
        let top_end =
            (last.row + 1).min(first.row + depth(first.row, board.first.row, a.down.max(b.down)));
        let left_end = (last.col + 1)
            .min(first.col + depth(first.col, board.first.col, a.right().max(b.right())));
        let top = (first.row..top_end)
            .flat_map(move |row| (left_end..=last.col).map(move |col| Pos { row, col }));
        let left = (first.col..left_end)
            .flat_map(move |col| (first.row..=last.row).map(move |row| Pos { row, col }));
        left.chain(top)
    }

    /// A blocked cell before the goal for each way in that is forbidden, and then the start.
    fn cells_at_the_ends(&self, goal: Pos) -> Vec<(Pos, Cell)> {
        let before = [Step::DOWN, Step::RIGHT].map(|step| step.before(goal));
        let wanted = self.course.automaton.last_heading;
        let forbidden = self
            .steps
            .iter()
            .zip(before)
            .filter(|it| wanted.is_some_and(|wanted| wanted != it.0.heading()));
        let blocked = forbidden.filter_map(|it| Some((it.1?, Cell::Blocked)));
        let [down, right] = self.first_turns().map(|turns| turns.is_some());
        blocked.chain([(Pos::default(), Behaviour::with_exits(Exits { right, down }))]).collect()
    }

    /// For each step, whether it is a turn as the first step, or `None` if it may not be the first.
    pub(super) fn first_turns(&self) -> [Option<bool>; 2] {
        let Course { board, automaton } = self.course;
        let start = automaton.start();
        self.steps.map(Step::heading).map(|heading| {
            let is_allowed = heading.may_leave(board.cell(board.first), start.heading);
            let is_turn = start.heading.is_some_and(|before| before != heading);
            (is_allowed && automaton.next(start, heading).is_ok()).then_some(is_turn)
        })
    }

    /// The kind of cell that does on the lattice what `cell` does on the board.
    fn acts_as(&self, cell: Cell) -> Option<Cell> {
        let [down, right] = self.steps.map(Step::heading);
        let exits = |arriving| Exits {
            right: right.may_leave(cell, Some(arriving)),
            down: down.may_leave(cell, Some(arriving)),
        };
        let does_the_same =
            |it: &Cell| it.rule().from_above == exits(down) && it.rule().from_left == exits(right);
        Cell::all().find(does_the_same)
    }
}

//! The rules that a path must obey besides those of its cells.

mod feature;
mod inequality;
mod step;
#[cfg(test)]
pub(crate) mod tests;
pub(crate) mod text;

use std::ops::RangeInclusive;

pub(crate) use feature::Feature;
pub use inequality::Inequality;
pub use step::Step;
pub use text::RuleKind;

use crate::error::{Error, Result};
use crate::grid::{Cell, Grid, Pos, check_inside};
use crate::message;
use crate::number::Objective;

pub(crate) const ANY_TURNS: RangeInclusive<u64> = 0..=u64::MAX;

/// Other steps, limits on turns, via cells, blocked regions and what the cells' numbers mean. All
/// of them combine.
///
/// The default is a step right and a step down, and nothing else. Set the fields, or
/// [add](Self::add) a rule as the command line writes it.
///
/// A step's *heading* is its offset in lowest terms, and a *turn* is two steps in a row with
/// different headings.
///
/// ```
/// use gridpaths::{Grid, Query, Rules};
///
/// let mut rules = Rules::new();
/// rules.add("keep", "col <= row")?;
/// rules.turns = 0..=3;
/// assert_eq!(Query::new().rules(rules).count(&Grid::from_cells(4, 4, [])?)?, 4);
/// # Ok::<(), gridpaths::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rules {
    /// Steps that jump over whatever lies between their ends. With no step and no slide, a path
    /// steps right or down.
    pub steps: Vec<Step>,
    /// Offsets of which any positive multiple is one step. Each cell that a slide passes, at a
    /// smaller multiple, must let a path go straight through. A slide may not share its heading
    /// with another slide or a step.
    pub slides: Vec<Step>,
    /// Whether a step, or each unit of a slide, needs the whole rectangle that it spans unblocked.
    pub no_corner_cutting: bool,
    /// The least and the most turns.
    pub turns: RangeInclusive<u64>,
    /// The fewest steps between two turns.
    pub turn_gap: u64,
    /// Whether a turn between right and down is forbidden.
    pub no_right_angles: bool,
    /// The heading with which a path has just entered the start. The start's kind then applies in
    /// full, and the first step may be a turn.
    pub heading: Option<Step>,
    /// Cells on which a path must land, in any order. The ends count.
    pub via: Vec<Pos>,
    /// Blocked rectangles, each given by its top left and bottom right cells.
    pub blocks: Vec<(Pos, Pos)>,
    /// Cells that are straight whatever the grid has there, unless they are blocked.
    pub straight: Vec<Pos>,
    /// Every cell that breaks one of these is blocked.
    pub keep: Vec<Inequality>,
    /// Whether a path may start on any cell of the top row.
    pub from_top: bool,
    /// Whether a path may end on any cell of the bottom row.
    pub to_bottom: bool,
    /// Whether each step or slide from a cell is as many times its offset as the cell's number says.
    pub jumps: bool,
    /// With one, only the paths with the best sum count. A path's sum is that of the numbers of the
    /// cells on which it lands, both ends included.
    pub objective: Option<Objective>,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            steps: Vec::new(),
            slides: Vec::new(),
            no_corner_cutting: false,
            turns: ANY_TURNS,
            turn_gap: 0,
            no_right_angles: false,
            heading: None,
            via: Vec::new(),
            blocks: Vec::new(),
            straight: Vec::new(),
            keep: Vec::new(),
            from_top: false,
            to_bottom: false,
            jumps: false,
            objective: None,
        }
    }
}

/// A step or a slide.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Move {
    /// The step, or one unit of the slide.
    pub(crate) offset: Step,
    pub(crate) heading: Step,
    pub(crate) is_slide: bool,
}

impl Rules {
    /// The default rules.
    pub fn new() -> Self {
        Self::default()
    }

    /// Whether they come to no more than a step right and a step down.
    pub fn is_plain(&self) -> bool {
        self.features().next().is_none()
    }

    /// Whether they need a grid whose cells hold numbers.
    pub fn need_numbers(&self) -> bool {
        self.jumps || self.objective.is_some()
    }

    /// Whether a step or a slide goes left.
    pub fn goes_left(&self) -> bool {
        self.steps.iter().chain(&self.slides).any(|it| it.across < 0)
    }

    /// False if no path can come to `to` after `from`, as none goes up, and only some go left.
    pub(crate) fn may_lead(&self, from: Pos, to: Pos) -> bool {
        from.reaches(to) || from.row < to.row && self.goes_left()
    }

    /// Each step, and one unit of each slide, once and in order. By default they are down and right.
    pub fn offsets(&self) -> Vec<Step> {
        self.moves().iter().map(|it| it.offset).collect()
    }

    /// The heading of each step and slide, once, clockwise from the most nearly right.
    pub fn headings(&self) -> Vec<Step> {
        let mut headings = Vec::from_iter(self.moves().iter().map(|it| it.heading));
        let slope = |a: &Step, b: &Step| i128::from(a.down) * i128::from(b.across);
        headings.sort_by(|a, b| slope(a, b).cmp(&slope(b, a)));
        headings.dedup();
        headings
    }

    /// The cell at `pos` once the regions are laid over `grid`, or `None` outside the grid.
    pub fn cell_at(&self, grid: &Grid, pos: Pos) -> Option<Cell> {
        grid.get(pos).map(|cell| self.laid_over(cell, pos))
    }

    /// What becomes of the `cell` that a grid has at `pos`.
    pub(crate) fn laid_over(&self, cell: Cell, pos: Pos) -> Cell {
        if cell == Cell::Blocked || self.region_blocks(pos) {
            Cell::Blocked
        } else if self.straight.contains(&pos) {
            Cell::Straight
        } else {
            cell
        }
    }

    pub(crate) fn region_blocks(&self, pos: Pos) -> bool {
        self.blocks.iter().any(|(first, last)| first.reaches(pos) && pos.reaches(*last))
            || self.keep.iter().any(|inequality| !inequality.holds_at(pos))
    }

    /// Each move once, in the order of their offsets.
    pub(crate) fn moves(&self) -> Vec<Move> {
        let is_default = self.steps.is_empty() && self.slides.is_empty();
        let steps = if is_default { &[Step::DOWN, Step::RIGHT] } else { &self.steps[..] };
        let steps = steps.iter().map(|&step| (step, false));
        let all = steps.chain(self.slides.iter().map(|&slide| (slide, true)));
        let mut moves = Vec::from_iter(all.map(|(offset, is_slide)| Move {
            offset,
            heading: offset.heading(),
            is_slide,
        }));
        moves.sort_unstable();
        moves.dedup();
        moves
    }

    /// Whether its only moves are a step right and a step down.
    pub(crate) fn has_two_plain_steps(&self) -> bool {
        let has = |step| self.steps.contains(&step);
        self.slides.is_empty()
            && self.steps.iter().all(|step| step.is_plain())
            && has(Step::DOWN) == has(Step::RIGHT)
    }

    /// Takes a problem's rules: its steps, turns, heading and objective unless these have their own,
    /// and all its cells and regions. Doing so twice changes nothing more.
    pub(crate) fn complete_by(&mut self, problem: &Self) {
        fn unite<T: Copy + PartialEq>(own: &mut Vec<T>, more: &[T]) {
            let missing = Vec::from_iter(more.iter().filter(|it| !own.contains(it)).copied());
            own.extend(missing);
        }
        if self.steps.is_empty() && self.slides.is_empty() {
            (self.steps, self.slides) = (problem.steps.clone(), problem.slides.clone());
        }
        if self.turns == ANY_TURNS {
            self.turns = problem.turns.clone();
        }
        if self.turn_gap == 0 {
            self.turn_gap = problem.turn_gap;
        }
        self.heading = self.heading.or(problem.heading);
        self.objective = self.objective.or(problem.objective);
        self.jumps |= problem.jumps;
        self.from_top |= problem.from_top;
        self.to_bottom |= problem.to_bottom;
        self.no_corner_cutting |= problem.no_corner_cutting;
        self.no_right_angles |= problem.no_right_angles;
        unite(&mut self.via, &problem.via);
        unite(&mut self.blocks, &problem.blocks);
        unite(&mut self.straight, &problem.straight);
        unite(&mut self.keep, &problem.keep);
    }

    /// Checks that `grid` has the numbers that they need.
    pub(crate) fn check_numbers(&self, grid: &Grid) -> Result<()> {
        let Some(numbers) = grid.numbers() else {
            let missing = "sums and jumps need a grid whose cells hold numbers";
            return if self.need_numbers() { Err(Error::invalid(missing)) } else { Ok(()) };
        };
        let Some(pos) = self.jumps.then(|| numbers.first_negative()).flatten() else {
            return Ok(());
        };
        Err(Error::invalid(message!(
            "cell {} is {}: expected the length of a jump, which is 0 or more",
            pos,
            numbers.at(pos)
        )))
    }

    /// Checks that no rule is malformed, or names a cell outside a grid that ends at `last`.
    pub(crate) fn check(&self, last: Pos) -> Result<()> {
        if self.turns.is_empty() {
            let (least, most) = (self.turns.start(), self.turns.end());
            return Err(Error::invalid(message!(
                "the range of turns {} is empty: expected the smaller bound first",
                format!("{least}..{most}")
            )));
        }
        let moves = if self.slides.is_empty() { Vec::new() } else { self.moves() };
        for slide in moves.iter().filter(|it| it.is_slide) {
            if let Some(other) = moves.iter().find(|it| *it != slide && it.heading == slide.heading)
            {
                return Err(Error::invalid(match other.is_slide {
                    true => message!(
                        "the slide {} has the heading of the slide {}: expected a heading of its own",
                        slide.offset,
                        other.offset
                    ),
                    false => message!(
                        "the slide {} has the heading of the step {}: expected a heading of its own",
                        slide.offset,
                        other.offset
                    ),
                }));
            }
        }
        let inside = |pos, what| check_inside(pos, last.row + 1, last.col + 1, what);
        for &(first, last) in &self.blocks {
            if !first.reaches(last) {
                return Err(Error::invalid(message!(
                    "the rectangle from {} to {} is empty: expected its top left cell first",
                    first,
                    last
                )));
            }
            inside(last, "the blocked cell")?;
        }
        self.straight.iter().try_for_each(|&pos| inside(pos, "the straight cell"))?;
        self.via.iter().try_for_each(|&pos| inside(pos, "the via cell"))
    }
}

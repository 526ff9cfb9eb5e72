//! What a path must remember of its steps so far, and how each step changes that.
//!
//! A path is in one of a few numbered *states* on the cell where it has landed. Between two cells it
//! is on a *wire*: a move, with the turns and the wait that it will land with.

use crate::grid::{Cell, Pos};
use crate::rules::{Move, Rules, Step};

/// What the rules must know about a path that has landed on a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct State {
    /// The heading of its last step, or `None` if it has none or no rule or cell minds it.
    pub heading: Option<Step>,
    /// Its turns so far, or `None` if no limit on them can matter. With a lower bound alone, all
    /// numbers from that bound up count as the bound.
    pub turns: Option<u64>,
    /// The steps that it must go straight on before it may turn again.
    pub wait: u64,
}

/// Why a path may not turn.
pub(crate) enum TurnFault {
    RightAngle,
    TooSoon,
    TooMany,
}

/// A path in `state` may leave on `wire`, from the kinds of cell in the set `kinds`.
#[derive(Clone, Copy)]
pub(crate) struct Link {
    pub(crate) state: usize,
    pub(crate) wire: usize,
    /// The index of the wire's move.
    pub(crate) by: usize,
    /// The state in which the wire lands.
    pub(crate) landing: usize,
    pub(crate) kinds: Kinds,
}

/// A set of kinds of cell, as a bit for each code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Kinds(u8);

impl Kinds {
    pub(crate) fn such_that(test: impl Fn(Cell) -> bool) -> Self {
        Self(Cell::all().filter(|&cell| test(cell)).fold(0, |set, it| set | 1 << it.rule().code))
    }

    #[inline]
    pub(crate) fn contains(self, cell: Cell) -> bool {
        self.0 >> cell.rule().code & 1 == 1
    }
}

/// No path that can be swept or written down has more steps.
const MOST_STEPS: u128 = 1 << 62;

/// If each row is set this many columns further right than that above it, no move goes left. Bounds
/// that hold for steps right and down then hold for any.
#[derive(Clone, Copy)]
pub(super) struct Slant(u64);

impl Slant {
    pub(super) fn of(moves: &[Move]) -> Self {
        let leftward = moves.iter().map(|it| it.offset).filter(|it| it.across < 0);
        Self(leftward.map(|it| it.across.unsigned_abs().div_ceil(it.down)).max().unwrap_or(0))
    }

    /// How far right an offset then goes.
    pub(super) fn right(self, down: u64, across: i64) -> u128 {
        (i128::from(self.0) * i128::from(down) + i128::from(across)).unsigned_abs()
    }
}

/// The rules on steps and turns, for paths that go no further than a given distance.
#[derive(Clone)]
pub(crate) struct Automaton {
    /// The moves that fit within the distance, by their offsets. Two plain steps are always both here.
    pub(crate) moves: Vec<Move>,
    /// Their headings, each once, or none if nothing minds a path's heading.
    headings: Vec<Step>,
    first_heading: Option<Step>,
    /// The heading with which a path must enter the goal, if any.
    pub(crate) last_heading: Option<Step>,
    pub(crate) least_turns: u64,
    /// `None` if no path could pass the limit.
    pub(crate) most_turns: Option<u64>,
    /// At least 1.
    pub(crate) turn_gap: u64,
    pub(crate) no_right_angles: bool,
    /// Upper bounds for any path, whatever the limit on turns.
    pub(crate) possible_steps: u64,
    pub(crate) possible_turns: u64,
}

impl Automaton {
    /// For paths of at most `distance` rows and columns. `cells_mind_heading` tells whether a cell
    /// on the way may be straight or a mirror.
    pub(crate) fn new(
        rules: &Rules,
        distance: Pos,
        cells_mind_heading: bool,
        last_heading: Option<Step>,
    ) -> Self {
        let mut moves = rules.moves();
        if !rules.has_two_plain_steps() {
            let fits =
                |it: Step| it.down <= distance.row && it.across.unsigned_abs() <= distance.col;
            moves.retain(|it| fits(it.offset));
        }

        let slant = Slant::of(&moves);
        let (rows, cols) = (distance.row.into(), slant.right(distance.row, distance.col as i64));
        let length =
            |it: &Move| u128::from(it.offset.down) + slant.right(it.offset.down, it.offset.across);
        let possible_steps =
            moves.iter().map(length).min().map_or(0, |length| (rows + cols) / length);
        let possible_steps = possible_steps.min(MOST_STEPS) as u64;
        let turn_gap = rules.turn_gap.clamp(1, possible_steps + 1);
        // Of two runs of steps in a row, at least one moves down and one to the right.
        let most_runs = 2 * cols.min(rows) as u64;
        let between_steps = match moves.iter().any(|it| it.heading != moves[0].heading) {
            true => possible_steps.saturating_sub(1).div_ceil(turn_gap).min(most_runs),
            false => 0,
        };
        let possible_turns = between_steps + u64::from(rules.heading.is_some());
        let (least, most) = rules.turns.clone().into_inner();
        let (least_turns, most_turns) =
            (least.min(possible_turns + 1), Some(most).filter(|&most| most < possible_turns));

        let mut automaton = Self {
            moves,
            headings: Vec::new(),
            first_heading: rules.heading.map(Step::heading),
            last_heading,
            least_turns,
            most_turns,
            turn_gap,
            no_right_angles: rules.no_right_angles,
            possible_steps,
            possible_turns,
        };
        if automaton.minds_turns() || cells_mind_heading || last_heading.is_some() {
            automaton.headings = automaton.all_headings();
        }
        automaton
    }

    pub(crate) fn start(&self) -> State {
        self.state_with(self.first_heading, 0)
    }

    /// The state after a step with `heading`. The cells have a say too.
    pub(crate) fn next(&self, state: State, heading: Step) -> Result<State, TurnFault> {
        let after = State { heading: (!self.headings.is_empty()).then_some(heading), ..state };
        let Some(before) = state.heading.filter(|&before| before != heading) else {
            return Ok(State { wait: state.wait.saturating_sub(1), ..after });
        };
        if self.no_right_angles && before.is_plain() && heading.is_plain() {
            Err(TurnFault::RightAngle)
        } else if state.wait > 0 {
            Err(TurnFault::TooSoon)
        } else if self.most_turns.is_some() && state.turns == self.most_turns {
            Err(TurnFault::TooMany)
        } else {
            let turns = state.turns.map(|turns| (turns + 1).min(self.highest_turns()));
            Ok(State { turns, wait: self.turn_gap - 1, ..after })
        }
    }

    /// Whether a path may end in this state.
    pub(crate) fn accepts(&self, state: State) -> bool {
        state.turns.unwrap_or(0) >= self.least_turns
            && self.last_heading.is_none_or(|heading| state.heading == Some(heading))
    }

    /// Whether a limit on the turns, or on the steps between them, can matter.
    pub(crate) fn counts_turns(&self) -> bool {
        self.least_turns > 0 || self.most_turns.is_some() || self.turn_gap > 1
    }

    fn minds_turns(&self) -> bool {
        self.counts_turns() || self.no_right_angles
    }

    pub(crate) fn has_kings_steps(&self) -> bool {
        let steps = self.moves.iter().map(|it| (!it.is_slide).then_some(it.offset));
        steps.eq([Step::DOWN, Step::RIGHT, Step::DIAGONAL].map(Some))
    }

    /// The heading of each move, once.
    pub(crate) fn all_headings(&self) -> Vec<Step> {
        let mut headings = Vec::from_iter(self.moves.iter().map(|it| it.heading));
        headings.sort_unstable();
        headings.dedup();
        headings
    }

    fn highest_turns(&self) -> u64 {
        self.most_turns.unwrap_or(self.least_turns)
    }

    /// The most rows that one step, or one unit of a slide, moves.
    pub(crate) fn longest_drop(&self) -> u64 {
        self.moves.iter().map(|it| it.offset.down).max().unwrap_or(0)
    }

    /// About how many states, wires and links there are. The methods below number them, and may be
    /// called only once a plan has found that they fit in memory.
    pub(crate) fn sizes(&self) -> [f64; 3] {
        let layers = (self.highest_turns() + 1) as f64 * self.turn_gap as f64;
        let (headings, moves) = (self.headings.len().max(1) as f64, self.moves.len() as f64);
        // Only a path with no wait may turn.
        let turning = (headings - 1.0) / self.turn_gap as f64;
        [headings * layers + 1.0, moves * layers, moves * layers * (1.0 + turning)]
    }

    /// The pairs of a number of turns and a wait. Each heading and each move has so many states
    /// and wires.
    pub(crate) fn layers(&self) -> usize {
        ((self.highest_turns() + 1) * self.turn_gap) as usize
    }

    /// The number of the state in which a path starts. All others come before it.
    pub(crate) fn start_index(&self) -> usize {
        self.headings.len().max(1) * self.layers()
    }

    pub(crate) fn state(&self, index: usize) -> State {
        if index == self.start_index() {
            return self.start();
        }
        self.state_with(self.headings.get(index / self.layers()).copied(), index % self.layers())
    }

    fn state_with(&self, heading: Option<Step>, layer: usize) -> State {
        let are_counted = self.least_turns > 0 || self.most_turns.is_some();
        let turns = are_counted.then_some(layer as u64 / self.turn_gap);
        State { heading, turns, wait: layer as u64 % self.turn_gap }
    }

    fn layer(&self, state: State) -> usize {
        (state.turns.unwrap_or(0) * self.turn_gap + state.wait) as usize
    }

    /// The number of a state that a step has led to.
    pub(crate) fn index(&self, state: State) -> usize {
        let heading = state.heading.and_then(|heading| self.headings.binary_search(&heading).ok());
        heading.unwrap_or(0) * self.layers() + self.layer(state)
    }

    /// The state in which the first wire of a move lands. Its other wires follow in step.
    pub(crate) fn landing(&self, by: Move) -> usize {
        self.index(State { heading: Some(by.heading), ..State::default() })
    }

    /// Every way to leave a cell in the state with this number.
    pub(crate) fn links(&self, index: usize) -> impl Iterator<Item = Link> {
        let state = self.state(index);
        self.moves.iter().enumerate().filter_map(move |(by, it)| {
            let next = self.next(state, it.heading).ok()?;
            let wire = by * self.layers() + self.layer(next);
            let kinds = Kinds::such_that(|cell| it.heading.may_leave(cell, state.heading));
            Some(Link { state: index, wire, by, landing: self.index(next), kinds })
        })
    }
}

impl Move {
    /// Whether `step` is one of its steps.
    pub(crate) fn makes(self, step: Step) -> bool {
        step == self.offset || (self.is_slide && step.multiple_of(self.offset).is_some())
    }

    /// The kinds of cell that it may pass without landing.
    pub(crate) fn passes(self) -> Kinds {
        Kinds::such_that(|cell| self.is_slide && self.heading.may_leave(cell, Some(self.heading)))
    }
}

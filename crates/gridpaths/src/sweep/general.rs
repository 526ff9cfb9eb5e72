//! The sweep for any rules.
//!
//! Sweeping forward, each cell adds the paths on the wires that end in it to its states, and then
//! the paths in its states to the wires that begin in it. A slide's wire also takes what passes the
//! cell, which makes it a running sum. Sweeping backward does the same against the arrows, and so
//! counts the ways on to the goal. Under jumps, a cell's number says where its wires end.

use std::collections::VecDeque;
use std::mem;
use std::ops::Range;
use std::sync::Arc;

use super::Visitor;
use super::line::Line;
use crate::course::Course;
use crate::course::automaton::{Kinds, Link};
use crate::course::wiring::Wiring;
use crate::grid::packed::Packed;
use crate::grid::{Cell, Pos, bits};
use crate::limits::Cost;
use crate::number::NumberSize;
use crate::number::semiring::Semiring;
use crate::rules::Move;

/// The wires of one move.
#[derive(Clone)]
struct Bundle {
    by: Move,
    wires: Range<usize>,
    /// The state in which the first lands. The others follow in step.
    landing: usize,
    passes: Kinds,
    /// A bit for each cell of the row that is barred from the move.
    barred: Vec<u8>,
}

/// Where the wires that end in one cell are kept.
#[derive(Clone, Copy)]
struct Target {
    line: usize,
    /// The index of the first in the line's numbers.
    place: usize,
}

impl Bundle {
    /// Where the move leads from `pos`, which has this `index` in its line. `None` if it is barred,
    /// or leads where no path lands.
    #[inline]
    fn target<N>(
        &self,
        course: &Course,
        pos: Pos,
        index: usize,
        lines: &[Line<N>],
    ) -> Option<Target> {
        let to = match course.board.rules.jumps {
            true => course.jump(pos, self.by).ok()?,
            false => Some(self.by.offset.after(pos)).filter(|_| !bits::get(&self.barred, index))?,
        };
        let line = (to.row - pos.row) as usize;
        Some(Target { line, place: lines.get(line)?.place(to.col).next()? })
    }

    /// Whether the move may pass the `cell` at `pos` without landing.
    #[inline]
    fn passes(&self, course: &Course, pos: Pos, cell: Cell) -> bool {
        let rules = &course.board.rules;
        self.passes.contains(cell) && !rules.jumps && rules.via.binary_search(&pos).is_err()
    }
}

#[derive(Clone)]
pub(crate) struct General<A: Semiring> {
    semiring: A,
    wiring: Arc<Wiring>,
    bundles: Vec<Bundle>,
    /// The wires that end in each cell of the latest row, and then of those below it that a step
    /// can reach. A number is taken out when it is used.
    lines: VecDeque<Line<A::Number>>,
    cells: Packed,
    scratch: Packed,
}

impl<A: Semiring> General<A> {
    pub(super) fn new(semiring: A, course: &Course) -> Self {
        let (automaton, layers) = (&course.automaton, course.automaton.layers());
        let bundles = automaton.moves.iter().enumerate().map(|(index, &by)| Bundle {
            by,
            wires: index * layers..(index + 1) * layers,
            landing: automaton.landing(by),
            passes: by.passes(),
            barred: Vec::new(),
        });
        Self {
            semiring,
            wiring: Arc::new(Wiring::new(automaton)),
            bundles: bundles.collect(),
            lines: VecDeque::new(),
            cells: Packed::default(),
            scratch: Packed::default(),
        }
    }

    /// A line of zeros for the part of `row` that is `within` these columns. It takes the memory of
    /// a line that is `spent`.
    fn new_line(
        course: &Course,
        row: u64,
        within: &Range<u64>,
        spent: Option<Line<A::Number>>,
    ) -> Line<A::Number> {
        let (mut line, automaton) = (spent.unwrap_or_default(), &course.automaton);
        let cols = course.board.span_within(row, within.clone());
        line.reset(cols, automaton.moves.len() * automaton.layers());
        line
    }

    /// Reads the cells of `row` that the first line has, and returns their columns.
    fn read_row(&mut self, course: &Course, row: u64) -> Range<u64> {
        let (Course { board, automaton }, cols) = (course, self.lines[0].cols.clone());
        if cols.is_empty() {
            return cols;
        }
        board.read(row..row + 1, cols.clone(), &mut self.cells);
        for (Bundle { barred, .. }, by) in self.bundles.iter_mut().zip(&automaton.moves) {
            barred.clear();
            barred.resize(self.cells.stride(), 0);
            board.read_barred(row, cols.clone(), by.offset, barred, &mut self.scratch);
        }
        cols
    }

    pub(super) fn forward(
        &mut self,
        course: &Course,
        row: u64,
        wanted: Range<u64>,
        visitor: &mut impl Visitor<A::Number>,
    ) {
        let Course { board, automaton } = course;
        let swept = 0..if board.rules.goes_left() { u64::MAX } else { wanted.end };
        let mut spent = self.lines.pop_front();
        for ahead in row + self.lines.len() as u64..=board.last.row.min(row + course.longest_drop())
        {
            self.lines.push_back(Self::new_line(course, ahead, &swept, spent.take()));
        }
        let cols = self.read_row(course, row);
        let Self { semiring, wiring, bundles, lines, cells, .. } = self;
        let mut states = vec![A::Number::default(); automaton.start_index() + 1];
        let (lines, mut targets) = (lines.make_contiguous(), vec![None; bundles.len()]);
        for (index, col) in cols.enumerate() {
            let (pos, cell, is_wanted) =
                (Pos { row, col }, cells.get(0, index), wanted.contains(&col));
            let own = index * lines[0].width;
            for (by, (bundle, target)) in bundles.iter().zip(&mut targets).enumerate() {
                *target = bundle.target(course, pos, index, lines);
                let passing = target.filter(|_| bundle.passes(course, pos, cell));
                for (state, wire) in (bundle.landing..).zip(bundle.wires.clone()) {
                    let paths = mem::take(&mut lines[0].numbers[own + wire]);
                    if let Some(Target { line, place }) = passing {
                        lines[line].numbers[place + wire] = paths.clone();
                    }
                    if is_wanted {
                        visitor.arrive(by, state, &paths);
                    }
                    if cell.can_be_entered() {
                        semiring.absorb(&mut states[state], paths);
                    }
                }
            }
            let is_start = course.is_start(pos) && cell.can_be_entered();
            if is_start {
                states[automaton.start_index()] = semiring.one();
            }
            super::land(*semiring, course, pos, &mut states);
            for link in wiring.links_at(is_start).iter().filter(|it| it.kinds.contains(cell)) {
                if let Some(Target { line, place }) = targets[link.by] {
                    semiring
                        .add_to(&mut lines[line].numbers[place + link.wire], &states[link.state]);
                }
            }
            if is_wanted {
                visitor.land(pos, &states);
            }
            states.fill(A::Number::default());
        }
    }

    pub(super) fn backward(
        &mut self,
        course: &Course,
        row: u64,
        wanted: Range<u64>,
        mut visit: impl FnMut(Pos, &[A::Number]),
    ) {
        let Course { board, automaton } = course;
        let swept = if board.rules.goes_left() { 0 } else { wanted.start }..u64::MAX;
        let is_full = self.lines.len() as u64 > course.longest_drop();
        let spent = is_full.then(|| self.lines.pop_back()).flatten();
        self.lines.push_front(Self::new_line(course, row, &swept, spent));
        let cols = self.read_row(course, row);
        let Self { semiring, wiring, bundles, lines, cells, .. } = self;
        let lines = lines.make_contiguous();
        let mut states = vec![A::Number::default(); automaton.start_index() + 1];
        let mut wires = vec![A::Number::default(); lines[0].width];
        for col in cols.clone().rev() {
            let index = (col - cols.start) as usize;
            let (pos, cell) = (Pos { row, col }, cells.get(0, index));
            if !cell.can_be_entered() {
                continue;
            }
            for bundle in &*bundles {
                let Some(Target { line, place }) = bundle.target(course, pos, index, lines) else {
                    continue;
                };
                let own = &mut wires[bundle.wires.clone()];
                let ahead = &mut lines[line].numbers[place..][bundle.wires.clone()];
                // Jumps from several cells may land on one, so each leaves the numbers there.
                if board.rules.jumps {
                    own.clone_from_slice(ahead)
                } else {
                    own.swap_with_slice(ahead)
                }
            }
            for link in wiring.links_at(course.is_start(pos)) {
                if link.kinds.contains(cell) {
                    semiring.add_to(&mut states[link.state], &wires[link.wire]);
                }
            }
            if course.is_goal(pos) {
                let accepted = (0..states.len()).filter(|&it| course.may_stop(pos, it));
                accepted.for_each(|state| semiring.absorb(&mut states[state], semiring.one()));
            }
            if wanted.contains(&col) {
                visit(pos, &states);
            }
            super::land(*semiring, course, pos, &mut states);
            for bundle in &*bundles {
                let wires = &mut wires[bundle.wires.clone()];
                if !bundle.passes(course, pos, cell) {
                    wires.fill(A::Number::default());
                }
                let landings = wires.iter_mut().zip(&states[bundle.landing..]);
                landings.for_each(|(wire, state)| semiring.add_to(wire, state));
            }
            states.fill(A::Number::default());
            lines[0].at(col).swap_with_slice(&mut wires);
        }
    }
}

pub(super) fn cost(course: &Course, size: NumberSize) -> Cost {
    const ROW_SECONDS: f64 = 250e-9;
    const LINK_SECONDS: f64 = 40e-9;
    /// For one cell of one row or column of a step's rectangle.
    const CORNER_SECONDS: f64 = 0.05e-9;
    let Course { board, automaton } = course;
    let ([states, wires, links], (area, widest)) = (automaton.sizes(), board.spanned(1));
    let (rows, lines) = (board.rows() as f64, (course.longest_drop() + 1) as f64);
    let checked = automaton.moves.iter().filter(|_| board.rules.no_corner_cutting);
    let corners: f64 =
        checked.map(|it| (it.offset.down + it.offset.across.unsigned_abs()) as f64).sum();
    let each = (states + wires + links) / 2.0 * size.addition_seconds() + corners * CORNER_SECONDS;
    let seconds = rows * ROW_SECONDS + area * each + links * LINK_SECONDS;
    let tables =
        links * size_of::<Link>() as f64 + lines * (size_of::<Line<u64>>() as f64 + widest);
    Cost { seconds, bytes: tables } + size.storage(lines * widest * wires + states + wires)
}

//! The general sweep: any rules and any kind of number, a row at a time, in either direction.
//!
//! Sweeping forward, each cell adds the paths on the wires that end in it to its states, and then
//! the paths in its states to the wires that begin in it. A slide's wire also takes what passes the
//! cell, which makes it a running sum. Sweeping backward does the same against the arrows, and so
//! counts the ways on to the goal.

pub(crate) mod onward;

use std::collections::VecDeque;
use std::mem;
use std::ops::Range;
use std::sync::Arc;

use crate::error::Result;
use crate::grid::packed::Packed;
use crate::grid::{Cell, Pos, bits};
use crate::limits::Cost;
use crate::number::NumberSize;
use crate::number::arithmetic::Arithmetic;
use crate::progress::Reporter;
use crate::rules::automaton::{Kinds, Link};
use crate::rules::course::RuledCourse;

/// `width` numbers for each of the columns `cols` of one row.
#[derive(Clone, Default)]
struct Line<N> {
    cols: Range<u64>,
    width: usize,
    numbers: Vec<N>,
}

impl<N: Clone + Default> Line<N> {
    fn reset(&mut self, cols: Range<u64>, width: usize) {
        self.numbers.clear();
        self.numbers.resize((cols.end - cols.start) as usize * width, N::default());
        (self.cols, self.width) = (cols, width);
    }

    /// The indices of a column's numbers, of which it has none if it is outside the line.
    fn place(&self, col: u64) -> Range<usize> {
        if !self.cols.contains(&col) {
            return 0..0;
        }
        let first = (col - self.cols.start) as usize * self.width;
        first..first + self.width
    }

    fn at(&mut self, col: u64) -> &mut [N] {
        let place = self.place(col);
        &mut self.numbers[place]
    }
}

/// The automaton as tables.
struct Wiring {
    /// Those of the start's state are last, from `start_links` on.
    links: Vec<Link>,
    start_links: usize,
    layers: usize,
    /// For each move, the state in which its first wire lands, and the cells that it may pass.
    moves: Vec<(usize, Kinds)>,
}

/// A sweep in progress.
#[derive(Clone)]
pub(crate) struct Sweep<A: Arithmetic> {
    arithmetic: A,
    wiring: Arc<Wiring>,
    /// The wires of the latest rows, the latest first. Forward they are those that begin in each
    /// cell, and backward those that end in it. A number is taken out when it is used.
    lines: VecDeque<Line<A::Number>>,
    cells: Packed,
    scratch: Packed,
    /// For each move, a bit for each cell of the row that is barred from it.
    barred: Vec<Vec<u8>>,
}

impl<A: Arithmetic> Sweep<A> {
    pub(crate) fn new(arithmetic: A, course: &RuledCourse) -> Self {
        let automaton = &course.automaton;
        let start = automaton.start_index();
        let links = Vec::from_iter((0..=start).flat_map(|state| automaton.links(state)));
        let wiring = Wiring {
            start_links: links.partition_point(|link| link.state < start),
            links,
            layers: automaton.layers(),
            moves: automaton.moves.iter().map(|&by| (automaton.landing(by), by.passes())).collect(),
        };
        Self {
            arithmetic,
            wiring: Arc::new(wiring),
            lines: VecDeque::new(),
            cells: Packed::default(),
            scratch: Packed::default(),
            barred: vec![Vec::new(); automaton.moves.len()],
        }
    }

    /// Reads the cells of `row` and gives it a line. Returns the columns to sweep.
    fn begin_row(&mut self, course: &RuledCourse, row: u64) -> Range<u64> {
        let RuledCourse { board, automaton } = course;
        let cols = board.span(row, row);
        let is_full = self.lines.len() as u64 > automaton.longest_drop();
        let mut line = is_full.then(|| self.lines.pop_back()).flatten().unwrap_or_default();
        line.reset(cols.clone(), self.wiring.moves.len() * self.wiring.layers);
        self.lines.push_front(line);
        if cols.is_empty() {
            return cols;
        }
        board.read(row..row + 1, cols.clone(), &mut self.cells);
        for (barred, by) in self.barred.iter_mut().zip(&automaton.moves) {
            barred.clear();
            barred.resize(self.cells.stride(), 0);
            board.read_barred(row, cols.clone(), by.offset, barred, &mut self.scratch);
        }
        cols
    }

    /// Sweeps the next row down. From left to right, `visit` gets each cell on which a path may
    /// land, with the paths from the start that land there in each state.
    pub(crate) fn forward(
        &mut self,
        course: &RuledCourse,
        row: u64,
        visit: impl FnMut(Pos, &[A::Number]),
    ) {
        self.forward_by_move(course, row, |_, _, _| {}, visit);
    }

    /// The same. Before each cell's `visit`, `arrive` gets the numbers of each move and each state,
    /// with the paths that land there by that move in that state.
    pub(crate) fn forward_by_move(
        &mut self,
        course: &RuledCourse,
        row: u64,
        mut arrive: impl FnMut(Pos, (usize, usize), &A::Number),
        mut visit: impl FnMut(Pos, &[A::Number]),
    ) {
        let cols = self.begin_row(course, row);
        let Self { arithmetic, wiring, lines, cells, barred, .. } = self;
        let mut states = vec![A::Number::default(); course.automaton.start_index() + 1];
        let lines = lines.make_contiguous();
        for (index, col) in cols.enumerate() {
            let (pos, cell) = (Pos { row, col }, cells.get(0, index));
            if !cell.can_be_entered() {
                continue;
            }
            let own = index * lines[0].width;
            for (by, it) in course.automaton.moves.iter().enumerate() {
                let drop = it.offset.down as usize;
                let Some(line) = lines.get(drop) else { continue };
                let arriving = line.place(col.wrapping_sub(it.offset.right));
                if arriving.is_empty() {
                    continue;
                }
                let passes = wiring.passes(course, by, pos, cell) && !bits::get(&barred[by], index);
                let wires = by * wiring.layers..(by + 1) * wiring.layers;
                for (state, wire) in (wiring.moves[by].0..).zip(wires) {
                    let paths = mem::take(&mut lines[drop].numbers[arriving.start + wire]);
                    if passes {
                        lines[0].numbers[own + wire] = paths.clone();
                    }
                    arrive(pos, (by, state), &paths);
                    arithmetic.absorb(&mut states[state], paths);
                }
            }
            let is_start = pos == course.board.first;
            if is_start {
                states[course.automaton.start_index()] = arithmetic.one();
            }
            let leaving = &mut lines[0].numbers[own..];
            for link in wiring.links_from(is_start) {
                if link.kinds.contains(cell) && !bits::get(&barred[link.by], index) {
                    arithmetic.add_to(&mut leaving[link.wire], &states[link.state]);
                }
            }
            visit(pos, &states);
            states.fill(A::Number::default());
        }
    }

    /// Sweeps the next row up. From right to left, `visit` gets each cell on which a path may land,
    /// with the ways on to the goal from each state.
    pub(crate) fn backward(
        &mut self,
        course: &RuledCourse,
        row: u64,
        mut visit: impl FnMut(Pos, &mut [A::Number]),
    ) {
        let cols = self.begin_row(course, row);
        let Self { arithmetic, wiring, lines, cells, barred, .. } = self;
        let automaton = &course.automaton;
        let mut states = vec![A::Number::default(); automaton.start_index() + 1];
        let mut wires = vec![A::Number::default(); lines[0].width];
        for col in cols.clone().rev() {
            let index = (col - cols.start) as usize;
            let (pos, cell) = (Pos { row, col }, cells.get(0, index));
            if !cell.can_be_entered() {
                continue;
            }
            for (by, it) in automaton.moves.iter().enumerate() {
                let own = by * wiring.layers..(by + 1) * wiring.layers;
                if !bits::get(&barred[by], index)
                    && let Some(line) = lines.get_mut(it.offset.down as usize)
                    && let Some(ahead) = line.at(col + it.offset.right).get_mut(own.clone())
                {
                    wires[own].swap_with_slice(ahead);
                }
            }
            for link in wiring.links_from(pos == course.board.first) {
                if link.kinds.contains(cell) {
                    arithmetic.add_to(&mut states[link.state], &wires[link.wire]);
                }
            }
            if pos == course.board.last {
                let accepted =
                    (0..states.len()).filter(|&it| automaton.accepts(automaton.state(it)));
                accepted.for_each(|state| states[state] = arithmetic.one());
            }
            for (by, wires) in wires.chunks_exact_mut(wiring.layers).enumerate() {
                if !wiring.passes(course, by, pos, cell) {
                    wires.fill(A::Number::default());
                }
                let landings = wires.iter_mut().zip(&states[wiring.moves[by].0..]);
                landings.for_each(|(wire, state)| arithmetic.add_to(wire, state));
            }
            visit(pos, &mut states);
            states.fill(A::Number::default());
            lines[0].at(col).swap_with_slice(&mut wires);
        }
    }
}

impl Wiring {
    fn links_from(&self, is_start: bool) -> &[Link] {
        let (others, of_start) = self.links.split_at(self.start_links);
        if is_start { of_start } else { others }
    }

    /// Whether a move may pass the `cell` at `pos` without landing.
    #[inline]
    fn passes(&self, course: &RuledCourse, by: usize, pos: Pos, cell: Cell) -> bool {
        self.moves[by].1.contains(cell) && course.board.rules.via.binary_search(&pos).is_err()
    }
}

/// Sweeps forward from the first row to `last_row`, and calls `visit` as [`Sweep::forward`] does.
pub(crate) fn down_to<A: Arithmetic>(
    arithmetic: A,
    course: &RuledCourse,
    last_row: u64,
    reporter: &Reporter,
    mut visit: impl FnMut(Pos, &[A::Number]),
) -> Result<()> {
    let (mut sweep, first_row) = (Sweep::new(arithmetic, course), course.board.first.row);
    (first_row..=last_row).try_for_each(|row| {
        sweep.forward(course, row, &mut visit);
        reporter.report((row - first_row + 1) as f64 / (last_row - first_row + 1) as f64)
    })
}

/// The paths in those of a cell's `states` in which a path may end.
pub(crate) fn accepted<A: Arithmetic>(
    arithmetic: A,
    course: &RuledCourse,
    states: &[A::Number],
) -> A::Number {
    let automaton = &course.automaton;
    let accepted = (0..).zip(states).filter(|it| automaton.accepts(automaton.state(it.0)));
    accepted.fold(A::Number::default(), |sum, (_, paths)| arithmetic.add(&sum, paths))
}

/// What one sweep across the whole course takes.
pub(crate) fn cost(course: &RuledCourse, size: NumberSize) -> Cost {
    const ROW_SECONDS: f64 = 250e-9;
    const LINK_SECONDS: f64 = 40e-9;
    /// For one cell of one row or column of a step's rectangle.
    const CORNER_SECONDS: f64 = 0.05e-9;
    let RuledCourse { board, automaton } = course;
    let ([states, wires, links], (area, widest)) = (automaton.sizes(), board.spanned(1));
    let (rows, lines) = ((board.distance().row + 1) as f64, (automaton.longest_drop() + 1) as f64);
    let checked = automaton.moves.iter().filter(|_| board.rules.no_corner_cutting);
    let corners: f64 = checked.map(|it| (it.offset.down + it.offset.right) as f64).sum();
    let each = (states + wires + links) / 2.0 * size.addition_seconds() + corners * CORNER_SECONDS;
    let seconds = rows * ROW_SECONDS + area * each + links * LINK_SECONDS;
    let tables =
        links * size_of::<Link>() as f64 + lines * (size_of::<Line<u64>>() as f64 + widest);
    Cost { seconds, bytes: tables } + size.storage(lines * widest * wires + states + wires)
}

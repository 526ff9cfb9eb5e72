//! The table that a flawed solution fills.

use gridpaths::internal::{Exits, Heading, Layout, Rule};
use gridpaths::{Cell, Pos};

use super::flaw::{Along, Ends, Flaw, Overrun};
use super::number::{Arithmetic, Value};
use super::{Model, form};
use crate::case::{Case, Sketch};

/// The grid as a flawed solution sees it, turned round if that works backward.
pub(super) struct View {
    pub(super) cols: usize,
    pub(super) cells: Vec<Cell>,
    /// It indexed outside the grid, which may or may not be fatal.
    pub(super) strayed: bool,
}

/// What one cell hands to its neighbour in one direction.
#[derive(Clone, Copy)]
struct Flow {
    paths: Value,
    /// What a solution finds that looks back over the neighbour to this cell.
    looked_up: Value,
}

const NO_FLOW: Flow = Flow { paths: Value::ZERO, looked_up: Value::ZERO };

impl Model {
    pub(super) fn view(&self, case: &Case) -> View {
        let mut sketch = Sketch::new(case.sketch.rows, case.sketch.cols, case.sketch.cells.clone());
        for (pos, cell) in &mut sketch.cells {
            if self.has(Flaw::SwappedCoordinates) {
                *pos = Pos { row: pos.col, col: pos.row };
                if case.problem.layout == Layout::Roads {
                    let Exits { right, down } = Rule::of(*cell).start_exits();
                    *cell = Rule::with_exits(Exits { right: down, down: right });
                }
            }
            if self.has(Flaw::ZeroBased) {
                *pos = Pos { row: pos.row + 1, col: pos.col + 1 };
            }
            if self.has(Flaw::StraightAsBlocked) && *cell == Cell::Straight {
                *cell = Cell::Blocked;
            }
        }
        let (listed, goal) = (sketch.cells.len(), sketch.goal());
        sketch.cells.retain(|(pos, _)| pos.row <= goal.row && pos.col <= goal.col);
        let roads_turned =
            case.problem.layout == Layout::Roads && self.has(Flaw::SwappedCoordinates);
        let strayed = sketch.cells.len() < listed || (roads_turned && sketch.rows != sketch.cols);
        let mut view = View { cols: sketch.cols as usize, cells: sketch.dense(), strayed };
        if let Some(overrun) = form!(self, Flaw::SwappedSides(overrun) => overrun) {
            view.exchange_sides(overrun);
        }
        if let Some(ends) = form!(self, Flaw::BlockedEnd(ends) => ends) {
            view.open(ends);
        }
        if self.backward {
            view.cells.reverse();
        }
        view
    }

    /// The count in each cell, in the view's order.
    pub(super) fn sweep(&self, view: &View, arithmetic: Arithmetic) -> Vec<Value> {
        let add = |a, b| arithmetic.add(a, b);
        let ones = form!(self, Flaw::BorderOnes { along, on_obstacles } => (along, on_obstacles));
        let summed = form!(self, Flaw::SentinelSummed { along, on_borders } => (along, on_borders));
        let turns = form!(self, Flaw::StraightAsOpen(along) => along);
        let run = form!(self, Flaw::StraightRun { along, finds_zero } => (along, finds_zero));
        let seed = if self.has(Flaw::StartLost) { Value::ZERO } else { Value::ONE };

        let mut table = Vec::with_capacity(view.cells.len());
        let mut above = vec![NO_FLOW; view.cols];
        for (row, cells) in view.cells.chunks(view.cols).enumerate() {
            let mut left = NO_FLOW;
            for (col, &cell) in cells.iter().enumerate() {
                let is_start = row == 0 && col == 0;
                let on_border =
                    |heading| if heading == Heading::Right { row == 0 } else { col == 0 };
                let is_forced =
                    |heading| on_border(heading) && ones.is_some_and(|it| it.0.covers(heading));
                let is_overwritten = (is_forced(Heading::Right) || is_forced(Heading::Down))
                    && ones.is_some_and(|it| it.1);
                let rule = Rule::of(if is_overwritten && cell == Cell::Blocked {
                    Cell::Open
                } else {
                    cell
                });
                let arriving = |heading, flow: Flow| {
                    if is_forced(heading) && !is_start { Value::ONE } else { flow.paths }
                };
                let arrivals = [(Heading::Right, left), (Heading::Down, above[col])]
                    .map(|(heading, flow)| (heading, arriving(heading, flow)));
                let total = match (rule.enterable, is_start) {
                    (false, _) => summed.map_or(Value::ZERO, |_| Value::MARKER),
                    (true, true) => seed,
                    (true, false) => add(arrivals[0].1, arrivals[1].1),
                };
                let leaving = |heading, behind: Flow| {
                    let is_straight = cell == Cell::Straight;
                    let looks_back = is_straight && run.is_some_and(|it| it.0.covers(heading));
                    let paths = if !rule.enterable {
                        let is_summed = |(along, on_borders): (Along, bool)| {
                            along.covers(heading) && (on_borders || !on_border(heading))
                        };
                        if summed.is_some_and(is_summed) { Value::MARKER } else { Value::ZERO }
                    } else if is_start {
                        if rule.start_exits().allow(heading) { seed } else { Value::ZERO }
                    } else if is_straight && turns.is_some_and(|along| along.covers(heading)) {
                        total
                    } else if looks_back {
                        behind.looked_up
                    } else {
                        let allowed = arrivals.iter().filter(|it| rule.exits(it.0).allow(heading));
                        allowed.map(|it| it.1).reduce(add).unwrap_or(Value::ZERO)
                    };
                    let is_skipped = is_straight && run.is_some_and(|it| it.1);
                    Flow { paths, looked_up: if is_skipped { Value::ZERO } else { total } }
                };
                (left, above[col]) =
                    (leaving(Heading::Right, left), leaving(Heading::Down, above[col]));
                table.push(total);
            }
        }
        table
    }
}

impl View {
    fn exchange_sides(&mut self, overrun: Overrun) {
        let (rows, cols) = (self.cells.len() / self.cols, self.cols);
        self.strayed |= rows != cols;
        if let Overrun::Reads(outside) = overrun {
            let read = |row, col| {
                if row < rows && col < cols { self.cells[row * cols + col] } else { outside }
            };
            self.cells = (0..rows * cols).map(|index| read(index / rows, index % rows)).collect();
        }
        if overrun != Overrun::Crashes {
            self.cols = rows;
        }
    }

    fn open(&mut self, ends: Ends) {
        let last = self.cells.len() - 1;
        if matches!(ends, Ends::Start | Ends::Both) || last == 0 {
            self.cells[0] = Cell::Open;
        }
        if matches!(ends, Ends::Goal | Ends::Both) {
            self.cells[last] = Cell::Open;
        }
    }
}

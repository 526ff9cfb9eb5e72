//! A map that is swept under rules while it is read, a part at a time.
//!
//! Its height is known only at the end, so the course first runs to the bottom of the tallest grid.
//! A part has some rows more than were asked for: those that a step from there can reach. So the
//! goal, be it a mark or the last cell, is always known before the sweep comes to it.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use super::goals::Goals;
use super::kernels::tiled::Kernel;
use super::resources::Resources;
use crate::course::Course;
use crate::course::board::Part;
use crate::course::ends::Ends;
use crate::error::Result;
use crate::grid::packed::Packed;
use crate::grid::{Cell, Grid, Pos};
use crate::limits::MAX_SIDE;
use crate::number::Modulus;
use crate::progress::Reporter;
use crate::query::Query;
use crate::read::map::MapReader;
use crate::rules::{ANY_TURNS, Rules};
use crate::sweep::Sweep;

/// A part has about this many cells. Unit tests have small ones, to cross many of their edges.
const PART_CELLS: u64 = if cfg!(test) { 64 } else { 1 << 20 };
/// The most rows that a step may go down, and the most turns times the gap between them. Beyond
/// that, a sweep takes so much longer than reading that the whole map is first given to the plan.
const LONGEST_MEMORY: u64 = 64;
/// The parts of a wider map would take more than 16 MB each.
const MOST_COLS: u64 = 1 << 20;

pub(super) fn serves(rules: &Rules, cols: u64) -> bool {
    let (least, most) = rules.turns.clone().into_inner();
    let turns = if most == *ANY_TURNS.end() { least } else { most };
    !rules.need_numbers()
        && cols <= MOST_COLS
        && longest_drop(rules) <= LONGEST_MEMORY
        && turns.saturating_add(1).saturating_mul(rules.turn_gap.max(1)) <= LONGEST_MEMORY
}

fn longest_drop(rules: &Rules) -> u64 {
    rules.offsets().iter().fold(1, |most, it| most.max(it.down))
}

/// What is left of a map once it has been read.
pub(super) enum Fed {
    /// It had one part, and has not been swept.
    Whole(Grid),
    /// The paths of at least one step, if a path may end at the goal. The grid has the map's size, but
    /// of its cells only the ends and the via cells.
    Swept { count: u64, landmarks: Grid },
}

struct Feed<'m, 'a> {
    map: &'m mut MapReader<'a>,
    /// It gets the ends that the map marks.
    query: &'m mut Query,
    /// The start as it was known when the sweep began.
    start: Option<Pos>,
    /// The rows read last, from `top` on. They always include the very last.
    cells: Arc<Grid>,
    top: u64,
    /// The most rows that a step goes down, and at least 1.
    drop: u64,
    is_over: bool,
    landmarks: BTreeMap<Pos, Cell>,
}

/// Reads all of `map`, and gives `query` the ends that it marks.
pub(super) fn count(
    map: &mut MapReader,
    query: &mut Query,
    modulus: Modulus,
    resources: &Resources,
) -> Result<Fed> {
    let rows = PART_CELLS.div_ceil(map.cols()) + 1;
    let first = map.next_rows(rows as usize, None)?.unwrap_or_default();
    query.complete_ends(map.marked());
    if map.rows_read() < rows {
        return Ok(Fed::Whole(Grid::from_packed(first)));
    }
    let mut feed = Feed {
        map,
        start: query.start,
        cells: Grid::from_packed(first).into(),
        top: 0,
        drop: longest_drop(&query.rules),
        is_over: false,
        landmarks: BTreeMap::new(),
        query,
    };
    feed.take_note();
    // The progress is that of reading.
    let resources = Resources { reporter: Reporter::default(), ..resources.clone() };
    loop {
        let count = feed.sweep(modulus, &resources)?;
        while feed.start == feed.query.start && !feed.is_over {
            feed.read(feed.map.rows_read()..feed.map.rows_read() + 1)?;
        }
        if feed.start == feed.query.start {
            let landmarks =
                Grid::from_cells(feed.map.rows_read(), feed.map.cols(), feed.landmarks)?;
            return Ok(Fed::Swept { count, landmarks });
        }
        feed.start = feed.query.start;
    }
}

impl Feed<'_, '_> {
    /// A part with the cells of `rows`, as far as the map has them. `None` if the goal is above them
    /// or out of reach, or if the start's mark has turned up and the sweep must begin again.
    fn part(&mut self, rows: Range<u64>) -> Result<Option<Part>> {
        while self.map.rows_read() < rows.end + self.drop && !self.is_over {
            self.read(rows.clone())?;
            if self.start != self.query.start {
                return Ok(None);
            }
        }
        let last = self.last();
        let Ends { start, goal } = Ends::unchecked(self.start, self.query.goal, last);
        let is_ahead = rows.start <= goal.row && goal.reaches(last);
        let part = || Part { cells: self.cells.clone(), top: self.top, goal };
        Ok((is_ahead && self.query.rules.may_lead(start, goal)).then(part))
    }

    /// The map's last cell, for all that is known.
    fn last(&self) -> Pos {
        let rows = if self.is_over { self.map.rows_read() } else { MAX_SIDE };
        Pos { row: rows - 1, col: self.map.cols() - 1 }
    }

    /// Drops the rows above `wanted`, and reads the next part, which is a multiple of their height.
    fn read(&mut self, wanted: Range<u64>) -> Result<()> {
        let (read, cols) = (self.map.rows_read(), self.map.cols());
        match self.map.stated_rows() {
            Some(stated) => self.query.reporter.report(read as f64 / stated as f64)?,
            None => self.query.reporter.tick()?,
        }
        let (top, mut cells) = (wanted.start.min(read - 1), Packed::default());
        cells.reset((read - top) as usize, cols as usize, self.cells.depth());
        self.cells.copy_to(Pos { row: top - self.top, col: 0 }, &mut cells);
        let rows =
            PART_CELLS.div_ceil(cols).next_multiple_of(wanted.end - wanted.start) + self.drop;
        self.is_over = !self.map.extend(&mut cells, rows as usize)?;
        (self.cells, self.top) = (Grid::from_packed(cells).into(), top);
        self.take_note();
        Ok(())
    }

    /// Keeps the marks and the landmarks of the rows that it has.
    fn take_note(&mut self) {
        self.query.complete_ends(self.map.marked());
        let Ends { start, goal } = Ends::unchecked(self.query.start, self.query.goal, self.last());
        for pos in self.query.rules.via.iter().copied().chain([start, goal]) {
            let row = pos.row.checked_sub(self.top);
            let cell = row.and_then(|row| self.cells.get(Pos { row, ..pos }));
            self.landmarks.extend(cell.map(|cell| (pos, cell)));
        }
    }

    /// Sweeps from the start that is known. It gives 0 where the rules or the ends are at fault,
    /// which is told once the map's size is known.
    fn sweep(&mut self, modulus: Modulus, resources: &Resources) -> Result<u64> {
        let (start, rules) = (self.start.unwrap_or_default(), self.query.rules.clone());
        if rules.check(self.last()).is_err() || !start.reaches(self.last()) {
            return Ok(0);
        }
        let Some(first) = self.part(start.row..start.row + 1)? else { return Ok(0) };
        let Some(course) = Course::of_first_part(&first, &rules, start) else { return Ok(0) };
        let cost = |it: &Kernel| it.cost(&course, Goals::Last, Some(modulus), resources);
        let kernels = Kernel::all_for(&course, Goals::Last).into_iter();
        match kernels.min_by(|a, b| cost(a).order(&cost(b))) {
            Some(kernel) => {
                kernel.count_fed(&course, &mut |rows| self.part(rows), modulus, resources)
            }
            None => self.sweep_by_rows(&course, modulus),
        }
    }

    fn sweep_by_rows(&mut self, whole: &Course, modulus: Modulus) -> Result<u64> {
        let (mut sweep, mut row) = (Sweep::new(modulus, whole), whole.board.first.row);
        while let Some(part) = self.part(row..row + 1)? {
            let course = whole.on(&part);
            if row == part.goal.row {
                return Ok(modulus.reduce(sweep.finish(modulus, &course)));
            }
            sweep.skip(&course, row, course.board.last.col + 1);
            row += 1;
        }
        Ok(0)
    }
}

//! The right tables of an input: one for each thing that a solution's cells can mean.

use std::collections::HashMap;

use gridpaths::Heading::{self, Down, Right};
use gridpaths::problem::Problem;
use gridpaths::table::{Rows, WaysOn, Window};
use gridpaths::{Cell, Count, Objective, Pos, Step};

use super::table::{Meaning, Part};
use crate::case::Case;
use crate::generate::has_turning_cells;
use crate::model::{Value, sums};

const HEADINGS: [(Heading, Step); 2] = [(Right, Step::RIGHT), (Down, Step::DOWN)];

/// The rules under which a cell needs just one count.
const WITHOUT_MEMORY: [&str; 9] =
    ["jumps", "to", "step", "slide", "moves", "no-corner-cutting", "block", "keep", "straight"];

/// The further rules under which it needs one for each last step. Under any others, solutions keep
/// their states in too many ways for a right table to be known.
const OF_THE_LAST_STEP: [&str; 2] = ["heading", "no-right-angles"];

/// A best sum, or a count, reduced if the problem has a modulus. `None` if it is past 127 bits, or is
/// a matter of convention, as are the paths that enter the start from the left, and a sum of no path.
type Paths = Option<i128>;

fn whole(count: &Count) -> Paths {
    count.to_u128()?.try_into().ok()
}

pub(super) struct Reference {
    pub(super) case: Case,
    /// A cell that is missing has no path.
    counts: HashMap<(Meaning, Pos), Paths>,
    /// What a solution may count in a table, the likeliest first.
    pub(super) meanings: Vec<Meaning>,
}

/// The cells of a case's grid, in reading order.
pub(super) fn positions(case: &Case) -> impl DoubleEndedIterator<Item = Pos> + use<> {
    let is_triangle = case.grid().is_triangle();
    rectangle(case).filter(move |pos| !is_triangle || pos.col <= pos.row)
}

/// The same with those beside a triangle.
fn rectangle(case: &Case) -> impl DoubleEndedIterator<Item = Pos> + use<> {
    let (rows, cols) = case.size();
    (0..rows).flat_map(move |row| (0..cols).map(move |col| Pos { row, col }))
}

fn has_only(problem: &Problem, rules: &[&str]) -> bool {
    problem.rule_names().all(|name| rules.contains(&name))
}

/// Whether it is known what a solution's table should hold.
pub(super) fn has_right_table(problem: &Problem) -> bool {
    sums::is_modelled(problem)
        || has_only(problem, &[&WITHOUT_MEMORY[..], &OF_THE_LAST_STEP].concat())
}

/// What people count in their tables for this input, the likeliest first.
fn meanings(case: &Case) -> Vec<Meaning> {
    let problem = case.problem();
    let (parts, directions): (Vec<Part>, &[bool]) = if sums::is_modelled(problem) {
        (problem.quantities().into_iter().map(Part::of).collect(), &[false, true])
    } else if !has_turning_cells(problem) && has_only(problem, &WITHOUT_MEMORY) {
        (vec![Part::All], &[false, true])
    } else if has_only(problem, &[]) {
        (
            vec![
                Part::All,
                Part::Entering(Right),
                Part::Entering(Down),
                Part::Leaving(Right),
                Part::Leaving(Down),
            ],
            &[false, true],
        )
    } else {
        let steps = case.instance().rules().steps.iter().filter(|_| has_right_table(problem));
        let totals = has_right_table(problem).then_some(Part::All);
        (steps.map(|&step| Part::ByStep(step)).chain(totals).collect(), &[false])
    };
    let each = |&is_backward| parts.iter().map(move |&part| Meaning { is_backward, part });
    directions.iter().flat_map(each).collect()
}

/// Each cell of the grid with its entry in one of the library's tables.
fn entries<T: Default>(
    case: &Case,
    table: gridpaths::Result<Rows<T>>,
) -> impl Iterator<Item = (Pos, T)> + use<T> {
    rectangle(case).zip(table.into_iter().flatten().flatten().flatten())
}

impl Reference {
    pub(super) fn new(case: &Case) -> Self {
        let mut reference =
            Self { case: case.clone(), counts: HashMap::new(), meanings: meanings(case) };
        if let Some(objective) = case.problem().objective() {
            reference.find_sums(objective);
            return reference;
        }
        reference.count_from_start();
        if !reference.meanings(true).is_empty() {
            reference.count_to_goal();
        }
        reference
    }

    pub(super) fn meanings(&self, is_backward: bool) -> Vec<Meaning> {
        self.meanings.iter().copied().filter(|it| it.is_backward == is_backward).collect()
    }

    /// Whether one count for each cell is not enough, so that a solution keeps one for each direction.
    pub(super) fn needs_directions(&self) -> bool {
        self.meanings.iter().any(|meaning| !matches!(meaning.part, Part::All | Part::Sum(_)))
    }

    /// How many tables a solution may keep: one for each direction, or for each thing that is asked.
    pub(super) fn layers(&self) -> usize {
        match self.needs_directions() {
            true => self.case.instance().rules().headings().len(),
            false => self.case.problem().quantities().len(),
        }
    }

    /// The cells from which the answer is taken: one, or a whole row.
    pub(super) fn last_cells(&self, meaning: Meaning) -> Vec<Pos> {
        let (rules, (_, last)) =
            (self.case.instance().rules(), meaning.first_and_last(self.case.instance().ends()));
        let is_row = if meaning.is_backward { rules.from_top } else { rules.to_bottom };
        positions(&self.case).filter(|&pos| pos == last || is_row && pos.row == last.row).collect()
    }

    /// The cells whose counts take in that of `pos` directly.
    pub(super) fn followers(&self, pos: Pos, is_backward: bool) -> Vec<Pos> {
        self.neighbours(pos, !is_backward).into_iter().map(|it| it.1).collect()
    }

    /// The cells that a step or a jump joins to `pos`: those `ahead` of it, or those behind.
    fn neighbours(&self, pos: Pos, ahead: bool) -> Vec<(Step, Pos)> {
        let (rules, grid) = (self.case.instance().rules(), self.case.grid());
        let lengths = 1..=if rules.jumps { grid.rows().max(grid.cols()) as i64 } else { 1 };
        let neighbour = |(step, length): (Step, i64)| {
            let whole = step.times(length)?;
            let other = if ahead { whole.after(pos) } else { whole.before(pos)? };
            let is_joined =
                !rules.jumps || grid.number(if ahead { pos } else { other }) == Some(length);
            is_joined.then_some((step, other))
        };
        let all =
            rules.offsets().into_iter().flat_map(|step| lengths.clone().map(move |it| (step, it)));
        all.filter_map(neighbour).collect()
    }

    /// The cells whose counts add up to that of `pos`, if it is such a plain sum, or of whose sums it
    /// takes the best.
    pub(super) fn terms(&self, meaning: Meaning, pos: Pos) -> Option<Vec<(Pos, i128)>> {
        let (rows, cols) = self.case.size();
        let term = |(step, other): (Step, Pos)| {
            let left = self.cell(if meaning.is_backward { pos } else { other });
            let is_open =
                HEADINGS.iter().all(|&(heading, own)| own != step || left.allows(None, heading));
            Some((other, self.expected(meaning, other)?))
                .filter(|_| is_open && other.row < rows && other.col < cols)
        };
        let terms =
            Vec::from_iter(self.neighbours(pos, meaning.is_backward).into_iter().filter_map(term));
        if let Part::Sum(_) = meaning.part {
            return Some(terms);
        }
        let sum = terms.iter().try_fold(0i128, |sum, it| sum.checked_add(it.1))?;
        let modulus = self.case.problem().modulus().map_or(i128::MAX, i128::from);
        (meaning.part == Part::All && Some(sum % modulus) == self.expected(meaning, pos))
            .then_some(terms)
    }

    pub(super) fn expected(&self, meaning: Meaning, pos: Pos) -> Paths {
        let (start, goal) = self.case.instance().ends();
        let is_convention = match meaning.part {
            Part::All => false,
            Part::Sum(_) => return *self.counts.get(&(meaning, pos))?,
            Part::Entering(_) | Part::ByStep(_) => pos == start && !meaning.is_backward,
            Part::Leaving(_) if meaning.is_backward => pos == goal,
            Part::Leaving(heading) => {
                !self.cell(HEADINGS[usize::from(heading == Down)].1.after(pos)).can_be_entered()
            }
        };
        self.count(meaning.is_backward, meaning.part, pos).filter(|_| !is_convention)
    }

    /// Whether `value` is a whole number that leaves the same remainder as `count`.
    pub(super) fn is_congruent(&self, value: &str, count: i128) -> bool {
        let Some(modulus) = self.case.problem().modulus().map(i128::from) else { return false };
        let digits = value.strip_prefix('-').unwrap_or(value);
        let add = |sum, digit: char| Some((sum * 10 + i128::from(digit.to_digit(10)?)) % modulus);
        let signed = |it| if digits.len() < value.len() { (modulus - it) % modulus } else { it };
        digits.chars().try_fold(0, add).map(signed) == Some(count % modulus)
    }

    pub(super) fn cell(&self, pos: Pos) -> Cell {
        self.case.instance().rules().cell_at(self.case.grid(), pos).unwrap_or(Cell::Blocked)
    }

    fn count(&self, is_backward: bool, part: Part, pos: Pos) -> Paths {
        self.counts.get(&(Meaning { is_backward, part }, pos)).copied().unwrap_or(Some(0))
    }

    fn set(&mut self, is_backward: bool, part: Part, pos: Pos, paths: Paths) {
        self.counts.insert((Meaning { is_backward, part }, pos), paths);
    }

    /// `own` is the problem's objective, whose ties a count is of.
    fn find_sums(&mut self, own: Objective) {
        for Meaning { is_backward, part } in self.meanings.clone() {
            let objective = if let Part::Sum(objective) = part { objective } else { own };
            let table = sums::right_table(&self.case, objective, is_backward);
            for pos in positions(&self.case) {
                let Some(best) = table[pos.row as usize][pos.col as usize] else { continue };
                let paths = if let Value::Whole(paths) = best.paths { Some(paths) } else { None };
                self.set(
                    is_backward,
                    part,
                    pos,
                    if part == Part::All { paths } else { Some(best.sum) },
                );
            }
        }
    }

    fn count_from_start(&mut self) {
        let case = self.case.clone();
        let (query, grid, window) =
            (case.instance().query(), case.grid(), Window::whole(case.grid()));
        for (pos, count) in entries(&case, query.counts(grid, window)) {
            self.set(false, Part::All, pos, count.as_ref().map_or(Some(0), whole));
        }
        if !self.needs_directions() {
            return;
        }
        let heading = |step| HEADINGS.into_iter().find(|it| it.1 == step).map(|it| it.0);
        for (pos, arrivals) in entries(&case, query.arrivals(grid, window)) {
            for (step, paths) in arrivals.iter().filter_map(|it| Some((it.step?, whole(&it.paths))))
            {
                let parts =
                    heading(step).map(Part::Entering).into_iter().chain([Part::ByStep(step)]);
                parts.for_each(|part| self.set(false, part, pos, paths));
            }
        }
        for (pos, exits) in entries(&case, query.exits(grid, window)) {
            for (heading, paths) in
                exits.iter().filter_map(|it| Some((heading(it.heading)?, whole(&it.paths))))
            {
                self.set(false, Part::Leaving(heading), pos, paths);
            }
        }
    }

    fn count_to_goal(&mut self) {
        let case = self.case.clone();
        // A solution's table also covers the cells that lie behind the start.
        let table = case
            .instance()
            .query()
            .start(Pos::default())
            .ways_on(case.grid(), Window::whole(case.grid()));
        for (pos, states) in entries(&case, table) {
            let ways = |state: &WaysOn| whole(&state.paths);
            // A path that starts on a cell which minds its heading may take any. Elsewhere all are alike.
            let adds_up = self.cell(pos).depends_on_arrival() && pos != case.instance().ends().1;
            let all = states
                .iter()
                .take(if adds_up { usize::MAX } else { 1 })
                .try_fold(0i128, |sum, it| sum.checked_add(ways(it)?));
            let modulus = case.problem().modulus().map_or(i128::MAX, i128::from);
            self.set(true, Part::All, pos, all.map(|sum| sum % modulus));
            for (heading, step) in HEADINGS {
                let state = states.iter().find(|it| it.state.heading.is_none_or(|own| own == step));
                let paths = state.map_or(Some(0), ways);
                self.set(true, Part::Entering(heading), pos, paths);
                step.before(pos)
                    .into_iter()
                    .for_each(|before| self.set(true, Part::Leaving(heading), before, paths));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::families;

    #[test]
    fn the_ways_on_from_a_cell_are_the_count_that_starts_there() {
        let onward = Meaning { is_backward: true, part: Part::All };
        let mut compared = 0;
        for case in Problem::all().iter().flat_map(|it| families::random(it, 1, 1..=6, 30)) {
            let reference = Reference::new(&case);
            for pos in positions(&case)
                .filter(|_| case.area() < 100 && reference.meanings.contains(&onward))
            {
                let count = case.instance().query().start(pos).count(case.grid()).unwrap();
                assert_eq!(reference.expected(onward, pos), whole(&count), "{case} {pos}");
                compared += 1;
            }
        }
        assert!(compared > 3000, "{compared}");
    }
}

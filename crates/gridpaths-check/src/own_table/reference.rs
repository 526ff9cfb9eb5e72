//! The right tables of an input: one for each thing that a solution's cells can mean.

use std::collections::HashMap;

use gridpaths::Heading::{self, Down, Right};
use gridpaths::{Cell, Pos, Step};

use super::table::{Meaning, Part};
use crate::case::Case;
use crate::generate::{has_rules, has_turning_cells};

const HEADINGS: [Heading; 2] = [Right, Down];

/// A count, reduced if the problem has a modulus. `None` if it is past 128 bits, or is a matter of
/// convention, as is the number of paths that enter the start from the left.
type Paths = Option<u128>;

pub(super) struct Reference {
    pub(super) case: Case,
    /// A cell that is missing has no path.
    pub(super) counts: HashMap<(Meaning, Pos), Paths>,
    /// What a solution may count in a table, the likeliest first.
    pub(super) meanings: Vec<Meaning>,
}

/// The cells of a case's grid, in reading order.
pub(super) fn positions(case: &Case) -> impl DoubleEndedIterator<Item = Pos> + use<> {
    let (rows, cols) = case.size();
    (0..rows).flat_map(move |row| (0..cols).map(move |col| Pos { row, col }))
}

/// The neighbour that counts flow to. It is outside the grid at its edge.
fn next(pos: Pos, heading: Heading, is_backward: bool) -> Pos {
    let step = |it: u64| it.wrapping_add_signed(if is_backward { -1 } else { 1 });
    match heading {
        Right => Pos { col: step(pos.col), ..pos },
        Down => Pos { row: step(pos.row), ..pos },
    }
}

impl Reference {
    pub(super) fn new(case: &Case) -> Self {
        let mut reference =
            Self { case: case.clone(), counts: HashMap::new(), meanings: Vec::new() };
        if has_rules(case.problem()) {
            reference.count_under_rules();
            return reference;
        }
        let mut parts = vec![Part::All];
        if has_turning_cells(case.problem()) {
            parts.extend(
                HEADINGS.map(Part::Entering).into_iter().chain(HEADINGS.map(Part::Leaving)),
            );
        }
        for is_backward in [false, true] {
            reference.meanings.extend(parts.iter().map(|&part| Meaning { is_backward, part }));
        }
        positions(case).for_each(|pos| reference.count_from_start(pos));
        positions(case).rev().for_each(|pos| reference.count_to_goal(pos));
        reference
    }

    pub(super) fn meanings(&self, is_backward: bool) -> Vec<Meaning> {
        self.meanings.iter().copied().filter(|it| it.is_backward == is_backward).collect()
    }

    /// Whether one count for each cell is not enough, so that a solution keeps one for each direction.
    pub(super) fn needs_directions(&self) -> bool {
        self.meanings.iter().any(|meaning| meaning.part != Part::All)
    }

    /// The cells whose counts take in that of `pos` directly.
    pub(super) fn followers(&self, pos: Pos, is_backward: bool) -> Vec<Pos> {
        let rules = self.case.instance().rules();
        let steps = if rules.steps.is_empty() { rules.headings() } else { rules.steps.clone() };
        let moved = |at: u64, by: u64| if is_backward { at.wrapping_sub(by) } else { at + by };
        let follower =
            |it: Step| Pos { row: moved(pos.row, it.down()), col: moved(pos.col, it.right()) };
        steps.into_iter().map(follower).collect()
    }

    pub(super) fn expected(&self, meaning: Meaning, pos: Pos) -> Paths {
        let (start, goal) = self.case.instance().ends();
        let is_convention = match meaning.part {
            Part::All => false,
            Part::Entering(_) | Part::ByStep(_) => pos == start && !meaning.is_backward,
            Part::Leaving(_) if meaning.is_backward => pos == goal,
            Part::Leaving(heading) => !self.cell(next(pos, heading, false)).can_be_entered(),
        };
        self.count(meaning.is_backward, meaning.part, pos).filter(|_| !is_convention)
    }

    /// Whether `value` is a whole number that leaves the same remainder as `count`.
    pub(super) fn is_congruent(&self, value: &str, count: u128) -> bool {
        let Some(modulus) = self.case.problem().modulus().map(u128::from) else { return false };
        let digits = value.strip_prefix('-').unwrap_or(value);
        let add = |sum, digit: char| Some((sum * 10 + u128::from(digit.to_digit(10)?)) % modulus);
        let signed = |it| if digits.len() < value.len() { (modulus - it) % modulus } else { it };
        digits.chars().try_fold(0, add).map(signed) == Some(count % modulus)
    }

    pub(super) fn cell(&self, pos: Pos) -> Cell {
        self.case.instance().rules().cell_at(self.case.grid(), pos).unwrap_or(Cell::Blocked)
    }

    fn count(&self, is_backward: bool, part: Part, pos: Pos) -> Paths {
        self.counts.get(&(Meaning { is_backward, part }, pos)).copied().unwrap_or(Some(0))
    }

    fn set(&mut self, is_backward: bool, part: Part, pos: Pos, terms: impl Iterator<Item = Paths>) {
        let sum = terms.reduce(|sum, term| sum?.checked_add(term?)).unwrap_or(Some(0));
        let modulus = self.case.problem().modulus().map(u128::from);
        let sum = sum.map(|sum| modulus.map_or(sum, |modulus| sum % modulus));
        self.counts.insert((Meaning { is_backward, part }, pos), sum);
    }

    fn count_from_start(&mut self, pos: Pos) {
        let cell = self.cell(pos);
        if !cell.can_be_entered() {
            return;
        }
        let entering = HEADINGS
            .map(|it| (Some(it), self.count(false, Part::Leaving(it), next(pos, it, true))));
        let starting = (None, Some((pos == self.case.instance().ends().0).into()));
        let ways_in = || entering.into_iter().chain([starting]);
        self.set(false, Part::All, pos, ways_in().map(|way| way.1));
        for (heading, (_, count)) in HEADINGS.into_iter().zip(entering) {
            self.set(false, Part::Entering(heading), pos, [count].into_iter());
            let leaving = ways_in().filter(|way| cell.allows(way.0, heading)).map(|way| way.1);
            self.set(false, Part::Leaving(heading), pos, leaving);
        }
    }

    fn count_to_goal(&mut self, pos: Pos) {
        let cell = self.cell(pos);
        if !cell.can_be_entered() {
            return;
        }
        let leaving =
            HEADINGS.map(|it| (it, self.count(true, Part::Entering(it), next(pos, it, false))));
        let ending = Some((pos == self.case.instance().ends().1).into());
        let ways_out = |arriving| {
            let allowed = leaving.into_iter().filter(move |way| cell.allows(arriving, way.0));
            allowed.map(|way| way.1).chain([ending])
        };
        self.set(true, Part::All, pos, ways_out(None));
        for (heading, count) in leaving {
            self.set(true, Part::Leaving(heading), pos, [count].into_iter());
            self.set(true, Part::Entering(heading), pos, ways_out(Some(heading)));
        }
    }
}

#[cfg(test)]
mod tests {
    use gridpaths::problem::Problem;
    use gridpaths::table::Window;

    use super::*;
    use crate::generate::families;

    #[test]
    fn both_directions_agree_with_the_library() {
        for problem in Problem::all().iter().filter(|it| !has_rules(it)) {
            for case in families::random(problem, 1, 1..=6, 30) {
                let (reference, instance) = (Reference::new(&case), case.instance());
                let onward = Meaning { is_backward: true, part: Part::All };
                assert_eq!(
                    reference.expected(onward, instance.ends().0),
                    case.expected().to_u128()
                );
                let rows = instance.query().flows(case.grid(), Window::whole(case.grid())).unwrap();
                for (flow, pos) in rows.flat_map(Result::unwrap).zip(positions(&case)) {
                    let count = flow.count().map_or(Some(0), |count| count.to_u128());
                    assert_eq!(reference.expected(Meaning::default(), pos), count, "{case} {pos}");
                }
            }
        }
    }
}

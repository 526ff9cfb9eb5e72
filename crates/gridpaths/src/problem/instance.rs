//! One input to a problem.

use super::description::Problem;
use super::field::{Content, Field};
use super::item::Item;
use crate::Message;
use crate::error::{Place, Result};
use crate::expression::Parser;
use crate::grid::{Grid, Pos};
use crate::number::Count;
use crate::query::Query;
use crate::rules::Rules;

/// One input to a problem, with its lists in the order given. If it has several
/// [cases](Self::cases), its numbers, grid, ends and rules are those of the last.
///
/// `Display` writes it as its judge would, without a final newline.
///
/// ```
/// use gridpaths::problem::Problem;
///
/// let school = Problem::named("school").unwrap();
/// let instance = school.read("solution(4, 3, [[3, 2], [2, 2]])".as_bytes())?;
/// assert_eq!(instance.to_string(), "4, 3, [[3,2],[2,2]]");
/// assert_eq!(instance.count()?, 2);
/// # Ok::<(), gridpaths::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Instance {
    pub(super) problem: Problem,
    /// The cases before the last, none of which has any of its own.
    pub(super) earlier: Vec<Instance>,
    pub(super) numbers: Vec<u64>,
    /// The entries of its lists and its string. A map's cells are in `grid` alone.
    pub(super) listed: Vec<Item>,
    pub(super) grid: Grid,
    pub(super) ends: [Pos; 2],
    pub(super) rules: Rules,
    pub(super) notes: Vec<Message>,
}

impl Instance {
    /// The problem that it is an input to.
    pub fn problem(&self) -> &Problem {
        &self.problem
    }

    /// Each of its cases, as an input that has no other.
    pub fn cases(&self) -> impl Iterator<Item = Self> {
        self.each_case().map(|case| Self { earlier: Vec::new(), ..case.clone() })
    }

    /// Whether it has more than one.
    pub fn has_several_cases(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub(super) fn each_case(&self) -> impl Iterator<Item = &Self> {
        self.earlier.iter().chain([self])
    }

    /// The value of each of the problem's [fields](Problem::fields) that is a number, and 0 for
    /// each that is not.
    pub fn numbers(&self) -> &[u64] {
        &self.numbers
    }

    /// The entries of its lists as they were given, or its map's special cells in reading order.
    pub fn items(&self) -> impl Iterator<Item = Item> {
        let of_map = self.problem.0.map().filter(|it| !it.symbols.is_empty());
        let of_map = of_map.map(|_| self.grid.special_cells()).into_iter().flatten();
        let of_map = of_map.filter(|it| !self.grid.is_beside_triangle(it.0));
        let of_map = of_map.map(|(pos, cell)| Item::Cell(pos, cell));
        self.listed.iter().copied().chain(of_map)
    }

    /// Its grid, on which a closed road is a cell that lacks that exit.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// Its start and its goal.
    pub fn ends(&self) -> (Pos, Pos) {
        self.ends.into()
    }

    /// The problem's rules, with this input's numbers in them.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The query that it asks: the problem's modulus, and this input's ends and rules.
    pub fn query(&self) -> Query {
        self.problem.query().start(self.ends[0]).goal(self.ends[1]).rules(self.rules.clone())
    }

    /// `query` with this input's ends and rules, where it has none of its own.
    pub fn completed(&self, query: &Query) -> Query {
        let ([start, goal], rules) = (self.ends.map(Some), &self.rules);
        query.clone().completed(
            [start.filter(|_| !rules.from_top), goal.filter(|_| !rules.to_bottom)],
            rules,
        )
    }

    /// Whether its numbers meet a `condition` such as `K % M == 0`, written as in a problem's `require`.
    ///
    /// # Errors
    ///
    /// If the text is no such condition, or divides by 0.
    pub fn meets(&self, condition: &str) -> Result<bool> {
        let name =
            |it: &Field| matches!(it.content, Content::Number { .. }).then(|| it.name.clone());
        let names = Vec::from_iter(self.problem.fields().iter().map(name));
        Parser::parse(
            condition,
            &names,
            &|offset| Place::in_text(condition, offset),
            Parser::condition,
        )?
        .holds(&self.numbers)
    }

    /// The number of its paths. See [`output`](Self::output) for a judge that asks for more.
    ///
    /// # Errors
    ///
    /// If the job is past a limit.
    pub fn count(&self) -> Result<Count> {
        self.query().count(&self.grid)
    }

    /// A sentence on each part of its text that was ignored. Show them to people.
    pub fn notes(&self) -> &[Message] {
        &self.notes
    }
}

/// Two instances of a problem are equal if they are written alike.
impl PartialEq for Instance {
    fn eq(&self, other: &Self) -> bool {
        self.problem.name() == other.problem.name()
            && self.numbers == other.numbers
            && self.items().eq(other.items())
            && self.grid.numbers() == other.grid.numbers()
            && self.earlier == other.earlier
    }
}

impl Problem {
    /// The inputs of its examples.
    pub fn examples(&self) -> impl Iterator<Item = Instance> {
        self.0.examples.iter().filter_map(|example| self.read(example.input.as_bytes()).ok())
    }
}

//! What there is to know about one problem.

use std::fmt;
use std::sync::{Arc, OnceLock};

use super::field::{CellNumbers, Content, Field, List, Map, Steps};
use super::item::Item;
use super::judge::Judge;
use super::limits::Limits;
use super::template::Template;
use crate::error::{Place, Result};
use crate::expression::{Expression, Range};
use crate::grid::{Cell, Pos};
use crate::message;
use crate::number::{Count, Objective};
use crate::query::Query;
use crate::read::alphabet::Alphabet;
use crate::rules::Rules;
use crate::rules::text::Written;

/// A problem: the fields of its input, their limits, and its modulus. It is cheap to clone.
///
/// ```
/// use gridpaths::problem::Problem;
///
/// let school = Problem::named("등굣길").unwrap();
/// assert_eq!((school.name(), school.modulus()), ("school", Some(1_000_000_007)));
/// ```
#[derive(Clone)]
pub struct Problem(pub(super) Arc<Description>);

/// A problem's file, parsed. An input's `numbers` always have one entry for each of `fields`,
/// which is 0 for a field that is no number.
pub(super) struct Description {
    pub(super) text: String,
    pub(super) name: &'static str,
    pub(super) aliases: Vec<String>,
    pub(super) source: Option<String>,
    pub(super) title: Option<String>,
    pub(super) clues: Vec<String>,
    /// Each with the code of its language.
    pub(super) statements: Vec<(String, String)>,
    pub(super) modulus: Option<u64>,
    pub(super) function: Option<String>,
    /// If an input begins with the number of its cases. Each case has all the fields.
    pub(super) cases: Option<Cases>,
    pub(super) fields: Vec<Field>,
    pub(super) output: Template,
    /// For each field, the conditions that can be checked once it is known.
    pub(super) requirements: Vec<Vec<Expression>>,
    pub(super) has_open_ends: bool,
    /// Other cells that every input has open.
    pub(super) open_cells: Vec<Pos>,
    pub(super) max_answer: Option<Expression>,
    /// Rows and columns.
    pub(super) size: [Expression; 2],
    /// The start and the goal, each a row and a column counted from 1, unless they are corners.
    pub(super) ends: [Option<[Expression; 2]>; 2],
    /// The rules under `[grid]`, each with its name.
    pub(super) rules: Vec<(&'static str, Written)>,
    /// Whether a region may reach past the edge of the grid.
    pub(super) clips_regions: bool,
    /// Where `[grid]` is, for a fault that no single rule has.
    pub(super) rules_place: Place,
    pub(super) judge: Judge,
    pub(super) examples: Vec<Example>,
    /// Found when first needed, since counting does not need it.
    pub(super) limits: OnceLock<Limits>,
}

pub(super) struct Cases {
    pub(super) name: String,
    pub(super) range: Range,
}

pub(super) struct Example {
    pub(super) input: String,
    pub(super) input_place: Place,
    pub(super) answer: String,
    pub(super) answer_place: Place,
}

impl Problem {
    /// Its name, such as `school`.
    pub fn name(&self) -> &'static str {
        self.0.name
    }

    /// The other names that [`named`](Self::named) finds it by.
    pub fn aliases(&self) -> &[String] {
        &self.0.aliases
    }

    /// Its judge and its number there, such as `Programmers 42898`.
    pub fn source(&self) -> Option<&str> {
        self.0.source.as_deref()
    }

    /// Its title on its judge's page, such as `등굣길`.
    pub fn title(&self) -> Option<&str> {
        self.0.title.as_deref()
    }

    /// Words, besides its names and its title, that people put in the path or the comments of a
    /// solution to it, such as `dp_h`.
    pub fn clues(&self) -> &[String] {
        &self.0.clues
    }

    /// What it asks, in a few sentences, if its file says so in the `language` `en` or `ko`.
    pub fn statement(&self, language: &str) -> Option<&str> {
        self.0.statements.iter().find(|it| it.0 == language).map(|it| it.1.as_str())
    }

    /// The modulus that its judge asks for, or `None` for an exact count.
    pub fn modulus(&self) -> Option<u64> {
        self.0.modulus
    }

    /// A query with this problem's modulus, for [`Query::count_input`], which adds an input's ends
    /// and rules.
    pub fn query(&self) -> Query {
        self.modulus().into_iter().fold(Query::new(), Query::modulus)
    }

    /// Which sum is the best, if it has the rule `min` or `max`.
    pub fn objective(&self) -> Option<Objective> {
        self.0
            .rules
            .iter()
            .find_map(|rule| if let Written::Best(it) = rule.1 { Some(it) } else { None })
    }

    /// The function that its judge calls, or `None` if a solution reads standard input.
    pub fn function(&self) -> Option<&str> {
        self.0.function.as_deref()
    }

    /// The parts of its input, in order.
    pub fn fields(&self) -> &[Field] {
        &self.0.fields
    }

    /// The characters of its map that stand for another kind of cell in a plain map, or for none.
    pub fn unusual_symbols(&self) -> impl Iterator<Item = (char, Cell)> {
        let symbols = self.0.map().into_iter().flat_map(|map| &map.symbols);
        let symbols = symbols.map(|&(symbol, cell)| (char::from(symbol), cell));
        symbols.filter(|&(symbol, cell)| Alphabet::default().cell(symbol) != Some(cell))
    }

    /// The [name](crate::RuleKind::name) of each rule that its file has. What they come to may depend
    /// on the input: see [`Instance::rules`](super::Instance::rules).
    pub fn rule_names(&self) -> impl Iterator<Item = &'static str> {
        self.0.rules.iter().map(|rule| rule.0)
    }

    /// How its judge behaves.
    pub fn judge(&self) -> &Judge {
        &self.0.judge
    }

    /// The text of its file.
    pub fn text(&self) -> &str {
        &self.0.text
    }
}

impl Description {
    /// Each list, with its field's index.
    pub(super) fn lists(&self) -> impl Iterator<Item = (usize, &List)> {
        self.fields.iter().enumerate().filter_map(|(index, field)| match &field.content {
            Content::List(list) => Some((index, list)),
            _ => None,
        })
    }

    pub(super) fn map(&self) -> Option<&Map> {
        self.fields.iter().find_map(|field| match &field.content {
            Content::Map(map) => Some(map),
            _ => None,
        })
    }

    pub(super) fn cell_numbers(&self) -> Option<&CellNumbers> {
        self.map()?.numbers.as_ref()
    }

    pub(super) fn steps(&self) -> Option<&Steps> {
        self.fields.iter().find_map(|field| match &field.content {
            Content::Steps(steps) => Some(steps),
            _ => None,
        })
    }

    /// The kinds of cell that can occur, open first.
    pub(super) fn kinds(&self) -> impl Iterator<Item = Cell> {
        let occurs = |&cell: &Cell| self.fields.iter().any(|field| field.brings(cell));
        Cell::all().filter(move |cell| *cell == Cell::Open || occurs(cell))
    }

    /// The bottom right cell of an input's grid.
    pub(super) fn last_cell(&self, numbers: &[u64]) -> Result<Pos> {
        let steps = |side: &Expression, name| {
            let cells = side.clamped(numbers)?;
            let check = crate::limits::check_side(cells, name);
            check.map(|()| cells - 1).map_err(|error| side.error(error.wording().clone()))
        };
        Ok(Pos { row: steps(&self.size[0], "rows")?, col: steps(&self.size[1], "columns")? })
    }

    /// An input's start and goal.
    pub(super) fn ends(&self, numbers: &[u64]) -> Result<[Pos; 2]> {
        let last = self.last_cell(numbers)?;
        let end = |given: &Option<[Expression; 2]>, corner, name: &str| {
            let Some([row, col]) = given else { return Ok(corner) };
            let (r, c) = (row.clamped(numbers)?, col.clamped(numbers)?);
            let pos = Pos { row: r.wrapping_sub(1), col: c.wrapping_sub(1) };
            let (rows, cols) = (last.row + 1, last.col + 1);
            let outside = || {
                message!(
                    "the {}, {}, is outside the {} x {} grid",
                    name,
                    format!("{r},{c}"),
                    rows,
                    cols
                )
            };
            Some(pos).filter(|pos| pos.reaches(last)).ok_or_else(|| row.error(outside()))
        };
        Ok([end(&self.ends[0], Pos::default(), "start")?, end(&self.ends[1], last, "goal")?])
    }

    /// An input's rules.
    pub(super) fn rules(&self, numbers: &[u64]) -> Result<Rules> {
        let (mut rules, last) = (Rules::new(), self.last_cell(numbers)?);
        self.rules.iter().try_for_each(|(_, rule)| match self.clips_regions {
            true => rule.add_clipped_to(&mut rules, numbers, last),
            false => rule.add_to(&mut rules, numbers),
        })?;
        rules.check(last).map(|()| rules).map_err(|error| error.at(self.rules_place.clone()))
    }

    /// Moves `start` along the steps among `items`. If they lead off the grid or onto a blocked cell,
    /// it stays before that and is blocked, so that there is no path.
    pub(super) fn follow(
        &self,
        items: &[Item],
        numbers: &[u64],
        start: &mut Pos,
        rules: &mut Rules,
    ) -> Result<()> {
        let last = self.last_cell(numbers)?;
        for item in items {
            let Item::Step(step) = item else { continue };
            let next = step.after(*start);
            if rules.region_blocks(*start) || !next.reaches(last) {
                rules.blocks.push((*start, *start));
                break;
            }
            *start = next;
        }
        Ok(())
    }

    pub(super) fn must_be_open(&self, pos: Pos, ends: [Pos; 2]) -> bool {
        (self.has_open_ends && ends.contains(&pos)) || self.open_cells.contains(&pos)
    }

    /// The requirements that can be checked once the field with this index is known.
    pub(super) fn requirements_at(&self, index: usize) -> impl Iterator<Item = &Expression> {
        self.requirements[index].iter()
    }

    pub(super) fn largest_answer(&self) -> Result<Option<Count>> {
        let count = |most: &Expression| Ok(Count::from(most.value(&[])?.max(0) as u128));
        self.max_answer.as_ref().map(count).transpose()
    }

    /// The numbers with their names, such as `m = 4, n = 3`.
    pub(super) fn named_numbers(&self, numbers: &[u64]) -> String {
        let fields = self.fields.iter().zip(numbers);
        let fields = fields.filter(|(field, _)| matches!(field.content, Content::Number { .. }));
        Vec::from_iter(fields.map(|(field, number)| format!("{} = {number}", field.name)))
            .join(", ")
    }
}

impl fmt::Debug for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Problem").field(&self.name()).finish()
    }
}

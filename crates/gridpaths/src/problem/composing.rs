//! The way back: from a grid to an input that gives it, for generating and shrinking inputs.

use std::collections::{BTreeMap, HashSet};
use std::ops::RangeInclusive;

use super::description::{Description, Problem};
use super::field::{CellNumbers, Content, List};
use super::instance::Instance;
use super::item::{Item, grid_of};
use crate::error::{Error, Result};
use crate::expression::Expression;
use crate::grid::cell::CODE_BITS;
use crate::grid::packed::Packed;
use crate::grid::{Cell, Grid, Pos};
use crate::{limits, message};

impl Problem {
    /// The input within the limits that comes nearest to a grid of this size with these items.
    ///
    /// The numbers that give the size, or a list's length, are worked out. `choose` is then given
    /// each number's field index and the values that are left for it, and picks one. Items that the
    /// problem has no place for are left out. A list that is too short is filled up from the top
    /// right corner, where obstacles cut off the fewest paths.
    ///
    /// The limit on the answer is not checked, since that takes a count.
    ///
    /// # Errors
    ///
    /// If the nearest input still breaks a limit.
    ///
    /// ```
    /// use gridpaths::problem::{Item, Problem};
    /// use gridpaths::{Cell, Pos};
    ///
    /// let school = Problem::named("school").unwrap();
    /// let puddle = Item::Cell(Pos { row: 0, col: 1 }, Cell::Blocked);
    /// let instance = school.compose(3, 400, vec![puddle], |_, values| *values.start())?;
    /// assert_eq!(instance.to_string(), "100, 3, [[2,1]]");
    /// # Ok::<(), gridpaths::Error>(())
    /// ```
    pub fn compose(
        &self,
        rows: u64,
        cols: u64,
        items: Vec<Item>,
        choose: impl FnMut(usize, RangeInclusive<u64>) -> u64,
    ) -> Result<Instance> {
        self.compose_with_numbers(rows, cols, items, &mut |_| 0, choose)
    }

    /// As [`compose`](Self::compose). If the problem's cells hold numbers, each holds what comes
    /// nearest to its `cell_number`, which is asked in reading order.
    ///
    /// # Errors
    ///
    /// As [`compose`](Self::compose).
    pub fn compose_with_numbers(
        &self,
        rows: u64,
        cols: u64,
        mut items: Vec<Item>,
        cell_number: &mut dyn FnMut(Pos) -> i64,
        choose: impl FnMut(usize, RangeInclusive<u64>) -> u64,
    ) -> Result<Instance> {
        let problem = &*self.0;
        let refusal = |error: Error| self.refusal(error.wording());
        // Which items have a place depends on the numbers, and a list's length on which have.
        let first = problem.solve([rows, cols], &items, choose).map_err(refusal)?;
        problem.retain_allowed(&mut items, &first).map_err(refusal)?;
        let numbers =
            problem.solve([rows, cols], &items, |index, _| first[index]).map_err(refusal)?;
        let (last, mut ends) =
            (problem.last_cell(&numbers)?, problem.ends(&numbers).map_err(refusal)?);
        items.retain(|item| item.span().1.reaches(last));

        let mut listed = Vec::new();
        for (index, list) in problem.lists() {
            let lengths = list.count.values(&numbers).map_err(refusal)?;
            limits::check_listed_cells(*lengths.start())?;
            let before = listed.len();
            let most = usize::try_from(*lengths.end()).unwrap_or(usize::MAX);
            listed.extend(items.iter().filter(|item| list.takes(item)).take(most));
            let missing = (*lengths.start() as usize).saturating_sub(listed.len() - before);
            if missing > 0 {
                let taken: HashSet<_> = items.iter().chain(&listed).map(|it| it.span()).collect();
                let free =
                    problem.fillers(list, last, ends).filter(|it| !taken.contains(&it.span()));
                listed.extend(free.take(missing));
            }
            if ((listed.len() - before) as u64) < *lengths.start() {
                let name = &problem.fields[index].name;
                return Err(self.refusal(&message!("there is no room for enough {}", name)));
            }
        }
        if let Some(steps) = problem.steps() {
            let (least, most) = steps.count.values(&numbers).map_err(refusal)?.into_inner();
            limits::check_listed_cells(least)?;
            let length = (items.len() as u64).min(most).max(least);
            listed.clone_from(&items);
            listed.resize(length as usize, Item::Step(steps.symbols[0].1));
        }
        let grid = match (problem.map(), problem.cell_numbers()) {
            (_, Some(allowed)) => numbers_of(last, &items, allowed, ends, cell_number)?,
            (Some(_), None) => map_of(last, &items)?,
            (None, None) => grid_of(last, &listed, |error, _| error)?,
        };
        let mut rules = problem.rules(&numbers).map_err(refusal)?;
        problem.follow(&listed, &numbers, &mut ends[0], &mut rules)?;
        let (earlier, notes) = Default::default();
        self.join([Instance {
            problem: self.clone(),
            earlier,
            numbers,
            listed,
            grid,
            ends,
            rules,
            notes,
        }])
    }

    /// The input that has the last case of each of these, in order. If they are too few, the first is
    /// repeated.
    ///
    /// # Errors
    ///
    /// If there are none, or the input breaks a limit other than that on the answer.
    pub fn join(&self, cases: impl IntoIterator<Item = Instance>) -> Result<Instance> {
        let mut earlier =
            Vec::from_iter(cases.into_iter().map(|it| Instance { earlier: Vec::new(), ..it }));
        let least = self.0.cases.as_ref().map_or(Ok(1), |it| it.range.least.clamped(&[]))?;
        while (1..least).contains(&(earlier.len() as u64)) {
            earlier.insert(0, earlier[0].clone());
        }
        let last = earlier.pop().filter(|_| earlier.is_empty() || self.0.cases.is_some());
        let last = last.ok_or_else(|| self.refusal(&"it has another number of cases".into()))?;
        let instance = Instance { earlier, ..last };
        instance.check_stated_limits().map_err(|(_, breach)| self.refusal(&breach.message))?;
        Ok(instance)
    }
}

impl Description {
    /// Numbers in their ranges that come nearest to this size, and to a place for every item.
    fn solve(
        &self,
        size: [u64; 2],
        items: &[Item],
        mut choose: impl FnMut(usize, RangeInclusive<u64>) -> u64,
    ) -> Result<Vec<u64>> {
        let lengths = self.lists().filter_map(|(_, list)| {
            Some((
                list.count.single()?,
                items.iter().filter(|item| list.takes(item)).count() as u64,
            ))
        });
        let targets = Vec::from_iter(self.size.iter().zip(size).chain(lengths));
        let mut numbers = vec![0; self.fields.len()];
        for (index, field) in self.fields.iter().enumerate() {
            let Content::Number { range, .. } = &field.content else { continue };
            let mut values = range.values(&numbers)?;
            if values.is_empty() {
                return Err(Error::invalid(message!(
                    "`{}` leaves no value for {}",
                    range,
                    field.name
                )));
            }
            for &(expression, wanted) in
                targets.iter().filter(|it| it.0.last_field() == Some(index))
            {
                values = nearest(expression, wanted, &mut numbers[..=index], values)?;
            }
            numbers[index] = choose(index, values.clone()).clamp(*values.start(), *values.end());
        }
        Ok(numbers)
    }

    /// Drops the items that are outside the grid, of no kind of this problem, on an end that must
    /// be open, or repeats that a list may not have.
    fn retain_allowed(&self, items: &mut Vec<Item>, numbers: &[u64]) -> Result<()> {
        let (last, ends) = (self.last_cell(numbers)?, self.ends(numbers)?);
        let map_kinds = Vec::from_iter(self.kinds().filter(|_| self.map().is_some()));
        let mut seen = HashSet::new();
        items.retain(|item| {
            let has_place = match (self.lists().find(|(_, list)| list.takes(item)), item) {
                (Some((_, list)), _) => seen.insert(item.span()) || list.may_repeat,
                (None, Item::Cell(_, cell)) => map_kinds.contains(cell),
                (None, Item::Road(..)) => false,
                (None, Item::Step(step)) => {
                    self.steps().is_some_and(|it| it.symbols.iter().any(|symbol| symbol.1 == *step))
                }
            };
            let is_on_end = matches!(*item, Item::Cell(pos, _) if self.must_be_open(pos, ends));
            has_place && !is_on_end && item.is_possible() && item.span().1.reaches(last)
        });
        Ok(())
    }

    /// Entries to fill `list` up with: leftward from the top right corner, row after row.
    fn fillers(&self, list: &List, last: Pos, ends: [Pos; 2]) -> impl Iterator<Item = Item> {
        // On a single line, any of them would cut off every path.
        let rows = 0..if last.row > 0 && last.col > 0 { last.row + 1 } else { 0 };
        let places =
            rows.flat_map(move |row| (0..=last.col).rev().map(move |col| Pos { row, col }));
        places
            .flat_map(move |pos| {
                let road = |to: Pos| Some(Item::Road(pos, to)).filter(|_| to.reaches(last));
                match list.cell {
                    Some(cell) => {
                        [(!self.must_be_open(pos, ends)).then_some(Item::Cell(pos, cell)), None]
                    }
                    None => [
                        road(Pos { row: pos.row + 1, ..pos }),
                        road(Pos { col: pos.col + 1, ..pos }),
                    ],
                }
            })
            .flatten()
    }
}

/// Those of `values` for the last of `numbers` that bring `expression` nearest to `wanted`.
///
/// It is found by bisection, as sizes rise or fall steadily with their numbers. For `n / 2` and 3
/// it is `6..=7`.
fn nearest(
    expression: &Expression,
    wanted: u64,
    numbers: &mut [u64],
    values: RangeInclusive<u64>,
) -> Result<RangeInclusive<u64>> {
    let (least, most) = values.into_inner();
    if expression.is_field(numbers.len() - 1) {
        return Ok(wanted.clamp(least, most)..=wanted.clamp(least, most));
    }
    let mut at = |value: u64| {
        numbers[numbers.len() - 1] = value;
        expression.value(numbers)
    };
    let sign = if at(least)? <= at(most)? { 1 } else { -1 };
    // The first value at which the expression has reached `level`, or else the last value.
    let mut first_reaching = |level: i128| {
        let (mut low, mut high) = (least, most);
        while low < high {
            let middle = low + (high - low) / 2;
            let has_reached = at(middle)?.saturating_mul(sign) >= level;
            (low, high) = if has_reached { (low, middle) } else { (middle + 1, high) };
        }
        Ok((low, at(low)?.saturating_mul(sign)))
    };
    let (first, level) = first_reaching(i128::from(wanted) * sign)?;
    let (next, next_level) = first_reaching(level.saturating_add(1))?;
    Ok(first..=first.max(if next_level > level { next.saturating_sub(1) } else { next }))
}

fn numbers_of(
    last: Pos,
    items: &[Item],
    allowed: &CellNumbers,
    ends: [Pos; 2],
    cell_number: &mut dyn FnMut(Pos) -> i64,
) -> Result<Grid> {
    limits::check_stored_numbers(8.0 * (last.row + 1) as f64 * (last.col + 1) as f64)?;
    let cell =
        |item: &Item| if let Item::Cell(pos, cell) = *item { Some((pos, cell)) } else { None };
    let cells = BTreeMap::from_iter(items.iter().rev().filter_map(cell));
    let mut number = |pos| {
        let (wanted, range) = (cell_number(pos), allowed.range_at(pos, ends));
        if cells.contains_key(&pos) { 0 } else { wanted.clamp(*range.start(), *range.end()) }
    };
    let grid = Grid::from_numbers((0..=last.row).map(|row| {
        let cols = 0..=if allowed.is_triangle { row } else { last.col };
        Vec::from_iter(cols.map(|col| number(Pos { row, col })))
    }))?;
    if cells.is_empty() { Ok(grid) } else { grid.with_cells(cells) }
}

fn map_of(last: Pos, items: &[Item]) -> Result<Grid> {
    let (rows, cols) = (last.row + 1, last.col + 1);
    limits::check_map_width(cols)?;
    limits::check_stored_grid(Packed::bytes_for(rows, cols, CODE_BITS))?;
    let mut packed = Packed::new(rows as usize, cols as usize);
    for item in items {
        if let Item::Cell(Pos { row, col }, cell) = *item
            && packed.get(row as usize, col as usize) == Cell::Open
        {
            packed.mark(row as usize, col as usize, cell);
        }
    }
    Ok(Grid::from_packed(packed))
}

//! Where no table is found: the solution's answer on each top left sub-grid of the input.

use std::collections::BTreeMap;

use gridpaths::Pos;
use gridpaths::problem::Item;

use super::reference::{Reference, positions};
use super::table::{Meaning, Origin, OwnCell, OwnTable};
use crate::budget;
use crate::case::Case;
use crate::generate::Sketch;
use crate::runner::Runner;
use crate::subject::{Observation, Subject};

/// Each cell costs a run, so a grid with a longer side than this gets no such table.
const LONGEST_SIDE: u64 = 8;

pub(super) async fn answers<S: Subject>(
    runner: &Runner<'_, S>,
    failure: &Observation,
) -> Result<Option<OwnTable>, S::Error> {
    let (case, (rows, cols)) = (failure.case(), failure.case().size());
    let is_one_input = failure.trial.earlier.is_empty() && !case.instance().has_several_cases();
    // The answer on a part is no one cell's if a whole row is the goal.
    if rows.max(cols) > LONGEST_SIDE
        || !is_one_input
        || case.instance().rules().to_bottom
        || word(failure).is_none()
    {
        return Ok(None);
    }
    let mut observations = vec![failure.clone()];
    let smaller = positions(case).filter_map(|last| sub_grid(case, last)).filter(|it| it != case);
    observations.extend(runner.observe(smaller, runner.allow(budget::SUB_GRIDS)).await?);
    let (reference, meaning) = (Reference::new(case), Meaning::usual(case.problem()));
    let cell = |pos: Pos| {
        let observation = observations.iter().find(|it| it.case().instance().ends().1 == pos);
        let value = observation.and_then(word).map(String::from);
        let of_table = || reference.expected(meaning, pos).map(|count| count.to_string());
        let expected = observation.map(|it| it.case().expected().to_string()).or_else(of_table);
        OwnCell {
            differs: value.is_some() && value != expected,
            value,
            expected,
            ..OwnCell::default()
        }
    };
    let table = OwnTable {
        origin: Origin::SubGrids,
        meaning,
        rows: (0..rows).map(|row| (0..cols).map(|col| cell(Pos { row, col })).collect()).collect(),
        first_difference: positions(case).find(|&pos| cell(pos).differs),
        trace: None,
        writes: Vec::new(),
        has_aliased_rows: false,
        lines: BTreeMap::new(),
    };
    Ok((observations.len() > 1).then_some(table))
}

/// The answer, if it fits a cell.
fn word(observation: &Observation) -> Option<&str> {
    observation.outcome.answer().filter(|answer| answer.split_whitespace().count() == 1)
}

/// The part of the input that ends at `last`, if the judge could ask it.
fn sub_grid(case: &Case, last: Pos) -> Option<Case> {
    let is_inside = |pos: Pos| pos.row <= last.row && pos.col <= last.col;
    let items = Vec::from_iter(case.items().filter(|item| match *item {
        Item::Cell(pos, _) => is_inside(pos),
        Item::Road(from, to) => is_inside(from) && is_inside(to),
        _ => false,
    }));
    let sketch =
        Sketch { rows: last.row + 1, cols: last.col + 1, items: items.clone(), ..Sketch::of(case) };
    let part = sketch.fit(case.problem())?;
    let is_faithful = part.instance().ends() == (case.instance().ends().0, last)
        && part.items().eq(items)
        && part.grid().number(last) == case.grid().number(last)
        && part.instance().rules() == case.instance().rules();
    (is_faithful && part.is_asked()).then_some(part)
}

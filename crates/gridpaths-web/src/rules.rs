//! What is asked about a grid besides the grid itself. Each rule has the name of the command
//! line's flag, and a value as it would be typed there. The values of a flag that is given
//! several times have semicolons between them, and that of a switch is `true`.

use std::collections::BTreeMap;

use gridpaths::{Grid, Input, Pos, Query};
use gridpaths_render::typed::{End, parse_end, parse_positive};

use crate::failure::Result;

pub(crate) type Rules = BTreeMap<String, String>;

/// The start and the goal, each `None` if it is a whole row.
pub(crate) type Ends = [Option<Pos>; 2];

pub(crate) const START: &str = "from";
pub(crate) const GOAL: &str = "to";
pub(crate) const MODULUS: &str = "mod";
/// The value of [`MODULUS`] that drops a problem's own.
const EXACT: &str = "exact";
const ON: &str = "true";
/// The rule for each end, and its value for a whole row.
pub(crate) const ROWS: [(&str, &str); 2] = [(START, "top"), (GOAL, "bottom")];
const SEPARATOR: char = ';';

/// `query` with every rule that has a value. Those of `input` apply unless these replace them. An
/// error names the rule.
pub(crate) fn apply(
    rules: &Rules,
    query: Query,
    input: Option<&Input>,
    grid: &Grid,
) -> Result<Query> {
    let complete = |query: Query| input.into_iter().fold(query, Query::completed_by);
    let mut given = rules.iter().filter(|(_, value)| !value.trim().is_empty());
    let query = given.try_fold(query, |query, (name, value)| {
        let checked = apply_one(name, value.trim(), query).and_then(|query| {
            complete(query.clone()).ends_on(grid)?;
            Ok(query)
        });
        checked.map_err(|failure| failure.in_field(name))
    })?;
    let is_exact = query.get_modulus().is_none();
    Ok(if is_exact { complete(query).exact() } else { complete(query) })
}

fn apply_one(name: &str, value: &str, query: Query) -> Result<Query> {
    let row = ROWS.into_iter().find(|it| it.0 == name);
    let end = row.map(|it| parse_end(value, it.1)).transpose()?;
    Ok(match (name, end) {
        (START, Some(End::Cell(start))) => query.start(start),
        (GOAL, Some(End::Cell(goal))) => query.goal(goal),
        (MODULUS, _) if value == EXACT => query.exact(),
        (MODULUS, _) => query.modulus(parse_positive(value)?),
        _ => {
            let mut rules = query.get_rules().clone();
            for text in value.split(SEPARATOR).map(str::trim).filter(|text| !text.is_empty()) {
                rules.add(name, if text == ON { "" } else { text })?;
            }
            query.rules(rules)
        }
    })
}

/// Whether one of them needs a grid whose cells hold numbers.
pub(crate) fn need_numbers(rules: &Rules) -> bool {
    let needs = |query: Query| query.get_rules().need_numbers();
    let mut switches = rules.iter().filter(|(_, value)| value.trim() == ON);
    switches.any(|(name, _)| apply_one(name, ON, Query::new()).is_ok_and(needs))
}

/// The values from which [`apply`] makes these rules again.
pub(crate) fn values_of(rules: &gridpaths::Rules) -> Rules {
    let mut values = Rules::new();
    for (name, text) in rules.entries() {
        let value = values.entry(name.into()).or_default();
        let separator = if value.is_empty() { String::new() } else { format!("{SEPARATOR} ") };
        *value += &(separator + if text.is_empty() { ON } else { &text });
    }
    values
}

/// The ends that `query` means on `grid`.
pub(crate) fn ends(query: &Query, grid: &Grid) -> Result<Ends> {
    let ((start, goal), rules) = (query.ends_on(grid)?, query.rules_on(grid));
    Ok([(!rules.from_top).then_some(start), (!rules.to_bottom).then_some(goal)])
}

/// Turns a switch on or off. Of `min` and `max` at most one is on.
pub(crate) fn switch(rules: &mut Rules, name: &str, is_on: bool) {
    let is_objective = |name: &str| ["min", "max"].contains(&name);
    rules.retain(|other, _| other != name && !(is_objective(name) && is_objective(other)));
    rules.extend(is_on.then(|| (name.into(), ON.into())));
}

/// Sets the rules for the ends that are not where the input alone would put them.
pub(crate) fn set_ends(rules: &mut Rules, wanted: Ends, of_input: Ends) {
    for (((name, row), wanted), of_input) in ROWS.into_iter().zip(wanted).zip(of_input) {
        if wanted == of_input {
            rules.remove(name);
        } else {
            rules.insert(name.into(), wanted.map_or(row.into(), |it| it.to_string()));
        }
    }
}

/// Cuts the rules that name cells down to a grid that ends at `last`.
pub(crate) fn drop_cells_outside(values: &mut Rules, last: Pos) {
    let is_inside = |pos: &Pos| pos.row <= last.row && pos.col <= last.col;
    for name in ["via", "block", "straight"] {
        let query = values.get(name).and_then(|value| apply_one(name, value, Query::new()).ok());
        let Some(before) = query.as_ref().map(Query::get_rules) else { continue };
        let mut after = before.clone();
        after.via.retain(is_inside);
        after.straight.retain(is_inside);
        after.blocks.retain(|block| is_inside(&block.0));
        for (_, corner) in &mut after.blocks {
            *corner = Pos { row: corner.row.min(last.row), col: corner.col.min(last.col) };
        }
        if after != *before {
            values.remove(name);
            values.extend(values_of(&after));
        }
    }
}

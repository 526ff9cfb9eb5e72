//! What is asked about a grid besides the grid itself. Each rule has the name of the command
//! line's flag, and a value as it would be typed there. The values of a flag that is given
//! several times have semicolons between them, and that of a switch is `true`.

use std::collections::BTreeMap;

use gridpaths::{Grid, Input, Pos, Query};
use gridpaths_render::typed::{parse_pos, parse_positive};

use crate::failure::Result;

pub(crate) type Rules = BTreeMap<String, String>;

pub(crate) const START: &str = "from";
pub(crate) const GOAL: &str = "to";
pub(crate) const MODULUS: &str = "mod";
/// The value of [`MODULUS`] that drops a problem's own.
const EXACT: &str = "exact";
const ON: &str = "true";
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
    Ok(match name {
        START => query.start(parse_pos(value)?),
        GOAL => query.goal(parse_pos(value)?),
        MODULUS if value == EXACT => query.exact(),
        MODULUS => query.modulus(parse_positive(value)?),
        _ => {
            let mut rules = query.get_rules().clone();
            for text in value.split(SEPARATOR).map(str::trim).filter(|text| !text.is_empty()) {
                rules.add(name, if text == ON { "" } else { text })?;
            }
            query.rules(rules)
        }
    })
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

/// Sets the rules for the ends that are not where the input alone would put them.
pub(crate) fn set_ends(rules: &mut Rules, wanted: (Pos, Pos), of_input: (Pos, Pos)) {
    for (name, wanted, of_input) in [(START, wanted.0, of_input.0), (GOAL, wanted.1, of_input.1)] {
        if wanted == of_input {
            rules.remove(name);
        } else {
            rules.insert(name.into(), wanted.to_string());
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

//! Counting: the query, the plan and the engines.

pub(crate) mod ends;
mod plan;
mod query;

use dashu_int::UBig;
pub use plan::Engine;
pub use query::Query;

use crate::error::Result;
use crate::grid::{Grid, Pos};
use crate::number::Count;

impl Query {
    /// The number of paths across `grid`.
    pub fn count(&self, grid: &Grid) -> Result<Count> {
        let (ends, modulus) = (self.ends(grid)?, self.checked_modulus()?);
        let Some(steps) = ends.steps() else { return Ok(Count::default()) };
        let mut above = vec![UBig::ZERO; steps.col as usize + 1];
        let mut arrivals = UBig::ZERO;
        for row in ends.start.row..=ends.goal.row {
            let mut left = UBig::ZERO;
            for (top, col) in above.iter_mut().zip(ends.start.col..) {
                let pos = Pos { row, col };
                let mut rule = grid.cell(pos).rule();
                if pos == ends.start && rule.enterable {
                    left = UBig::ONE;
                    rule = crate::grid::cell::Rule::with_exits(rule.start_exits()).rule();
                }
                let sum = |a: bool, b: bool| {
                    let sum = &left * u8::from(a) + &*top * u8::from(b);
                    modulus.map_or(sum.clone(), |m| UBig::from(sum % m.get()))
                };
                arrivals = sum(rule.enterable, rule.enterable);
                (left, *top) = (
                    sum(rule.from_left.right, rule.from_above.right),
                    sum(rule.from_left.down, rule.from_above.down),
                );
            }
        }
        Ok(Count(arrivals))
    }
}

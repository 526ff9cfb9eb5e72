//! Closed roads between the points of a lattice, as cells that lack an exit.

use crate::error::Result;
use crate::grid::cell::{Exits, Heading, Rule};
use crate::grid::{Grid, Pos};
use crate::read::fields::{Fields, Number, Size, counted_lines};
use crate::read::text::Text;

pub(super) fn read(text: &mut Text) -> Result<Grid> {
    let in_points = |steps: Number| Number { value: steps.value.saturating_add(1), ..steps };
    let mut header = Fields::next_line(text)?;
    let cols = in_points(header.number("N, the width in steps")?);
    let rows = in_points(header.number("M, the height in steps")?);
    let size = Size::new(header.text, rows, cols)?;
    header.finish()?;
    let mut header = Fields::next_line(text)?;
    let stated = header.number("K, the number of closed roads")?;
    header.finish()?;

    let mut closed = Vec::new();
    counted_lines(text, stated, |fields| {
        closed.push(road(fields, size)?);
        Ok(())
    })?;
    closed.sort_unstable();
    let cells = closed.chunk_by(|a, b| a.0 == b.0).map(|roads| {
        let is_open = |heading| roads.iter().all(|road| road.1 != heading);
        let exits = Exits { right: is_open(Heading::Right), down: is_open(Heading::Down) };
        (roads[0].0, Rule::with_exits(exits))
    });
    Grid::from_cells(size.rows, size.cols, cells)
}

/// Reads a road, and returns the point that it leaves and its heading.
fn road(fields: &mut Fields, size: Size) -> Result<(Pos, Heading)> {
    let mark = fields.text.mark();
    let (a, b) = (point(fields, size)?, point(fields, size)?);
    match (a.row.abs_diff(b.row), a.col.abs_diff(b.col)) {
        (0, 1) => Ok((a.min(b), Heading::Right)),
        (1, 0) => Ok((a.min(b), Heading::Down)),
        _ => Err(fields.text.error_at(mark, "expected a road between two neighbouring points")),
    }
}

fn point(fields: &mut Fields, size: Size) -> Result<Pos> {
    let mut coordinate = |name: &str, points: u64| {
        let number = fields.number(name)?;
        if number.value < points {
            return Ok(number.value);
        }
        let message =
            format!("this point is outside the grid: expected {name} from 0 to {}", points - 1);
        Err(fields.text.error_at(number.mark, message))
    };
    let col = coordinate("an x", size.cols)?;
    Ok(Pos { row: coordinate("a y", size.rows)?, col })
}

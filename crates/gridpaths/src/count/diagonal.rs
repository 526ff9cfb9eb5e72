//! The counts of every goal on the diagonal.

use fearless_simd::Level;

use super::goals::Goals;
use super::plan::sweeper::Sweeping;
use super::plan::{Plan, job};
use crate::course::Course;
use crate::error::{Error, Result};
use crate::grid::{Grid, Pos};
use crate::limits;
use crate::number::Count;
use crate::query::{Engine, Query};
use crate::rules::Rules;

impl Query {
    /// The counts for the goals `start + (i, i)`, from the start itself as far as the grid goes.
    /// The query's own goal makes no difference. All come from one sweep.
    ///
    /// ```
    /// use gridpaths::{Grid, Query, Rules};
    ///
    /// let mut rules = Rules::new();
    /// rules.add("keep", "col <= row")?;
    /// let catalan = Query::new().rules(rules).diagonal(&Grid::from_cells(6, 6, [])?)?;
    /// assert_eq!(catalan, [1, 1, 2, 5, 14, 42]);
    /// # Ok::<(), gridpaths::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As [`count`](Self::count), or if the sparse engine was asked for, or the start is a whole row.
    pub fn diagonal(&self, grid: &Grid) -> Result<Vec<Count>> {
        let (start, modulus) = (self.ends(grid)?.start, self.checked_modulus()?);
        if self.engine == Some(Engine::Sparse) {
            return Err(job::no_formula());
        }
        let rules = Rules { to_bottom: false, ..self.rules_on(grid).into_owned() };
        if rules.from_top {
            return Err(Error::invalid("a diagonal needs one cell to start from"));
        }
        let rest = grid.last().relative_to(start);
        let steps = rest.row.min(rest.col);
        let corner = Pos { row: steps, col: steps }.offset_by(start);
        let Some(course) = Course::without_goal(grid, &rules, start, corner) else {
            limits::check_job(0.0, steps as f64 * size_of::<Count>() as f64, self.force)?;
            return limits::filled(steps + 1, Count::default());
        };
        if modulus.is_none() {
            limits::check_exact_bits(course.most_bits(), self.force)?;
        }
        let resources = self.resources(Level::new());
        let sweeping = |modulus| Sweeping { course: &course, goals: Goals::Diagonal, modulus };
        let (sweeper, cost) = sweeping(modulus).cheapest(&resources);
        let cheapest = |modulus| Ok(sweeping(modulus).cheapest(&resources).1);
        Plan::new(Engine::Dense, cost).check(None, modulus, self.force, cheapest)?;
        Ok(sweeping(modulus).count(&sweeper, &resources)?.into_iter().map(Count).collect())
    }
}

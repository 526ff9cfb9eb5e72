//! A case from the user's own text.

use gridpaths::Grid;
use gridpaths::internal::{Description, Layout, description};
use gridpaths::problem::Problem;

use super::{Case, Sketch, Spelling};
use crate::error::{Error, Result};

impl Case {
    /// The case of `grid`, which was read from `text`. The text gives the order of a list.
    ///
    /// # Errors
    ///
    /// If it is outside the judge's limits, where a correct solution may fail.
    pub fn given(problem: &'static Problem, grid: &Grid, text: &str) -> Result<Self> {
        let problem = description(problem);
        let outside = |what: String| outside(problem, &what);
        let limits = &problem.limits;
        Sketch::empty(grid.rows(), grid.cols()).require_allowed_size(problem)?;
        let mut sketch = Sketch::new(grid.rows(), grid.cols(), grid.special_cells());
        if sketch.cells.iter().any(|&special| sketch.allowed(special, problem) != Some(special)) {
            return Err(outside("its start and goal are open".into()));
        }
        if let Some(listed) =
            limits.listed.as_ref().filter(|it| !it.contains(&sketch.listed(problem)))
        {
            return Err(outside(format!(
                "it lists {} to {} obstacles",
                listed.start(),
                listed.end()
            )));
        }
        match problem.layout {
            Layout::Puddles => {
                let bare =
                    text.replace(char::is_whitespace, "").replace('{', "[").replace('}', "]");
                let offset = |x: u64, y: u64| bare.find(&format!("[{x},{y}]"));
                sketch.cells.sort_by_key(|(pos, _)| offset(pos.col + 1, pos.row + 1));
            }
            Layout::List | Layout::Roads => {
                let rows = text.lines().filter(|line| !line.contains(char::is_alphabetic));
                let words = rows.map(|row| row.split(|c: char| !c.is_ascii_digit()));
                let rows =
                    words.map(|words| Vec::from_iter(words.filter(|it| !it.is_empty())).join(" "));
                let rows: Vec<_> = rows.filter(|row| !row.is_empty()).collect();
                sketch.spelling = Spelling::Given(rows.join("\n"));
            }
            Layout::Sides | Layout::Digits { .. } | Layout::Map { .. } => {}
        }
        let most = limits.max_answer.unwrap_or(u64::MAX);
        sketch.answered(problem).ok_or_else(|| outside(format!("its answer is at most {most}")))
    }
}

impl Sketch {
    pub(crate) fn require_allowed_size(&self, problem: &Description) -> Result<()> {
        if self.has_allowed_size(problem) {
            return Ok(());
        }
        let limits = &problem.limits;
        let equal = if limits.square { ", and equal" } else { "" };
        let but = if limits.single_cell { "" } else { ", and not both 1" };
        let (least, most) = (limits.sides.start(), limits.sides.end());
        Err(outside(problem, &format!("its sides are {least} to {most} cells{equal}{but}")))
    }
}

fn outside(problem: &Description, rule: &str) -> Error {
    Error::Impossible(format!("this input is outside the limits of {}: {rule}", problem.name))
}

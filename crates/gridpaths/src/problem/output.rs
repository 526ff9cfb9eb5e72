//! What a judge expects for an input: counts and best sums, in the problem's own form.

use std::fmt;

use super::description::Problem;
use super::instance::Instance;
use super::template::Piece;
use crate::error::Result;
use crate::grid::Grid;
use crate::number::{Count, Objective};
use crate::query::Query;

/// A number that a problem asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Quantity {
    /// The number of paths, or of those with the best sum.
    Count,
    /// The least or the greatest sum.
    Sum(Objective),
}

/// What a judge expects for an input. `Display` writes a line for each case, without a final newline.
///
/// ```
/// use gridpaths::problem::Problem;
///
/// let input = Problem::named("boj-2096").unwrap().read("2\n1 2 3\n4 5 6".as_bytes())?;
/// let output = input.output()?;
/// assert_eq!(output.to_string(), "9 5");
/// assert!(output.matches("9 5 \r\n"));
/// # Ok::<(), gridpaths::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Output {
    text: String,
    values: Vec<String>,
    count: Option<Count>,
}

impl Output {
    /// The last case's value for each of the problem's [quantities](Problem::quantities), in decimal.
    /// There are none if one is a sum, and there is no path.
    pub fn values(&self) -> &[String] {
        &self.values
    }

    /// The first of those, if it fits.
    pub fn to_u64(&self) -> Option<u64> {
        self.values.first()?.parse().ok()
    }

    /// The last case's count, if the problem asks for nothing else.
    pub fn count(&self) -> Option<&Count> {
        self.count.as_ref()
    }

    /// Whether the last case has no sum, or has 0 for the count that is all that is asked.
    pub fn is_zero(&self) -> bool {
        self.values.is_empty() || self.count().is_some_and(Count::is_zero)
    }

    /// Whether `text` [says the same](is_same_output).
    pub fn matches(&self, text: &str) -> bool {
        is_same_output(&self.text, text)
    }
}

/// Whether two outputs say the same. The kind and the amount of space between words do not matter,
/// nor does the way in which a language prints a list.
pub fn is_same_output(one: &str, other: &str) -> bool {
    match (entries(one.trim()), entries(other.trim())) {
        (Some(one), Some(other)) => one.eq(other),
        _ => one.split_whitespace().eq(other.split_whitespace()),
    }
}

/// The entries of a list or a tuple, if `text` is one.
fn entries(text: &str) -> Option<impl Iterator<Item = &str>> {
    Some(text.strip_prefix(['[', '('])?.strip_suffix([']', ')'])?.split(',').map(str::trim))
}

impl fmt::Display for Output {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

impl Problem {
    /// What it asks for each case, in the order of its output.
    pub fn quantities(&self) -> Vec<Quantity> {
        let quantity = |piece: &Piece| match *piece {
            Piece::Count => Some(Quantity::Count),
            Piece::Sum(objective) => objective.or(self.objective()).map(Quantity::Sum),
            Piece::Text(_) | Piece::Case => None,
        };
        self.0.output.pieces.iter().filter_map(quantity).collect()
    }

    /// Whether its output is one count and nothing else, as [`Query::count_input`] finds it.
    pub fn asks_for_one_count(&self) -> bool {
        self.0.output.pieces == [Piece::Count] && self.0.cases.is_none()
    }

    /// Whether each line of its output has the number of its case.
    pub fn labels_cases(&self) -> bool {
        self.0.output.pieces.contains(&Piece::Case)
    }

    /// Its output for the case with this number, from 1, and these [values](Output::values).
    pub fn output_line(&self, case: usize, values: &[String]) -> String {
        let template = &self.0.output;
        let pieces = template.without_path.as_ref().filter(|_| values.is_empty());
        let (mut values, mut line) = (values.iter(), String::new());
        for piece in pieces.unwrap_or(&template.pieces) {
            match piece {
                Piece::Text(text) => line += text,
                Piece::Case => line += &case.to_string(),
                Piece::Count | Piece::Sum(_) => {
                    line += values.next().map_or("none", String::as_str)
                }
            }
        }
        line
    }
}

impl Instance {
    /// What its judge expects.
    ///
    /// # Errors
    ///
    /// If the job is past a limit.
    pub fn output(&self) -> Result<Output> {
        self.output_of(&self.problem.query())
    }

    /// The same under `query`, whose ends and rules are [completed](Query::completed_by) by each case's.
    ///
    /// # Errors
    ///
    /// As [`Query::count`] and [`Query::best`].
    pub fn output_of(&self, query: &Query) -> Result<Output> {
        self.output_by(query, Query::count)
    }

    /// The same with counts from `counter`, such as [one without the engines](Query::count_by_table).
    ///
    /// # Errors
    ///
    /// As `counter` and [`Query::best`].
    pub fn output_by(
        &self,
        query: &Query,
        counter: impl Fn(&Query, &Grid) -> Result<Count>,
    ) -> Result<Output> {
        let (mut lines, mut values, mut count) = (Vec::new(), Vec::new(), None);
        let asked = Vec::from_iter(self.problem.0.output.pieces.iter().filter(|it| it.is_value()));
        for (case, number) in self.each_case().zip(1..) {
            let (query, mut found) = (case.completed(query), Vec::new());
            for &piece in &asked {
                found.push(match *piece {
                    Piece::Sum(objective) => {
                        let mut query = query.clone();
                        query.rules.objective = objective.or(query.rules.objective);
                        query.best(&case.grid)?.map(|sum| sum.to_string())
                    }
                    _ => Some(count.insert(counter(&query, &case.grid)?).to_string()),
                });
            }
            values = Option::from_iter(found).unwrap_or_default();
            lines.push(self.problem.output_line(number, &values));
        }
        Ok(Output { text: lines.join("\n"), values, count: count.filter(|_| asked.len() == 1) })
    }
}

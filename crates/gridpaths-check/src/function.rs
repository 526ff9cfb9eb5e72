//! The function that a judge calls, and the arguments of one call.

use gridpaths::problem::{Field, Problem, Shape, Value};

use crate::case::Case;

/// The function that a judge calls.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Function {
    /// Its name, an identifier in camel case.
    pub name: String,
    /// The name and type of each parameter, in order.
    pub parameters: Vec<(String, ParameterType)>,
    /// Whether it is a method of `Solution` in a file that leaves out its imports.
    pub leetcode: bool,
}

/// What a parameter holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ParameterType {
    /// A number that fits 32 bits.
    Int,
    /// A number that needs 64 bits.
    Long,
    /// Rows of 32-bit numbers, all of one length. There may be no rows.
    Table,
}

/// The value of one parameter.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Argument {
    /// For [`ParameterType::Int`] and [`ParameterType::Long`].
    Number(i64),
    /// For [`ParameterType::Table`].
    Table {
        /// The length of a row, which is at least 1.
        width: usize,
        /// The rows, one after another.
        entries: Vec<i32>,
    },
}

impl Function {
    /// The problem's function, or `None` if its judge runs a whole program.
    pub fn of(problem: &Problem) -> Option<Self> {
        let parameter = |(field, &largest): (&Field, &u64)| {
            let kind = match field.shape() {
                Shape::UnwrittenNumber => return None,
                Shape::Number if i32::try_from(largest).is_ok() => ParameterType::Int,
                Shape::Number => ParameterType::Long,
                _ => ParameterType::Table,
            };
            Some((field.name().to_owned(), kind))
        };
        let name = problem.function()?.into();
        let fields = problem.fields().iter().zip(&problem.limits().largest_numbers);
        let parameters = fields.filter_map(parameter).collect();
        Some(Self { name, parameters, leetcode: problem.judge().leetcode_style })
    }
}

impl Case {
    /// The arguments that the problem's [`Function`] gets for this input.
    pub(crate) fn arguments(&self) -> Vec<Argument> {
        // A problem whose function would need wider numbers, or lines of text, does not load.
        let argument = |value| match value {
            Value::Number(number) => Some(Argument::Number(number as i64)),
            Value::Table { width, entries } => {
                let entries = entries.into_iter().map(|entry| entry as i32).collect();
                Some(Argument::Table { width, entries })
            }
            _ => None,
        };
        self.instance().values().into_iter().filter_map(argument).collect()
    }
}

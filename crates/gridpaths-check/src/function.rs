//! The function that a judge calls.

use gridpaths::problem::{Field, Problem, Shape};

use crate::source::pattern;

/// The function that a judge calls.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Function {
    /// Its name, an identifier in camel case.
    pub name: String,
    /// The name and type of each parameter, in order.
    pub parameters: Vec<(String, ParameterType)>,
    /// Whether it is a method of `Solution` in a file that leaves out its imports.
    pub leetcode: bool,
    /// Whether it returns several numbers, as a list.
    pub returns_list: bool,
    /// The lists that may be empty, if its judge never asks that.
    pub unasked_if_empty: Vec<String>,
}

/// What a parameter holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ParameterType {
    /// A number that fits 32 bits.
    Int,
    /// A number that needs 64 bits.
    Long,
    /// Rows of 32-bit numbers: a rectangle or a triangle. There may be no rows.
    Table,
    /// A list of strings, which have no spaces in them.
    Strings,
}

impl Function {
    /// The problem's function, or `None` if its judge runs a whole program.
    pub fn of(problem: &Problem) -> Option<Self> {
        let parameter = |(field, &largest): (&Field, &u64)| {
            let kind = match field.shape() {
                Shape::UnwrittenNumber => return None,
                Shape::Number if i32::try_from(largest).is_ok() => ParameterType::Int,
                Shape::Number => ParameterType::Long,
                _ if field.has_letters() => ParameterType::Strings,
                _ => ParameterType::Table,
            };
            Some((field.name().to_owned(), kind))
        };
        let name = problem.function()?.into();
        let fields = problem.fields().iter().zip(&problem.limits().largest_numbers);
        let parameters = fields.filter_map(parameter).collect();
        let (leetcode, returns_list) =
            (problem.judge().leetcode_style, problem.quantities().len() > 1);
        let lists = problem
            .fields()
            .iter()
            .filter(|it| matches!(it.shape(), Shape::Points { .. } | Shape::Roads));
        let unasked_if_empty =
            lists.filter(|_| problem.judge().skips_empty_list).map(|it| it.name().into()).collect();
        Some(Self { name, parameters, leetcode, returns_list, unasked_if_empty })
    }

    /// The harnesses' word for the type of each parameter.
    pub fn type_names(&self) -> Vec<&'static str> {
        let name = |(_, kind): &(_, ParameterType)| match kind {
            ParameterType::Int => "int",
            ParameterType::Long => "long",
            ParameterType::Table => "table",
            ParameterType::Strings => "strings",
        };
        self.parameters.iter().map(name).collect()
    }
}

pub(crate) fn snake_case(name: &str) -> String {
    pattern("([a-z0-9])([A-Z])").replace_all(name, "${1}_$2").to_lowercase()
}

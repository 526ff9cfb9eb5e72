//! What the user has typed and chosen, and reading it.

use gridpaths::problem::{Instance, Problem};
use gridpaths::{Cell, Grid, Input, Loaded, Message, Query, message};
use serde::{Deserialize, Serialize};

use crate::failure::{PageError, Result};
use crate::rules::{self, Ends, Rules};

/// The same as the command line's `-e`, `-p`, `--format` and other flags. An empty name means none.
#[derive(Clone, Default, Deserialize, Serialize)]
pub(crate) struct Question {
    pub(crate) input: String,
    pub(crate) problem: String,
    pub(crate) format: String,
    pub(crate) rules: Rules,
}

/// A question that has been read.
pub(crate) struct Reading {
    pub(crate) problem: Option<&'static Problem>,
    pub(crate) content: Content,
    pub(crate) query: Query,
    /// Where the input alone puts the start and the goal.
    pub(crate) ends_of_input: Ends,
    /// In English, what was skipped.
    pub(crate) notes: Vec<Message>,
}

pub(crate) enum Content {
    /// An input in its judge's form.
    Judge(Box<Instance>),
    Plain(Grid),
}

impl Question {
    pub(crate) fn read(&self) -> Result<Reading> {
        let problem = (!self.problem.is_empty()).then(|| self.named_problem()).transpose()?;
        let (content, query, notes) = match problem.map(|it| it.read(self.input.as_bytes())) {
            Some(Ok(instance)) => {
                let query = instance.query().rules(gridpaths::Rules::new());
                let notes = instance.notes().to_vec();
                (Content::Judge(instance.into()), query, notes)
            }
            Some(Err(error)) if !can_be_a_map(problem, &self.input) => return Err(error.into()),
            _ => self.read_plain(&problem.map_or(Query::new(), Problem::query))?,
        };
        let ends_of_input = match &content {
            Content::Judge(instance) => rules::ends(&instance.query(), instance.grid())?,
            Content::Plain(grid) => rules::ends(&query, grid)?,
        };
        let ruled = problem.filter(|it| it.rule_names().next().is_some());
        let input = ruled.map(|it| it.open(self.input.as_bytes())).transpose()?;
        let query = rules::apply(&self.rules, query, input.as_ref(), content.grid())?;
        Ok(Reading { problem, content, query, ends_of_input, notes })
    }

    fn named_problem(&self) -> Result<&'static Problem> {
        let unknown = || PageError::from(message!("there is no problem `{}`", self.problem));
        Problem::named(&self.problem).ok_or_else(unknown)
    }

    fn read_plain(&self, query: &Query) -> Result<(Content, Query, Vec<Message>)> {
        let text = self.input.as_bytes();
        let format = (!self.format.is_empty()).then(|| self.format.parse()).transpose()?;
        let open =
            if rules::need_numbers(&self.rules) { Input::open_numbers } else { Input::open_with };
        let input = open(text, format, &[])?;
        let first_notes = input.notes().to_vec();
        let Loaded { grid, query, notes, .. } = query.load(input)?;
        Ok((Content::Plain(grid), query, [first_notes, notes].concat()))
    }
}

impl Content {
    pub(crate) fn grid(&self) -> &Grid {
        match self {
            Self::Judge(instance) => instance.grid(),
            Self::Plain(grid) => grid,
        }
    }
}

/// Whether `text` has only the symbols of cells. That is how a drawing is written when its
/// problem's form cannot hold it, and with no digit in it, it cannot be a mistyped judge's input.
/// A problem with rules takes no such map, since its rules come from its own numbers.
pub(crate) fn can_be_a_map(problem: Option<&Problem>, text: &str) -> bool {
    problem.is_none_or(|it| it.rule_names().next().is_none())
        && !text.trim().is_empty()
        && text.chars().all(|it| it.is_whitespace() || Cell::from_symbol(it).is_some())
}

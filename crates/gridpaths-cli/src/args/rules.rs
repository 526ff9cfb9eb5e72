//! The flags of the rules, one for each row of the library's table.

use clap::{Arg, ArgAction, ArgMatches, Command};
use gridpaths::{Message, RuleKind, Rules};

use super::number;
use crate::failure::{Failure, Result};

/// Each rule's name and text. They are read later, so that an error can quote its text.
pub(crate) struct RuleArgs(Vec<(&'static str, String)>);

impl RuleArgs {
    pub(crate) fn rules(&self) -> Result<Rules> {
        let mut rules = Rules::new();
        for (name, text) in &self.0 {
            let origin = Some(format!("--{name}"));
            rules.add(name, text).map_err(|error| Failure::Library { error, origin })?;
        }
        Ok(rules)
    }
}

/// `--from` and `--to` also take a cell, and stand with the input.
fn kinds() -> impl Iterator<Item = &'static RuleKind> {
    Rules::kinds().iter().filter(|kind| !kind.is_end())
}

fn flag(kind: &RuleKind) -> Arg {
    let flag = Arg::new(kind.name()).long(kind.name()).help_heading("Rules");
    let Some(form) = kind.form() else { return flag.help(kind.help()).action(ArgAction::SetTrue) };
    let (action, more) = match kind.repeats() {
        true => (ArgAction::Append, "; may be repeated"),
        false => (ArgAction::Set, ""),
    };
    let flag = flag.help(format!("{}{more}", kind.help())).action(action);
    flag.value_name(form).allow_hyphen_values(true).value_parser(without_plain_sums)
}

/// The library would read `109+7`, which may be what cmd.exe has left of `10^9+7`. An inequality is
/// safe, as its `<` has to be in quotes.
fn without_plain_sums(text: &str) -> std::result::Result<String, Message> {
    let is_sum = |part: &&str| part.trim().find(['+', '-']).is_some_and(|sign| sign > 0);
    let mut sums =
        text.split([',', ':', '.']).filter(is_sum).filter(|_| !text.contains(['<', '>']));
    sums.try_for_each(|sum| number::parse(sum).map(drop)).map(|()| text.into())
}

impl clap::Args for RuleArgs {
    fn augment_args(command: Command) -> Command {
        command.args(kinds().map(flag))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl clap::FromArgMatches for RuleArgs {
    fn from_arg_matches(matches: &ArgMatches) -> std::result::Result<Self, clap::Error> {
        let texts = |kind: &RuleKind| match kind.form() {
            Some(_) => matches.get_many(kind.name()).into_iter().flatten().cloned().collect(),
            None => Vec::from_iter(matches.get_flag(kind.name()).then(String::new)),
        };
        let named =
            |kind: &'static RuleKind| texts(kind).into_iter().map(|text| (kind.name(), text));
        Ok(Self(kinds().flat_map(named).collect()))
    }

    fn update_from_arg_matches(
        &mut self,
        matches: &ArgMatches,
    ) -> std::result::Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|args| *self = args)
    }
}

//! INPUT: where the grid comes from, its ends, its rules and its modulus.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use gridpaths::problem::{Instance, Problem};
use gridpaths::{
    Cell, ErrorKind, Format, Grid, Input, Loaded, Message, Query, Rules, WhyZero, message,
};

use super::choice::one_of;
use super::number::{End, parse_end, parse_positive};
use super::problem::{ProblemArg, ProblemParser};
use super::rules::RuleArgs;
use crate::failure::{Access, Failure, Result, note};

const OTHER_SOURCES: [&str; 5] = ["file", "text", "problem", "format", "symbols"];

#[derive(clap::Args)]
#[command(next_help_heading = "Input")]
pub(crate) struct InputArgs {
    /// The file with the grid; `-` or nothing means standard input
    #[arg(value_name = "FILE")]
    file: Option<PathBuf>,

    /// The input itself, in place of a file; \n starts a new line
    #[arg(short = 'e', value_name = "TEXT", conflicts_with = "file", allow_hyphen_values = true)]
    #[arg(value_parser = super::text::parse_text)]
    text: Option<String>,

    /// Read this problem's layout and use its modulus (see `gridpaths problems`), or a FILE.toml
    #[arg(short, long, value_name = "NAME", value_parser = ProblemParser, hide_possible_values = true)]
    problem: Option<ProblemArg>,

    /// The layout, in place of detecting it
    #[arg(long, value_name = "LAYOUT", value_parser = one_of(Format::all(), Format::name))]
    format: Option<Format>,

    /// What a character of the map stands for, such as 1=open or H=blocked; may be repeated
    #[arg(long = "symbol", value_name = "X=KIND", value_parser = parse_symbol, allow_hyphen_values = true)]
    symbols: Vec<(char, Cell)>,

    /// The rows of a grid that is given by flags
    #[arg(long, value_name = "R", value_parser = parse_positive, requires = "cols")]
    #[arg(conflicts_with_all = OTHER_SOURCES)]
    rows: Option<u64>,

    /// Its columns
    #[arg(long, value_name = "C", value_parser = parse_positive, requires = "rows")]
    #[arg(conflicts_with_all = OTHER_SOURCES)]
    cols: Option<u64>,

    /// The start, or `top` for any cell of that row [default: the top left cell]
    #[arg(long, value_name = "R,C", value_parser = |text: &str| parse_end(text, "top"))]
    from: Option<End>,

    /// The goal, or `bottom` for any cell of that row [default: the bottom right cell]
    #[arg(long, value_name = "R,C", value_parser = |text: &str| parse_end(text, "bottom"))]
    to: Option<End>,

    /// Reduce counts by M, such as 1000000007 or 1e9+7
    #[arg(long = "mod", value_name = "M", value_parser = parse_positive)]
    modulus: Option<u64>,

    /// Count exactly, even if the problem has a modulus
    #[arg(long, conflicts_with = "modulus")]
    exact: bool,

    /// Lift the limits of 10^7 digits, 10 minutes and 4 GiB
    #[arg(long)]
    force: bool,

    #[command(flatten)]
    rules: RuleArgs,
}

/// What the arguments ask about: an input that is being read, or its whole grid.
pub(crate) struct GivenGrid<T> {
    pub(crate) input: T,
    /// It has the ends, the rules, the modulus and the force that the flags, or else the problem, give.
    pub(crate) query: Query,
    pub(crate) problem: Option<Problem>,
}

impl InputArgs {
    /// The file that was named, unless it is standard input.
    pub(crate) fn file(&self) -> Option<&Path> {
        self.file.as_deref().filter(|path| *path != Path::new("-"))
    }

    /// Refuses, before anything is read, if neither the flags nor the problem say which sum is the best.
    pub(crate) fn require_objective(&self) -> Result<()> {
        if self.problem.is_some() || self.rules.rules()?.objective.is_some() {
            return Ok(());
        }
        let help = "say which sum is the best: --min or --max";
        Err(Failure::refusal("a best sum needs the rule `min` or `max`", help))
    }

    /// Reads the whole grid.
    pub(crate) fn load(&self) -> Result<GivenGrid<Grid>> {
        let GivenGrid { input, query, problem } = self.open()?;
        let Loaded { grid, query, notes, .. } = query.load(input).map_err(|it| self.blame(it))?;
        notes.iter().cloned().for_each(note);
        Ok(GivenGrid { input: grid, query, problem })
    }

    /// Tells the user why there is no path, if the ends or the rules make that plain.
    pub(crate) fn note_contradiction(&self, query: &Query, grid: &Grid) -> Result<()> {
        query.contradiction(grid)?.iter().for_each(|why| self.note_zero(why));
        Ok(())
    }

    pub(crate) fn note_zero(&self, why: &WhyZero) {
        note(why.to_message());
        let has_usual_symbols = self.rows.is_none()
            && self.problem.is_none()
            && self.symbols.is_empty()
            && self.rules.rules().is_ok_and(|it| !it.need_numbers());
        if why.is_blocked_end() && has_usual_symbols {
            note(
                "if the map's characters mean something else, say so: --symbol 1=open --symbol 0=blocked",
            );
        }
    }

    /// Starts reading, and prints the notes on what was skipped.
    pub(crate) fn open(&self) -> Result<GivenGrid<Input<'_>>> {
        let problem = self.problem.as_ref().map(ProblemArg::load).transpose()?;
        let mut rules = self.rules.rules()?;
        let input = match self.rows.zip(self.cols) {
            Some((rows, cols)) => grid_of_flags(rows, cols, &mut rules)?.into(),
            None => self.input(problem.as_ref(), &rules)?,
        };
        let query = self.query(problem.as_ref(), rules).completed_by(&input);
        Ok(GivenGrid { input, query, problem })
    }

    /// Reads the whole input, if it is in the form of a problem that is `wanted`. The query is yet to
    /// be completed by each case.
    pub(crate) fn instance(
        &self,
        wanted: fn(&Problem) -> bool,
    ) -> Result<Option<(Instance, Query)>> {
        let is_own_form = self.format.is_none() && self.rows.is_none() && self.symbols.is_empty();
        let problem = self.problem.as_ref().map(ProblemArg::load).transpose()?;
        let Some(problem) = problem.filter(|it| is_own_form && wanted(it)) else { return Ok(None) };
        let instance = problem.read(self.reader()?).map_err(|error| self.blame(error))?;
        instance.notes().iter().cloned().for_each(note);
        Ok(Some((instance, self.query(Some(&problem), self.rules.rules()?))))
    }

    fn query(&self, problem: Option<&Problem>, mut rules: Rules) -> Query {
        (rules.from_top, rules.to_bottom) =
            (self.from == Some(End::Row), self.to == Some(End::Row));
        let query = problem.map_or(Query::new(), Problem::query).rules(rules).force(self.force);
        let query = self.from.and_then(End::cell).into_iter().fold(query, Query::start);
        let query = self.to.and_then(End::cell).into_iter().fold(query, Query::goal);
        let query = self.modulus.into_iter().fold(query, Query::modulus);
        if self.exact { query.exact() } else { query }
    }

    fn input(&self, problem: Option<&Problem>, rules: &Rules) -> Result<Input<'_>> {
        let reader = self.reader()?;
        let input = match (self.format, problem) {
            (Some(_), Some(problem)) if problem.rule_names().next().is_some() => {
                let message = message!("the rules of {} need its own layout", problem.name());
                return Err(Failure::refusal(
                    message,
                    "leave out --format, or give the rules as flags",
                ));
            }
            (None, Some(problem)) if !self.symbols.is_empty() => {
                let message = message!("{} has its own symbols", problem.name());
                return Err(Failure::refusal(
                    message,
                    "leave out -p, or name a layout with --format",
                ));
            }
            (None, Some(problem)) => problem.open(reader),
            (format, problem) => {
                problem.into_iter().for_each(|problem| self.note_lost_symbols(problem));
                let open =
                    if rules.need_numbers() { Input::open_numbers } else { Input::open_with };
                open(reader, format, &self.symbols)
            }
        };
        let input = input.map_err(|error| self.blame(error))?;
        input.notes().iter().cloned().for_each(note);
        Ok(input)
    }

    /// With `--format` a problem gives only its modulus, which matters where its 1 is no wall.
    fn note_lost_symbols(&self, problem: &Problem) {
        let is_given = |symbol| self.symbols.iter().any(|given| given.0 == symbol);
        for (symbol, cell) in problem.unusual_symbols().filter(|it| !is_given(it.0)) {
            let (name, kind) = (problem.name(), cell.name().replace(' ', "-"));
            note(message!(
                "with --format, `{}` does not mean what it does in {}; for that, add --symbol {}",
                symbol,
                name,
                format!("{symbol}={kind}")
            ));
        }
    }

    /// Ties an error that arose while reading to this input.
    pub(crate) fn blame(&self, error: gridpaths::Error) -> Failure {
        match self.file() {
            Some(path) if error.place().is_some() || error.kind() == ErrorKind::Io => {
                Failure::in_file(error, path)
            }
            _ => error.into(),
        }
    }

    fn reader(&self) -> Result<Box<dyn Read + '_>> {
        if let Some(text) = &self.text {
            return Ok(Box::new(text.as_bytes()));
        }
        if let Some(path) = self.file() {
            return Ok(Box::new(File::open(path).map_err(|cause| unopened(path, cause))?));
        }
        if io::stdin().is_terminal() {
            let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
            note(message!(
                "reading standard input: type the grid and press {}, or name a file, or use -e",
                end
            ));
        }
        Ok(Box::new(io::stdin().lock()))
    }
}

/// The grid of this size that has the single cells of `rules`, which then no longer have them.
fn grid_of_flags(rows: u64, cols: u64, rules: &mut Rules) -> gridpaths::Result<Grid> {
    let blocked = rules.blocks.extract_if(.., |block| block.0 == block.1);
    let straight = rules.straight.drain(..).map(|pos| (pos, Cell::Straight));
    Grid::from_cells(rows, cols, blocked.map(|block| (block.0, Cell::Blocked)).chain(straight))
}

/// Reads `X=KIND`.
fn parse_symbol(text: &str) -> std::result::Result<(char, Cell), Message> {
    let mut chars = text.chars();
    let symbol_and_kind = chars.next().zip(chars.as_str().strip_prefix('='));
    let (symbol, kind) =
        symbol_and_kind.ok_or("expected one character and its kind, such as H=blocked")?;
    Ok((symbol, kind.parse().map_err(|error: gridpaths::Error| error.to_message())?))
}

fn unopened(path: &Path, cause: io::Error) -> Failure {
    let name = path.to_string_lossy();
    let is_cells =
        name.chars().all(|c| c.is_ascii_digit() || c == ' ' || Cell::from_symbol(c).is_some());
    let looks_like_input = is_cells || name.contains(['[', '{', ',', '=', '\n', '\t']);
    let mut failure = Failure::file(Access::Open, path, cause);
    if let (Failure::Refusal { help, .. }, true) =
        (&mut failure, looks_like_input && !path.exists())
    {
        *help = Some(message!("if that is the input itself, put -e before it"));
    }
    failure
}

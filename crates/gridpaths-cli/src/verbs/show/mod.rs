//! `gridpaths show`.

mod screen;

use std::fs;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::PathBuf;

use clap::builder::{PathBufValueParser, PossibleValue, TypedValueParser};
use gridpaths::table::{Path, Window};
use gridpaths::{Message, Pos, message};
use gridpaths_render::{FileKind, Note, Options, Scene, View};

use crate::args::choice::one_of;
use crate::args::input::{GivenGrid, InputArgs};
use crate::args::lang::lang;
use crate::args::number::parse_pos;
use crate::failure::{Failure, Result, note};
use crate::progress;
use crate::replace::replace;

const EXAMPLES: &str = "\
Examples:
  gridpaths show -p school -e \"4, 3, [[2,2]]\" --cell 3,3
  gridpaths show town.txt --view through --path RRDDR -o town.svg
  gridpaths show --rows 1000 --cols 1000 --block 500,500 --view heat -o heat.png";

/// Draw the grid with a number in each cell
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// What each cell holds
    #[arg(long, value_parser = one_of(View::ALL, view_with_help), default_value = View::default().name())]
    view: View,

    /// Show only the cells from the first, at the top left, to the second
    #[arg(long, value_name = "R,C:R,C", value_parser = parse_window)]
    window: Option<Window>,

    /// Explain the number in this cell
    #[arg(long, value_name = "R,C", value_parser = parse_pos)]
    cell: Option<Pos>,

    /// Draw this path, or say at which step it breaks which rule
    #[arg(long, value_name = "RRDD..")]
    path: Option<Path>,

    /// Write a .svg, .png, .html, .csv or .md file in place of the table
    #[arg(short, value_name = "FILE", value_parser = PathBufValueParser::new().try_map(Output::new))]
    output: Option<Output>,

    /// Print the count, the modulus and the table as JSON
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    input: InputArgs,
}

/// The file of `-o`, whose extension gives its kind.
#[derive(Clone)]
struct Output {
    path: PathBuf,
    kind: FileKind,
}

impl Output {
    fn new(path: PathBuf) -> std::result::Result<Self, &'static str> {
        let kind = FileKind::of(&path)?;
        Ok(Self { path, kind })
    }
}

fn view_with_help(view: View) -> PossibleValue {
    PossibleValue::new(view.name()).help(match view {
        View::Counts => "The paths from the start that end in each cell, or their best sum",
        View::Directions => "The paths that each cell lets out with each heading",
        View::Through => "The paths from start to goal that visit each cell",
        View::Heat => "Their share of all paths, as colour",
    })
}

fn parse_window(text: &str) -> std::result::Result<Window, Message> {
    let (first, last) = text.split_once(':').ok_or("expected two cells, such as 1,1:10,20")?;
    Window::new(parse_pos(first)?, parse_pos(last)?).map_err(|error| error.to_message())
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let GivenGrid { input: grid, query, problem } = args.input.load()?;
    args.input.note_contradiction(&query, &grid)?;
    let (query, bar) = progress::watch(query);
    // JSON is printed while the work goes on, so on one terminal the bar would cut into it.
    let bar = (!(args.json && io::stdout().is_terminal())).then_some(bar);
    let file_name = args.input.file().and_then(|path| Some(path.file_name()?.to_string_lossy()));
    let options = Options {
        view: args.view,
        lang: lang(),
        window: args.window,
        cell: args.cell,
        path: args.path.as_ref(),
        problem: problem.as_ref(),
        name: file_name.as_deref(),
    };
    let scene = Scene::new(&grid, query, options)?;
    let explanation = args.cell.map(|pos| scene.explain(pos)).transpose()?;
    let explanation = explanation.map(|lines| lines.join("\n  "));
    if let Some(output) = &args.output {
        check_is_not_input(output, &args.input)?;
        replace(&output.path, |out| write(&scene, output.kind, out))?;
    }
    if args.json {
        explanation.iter().map(gridpaths::Verbatim::to_message).for_each(note);
        let mut out = BufWriter::new(io::stdout().lock());
        write(&scene, FileKind::Json, &mut out)?;
        return Ok(out.flush()?);
    }
    let mut paragraphs = Vec::new();
    if args.output.is_none() {
        let (table, notes) = scene.text(screen::measure())?;
        notes.iter().for_each(tell);
        paragraphs.push(table);
    }
    paragraphs.extend(explanation);
    drop(bar);
    let mut out = anstream::stdout().lock();
    Ok(paragraphs.join("\n\n").lines().try_for_each(|line| writeln!(out, "{line}"))?)
}

fn write(scene: &Scene<'_>, kind: FileKind, out: &mut dyn Write) -> Result<()> {
    scene.write(kind, out)?.iter().for_each(tell);
    Ok(())
}

/// Tells the user what a figure leaves out, and the flags that help.
fn tell(left_out: &Note) {
    note(match left_out {
        Note::OnlyPartFits => {
            message!("{}; choose another with --window R,C:R,C, or write a file with -o", left_out)
        }
        _ => left_out.to_message(),
    });
}

/// A grid may be a CSV file too, and its table must not take its place.
fn check_is_not_input(output: &Output, input: &InputArgs) -> Result<()> {
    let source = input.file().and_then(|path| fs::canonicalize(path).ok());
    if source.is_some() && source == fs::canonicalize(&output.path).ok() {
        let message = message!("{} is the input", output.path.display());
        return Err(Failure::refusal(message, "give -o another name"));
    }
    Ok(())
}

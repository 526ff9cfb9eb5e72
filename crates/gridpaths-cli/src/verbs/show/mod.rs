//! `gridpaths show`.

mod file;
mod replace;
mod scene;
mod screen;
mod web;

use std::fs;
use std::io::{self, BufWriter, IsTerminal, Write};

use clap::builder::{PathBufValueParser, TypedValueParser};
use file::Output;
use gridpaths::table::{Path, Window};
use gridpaths::{Grid, Pos};
use scene::Scene;

use crate::args::input::InputArgs;
use crate::args::lang::LangArgs;
use crate::args::number::parse_pos;
use crate::failure::{Failure, Result, note};
use crate::figure::{Frame, View, data};
use crate::progress;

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
    #[arg(long, value_enum, default_value_t = View::Counts)]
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
    lang: LangArgs,

    #[command(flatten)]
    input: InputArgs,
}

fn parse_window(text: &str) -> std::result::Result<Window, String> {
    let (first, last) = text.split_once(':').ok_or("expected two cells, such as 1,1:10,20")?;
    Window::new(parse_pos(first)?, parse_pos(last)?).map_err(|error| error.to_string())
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let grid = args.input.load()?;
    let (query, bar) = progress::watch(args.input.query());
    // JSON is printed while the work goes on, so on one terminal the bar would cut into it.
    let bar = (!(args.json && io::stdout().is_terminal())).then_some(bar);
    let (modulus, lang) = (args.input.modulus(), args.lang.get());
    let scene = Scene { frame: frame(args, &grid)?, query, modulus, view: args.view, lang };
    let explanation = args.cell.map(|pos| scene.explain(pos)).transpose()?;
    let explanation = explanation.map(|lines| lines.join("\n  "));
    if let Some(output) = &args.output {
        check_spares_input(output, &args.input)?;
        output.write(&scene, &name(&args.input))?;
    }
    if args.json {
        let rows = scene.rows(args.view, scene.frame.window)?;
        let total = scene.query.count(&grid)?;
        explanation.into_iter().for_each(note);
        let mut out = BufWriter::new(io::stdout().lock());
        data::json(&mut out, &total, modulus, rows)?;
        return Ok(out.flush()?);
    }
    let table = args.output.is_none().then(|| screen::lines(&scene, args.window.is_some()));
    let parts = [table.transpose()?.map(|lines| lines.join("\n")), explanation];
    let text = parts.into_iter().flatten().collect::<Vec<_>>().join("\n\n");
    drop(bar);
    let mut out = anstream::stdout().lock();
    Ok(text.lines().try_for_each(|line| writeln!(out, "{}", line.trim_end()))?)
}

/// What the user calls the grid.
fn name(input: &InputArgs) -> String {
    let file = input.file().and_then(|path| path.file_name()).map(|name| name.to_string_lossy());
    let problem = input.problem().map(|problem| problem.name().into());
    file.or(problem).unwrap_or("gridpaths".into()).into_owned()
}

/// A grid may be a CSV file too, and its table must not take its place.
fn check_spares_input(output: &Output, input: &InputArgs) -> Result<()> {
    let source = input.file().and_then(|path| fs::canonicalize(path).ok());
    if source.is_some() && source == fs::canonicalize(&output.path).ok() {
        let message = format!("{} is the input", output.path.display());
        return Err(Failure::refusal(message, "give -o another name"));
    }
    Ok(())
}

fn frame<'a>(args: &Args, grid: &'a Grid) -> Result<Frame<'a>> {
    let (query, whole) = (args.input.query(), Frame::whole(grid, args.input.problem()));
    let corner = args.window.map(Window::last);
    for (flag, pos) in [("--window", corner), ("--cell", args.cell)] {
        if let Some(pos) = pos.filter(|&pos| !whole.window.contains(pos)) {
            let (rows, cols) = (grid.rows(), grid.cols());
            let help = format!("expected a row from 1 to {rows} and a column from 1 to {cols}");
            return Err(Failure::refusal(format!("{pos} in {flag} is outside the grid"), help));
        }
    }
    let [start, goal] = gridpaths::internal::ends(&query, grid)?;
    let path = args.path.as_ref().map(|path| query.trace(grid, path)).transpose()?;
    Ok(Frame {
        window: args.window.unwrap_or(whole.window),
        start,
        goal,
        path: path.unwrap_or_default(),
        focus: args.cell.into_iter().collect(),
        ..whole
    })
}

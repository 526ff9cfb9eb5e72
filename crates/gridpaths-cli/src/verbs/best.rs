//! `gridpaths best`.

use std::io::{self, Write};

use serde_json::json;

use crate::args::input::{GivenGrid, InputArgs};
use crate::failure::{Result, note};
use crate::progress;

const EXAMPLES: &str = "\
Examples:
  gridpaths best --min -e \"[[1,3,1],[1,5,1],[4,2,1]]\"
  gridpaths best --max triangle.txt
  gridpaths best --min --step 1,-1 --step 1,0 --step 1,1 --from top --to bottom costs.csv";

/// Print the least or the greatest sum of a path's numbers, or `none` if there is no path
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// Print a JSON object, in which the sum is a string or null
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    input: InputArgs,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    args.input.require_objective()?;
    let mut out = io::stdout().lock();
    for sum in sums(&args.input)?.into_iter().map(|sum| sum.map(|it| it.to_string())) {
        let line = if args.json {
            json!({ "best": sum }).to_string()
        } else {
            sum.unwrap_or("none".into())
        };
        writeln!(out, "{line}")?;
    }
    Ok(())
}

/// That of each case.
fn sums(args: &InputArgs) -> Result<Vec<Option<i128>>> {
    if let Some((instance, query)) = args.instance(|it| it.limits().cases.is_some())? {
        return instance
            .cases()
            .map(|case| Ok(case.completed(&query).best(case.grid())?))
            .collect();
    }
    let GivenGrid { input, query, .. } = args.open()?;
    let (query, bar) = progress::watch(query);
    let best = query.best_input(input).map_err(|error| args.blame(error))?;
    drop(bar);
    best.notes().iter().cloned().for_each(note);
    Ok(vec![best.sum()])
}

//! `gridpaths count`.

use std::io::{self, BufWriter, Write};

use gridpaths::{Count, Engine, Query};
use serde_json::json;

use crate::args::input::{GivenGrid, InputArgs};
use crate::failure::{Result, note};
use crate::progress;

const EXAMPLES: &str = "\
Examples:
  gridpaths count -p school -e \"4, 3, [[2,2]]\"
  gridpaths count town.txt --mod 1e9+7
  gridpaths count --rows 1e18 --cols 1e18 --straight 1e9,1e17 --mod 998244353
  gridpaths count --rows 10 --cols 10 --keep \"col <= row\" --diagonal";

/// Print the number of paths, or with -p what that problem's judge expects
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// The algorithm
    #[arg(long, value_name = "ENGINE", default_value = "auto")]
    engine: EngineChoice,

    /// Use at most N threads; 0 means one for each core
    #[arg(long, value_name = "N", default_value_t = 0)]
    threads: usize,

    /// Print the engine and its estimated time and memory, and count nothing
    #[arg(long)]
    plan: bool,

    /// Print a count a line, for the goals on the diagonal from the start
    #[arg(long, conflicts_with_all = ["to", "plan"])]
    diagonal: bool,

    /// Print a JSON object, in which counts and moduli are strings
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    input: InputArgs,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum EngineChoice {
    Auto,
    Dense,
    Sparse,
}

impl Args {
    fn with_engine(&self, query: Query) -> Query {
        let query = query.threads(self.threads);
        match self.engine {
            EngineChoice::Auto => query,
            EngineChoice::Dense => query.engine(Engine::Dense),
            EngineChoice::Sparse => query.engine(Engine::Sparse),
        }
    }
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let lines = match args {
        Args { plan: true, .. } => vec![plan(args)?],
        Args { diagonal: true, .. } => diagonal(args)?,
        _ => vec![count(args)?],
    };
    let mut out = BufWriter::new(io::stdout().lock());
    lines.iter().try_for_each(|line| writeln!(out, "{line}"))?;
    Ok(out.flush()?)
}

fn plan(args: &Args) -> Result<String> {
    let GivenGrid { input: grid, query, .. } = args.input.load()?;
    args.input.note_contradiction(&query, &grid)?;
    let plan = args.with_engine(query).plan(&grid)?;
    Ok(if args.json {
        let engine = plan.engine().to_string();
        json!({ "engine": engine, "seconds": plan.seconds(), "bytes": plan.bytes() }).to_string()
    } else {
        plan.to_string()
    })
}

fn count(args: &Args) -> Result<String> {
    if let Some((instance, query)) = args.input.instance(|it| !it.asks_for_one_count())? {
        let (query, _bar) = progress::watch(args.with_engine(query));
        let output = instance.output_of(&query)?.to_string();
        return Ok(if args.json { json!({ "output": output }).to_string() } else { output });
    }
    let GivenGrid { input, query, .. } = args.input.open()?;
    let (query, _bar) = progress::watch(args.with_engine(query));
    let answer = query.count_input(input).map_err(|error| args.input.blame(error))?;
    answer.notes().iter().cloned().for_each(note);
    answer.why_zero().into_iter().for_each(|why| args.input.note_zero(why));
    let count = answer.count().to_decimal(args.threads);
    if !args.json {
        return Ok(count);
    }
    let modulus = query.get_modulus().map(|modulus| modulus.to_string());
    Ok(json!({ "count": count, "modulus": modulus, "engine": answer.engine().to_string() })
        .to_string())
}

fn diagonal(args: &Args) -> Result<Vec<String>> {
    let GivenGrid { input: grid, query, .. } = args.input.load()?;
    let (query, _bar) = progress::watch(args.with_engine(query));
    let counts = query.diagonal(&grid)?;
    if counts.iter().all(Count::is_zero) {
        args.input.note_contradiction(&query, &grid)?;
    }
    let counts = Vec::from_iter(counts.iter().map(|count| count.to_decimal(args.threads)));
    let modulus = query.get_modulus().map(|modulus| modulus.to_string());
    Ok(if args.json {
        vec![json!({ "counts": counts, "modulus": modulus }).to_string()]
    } else {
        counts
    })
}

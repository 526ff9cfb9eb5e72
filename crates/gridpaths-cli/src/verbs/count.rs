//! `gridpaths count`.

use std::io::{self, Write};

use crate::args::input::InputArgs;
use crate::failure::Result;
use crate::progress;

/// Print the number of paths
#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    input: InputArgs,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let (query, bar) = progress::watch(args.input.query());
    let count = query.count(&args.input.load()?)?;
    drop(bar);
    Ok(writeln!(io::stdout(), "{count}")?)
}

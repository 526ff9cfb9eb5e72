//! `gridpaths completions`.

use std::io::{self, Write};

use clap_complete::Shell;

use crate::failure::Result;

const EXAMPLES: &str = "\
Examples:
  gridpaths completions bash > ~/.local/share/bash-completion/completions/gridpaths
  gridpaths completions powershell >> $PROFILE";

/// Print a completion script for a shell
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// The shell that will read it
    shell: Shell,
}

pub(crate) fn run(args: &Args, mut command: clap::Command) -> Result<()> {
    // The generator panics if a write fails, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut command, "gridpaths", &mut script);
    Ok(io::stdout().write_all(&script)?)
}

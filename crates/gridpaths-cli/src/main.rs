//! The `gridpaths` command.

fn main() -> std::process::ExitCode {
    gridpaths_cli::run(&Vec::from_iter(std::env::args_os()))
}

//! The `gridpaths` command.

fn main() {}

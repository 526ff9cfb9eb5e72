//! Rust.

use std::path::Path;

use gridpaths_check::{Mode, Source};

use super::build::{Build, Program, Tool, compile, executable, stack_option};
use super::{Project, crates};
use crate::error::Result;

/// Judges offer several. The one that takes the most files comes first.
const EDITIONS: [u64; 4] = [2021, 2024, 2018, 2015];

pub(super) fn build(project: Project, rustc: Tool) -> Result<Build> {
    let Project { source, function, workspace, folder, .. } = project;
    let Tool { invocation: rustc, probed: version, .. } = rustc;
    let crates = match crates::options(source, workspace)? {
        Ok(crates) => crates,
        Err(lacks) => return Ok(Err(lacks)),
    };
    let copy = source.language.copy_name();
    workspace.write(copy, &with_own_modules(source, folder).prepared(function).text)?;
    // Optimised as on a judge, an overflow wraps.
    let options: &[&str] = match project.mode {
        Mode::Sanitised => &["-Coverflow-checks=on", "-Cdebug-assertions=off"],
        _ => &["-O"],
    };
    let rustc = rustc
        .args([copy, "--cap-lints=allow", "--color=never", "-o", &executable("solution")])
        .args(options)
        .args(crates)
        .args(stack_option(version.contains("msvc"), workspace).map(|option| {
            let through_gcc = if option.starts_with('-') { "-Wl," } else { "" };
            format!("-Clink-arg={through_gcc}{option}")
        }));
    let mut program = Program::native("solution", workspace);
    program.invocation = program.invocation.env("RUST_BACKTRACE", "0");
    compile(EDITIONS.map(|edition| rustc.clone().args([format!("--edition={edition}")])), program)
}

/// Points each `mod NAME;` at the file beside the author's.
fn with_own_modules(source: &Source, folder: &Path) -> Source {
    source.replacing(r"(?m)^((?:pub )?mod \w+;)", |item| {
        let name = item.trim_end_matches(';').rsplit(' ').next().unwrap_or_default();
        let files = [format!("{name}.rs"), format!("{name}/mod.rs")].map(|it| folder.join(it));
        let file = files.iter().find(|file| file.is_file());
        file.map_or(item.into(), |file| format!("#[path = {:?}] {item}", file.to_string_lossy()))
    })
}

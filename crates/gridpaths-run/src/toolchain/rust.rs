//! Rust.

use std::path::Path;

use gridpaths_check::Function;
use gridpaths_check::source::{Source, pattern};

use super::build::{Build, Program, Tool, compile, executable, stack_option};
use super::{Project, crates};
use crate::error::Result;

/// Most judges use the first, and a file may need a newer or an older one.
const EDITIONS: [&str; 4] = ["2021", "2024", "2018", "2015"];

/// Optimised as on a judge, so an overflow wraps.
pub(super) fn build(project: Project, rustc: Tool) -> Result<Build> {
    build_with(&["-O"], project, rustc)
}

pub(super) fn build_checked(project: Project, rustc: Tool) -> Result<Build> {
    build_with(&["-Coverflow-checks=on", "-Cdebug-assertions=off"], project, rustc)
}

fn build_with(options: &[&str], project: Project, rustc: Tool) -> Result<Build> {
    let Project { source, function, workspace, folder, .. } = project;
    let Tool { invocation: rustc, probed: version, .. } = rustc;
    let crates = match crates::options(source, workspace)? {
        Ok(crates) => crates,
        Err(lacks) => return Ok(Err(lacks)),
    };
    // The file is the root of its crate, as its `use crate::` and `#![...]` expect.
    let copy = source.language.copy_name();
    let mut source = with_own_modules(source, folder);
    if let Some(function) = function {
        source = without_scaffolding(&source);
        source.text = format!("{}\n{}", source.text, adapter(&source, function));
    }
    workspace.write(copy, &source.text)?;
    let rustc = rustc
        .args([copy, "--cap-lints=allow", "--color=never", "-o", &executable("solution")])
        .args(options)
        .args(crates)
        .args(stack_option(version.contains("msvc")).map(|option| {
            let through_gcc = if option.starts_with('-') { "-Wl," } else { "" };
            format!("-Clink-arg={through_gcc}{option}")
        }));
    let mut program = Program::native("solution", workspace);
    program.invocation = program.invocation.env("RUST_BACKTRACE", "0");
    compile(EDITIONS.map(|edition| rustc.clone().args(["--edition", edition])), program)
}

/// The source with what `replacement` gives for the first group of each match in its code.
fn edited(source: &Source, wanted: &str, replacement: impl Fn(&str) -> String) -> Source {
    let (code, mut text) = (source.code(), source.text.clone());
    let places = Vec::from_iter(pattern(wanted).captures_iter(&code).filter_map(|it| it.get(1)));
    for place in places.iter().rev() {
        text.replace_range(place.range(), &replacement(place.as_str()));
    }
    Source { text, ..source.clone() }
}

/// Points each `mod NAME;` at the file beside the author's.
fn with_own_modules(source: &Source, folder: &Path) -> Source {
    edited(source, r"(?m)^((?:pub )?mod \w+;)", |item| {
        let name = item.trim_end_matches(';').rsplit(' ').next().unwrap_or_default();
        let files = [format!("{name}.rs"), format!("{name}/mod.rs")].map(|it| folder.join(it));
        let file = files.iter().find(|file| file.is_file());
        file.map_or(item.into(), |file| format!("#[path = {:?}] {item}", file.to_string_lossy()))
    })
}

/// Renames the author's `main`, and drops the import of a `Solution` that a parent module declares.
fn without_scaffolding(source: &Source) -> Source {
    let source = edited(source, r"\bfn\s+(main)\b", |_| "gridpaths_authors_main".into());
    let import = r"(?m)^((?:pub )?use (?:crate|super)::(?:\w+::)*(?:Solution|\*);)";
    let has_own = pattern(r"\bstruct\s+Solution\b").is_match(&source.code());
    edited(&source, import, |item| if has_own && item.contains("crate") { item } else { "" }.into())
}

/// What is appended to the solution for the harness to call.
fn adapter(source: &Source, function: &Function) -> String {
    let code = source.code();
    let has = |text: &str| pattern(text).is_match(&code);
    let is_method = has(r"\bimpl\s+Solution\b");
    let owner = if is_method { "Solution::" } else { "" };
    let name = source.name_of(function);
    // A cast lets the solution take a number as any type, such as `usize`.
    let read = |kind| format!("gridpaths_input.{kind}() as _");
    let arguments = Vec::from_iter(function.type_names().into_iter().map(read)).join(", ");
    let mut adapter = format!(
        "#[path = \"host.rs\"] mod gridpaths_host;\n\
         fn main() -> ::std::io::Result<()> {{ gridpaths_host::main() }}\n\
         fn gridpaths_call(gridpaths_input: &mut gridpaths_host::harness::Input) -> String {{\n    \
         {owner}{name}({arguments}).to_string()\n}}\n"
    );
    if is_method && !has(r"\bstruct\s+Solution\b") {
        adapter += "pub struct Solution;\n";
    }
    if function.leetcode {
        adapter += "use std::collections::*;\n";
    }
    adapter
}

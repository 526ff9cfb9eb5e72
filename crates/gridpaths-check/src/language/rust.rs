//! Rust.

use std::time::Duration;

use super::definition::{Braces, CrashWords, Definition, Grammar, Mode};
use super::environment::Environment;
use super::missing::Missing;
use super::{Language, Source};
use crate::function::{Function, snake_case};
use crate::source::{CHARACTER, LINE_AND_BLOCK_COMMENTS, Syntax, first_group, pattern};

pub(super) static RUST: Definition = Definition {
    name: "Rust",
    id: "rust",
    extensions: &["rs"],
    copy_name: "solution.rs",
    syntax: Syntax::new(
        LINE_AND_BLOCK_COMMENTS,
        &[r##"r#".*?"#"##, r#""(?:\\.|[^"\\])*""#, CHARACTER],
        false,
    ),
    marks: &[(5, r"(?m)^\s*(?:pub )?fn \w+\s*[(<]")],
    usual: Environment::NATIVE,
    start: Duration::from_millis(6),
    additions: &[],
    libraries: Some(r"\b(?:use|crate)\s+(proconio|itertools|ac_library)\b"),
    large_input_seconds: super::LARGE_INPUT_SECONDS,
    repair_seconds: 30,
    modes: &[Mode::Sanitised],
    dialect: None,
    spell: snake_case,
    prepare,
    grammar: Grammar::Braces(Braces::Rust),
    with_logger: |text| {
        format!("{text}\nmod gridpaths_log {{\n{}}}\n", include_str!("../../loggers/log.rs"))
    },
    crashes: CrashWords {
        message: r"panicked at .*\n(.+)",
        out_of_memory: "memory allocation of",
        stack_overflow: "overflowed its stack",
        ends_with_innermost: false,
    },
    absent_library: r"unresolved imports? `([\w:]+)`|(?:find crate for|file not found for module) `(\w+)`",
    missing: |_, complaint, _| {
        let words = first_group(
            r"use of unstable library feature.*|the `\w+` edition is unstable",
            complaint,
        )?;
        Some(Missing::NewerTool(Language::Rust, words.into()))
    },
    forgot_to_return: |_, _, _| false,
};

/// The file is the root of its crate, as its `use crate::` and `#![...]` expect. So a function's
/// file gets the harness's `main`, and loses the import of a `Solution` that a parent module declares.
fn prepare(source: &Source, function: Option<&Function>) -> String {
    let Some(function) = function else { return source.text.clone() };
    let has_own = pattern(r"\bstruct\s+Solution\b").is_match(&source.code());
    let import = r"(?m)^((?:pub )?use (?:crate|super)::(?:\w+::)*(?:Solution|\*);)";
    let source = source
        .replacing(r"\bfn\s+(main)\b", |_| "gridpaths_authors_main".into())
        .replacing(import, |item| if has_own && item.contains("crate") { item } else { "" }.into());
    format!("{}\n{}", source.text, adapter(&source, function))
}

/// What is appended to the solution for the harness to call.
fn adapter(source: &Source, function: &Function) -> String {
    let code = source.code();
    let has = |text: &str| pattern(text).is_match(&code);
    let is_method = has(r"\bimpl\s+Solution\b");
    let owner = if is_method { "Solution::" } else { "" };
    let name = snake_case(&function.name);
    // A cast lets the solution take a number as any type, such as `usize`.
    let read = |kind| format!("gridpaths_input.{kind}() as _");
    let arguments = Vec::from_iter(function.type_names().into_iter().map(read)).join(", ");
    let placeholder = if function.returns_list { "{:?}" } else { "{}" };
    let mut adapter = format!(
        "#[path = \"host.rs\"] mod gridpaths_host;\n\
         fn main() -> ::std::io::Result<()> {{ gridpaths_host::main() }}\n\
         fn gridpaths_call(gridpaths_input: &mut gridpaths_host::harness::Input) -> String {{\n    \
         format!(\"{placeholder}\", {owner}{name}({arguments}))\n}}\n"
    );
    if is_method && !has(r"\bstruct\s+Solution\b") {
        adapter += "pub struct Solution;\n";
    }
    if function.leetcode {
        adapter += "use std::collections::*;\n";
    }
    adapter
}

//! C.

use std::time::Duration;

use super::Source;
use super::c_family::{self, COMMON_HEADER};
use super::definition::{Braces, Definition, Dialect, Grammar, Mode};
use super::environment::Environment;
use crate::function::Function;

pub(super) static C: Definition = Definition {
    name: "C",
    id: "c",
    extensions: &["c"],
    copy_name: "solution.c",
    syntax: c_family::syntax(),
    // Most C is also C++, and not the other way round. So only what C++ would not have is a sign.
    marks: &[(8, r"<stdbool\.h>|\w+(?:ColSize|_rows)\s*[,)]|=\s*[mc]alloc\(|\b_Bool\b")],
    usual: Environment::NATIVE,
    start: Duration::from_millis(6),
    additions: &[],
    libraries: None,
    large_input_seconds: super::LARGE_INPUT_SECONDS,
    repair_seconds: 30,
    modes: &[Mode::Sanitised, Mode::ZeroFilled, Mode::PatternFilled],
    dialect: Some(&DIALECT),
    spell: str::to_owned,
    prepare: c_family::without_local_commands,
    grammar: Grammar::Braces(Braces::Cpp),
    with_logger: |text| format!("{}#line 1\n{text}", include_str!("../../loggers/log.h")),
    crashes: c_family::CRASHES,
    absent_library: c_family::ABSENT_HEADER,
    missing: |_, _, _| None,
    forgot_to_return: |_, _, _| false,
};

static DIALECT: Dialect = Dialect {
    core: "harness.c",
    heap_filler: None,
    common_headers: "assert.h ctype.h limits.h math.h stdbool.h stdint.h stdio.h stdlib.h string.h",
    files: |_| Vec::new(),
    options,
    attempts: |_, _| {
        let lenient = format!("-std=gnu11 {ONCE_WARNINGS}");
        vec![
            "-std=gnu11".into(),
            lenient.clone(),
            format!("{lenient} -include {COMMON_HEADER}"),
            "-std=gnu2x".into(),
        ]
    },
};

/// Errors since GCC 14 and Clang 16, which the judges' compilers let pass.
const ONCE_WARNINGS: &str = "-Wno-implicit-function-declaration -Wno-implicit-int -Wno-int-conversion \
    -Wno-incompatible-pointer-types";

/// A table is three arguments: its rows, their number, and their length. LeetCode gives each row's length.
fn options(_: &Source, function: Option<&Function>) -> Vec<String> {
    let macros = function.map(|function| {
        let width = if function.leetcode { "widths" } else { "width" };
        let pass = |kind: &str, name: String| match kind {
            "table" => {
                format!("{name}.gridpaths_rows,{name}.gridpaths_count,{name}.gridpaths_{width}")
            }
            "strings" => format!("{name}.gridpaths_rows,{name}.gridpaths_count"),
            _ => name,
        };
        let length = if function.returns_list { ",&gridpaths_length" } else { "" };
        c_family::call_macros(function, "", pass, length)
    });
    macros.into_iter().flatten().collect()
}

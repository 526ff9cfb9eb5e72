//! C++.

use std::time::Duration;

use super::Source;
use super::c_family::{self, COMMON_HEADER, includes};
use super::definition::{Braces, Definition, Dialect, Grammar, Mode};
use super::environment::Environment;
use crate::function::Function;
use crate::source::pattern;

pub(super) static CPP: Definition = Definition {
    name: "C++",
    id: "cpp",
    extensions: &["cpp", "cc", "cxx", "c++"],
    copy_name: "solution.cpp",
    syntax: c_family::syntax(),
    marks: &[
        (9, r"(?m)^\s*#\s*include\s*<(?:\w+|bits/.*)>|^\s*using namespace\b|^\s*public:|\bvector<"),
        (7, r"(?m)^\s*#\s*include\b"),
    ],
    usual: Environment::NATIVE,
    start: Duration::from_millis(6),
    additions: &[],
    libraries: Some(r#"#\s*include\s*[<"](atcoder|boost)/"#),
    large_input_seconds: super::LARGE_INPUT_SECONDS,
    repair_seconds: 30,
    modes: &[Mode::UncheckedIndices, Mode::Sanitised, Mode::ZeroFilled, Mode::PatternFilled],
    dialect: Some(&DIALECT),
    spell: str::to_owned,
    prepare: c_family::without_local_commands,
    grammar: Grammar::Braces(Braces::Cpp),
    with_logger: |text| format!("{}#line 1\n{text}", include_str!("../../loggers/log.hpp")),
    crashes: c_family::CRASHES,
    absent_library: c_family::ABSENT_HEADER,
    // What is too new for a compiler is told from its version, which only a host knows.
    missing: |_, _, _| None,
    forgot_to_return: |_, _, _| false,
};

static DIALECT: Dialect = Dialect {
    core: "harness.cpp",
    heap_filler: Some("fill.cpp"),
    common_headers: COMMON_HEADERS,
    files: |source| vec![("lean/bits/stdc++.h", lean_standard_header(source))],
    options,
    attempts,
};

/// The headers that nearly every solution needs, or whose overloads change what a call means.
const COMMON_HEADERS: &str = "algorithm array cassert cctype cfloat climits cmath cstdint cstdio \
    cstdlib cstring ctime iostream iterator limits numeric string tuple utility vector";

/// Other headers, and words that call for each.
const OTHER_HEADERS: [(&str, &str); 17] = [
    ("bitset", "bitset"),
    ("chrono", "chrono"),
    ("complex", "complex"),
    ("deque", "deque"),
    ("fstream", "fstream"),
    ("functional", "function|greater|less|plus|hash|bind"),
    ("iomanip", "setprecision|setw|setfill"),
    ("list", "list"),
    ("map", r"\b(?:multi)?map\b"),
    ("memory", "_ptr|make_shared|make_unique"),
    ("queue", "queue"),
    ("random", "mt19937|random_|_distribution"),
    ("set", r"\b(?:multi)?set\b"),
    ("sstream", "stringstream"),
    ("stack", "stack"),
    ("unordered_map", "unordered_(?:multi)?map"),
    ("unordered_set", "unordered_(?:multi)?set"),
];

/// A `bits/stdc++.h` with just the headers that the file seems to use. It compiles in far less time
/// than the whole; if the file needs more, that is an error and the whole is tried.
fn lean_standard_header(source: &Source) -> String {
    let code = source.code();
    let used = OTHER_HEADERS.iter().filter(|(_, words)| pattern(words).is_match(&code));
    includes(COMMON_HEADERS.split(' ').chain(used.map(|&(header, _)| header)))
}

fn options(source: &Source, function: Option<&Function>) -> Vec<String> {
    let mut options = Vec::new();
    // It is read again for each file that is compiled, which takes seconds in a browser.
    if pattern(r"\b__(gcd|lg)\b").is_match(&source.text) {
        options.extend(["-include", "include/like_gcc.h"].map(String::from));
    }
    let is_method = pattern(r"\b(class|struct)\s+Solution\b").is_match(&source.code());
    let owner = if is_method { "Solution()." } else { "" };
    options.extend(
        function.into_iter().flat_map(|it| c_family::call_macros(it, owner, |_, name| name, "")),
    );
    options
}

/// Each standard adds names, such as `size` and `byte`, that clash with older files' globals. And on
/// a judge one header may happen to bring in another.
fn attempts(source: &Source, newest: &str) -> Vec<String> {
    let mut attempts = vec![
        "-std=gnu++17 -Ilean".into(),
        format!("-std=gnu++{newest}"),
        "-std=gnu++14".into(),
        format!("-std=gnu++17 -include {COMMON_HEADER}"),
    ];
    attempts
        .extend(pattern(r"\bgets\s*\(").is_match(&source.code()).then(|| "-std=gnu++11".into()));
    attempts
}

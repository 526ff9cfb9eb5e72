//! How C++ is compiled, by GCC or Clang. Each host adds its own options for linking.

use crate::function::Function;
use crate::source::{Source, common_headers, pattern};

/// The judge's build. An overflow wraps in it, so that a model can predict it.
pub const OPTIMISED: [&str; 2] = ["-O2", "-fwrapv"];

/// With these a bad index into a vector stops the program, in GCC's library and in Clang's, so that
/// what a flawed solution does is the same on every run.
pub const CHECKED_INDICES: [&str; 2] =
    ["-D_GLIBCXX_ASSERTIONS", "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST"];

/// The same, and Clang's library says what was wrong.
pub const EXPLAINED_INDICES: [&str; 2] =
    ["-D_GLIBCXX_ASSERTIONS", "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG"];

/// The checks that `sanitiser.cpp` can report.
pub const UNDEFINED: [&str; 2] = [
    "-fsanitize=signed-integer-overflow,integer-divide-by-zero,bounds,return",
    "-fno-sanitize-recover=all",
];

/// What fresh memory holds.
#[derive(Clone, Copy)]
pub enum Filling {
    /// Zeros, as it often does by luck.
    Zero,
    /// A pattern that is no plausible count.
    Pattern,
}

impl Filling {
    /// Each byte of it.
    pub fn byte(self) -> u8 {
        match self {
            Self::Zero => 0,
            Self::Pattern => 0xFE,
        }
    }

    /// The option that fills local variables, from GCC 12 and Clang 16 on.
    pub fn stack_option(self) -> &'static str {
        match self {
            Self::Zero => "-ftrivial-auto-var-init=zero",
            Self::Pattern => "-ftrivial-auto-var-init=pattern",
        }
    }

    /// The options that fill what `new` returns.
    pub fn heap_options(self) -> [String; 2] {
        ["fill.cpp".into(), format!("-DGRIDPATHS_FILL={}", self.byte())]
    }
}

/// The files that go beside the harness's, by name: the solution's copy, and two headers.
pub fn files(source: &Source, has_narrow_long: bool) -> [(&'static str, String); 3] {
    let portable = source.without_local_commands();
    let portable = if has_narrow_long { portable.with_wide_long() } else { portable };
    [
        (source.language.copy_name(), portable.text),
        ("lean/bits/stdc++.h", source.lean_standard_header()),
        ("gridpaths_common.h", common_headers()),
    ]
}

/// The options of every build, ending in the file to compile: the harness's core for a `function`,
/// and else the solution's copy.
pub fn arguments(source: &Source, function: Option<&Function>) -> Vec<String> {
    let common = "-w -Wno-narrowing -DONLINE_JUDGE -idirafter include";
    let mut arguments = Vec::from_iter(common.split(' ').map(String::from));
    // It is read again for each file that is compiled, which takes seconds in a browser.
    if pattern(r"\b__(gcd|lg)\b").is_match(&source.text) {
        arguments.extend(["-include", "include/like_gcc.h"].map(String::from));
    }
    arguments.extend(function.into_iter().flat_map(|function| macros(source, function)));
    arguments.push(function.map_or(source.language.copy_name(), |_| "harness.cpp").into());
    arguments
}

/// The options that tell `harness.cpp` how to read the arguments and make the call.
fn macros(source: &Source, function: &Function) -> Vec<String> {
    let is_method = pattern(r"\b(class|struct)\s+Solution\b").is_match(&source.code());
    let owner = if is_method { "Solution()." } else { "" };
    let types = function.type_names();
    let names = Vec::from_iter((0..types.len()).map(|index| format!("gridpaths_{index}")));
    let reads =
        types.iter().zip(&names).map(|(kind, name)| format!("GRIDPATHS_READ({kind},{name})"));
    let mut macros = vec![
        format!("-DGRIDPATHS_ARGUMENTS={}", String::from_iter(reads)),
        format!("-DGRIDPATHS_CALL={owner}{}({})", function.name, names.join(",")),
    ];
    macros.extend(function.leetcode.then(|| "-DGRIDPATHS_LEETCODE".into()));
    macros
}

/// The options of the next attempt to compile, after those that failed with `messages`.
///
/// Each standard adds names, such as `size` and `byte`, that clash with older files' globals. And on
/// a judge one header may happen to bring in another.
pub fn next_attempt(
    source: &Source,
    newest_standard: &'static str,
    messages: &[String],
) -> Option<Vec<&'static str>> {
    // No other standard has a missing header.
    let lacks_header = pattern("fatal error.*(?:No such file|file not found)");
    if messages.iter().any(|message| lacks_header.is_match(message)) {
        return None;
    }
    Some(match messages.len() {
        0 => vec!["-std=gnu++17", "-Ilean"],
        1 => vec![newest_standard],
        2 => vec!["-std=gnu++14"],
        3 => vec!["-std=gnu++17", "-include", "gridpaths_common.h"],
        4 if pattern(r"\bgets\s*\(").is_match(&source.code()) => vec!["-std=gnu++11"],
        _ => return None,
    })
}

/// What to tell the author when every attempt has failed. The lean header of the first may have
/// caused errors of its own.
pub fn complaint(messages: &[String]) -> String {
    let message = messages.get(1).or(messages.first()).map_or("", String::as_str);
    pattern(r"(?m)^In file included from harness\.cpp.*\n").replace_all(message, "").into_owned()
}

/// Whether Clang's `complaint` is of something that GCC accepts.
pub fn needs_gcc(complaint: &str) -> bool {
    pattern("variable-sized object may not be|_Find_(first|next)|'(ext|tr1)/").is_match(complaint)
}

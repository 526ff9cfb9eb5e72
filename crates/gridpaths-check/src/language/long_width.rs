//! Giving `long` the width that it has on the judge, in C and C++.

use super::Source;
use crate::source::{Edits, pattern};

/// Names that go with `long`, and those that go with `int` and with `long long`.
const NAMES: [(&str, [&str; 2]); 12] = [
    ("LONG_MAX", ["INT_MAX", "LLONG_MAX"]),
    ("LONG_MIN", ["INT_MIN", "LLONG_MIN"]),
    ("ULONG_MAX", ["UINT_MAX", "ULLONG_MAX"]),
    ("atol", ["atoi", "atoll"]),
    ("stol", ["stoi", "stoll"]),
    ("stoul", ["stoul", "stoull"]),
    ("strtol", ["strtol", "strtoll"]),
    ("labs", ["abs", "llabs"]),
    ("lround", ["lround", "llround"]),
    ("__builtin_clzl", ["__builtin_clz", "__builtin_clzll"]),
    ("__builtin_ctzl", ["__builtin_ctz", "__builtin_ctzll"]),
    ("__builtin_popcountl", ["__builtin_popcount", "__builtin_popcountll"]),
];

/// With a type of 32 or 64 `bits` for `long`, in types, numbers and formats, and with the same lines.
/// It has 32 on Windows and in WebAssembly, and 64 elsewhere.
pub(super) fn with_long_of(bits: u64, source: &Source) -> String {
    let either = |[narrow, wide]: [&'static str; 2]| if bits == 32 { narrow } else { wide };
    let code = source.code();
    let mut edits = Edits::default();
    let is_macro = pattern(r"#\s*define\s+long\b").is_match(&code);
    let types = pattern(r"(\w+\s*\(\s*)?\b((?:(?:unsigned|signed|long|int|double)\b[ \t]*)+)");
    let before_value = pattern(r"(?:[-+*/%=,(]|\breturn)\s*$");
    for found in types.captures_iter(&code).filter(|_| !is_macro) {
        let words = Vec::from_iter(found[2].split_whitespace());
        let is_plain_long =
            words.iter().filter(|&&word| word == "long").count() == 1 && !words.contains(&"double");
        let Some(at) = found[0].rfind("long").filter(|_| is_plain_long) else { continue };
        // Two overloads, `print(long x)` and `print(long long x)`, must stay two.
        let (head, other) = (regex::escape(&found[0][..at]), either(["(?:int)?", "long long"]));
        let twin = format!(r"\w\s+{head}{other}\s*\b\w+\s*[,)]");
        let is_parameter = code[found.get_match().end()..].starts_with(char::is_alphabetic);
        let is_call = found.get(1).is_some_and(|it| !it.as_str().starts_with("for"));
        if !(is_call && is_parameter && pattern(&twin).is_match(&code)) {
            let at = found.get_match().start() + at;
            let is_cast = before_value.is_match(&code[..at])
                && code[at + "long".len()..].trim_start().starts_with('(');
            // `int` may be a macro for `long long`, and `signed` is not.
            let narrow = if words.iter().any(|it| it.ends_with("signed")) { "" } else { "signed" };
            let wide = if is_cast { "(long long)" } else { "long long" };
            edits.replace(at..at + "long".len(), either([narrow, wide]));
        }
    }
    let numbers = pattern(r"(?:^|[^\w.])(?i-u:(?:0x[0-9a-f']+|[0-9][0-9']*)u?(l)u?)\b");
    let suffixes = numbers.captures_iter(&code).filter_map(|found| found.get(1));
    suffixes.for_each(|it| edits.replace(it.range(), either(["", "LL"])));
    for word in pattern(r"\w+").find_iter(&code) {
        let known = NAMES.iter().find(|(name, _)| *name == word.as_str());
        known.into_iter().for_each(|&(_, others)| edits.replace(word.range(), either(others)));
    }
    // A format is in a string, where the code is blank.
    let formats = pattern(r"%[-+0-9]*(l)[diux]");
    let sizes = formats.captures_iter(&source.text).filter_map(|found| found.get(1));
    sizes
        .filter(|it| &code[it.range()] == " ")
        .for_each(|it| edits.replace(it.range(), either(["", "ll"])));
    edits.apply(&source.text)
}

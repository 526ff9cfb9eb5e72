//! Making C++ that was written for a judge's GCC on 64-bit Linux do the same elsewhere.

use super::{Source, pattern};

/// Names that go with `long`, and those that go with `long long`.
const WIDER_NAMES: [(&str, &str); 12] = [
    ("LONG_MAX", "LLONG_MAX"),
    ("LONG_MIN", "LLONG_MIN"),
    ("ULONG_MAX", "ULLONG_MAX"),
    ("atol", "atoll"),
    ("stol", "stoll"),
    ("stoul", "stoull"),
    ("strtol", "strtoll"),
    ("labs", "llabs"),
    ("lround", "llround"),
    ("__builtin_clzl", "__builtin_clzll"),
    ("__builtin_ctzl", "__builtin_ctzll"),
    ("__builtin_popcountl", "__builtin_popcountll"),
];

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

impl Source {
    /// With `long long` for `long`, in types, numbers and formats, and with the same lines. That is
    /// for Windows and WebAssembly, where `long` has 32 bits; on every judge it has 64.
    pub(crate) fn with_wide_long(&self) -> Self {
        let code = self.code();
        let mut edits = Vec::new();
        let is_macro = pattern(r"#\s*define\s+long\b").is_match(&code);
        let types = pattern(r"(\w+\s*\(\s*)?\b((?:(?:unsigned|signed|long|int|double)\b[ \t]*)+)");
        let before_value = pattern(r"(?:[-+*/%=,(]|\breturn)\s*$");
        for found in types.captures_iter(&code).filter(|_| !is_macro) {
            let words = Vec::from_iter(found[2].split_whitespace());
            let is_narrow = words.iter().filter(|&&word| word == "long").count() == 1
                && !words.contains(&"double");
            let Some(at) = found[0].rfind("long").filter(|_| is_narrow) else { continue };
            // Two overloads, `print(long x)` and `print(long long x)`, must stay two.
            let twin = format!(r"\w\s+{}long long\s+\w", regex::escape(&found[0][..at]));
            let is_parameter = code[found.get_match().end()..].starts_with(char::is_alphabetic);
            let is_call = found.get(1).is_some_and(|it| !it.as_str().starts_with("for"));
            if !(is_call && is_parameter && pattern(&twin).is_match(&code)) {
                let at = found.get_match().start() + at;
                let is_cast = before_value.is_match(&code[..at])
                    && code[at + "long".len()..].trim_start().starts_with('(');
                edits.push((
                    at..at + "long".len(),
                    if is_cast { "(long long)" } else { "long long" },
                ));
            }
        }
        let numbers = pattern(r"(?:^|[^\w.])(?i-u:(?:0x[0-9a-f']+|[0-9][0-9']*)u?(l)u?)\b");
        let suffixes = numbers.captures_iter(&code).filter_map(|found| found.get(1));
        edits.extend(suffixes.map(|it| (it.range(), "LL")));
        for word in pattern(r"\w+").find_iter(&code) {
            let wider = WIDER_NAMES.iter().find(|(name, _)| *name == word.as_str());
            edits.extend(wider.map(|&(_, wider)| (word.range(), wider)));
        }
        // A format is in a string, where the code is blank.
        let formats = pattern(r"%[-+0-9]*(l)[diux]");
        let sizes = formats.captures_iter(&self.text).filter_map(|found| found.get(1));
        edits.extend(sizes.filter(|it| &code[it.range()] == " ").map(|it| (it.range(), "ll")));

        edits.sort_by_key(|(place, _)| place.start);
        let mut text = self.text.clone();
        edits.into_iter().rev().for_each(|(place, wider)| text.replace_range(place, wider));
        Self { text, ..self.clone() }
    }

    /// Without what only has an effect on some machines: `#pragma GCC target`, for a processor that
    /// this one may not be, and `system("pause")`, which prints on Windows alone.
    pub(crate) fn without_local_commands(&self) -> Self {
        let command = pattern(r#"(?:std::)?\bsystem\s*\(\s*"(?i-u:pause|cls)"\s*\)"#);
        let mut text = command.replace_all(&self.text, "0").into_owned();
        if !text.contains("intrin.h") {
            text =
                pattern(r"(?m)^[ \t]*#[ \t]*pragma\s+GCC\s+target.*").replace_all(&text, "").into();
        }
        Self { text, ..self.clone() }
    }

    /// A `bits/stdc++.h` with just the headers that the file seems to use. It compiles in far less
    /// time than the whole; if the file needs more, that is an error and the whole can be tried.
    pub(crate) fn lean_standard_header(&self) -> String {
        let code = self.code();
        let used = OTHER_HEADERS.iter().filter(|(_, words)| pattern(words).is_match(&code));
        common_headers() + &includes(used.map(|&(header, _)| header))
    }
}

/// The `#include` lines that nearly every solution needs.
pub(crate) fn common_headers() -> String {
    includes(COMMON_HEADERS.split(' '))
}

fn includes<'a>(headers: impl Iterator<Item = &'a str>) -> String {
    headers.map(|header| format!("#include <{header}>\n")).collect()
}

#[cfg(test)]
mod tests {
    use crate::source::{Language, Source};

    #[test]
    fn long_is_widened_wherever_it_shows() {
        let widened = |text: &str| {
            let source = Source { name: "file".into(), language: Language::Cpp, text: text.into() };
            source.with_wide_long().text
        };
        for (text, expected) in [
            ("long a = 1L << 40, b = 2ul;", "long long a = 1LL << 40, b = 2uLL;"),
            ("vector<unsigned long int> a;", "vector<unsigned long long int> a;"),
            ("#define int long", "#define int long long"),
            ("f(long(a), LONG_MAX)", "f((long long)(a), LLONG_MAX)"),
            (r#"printf("%ld %lld", a %ld);"#, r#"printf("%lld %lld", a %ld);"#),
        ] {
            assert_eq!(widened(text), expected);
        }
        for same in [
            "long long a = 1LL; long double b = 1.0L; // long",
            "#define long long long\nlong a;",
            "void show(long a); void show(long long a); int along;",
        ] {
            assert_eq!(widened(same), same);
        }
    }
}

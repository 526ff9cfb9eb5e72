//! Telling a failure that is this machine's fault from one that is the solution's.

use super::{Language, Source, pattern};
use crate::environment::Missing;
use crate::function::Function;

/// How each language says that a library is absent. The group that matches is its name.
fn absent_library(language: Language) -> &'static str {
    match language {
        Language::Java => r"package ([a-z]\w*(?:\.\w+)*) does not exist",
        Language::Cpp => {
            r"fatal error: (?:(\S+): No such file or directory|'(\S+)' file not found)"
        }
        Language::Python => {
            r"No module named '?([\w.]+)|(attempted relative import)|name '(Sorted[LSD]\w+)' is not"
        }
        Language::JavaScript => r"Cannot find (?:module|package) '([^']+)'",
        Language::Rust => {
            r"unresolved imports? `([\w:]+)`|(?:find crate for|file not found for module) `(\w+)`"
        }
    }
}

/// How each language complains of what a judge's version has and an older one lacks. What C++ needs
/// is told from its compiler's version instead.
fn newer_feature(language: Language) -> Option<&'static str> {
    Some(match language {
        Language::Java => {
            r"(?x) \S.*(?:preview\ feature|not\ supported\ in\ -source).*
            | symbol:\s+class\ (?:var|record)\b
            | symbol:\s+method\ (?:of|toList|reversed|(?:get|add|remove)(?:First|Last))\(.*"
        }
        Language::Python => {
            r"(?mx) cannot\ import\ name\ '(?:cache|lcm|pairwise|batched|sumprod|Self|override)'
            | attribute\ '(?:lcm|pairwise|batched|sumprod|bit_count)'$
            | match\ .*:\n\s*\^+\nSyntaxError"
        }
        Language::JavaScript => {
            r"\.(?:at|with|findLast\w*|toSorted|toReversed|toSpliced|groupBy) is not a function"
        }
        Language::Rust => r"use of unstable library feature.*|the `\w+` edition is unstable",
        Language::Cpp => return None,
    })
}

/// LeetCode imports these for a solution. On another judge the author has forgotten to.
const NEWER_LEETCODE_NAME: &str = "name '(?:lcm|pairwise|batched|sumprod)' is not defined";

/// What Python 3 says of a file in Python 2.
const PYTHON2_COMPLAINT: &str = "Missing parentheses in call to 'print'|\
    name '(?:xrange|raw_input|long|unicode)' is not defined|\
    no attribute '(?:has_key|iteritems|itervalues|maxint|izip|imap)'|\
    No module named '(?:Queue|cStringIO|__builtin__|future_builtins)'|\
    (?:raw_input|xrange|print [^(]).*\n.*\n(?:Syntax|Tab)Error";

/// What it says of code that is right in Python 2, and could as well be a slip in Python 3.
const PYTHON2_HABIT: &str = "'(?:map|range|zip|filter)'|name '(?:reduce|cmp)'|SyntaxError|TabError";

impl Source {
    /// What this machine lacks, if that is why the solution failed. `complaint` is the compiler's or
    /// the crash's message, and is empty for a wrong answer.
    pub fn missing_behind(&self, complaint: &str, function: Option<&Function>) -> Option<Missing> {
        let named = |text: &str| {
            let found = pattern(text).captures(complaint)?;
            Some(found.iter().skip(1).flatten().next().unwrap_or(found.get_match()).as_str())
        };
        let library = |name: &str| Some(Missing::Library(self.language, name.into()));
        let is_leetcode = function.is_some_and(|function| function.leetcode);
        if let Some(name) = named(absent_library(self.language)).filter(|it| !self.is_slip(it)) {
            return library(name);
        }
        if self.language == Language::JavaScript {
            if let Some(runtime) = named(r"\b(Deno|Bun) is not defined") {
                return Some(Missing::Tool(self.language, runtime.to_lowercase()));
            }
            // A host that runs scripts alone cannot run an ES module.
            if named("Cannot use import statement|await is only valid").is_some() {
                return Some(Missing::Tool(self.language, "node".into()));
            }
            match named(r"Error: (_|\w*Queue) is not defined") {
                _ if !is_leetcode => {}
                Some("_") => return library("lodash"),
                Some(_) => return library("datastructures-js"),
                None => {}
            }
        }
        let absent_file =
            r"(?:Errno 2|ENOENT:).*'(.+)'|(?:FileNotFound|NoSuchFile)Exception: (\S+)";
        let file = named(absent_file).map(|name| Missing::File(name.into()));
        file.or_else(|| {
            let words = named(newer_feature(self.language)?)
                .or_else(|| named(NEWER_LEETCODE_NAME).filter(|_| is_leetcode))?;
            let words = words.lines().next()?;
            Some(Missing::NewerTool(self.language, words.into()))
        })
    }

    /// Whether the judge would miss this library too: a misspelt path into the standard one, or
    /// Java's `system.out`.
    fn is_slip(&self, library: &str) -> bool {
        let is_imported = || {
            let import = format!(r"\bimport\s+(?:static\s+)?{}\b", regex::escape(library));
            pattern(&import).is_match(&self.text)
        };
        pattern(r"^(std|core|alloc)::|^java\.").is_match(library)
            || (self.language == Language::Java && !library.contains('.') && !is_imported())
    }

    /// Whether the file is in Python 2, by its text and by Python 3's `complaint`.
    pub(crate) fn is_python2(&self, complaint: &str) -> bool {
        if self.language != Language::Python {
            return false;
        }
        let code = self.code();
        let has = |text: &str| pattern(text).is_match(&code);
        if has(r"\)\s*->|\bnonlocal\b|:=") {
            return false;
        }
        // LeetCode's template for Python 2 gives types in a docstring.
        let looks_old = has(r"\bSolution\(object\)|\b(?:xrange|raw_input)\b")
            || pattern(r":rtype:|# @return").is_match(&self.text);
        let looks_new = has(r"@(?:\w+\.)?(?:lru_)?cache|\bmath\.comb\b|,\s*end\s*=")
            || pattern(r#"[(=]\s*f["']"#).is_match(&self.text);
        let divides = has(r"[^/]/[^/]");
        pattern(PYTHON2_COMPLAINT).is_match(complaint)
            || (looks_old && !looks_new && (divides || pattern(PYTHON2_HABIT).is_match(complaint)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use Language::{Cpp, Java, JavaScript, Python, Rust};

    fn source(language: Language, text: &str) -> Source {
        Source { name: "file".into(), language, text: text.into() }
    }

    #[test]
    fn an_absent_library_is_named_and_a_slip_is_not_excused() {
        for (language, complaint, name) in [
            (Python, "ModuleNotFoundError: No module named 'numba'", Some("numba")),
            (Cpp, "a.cpp:1:10: fatal error: my/io.h: No such file or directory", Some("my/io.h")),
            (Cpp, "a.cpp:1:10: fatal error: 'atcoder/all' file not found", Some("atcoder/all")),
            (Java, "A.java:1: error: package lombok does not exist", Some("lombok")),
            (Java, "A.java:1: error: package java.utl does not exist", None),
            (Java, "A.java:1: error: package Sytem does not exist", None),
            (Java, "A.java:1: error: package system does not exist", None),
            (Python, "NameError: name 'lcm' is not defined", None),
            (Rust, "error[E0432]: unresolved import `crate::util`", Some("crate::util")),
            (Rust, "error[E0432]: unresolved import `std::colections`", None),
            (JavaScript, "Error: Cannot find module 'mathjs'", Some("mathjs")),
            (JavaScript, "ReferenceError: _ is not defined", None),
        ] {
            let expected = name.map(|name| Missing::Library(language, name.into()));
            let missing = source(language, "import lombok.Data;").missing_behind(complaint, None);
            assert_eq!(missing, expected, "{complaint}");
        }
    }

    #[test]
    fn python_2_is_told_from_a_slip_in_python_3() {
        for (text, complaint, is_python2) in [
            ("xrange(3)", "NameError: name 'xrange' is not defined", true),
            ("class Solution(object):\n def f(a): return a / 2", "", true),
            ("class Solution(object):\n def f(a): return a // 2", "", false),
            ("class Solution(object):\n def f(a) -> int: return a / 2", "", false),
            ("def solution(a): return a / 2", "", false),
            ("reduce(f, a)", "NameError: name 'reduce' is not defined", false),
        ] {
            assert_eq!(source(Python, text).is_python2(complaint), is_python2, "{text}");
        }
    }
}

use gridpaths::problem::Problem;

use super::Language::{Cpp, Java, JavaScript, Python, Rust};
use super::javascript::{IMPORT, as_script};
use super::long_width::with_long_of;
use super::{Environment, Language, Missing, Source, Unmet, Version, python};
use crate::function::Function;
use crate::outcome::Outcome;

#[test]
fn comments_and_literals_hide_what_is_in_them() {
    let table = [
        (Cpp, "#define f(x) \\\n [x\nint a = 1'000 + ']'; // b[", "int|a|=|1'000|+|']'|;"),
        (Java, "s /* ( */ += \"\\\"[\";", "s|+=|\"\\\"[\"|;"),
        (JavaScript, "s.split(/['/]/) / 2 / `)`", "s|.|split|(|/['/]/|)|/|2|/|`)`"),
        (Python, "a //= '''\n#''' # (", "a|//=|'''\n#'''"),
        (Rust, "f::<'a>(0..=n, '(')", "f|::|<|'|a|>|(|0|..=|n|,|'('|)"),
    ];
    for (language, text, expected) in table {
        let source = Source::pasted(language, text);
        let texts = Vec::from_iter(source.tokens().0.iter().map(|token| token.text));
        assert_eq!(texts.join("|"), expected);
    }
}

#[test]
fn long_is_widened_wherever_it_shows() {
    let widened = |text: &str| with_long_of(64, &Source::pasted(Cpp, text));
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

#[test]
fn long_is_narrowed_wherever_it_shows() {
    for (text, expected) in [
        (
            "long a = 1L << 4; unsigned long b; long long c;",
            "signed a = 1 << 4; unsigned  b; long long c;",
        ),
        (r#"printf("%ld %lld", LONG_MAX);"#, r#"printf("%d %lld", INT_MAX);"#),
        ("void show(long a); void show(int a);", "void show(long a); void show(int a);"),
    ] {
        assert_eq!(with_long_of(32, &Source::pasted(Cpp, text)), expected);
    }
}

#[test]
fn a_need_is_unmet_only_where_the_judge_is_known_to_lack_it() {
    let version =
        |language, line, needed, judges| Some(Unmet::Version { language, line, needed, judges });
    for (problem, language, text, expected) in [
        (
            "school",
            Python,
            "\nfrom functools import cache",
            version(Python, 2, Version(3, 9), Version(3, 8)),
        ),
        ("school", Python, "from functools import lru_cache as memo # @cache", None),
        ("school", Python, "try: from math import lcm\nexcept ImportError: pass", None),
        ("cses-1638", Python, "from functools import cache", None),
        (
            "cses-1638",
            Java,
            "record Cell(int y) {}",
            version(Java, 1, Version(16, 0), Version(11, 0)),
        ),
        ("cses-1638", Java, "a.stream().map(f).collect(Collectors.toList());", None),
        ("boj-1577", Python, "import numpy as np", Some(Unmet::Library("numpy".into()))),
        ("atcoder-dp-h", Python, "import numpy as np", None),
        ("leetcode-62", Python, "from sortedcontainers import SortedList", None),
    ] {
        let problem = Problem::named(problem).unwrap();
        assert_eq!(Source::pasted(language, text).unmet_need(problem), expected, "{text}");
    }
}

#[test]
fn an_empty_value_from_a_table_is_not_a_missing_return() {
    let function = Function::of(Problem::named("school").unwrap());
    for (language, text, forgot) in [
        (Python, "@lru_cache(None)\ndef solution(m): print(m)", true),
        (Python, "def solution(m): return [None][0]", false),
        (Python, "def solution(m): return memo.get(m)", false),
        (JavaScript, "function solution(m) { if (m) return 0; f(() => { return a[m] }) }", true),
        (JavaScript, "const solution = (m) => { if (m) { return dp[m]; } }", false),
        (JavaScript, "function solution(m) { let answer; return answer }", false),
    ] {
        let source = Source::pasted(language, text);
        let nothing = if language == Python { "None" } else { "undefined" };
        let outcome = Outcome::Answer(nothing.into());
        assert_eq!(
            (language.definition().forgot_to_return)(&source, &outcome, function.as_ref()),
            forgot,
            "{text}"
        );
    }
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
        let missing =
            Source::pasted(language, "import lombok.Data;").missing_behind(complaint, None);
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
        assert_eq!(
            python::is_python2(&Source::pasted(Python, text), complaint),
            is_python2,
            "{text}"
        );
    }
}

#[test]
fn imports_come_first_and_no_line_moves() {
    for (module, script) in [
        ("a;\nimport fs from 'fs';", "const fs = @('fs'); a;\n;"),
        ("import * as fs from\"fs\"", "const fs = @(\"fs\"); "),
        (
            "import a, {\nb as c, // é\nd} from 'm'\ne",
            "const a = @('m'); const { b: c,       d} = @('m'); \n\n\ne",
        ),
        ("await import('fs'); import.meta.url", "await @.later('fs'); @.meta.url"),
        ("export default f\nexport { f }\nexports.a", "f\n\nexports.a"),
        ("// import a from 'b'\n`import('c')`", "// import a from 'b'\n`import('c')`"),
    ] {
        let expected = format!("\"use strict\"; {}", script.replace('@', IMPORT));
        assert_eq!(
            as_script(&Source { name: "a.mjs".into(), ..Source::pasted(JavaScript, module) }, None)
                .text,
            expected
        );
    }
}

#[test]
fn a_quote_in_a_regular_expression_hides_no_code() {
    let code = Source::pasted(JavaScript, "a / b; s.split(/'/); c /* / */ / 2 / 'd'").code();
    assert_eq!(code, "a / b; s.split(   ); c         / 2 /    ");
}

#[test]
fn judges_name_only_known_languages() {
    let named = Vec::from_iter(Problem::all().iter().flat_map(|it| it.judge().languages.keys()));
    assert!(!named.is_empty());
    assert!(named.iter().all(|&id| Language::all().any(|it| it.id() == id)), "{named:?}");
    let seconds = |name| {
        let java = Environment::of(Problem::named(name).unwrap(), Some(Java));
        java.time_limit.unwrap().as_secs_f64()
    };
    assert_eq!(["boj-14494", "boj-17069", "boj-17070"].map(seconds), [5.0, 0.5, 1.0]);
}

#[test]
fn every_fixture_is_told_by_its_text() {
    let fixtures = concat!(env!("CARGO_MANIFEST_DIR"), "/../gridpaths-run/tests/fixtures");
    let folders =
        std::fs::read_dir(fixtures).unwrap().filter_map(|it| it.unwrap().path().read_dir().ok());
    let mut told = 0;
    for file in folders.flatten().map(|entry| entry.unwrap().path()) {
        let extension = file.extension().unwrap().to_str().unwrap();
        let Some(language) = Language::from_extension(extension) else { continue };
        let guessed = Language::of_text(&String::from_utf8_lossy(&std::fs::read(&file).unwrap()));
        assert!(
            guessed
                .is_none_or(|it| it == Some(language)
                    || (language, it) == (Language::C, Some(Language::Cpp))),
            "{file:?}: {guessed:?}"
        );
        told += usize::from(guessed.is_some());
    }
    assert!(told > 110, "{told}");
    assert_eq!(
        Language::of_text("class Solution {\n    fun solution(m: Int): Int = 0\n}"),
        Some(None)
    );
}

#[test]
fn stored_ids_stay_the_same() {
    let ids = Vec::from_iter(Language::all().map(Language::id));
    assert_eq!(ids, ["java", "c", "cpp", "python", "javascript", "rust"]);
}

//! Java.

use std::time::Duration;

use super::definition::{Braces, CrashWords, Definition, EXCEPTION, Grammar};
use super::environment::Environment;
use super::missing::Missing;
use super::needs::Version;
use super::{Language, Source};
use crate::function::Function;
use crate::source::{
    CHARACTER, Edits, LINE_AND_BLOCK_COMMENTS, QUOTED, Syntax, Tokens, first_group, pattern,
};

pub(super) static JAVA: Definition = Definition {
    name: "Java",
    id: "java",
    extensions: &["java"],
    copy_name: "Solution.java",
    syntax: Syntax::new(LINE_AND_BLOCK_COMMENTS, &[r#"""".*?""""#, QUOTED, CHARACTER], false),
    marks: &[(4, r"(?m)^import java\.|^\s*public (?:static |final )*(?:class|int|long|void)\b")],
    usual: Environment { stack_bytes: 64 << 20, ..Environment::MANAGED },
    start: Duration::from_millis(100),
    additions: &[
        (Version(22, 0), r"\b_\s*->|\b_\s*,\s*\w+\s*\)\s*->|,\s*_\s*\)\s*->"),
        (
            Version(21, 0),
            r"\bcase\s+[A-Z]\w*(?:\s+[a-z]|\s*\()|\binstanceof\s+\w+\s*\(|\bMath\.clamp\(",
        ),
        (
            Version(16, 0),
            r"\brecord\s+\w+\s*\(|\binstanceof\s+\w+\s+\w|\.(?:stream|boxed)\(\)[^;]*\)\s*\.toList\(\)",
        ),
        (Version(14, 0), r"\bcase\b[^:;{}]*->"),
    ],
    libraries: None,
    large_input_seconds: super::LARGE_INPUT_SECONDS,
    repair_seconds: 30,
    modes: &[],
    dialect: None,
    spell: str::to_owned,
    prepare,
    grammar: Grammar::Braces(Braces::Java),
    with_logger: |text| format!("{text}\n{}", include_str!("../../loggers/GridpathsLog.java")),
    crashes: CrashWords {
        message: EXCEPTION,
        out_of_memory: "OutOfMemoryError",
        stack_overflow: "StackOverflowError",
        ends_with_innermost: false,
    },
    // A package without a dot is a slip such as `system.out`, which `missing` looks into.
    absent_library: r"package ([a-z]\w*(?:\.\w+)+) does not exist",
    missing,
    forgot_to_return: |_, _, _| false,
};

const LEETCODE_IMPORTS: &str = "import java.util.*; import java.util.function.*; \
                                import java.util.stream.*; import java.math.*; \
                                import java.util.concurrent.atomic.*; import java.util.regex.*;";

/// How an older JDK complains of what a judge's has.
const NEWER_FEATURE: &str = r"(?x) \S.*(?:preview\ feature|not\ supported\ in\ -source|'_'\ is\ a\ keyword).*
    | symbol:\s+class\ var\b | symbol:\s+variable\ IO\b
    | symbol:\s+method\ (?:of|toList|reversed|ceilDiv|(?:get|add|remove)(?:First|Last))\(.*";

/// Makes `javac` name all the drafts that it rejects, and not only those with the first kind of error.
const EVERY_ERROR: [&str; 3] = ["-Xmaxerrs", "1000", "-XDshould-stop.ifError=FLOW"];

const PACKAGE: &str = r"\A\s*package\s([^;]*);";

const TEST_IMPORT: &str =
    r"\bimport\s+(?:static\s+)?(?:org\.(?:junit|assertj|hamcrest|testng)|junit)\.[^;]*;";

fn missing(source: &Source, complaint: &str, _: Option<&Function>) -> Option<Missing> {
    let named = |regex| first_group(regex, complaint);
    let is_imported = |name: &&str| {
        pattern(&format!(r"\bimport\s+(?:static\s+)?{name}\b")).is_match(&source.text)
    };
    if let Some(name) = named(r"package ([a-z]\w*) does not exist").filter(is_imported) {
        Some(Missing::Library(Language::Java, name.into()))
    } else if let Some(name) = named(r"(?:FileNotFound|NoSuchFile)Exception: (\S+)") {
        Some(Missing::File(name.into()))
    } else {
        Some(Missing::NewerTool(Language::Java, named(NEWER_FEATURE)?.lines().next()?.into()))
    }
}

/// Top-level types lose their `public`, which would tie the file's name to theirs.
fn prepare(source: &Source, function: Option<&Function>) -> String {
    let (code, tokens, mut edits) = (source.code(), source.tokens(), Edits::default());
    for token in tokens.0.iter().filter(|it| it.text == "public" && it.enclosing.is_none()) {
        edits.blank(&source.text, token.start..token.end());
    }
    if pattern(TEST_IMPORT).is_match(&code) || code.contains("@org.junit") {
        test_code(&code, &tokens).into_iter().for_each(|place| edits.blank(&source.text, place));
    }
    let mut text = edits.apply(&source.text);
    if function.is_some_and(|function| function.leetcode) {
        let pair = if pattern(r"\bPair\b").is_match(&code) { "import javafx.util.*;" } else { "" };
        text.insert_str(
            pattern(PACKAGE).find(&code).map_or(0, |it| it.end()),
            &[LEETCODE_IMPORTS, pair].concat(),
        );
    }
    text
}

/// The places of test imports, test methods, annotations and assertions, which need their libraries.
fn test_code(code: &str, tokens: &Tokens) -> Vec<std::ops::Range<usize>> {
    let found = |regex| {
        Vec::from_iter(
            pattern(regex)
                .captures_iter(code)
                .map(|it| it.get(1).unwrap_or(it.get_match()).range()),
        )
    };
    // The end of the first of `signs` from a byte on, or of its pair if it is a bracket.
    let past = |from: usize, signs: &[&str]| {
        let mut rest =
            tokens.outermost(tokens.0.partition_point(|it| it.start < from)..tokens.len());
        let sign = rest.find(|&at| signs.contains(&tokens.text(at)));
        sign.map_or(code.len(), |at| tokens.0[tokens.0[at].partner.unwrap_or(at)].end())
    };
    let mut places = [found(TEST_IMPORT), found(r"\bextends\s+TestCase\b")].concat();
    let tests = found(
        r"@(?:org\.junit[\w.]*\.)?(?:\w*Test|Before\w*|After\w*|TestFactory|Rule|Parameters)\b",
    );
    places.extend(tests.into_iter().map(|it| it.start..past(it.end, &["{", ";"])));
    for it in found(r"@\w[\w.]*\s*\(?").into_iter().filter(|it| &code[it.clone()] != "@interface ")
    {
        places.push(
            it.start..if code[..it.end].ends_with('(') { past(it.end - 1, &["("]) } else { it.end },
        );
    }
    // The semicolon stays, so that an `if` or a loop keeps its body.
    let assertions = found(r"(?m)(?:^|[;{})])\s*((?:Assert\w*\.\w+|assert[A-Z]\w*)\s*\()");
    places.extend(
        assertions
            .into_iter()
            .map(|it| it.start..code.floor_char_boundary(past(it.start, &[";"]) - 1)),
    );
    places
}

/// The names of the file's classes, with the one that the judge would run first.
pub fn classes(source: &Source, function: Option<&Function>) -> Vec<String> {
    let (tokens, mut classes, mut is_public) = (source.tokens(), Vec::new(), false);
    for (at, token) in tokens.0.iter().enumerate() {
        match token.text {
            "{" => is_public = false,
            "public" => is_public = token.enclosing.is_none(),
            "class" | "enum" if tokens.is_word(at + 1) => {
                classes.push((tokens.text(at + 1), is_public))
            }
            _ => {}
        }
    }
    let judges_name = if function.is_some() { "Solution" } else { "Main" };
    classes.sort_by_key(|&(name, is_public)| (name != judges_name, !is_public));
    classes.into_iter().map(|(name, _)| name.into()).collect()
}

/// The name and text of each file to compile: each of `drafts` in a package of its own, or else `source`.
pub fn files(
    source: &Source,
    drafts: &[Source],
    function: Option<&Function>,
) -> Vec<(String, String)> {
    if drafts.is_empty() {
        return vec![(JAVA.copy_name.into(), source.prepared(function).text)];
    }
    let file = |(number, draft): (usize, &Source)| {
        let package = format!("draft{number}");
        (format!("{package}/{}", JAVA.copy_name), in_package(&draft.prepared(function), &package))
    };
    drafts.iter().enumerate().map(file).collect()
}

/// The options of `javac` for those files, wherever it runs.
pub fn options(drafts: &[Source]) -> Vec<&'static str> {
    // Joining strings the old way spares each fresh class loader a millisecond of linking.
    let mut options = vec!["-nowarn", "-proc:none", "-XDstringConcat=inline"];
    options.extend(EVERY_ERROR.iter().filter(|_| !drafts.is_empty()));
    options
}

/// The text in another package, with the same lines.
fn in_package(source: &Source, name: &str) -> String {
    let own = pattern(PACKAGE).find(&source.code()).map(|it| it.range());
    let mut edits = Edits::default();
    own.into_iter().for_each(|place| edits.blank(&source.text, place));
    format!("package {name}; {}", edits.apply(&source.text))
}

/// How many folders the file's package has.
pub fn package_depth(source: &Source) -> usize {
    first_group(PACKAGE, &source.code()).map_or(0, |name| name.split('.').count())
}

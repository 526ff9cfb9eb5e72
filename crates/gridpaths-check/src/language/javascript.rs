//! JavaScript.

use std::time::Duration;

use super::definition::{Braces, CrashWords, Definition, EXCEPTION, Grammar};
use super::environment::Environment;
use super::missing::Missing;
use super::needs::Version;
use super::{Language, Source};
use crate::function::Function;
use crate::outcome::Outcome;
use crate::source::{
    Edits, LINE_AND_BLOCK_COMMENTS, QUOTED, SINGLE_QUOTED, Syntax, first_group, pattern,
};

pub(super) static JAVASCRIPT: Definition = Definition {
    name: "JavaScript",
    id: "javascript",
    extensions: &["js", "cjs", "mjs"],
    copy_name: "solution.js",
    syntax: Syntax::new(
        LINE_AND_BLOCK_COMMENTS,
        &[
            QUOTED,
            SINGLE_QUOTED,
            r"`(?:\\.|[^`\\])*`",
            r"/(?:\\[^\n]|\[(?:\\[^\n]|[^\]\n])*\]|[^/\n])+/",
        ],
        false,
    ),
    marks: &[(2, r"(?m)\bfunction\b|=>|^\s*(?:const|let|var) |\b(?:console\.log|require)\(")],
    usual: Environment { stack_bytes: 64 << 20, ..Environment::MANAGED },
    start: Duration::from_millis(45),
    additions: &[
        (Version(21, 0), r"\b(?:Object|Map)\.groupBy\("),
        (Version(20, 0), r"\.(?:toSorted|toReversed|toSpliced)\("),
        (Version(18, 0), r"\.findLast(?:Index)?\("),
        (Version(16, 6), r"\.at\(-"),
    ],
    libraries: Some(r#"\brequire\(["'](lodash|mathjs)\b"#),
    large_input_seconds: super::LARGE_INPUT_SECONDS,
    repair_seconds: 10,
    modes: &[],
    dialect: None,
    spell: str::to_owned,
    prepare: |source, _| source.text.clone(),
    grammar: Grammar::Braces(Braces::JavaScript),
    with_logger: |text| format!("{text}\n;{}", include_str!("../../loggers/log.js")),
    crashes: CrashWords {
        message: EXCEPTION,
        out_of_memory: "heap out of memory|allocation failed|JavaScript invalid size error|threw 'out of memory'",
        stack_overflow: "Maximum call stack|too much recursion",
        ends_with_innermost: false,
    },
    absent_library: r"Cannot find (?:module|package) '([^']+)'",
    missing,
    forgot_to_return,
};

/// What a script calls in place of `import`. `web/src/check/sandbox/node.ts` provides it.
pub(super) const IMPORT: &str = "gridpathsImport";

fn missing(_: &Source, complaint: &str, function: Option<&Function>) -> Option<Missing> {
    let (language, named) = (Language::JavaScript, |regex| first_group(regex, complaint));
    let is_leetcode = function.is_some_and(|function| function.leetcode);
    if let Some(runtime) = named(r"\b(Deno|Bun) is not defined") {
        Some(Missing::Tool(language, runtime.to_lowercase()))
    } else if named("Cannot use import statement|await is only valid").is_some() {
        // A host that runs scripts alone cannot run an ES module.
        Some(Missing::Tool(language, "node".into()))
    } else if let Some(name) = named(r"Error: (_|\w*Queue) is not defined").filter(|_| is_leetcode)
    {
        Some(Missing::Library(
            language,
            if name == "_" { "lodash" } else { "datastructures-js" }.into(),
        ))
    } else if let Some(name) = named("ENOENT:.*'(.+)'") {
        Some(Missing::File(name.into()))
    } else {
        Some(Missing::NewerTool(language, named(r"\.(?:at|with) is not a function")?.into()))
    }
}

/// Whether the answer is `undefined`, and the function has no `return` whose value could be that.
fn forgot_to_return(source: &Source, outcome: &Outcome, function: Option<&Function>) -> bool {
    let Some(function) = function.filter(|_| outcome.answer() == Some("undefined")) else {
        return false;
    };
    let name = regex::escape(&function.name);
    let head = format!(r"\b{name}\s*(?:=\s*(?:function\s*\w*\s*)?)?\([^()]*\)\s*(?:=>\s*)?\{{");
    let (tokens, head_end) =
        (source.tokens(), pattern(&head).find_iter(&source.code()).last().map(|it| it.end()));
    let Some(open) = tokens.0.iter().position(|token| Some(token.end()) == head_end) else {
        return false;
    };
    let Some(close) = tokens.closing(open, "{") else { return false };
    let opens_function = |brace: usize| {
        let list = tokens.0[brace - 1].partner.filter(|_| tokens.before(brace) == ")");
        let is_declared = |at: usize| {
            [tokens.before(at), tokens.before(at.wrapping_sub(1))].contains(&"function")
        };
        tokens.text(brace) == "{" && (tokens.before(brace) == "=>" || list.is_some_and(is_declared))
    };
    let ends_statement =
        |at: usize| [";", "}"].contains(&tokens.text(at)) || tokens.0[at].indent.is_some();
    let may_be_undefined = |at: usize| {
        let is_number = tokens.text(at).bytes().all(|byte| byte.is_ascii_digit());
        !(ends_statement(at) || is_number && ends_statement(at + 1))
    };
    let is_own = |at: usize| !tokens.enclosing(at).take_while(|&it| it != open).any(opens_function);
    !(open..close).any(|at| tokens.text(at) == "return" && is_own(at) && may_be_undefined(at + 1))
}

/// Whether the file says that it is an ES module. A harness runs a `function` whose file only
/// exports as a script, where it can mute the author's tests.
pub fn is_es_module(source: &Source, function: Option<&Function>) -> bool {
    let code = source.code();
    let has = |text| pattern(text).is_match(&code);
    source.name.ends_with(".mjs")
        || has(r"(?m)(?:^|;)\s*import\b\s*[^\s(]|\bimport\.meta\b")
        || (function.is_none() && has(r"(?m)^export\s"))
}

/// For a host that runs no modules: a script that does what the file does, with the same lines.
pub fn as_script(source: &Source, function: Option<&Function>) -> Source {
    let code = source.code();
    if !is_es_module(source, function) && !pattern(r"\bawait\s+import\s*\(").is_match(&code) {
        return source.clone();
    }
    let syntax = pattern(
        r#"(?x) \bimport\s*(?:(?<names>[\w$\s,{}*]+?)\s*\bfrom\s*)?(?<from>"[^"\n]*"|'[^'\n]*')
        | \bimport\s*(?<call>\(|\.meta\b)
        | (?m:^)export\s*(?:\{[^}]*\}|\s(?:default\s)?)"#,
    );
    let (mut edits, mut declarations) = (Edits::default(), String::new());
    // A comment may stand among the names, and a string may hold what looks like an import.
    let text = source.uncommented();
    for found in
        syntax.captures_iter(&text).filter(|it| code.as_bytes()[it.get_match().start()] != b' ')
    {
        if let Some(from) = found.name("from") {
            let names = found.name("names").map_or("{}", |it| it.as_str());
            declarations += &declaration(names, from.as_str());
        }
        let call = match found.name("call").map(|it| it.as_str()) {
            Some("(") => format!("{IMPORT}.later("),
            Some(_) => format!("{IMPORT}.meta"),
            None => String::new(),
        };
        edits.replace(
            found.get_match().range(),
            call + &"\n".repeat(found[0].matches('\n').count()),
        );
    }
    if source.text.starts_with("#!") {
        edits.replace(0..2, "//");
    }
    // A module is strict, and has its imports before its first line runs.
    source.with_text(format!("\"use strict\"; {declarations}{}", edits.apply(&source.text)))
}

/// `names` is such as `fs, { readFileSync as read }` or `* as fs`.
fn declaration(names: &str, from: &str) -> String {
    let (binding, renaming) = (pattern(r"\{[^}]*\}|(?:\*\s*as\s+)?([\w$]+)"), pattern(r"\sas\s"));
    let declarations = binding.captures_iter(names).map(|found| {
        let target = found.get(1).unwrap_or(found.get_match()).as_str();
        let target = renaming.replace_all(target, ": ").replace(['\r', '\n'], " ");
        format!("const {target} = {IMPORT}({from}); ")
    });
    declarations.collect()
}

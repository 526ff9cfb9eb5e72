//! Where a solution with braces loops, and reads and writes its arrays and maps.

use std::collections::HashSet;
use std::ops::Range;

use super::Calls;
use super::calls::{Form, Write};
use crate::language::Braces::{self, Cpp, Java, JavaScript, Rust};
use crate::language::{Grammar, Source};
use crate::solution::access::{ASSIGNMENTS, Access, indexed_names, key};
use crate::source::{Tokens, pattern};

/// After one of these, `name[index]` is an expression, and cannot declare an array.
const BEFORE_AN_EXPRESSION: [&str; 22] = [
    "return", "else", "do", "(", ")", "[", "{", ";", "?", ":", "+", "-", "%", "/", "<<", "==",
    "!=", "&&", "||", "!", "=>", "->",
];

struct Finder<'a> {
    tokens: &'a Tokens<'a>,
    family: Braces,
    indexed: HashSet<&'a str>,
    /// C++ macros that stand for the head of a loop, such as `rep(i, n)`.
    loop_macros: HashSet<&'a str>,
    /// C++ functions and macros that change their first argument, such as `add(int &sum, int term)`.
    updaters: HashSet<&'a str>,
}

pub(super) fn instrument<'a>(source: &'a Source, family: Braces, calls: &mut Calls<'a>) {
    let tokens = calls.tokens;
    let names = |text: &str| -> HashSet<&str> {
        let definition = pattern(text);
        let found = definition.captures_iter(&source.text).filter(|_| family == Cpp);
        found.filter_map(|it| Some(it.iter().skip(1).flatten().next()?.as_str())).collect()
    };
    let finder = Finder {
        tokens,
        family,
        indexed: indexed_names(tokens),
        loop_macros: names(r"#\s*define\s+(\w+)\([^)]*\)[\s\\]*(?:for\b|.*(?:rep|REP))"),
        updaters: names(
            r"\b(\w+)\s*\(\s*(?:long\s+)?\w+\s*&\s*\w+\s*,|#\s*define\s+(\w+)\(\w+,[^)]*\)[\s({]*\w+[\s)]*[-+%]?=",
        ),
    };
    let starts = Vec::from_iter((0..tokens.len()).filter(|&at| finder.can_call_the_logger(at)));
    let writes = Vec::from_iter(starts.iter().flat_map(|&at| finder.writes(at)));
    let targets = HashSet::<usize>::from_iter(writes.iter().map(|it| it.target.root.start));
    let written = HashSet::<&str>::from_iter(writes.iter().map(|it| &*it.target.name));
    let mut loop_end = 0;
    for &at in &starts {
        if let Some(body) = finder.loop_body(at).filter(|_| at >= loop_end) {
            loop_end = body.end;
            calls.log_turn(family, at, body.start);
        }
        if let Some(access) = finder.read(at).filter(|_| !targets.contains(&at))
            && (written.contains(&*access.name) || finder.has_two_subscripts(&access))
        {
            calls.log_read(family, &access);
        }
    }
    for write in &writes {
        calls.log_write(family, write);
    }
}

impl Finder<'_> {
    /// False in a Rust module or macro, where the logger is out of scope, and in a function that
    /// runs at compile time.
    fn can_call_the_logger(&self, at: usize) -> bool {
        let tokens = self.tokens;
        !tokens.enclosing(at).any(|open| {
            let head =
                (0..open).rev().take_while(|&it| ![";", "{", "}"].contains(&tokens.text(it)));
            let is_apart = |it: usize| match (self.family, tokens.text(it)) {
                (Rust, "mod") => tokens.is_word(it + 1),
                (Rust, "const") => tokens.text(it + 1) == "fn",
                (Rust, "macro_rules") | (Cpp, "constexpr" | "consteval") => true,
                _ => false,
            };
            tokens.text(open) == "{" && head.into_iter().any(is_apart)
        })
    }

    /// The tokens of the body, if a loop begins here.
    fn loop_body(&self, at: usize) -> Option<Range<usize>> {
        let (tokens, word) = (self.tokens, self.tokens.text(at));
        if !["for", "while"].contains(&word) && !self.loop_macros.contains(word) {
            return None;
        }
        let rest = |from| tokens.outermost(from..tokens.len());
        let start = if self.family == Rust {
            // `impl Add for Mint {` is no loop.
            let open = rest(at).find(|&it| tokens.text(it) == "{")?;
            (word == "while" || (at..open).any(|it| tokens.text(it) == "in")).then_some(open)?
        } else {
            let start = tokens.closing(at + 1, "(")? + 1;
            (tokens.is_word(start) || tokens.text(start) == "{").then_some(start)?
        };
        let last = rest(start).find(|&it| [";", "{", "}"].contains(&tokens.text(it)))?;
        Some(start..tokens.closing(last, "{").unwrap_or(last) + 1)
    }

    fn has_two_subscripts(&self, access: &Access) -> bool {
        access.steps.iter().filter(|step| self.tokens.before(step.end) == "]").count() > 1
    }

    /// Whether what begins here is surely an expression, and not the name in a declaration.
    fn is_expression(&self, at: usize) -> bool {
        let before = self.tokens.before(at);
        match self.family {
            JavaScript => !["new", "function"].contains(&before),
            Rust => !["mut", "let"].contains(&before),
            Cpp | Java => {
                BEFORE_AN_EXPRESSION.contains(&before)
                    || ASSIGNMENTS.contains(&before)
                    || (before == "," && self.is_in_parentheses(at))
            }
        }
    }

    fn is_in_parentheses(&self, at: usize) -> bool {
        self.tokens.0[at].enclosing.is_some_and(|open| self.tokens.text(open) != "{")
    }

    fn read(&self, at: usize) -> Option<Access> {
        let access = Access::at(self.tokens, at, Grammar::Braces(self.family))?;
        // Rust's logger borrows the variable, which must then not be changed.
        let after = self.tokens.text(access.end());
        let may_change = [".", "["].contains(&after) || ASSIGNMENTS.contains(&after);
        let is_read = self.is_expression(at) && !(self.family == Rust && may_change);
        (is_read && !access.steps.is_empty()).then_some(access)
    }

    /// The writes to whatever is named at this token.
    fn writes(&self, at: usize) -> Vec<Write> {
        let Some(target) = Access::at(self.tokens, at, Grammar::Braces(self.family)) else {
            return Vec::new();
        };
        let single = self.method(&target).or_else(|| self.argument(&target));
        single
            .or_else(|| self.assignment(&target))
            .into_iter()
            .chain(self.aliases(&target))
            .collect()
    }

    fn write(&self, form: Form, target: &Access, span: Range<usize>) -> Write {
        let value = self.tokens.code(target.span());
        Write { form, target: target.clone(), keys: target.keys(), value, span }
    }

    /// `dp[i][j] += x`, `dp[i][j]++` and the like.
    fn assignment(&self, target: &Access) -> Option<Write> {
        let (tokens, at) = (self.tokens, target.root.start);
        let (before, sign) = (tokens.before(at), tokens.text(target.end()));
        let is_step = |sign| ["++", "--"].contains(&sign);
        let span = if target.steps.is_empty() {
            return None;
        } else if ASSIGNMENTS.contains(&sign) {
            // In `int a[2] = {0}, b[2] = {0};` the second is declared too.
            let is_declared = before == "," && tokens.text(target.end() + 1) == "{";
            let is_statement = ["}", ","].contains(&before) && !is_declared;
            let is_dereferenced = self.family == Rust && before == "*";
            if !(self.is_expression(at) || is_statement) || is_dereferenced {
                return None;
            }
            // `(dp[j] += x) %= MOD` is one write.
            let outer = tokens.closing(at.wrapping_sub(1), "(").map(|close| close + 1);
            match outer.filter(|&sign| ASSIGNMENTS.contains(&tokens.text(sign))) {
                Some(sign) => at - 1..self.expression_end(sign + 1),
                None => at..self.expression_end(target.end() + 1),
            }
        } else if is_step(sign) && [";", "}", "{", ")", "else"].contains(&before) {
            at..target.end() + 1
        } else if is_step(before) && !["[", "."].contains(&sign) {
            at - 1..target.end()
        } else {
            return None;
        };
        Some(self.write(Form::Assignment, target, span))
    }

    /// The token after the right-hand side that begins here.
    fn expression_end(&self, start: usize) -> usize {
        let tokens = self.tokens;
        let Some(first) = tokens.0.get(start) else { return start };
        // Elsewhere a comma may be that of `pair<int, int>`.
        let ends_at_comma =
            [JavaScript, Rust].contains(&self.family) || self.is_in_parentheses(start);
        let mut open_questions = 0;
        let is_end = |&at: &usize| match tokens.text(at) {
            _ if tokens.0[at].enclosing != first.enclosing => true,
            ";" => true,
            "," => ends_at_comma,
            sign @ ("?" | ":") if self.family != Rust => {
                open_questions += if sign == "?" { 1 } else { -1 };
                open_questions < 0
            }
            // JavaScript needs no semicolon at the end of a line.
            text => {
                self.family == JavaScript
                    && tokens.0[at].indent.is_some()
                    && tokens.0[at - 1].can_end_a_value()
                    && (tokens.is_word(at) || ["++", "--", "{"].contains(&text))
            }
        };
        tokens.outermost(start..tokens.len()).find(is_end).unwrap_or(tokens.len())
    }

    /// `memo.put(key, x)`, `row.push(x)`, `row.fill(x)` and the like.
    fn method(&self, target: &Access) -> Option<Write> {
        let (tokens, at) = (self.tokens, target.root.start);
        let (method, arguments, end) = target.call(tokens)?;
        let mut write = self.write(Form::Assignment, target, at..end);
        let (receiver, is_indexed) = (write.value.clone(), self.indexed.contains(&*target.name));
        let first = || key(tokens, arguments.first()?.clone());
        let (key, value) = match (self.family, method, &arguments[..]) {
            (Java, "put" | "putIfAbsent" | "set" | "compute" | "computeIfAbsent", [_, _])
            | (Java, "merge", [_, _, _])
            | (JavaScript, "set", [_, _]) => (first()?, format!("{receiver}.get({})", first()?)),
            (Rust, "insert", [_, value]) => {
                (write.form, write.span) = (Form::Argument, value.clone());
                (first()?, String::new())
            }
            (Rust, "entry", [_]) if tokens.before(at) == "*" && self.begins_statement(at - 1) => {
                write.span = at - 1..self.expression_end(at);
                (first()?, format!("{receiver}.get(&({}))", first()?))
            }
            (JavaScript, "push", [_]) if is_indexed => {
                (format!("{receiver}.length - 1"), format!("{receiver}[{receiver}.length - 1]"))
            }
            (Cpp, "push_back" | "emplace_back", [_]) if is_indexed && self.begins_statement(at) => {
                (format!("{receiver}.size() - 1"), format!("{receiver}.back()"))
            }
            (Rust, "push", [_]) if is_indexed && self.begins_statement(at) => {
                (format!("{receiver}.len() - 1"), format!("{receiver}.last()"))
            }
            (_, "fill" | "assign", _) if is_indexed && self.begins_statement(at) => {
                return (tokens.text(end) == ";")
                    .then(|| self.write(Form::Fill, target, at..end + 1));
            }
            _ => return None,
        };
        write.keys.push(key);
        Some(Write { value, ..write })
    }

    fn begins_statement(&self, at: usize) -> bool {
        [";", "{", "}", ")", "else"].contains(&self.tokens.before(at))
    }

    /// The statements `Arrays.fill(dp[0], 1);`, `memset(dp, 0, size);` and `add(dp[i][j], x);`.
    fn argument(&self, target: &Access) -> Option<Write> {
        let (tokens, at) = (self.tokens, target.root.start);
        let is_address = tokens.before(at) == "&";
        let open = at.checked_sub(1 + usize::from(is_address))?;
        let end = Some(tokens.closing(open, "(")? + 1).filter(|&end| tokens.text(end) == ";")?;
        let mut start = open.checked_sub(1)?;
        let function = tokens.text(start);
        while [".", "::"].contains(&tokens.before(start)) {
            start = start.checked_sub(2)?;
        }
        let is_fill = match (self.family, function) {
            (Cpp, "memset" | "fill" | "fill_n") => start == open - 1 || tokens.text(start) == "std",
            (Java, "fill") => tokens.before(open - 2) == "Arrays",
            _ => false,
        };
        if !self.begins_statement(start) {
            None
        } else if is_fill && self.indexed.contains(&*target.name) {
            let steps = if is_address { Vec::new() } else { target.steps.clone() };
            Some(self.write(Form::Fill, &Access { steps, ..target.clone() }, start..end + 1))
        } else {
            let is_whole =
                !is_address && !target.steps.is_empty() && tokens.text(target.end()) == ",";
            (is_whole && self.updaters.contains(function))
                .then(|| self.write(Form::Assignment, target, start..end))
        }
    }

    /// After C++'s `int &best = memo[i][j];`, the assignments to `best` in the rest of the block.
    fn aliases(&self, target: &Access) -> Vec<Write> {
        let (tokens, at) = (self.tokens, target.root.start);
        let is_reference = self.family == Cpp
            && !target.steps.is_empty()
            && [tokens.text(at.wrapping_sub(3)), tokens.before(at), tokens.text(target.end())]
                == ["&", "=", ";"];
        let block_end = tokens.0[at].enclosing.and_then(|open| tokens.closing(open, "{"));
        let Some(block_end) = block_end.filter(|_| is_reference) else { return Vec::new() };
        let alias = tokens.text(at - 2);
        let is_assigned = |&it: &usize| {
            tokens.text(it) == alias
                && ASSIGNMENTS.contains(&tokens.text(it + 1))
                && (self.is_expression(it) || tokens.before(it) == "}")
        };
        let write = |it: usize| Write {
            value: alias.into(),
            ..self.write(Form::ThroughAlias, target, it..self.expression_end(it + 2))
        };
        (target.end()..block_end).filter(is_assigned).map(write).collect()
    }
}

//! Edits of what a recursive function remembers.

use std::collections::BTreeSet;

use super::code::{Change, Code, Entry, Offers, Span};
use crate::language::Language::{C, Cpp, Java, JavaScript, Python, Rust};
use crate::solution::outline::Kind;

impl Code<'_> {
    /// The functions that call themselves, each with the token of its name and the arguments of those calls.
    fn recursive(&self) -> impl Iterator<Item = (usize, usize, Vec<Vec<Span>>)> {
        self.of_kind(Kind::Function).filter_map(|(index, it)| {
            let name = self.outline.name(index)?;
            let calls = (it.head.end..it.span.end).filter(|&at| self.word(at) == self.word(name));
            let calls = Vec::from_iter(calls.filter_map(|at| {
                Some(self.tokens.split(at + 2..self.tokens.closing(at + 1, "(")?, ","))
            }));
            (!calls.is_empty()).then_some((index, name, calls))
        })
    }

    /// Puts a line at the top of a file.
    fn at_top(&self, line: &str) -> Option<Change> {
        (!self.source.text.contains(line))
            .then(|| self.prefix(0, format!("{line}{}", self.line_break())))
    }
}

/// A recursive function keeps what it has returned. In Python it may go deeper too.
pub(super) fn memoise(code: &Code, offers: &mut Offers) {
    for (function, name, calls) in code.recursive() {
        let deeper = code
            .at_top(&format!("import sys{}sys.setrecursionlimit(10**6)", code.line_break()))
            .filter(|_| code.language == Python);
        offers.one(13, deeper.clone());
        if code.language == Python {
            let cache = [code.insert_before(function, "@lru_cache(None)")]
                .into_iter()
                .chain(code.at_top("from functools import lru_cache"));
            // An import must stand before the function that needs it.
            offers.one(12, cache.rev());
        }
        let parameters =
            Vec::from_iter(code.parameters(function).iter().map(|it| code.parameter_name(it)));
        let varies = |(at, name): &(usize, &&str)| {
            calls.iter().any(|call| call.get(*at).is_some_and(|it| code.text(it) != **name))
        };
        let key = Vec::from_iter(parameters.iter().enumerate().filter(varies).map(|it| *it.1));
        offers
            .one(15, with_memo(code, function, code.tokens.before(name), &key).unwrap_or_default());
    }
}

/// A map from the parameters in `key`, which is looked up first and written by the last `return`. Where
/// the judge calls again, its function begins by emptying that.
fn with_memo(code: &Code, function: usize, result: &str, key: &[&str]) -> Option<Vec<Change>> {
    let outline = code.outline;
    let last = (function..outline.statements.len()).rfind(|&it| {
        outline.first_word(it) == "return"
            && outline.enclosing(it, Kind::Function) == Some(function)
    })?;
    let last = &outline.statements[last];
    let value =
        Some(last.head.start + 1..last.head.end).filter(|it| !it.is_empty() && !key.is_empty())?;
    let (text, list) = (code.text(&value), key.join(", "));
    let memo = if code.source.text.contains("memo") { "known" } else { "memo" };
    let (declaration, is_known, known, store) = match code.language {
        Python => (
            format!("{memo} = {{}}"),
            format!("({list}) in {memo}"),
            format!("{memo}[{list}]"),
            format!("return {memo}.setdefault(({list}), {text})"),
        ),
        JavaScript => (
            format!("let {memo} = {{}};"),
            format!("[{list}] in {memo}"),
            format!("{memo}[[{list}]]"),
            format!("return {memo}[[{list}]] = {text};"),
        ),
        Cpp => (
            format!("std::map<std::vector<long long>, long long> {memo};"),
            format!("{memo}.count({{{list}}})"),
            format!("{memo}[{{{list}}}]"),
            format!("return {memo}[{{{list}}}] = {text};"),
        ),
        Java => {
            let boxed = if result == "int" { "Integer" } else { "Long" };
            let key = format!("java.util.Arrays.asList({list})");
            let is_static = code.mentions(&outline.statements[function].head, "static");
            let modifier = if is_static { "static " } else { "" };
            (
                format!(
                    "{modifier}java.util.Map<Object, {boxed}> {memo} = new java.util.HashMap<>();"
                ),
                format!("{memo}.containsKey({key})"),
                format!("{memo}.get({key})"),
                format!(
                    "{memo}.put({key}, {text});{}return {memo}.get({key});",
                    code.new_line(last.span.start)
                ),
            )
        }
        C | Rust => return None,
    };
    // In a class of Python or JavaScript, a plain name is declared outside.
    let class = outline.statements[function].parent.filter(|&it| {
        outline.statements[it].kind == Kind::Type && [Python, JavaScript].contains(&code.language)
    });
    let needs_headers = code.language == Cpp && !code.has_all_headers();
    let headers = ["#include <map>", "#include <vector>"].into_iter().filter(|_| needs_headers);
    let caller = code.entry_point.filter(|&it| {
        code.problem.judge().calls_again
            && it != function
            && outline.ancestors(function).all(|around| around != it)
    });
    let emptying = match code.language {
        JavaScript => format!("{memo} = {{}};"),
        _ => code.statement(&format!("{memo}.clear()")),
    };
    let at_start = |function: usize, new: &str| {
        Some(code.insert_before(outline.children(Some(function)).next()?, new))
    };
    let own = [
        code.insert_before(class.unwrap_or(function), &declaration),
        at_start(function, &code.when(&is_known, &format!("return {known}")))?,
        code.replace(&last.span, store),
    ];
    let emptying = caller.and_then(|it| at_start(it, &emptying));
    Some(headers.filter_map(|it| code.at_top(it)).chain(own).chain(emptying).collect())
}

/// A memo that takes a real value for "not yet computed" is filled with another, and asked for that.
pub(super) fn mark_unknown(code: &Code, offers: &mut Offers) {
    let has_negatives =
        code.problem.limits().cell_numbers.as_ref().is_some_and(|it| *it.start() < 0);
    for (function, ..) in code.recursive() {
        let inside = &code.outline.statements[function].span;
        for table in BTreeSet::from_iter(code.reads(inside).map(|it| code.name_of(it))) {
            let marks_obstacles = code
                .writes()
                .any(|(it, entry)| code.name_of(entry) == table && code.text(&it.value) == "-1");
            let (old, new) = match (has_negatives, marks_obstacles) {
                (true, _) => ("-1", "0x3f3f3f3f"),
                (false, true) => ("0", "-2"),
                (false, false) => ("0", "-1"),
            };
            offers.one(11, Memo { code, function, table, old, new }.changes().unwrap_or_default());
        }
    }
}

/// The table of a recursive function, whose mark for "unknown" is to change.
struct Memo<'a> {
    code: &'a Code<'a>,
    function: usize,
    table: &'a str,
    old: &'a str,
    new: &'a str,
}

impl Memo<'_> {
    fn changes(&self) -> Option<Vec<Change>> {
        let Self { code, function, table, .. } = *self;
        let inside = &code.outline.statements[function].span;
        let (mut changes, mut last_test) = (Vec::new(), None);
        for (index, test) in code.of_kind(Kind::If).filter(|it| inside.contains(&it.1.span.start)) {
            for clause in test.condition.iter().flat_map(|it| code.clauses(it)) {
                let entry = code.reads(&clause).find(|it| code.name_of(it) == table);
                if let Some((entry, sign)) =
                    entry.and_then(|it| Some((it, self.new_test(it, &clause)?)))
                {
                    changes
                        .push(code.replace(&clause, format!("{} {sign}", code.text(&entry.span))));
                    let is_of_obstacle = self.new == "-2" && sign == "== -1";
                    last_test = (!is_of_obstacle).then_some((index, entry, sign)).or(last_test);
                }
            }
        }
        let (test, entry, sign) = last_test?;
        // A sum that is built up in the entry must begin at 0.
        let adds_up =
            |it: &Span| code.word(it.end) == "+=" && code.text(it) == code.text(&entry.span);
        if code.assignments.iter().any(|it| adds_up(&it.target)) {
            let zero = code.statement(&format!("{} = 0", code.text(&entry.span)));
            changes.push(match sign.starts_with("==") {
                true => code.insert_before(code.outline.children(Some(test)).next()?, &zero),
                false => code.insert_after(test, &zero),
            });
        }
        changes.extend(self.fillings()?);
        Some(changes)
    }

    /// What must follow `entry` for `clause` to ask what it does now.
    fn new_test(&self, entry: &Entry, clause: &Span) -> Option<String> {
        let Self { code, old, new, .. } = *self;
        let before = code.text(&(clause.start..entry.span.start));
        let after = code.text(&(entry.span.end..clause.end)).replace(' ', "");
        let sign = after.strip_suffix(old).or(Some("").filter(|_| after.is_empty() && old == "0"));
        Some(match (before, sign?) {
            ("", "" | "!=" | "!==") => format!("!= {new}"),
            ("", "==" | "===") | ("!" | "not", "") => format!("== {new}"),
            ("", ">") if old == "0" => ">= 0".into(),
            // An obstacle is the only other negative entry.
            ("", "<") if new == "-2" => "== -1".into(),
            _ => return None,
        })
    }

    /// The new mark in place of the old one where the table is filled, or else a statement that fills it.
    fn fillings(&self) -> Option<Vec<Change>> {
        let Self { code, function, table, old, new } = *self;
        let inside = &code.outline.statements[function].span;
        let fills = |head: &Span| {
            !inside.contains(&head.start)
                && (code.mentions(head, table) || code.mentions(head, "fill"))
                && code.reads(head).all(|it| old != "0" || code.name_of(it) != table)
        };
        let mut changes = Vec::new();
        for head in code.of_kind(Kind::Simple).map(|it| &it.1.head).filter(|it| fills(it)) {
            let is_bytewise = code.mentions(head, "memset");
            let is_index = |at: usize| {
                code.entries_in(head).flat_map(|it| &it.indices).any(|it| it.contains(&at))
            };
            let mut marks = head.clone().map(|at| at..at + old.len()).filter(|it| {
                code.text(&(it.start..it.end.min(head.end))) == old
                    && [",", "(", "[", "="].contains(&code.tokens.before(it.start))
                    && !is_index(it.start)
            });
            let new = if is_bytewise && old == "-1" { "0x3f" } else { new };
            changes.extend(marks.next().map(|it| code.replace(&it, new)));
        }
        if !changes.is_empty() || old != "0" {
            return Some(changes);
        }
        match code.language {
            Java => {
                let made =
                    code.assignments.iter().rfind(|it| code.word(it.target.end - 1) == table)?;
                let kind = code.word(made.value.start + 1);
                let fill =
                    format!("for ({kind}[] row : {table}) java.util.Arrays.fill(row, {new});");
                Some(vec![code.insert_after(made.statement, &fill)])
            }
            C | Cpp if new == "-1" => {
                let first = code.outline.children(Some(code.entry_point?)).next()?;
                let fill =
                    code.insert_before(first, &format!("memset({table}, -1, sizeof({table}));"));
                Some(code.header_for_memset().into_iter().chain([fill]).collect())
            }
            _ => None,
        }
    }
}

//! Where a Python solution loops, and reads and writes its lists and dictionaries.

use std::collections::HashSet;
use std::ops::Range;

use super::Calls;
use crate::language::Grammar;
use crate::solution::access::{ASSIGNMENTS, Access, indexed_names};
use crate::solution::outline::{Kind, Outline};
use crate::source::Tokens;

struct Walk<'a, 'b> {
    calls: &'b mut Calls<'a>,
    outline: &'a Outline<'a>,
    tokens: &'a Tokens<'a>,
    indexed: HashSet<&'a str>,
    /// The first token of each access that is written to.
    targets: HashSet<usize>,
}

pub(super) fn instrument(calls: &mut Calls) {
    let Calls { outline, tokens, .. } = *calls;
    let mut walk =
        Walk { calls, outline, tokens, indexed: indexed_names(tokens), targets: HashSet::new() };
    for (index, statement) in outline.statements.iter().enumerate() {
        match statement.kind {
            Kind::Loop => walk.turns(index),
            Kind::Simple if outline.first_word(index) == "return" => walk.returned(index),
            Kind::Simple => walk.statement(statement.head.clone()),
            _ => {}
        }
    }
    walk.reads();
}

fn arguments(keys: &[String]) -> String {
    keys.iter().map(|key| format!(", ({key})")).collect()
}

impl Walk<'_, '_> {
    /// Logs the turns of a loop that is inside no other of its function.
    fn turns(&mut self, index: usize) {
        let (outline, tokens) = (self.outline, self.tokens);
        if outline.enclosing(index, Kind::Loop) > outline.enclosing(index, Kind::Function) {
            return;
        }
        let head = outline.statements[index].head.clone();
        let site = self.calls.site(head.start, "loop");
        if let Some(condition) = outline.statements[index].condition.clone() {
            self.calls.wrap(condition, "(", format!(") and gridpaths_log.turn({site})"));
        } else if let Some(of) = tokens.outermost(head.clone()).find(|&at| tokens.text(at) == "in")
        {
            self.calls.wrap(of + 1..head.end, format!(" gridpaths_log.each({site}, ("), "))");
        }
    }

    fn statement(&mut self, statement: Range<usize>) {
        let (tokens, first) = (self.tokens, statement.start);
        let becomes_a_row = |name: &str| {
            (0..tokens.len())
                .any(|at| [0, 2, 3].map(|it| tokens.text(at + it)) == ["append", name, ")"])
        };
        if let Some(list) = Access::at(tokens, first, Grammar::Python)
            && list
                .call(tokens)
                .is_some_and(|(name, _, end)| (name, end) == ("append", statement.end))
            && (self.indexed.contains(&*list.name) || becomes_a_row(&list.name))
        {
            return self.write(&list, &statement, "wrote", ", -1");
        }
        let parts =
            tokens.outermost(statement.clone()).take_while(|&at| tokens.text(at) != "lambda");
        let last_sign = parts.filter(|&at| ASSIGNMENTS.contains(&tokens.text(at))).last();
        let targets = tokens.outermost(first..last_sign.unwrap_or(first));
        let targets = targets.filter(|&at| at == first || [",", "="].contains(&tokens.before(at)));
        for target in targets.filter_map(|at| Access::at(tokens, at, Grammar::Python)) {
            match tokens.text(target.end()) {
                "[" => self.write(&target, &statement, "filled", ""),
                "." | "(" => {}
                _ if !target.steps.is_empty() => self.write(&target, &statement, "wrote", ""),
                // A row that is made anew, as in `row = list(accumulate(row))`.
                _ if self.indexed.contains(&*target.name) => {
                    let (site, root) =
                        (self.calls.site(first, &target.name), tokens.code(target.root));
                    self.calls.wrap(
                        statement.clone(),
                        "",
                        format!("; gridpaths_log.look({site}, {root})"),
                    );
                }
                _ => {}
            }
        }
    }

    fn write(&mut self, target: &Access, statement: &Range<usize>, logger: &str, last_key: &str) {
        let site = self.calls.site(target.root.start, &target.name);
        let (root, keys) = (self.tokens.code(target.root.clone()), arguments(&target.keys()));
        self.targets.insert(target.root.start);
        self.calls.wrap(target.root.clone(), format!("gridpaths_log.look({site}, "), ")");
        if logger == "wrote" && last_key.is_empty() {
            let aim = self.calls.aim(target);
            self.calls.wrap(
                target.root.clone(),
                format!("gridpaths_log.read({aim}, "),
                format!("{keys})"),
            );
        }
        let call = format!("; gridpaths_log.{logger}({site}, {root}{keys}{last_key})");
        self.calls.wrap(statement.clone(), "", call);
    }

    /// What a cached function returns is written to its cache.
    fn returned(&mut self, index: usize) {
        let (outline, tokens) = (self.outline, self.tokens);
        let Some(function) = outline.enclosing(index, Kind::Function) else { return };
        let decorators = (0..function).rev().take_while(|&it| outline.first_word(it) == "@");
        let names_a_cache = |at| ["cache", "memo"].iter().any(|it| tokens.text(at).contains(it));
        let is_cached =
            decorators.flat_map(|it| outline.statements[it].head.clone()).any(names_a_cache);
        let name = outline.statements[function].head.start + 1;
        let Some(close) = tokens.closing(name + 1, "(").filter(|_| is_cached) else { return };
        let list = tokens.split(name + 2..close, ",");
        let parameters =
            list.iter().filter(|it| tokens.is_word(it.start)).map(|it| tokens.text(it.start));
        let keys =
            arguments(&Vec::from_iter(parameters.filter(|&it| it != "self").map(String::from)));
        let head = outline.statements[index].head.clone();
        let site = self.calls.site(head.start, tokens.text(name));
        self.calls.wrap(
            head.start + 1..head.end,
            format!(" gridpaths_log.returned({site}, ("),
            format!("){keys})"),
        );
    }

    fn reads(&mut self) {
        let starts = (0..self.tokens.len()).filter(|start| !self.targets.contains(start));
        for access in starts.filter_map(|at| Access::at(self.tokens, at, Grammar::Python)) {
            if !access.steps.is_empty() {
                let site = self.calls.site(access.root.start, &access.name);
                let after = format!("{})", arguments(&access.keys()));
                self.calls.wrap(access.root, format!("gridpaths_log.read({site}, "), after);
            }
        }
    }
}

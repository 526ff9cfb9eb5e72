//! Calls whose arguments must be evaluated in some order, which GCC and Clang choose differently.

use std::ops::Range;

use super::{Environment, Missing, Source};
use crate::source::Tokens;

impl Source {
    /// What is missing if the text has such a call, and the compiler here is not of the judge's kind.
    pub fn needs_judges_order(&self, is_clang: bool, judge: Environment) -> Option<Missing> {
        let tokens = Some(self.tokens()).filter(|_| is_clang != judge.uses_clang)?;
        let is_call = |&at: &usize| {
            tokens.is_word(at) && !["for", "while", "if", "return"].contains(&tokens.text(at))
        };
        let call = (0..tokens.len()).filter(is_call).find(|&name| {
            let arguments =
                tokens.closing(name + 1, "(").map(|end| tokens.split(name + 2..end, ","));
            arguments.is_some_and(|it| interfere(&tokens, &it))
        })?;
        Some(Missing::ArgumentOrder(tokens.0[call].line))
    }
}

/// Whether one argument steps a variable that another uses, or two take input as `read()` does.
fn interfere(tokens: &Tokens, arguments: &[Range<usize>]) -> bool {
    let has_effect = |at: usize| {
        let is_stepped =
            [tokens.before(at), tokens.text(at + 1)].iter().any(|it| ["++", "--"].contains(it));
        let takes_input = ["read", "input", "getint", "next", "scan"]
            .iter()
            .any(|it| tokens.text(at).to_lowercase().starts_with(it))
            && tokens.closing(at + 1, "(") == Some(at + 2);
        tokens.is_word(at)
            && ![".", "->"].contains(&tokens.before(at))
            && (is_stepped || takes_input)
    };
    arguments.iter().any(|own| {
        let others = || arguments.iter().filter(|it| *it != own).cloned().flatten();
        let mut changed = own.clone().filter(|&at| has_effect(at));
        changed.any(|at| others().any(|other| tokens.text(other) == tokens.text(at)))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::Language;

    #[test]
    fn only_calls_that_depend_on_the_order_are_found() {
        for (text, depends) in [
            ("push(Point(--m, --n, grid[m][n]));", true),
            ("max(a[i++], b[i])", true),
            ("solve(read(), read())", true),
            ("solve(i++, j++)", false),
            ("for (int i = 0, j = 0; i < n; i++, j = i)", false),
            ("max(a.size(), b.size()); f(read(), n)", false),
        ] {
            let source = Source::pasted(Language::Cpp, text);
            assert_eq!(
                source.needs_judges_order(true, Environment::NATIVE).is_some(),
                depends,
                "{text}"
            );
            assert_eq!(source.needs_judges_order(false, Environment::NATIVE), None);
        }
    }
}

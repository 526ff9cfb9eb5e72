//! The function that a judge calls, and telling the problem from it.

use gridpaths::internal::{Description, Function, description};
use gridpaths::problem::Problem;

use super::source::{Language, Source, pattern};

/// How a harness reaches a solution.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub(super) name: &'static str,
    pub(super) arity: usize,
    /// Whether it is a method of `Solution` in a file that leaves out its imports.
    pub(super) leetcode: bool,
}

impl Entry {
    pub(super) fn of(problem: &Description) -> Option<Self> {
        let Function { name, parameters } = problem.function.as_ref()?;
        Some(Self { name, arity: parameters.len(), leetcode: crate::judge::is_leetcode(problem) })
    }

    /// A message, if the file does not mention the function.
    pub(super) fn absence_from(self, source: &Source) -> Option<String> {
        let name = if source.language == Language::Rust {
            snake_case(self.name)
        } else {
            self.name.into()
        };
        let is_absent = !pattern(&format!(r"\b{name}\b")).is_match(&source.code());
        is_absent.then(|| format!("the file has no function named {name}"))
    }

    /// Those of a call's `[m, n, array]` that the function takes.
    pub(super) fn arguments<'a>(self, all: &'a [&'a str; 3]) -> &'a [&'a str] {
        if self.arity == 1 { &all[2..] } else { &all[..self.arity] }
    }
}

pub(super) fn snake_case(name: &str) -> String {
    pattern("[A-Z]").replace_all(name, "_$0").to_lowercase()
}

/// The problem that the function's name and parameters point to, if they leave no doubt.
pub(crate) fn problem_of(source: &Source) -> Option<&'static Problem> {
    let code = source.code();
    let functions = || {
        let all = Problem::all().iter();
        all.filter_map(|problem| Some((problem, description(problem).function.as_ref()?)))
    };
    let by_shape = |(_, function): &(_, &Function)| {
        let shape = |other: &Function| (other.name, other.parameters.len());
        functions().filter(|(_, other)| shape(other) == shape(function)).count() == 1
            && !parameter_lists(&code, function).is_empty()
    };
    let by_names = |(_, function): &(_, &Function)| {
        parameter_lists(&code, function).iter().any(|list| names_last(list, function))
    };
    only(functions().filter(by_names)).or_else(|| only(functions().filter(by_shape))).map(|it| it.0)
}

fn only<T>(mut items: impl Iterator<Item = T>) -> Option<T> {
    items.next().filter(|_| items.next().is_none())
}

/// The lists that follow the function's name and have as many entries as the judge's.
fn parameter_lists(code: &str, function: &Function) -> Vec<Vec<String>> {
    let name = format!("{}|{}", function.name, snake_case(function.name));
    let list = r"(?:=\s*(?:function\s*\w*\s*)?)?\(([^()]*)\)|=\s*lambda([^:]*):|=\s*(\w+)\s*=>";
    let nested = pattern(r"<[^()]*>|\[[^()]*\]|\{[^()]*\}");
    pattern(&format!(r"\b(?:{name})\s*(?:{list})"))
        .captures_iter(code)
        .filter_map(|found| found.iter().skip(1).flatten().next())
        .map(|list| {
            let list = nested.replace_all(list.as_str(), " _ ");
            let entries = list.split(',').map(str::trim);
            entries.filter(|entry| !["", "self"].contains(entry)).map(String::from).collect()
        })
        .filter(|list: &Vec<String>| list.len() == function.parameters.len())
        .collect()
}

/// Whether the last parameter has the judge's name, in any case and singular or plural.
fn names_last(list: &[String], function: &Function) -> bool {
    let plain = |name: &str| name.to_lowercase().replace('_', "").trim_end_matches('s').to_owned();
    list.last().zip(function.parameters.last()).is_some_and(|(entry, name)| {
        pattern(r"\w+").find_iter(entry).any(|word| plain(word.as_str()) == plain(name))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use Language::{Cpp, Java, JavaScript, Python, Rust};

    #[test]
    fn the_problem_is_told_only_where_there_is_no_doubt() {
        let table: [(Language, &str, Option<&str>); 12] = [
            (Java, "int solution(int m, int n, int[][] cityMap) {", Some("pedestrian")),
            (Java, "int solution(int m, int n, int puddles[][]) {", Some("school")),
            (Cpp, "int solution(int m, int n,\n vector<vector<int>> &puddles)", Some("school")),
            (Python, "def uniquePaths(self, grid: List[List[int]]) -> int:", Some("leetcode-3665")),
            (Python, "def uniquePaths(self, a, b):", Some("leetcode-62")),
            (Python, "solution = lambda m, n, puddles: 0", Some("school")),
            (Python, "# solution(m, n, puddles)\ndef solution(m, n, a):", None),
            (Python, "def solution(m, n, puddles): 0\ndef solution(m, n, city_map): 0", None),
            (JavaScript, "var uniquePathsWithObstacles = function(g) {", Some("leetcode-63")),
            (JavaScript, "const solution = (m, n, city_map) => 0", Some("pedestrian")),
            (Rust, "pub fn unique_paths(m: i32, n: i32) -> i32 {", Some("leetcode-62")),
            (Rust, "fn solution(m: i32, n: i32, cells: Vec<Vec<i32>>) -> i32 {", None),
        ];
        for (language, text, expected) in table {
            let source = Source { path: "file".into(), language, text: text.into() };
            assert_eq!(problem_of(&source).map(Problem::name), expected, "{text}");
        }
    }
}

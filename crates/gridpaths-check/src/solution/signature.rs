//! Finding the judge's function in a solution, and telling the problem from it.

use gridpaths::problem::Problem;

use crate::function::{Function, snake_case};
use crate::language::Source;
use crate::source::pattern;

impl Source {
    /// The function's name as this language spells it: in snake case for Rust.
    pub fn name_of(&self, function: &Function) -> String {
        (self.language.definition().spell)(&function.name)
    }

    /// Whether the function's name appears outside comments and strings.
    pub fn mentions(&self, function: &Function) -> bool {
        pattern(&format!(r"\b{}\b", regex::escape(&self.name_of(function)))).is_match(&self.code())
    }

    /// A compiler's `message`, unless the function is absent. The message would then point at the
    /// harness's call, which the author has never seen.
    pub fn rejection(&self, message: String, function: Option<&Function>) -> String {
        match function.filter(|function| !self.mentions(function)) {
            Some(absent) => format!("the file has no function named {}", self.name_of(absent)),
            None => message,
        }
    }
}

/// The problem that the function's name and parameters point to, if they leave no doubt.
pub fn problem_of(source: &Source) -> Option<&'static Problem> {
    let code = source.code();
    let with_function = |problem| Some((problem, Function::of(problem)?));
    let mut all: Vec<_> = Problem::all().iter().filter_map(with_function).collect();
    // Whole programs often have a `solution` of one parameter too.
    let is_common = |function: &Function| !function.leetcode && function.parameters.len() == 1;
    if pattern(r"\b(input|stdin|cin|scanf|readFileSync|readline|System\.in)\b").is_match(&code) {
        all.retain(|(_, function)| !is_common(function));
    }
    let by_shape = |(_, function): &&(_, Function)| {
        let is_alike = |other: &Function| {
            other.name == function.name && other.parameters.len() == function.parameters.len()
        };
        !is_common(function)
            && all.iter().filter(|(_, other)| is_alike(other)).count() == 1
            && !parameter_lists(&code, function).is_empty()
    };
    let by_names = |(_, function): &&(_, Function)| {
        parameter_lists(&code, function).iter().any(|list| names_last(list, function))
    };
    only(all.iter().filter(by_names)).or_else(|| only(all.iter().filter(by_shape))).map(|it| it.0)
}

fn only<T>(mut items: impl Iterator<Item = T>) -> Option<T> {
    items.next().filter(|_| items.next().is_none())
}

/// The lists that follow the function's name and have as many entries as the judge's.
fn parameter_lists(code: &str, function: &Function) -> Vec<Vec<String>> {
    let name = format!("{}|{}", function.name, snake_case(&function.name));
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
    list.last().zip(function.parameters.last()).is_some_and(|(entry, (name, _))| {
        pattern(r"\w+").find_iter(entry).any(|word| plain(word.as_str()) == plain(name))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::Language::{self, Cpp, Java, JavaScript, Python, Rust};

    #[test]
    fn the_problem_is_told_only_where_there_is_no_doubt() {
        let table: [(Language, &str, Option<&str>); 15] = [
            (Python, "def solution(triangle):", Some("programmers-43105")),
            (Python, "def solution(triangle): 0\nsolution(input())", None),
            (Python, "def solution(n):", None),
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
            let source = Source { name: "file".into(), language, text: text.into() };
            assert_eq!(problem_of(&source).map(Problem::name), expected, "{text}");
        }
    }
}

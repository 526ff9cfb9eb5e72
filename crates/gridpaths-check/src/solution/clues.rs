//! Telling the problem from what a user calls it, from a file's path, and from a URL or a title in its
//! comments.

use std::collections::BTreeSet;

use gridpaths::problem::Problem;
use unicode_normalization::UnicodeNormalization;

use crate::function::Function;
use crate::language::Source;
use crate::source::pattern;

/// The file's name and so many of its folders are read. Those further up are named for other things.
const NEAREST_PARTS: usize = 4;

/// What judges are called besides the first word of their problems' `source`.
const OTHER_NAMES: [(&str, &[&str]); 3] = [
    ("baekjoon", &["acmicpc", "boj", "백준"]),
    ("leetcode", &["리트코드"]),
    ("programmers", &["프로그래머스"]),
];

/// The one problem that a name, a number, a title or an address stands for.
pub fn problem_called(text: &str) -> Option<&'static Problem> {
    Problem::named(text).or_else(|| {
        let found = Vec::from_iter(Problem::all().iter().filter(|it| is_called(it, text)));
        (found.len() == 1).then(|| found[0])
    })
}

fn is_called(problem: &Problem, text: &str) -> bool {
    let text = text.trim().trim_end_matches('번');
    let mut names = clues(problem);
    names.extend(problem.name().split_once('-').map(|(_, number)| words(number).concat()));
    let judge =
        problem.source().and_then(|it| it.split(' ').next()).unwrap_or_default().to_lowercase();
    let others = OTHER_NAMES.iter().filter(|it| it.0 == judge).flat_map(|it| it.1.iter().copied());
    // Every judge has a problem 1638, so a part of the text counts only beside the judge's name.
    let names_judge = others.chain([judge.as_str()]).any(|name| spells(&words(text), name));
    let parts = Vec::from_iter(text.split(['/', '?', '#', '=', '&']).map(|it| words(it).concat()));
    let after_judge = text.split_once(' ').map(|(_, rest)| words(rest).concat());
    let mut parts =
        parts.iter().cloned().chain(parts.windows(2).map(<[_]>::concat)).chain(after_judge);
    names.contains(&words(text).concat()) || (names_judge && parts.any(|it| names.contains(&it)))
}

/// The problems that the file could be run for: a whole program's, and those whose function it has.
pub fn possible_problems(source: &Source) -> Vec<&'static Problem> {
    let can_run = |problem: &&Problem| Function::of(problem).is_none_or(|it| source.mentions(&it));
    Problem::all().iter().filter(can_run).collect()
}

/// The possible problems with the most clues in the file's comments, strings and path. There may be
/// none, or several. `path` is the file's folders and its name without the extension, from the root on.
pub fn problems_mentioned(source: &Source, path: &[String]) -> Vec<&'static Problem> {
    let (possible, remarks) = (possible_problems(source), words(&remarks(source)));
    let mut best = Vec::new();
    // A nearer folder knows better, so each is read only while there is doubt.
    for parts in 1..=NEAREST_PARTS {
        let place = words(&path[path.len().saturating_sub(parts)..].join("/"));
        let is_found = |clue: &&String| spells(&remarks, clue) || spells(&place, clue);
        let score = |problem: &Problem| clues(problem).iter().filter(is_found).count();
        let most = possible.iter().map(|it| score(it)).max().filter(|&most| most > 0);
        best = possible.iter().copied().filter(|it| Some(score(it)) == most).collect();
        if best.len() == 1 {
            break;
        }
    }
    best
}

/// Its comments and strings.
fn remarks(source: &Source) -> String {
    let asides = source.language.definition().syntax.asides(&source.text);
    Vec::from_iter(asides.into_iter().map(|aside| &source.text[aside.place])).join(" ")
}

/// Each of a problem's names, as its words run together.
fn clues(problem: &Problem) -> BTreeSet<String> {
    let names = [Some(problem.name()), problem.source(), problem.title()].into_iter().flatten();
    let others = problem.aliases().iter().chain(problem.clues()).map(String::as_str);
    names.chain(others).map(|name| words(name).concat()).collect()
}

/// `0063_UniquePathsII` is `63`, `unique`, `paths` and `ii`. A Mac writes Hangul in a file's name as
/// separate letters, which are joined again.
fn words(text: &str) -> Vec<String> {
    let text = String::from_iter(text.nfc());
    let word = pattern(r"[A-Z]?[a-z]+|[A-Z]+|[1-9][0-9]*|[\w&&[^\x00-\x7F]]+");
    word.find_iter(&text).map(|it| it.as_str().to_lowercase()).collect()
}

/// Whether some words in a row spell `clue`.
fn spells(words: &[String], clue: &str) -> bool {
    (0..words.len()).any(|first| {
        let mut rest = clue;
        let mut rests = words[first..].iter().map_while(|word| {
            rest = rest.strip_prefix(word.as_str())?;
            Some(rest)
        });
        rests.any(str::is_empty)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::Language;

    #[test]
    fn a_problem_is_called_by_any_number_title_or_address_that_is_its_alone() {
        for (text, expected) in [
            ("17070", Some("boj-17070")),
            ("백준 17070번", Some("boj-17070")),
            ("파이프 옮기기 1", Some("boj-17070")),
            ("https://www.acmicpc.net/problem/17070", Some("boj-17070")),
            ("62", Some("leetcode-62")),
            ("Unique Paths II", Some("leetcode-63")),
            ("https://leetcode.com/problems/unique-paths/description/", Some("leetcode-62")),
            (
                "https://school.programmers.co.kr/learn/courses/30/lessons/42898?language=java",
                Some("school"),
            ),
            ("https://atcoder.jp/contests/abc034/tasks/abc034_c", Some("atcoder-abc034-c")),
            ("https://codeforces.com/problemset/problem/559/C", Some("codeforces-559c")),
            ("https://cses.fi/problemset/task/1638/", Some("cses-1638")),
            ("https://www.acmicpc.net/problem/1638", None),
            ("https://leetcode.com/problems/unique-paths-iii/", None),
            ("Grid Paths", None),
            ("", None),
        ] {
            assert_eq!(problem_called(text).map(Problem::name), expected, "{text}");
        }
    }

    #[test]
    fn a_path_a_url_or_a_title_names_the_problem() {
        let decomposed = String::from_iter("백준/도로의 개수/a".nfd());
        let table: [(&str, &str, &[&str]); 14] = [
            ("BOJ_01577", "", &["boj-1577"]),
            (&decomposed, "", &["boj-1577"]),
            ("a", "# https://www.acmicpc.net/problem/1577", &["boj-1577"]),
            ("atcoder/dp/H", "", &["atcoder-dp-h"]),
            ("dp_h/Y_Grid2", "", &["atcoder-dp-y"]),
            ("a", "# https://codeforces.com/contest/559/problem/C", &["codeforces-559c"]),
            ("a", "'''Gerald and Giant Chess'''", &["codeforces-559c"]),
            ("GridPathsII", "", &["cses-1078"]),
            ("grid_paths", "", &["cses-1638", "cses-1078"]),
            ("1638/grid_paths", "", &["cses-1638"]),
            ("등굣길", "def solution(a, b, c): pass", &["school"]),
            ("school/a", "print(1)", &[]),
            ("a", "grid1 = [1577]", &[]),
            ("11577/grid_10", "", &[]),
        ];
        for (path, text, expected) in table {
            let source =
                Source { name: "a.py".into(), language: Language::Python, text: text.into() };
            let path = Vec::from_iter(path.split('/').map(String::from));
            let found =
                Vec::from_iter(problems_mentioned(&source, &path).iter().map(|it| it.name()));
            assert_eq!(found, expected, "{path:?} {text}");
        }
    }
}

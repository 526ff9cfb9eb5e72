//! Problem files: loading them, their errors, and reading, writing and validating their inputs.

use gridpaths::problem::{Item, Problem};
use gridpaths::{Cell, Pos, Query};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

/// Two lists, ends that the input gives, and limits that depend on other numbers.
const ERRAND: &str = r#"name = "errand"
modulus = "exact"
input = [
  { name = "H", range = "2..9" },
  { name = "W", range = "H..12" },
  { name = "r", range = "1..H", new-line = true },
  { name = "K", range = "0..min(3, H * W - 3)", new-line = true },
  { name = "holes", points = ["col", "row"], origin = 0, count = "K" },
  { name = "L", range = "1..2" },
  { name = "bridges", points = ["row", "col"], count = "L", cell = "straight" },
]
require = ["H * W <= 60"]

[grid]
rows = "H"
cols = "W"
from = "r, 1"
"#;

/// A spaced map in which 1 is open.
const MAZE: &str = r#"name = "maze"
modulus = 7
input = [
  { name = "n", range = "1..50" },
  { name = "maze", map = { 1 = "open", 0 = "blocked", H = "right-only" }, spaced = true },
]
grid = { rows = "n + 1", cols = "n + 1", to = "n + 1, n" }
"#;

fn load(file: &str) -> Problem {
    Problem::load(file.as_bytes()).unwrap()
}

fn named(name: &str) -> &'static Problem {
    Problem::named(name).unwrap()
}

#[test]
fn every_built_in_file_loads_with_its_examples_and_they_are_valid() {
    for problem in Problem::all() {
        assert_eq!(load(problem.text()).limits(), problem.limits());
        assert!(problem.examples().next().is_some(), "{problem:?}");
        for example in problem.examples() {
            assert_eq!(problem.validate(format!("{example}\n").as_bytes()).unwrap(), example);
        }
    }
}

#[test]
fn limits_are_found_in_terms_of_the_grid() {
    let summary = |problem: &Problem| {
        let limits = problem.limits().clone();
        (limits.rows, limits.cols, limits.is_square, limits.most_listed)
    };
    assert_eq!(summary(named("school")), (1..=100, 1..=100, false, Some(10)));
    assert_eq!(summary(named("boj-1577")), (2..=101, 2..=101, false, Some(50)));
    assert_eq!(summary(named("cses-1078")), (1..=1_000_000, 1..=1_000_000, true, Some(1000)));
    assert_eq!(summary(&load(ERRAND)), (2..=7, 2..=12, false, Some(5)));
    assert_eq!(summary(&load(MAZE)), (2..=51, 2..=51, true, None));
}

#[test]
fn a_file_saved_on_windows_is_the_same_problem() {
    let text = named("atcoder-dp-h").text().replace('\n', "\r\n");
    let utf16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let cp949_comment = [b"# \xb5\xee\xb1\xb3\r\n", text.as_bytes()].concat();
    for bytes in [format!("\u{feff}{text}").into_bytes(), utf16, cp949_comment] {
        assert_eq!(Problem::load(&bytes[..]).unwrap().examples().count(), 4);
    }
}

#[test]
fn an_input_keeps_its_order_and_gives_its_own_ends() {
    // From row 2 of 3 x 4 there are 4 paths. The hole takes DRRR, and the bridge RRDR.
    let (errand, text) = (load(ERRAND), "3 4\n2\n2\n3 0\n0 2\n1\n2 3\n");
    let instance = errand.validate(text.as_bytes()).unwrap();
    assert_eq!(instance.count().unwrap(), 2);
    assert_eq!(instance.items().next(), Some(Item::Cell(Pos { row: 0, col: 3 }, Cell::Blocked)));
    let count = |query: Query| query.count_input(errand.open(text.as_bytes()).unwrap()).unwrap();
    assert_eq!(*count(Query::new()).count(), 2);
    assert_eq!(*count(Query::new().start(Pos { row: 2, col: 1 })).count(), 1);

    // The goal is 3,2. Of DDR, DRD and RDD, H forbids the first.
    let (maze, text) = (load(MAZE), "2\n1 1 0\nH 1 1\n1 1 0\n");
    assert_eq!(maze.validate(text.as_bytes()).unwrap().count().unwrap(), 2);
    assert_eq!(*maze.query().count_input(maze.open(text.as_bytes()).unwrap()).unwrap().count(), 2);
}

#[test]
fn a_grid_alone_is_refused_where_it_would_lose_the_rules() {
    let error = named("boj-14494").open(&b"3 2"[..]).unwrap().into_grid().unwrap_err();
    assert!(error.message().contains("`Query::load`"), "{error}");
}

#[test]
fn an_unwritten_number_comes_from_the_side_that_it_is() {
    let wide = load(
        r#"name = "wide"
modulus = "exact"
function = "f"
input = [{ name = "n", range = "1..9", written = false }, { name = "map", map = { 0 = "open" } }]
grid = { rows = "n", cols = "2 * n" }
"#,
    );
    let instance = wide.validate(&b"[[0,0,0,0],[0,0,0,0]]\n"[..]).unwrap();
    assert_eq!(instance.numbers()[0], 2);
    assert_eq!(instance.count().unwrap(), 4);
}

#[test]
fn a_first_row_of_letters_is_no_title() {
    let fixed = load(
        r#"name = "fixed"
modulus = "exact"
input = [{ name = "map", map = { W = "open", B = "blocked" } }]
grid = { rows = "2", cols = "4" }
"#,
    );
    assert_eq!(fixed.read(&b"WWWW\nWBWW\n"[..]).unwrap().count().unwrap(), 2);
}

#[test]
fn validation_gives_the_place_of_the_first_fault() {
    let errand = load(ERRAND);
    let (map, list, call) = (named("atcoder-dp-h"), named("atcoder-dp-y"), named("school"));
    for (problem, text, place, words) in [
        (map, "2 2\n..\n..", (3, 3), "final newline"),
        (map, "2 2\r\n..\r\n..\r\n", (1, 4), "CR"),
        (map, "2  2\n..\n..\n", (1, 3), "stray space"),
        (map, "2 2\n.. \n..\n", (2, 3), "stray space"),
        (map, "2 2\n..\n..\n\n", (4, 1), "the end of the input"),
        (map, "\u{feff}2 2\n..\n..\n", (1, 1), "byte order mark"),
        (map, "2 02\n..\n..\n", (1, 3), "expected `2`"),
        (map, "2 2\n.*\n..\n", (2, 2), "expected `#`"),
        (map, "2 1\n.\n. \n", (1, 3), "W is 1: expected 2 to 1000"),
        (map, "2 2\n..\n.#\n", (3, 2), "the goal is blocked"),
        (list, "3 3 0\n", (1, 5), "N is 0"),
        (list, "3 3 3\n2 2\n1 2\n2 2\n", (4, 1), "twice"),
        (list, "3 3 1\n1 1\n", (2, 1), "the start"),
        (list, "3 3 1\n1 4\n", (2, 1), "outside"),
        (call, "1, 1, []\n", (1, 4), "`m * n > 1` is false for m = 1, n = 1"),
        (call, "4,  3, []\n", (1, 4), "stray space"),
        (call, "4\t3\t[[2, 2], [4, 3]]\n", (1, 15), "the goal"),
        (named("leetcode-62"), "m = 50, n = 50\n", (1, 5), "at most 2000000000"),
        (named("leetcode-3665"), "[[0,0]]\n", (1, 1), "m is 1"),
        (&errand, "4 3\n1\n0\n1\n2 2\n", (1, 3), "`H..12`, which is 4 to 12"),
    ] {
        let error = problem.validate(text.as_bytes()).expect_err(text);
        let found = error.place().map(|place| (place.line(), place.column()));
        assert!(found == Some(place) && error.message().contains(words), "{text:?}: {error}");
    }
    for text in ["4, 3, [[2,2]]\n", "4, 3, [[2, 2]]\n", "4\t3\t[[2, 2]]\n"] {
        assert!(call.validate(text.as_bytes()).is_ok(), "{text}");
    }
}

#[test]
fn a_bad_file_gets_its_line_and_a_reason() {
    let school = named("school").text();
    for (file, from, to, line, words) in [
        (school, "modulus =", "modulos =", 6, "did you mean `modulus`"),
        (school, "modulus = \"1e9+7\"\n", "", 1, "`modulus` is missing"),
        (school, "1e9+7", "0", 6, "from 1 to 2^64-1"),
        (school, "1e9+7", "3", 28, "the example's answer is 1"),
        (school, "\"solution\"", "\"f(); g\"", 7, "ASCII letter"),
        (school, "\"school\"", "\"a\\u001b[0m\"", 1, "one line of text"),
        (school, "\"m\", range", "\"m\", rnage", 9, "did you mean `range`"),
        (school, "\"n\", range", "\"m\", range", 10, "already"),
        (school, "\"n\", range = \"1..100", "\"n\", range = \"100..1", 10, "no input was found"),
        (school, "\"m\", range = \"1..100", "\"m\", range = \"1..n", 9, "`n` is not a number"),
        (school, "\"blocked\"", "\"bloked\"", 11, "did you mean `blocked`"),
        (school, "[\"col\", \"row\"]", "[\"x\", \"y\"]", 11, "[\"row\", \"col\"]"),
        (school, "0..10", "30..20", 11, "no input was found"),
        (school, "m * n > 1", "m * n > 1e4", 13, "no input was found"),
        (school, "m * n > 1", "m * n", 13, "a comparison"),
        (school, "m * n > 1", "n / (m - 1) >= 0", 13, "divides by zero, when m = 1"),
        (school, "m * n > 1", "m ^ n > 0", 13, "overflows"),
        (school, "rows = \"n\"", "rows = \"n - 1\"", 16, "0 rows"),
        (school, "rows = \"n\"", "rows = \"(n\"", 16, "expected `)`"),
        (school, "rows = \"n\"", "rows = n", 16, "not valid TOML"),
        (school, "cols = \"m\"", "cols = \"m\"\nto = \"3, 3\"", 18, "the goal, 3,3, is outside"),
        (school, "4, 3, [[2, 2]]", "4, 3, [[4, 3]]", 27, "the goal is blocked"),
        (school, "4, 3, [[2, 2]]", "4, 3", 27, "array of puddles"),
        (ERRAND, "count = \"K\"", "count = \"0..3\"", 8, "how long a list is"),
        (ERRAND, "cell = \"straight\"", "cell = \"blocked\"", 10, "each kind of cell"),
        (ERRAND, "cols = \"W\"", "cols = \"W + L\"", 8, "after the numbers"),
        (MAZE, "1 = \"open\", ", "", 5, "symbol for open"),
        (MAZE, "H =", "HH =", 5, "one ASCII character"),
        (MAZE, "H =", "'|' =", 5, "one ASCII character"),
        (MAZE, "true },", "true },\n{ name = \"k\", range = \"1\" }", 6, "last field"),
    ] {
        assert!(file.contains(from), "{from}");
        let error = Problem::load(file.replacen(from, to, 1).as_bytes()).expect_err(to);
        let found = error.place().map(|place| place.line());
        assert!(found == Some(line) && error.message().contains(words), "{to}: {error}");
    }
}

/// The value of `expression`, with `a` 7 and `b` 2, by way of the width of a grid of two rows.
fn value(expression: &str) -> u64 {
    let file = format!(
        r#"name = "e"
        modulus = "exact"
        input = [{{ name = "a", range = 7 }}, {{ name = "b", range = 2 }}]
        grid = {{ rows = 2, cols = "{expression}" }}"#
    );
    load(&file).read("7 2".as_bytes()).unwrap().grid().cols()
}

#[test]
fn expressions_follow_the_usual_rules() {
    for (expression, expected) in [
        ("a + b * 3", 13),
        ("(a + b) * 3", 27),
        ("a - b - 1", 4),
        ("a / b + a % b", 4),
        ("10 + -a / b", 6),
        ("-a % b", 1),
        ("2 ^ 3 ^ b", 512),
        ("10 - b ^ 2", 6),
        ("min(a, b, 5) + max(1,200)", 202),
        ("1,000,000 + 1_000 + 2e2 + 10**1", 1_001_210),
    ] {
        assert_eq!(value(expression), expected, "{expression}");
    }
}

#[test]
fn conditions_chain_and_combine() {
    let file = ERRAND.replace("H * W <= 60", "r == 1 or 2 < r <= H - 1 and W != 5");
    let problem = load(&file);
    for (w, r, is_legal) in
        [(5, 1, true), (4, 2, false), (4, 3, true), (5, 3, false), (4, 4, false)]
    {
        let text = format!("4 {w}\n{r}\n0\n1\n1 2\n");
        assert_eq!(problem.validate(text.as_bytes()).is_ok(), is_legal, "{text}");
    }
}

fn any_item() -> impl Strategy<Value = Item> {
    let pos = || (0..7u64, 0..7u64).prop_map(|(row, col)| Pos { row, col });
    let cell = (pos(), select(Vec::from_iter(Cell::all().skip(1))));
    let road = (pos(), 0..3u64, 0..2u64)
        .prop_map(|(a, down, right)| Item::Road(Pos { row: a.row + down, col: a.col + right }, a));
    prop_oneof![cell.prop_map(|(pos, cell)| Item::Cell(pos, cell)), road]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_composed_input_is_valid_and_reads_back(
        (rows, cols) in (1..9u64, 1..9u64),
        items in prop::collection::vec(any_item(), 0..20),
        wish in 0..9u64,
    ) {
        static OWN: std::sync::LazyLock<[Problem; 2]> = std::sync::LazyLock::new(|| [ERRAND, MAZE].map(load));
        let mut composed = 0;
        for problem in Problem::all().iter().chain(&*OWN) {
            let Ok(instance) = problem.compose(rows, cols, items.clone(), |_, _| wish) else { continue };
            let read = problem.validate(format!("{instance}\n").as_bytes()).unwrap();
            prop_assert_eq!((read.grid(), read.ends()), (instance.grid(), instance.ends()));
            prop_assert_eq!(read, instance);
            composed += 1;
        }
        prop_assert!(composed >= 8);
    }

    #[test]
    fn a_damaged_file_gives_a_problem_or_an_error_with_a_place(
        file in select(vec![ERRAND, MAZE, named("school").text(), named("leetcode-63").text()]),
        at in any::<Index>(),
        removed in 0..4usize,
        added in select(vec!["", "0", "9", "-", "^", "/0", "1e30", "..", "\"", "[", "길", "H", "\n"]),
    ) {
        let start = file.floor_char_boundary(at.index(file.len()));
        let damaged = [&file[..start], added, &file[file.floor_char_boundary(start + removed)..]].concat();
        match Problem::load(damaged.as_bytes()) {
            Ok(problem) => drop(problem.compose(3, 3, Vec::new(), |_, _| 1)),
            Err(error) => prop_assert!(error.place().is_some(), "{}", error),
        }
    }
}

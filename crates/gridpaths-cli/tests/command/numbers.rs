//! Numbers on cells, and the problems whose output is more than one count.

use crate::desk::Desk;

/// CSES 2187: the balanced strings of `n` brackets that begin with a given one.
const BRACKETS: &str = r#"
name = "brackets"
modulus = "1e9+7"
input = [
  { name = "n", range = "1..1e6" },
  { name = "prefix", steps = { "(" = "1, 0", ")" = "0, 1" }, count = "1..n" },
]
grid = { rows = "n / 2 + 1", cols = "(n + 1) / 2 + 1", keep = "col <= row" }
example = [{ input = "6\n(()", answer = "2" }]
"#;

/// Cases, two answers, a wall among the numbers, and a line for no path.
const TOLLS: &str = r#"
name = "tolls"
modulus = "exact"
cases = { name = "T", range = "1..5" }
input = [{ name = "n", range = "2..9" }, { name = "town", numbers = "0..9", map = { X = "blocked" } }]
output = "Case {case}: {sum} in {count}"
no-path = "Case {case}: closed"
grid = { rows = "n", cols = "n", min = true }
"#;

fn desk() -> Desk {
    Desk::with(&[
        ("costs.csv", "1,3,1\r\n1,5,1\r\n4,2,1\r\n"),
        ("walled.txt", "1 # 3\n# 5 6\n"),
        ("triangle.txt", "  7\n 3 8\n8 1 0\n"),
        ("brackets.toml", BRACKETS),
        ("tolls.toml", TOLLS),
        ("tolls.in", "2\n2\n1 2\n2 1\n2\n1 X\nX 1\n"),
    ])
}

#[test]
fn each_verb_takes_numbers() {
    let desk = desk();
    for (line, expected) in [
        ("best --min costs.csv", "7"),
        ("best --max costs.csv --json", r#"{"best":"12"}"#),
        ("best --min costs.csv --via 3,1", "9"),
        ("best --min costs.csv --from top --to bottom", "3"),
        ("best --min walled.txt", "none"),
        ("best --min walled.txt --json", r#"{"best":null}"#),
        ("best --max triangle.txt", "18"),
        ("best --max triangle.txt --to 3,3", "15"),
        ("best --max -e [[9223372036854775807,9223372036854775807]]", "18446744073709551614"),
        ("count --min -e [[1,1,1],[1,1,1]]", "3"),
        ("count --jumps -e [[2,3,3,1],[1,2,1,3],[1,2,3,1],[3,1,1,0]]", "3"),
        ("count --rows 2 --cols 3 --from top --to bottom --step 1,-1 --step 1,1", "4"),
        ("paths --min costs.csv", "RRDD"),
        ("count -p leetcode-120 -e [[-10]]", "-10"),
        ("count -p leetcode-1301 -e [\"E11\",\"XXX\",\"11S\"]", "[0,0]"),
        ("count -p tolls.toml tolls.in", "Case 1: 4 in 2\nCase 2: closed"),
        ("best -p tolls.toml tolls.in", "4\nnone"),
    ] {
        assert_eq!(desk.printed(line), format!("{expected}\n"), "{line}");
    }
}

#[test]
fn a_refusal_names_the_flag_that_helps() {
    for (line, expected) in [
        ("best costs.csv", "--min"),
        ("count costs.csv", "--min"),
        ("best --min --max costs.csv", "max"),
        ("best --min -e [[1,1.5]]", "fraction"),
    ] {
        let (status, _, error) = desk().run(line);
        assert!(status == 2 && error.contains(expected), "{line}: {error}");
    }
}

#[test]
fn a_string_of_steps_is_how_every_path_begins() {
    let desk = desk();
    for (input, expected) in [("6\n(", 5), ("6\n()", 2), ("6\n())", 0), ("4\n(((", 0), ("5\n(", 0)]
    {
        desk.write("brackets.in", input);
        let counted = desk.printed("count -p brackets.toml brackets.in");
        assert_eq!(counted, format!("{expected}\n"), "{input}");
    }
}

#[test]
fn what_is_generated_is_valid_and_has_the_answer_that_is_counted() {
    for problem in ["tolls.toml", "brackets.toml", "swea-5188", "leetcode-1301", "boj-1890"] {
        let desk = desk();
        desk.printed(&format!("gen -p {problem} --suite tests"));
        desk.printed(&format!("validate -p {problem} tests"));
        let files = std::fs::read_dir(desk.path().join("tests")).unwrap().flatten();
        let names =
            files.filter_map(|it| Some(it.file_name().to_str()?.strip_suffix(".in")?.to_owned()));
        for name in names.take(5) {
            let answer = std::fs::read_to_string(desk.path().join(format!("tests/{name}.out")));
            assert_eq!(
                desk.printed(&format!("count -p {problem} tests/{name}.in")),
                answer.unwrap()
            );
        }
    }
}

#[test]
fn a_file_that_asks_for_what_it_cannot_have_is_refused_at_its_line() {
    for (right, wrong, expected) in [
        ("min = true", "jumps = true", "needs the rule `min` or `max`"),
        ("{count}", "{paths}", "expected one of"),
        ("\"0..9\"", "\"0..99\"", "must be one digit"),
        ("\"1..5\"", "\"0..5\"", "must begin at 1"),
    ] {
        let desk = Desk::with(&[("tolls.toml", &TOLLS.replace(right, wrong))]);
        let (status, _, error) = desk.run("gen -p tolls.toml");
        assert!(status == 2 && error.contains(expected) && error.contains("line "), "{error}");
    }
}

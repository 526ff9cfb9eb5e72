//! `problems NAME`, and `-p FILE.toml` with every verb.

use serde_json::{Value, json};

use super::{PROBLEM, built_in_names, setter};
use crate::desk::{Desk, lacks_python};

#[test]
fn a_printed_file_is_the_same_problem_again() {
    let desk = Desk::with(&[]);
    for name in built_in_names() {
        let file = desk.printed(&format!("problems {name}"));
        assert!(file.lines().any(|line| line == format!("name = \"{name}\"")), "{file}");
        let says = |key: &str| file.lines().any(|line| line.starts_with(key));
        assert!(["modulus = ", "min = ", "max = "].into_iter().any(says), "{file}");
        assert!(file.contains("[[example]]"), "{file}");
        desk.write("copy.toml", &file);
        assert_eq!(desk.printed("problems copy.toml"), file);
        desk.write("a.in", desk.printed(&format!("gen -p {name} --seed 3")));
        for line in ["gen --seed 3 -p", "count a.in --json -p"] {
            let built_in = desk.printed(&format!("{line} {name}"));
            assert_eq!(desk.printed(&format!("{line} copy.toml")), built_in, "{name}");
        }
    }
}

#[test]
fn a_printed_file_with_another_modulus_counts_by_it() {
    let desk = Desk::with(&[("a.in", "100, 100, []")]);
    desk.write("my.toml", desk.printed("problems school").replace("1e9+7", "998244353"));
    let expected = desk.printed("count --rows 100 --cols 100 --mod 998244353");
    assert_eq!(desk.printed("count -p my.toml a.in"), expected);
}

#[test]
fn count_show_and_paths_read_its_layout() {
    let desk = setter();
    desk.write("plain.txt", ".+.\n...\n");
    assert_eq!(desk.printed("count -p my.toml a.in"), "2\n");
    assert_eq!(desk.printed("paths -p my.toml a.in"), "DRR\nRRD\n");
    desk.printed("show -p my.toml a.in -o mine.csv");
    desk.printed("show plain.txt -o plain.csv");
    let read = |name| std::fs::read_to_string(desk.path().join(name)).unwrap();
    assert_eq!(read("mine.csv"), read("plain.csv"));

    // An empty 8 x 8 grid has C(14, 7) = 3432 paths.
    desk.write("empty.in", format!("8 8\n{}", "11111111\n".repeat(8)));
    assert_eq!(desk.printed("count -p my.toml empty.in"), format!("{}\n", 3432 % 1009));
    assert_eq!(desk.printed("count -p my.toml empty.in --exact"), "3432\n");
}

#[test]
fn the_name_may_be_a_path_in_any_case() {
    let desk = setter();
    desk.write("문제/My.TOML", PROBLEM);
    assert_eq!(desk.printed("count -p 문제/My.TOML a.in"), "2\n");
}

#[test]
fn gen_gives_a_zero_only_now_and_then() {
    let desk = setter();
    let copy = desk.printed("problems atcoder-dp-h");
    desk.write("copy.toml", copy.replacen("atcoder-dp-h", "copy", 1).replace("1000", "40"));
    for problem in ["my.toml", "copy.toml"] {
        let is_zero = |seed: &u32| {
            desk.write("a.in", desk.printed(&format!("gen -p {problem} --seed {seed}")));
            desk.printed(&format!("count -p {problem} --exact a.in")) == "0\n"
        };
        assert!((0..40).filter(is_zero).count() <= 5, "{problem}");
    }
}

#[test]
fn check_passes_a_right_solution() {
    let own = env!("CARGO_BIN_EXE_gridpaths");
    let command = format!("\"{own}\" count -p my.toml");
    let (status, report, errors) = setter().check(&["-p", "my.toml", "--command", &command]);
    assert!(status == 0 && report.contains("passed (mine)"), "{report}{errors}");
}

/// The report on a solution that must fail.
fn failure(desk: &Desk, solution: &str) -> Value {
    let (status, line, errors) = desk.run(&format!("check {solution} -p my.toml --json"));
    assert_eq!(status, 1, "{line}{errors}");
    serde_json::from_str(&line).unwrap()
}

#[test]
fn check_shrinks_and_diagnoses_a_program() {
    if lacks_python() {
        return;
    }
    let report = failure(&setter(), "wrong.py");
    assert_eq!(report["mistakes"], json!(["straight-as-open"]), "{report}");
    let input = report["counterexample"]["input"].as_str().unwrap();
    assert!(["2 2\n1S\n11", "2 2\n11\nS1"].contains(&input), "{report}");
}

#[test]
fn check_calls_a_function_of_any_name() {
    if lacks_python() {
        return;
    }
    let source = "def routes(m, n, puddles):\n    row = [0, 1] + [0] * m\n    \
                  for y in range(1, n + 1):\n        for x in range(1, m + 1):\n            \
                  row[x] = 0 if [x, y] in puddles else row[x] + row[x - 1]\n    \
                  return row[m] % 1000000007\n";
    let desk = Desk::with(&[("a.py", source)]);
    let school = desk.printed("problems school").replace("\"solution\"", "\"routes\"");
    desk.write("my.toml", &school);
    assert!(desk.printed("check a.py -p my.toml").contains("passed"));
    desk.write("my.toml", school.replace("1e9+7", "998244353"));
    assert_eq!(failure(&desk, "a.py")["mistakes"], json!(["wrong-modulus"]));
}

//! The module's interface, run natively. The site's tests run it as WebAssembly.

use gridpaths::problem::Problem;
use serde_json::{Value, json};

use crate::Exploration;

fn question(problem: &str, input: &str) -> Value {
    json!({ "input": input, "problem": problem, "format": "", "rules": {} })
}

fn explore(question: &Value) -> Exploration {
    Exploration::new(&question.to_string(), "en").unwrap()
}

fn edited(question: &Value, edit: Value) -> Value {
    explore(question).edit(&edit.to_string()).unwrap().parse().unwrap()
}

fn count(question: &Value) -> Value {
    explore(question).count().unwrap().parse::<Value>().unwrap()["count"].take()
}

fn table(question: &Value) -> Value {
    explore(question).table("counts", "").unwrap().parse().unwrap()
}

#[test]
fn a_drawing_is_written_in_the_judges_form() {
    let school = edited(&question("school", "4, 3, [[2,2]]"), json!({ "paint": [[2], "#"] }));
    assert_eq!(school, question("school", "4, 3, [[3,1],[2,2]]"));
    let roads = edited(&question("boj-1577", "2 2\n0"), json!({ "paint": [[1], ">"] }));
    assert_eq!(roads["input"], "2 2\n1\n1 0 1 1");
}

#[test]
fn a_drawing_that_the_judge_would_not_give_is_a_map_until_it_is_undrawn() {
    let school = question("school", "3, 2, []");
    let mirrored = edited(&school, json!({ "paint": [[1], "\\"] }));
    assert_eq!(mirrored, question("school", ".\\.\n...\n"));
    assert_eq!(count(&mirrored), "2");
    assert_eq!(edited(&mirrored, json!("clear")), school);
}

#[test]
fn in_every_problem_any_kind_can_be_painted_on_any_cell_and_nothing_else_changes() {
    // A region would cover what is painted beneath it.
    let has_region = |it: &&Problem| it.rule_names().any(|name| ["block", "keep"].contains(&name));
    let has_kinds = |it: &&Problem| it.limits().cell_numbers.is_none();
    for problem in Problem::all().iter().filter(|it| !has_region(it)).filter(has_kinds) {
        let example = question(problem.name(), &problem.examples().next().unwrap().to_string());
        for (rows, cols) in [(1, 1), (1, 3), (3, 1), (3, 3)] {
            let sized = edited(&example, json!({ "resize": [rows.to_string(), cols.to_string()] }));
            let before = table(&sized)["cells"].as_str().unwrap().to_string();
            for (index, symbol) in
                (0..rows * cols).flat_map(|it| "#+\\>v!.".chars().map(move |c| (it, c)))
            {
                let mut expected = before.clone();
                expected.replace_range(index..=index, &symbol.to_string());
                let after = edited(&sized, json!({ "paint": [[index], symbol] }));
                assert_eq!(table(&after)["cells"], expected, "{after}");
            }
        }
    }
}

#[test]
fn the_goal_follows_its_corner_and_a_moved_end_stays_inside() {
    let moved = edited(&question("school", "4, 3, [[2, 2]]"), json!({ "start": 3 }));
    assert_eq!(
        (&moved["input"], &moved["rules"]),
        (&json!("4, 3, [[2, 2]]"), &json!({ "from": "1,4" }))
    );
    let narrowed = edited(&moved, json!({ "resize": ["5", "3"] }));
    assert_eq!(
        (&narrowed["input"], &narrowed["rules"]),
        (&json!("3, 5, [[2,2]]"), &json!({ "from": "1,3" }))
    );
    assert_eq!(edited(&narrowed, json!({ "start": 0 }))["rules"], json!({}));
}

#[test]
fn a_grid_resized_past_its_problem_keeps_the_modulus() {
    let large = edited(&question("school", "4, 3, []"), json!({ "resize": ["2", "2e9"] }));
    assert_eq!((&large["problem"], &large["rules"]), (&json!(""), &json!({ "mod": "1000000007" })));
    let total: Value = explore(&large).count_on_engines(|_| ()).unwrap().parse().unwrap();
    assert_eq!(total["count"], "999999993");
}

#[test]
fn a_failure_has_its_place_or_its_field() {
    let failure = |question: Value| Exploration::new(&question.to_string(), "en").err().unwrap();
    assert_eq!(failure(question("", "....\n..o.")).place, Some([2, 3]));
    // As a plain array this would be a grid, and its count a wrong number.
    assert!(failure(question("school", "[[0,0],[0,0]]")).place.is_some());
    for (rule, value) in [("mod", "0"), ("to", "9,9"), ("from", "x"), ("colour", "red")] {
        let mut asked = question("", "..\n..");
        asked["rules"][rule] = value.into();
        assert_eq!(failure(asked).field.as_deref(), Some(rule));
    }
}

#[test]
fn the_table_and_the_engines_give_the_same_count() {
    let examples = Problem::all()
        .iter()
        .flat_map(|it| it.examples().map(|one| question(it.name(), &one.to_string())));
    let corner_cases = [".", "#", ".#\n#.", "..\n.#", "+\\\n\\!"].map(|map| question("", map));
    let backward =
        edited(&edited(&question("", "..\n.."), json!({ "start": 1 })), json!({ "goal": 2 }));
    for asked in examples.chain(corner_cases).chain([backward]) {
        let exploration = explore(&asked);
        if exploration.summary().unwrap().contains(r#""isDrawable":true"#) {
            assert_eq!(
                exploration.count().unwrap(),
                exploration.count_on_engines(|_| ()).unwrap(),
                "{asked}"
            );
        }
    }
}

#[test]
fn rules_add_to_a_problems_own_and_outlive_it() {
    let mut king = question("boj-14494", "3 3");
    assert_eq!(count(&king), "13");
    king["rules"] = json!({ "via": "2,2; 2,3;", "no-corner-cutting": "true" });
    assert_eq!(count(&king), "3");

    // This judge has no walls, so the drawing becomes a plain grid with the same rules.
    let walled = edited(&king, json!({ "paint": [[1], "#"] }));
    assert_eq!(
        (&walled["problem"], &walled["rules"]["step"]),
        (&json!(""), &json!("0,1; 1,0; 1,1"))
    );
    assert_eq!(count(&walled), "1");
    assert_eq!(edited(&walled, json!({ "resize": ["3", "2"] }))["rules"]["via"], "2,2");
}

#[test]
fn an_edit_drops_work_only_if_it_takes_a_drawn_cell_or_a_rule() {
    let mut asked = question("", "....\n.#..\n....\n....");
    asked["rules"] = json!({ "via": "1,3" });
    let drops = |edit: Value| explore(&asked).drops(&edit.to_string()).unwrap();
    assert!(!drops(json!({ "resize": ["2", "3"] })));
    assert!(drops(json!({ "resize": ["1", "4"] })));
    assert!(drops(json!({ "resize": ["4", "2"] })));
    assert!(drops(json!("clear")));
}

fn best(question: &Value) -> Value {
    explore(question).count().unwrap().parse::<Value>().unwrap()["best"].take()
}

#[test]
fn a_number_that_is_typed_keeps_the_judges_form_if_that_can_hold_it() {
    let triangle = question("programmers-43105", "[[7], [3, 8], [8, 1, 0]]");
    let typed = edited(&triangle, json!({ "number": [8, "9"] }));
    assert_eq!(typed, question("programmers-43105", "[[7],[3,8],[8,1,9]]"));
    assert_eq!((best(&typed), &table(&typed)["path"]), (json!("24"), &json!([0, 4, 8])));
    let grown = edited(&typed, json!({ "resize": ["4", "3"] }));
    assert_eq!(grown["input"], "[[7],[3,8],[8,1,9],[1,1,1,1]]");

    let negative = edited(&typed, json!({ "number": [4, "-8"] }));
    assert_eq!((&negative["problem"], best(&negative)), (&json!(""), json!("18")));
    assert!(explore(&typed).edit(r#"{"number": [0, "x"]}"#).is_err());
}

#[test]
fn every_problem_with_numbers_outlives_an_edit_and_its_rules_outlive_it() {
    for problem in Problem::all().iter().filter(|it| it.limits().cell_numbers.is_some()) {
        let example = problem.examples().max_by_key(|it| it.grid().rows()).unwrap();
        let (asked, cell) = (question(problem.name(), &example.to_string()), example.grid().cols());
        let typed = edited(&asked, json!({ "number": [cell, "2"] }));
        assert_eq!((&typed["problem"], &typed["rules"]), (&asked["problem"], &json!({})));
        let plain = edited(
            &edited(&typed, json!({ "number": [cell, "999999"] })),
            json!({ "number": [cell, "2"] }),
        );
        assert_eq!(plain["problem"], "");
        assert_eq!(table(&plain)["texts"], table(&typed)["texts"], "{plain}");
    }
}

#[test]
fn a_rule_that_needs_numbers_brings_them_and_takes_them_away() {
    let least = edited(&question("", "..\n#.\n.."), json!({ "switch": ["min", true] }));
    assert_eq!((&least["input"], best(&least)), (&json!("1 1\n# 1\n1 1\n"), json!("4")));
    let most = edited(&least, json!({ "switch": ["max", true] }));
    assert_eq!(most["rules"], json!({ "max": "true" }));
    assert_eq!(edited(&most, json!({ "switch": ["max", false] })), question("", "..\n#.\n..\n"));

    // The first row now reads like the size of the rest.
    let sized =
        edited(&edited(&least, json!({ "number": [0, "2"] })), json!({ "number": [1, "2"] }));
    assert_eq!(best(&sized), "6");
}

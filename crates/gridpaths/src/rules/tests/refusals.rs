//! Malformed rules, rules that contradict each other, and jobs that are too large.

use super::{empty, query};
use crate::problem::Problem;
use crate::table::Window;
use crate::{ErrorKind, Pos, Rules};

const E18: u64 = 1_000_000_000_000_000_000;

#[test]
fn a_malformed_rule_is_an_error_with_its_place() {
    for (name, text, column, words) in [
        ("step", "0,0", 1, "goes nowhere"),
        ("step", "-1,1", 1, "negative"),
        ("step", "0,-1", 1, "must also go down"),
        ("slide", "1", 2, "expected `,`"),
        ("heading", "1,2e18", 1, "largest side"),
        ("moves", "knight", 1, "king, rook, queen"),
        ("turns", "..", 3, "expected a number"),
        ("turns", "1..2..3", 5, "expected the end"),
        ("via", "2,0", 3, "count from 1"),
        ("block", "1,1:2", 6, "expected `,`"),
        ("no-right-angles", "no", 1, "expected the end"),
        ("keep", "col = row", 5, "one of < <="),
        ("keep", "col <= x", 8, "`row` or `col`"),
        ("keep", "col * row < 5", 1, "not linear"),
        ("keep", "col / 2 < row", 1, "not linear"),
        ("keep", "1e19 * col < row", 1, "2^63"),
        ("keep", "col < 1 / 0", 1, "divides by zero"),
    ] {
        let error = Rules::new().add(name, text).unwrap_err();
        assert!(error.message().contains(words), "{name} {text}: {error}");
        assert_eq!(error.place().unwrap().column(), column, "{name} {text}: {error}");
    }
    assert!(Rules::new().add("turn_gap", "2").unwrap_err().message().contains("`turn-gap`"));
}

#[test]
fn an_inequality_may_be_written_in_many_ways() {
    let same = [
        "3 * row + 1 >= 2 * col",
        "2col - 3row < 2",
        "2(col - row) <= row + 1",
        "-(1 + 3 row) <= col * -2",
    ];
    for text in same {
        assert_eq!(
            query(&format!("keep {text}")).get_rules().keep[0].to_string(),
            "2 * col <= 3 * row + 1"
        );
    }
}

#[test]
fn rules_that_make_no_sense_on_a_grid_are_errors() {
    for (rules, words) in [
        ("moves king; slide 2,2", "heading of the step 1,1"),
        ("slide 0,1; slide 0,2", "heading of the slide"),
        ("turns 3..2", "empty"),
        ("block 3,3:2,4", "top left"),
        ("block 1,1:5,4", "outside"),
        ("via 4,5", "outside"),
        ("straight 5,1", "outside"),
    ] {
        let error = query(rules).count(&empty(4, 4)).unwrap_err();
        assert!(error.kind() == ErrorKind::Invalid && error.message().contains(words), "{error}");
    }
    let (king, grid) = (query("moves king"), empty(4, 4));
    assert!(king.flows(&grid, Window::whole(&grid)).is_err());
    assert!(king.visits(&grid, Window::whole(&grid)).is_err());
}

#[test]
fn a_faulty_rule_in_a_problems_file_has_its_line() {
    for (line, at, words) in [
        ("via = \"n + 1, 1\"", 4, "outside the grid"),
        ("step = [\"1,0\", \"n - 2, 1\"]", 7, "negative"),
        ("turns = [\"1\"]", 7, "text in quotes"),
        ("no-corner-cutting = \"yes\"", 7, "true or false"),
        ("keep = \"col < m\"", 7, "`m`"),
        ("turn_gap = 2", 7, "`turn-gap`"),
    ] {
        let file = format!(
            "name = 'a'\nmodulus = 7\ninput = [{{ name = 'n', range = '1..9' }}]\n\
             [grid]\nrows = 'n'\ncols = 'n'\n{line}"
        );
        let error = Problem::load(file.as_bytes()).unwrap_err();
        assert!(error.message().contains(words), "{error}");
        assert_eq!(error.place().unwrap().line(), at, "{error}");
    }
}

#[test]
fn contradictions_give_zero_and_say_why_at_any_size() {
    for (rules, words) in [
        ("via 2,5; via 5,2", "both of the via cells"),
        ("via 3,3; block 2,2:4,4", "via cell 3,3 is blocked"),
        ("keep col < row", "blocks the start"),
        ("keep row + col < 9", "blocks the goal"),
        ("step 2,0; step 0,2; step 2,2", "no sequence"),
        ("step 1,2; step 0,1", "no sequence"),
        ("turns 3e18", "room for"),
        ("turns 0", "without a turn"),
        ("no-right-angles", "without a turn"),
    ] {
        let answer = query(rules).count_input(empty(E18, E18).into()).unwrap();
        assert!(
            answer.count().is_zero() && answer.why_zero().unwrap().to_string().contains(words),
            "{answer:?}"
        );
    }
    let behind = query("via 1,1").start(Pos { row: 1, col: 0 });
    assert!(
        behind.contradiction(&empty(3, 3)).unwrap().unwrap().to_string().contains("not between")
    );
}

#[test]
fn what_is_too_large_is_refused_at_once() {
    for (rules, side, words) in [
        ("moves queen", 20_000_000, "digits"),
        ("moves queen", 1_000_000, "limit"),
        ("moves king; turns ..1e17", E18, "digits"),
        ("moves king; turns 1e9; turn-gap 1e9", E18, "limit"),
        ("step 1e17,1; step 1,0; step 0,1; no-corner-cutting", E18, "limit"),
    ] {
        let (query, grid) = (query(rules), empty(side, side));
        let error = query.plan(&grid).unwrap_err();
        assert!(error.message().contains(words), "{rules}: {error}");
        let corner = Window::new(grid.last(), grid.last()).unwrap();
        for error in [
            query.clone().modulus(7).count(&empty(E18, E18)).err(),
            query.diagonal(&grid).err(),
            query.counts(&grid, corner).err(),
            query.through(&grid, corner).err(),
            query.arrivals(&grid, Window::new(grid.last(), grid.last()).unwrap()).err(),
            query.landings(&grid, Window::new(Pos::default(), Pos::default()).unwrap()).err(),
            query.paths(&grid).err(),
            query.samples(&grid, 1, 0).err(),
        ] {
            assert_eq!(error.map(|error| error.kind()), Some(ErrorKind::Limit), "{rules}");
        }
    }
}

#[test]
fn a_region_costs_only_what_it_keeps() {
    // A band two cells wide has one path, on a grid that is far too large to sweep.
    let grid = empty(200_000, 200_000);
    let band = query("keep row <= col <= row + 1; turn-gap 1; heading 1,0");
    assert_eq!(band.clone().modulus(7).count(&grid).unwrap(), 1);
    assert_eq!(band.paths(&grid).unwrap().count(), 1);
}

#[test]
fn a_broken_path_is_told_which_rule_it_breaks() {
    let grid = "....\n.#.!\n..+.\n....".parse().unwrap();
    for (rules, path, words) in [
        ("", "R(1,1)", "step 2 goes by 1,1 from 1,2, which is not one of the steps"),
        ("moves king; no-corner-cutting", "R(1,1)", "cuts the corner of 2,2"),
        ("moves king", "D(1,1)R(1,1)", "a path that came from the left must go right"),
        ("moves queen", "(0,3)(3,0)", "through 2,4, a dead end cell"),
        ("moves queen", "(3,3)", "into 2,2, which is blocked"),
        ("moves rook; via 2,1", "(3,0)(0,3)", "misses the via cell 2,1"),
        ("turns ..1", "DDRD", "past the limit of 1"),
        ("turns 2..", "DDDRRR", "too few turns: 1, and not 2"),
        ("turn-gap 2", "DDRD", "less than 2 steps after"),
        ("moves king; no-right-angles; heading 0,1", "D", "right angle"),
    ] {
        let error = query(rules).trace(&grid, &path.parse().unwrap()).unwrap_err();
        assert!(error.message().contains(words), "{error}");
    }
}

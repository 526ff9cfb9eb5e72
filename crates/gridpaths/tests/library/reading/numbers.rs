//! Grids whose cells hold numbers.

use gridpaths::{Format, Grid, Input, Query, Remedy, Rules};

use super::resaved;

fn read(bytes: &[u8]) -> gridpaths::Result<Grid> {
    Ok(Query::new().load(Input::open_numbers(bytes, None, &[])?)?.grid)
}

fn query(rule: &str) -> Query {
    let mut rules = Rules::new();
    rules.add(rule, "").unwrap();
    Query::new().rules(rules)
}

#[track_caller]
fn assert_all_read_as(texts: &[&str], grid: &str) {
    for bytes in texts.iter().flat_map(|text| resaved(text)) {
        let read = read(&bytes).map(|it| it.to_string()).map_err(|it| it.to_string());
        assert_eq!(read, Ok(grid.into()), "{:?}", String::from_utf8_lossy(&bytes));
    }
}

#[test]
fn a_rectangle_is_read_in_every_layout() {
    let texts = [
        "1 2 3\n10 -5 0\n",
        "2 3\n1 2 3\n10 -5 0\n",
        "1,2,3\n10,-5,0\n",
        "1;2;3\n10,0;-5,0;0\n",
        "1\t2\t3\n10\t−5\t0\n",
        " 1  2  3\n10 -5  0\n",
        "\"1\",\"2\",\"3\"\n\"10\",\"-5\",\"0\"\n",
        "1.0 +2 3.\n1.000e+01 -5.00 -0\n",
        "１ ２ ３\n１０ －５ ０\n",
        "a,b,c\n1,2,3\n10,-5,0\n",
        ",0,1,2\n0,1,2,3\n1,10,-5,0\n",
        "| a | b | c |\n|---|---|---|\n| 1 | 2 | 3 |\n| 10 | -5 | 0 |\n",
        "[[1,2,3],[10,-5,0]]\n",
        "int[][] grid = {{1, 2, 3},\n{10, -5, 0}};\n",
        "array([[ 1.,  2.,  3.],\n[10., -5.,  0.]])\n",
    ];
    assert_all_read_as(&texts, "1 2 3\n10 -5 0\n");
    assert_all_read_as(
        &["E 2 3\n2 X 2\n1 2 S\n", "[\"E23\",\"2X2\",\"12S\"]\n"],
        "0 2 3\n2 # 2\n1 2 0\n",
    );
}

#[test]
fn a_triangle_is_read_as_it_is_written() {
    let texts = [
        "7\n3 8\n8 1 10\n",
        "3\n7\n3 8\n8 1 10\n",
        "    7\n  3   8\n8   1  10\n",
        "7,,\n3,8,\n8,1,10\n",
        ",,7,,\n,3,,8,\n8,,1,,10\n",
        "[[7], [3, 8], [8, 1, 10]]\n",
    ];
    assert_all_read_as(&texts, "7\n3 8\n8 1 10\n");
    assert_eq!(query("max").best(&read(texts[0].as_bytes()).unwrap()).unwrap(), Some(25));
}

#[test]
fn bad_numbers_are_errors_with_their_place() {
    for (text, line, column, words) in [
        ("1 2 3\n4 1.5 6", 2, 3, "fraction"),
        ("1 2 3\n4 9223372036854775808 6", 2, 3, "too large"),
        ("1,2,3\n4,1.23457E+11,6", 2, 3, "rounded"),
        ("1 2 3\n4 5 6\n7 8", 3, 4, "too short"),
        ("1 2 3\n4 5 6\n7 8 9 1", 3, 7, "too long"),
        ("7\n3 8\n8 1 0\n2 7 4", 4, 6, "too short"),
        ("1 2 3\n4 5 6\n7 8x 9", 3, 4, "after a cell"),
        ("[[1],[2,3],[4,5]]", 1, 16, "too short"),
        ("2 2\n1 2\n3 4", 1, 1, "two layouts"),
    ] {
        let error = read(text.as_bytes()).expect_err(text);
        let place = error.place().map(|it| (it.line(), it.column()));
        assert!(
            place == Some((line, column)) && error.message().contains(words),
            "{text}: {error}"
        );
    }
    for (format, best) in [(Format::Map, 9), (Format::SizedMap, 7)] {
        let input = Input::open_numbers("2 2\n1 2\n3 4".as_bytes(), Some(format), &[]).unwrap();
        assert_eq!(query("min").best_input(input).unwrap().sum(), Some(best));
    }
}

#[test]
fn numbers_without_a_rule_for_them_suggest_one() {
    for text in
        ["1 3 1\n1 5 1\n4 2 1", "[[1,3,1],[1,5,1]]", "5\n7\n3 8\n8 1 0", "10,20,30\n40,50,60"]
    {
        let error = super::read(text.as_bytes()).expect_err(text);
        assert!(error.remedies().contains(&Remedy::Numbers), "{text}: {error}");
    }
}

#[test]
fn sums_past_64_bits_are_exact() {
    let text = format!("{0} {0} {0}\n{1} {1} {0}\n", i64::MAX, i64::MIN);
    let best = |rule| query(rule).best_input(Input::open_numbers(text.as_bytes(), None, &[])?);
    assert_eq!(best("max").unwrap().sum(), Some(4 * i128::from(i64::MAX)));
    assert_eq!(best("min").unwrap().sum(), Some(-2));
}

#[test]
fn the_edge_of_a_buffer_may_fall_anywhere() {
    for digits in [1, 3, 7, 17] {
        let number =
            |row: i64, col: i64| (row * 7919 + col * col).pow(2) % 10i64.pow(digits) - col % 3;
        let rows = Vec::from_iter(
            (0..400).map(|row| Vec::from_iter((0..203).map(|col| number(row, col)))),
        );
        let grid = Grid::from_numbers(&rows).unwrap();
        for (between, after) in
            [(" ", "\n"), (",", "\r\n"), (", ", "\n"), ("\t", "\n"), ("  ", " \n")]
        {
            let text = grid.to_string().replace(' ', between).replace('\n', after);
            assert!(read(text.as_bytes()).unwrap() == grid, "{digits} {between:?}");
        }
    }
}

//! The files that `check FOLDER -o` writes for a tutor.

use std::fs;

use serde_json::json;

use crate::desk::{Desk, lacks_python};

/// It reads a puddle as [row, column].
const SWAPPED: &str = "\
def solution(m, n, puddles):
    row = [0, 1] + [0] * m
    for y in range(1, n + 1):
        for x in range(1, m + 1):
            row[x] = 0 if [y, x] in puddles else row[x] + row[x - 1]
    return row[m] % 1000000007
";

fn class() -> Desk {
    let cell = |source: &str| json!({"cell_type": "code", "source": source});
    let cells = [cell("%config InlineBackend"), cell(&SWAPPED.replace("[y, x]", "[x, y]"))];
    Desk::with(&[
        ("=1+1 김.py", SWAPPED),
        ("b.py", "def solution(m, n, puddles):\n    raise Exception('<script>=A1')\n"),
        ("c.kt", "fun solution() = 0"),
        ("d.ipynb", &json!({ "cells": cells }).to_string()),
        ("e.java.txt", ""),
        ("notes.txt", ""),
    ])
}

#[test]
fn the_spreadsheet_has_a_row_for_all_that_may_be_a_solution() {
    if lacks_python() {
        return;
    }
    let desk = class();
    let (status, ..) = desk.check(&["=1+1 김.py", ".", "-o", "class.csv", "--lang", "ko"]);
    let bytes = fs::read(desk.path().join("class.csv")).unwrap();
    assert!(status == 2 && bytes.starts_with("\u{FEFF}파일,".as_bytes()));
    let rows =
        Vec::from_iter(csv::Reader::from_reader(&bytes[..]).into_records().map(Result::unwrap));
    let verdicts = Vec::from_iter(rows.iter().map(|row| &row[2]));
    assert_eq!(verdicts, ["오답", "오답", "런타임 에러", "검사하지 못함", "통과", "검사하지 못함"]);
    assert_eq!(&rows[0][0], "'=1+1 김.py");
    assert!(
        rows[0][3].contains("swapped-coordinates") && rows[0][4].contains("5번째 줄"),
        "{rows:?}"
    );
    assert_eq!(&rows[0][5], "3, 1, [[2,1]]\n기댓값: 0\n실행 결과: 1");
    assert!(rows[3][4].contains("파일이 아닙니다"), "{rows:?}");
}

#[test]
fn the_page_groups_by_mistake_and_keeps_messages_text() {
    if lacks_python() {
        return;
    }
    let desk = class();
    desk.check(&[".", "-o", "class.html"]);
    let page = fs::read_to_string(desk.path().join("class.html")).unwrap();
    let headings =
        page.split("</h2>").filter_map(|it| Some(it.rsplit_once("<h2")?.1.split_once('>')?.1));
    assert_eq!(
        Vec::from_iter(headings),
        [
            "Coordinates in the wrong order (swapped-coordinates): 1",
            "crash: 1",
            "not checked: 2",
            "passed: 1"
        ]
    );
    assert!(page.contains("&lt;script&gt;=A1") && !page.contains("<script"), "{page}");
    assert!(page.contains("<caption>The solution's row</caption>"), "{page}");
}

#[test]
fn a_file_that_cannot_be_written_is_refused_before_any_check() {
    let (status, reports, message) = class().check(&[".", "-o", "nowhere/class.csv"]);
    assert!(status == 2 && reports.is_empty() && message.contains("cannot write"), "{message}");
}

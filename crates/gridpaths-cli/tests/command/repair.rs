//! The steps in which `gridpaths check` gives a repair away.

use std::fs;
use std::process::Command;

use crate::desk::{Desk, lacks, lacks_python};
use serde_json::{Value, json};

const LEAVES_THE_ROW: &str = "\
def solution(m, n, puddles):
    ways = [[0] * (m + 1) for _ in range(n + 1)]
    ways[1][0] = 1
    for y in range(1, n + 1):
        for x in range(1, m + 1):
            if [x, y] in puddles:  # 웅덩이
                break
            ways[y][x] = (ways[y][x - 1] + ways[y - 1][x]) % 1000000007
    return ways[n][m]
";

#[test]
fn the_line_is_quoted_and_the_change_is_held_back() {
    if lacks_python() {
        return;
    }
    let (status, report, _) = Desk::with(&[("a.py", LEAVES_THE_ROW)]).check(&["a.py"]);
    let (_, hint) = report.split_once("A change at line 7 makes it pass:\n").expect(&report);
    assert!(
        hint.starts_with("   7 | break\n") && hint.contains("a.py -p school --repair"),
        "{hint}"
    );
    assert!(status == 1 && !report.contains("continue"), "{report}");
}

#[test]
fn git_applies_the_diff_however_the_file_was_saved() {
    if lacks_python() || lacks(&["git"]) {
        return;
    }
    let saved = |text: &str| {
        let windows = text.trim_end().replace('\n', "\r\n");
        let (before, after) = windows.split_once("웅덩이").unwrap();
        let cp949 = [before.as_bytes(), b"\xBF\xF5\xB5\xA2\xC0\xCC", after.as_bytes()].concat();
        [format!("\u{FEFF}{text}").into_bytes(), cp949]
    };
    let repaired = saved(&LEAVES_THE_ROW.replace("break", "continue"));
    for (original, repaired) in saved(LEAVES_THE_ROW).into_iter().zip(repaired) {
        let (desk, name) = (Desk::with(&[]), "week 1/my file.py");
        desk.write(name, &original);
        desk.write("fix.diff", desk.command(&["check", name, "--repair"]).output().unwrap().stdout);
        assert_eq!(fs::read(desk.path().join(name)).unwrap(), original);
        let mut git = Command::new("git");
        git.args(["-c", "core.autocrlf=false", "apply", "fix.diff"]).current_dir(desk.path());
        let applied = git.output().unwrap();
        assert!(applied.status.success(), "{applied:?}");
        assert_eq!(fs::read(desk.path().join(name)).unwrap(), repaired);
    }
}

#[test]
fn a_folder_is_searched_only_on_request() {
    if lacks_python() {
        return;
    }
    let desk = Desk::with(&[("class/a.py", LEAVES_THE_ROW)]);
    let repair = |arguments: &[&str]| {
        serde_json::from_str::<Value>(&desk.check(arguments).1).unwrap()["repair"].take()
    };
    assert_eq!(repair(&["class", "--json"]), Value::Null);
    assert_eq!(repair(&["class/a.py", "--json", "--no-repair"]), Value::Null);
    let expected = json!({"lines": [7], "source": LEAVES_THE_ROW.replace("break", "continue")});
    assert_eq!(repair(&["class", "--json", "--repair"]), expected);
}

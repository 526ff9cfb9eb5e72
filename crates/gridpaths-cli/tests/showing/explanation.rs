//! `show --cell`.

use crate::{PEDESTRIAN, SCHOOL, stdout};

fn explained(arguments: &str) -> Vec<String> {
    let shown = stdout(&format!("show {arguments}"));
    shown.rsplit("\n\n").next().unwrap().lines().map(|line| line.trim().into()).collect()
}

#[test]
fn a_straight_cell_keeps_its_two_directions_apart() {
    let lines = [
        "Cell 3,5 is straight: a path from above must go down, and one from the left must go right.",
        "From above: 0 (2,5 is blocked)",
        "From the left: 2 (cell 3,4)",
        "Paths that end here: 0 + 2 = 2",
        "It lets out: 2 to the right, 0 downward",
        "Paths to the goal through here: 0 in × 0 onward + 2 in × 1 onward = 2",
    ];
    assert_eq!(explained(&format!("{PEDESTRIAN} --cell 3,5 --view through --lang en")), lines);
}

#[test]
fn a_reduction_is_shown_only_where_there_is_one() {
    let sum = |arguments: &str| {
        explained(&format!("--lang en --rows 40 --cols 40 {arguments}")).remove(3)
    };
    assert_eq!(sum("--mod 7 --cell 3,3"), "Paths that end here: 3 + 3 = 6");
    assert_eq!(sum("--mod 7 --cell 3,4"), "Paths that end here: 4 + 6 = 10, reduced: 10 mod 7 = 3");
    assert_eq!(
        sum("--mod 2^64-1 --cell 35,35"),
        "Paths that end here: 14226520737620288370 + 14226520737620288370 = 28453041475240576740, \
         reduced: 28453041475240576740 mod 18446744073709551615 = 10006297401531025125"
    );
    assert_eq!(
        sum("--cell 35,35"),
        "Paths that end here: 14226520737620288370 + 14226520737620288370 = 28453041475240576740"
    );
}

#[test]
fn the_start_and_a_blocked_cell_are_not_sums() {
    let start = explained(&format!("{SCHOOL} --cell 1,1 --lang en"));
    assert_eq!(start[0], "Cell 1,1 (x=1, y=1, the start) is open: a path may go right or down.");
    assert_eq!(start[1], "Paths that end here: the path of no steps = 1");
    let blocked = explained(&format!("{SCHOOL} --cell 2,2 --lang en"));
    assert_eq!(blocked[0], "Cell 2,2 (x=2, y=2) is blocked: no path may enter it.");
    assert_eq!(blocked[3..], ["Paths that end here: 0 (no path reaches it)"]);
}

#[test]
fn korean_has_the_same_numbers() {
    let lines = explained(&format!("{SCHOOL} --cell 2,4 --view heat --lang ko"));
    assert_eq!(lines[3], "여기까지 오는 경로: 1 + 1 = 2");
    assert_eq!(lines[5], "전체 경로 중 비율: 50%");
}

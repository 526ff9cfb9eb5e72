//! The first sentence about a cell: which it is, and where a path may go from it.

use gridpaths::{Cell, Heading, Pos, Step};

use super::description::Frame;
use super::words;
use crate::lang::{Lang, pick};

pub(super) fn introduction(frame: &Frame, pos: Pos, lang: Lang) -> String {
    let cell = frame.cell(pos);
    let axes = frame.judge_axes.then(|| format!("x={}, y={}", pos.col + 1, pos.row + 1));
    let ([is_start, is_goal], rules) = (frame.is_end(pos), &frame.rules);
    let start = if rules.from_top { "a start" } else { "the start" };
    let goal = if rules.to_bottom { "a goal" } else { "the goal" };
    let start = is_start.then(|| pick(lang, start, "출발 칸").to_string());
    let goal = is_goal.then(|| pick(lang, goal, "도착 칸").to_string());
    let via = frame.rules.via.contains(&pos).then(|| pick(lang, "a via cell", "경유 칸").into());
    let asides = [axes, start, goal, via].into_iter().flatten().collect::<Vec<_>>().join(", ");
    let name = if asides.is_empty() { pos.to_string() } else { format!("{pos} ({asides})") };
    if frame.grid.is_beside_triangle(pos) {
        return pick(
            lang,
            format!("Cell {pos} is outside the triangle."),
            format!("{pos}: 삼각형의 바깥입니다."),
        );
    }
    match frame.own_number(pos).filter(|_| cell == Cell::Open) {
        Some(0) if rules.jumps => {
            let english = format!("Cell {name} holds 0: no path goes on from it.");
            return pick(
                lang,
                english,
                format!("{name}: 적힌 수는 0입니다. 여기서는 더 갈 수 없습니다."),
            );
        }
        Some(number) if rules.jumps => {
            let english = format!("Cell {name} holds {number}: a step from it is that long.");
            return pick(
                lang,
                english,
                format!("{name}: 적힌 수는 {number}입니다. 정확히 {number}칸을 점프합니다."),
            );
        }
        Some(number) => {
            return pick(
                lang,
                format!("Cell {name} holds {number}."),
                format!("{name}: 적힌 수는 {number}입니다."),
            );
        }
        None => {}
    }
    let (kind, allows) = (words::kind(cell, lang), allows(frame, pos, lang));
    let article = if matches!(cell, Cell::Mirror | Cell::DeadEnd) { "a " } else { "" };
    let english = format!("Cell {name} is {article}{kind}: {allows}.");
    pick(lang, english, format!("{name}: {kind}입니다. {allows}."))
}

fn allows(frame: &Frame, pos: Pos, lang: Lang) -> String {
    let cell = frame.cell(pos);
    let has_come = pos != frame.start || frame.rules.heading.is_some();
    let minds_way_in = cell.depends_on_arrival() && has_come;
    let goes_right_and_down = frame.rules.headings() == [Step::RIGHT, Step::DOWN];
    let (english, korean) = match cell {
        Cell::Blocked => ("no path may enter it", "어떤 경로도 들어올 수 없습니다"),
        _ if minds_way_in && goes_right_and_down => {
            let [above, left] =
                [Heading::Down, Heading::Right].map(|it| exits(cell, Some(it), lang));
            let english = format!("a path from above {above}, and one from the left {left}");
            return pick(
                lang,
                english,
                format!("위에서 온 경로는 {above}. 왼쪽에서 온 경로는 {left}"),
            );
        }
        Cell::Straight if has_come => {
            ("a path must keep its heading", "오던 방향으로만 갈 수 있습니다")
        }
        Cell::Mirror if has_come => (
            "a path must exchange the two parts of its heading",
            "오던 방향의 가로와 세로를 맞바꿔서 가야 합니다",
        ),
        Cell::Open | Cell::Straight | Cell::Mirror if !goes_right_and_down => (
            "a path may take any step that the rules allow",
            "규칙이 허락하는 어느 쪽으로든 갈 수 있습니다",
        ),
        _ => return format!("{}{}", pick(lang, "a path ", ""), exits(cell, None, lang)),
    };
    pick(lang, english, korean).into()
}

/// Where a path may go from `cell`. One that starts there has no `arriving` heading.
fn exits(cell: Cell, arriving: Option<Heading>, lang: Lang) -> &'static str {
    let allows = |leaving| cell.allows(arriving, leaving);
    let (english, korean) = match (allows(Heading::Right), allows(Heading::Down)) {
        (true, true) => ("may go right or down", "오른쪽이나 아래로 갈 수 있습니다"),
        (true, false) => ("must go right", "오른쪽으로만 갈 수 있습니다"),
        (false, true) => ("must go down", "아래로만 갈 수 있습니다"),
        (false, false) => ("may enter but not leave", "들어올 수는 있지만 나갈 수 없습니다"),
    };
    pick(lang, english, korean)
}

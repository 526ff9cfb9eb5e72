//! The captions and legends of figures, in each language.

use gridpaths::problem::Problem;
use gridpaths::table::Window;
use gridpaths::{Cell, Count, Objective, Pos, Step};

use super::description::{Frame, LegendKey};
use super::shorten::shorten;
use crate::lang::{Lang, pick};
use crate::view::View;

/// A longer total would not fit a line.
const LONGEST_TOTAL: usize = 60;

/// What a reader of `lang` calls a problem: its judge's title, unless that is Korean and they are not.
pub fn problem_title(problem: &Problem, lang: Lang) -> &str {
    problem.title().filter(|title| lang == Lang::Ko || title.is_ascii()).unwrap_or(problem.name())
}

/// What the cells of a view hold.
pub(crate) fn title(view: View, frame: &Frame<'_>, lang: Lang) -> &'static str {
    let (english, korean) = match view {
        View::Counts if frame.rules.objective == Some(Objective::Min) => {
            ("The least sum from the start to each cell", "출발 칸에서 각 칸까지의 최소 합")
        }
        View::Counts if frame.rules.objective == Some(Objective::Max) => {
            ("The greatest sum from the start to each cell", "출발 칸에서 각 칸까지의 최대 합")
        }
        View::Directions if frame.rules.objective.is_some() => (
            "Best paths that each cell lets out with each heading",
            "각 칸에서 방향별로 나가는 최적 경로의 수",
        ),
        View::Through if frame.rules.objective.is_some() => {
            ("Best paths that visit each cell", "각 칸을 지나는 최적 경로의 수")
        }
        View::Heat if frame.rules.objective.is_some() => {
            ("Share of the best paths that visit each cell", "각 칸을 지나는 최적 경로의 비율")
        }
        View::Counts => {
            ("Paths from the start to each cell", "출발 칸에서 각 칸까지 가는 경로의 수")
        }
        View::Directions if frame.rules.headings() != [Step::RIGHT, Step::DOWN] => (
            "Paths that each cell lets out with each heading",
            "각 칸에서 방향별로 나가는 경로의 수",
        ),
        View::Directions => (
            "Paths that each cell lets out, right and down",
            "각 칸에서 오른쪽과 아래로 나가는 경로의 수",
        ),
        View::Through => {
            ("Paths to the goal that visit each cell", "각 칸을 지나 도착하는 경로의 수")
        }
        View::Heat => ("Share of the paths that visit each cell", "각 칸을 지나는 경로의 비율"),
    };
    pick(lang, english, korean)
}

/// What the best sum is called.
pub(crate) fn best_sum(objective: Objective, lang: Lang) -> &'static str {
    match objective {
        Objective::Min => pick(lang, "Least sum", "최소 합"),
        Objective::Max => pick(lang, "Greatest sum", "최대 합"),
    }
}

/// The lines under a title: the best sum and the count if they are known, the modulus,
/// and the window if there is one.
pub(crate) fn facts(
    frame: &Frame<'_>,
    best: Option<i128>,
    total: Option<&Count>,
    modulus: Option<u64>,
    lang: Lang,
) -> Vec<String> {
    let Frame { grid, window, .. } = frame;
    let place = |pos| frame.name_of(pos);
    let name = |end: Option<Pos>, row: &str| end.map_or(row.into(), place);
    let start = name(frame.end_cells()[0], pick(lang, "the top row", "맨 윗줄"));
    let goal = name(frame.end_cells()[1], pick(lang, "the bottom row", "맨 아랫줄"));
    let best = frame.rules.objective.zip(best).map(|(objective, sum)| {
        let label = best_sum(objective, lang);
        let english = format!("{label} from {start} to {goal}: {sum}");
        pick(lang, english, format!("{start}에서 {goal}까지의 {label}: {sum}"))
    });
    let answer = total.map(|total| {
        let total = shorten(&total.to_string(), LONGEST_TOTAL);
        if best.is_some() {
            let english = format!("Paths with that sum: {total}");
            return pick(lang, english, format!("그 합이 되는 경로의 수: {total}"));
        }
        let english = format!("Paths from {start} to {goal}: {total}");
        pick(lang, english, format!("{start}에서 {goal}까지 가는 경로의 수: {total}"))
    });
    let answer = match (answer, modulus) {
        (Some(answer), Some(m)) => Some(format!("{answer} (mod {m})")),
        (None, Some(m)) => {
            Some(pick(lang, format!("Counts are mod {m}"), format!("모든 수는 mod {m}")))
        }
        (answer, None) => answer,
    };
    let part = (*window != Window::whole(grid)).then(|| {
        let [first, last] = [window.first(), window.last()].map(place);
        let (rows, cols) =
            if frame.judge_axes { (grid.cols(), grid.rows()) } else { (grid.rows(), grid.cols()) };
        let english = format!("Window {first}:{last} of a {rows} x {cols} grid");
        pick(lang, english, format!("{rows} x {cols} 격자 중 {first}:{last} 부분"))
    });
    best.into_iter().chain(answer).chain(part).collect()
}

pub(super) fn kind(cell: Cell, lang: Lang) -> &'static str {
    let english = cell.name();
    let korean = match cell {
        Cell::Open => "빈 칸",
        Cell::Blocked => "막힌 칸",
        Cell::Straight => "직진 칸",
        Cell::Mirror => "거울 칸",
        Cell::RightOnly => "오른쪽 전용 칸",
        Cell::DownOnly => "아래쪽 전용 칸",
        Cell::DeadEnd => "막다른 칸",
        _ => english,
    };
    pick(lang, english, korean)
}

/// What a cell is called that a rule has made of this kind.
pub(super) fn kind_by_rule(cell: Cell, lang: Lang) -> String {
    let kind = kind(cell, lang);
    pick(lang, format!("{kind} by a rule"), format!("{kind}(규칙)"))
}

pub(super) fn meaning(key: LegendKey, lang: Lang) -> &'static str {
    let (english, korean) = match key {
        LegendKey::Kind(cell) => return kind(cell, lang),
        LegendKey::Start => ("start", "출발"),
        LegendKey::Goal => ("goal", "도착"),
        LegendKey::Via => ("via cell", "경유 칸"),
        LegendKey::NoPath => ("no path", "경로 없음"),
        LegendKey::Path => ("the path", "지정한 경로"),
        LegendKey::BestPath => ("a best path", "최적 경로"),
        LegendKey::OwnNumber => ("the cell's own number", "칸에 적힌 수"),
        LegendKey::Focus => ("chosen cell", "선택한 칸"),
        LegendKey::Shortened => ("rounded", "반올림한 수"),
    };
    pick(lang, english, korean)
}

/// What the page's ring around a cell means.
pub(super) fn bottleneck(lang: Lang) -> &'static str {
    pick(lang, "on every path", "모든 경로가 지나는 칸")
}

/// The names of a picture's axes: the one down its side, and the one along its top.
pub(super) fn axes(lang: Lang) -> [&'static str; 2] {
    pick(lang, ["row", "column"], ["행", "열"])
}

/// The corner of a table whose labels are the judge's x and y.
pub(super) fn corner(frame: &Frame<'_>, lang: Lang) -> &'static str {
    if frame.judge_axes { pick(lang, "row,col", "행,열") } else { "" }
}

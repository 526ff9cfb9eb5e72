//! The wording around a report's tables. It says what a cell holds, and never what the mistake is.

use gridpaths::Heading::{Down, Right};
use gridpaths_check::own_table::{Meaning, Origin, OwnCell, Part};

use crate::figure::words::best_sum;
use crate::lang::{Lang, pick};

/// What is drawn in a cell that has no value.
pub(super) const NO_VALUE: &str = "?";

pub(super) fn right_title(meaning: Meaning, lang: Lang) -> String {
    let paths = match meaning.is_backward {
        false => pick(lang, "Paths to each cell", "각 칸까지의 경로 수"),
        true => pick(lang, "Paths from each cell", "각 칸에서 도착 칸까지의 경로 수"),
    };
    let part = match meaning.part {
        Part::All => return paths.into(),
        Part::Sum(objective) => {
            let best = best_sum(objective, lang);
            return match meaning.is_backward {
                false => pick(lang, format!("{best} to each cell"), format!("각 칸까지의 {best}")),
                true => pick(
                    lang,
                    format!("{best} from each cell"),
                    format!("각 칸에서 도착까지의 {best}"),
                ),
            };
        }
        Part::Entering(Right) => pick(lang, "in from the left", "왼쪽에서 진입"),
        Part::Entering(Down) => pick(lang, "in from above", "위에서 진입"),
        Part::Leaving(Right) => pick(lang, "going right", "오른쪽으로 진행"),
        Part::Leaving(Down) => pick(lang, "going down", "아래로 진행"),
        Part::ByStep(step) => {
            return pick(
                lang,
                format!("{paths} (last step {step})"),
                format!("{paths} (마지막 이동 {step})"),
            );
        }
    };
    format!("{paths} ({part})")
}

pub(super) fn own_title(origin: &Origin, lang: Lang) -> String {
    match origin {
        Origin::Variable(name) => {
            pick(lang, format!("The solution's {name}"), format!("풀이의 {name}"))
        }
        Origin::SubGrids => {
            pick(lang, "Its answers on sub-grids", "부분 격자에 대한 풀이의 답").into()
        }
    }
}

pub(super) fn closed_road(lang: Lang) -> &'static str {
    pick(lang, "| --- closed road", "| --- 막힌 도로")
}

pub(super) fn no_value(lang: Lang) -> String {
    format!("{NO_VALUE} {}", pick(lang, "no value", "값 없음"))
}

pub(super) fn first_difference(lang: Lang) -> &'static str {
    pick(lang, "() first difference", "() 처음 달라지는 칸")
}

pub(super) fn differs(lang: Lang) -> &'static str {
    pick(lang, "differs", "값이 다른 칸")
}

pub(super) fn about_sub_grids(lang: Lang) -> &'static str {
    pick(
        lang,
        "No table was found in the solution. Each cell shows its answer on the top left part of the \
         input that ends in that cell.",
        "풀이에서 표를 찾지 못했습니다. 각 칸의 값은 입력을 왼쪽 위부터 그 칸까지만 잘라서 넣었을 때 \
         풀이가 낸 답입니다.",
    )
}

pub(super) fn aliased_rows(lang: Lang) -> &'static str {
    pick(
        lang,
        "Its rows are one and the same array, so a write to one changes the others.",
        "이 표의 행들은 모두 같은 배열이어서, 한 행에 쓴 값이 다른 행에도 나타납니다.",
    )
}

/// A cell, by the labels of its row and its column.
pub(super) fn place([row, col]: [String; 2], are_named: bool, lang: Lang) -> String {
    match are_named {
        true => format!("{col}, {row}"),
        false => pick(lang, format!("row {row}, column {col}"), format!("{row}행 {col}열")),
    }
}

pub(super) fn difference(place: &str, cell: &OwnCell, lang: Lang) -> String {
    let expected = cell.expected.as_deref().unwrap_or(NO_VALUE);
    let korean = format!("처음 달라지는 칸은 {place}입니다. 올바른 값은 {expected}인데");
    let english = format!("The first difference is at {place}:");
    match &cell.value {
        Some(value) => pick(
            lang,
            format!("{english} {value} instead of {expected}."),
            format!("{korean} 풀이의 값은 {value}입니다."),
        ),
        None => pick(
            lang,
            format!("{english} no value instead of {expected}."),
            format!("{korean} 풀이에는 값이 없습니다."),
        ),
    }
}

pub(super) fn written_by(line: usize, is_quoted: bool, lang: Lang) -> String {
    let end = if is_quoted { ':' } else { '.' };
    pick(
        lang,
        format!("It was written by line {line}{end}"),
        format!("이 값은 {line}번째 줄에서 넣었습니다{end}"),
    )
}

pub(super) fn never_written(has_value: bool, lang: Lang) -> &'static str {
    match has_value {
        true => pick(
            lang,
            "No line wrote this cell, so it still holds its initial value.",
            "이 칸에 값을 넣은 줄이 없어서 처음 값이 그대로 남아 있습니다.",
        ),
        false => pick(lang, "No line wrote this cell.", "이 칸에 값을 넣은 줄이 없습니다."),
    }
}

pub(super) fn no_difference(lang: Lang) -> &'static str {
    pick(
        lang,
        "No entry of this table is wrong, so look at how the answer is taken from it.",
        "이 표에는 틀린 값이 없습니다. 표에서 답을 꺼내는 부분을 살펴보세요.",
    )
}

//! The words of a report, in each language.

use std::time::Duration;

use gridpaths::Grid;
use gridpaths_check::{InputKind, MEMORY_LIMIT, Report, Tally, Verdict};

use crate::lang::{Lang, pick};

pub(super) fn verdict(verdict: Verdict, lang: Lang) -> &'static str {
    match verdict {
        Verdict::Passed => pick(lang, "passed", "통과"),
        Verdict::WrongAnswer => pick(lang, "wrong answer", "오답"),
        Verdict::Crash => pick(lang, "crash", "런타임 에러"),
        Verdict::Timeout => pick(lang, "timeout", "시간 초과"),
        Verdict::Memory => pick(lang, "out of memory", "메모리 초과"),
        Verdict::CompileError => pick(lang, "compile error", "컴파일 에러"),
        Verdict::NotChecked => not_checked(lang),
    }
}

pub(super) fn right_on_input(lang: Lang) -> &'static str {
    pick(lang, "right on this input", "이 입력에서는 정답")
}

pub(super) fn passed(report: &Report, lang: Lang) -> String {
    let cases = report.cases;
    match &report.given[..] {
        [(_, case)] => {
            let answer = case.expected();
            pick(
                lang,
                format!("It gave the right answer, {answer}."),
                format!("이 입력의 정답을 맞혔습니다: {answer}"),
            )
        }
        _ => pick(
            lang,
            format!("It was right on all {cases} inputs tried. That is evidence, not a proof."),
            format!(
                "입력 {cases}개에서 모두 정답을 냈습니다. 모든 입력에서 맞는다는 증명은 아닙니다."
            ),
        ),
    }
}

pub(super) fn right_and_wrong_on(lang: Lang) -> [&'static str; 2] {
    pick(lang, ["Right on", "Wrong on"], ["맞은 입력", "틀린 입력"])
}

/// A kind of input, with how many were tried and how many of those failed.
pub(super) fn tally(&Tally { kind, tried, failed }: &Tally, lang: Lang) -> String {
    let kind = input_kind(kind, lang);
    match failed {
        0 => pick(lang, format!("{kind} ({tried})"), format!("{kind}({tried}개)")),
        _ => pick(
            lang,
            format!("{kind} ({failed} of {tried})"),
            format!("{kind}({tried}개 중 {failed}개)"),
        ),
    }
}

fn input_kind(kind: InputKind, lang: Lang) -> &'static str {
    match kind {
        InputKind::Examples => pick(lang, "the judge's examples", "문제의 예제"),
        InputKind::SeveralCases => pick(lang, "several cases", "여러 테스트 케이스"),
        InputKind::Tiny => pick(lang, "tiny grids", "아주 작은 격자"),
        InputKind::Borders => pick(lang, "borders", "가장자리"),
        InputKind::NoPath => pick(lang, "no path", "경로가 없는 격자"),
        InputKind::Large => pick(lang, "large grids", "큰 격자"),
        InputKind::Random => pick(lang, "random grids", "무작위 격자"),
    }
}

pub(super) fn files_by_verdict_and_mistake(lang: Lang) -> [&'static str; 2] {
    pick(lang, ["Files by verdict", "Files by mistake"], ["결과별 파일 수", "원인별 파일 수"])
}

pub(super) fn witness(lang: Lang) -> &'static str {
    pick(lang, "This input shows it:", "이 입력에서 드러납니다:")
}

pub(super) fn try_again(lang: Lang) -> &'static str {
    pick(lang, "To try this input again:", "이 입력을 다시 실행하려면:")
}

pub(super) fn input(is_series: bool, lang: Lang) -> &'static str {
    if is_series {
        pick(lang, "Calls, in this order in one process", "한 프로세스에서 차례로 호출한 입력")
    } else {
        pick(lang, "Input", "입력")
    }
}

pub(super) fn input_is_cut(grid: &Grid, lang: Lang) -> String {
    let (rows, cols) = (grid.rows(), grid.cols());
    pick(
        lang,
        format!("({rows} rows and {cols} columns in all)"),
        format!("(모두 {rows}행 {cols}열)"),
    )
}

pub(super) fn expected_and_got(lang: Lang) -> [&'static str; 2] {
    pick(lang, ["Expected", "Got"], ["기댓값", "실행 결과"])
}

pub(super) fn no_output(lang: Lang) -> &'static str {
    pick(lang, "no output", "출력 없음")
}

pub(super) fn out_of_time(limit: Duration, lang: Lang) -> String {
    let seconds = limit.as_secs_f64();
    pick(lang, format!("no answer within {seconds} s"), format!("{seconds}초 안에 끝나지 않음"))
}

pub(super) fn out_of_memory(lang: Lang) -> String {
    let limit = format!("{:.1} GiB", MEMORY_LIMIT as f64 / f64::from(1 << 30));
    pick(
        lang,
        format!("no answer, and too much memory (the limit is {limit})"),
        format!("메모리를 너무 많이 써서 중단함(한도 {limit})"),
    )
}

pub(super) fn line(number: usize, lang: Lang) -> String {
    pick(lang, format!("line {number}"), format!("{number}번째 줄"))
}

pub(super) fn prints(lang: Lang) -> &'static str {
    pick(lang, "It printed:", "풀이가 출력한 내용:")
}

pub(super) fn mistake(lang: Lang) -> &'static str {
    pick(lang, "Mistake", "원인")
}

pub(super) fn unknown_cause(lang: Lang) -> &'static str {
    pick(
        lang,
        "The cause is unknown: no known mistake predicts what this solution does, and nothing \
         was found in its runs. Add some prints, and run this input again to see them.",
        "원인은 알아내지 못했습니다. 알려진 원인 가운데 이 풀이의 동작과 들어맞는 것이 없습니다. \
         출력문을 넣고 이 입력만 다시 실행해 보세요.",
    )
}

pub(super) fn endless_loop(lang: Lang) -> &'static str {
    pick(
        lang,
        "It does not finish even on a tiny input, so a loop seems never to end. See that each \
         loop changes what its condition tests.",
        "아주 작은 입력에서도 끝나지 않으므로 무한 루프에 빠진 것으로 보입니다. 반복문마다 조건에 쓴 \
         값이 실제로 바뀌는지 확인하세요.",
    )
}

pub(super) fn note_label(lang: Lang) -> &'static str {
    pick(lang, "Note", "참고")
}

pub(super) fn not_checked(lang: Lang) -> &'static str {
    pick(lang, "not checked", "검사하지 못함")
}

//! The notes of a report, in each language.

use gridpaths_check::Note;

use super::environment::{caveat, unmet};
use crate::lang::{Lang, pick};

pub(super) fn note(note: &Note, lang: Lang) -> String {
    let (english, korean) = match note {
        Note::FailsWhenCalledAgain(inputs) => {
            let calls = inputs.join("  ->  ");
            (
                format!(
                    "It keeps state between calls, and fails when called again ({calls}). This \
                     judge seems to make one call a process, but others do not: reset your globals."
                ),
                format!(
                    "이전 호출의 상태가 남아서 연달아 호출하면 틀립니다({calls}). 이 문제는 \
                     프로세스마다 한 번만 호출하는 것으로 보이지만, 전역 변수는 매번 초기화하는 편이 \
                     안전합니다."
                ),
            )
        }
        Note::StaleCalls(inputs) => {
            let calls = inputs.join("  ->  ");
            (
                format!("Stale state changes the last answer of these calls: {calls}"),
                format!("이 순서로 호출하면 남은 상태 때문에 마지막 답이 달라집니다: {calls}"),
            )
        }
        Note::FailsOnSingleCell(input) => (
            format!(
                "It fails on the 1 x 1 grid ({input}), whose answer is 1. That is within the \
                 limits, but the judge seems not to ask it."
            ),
            format!(
                "답이 1인 1 x 1 격자({input})에서는 틀립니다. 제한 사항에는 맞는 입력이지만 채점에는 \
                 나오지 않는 것으로 보입니다."
            ),
        ),
        Note::FailedTests(names) => {
            let (count, names) = (names.len(), names.join(", "));
            (
                format!("It fails {count} of the tests: {names}"),
                format!("테스트 {count}개에서 틀렸습니다: {names}"),
            )
        }
        Note::Unrepeatable => (
            "It failed once and then passed the same input in a fresh process. Look for memory \
             that is read before it is set, or for randomness."
                .into(),
            "한 번 틀린 입력을 새 프로세스에서 다시 실행하니 맞았습니다. 초기화하지 않은 메모리를 \
             읽거나 난수를 쓰는 곳이 없는지 살펴보세요."
                .into(),
        ),
        Note::ChoseClass(name) => (
            format!("Several classes have the method; the one in {name} was checked."),
            format!("같은 메서드가 여러 클래스에 있어서 {name} 클래스의 것을 검사했습니다."),
        ),
        Note::Caveat(it) => return caveat(it, lang),
        Note::RejectedByJudge(it) => return unmet(it, true, lang),
        Note::EveryAnswerIsZero => (
            "Every answer is 0. The usual causes: the start is never set to 1, or the loop \
             overwrites it; the first row and column are never filled; a loop stops before the \
             goal; or another cell than the goal is returned."
                .into(),
            "답이 언제나 0입니다. 흔한 원인은 출발 칸을 1로 두지 않았거나 반복문이 덮어쓴 경우, 첫 행과 \
             첫 열을 채우지 않은 경우, 반복문이 도착 칸 앞에서 끝난 경우, 도착 칸이 아닌 칸을 반환한 \
             경우입니다."
                .into(),
        ),
        Note::PassesLastCounterexample => (
            "The last counterexample is now answered rightly.".into(),
            "지난번 반례는 이제 맞힙니다.".into(),
        ),
        Note::ProblemFromExamples => (
            "This problem was chosen because the file answers its examples, and those of no other. \
             If it is the wrong one, name the right one with -p."
                .into(),
            "이 문제의 예제만 맞혀서 이 문제의 풀이로 보고 검사했습니다. 다른 문제라면 -p로 정해 주세요.".into(),
        ),
        Note::MoreIsWrong => (
            "This does not explain all that it gets wrong. Fix it, and check again.".into(),
            "이것만으로는 설명되지 않는 오답도 있습니다. 고친 뒤 다시 검사해 보세요.".into(),
        ),
    };
    pick(lang, english, korean)
}

//! Small edits of a solution's text, any of which may mend it.
//!
//! Each family is a function that offers edits at a fixed cost. What a tutor would try first is
//! cheapest: 10 to 29 for an edit that has one purpose, and 30 or more for a blind one. No family
//! knows what is wrong, and none looks at an input, so only a check can tell a good edit.

mod answers;
mod arithmetic;
mod borders;
mod code;
mod memos;
mod names;
mod spelling;
mod statements;
mod sums;
mod tables;
mod tokens;

use gridpaths::problem::Problem;

use crate::language::Source;
use crate::solution::outline::{Kind, Outline};
use code::{Code, Offers};

/// The cost from which an edit is blind.
pub(crate) const BLIND: u32 = 30;

/// An edit that touches a suspected line is so much cheaper.
const SUSPICION: u32 = 8;

/// A longer text is a library with a solution at its end, and is too slow to edit blindly.
const MOST_TOKENS: usize = 20_000;

type Family = fn(&Code, &mut Offers);

const FAMILIES: [Family; 37] = [
    arithmetic::take_remainders,
    arithmetic::correct_modulus,
    arithmetic::keep_positive,
    arithmetic::widen,
    tables::unshare_rows,
    tables::clamp_markers,
    tables::compare_as_lists,
    tables::clear_arrays,
    tables::resize,
    tables::add_term,
    borders::keep_start,
    borders::follow_border,
    borders::stop_at_obstacle,
    borders::guard_reads,
    borders::sum_borders,
    borders::test_ends,
    borders::test_corners,
    borders::order_roads,
    memos::memoise,
    memos::mark_unknown,
    answers::read_numbers,
    answers::give_answer_alone,
    sums::exchange_min_and_max,
    sums::raise_infinity,
    sums::take_best_of_row,
    sums::stay_in_row,
    sums::fill_from_other_side,
    sums::stop_at_zero,
    names::exchange_indices,
    names::exchange_names,
    names::respell,
    names::shift,
    tokens::change_operators,
    tokens::change_numbers,
    statements::delete,
    statements::jump,
    statements::move_around,
];

/// A solution's text after one edit.
pub(crate) struct Edit {
    pub(crate) text: String,
    pub(crate) cost: u32,
}

/// Every edit of `source`, the cheapest first. `suspects` are the lines that findings point to.
pub(crate) fn all(source: &Source, problem: &Problem, suspects: &[usize]) -> Vec<Edit> {
    of_families(&FAMILIES, source, problem, suspects)
}

/// The text with an array of its own for each row, if it repeats one.
pub(crate) fn with_own_rows(source: &Source, problem: &Problem) -> Option<Source> {
    after_cheapest(tables::unshare_rows, source, problem)
}

/// The text with 64 bits for what grows, in the likeliest way.
pub(crate) fn widened(source: &Source, problem: &Problem) -> Option<Source> {
    after_cheapest(arithmetic::widen, source, problem)
}

/// The text after the cheapest edit of `family`, if that has any.
fn after_cheapest(family: Family, source: &Source, problem: &Problem) -> Option<Source> {
    let edit = of_families(&[family], source, problem, &[]).into_iter().next()?;
    Some(source.with_text(edit.text))
}

/// The lines of the statements that print.
pub(crate) fn printing_lines(source: &Source, problem: &Problem) -> Vec<usize> {
    let outline = Outline::of(source);
    let code = Code::new(source, &outline, problem);
    let printed = code.of_kind(Kind::Simple).filter(|it| code.printed(it.1).is_some());
    printed.map(|it| outline.line(it.0)).collect()
}

fn of_families(
    families: &[Family],
    source: &Source,
    problem: &Problem,
    suspects: &[usize],
) -> Vec<Edit> {
    let outline = Outline::of(source);
    if outline.tokens.len() > MOST_TOKENS {
        return Vec::new();
    }
    let (code, mut offers) = (Code::new(source, &outline, problem), Offers::default());
    families.iter().for_each(|family| family(&code, &mut offers));
    let edits = offers.0.into_iter().map(|(cost, changes)| {
        let is_suspected = changes.iter().any(|it| suspects.contains(&source.line_at(it.0.start)));
        let mut edits = crate::source::Edits::default();
        changes.into_iter().for_each(|(place, text)| edits.replace(place, text));
        Edit {
            text: edits.apply(&source.text),
            cost: cost - if is_suspected { SUSPICION } else { 0 },
        }
    });
    let mut edits = Vec::from_iter(edits.filter(|it| it.text != source.text));
    edits.sort_by_key(|it| it.cost);
    edits
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::Language::{self, Cpp, Java, JavaScript, Python};

    fn offered(language: Language, text: &str) -> Vec<String> {
        let edits = all(&Source::pasted(language, text), Problem::named("school").unwrap(), &[]);
        edits.into_iter().map(|it| it.text).collect()
    }

    #[test]
    fn an_edit_is_written_as_the_author_would_write_it() {
        for (language, before, after) in [
            (
                Python,
                "def solution(a):\r\n\tfor i in a:\r\n\t\tprint(i)\r\n\t\tbreak\r\n",
                "def solution(a):\r\n\tfor i in a:\r\n\t\tbreak\r\n",
            ),
            (
                Python,
                "P = 10**9 + 7\nd[i] += d[j] # sum",
                "P = 10**9 + 7\nd[i] = (d[i] + d[j]) % P # sum",
            ),
            (
                Python,
                "d = [[[0] * 3] * m] * n",
                "d = [[[0] * 3 for _ in range(m)] for _ in range(n)]",
            ),
            (
                JavaScript,
                "d = Array(n).fill(Array(m).fill(0))",
                "d = Array(n).fill().map(() => Array(m).fill(0))",
            ),
            (Python, "n, m = map(input().split())", "n, m = map(int, input().split())"),
            (Python, "ways = [1]\nprint(wyas[0])", "ways = [1]\nprint(ways[0])"),
            (JavaScript, "d[i] = d[j] + d[k] % 1000000007", "d[i] = (d[j] + d[k]) % 1000000007"),
            (
                Java,
                "int solution() { d[p[0]][p[1]] = 1; }",
                "int solution() { d[p[1]][p[0]] = 1; }",
            ),
            (
                Python,
                "for j in r: d[i][j] = d[i-1][j] + d[i][j-1]",
                "for j in r: d[i][j] = d[i-1][j] + d[i][j-1] + d[i - 1][j - 1]",
            ),
            (Cpp, "int solution() { int d[9][9]; }", "int solution() { int d[9][9] = {}; }"),
        ] {
            assert!(offered(language, before).contains(&after.into()), "{before}");
        }
    }

    #[test]
    fn any_piece_of_a_solution_can_be_edited() {
        let fixtures =
            concat!(env!("CARGO_MANIFEST_DIR"), "/../gridpaths-run/tests/mutants/solutions/school");
        let mut edits = 0;
        for file in std::fs::read_dir(fixtures).unwrap().map(|it| it.unwrap().path()) {
            let language =
                Language::from_extension(file.extension().unwrap().to_str().unwrap()).unwrap();
            let text = std::fs::read_to_string(file).unwrap();
            for cut in (0..text.len()).step_by(67) {
                edits +=
                    offered(language, &text[..cut]).len() + offered(language, &text[cut..]).len();
            }
        }
        assert!(edits > 10_000, "{edits}");
    }
}

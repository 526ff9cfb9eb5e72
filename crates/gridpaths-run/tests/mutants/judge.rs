//! Holding a report against what the solution does when it is run again, on inputs of our own.
//!
//! Nothing here uses the checker's models or its log. A cell's value is found by a *probe*: the
//! solution with its answer replaced by that cell.

use std::path::Path;

use gridpaths::problem::{Instance, Item, Problem};
use gridpaths::table::{Flow, Window};
use gridpaths::{Cell, Count, Heading, Pos};
use gridpaths_check::own_table::{Meaning, Origin, OwnTable, Part};
use gridpaths_check::source::pattern;
use gridpaths_check::{Case, Counterexample, Mistake, Options, Outcome, Report};
use gridpaths_run::{CancelToken, Solution, check};

use crate::mutate::code_and_probe;

/// A solution's text, which need not be in a file.
pub(crate) struct Candidate<'a> {
    pub(crate) text: &'a str,
    /// The solution that it was made from. Its name begins with `backward` if it counts to the goal.
    pub(crate) original: &'a Path,
    pub(crate) problem: &'a Problem,
}

/// What came of holding a claim against the solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Finding {
    Holds,
    False,
    /// There is no independent way to tell.
    Unjudged,
}

impl From<Option<bool>> for Finding {
    fn from(holds: Option<bool>) -> Self {
        holds.map_or(Self::Unjudged, |holds| if holds { Self::Holds } else { Self::False })
    }
}

impl Candidate<'_> {
    pub(crate) fn check(&self, given: &[Case]) -> Report {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join(self.original.file_name().unwrap());
        std::fs::write(&file, self.text).unwrap();
        let given = given.iter().map(|case| (String::new(), case.clone())).collect();
        let options = Options { given, ..Options::default() };
        check(Solution::File(&file), self.problem, &options, &CancelToken::new()).unwrap()
    }

    /// `None` if it gives no answer.
    fn answer(&self, case: &Case) -> Option<String> {
        let report = self.check(std::slice::from_ref(case));
        assert_eq!(report.compile_error, None, "{}", self.text);
        let right = || Some(case.expected().to_string());
        report.counterexample.map_or_else(right, |found| found.outcome.answer().map(String::from))
    }

    /// What a cell holds in the end, if the solution has a probe; and within that `None` for no value.
    fn probe(&self, case: &Case, pos: Pos) -> Option<Option<String>> {
        let line = self.text.lines().find(|line| code_and_probe(line).1.is_some())?;
        let code = code_and_probe(line)
            .1?
            .replace("ROW", &pos.row.to_string())
            .replace("COL", &pos.col.to_string());
        let indent = &line[..line.len() - line.trim_start().len()];
        let text = self.text.replace(line, &format!("{indent}{code}"));
        Some(Candidate { text: &text, ..*self }.answer(case).filter(|it| it != "undefined"))
    }

    /// Whether the printed input is within the limits, and has another answer than the solution gave.
    pub(crate) fn fails_on(&self, found: &Counterexample) -> Finding {
        let instance = self.problem.validate(found.case.file_text().as_bytes()).unwrap();
        let right = instance.count().unwrap().to_string();
        Some(found.outcome.answer() != Some(&right)).into()
    }

    fn is_backward(&self) -> bool {
        self.original.file_name().unwrap().to_string_lossy().starts_with("backward")
    }

    /// Whether the marked cell holds what the table says, and that is not the right count.
    pub(crate) fn marked_cell_differs(&self, found: &Counterexample, table: &OwnTable) -> Finding {
        let Some(pos) = table.first_difference else { return Finding::Unjudged };
        let (cell, instance) = (table.cell(pos), found.case.instance());
        let right = right_count(instance, table.meaning, pos).to_string();
        if cell.expected.as_ref() != Some(&right) || cell.value.as_ref() == Some(&right) {
            return Finding::False;
        }
        if table.origin == Origin::SubGrids {
            let inside = instance.items().filter(|item| match *item {
                Item::Cell(far, _) => far.row <= pos.row && far.col <= pos.col,
                _ => true,
            });
            let part = self.case(pos.row + 1, pos.col + 1, inside.collect());
            return Some(self.answer(&part) == cell.value).into();
        }
        // A memo or a dictionary has no entry where a probe computes one, or makes up a 0.
        let held = self.probe(&found.case, pos).filter(|_| cell.value.is_some());
        held.map(|held| held == cell.value && table.meaning.is_backward == self.is_backward())
            .into()
    }

    /// An input with one obstacle, where the problem has any.
    pub(crate) fn small_case(&self) -> Case {
        self.blocked(3, 4, &[(1, 1)])
    }

    fn case(&self, rows: u64, cols: u64, items: Vec<Item>) -> Case {
        let instance = self.problem.compose(rows, cols, items, |_, values| *values.start());
        Case::given(instance.unwrap()).unwrap()
    }

    fn blocked(&self, rows: u64, cols: u64, places: &[(u64, u64)]) -> Case {
        let item = |&(row, col): &(u64, u64)| Item::Cell(Pos { row, col }, Cell::Blocked);
        self.case(rows, cols, places.iter().map(item).collect())
    }

    /// Whether the behaviour that defines a mistake is there. `failure` is the report's input.
    pub(crate) fn has(&self, mistake: Mistake, failure: &Counterexample) -> Finding {
        let is_right = |case: &Case| self.answer(case) == Some(case.expected().to_string());
        let answers_as =
            |case: Case, other: Case| self.answer(&case) == Some(other.expected().to_string());
        let empty = self.blocked(4, 6, &[]);
        let (last_row, last_col) = (empty.grid().rows() - 1, empty.grid().cols() - 1);
        // A place is counted from the corner where the solution begins.
        let held = |row: u64, col: u64| {
            let turned = Pos { row: last_row - row, col: last_col - col };
            let value =
                self.probe(&empty, if self.is_backward() { turned } else { Pos { row, col } })?;
            Some(value.unwrap_or("0".into()))
        };
        let all_zero = || Some(self.answer(&empty)? == "0").filter(|&is_zero| !is_zero);
        let doubled = || Some(self.answer(&empty)? == (2 * empty.expected().to_u64()?).to_string());
        let exact =
            |case: &Case| case.instance().query().exact().count(case.grid()).unwrap().to_u128();
        let got = failure.outcome.answer();
        match mistake {
            Mistake::StartLost => {
                all_zero().or_else(|| Some(held(0, 0)? == "0" || held(0, 1)? == "0"))
            }
            Mistake::BorderNeverFilled => (|| Some(held(0, 2)? == "0" || held(2, 0)? == "0"))(),
            Mistake::LoopStopsShort => (|| {
                let inner = self.blocked(last_row, last_col, &[]).expected().to_string();
                let is_left = ["0", "1"].contains(&&*held(last_row, last_col)?);
                Some(is_left && held(last_row - 1, last_col - 1)? == inner)
            })(),
            Mistake::AliasedRows => Some(pattern(r"\[\[\d\][^\]]*\] \* ").is_match(self.text)),
            Mistake::StartCountedTwice => {
                doubled().map(|it| it && held(1, 1).is_none_or(|it| it == "4"))
            }
            Mistake::GoalCountedTwice => doubled(),
            Mistake::SwappedCoordinates => {
                Some(answers_as(self.blocked(4, 6, &[(1, 2)]), self.blocked(4, 6, &[(2, 1)])))
            }
            Mistake::ZeroBasedCells => {
                Some(answers_as(self.blocked(5, 7, &[(1, 2)]), self.blocked(5, 7, &[(2, 3)])))
            }
            Mistake::SwappedSides => Some(
                is_right(&self.blocked(5, 5, &[(2, 2)]))
                    && !is_right(&self.blocked(3, 7, &[(1, 2)])),
            ),
            Mistake::BorderPastObstacle => {
                let on_border =
                    [(0, 2), (2, 0), (3, 2), (1, 5)].map(|it| self.blocked(4, 6, &[it]));
                Some(is_right(&self.blocked(4, 6, &[(1, 2)])) && !on_border.iter().all(is_right))
            }
            Mistake::SentinelReturned => {
                let walled = self.blocked(3, 3, &[(1, 2), (2, 1)]);
                Some(!is_right(&walled) || failure.case.expected().is_zero())
            }
            Mistake::SentinelSummed => {
                Some(is_right(&empty) && !is_right(&self.blocked(4, 6, &[(1, 2)])))
            }
            Mistake::BlockedEndIgnored => {
                let ends = [(0, 0), (2, 2)].map(|it| self.blocked(3, 3, &[it]));
                Some(is_right(&self.blocked(4, 6, &[(1, 2)])) && !ends.iter().all(is_right))
            }
            Mistake::SingleLineGrid => {
                let lines = [self.blocked(1, 4, &[]), self.blocked(4, 1, &[])];
                Some(is_right(&empty) && !lines.iter().all(is_right))
            }
            Mistake::WrongModulus(modulus) => {
                let large = self.blocked(30, 30, &[]);
                Some(
                    self.answer(&large)
                        == exact(&large).map(|it| (it % u128::from(modulus)).to_string()),
                )
            }
            Mistake::MissingModulus | Mistake::Overflow(_) | Mistake::FloatPrecision => {
                let sizes = [(19, 19), (20, 21), (40, 40), (70, 70)];
                let large = sizes.into_iter().map(|(rows, cols)| self.blocked(rows, cols, &[]));
                Some(
                    is_right(&self.blocked(9, 9, &[]))
                        && !large.chain([failure.case.clone()]).all(|it| is_right(&it)),
                )
            }
            Mistake::RoadDirection => {
                let (near, far) =
                    (Pos { row: 1, col: 1 }, [(1, 2), (2, 1)].map(|(row, col)| Pos { row, col }));
                let answer = |from, to| self.answer(&self.case(4, 6, vec![Item::Road(from, to)]));
                Some(far.iter().any(|&far| answer(near, far) != answer(far, near)))
            }
            Mistake::StraightAsOpen | Mistake::StraightAsBlocked => {
                let straight =
                    self.case(4, 6, vec![Item::Cell(Pos { row: 1, col: 2 }, Cell::Straight)]);
                let is_open = mistake == Mistake::StraightAsOpen;
                Some(answers_as(
                    straight,
                    if is_open { empty.clone() } else { self.blocked(4, 6, &[(1, 2)]) },
                ))
            }
            Mistake::NoReturn => Some(
                got.is_none_or(|it| ["None", "undefined"].contains(&it))
                    || !self.text.contains("return"),
            ),
            Mistake::ExponentialTime | Mistake::MemoMissesZero => {
                Some(matches!(failure.outcome, Outcome::Timeout | Outcome::Memory)).filter(|&it| it)
            }
            _ => None,
        }
        .into()
    }
}

/// By the library, which shares no code with the checker's right tables.
fn right_count(instance: &Instance, meaning: Meaning, pos: Pos) -> Count {
    let (grid, query) = (instance.grid(), instance.query());
    if meaning.is_backward {
        return query.start(pos).count(grid).unwrap();
    }
    let mut rows = query.flows(grid, Window::new(pos, pos).unwrap()).unwrap();
    let flow: &Flow = &rows.next().unwrap().unwrap()[0];
    let count = match meaning.part {
        Part::All => flow.count(),
        Part::Entering(Heading::Right) => flow.left(),
        Part::Entering(Heading::Down) => flow.above(),
        Part::Leaving(Heading::Right) => flow.right(),
        Part::Leaving(Heading::Down) => flow.down(),
        Part::ByStep(_) | Part::Sum(_) => unreachable!("no solution here has other rules"),
    };
    count.cloned().unwrap_or_else(|| Count::from_le_bytes(&[]))
}

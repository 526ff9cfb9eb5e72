//! What an input may have, and whether it has.

use gridpaths::problem::{Item, Problem, Shape};
use gridpaths::{Cell, Pos};

use crate::case::Case;
use crate::finding::Trait;

/// An exact count is not worked out on more cells than this: it is far past any modulus.
const COUNTED_AREA: u64 = 10_000;

/// The traits that inputs to the problem of `failure` may differ in, the plainest first.
pub(super) fn candidates(failure: &Case) -> Vec<Trait> {
    use Trait::*;
    let problem = failure.problem();
    let mut traits = vec![NoPath, PastModulus, SingleLine, BlockedStart, BlockedGoal, Obstacles(1)];
    traits.extend(
        problem
            .limits()
            .kinds
            .iter()
            .skip(1)
            .filter(|&&it| it == Cell::Blocked || it.depends_on_arrival())
            .map(|&kind| Has(kind)),
    );
    traits.extend([
        InFirstRow,
        InFirstColumn,
        BackwardRoad,
        Repeated,
        Unsorted,
        Touching,
        OnLastBorder,
    ]);
    traits.extend([NegativeNumber, Zero, Obstacles(2)]);
    traits.extend(problem.limits().cell_numbers.is_none().then_some(OneKindOfStep));
    traits.push(NotSquare);
    traits.extend(comparisons(problem, failure).into_iter().map(Numbers));
    traits
}

/// Conditions on one or two of the input's numbers. The constants are those of `failure`.
fn comparisons(problem: &Problem, failure: &Case) -> Vec<String> {
    let fields = problem.fields().iter().zip(failure.instance().numbers());
    let fields = Vec::from_iter(
        fields.filter(|(it, _)| [Shape::Number, Shape::UnwrittenNumber].contains(&it.shape())),
    );
    let mut all = Vec::new();
    for (field, value) in &fields {
        all.extend(["==", "!=", ">="].map(|sign| format!("{} {sign} {value}", field.name())));
        all.push(format!("{} > 0", field.name()));
    }
    for (a, b) in fields
        .iter()
        .flat_map(|a| fields.iter().map(|b| (a.0.name(), b.0.name())))
        .filter(|(a, b)| a != b)
    {
        all.extend(["==", "!=", ">", ">="].map(|sign| format!("{a} {sign} {b}")));
        all.extend([
            format!("{a} > 0 and {a} % {b} == 0"),
            format!("{a} % {b} != 0"),
            format!("{a} > 2 * {b}"),
        ]);
    }
    all
}

/// How many steps of each kind a path takes, where there are two kinds and the ends decide that.
pub(super) fn step_counts(case: &Case) -> Option<(u64, u64)> {
    let (rules, (start, goal)) = (case.instance().rules(), case.instance().ends());
    let (&[one, other], true) = (&rules.offsets()[..], rules.slides.is_empty()) else {
        return None;
    };
    let [one, other] = [one, other].map(|it| (i128::from(it.down()), i128::from(it.right())));
    let way = (
        i128::from(goal.row) - i128::from(start.row),
        i128::from(goal.col) - i128::from(start.col),
    );
    let cross = |a: (i128, i128), b: (i128, i128)| a.0 * b.1 - a.1 * b.0;
    let count = |area: i128| {
        let whole = cross(one, other);
        u64::try_from(area.checked_div(whole)?).ok().filter(|_| area % whole == 0)
    };
    count(cross(way, other)).zip(count(cross(one, way)))
}

impl Trait {
    pub(super) fn holds(&self, case: &Case) -> bool {
        let ((rows, cols), (start, goal)) = (case.size(), case.instance().ends());
        let spans = || {
            Vec::from_iter(case.items().filter_map(|item| match item {
                Item::Cell(pos, _) => Some((pos, pos)),
                Item::Road(a, b) => Some((a.min(b), a.max(b))),
                _ => None,
            }))
        };
        let any_pair = |is_pair: &dyn Fn((Pos, Pos), (Pos, Pos)) -> bool| {
            let spans = spans();
            spans.iter().enumerate().any(|(at, &a)| spans[..at].iter().any(|&b| is_pair(a, b)))
        };
        let is_blocked = |pos| case.grid().get(pos) == Some(Cell::Blocked);
        match self {
            Self::Numbers(condition) => case.instance().meets(condition).unwrap_or(false),
            Self::SingleLine => rows.min(cols) == 1,
            Self::NotSquare => rows != cols,
            Self::NoPath => case.expected().is_zero(),
            Self::BlockedStart => is_blocked(start),
            Self::BlockedGoal => is_blocked(goal),
            Self::InFirstRow => spans().iter().any(|it| it.1.row == 0),
            Self::InFirstColumn => spans().iter().any(|it| it.1.col == 0),
            Self::OnLastBorder => {
                spans().iter().any(|it| it.0.row == rows - 1 || it.0.col == cols - 1)
            }
            Self::Touching => any_pair(&|a, b| match a.0 == a.1 {
                true => a.0.row.abs_diff(b.0.row).max(a.0.col.abs_diff(b.0.col)) == 1,
                false => a != b && [a.0, a.1].iter().any(|end| [b.0, b.1].contains(end)),
            }),
            Self::BackwardRoad => case.items().any(|it| matches!(it, Item::Road(a, b) if a > b)),
            Self::Repeated => any_pair(&|a, b| a == b),
            Self::Unsorted => !spans().is_sorted(),
            Self::Obstacles(least) => case.items().take(*least).count() == *least,
            Self::Has(kind) => case.grid().special_cells().any(|it| it.1 == *kind),
            Self::NegativeNumber => case.cell_numbers().iter().flatten().any(|&it| it < 0),
            Self::Zero => {
                let mut cells =
                    (0..rows).flat_map(|row| (0..cols).map(move |col| Pos { row, col }));
                case.grid().has_numbers()
                    && cells.any(|pos| {
                        ![start, goal].contains(&pos) && case.grid().number(pos) == Some(0)
                    })
            }
            Self::OneKindOfStep => step_counts(case).is_some_and(|(a, b)| a.min(b) == 0),
            Self::PastModulus => {
                let whole = || case.instance().query().exact().count(case.grid());
                let is_past = || {
                    case.area() > COUNTED_AREA
                        || whole().is_ok_and(|it| {
                            case.problem().modulus().is_some_and(|modulus| it >= modulus.into())
                        })
                };
                case.problem().modulus().is_some() && is_past()
            }
        }
    }
}

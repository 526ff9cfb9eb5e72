//! Making a failing input smaller, in size and in content.

use std::iter::successors;
use std::mem::discriminant;
use std::ops::Range;

use gridpaths::Pos;
use gridpaths::problem::Item;

use crate::budget;
use crate::case::Case;
use crate::generate::{Filling, FreeNumbers, Sketch, tiny};
use crate::runner::Runner;
use crate::subject::{Observation, Subject};

/// How many of the tiniest grids are tried before any cutting, where calls are costly.
const TINIEST: usize = 16;

/// The search reaches grids of more cells than this only after the tiniest have passed.
const EARLY_FAILURE_AREA: u64 = 100;

/// Rows, columns and cells are tried one by one up to this many, and beyond it in larger pieces.
const MOST_PIECES: u64 = 16;

/// Each cell's number is lowered by itself on a grid of up to this many cells.
const LOWERED_AREA: u64 = 16;

/// Other shapes are tried for an empty grid with sides up to this, and no more than so many of them.
const RESHAPED_SIDE: u64 = 100;
const MOST_SHAPES: usize = 200;

/// The smallest input found that fails in the same way as `failure`.
pub(crate) async fn shrink<S: Subject>(
    runner: &Runner<'_, S>,
    failure: Observation,
) -> Result<Observation, S::Error> {
    let allowance = runner.allow(budget::SHRINKING);
    let fails_alike = |other: &Observation| {
        other.failed()
            && discriminant(&other.outcome) == discriminant(&failure.outcome)
            && other.outcome.is_stack_overflow() == failure.outcome.is_stack_overflow()
    };
    // Cutting keeps the shape of a failure, and a still smaller one may look quite different.
    let count = if runner.subject.abilities().cheap_calls { usize::MAX } else { TINIEST };
    let tiniest = tiny::all(failure.case().problem()).take(count).filter(Case::is_asked);
    let is_small = failure.case().area() <= EARLY_FAILURE_AREA;
    let tiniest = tiniest.filter(|case| is_small && size(case) < size(failure.case()));
    let mut smallest = runner
        .find(tiniest, runner.allow(budget::SHRINKING_TO_TINIEST), fails_alike)
        .await?
        .unwrap_or_else(|| failure.clone());
    while !runner.has_spent(allowance) {
        let Some(smaller) =
            runner.find(candidates(smallest.case()), allowance, fails_alike).await?
        else {
            break;
        };
        smallest = smaller;
    }
    if smallest.case() == failure.case() {
        return Ok(failure);
    }
    let replayed = runner.replay(smallest.trial).await?;
    Ok(if replayed.failed() { replayed } else { failure })
}

/// Every step of the shrinking lowers this, so it ends. Its fields weigh in this order.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
struct Size {
    cases: usize,
    area: u64,
    items: usize,
    /// The roads that are given from their far end.
    reversed: usize,
    /// The sum of the input's numbers, and of the sizes of those on its cells.
    numbers: u128,
}

fn size(case: &Case) -> Size {
    let reversed = case.items().filter(|&item| from_near_end(item) != item).count();
    let numbers = case.instance().numbers().iter().map(|&number| u128::from(number));
    let on_cells =
        case.cell_numbers().into_iter().flatten().map(|it| u128::from(it.unsigned_abs()));
    let (cases, items) = (case.instance().cases().count(), case.items().count());
    Size { cases, area: case.area(), items, reversed, numbers: numbers.chain(on_cells).sum() }
}

fn from_near_end(item: Item) -> Item {
    match item {
        Item::Road(a, b) => Item::Road(a.min(b), a.max(b)),
        cell => cell,
    }
}

/// Smaller inputs, the boldest first: with fewer cases, and then with a smaller last one.
fn candidates(case: &Case) -> impl Iterator<Item = Case> {
    let (own_size, is_several) = (size(case), case.instance().has_several_cases());
    let parts = if is_several { case.parts() } else { Vec::new() };
    let fewer = Vec::from_iter(
        [1, 2].into_iter().flat_map(|length| parts.windows(length)).map(<[_]>::to_vec),
    );
    let halves = pieces(parts.len() as u64)
        .map(|it| [&parts[..it.start as usize], &parts[it.end as usize..]].concat());
    let fewer = Vec::from_iter(fewer.into_iter().chain(halves))
        .into_iter()
        .filter_map(|it| Case::joined(&it));
    let with_last = move |last: Case| match parts.split_last() {
        Some((_, earlier)) => Case::joined(&[earlier, &[last]].concat()),
        None => Some(last),
    };
    let smaller = smaller_grids(case).filter_map(|it| it.fit(case.problem())).filter_map(with_last);
    fewer.chain(smaller).filter(move |other| size(other) < own_size && other.is_asked())
}

fn smaller_grids(case: &Case) -> impl Iterator<Item = Sketch> {
    let (rows, cols) = case.size();
    let with_items = |items| Sketch { items, ..Sketch::of(case) };
    let plainer = [Vec::new(), case.items().map(from_near_end).collect()].map(with_items);
    let cuts = pieces(rows.max(cols)).flat_map(move |piece| {
        let from_end = |side: u64| side.saturating_sub(piece.end)..side.saturating_sub(piece.start);
        let (rows, cols) = (from_end(rows), from_end(cols));
        [(rows.clone(), cols.clone()), (rows, 0..0), (0..0, cols)]
            .into_iter()
            .filter_map(move |(rows, cols)| without(case, &rows, &cols))
    });
    let thinned = pieces(case.items().count() as u64).map(|piece| {
        let mut thinned = Sketch::of(case);
        thinned.items.drain(piece.start as usize..piece.end as usize);
        thinned
    });
    let sketches = plainer.into_iter().chain(cuts).chain(thinned).chain(other_shapes(case));
    sketches.chain(with_lower_numbers(case)).chain(with_lower_cells(case))
}

/// The same grid with the numbers on some cells nearer to 0: on all, on a run of them, or on one.
fn with_lower_cells(case: &Case) -> impl Iterator<Item = Sketch> {
    let (sketch, rows) = (Sketch::of(case), case.cell_numbers());
    let cells = rows.iter().map(Vec::len).sum::<usize>() as u64;
    let all = [100, 10, 2].map(|divisor| (0..cells, divisor));
    let each = (0..cells).take_while(|_| case.area() <= LOWERED_AREA).map(|at| (at..at + 1, 2));
    let runs = pieces(cells).map(|run| (run, i64::MAX));
    all.into_iter().chain(runs).chain(each).filter(move |_| cells > 0).map(move |(run, divisor)| {
        let mut rows = rows.clone();
        let lowered = rows.iter_mut().flatten().take(run.end as usize).skip(run.start as usize);
        lowered.for_each(|number| *number /= divisor);
        sketch.filled(Filling::Rows(rows.into()))
    })
}

/// The same grid with one number lowered. That changes the input only if the number is free.
fn with_lower_numbers(case: &Case) -> impl Iterator<Item = Sketch> {
    let numbers = case.instance().numbers();
    let lowered = numbers.iter().enumerate().filter(|it| *it.1 > 0);
    let lowered = lowered.flat_map(|(index, &it)| [0, it / 2, it - 1].map(|lower| (index, lower)));
    lowered.map(|(index, lower)| {
        let mut numbers = numbers.to_vec();
        numbers[index] = lower;
        Sketch { free_numbers: FreeNumbers::Near(numbers), ..Sketch::of(case) }
    })
}

/// Halves of `0..length`, then quarters and so on; of the fine pieces only those at the ends.
fn pieces(length: u64) -> impl Iterator<Item = Range<u64>> {
    let widths =
        successors(Some(length.div_ceil(2)), |&width| (width > 1).then(|| width.div_ceil(2)));
    widths.filter(|&width| width > 0).flat_map(move |width| {
        let count = length.div_ceil(width);
        let indices = if count <= MOST_PIECES { (0..count).collect() } else { vec![0, count - 1] };
        indices.into_iter().map(move |index| index * width..length.min((index + 1) * width))
    })
}

/// The grid with some rows and columns taken out and the rest closed up, if any cell is left.
fn without(case: &Case, rows: &Range<u64>, cols: &Range<u64>) -> Option<Sketch> {
    let close_up =
        |at: u64, gap: &Range<u64>| if at >= gap.end { at - (gap.end - gap.start) } else { at };
    let moved = |Pos { row, col }| {
        let is_kept = !rows.contains(&row) && !cols.contains(&col);
        is_kept.then(|| Pos { row: close_up(row, rows), col: close_up(col, cols) })
    };
    let mut sketch = Sketch::of(case);
    (sketch.rows, sketch.cols) = (close_up(sketch.rows, rows), close_up(sketch.cols, cols));
    let kept = sketch.items.iter().filter_map(|&item| match item {
        Item::Cell(pos, cell) => Some(Item::Cell(moved(pos)?, cell)),
        Item::Road(a, b) => Some(Item::Road(moved(a)?, moved(b)?)),
        other => Some(other),
    });
    sketch.items = kept.collect();
    let kept_rows = (0..).zip(case.cell_numbers()).filter(|it| !rows.contains(&it.0));
    let kept_cols = |(_, row): (u64, Vec<i64>)| {
        (0..).zip(row).filter(|it| !cols.contains(&it.0)).map(|it| it.1).collect()
    };
    sketch.filling = Filling::Rows(kept_rows.map(kept_cols).collect());
    (1..case.area()).contains(&sketch.area()).then_some(sketch)
}

/// Empty grids of less area and nearly as many paths. A failure that comes with the size of the count
/// is met at many shapes, of which cutting alone finds only one.
fn other_shapes(case: &Case) -> Vec<Sketch> {
    let (rows, cols) = case.size();
    if case.items().count() > 1
        || case.problem().objective().is_some()
        || rows.max(cols) > RESHAPED_SIDE
    {
        return Vec::new();
    }
    let paths = |rows: u64, cols: u64| {
        (1..rows).map(|step| (cols - 1 + step) as f64 / step as f64).product::<f64>()
    };
    let enough = paths(rows, cols) / 4.0;
    let shapes = (1..=RESHAPED_SIDE).flat_map(|rows| {
        let narrower = (1..=RESHAPED_SIDE).take_while(move |cols| rows * cols < case.area());
        narrower
            .filter(move |&cols| paths(rows, cols) >= enough)
            .map(move |cols| Sketch::empty(rows, cols))
    });
    let is_square = case.problem().limits().is_square;
    let mut shapes = Vec::from_iter(shapes.filter(|it| it.rows == it.cols || !is_square));
    shapes.sort_by_key(Sketch::area);
    shapes.truncate(MOST_SHAPES);
    shapes
}

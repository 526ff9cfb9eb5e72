//! The vector sweep of best sums, at every level, against the textbook loop in 128 bits.

use super::levels;
use crate::rules::tests::enumeration::{Case, Dice, Pair};
use crate::{Input, Objective};

/// For each cell in turn, the best that a step brings plus its own number.
fn textbook(case: &Case) -> Option<i128> {
    let best = |sums: Vec<i128>| match case.objective {
        Some(Objective::Min) => sums.into_iter().min(),
        _ => sums.into_iter().max(),
    };
    let (mut sums, mut at_goals) = (Vec::<Vec<Option<i128>>>::new(), Vec::new());
    for (row, numbers) in (0..).zip(&case.numbers) {
        sums.push(Vec::new());
        for (col, &number) in (0..).zip(numbers) {
            let cell: Pair = (row as u64, col as u64);
            let at = |row: i64, col: i64| {
                *sums.get(usize::try_from(row).ok()?)?.get(usize::try_from(col).ok()?)?
            };
            let offers = case.steps.iter().filter_map(|step| at(row - step.0, col - step.1));
            let is_start = cell == case.start || case.from_top && row == 0;
            let offer = best(offers.chain(is_start.then_some(0)).collect());
            let sum = offer.filter(|_| case.symbol(cell) != b'#').map(|it| it + i128::from(number));
            sums[cell.0 as usize].push(sum);
            at_goals.extend(sum.filter(|_| case.is_goal(cell)));
        }
    }
    best(at_goals)
}

/// Single steps among open and blocked cells, at widths that leave every tail of a vector.
fn case(dice: &mut Dice) -> Case {
    let (rows, is_triangle) = (1 + dice.below(40), dice.one_in(4));
    let cols = if is_triangle { rows } else { 1 + dice.below(70) };
    let sparseness = dice.pick(&[12, 100, u64::MAX, u64::MAX]);
    let mut symbol = |_| if dice.one_in(sparseness) { '#' } else { '.' };
    let map = (0..rows).map(|_| (0..cols).map(&mut symbol).collect()).collect();
    let mut steps = vec![dice.pick(&[(1, 0), (1, 0), (1, 1), (1, -1)])];
    steps.extend([(0, 1), (1, 0), (1, 1), (1, -1)].into_iter().filter(|_| dice.one_in(2)));
    let (from_top, to_bottom, last) = (dice.one_in(3), dice.one_in(2), (rows - 1, cols - 1));
    let start =
        if from_top || dice.one_in(2) { (0, 0) } else { dice.cell((0, 0), (rows / 3, cols / 3)) };
    let goal = if to_bottom || dice.one_in(2) { last } else { dice.cell((0, 0), last) };
    let numbers = dice.numbers((1..=rows).map(|row| if is_triangle { row } else { cols }));
    let (objective, turns) = (Some(dice.pick(&[Objective::Min, Objective::Max])), (0, u64::MAX));
    Case {
        map,
        steps,
        start,
        goal,
        from_top,
        to_bottom,
        numbers,
        objective,
        turns,
        ..Case::default()
    }
}

#[test]
fn every_level_and_width_of_lane_finds_the_best_sum() {
    let (mut dice, mut by_width) = (Dice::new(0), [0; 3]);
    for _ in 0..1500 {
        let case = case(&mut dice);
        let (query, grid, expected) = (case.query(), case.grid(), textbook(&case));
        for level in levels() {
            assert_eq!(query.best_at(&grid, level).unwrap(), expected, "{level:?} {case:?}");
        }
        let text = format!("{}\n{grid}", grid.rows());
        let input =
            Input::open_numbers(text.as_bytes(), Some(crate::Format::SizedMap), &[]).unwrap();
        assert_eq!(query.best_input(input).unwrap().sum(), expected, "{case:?}");
        if !case.map.concat().contains('#') {
            assert_eq!(query.best_of_rows(&case.numbers).unwrap(), expected, "{case:?}");
        }
        let width = |sum: i128| usize::from(sum.abs() > 1 << 31) + usize::from(sum.abs() > 1 << 63);
        expected.into_iter().for_each(|sum| by_width[width(sum)] += 1);
    }
    assert!(by_width.iter().all(|&cases| cases > 25), "{by_width:?}");
}

/// Each row's numbers are small enough for 32 bits, and only their number makes the sum too large.
#[test]
fn lanes_widen_as_the_rows_add_up() {
    for (number, rules) in
        [(1i64 << 22, "max"), (-1 << 22, "max"), (1 << 54, "min"), (-1 << 54, "min")]
    {
        let grid = crate::Grid::from_numbers(vec![[number; 17]; 3000]).unwrap();
        for level in levels() {
            let best = crate::rules::tests::query(rules).best_at(&grid, level).unwrap();
            assert_eq!(best, Some(i128::from(number) * 3016));
        }
    }
}

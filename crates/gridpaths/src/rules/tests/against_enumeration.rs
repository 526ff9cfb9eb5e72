//! Counts, tables and paths under random combinations of all rules and cells.

use std::collections::BTreeMap;

use super::enumeration::{Case, Dice, Offset, Pair, Walk, pos};
use crate::table::{CellSum, Rows, Window};
use crate::{Count, Rules};

struct Enumerated {
    case: Case,
    walks: Vec<Walk>,
    paths: Vec<Walk>,
}

/// Seven in eight have a path, and every other one has numbers on its cells.
fn cases(count: u64) -> impl Iterator<Item = Enumerated> {
    (0..count).map(|seed| {
        let mut dice = Dice::new(seed);
        loop {
            let (rows, cols) = (1 + dice.below(7), 1 + dice.below(5));
            let (rows, cols) = if dice.one_in(3) { (cols, rows) } else { (rows, cols) };
            let case = Case::random(&mut dice, rows, cols, 7);
            let has_numbers = seed / 8 % 2 == 1 && rows * cols <= 25;
            let case = if has_numbers { case.with_numbers(&mut dice) } else { case };
            let walks = case.walks();
            let whole = walks.iter().filter(|walk| case.is_goal(walk.end()) && case.is_whole(walk));
            let paths = Vec::from_iter(case.best(whole).into_iter().cloned());
            if seed % 8 == 0 || paths.len() as u64 > seed % 3 {
                return Enumerated { case, walks, paths };
            }
        }
    })
}

fn entries<T: Default>(table: crate::Result<Rows<T>>) -> Vec<T> {
    table.unwrap().flat_map(Result::unwrap).collect()
}

fn entry(paths: usize, modulus: u64) -> Option<Count> {
    (paths > 0).then(|| (paths as u64 % modulus).into())
}

#[test]
fn counts_and_diagonals_are_the_numbers_of_paths() {
    for Enumerated { case, walks, paths } in cases(6000) {
        let (query, grid, count) = (case.query(), case.grid(), paths.len() as u64);
        assert_eq!(query.count(&grid).unwrap(), count, "{case:?}");
        assert_eq!(query.clone().modulus(6).count(&grid).unwrap(), count % 6, "{case:?}");
        assert!(count == 0 || query.contradiction(&grid).unwrap().is_none(), "{case:?}");
        let by_table = query.count_by_table(&grid).unwrap();
        assert_eq!(by_table, entry(paths.len(), u64::MAX), "{case:?}");
        if case.objective.is_some() {
            assert_eq!(
                query.best(&grid).unwrap(),
                paths.first().map(|it| case.sum(it)),
                "{case:?}"
            );
        }
        if case.from_top {
            assert!(query.diagonal(&grid).is_err());
            continue;
        }

        let goals = (case.start.0..grid.rows()).zip(case.start.1..grid.cols());
        let ending =
            |goal| case.best(walks.iter().filter(|it| it.end() == goal && case.is_whole(it))).len();
        let expected = Vec::from_iter(goals.map(|goal| ending(goal) as u64));
        assert_eq!(query.diagonal(&grid).unwrap(), expected, "{case:?}");
        assert_eq!(query.modulus(1 << 40).diagonal(&grid).unwrap(), expected, "{case:?}");
    }
}

#[test]
fn tables_count_the_paths_that_end_in_and_land_on_each_cell() {
    let mut dice = Dice::new(0);
    for Enumerated { case, walks, paths } in cases(2500) {
        let (grid, modulus) = (case.grid(), dice.pick(&[1, 4, u64::MAX, u64::MAX]));
        let query = if modulus == u64::MAX { case.query() } else { case.query().modulus(modulus) };
        let (mut first, mut last) = ((0, 0), (grid.rows() - 1, grid.cols() - 1));
        if dice.one_in(2) {
            first = dice.cell(first, last);
            last = dice.cell(first, last);
        }
        let window = Window::new(pos(first), pos(last)).unwrap();
        let cells =
            (first.0..=last.0).flat_map(|row| (first.1..=last.1).map(move |col| (row, col)));
        let counts = entries(query.counts(&grid, window));
        let (through, shares) =
            (entries(query.through(&grid, window)), entries(query.shares(&grid, window)));
        let sums = case.objective.map(|_| entries(query.sums(&grid, window)));
        for (index, cell) in cells.enumerate() {
            let has_vias = |it: &Walk| {
                case.via.iter().all(|via| case.is_ahead(cell, *via) || it.cells.contains(via))
            };
            let ending = case.best(walks.iter().filter(|it| it.end() == cell && has_vias(it)));
            if let Some(sums) = &sums {
                check_sum(&case, &sums[index], &ending);
            }
            assert_eq!(counts[index], entry(ending.len(), modulus), "{cell:?} {case:?}");
            let landing = paths.iter().filter(|path| path.cells.contains(&cell)).count();
            assert_eq!(through[index], entry(landing, modulus), "{cell:?} {case:?}");
            let share = landing as f64 / paths.len().max(1) as f64;
            assert!((shares[index].to_f64() - share).abs() < 1e-12, "{cell:?} {case:?}");
            if modulus == u64::MAX && dice.one_in(3) {
                check_terms(&case, cell, &ending, landing as u64);
            }
        }
    }
}

/// The offers that make up a cell's sum come from where the best walks that end there do.
fn check_sum(case: &Case, found: &CellSum, ending: &[&Walk]) {
    assert_eq!(found.sum, ending.first().map(|it| case.sum(it)), "{case:?}");
    let Some(best) = ending.iter().find(|it| !it.steps.is_empty()) else { return };
    let own = case.grid().number(pos(best.end())).unwrap();
    let chosen = Vec::from_iter(
        found.offers.iter().filter(|it| Some(it.sum + i128::from(own)) == found.sum),
    );
    let comes_from =
        |from| ending.iter().any(|it| it.cells.iter().rev().nth(1).copied().map(pos) == Some(from));
    assert!(
        !chosen.is_empty() && chosen.iter().all(|it| comes_from(it.from)),
        "{found:?} {case:?}"
    );
}

fn check_terms(case: &Case, cell: Pair, ending: &[&Walk], landing: u64) {
    let (query, grid, small) = (case.query(), case.grid(), |count: &Count| count.to_u64().unwrap());
    let window = Window::new(pos(cell), pos(cell)).unwrap();
    let arrivals = entries(query.arrivals(&grid, window)).remove(0);
    let (mut found, mut expected) = (BTreeMap::new(), BTreeMap::new());
    for arrival in &arrivals {
        let step = arrival.step.map(|step| (step.down() as i64, step.across()));
        *found.entry((step, arrival.state.turns)).or_insert(0) += small(&arrival.paths);
    }
    for walk in ending {
        let turns = arrivals[0].state.turns.map(|_| case.turns_of(walk).len() as u64);
        let is_unit = |last: &Offset, unit: &Offset| last.0 * unit.1 == last.1 * unit.0;
        let unit = |last: &Offset| {
            let (row, col) = walk.cells[walk.cells.len() - 2];
            let length = if case.jumps { case.numbers[row as usize][col as usize] } else { 1 };
            let slide = case.slides.iter().find(|it| is_unit(last, it));
            slide.copied().unwrap_or((last.0 / length, last.1 / length))
        };
        *expected.entry((walk.steps.last().map(unit), turns)).or_insert(0) += 1;
    }
    assert_eq!(found, expected, "{cell:?} {case:?}");
    let landings = entries(query.landings(&grid, window)).remove(0);
    let products =
        landings.iter().map(|it| small(&it.ways_to) * it.ways_on.as_ref().map_or(0, small));
    assert_eq!(products.sum::<u64>(), landing, "{cell:?} {case:?}");
}

/// Where the cell ahead is open and no corner or via cell is in the way, what leaves a cell arrives.
#[test]
fn exits_are_the_paths_that_take_one_more_step() {
    let mut compared = 0;
    for Enumerated { case, walks, .. } in cases(1500) {
        let (query, grid) = (case.query(), case.grid());
        if case.no_corner_cutting || !case.via.is_empty() || case.jumps || case.objective.is_some()
        {
            continue;
        }
        let Some(next) = walks.last().filter(|walk| walk.cells.len() > 1) else { continue };
        let (from, step) = (next.cells[next.cells.len() - 2], next.steps[next.steps.len() - 1]);
        let is_alike = |it: &&Walk| it.end() == next.end() && it.steps.last() == Some(&step);
        let heading = crate::Step::signed(step.0 as u64, step.1).unwrap().heading();
        let exits = entries(query.exact().exits(&grid, Window::new(pos(from), pos(from)).unwrap()));
        let found = exits[0]
            .iter()
            .find(|exit| exit.heading == heading)
            .and_then(|exit| exit.paths.to_u64());
        assert_eq!(found, Some(walks.iter().filter(is_alike).count() as u64), "{case:?}");
        compared += 1;
    }
    assert!(compared > 200, "{compared}");
}

#[test]
fn paths_are_listed_ranked_and_sampled_in_order() {
    let mut dice = Dice::new(0);
    for Enumerated { case, paths, .. } in cases(2500) {
        let (query, grid) = (case.query(), case.grid());
        let listed = Vec::from_iter(query.paths(&grid).unwrap());
        let texts = Vec::from_iter(paths.iter().map(Walk::text));
        assert_eq!(Vec::from_iter(listed.iter().map(|path| path.as_str())), texts, "{case:?}");
        assert!(listed.is_sorted());
        assert!(query.path_at(&grid, &(paths.len() as u64 + 1).into()).is_err());
        if paths.is_empty() {
            assert!(query.samples(&grid, 1, 0).is_err());
            continue;
        }
        for index in [0, dice.below(paths.len() as u64), paths.len() as u64 - 1] {
            let path = &listed[index as usize];
            assert_eq!(&query.path_at(&grid, &(index + 1).into()).unwrap(), path, "{case:?}");
            assert_eq!(query.rank_of(&grid, path).unwrap(), index + 1, "{case:?}");
        }
        // So many samples miss one of 8 paths with a chance below 10^-10.
        let mut samples = Vec::from_iter(query.samples(&grid, 200, 1).unwrap().map(Result::unwrap));
        samples.sort();
        samples.dedup();
        assert!(samples.iter().all(|path| listed.binary_search(path).is_ok()), "{case:?}");
        assert!(listed.len() > 8 || samples == listed, "{case:?}");
    }
}

#[test]
fn a_path_is_traced_just_if_it_is_counted() {
    for Enumerated { case, walks, .. } in cases(600) {
        let whole = walks.into_iter().filter(|it| case.is_goal(it.end()) && case.is_whole(it));
        let paths = Vec::from_iter(whole);
        let (query, grid) = (case.query(), case.grid());
        let lawless = Case {
            map: case.map.iter().map(|row| ".".repeat(row.len())).collect(),
            start: case.start,
            from_top: case.from_top,
            steps: [&case.steps[..], &[(3, 3)]].concat(),
            slides: case.slides.clone(),
            turns: (0, u64::MAX),
            ..Case::default()
        };
        let walks = lawless.walks();
        for walk in walks.iter().step_by(walks.len() / 100 + 1).chain(paths.first()) {
            let is_path = paths.iter().any(|path| path.cells == walk.cells);
            let cells = is_path.then(|| Vec::from_iter(walk.cells.iter().copied().map(pos)));
            assert_eq!(query.trace(&grid, &walk.path()).ok(), cells, "{} {case:?}", walk.text());
        }
    }
}

#[test]
fn rules_are_read_back_from_their_entries_and_lay_their_regions() {
    let mut dice = Dice::new(0);
    for _ in 0..500 {
        let case = Case::random(&mut dice, 6, 7, 5).with_numbers(&mut dice);
        let (query, grid, mut again) = (case.query(), case.grid(), Rules::new());
        query.get_rules().entries().iter().for_each(|(name, text)| again.add(name, text).unwrap());
        assert_eq!(&again, query.get_rules());
        let cell = dice.cell((0, 0), (5, 6));
        assert_eq!(again.cell_at(&grid, pos(cell)).unwrap().symbol() as u8, case.symbol(cell));
    }
}

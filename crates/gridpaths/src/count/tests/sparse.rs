use super::MODULI;
use super::oracle::{ALL_KINDS, Dice, KINDS_BY_DEPTH};
use crate::{Cell, Count, Engine, Grid, Pos, Query};

/// Primes, prime powers and composites, most of them smaller than the sides.
const SMALL_MODULI: [u64; 12] =
    [3, 4, 7, 8, 9, 12, 97, 125, 1 << 20, 720_720, 14_348_907, 998_244_353];

fn reduced(count: &Count, modulus: u64) -> u64 {
    let bytes = count.to_le_bytes().into_iter().rev();
    bytes.fold(0, |high, byte| (high << 8 | u128::from(byte)) % u128::from(modulus)) as u64
}

fn scattered(dice: &mut Dice, rows: u64, cols: u64, cells: usize) -> Grid {
    let mut listed = std::collections::BTreeMap::new();
    while listed.len() < cells {
        let pos =
            Pos { row: dice.below(rows as usize) as u64, col: dice.below(cols as usize) as u64 };
        // Each has a neighbour, since cells that touch are the hard case.
        let next = Pos { col: (pos.col + 1).min(cols - 1), ..pos };
        for pos in [pos, next] {
            listed.insert(pos, Cell::from_symbol(dice.pick(ALL_KINDS).into()).unwrap());
        }
    }
    Grid::from_cells(rows, cols, listed).unwrap()
}

#[test]
fn agrees_with_the_naive_counter_for_every_kind_and_modulus() {
    let mut dice = Dice::new(8);
    for round in 0..400 {
        let (rows, cols) = (1 + dice.below(40), 1 + dice.below(40));
        let percent = if rows * cols < 500 { dice.pick(&[5, 30, 70]) } else { 4 };
        let case = dice.solvable(rows, cols, KINDS_BY_DEPTH[round % 3], percent);
        let grid = if round % 2 == 0 { case.packed() } else { case.listed() };
        let (query, exact) = (case.query().engine(Engine::Sparse), case.exact());
        assert_eq!(query.count(&grid).unwrap(), exact, "{case:?}");
        for modulus in
            [dice.pick(&MODULI), dice.pick(&SMALL_MODULI), dice.pick(&SMALL_MODULI), 1_000_000_007]
        {
            let count = query.clone().modulus(modulus).count(&grid).unwrap();
            assert_eq!(count, reduced(&exact, modulus), "mod {modulus}: {case:?}");
        }
    }
}

#[test]
fn agrees_with_the_dense_engine_on_any_number_of_threads() {
    let mut dice = Dice::new(9);
    for (rows, cols, cells) in [(900, 1100, 20), (600, 500, 300), (6, 40_000, 6), (30_000, 40, 30)]
    {
        let grid = scattered(&mut dice, rows, cols, cells);
        let exact = Query::new().engine(Engine::Dense).count(&grid).unwrap();
        assert!(!exact.is_zero());
        for threads in 1..=3 {
            let query = Query::new().engine(Engine::Sparse).threads(threads);
            assert_eq!(query.count(&grid).unwrap(), exact);
            for modulus in MODULI.into_iter().chain(SMALL_MODULI) {
                let count = query.clone().modulus(modulus).count(&grid).unwrap();
                assert_eq!(count, reduced(&exact, modulus), "{rows} x {cols} mod {modulus}");
            }
        }
    }
}

#[test]
fn thousands_of_cells_agree_with_the_dense_engine() {
    let grid = scattered(&mut Dice::new(10), 3000, 2500, 4000);
    for modulus in [1_000_000_007, 4_294_967_291] {
        let [dense, sparse] = [Engine::Dense, Engine::Sparse].map(|engine| {
            Query::new().modulus(modulus).engine(engine).threads(2).count(&grid).unwrap()
        });
        assert!(!dense.is_zero());
        assert_eq!(sparse, dense);
    }
}

#[test]
fn long_series_are_summed_exactly() {
    let cases = [
        (700, 900, &[("moves", "king")][..]),
        (40, 30_000, &[("moves", "king")]),
        (900, 900, &[("block", "300,200:600,500")]),
        (900, 900, &[("keep", "col <= row + 2"), ("keep", "row <= col + 3")]),
        (500, 600, &[("turn-gap", "2")]),
        (260, 280, &[("turns", "..150")]),
    ];
    for (rows, cols, texts) in cases {
        let (grid, mut rules) = (Grid::from_cells(rows, cols, []).unwrap(), crate::Rules::new());
        for (name, text) in texts {
            rules.add(name, text).unwrap();
        }
        let query = Query::new().rules(rules);
        let swept = query.clone().engine(Engine::Dense).count(&grid).unwrap();
        for threads in [1, 3] {
            let summed =
                query.clone().engine(Engine::Sparse).threads(threads).count(&grid).unwrap();
            assert!(summed == swept && !summed.is_zero(), "{texts:?}");
        }
    }
}

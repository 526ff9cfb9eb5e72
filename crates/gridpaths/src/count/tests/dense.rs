use super::oracle::{ALL_KINDS, Case, Dice, KINDS_BY_DEPTH, every_grid};
use super::{MODULI, count_at, levels};
use crate::{Engine, Input, Query};

fn streamed(case: &Case, query: &Query) -> u64 {
    let answer = query.count_input(Input::open(&case.text()[..]).unwrap()).unwrap();
    answer.count().to_u64().unwrap()
}

fn check_at_every_level(case: &Case, moduli: &[u64]) {
    let grid = case.packed();
    for &modulus in moduli {
        let (query, expected) =
            (case.query().modulus(modulus).engine(Engine::Dense), case.modulo(modulus));
        for level in levels() {
            assert_eq!(
                count_at(level, &query, &grid),
                expected,
                "{level:?} mod {modulus}: {case:?}"
            );
        }
    }
}

#[test]
fn every_tiny_grid_gives_what_enumeration_does() {
    for case in every_grid(6).filter(|case| case.cells.len().max(case.cells[0].len()) <= 4) {
        let (grid, expected) = (case.packed(), case.enumerate());
        for query in [Query::new(), Query::new().modulus(1_000_000_007)] {
            for engine in [Engine::Dense, Engine::Sparse] {
                assert_eq!(
                    query.clone().engine(engine).count(&grid).unwrap(),
                    expected,
                    "{engine} {case:?}"
                );
            }
        }
    }
}

#[test]
fn streaming_obeys_the_rules_for_any_two_ends() {
    let mut dice = Dice::new(2);
    let random = (0..2000).map(|_| {
        let (rows, cols) = (1 + dice.below(4), 1 + dice.below(20));
        let [start, goal] = [(); 2].map(|()| (dice.below(rows), dice.below(cols)));
        Case { start, goal, ..dice.grid(rows, cols, ALL_KINDS, 15) }
    });
    for case in every_grid(4).chain(random) {
        for modulus in [1, 2, 97] {
            assert_eq!(
                streamed(&case, &case.query().modulus(modulus)),
                case.enumerate() % modulus,
                "{case:?}"
            );
        }
    }
}

#[test]
fn every_tail_of_width_and_height_is_right_at_every_level() {
    let mut dice = Dice::new(3);
    let widths =
        (1..=200).chain(445..=450).chain(509..=516).chain([575, 576, 577, 578, 1025, 1026]);
    let by_width = widths.flat_map(|cols| [(3, cols), (67, cols)]);
    let by_height = (1..=132).flat_map(|rows| [(rows, 3), (rows, 14), (rows, 139)]);
    for (rows, cols) in by_width.chain(by_height) {
        for kinds in KINDS_BY_DEPTH {
            let moduli = [dice.pick(&MODULI[2..8]), dice.pick(&MODULI[8..])];
            check_at_every_level(&dice.solvable(rows, cols, kinds, 12), &moduli);
        }
    }
}

#[test]
fn every_modulus_is_right_for_every_kind_and_source() {
    let mut dice = Dice::new(4);
    for kinds in KINDS_BY_DEPTH {
        for (rows, cols) in [(150, 210), (9000, 5), (5000, 12), (20, 2000)] {
            let case = dice.solvable(rows, cols, kinds, if cols < 20 { 1 } else { 10 });
            check_at_every_level(&case, &MODULI);
            let query = case.query().modulus(u64::MAX - 58).engine(Engine::Dense);
            let expected = case.modulo(u64::MAX - 58);
            assert!(expected > 1000, "{case:?}");
            assert_eq!(query.count(&case.listed()).unwrap(), expected, "{case:?}");
            assert_eq!(streamed(&case, &query), expected, "{case:?}");
        }
    }
}

#[test]
fn any_number_of_threads_gives_the_same_residue() {
    let mut case = Dice::new(5).solvable(16_500, 2100, b"#", 8);
    // Later bands of the stream need more planes than the first.
    case.cells[9000]
        .iter_mut()
        .step_by(3)
        .filter(|cell| **cell == b'.')
        .for_each(|cell| *cell = b'+');
    case.cells[14_000].iter_mut().step_by(5).for_each(|cell| *cell = b'\\');
    let (grid, text) = (case.packed(), case.text());
    // One naive count serves a 32-bit and a 64-bit modulus.
    let (narrow, wide) = (1_000_000_007, 1_000_000_007 * 998_244_353);
    let expected = case.modulo(wide);
    assert_ne!(expected % narrow, 0);
    for threads in 1..=5 {
        for modulus in [narrow, wide] {
            let query = case.query().modulus(modulus).threads(threads);
            assert_eq!(query.count(&grid).unwrap(), expected % modulus, "{threads} threads");
            let answer = query.count_input(Input::open(&text[..]).unwrap()).unwrap();
            assert_eq!(*answer.count(), expected % modulus, "{threads} threads, streaming");
        }
    }
}

#[test]
fn exact_counts_are_right_at_every_level_and_tail() {
    let mut dice = Dice::new(6);
    let small = (1..=18).flat_map(|rows| (1..=18).map(move |cols| (rows, cols)));
    for (rows, cols) in small.chain([(3, 900), (900, 3), (70, 301), (290, 260)]) {
        for (kinds, percent) in [(&b"#"[..], 0), (b"#", 10), (ALL_KINDS, 15)] {
            let case = dice.solvable(rows, cols, kinds, percent);
            let (query, expected, grid) =
                (case.query().engine(Engine::Dense), case.exact(), case.packed());
            for level in levels() {
                assert_eq!(count_at(level, &query, &grid), expected, "{level:?} {case:?}");
            }
            assert_eq!(query.count(&case.listed()).unwrap(), expected, "{case:?}");
        }
    }
}

#[test]
fn any_number_of_threads_gives_the_same_exact_count() {
    let mut dice = Dice::new(7);
    for (rows, cols, kinds, percent) in [(1100, 900, &b"#"[..], 0), (700, 1300, ALL_KINDS, 10)] {
        let case = dice.solvable(rows, cols, kinds, percent);
        let (expected, grid) = (case.exact(), case.packed());
        for threads in 1..=5 {
            assert_eq!(
                case.query().engine(Engine::Dense).threads(threads).count(&grid).unwrap(),
                expected
            );
        }
    }
}

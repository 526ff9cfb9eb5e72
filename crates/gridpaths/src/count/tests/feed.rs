//! A map that is counted under rules while it is read, against the same grid in memory.

use crate::rules::tests::enumeration::{Case, Dice, pos};
use crate::rules::tests::query;
use crate::{Cell, Count, Error, Grid, Input, Loaded, Pos, Query};

fn streamed(query: &Query, text: &str) -> Result<Count, Error> {
    let answer = query.count_input(Input::open(text.as_bytes())?)?;
    assert_eq!(answer.why_zero().is_some(), answer.count().is_zero());
    Ok(answer.count().clone())
}

fn held(query: &Query, text: &str) -> Result<Count, Error> {
    let Loaded { grid, query, .. } = query.load(Input::open(text.as_bytes())?)?;
    query.count(&grid)
}

/// Makes the cells open or blocked above some row, so that the other kinds come as a surprise.
fn keep_top_shallow(map: &mut [String], dice: &mut Dice) {
    let top = dice.below(map.len() as u64) as usize;
    map[..top].iter_mut().for_each(|row| *row = row.replace(|it| it != '#', "."));
}

#[test]
fn any_rules_give_the_same_count_or_error() {
    let (mut dice, mut telling) = (Dice::new(4), 0);
    for round in 0..1500 {
        let rows = dice.pick(&[9, 30, 64, 65, 129, 200, 270]);
        let (cols, sparseness) = (2 + dice.below(70), dice.pick(&[40, 300]));
        let mut case = Case::random(&mut dice, rows, cols, sparseness);
        match round % 5 {
            0 => {
                let Case { map, start, goal, blocks, keep, .. } = case;
                let (steps, turns) = (vec![(1, 0), (0, 1), (1, 1)], (0, u64::MAX));
                case = Case { map, start, goal, blocks, keep, steps, turns, ..Case::default() };
            }
            1 => {
                let with_left_steps = case.with_numbers(&mut dice);
                case =
                    Case { numbers: Vec::new(), jumps: false, objective: None, ..with_left_steps };
            }
            _ => {}
        }
        keep_top_shallow(&mut case.map, &mut dice);
        let mut query = Query::new().rules(case.query().get_rules().clone());
        for (end, mark) in [(case.start, "S"), (case.goal, "G")] {
            let (row, col) = (&mut case.map[end.0 as usize], end.1 as usize);
            match dice.below(3) {
                0 if mark == "S" => query = query.start(pos(end)),
                0 => query = query.goal(pos(end)),
                1 => row.replace_range(col..=col, mark),
                _ => {}
            }
        }
        // Some rules and ends then lie outside the map.
        case.map.truncate(if dice.one_in(10) { rows as usize / 2 } else { usize::MAX });
        let (query, text) = (query.modulus(dice.pick(&super::MODULI)), case.map.join("\n"));
        let expected = held(&query, &text).map_err(|it| it.to_string());
        assert_eq!(
            streamed(&query, &text).map_err(|it| it.to_string()),
            expected,
            "{query:?}\n{text}"
        );
        telling += u32::from(expected.is_ok_and(|it| !it.is_zero()));
    }
    assert!(telling > 350, "{telling}");
}

#[test]
fn threads_share_a_wide_map() {
    let mut dice = Dice::new(5);
    let cell = |pos: Pos| match dice.one_in(500) {
        true if pos.row > 400 => dice.pick(&[Cell::Blocked, Cell::Straight]),
        true => Cell::Blocked,
        false => Cell::Open,
    };
    let text = Grid::from_fn(600, 9000, cell).unwrap().to_string();
    for rules in ["moves king", "moves queen", "moves king; keep col <= 20 * row + 4000"] {
        let query = query(rules).modulus(1_000_000_007);
        let expected = held(&query, &text).unwrap();
        assert!(!expected.is_zero(), "{rules}");
        for threads in 1..=3 {
            assert_eq!(
                streamed(&query.clone().threads(threads), &text).unwrap(),
                expected,
                "{rules}"
            );
        }
    }
}

//! A solution's table beside the right one: which cells differ, and which of them to mark.

use std::collections::{BTreeMap, HashMap, HashSet};

use gridpaths::Pos;

use super::align::{Alignment, Run};
use super::layout::Form;
use super::reference::{Reference, positions};
use super::store::{Entry, Store};
use super::table::{Meaning, Origin, OwnCell, OwnTable, Part, Write};
use crate::case::Case;

/// How a cell differs from the right table. Only `WrongCount` is sure to be a fault: a correct solution
/// may have any of the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Difference {
    /// The cell where counting begins is a special case in the code, and is left at 0.
    FirstCell,
    /// A blocked cell holds -1, or whatever the input had there.
    MarkerInBlockedCell,
    /// A blocked cell gets a count, which it does not pass on.
    CountInBlockedCell,
    /// The remainder is taken later.
    Unreduced,
    /// A memo has -1, `None` or no entry for a cell that needs no storing.
    NotStored,
    /// The cell still has its initial count, as in a memo of zeros.
    NotWritten,
    /// Any other.
    WrongCount,
}

/// The kinds of difference that a solution's table has where its answer is right.
pub(super) type Habits = HashSet<Difference>;

/// One alignment's cells in one run.
struct Layer<'a> {
    alignment: &'a Alignment,
    store: Store,
    differences: HashMap<Pos, Difference>,
}

impl<'a> Layer<'a> {
    fn new(alignment: &'a Alignment, run: &Run) -> Self {
        let (store, case) = (Store::of(&alignment.view, &run.log), &run.reference.case);
        // A line that writes nothing but -1, or the like, prepares a memo or marks cells.
        let is_marker = |value: &str| ["-1", "-2", "None", "null"].contains(&value);
        let counts = store.writes.iter().filter(|write| !is_marker(&write.1));
        let counting_lines = HashSet::<usize>::from_iter(counts.map(|write| write.2));
        let (_, last) = alignment.meanings[0].first_and_last(case.instance().ends());
        let differences = positions(case).filter_map(|pos| {
            let entry = store.entries.get(&alignment.layout.key(pos, case.size()));
            let is_preset =
                entry.and_then(|it| it.line).is_some_and(|it| !counting_lines.contains(&it));
            // The cell that the answer was taken from has the likeliest meaning and no other.
            let is_answer = pos == last && entry.is_some_and(|it| Some(&*it.value) == run.answer);
            let meanings = if is_answer { &alignment.meanings[..1] } else { &alignment.meanings };
            Some((pos, difference(entry, is_preset, pos, meanings, &run.reference)?))
        });
        Self { alignment, differences: differences.collect(), store }
    }

    /// Whether the layout, which was found on other grids, holds on this one: no two cells share a key,
    /// and no write lies past the last.
    fn fits(&self, case: &Case) -> bool {
        let layout = &self.alignment.layout;
        let keys = HashSet::<_>::from_iter(positions(case).map(|pos| layout.key(pos, case.size())));
        let (rows, cols) = case.size();
        let beyond = layout.key(Pos { row: rows + 1, col: cols + 1 }, (rows + 2, cols + 2));
        let is_stray = |key| matches!(layout.form, Form::FlatWithStride(_)) && key > &beyond;
        keys.len() == positions(case).count() && !self.store.writes.iter().any(|it| is_stray(&it.0))
    }

    fn table(
        &self,
        reference: &Reference,
        differing: &HashSet<Pos>,
        first: Option<Pos>,
    ) -> OwnTable {
        let Alignment { view, layout, meanings, .. } = self.alignment;
        let (size, meaning) = (reference.case.size(), meanings[0]);
        let cell = |pos| {
            let entry = self.store.entries.get(&layout.key(pos, size));
            let entry = entry.filter(|_| !reference.case.grid().is_beside_triangle(pos));
            let expected = reference.expected(meaning, pos);
            let is_unreduced = entry.zip(expected).is_some_and(|(entry, count)| {
                entry.value.parse() != Ok(count) && reference.is_congruent(&entry.value, count)
            });
            OwnCell {
                value: entry.map(|entry| entry.value.to_string()),
                initial: entry.and_then(|entry| entry.initial.as_deref()).map(String::from),
                line: entry.and_then(|entry| entry.line),
                expected: expected.map(|count| count.to_string()),
                // Only the first of those that lack a remainder is marked, as the place to take it.
                differs: differing.contains(&pos) && (!is_unreduced || Some(pos) == first),
                is_unreduced,
            }
        };
        let places = HashMap::<_, _>::from_iter(
            positions(&reference.case).map(|pos| (layout.key(pos, size), pos)),
        );
        let writes = self.store.writes.iter().filter_map(|(key, value, line)| {
            Some(Write { pos: *places.get(key)?, value: value.to_string(), line: *line })
        });
        OwnTable {
            origin: Origin::Variable(view.name.clone()),
            meaning,
            rows: (0..size.0)
                .map(|row| (0..size.1).map(|col| cell(Pos { row, col })).collect())
                .collect(),
            first_difference: first,
            trace: None,
            writes: writes.collect(),
            has_aliased_rows: self
                .store
                .aliases
                .iter()
                .any(|rows| rows.len() > 1 && layout.is_row(&rows[0])),
            lines: BTreeMap::new(),
        }
    }
}

/// `None` if the entry is right under any meaning that it may have.
fn difference(
    entry: Option<&Entry>,
    is_preset: bool,
    pos: Pos,
    meanings: &[Meaning],
    reference: &Reference,
) -> Option<Difference> {
    let value = entry.map(|entry| &*entry.value);
    let is_right = |count: i128| value.map_or(count == 0, |value| value.parse() == Ok(count));
    let expected = meanings.iter().map(|&meaning| reference.expected(meaning, pos));
    let expected =
        *Option::<Vec<_>>::from_iter(expected.map(|it| it.filter(|&it| !is_right(it))))?.first()?;
    let is_count = value.is_some_and(|value| value.bytes().all(|byte| byte.is_ascii_digit()));
    let is_written = entry.is_some_and(|it| it.line.is_some() || it.initial.as_deref() != value);
    let is_sum = matches!(meanings[0].part, Part::Sum(_));
    let (first, _) = meanings[0].first_and_last(reference.case.instance().ends());
    Some(match reference.cell(pos).can_be_entered() {
        false if is_count && is_written => Difference::CountInBlockedCell,
        false => Difference::MarkerInBlockedCell,
        _ if value.is_some_and(|it| reference.is_congruent(it, expected)) => Difference::Unreduced,
        _ if !is_count && (!is_written || is_preset) => Difference::NotStored,
        _ if pos == first && value == Some("0") && !(is_sum && is_written) => Difference::FirstCell,
        _ if !is_written => Difference::NotWritten,
        _ => Difference::WrongCount,
    })
}

/// What the runs with a right answer show. An answer of 0 is too often right by chance.
pub(super) fn habits(alignments: &[Alignment], runs: &[Run]) -> Habits {
    let is_right = |run: &&Run| {
        let expected = run.reference.case.expected();
        !expected.is_zero() && run.answer.is_some_and(|it| expected.matches(it))
    };
    let layers = runs
        .iter()
        .filter(is_right)
        .flat_map(|run| alignments.iter().map(|it| Layer::new(it, run)));
    let differences = layers.flat_map(|layer| layer.differences.into_values());
    differences.filter(|&kind| kind != Difference::WrongCount).collect()
}

/// The table of a run, with its alignment. Of one table for each direction, it is the one that differs
/// first.
pub(super) fn own_table<'a>(
    alignments: &'a [Alignment],
    habits: &Habits,
    run: &Run,
) -> Option<(OwnTable, &'a Alignment)> {
    let mut layers = Vec::from_iter(alignments.iter().map(|alignment| Layer::new(alignment, run)));
    layers.retain(|layer| layer.fits(&run.reference.case));
    // A remainder may be taken at the very end, so its lack counts only if the answer lacks it too.
    let expected = run.reference.case.expected().to_string().parse().ok();
    let lacks_remainder = (run.answer.zip(expected))
        .is_some_and(|(answer, count)| run.reference.is_congruent(answer, count));
    let counts = |kind: &Difference| {
        !habits.contains(kind) && (lacks_remainder || *kind != Difference::Unreduced)
    };
    layers.iter_mut().for_each(|layer| layer.differences.retain(|_, kind| counts(kind)));
    let is_backward = layers.first()?.alignment.meanings[0].is_backward;
    let mut order = Vec::from_iter(positions(&run.reference.case));
    if is_backward {
        order.reverse();
    }
    let spreading = spreading(&layers, &order, &run.reference);
    let tables = layers.iter().map(|layer| {
        let rank = |(turn, pos): (usize, &Pos)| {
            let (kind, spreads) = (*layer.differences.get(pos)?, spreading.contains(pos));
            let is_likely_harmless =
                [Difference::MarkerInBlockedCell, Difference::Unreduced, Difference::NotStored]
                    .contains(&kind);
            let matters =
                spreads || [Difference::WrongCount, Difference::NotWritten].contains(&kind);
            matters.then_some(((is_likely_harmless, !spreads, turn), *pos))
        };
        let ranked = Vec::from_iter(order.iter().enumerate().filter_map(rank));
        let (first, differing) =
            (ranked.iter().min().copied(), ranked.iter().map(|it| it.1).collect());
        (
            (first.is_none(), first),
            (layer.table(&run.reference, &differing, first.map(|it| it.1)), layer.alignment),
        )
    });
    let is_comparable = |cell: &OwnCell| cell.value.is_some() && cell.expected.is_some();
    let has_values = |table: &OwnTable| table.rows.iter().flatten().any(is_comparable);
    tables.filter(|(_, (table, _))| has_values(table)).min_by_key(|(rank, _)| *rank).map(|it| it.1)
}

/// The cells from which differing cells lead to the last one. Other differences did no harm.
fn spreading(layers: &[Layer], order: &[Pos], reference: &Reference) -> HashSet<Pos> {
    let meaning = layers[0].alignment.meanings[0];
    let last = reference.last_cells(meaning);
    let mut spreading = HashSet::from_iter(
        last.iter().copied().filter(|&pos| reference.expected(meaning, pos).is_none()),
    );
    for &pos in order.iter().rev() {
        let followers = reference.followers(pos, meaning.is_backward);
        if layers.iter().any(|layer| layer.differences.contains_key(&pos))
            && (last.contains(&pos) || followers.iter().any(|it| spreading.contains(it)))
        {
            spreading.insert(pos);
        }
    }
    spreading
}

//! What one variable held, found by playing the log back.

use std::collections::HashMap;
use std::rc::Rc;

use super::log::{Index, Key, Kind, Record};

/// A memo's last write holds the answer, but a few other writes may follow it.
const LAST_WRITES: usize = 3;

/// A way to take a variable for a table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Variable {
    pub(super) name: String,
    /// For a rolling row, the site of the loop in each of whose turns it stands for another row.
    /// Keys then begin with the number of the turn, which is 0 before the loop.
    pub(super) rolls_in: Option<usize>,
}

#[derive(Clone, Debug)]
pub(super) struct Entry {
    pub(super) value: Rc<str>,
    pub(super) initial: Option<Rc<str>>,
    /// `None` if no logged write gave it this value.
    pub(super) line: Option<usize>,
}

/// The entries of a [`Variable`] at the end of a run.
#[derive(Default)]
pub(super) struct Store {
    pub(super) entries: HashMap<Key, Entry>,
    /// The key, value and line of each write, in order.
    pub(super) writes: Vec<(Key, Rc<str>, usize)>,
    /// The entries that the answer may have been taken from.
    pub(super) last_used: Vec<Key>,
    pub(super) aliases: Vec<Vec<Key>>,
}

impl Store {
    pub(super) fn of(view: &Variable, log: &[Record]) -> Self {
        let used = || last_used(log).filter(|record| record.name == view.name);
        // A loop that adds each count to its neighbours ends with writes beyond the goal.
        let is_read = used().any(|record| record.kind == Kind::Read);
        let last_used = used().filter(|record| !is_read || record.kind == Kind::Read);
        let last_used = Vec::from_iter(last_used.map(|record| record.key.clone()));
        let Some(site) = view.rolls_in else {
            return Self { last_used, ..Self::played(&view.name, log) };
        };
        let turns = Vec::from_iter(log.split(|it| it.kind == Kind::Turn && it.site == site));
        let mut store = Self::rolled(&view.name, &turns, log);
        let last_turns = [turns.len() - 1, turns.len()];
        store.last_used =
            last_used.iter().flat_map(|key| last_turns.map(|it| timed(it, key))).collect();
        store
    }

    fn played(name: &str, records: &[Record]) -> Self {
        let mut store = Self::default();
        store.play(name, records);
        store
    }

    /// The variable as it was after its last write in each turn, and once more after them all.
    fn rolled(name: &str, turns: &[&[Record]], log: &[Record]) -> Self {
        // With two rows, as in `previous = current`, the answer is read from the other one.
        let read = last_used(log).filter(|record| record.kind == Kind::Read).last();
        let other = read.map(|record| record.name).filter(|&other| other != name);
        let (mut table, mut row) = (Self::default(), Self::default());
        for (turn, records) in turns.iter().copied().chain([&[][..]]).enumerate() {
            let last_write =
                records.iter().rposition(|it| it.name == name && it.kind == Kind::Write);
            let (until_done, afterwards) =
                records.split_at(last_write.map_or(records.len(), |at| at + 1));
            row.play(name, until_done);
            match other {
                Some(other) if turn == 0 && last_write.is_none() => {
                    table.add_row(turn, &Self::played(other, records));
                }
                Some(_) if records.iter().all(|it| it.name != name || it.entries.is_empty()) => {}
                _ => table.add_row(turn, &row),
            }
            row.play(name, afterwards);
            row.writes.clear();
            row.entries.values_mut().for_each(|it| (it.initial, it.line) = (None, None));
        }
        table
    }

    fn add_row(&mut self, turn: usize, row: &Self) {
        for (key, entry) in &row.entries {
            let kept = entry.line.is_none().then(|| entry.value.clone());
            let initial = entry.initial.clone().or(kept);
            self.entries.insert(timed(turn, key), Entry { initial, ..entry.clone() });
        }
        let writes =
            row.writes.iter().map(|(key, value, line)| (timed(turn, key), value.clone(), *line));
        self.writes.extend(writes);
    }

    pub(super) fn play(&mut self, name: &str, records: &[Record]) {
        for record in records.iter().filter(|record| record.name == name) {
            if record.kind == Kind::Snapshot {
                self.aliases.clone_from(&record.aliases);
            } else if record.kind == Kind::Write {
                // A row that is replaced is no longer the same array as the others.
                self.aliases.iter_mut().for_each(|group| group.retain(|row| *row != record.key));
            }
            for (key, value) in &record.entries {
                let is_new = || self.entries.get(key).is_none_or(|entry| entry.value != *value);
                match record.kind {
                    Kind::Snapshot => self.see(key, value),
                    // A fill may have left some entries alone.
                    Kind::Fill if !is_new() => {}
                    _ => self.write(key, value, record.line),
                }
            }
        }
    }

    fn see(&mut self, key: &Key, value: &Rc<str>) {
        let seen = || Entry { value: value.clone(), initial: None, line: None };
        let entry = self.entries.entry(key.clone()).or_insert_with(seen);
        if entry.value != *value {
            (entry.value, entry.line) = (value.clone(), None);
        }
        if entry.line.is_none() {
            entry.initial.get_or_insert_with(|| value.clone());
        }
    }

    fn write(&mut self, key: &Key, value: &Rc<str>, line: usize) {
        self.writes.push((key.clone(), value.clone(), line));
        let mut keys = vec![key.clone()];
        for group in &self.aliases {
            let inside =
                |key: &Key| group.iter().find_map(|row| Some(key.strip_prefix(&row[..])?.to_vec()));
            let rests = Vec::from_iter(keys.iter().filter_map(inside));
            keys.extend(
                rests
                    .iter()
                    .flat_map(|rest| group.iter().map(move |row| [&row[..], rest].concat())),
            );
            keys.sort();
            keys.dedup();
        }
        for key in keys {
            let initial = self.entries.get(&key).and_then(|entry| entry.initial.clone());
            self.entries.insert(key, Entry { value: value.clone(), initial, line: Some(line) });
        }
    }
}

/// The key of a rolling row's entry in one turn.
pub(super) fn timed(turn: usize, key: &Key) -> Key {
    [&[Index::Number(turn as i64)], &key[..]].concat()
}

/// The last few writes of a run, and the reads that follow them at sites that had made none.
fn last_used<'a>(log: &'a [Record<'a>]) -> impl Iterator<Item = &'a Record<'a>> {
    let is_write = |record: &&Record| record.kind == Kind::Write;
    let ending = log.iter().rev().take_while(|record| !is_write(record)).count();
    let reads = log[log.len() - ending..].iter().filter(|it| it.kind == Kind::Read && it.is_first);
    log.iter().rev().filter(is_write).take(LAST_WRITES).chain(reads)
}

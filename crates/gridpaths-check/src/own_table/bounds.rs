//! Finding in a log the index that was outside its array.

use std::collections::HashMap;

use super::log::{Index, Key, Kind, Record, spelt};
use crate::finding::BadIndex;
use crate::solution::outline::Outline;

/// The loggers print no more entries of an array, so one of this length may be longer.
pub(super) const LOGGED_LENGTH: i64 = 104;

/// The last access on `line` that is outside its array.
pub(super) fn bad_index(log: &[Record], line: usize, outline: &Outline) -> Option<BadIndex> {
    // For each array, the length of each part of it.
    let mut lengths = HashMap::<&str, HashMap<Key, i64>>::new();
    let mut last = None;
    for record in log {
        if record.kind == Kind::Snapshot {
            lengths.remove(record.name);
            lengths.extend(record.is_array.then(|| (record.name, HashMap::new())));
        }
        let Some(own) = lengths.get_mut(record.name) else { continue };
        if [Kind::Read, Kind::Aim].contains(&record.kind) && record.line == line {
            last = outside(record, own).or(last);
        }
        own.extend(record.lengths.iter().filter(|_| record.kind == Kind::Snapshot).cloned());
        for (key, _) in &record.entries {
            for (depth, index) in key.iter().enumerate() {
                let Index::Number(index) = index else { break };
                let length = own.entry(key[..depth].to_vec()).or_default();
                *length = (index + 1).max(*length);
            }
        }
    }
    let (name, mut found) = last?;
    found.made = outline.origin(name, line);
    Some(found)
}

fn outside<'a>(record: &Record<'a>, lengths: &HashMap<Key, i64>) -> Option<(&'a str, BadIndex)> {
    record.key.iter().enumerate().find_map(|(depth, index)| {
        let part = &record.key[..depth];
        let length = *lengths.get(part)?;
        let &Index::Number(index) = index else { return None };
        let found = BadIndex {
            line: record.line,
            array: spelt(record.name, part),
            index,
            length: Some(length).filter(|&it| it < LOGGED_LENGTH),
            made: None,
            has_sides_exchanged: false,
            larger_side: None,
        };
        (index < 0 || found.length.is_some_and(|it| index >= it)).then_some((record.name, found))
    })
}

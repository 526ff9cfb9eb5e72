//! What differs between two texts.

use similar::{DiffOp, TextDiff};

/// The lines of `old`, counted from 1, that change. A new line counts for the one that it goes before.
pub(crate) fn changed_lines(old: &str, new: &str) -> Vec<usize> {
    let (diff, last) = (TextDiff::from_lines(old, new), old.lines().count().max(1));
    let changes =
        diff.ops().iter().filter(|it| !matches!(it, DiffOp::Equal { .. })).map(DiffOp::old_range);
    let mut lines = Vec::from_iter(
        changes.flat_map(|it| it.start + 1..=it.end.max(it.start + 1)).map(|line| line.min(last)),
    );
    lines.dedup();
    lines
}

/// The hunks of a unified diff, with so many lines of `context` around each change.
pub fn hunks(old: &str, new: &str, context: usize) -> String {
    TextDiff::from_lines(old, new).unified_diff().context_radius(context).to_string()
}

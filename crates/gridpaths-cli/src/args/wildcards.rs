//! `*` and `?` in the names of files, which the shells of Windows leave to the program.

use std::path::PathBuf;

/// The paths, with each pattern replaced by its files. One that matches nothing stays, to be reported
/// as missing.
pub(crate) fn expanded(paths: &[PathBuf]) -> Vec<PathBuf> {
    let expand = |path: &PathBuf| {
        let pattern = path.to_str().filter(|it| cfg!(windows) && it.contains(['*', '?']))?;
        // Brackets are no wildcards there, and are common in names: `[level 3] 등굣길`.
        let options = glob::MatchOptions { case_sensitive: false, ..glob::MatchOptions::new() };
        let found = glob::glob_with(&pattern.replace('[', "[[]"), options).ok()?;
        Some(Vec::from_iter(found.flatten())).filter(|found| !found.is_empty())
    };
    paths.iter().flat_map(|path| expand(path).unwrap_or_else(|| vec![path.clone()])).collect()
}

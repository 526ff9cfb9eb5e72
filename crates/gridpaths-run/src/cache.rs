//! Where files are kept between checks.

use std::path::PathBuf;

use etcetera::BaseStrategy;

/// `gridpaths` in the user's cache: under `%LOCALAPPDATA%` on Windows, and elsewhere under
/// `$XDG_CACHE_HOME` or `~/.cache`. `None` if the user has no home.
pub fn cache_folder() -> Option<PathBuf> {
    Some(etcetera::choose_base_strategy().ok()?.cache_dir().join("gridpaths"))
}

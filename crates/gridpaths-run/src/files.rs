//! Finding and reading solutions' files.

use std::path::{Path, PathBuf};
use std::{fs, io};

use gridpaths_check::source::decode;
use gridpaths_check::{Language, Source};
use ignore::DirEntry;

use crate::error::{Error, Result};
use crate::notebook::{self, NOTEBOOK};

/// Other languages, and the archives and documents in which work is handed in. None can be checked, but a
/// tutor must learn that it is there.
const OTHER_SOLUTIONS: [&str; 24] = [
    "kt", "kts", "swift", "go", "cs", "rb", "ts", "scala", "php", "dart", "pas", "r", "jl", "lua",
    "hs", "zip", "7z", "egg", "alz", "docx", "hwp", "hwpx", "pdf", "rtf",
];

/// Folders that tools fill, and files that mark a folder as a virtual environment.
const GENERATED_FOLDERS: [&str; 4] = ["node_modules", "target", "__pycache__", "site-packages"];
const ENVIRONMENT_MARKS: [&str; 2] = ["pyvenv.cfg", "conda-meta"];

/// The files in a folder and below it that may be solutions, by name, with an error in place of each
/// folder that cannot be read. It leaves out what is hidden, generated, ignored by git, or no regular file.
pub fn solution_files(folder: &Path) -> Vec<Result<PathBuf>> {
    let is_generated = |path: &Path| {
        GENERATED_FOLDERS.iter().any(|name| path.ends_with(name))
            || ENVIRONMENT_MARKS.iter().any(|mark| path.join(mark).exists())
    };
    // The folder was asked for by name, so rules from outside it do not hide what it holds.
    let walk = ignore::WalkBuilder::new(folder)
        .parents(false)
        .git_global(false)
        .require_git(false)
        .filter_entry(move |entry| !is_generated(entry.path()))
        .sort_by_file_path(Path::cmp)
        .build();
    let found =
        walk.map(|entry| entry.map(DirEntry::into_path).map_err(|it| unreadable(it, folder)));
    let is_solution = |path: &PathBuf| path.is_file() && may_be_solution(path);
    found.filter(|it| it.as_ref().map_or(true, is_solution)).collect()
}

fn may_be_solution(path: &Path) -> bool {
    match extension(path).as_str() {
        // Notepad saves `Main.java` as `Main.java.txt`.
        "txt" => language_of(&path.with_extension("")).is_some(),
        other => OTHER_SOLUTIONS.contains(&other) || language_of(path).is_some(),
    }
}

fn unreadable(error: ignore::Error, path: &Path) -> Error {
    match error {
        ignore::Error::WithPath { path, err } => unreadable(*err, &path),
        ignore::Error::WithDepth { err, .. } => unreadable(*err, path),
        other => {
            let kind = other.io_error().map_or(io::ErrorKind::Other, io::Error::kind);
            Error::Unreadable { path: path.to_owned(), cause: kind.into() }
        }
    }
}

/// The text that a check of this file would be of.
///
/// # Errors
///
/// If it cannot be read, or is in no language that can be checked.
pub fn read_source(path: &Path) -> Result<Source> {
    let unreadable = |cause| Error::Unreadable { path: path.to_owned(), cause };
    // Reading a named pipe would wait for ever.
    if !fs::metadata(path).map_err(unreadable)?.is_file() {
        return Err(unreadable(io::Error::other("it is not a regular file")));
    }
    let language = language_of(path).ok_or_else(|| Error::UnknownLanguage(path.to_owned()))?;
    let mut text = decode(&fs::read(path).map_err(unreadable)?);
    if extension(path) == NOTEBOOK {
        let other = |what| Error::BadNotebook(path.to_owned(), what);
        text = notebook::python_of(&text).map_err(other)?;
    }
    let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    Ok(Source { name, language, text })
}

fn language_of(path: &Path) -> Option<Language> {
    let extension = extension(path);
    if extension == NOTEBOOK {
        Some(Language::Python)
    } else {
        Language::from_extension(&extension)
    }
}

fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

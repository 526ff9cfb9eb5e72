//! A solution's file.

use std::fs;
use std::path::{Path, PathBuf};

use regex::{Captures, Regex};

use crate::error::{Error, Result};

/// A language whose files can be checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Language {
    /// `.java`
    Java,
    /// `.cpp`, `.cc`, `.cxx`, `.c++`
    Cpp,
    /// `.py`
    Python,
    /// `.js`, `.cjs`, `.mjs`
    JavaScript,
    /// `.rs`
    Rust,
}

impl Language {
    /// The language that a file's extension stands for.
    fn of(path: &Path) -> Option<Self> {
        match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "java" => Some(Self::Java),
            "cpp" | "cc" | "cxx" | "c++" => Some(Self::Cpp),
            "py" => Some(Self::Python),
            "js" | "cjs" | "mjs" => Some(Self::JavaScript),
            "rs" => Some(Self::Rust),
            _ => None,
        }
    }

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Java => "Java",
            Self::Cpp => "C++",
            Self::Python => "Python",
            Self::JavaScript => "JavaScript",
            Self::Rust => "Rust",
        }
    }

    /// The name of the solution's copy in the workspace.
    pub(super) fn copy_name(self) -> &'static str {
        match self {
            Self::Java => "Solution.java",
            Self::Cpp => "solution.cpp",
            Self::Python => "solution.py",
            Self::JavaScript => "solution.js",
            Self::Rust => "solution.rs",
        }
    }
}

/// The solution files in a folder and below it, by name. Hidden and generated folders are left out.
///
/// # Errors
///
/// If a folder cannot be read.
pub fn solution_files(folder: &Path) -> Result<Vec<PathBuf>> {
    let unreadable = |cause| Error::Unreadable { path: folder.to_owned(), cause };
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).map_err(unreadable)? {
        let entry = entry.map_err(unreadable)?;
        let (path, name) = (entry.path(), entry.file_name());
        if name.as_encoded_bytes().starts_with(b".") || name == "node_modules" || name == "target" {
            continue;
        }
        if entry.file_type().map_err(unreadable)?.is_dir() {
            files.extend(solution_files(&path)?);
        } else if Language::of(&path).is_some() {
            files.push(path);
        }
    }
    files.sort();
    Ok(files)
}

/// A solution's text.
pub(crate) struct Source {
    pub(super) path: PathBuf,
    pub(super) language: Language,
    pub(super) text: String,
}

impl Source {
    /// Bytes that are not UTF-8, such as comments in CP949, become U+FFFD, which every compiler
    /// accepts in a comment or a string.
    pub(crate) fn read(path: &Path) -> Result<Self> {
        let unreadable = |cause| Error::Unreadable { path: path.to_owned(), cause };
        fs::metadata(path).map_err(unreadable)?;
        let language = Language::of(path).ok_or_else(|| Error::UnknownLanguage(path.to_owned()))?;
        let bytes = fs::read(path).map_err(unreadable)?;
        let text = encoding_rs::UTF_8.decode(&bytes).0.into_owned();
        Ok(Self { path: path.to_owned(), language, text })
    }

    /// The text with spaces for its comments and strings, so that offsets stay the same.
    pub(super) fn code(&self) -> String {
        let comments = match self.language {
            Language::Python => r"#[^\n]*|'''.*?'''",
            _ => r"//[^\n]*|/\*.*?\*/|`[^`]*`",
        };
        let quoted = match self.language {
            Language::Python | Language::JavaScript => r"'(?:\\.|[^'\\\n])*'",
            _ => r"'(?:\\[^\n][0-9a-fA-F]*|[^'\\\n])'",
        };
        pattern(&format!(r#"(?s){comments}|""".*?"""|"(?:\\.|[^"\\\n])*"|{quoted}"#))
            .replace_all(&self.text, |found: &Captures| " ".repeat(found[0].len()))
            .into_owned()
    }

    /// A tool's message, with the author's name for the file in place of the copy's.
    pub(crate) fn with_own_name(&self, message: &str) -> String {
        let name = self.path.file_name().unwrap_or_default().to_string_lossy();
        let copy = format!(r#"[^\s"(]*\b{}"#, regex::escape(self.language.copy_name()));
        pattern(&copy).replace_all(message.trim_end(), regex::NoExpand(&name)).into_owned()
    }
}

/// Compiles a pattern that is written in this crate, and so is known to be valid.
pub(super) fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the crate's own patterns are valid")
}

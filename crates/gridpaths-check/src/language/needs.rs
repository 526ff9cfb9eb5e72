//! What a text needs beyond its language's oldest version, and whether its judge has that.

use std::fmt;

use gridpaths::problem::Problem;

use super::environment::settings;
use super::{Language, Missing, Source};
use crate::source::pattern;

/// Signs that a file copes without what it asks for, or supplies that itself.
const FALLBACK: &str =
    r"ImportError|__future__|version_info|\bdef cache\b|\.prototype\.|#\s*if|__has_include";

/// A release of Java, Python or Node.js: 21 is `Version(21, 0)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Version(pub u64, pub u64);

/// Something that a line of a solution uses, and that its judge is not known to have.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unmet {
    /// A newer version of the language.
    Version {
        /// The language.
        language: Language,
        /// The line, counted from 1.
        line: usize,
        /// The first version that runs that line.
        needed: Version,
        /// The newest that the judge is known to offer.
        judges: Version,
    },
    /// The library of this name.
    Library(String),
}

impl Version {
    /// Reads the first two numbers of a text such as `3.11.7`.
    pub fn parse(text: &str) -> Option<Self> {
        let mut numbers = text.split('.').map_while(|it| it.parse().ok());
        Some(Self(numbers.next()?, numbers.next().unwrap_or(0)))
    }
}

impl fmt::Display for Version {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self(major, 0) => write!(out, "{major}"),
            Self(major, minor) => write!(out, "{major}.{minor}"),
        }
    }
}

impl Source {
    /// The version that the text is sure to need, and the line that needs it.
    pub fn needed_version(&self) -> Option<(Version, usize)> {
        let code = Some(self.code()).filter(|code| !pattern(FALLBACK).is_match(code))?;
        self.language.definition().additions.iter().find_map(|(version, addition)| {
            Some((*version, self.line_at(pattern(addition).find(&code)?.start())))
        })
    }

    /// Why a compiler or interpreter of this version cannot run the text, if that is sure.
    pub fn too_new_for(&self, version: Version) -> Option<Missing> {
        let (_, line) = self.needed_version().filter(|(needed, _)| *needed > version)?;
        Some(Missing::NewerTool(self.language, format!("{}:{line}", self.name)))
    }

    /// The well-known libraries that the text uses.
    pub fn libraries(&self) -> Vec<String> {
        let Some(import) = self.language.definition().libraries else { return Vec::new() };
        let (text, import) = (self.uncommented(), pattern(import));
        import.captures_iter(&text).map(|found| found[1].to_owned()).collect()
    }

    /// The first thing that the text needs and the judge of `problem` is not known to have.
    pub(crate) fn unmet_need(&self, problem: &Problem) -> Option<Unmet> {
        let (language, judge) = (self.language, settings(problem, Some(self.language)));
        let versions = judge.version.as_deref().and_then(Version::parse).zip(self.needed_version());
        if let Some((judges, (needed, line))) = versions.filter(|(judges, it)| it.0 > *judges) {
            return Some(Unmet::Version { language, line, needed, judges });
        }
        let offered = judge.libraries.filter(|_| !pattern(FALLBACK).is_match(&self.code()))?;
        self.libraries().into_iter().find(|name| !offered.contains(name)).map(Unmet::Library)
    }
}

//! How a browser runs each language.

use gridpaths_check::Language;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Runtime {
    /// The browser's own engine, which runs scripts and no modules.
    Script,
    Pyodide,
    /// This command of Clang compiles it to WebAssembly.
    Clang(&'static str),
    /// OpenJDK's compiler and library, on the virtual machine in `web/src/jvm`.
    Jvm,
}

impl Runtime {
    /// `None` if only the command line checks the language.
    pub(crate) fn of(language: Language) -> Option<Self> {
        match language {
            Language::JavaScript => Some(Self::Script),
            Language::Python => Some(Self::Pyodide),
            Language::C => Some(Self::Clang("clang")),
            Language::Cpp => Some(Self::Clang("clang++")),
            Language::Java => Some(Self::Jvm),
            Language::Rust => None,
        }
    }

    /// Its name in `web/src/check/sandbox`.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Script => "javascript",
            Self::Pyodide => "python",
            Self::Clang(_) => "cpp",
            Self::Jvm => "java",
        }
    }
}

//! Turning a file, as its author wrote it, into something that runs.

mod build;
mod cpp;
mod crates;
mod java;
mod javascript;
mod junit;
mod python;
mod rust;

use std::path::Path;

use gridpaths_check::source::{Language, Redirected, Source};
use gridpaths_check::{ExtraBuild, Function, Missing, Variant};

pub(crate) use build::{Build, Program, Unbuilt};
use build::{Tool, find_tool};

use crate::error::Result;
use crate::process::Workspace;

/// What is to be built, and where.
#[derive(Clone, Copy)]
pub(crate) struct Project<'a> {
    pub(crate) source: &'a Source,
    /// The folder of the author's file, where its own headers are.
    pub(crate) folder: &'a Path,
    /// What a harness must call, or `None` for a whole program.
    pub(crate) function: Option<&'a Function>,
    pub(crate) variant: Variant,
    /// An empty folder for this build alone.
    pub(crate) workspace: &'a Workspace,
}

/// Copies the solution into a workspace that holds its harness, and compiles it with the tool.
type Builder = fn(Project, Tool) -> Result<Build>;

/// How one language is built on this machine.
struct Toolchain {
    language: Language,
    /// The commands that its compiler or interpreter may have, the likeliest first.
    commands: &'static [&'static str],
    /// Arguments with which a usable one succeeds.
    probe: &'static [&'static str],
    /// The name and text of each file of its harness.
    harness: &'static [(&'static str, &'static str)],
    /// The build that a judge would make.
    build: Builder,
    /// Slower builds that tell more, if the language needs any.
    extra_builds: &'static [(ExtraBuild, Builder)],
}

/// Embeds files from a language's folder in `harness/`.
macro_rules! embed {
    ($folder:literal: $($name:literal),+) => {
        &[$(($name, include_str!(concat!("../../harness/", $folder, "/", $name)))),+]
    };
}

static TOOLCHAINS: &[Toolchain] = &[
    Toolchain {
        language: Language::Java,
        commands: &["javac"],
        probe: &java::PROBE,
        harness: embed!("java": "GridpathsHarness.java", "GridpathsHost.java", "leetcode/Pair.java"),
        build: java::build,
        extra_builds: &[],
    },
    Toolchain {
        language: Language::Cpp,
        commands: &["g++", "clang++"],
        probe: &cpp::PROBE,
        harness: embed!("cpp": "harness.cpp", "host.cpp", "fill.cpp", "sanitiser.cpp", "include/bits/stdc++.h", "include/like_gcc.h"),
        build: cpp::build,
        extra_builds: &[
            (ExtraBuild::Sanitised, cpp::build_sanitised),
            (ExtraBuild::ZeroFilled, cpp::build_zero_filled),
            (ExtraBuild::PatternFilled, cpp::build_pattern_filled),
        ],
    },
    Toolchain {
        language: Language::Python,
        commands: &["python3", "python", "py -3"],
        probe: &["-c", python::PROBE],
        harness: embed!("python": "harness.py", "host.py", "program.py"),
        build: python::build,
        extra_builds: &[],
    },
    Toolchain {
        language: Language::JavaScript,
        commands: &["node", "nodejs"],
        probe: &["--version"],
        harness: embed!("javascript": "harness.mjs", "host.mjs"),
        build: javascript::build,
        extra_builds: &[],
    },
    Toolchain {
        language: Language::Rust,
        commands: &["rustc"],
        probe: &["-vV"],
        harness: embed!("rust": "harness.rs", "host.rs"),
        build: rust::build,
        extra_builds: &[(ExtraBuild::Sanitised, rust::build_checked)],
    },
];

static PYTHON2: Toolchain = Toolchain {
    language: Language::Python,
    commands: &["python2", "python2.7", "py -2", "python"],
    probe: &["-c", python::PROBE_2],
    harness: embed!("python": "host2.py"),
    build: python::build_2,
    extra_builds: &[],
};

impl Toolchain {
    fn of(project: Project) -> &'static Self {
        let mut usual = TOOLCHAINS.iter().filter(|row| row.language == project.source.language);
        match project.variant {
            Variant::Python2 => &PYTHON2,
            _ => usual.next().expect("each language has a row"),
        }
    }

    fn run(&self, builder: Builder, project: Project) -> Result<Build> {
        let tool = match find_tool(self.language, self.commands, self.probe, project.workspace)? {
            Ok(tool) => tool,
            Err(_) if project.variant == Variant::Python2 => {
                return Ok(Err(Unbuilt::Lacks(Missing::Python2)));
            }
            Err(lacks) => return Ok(Err(lacks)),
        };
        for (name, text) in self.harness {
            project.workspace.write(name, text)?;
        }
        if project.function.is_some() {
            return builder(project, tool);
        }
        let Redirected { source, uses_files, local_file } =
            project.source.with_supplied_files(cfg!(unix));
        let build = builder(Project { source: &source, ..project }, tool)?;
        Ok(build.map(|program| Program { uses_files, local_file, ..program }))
    }
}

/// Builds the solution as its judge would.
pub(crate) fn build(project: Project) -> Result<Build> {
    let Project { source, function, .. } = project;
    let toolchain = Toolchain::of(project);
    let build = toolchain.run(toolchain.build, project)?;
    Ok(build.map_err(|unbuilt| unbuilt.reworded(|message| source.rejection(message, function))))
}

/// A slower build that tells more, if the language needs one and this machine can make it.
pub(crate) fn build_extra(project: Project, extra: ExtraBuild) -> Result<Option<Program>> {
    let toolchain = Toolchain::of(project);
    match toolchain.extra_builds.iter().find(|(kind, _)| *kind == extra) {
        Some(&(_, builder)) => Ok(toolchain.run(builder, project)?.ok()),
        None => Ok(None),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_language_has_one_toolchain() {
        let rows = TOOLCHAINS.iter().map(|row| row.language);
        assert_eq!(Vec::from_iter(rows), Vec::from_iter(Language::all()));
    }
}

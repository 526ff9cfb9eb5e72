//! What the tests of the command line share: a folder to work in, and skipping without a compiler.

#![allow(dead_code, reason = "each test program uses a part of this module")]

use std::fs;
use std::io::{Write, stderr};
use std::path::Path;
use std::process::{Command, Output};

use tempfile::TempDir;

/// The exit status, standard output and standard error.
pub(crate) type Ending = (i32, String, String);

/// A folder of a user's files, with a temporary folder of its own for the checker.
pub(crate) struct Desk(TempDir);

impl Desk {
    pub(crate) fn with(files: &[(&str, &str)]) -> Self {
        let desk = Self(TempDir::new().unwrap());
        fs::create_dir(desk.path().join(".tmp")).unwrap();
        files.iter().for_each(|(name, text)| desk.write(name, text));
        desk
    }

    pub(crate) fn path(&self) -> &Path {
        self.0.path()
    }

    pub(crate) fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        let path = self.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }

    /// `gridpaths` in this folder. `check` reports in English unless it is told otherwise.
    pub(crate) fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_gridpaths"));
        command.args(arguments).current_dir(self.path());
        command.envs(["TMPDIR", "TMP"].map(|name| (name, self.path().join(".tmp"))));
        command.env("NO_COLOR", "1");
        command.env("XDG_CACHE_HOME", self.path().join(".cache"));
        if arguments[0] == "check" && !arguments.contains(&"--lang") {
            command.args(["--lang", "en"]);
        }
        command
    }

    /// Runs a command line whose arguments have no spaces in them.
    pub(crate) fn run(&self, line: &str) -> Ending {
        self.finish(&Vec::from_iter(line.split(' ')))
    }

    /// The standard output of a command line that must succeed.
    pub(crate) fn printed(&self, line: &str) -> String {
        let (status, output, errors) = self.run(line);
        assert_eq!(status, 0, "{line}\n{output}{errors}");
        output
    }

    pub(crate) fn check(&self, arguments: &[&str]) -> Ending {
        self.finish(&[&["check"], arguments].concat())
    }

    fn finish(&self, arguments: &[&str]) -> Ending {
        let Output { status, stdout, stderr } = self.command(arguments).output().unwrap();
        self.assert_tidy();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        (status.code().unwrap(), text(stdout), text(stderr))
    }

    pub(crate) fn assert_tidy(&self) {
        assert_eq!(fs::read_dir(self.path().join(".tmp")).unwrap().count(), 0);
    }
}

pub(crate) fn lacks_python() -> bool {
    lacks(&["python3", "python", "py"])
}

/// Whether none of these programs is installed. If so, the test is skipped.
pub(crate) fn lacks(programs: &[&str]) -> bool {
    let runs =
        |name| Command::new(name).arg("--version").output().is_ok_and(|it| it.status.success());
    let is_missing = !programs.iter().any(runs);
    if is_missing {
        skip(&format!("{} is not installed", programs[0]));
    }
    is_missing
}

/// Says why this test is skipped, past the test harness's capture. In CI it fails instead.
pub(crate) fn skip(reason: &str) {
    assert_ne!(std::env::var("CI").as_deref(), Ok("true"), "{reason}");
    let test = std::thread::current().name().unwrap_or("a test").to_owned();
    stderr().write_all(format!("skipping {test}: {reason}\n").as_bytes()).unwrap();
}

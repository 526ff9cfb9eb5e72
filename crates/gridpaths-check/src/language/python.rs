//! Python.

use super::build::{Build, Program, compile, find_tool};
use super::signature::Entry;
use super::source::{Source, pattern};
use crate::error::Result;
use crate::process::{Invocation, Workspace};

/// Refuses Python 2, and prints the interpreter's path: a launcher in front of it can take longer
/// to start than it does.
const PROBE: &str = "import sys; assert sys.version_info >= (3, 8); sys.stdout.buffer.write(sys.executable.encode())";

pub(super) fn build(source: &Source, entry: Option<Entry>, workspace: &Workspace) -> Result<Build> {
    let commands = ["python3", "python", "py -3"];
    let (launcher, path) = find_tool(source.language, &commands, &["-c", PROBE], workspace)?;
    let python = if path.is_empty() { launcher } else { Invocation::new(path) };
    let python = python
        .args(["-B", "-X", "utf8"])
        .env("PYTHONIOENCODING", "utf-8")
        .env("PYTHON_COLORS", "0");

    // The copy is UTF-8, whatever the original declared.
    let text = pattern(r"(?m)^[ \t]*#.*coding[:=].*").replace(&source.text, "#");
    let copy = source.language.copy_name();
    workspace.write(copy, &text)?;
    let Some(entry) = entry else {
        let program = Program { invocation: python.clone().args([copy]), batches: false };
        return compile([python.args(["-m", "py_compile", copy])], program, workspace);
    };
    workspace.write("harness.py", include_str!("../../harness/harness.py"))?;
    let style = if entry.leetcode { "leetcode" } else { "plain" };
    let arguments = ["harness.py", copy, entry.name, &entry.arity.to_string(), style];
    Ok(Ok(Program { invocation: python.args(arguments), batches: true }))
}

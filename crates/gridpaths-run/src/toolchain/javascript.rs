//! JavaScript.

use std::path::Path;

use gridpaths_check::Source;
use gridpaths_check::language::javascript::is_es_module;
use gridpaths_check::source::{Edits, pattern};

use super::Project;
use super::build::{Build, DRAFTS, Program, Tool, compile, run_compiler, styled_signature};
use crate::error::Result;

pub(super) fn build(project: Project, node: Tool) -> Result<Build> {
    let Project { source, function, workspace, folder, .. } = project;
    let packages = folder.ancestors().map(|folder| folder.join("node_modules"));
    let global = std::env::var_os("NODE_PATH").unwrap_or_default();
    let packages = std::env::join_paths(packages.chain(std::env::split_paths(&global)));
    let node = (node.invocation)
        .env("NO_COLOR", "1")
        .env("FORCE_COLOR", "0")
        // Reading a company's certificates would take longer than the rest of each start.
        .env("NODE_EXTRA_CA_CERTS", "")
        .env("NODE_PATH", packages.unwrap_or(global.clone()));
    for (number, draft) in project.drafts.iter().enumerate() {
        workspace.write(&number.to_string(), &with_own_modules(draft, folder))?;
    }
    let copy = if project.drafts.is_empty() { source.language.copy_name() } else { DRAFTS };
    workspace.write(copy, &with_own_modules(source, folder))?;
    let check = node.clone().args(["--check", copy]);
    let declare = |kind| workspace.write("package.json", &format!(r#"{{"type": "{kind}"}}"#));
    declare("commonjs")?;

    let awaits = pattern(r"\bawait\b").is_match(&source.code());
    let is_module =
        is_es_module(source, function) || (awaits && run_compiler(&check, workspace)?.is_err());
    if is_module {
        declare("module")?;
    }
    let Some(function) = function else {
        // Outside Linux the real stack is smaller than that. On it, Node itself needs a part.
        let kib = (project.environment.stack_bytes >> 10) / 16 * 15;
        let stack = cfg!(target_os = "linux").then(|| format!("--stack-size={kib}"));
        return compile(
            [check],
            Program::new(node.args(stack).args((copy != DRAFTS).then_some(copy)), workspace),
        );
    };
    let kind = if is_module { "module" } else { "script" };
    let host = node.args(["host.mjs", copy]).args(styled_signature(function)).args([kind]);
    let program = Program::new(host, workspace);
    if is_module { compile([check], program) } else { Ok(Ok(program)) }
}

/// The text with each path of a module, such as `./util.js`, made to start from the author's folder.
fn with_own_modules(source: &Source, folder: &Path) -> String {
    let folder = folder.to_string_lossy().replace('\\', "/");
    let relative =
        pattern(r#"(\brequire\s*\(\s*|\bfrom\s*|\bimport\s*\(?\s*)["'](\.\.?/[^"'\n]*)["']"#);
    let mut edits = Edits::default();
    for found in relative.captures_iter(&source.text) {
        let path = format!("{folder}{}", &found[2]);
        let specifier = match found[1].starts_with("require") {
            true => path,
            false => {
                let escaped = path.replace('%', "%25").replace('#', "%23").replace('?', "%3F");
                format!("file:///{}", escaped.trim_start_matches('/'))
            }
        };
        // Rust's escapes of quotes and letters are JavaScript's too.
        edits.replace(found.get_match().range(), format!("{}{specifier:?}", &found[1]));
    }
    edits.apply(&source.text)
}

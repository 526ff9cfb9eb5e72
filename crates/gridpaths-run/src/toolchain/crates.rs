//! The crates that AtCoder offers. Cargo builds them once, in a cache that is kept.

use std::ffi::OsString;
use std::fs;
use std::path::Path;

use gridpaths_check::source::pattern;
use gridpaths_check::{Language, Missing, Source};

use super::build::{Unbuilt, run_compiler};
use crate::error::{Error, Result};
use crate::process::{Invocation, Workspace};

/// Each crate's name in code, its package, and what Cargo is asked for: the series that AtCoder has
/// had since October 2025.
const CRATES: [(&str, &str, &str); 20] = [
    ("ac_library", "ac-library-rs", r#""0.2""#),
    ("amplify", "amplify", r#""4""#),
    ("bitvec", "bitvec", r#""1""#),
    ("fixedbitset", "fixedbitset", r#""0.5""#),
    ("indexmap", "indexmap", r#""2""#),
    ("itertools", "itertools", r#""0.14""#),
    ("lazy_static", "lazy_static", r#""1""#),
    ("maplit", "maplit", r#""1""#),
    ("memoise", "memoise", r#""0.3""#),
    ("ndarray", "ndarray", r#""0.16""#),
    ("num", "num", r#""0.4""#),
    ("num_bigint", "num-bigint", r#""0.4""#),
    ("num_integer", "num-integer", r#""0.1""#),
    ("num_traits", "num-traits", r#""0.2""#),
    ("once_cell", "once_cell", r#""1""#),
    ("petgraph", "petgraph", r#""0.8""#),
    ("proconio", "proconio", r#"{ version = "0.5", features = ["derive"] }"#),
    ("rand", "rand", r#""0.9""#),
    ("rustc_hash", "rustc-hash", r#""2""#),
    ("superslice", "superslice", r#""1""#),
];

/// The options that give `rustc` the crates that `source` uses, if it uses any.
pub(super) fn options(
    source: &Source,
    workspace: &Workspace,
) -> Result<Result<Vec<OsString>, Unbuilt>> {
    let code = source.code();
    let has = |text: String| pattern(&text).is_match(&code);
    let used = Vec::from_iter(CRATES.into_iter().filter(|(name, ..)| {
        // Not `std::num::`, and not a module of the file's own.
        code.contains(name)
            && has(format!(r"(?:^|[^\w:]|[^\w>]::){name}::\s*[\w{{*]|\b(?:crate|use)\s+{name}\s*;"))
            && !has(format!(r"\bmod\s+{name}\b|\buse\s+std::[^;]*\b{name}\s*(?:[,;}}]|::)"))
    }));
    if used.is_empty() {
        return Ok(Ok(Vec::new()));
    }
    let names = Vec::from_iter(used.iter().map(|it| it.0));
    let lacks = Ok(Err(Unbuilt::Lacks(Missing::Library(Language::Rust, names.join(", ")))));
    let Some(cache) = crate::cache_folder() else { return lacks };
    let project = cache.join("crates").join(names.join("+"));
    let dependencies = used.iter().map(|(_, package, wanted)| format!("{package} = {wanted}\n"));
    if write_project(&project, &String::from_iter(dependencies)).is_err() {
        return lacks;
    }

    // Naming a package makes Cargo put its library where it can be found.
    let cargo = Invocation::new("cargo")
        .args(["build", "--release", "--quiet", "--jobs=2"])
        .args(used.iter().map(|(_, package, _)| format!("--package={package}")))
        .args(["--manifest-path".into(), project.join("Cargo.toml")])
        .args(["--target-dir".into(), project.join("target")]);
    match run_compiler(&cargo, workspace) {
        Ok(Ok(_)) => {}
        Ok(Err(_)) | Err(Error::CannotRun { .. }) => return lacks,
        Err(error) => return Err(error),
    }
    let built = project.join("target/release");
    let search = [built.join("deps"), built].into_iter().zip(["dependency=", "crate="]);
    let search = search.flat_map(|(folder, kind)| {
        ["-L".into(), OsString::from_iter([kind.as_ref(), folder.as_os_str()])]
    });
    Ok(Ok(search.chain(names.iter().map(|name| format!("--extern={name}").into())).collect()))
}

/// Writes a library that has only dependencies. Several checks may do so at once.
fn write_project(folder: &Path, dependencies: &str) -> std::io::Result<()> {
    let manifest = format!(
        "[package]\nname = \"judge\"\nversion = \"0.0.0\"\nedition = \"2021\"\nresolver = \"2\"\n\n\
         [lib]\npath = \"lib.rs\"\n\n[workspace]\n\n[dependencies]\n{dependencies}"
    );
    let path = folder.join("Cargo.toml");
    if fs::read_to_string(&path).is_ok_and(|written| written == manifest) {
        return Ok(());
    }
    fs::create_dir_all(folder)?;
    fs::write(folder.join("lib.rs"), "")?;
    let draft = tempfile::NamedTempFile::new_in(folder)?;
    fs::write(&draft, manifest)?;
    draft.persist(path)?;
    Ok(())
}

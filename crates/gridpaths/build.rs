//! Lists the files in `problems`, so that a new built-in problem needs no line of Rust.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=problems");
    let mut names = Vec::new();
    for entry in fs::read_dir("problems")? {
        let name = entry?.file_name();
        if Path::new(&name).extension().is_some_and(|extension| extension == "toml") {
            names.push(name.to_string_lossy().into_owned());
        }
    }
    names.sort();
    let include = |name| {
        format!(
            r#"({name:?}, include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/problems/", {name:?}))),"#
        )
    };
    let list = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default()).join("problems.rs");
    fs::write(list, format!("&[{}]", String::from_iter(names.iter().map(include))))
}

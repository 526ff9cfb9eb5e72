//! Errors and notes under `--lang ko`.

mod desk;

use std::fs;
use std::path::{Path, PathBuf};

use desk::Desk;

#[test]
fn no_english_is_left_in_an_error() {
    let toml = "name = 'x'\nmodulus = 7\ninput = [{ name = 'n', range = '1..k' }]";
    let desk = Desk::with(&[("1.toml", toml), ("2.toml", "modulos = 7"), ("1.py", "")]);
    let lines = [
        r"count -e ...\n.?.",
        r"count -e ...\n..",
        "count -e [[0,0],[0]]",
        "count -e [[0,0]",
        "count --rows 3 --cols 3 --to 9,9",
        "count --rows 1e9 --cols 1e9",
        "count --rows 0 --cols 1",
        "count --rows 2",
        "count -p school -e 4,3,[[3,4]]",
        "count -p 1.toml -e 1",
        "count -p 2.toml -e 1",
        r"show -e ..\n#. --path DR",
        "paths --rows 2 --cols 2 --nth 9",
        "gen -p school --rows 500 --cols 2",
        "check 1.py -p school -e 101,3,[]",
        "check 1.py -p school --tests 1.py",
        "check 1.py --time-limit 0",
        "check 2.py",
    ];
    for line in lines {
        let (status, _, errors) = desk.run(&format!("{line} --lang ko"));
        assert!(status == 2 && errors.starts_with("오류: "), "{line}\n{errors}");
        let words = Vec::from_iter(errors.split([' ', '\n', ',', ':']));
        let usual = ["the", "a", "is", "of", "to", "expected", "cannot", "with", "help"];
        assert!(!usual.iter().any(|word| words.contains(word)), "{line}\n{errors}");
    }
}

#[test]
fn escape_codes_in_a_name_do_not_reach_the_terminal() {
    let desk = Desk::with(&[]);
    for verb in ["count", "check"] {
        let mut command = desk.command(&[verb, "\x1b]0;title\x07.py"]);
        let errors =
            command.env_remove("NO_COLOR").env("CLICOLOR_FORCE", "1").output().unwrap().stderr;
        let errors = String::from_utf8(errors).unwrap();
        assert!(errors.contains("title") && !errors.contains("\x1b]") && !errors.contains('\x07'));
    }
}

/// A message that is added or reworded must get its line in `gridpaths-render/src/translation`.
#[test]
fn every_message_in_the_source_is_in_a_catalogue() {
    let crates = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let read = |path: PathBuf| fs::read_to_string(path).unwrap();
    let catalogues =
        String::from_iter(files(&crates.join("gridpaths-render/src/translation")).map(read));
    let sources = ["gridpaths/src", "gridpaths-cli/src", "gridpaths-run/src/error.rs"];
    let mut missing = Vec::new();
    for source in sources.iter().flat_map(|it| files(&crates.join(it))).map(read) {
        let pieces = messages(&source).into_iter().flat_map(|it| fixed_pieces(&it));
        missing.extend(pieces.filter(|piece| !catalogues.contains(piece)));
    }
    assert!(missing.is_empty(), "{missing:#?}");
}

fn files(path: &Path) -> Box<dyn Iterator<Item = PathBuf>> {
    match fs::read_dir(path) {
        _ if path.with_extension("").ends_with("tests") => Box::new(std::iter::empty()),
        Ok(entries) => Box::new(entries.flat_map(|entry| files(&entry.unwrap().path()))),
        Err(_) => Box::new([path.to_owned()].into_iter()),
    }
}

/// The string literals, but for tests, help, and the reasons of assertions.
fn messages(source: &str) -> Vec<String> {
    let pattern = gridpaths_check::source::pattern;
    let code = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let others = r#"//[^\n]*|'\\?"'|r\#".*?"\#|(assert\w*|panic|unreachable)!\(.*?\)[;,]\n"#;
    let labels = r"expect\(|reason =|must_use =|EXAMPLES: &str =|help\w* =";
    let literal = pattern(&format!(r#"(?s){others}|({labels})?\s*"((?:\\.|[^"\\])*)""#));
    let found = literal.captures_iter(code).filter(|it| it.get(2).is_none());
    // Help is in sentences, and a message begins in lower case.
    let is_help =
        |text: &&str| text.starts_with(char::is_uppercase) || text.ends_with("may be repeated");
    let texts = found.filter_map(|it| Some(it.get(3)?.as_str())).filter(|it| !is_help(it));
    texts.map(|text| pattern(r"\\\n\s*").replace_all(text, "").replace("\\\"", "\"")).collect()
}

/// The runs of three words or more between a message's holes.
fn fixed_pieces(message: &str) -> Vec<String> {
    let hole = gridpaths_check::source::pattern(r"\{\{|\{[^{}]*\}");
    let pieces = hole.split(message).map(|it| it.trim_matches(|c: char| !c.is_alphanumeric()));
    pieces.filter(|it| it.split(' ').count() >= 3).map(String::from).collect()
}

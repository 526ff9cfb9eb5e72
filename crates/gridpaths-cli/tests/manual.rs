//! The transcripts in the README and the manual.

mod desk;

use std::path::Path;
use std::{env, fs};

use desk::{Desk, lacks};

const REPOSITORY: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

/// The page whose commands write files, and so run in a folder of their own.
const SETTER_PAGE: &str = "docs/problems.md";

fn transcripts() -> trycmd::TestCases {
    let cases = trycmd::TestCases::new();
    cases.register_bin("gridpaths", Path::new(env!("CARGO_BIN_EXE_gridpaths")));
    cases.env("LC_ALL", "C.UTF-8");
    cases
}

/// The files that a page has its reader save: each is a code block after "as `NAME`:".
fn listings(page: &str) -> Vec<(&str, &str)> {
    let parts = Vec::from_iter(page.split("```"));
    let blocks = parts.chunks_exact(2).filter_map(|prose_and_code| {
        let (_, name) = prose_and_code[0].trim_end().strip_suffix("`:")?.rsplit_once("as `")?;
        Some((name, prose_and_code[1].split_once('\n')?.1))
    });
    blocks.collect()
}

/// One test, since the current folder belongs to the whole process.
#[test]
fn every_transcript_is_what_the_tool_prints() {
    env::set_current_dir(REPOSITORY).unwrap();
    transcripts().case("README*.md").case("docs/*.md").skip(SETTER_PAGE).run();

    if lacks(&["g++", "clang++"]) {
        return;
    }
    let page = fs::read_to_string(SETTER_PAGE).unwrap().replace("\r\n", "\n");
    let desk = Desk::with(&listings(&page));
    env::set_current_dir(desk.path()).unwrap();
    transcripts().case(Path::new(REPOSITORY).join(SETTER_PAGE)).run();
    env::set_current_dir(REPOSITORY).unwrap();
}

/// These are no transcripts, since they need Python, and a slow machine tries fewer inputs.
#[test]
fn the_sample_reports_are_what_check_prints() {
    if desk::lacks_python() {
        return;
    }
    let read = |name: &str| fs::read_to_string(Path::new(REPOSITORY).join(name)).unwrap();
    let desk = Desk::with(&[("examples/solution.py", &read("examples/solution.py"))]);
    for (lang, suffix) in [("en", "md"), ("ko", "ko.md")] {
        let (_, report, _) = desk.check(&["examples/solution.py", "--lang", lang]);
        let [excerpt, whole] = ["README", "docs/checking"].map(|name| {
            let page = read(&format!("{name}.{suffix}"));
            let (_, rest) = page.split_once("$ gridpaths check examples/solution.py\n").unwrap();
            rest.split_once("```").unwrap().0.to_owned()
        });
        let [shown, mut printed] = [&whole, &report].map(|it| Vec::from_iter(it.split("\n\n")));
        printed[1] = shown[1];
        assert_eq!(shown, printed);
        excerpt
            .trim_end()
            .split("\n\n")
            .for_each(|part| assert!(printed.contains(&part), "{part}"));
    }
}

//! The pictures and the solutions that the manual prints.

use std::{env, fs};

use super::{PEDESTRIAN, SCHOOL, gridpaths, repository, succeed, text, written};
use crate::desk;

const WALKTHROUGHS: [&str; 3] = ["school", "pedestrian", "programmers-43105"];

fn read(path: &str) -> String {
    fs::read_to_string(repository().join(path)).unwrap().replace("\r\n", "\n")
}

/// With `REDRAW=1` this writes them instead.
#[test]
fn the_pictures_are_what_show_draws() {
    let river = "--rows 12 --cols 16 --block 2,8 --block 3,8 --block 4,8 --block 6,8 --block 7,8 \
                 --block 8,8 --block 9,8 --block 11,8 --block 12,8";
    let pictures = [
        ("heat", format!("{river} --view heat")),
        ("pedestrian-counts", format!("{PEDESTRIAN} --path RRDDRRR")),
        ("pedestrian", format!("{PEDESTRIAN} --view directions")),
        (
            "programmers-43105",
            "-p programmers-43105 -e [[7],[3,8],[8,1,0],[2,7,4,4],[4,5,2,6,5]]".into(),
        ),
        ("school-border", "-p school -e 5,3,[[3,1],[1,3]]".into()),
        ("school", SCHOOL.into()),
        ("through", format!("{SCHOOL} --view through --path RRDDR")),
    ];
    // The walkthroughs are in Korean too.
    let korean =
        pictures[1..6].iter().map(|(name, it)| (format!("{name}.ko"), format!("{it} --lang ko")));
    let english = pictures.iter().map(|(name, arguments)| (name.to_string(), arguments.clone()));
    let pictures = Vec::from_iter(english.chain(korean));
    for (name, arguments) in &pictures {
        let (path, drawn) = (format!("docs/images/{name}.svg"), text(written(arguments, "svg")));
        if env::var_os("REDRAW").is_some() {
            fs::write(repository().join(&path), &drawn).unwrap();
        }
        assert!(read(&path) == drawn, "{path} is out of date: run this test with REDRAW=1");
    }
    let files = fs::read_dir(repository().join("docs/images")).unwrap().flatten();
    let drawings = files.filter(|file| file.path().extension().is_some_and(|it| it == "svg"));
    assert_eq!(drawings.count(), pictures.len());
}

#[test]
fn the_walkthroughs_print_the_examples() {
    for problem in WALKTHROUGHS {
        let listing = format!("```rust\n{}```\n", read(&format!("examples/{problem}.rs")));
        for page in [format!("docs/{problem}.md"), format!("docs/{problem}.ko.md")] {
            assert!(read(&page).contains(&listing), "{page} differs from its example");
        }
    }
}

#[test]
fn the_examples_pass_check_without_a_note() {
    if desk::lacks(&["rustc"]) {
        return;
    }
    for problem in WALKTHROUGHS {
        let mut command = gridpaths(&format!("check examples/{problem}.rs -p {problem} --json"));
        let output = succeed(command.current_dir(repository()));
        let report: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
        assert_eq!(report["verdict"], "passed");
        assert_eq!(report["notes"], serde_json::json!([]));
    }
}

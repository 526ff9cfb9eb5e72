//! Grids as people save them and as they get them wrong.

mod layouts;
mod numbers;
mod source_code;
mod streams;
mod tables;
mod titles;

use gridpaths::{ErrorKind, Grid, Input, Query};

const TOWN: &str = "....\n.#+.\n#...\n";

fn read(bytes: &[u8]) -> gridpaths::Result<Grid> {
    Input::open(bytes)?.into_grid()
}

fn utf16(text: &str, encode: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(encode).collect()
}

/// The same text as other programs and people would save it.
fn resaved(text: &str) -> Vec<Vec<u8>> {
    let each_line =
        |edit: fn(&str) -> String| text.lines().map(edit).collect::<String>().into_bytes();
    vec![
        text.into(),
        text.trim_end().into(),
        text.replace('\n', "\r\n").into(),
        text.replace('\n', "\r").into(),
        format!("\u{feff}{text}").into(),
        utf16(&text.replace('\n', "\r\n"), u16::to_le_bytes),
        utf16(text, u16::to_be_bytes),
        format!("\n \n,,,\n{text}\n\n;;\n\t\t\n\"\",\"\"\n").into(),
        format!("Town 2024\n\n{text}").into(),
        format!("우리 동네 지도,,,\nsecond heading\n{text}").into(),
        [b"\xb5\xbf\xb3\xd7 \xc1\xf6\xb5\xb5\n", text.as_bytes()].concat(),
        each_line(|line| format!("{line}\n\n")),
        each_line(|line| format!("  {line}   \n")),
        each_line(|line| format!("\u{a0}{line}\u{a0}\n")),
    ]
}

/// Checks that `text` is `grid`, however it is saved.
#[track_caller]
fn assert_reads_as(text: &str, grid: &str) {
    for bytes in resaved(text) {
        let read = read(&bytes).map(|it| it.to_string()).map_err(|it| it.to_string());
        assert_eq!(read, Ok(grid.into()), "{:?}", String::from_utf8_lossy(&bytes));
    }
}

/// Checks that `text` is refused at `line`, for a reason that has these `words`.
#[track_caller]
fn assert_refused(text: impl AsRef<[u8]>, line: u64, words: &str) {
    let shown = String::from_utf8_lossy(text.as_ref());
    let error = read(text.as_ref()).expect_err(&shown);
    let found = (error.kind(), error.place().map(|place| place.line()));
    assert_eq!(found, (ErrorKind::Parse, Some(line)), "{shown:?}: {error}");
    assert!(error.message().contains(words), "{shown:?}: {error}");
}

/// All the notes on `text`, which are the same whether it is held or counted as it comes.
fn notes(text: &str) -> String {
    let open = || Input::open(text.as_bytes()).expect(text);
    let later = Query::new().load(open()).unwrap().notes;
    assert_eq!(Query::new().modulus(7).count_input(open()).unwrap().notes(), later);
    [open().notes(), &later].concat().join("\n")
}

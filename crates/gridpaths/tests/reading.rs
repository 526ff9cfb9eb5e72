//! The five layouts, as people save them and as they get them wrong.

use std::io::Read;

use gridpaths::{ErrorKind, Format, Grid, Input, Query};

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
        each_line(|line| format!("{line}\n\n")),
        each_line(|line| format!("  {line}   \n")),
        each_line(|line| format!("\u{a0}{line}\u{a0}\n")),
    ]
}

#[test]
fn every_layout_gives_the_same_grid_however_it_is_saved() {
    let layouts = [
        TOWN,
        "....\n.X+.\n*...\n",
        "0000\n0120\n1000\n",
        "0 0 0 0\n0 1 2 0\n1 0 0 0\n",
        "0,0,0,0\n0,1,2,0\n1,0,0,0\n",
        "0, 0, 0, 0,\n0, 1, 2, 0,\n1, 0, 0, 0,\n",
        "0;0;0;0\n0;1;2;0\n1;0;0;0\n",
        "0\t0\t0\t0\n0\t1\t2\t0\n1\t0\t0\t0\n",
        "\".\",\".\",\".\",\".\"\n\".\",\"#\",\"+\",\".\"\n\"#\",\".\",\".\",\".\"\n",
        "\t....\n\t.#+.\n\t#...\n",
        "3 4\n....\n.#+.\n#...\n",
        "3,4,,\n0,0,0,0\n0,1,2,0\n1,0,0,0\n",
        "\"3\",\"4\"\n....,\n.#+.,\n#...,\n",
        "[[0,0,0,0],[0,1,2,0],[1,0,0,0]]\n",
        "grid = [\n[0, 0, 0, 0],\n[0, 1, 2, 0],\n[1, 0, 0, 0],\n];\n",
        "int[][] cityMap = new int[][]{{0,0,0,0},{0,1,2,0},{1,0,0,0}};\n",
        "int map[3][4] =\n{{0,0,0,0},\n{0,1,2,0},\n{1,0,0,0}},\n",
        "let grid = vec![vec![0,0,0,0], vec![0,1,2,0], vec![1,0,0,0]];\n",
        "3 4 3\n2 2\n2 3 +\n3 1 #\n",
        "3,4,5\n3,1,\n2,3,+\n2,2,x\n2,2,\n1,1,.\n",
    ];
    for bytes in layouts.into_iter().flat_map(resaved) {
        let shown = String::from_utf8_lossy(&bytes);
        assert_eq!(
            read(&bytes).map_err(|e| e.to_string()).map(|g| g.to_string()),
            Ok(TOWN.into()),
            "{shown:?}"
        );
    }
    for bytes in resaved("type octile\nheight 2\nwidth 4\nmap\n.GS@\nOTW.\n") {
        assert_eq!(read(&bytes).unwrap().to_string(), "...#\n###.\n");
    }
}

#[test]
fn nothing_is_left_out_without_a_note() {
    let notes = |text: &str| Input::open(text.as_bytes()).unwrap().notes().join("\n");
    assert!(notes("\nOld town\n0,0,0\n").contains("line 2 was skipped as a heading: Old town"));
    assert!(notes("0,0,\n0,1,\n").contains("read as 2 cells"));
    assert_eq!(notes("0,0\n0,1\n"), "");
}

#[test]
fn a_header_is_a_header_unless_the_next_line_rules_it_out() {
    for (text, grid) in [
        ("2\n00\n01", "..\n.#\n"),
        ("1 2\n.#", ".#\n"),
        ("2 1\n0\n1", ".\n#\n"),
        ("2 2 1\n1 2", ".#\n..\n"),
        ("2 2 1\n1 2 +", ".+\n..\n"),
        ("2 2 1\n1 2 0", "++#\n#+.\n"),
        ("2 1\n0 0", "+#\n..\n"),
        ("10\n00", "#.\n..\n"),
        ("2\n0", "+\n.\n"),
        ("0 0", "..\n"),
        ("1 0 0", "#..\n"),
        ("0", ".\n"),
        ("010", ".#.\n"),
        ("2000000000", "+.........\n"),
        ("3 3 0", "...\n...\n...\n"),
    ] {
        assert_eq!(read(text.as_bytes()).unwrap().to_string(), grid, "{text:?}");
    }
}

#[test]
fn lines_that_fit_two_layouts_are_refused_until_one_is_named() {
    for (text, other) in [
        ("2 2\n0 0\n0 0", "sized-map"),
        ("2 2 0", "list"),
        ("2 2 1", "list"),
        ("1\n0", "sized-map"),
    ] {
        let message = read(text.as_bytes()).unwrap_err().to_string();
        assert!(message.contains(&format!("`{other}`")) && message.contains("`map`"), "{message}");
    }
    let rows =
        |format| Input::open_as(&b"2 2\n0 0\n0 0"[..], format).unwrap().into_grid().unwrap().rows();
    assert_eq!((rows(Format::Map), rows(Format::SizedMap)), (3, 2));
}

#[test]
fn mistakes_are_errors_with_their_place() {
    for (text, line, column, words) in [
        ("", 1, 1, "empty"),
        (" \n,,\n", 3, 1, "empty"),
        ("..o.\n....", 1, 3, "found `o`"),
        ("S...\n....", 1, 1, "found `S`"),
        ("oo..\n....", 1, 1, "found `o`"),
        ("oo.....\n....", 1, 1, "found `o`"),
        ("aa,bb,cc,,\n0,0,0", 1, 1, "found `a`"),
        ("just words", 1, 1, "found `j`"),
        ("....\n..0.", 2, 3, "symbol"),
        ("0000\n00.0", 2, 3, "digit"),
        ("0 0 3\n0 0 0", 1, 5, "found `3`"),
        ("\u{a0}..■.\n", 1, 4, "U+25A0"),
        ("....\n...\n....", 2, 4, "expected 4 cells, found 3"),
        ("....\n.....", 2, 5, "too long"),
        ("....\n. . . .", 2, 2, "side by side"),
        ("0 0 0\n00 0", 2, 2, "apart"),
        ("0,0;1,0\n0,0;0,0", 1, 4, "apart by commas"),
        ("0,0,0\n0,,0", 2, 3, "empty cell"),
        ("0\t0\t0\n0\t\t0\t0", 2, 3, "empty cell"),
        ("0,0,0\n,0,0,0", 2, 1, "empty cell"),
        ("\t0\t0\n0\t0\t", 1, 1, "empty cell"),
        ("0,0,,\n0,0,,", 1, 5, "empty cell"),
        ("0 \"\" 0", 1, 4, "empty cell"),
        ("0,\"0\n", 1, 5, "quotation mark"),
        ("0 0\u{2028}0 0", 1, 4, "U+2028"),
        ("3 4\n....\n....\n", 4, 1, "too few rows"),
        ("1 4\n....\n\n....\n", 4, 1, "too many rows"),
        ("3 4\n...\n", 2, 4, "expected 4 cells"),
        ("3 4", 1, 4, "a row of cells"),
        ("0 4\n....", 1, 1, "0 rows"),
        ("3 4 1\n4 1", 2, 1, "outside"),
        ("3 4 1\n1 0", 2, 3, "outside"),
        ("3 4 2\n1 2\n2 2 1", 3, 5, "symbol"),
        ("3 4 2\n1 2\n-1 2", 3, 1, "a row"),
        ("3 4 2\n1 2\n1.5 2", 3, 2, "only digits"),
        ("3 4 3\n1 2\n2 2\n1 2 +", 4, 1, "blocked and as straight"),
        ("3 4 2\n1 2\n", 3, 1, "too few lines"),
        ("3 4 1\n1 2\n2 2", 3, 1, "too many lines"),
        ("[[0,0],[0]]", 1, 10, "too short"),
        ("[[0,0],[0,0,0]]", 1, 13, "too long"),
        ("[[0,,0]]", 1, 5, "digit"),
        ("[[0,10]]", 1, 6, "one digit"),
        ("[[0,0}]", 1, 6, "`]`"),
        ("[[0,0],[0,0]", 1, 13, "`]`"),
        ("[[0,0]] [[0]]", 1, 9, "end of the input"),
        ("[0,0]", 1, 2, "open a row"),
        ("[]", 1, 2, "too few rows"),
        ("[[]]", 1, 3, "too short"),
        ("4, 3, [[2,2]]", 1, 1, "arguments"),
        ("type octile\nheight 1\nwidth 2\nmap\n.#", 5, 2, "found `#`"),
        ("0\x00,\x000\x00", 1, 2, "byte order mark"),
    ] {
        let error = read(text.as_bytes()).expect_err(text);
        let place = error.place().map(|place| (place.line(), place.column()));
        assert_eq!(
            (error.kind(), place),
            (ErrorKind::Parse, Some((line, column))),
            "{text:?}: {error}"
        );
        assert!(error.message().contains(words), "{text:?}: {error}");
    }
}

/// Gives out its bytes in pieces of one size, and is interrupted before each.
struct Trickle<'a>(&'a [u8], usize, bool);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        self.2 = !self.2;
        if self.2 {
            return Err(std::io::ErrorKind::Interrupted.into());
        }
        let len = buffer.len().min(self.1);
        self.0.read(&mut buffer[..len])
    }
}

/// Texts of one grid that reach well past what the reader takes in at first.
fn long_texts() -> (Grid, Vec<String>) {
    let (rows, cols) = (1100, 203);
    let digit = |row: u64, col: u64| {
        [0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 2, 0]
            [((row * row + col * col * col + row * col) % 997 % 13) as usize]
    };
    let kinds = [gridpaths::Cell::Open, gridpaths::Cell::Blocked, gridpaths::Cell::Straight];
    let grid = Grid::from_fn(rows, cols, |pos| kinds[digit(pos.row, pos.col)]).unwrap();
    let joined = |between: &str, after: &str| -> String {
        let row = |row| {
            (0..cols).map(|col| digit(row, col).to_string()).collect::<Vec<_>>().join(between)
        };
        (0..rows).map(|index| row(index) + after).collect()
    };
    let listed = grid.special_cells().map(|(pos, cell)| format!("{pos},{}\r\n", cell.symbol()));
    let texts = vec![
        grid.to_string(),
        joined("", "\u{a0}\r\n\r\n"),
        joined(",", "\r\n"),
        format!("[[{}", joined(", ", "],\n[")).trim_end_matches('[').to_owned() + "]",
        format!("{rows} {cols} {}\n{}", grid.special_cells().count(), listed.collect::<String>()),
    ];
    (grid, texts)
}

#[test]
fn the_edge_of_a_buffer_may_fall_anywhere() {
    let (grid, texts) = long_texts();
    for text in texts {
        for bytes in [text.clone().into_bytes(), utf16(&text, u16::to_le_bytes)] {
            for piece in [1, 2, 3, 7, 63, 64, 65, 127, 129, 4096, usize::MAX] {
                let read = Input::open(Trickle(&bytes, piece, true)).unwrap().into_grid().unwrap();
                assert!(read == grid, "pieces of {piece}: {:?}", &text[..40]);
            }
        }
    }
}

#[test]
fn a_mistake_deep_in_a_file_is_found_after_the_answer_is_settled() {
    let (_, texts) = long_texts();
    for (text, step) in [(&texts[0], 1), (&texts[2], 2)] {
        for col in [0, 7, 8, 63, 64, 65, 128, 202] {
            let mut lines: Vec<_> = text.lines().map(String::from).collect();
            lines[1050].replace_range(col * step..=col * step, "o");
            let bytes = lines.join("\n").into_bytes();
            let query = Query::new().modulus(7).goal(gridpaths::Pos { row: 1, col: 1 });
            let error =
                query.count_input(Input::open(Trickle(&bytes, 1000, true)).unwrap()).unwrap_err();
            let place = error.place().unwrap();
            assert_eq!((place.line(), place.column()), (1051, (col * step + 1) as u64));
        }
    }
}

#[test]
fn a_failing_reader_is_an_error_with_its_cause() {
    struct Broken;
    impl Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> std::io::Result<usize> {
            Err(std::io::Error::other("the disk is on fire"))
        }
    }
    let rows = "....\n".repeat(50_000);
    let input = Input::open(rows.as_bytes().chain(Broken)).unwrap();
    let error = Query::new().modulus(7).count_input(input).unwrap_err();
    assert!(error.kind() == ErrorKind::Io && error.message().contains("on fire"), "{error}");
}

//! `show -o FILE`.

use std::fs;
use std::io::Cursor;

use crate::{SCHOOL, gridpaths, refusal, succeed, text, written};

struct Image {
    width: usize,
    pixels: Vec<[u8; 3]>,
}

fn decode(file: Vec<u8>) -> Image {
    let mut reader = png::Decoder::new(Cursor::new(file)).read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let width = reader.next_frame(&mut bytes).unwrap().width as usize;
    Image { width, pixels: bytes.as_chunks().0.to_vec() }
}

#[test]
fn csv_holds_the_bare_table() {
    let csv = |flags| text(written(&format!("{SCHOOL} {flags}"), "CSV"));
    assert_eq!(csv("--view counts"), "1,1,1,1\n1,0,1,2\n1,1,2,4\n");
    assert_eq!(csv("--view through"), "4,3,3,1\n1,0,2,2\n1,1,2,4\n");
    assert_eq!(csv("--view heat --window 1,1:1,4"), "1.0,0.75,0.75,0.25\n");
    assert_eq!(csv("--view directions --window 2,1:2,2"), "right=1 down=1,right=0 down=0\n");
}

#[test]
fn markdown_keeps_signs_as_text_and_numbers_in_full() {
    let markdown = text(written("-e .\\\n#. --path RD", "md"));
    let table = "|  | 1 | 2 |\n| --: | --: | --: |\n| **1** | **[S 1]** | **[\\\\ 1]** |\n| **2** | # | **[G 1]** |\n";
    assert!(markdown.contains(table), "{markdown}");
    assert!(text(written("--rows 40 --cols 40", "md")).contains("| G 27217014869199032015600 |"));
}

#[test]
fn an_svg_holds_each_number_as_text_in_reading_order() {
    let svg = text(written("--rows 3 --cols 4 --block 2,2 --view through", "svg"));
    let document = resvg::usvg::roxmltree::Document::parse(&svg).unwrap();
    let numbers = document.descendants().filter(|node| node.attribute("font-size") == Some("18"));
    assert_eq!(numbers.filter_map(|node| node.text()).collect::<String>(), "43311221124");
}

#[test]
fn a_png_draws_its_digits() {
    // The captions are the same, and only the number in one cell differs: 2 against 1.
    let window = "--rows 3 --cols 3 --to 1,1 --window 2,2:2,2";
    let [two, one] =
        [window, &format!("{window} --block 1,2")].map(|it| decode(written(it, "png")));
    assert_eq!(two.pixels.len(), one.pixels.len());
    let differing = two.pixels.iter().zip(&one.pixels).filter(|(a, b)| a != b).count();
    assert!((100..1000).contains(&differing), "{differing} pixels differ");
}

#[test]
fn a_large_heat_map_gives_each_cell_its_own_pixels() {
    const WALL: [u8; 3] = [0x9f, 0xb0, 0xc4];
    const EVERY_PATH: [u8; 3] = [0x65, 0x0f, 0x44];
    // The only path runs down column 1 and along row 60, with a wall of 59 x 799 cells above it.
    let map = format!(".{}\n", "#".repeat(799)).repeat(59) + &".".repeat(800);
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("map"), map).unwrap();
    succeed(gridpaths("show map --view heat -o map.png").current_dir(&folder));
    let image = decode(fs::read(folder.path().join("map.png")).unwrap());
    let count = |line: &[[u8; 3]], colour| line.iter().filter(|&&pixel| pixel == colour).count();
    let lines = image.pixels.chunks(image.width);
    let lines: Vec<_> = lines.map(|line| (count(line, EVERY_PATH), count(line, WALL))).collect();
    assert_eq!(lines.iter().filter(|line| line.1 > 1500).count(), 2 * 59);
    assert_eq!(lines.iter().filter(|line| line.0 > 1500).count(), 2);
    assert!(lines.contains(&(2, 2 * 799)));
}

#[test]
fn a_refusal_names_the_limit_and_leaves_the_old_file() {
    let refusals = [
        ("--rows 101 --cols 100", "svg png html md", "10^4"),
        ("--rows 101 --cols 100 --view heat", "md", "10^4"),
        ("--rows 4097 --cols 4096 --view heat", "svg png html", "4096 x 4096"),
        ("--rows 1e18 --cols 1e18", "csv png", "--window"),
        ("--rows 1e6 --cols 1e6 --mod 7", "csv", "--force"),
        ("--rows 20000 --cols 20000 --view through", "csv", "--mod"),
        ("--rows 2 --cols 2 --path RR", "svg", "step 2"),
        ("--rows 2 --cols 2", "pdf", ".svg, .png"),
    ];
    for (arguments, extensions, named) in refusals {
        for extension in extensions.split(' ') {
            let folder = tempfile::tempdir().unwrap();
            let path = folder.path().join("old").with_extension(extension);
            fs::write(&path, "old").unwrap();
            let message = refusal(gridpaths(&format!("show {arguments} -o")).arg(&path));
            assert!(message.contains(named), "{arguments}: {message}");
            assert_eq!(fs::read(&path).unwrap(), b"old");
            assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
        }
    }
}

#[test]
fn the_input_is_never_overwritten_and_a_missing_folder_is_named() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("grid.csv"), "0,0\n0,0\n").unwrap();
    let message = refusal(gridpaths("show grid.csv -o ./grid.csv").current_dir(&folder));
    assert!(message.contains("is the input"), "{message}");
    let message = refusal(gridpaths("show grid.csv -o nowhere/a.svg").current_dir(&folder));
    assert!(
        message.contains("cannot write nowhere/a.svg") && !message.contains(".gridpaths"),
        "{message}"
    );
}

#[cfg(unix)]
#[test]
fn a_write_that_fails_halfway_leaves_the_old_file() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("old.csv"), "old").unwrap();
    let script = "trap '' XFSZ; ulimit -f 8; exec \"$0\" show --rows 99 --cols 99 -o old.csv";
    let mut command = std::process::Command::new("sh");
    command.args(["-c", script, env!("CARGO_BIN_EXE_gridpaths")]).current_dir(&folder);
    assert!(refusal(&mut command).contains("cannot write old.csv: File too large"));
    assert_eq!(fs::read(folder.path().join("old.csv")).unwrap(), b"old");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[cfg(unix)]
#[test]
fn replacing_a_file_keeps_its_links_and_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = tempfile::tempdir().unwrap();
    let (real, link) = (folder.path().join("real"), folder.path().join("link.csv"));
    fs::write(&real, "old").unwrap();
    fs::set_permissions(&real, fs::Permissions::from_mode(0o640)).unwrap();
    symlink(&real, &link).unwrap();
    succeed(gridpaths("show --rows 1 --cols 2 -o").arg(&link));
    assert_eq!(fs::read(&real).unwrap(), b"1,1\n");
    assert_eq!(fs::metadata(&real).unwrap().permissions().mode() & 0o777, 0o640);
}

//! A figure as a Markdown table.

use std::io::{self, Write};

use gridpaths::Pos;

use super::characters::{brackets, cell_lines, percent, sign};
use super::description::{Caption, Figure};
use super::words;

pub(crate) fn write(out: &mut dyn Write, figure: &Figure<'_>, caption: &Caption) -> io::Result<()> {
    let (frame, lang) = (&figure.frame, caption.lang);
    writeln!(out, "**{}**\n", caption.title)?;
    write_row(out, words::corner(frame, lang), frame.cols().map(|col| frame.col_label(col)))?;
    write_row(out, "--:", frame.cols().map(|_| "--:".into()))?;
    for row in frame.rows() {
        let cells = frame.cols().map(|col| cell(figure, Pos { row, col }));
        write_row(out, &format!("**{}**", frame.row_label(row)), cells)?;
    }
    let entry = |key| format!("`{}` {}", sign(key), words::meaning(key, lang));
    let legend = figure.keys().into_iter().map(entry).collect::<Vec<_>>().join(", ");
    let mut paragraphs = [&legend].into_iter().chain(&caption.facts).filter(|it| !it.is_empty());
    paragraphs.try_for_each(|paragraph| writeln!(out, "\n{paragraph}"))
}

fn cell(figure: &Figure<'_>, pos: Pos) -> String {
    let shade = |share| percent(share, figure.frame.is_bottleneck(pos));
    let text = cell_lines(figure, pos, shade).join(" ");
    match brackets(figure, pos) {
        Some([open, close]) => format!("**{open}{text}{close}**"),
        None => text,
    }
}

fn write_row(
    out: &mut dyn Write,
    label: &str,
    cells: impl Iterator<Item = String>,
) -> io::Result<()> {
    for text in [label.to_string()].into_iter().chain(cells) {
        write!(out, "| {} ", text.replace('\\', r"\\"))?;
    }
    writeln!(out, "|")
}

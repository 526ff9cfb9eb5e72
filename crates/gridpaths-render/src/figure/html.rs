//! A figure as a plain HTML table, for where no script runs.

use gridpaths::Pos;
use maud::{Markup, html};

use super::characters::{brackets, cell_lines, percent};
use super::description::Figure;
use super::words;
use crate::lang::Lang;

pub(crate) fn table(figure: &Figure<'_>, title: &str, lang: Lang) -> Markup {
    let frame = &figure.frame;
    let cell = |pos: Pos| {
        let shade = |share| percent(share, frame.is_bottleneck(pos));
        let text = cell_lines(figure, pos, shade).join(" ");
        html! {
            @match brackets(figure, pos) {
                Some([open, close]) => mark { (open) (text) (close) },
                None => (text),
            }
        }
    };
    html! {
        table {
            caption { (title) }
            tr {
                td { (words::corner(frame, lang)) }
                @for col in frame.cols() { th scope="col" { (frame.col_label(col)) } }
            }
            @for row in frame.rows() {
                tr {
                    th scope="row" { (frame.row_label(row)) }
                    @for col in frame.cols() { td { (cell(Pos { row, col })) } }
                }
            }
        }
    }
}

//! How cells and keys are spelled in plain characters.

use gridpaths::table::Share;
use gridpaths::{Cell, Pos, Step};

use super::description::{Content, Figure, LegendKey, ROUNDED_SIGN};

const NO_PATH: &str = ".";
const PATH_BRACKETS: [char; 2] = ['[', ']'];
const FOCUS_BRACKETS: [char; 2] = ['(', ')'];

/// How a key is written in text.
pub(super) fn sign(key: LegendKey) -> String {
    match key {
        LegendKey::Start => "S".into(),
        LegendKey::Goal => "G".into(),
        LegendKey::Via => "V".into(),
        LegendKey::Kind(cell) => cell.symbol().into(),
        LegendKey::NoPath => NO_PATH.into(),
        LegendKey::OwnNumber => "n:".into(),
        LegendKey::Path | LegendKey::BestPath => String::from_iter(PATH_BRACKETS),
        LegendKey::Focus => String::from_iter(FOCUS_BRACKETS),
        LegendKey::Shortened => ROUNDED_SIGN.into(),
    }
}

/// The lines of text of a cell, with `shade` for a share.
pub(super) fn cell_lines(
    figure: &Figure<'_>,
    pos: Pos,
    shade: impl Fn(Share) -> String,
) -> Vec<String> {
    let (content, signs) = (figure.content(pos), figure.frame.signs(pos));
    let text = |number: &Option<String>| number.as_deref().unwrap_or(NO_PATH).to_string();
    let mut lines = match content {
        _ if figure.frame.grid.is_beside_triangle(pos) => return vec![String::new()],
        _ if figure.frame.cell(pos) == Cell::Blocked && !content.has_path() => return vec![signs],
        Content::Number(number) => vec![text(number)],
        Content::Exits(exits) => exits.iter().map(|(way, it)| text(it) + &arrow(*way)).collect(),
        Content::Share(share) if share.is_zero() => vec![NO_PATH.into()],
        Content::Share(share) => vec![shade(*share)],
    };
    if let Some(own) =
        figure.frame.own_number(pos).filter(|_| !matches!(content, Content::Share(_)))
    {
        lines[0] = format!("{own}:{}", lines[0]);
    }
    if !signs.is_empty() {
        lines[0] = format!("{signs} {}", lines[0]);
    }
    lines
}

/// A heading as an arrow if there is one for it, and else as a path spells it.
pub(super) fn arrow(heading: Step) -> String {
    match (heading.down(), heading.across()) {
        (0, 1) => "→".into(),
        (1, 0) => "↓".into(),
        (1, 1) => "↘".into(),
        (1, -1) => "↙".into(),
        _ => format!("({heading})"),
    }
}

/// The brackets around a cell that is marked.
pub(super) fn brackets(figure: &Figure<'_>, pos: Pos) -> Option<[char; 2]> {
    let focus = figure.frame.focus.contains(&pos).then_some(FOCUS_BRACKETS);
    focus.or(figure.frame.is_on_path(pos).then_some(PATH_BRACKETS))
}

/// A share to three digits, however small it is. Only a bottleneck's is written as 100%.
pub(super) fn percent(share: Share, is_bottleneck: bool) -> String {
    let value = 100.0 * share.to_f64();
    match (share.log10() + 2.0).floor() {
        _ if share.is_zero() => "0%".into(),
        _ if is_bottleneck => "100%".into(),
        _ if value > 99.9 => ">99.9%".into(),
        power if power >= 1.0 => format!("{value:.1}%").replace(".0%", "%"),
        power if power >= -3.0 => format!("{value:.*}%", (2.0 - power) as usize),
        _ => scientific(share.log10() + 2.0, 2) + "%",
    }
}

/// The number with this logarithm, which may be beyond a double's range.
pub(super) fn scientific(log10: f64, decimals: usize) -> String {
    let mantissa = format!("{:.decimals$}", 10f64.powf(log10 - log10.floor()));
    if mantissa.starts_with("10") {
        return format!("{:.decimals$}e{}", 1.0, log10.floor() + 1.0);
    }
    format!("{mantissa}e{}", log10.floor())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mantissa_that_rounds_up_to_ten_is_carried() {
        assert_eq!(scientific(9.994e-5f64.log10(), 2), "9.99e-5");
        assert_eq!(scientific(9.996e-5f64.log10(), 2), "1.00e-4");
    }
}

//! Why one cell has its number, in words and with its real numbers.

use gridpaths::table::{Flow, Share, Visits};
use gridpaths::{Cell, Count, Heading, Pos};

use super::characters::percent;
use super::description::{Frame, above_and_left};
use super::shorten::shorten;
use super::words;
use crate::lang::{Lang, pick};

/// Of a longer sum only the first terms are written.
const MOST_TERMS: usize = 8;

type Product<'a> = (Option<&'a Count>, Option<&'a Count>, String);

/// Words the numbers of a cell, which the caller takes from the library's tables.
pub(crate) struct Explainer<'a> {
    pub(crate) frame: &'a Frame<'a>,
    pub(crate) modulus: Option<u64>,
    pub(crate) lang: Lang,
    /// Numbers with more digits are rounded.
    pub(crate) max_digits: usize,
}

/// Why one cell has its number.
pub(crate) struct Explanation {
    pub(crate) lines: Vec<String>,
    /// The cells whose numbers its sum adds.
    pub(crate) reads: Vec<Pos>,
}

impl Explainer<'_> {
    /// For `counts`: what the cell allows, what comes to it, its count and what it lets out.
    pub(crate) fn count(&self, pos: Pos, flow: &Flow) -> Explanation {
        let (mut lines, mut reads) = (vec![self.introduction(pos)], Vec::new());
        if pos != self.frame.start && self.frame.cell(pos).can_be_entered() {
            let [above, left] = above_and_left(pos);
            lines.push(self.arrivals(("From above", "위에서 온 경로"), above, flow.above()));
            lines.push(self.arrivals(("From the left", "왼쪽에서 온 경로"), left, flow.left()));
            reads.extend([above, left].into_iter().flatten());
        }
        lines.push(self.line(("Paths that end here", "여기까지 오는 경로"), &self.sum(pos, flow)));
        lines.extend(self.departures(pos, flow));
        Explanation { lines, reads }
    }

    /// For `directions`, which also shows what a cell at the edge would let out of the grid.
    pub(crate) fn directions(&self, pos: Pos, flow: &Flow) -> Explanation {
        let mut explanation = self.count(pos, flow);
        if flow.count().is_some() && self.has_next(pos) != [true; 2] {
            let english = "A number that points off the grid is added to no cell.";
            let korean = "격자 밖을 향하는 수는 어느 칸에도 더해지지 않습니다.";
            explanation.lines.push(pick(self.lang, english, korean).into());
        }
        explanation
    }

    /// For `through`: the paths that visit the cell, as the ways to it times the ways on from it.
    pub(crate) fn visits(&self, pos: Pos, flow: &Flow, visits: &Visits) -> Explanation {
        let product = visits.count().map(|count| self.product(pos, flow, visits, count));
        self.through(pos, flow.count().is_some(), product)
    }

    /// The same from its `product`, which there is if a whole path visits the cell.
    pub(super) fn through(
        &self,
        pos: Pos,
        is_reached: bool,
        product: Option<String>,
    ) -> Explanation {
        let label = ("Paths to the goal through here", "이 칸을 지나 도착하는 경로");
        let value = match product {
            Some(product) => product,
            None if !is_reached => self.why_none(pos).into(),
            None => {
                let english = "0 (no path goes on from here to the goal)";
                pick(self.lang, english, "0 (여기서 도착 칸까지 가는 경로가 없음)").into()
            }
        };
        self.of_all_paths(pos, self.line(label, &value))
    }

    /// For `heat`.
    pub(crate) fn share(&self, pos: Pos, share: Share) -> Explanation {
        let share = percent(share, self.frame.is_bottleneck(pos));
        self.of_all_paths(pos, self.line(("Share of all paths", "전체 경로 중 비율"), &share))
    }

    /// Introduces the cell before `line`, and says after it if no path avoids the cell.
    pub(super) fn of_all_paths(&self, pos: Pos, line: String) -> Explanation {
        let mut lines = vec![self.introduction(pos), line];
        if self.frame.is_bottleneck(pos) {
            let english = "Every path visits this cell.";
            lines.push(pick(self.lang, english, "모든 경로가 이 칸을 지납니다.").into());
        }
        Explanation { lines, reads: Vec::new() }
    }

    /// Whether the grid has a cell to the right of `pos`, and one below it.
    fn has_next(&self, pos: Pos) -> [bool; 2] {
        [pos.col + 1 < self.frame.grid.cols(), pos.row + 1 < self.frame.grid.rows()]
    }

    /// What the cell lets out to the neighbours that it has.
    fn departures(&self, pos: Pos, flow: &Flow) -> Option<String> {
        flow.count()?;
        let (right, down) = (self.number(flow.right()), self.number(flow.down()));
        let ways = [
            pick(self.lang, format!("{right} to the right"), format!("오른쪽으로 {right}")),
            pick(self.lang, format!("{down} downward"), format!("아래로 {down}")),
        ];
        let ways = ways.into_iter().zip(self.has_next(pos)).filter(|way| way.1).map(|way| way.0);
        let ways = Vec::from_iter(ways).join(", ");
        (!ways.is_empty()).then(|| self.line(("It lets out", "나가는 경로"), &ways))
    }

    /// Why no path from the start ends in the cell.
    pub(super) fn why_none(&self, pos: Pos) -> &'static str {
        if self.frame.cell(pos).can_be_entered() {
            pick(self.lang, "0 (no path reaches it)", "0 (닿는 경로가 없음)")
        } else {
            pick(self.lang, "0 (it is blocked)", "0 (막혀 있음)")
        }
    }

    /// The `count` of paths through the cell, as a product for each way in that differs.
    fn product(&self, pos: Pos, flow: &Flow, visits: &Visits, count: &Count) -> String {
        let (from_above, from_left) = (visits.onward_from_above(), visits.onward_from_left());
        let factors = if pos == self.frame.start || from_above == from_left {
            vec![(flow.count(), from_above)]
        } else {
            vec![(flow.above(), from_above), (flow.left(), from_left)]
        };
        let terms = factors.into_iter().map(|(to, on)| (to, on, String::new()));
        self.sum_of_products(&Vec::from_iter(terms), count)
    }

    /// Each term has the ways in, the ways onward, and words to follow them.
    pub(super) fn sum_of_products(&self, terms: &[Product], count: &Count) -> String {
        let products = terms.iter().map(|(to, on, aside)| {
            let (to, on) = (self.number(*to), self.number(*on));
            pick(
                self.lang,
                format!("{to} in × {on} onward{aside}"),
                format!("오는 길 {to} × 가는 길 {on}{aside}"),
            )
        });
        let unreduced = terms
            .iter()
            .try_fold(0u128, |sum, &(to, on, _)| sum.checked_add(residue(to) * residue(on)));
        self.equation(&listed(products), unreduced, count)
    }

    /// Names the cell and its kind, and says where a path may go from it.
    pub(super) fn introduction(&self, pos: Pos) -> String {
        let (frame, lang) = (self.frame, self.lang);
        let cell = frame.cell(pos);
        let axes = frame.judge_axes.then(|| format!("x={}, y={}", pos.col + 1, pos.row + 1));
        let start = (pos == frame.start).then(|| pick(lang, "the start", "출발 칸").to_string());
        let goal = (pos == frame.goal).then(|| pick(lang, "the goal", "도착 칸").to_string());
        let via =
            frame.rules.via.contains(&pos).then(|| pick(lang, "a via cell", "경유 칸").into());
        let asides = [axes, start, goal, via].into_iter().flatten().collect::<Vec<_>>().join(", ");
        let name = if asides.is_empty() { pos.to_string() } else { format!("{pos} ({asides})") };
        let allows = if !cell.can_be_entered() {
            pick(lang, "no path may enter it", "어떤 경로도 들어올 수 없습니다").into()
        } else if !frame.rules.is_plain() {
            self.exits_under_rules(pos).into()
        } else if cell.depends_on_arrival() && pos != frame.start {
            let [above, left] =
                [Heading::Down, Heading::Right].map(|arriving| self.exits(cell, Some(arriving)));
            let english = format!("a path from above {above}, and one from the left {left}");
            pick(lang, english, format!("위에서 온 경로는 {above}. 왼쪽에서 온 경로는 {left}"))
        } else {
            format!("{}{}", pick(lang, "a path ", ""), self.exits(cell, None))
        };
        let kind = words::kind(cell, lang);
        let article = if matches!(cell, Cell::Mirror | Cell::DeadEnd) { "a " } else { "" };
        let english = format!("Cell {name} is {article}{kind}: {allows}.");
        pick(lang, english, format!("{name}: {kind}입니다. {allows}."))
    }

    /// Where a path may go from `cell`. One that starts there has no `arriving` heading.
    pub(super) fn exits(&self, cell: Cell, arriving: Option<Heading>) -> &'static str {
        let allows = |leaving| cell.allows(arriving, leaving);
        let (english, korean) = match (allows(Heading::Right), allows(Heading::Down)) {
            (true, true) => ("may go right or down", "오른쪽이나 아래로 갈 수 있습니다"),
            (true, false) => ("must go right", "오른쪽으로만 갈 수 있습니다"),
            (false, true) => ("must go down", "아래로만 갈 수 있습니다"),
            (false, false) => ("may enter but not leave", "들어올 수는 있지만 나갈 수 없습니다"),
        };
        pick(self.lang, english, korean)
    }

    /// The `paths` that come from the neighbour `from`, or why none do.
    fn arrivals(&self, label: (&str, &str), from: Option<Pos>, paths: Option<&Count>) -> String {
        let lang = self.lang;
        let source = match from {
            None => pick(lang, "the edge of the grid", "격자의 바깥").into(),
            Some(from) if !self.frame.cell(from).can_be_entered() => {
                pick(lang, format!("{from} is blocked"), format!("{from} 칸이 막혀 있음"))
            }
            Some(from) if paths.is_none() => pick(
                lang,
                format!("no path comes from {from}"),
                format!("{from} 칸에서 오는 경로가 없음"),
            ),
            Some(from) => pick(lang, format!("cell {from}"), format!("{from} 칸에서")),
        };
        self.line(label, &format!("{} ({source})", self.number(paths)))
    }

    /// The cell's count as the sum of what arrives from above and from the left.
    fn sum(&self, pos: Pos, flow: &Flow) -> String {
        let Some(count) = flow.count() else { return self.why_none(pos).into() };
        if pos == self.frame.start {
            return self.empty_path(count);
        }
        let terms = format!("{} + {}", self.number(flow.above()), self.number(flow.left()));
        self.equation(&terms, Some(residue(flow.above()) + residue(flow.left())), count)
    }

    pub(super) fn empty_path(&self, count: &Count) -> String {
        self.equation(
            pick(self.lang, "the path of no steps", "움직이지 않는 경로 하나"),
            Some(1),
            count,
        )
    }

    /// `terms = result`, with the reduction if there was one. `unreduced` is the value of the terms
    /// if there is a modulus and it fits.
    pub(super) fn equation(&self, terms: &str, unreduced: Option<u128>, result: &Count) -> String {
        let shown = self.number(Some(result));
        match (self.modulus.filter(|_| unreduced != result.to_u128()), unreduced) {
            (None, _) => format!("{terms} = {shown}"),
            (Some(modulus), None) => format!("({terms}) mod {modulus} = {shown}"),
            (Some(modulus), Some(value)) => {
                let and = pick(self.lang, "reduced:", "나머지를 구하면");
                format!("{terms} = {value}, {and} {value} mod {modulus} = {shown}")
            }
        }
    }

    pub(super) fn line(&self, (english, korean): (&str, &str), value: &str) -> String {
        format!("{}: {value}", pick(self.lang, english, korean))
    }

    pub(super) fn number(&self, count: Option<&Count>) -> String {
        count.map_or("0".into(), |count| shorten(&count.to_string(), self.max_digits))
    }
}

/// A count that a modulus has reduced, and that therefore fits 64 bits, widened for sums and products.
pub(super) fn residue(count: Option<&Count>) -> u128 {
    count.and_then(Count::to_u64).unwrap_or(0).into()
}

/// The terms with plus signs between them.
pub(super) fn listed(terms: impl ExactSizeIterator<Item = String>) -> String {
    let more = (terms.len() > MOST_TERMS).then(|| "...".into());
    Vec::from_iter(terms.take(MOST_TERMS).chain(more)).join(" + ")
}

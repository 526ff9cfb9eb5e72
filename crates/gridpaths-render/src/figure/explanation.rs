//! Why one cell has its number, in words and with its real numbers.

use std::iter::successors;

use gridpaths::table::{Arrival, Exit, Landing, Share};
use gridpaths::{Count, Pos, State, Step};

use super::characters::{arrow, percent};
use super::description::Frame;
use super::introduction::introduction;
use super::shorten::shorten;
use crate::lang::{Lang, pick};

/// Of a longer sum only the first terms are written.
pub(super) const MOST_TERMS: usize = 8;

/// Words the numbers of a cell, which the caller takes from the library's tables.
pub(crate) struct Explainer<'a> {
    pub(crate) frame: &'a Frame<'a>,
    pub(crate) modulus: Option<u64>,
    pub(crate) lang: Lang,
    /// Numbers with more digits are rounded.
    pub(crate) max_digits: usize,
}

/// Why one cell has its number.
#[derive(Default)]
pub(crate) struct Explanation {
    pub(crate) lines: Vec<String>,
    /// The cells whose numbers its sum adds.
    pub(crate) reads: Vec<Pos>,
    /// Those of them that a best sum comes from.
    pub(crate) chosen: Vec<Pos>,
}

impl Explainer<'_> {
    /// For `counts`: what the cell allows, what comes to it by each step, its count and what it lets out.
    pub(crate) fn count(
        &self,
        pos: Pos,
        arrivals: &[Arrival],
        count: Option<&Count>,
        exits: &[Exit],
    ) -> Explanation {
        let (mut lines, mut reads, mut terms) =
            (vec![introduction(self.frame, pos, self.lang)], Vec::new(), Vec::new());
        let steps = self.frame.rules.offsets();
        let can_arrive = pos != self.frame.start && self.frame.cell(pos).can_be_entered();
        for &step in steps.iter().filter(|_| can_arrive) {
            let alike = Vec::from_iter(arrivals.iter().filter(|it| it.step == Some(step)));
            if !alike.is_empty() || steps.len() <= MOST_TERMS {
                let sources = self.sources(pos, step);
                lines.push(self.way_in(step, &sources, &alike));
                reads.extend(sources);
                terms.extend(
                    alike.iter().map(|it| Some(&it.paths)).chain(alike.is_empty().then_some(None)),
                );
            }
        }
        if let Some(begun) = arrivals.iter().find(|it| it.step.is_none() && can_arrive) {
            lines.push(self.line(
                ("Paths that start here", "여기서 출발하는 경로"),
                &self.number(Some(&begun.paths)),
            ));
            terms.push(Some(&begun.paths));
        }
        let sum = match count {
            None => self.why_none(pos).into(),
            Some(count) if pos == self.frame.start => {
                let empty = pick(self.lang, "the path of no steps", "움직이지 않는 경로 하나");
                self.equation(empty, Some(1), count)
            }
            Some(count) if terms.len() == 1 => self.number(Some(count)),
            Some(count) => {
                let unreduced = terms.iter().map(|&it| residue(it)).sum();
                self.equation(
                    &listed(terms.iter().map(|&it| self.number(it))),
                    Some(unreduced),
                    count,
                )
            }
        };
        lines.push(self.line(("Paths that end here", "여기까지 오는 경로"), &sum));
        lines.extend(count.and_then(|_| self.departures(pos, exits)));
        Explanation { lines, reads, chosen: Vec::new() }
    }

    /// For `directions`, which also shows what a cell at the edge would let out of the grid.
    pub(crate) fn directions(
        &self,
        pos: Pos,
        arrivals: &[Arrival],
        count: Option<&Count>,
        exits: &[Exit],
    ) -> Explanation {
        let mut explanation = self.count(pos, arrivals, count, exits);
        if count.is_some() && self.headings_within(pos) != self.frame.rules.headings() {
            let english = "A number that points off the grid is added to no cell.";
            let korean = "격자 밖을 향하는 수는 어느 칸에도 더해지지 않습니다.";
            explanation.lines.push(pick(self.lang, english, korean).into());
        }
        explanation
    }

    /// For `through`: the whole paths that visit the cell, as the ways to it times the ways on from it.
    pub(crate) fn through(
        &self,
        pos: Pos,
        count: Option<&Count>,
        landings: &[Landing],
        through: Option<&Count>,
    ) -> Explanation {
        let value = match (count, through) {
            (Some(count), Some(through)) => self.products(count, landings, through),
            (None, _) => self.why_none(pos).into(),
            (_, None) if self.frame.rules.objective.is_some() => {
                pick(self.lang, "0 (no best path visits it)", "0 (이 칸을 지나는 최적 경로가 없음)")
                    .into()
            }
            (_, None) => {
                let english = "0 (no path goes on from here to the goal)";
                pick(self.lang, english, "0 (여기서 도착 칸까지 가는 경로가 없음)").into()
            }
        };
        self.of_all_paths(
            pos,
            self.line(("Paths to the goal through here", "이 칸을 지나 도착하는 경로"), &value),
        )
    }

    /// For `heat`.
    pub(crate) fn share(&self, pos: Pos, share: Share) -> Explanation {
        let share = percent(share, self.frame.is_bottleneck(pos));
        self.of_all_paths(pos, self.line(("Share of all paths", "전체 경로 중 비율"), &share))
    }

    /// Introduces the cell before `line`, and says after it if no path avoids the cell.
    fn of_all_paths(&self, pos: Pos, line: String) -> Explanation {
        let mut lines = vec![introduction(self.frame, pos, self.lang), line];
        if self.frame.is_bottleneck(pos) {
            let english = "Every path visits this cell.";
            lines.push(pick(self.lang, english, "모든 경로가 이 칸을 지납니다.").into());
        }
        Explanation { lines, ..Explanation::default() }
    }

    /// The cell from which `step` leads to `pos`. For a slide, all those in line, as far as the window.
    /// For a jump, those in line that hold their distance.
    pub(super) fn sources(&self, pos: Pos, step: Step) -> Vec<Pos> {
        let before = |&pos: &Pos| step.before(pos).filter(|&it| self.frame.grid.get(it).is_some());
        if self.frame.rules.jumps {
            let in_line = (1..).zip(successors(before(&pos), before));
            let jumps_here =
                |&(length, from): &(i64, Pos)| self.frame.own_number(from) == Some(length);
            return in_line.filter(jumps_here).map(|it| it.1).collect();
        }
        let is_slide = self.frame.rules.slides.contains(&step);
        let is_passed = |it: &Pos| {
            is_slide && self.frame.window.contains(*it) && self.frame.cell(*it).can_be_entered()
        };
        successors(before(&pos), |pos| before(pos).filter(is_passed)).collect()
    }

    /// The paths that come by one step or slide, whose nearest source is the first, or why none do.
    fn way_in(&self, step: Step, sources: &[Pos], arrivals: &[&Arrival]) -> String {
        let (lang, is_slide) = (self.lang, self.frame.rules.slides.contains(&step));
        let label = match step {
            _ if is_slide => pick(
                lang,
                format!("By the slide {step}"),
                format!("({step}) 방향으로 미끄러져 온 경로"),
            ),
            Step::DOWN => pick(lang, "From above", "위에서 온 경로").into(),
            Step::RIGHT => pick(lang, "From the left", "왼쪽에서 온 경로").into(),
            _ => pick(lang, format!("By the step {step}"), format!("({step}) 이동으로 온 경로")),
        };
        let source = self.source(step, sources, !arrivals.is_empty());
        let terms =
            arrivals.iter().map(|it| self.number(Some(&it.paths)) + &self.aside(it.state, false));
        let terms = if arrivals.is_empty() { self.number(None) } else { listed(terms) };
        format!("{label}: {terms} ({source})")
    }

    /// Where paths come from by one step or slide, or why none do.
    pub(super) fn source(&self, step: Step, sources: &[Pos], has_path: bool) -> String {
        let (lang, Frame { grid, rules, .. }) = (self.lang, self.frame);
        let cells = Vec::from_iter(sources.iter().take(MOST_TERMS).map(Pos::to_string));
        let cells = cells.join(pick(lang, " and ", ", "))
            + if sources.len() > MOST_TERMS { " ..." } else { "" };
        match sources.first().filter(|&&from| !grid.is_beside_triangle(from)) {
            None if rules.jumps => {
                pick(lang, "no cell jumps here", "여기로 점프하는 칸이 없음").into()
            }
            None => pick(lang, "the edge of the grid", "격자의 바깥").into(),
            Some(&from) if !self.frame.cell(from).can_be_entered() => {
                pick(lang, format!("{from} is blocked"), format!("{from} 칸이 막혀 있음"))
            }
            Some(_) if rules.slides.contains(&step) && !rules.jumps => {
                pick(lang, "any cell in line", "같은 줄의 여러 칸에서").into()
            }
            Some(_) if !has_path => pick(
                lang,
                format!("no path comes from {cells}"),
                format!("{cells} 칸에서 오는 경로가 없음"),
            ),
            Some(_) => {
                let plural = if sources.len() > 1 { "s" } else { "" };
                pick(lang, format!("cell{plural} {cells}"), format!("{cells} 칸에서"))
            }
        }
    }

    /// The headings with which a step from `pos` may stay on the grid.
    fn headings_within(&self, pos: Pos) -> Vec<Step> {
        let mut headings = self.frame.rules.headings();
        headings.retain(|it| self.frame.grid.get(it.after(pos)).is_some());
        headings
    }

    /// What the cell lets out to the neighbours that it has.
    pub(crate) fn departures(&self, pos: Pos, exits: &[Exit]) -> Option<String> {
        let way = |heading| {
            let paths =
                self.number(exits.iter().find(|it| it.heading == heading).map(|it| &it.paths));
            match heading {
                Step::RIGHT => {
                    pick(self.lang, format!("{paths} to the right"), format!("오른쪽으로 {paths}"))
                }
                Step::DOWN => {
                    pick(self.lang, format!("{paths} downward"), format!("아래로 {paths}"))
                }
                _ => format!("{paths} {}", arrow(heading)),
            }
        };
        let ways = Vec::from_iter(self.headings_within(pos).into_iter().map(way)).join(", ");
        (!ways.is_empty()).then(|| self.line(("It lets out", "나가는 경로"), &ways))
    }

    /// Why no path from the start ends in the cell.
    fn why_none(&self, pos: Pos) -> &'static str {
        if self.frame.cell(pos).can_be_entered() {
            pick(self.lang, "0 (no path reaches it)", "0 (닿는 경로가 없음)")
        } else {
            pick(self.lang, "0 (it is blocked)", "0 (막혀 있음)")
        }
    }

    /// The paths `through` a cell to which `count` come: one product, or one for each state if the
    /// ways on from those differ.
    fn products(&self, count: &Count, landings: &[Landing], through: &Count) -> String {
        let mut terms = Vec::from_iter(
            landings.iter().filter_map(|it| Some((&it.ways_to, it.ways_on.as_ref()?, it.state))),
        );
        // Paths with different sums so far may all be best ones, and then are more than `count`.
        if self.frame.rules.objective.is_none()
            && landings.iter().all(|it| it.ways_on == landings[0].ways_on)
        {
            terms.truncate(1);
            terms.iter_mut().for_each(|term| term.0 = count);
        }
        let products = terms.iter().map(|&(to, on, state)| {
            let (to, on) = (self.number(Some(to)), self.number(Some(on)));
            let aside = if terms.len() > 1 { self.aside(state, true) } else { String::new() };
            pick(
                self.lang,
                format!("{to} in × {on} onward{aside}"),
                format!("오는 길 {to} × 가는 길 {on}{aside}"),
            )
        });
        let add = |sum: u128, &(to, on, _): &(_, _, _)| {
            sum.checked_add(residue(Some(to)) * residue(Some(on)))
        };
        self.equation(&listed(products), terms.iter().try_fold(0, add), through)
    }

    /// What the rules remember of some paths, in brackets after their number.
    fn aside(&self, state: State, with_heading: bool) -> String {
        let lang = self.lang;
        let heading = state.heading.filter(|_| with_heading).map(arrow);
        let turns = state.turns.map(|turns| {
            let english = format!("{turns} turn{}", if turns == 1 { "" } else { "s" });
            pick(lang, english, format!("회전 {turns}번"))
        });
        let wait = Some(state.wait).filter(|&wait| wait > 0).map(|wait| {
            pick(lang, format!("{wait} more straight on"), format!("{wait}칸 더 직진해야 함"))
        });
        let facts = Vec::from_iter([heading, turns, wait].into_iter().flatten()).join(", ");
        if facts.is_empty() { facts } else { format!(" ({facts})") }
    }

    /// `terms = result`, with the reduction if there was one. `unreduced` is the value of the terms
    /// if there is a modulus and it fits.
    fn equation(&self, terms: &str, unreduced: Option<u128>, result: &Count) -> String {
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

    fn number(&self, count: Option<&Count>) -> String {
        count.map_or("0".into(), |count| shorten(&count.to_string(), self.max_digits))
    }
}

/// A count that a modulus has reduced, and that therefore fits 64 bits, widened for sums and products.
fn residue(count: Option<&Count>) -> u128 {
    count.and_then(Count::to_u64).unwrap_or(0).into()
}

/// The terms with plus signs between them.
fn listed(terms: impl ExactSizeIterator<Item = String>) -> String {
    let more = (terms.len() > MOST_TERMS).then(|| "...".into());
    Vec::from_iter(terms.take(MOST_TERMS).chain(more)).join(" + ")
}

//! Why one cell has its number under other rules than two plain steps: by step and by state.

use std::iter::successors;

use gridpaths::table::{Arrival, Landing};
use gridpaths::{Cell, Count, Pos, State, Step};

use super::characters::arrow;
use super::explanation::{Explainer, Explanation, listed, residue};
use crate::lang::pick;

impl Explainer<'_> {
    /// For `counts`: a line for each last step or slide, and their sum.
    pub(crate) fn arrivals_by_step(
        &self,
        pos: Pos,
        arrivals: &[Arrival],
        count: Option<&Count>,
    ) -> Explanation {
        let (mut lines, mut reads) = (vec![self.introduction(pos)], Vec::new());
        for alike in arrivals.chunk_by(|a, b| a.step == b.step) {
            let Some(step) = alike[0].step else { continue };
            let terms =
                alike.iter().map(|it| self.number(Some(&it.paths)) + &self.aside(it.state, false));
            let sources = self.sources(pos, step);
            lines.push(format!("{}: {}", self.way_in(step, sources.first()), listed(terms)));
            reads.extend(sources);
        }
        let sum = match count {
            None => self.why_none(pos).into(),
            Some(count) if pos == self.frame.start => self.empty_path(count),
            Some(count) if arrivals.len() == 1 => self.number(Some(count)),
            Some(count) => {
                let terms = listed(arrivals.iter().map(|it| self.number(Some(&it.paths))));
                self.equation(
                    &terms,
                    Some(arrivals.iter().map(|it| residue(Some(&it.paths))).sum()),
                    count,
                )
            }
        };
        lines.push(self.line(("Paths that end here", "여기까지 오는 경로"), &sum));
        Explanation { lines, reads }
    }

    /// The line that `directions` adds to that.
    pub(crate) fn exits_by_heading(&self, exits: &[(Step, Count)]) -> Option<String> {
        let ways =
            exits.iter().map(|(way, it)| format!("{} {}", self.number(Some(it)), arrow(*way)));
        let ways = Vec::from_iter(ways).join(", ");
        (!ways.is_empty()).then(|| self.line(("It lets out", "나가는 경로"), &ways))
    }

    /// For `through`: a product for each state in which a whole path lands on the cell.
    pub(crate) fn landings(
        &self,
        pos: Pos,
        is_reached: bool,
        landings: &[Landing],
        count: Option<&Count>,
    ) -> Explanation {
        let terms = landings.iter().map(|it| {
            let aside = if landings.len() > 1 { self.aside(it.state, true) } else { String::new() };
            (Some(&it.ways_to), Some(&it.ways_on), aside)
        });
        let terms = Vec::from_iter(terms);
        self.through(pos, is_reached, count.map(|count| self.sum_of_products(&terms, count)))
    }

    /// What the kind of a cell that can be entered allows, whatever the steps are.
    pub(super) fn exits_under_rules(&self, pos: Pos) -> &'static str {
        let has_come = pos != self.frame.start || self.frame.rules.heading.is_some();
        let (english, korean) = match self.frame.cell(pos) {
            Cell::Straight if has_come => {
                ("a path must keep its heading", "오던 방향으로만 갈 수 있습니다")
            }
            Cell::Mirror if has_come => (
                "a path must exchange the two parts of its heading",
                "오던 방향의 가로와 세로를 맞바꿔서 가야 합니다",
            ),
            cell if cell == Cell::Open || cell.depends_on_arrival() => (
                "a path may take any step that the rules allow",
                "규칙이 허락하는 어느 쪽으로든 갈 수 있습니다",
            ),
            cell => return self.exits(cell, None),
        };
        pick(self.lang, english, korean)
    }

    /// The cell from which `step` leads to `pos`. For a slide, all those in line, as far as the window.
    fn sources(&self, pos: Pos, step: Step) -> Vec<Pos> {
        let back = |pos: &Pos| {
            let (row, col) =
                (pos.row.checked_sub(step.down())?, pos.col.checked_sub(step.right())?);
            Some(Pos { row, col })
        };
        let is_slide = self.frame.rules.slides.contains(&step);
        let further = |pos: &Pos| {
            back(pos).filter(|&it| {
                is_slide && self.frame.window.contains(it) && self.frame.cell(it).can_be_entered()
            })
        };
        successors(back(&pos), further).collect()
    }

    fn way_in(&self, step: Step, from: Option<&Pos>) -> String {
        match from.filter(|_| !self.frame.rules.slides.contains(&step)) {
            Some(from) => pick(
                self.lang,
                format!("By the step {step} from {from}"),
                format!("{from} 칸에서 ({step}) 이동으로"),
            ),
            None => pick(
                self.lang,
                format!("By the slide {step} from any cell in line"),
                format!("({step}) 방향의 여러 칸에서 미끄러져서"),
            ),
        }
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
}

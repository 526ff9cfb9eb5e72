//! Why one cell has its best sum: what each neighbour offers, and which is chosen.

use gridpaths::table::CellSum;
use gridpaths::{Objective, Pos, Step};

use super::explanation::{Explainer, Explanation, MOST_TERMS};
use super::introduction::introduction;
use super::words;
use crate::lang::pick;

impl Explainer<'_> {
    /// For `counts` under an objective.
    pub(crate) fn sum(&self, pos: Pos, cell: &CellSum, objective: Objective) -> Explanation {
        let (frame, lang) = (self.frame, self.lang);
        let mut explanation = Explanation::default();
        explanation.lines.push(introduction(frame, pos, lang));
        let Some(own) = frame.own_number(pos).map(i128::from) else { return explanation };
        let is_start = frame.is_end(pos)[0];
        let steps = frame.rules.offsets();
        for &step in &steps {
            let offer = cell.offers.iter().find(|it| it.step == step);
            let value = match offer {
                Some(it) => pick(
                    lang,
                    format!("{} (cell {})", it.sum, it.from),
                    format!("{} ({} 칸에서)", it.sum, it.from),
                ),
                None if is_start || steps.len() > MOST_TERMS => continue,
                None => {
                    let why = self.source(step, &self.sources(pos, step), false);
                    format!("{} ({why})", pick(lang, "none", "없음"))
                }
            };
            explanation.lines.push(format!("{}: {value}", self.direction(step)));
            explanation.reads.extend(offer.map(|it| it.from));
        }
        let label = words::best_sum(objective, lang);
        let label = pick(lang, format!("{label} to here"), format!("여기까지의 {label}"));
        let Some(sum) = cell.sum else {
            let none = pick(lang, "none (no path reaches it)", "없음 (닿는 경로가 없음)");
            explanation.lines.push(format!("{label}: {none}"));
            return explanation;
        };
        explanation
            .chosen
            .extend(cell.offers.iter().filter(|it| it.sum + own == sum).map(|it| it.from));
        let offers = cell.offers.iter().map(|it| it.sum).chain(is_start.then_some(0));
        let own = if own < 0 { format!("- {}", -own) } else { format!("+ {own}") };
        let equation = match &Vec::from_iter(offers.map(|it| it.to_string()))[..] {
            [_] if is_start => {
                pick(lang, format!("{sum} (its own number)"), format!("{sum} (이 칸의 수)"))
            }
            [only] => format!("{only} {own} = {sum}"),
            all => format!("{}({}) {own} = {sum}", objective.name(), all.join(", ")),
        };
        explanation.lines.push(format!("{label}: {equation}"));
        let chosen = Vec::from_iter(explanation.chosen.iter().map(Pos::to_string));
        let choice = match chosen.len() {
            0 if cell.offers.is_empty() => return explanation,
            0 => pick(
                lang,
                "none, as it is better to start here",
                "없음 (여기서 출발하는 편이 나음)",
            )
            .into(),
            1 => chosen.concat(),
            _ => pick(
                lang,
                format!("{} (a tie)", chosen.join(" or ")),
                format!("{} (합이 같음)", chosen.join(" 또는 ")),
            ),
        };
        explanation.lines.push(self.line(("Neighbour chosen", "고른 칸"), &choice));
        explanation
    }

    /// Where a step comes from. In a triangle the cell above is set to the right.
    fn direction(&self, step: Step) -> String {
        let lang = self.lang;
        let (english, korean) = match (step, self.frame.grid.is_triangle()) {
            (Step::RIGHT, _) => ("From the left", "왼쪽에서"),
            (Step::DIAGONAL, _) => ("From above left", "왼쪽 위에서"),
            (Step::DOWN, false) => ("From above", "위에서"),
            (Step::DOWN, true) | (Step::DOWN_LEFT, false) => ("From above right", "오른쪽 위에서"),
            _ => return pick(lang, format!("By the step {step}"), format!("({step}) 이동으로")),
        };
        pick(lang, english, korean).into()
    }
}

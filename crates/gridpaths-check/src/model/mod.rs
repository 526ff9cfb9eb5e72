//! One solver with a switch for each mistake, which predicts what a flawed solution does.

mod candidates;
mod cell;
mod closed_form;
mod factorials;
mod flaw;
mod number;
mod predict;
mod rules;
mod seen_grid;
#[cfg(test)]
mod simulate;
pub(crate) mod sums;
mod sweep;

use gridpaths::problem::Problem;
use gridpaths::{Cell, Objective};

use crate::generate::has_rules;
use crate::mistake::Mistake;
pub(crate) use candidates::{arithmetic_flaws, logic_flaws, small_infinities};
pub(crate) use flaw::Flaw;
pub(crate) use number::Value;

/// The largest area that a model is run on.
pub(crate) const MAX_AREA: u64 = 1 << 20;

/// A flawed solution: its flaws, and the harmless habits that decide how those show.
#[derive(Clone, Debug, Default)]
pub(crate) struct Model {
    pub(crate) flaws: Vec<Flaw>,
    /// It fills its table from the goal towards the start.
    pub(crate) backward: bool,
    /// It begins by returning 0 if an end is blocked.
    pub(crate) guards_ends: bool,
    /// Where both best sums are asked for, its flaws are not in the code for this one.
    pub(crate) spared: Option<Objective>,
}

impl Model {
    /// The correct solutions to `problem`, which differ only once they have a flaw.
    pub(crate) fn flawless(problem: &Problem) -> Vec<Self> {
        if sums::is_modelled(problem) {
            let has_both = sums::objectives(problem).len() > 1;
            let spared = [None, Some(Objective::Min), Some(Objective::Max)]
                .into_iter()
                .take(if has_both { 3 } else { 1 });
            return spared
                .flat_map(|spared| {
                    [false, true].map(|backward| Self { backward, spared, ..Self::default() })
                })
                .collect();
        } else if has_rules(problem) {
            return vec![Self::default()];
        }
        let limits = problem.limits();
        // A one-way cell is another kind when the grid is turned round.
        let is_one_way =
            |kind: &Cell| matches!(kind, Cell::RightOnly | Cell::DownOnly | Cell::DeadEnd);
        let either_if =
            |is_possible: bool| [false, true].into_iter().take(1 + usize::from(is_possible));
        let can_guard = !limits.has_open_ends && limits.kinds.contains(&Cell::Blocked);
        let with_guards = |backward| {
            either_if(can_guard).map(move |guards_ends| Self {
                backward,
                guards_ends,
                ..Self::default()
            })
        };
        either_if(!limits.kinds.iter().any(is_one_way)).flat_map(with_guards).collect()
    }

    /// This model with one more flaw, unless that is another form of one that it has.
    pub(crate) fn with(&self, flaw: Flaw) -> Option<Self> {
        let flaws = [&self.flaws[..], &[flaw]].concat();
        (!self.flaws.iter().any(|own| own.excludes(flaw))).then_some(Self { flaws, ..*self })
    }

    /// This model with one of its mistakes mended.
    pub(crate) fn without(&self, mistake: Mistake) -> Self {
        let others = self.flaws.iter().copied().filter(|flaw| flaw.mistake() != mistake);
        Self { flaws: others.collect(), ..*self }
    }

    fn has(&self, flaw: Flaw) -> bool {
        self.flaws.contains(&flaw)
    }
}

/// What the model's flaw of this form carries, if it has one.
macro_rules! form {
    ($model:expr, $flaw:pat => $value:expr) => {
        $model.flaws.iter().find_map(|flaw| if let $flaw = *flaw { Some($value) } else { None })
    };
}
use form;

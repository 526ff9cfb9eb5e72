//! Mistakes that can be undone from outside, by writing the input or reading the output another way.
//!
//! If a solution is understood once its list is sorted for it, then the order was its mistake.

use gridpaths::Pos;
use gridpaths::problem::Item;

use super::fit;
use crate::budget;
use crate::case::Case;
use crate::generate::{Sketch, lists_roads};
use crate::mistake::Mistake;
use crate::outcome::Outcome;
use crate::runner::Runner;
use crate::source::pattern;
use crate::subject::{Observation, Subject};

/// C++'s `sort` keeps the order of equal items only in a list up to this length.
const LONGEST_STABLE_LIST: usize = 16;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Rewrite {
    /// The number that ends its one line is given the right label.
    Relabel,
    /// Only the last words of the output are its answer: as many as the right one has.
    LastWord,
    FirstWord,
    SortByRows,
    SortByColumns,
    NearEndFirst,
    FarEndFirst,
}

/// A rewrite that works.
pub(super) struct Rewritten {
    pub(super) rewrite: Rewrite,
    /// A failure whose outcome it changes, as it was before.
    pub(super) witness: Observation,
    /// The observations with the rewrite, in their order.
    pub(super) observations: Vec<Observation>,
}

/// The first rewrite after which some model explains all of `observations`. The first is always kept.
pub(super) async fn find<S: Subject>(
    runner: &Runner<'_, S>,
    observations: &[Observation],
) -> Result<Option<Rewritten>, S::Error> {
    let problem = observations[0].case().problem();
    let mut rewrites = Vec::new();
    rewrites.extend(problem.labels_cases().then_some(Rewrite::Relabel));
    if !runner.subject.abilities().calls_function {
        rewrites.extend([Rewrite::LastWord, Rewrite::FirstWord]);
    }
    if lists_roads(problem) {
        rewrites.extend([Rewrite::NearEndFirst, Rewrite::FarEndFirst]);
    } else if problem.limits().most_listed.is_some() {
        rewrites.extend([Rewrite::SortByRows, Rewrite::SortByColumns]);
    }
    for rewrite in rewrites {
        let others = observations[1..].iter().filter(|it| rewrite.can_mend(it.case()));
        let observations = Vec::from_iter(observations[..1].iter().chain(others).cloned());
        let redone = rewrite.redo(runner, &observations).await?;
        let changed =
            observations.iter().zip(&redone).find(|(old, new)| old.outcome != new.outcome);
        if let Some((witness, _)) = changed
            && fit::is_logic_known(problem, &redone)
        {
            return Ok(Some(Rewritten { rewrite, witness: witness.clone(), observations: redone }));
        }
    }
    Ok(None)
}

impl Rewrite {
    pub(super) fn mistake(self) -> Mistake {
        match self {
            Self::Relabel => Mistake::WrongLabel,
            Self::LastWord | Self::FirstWord => Mistake::ExtraOutput,
            Self::SortByRows | Self::SortByColumns => Mistake::UnsortedCells,
            Self::NearEndFirst | Self::FarEndFirst => Mistake::RoadDirection,
        }
    }

    /// A solution that sorts by row alone may shuffle a long list, although it was sorted.
    pub(super) fn can_mend(self, case: &Case) -> bool {
        self.mistake() != Mistake::UnsortedCells || case.items().count() <= LONGEST_STABLE_LIST
    }

    /// The same grid, with its list written as this rewrite has it.
    pub(super) fn input(self, case: Case) -> Case {
        let mut sketch = Sketch::of(&case);
        let place = |item: &Item| match *item {
            Item::Cell(pos, _) => pos,
            _ => Pos::default(),
        };
        match self {
            Self::Relabel | Self::LastWord | Self::FirstWord => return case,
            Self::SortByRows => sketch.items.sort_by_key(place),
            Self::SortByColumns => sketch.items.sort_by_key(|it| (place(it).col, place(it).row)),
            Self::NearEndFirst | Self::FarEndFirst => {
                for item in &mut sketch.items {
                    if let Item::Road(a, b) = *item
                        && (a < b) != (self == Self::NearEndFirst)
                    {
                        *item = Item::Road(b, a);
                    }
                }
            }
        }
        sketch.fit(case.problem()).unwrap_or(case)
    }

    /// The observation with its output read as this rewrite has it.
    pub(super) fn output(self, mut observation: Observation) -> Observation {
        let (case, text) = (observation.case(), observation.outcome.answer().unwrap_or_default());
        let words = Vec::from_iter(text.split_whitespace());
        let wanted = case.expected().to_string().split_whitespace().count();
        let answer = match self {
            Self::Relabel => {
                let value = pattern(r"-?\d+$").find(text).filter(|_| !text.contains('\n'));
                value.map(|it| case.problem().output_line(1, &[it.as_str().into()]))
            }
            Self::LastWord => words.rchunks(wanted).next().map(|it| it.join(" ")),
            Self::FirstWord => words.chunks(wanted).next().map(|it| it.join(" ")),
            _ => None,
        };
        if let Some(answer) = answer {
            observation.outcome = Outcome::Answer(answer);
        }
        observation
    }

    /// Rewrites each failure. Only those whose input changes are run again.
    async fn redo<S: Subject>(
        self,
        runner: &Runner<'_, S>,
        observations: &[Observation],
    ) -> Result<Vec<Observation>, S::Error> {
        let failures = observations.iter().enumerate().filter(|(_, it)| it.failed());
        let rewritten = failures.map(|(index, it)| (index, self.input(it.case().clone())));
        let (indices, cases): (Vec<_>, Vec<_>) =
            rewritten.filter(|(index, case)| case != observations[*index].case()).unzip();
        let again = runner.observe(cases, runner.allow(budget::REQUIRED_PROBES)).await?;
        let mut redone = observations.to_vec();
        indices.into_iter().zip(again).for_each(|(index, new)| redone[index] = new);
        Ok(redone.into_iter().map(|it| self.output(it)).collect())
    }
}

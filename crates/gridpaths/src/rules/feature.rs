//! What rules can ask for, beyond a step right and a step down.
//!
//! Each kernel and formula lists the features that it serves, and is passed over for a course that
//! has any other. So a new feature is counted by the general sweep until something faster lists it.

use super::{ANY_TURNS, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Feature {
    /// Any moves but exactly one step right and one step down.
    OtherMoves,
    Slides,
    NoCornerCutting,
    /// A least or a most number of turns.
    Turns,
    TurnGap,
    NoRightAngles,
    /// A heading with which a path has entered the start.
    FirstHeading,
    /// A heading with which it must enter the goal. Only a leg that ends in a via cell has one.
    LastHeading,
    Via,
    /// Blocked rectangles, inequalities and straight cells, which are laid over the grid.
    Regions,
    /// A step, a slide or a first heading that goes left.
    LeftSteps,
    /// A start or a goal that is any cell of a row.
    WholeRows,
    Jumps,
    /// Only the paths with the best sum count.
    Sums,
}

impl Rules {
    pub(crate) fn features(&self) -> impl Iterator<Item = Feature> + use<> {
        // Every field is named, so that a new one does not compile until it has its feature.
        let Self {
            steps: _,
            slides,
            no_corner_cutting,
            turns,
            turn_gap,
            no_right_angles,
            heading,
            via,
            blocks,
            straight,
            keep,
            from_top,
            to_bottom,
            jumps,
            objective,
        } = self;
        let has_other_moves = !self.has_two_plain_steps();
        let features = [
            (Feature::OtherMoves, has_other_moves),
            (Feature::Slides, !slides.is_empty()),
            (Feature::NoCornerCutting, *no_corner_cutting && has_other_moves),
            (Feature::Turns, *turns != ANY_TURNS),
            (Feature::TurnGap, *turn_gap > 1),
            (Feature::NoRightAngles, *no_right_angles),
            (Feature::FirstHeading, heading.is_some()),
            (Feature::Via, !via.is_empty()),
            (Feature::Regions, !(blocks.is_empty() && straight.is_empty() && keep.is_empty())),
            (Feature::LeftSteps, self.goes_left() || heading.is_some_and(|it| it.across < 0)),
            (Feature::WholeRows, *from_top || *to_bottom),
            (Feature::Jumps, *jumps),
            (Feature::Sums, objective.is_some()),
        ];
        features.into_iter().filter_map(|(feature, is_used)| is_used.then_some(feature))
    }
}

//! Whether a path may take one step, and if not, why.

use super::Course;
use super::automaton::{State, TurnFault};
use crate::grid::Pos;
use crate::rules::{Move, Step};

/// Why a path may not take a step.
pub(crate) enum Fault {
    NoSuchStep,
    NoExit,
    /// It is not the jump that its cell's number makes.
    WrongLength,
    Turn(TurnFault),
    OffBoard,
    Blocked(Pos),
    NoPassing(Pos),
    CutsCorner(Pos),
    MissesVia(Pos),
}

impl Course<'_> {
    /// The moves by which a path may leave the start, each with the state that it leads to.
    pub(crate) fn first_units(&self) -> impl Iterator<Item = (Move, State)> {
        let (start, state) = (self.board.start, self.automaton.start());
        let first = move |&by: &Move| Some((by, self.first_unit(start, state, by).ok()?));
        self.automaton.moves.iter().filter_map(first)
    }

    /// The state in which a path lands that takes `step` from `from`.
    pub(crate) fn take(&self, from: Pos, state: State, step: Step) -> Result<State, Fault> {
        if self.board.rules.jumps {
            let is_made = |by: &&Move| by.offset.times(self.board.number(from)) == Some(step);
            let by = *self.automaton.moves.iter().find(is_made).ok_or(Fault::WrongLength)?;
            let state = self.leave(from, state, by)?;
            return self.jump(from, by).map(|_| state);
        }
        let by = *self.automaton.moves.iter().find(|by| by.makes(step)).ok_or(Fault::NoSuchStep)?;
        let (state, to) = (self.first_unit(from, state, by)?, step.after(from));
        if !to.reaches(self.board.last) {
            return Err(Fault::OffBoard);
        }
        let mut pos = by.offset.after(from);
        while pos != to {
            pos = self.next_unit(pos, by)?;
        }
        Ok(state)
    }

    /// Where a move lands that is as long as the number at `from`, if the cell and the state allow it.
    pub(crate) fn jump(&self, from: Pos, by: Move) -> Result<Pos, Fault> {
        let length = self.board.number(from);
        let whole = by.offset.times(length).ok_or(Fault::OffBoard)?;
        if !by.is_slide {
            return self.unit(from, whole);
        }
        (1..length).try_fold(self.unit(from, by.offset)?, |passed, _| self.next_unit(passed, by))
    }

    fn first_unit(&self, from: Pos, state: State, by: Move) -> Result<State, Fault> {
        let state = self.leave(from, state, by)?;
        self.unit(from, by.offset).map(|_| state)
    }

    fn leave(&self, from: Pos, state: State, by: Move) -> Result<State, Fault> {
        if !by.heading.may_leave(self.board.cell(from), state.heading) {
            return Err(Fault::NoExit);
        }
        self.automaton.next(state, by.heading).map_err(Fault::Turn)
    }

    /// Where a slide gets to if it does not land on `passed`, but goes one unit further.
    pub(super) fn next_unit(&self, passed: Pos, by: Move) -> Result<Pos, Fault> {
        if !by.heading.may_leave(self.board.cell(passed), Some(by.heading)) {
            Err(Fault::NoPassing(passed))
        } else if self.board.rules.via.contains(&passed) {
            Err(Fault::MissesVia(passed))
        } else {
            self.unit(passed, by.offset)
        }
    }

    fn unit(&self, from: Pos, step: Step) -> Result<Pos, Fault> {
        let to = step.after(from);
        if !to.reaches(self.board.last) {
            Err(Fault::OffBoard)
        } else if !self.board.cell(to).can_be_entered() {
            Err(Fault::Blocked(to))
        } else {
            self.barrier(from, to).map_or(Ok(to), Err)
        }
    }

    /// What bars the way between two cells of the board, whatever their own kinds are.
    pub(super) fn barrier(&self, from: Pos, to: Pos) -> Option<Fault> {
        let corner = self.board.cut_corner(from, to).map(Fault::CutsCorner);
        corner.or_else(|| self.board.missed_via(from, to).map(Fault::MissesVia))
    }
}

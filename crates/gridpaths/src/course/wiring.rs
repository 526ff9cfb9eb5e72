//! The automaton as tables, for code that follows it from cell to cell.

use super::Course;
use super::automaton::{Automaton, Link};
use crate::grid::{Cell, Pos};
use crate::rules::Step;

/// Every link, by the state that it leaves and then by its move.
pub(crate) struct Wiring {
    links: Vec<Link>,
    /// Where each state's links begin, and where the last one's end.
    edges: Vec<usize>,
}

/// A step, and where and in which state it lands.
#[derive(Clone, Copy)]
pub(crate) struct Choice {
    pub(crate) step: Step,
    pub(crate) pos: Pos,
    pub(crate) state: usize,
}

impl Wiring {
    pub(crate) fn new(automaton: &Automaton) -> Self {
        let (mut links, mut edges) = (Vec::new(), vec![0]);
        for state in 0..=automaton.start_index() {
            links.extend(automaton.links(state));
            edges.push(links.len());
        }
        Self { links, edges }
    }

    /// The links that a cell has: those of the start's state, which come last, only at the start.
    pub(crate) fn links_at(&self, is_start: bool) -> &[Link] {
        &self.links[..self.edges[self.edges.len() - if is_start { 1 } else { 2 }]]
    }

    /// The steps that a path in `state` may take from `from`, in the order of paths. Some may land
    /// on a blocked cell.
    #[inline]
    pub(crate) fn choices<'a>(
        &'a self,
        course: &'a Course,
        from: Pos,
        state: usize,
    ) -> Choices<'a> {
        let links = &self.links[self.edges[state]..self.edges[state + 1]];
        Choices { course, from, cell: course.board.cell(from), links, slides: Vec::new() }
    }
}

pub(crate) struct Choices<'a> {
    course: &'a Course<'a>,
    from: Pos,
    cell: Cell,
    /// The moves that have not been tried yet, by their offsets.
    links: &'a [Link],
    /// The next step of each slide that has begun, with the number of its move.
    slides: Vec<(usize, Choice)>,
}

impl Iterator for Choices<'_> {
    type Item = Choice;

    #[inline]
    fn next(&mut self) -> Option<Choice> {
        let (course, moves) = (self.course, &self.course.automaton.moves);
        let slide = (0..self.slides.len()).min_by_key(|&index| self.slides[index].1.step);
        let (by, choice) = loop {
            let is_next =
                |it: &&Link| slide.is_none_or(|at| moves[it.by].offset < self.slides[at].1.step);
            let Some(link) = self.links.first().filter(is_next) else {
                break self.slides.swap_remove(slide?);
            };
            self.links = &self.links[1..];
            if course.board.rules.jumps {
                let Ok(pos) = course.jump(self.from, moves[link.by]) else { continue };
                if link.kinds.contains(self.cell) {
                    let step = Step::between(self.from, pos);
                    return Some(Choice { step, pos, state: link.landing });
                }
                continue;
            }
            let step = moves[link.by].offset;
            let pos = step.after(self.from);
            if link.kinds.contains(self.cell)
                && pos.reaches(course.board.last)
                && !(course.board.may_bar(step) && course.barrier(self.from, pos).is_some())
            {
                break (link.by, Choice { step, pos, state: link.landing });
            }
        };
        if moves[by].is_slide
            && let Ok(pos) = course.next_unit(choice.pos, moves[by])
        {
            self.slides.push((by, Choice { step: Step::between(self.from, pos), pos, ..choice }));
        }
        Some(choice)
    }
}

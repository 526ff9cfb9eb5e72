//! Compiles an automaton to the few additions that every cell makes.
//!
//! A step is laid as a chain of *segments* from cell to neighbouring cell: first down, then to the
//! right. So a cell takes numbers from above and from the left, and gives numbers below and to the
//! right, whatever the steps are. Segments that end alike are merged, and so are equal sums. A king
//! comes to two additions:
//!
//! ```text
//!   down  = (left + above) if the cell is open
//!   right = down + above          the diagonal step from the cell above passes through
//! ```

use std::collections::{BTreeMap, BTreeSet};

use crate::course::Course;
use crate::course::automaton::Kinds;
use crate::grid::packed::depth_of;
use crate::grid::{Heading, Pos};
use crate::rules::{Feature, Move, Step};

const SERVED: &[Feature] = &[
    Feature::OtherMoves,
    Feature::Slides,
    Feature::NoCornerCutting,
    Feature::Turns,
    Feature::TurnGap,
    Feature::NoRightAngles,
    Feature::FirstHeading,
    Feature::LastHeading,
    Feature::Via,
    Feature::Regions,
];

/// A circuit of more segments and links than this is not built.
const MOST_PARTS: f64 = 3e4;

/// A number within a cell.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Operand {
    Zero,
    /// What the sum with this index came to in the cell on the left, and in the cell above.
    Left(usize),
    Above(usize),
    /// What it has come to in this cell.
    Sum(usize),
}

/// `a + b` in the cells that the gate lets through, and 0 in the others.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Sum {
    pub(super) a: Operand,
    pub(super) b: Operand,
    pub(super) gate: Option<usize>,
}

/// The cells from which some paths may go on.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Gate {
    pub(super) kinds: Kinds,
    /// The step that they must not be barred from, if any cell may be.
    pub(super) step: Option<Step>,
    /// Whether it is for passing, which a via cell forbids.
    pub(super) skips_via: bool,
}

#[derive(Default)]
pub(in crate::count) struct Circuit {
    /// Each comes after the sums of its own cell that it needs.
    pub(super) sums: Vec<Sum>,
    pub(super) gates: Vec<Gate>,
    /// The sums that leave a cell to the right, and those that leave it downward.
    pub(super) rightward: Vec<usize>,
    pub(super) downward: Vec<usize>,
    /// For each segment that goes down, the place of its sum in `downward`. The segments are the same
    /// at any depth.
    pub(super) places_down: Vec<usize>,
    /// The sums that are 1 at the start.
    pub(super) seeds: Vec<usize>,
    /// The paths that land in a state in which they may end.
    pub(super) accepted: Vec<Operand>,
}

/// The way from one cell into the next, for paths that will go on alike.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Segment {
    direction: Heading,
    /// The rows and columns that are left after it.
    rest: Pos,
    /// The state in which its paths land.
    state: usize,
    /// Their move, if it is a slide, and so may pass the cell in which it could land.
    slide: Option<Move>,
}

impl Segment {
    fn first_of(by: Move, state: usize) -> Self {
        let (rest, slide) = (by.offset.after(Pos::default()), by.is_slide.then_some(by));
        Self { direction: Heading::Down, rest, state, slide }.onward()
    }

    /// The segment after it. It must not be the last.
    fn onward(self) -> Self {
        match self.rest {
            Pos { row: 0, col } => {
                Self { direction: Heading::Right, rest: Pos { row: 0, col: col - 1 }, ..self }
            }
            Pos { row, col } => {
                Self { direction: Heading::Down, rest: Pos { row: row - 1, col }, ..self }
            }
        }
    }
}

/// What a cell gives to a segment.
#[derive(Clone, Copy)]
enum Provenance {
    /// What entered it on the segment with this index.
    Segment(usize),
    /// What landed in the state with this number.
    State(usize),
}

/// A source, with the gate that it passes if it has one.
type Feed = (Option<Gate>, Provenance);

/// The segments that paths from the start can use, and what feeds each.
#[derive(Default)]
struct Network {
    segments: Vec<(Segment, Vec<Feed>)>,
    indices: BTreeMap<Segment, usize>,
    /// For each state, the segments that land in it.
    landings: BTreeMap<usize, Vec<usize>>,
    /// The first so many segments leave the start.
    seeded: usize,
}

impl Network {
    fn new(course: &Course, depth: usize) -> Self {
        let Course { board, automaton } = course;
        let mut network = Self::default();
        for (by, state) in course.first_units() {
            network.index(Segment::first_of(by, automaton.index(state)));
        }
        network.seeded = network.segments.len();
        let gate = |kinds: Kinds, by: Move, is_passing: bool| Gate {
            // Gates that differ only in kinds that the board lacks are the same.
            kinds: Kinds::such_that(|it| kinds.contains(it) && depth_of(it) <= depth),
            step: board.may_bar(by.offset).then_some(by.offset),
            skips_via: is_passing && !board.rules.via.is_empty(),
        };
        let mut index = 0;
        while let Some(&(segment, _)) = network.segments.get(index) {
            let Segment { state, slide, .. } = segment;
            if segment.rest != Pos::default() {
                network.feed(segment.onward(), None, Provenance::Segment(index));
            } else {
                if let Some(by) = slide {
                    let gate = gate(by.passes(), by, true);
                    network.feed(
                        Segment::first_of(by, state),
                        Some(gate),
                        Provenance::Segment(index),
                    );
                }
                let landings = network.landings.entry(state).or_default();
                landings.push(index);
                let is_new = landings.len() == 1;
                for link in automaton.links(state).filter(|_| is_new) {
                    let by = automaton.moves[link.by];
                    let next = Segment::first_of(by, link.landing);
                    network.feed(next, Some(gate(link.kinds, by, false)), Provenance::State(state));
                }
            }
            index += 1;
        }
        network
    }

    fn index(&mut self, segment: Segment) -> usize {
        *self.indices.entry(segment).or_insert_with(|| {
            self.segments.push((segment, Vec::new()));
            self.segments.len() - 1
        })
    }

    fn feed(&mut self, segment: Segment, gate: Option<Gate>, source: Provenance) {
        let index = self.index(segment);
        self.segments[index].1.push((gate, source));
    }

    /// What enters a cell on a segment. Until the circuit is whole, the operand has the index of
    /// the segment in place of that of its sum.
    fn entering(&self, index: usize) -> Operand {
        match self.segments[index].0.direction {
            Heading::Right => Operand::Left(index),
            Heading::Down => Operand::Above(index),
        }
    }
}

/// A circuit that is being built, and makes no sum twice.
#[derive(Default)]
struct Builder {
    circuit: Circuit,
    known: BTreeMap<Sum, usize>,
}

impl Builder {
    fn sum(&mut self, a: Operand, b: Operand, gate: Option<usize>) -> Operand {
        let (sums, sum) = (&mut self.circuit.sums, Sum { a: a.max(b), b: a.min(b), gate });
        Operand::Sum(*self.known.entry(sum).or_insert_with(|| {
            sums.push(sum);
            sums.len() - 1
        }))
    }

    /// The sum of any number of terms, behind a gate.
    fn total(&mut self, mut terms: Vec<Operand>, gate: Option<Gate>) -> Operand {
        let gates = &mut self.circuit.gates;
        let gate = gate.map(|gate| {
            gates.iter().position(|&known| known == gate).unwrap_or_else(|| {
                gates.push(gate);
                gates.len() - 1
            })
        });
        terms.sort_unstable();
        let last = terms.pop().unwrap_or(Operand::Zero);
        match terms.into_iter().reduce(|a, b| self.sum(a, b, None)) {
            None if gate.is_none() => last,
            others => self.sum(others.unwrap_or(Operand::Zero), last, gate),
        }
    }

    /// What a cell gives to a segment.
    fn output(&mut self, network: &Network, sources: &[Feed]) -> Operand {
        let mut by_gate: BTreeMap<Option<Gate>, (Vec<usize>, Vec<Operand>)> = BTreeMap::new();
        for &(gate, source) in sources {
            let (states, passing) = by_gate.entry(gate).or_default();
            match source {
                Provenance::Segment(index) => passing.push(network.entering(index)),
                Provenance::State(state) => states.push(state),
            }
        }
        let landed = |state: usize| {
            Vec::from_iter(network.landings[&state].iter().map(|&it| network.entering(it)))
        };
        let mut parts = Vec::new();
        for (gate, (states, mut passing)) in by_gate {
            // The last addition is gated. The sums before it stand alone, so that all the moves that
            // leave these states can share them.
            let mut terms = match states[..] {
                [state] => landed(state),
                _ => states.iter().map(|&it| self.total(landed(it), None)).collect(),
            };
            if !passing.is_empty() {
                passing.extend((!terms.is_empty()).then(|| self.total(terms, None)));
                terms = passing;
            }
            parts.push(self.total(terms, gate));
        }
        self.total(parts, None)
    }
}

impl Circuit {
    /// For the kinds of cell that `depth` planes hold. `None` if it does not serve the course, or would
    /// be too large.
    pub(super) fn new(course: &Course, depth: usize) -> Option<Self> {
        let automaton = &course.automaton;
        let [_, wires, links] = automaton.sizes();
        let length = automaton.moves.iter().map(|it| (it.offset.down + it.offset.right()) as f64);
        if !course.needs_only(SERVED) || links + wires * length.fold(0.0, f64::max) > MOST_PARTS {
            return None;
        }
        let (network, mut builder) = (Network::new(course, depth), Builder::default());
        // Segments share a sum if they get the same from every cell, and from the start too.
        let (mut sum_of, mut is_seed) = (Vec::new(), BTreeMap::new());
        for (index, (_, sources)) in network.segments.iter().enumerate() {
            let is_seeded = index < network.seeded;
            let mut output = builder.output(&network, sources);
            sum_of.push(loop {
                match output {
                    Operand::Sum(sum) if *is_seed.entry(sum).or_insert(is_seeded) == is_seeded => {
                        break sum;
                    }
                    _ => output = builder.sum(output, Operand::Zero, None),
                }
            });
        }

        let resolved = |operand| match operand {
            Operand::Left(segment) => Operand::Left(sum_of[segment]),
            Operand::Above(segment) => Operand::Above(sum_of[segment]),
            other => other,
        };
        let going = |direction| {
            let segments = network.segments.iter().zip(&sum_of);
            segments.filter(move |it| it.0.0.direction == direction).map(|it| *it.1)
        };
        let [rightward, downward] = [Heading::Right, Heading::Down]
            .map(|direction| Vec::from_iter(BTreeSet::from_iter(going(direction))));
        let places_down =
            going(Heading::Down).map(|sum| downward.partition_point(|&it| it < sum)).collect();
        let accepted =
            network.landings.iter().filter(|it| automaton.accepts(automaton.state(*it.0)));
        let Self { sums, gates, .. } = builder.circuit;
        Some(Self {
            sums: Vec::from_iter(sums.iter().map(|it| Sum {
                a: resolved(it.a),
                b: resolved(it.b),
                ..*it
            })),
            gates,
            rightward,
            downward,
            places_down,
            seeds: sum_of[..network.seeded].to_vec(),
            accepted: accepted
                .flat_map(|it| it.1)
                .map(|&it| resolved(network.entering(it)))
                .collect(),
        })
    }
}

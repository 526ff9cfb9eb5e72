//! Rules as text: one table for the command line's flags, a problem's keys and every other host.

use super::{ANY_TURNS, Inequality, Rules, Step};
use crate::error::{Error, Result, with_suggestion};
use crate::expression::{Expression, Parser};
use crate::grid::Pos;
use crate::limits::MAX_SIDE;
use crate::message;
use crate::number::Objective;

/// A rule's name and the form of its text. See [`Rules::kinds`].
#[derive(Clone, Copy, Debug)]
pub struct RuleKind {
    name: &'static str,
    form: Option<&'static str>,
    repeats: bool,
    help: &'static str,
    pub(crate) read: fn(&mut Parser<'_>) -> Result<Written>,
}

/// A rule as it was written. In a problem's file it depends on an input's numbers.
#[derive(Clone, Debug)]
pub(crate) enum Written {
    Step([Expression; 2]),
    Slide([Expression; 2]),
    Moves {
        steps: &'static [Step],
        slides: &'static [Step],
    },
    NoCornerCutting,
    Turns([Option<Expression>; 2]),
    TurnGap(Expression),
    NoRightAngles,
    Heading([Expression; 2]),
    Via([Expression; 2]),
    Block(Box<[[Expression; 2]; 2]>),
    Straight([Expression; 2]),
    /// Expressions in `row` and `col` that may not be above 0.
    Keep(Vec<Expression>),
    FromTop,
    ToBottom,
    Jumps,
    Best(Objective),
}

#[rustfmt::skip]
const KINDS: [RuleKind; 17] = [
    RuleKind { name: "step", form: Some("DOWN,RIGHT"), repeats: true,
        help: "A step by this offset, over whatever lies between, in place of right and down; 1,-1 goes left",
        read: |text| Parser::cell(text).map(Written::Step) },
    RuleKind { name: "slide", form: Some("DOWN,RIGHT"), repeats: true,
        help: "Any multiple of this offset as one step, through cells that let a path go straight on",
        read: |text| Parser::cell(text).map(Written::Slide) },
    RuleKind { name: "moves", form: Some("king|rook|queen"), repeats: false,
        help: "The moves of this chess piece that go right, down or both",
        read: moves },
    RuleKind { name: "no-corner-cutting", form: None, repeats: false,
        help: "A step needs the whole rectangle that it spans to be unblocked",
        read: |_| Ok(Written::NoCornerCutting) },
    RuleKind { name: "turns", form: Some("K|A..B|..B|A.."), repeats: false,
        help: "The number of turns, with both bounds included",
        read: |text| Parser::bounds(text).map(Written::Turns) },
    RuleKind { name: "turn-gap", form: Some("N"), repeats: false,
        help: "At least this many steps between two turns",
        read: |text| Parser::integer(text).map(Written::TurnGap) },
    RuleKind { name: "no-right-angles", form: None, repeats: false,
        help: "No turn between right and down",
        read: |_| Ok(Written::NoRightAngles) },
    RuleKind { name: "heading", form: Some("DOWN,RIGHT"), repeats: false,
        help: "The path has just entered the start with this heading",
        read: |text| Parser::cell(text).map(Written::Heading) },
    RuleKind { name: "via", form: Some("R,C"), repeats: true,
        help: "A cell on which the path must land",
        read: |text| Parser::cell(text).map(Written::Via) },
    RuleKind { name: "block", form: Some("R,C[:R,C]"), repeats: true,
        help: "A blocked cell, counted from 1, or a rectangle from its top left to its bottom right",
        read: |text| Parser::rectangle(text).map(Box::new).map(Written::Block) },
    RuleKind { name: "straight", form: Some("R,C"), repeats: true,
        help: "A cell on which a path may not turn",
        read: |text| Parser::cell(text).map(Written::Straight) },
    RuleKind { name: "keep", form: Some("INEQUALITY"), repeats: true,
        help: "Block every cell that breaks this, such as \"col <= row + 3\"",
        read: |text| Parser::inequalities(text).map(Written::Keep) },
    RuleKind { name: "from", form: Some("top"), repeats: false,
        help: "A path may start on any cell of the top row",
        read: |text| text.choice(&[("top", ())]).map(|()| Written::FromTop) },
    RuleKind { name: "to", form: Some("bottom"), repeats: false,
        help: "A path may end on any cell of the bottom row",
        read: |text| text.choice(&[("bottom", ())]).map(|()| Written::ToBottom) },
    RuleKind { name: "min", form: None, repeats: false,
        help: "Cells hold numbers, and only the paths with the least sum count",
        read: |_| Ok(Written::Best(Objective::Min)) },
    RuleKind { name: "max", form: None, repeats: false,
        help: "Cells hold numbers, and only the paths with the greatest sum count",
        read: |_| Ok(Written::Best(Objective::Max)) },
    RuleKind { name: "jumps", form: None, repeats: false,
        help: "Cells hold numbers, and each is the length of the step from it; 0 is a dead end",
        read: |_| Ok(Written::Jumps) },
];

fn moves(text: &mut Parser<'_>) -> Result<Written> {
    const ALL: &[Step] = &[Step::RIGHT, Step::DOWN, Step::DIAGONAL];
    const NONE: &[Step] = &[];
    let pieces = [("king", (ALL, NONE)), ("rook", (NONE, &ALL[..2])), ("queen", (NONE, ALL))];
    text.choice(&pieces).map(|(steps, slides)| Written::Moves { steps, slides })
}

impl RuleKind {
    /// Its name as a flag and as a key of a problem's file, such as `turn-gap`.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// The form of its text, such as `R,C`, or `None` if it is a switch and has no text.
    pub fn form(&self) -> Option<&'static str> {
        self.form
    }

    /// Whether it may be given several times.
    pub fn repeats(&self) -> bool {
        self.repeats
    }

    /// Whether it makes a whole row the start or the goal. Its name is then that of the end, for
    /// which a host also takes a cell.
    pub fn is_end(&self) -> bool {
        matches!(self.name, "from" | "to")
    }

    /// What it means, as one line of English.
    pub fn help(&self) -> &'static str {
        self.help
    }
}

impl Rules {
    /// Every rule that [`add`](Self::add) knows, for a host to build its flags or forms from.
    pub fn kinds() -> &'static [RuleKind] {
        &KINDS
    }

    /// Adds the rule of this `name`, whose `text` is as on the command line: cells count from 1,
    /// and a switch has the empty text.
    ///
    /// ```
    /// let mut rules = gridpaths::Rules::new();
    /// rules.add("moves", "king")?;
    /// rules.add("no-corner-cutting", "")?;
    /// let error = rules.add("keep", "col <= row * row").unwrap_err();
    /// assert!(error.message().contains("not linear"));
    /// # Ok::<(), gridpaths::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If no rule has this name, or with the place in `text` if that is malformed.
    pub fn add(&mut self, name: &str, text: &str) -> Result<()> {
        let kind = KINDS.iter().find(|kind| kind.name == name).ok_or_else(|| {
            let message = message!("there is no rule `{}`", name.escape_debug());
            Error::invalid(with_suggestion(message, name, KINDS.iter().map(RuleKind::name)))
        })?;
        Parser::parse_flag(text, kind.read)?.add_to(self, &[])
    }

    /// Names and texts from which [`add`](Self::add) builds these rules again.
    pub fn entries(&self) -> Vec<(&'static str, String)> {
        let mut entries = Vec::new();
        let mut list = |name, texts: Vec<String>| {
            entries.extend(texts.into_iter().map(|text| (name, text)));
        };
        fn texts<T: ToString>(values: impl IntoIterator<Item = T>) -> Vec<String> {
            values.into_iter().map(|value| value.to_string()).collect()
        }
        let turns = match self.turns.clone().into_inner() {
            (least, u64::MAX) => format!("{least}.."),
            (least, most) if least == most => least.to_string(),
            (0, most) => format!("..{most}"),
            (least, most) => format!("{least}..{most}"),
        };
        let block = |(first, last): &(Pos, Pos)| match first == last {
            true => first.to_string(),
            false => format!("{first}:{last}"),
        };
        list("step", texts(&self.steps));
        list("slide", texts(&self.slides));
        list("no-corner-cutting", texts(self.no_corner_cutting.then_some("")));
        list("turns", texts((self.turns != ANY_TURNS).then_some(turns)));
        list("turn-gap", texts((self.turn_gap > 0).then_some(self.turn_gap)));
        list("no-right-angles", texts(self.no_right_angles.then_some("")));
        list("heading", texts(self.heading));
        list("via", texts(&self.via));
        list("block", texts(self.blocks.iter().map(block)));
        list("straight", texts(&self.straight));
        list("keep", texts(&self.keep));
        list("from", texts(self.from_top.then_some("top")));
        list("to", texts(self.to_bottom.then_some("bottom")));
        self.objective.into_iter().for_each(|it| list(it.name(), texts([""])));
        list("jumps", texts(self.jumps.then_some("")));
        entries
    }
}

impl Written {
    /// As [`add_to`](Self::add_to), but what a region has outside a grid that ends at `last` is left out.
    pub(crate) fn add_clipped_to(
        &self,
        rules: &mut Rules,
        numbers: &[u64],
        last: Pos,
    ) -> Result<()> {
        let inside = |[first, end]: [&[Expression; 2]; 2]| -> Result<Option<(Pos, Pos)>> {
            let span = |axis: usize, last: u64| -> Result<Option<[u64; 2]>> {
                let low = first[axis].clamped(numbers)?.max(1);
                let high = end[axis].clamped(numbers)?.min(last + 1);
                Ok((low <= high).then(|| [low - 1, high - 1]))
            };
            let corner = |(rows, cols): ([u64; 2], [u64; 2]), at: usize| Pos {
                row: rows[at],
                col: cols[at],
            };
            Ok(span(0, last.row)?.zip(span(1, last.col)?).map(|it| (corner(it, 0), corner(it, 1))))
        };
        match self {
            Self::Block(corners) => rules.blocks.extend(inside(corners.each_ref())?),
            Self::Straight(pos) => rules.straight.extend(inside([pos; 2])?.map(|it| it.0)),
            _ => self.add_to(rules, numbers)?,
        }
        Ok(())
    }

    /// Adds the rule that it comes to for an input with these `numbers`.
    pub(crate) fn add_to(&self, rules: &mut Rules, numbers: &[u64]) -> Result<()> {
        let natural = |it: &Expression| match it.value(numbers)? {
            ..0 => Err(it.error(message!("`{}` is negative: expected 0 or more", it))),
            _ => it.clamped(numbers),
        };
        let step = |[down, right]: &[Expression; 2]| {
            let across = right.value(numbers)?.clamp(i64::MIN.into(), i64::MAX.into());
            Step::signed(natural(down)?, across as i64)
                .map_err(|it| down.error(it.wording().clone()))
        };
        let cell = |written| cell_of(written, numbers);
        match self {
            Self::Step(offset) => rules.steps.push(step(offset)?),
            Self::Slide(offset) => rules.slides.push(step(offset)?),
            Self::Moves { steps, slides } => {
                rules.steps.extend_from_slice(steps);
                rules.slides.extend_from_slice(slides);
            }
            Self::NoCornerCutting => rules.no_corner_cutting = true,
            Self::Turns([least, most]) => {
                rules.turns = least.as_ref().map_or(Ok(0), natural)?
                    ..=most.as_ref().map_or(Ok(u64::MAX), natural)?;
            }
            Self::TurnGap(gap) => rules.turn_gap = natural(gap)?,
            Self::NoRightAngles => rules.no_right_angles = true,
            Self::Heading(offset) => rules.heading = Some(step(offset)?),
            Self::Via(pos) => rules.via.push(cell(pos)?),
            Self::Block(corners) => rules.blocks.push((cell(&corners[0])?, cell(&corners[1])?)),
            Self::Straight(pos) => rules.straight.push(cell(pos)?),
            Self::FromTop => rules.from_top = true,
            Self::ToBottom => rules.to_bottom = true,
            Self::Jumps => rules.jumps = true,
            Self::Best(objective) => {
                if rules.objective.replace(*objective).is_some_and(|other| other != *objective) {
                    return Err(Error::invalid("expected `min` or `max`, but not both"));
                }
            }
            Self::Keep(excesses) => {
                for excess in excesses {
                    let (per_row, per_col, constant) = excess.linear(numbers)?;
                    rules.keep.push(Inequality::new(per_row, per_col, constant.saturating_neg()));
                }
            }
        }
        Ok(())
    }
}

/// The cell whose row and column, counted from 1, these come to.
pub(crate) fn cell_of([row, col]: &[Expression; 2], numbers: &[u64]) -> Result<Pos> {
    let index = |it: &Expression| match it.clamped(numbers)? {
        0 => Err(it.error("rows and columns count from 1".into())),
        number @ ..=MAX_SIDE => Ok(number - 1),
        _ => Err(it.error(message!("`{}` is past the largest side, 10^18", it))),
    };
    Ok(Pos { row: index(row)?, col: index(col)? })
}

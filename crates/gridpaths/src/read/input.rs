//! A grid that is being read.

use std::fmt;
use std::io::Read;
use std::str::FromStr;

use super::alphabet::Alphabet;
use super::contents::Contents;
use super::format::Format;
use super::map::MapReader;
use super::number_map::NumberMap;
use super::text::Text;
use super::{array, detect, labels, list, movingai, title};
use crate::error::{Error, Result};
use crate::grid::{Cell, Grid, Pos};
use crate::query::Query;
use crate::rules::Rules;
use crate::{Message, message};

/// A grid in a file, a pipe or any other reader.
///
/// Opening a map reads only its first lines, so that
/// [`Query::count_input`](crate::Query::count_input) can count it without holding it. The other
/// layouts are read whole. The text is UTF-8, or UTF-16 with a byte order mark; the reader needs
/// no buffer.
///
/// ```
/// use gridpaths::Input;
///
/// let input = Input::open("My town\n0,0,0\n0,1,0\n".as_bytes())?;
/// assert_eq!(input.notes().len(), 1); // the title was skipped
/// assert_eq!(input.into_grid()?.cols(), 3);
/// # Ok::<(), gridpaths::Error>(())
/// ```
pub struct Input<'a> {
    pub(crate) body: Body<'a>,
    /// The start and the goal, where a problem's input gives them.
    pub(crate) ends: [Option<Pos>; 2],
    /// The rules that a problem has for this input.
    pub(crate) rules: Rules,
    pub(crate) notes: Vec<Message>,
}

pub(crate) enum Body<'a> {
    Whole(Contents),
    Streaming(Box<MapReader<'a>>),
    Numbers(Box<NumberMap<'a>>),
}

/// All that an [`Input`] holds. See [`Query::load`].
#[derive(Debug)]
#[non_exhaustive]
pub struct Loaded {
    /// Its cells.
    pub grid: Grid,
    /// The query, with the input's ends and rules wherever it had none of its own.
    pub query: Query,
    /// A sentence on each part of the text that was ignored after [`Input::notes`] was made, such as
    /// a blank row further down.
    pub notes: Vec<Message>,
}

impl<'a> Input<'a> {
    /// Starts reading, in the layout that the first two lines have.
    ///
    /// # Errors
    ///
    /// If reading fails, if the lines fit no layout or two, or if what has been read so far is
    /// wrong or past a limit.
    pub fn open(reader: impl Read + 'a) -> Result<Self> {
        Self::open_with(reader, None, &[])
    }

    /// Starts reading in the given layout.
    ///
    /// # Errors
    ///
    /// If reading fails, or if what has been read so far is wrong or past a limit.
    pub fn open_as(reader: impl Read + 'a, format: Format) -> Result<Self> {
        Self::open_with(reader, Some(format), &[])
    }

    /// Starts reading a grid in which some characters have kinds of their own, in `format` or else
    /// in the layout that it has.
    ///
    /// # Errors
    ///
    /// As [`open`](Self::open), and if a symbol is a space, a separator or a quotation mark.
    ///
    /// ```
    /// use gridpaths::{Cell, Input};
    ///
    /// let symbols = [('1', Cell::Open), ('0', Cell::Blocked)];
    /// let input = Input::open_with("1111\n1011\n1111".as_bytes(), None, &symbols)?;
    /// assert_eq!(input.into_grid()?.count()?, 4);
    /// # Ok::<(), gridpaths::Error>(())
    /// ```
    pub fn open_with(
        reader: impl Read + 'a,
        format: Option<Format>,
        symbols: &[(char, Cell)],
    ) -> Result<Self> {
        Self::start(Text::new(reader), format, Alphabet::with_symbols(symbols)?)
    }

    /// Starts reading a grid whose cells hold numbers, for rules that
    /// [need them](crate::Rules::need_numbers). It is a rectangle or a triangle, in a map or an array.
    /// A blocked cell's symbol may stand for a number, and so may `S`, `G`, `E` and any of
    /// `symbols`, which hold 0.
    ///
    /// # Errors
    ///
    /// As [`open_with`](Self::open_with).
    ///
    /// ```
    /// use gridpaths::{Input, Query, Rules};
    ///
    /// let mut rules = Rules::new();
    /// rules.add("max", "")?;
    /// let triangle = Input::open_numbers("  7\n 3 8\n8 1 0".as_bytes(), None, &[])?;
    /// assert_eq!(Query::new().rules(rules).best_input(triangle)?.sum(), Some(18));
    /// # Ok::<(), gridpaths::Error>(())
    /// ```
    pub fn open_numbers(
        reader: impl Read + 'a,
        format: Option<Format>,
        symbols: &[(char, Cell)],
    ) -> Result<Self> {
        Self::start(Text::new(reader), format, Alphabet::with_symbols(symbols)?.with_numbers())
    }

    fn start(mut text: Text<'a>, format: Option<Format>, alphabet: Alphabet) -> Result<Self> {
        let labels = match format {
            None | Some(Format::Map) => labels::skip_headings(&mut text, &alphabet)?,
            Some(_) => title::skip(&mut text, &alphabet).map(|()| None)?,
        };
        let format = labels.map(|_| Format::Map).or(format);
        let streaming = |mut map: MapReader<'a>| (map.take_notes(), map.into());
        let numbers = |mut map: NumberMap<'a>| (map.take_notes(), Body::Numbers(Box::new(map)));
        let whole = |contents, text: &mut Text| (text.take_notes(), Body::Whole(contents));
        let (notes, body) = match format.map_or_else(|| detect::format(&mut text, &alphabet), Ok)? {
            Format::Map if alphabet.has_numbers() => {
                numbers(NumberMap::open_unsized(text, alphabet, labels, format.is_none())?)
            }
            Format::SizedMap if alphabet.has_numbers() => {
                numbers(NumberMap::open_sized(text, alphabet)?)
            }
            format @ (Format::MovingAi | Format::List) if alphabet.has_numbers() => {
                let message = message!("the layout `{}` has no numbers on its cells", format);
                return Err(Error::invalid(message));
            }
            Format::Map => streaming(MapReader::open_unsized(text, alphabet, labels)?),
            Format::SizedMap => streaming(MapReader::open_sized(text, alphabet)?),
            Format::MovingAi => streaming(movingai::open(text, &alphabet)?),
            Format::Array => whole(array::read(&mut text, &alphabet)?, &mut text),
            Format::List => whole(list::read(&mut text, &alphabet)?.into(), &mut text),
        };
        Ok(Self { body, ends: [None; 2], rules: Rules::new(), notes })
    }

    /// A sentence on each part of the text that was ignored so far, such as a title. Show them to
    /// people, with those of [`Loaded`] or [`Answer`](crate::Answer).
    pub fn notes(&self) -> &[Message] {
        &self.notes
    }

    /// Reads to the end. A map takes one to three bits a cell.
    ///
    /// # Errors
    ///
    /// If reading fails, if the rest of the text is wrong, or if the grid would take over 4 GiB. Also
    /// if `S` or `G` marks an end that is not in its corner, or if a problem has ends or rules of its
    /// own, since a grid alone would lose them: [`Query::load`] keeps them.
    pub fn into_grid(self) -> Result<Grid> {
        if !self.rules.is_plain() || self.ends != [None; 2] {
            return Err(Error::invalid(
                "a `Grid` cannot keep this problem's ends and rules: read the text with `Query::load`",
            ));
        }
        let Contents { grid, marked, .. } = self.body.read_to_end()?;
        let mut ends = marked.into_iter().zip([Pos::default(), grid.last()]);
        match ends.find_map(|(end, corner)| end.filter(|end| end.0 != corner)) {
            Some((_, mark)) => {
                let message = "a `Grid` cannot keep this mark: read the text with `Query::load`";
                Err(Error::invalid(message).at(mark.place()))
            }
            None => Ok(grid),
        }
    }
}

impl Query {
    /// Takes what a problem's input says besides its grid, such as its ends and its rules,
    /// wherever this query has no setting of its own. Via cells and regions are added to its own.
    /// [`count_input`](Self::count_input) and [`load`](Self::load) do so by themselves.
    pub fn completed_by(self, input: &Input<'_>) -> Self {
        self.completed(input.ends, &input.rules)
    }

    pub(crate) fn completed(mut self, ends: [Option<Pos>; 2], rules: &Rules) -> Self {
        self.complete_ends(ends);
        self.rules.complete_by(rules);
        self.rules.from_top &= self.start.is_none();
        self.rules.to_bottom &= self.goal.is_none();
        self
    }

    /// Reads `input` to its end, and keeps all that it says.
    ///
    /// # Errors
    ///
    /// If reading fails, if the rest of the text is wrong, or if the grid would take over 4 GiB.
    ///
    /// ```
    /// use gridpaths::{Input, Loaded, Query};
    ///
    /// let input = Input::open(".S..\n..G.".as_bytes())?;
    /// let Loaded { grid, query, .. } = Query::new().load(input)?;
    /// assert_eq!(query.count(&grid)?, 2);
    /// # Ok::<(), gridpaths::Error>(())
    /// ```
    pub fn load(&self, input: Input<'_>) -> Result<Loaded> {
        let mut query = self.clone().completed_by(&input);
        let Contents { grid, marked, notes } = input.body.read_to_end()?;
        query.complete_ends(marked.map(|end| Some(end?.0)));
        Ok(Loaded { grid, query, notes })
    }
}

impl<'a> Body<'a> {
    pub(crate) fn read_to_end(self) -> Result<Contents> {
        match self {
            Self::Whole(contents) => Ok(contents),
            Self::Streaming(mut map) => map.read_to_end(),
            Self::Numbers(mut map) => map.read_to_end(),
        }
    }

    /// Reads the stated rows of a map, and gives back the text that follows them.
    pub(crate) fn read_and_go_on(self) -> Result<(Contents, Option<Text<'a>>)> {
        Ok(match self {
            Self::Whole(contents) => (contents, None),
            Self::Streaming(mut map) => {
                map.is_followed = true;
                (map.read_to_end()?, Some(map.text))
            }
            Self::Numbers(mut numbers) => {
                numbers.map.is_followed = true;
                (numbers.read_to_end()?, Some(numbers.map.text))
            }
        })
    }
}

impl From<Grid> for Contents {
    fn from(grid: Grid) -> Self {
        Self { grid, marked: [None; 2], notes: Vec::new() }
    }
}

impl<'a> From<MapReader<'a>> for Body<'a> {
    fn from(map: MapReader<'a>) -> Self {
        Self::Streaming(Box::new(map))
    }
}

impl From<Grid> for Input<'_> {
    fn from(grid: Grid) -> Self {
        Self {
            body: Body::Whole(grid.into()),
            ends: [None; 2],
            rules: Rules::new(),
            notes: Vec::new(),
        }
    }
}

impl fmt::Debug for Input<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Input").field("notes", &self.notes).finish_non_exhaustive()
    }
}

/// Reads a grid in any layout, as [`Input::open`] does, and drops the notes.
impl FromStr for Grid {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Input::open(text.as_bytes())?.into_grid()
    }
}

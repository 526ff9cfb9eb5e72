//! Reads an input by walking its problem's fields: a program's as lines, a function's as arguments.

use std::io::Read;

use super::arguments::Arguments;
use super::description::{Description, Problem};
use super::field::{Content, Field, List, Map, Steps, usual_symbols};
use super::instance::Instance;
use super::item::{Item, grid_of};
use crate::error::{Error, Place, Result};
use crate::grid::{Cell, Grid, Pos};
use crate::read::alphabet::Alphabet;
use crate::read::brackets::array;
use crate::read::contents::Contents;
use crate::read::fields::{Fields, Number, Size, counted_lines, no_more_lines, number};
use crate::read::input::{Body, Input};
use crate::read::map::MapReader;
use crate::read::number_map::NumberMap;
use crate::read::text::{Mark, Text};
use crate::read::{array as map_array, list, title};
use crate::rules::Rules;
use crate::{Message, limits, message};

impl Problem {
    /// Starts reading an input as this problem's judge writes it. Sizes may be past the judge's
    /// limits, and a map is not held in memory. Count it with [`query`](Self::query).
    /// Of several cases it gives the last, with a note.
    ///
    /// # Errors
    ///
    /// As [`Input::open_as`].
    ///
    /// ```
    /// use gridpaths::problem::Problem;
    ///
    /// let school = Problem::named("school").unwrap();
    /// let input = school.open("4, 3, [[2, 2]]".as_bytes())?;
    /// assert_eq!(*school.query().count_input(input)?.count(), 4);
    /// # Ok::<(), gridpaths::Error>(())
    /// ```
    pub fn open<'a>(&self, reader: impl Read + 'a) -> Result<Input<'a>> {
        let (mut reading, body) = Reading::run(self, Text::new(reader), Ranges::Ignored)?;
        if !reading.earlier.is_empty() {
            let cases = reading.earlier.len() + 1;
            reading
                .notes
                .push(message!("this input has {} cases, of which the last is taken", cases));
        }
        // A map's goal is left open unless it was given, as its last row is still to come.
        let is_given =
            [self.0.ends[0].is_some() || self.0.steps().is_some(), self.0.ends[1].is_some()];
        let ends = [0, 1].map(|end| is_given[end].then_some(reading.ends[end]));
        Ok(Input { body, ends, rules: reading.rules, notes: reading.notes })
    }

    /// Reads the whole of an input, in any form that [`open`](Self::open) takes, and keeps the
    /// order of its lists. It may be past the judge's limits: see [`Instance::check_limits`].
    ///
    /// # Errors
    ///
    /// As [`Input::open_as`] and [`Query::load`](crate::Query::load).
    pub fn read(&self, reader: impl Read) -> Result<Instance> {
        let (reading, body) = Reading::run(self, Text::new(reader), Ranges::Ignored)?;
        Ok(reading.finish(self, body.read_to_end()?))
    }

    /// As [`read`](Self::read), but of a number outside its range and text after it that cannot be
    /// read, the number is reported: it comes first, and is often the cause.
    pub(super) fn read_to_validate(&self, bytes: &[u8]) -> Result<Instance> {
        let earlier = || Reading::run(self, Text::new(bytes), Ranges::Checked).err();
        self.read(bytes).map_err(|error| earlier().unwrap_or(error))
    }
}

/// Whether reading stops at a number that is outside its range.
#[derive(Clone, Copy, PartialEq)]
enum Ranges {
    Ignored,
    Checked,
}

/// What has been read of one input.
struct Reading<'p> {
    problem: &'p Description,
    ranges: Ranges,
    earlier: Vec<Instance>,
    numbers: Vec<u64>,
    /// Where each number is written.
    marks: Vec<Mark>,
    items: Vec<Item>,
    /// The line of each item.
    lines: Vec<u32>,
    ends: [Pos; 2],
    rules: Rules,
    notes: Vec<Message>,
}

/// Where the lines of a case's other fields end.
#[derive(Clone, Copy)]
enum Rest<'p> {
    /// At a map of this size.
    Map(&'p Map, Size),
    /// With the case, whose last field had so many lines of entries.
    AfterLines(u64),
}

fn open_map<'a>(text: Text<'a>, map: &Map, size: Size) -> Result<Body<'a>> {
    let (alphabet, is_triangle) = (map.lenient_alphabet(), map.is_triangle());
    if map.numbers.is_none() {
        return Ok(MapReader::open(text, alphabet, size)?.into());
    }
    let cols = (!is_triangle).then_some(size.cols);
    Ok(Body::Numbers(Box::new(NumberMap::open(text, alphabet, size.rows, cols, is_triangle))))
}

impl<'p> Reading<'p> {
    fn new(problem: &'p Description, text: &Text, ranges: Ranges) -> Self {
        Self {
            problem,
            ranges,
            earlier: Vec::new(),
            numbers: vec![0; problem.fields.len()],
            marks: vec![text.mark(); problem.fields.len()],
            items: Vec::new(),
            lines: Vec::new(),
            ends: Default::default(),
            rules: Rules::new(),
            notes: Vec::new(),
        }
    }

    /// Reads all but the last case's map.
    fn run<'a>(whole: &'p Problem, mut text: Text<'a>, ranges: Ranges) -> Result<(Self, Body<'a>)> {
        let problem = &*whole.0;
        let mut reading = Self::new(problem, &text, ranges);
        if problem.function.is_some() {
            let grid = reading.arguments(text)?;
            return Ok((reading, Body::Whole(grid.into())));
        }
        let alphabet = match problem.fields.first().map(|field| &field.content) {
            Some(Content::Map(map)) if problem.cases.is_none() => map.lenient_alphabet(),
            _ => Alphabet::default(),
        };
        title::skip(&mut text, &alphabet)?;
        for _ in 1..reading.number_of_cases(&mut text)? {
            let mut case = Self::new(problem, &text, ranges);
            let (contents, rest) = match case.lines(&mut text)? {
                Rest::Map(map, size) => open_map(text, map, size)?.read_and_go_on()?,
                Rest::AfterLines(_) => (case.grid_of_items(&mut text)?.into(), Some(text)),
            };
            text = rest.expect("a map that is being read gives back its text");
            let mut case = case.finish(whole, contents);
            reading.notes.append(&mut case.notes);
            reading.earlier.push(case);
        }
        let rest = reading.lines(&mut text)?;
        if let Rest::AfterLines(count) = rest {
            no_more_lines(&mut text, count)?;
        }
        reading.notes.extend(text.take_notes());
        let body = match rest {
            Rest::Map(map, size) => open_map(text, map, size)?,
            Rest::AfterLines(_) => Body::Whole(reading.grid_of_items(&mut text)?.into()),
        };
        Ok((reading, body))
    }

    fn finish(
        self,
        problem: &Problem,
        Contents { grid, notes: last_notes, .. }: Contents,
    ) -> Instance {
        let Self { earlier, numbers, items: listed, ends, rules, mut notes, .. } = self;
        notes.extend(last_notes);
        Instance { problem: problem.clone(), earlier, numbers, listed, grid, ends, rules, notes }
    }

    fn number_of_cases(&self, text: &mut Text) -> Result<u64> {
        let Some(cases) = &self.problem.cases else { return Ok(1) };
        let mut line = Fields::next_line(text)?;
        let Number { value, mark } =
            line.number(&message!("`{}`, the number of cases", cases.name))?;
        line.finish()?;
        if value == 0 || self.ranges == Ranges::Checked {
            cases.check(value).map_err(|error| text.locate(error, mark))?;
        }
        Ok(value)
    }

    /// Numbers share a line, and a string, each entry of a list and each row of a map has its own.
    fn lines(&mut self, text: &mut Text) -> Result<Rest<'p>> {
        let (problem, mut is_in_line, mut last_count) = (self.problem, false, 0);
        for (index, field) in problem.fields.iter().enumerate() {
            let shares_line = matches!(field.content, Content::Number { starts_line: false, .. });
            if is_in_line && !shares_line {
                Fields { text }.finish()?;
                is_in_line = false;
            }
            match &field.content {
                Content::Number { .. } => {
                    let mut line =
                        if is_in_line { Fields { text } } else { Fields::next_line(text)? };
                    self.keep(index, line.number(&self.number_name(index))?);
                    self.check_range(text, index)?;
                    (is_in_line, last_count) = (true, 0);
                }
                Content::List(list) => last_count = self.list_of_lines(text, field, list)?,
                Content::Steps(steps) => self.steps(text, steps)?,
                Content::Map(map) => {
                    let size = self.size(text)?;
                    self.find_ends_and_rules(text)?;
                    return Ok(Rest::Map(map, size));
                }
            }
        }
        if is_in_line {
            Fields { text }.finish()?;
        }
        Ok(Rest::AfterLines(last_count))
    }

    fn steps(&mut self, text: &mut Text, steps: &Steps) -> Result<()> {
        let mut line = Fields::next_line(text)?;
        while let Some(c) = line.next_field()? {
            let Some(&(_, step)) = steps.symbols.iter().find(|it| char::from(it.0) == c) else {
                let symbols =
                    Vec::from_iter(steps.symbols.iter().map(|it| char::from(it.0).to_string()));
                return Err(line.text.expected(&message!("one of {}", symbols.join(" "))));
            };
            let mark = line.text.mark();
            limits::check_listed_cells(self.items.len() as u64 + 1)
                .map_err(|it| line.text.locate(it, mark))?;
            self.push(Item::Step(step), mark);
            line.text.bump();
        }
        line.finish()
    }

    /// Returns the list's length.
    fn list_of_lines(&mut self, text: &mut Text, field: &Field, list: &List) -> Result<u64> {
        let last = self.size(text)?.last_cell();
        let mark = self.mark_of(list.count.least.last_field());
        let count = list.count.least.clamped(&self.numbers).map_err(|it| text.locate(it, mark))?;
        let alphabet = Alphabet::of(self.problem.kinds().flat_map(usual_symbols));
        let names = list.ordered([message!("a row"), message!("a column")]);
        counted_lines(text, Number { value: count, mark }, |line| {
            let (mark, mut entry) = (line.text.mark(), [0; 4]);
            for (value, name) in entry[..list.width()].iter_mut().zip(names.iter().cycle()) {
                *value = line.number(name)?.value;
            }
            let mut item =
                self.item(field, list, entry, last).map_err(|it| line.text.locate(it, mark))?;
            // As in the layout `list`, a symbol may follow.
            if let Item::Cell(_, cell) = &mut item {
                *cell = list::symbol(line, &alphabet)?.unwrap_or(*cell);
            }
            self.push(item, mark);
            Ok(())
        })?;
        Ok(count)
    }

    fn arguments(&mut self, mut text: Text) -> Result<Grid> {
        let fields = || self.problem.fields.iter().enumerate().filter(|it| it.1.is_written());
        let parameters = Vec::from_iter(fields().map(|(_, field)| field.name()));
        let mut arguments = Arguments::start(&mut text, &parameters)?;
        let mut map = None;
        for (index, field) in fields() {
            match &field.content {
                Content::Number { .. } => {
                    self.keep(index, arguments.number(&self.number_name(index))?);
                    self.check_range(arguments.text, index)?;
                }
                Content::List(list) => self.list_as_array(arguments.array()?, field, list)?,
                // Only a program has one.
                Content::Steps(_) => {}
                Content::Map(symbols) => {
                    map = Some(self.map_as_array(arguments.array()?, index, symbols)?)
                }
            }
        }
        arguments.finish()?;
        self.notes = text.take_notes();
        let Some((grid, mark)) = map else { return self.grid_of_items(&mut text) };
        let Size { rows, cols, .. } = self.size(&mut text)?;
        if (rows, cols) != (grid.rows(), grid.cols()) {
            let found = format!("{} x {}", grid.rows(), grid.cols());
            return Err(text
                .error_at(mark, message!("expected {} x {} cells, found {}", rows, cols, found)));
        }
        self.find_ends_and_rules(&mut text).map(|()| grid)
    }

    /// Also returns where the map begins.
    fn map_as_array(&mut self, text: &mut Text, index: usize, map: &Map) -> Result<(Grid, Mark)> {
        let (fields, mark) = (&self.problem.fields, text.mark());
        let is_read = |field: usize| field < index && fields[field].is_written();
        let is_known = self.problem.size.iter().all(|side| side.last_field().is_none_or(is_read));
        let size = (is_known && !map.is_triangle()).then(|| self.size(text)).transpose()?;
        let grid = map_array::rows(text, &map.alphabet(), size)?;
        if grid.is_triangle() != map.is_triangle() && grid.last() != Pos::default() {
            let expected = match map.is_triangle() {
                true => {
                    "expected a triangle: one number in the first row, and one more in each row"
                }
                false => "expected rows of one length, found a triangle",
            };
            return Err(text.error_at(mark, expected));
        }
        for (side, value) in self.problem.size.iter().zip([grid.rows(), grid.cols()]) {
            let is_unwritten = |&field: &usize| side.is_field(field) && !fields[field].is_written();
            if let Some(field) = side.last_field().filter(is_unwritten) {
                self.keep(field, Number { value, mark });
            }
        }
        Ok((grid, mark))
    }

    fn list_as_array(&mut self, text: &mut Text, field: &Field, list: &List) -> Result<()> {
        let last = self.size(text)?.last_cell();
        let (name, form) = (field.entry_name(), list.entry_form());
        let (one, coordinate) = (message!("a {}", name), message!("a coordinate of a {}", name));
        // `[[]]` is how Programmers writes an empty list.
        let (first, mut is_empty_list) = (self.items.len(), false);
        array(text, &message!("the array of {}", field.name), |text| {
            let (mark, mut entry, mut width) = (text.mark(), [0; 4], 0);
            array(text, &one, |text| {
                if width == list.width() {
                    return Err(text.expected(&message!(
                        "the end of a {}, which is [{}]",
                        name,
                        form
                    )));
                }
                entry[width] = number(text, &coordinate)?.value;
                width += 1;
                Ok(())
            })?;
            if width == 0 && self.items.len() == first && !is_empty_list {
                is_empty_list = true;
            } else if width == list.width() && !is_empty_list {
                let item = limits::check_listed_cells(self.items.len() as u64 + 1)
                    .and_then(|()| self.item(field, list, entry, last));
                self.push(item.map_err(|error| text.locate(error, mark))?, mark);
            } else {
                return Err(
                    text.error_at(mark, message!("expected every {} to be [{}]", name, form))
                );
            }
            Ok(())
        })
        .map(drop)
    }

    /// The item that the first `list.width()` numbers of `entry` stand for.
    fn item(&self, field: &Field, list: &List, [a, b, c, d]: [u64; 4], last: Pos) -> Result<Item> {
        let place = |pair| {
            list.place(pair, last).ok_or_else(|| self.problem.outside(field, list, pair, last))
        };
        let item = match list.cell {
            Some(cell) => Item::Cell(place([a, b])?, cell),
            None => Item::Road(place([a, b])?, place([c, d])?),
        };
        let far_apart = || Error::invalid("expected a road between two neighbouring points");
        Some(item).filter(|item| item.is_possible()).ok_or_else(far_apart)
    }

    fn grid_of_items(&mut self, text: &mut Text) -> Result<Grid> {
        let last = self.size(text)?.last_cell();
        self.find_ends_and_rules(text)?;
        let at_line =
            |error: Error, item: usize| error.at(Place::unquoted(self.lines[item].into(), 1));
        let grid = grid_of(last, &self.items, at_line)?;
        self.items.retain(|item| !matches!(item, Item::Cell(_, Cell::Open)));
        Ok(grid)
    }

    fn keep(&mut self, index: usize, number: Number) {
        (self.numbers[index], self.marks[index]) = (number.value, number.mark);
    }

    fn check_range(&self, text: &mut Text, index: usize) -> Result<()> {
        // A range may name a side that is not written, and so is not known before the map is read.
        if self.ranges == Ranges::Ignored || !self.problem.fields.iter().all(Field::is_written) {
            return Ok(());
        }
        let result = self.problem.fields[index].check_number(&self.numbers, index);
        result.map_err(|error| text.locate(error, self.marks[index]))
    }

    fn push(&mut self, item: Item, mark: Mark) {
        self.items.push(item);
        self.lines.push(u32::try_from(mark.line()).unwrap_or(u32::MAX));
    }

    fn size(&self, text: &mut Text) -> Result<Size> {
        let [rows, cols] = self.problem.size.each_ref().map(|side| {
            let mark = self.mark_of(side.last_field());
            let value = side.clamped(&self.numbers).map_err(|error| text.locate(error, mark))?;
            Ok(Number { value, mark })
        });
        Size::new(text, rows?, cols?)
    }

    fn find_ends_and_rules(&mut self, text: &mut Text) -> Result<()> {
        let ends = self.problem.ends.iter().flatten().flatten();
        let mark = self.mark_of(ends.filter_map(|end| end.last_field()).max());
        self.ends = self.problem.ends(&self.numbers).map_err(|error| text.locate(error, mark))?;
        let rules = self.problem.rules(&self.numbers);
        self.rules = rules.map_err(|error| text.locate(error, self.mark_of(None)))?;
        self.problem.follow(&self.items, &self.numbers, &mut self.ends[0], &mut self.rules)
    }

    /// Where a number is written, or else the input begins.
    fn mark_of(&self, field: Option<usize>) -> Mark {
        self.marks[field.unwrap_or(0)]
    }

    /// What an error calls a number, such as "`m`, the number of columns".
    fn number_name(&self, index: usize) -> Message {
        let name = &self.problem.fields[index].name;
        match self.problem.size.each_ref().map(|side| side.is_field(index)) {
            [true, true] => message!("`{}`, the number of rows and of columns", name),
            [true, false] => message!("`{}`, the number of rows", name),
            [false, true] => message!("`{}`, the number of columns", name),
            [false, false] => message!("`{}`", name),
        }
    }
}

impl Description {
    /// The error for an entry of `list` that is outside the grid that ends at `last`.
    #[cold]
    pub(super) fn outside(&self, field: &Field, list: &List, [a, b]: [u64; 2], last: Pos) -> Error {
        let (origin, name) = (list.origin, field.entry_name());
        let span = |axis: &str, side: usize, last: u64| {
            let is_named = origin == 1 && self.size[side].last_field().is_some();
            let name = if is_named { format!("{} = ", self.size[side]) } else { String::new() };
            message!("a {} from {} to {}", axis, origin, format!("{name}{}", last + origin))
        };
        let [first, second] = list.ordered([span("row", 0, last.row), span("column", 1, last.col)]);
        let form = list.ordered(["row", "column"]).join(", ");
        let fits_exchanged = list.place([b, a], last).is_some();
        let message = message!(
            "{} [{}] is outside the grid: expected [{}] with {} and {}",
            name,
            format!("{a}, {b}"),
            form,
            first,
            second
        );
        Error::invalid(if fits_exchanged {
            message!("{}; its coordinates may be exchanged", message)
        } else {
            message
        })
    }
}

//! Reads a problem's own layout.

use std::io::Read;

use super::arguments::Arguments;
use super::description::{Layout, Problem};
use super::{puddles, roads};
use crate::error::Result;
use crate::grid::Grid;
use crate::read::alphabet::Alphabet;
use crate::read::fields::Size;
use crate::read::input::{Body, Input};
use crate::read::map::MapReader;
use crate::read::text::Text;
use crate::read::{array, list, title};

const ROWS: &str = "the number of rows";
const COLUMNS: &str = "the number of columns";

impl Problem {
    /// Starts reading an input as this problem's judge writes it. Sizes may be past the judge's
    /// limits. The modulus is not part of the input: pass [`modulus`](Self::modulus) to the query.
    ///
    /// # Errors
    ///
    /// As [`Input::open_as`].
    ///
    /// ```
    /// use gridpaths::problem::Problem;
    ///
    /// let school = Problem::named("school").unwrap();
    /// let grid = school.open("4, 3, [[2, 2]]".as_bytes())?.into_grid()?;
    /// assert_eq!(grid.to_string(), "....\n.#..\n....\n");
    /// # Ok::<(), gridpaths::Error>(())
    /// ```
    pub fn open<'a>(&self, reader: impl Read + 'a) -> Result<Input<'a>> {
        let mut notes = Vec::new();
        let body = self.read_body(Text::new(reader), &mut notes)?;
        Ok(Input { body, notes })
    }

    fn read_body<'a>(&self, mut text: Text<'a>, notes: &mut Vec<String>) -> Result<Body<'a>> {
        let limits = &self.0.limits;
        let symbols = Alphabet::SymbolsOf(limits.kinds);
        if self.0.function.is_none() {
            title::skip(&mut text, notes)?;
        }
        let grid = match self.0.layout {
            Layout::Map { .. } => {
                return Ok(MapReader::open_sized(text, symbols, Some(limits.square))?.into());
            }
            Layout::List => list::read(&mut text, symbols, limits.square)?,
            Layout::Roads => roads::read(&mut text)?,
            Layout::Puddles => self.read_call(&mut text, notes, |arguments| {
                let (cols, rows) = (arguments.number(COLUMNS)?, arguments.number(ROWS)?);
                let size = Size::new(arguments.text(), rows, cols)?;
                puddles::read(arguments.array()?, size)
            })?,
            Layout::Sides => self.read_call(&mut text, notes, |arguments| {
                let size = rows_and_columns(arguments)?;
                Grid::from_cells(size.rows, size.cols, [])
            })?,
            Layout::Digits { sized } => self.read_call(&mut text, notes, |arguments| {
                let size = sized.then(|| rows_and_columns(arguments)).transpose()?;
                array::rows(arguments.array()?, Alphabet::DigitsOf(limits.kinds), size)
            })?,
        };
        Ok(Body::Whole(grid))
    }

    fn read_call(
        &self,
        text: &mut Text,
        notes: &mut Vec<String>,
        read_arguments: impl FnOnce(&mut Arguments) -> Result<Grid>,
    ) -> Result<Grid> {
        let parameters = self.0.function.as_ref().map_or(&[][..], |function| function.parameters);
        let mut arguments = Arguments::start(text, parameters, notes)?;
        let grid = read_arguments(&mut arguments)?;
        arguments.finish(notes)?;
        Ok(grid)
    }
}

fn rows_and_columns(arguments: &mut Arguments) -> Result<Size> {
    let (rows, cols) = (arguments.number(ROWS)?, arguments.number(COLUMNS)?);
    Size::new(arguments.text(), rows, cols)
}

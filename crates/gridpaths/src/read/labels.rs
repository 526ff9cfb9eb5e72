//! Tables whose rows begin with labels, as pandas and spreadsheets write them.
//!
//! `0`, `1` and `2` are labels as well as cells. Where a table can be read both ways and its header
//! does not say which, they are cells, and a note says what else they may be.
//!
//! | Header | First column | It is read as |
//! |---|---|---|
//! | `,a,b` | anything | labels |
//! | `id,a,b` or `,0,1` | `2`, `0`, `1`: no two alike | labels |
//! | `town,a,b` | `0`, `1`, `2` | labels |
//! | `left,middle,right`, or none | `0`, `1`, `2` | cells, with a note |
//! | `a,b,c` | `0`, `1`, `2` | cells |
//! | any, or none | `1`, `2`, `3` or `A`, `B`, `C`: not all cells | labels |

use super::alphabet::Alphabet;
use super::corner::{Corner, Header, is_label_name, is_of_places};
use super::detect::{is_header_above, starts_array};
use super::gap::{QUOTES, Spacing};
use super::head::{HeadLine, excerpt, look};
use super::record::{Record, are_distinct, are_series, count_up, is_cell};
use super::row_label::Labels;
use super::text::Text;
use super::title::{self, MOST_TITLE_LINES};
use super::trailer;
use crate::error::Result;
use crate::{Message, message};

/// The lines below the titles that are looked at: enough to see labels that no cell could be.
const JUDGED_LINES: usize = 8;

/// Moves past the titles and the header of a map, and returns the labels that its rows have.
pub(super) fn skip_headings(text: &mut Text, alphabet: &Alphabet) -> Result<Option<Labels>> {
    let lines = look(text, MOST_TITLE_LINES + JUDGED_LINES)?;
    let mut doubtful = None;
    for start in 0..=title::count_candidates(&lines, alphabet) {
        let (above, rest) = lines.split_at(start);
        let Some(table) = Table::at(rest, alphabet) else { continue };
        match table.first_column {
            FirstColumn::Labels(labels) if table.has_only_titles(above, alphabet) => {
                title::skip_lines(text, lines[..start + table.header_lines].iter())?;
                let first_row = table.rows.records[0].fields[labels.columns..].to_vec();
                if table.header_lines == 0 && first_row.len() > 2 && count_up(first_row) {
                    text.note(may_be_header(table.rows.records[0].line));
                }
                text.note(table.rows.note_on_labels(labels));
                return Ok(Some(labels));
            }
            FirstColumn::Doubtful => doubtful = Some(table.rows.note_on_doubt()),
            FirstColumn::Labels(_) | FirstColumn::Cells => {}
        }
        // The lines below a header have been judged with it.
        if table.header_lines > 0 {
            break;
        }
    }
    let (titles, rest) = lines.split_at(title::skip_among(text, &lines, alphabet)?);
    if let Some(name) = titles.last().and_then(|it| stray_label_column(it, rest, alphabet)) {
        look(text, 1)?;
        let message = message!(
            "the column `{}` may number the rows: remove it, or rename it if it holds cells",
            excerpt(name)
        );
        return Err(text.error_at(text.mark(), message));
    }
    if let [first, second, ..] = rest
        && may_number_columns(first, titles.last(), alphabet)
        && !is_header_above(first, Some(second), alphabet)
    {
        text.note(may_be_header(first));
    }
    doubtful.into_iter().for_each(|note| text.note(note));
    Ok(None)
}

/// The name of a column that numbers the rows and has not been skipped, as the last of `a,b,id`.
fn stray_label_column<'l>(
    header: &'l HeadLine,
    lines: &[HeadLine],
    alphabet: &Alphabet,
) -> Option<&'l str> {
    let rows = Rows::at(lines, alphabet)?.records;
    let names = Record::cut(header, rows[0].spacing).fields;
    if rows.len() < 2 || !rows[0].spacing.has_fields() || names.len() < rows[0].fields.len() {
        return None;
    }
    if are_series(&names) || is_of_places(&names) {
        return None;
    }
    let column = |at: usize| rows.iter().map(move |row| row.fields.get(at).copied().unwrap_or(""));
    let mut names = names.into_iter().enumerate();
    names.find(|&(at, name)| is_label_name(name) && count_up(column(at))).map(|it| it.1)
}

/// Whether a row is `0,1,2`, and has no header above it.
fn may_number_columns(row: &HeadLine, above: Option<&HeadLine>, alphabet: &Alphabet) -> bool {
    if !title::numbers_columns(row, alphabet) || row.as_row(alphabet).is_none() {
        return false;
    }
    let Record { spacing, fields, .. } = Record::of(row);
    let is_header = |line: &HeadLine| {
        spacing.has_fields() && Record::cut(line, spacing).fields.len() == fields.len()
    };
    // People type `0 1` as a row, and no program writes a header so.
    row.text != "0 1" && !above.is_some_and(is_header)
}

fn may_be_header(row: &HeadLine) -> Message {
    let row = excerpt(&row.text.replace(QUOTES, ""));
    message!(
        "the first row was read as cells; remove it if it is a header that numbers the columns: {}",
        row
    )
}

#[derive(Clone, Copy)]
enum FirstColumn {
    Labels(Labels),
    /// It is read as cells, but numbers the rows.
    Doubtful,
    Cells,
}

struct Table<'l> {
    header_lines: usize,
    rows: Rows<'l>,
    first_column: FirstColumn,
}

impl<'l> Table<'l> {
    /// The table that begins with the first of `lines`, with a header or without.
    fn at(lines: &'l [HeadLine], alphabet: &Alphabet) -> Option<Self> {
        let mut table =
            Self::with_header(lines, alphabet).or_else(|| Self::bare(lines, alphabet))?;
        // `1 3` above `2 0 0` is the size of a map, and `[[0,` no label.
        if !matches!(table.first_column, FirstColumn::Cells)
            && (starts_array(lines, alphabet) || is_header_above(&lines[0], lines.get(1), alphabet))
        {
            table.first_column = FirstColumn::Cells;
        }
        Some(table)
    }

    fn with_header(lines: &'l [HeadLine], alphabet: &Alphabet) -> Option<Self> {
        // Markdown has a rule below the header, and pandas prints the name of the labels there.
        let is_name =
            |line: &HeadLine| line.fields().count() == 1 && line.as_row(alphabet).is_none();
        let second = lines.get(1)?;
        let header_lines = if title::is_table_rule(second) || is_name(second) { 2 } else { 1 };
        let rows = Rows::at(&lines[header_lines..], alphabet)?;
        let header = Header::above(&lines[0], &rows.records[0], alphabet)?;
        let (labels, spacing) = (rows.labels(), rows.records[0].spacing);
        if header_lines == 2 && !title::is_table_rule(second) && spacing != Spacing::Spaces {
            return None;
        }
        // In `top,0,1` above `mid,0,0`, the first line is a row like the others.
        let first = Record::cut(&lines[0], spacing);
        if matches!(header.corner, Corner::StandsApart | Corner::Unclear)
            && first.fields.len() == rows.records[0].fields.len()
            && first.fields[1..].iter().all(|it| is_cell(it, alphabet))
            && (are_series(&[first.fields[0], labels[0]])
                || !are_series(&labels) && !rows.count_up())
        {
            return None;
        }
        let are_labels = match header.corner {
            Corner::Blank => true,
            Corner::NamesLabels => rows.differ_in_first(header.label_columns),
            Corner::StandsApart => rows.count_up() || rows.have_names(alphabet),
            Corner::Unclear | Corner::InSeries => rows.cannot_be_cells(alphabet),
        };
        let first_column = match header.corner {
            _ if are_labels => {
                FirstColumn::Labels(Labels { columns: header.label_columns, spacing })
            }
            Corner::NamesLabels => FirstColumn::Doubtful,
            Corner::Unclear if labels.len() > 1 && rows.count_up() => FirstColumn::Doubtful,
            _ => FirstColumn::Cells,
        };
        let has_cells = header.label_columns < rows.records[0].fields.len();
        has_cells.then_some(Self { header_lines, rows, first_column })
    }

    fn bare(lines: &'l [HeadLine], alphabet: &Alphabet) -> Option<Self> {
        let rows = Rows::at(lines, alphabet)?;
        // With one field after it, `1,2` above `2,2` and `3,1` is more likely a list of places.
        let first_column = if rows.records[0].fields.len() > 2 && rows.cannot_be_cells(alphabet) {
            FirstColumn::Labels(Labels { columns: 1, spacing: rows.records[0].spacing })
        } else if rows.records.len() > 2
            && rows.count_up()
            && (!alphabet.has_numbers() || rows.labels()[0] == "0")
        {
            // Too many maps of two rows have 0 above 1 for that to mean anything.
            FirstColumn::Doubtful
        } else {
            FirstColumn::Cells
        };
        Some(Self { header_lines: 0, rows, first_column })
    }

    /// Whether none of the lines `above` this table could be a row of it, or says that it is no grid.
    fn has_only_titles(&self, above: &[HeadLine], alphabet: &Alphabet) -> bool {
        let row = &self.rows.records[0];
        above.iter().all(|line| {
            let fields = Record::cut(line, row.spacing).fields;
            let may_be_row = fields.len() == row.fields.len()
                && (fields[1..].iter().any(|it| is_cell(it, alphabet)) || !are_distinct(&fields));
            title::is_markup(line) || !may_be_row && !is_of_places(&fields) || self.header_lines > 0
        })
    }
}

/// The first lines of a table that have cells after one field, and are cut alike. There is at least one.
struct Rows<'l> {
    records: Vec<Record<'l>>,
    /// Whether no line of another kind follows them.
    are_all: bool,
}

impl<'l> Rows<'l> {
    fn at(lines: &'l [HeadLine], alphabet: &Alphabet) -> Option<Self> {
        let Record { spacing, fields, .. } = Record::of(lines.first()?);
        let lines = lines.iter().filter(|line| !title::is_table_rule(line));
        let lines = lines.take_while(|line| !trailer::begins_with(line)).take(JUDGED_LINES);
        let is_row = |it: &Record| {
            (it.fields.len() == fields.len() || !it.line.is_whole)
                && it.has_cells_after_first(alphabet)
                && !it.fields[0].is_empty()
        };
        let records = lines.clone().map(|line| Record::cut(line, spacing)).take_while(is_row);
        let records = Vec::from_iter(records);
        let are_all = lines.skip(records.len()).all(|line| !line.is_whole);
        (!records.is_empty()).then_some(Self { records, are_all })
    }

    fn labels(&self) -> Vec<&'l str> {
        self.records.iter().map(|record| record.fields[0]).collect()
    }

    /// Whether the first `columns` fields tell each row from the others, as labels do.
    fn differ_in_first(&self, columns: usize) -> bool {
        let key = |record: &Record| record.fields[..columns.min(record.fields.len())].join(",");
        let keys = Vec::from_iter(self.records.iter().map(key));
        are_distinct(&Vec::from_iter(keys.iter().map(String::as_str)))
    }

    fn count_up(&self) -> bool {
        count_up(self.labels())
    }

    /// Whether the first fields are words, or `A`, `B`, `C`. Another lone letter is a mistyped cell.
    fn have_names(&self, alphabet: &Alphabet) -> bool {
        let labels = self.labels();
        let is_letter = |c: char| c.is_alphabetic() || c == char::REPLACEMENT_CHARACTER;
        let is_word = |it: &&str| {
            (it.chars().count() > 1 || !it.is_ascii())
                && it.contains(is_letter)
                && !is_cell(it, alphabet)
        };
        let are_letters = ["a", "A"].contains(&labels[0]) && are_series(&labels);
        are_distinct(&labels) && (are_letters || labels.iter().all(is_word))
    }

    /// Whether the first fields are labels whatever a header says: they number or name the rows, and
    /// one of them could not be a cell beside the next field, as in `3,0`, `A,0` and `1,#`.
    fn cannot_be_cells(&self, alphabet: &Alphabet) -> bool {
        self.are_all
            && self.records.len() > 1
            && (self.count_up() || self.have_names(alphabet))
            && self.records.iter().any(|record| {
                let [label, cell, ..] = record.fields[..] else { return false };
                let start = format!("{label} {}", cell.replace(',', "."));
                is_cell(cell, alphabet) && HeadLine::of(&start).as_row(alphabet).is_none()
            })
    }

    fn first_labels(&self) -> String {
        excerpt(&self.labels()[..self.records.len().min(3)].join(", "))
    }

    fn note_on_labels(&self, labels: Labels) -> Message {
        match labels.columns {
            1 => message!(
                "the first column was skipped as the labels of the rows: {}",
                self.first_labels()
            ),
            columns => {
                message!("the first {} columns were skipped as the labels of the rows", columns)
            }
        }
    }

    fn note_on_doubt(&self) -> Message {
        let labels = self.first_labels();
        message!(
            "the first column was read as cells; remove it if it holds the labels of the rows: {}",
            labels
        )
    }
}

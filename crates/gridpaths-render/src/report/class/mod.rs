//! The results of many files: for a terminal, as a spreadsheet, and as a page.

mod page;
mod sheet;
mod summary;

use gridpaths_check::{Mistake, Report, Verdict};

pub use page::page;
pub use sheet::sheet;
pub use summary::summary;

/// What came of one file.
pub struct Checked {
    /// The file's name.
    pub name: String,
    /// Its report, or why it was not checked.
    pub result: Result<Report, String>,
}

impl Checked {
    /// The report's verdict, or else "not checked".
    pub fn verdict(&self) -> Verdict {
        self.result.as_ref().map_or(Verdict::NotChecked, Report::verdict)
    }

    fn mistakes(&self) -> &[Mistake] {
        self.result.as_ref().map_or(&[], |report| &report.mistakes)
    }
}

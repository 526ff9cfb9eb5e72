//! A judge whose page writes an empty list as `[[]]`, and whose tests have none.
//!
//! Solutions of both kinds are accepted there: those that loop over the list, and those that first ask
//! how long its first row is. The harnesses give `[]`, so the second kind is shown one empty row.

use crate::function::Function;
use crate::language::Language::{C, Cpp, Java, JavaScript, Python, Rust};
use crate::language::Source;

/// What follows `list[0]` where only its length matters.
const ASKS_LENGTH: &str = r"\s*(?:\.\s*(?:length|size|empty)\b|[):]|[!=]=|(?:and|else)\b)";

impl Source {
    /// With an empty row for the first of an empty list, wherever the text asks for its length.
    pub(crate) fn with_empty_rows(&self, function: Option<&Function>) -> Self {
        let lists = function.iter().flat_map(|it| &it.unasked_if_empty);
        lists.fold(self.clone(), |source, list| {
            let or_one_row = match self.language {
                Python => format!("({list} or [[]])"),
                JavaScript => format!("({list}.length ? {list} : [[]])"),
                Java => format!("({list}.length > 0 ? {list} : new int[1][0])"),
                Cpp => format!("({list}.empty() ? std::vector<std::vector<int>>(1) : {list})"),
                C | Rust => return source,
            };
            source.replacing(&format!(r"[^.\w]({list})\[0\]{ASKS_LENGTH}"), |_| or_one_row.clone())
        })
    }
}

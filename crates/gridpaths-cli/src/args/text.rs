//! `-e`: an input that is typed in place of a file.

use std::convert::Infallible;

/// The input that `typed` stands for. Few shells can put a line break in an argument, so `\n` is one.
pub(crate) fn parse_text(typed: &str) -> Result<String, Infallible> {
    // cmd.exe passes single quotes on, and a string may have been copied with its own.
    let unquote =
        |quote| typed.strip_prefix(quote)?.strip_suffix(quote).filter(|it| !it.contains(quote));
    let text = ['\'', '"', '`'].into_iter().find_map(unquote).unwrap_or(typed);
    Ok(text.replace(r"\r\n", "\n").replace(r"\n", "\n"))
}

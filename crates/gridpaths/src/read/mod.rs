//! From text to a grid: one file for each layout, and the pieces that they share.

pub(crate) mod alphabet;
pub(crate) mod array;
pub(crate) mod brackets;
mod bytes;
mod classify;
pub(crate) mod comments;
pub(crate) mod contents;
mod corner;
mod detect;
mod digits;
pub(crate) mod fields;
pub(crate) mod format;
pub(crate) mod gap;
pub(crate) mod head;
pub(crate) mod input;
mod integer;
mod labels;
pub(crate) mod list;
mod lookalike;
pub(crate) mod map;
mod movingai;
pub(crate) mod number_map;
mod record;
pub(crate) mod row;
mod row_label;
mod shape;
pub(crate) mod source_code;
mod spelling;
pub(crate) mod text;
pub(crate) mod title;
pub(crate) mod trailer;

pub use format::Format;
pub use input::{Input, Loaded};

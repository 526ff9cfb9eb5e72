//! One description of a figure, and a module for each medium that draws it.

mod description;
mod shorten;
pub(crate) mod terminal;
pub(crate) mod words;

pub(crate) use description::{Content, Figure, Frame, View};

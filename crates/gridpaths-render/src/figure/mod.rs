//! One description of a figure, and a module for each medium that draws it.

mod characters;
pub(crate) mod data;
mod description;
pub(crate) mod explanation;
pub(crate) mod html;
mod introduction;
pub(crate) mod markdown;
pub(crate) mod page;
mod palette;
pub(crate) mod picture;
mod rows;
mod shorten;
mod sums;
pub(crate) mod terminal;
pub(crate) mod words;

pub(crate) use description::{Caption, Content, Figure, Frame, list_of_x_and_y};
pub(crate) use rows::ContentRows;

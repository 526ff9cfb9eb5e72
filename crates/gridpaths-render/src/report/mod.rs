//! The result of checking a solution, for a terminal, for a page, for the site or as JSON.

mod advice;
pub mod class;
mod environment;
mod findings;
mod html;
mod json;
mod layout;
mod notes;
mod page;
mod parts;
mod quotation;
mod repair;
mod table_words;
mod tables;
mod text;
mod titles;
mod trace;
mod words;

pub use environment::not_checked;
pub use html::html;
pub use json::json;
pub use page::page;
pub use repair::{no_repair, repair_hint, repair_page, show_repair};
pub use text::{text, try_again};
pub use titles::title;

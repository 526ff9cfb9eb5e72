//! One module for each verb.

pub(crate) mod best;
pub(crate) mod check;
pub(crate) mod completions;
pub(crate) mod count;
pub(crate) mod generate;
pub(crate) mod man;
pub(crate) mod paths;
pub(crate) mod problems;
pub(crate) mod show;
pub(crate) mod validate;

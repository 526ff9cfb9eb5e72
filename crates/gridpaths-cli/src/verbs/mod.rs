//! One module for each verb.

pub(crate) mod completions;
pub(crate) mod count;
pub(crate) mod man;
pub(crate) mod paths;
pub(crate) mod problems;
pub(crate) mod show;

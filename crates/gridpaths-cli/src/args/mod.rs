//! The arguments that several verbs share.

pub(crate) mod choice;
pub(crate) mod input;
pub(crate) mod lang;
pub(crate) mod problem;
pub(crate) mod rules;
pub(crate) mod text;
pub(crate) mod wildcards;

pub(crate) use gridpaths_render::typed as number;

//! The file of `-o`, with the results of a class.

use std::path::PathBuf;

use gridpaths_render::report::class::{self, Checked};

use crate::args::lang::lang;
use crate::failure::Result;
use crate::replace::replace;

#[derive(Clone)]
pub(super) struct Output {
    pub(super) path: PathBuf,
    is_page: bool,
}

impl Output {
    pub(super) fn new(path: PathBuf) -> std::result::Result<Self, &'static str> {
        match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("csv") => Ok(Self { path, is_page: false }),
            Some("html" | "htm") => Ok(Self { path, is_page: true }),
            _ => Err("expected a .csv or .html file"),
        }
    }

    pub(super) fn write(&self, results: &[Checked]) -> Result<()> {
        replace(&self.path, |out| match self.is_page {
            true => Ok(out.write_all(class::page(results, lang())?.as_bytes())?),
            false => Ok(class::sheet(results, lang(), out)?),
        })
    }
}

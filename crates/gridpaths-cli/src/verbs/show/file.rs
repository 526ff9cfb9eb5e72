//! `-o FILE`: the kinds of file, and their limits.

use std::io::Write;
use std::path::PathBuf;

use gridpaths::table::Window;

use super::replace::replace;
use super::scene::{Scene, is_small};
use super::web;
use crate::args::lang::Lang;
use crate::failure::{Failure, Result};
use crate::figure::picture::{HeatMap, MAX_HEAT_SIDE, MAX_TILED_HEAT_SIDE, Picture};
use crate::figure::{View, data, markdown, page};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Svg,
    Png,
    Html,
    Csv,
    Markdown,
}

#[derive(Clone)]
pub(super) struct Output {
    pub(super) path: PathBuf,
    kind: Kind,
}

impl Output {
    pub(super) fn new(path: PathBuf) -> std::result::Result<Self, &'static str> {
        let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
        let kind = match extension.to_str() {
            Some("svg") => Kind::Svg,
            Some("png") => Kind::Png,
            Some("html" | "htm") => Kind::Html,
            Some("csv") => Kind::Csv,
            Some("md") => Kind::Markdown,
            _ => return Err("expected a name that ends in .svg, .png, .html, .csv or .md"),
        };
        Ok(Self { path, kind })
    }

    /// `name` heads a web page.
    pub(super) fn write(&self, scene: &Scene<'_>, name: &str) -> Result<()> {
        self.check_size(scene.view, scene.frame.window)?;
        replace(&self.path, |out| self.fill(out, scene, name))
    }

    fn check_size(&self, view: View, window: Window) -> Result<()> {
        let size = format!("{} x {} cells", window.rows(), window.cols());
        let smaller = "ask for a smaller window with --window R,C:R,C";
        let is_heat_map = view == View::Heat && self.kind != Kind::Markdown;
        if self.kind == Kind::Csv {
            Ok(())
        } else if is_heat_map && longer_side(window) > MAX_HEAT_SIDE {
            let limit = format!("{MAX_HEAT_SIDE} x {MAX_HEAT_SIDE}");
            Err(Failure::refusal(
                format!("{size} are past the limit of {limit} for a heat map"),
                smaller,
            ))
        } else if !is_heat_map && !is_small(window) {
            let message = format!("{size} are past the limit of 10^4 for a figure with numbers");
            Err(Failure::refusal(
                message,
                format!("{smaller}, or for --view heat as a picture, or for a .csv"),
            ))
        } else {
            Ok(())
        }
    }

    fn fill(&self, out: &mut dyn Write, scene: &Scene<'_>, name: &str) -> Result<()> {
        let (view, window, lang) = (scene.view, scene.frame.window, scene.lang);
        match self.kind {
            Kind::Csv => data::csv(out, scene.rows(view, window)?)?,
            Kind::Markdown => {
                let figure = scene.figure(view, window)?;
                markdown::write(out, &figure, &scene.caption(&figure.frame, lang)?, lang)?;
            }
            Kind::Svg => writeln!(out, "{}", picture(scene)?.svg()?.0)?,
            Kind::Png => out.write_all(&picture(scene)?.png()?)?,
            Kind::Html if is_small(window) => {
                writeln!(out, "{}", web::page(scene, name)?.html().0)?
            }
            Kind::Html => writeln!(out, "{}", page::still(name, &picture(scene)?.svg()?, lang).0)?,
        }
        Ok(())
    }
}

fn longer_side(window: Window) -> u64 {
    window.rows().max(window.cols())
}

fn picture(scene: &Scene<'_>) -> Result<Picture> {
    let (view, frame) = (scene.view, &scene.frame);
    if view == View::Heat && longer_side(frame.window) > MAX_TILED_HEAT_SIDE {
        let map = HeatMap::new(frame, scene.rows(view, frame.window)?)?;
        return Ok(Picture::of_heat_map(map, &scene.caption(frame, Lang::En)?));
    }
    let figure = scene.figure(view, frame.window)?;
    Ok(Picture::of_figure(&figure, &scene.caption(frame, Lang::En)?))
}

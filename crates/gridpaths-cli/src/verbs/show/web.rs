//! Gathers the four views and every cell's explanation for the web page.

use gridpaths::ErrorKind;

use super::scene::{Scene, flatten};
use crate::failure::{Result, note};
use crate::figure::page::{Layer, Page};
use crate::figure::{Content, Figure, View, words};

/// Every cell's explanation is in the file, so there numbers of more digits are rounded.
const LONGEST_EXPLAINED: usize = 80;

pub(super) fn page<'a>(scene: &'a Scene<'a>, name: &'a str) -> Result<Page<'a>> {
    let Scene { frame, query, .. } = scene;
    let (grid, window, explainer) = (frame.grid, frame.window, scene.explainer(LONGEST_EXPLAINED));
    let layer = |view, contents, remarks| Layer {
        view,
        figure: Figure { frame: frame.clone(), contents }.shortened(),
        remarks,
    };

    let flows = flatten(query.flows(grid, window))?;
    let cells = || frame.places().zip(&flows);
    let counts = flows.iter().map(|flow| Content::count(flow.count())).collect();
    let mut layers = vec![
        layer(View::Counts, counts, Vec::new()),
        layer(View::Directions, flows.iter().map(Content::exits).collect(), Vec::new()),
    ];
    if let Some(rows) = unless_out_of_reach(scene, View::Through, query.visits(grid, window)) {
        let visits = flatten(rows)?;
        let remarks = cells().zip(&visits).map(|((pos, flow), it)| explainer.visits(pos, flow, it));
        let counts = visits.iter().map(|it| Content::count(it.count()));
        layers.push(layer(View::Through, counts.collect(), remarks.collect()));
    }
    if let Some(rows) = unless_out_of_reach(scene, View::Heat, query.shares(grid, window)) {
        let shares = flatten(rows)?;
        let remarks = shares.iter().map(|&share| explainer.share(share)).collect();
        layers.push(layer(View::Heat, shares.into_iter().map(Content::Share).collect(), remarks));
    }
    Ok(Page {
        name,
        facts: words::facts(frame, scene.total(frame)?.as_ref(), scene.modulus, scene.lang),
        frame,
        layers,
        first_view: scene.view,
        explanations: cells().map(|(pos, flow)| explainer.flow(pos, flow).join("\n")).collect(),
        lang: scene.lang,
    })
}

/// These views need the whole grid however small the window is. One that is past the limits is
/// left out, unless it is the one that was asked for.
fn unless_out_of_reach<T>(
    scene: &Scene<'_>,
    view: View,
    table: gridpaths::Result<T>,
) -> Option<gridpaths::Result<T>> {
    match &table {
        Err(error) if error.kind() == ErrorKind::Limit && view != scene.view => {
            note(format_args!("the {} view is left out: {error}", view.name()));
            None
        }
        _ => Some(table),
    }
}

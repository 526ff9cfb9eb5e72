//! A figure as the JSON that the player draws. `player/types.d.ts` describes each field.

use gridpaths::{Cell, Pos};
use serde_json::{Value, json};

use crate::figure::characters::{arrow, percent};
use crate::figure::description::{Content, Figure, Frame, LegendKey};
use crate::figure::explanation::Explanation;
use crate::figure::palette::{self, HeatScale, Rgb};
use crate::figure::words;
use crate::lang::Lang;
use crate::view::View;

/// Every kind of cell, as an array of the player's `Kind`.
pub fn cell_kinds(lang: Lang) -> Value {
    Value::from_iter(Cell::all().map(|cell| {
        let icon = palette::icon(cell).unwrap_or_default();
        json!({ "symbol": cell.symbol(), "name": words::kind(cell, lang), "icon": icon })
    }))
}

pub(crate) fn table(figure: Figure<'_>, view: View, lang: Lang) -> Value {
    let figure = figure.shortened();
    let frame = &figure.frame;
    // Every path visits the ends, so a mark on them would say nothing.
    let is_marked = |pos: &Pos| {
        matches!(view, View::Through | View::Heat) && frame.end_letters(*pos).is_empty()
    };
    let bottlenecks = Vec::from_iter(frame.bottlenecks.iter().copied().filter(is_marked));
    let (by_rule, drawn): (Vec<Pos>, Vec<Pos>) =
        frame.drawn_positions().partition(|&pos| frame.grid.get(pos) != Some(frame.cell(pos)));
    let has = |cells: &[Pos], kind| cells.iter().any(|&pos| frame.cell(pos) == kind);
    let mut legend = Vec::new();
    for key in figure.keys() {
        let LegendKey::Kind(kind) = key else {
            legend.extend(entry(key, lang));
            continue;
        };
        legend.extend(entry(key, lang).filter(|_| has(&drawn, kind)));
        if has(&by_rule, kind) {
            let meaning = words::kind_by_rule(kind, lang);
            legend.push(json!({ "key": kind.symbol(), "meaning": meaning, "isByRule": true }));
        }
    }
    if !bottlenecks.is_empty() {
        legend.push(json!({ "key": "bottleneck", "meaning": words::bottleneck(lang) }));
    }
    let index = |pos| indices(frame, &[pos]).pop();
    let mut table = json!({
        "view": view.name(),
        "title": words::title(view, frame, lang),
        "rowLabels": Vec::from_iter(frame.rows().map(|row| frame.row_label(row))),
        "colLabels": Vec::from_iter(frame.cols().map(|col| frame.col_label(col))),
        "cells": String::from_iter(frame.positions().map(|pos| frame.cell(pos).symbol())),
        "kinds": cell_kinds(lang),
        "byRule": indices(frame, &by_rule),
        "start": frame.end_cells()[0].and_then(index),
        "goal": frame.end_cells()[1].and_then(index),
        "via": indices(frame, &frame.via_cells()),
        "chosen": frame.focus.first().and_then(|&pos| index(pos)),
        "path": indices(frame, &frame.path),
        "bottlenecks": indices(frame, &bottlenecks),
        "legend": legend,
    });
    if frame.rules.need_numbers() {
        let own = |pos| frame.own_number(pos).map(|it| it.to_string()).unwrap_or_default();
        table["numbers"] = frame.positions().map(own).collect();
        table["hasSums"] = frame.rules.objective.is_some().into();
        table["isTriangle"] = frame.is_whole_triangle().into();
    }
    if let Some(scale) = HeatScale::of(&figure) {
        let number = |Rgb([red, green, blue])| u32::from_be_bytes([0, red, green, blue]);
        let colours = frame.positions().map(|pos| palette::fill(&figure, pos, Some(scale)));
        table["heat"] = json!({ "ramp": palette::HEAT.map(number), "labels": scale.labels() });
        table["heat"]["colours"] = colours.map(number).collect();
    }
    let Figure { frame, contents } = figure;
    table["texts"] =
        frame.positions().zip(contents).map(|(pos, it)| text(&frame, pos, it)).collect();
    table
}

pub(crate) fn outline(frame: Frame<'_>, view: View, lang: Lang) -> Value {
    // Each cell has a stand-in for its number, or the legend would speak of cells with no path.
    let mut table = table(Figure::new(frame, |_| Content::Number(Some(String::new()))), view, lang);
    table["texts"] = json!([]);
    table
}

pub(crate) fn explanation(frame: &Frame<'_>, explanation: Explanation) -> Value {
    let [reads, chosen] = [explanation.reads, explanation.chosen].map(|it| indices(frame, &it));
    json!({ "lines": explanation.lines, "reads": reads, "chosen": chosen })
}

/// Where those of `cells` that are in the window come in its reading order.
pub(super) fn indices(frame: &Frame<'_>, cells: &[Pos]) -> Vec<usize> {
    cells.iter().filter(|&&pos| frame.window.contains(pos)).map(|&pos| frame.index(pos)).collect()
}

fn text(frame: &Frame<'_>, pos: Pos, content: Content) -> String {
    match content {
        _ if !content.has_path() => String::new(),
        Content::Number(number) => number.unwrap_or_default(),
        Content::Exits(exits) => {
            let line = |(way, paths): (_, Option<String>)| {
                format!("{} {}", paths.as_deref().unwrap_or("·"), arrow(way))
            };
            Vec::from_iter(exits.into_iter().map(line)).join("\n")
        }
        Content::Share(share) => percent(share, frame.is_bottleneck(pos)),
    }
}

fn entry(key: LegendKey, lang: Lang) -> Option<Value> {
    let name = match key {
        LegendKey::Start => "start".into(),
        LegendKey::Goal => "goal".into(),
        LegendKey::Via => "via".into(),
        LegendKey::Kind(cell) => cell.symbol().to_string(),
        LegendKey::NoPath => "no-path".into(),
        LegendKey::Path | LegendKey::BestPath => "path".into(),
        LegendKey::OwnNumber => "own-number".into(),
        LegendKey::Shortened => "rounded".into(),
        // In the player the chosen cell is the one that is explained, and it moves.
        LegendKey::Focus => return None,
    };
    Some(json!({ "key": name, "meaning": words::meaning(key, lang) }))
}

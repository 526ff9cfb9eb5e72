//! One question that has been read, and all that the site asks about it.

use std::ops::ControlFlow;

use gridpaths::table::Path;
use gridpaths::{Cell, Count, Grid, Query, WhyZero};
use gridpaths_render::{FileKind, Lang, Options, Scene, View};
use serde_json::json;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::edit::{Edit, cell_at, judge_form, plain_text};
use crate::failure::{PageError, Result};
use crate::question::{Content, Question, Reading};
use crate::rules;

/// A grid whose exact sweep is estimated to take longer than this is tabulated in a
/// worker. It is far below a frame, since a change takes several sweeps and a phone is slow.
const QUICK_SWEEP_SECONDS: f64 = 1.5e-3;

/// A grid with its rules. Messages and captions are in the language that it was made with.
#[wasm_bindgen]
pub struct Exploration {
    question: Question,
    reading: Reading,
    lang: Lang,
}

#[wasm_bindgen]
impl Exploration {
    /// Reads a question, which takes time in proportion to its text, and counts nothing.
    #[wasm_bindgen(constructor)]
    pub fn new(question: &str, lang: &str) -> Result<Exploration> {
        let lang = Lang::of_locale(lang);
        let question: Question = serde_json::from_str(question)?;
        let reading =
            question.read().map_err(|failure| failure.without_modulus().translated(lang))?;
        Ok(Self { question, reading, lang })
    }

    /// The grid's size and ends, the modulus, and notes on the input.
    pub fn summary(&self) -> Result<String> {
        let Reading { problem, content, query, notes, .. } = &self.reading;
        let ends = rules::ends(query, self.grid())?;
        let [start, goal] =
            [0, 1].map(|end| ends[end].map_or(rules::ROWS[end].1.into(), |it| it.to_string()));
        let kinds = match problem {
            _ if self.grid().has_numbers() => vec![Cell::Open, Cell::Blocked],
            Some(problem) => problem.limits().kinds.clone(),
            None => Cell::all().collect(),
        };
        let scene = self.scene("", None)?;
        let is_drawable = scene.has_room_for_numbers();
        // A random path is drawn from exact counts, whatever the modulus.
        let is_quick =
            is_drawable && query.clone().exact().sweep_seconds(self.grid())? <= QUICK_SWEEP_SECONDS;
        let summary = json!({
            "rows": self.grid().rows().to_string(),
            "cols": self.grid().cols().to_string(),
            "start": start,
            "goal": goal,
            "namesOfEnds": ends.map(|end| end.map(|it| scene.name_of(it))),
            "modulus": query.get_modulus().map(|modulus| modulus.to_string()),
            "rules": rules::values_of(query.get_rules()),
            "symbols": String::from_iter(kinds.into_iter().map(Cell::symbol)),
            "hasNumbers": self.grid().has_numbers(),
            "isJudgeForm": matches!(content, Content::Judge(_)),
            "isWithinLimits": problem.and_then(|it| judge_form(it, self.grid(), content)).is_some(),
            "isDrawable": is_drawable,
            "isQuick": is_quick,
            "hasHeatMap": scene.has_room_for_heat_map(),
            "notes": Vec::from_iter(notes.iter().map(|note| self.lang.translate(note))),
        });
        Ok(summary.to_string())
    }

    /// The number of paths across a grid that can be drawn, as the site's `Total`.
    pub fn count(&self) -> Result<String> {
        self.worded(|| {
            let (query, grid) = (&self.reading.query, self.grid());
            let count = query.count_by_table(grid)?;
            let has_path = count.is_some();
            let count = count.unwrap_or(0u64.into());
            let why_zero = count.is_zero().then(|| query.why_zero_given(grid, || Some(has_path)));
            let by_table =
                |query: &Query, grid: &Grid| Ok(query.count_by_table(grid)?.unwrap_or(0u64.into()));
            self.total(query, &count, why_zero.transpose()?, by_table)
        })
    }

    /// A view as the player's `Table`, with the path of these letters if there are any.
    pub fn table(&self, view: &str, path: &str) -> Result<String> {
        self.worded(|| {
            Ok(self.scene(view, parse_path(path)?.as_ref())?.player_table()?.to_string())
        })
    }

    /// The same without its numbers, which is quick under any rules.
    pub fn outline(&self, view: &str, path: &str) -> Result<String> {
        self.worded(|| {
            Ok(self.scene(view, parse_path(path)?.as_ref())?.player_outline()?.to_string())
        })
    }

    /// The player's `Explanation` of the cell with this place in reading order.
    pub fn explain(&self, view: &str, cell: u32) -> Result<String> {
        let pos = cell_at(self.grid(), cell.into());
        self.worded(|| Ok(self.scene(view, None)?.player_explanation(pos)?.to_string()))
    }

    /// The letters of a path, each path as likely as any other.
    pub fn sample(&self, seed: u32) -> Result<String> {
        self.worded(|| {
            let path =
                self.reading.query.samples(self.grid(), 1, seed.into())?.next().transpose()?;
            Ok(path.map(|path| path.as_str().into()).unwrap_or_default())
        })
    }

    /// Fails, with the step and the rule that it breaks, unless these letters are a path.
    pub fn trace(&self, path: &str) -> Result<()> {
        self.worded(|| self.scene("", parse_path(path)?.as_ref()).map(drop))
    }

    /// The question after an edit.
    pub fn edit(&self, edit: &str) -> Result<String> {
        self.worded(|| {
            let edit: Edit = serde_json::from_str(edit)?;
            Ok(serde_json::to_string(&edit.apply(&self.question, &self.reading)?)?)
        })
    }

    /// Whether an edit would clear or cut off a drawn cell, or a rule that names a cell.
    pub fn drops(&self, edit: &str) -> Result<bool> {
        self.worded(|| serde_json::from_str::<Edit>(edit)?.drops(&self.question, self.grid()))
    }

    /// The grid without its problem, as a map or a list.
    #[wasm_bindgen(js_name = plainText)]
    pub fn plain_text(&self) -> String {
        plain_text(self.grid())
    }

    /// The input as its judge writes it, or else the plain grid.
    #[wasm_bindgen(js_name = judgeText)]
    pub fn judge_text(&self) -> String {
        match &self.reading.content {
            Content::Judge(instance) => format!("{instance}\n"),
            Content::Plain(grid) => plain_text(grid),
        }
    }
}

/// Is told the share of a job that is done, if that is known.
type Report = fn(Option<f64>);

/// The long jobs, which only the worker's module exports.
impl Exploration {
    /// The number of paths across a grid of any size, as the site's `Total`.
    pub fn count_on_engines(&self, report: Report) -> Result<String> {
        self.worded(|| {
            let count = self.watched(report).count(self.grid())?;
            let why_zero = count.is_zero().then(|| self.reading.query.why_zero(self.grid()));
            self.total(&self.watched(report), &count, why_zero.transpose()?, Query::count)
        })
    }

    /// A view as the player's `Table`, with no path.
    pub fn slow_table(&self, view: &str, report: Report) -> Result<String> {
        self.worded(|| {
            let scene = Scene::new(self.grid(), self.watched(report), self.options(view, None))?;
            Ok(scene.player_table()?.to_string())
        })
    }

    /// The file that `show -o` would write for the extension `svg`, `html` or `csv`.
    pub fn file(&self, extension: &str, view: &str, path: &str, report: Report) -> Result<Vec<u8>> {
        let kind = match extension {
            "html" => FileKind::Html,
            "csv" => FileKind::Csv,
            _ => FileKind::Svg,
        };
        self.worded(|| {
            let (path, mut bytes) = (parse_path(path)?, Vec::new());
            let options = self.options(view, path.as_ref());
            Scene::new(self.grid(), self.watched(report), options)?.write(kind, &mut bytes)?;
            Ok(bytes)
        })
    }

    fn watched(&self, report: Report) -> Query {
        self.reading.query.clone().on_progress(move |progress| {
            report(progress.fraction());
            ControlFlow::Continue(())
        })
    }
}

impl Exploration {
    fn grid(&self) -> &Grid {
        self.reading.content.grid()
    }

    fn options<'a>(&self, view: &str, path: Option<&'a Path>) -> Options<'a> {
        let view = View::ALL.into_iter().find(|it| it.name() == view).unwrap_or_default();
        Options { view, lang: self.lang, path, problem: self.reading.problem, ..Options::default() }
    }

    fn scene<'a>(&'a self, view: &str, path: Option<&'a Path>) -> Result<Scene<'a>> {
        Ok(Scene::new(self.grid(), self.reading.query.clone(), self.options(view, path))?)
    }

    /// The page's `counter` must not be the engines, which would add a third to its first load.
    fn total(
        &self,
        query: &Query,
        count: &Count,
        why_zero: Option<WhyZero>,
        counter: impl Fn(&Query, &Grid) -> gridpaths::Result<Count>,
    ) -> Result<String> {
        let best = query.get_rules().objective.map(|_| query.best(self.grid())).transpose()?;
        let best = best.flatten().map(|sum| sum.to_string());
        let output = match (&self.reading.content, self.reading.problem) {
            (Content::Judge(instance), Some(problem))
                if problem.quantities().len() > 1 || instance.has_several_cases() =>
            {
                Some(instance.output_by(&problem.query(), counter)?.to_string())
            }
            _ => None,
        };
        let why_zero = why_zero.map(|why| self.lang.translate(&why.to_message()));
        let count = count.to_string();
        Ok(json!({ "count": count, "best": best, "output": output, "whyZero": why_zero })
            .to_string())
    }

    /// Does `job`, and words its failure in the user's language.
    fn worded<T>(&self, job: impl FnOnce() -> Result<T>) -> Result<T> {
        let has_modulus = self.reading.query.get_modulus().is_some();
        let fitted = |it: PageError| if has_modulus { it.without_modulus() } else { it };
        job().map_err(|failure| fitted(failure).translated(self.lang))
    }
}

fn parse_path(letters: &str) -> Result<Option<Path>> {
    Ok((!letters.is_empty()).then(|| letters.parse()).transpose()?)
}

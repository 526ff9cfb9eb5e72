//! A class as one page, grouped by mistake, with each file's report inside.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use gridpaths_check::Verdict;
use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::Checked;
use crate::error::Result;
use crate::escape::{escaped_line, escaped_lines};
use crate::lang::{Lang, pick};
use crate::report::html::{STYLE, body, heading};
use crate::report::{titles, words};

/// The Content Security Policy, by which the page can neither run nor fetch anything.
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'";

/// The whole page.
///
/// # Errors
///
/// If a right table is past the library's limits.
pub fn page(class: &[Checked], lang: Lang) -> Result<String> {
    let (all, passed) =
        (class.len(), class.iter().filter(|it| it.verdict() == Verdict::Passed).count());
    let title =
        pick(lang, format!("{passed} of {all} passed"), format!("{all}개 중 {passed}개 통과"));
    let groups = groups(class, lang);
    let name = |(label, files): &Group| format!("{label}: {}", files.len());
    let page = html! {
        (DOCTYPE)
        html lang=(lang.code()) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content=(POLICY);
                title { (title) }
                style { (PreEscaped(include_str!("page.css"))) (PreEscaped(STYLE)) }
            }
            body { main {
                h1 { (title) }
                ul { @for (number, group) in groups.iter().enumerate() {
                    li { a href={ "#group-" (number) } { (name(group)) } }
                } }
                @for (number, group) in groups.iter().enumerate() {
                    h2 id={ "group-" (number) } { (name(group)) }
                    @for file in &group.1 { (entry(file, lang)?) }
                }
            } }
        }
    };
    Ok(page.into_string())
}

type Group<'a> = (String, Vec<&'a Checked>);

/// A file stands under each of its mistakes, or else under its verdict. The commonest fault comes first.
fn groups(class: &[Checked], lang: Lang) -> Vec<Group<'_>> {
    let mut by_label = BTreeMap::<String, Vec<&Checked>>::new();
    for file in class {
        let mistakes = file.mistakes().iter().map(|&it| titles::with_id(it, lang));
        let verdict =
            file.mistakes().is_empty().then(|| words::verdict(file.verdict(), lang).into());
        mistakes.chain(verdict).for_each(|label| by_label.entry(label).or_default().push(file));
    }
    let mut groups = Vec::from_iter(by_label);
    groups.sort_by_key(|(_, files)| {
        let last =
            [Verdict::NotChecked, Verdict::Passed].iter().position(|&it| it == files[0].verdict());
        (last, files[0].mistakes().is_empty(), Reverse(files.len()))
    });
    groups
}

fn entry(Checked { name, result }: &Checked, lang: Lang) -> Result<Markup> {
    Ok(match result {
        Ok(report) => {
            html! { details { summary { (heading(name, report, lang)) } (body(report, lang)?) } }
        }
        Err(why) => {
            html! { details open { summary { (escaped_line(name)) } p { (escaped_lines(why)) } } }
        }
    })
}

//! Edits of how a table is made, and of how its marked cells are read.

use std::collections::BTreeMap;

use super::code::{Code, Offers, Span};
use crate::language::Language::{C, Cpp, JavaScript, Python};
use crate::solution::outline::Kind;

/// `[[0] * m] * n` and `Array(n).fill([])` repeat one row.
pub(super) fn unshare_rows(code: &Code, offers: &mut Offers) {
    let changes = Vec::from_iter(match code.language {
        Python => Vec::from_iter(
            code.assignments
                .iter()
                .map(|it| code.replace(&it.value, with_fresh_lists(code, &it.value))),
        ),
        JavaScript => {
            let fills = code.live_tokens().filter(|&at| {
                code.word(at) == "fill" && ["[", "Array", "new", "{"].contains(&code.word(at + 2))
            });
            let fresh = fills.filter_map(|at| {
                Some([code.replace(&(at..at + 2), "fill().map(() => ")])
                    .filter(|_| code.word(at + 2) != "{")
            });
            fresh.flatten().collect()
        }
        _ => Vec::new(),
    });
    offers.one(10, changes);
}

/// An expression with `[X for _ in range(n)]` for each `[X] * n` whose X is a list.
fn with_fresh_lists(code: &Code, span: &Span) -> String {
    let (mut text, mut copied) = (String::new(), code.tokens.0[span.start].start);
    let mut rest = span.clone();
    while let Some(open) = rest.clone().find(|&at| code.word(at) == "[" && code.word(at + 1) == "[")
    {
        rest.start = open + 1;
        let Some(close) = code
            .tokens
            .closing(open, "[")
            .filter(|&close| code.word(close + 1) == "*" && close + 2 < span.end)
        else {
            continue;
        };
        let mut after = code.tokens.outermost(close + 3..span.end);
        let end = after
            .find(|&at| !["(", "[", "."].contains(&code.word(at)) && code.tokens.before(at) != ".")
            .unwrap_or(span.end);
        let end = code.tokens.closing(close + 2, "(").map_or(end, |it| it + 1);
        let count = if code.word(close + 2) == "(" {
            code.text(&(close + 3..end - 1))
        } else {
            code.text(&(close + 2..end))
        };
        text += &code.source.text[copied..code.tokens.0[open].start];
        text +=
            &format!("[{} for _ in range({count})]", with_fresh_lists(code, &(open + 1..close)));
        (copied, rest.start) = (code.tokens.0[end - 1].end(), end);
    }
    text + code.source.text.get(copied..code.tokens.0[span.end - 1].end()).unwrap_or_default()
}

/// Keeps a marker such as -1 out of sums and out of the answer.
pub(super) fn clamp_markers(code: &Code, offers: &mut Offers) {
    let clamped = |span: &Span| code.replace(span, code.at_least_zero(code.text(span)));
    let mut all = Vec::new();
    for (sum, _) in code.sums() {
        let reads = Vec::from_iter(code.reads(&sum.value).map(|it| clamped(&it.span)));
        offers.one(16, reads.clone());
        all.extend(reads);
    }
    offers.one(17, all);
    for result in code.results() {
        offers.one(15, code.reads(&result).map(|it| clamped(&it.span)));
        offers.one(16, [clamped(&result)]);
    }
    // The cell that is skipped becomes 0, and so does one that no branch writes.
    for (sum, target) in code.sums().filter(|it| it.1.indices.len() == 2) {
        let (clear, outline) =
            (code.statement(&format!("{} = 0", code.text(&target.span))), code.outline);
        let round = outline.enclosing(sum.statement, Kind::Loop);
        let skips = code.of_kind(Kind::Simple).filter(|(it, _)| {
            outline.first_word(*it) == "continue" && outline.enclosing(*it, Kind::Loop) == round
        });
        skips.for_each(|(skip, _)| offers.one(14, [code.insert_before(skip, &clear)]));
        let branch = outline.statements[sum.statement]
            .parent
            .filter(|&it| outline.statements[it].kind == Kind::If);
        let otherwise = if code.language == Python {
            format!("else: {clear}")
        } else {
            format!("else {{ {clear} }}")
        };
        branch.into_iter().for_each(|it| offers.one(22, [code.insert_after(it, &otherwise)]));
    }
    // A marker of 0 needs no clamping, and a cell that is set to 0 needs no sum.
    for (write, _) in code
        .writes()
        .filter(|(it, _)| is_in_branch(code, it.statement) && code.text(&it.value) != "0")
    {
        offers.one(34, [code.replace(&write.value, "0")]);
    }
}

fn is_in_branch(code: &Code, index: usize) -> bool {
    code.outline.statements[index]
        .parent
        .is_some_and(|it| [Kind::If, Kind::Else].contains(&code.outline.statements[it].kind))
}

/// A tuple equals no list, and in JavaScript an array equals no other.
pub(super) fn compare_as_lists(code: &Code, offers: &mut Offers) {
    let mut changes = Vec::new();
    for open in code.live_tokens().filter(|&at| ["(", "["].contains(&code.word(at))) {
        let Some(close) = code.tokens.0[open].partner else { continue };
        let [first, second] = &code.tokens.split(open + 1..close, ",")[..] else { continue };
        let (first, second) = (code.text(first), code.text(second));
        if code.language == Python && (code.word(close + 1) == "in" || code.word(close + 2) == "in")
        {
            let other = if code.word(open) == "(" {
                format!("[{first}, {second}]")
            } else {
                format!("({first}, {second})")
            };
            changes.push(code.replace(&(open..close + 1), other));
        } else if code.word(open.wrapping_sub(2)) == "includes" && code.word(open) == "[" {
            changes.push(code.replace(
                &(open - 2..close + 1),
                format!("some((it) => it[0] === {first} && it[1] === {second}"),
            ));
        }
    }
    offers.each_and_all(10, changes);
}

/// A local array of C does not start at 0, and a global one keeps the last call's counts.
pub(super) fn clear_arrays(code: &Code, offers: &mut Offers) {
    let declared = code.of_kind(Kind::Simple).filter(|(_, it)| {
        [C, Cpp].contains(&code.language)
            && code.find(&it.head, &["=", "(", ">>", "<<", "return"]).is_none()
    });
    let (mut locals, mut clearings) = (Vec::new(), Vec::new());
    for (index, statement) in declared {
        for array in
            code.entries_in(&statement.head).filter(|it| it.span.start > statement.head.start)
        {
            let (name, is_local) =
                (code.name_of(array), code.outline.enclosing(index, Kind::Function).is_some());
            let is_fixed = array
                .indices
                .iter()
                .all(|it| it.clone().all(|at| !code.word(at).contains(char::is_lowercase)));
            let clear = format!("memset({name}, 0, sizeof({name}));");
            if is_local && is_fixed {
                locals.push(code.replace(
                    &array.span,
                    format!(
                        "{} = {{{}}}",
                        code.text(&array.span),
                        if code.language == C { "0" } else { "" }
                    ),
                ));
            } else if is_local {
                locals.push(code.insert_after(index, &clear));
            } else if let Some(first) = code
                .outline
                .children(code.entry_point)
                .next()
                .filter(|_| code.problem.judge().calls_again)
            {
                clearings.push(code.insert_before(first, &clear));
            }
        }
    }
    for changes in [locals, clearings].into_iter().filter(|it| !it.is_empty()) {
        let header =
            code.header_for_memset().filter(|_| changes.iter().any(|it| it.1.contains("memset")));
        offers.one(12, changes.into_iter().chain(header));
    }
}

/// Makes arrays larger: by one for a table that counts from 1, and twice for one of factorials.
pub(super) fn resize(code: &Code, offers: &mut Offers) {
    let mut sizes = BTreeMap::<u32, Vec<usize>>::new();
    for at in code.live_tokens() {
        let size = code.word(at).parse().ok().filter(|size| {
            (10..20_000_000).contains(size) && Some(u64::from(*size)) != code.problem.modulus()
        });
        size.into_iter().for_each(|size| sizes.entry(size).or_default().push(at));
    }
    for (size, places) in sizes {
        for (cost, larger) in [
            (20, size + 1),
            (26, size + 2),
            (27, 2 * size + 1),
            (36, 10 * size + 1),
            (38, 20 * size + 1),
        ] {
            offers.one(cost, places.iter().map(|&at| code.replace_token(at, larger.to_string())));
        }
    }
}

/// A sum takes in one more neighbour, or another heading of one that it has.
pub(super) fn add_term(code: &Code, offers: &mut Offers) {
    for (sum, target) in code.sums().filter(|it| it.1.indices.len() >= 2) {
        let reads = Vec::from_iter(code.reads(&sum.value));
        let Some(last) = reads.last() else { continue };
        let looks_ahead =
            last.indices.iter().any(|it| code.offset(it).1 > 0) && last.indices.len() == 2;
        let back = if looks_ahead { 1 } else { -1 };
        let neighbours = [[back, 0], [0, back], [back, back]].map(|by| code.shifted(target, by));
        let headings = last.indices.get(2).into_iter().flat_map(|index| {
            let cell = code.text(&(last.span.start..index.start - 1));
            let rest = code.text(&(index.end + 1..last.span.end));
            (0..3).map(move |heading| format!("{cell}[{heading}]{rest}"))
        });
        let bare = |text: &str| text.replace(' ', "");
        for term in neighbours.into_iter().chain(headings) {
            if reads.iter().all(|it| bare(code.text(&it.span)) != bare(&term)) {
                let longer = format!("{} + {term}", code.text(&last.span));
                offers.one(29, [code.replace(&last.span, longer)]);
            }
        }
    }
}

//! Walks an input's paths one by one, from the rules as the manual states them.

use gridpaths::problem::{Instance, Quantity};
use gridpaths::{Cell, Heading, Objective, Pos, Step};

/// The judge's line for an input of one case.
pub(super) fn output(input: &Instance) -> String {
    let (problem, mut sums) = (input.problem(), Vec::new());
    let first_row = (0..input.grid().cols()).map(|col| Pos { row: 0, col });
    let starts = if input.rules().from_top { first_row.collect() } else { vec![input.ends().0] };
    for start in starts.into_iter().filter(|&it| cell(input, it).can_be_entered()) {
        let heading = input.rules().heading.map(Step::heading);
        onward(input, &mut vec![start], &mut Vec::from_iter(heading), &mut sums);
    }
    let best = |objective| match objective {
        Objective::Min => sums.iter().min(),
        Objective::Max => sums.iter().max(),
    };
    let value = |quantity| match quantity {
        Quantity::Sum(objective) => best(objective).map(i64::to_string),
        _ => {
            let best = problem.objective().and_then(best);
            let paths = sums.iter().filter(|&it| best.is_none_or(|best| it == best)).count();
            Some((paths as u64 % problem.modulus().unwrap_or(u64::MAX)).to_string())
        }
    };
    let values: Option<Vec<_>> = problem.quantities().into_iter().map(value).collect();
    problem.output_line(1, &values.unwrap_or_default())
}

fn cell(input: &Instance, pos: Pos) -> Cell {
    input.rules().cell_at(input.grid(), pos).unwrap_or(Cell::Blocked)
}

/// Adds to `sums` that of each of the paths that begin with `cells`, whose steps had `headings`.
fn onward(input: &Instance, cells: &mut Vec<Pos>, headings: &mut Vec<Step>, sums: &mut Vec<i64>) {
    let (rules, here) = (input.rules(), cells[cells.len() - 1]);
    let number = |pos| input.grid().number(pos).unwrap_or(0);
    if here == input.ends().1 || rules.to_bottom && here.row == input.ends().1.row {
        let counts =
            rules.via.iter().all(|it| cells.contains(it)) && turns_rightly(input, headings);
        return sums.extend(counts.then(|| cells.iter().map(|&it| number(it)).sum::<i64>()));
    }
    let steps = rules
        .offsets()
        .into_iter()
        .map(|step| (step, if rules.slides.contains(&step) { 99 } else { 1 }));
    for (step, most_units) in steps
        .filter(|(step, _)| may_leave(cell(input, here), headings.last(), *step))
        .collect::<Vec<_>>()
    {
        let mut from = here;
        for _ in 0..most_units {
            let length = if rules.jumps { number(here) } else { 1 };
            let to = (0..length).fold(from, |pos, _| step.after(pos));
            let corners = [Pos { row: from.row, col: to.col }, Pos { row: to.row, col: from.col }];
            let cuts = rules.no_corner_cutting
                && corners.iter().any(|&it| cell(input, it) == Cell::Blocked);
            if cuts || length == 0 || cell(input, to) == Cell::Blocked {
                break;
            }
            cells.push(to);
            headings.push(step.heading());
            onward(input, cells, headings, sums);
            cells.pop();
            headings.pop();
            from = to;
        }
    }
}

fn may_leave(cell: Cell, last: Option<&Step>, step: Step) -> bool {
    let heading = |step: Step| if step == Step::DOWN { Heading::Down } else { Heading::Right };
    cell == Cell::Open || cell.allows(last.copied().map(heading), heading(step))
}

fn turns_rightly(input: &Instance, headings: &[Step]) -> bool {
    let rules = input.rules();
    let turns = Vec::from_iter((1..headings.len()).filter(|&it| headings[it] != headings[it - 1]));
    let is_right_angle =
        |&at: &usize| headings[at - 1..=at].iter().all(|it| it.down() * it.right() == 0);
    rules.turns.contains(&(turns.len() as u64))
        && turns.windows(2).all(|pair| (pair[1] - pair[0]) as u64 >= rules.turn_gap)
        && !(rules.no_right_angles && turns.iter().any(is_right_angle))
}

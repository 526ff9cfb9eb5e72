//! One random input for a problem, as the user asks for it.

use std::ops::RangeInclusive;

use gridpaths::problem::{Item, Problem};
use gridpaths::{Cell, Message, message};

use super::sketch::LARGEST_MAP;
use super::{Random, Sketch};
use crate::case::Case;

/// How many grids are drawn before a request is taken to be impossible.
const ATTEMPTS: u32 = 200;

/// Of this many inputs, all but one are made to have a path.
const INPUTS_FOR_EACH_ZERO: u64 = 8;

/// A size that the limits refuse is drawn again if it is small, and cut down if its area is over this.
const LARGE_AREA: u64 = 10_000;

/// What to generate. What is left out is chosen from the seed, or has a default.
#[derive(Clone, Copy, Debug, Default)]
pub struct Request {
    /// Rows and columns.
    pub size: Option<(u64, u64)>,
    /// The share of cells that are obstacles, from 0 to 1.
    pub blocked_share: Option<f64>,
    /// The share of cells that are straight, from 0 to 1.
    pub straight_share: Option<f64>,
    /// Whether there must be a path.
    pub solvable: bool,
    /// The same request gives the same input everywhere.
    pub seed: u64,
}

/// Why a request cannot be met: it is outside the judge's limits, or makes no sense.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Impossible(pub Message);

impl Request {
    /// The shares of obstacles and of straight cells, with the defaults cut down to what is left.
    pub(super) fn shares(&self, blocked: f64, straight: f64) -> Result<(f64, f64), Impossible> {
        let given = [self.blocked_share, self.straight_share].map(|share| share.unwrap_or(0.0));
        // Decimal shares that add up to 1 may do so only within rounding.
        if !given.iter().all(|share| *share >= 0.0) || given[0] + given[1] > 1.0 + f64::EPSILON {
            return Err(Impossible("the shares must add up to between 0 and 1".into()));
        }
        let blocked = self.blocked_share.unwrap_or(blocked.min(1.0 - given[1]));
        Ok((blocked, self.straight_share.unwrap_or(straight.min(1.0 - blocked))))
    }
}

/// A random input within the judge's limits. A list gets no more entries than they allow.
///
/// # Errors
///
/// If the limits rule out what was asked for.
pub fn random_case(problem: &Problem, request: &Request) -> Result<Case, Impossible> {
    refuse_the_impossible(problem, request)?;
    let mut random = Random::new(request.seed);
    // An answer of 0 catches few mistakes.
    let prefers_path = request.blocked_share.is_none() && random.below(INPUTS_FOR_EACH_ZERO) > 0;
    let wants_path = request.solvable || prefers_path;
    let (mut without_path, mut reason) = (None, Message::default());
    for attempt in 0..ATTEMPTS {
        // A bounded answer needs more obstacles on a large grid.
        let crowding = 0.7 * f64::from(attempt) / f64::from(ATTEMPTS);
        let sketch = draw(problem, request, crowding, &mut random)?;
        let sketch = if wants_path { random.clear_a_path_of(problem, sketch) } else { sketch };
        match sketch.compose(problem).map(Case::answered) {
            Ok(Some(case)) if request.size.is_some_and(|size| size != case.size()) => {
                let (rows, cols) = case.size();
                reason = refusal(problem, &message!("the nearest size is {} x {}", rows, cols));
            }
            Ok(Some(case)) if wants_path && case.expected().is_zero() => {
                (without_path, reason) =
                    (Some(case), refusal(problem, &message!("none had an answer above 0")));
            }
            Ok(Some(case)) => return Ok(case),
            Ok(None) => reason = refusal(problem, &why_unanswered(problem)),
            Err(error) => reason = error.to_message(),
        }
    }
    without_path.filter(|_| !request.solvable).ok_or(Impossible(reason))
}

fn refusal(problem: &Problem, reason: &Message) -> Message {
    message!("no such input is within the limits of {}: {}", problem.name(), reason)
}

fn why_unanswered(problem: &Problem) -> Message {
    match &problem.limits().largest_answer {
        Some(most) => {
            message!("its answer is at most {}; ask for a smaller grid or more obstacles", most)
        }
        None => "it would take too long to count; ask for a smaller grid".into(),
    }
}

fn obstacles(problem: &Problem) -> Vec<Cell> {
    problem.limits().kinds[1..].iter().copied().filter(|&kind| kind != Cell::Straight).collect()
}

fn refuse_the_impossible(problem: &Problem, request: &Request) -> Result<(), Impossible> {
    let limits = problem.limits();
    if let Some((rows, cols)) = request.size {
        let is_allowed = limits.rows.contains(&rows)
            && limits.cols.contains(&cols)
            && (rows == cols || !limits.is_square);
        if !is_allowed {
            let span = |it: &RangeInclusive<u64>| message!("{} to {}", it.start(), it.end());
            let (rows, cols) = (span(&limits.rows), span(&limits.cols));
            let reason = match limits.is_square {
                true => message!("it has {} rows and {} columns, and they are equal", rows, cols),
                false => message!("it has {} rows and {} columns", rows, cols),
            };
            return Err(Impossible(refusal(problem, &reason)));
        }
        if Sketch::is_too_large_a_map(problem, rows, cols) {
            return Err(Impossible(message!(
                "a problem's map is generated up to {} cells",
                LARGEST_MAP
            )));
        }
    }
    let is_asked = |share: Option<f64>| share.is_some_and(|share| share > 0.0);
    let missing = if is_asked(request.straight_share) && !limits.kinds.contains(&Cell::Straight) {
        "straight cells"
    } else if is_asked(request.blocked_share) && obstacles(problem).is_empty() {
        "obstacles"
    } else {
        return Ok(());
    };
    Err(Impossible(message!("{} has no {}", problem.name(), missing)))
}

fn draw(
    problem: &Problem,
    request: &Request,
    crowding: f64,
    random: &mut Random,
) -> Result<Sketch, Impossible> {
    let size = match request.size {
        Some((rows, cols)) => Sketch::empty(rows, cols),
        None => {
            let longest = random.pick(&[6, 12, 40, u64::MAX]);
            match random.size(problem, 1..=longest) {
                size if size.area() > LARGE_AREA => Sketch::at_most(problem, size.rows, size.cols),
                size => size,
            }
        }
    };
    let most = problem.limits().most_listed.map_or(f64::MAX, |most| most as f64);
    let blocked = (most / size.area() as f64).min(0.25) * random.share() + crowding;
    let has_straight = problem.limits().kinds.contains(&Cell::Straight);
    let straight = if has_straight { 0.3 * random.share() } else { 0.0 };
    // In a list the straight cells share the obstacles' room, and must not crowd them out.
    let straight = straight * (4.0 * most / size.area() as f64).min(1.0);
    let (blocked, straight) = request.shares(blocked, straight)?;
    let kinds = match obstacles(problem) {
        none if none.is_empty() && has_straight => vec![Cell::Open],
        kinds => kinds,
    };
    let mut sketch = random.scatter(problem, size, &kinds, blocked + straight);
    for item in &mut sketch.items {
        if let (true, Item::Cell(_, cell)) =
            (random.share() * (blocked + straight) < straight, item)
        {
            *cell = Cell::Straight;
        }
    }
    sketch.items.retain(|item| !matches!(item, Item::Cell(_, Cell::Open)));
    Ok(random.with_contents(problem, random.with_random_numbers(sketch)))
}

//! One random input for a problem, as the user asks for it.

use gridpaths::Cell;
use gridpaths::internal::{Description, description};
use gridpaths::problem::Problem;

use super::Random;
use crate::case::{Case, Sketch};
use crate::error::{Error, Result};

/// How many grids are drawn before a request is taken to be impossible.
const ATTEMPTS: u32 = 200;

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

impl Request {
    /// The shares of obstacles and of straight cells, with the defaults cut down to what is left.
    pub(super) fn shares(&self, blocked: f64, straight: f64) -> Result<(f64, f64)> {
        let given = [self.blocked_share, self.straight_share].map(|share| share.unwrap_or(0.0));
        // Decimal shares that add up to 1 may do so only within rounding.
        if !given.iter().all(|share| *share >= 0.0) || given[0] + given[1] > 1.0 + f64::EPSILON {
            return Err(Error::Impossible("the shares must add up to between 0 and 1".into()));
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
pub fn random_case(problem: &'static Problem, request: &Request) -> Result<Case> {
    let problem = description(problem);
    refuse_the_impossible(problem, request)?;
    let mut random = Random::new(request.seed);
    for attempt in 0..ATTEMPTS {
        // A bounded answer needs more obstacles on a large grid.
        let crowding = 0.7 * f64::from(attempt) / f64::from(ATTEMPTS);
        let sketch = draw(problem, request, crowding, &mut random)?;
        let sketch = if request.solvable { random.carve(sketch) } else { sketch };
        if let Some(case) = sketch.fit(problem).filter(|it| !request.solvable || it.expected() > 0)
        {
            return Ok(case);
        }
    }
    let rule = match problem.limits.max_answer {
        Some(most) => {
            format!("its answer is at most {most}; ask for a smaller grid or more obstacles")
        }
        None => "it needs an obstacle, and there is no room for one; ask for a larger grid".into(),
    };
    Err(Error::Impossible(format!(
        "no such input is within the limits of {}: {rule}",
        problem.name
    )))
}

fn obstacles(problem: &Description) -> Vec<Cell> {
    problem.limits.kinds[1..].iter().copied().filter(|&kind| kind != Cell::Straight).collect()
}

fn refuse_the_impossible(problem: &Description, request: &Request) -> Result<()> {
    let is_asked = |share: Option<f64>| share.is_some_and(|share| share > 0.0);
    if let Some((rows, cols)) = request.size {
        Sketch::empty(rows, cols).require_allowed_size(problem)?;
    }
    let missing =
        if is_asked(request.straight_share) && !problem.limits.kinds.contains(&Cell::Straight) {
            "straight cells"
        } else if is_asked(request.blocked_share) && obstacles(problem).is_empty() {
            "obstacles"
        } else {
            return Ok(());
        };
    Err(Error::Impossible(format!("{} has no {missing}", problem.name)))
}

fn draw(
    problem: &Description,
    request: &Request,
    crowding: f64,
    random: &mut Random,
) -> Result<Sketch> {
    let size = match request.size {
        Some((rows, cols)) => Sketch::empty(rows, cols),
        None => {
            let longest = random.pick(&[6, 12, 40, u64::MAX]);
            random.size(problem, 1..=longest)
        }
    };
    let most = problem.limits.listed.as_ref().map_or(f64::MAX, |listed| *listed.end() as f64);
    let blocked = (most / size.area() as f64).min(0.25) * random.share() + crowding;
    let has_straight = problem.limits.kinds.contains(&Cell::Straight);
    let straight = if has_straight { 0.3 * random.share() } else { 0.0 };
    let (blocked, straight) = request.shares(blocked, straight)?;
    let mut sketch = random.scatter(problem, size, &obstacles(problem), blocked + straight);
    for (_, cell) in &mut sketch.cells {
        if random.share() * (blocked + straight) < straight {
            *cell = Cell::Straight;
        }
    }
    Ok(sketch)
}

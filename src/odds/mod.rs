//! Works out a program's odds.

mod answer;
mod weight;

pub use answer::{Answer, Breakdown, Figure, Listed, Luck, MOST_OUTCOMES, Method, Outcome, Unlisted, Versus};

use crate::budget::Pace;
use crate::notation::Error;
use crate::resolve::{Program, Ties};
use crate::roll::RolledItem;

/// Answers programs out of one budget, however many it is given.
pub struct Solver<'a> {
    /// The tie rule that someone chose, in place of each item's own.
    pub ties: Option<Ties>,
    /// Told how many of how many answers are ready.
    pub progress: Option<&'a dyn Fn(usize, usize)>,
    pace: Pace,
}

impl Solver<'_> {
    pub fn new(pace: Pace) -> Self {
        Self { ties: None, progress: None, pace }
    }

    /// One answer for each cell of the sweep and each item, the first swept name varying slowest.
    pub fn solve(&mut self, _program: &Program) -> Result<Vec<Answer>, Error> {
        Err(Error::limit("The engine is not built yet."))
    }
}

/// The sides of an item that is a comparison, if it is one and they can be had. Fails only as too slow.
pub fn breakdown(_program: &Program, _item: usize, _pace: Pace) -> Result<Option<Breakdown>, Error> {
    Ok(None)
}

/// The luck of each rolled item, where its odds come within a few milliseconds.
pub fn luck(_program: &Program, rolled: &[RolledItem]) -> Vec<Option<Luck>> {
    vec![None; rolled.len()]
}

//! What every operation of the engine is given: the budget, and how much of a tail floats may drop.

use crate::budget::{Budget, Room};
use crate::notation::{Error, ErrorKind};
use crate::wording::message;

/// An error of the kind `Limit` or `Inexact` means that this method cannot answer, and another may.
pub type Worked<T> = Result<T, Error>;

#[derive(Clone, Copy, Debug)]
pub struct Precision {
    /// The chance left unexplored at the end of an endless explosion.
    pub tail: f64,
    /// Whether every possible outcome must stay, however unlikely: one of them may make the line fail,
    /// or be all that a `given` lets through.
    pub keep_rare: bool,
}

impl Precision {
    pub const USUAL: Self = Self { tail: 1e-20, keep_rare: false };
    /// For a `given` so unlikely that the usual error would swamp it.
    pub const DEEP: Self = Self { tail: 1e-70, keep_rare: true };

    /// The chance below which an outcome is dropped.
    pub fn negligible(self) -> f64 {
        if self.keep_rare { 0.0 } else { self.tail * 1e-4 }
    }
}

pub struct Work<'a> {
    pub budget: &'a mut Budget,
    pub precision: Precision,
    /// The work still allowed for printing this method's answers. Only the command line prints them all, so
    /// it is kept apart from the budget.
    pub printing: u64,
    /// How deep the engine has recursed.
    depth: usize,
}

/// The deepest that the engine recurses. A line that goes deeper is left to simulation.
const DEPTH: usize = 600;

impl<'a> Work<'a> {
    pub fn new(budget: &'a mut Budget, precision: Precision, printing: u64) -> Self {
        Self { budget, precision, printing, depth: 0 }
    }

    /// Enters a recursive step. `levels` is larger for steps that take more of the stack.
    pub fn descend(&mut self, levels: usize) -> Worked<()> {
        if self.depth + levels > DEPTH {
            return Err(crate::budget::too_much());
        }
        self.depth += levels;
        Ok(())
    }

    pub fn ascend(&mut self, levels: usize) {
        self.depth -= levels;
    }

    /// Counts memory that no distribution holds, until the `Room` is dropped.
    pub fn room(&self, bytes: f64) -> Worked<Room> {
        self.budget.fits(bytes)?;
        Ok(Room::new(bytes as u64))
    }

    /// Pays for copying a distribution.
    pub fn copy(&mut self, entries: usize, words: f64) -> Worked<()> {
        self.allot(entries as f64, words, if words > 2.0 { 30.0 + words } else { 4.0 })
    }

    pub fn charge(&mut self, estimate: f64) -> Worked<()> {
        self.budget.charge_estimate(estimate)
    }

    /// Gives up early on `steps` similar steps if the cost of the first `done` shows that the rest cannot
    /// fit. `before` is what the budget had at the start. Early steps fill caches that later ones reuse, so
    /// it waits for several and allows a wide margin.
    pub fn stop_if_hopeless(&self, before: u64, done: usize, steps: usize) -> Worked<()> {
        let (spent, left) = ((before - self.budget.left()) as f64, self.budget.left() as f64);
        let hopeless = done >= 8 && spent / done as f64 * (steps - done) as f64 > 4.0 * left;
        if hopeless && spent > 0.02 * left { Err(crate::budget::too_much()) } else { Ok(()) }
    }

    /// Pays for making `entries` weights of `words` words, at `each` apiece.
    pub fn allot(&mut self, entries: f64, words: f64, each: f64) -> Worked<()> {
        self.budget.fits(entries * (8.0 + super::cost::bytes(words)))?;
        self.charge(entries * each + 60.0)
    }
}

/// The line is endless in a way that has no exact form here.
pub fn inexact() -> Error {
    Error::of_kind(ErrorKind::Inexact, message!("odds-inexact"))
}

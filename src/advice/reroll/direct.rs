//! Best play for known dice in a single round: the engine gives the odds of each choice. It suits a large hand with
//! few choices, and dice that explode.

use super::BestPlay;
use super::choices::Choices;
use super::puzzle::Puzzle;
use super::rules::Shown;
use crate::budget::Budget;
use crate::notation::Error;

/// The engine's usual work for a choice, as a multiple of its least.
const USUAL: f64 = 4.0;

pub struct Direct<'p> {
    puzzle: &'p Puzzle<'p>,
    roll: &'p [Shown],
    choices: Choices<'p>,
}

impl<'p> Direct<'p> {
    /// None unless the dice are known and there is at most one round.
    pub fn new(puzzle: &'p Puzzle<'p>, budget: &mut Budget) -> Result<Option<Self>, Error> {
        let rules = puzzle.rules;
        let Some(roll) = rules.roll.as_deref().filter(|_| rules.rounds <= 1) else { return Ok(None) };
        let may_reroll = rules.rounds == 1 && !puzzle.is_barred(roll, budget)?;
        Ok(Some(Self { puzzle, roll, choices: Choices::new(puzzle, roll, may_reroll) }))
    }

    pub fn likely_work(&self) -> f64 {
        self.choices.count() * self.puzzle.goal.average_work() * USUAL
    }

    pub fn best_play(&self, budget: &mut Budget) -> Result<BestPlay, Error> {
        let Self { puzzle, roll, choices } = self;
        let mut all = choices.all(budget)?;
        let worths = puzzle.goal.averages(all.iter().map(|rerolled| puzzle.held(roll, rerolled)), budget)?;
        let best = choices.best(&all, |one, other| {
            (&worths[one].part * &worths[other].whole).cmp(&(&worths[other].part * &worths[one].whole))
        });
        let [before, after] = [0, best].map(|choice| worths[choice].clone());
        Ok(BestPlay {
            before: puzzle.hand.aim.figure(before.part, before.whole),
            after: puzzle.hand.aim.figure(after.part, after.whole),
            outcomes_before: before.outcomes,
            outcomes_after: after.outcomes,
            reroll: all.swap_remove(best),
        })
    }
}

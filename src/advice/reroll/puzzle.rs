//! A line and its options, ready for any of the algorithms.

use super::goal::{Goal, Held};
use super::hand::Hand;
use super::kinds::Kinds;
use super::rules::{Rules, Shown};
use super::uses::Uses;
use crate::budget::{Budget, Pace};
use crate::notation::Error;

pub struct Puzzle<'p> {
    pub hand: &'p Hand<'p>,
    pub rules: &'p Rules,
    pub goal: Goal<'p>,
    /// Says where the game forbids a reroll.
    pub barring: Option<Goal<'p>>,
    /// These two have an entry for each term.
    pub uses: Vec<Uses>,
    pub kinds: Vec<Kinds>,
}

impl<'p> Puzzle<'p> {
    pub fn new(hand: &'p Hand<'p>, rules: &'p Rules, pace: Pace, budget: &mut Budget) -> Result<Self, Error> {
        // The line is copied for each goal, and again for the engine.
        budget.charge(4 * hand.program.spent().work)?;
        let (goal, barring) = (Goal::of_line(hand, pace), Goal::barring(hand, pace));
        let nodes = barring.iter().chain([&goal]).flat_map(|goal| goal.needed.nodes.iter().copied());
        let uses = Uses::of_each(hand, nodes, budget)?;
        let kinds = hand.terms.iter().zip(&uses).map(|(term, uses)| Kinds::new(term, uses, budget));
        let kinds = kinds.collect::<Result<_, _>>()?;
        Ok(Self { hand, rules, goal, barring, uses, kinds })
    }

    /// Whether any dice may be rerolled, up to the limit.
    pub fn is_free(&self) -> bool {
        let mut faces = self.hand.terms.iter().flat_map(|term| &term.faces);
        !self.rules.is_all_or_none && self.barring.is_none() && faces.all(|face| face.may_reroll)
    }

    pub fn kind_of(&self, die: Shown) -> Option<usize> {
        self.kinds[die.term].of(&self.hand.terms[die.term], die.value)
    }

    /// A roll in which the dice at the places `rerolled` are still to be rolled.
    pub fn held(&self, roll: &[Shown], rerolled: &[usize]) -> Vec<Held> {
        let mut held = vec![Held::default(); self.hand.terms.len()];
        for (place, die) in roll.iter().enumerate() {
            match rerolled.binary_search(&place) {
                Ok(_) => held[die.term].fresh += 1,
                Err(_) => held[die.term].shown.push(die.value),
            }
        }
        held
    }

    /// Whether the game makes this roll stand.
    pub fn is_barred(&self, roll: &[Shown], budget: &mut Budget) -> Result<bool, Error> {
        let Some(barring) = &self.barring else { return Ok(false) };
        let case = std::iter::once(self.held(roll, &[]));
        Ok(match barring.is_settled() {
            true => barring.values(case, budget)?.iter().any(|barred| *barred != 0),
            false => barring.averages(case, budget)?.iter().any(|barred| !barred.part.is_zero()),
        })
    }
}

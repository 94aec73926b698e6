//! The options, checked against the line's dice and the game's limits.

use super::hand::Hand;
use super::term::ABSENT;
use super::{RerollRules, have};
use crate::budget::Budget;
use crate::notation::Error;
use crate::wording::{Message, message};

const MOST_ROUNDS: i64 = 100;

/// One die of a roll.
#[derive(Clone, Copy)]
pub struct Shown {
    /// Its place among the hand's terms.
    pub term: usize,
    pub value: i64,
}

impl Shown {
    /// The die that a reroll would add, if there is one.
    pub fn absent(hand: &Hand) -> impl Iterator<Item = Self> {
        let added = (0..hand.terms.len()).filter(|term| hand.terms[*term].joins.is_some());
        added.map(|term| Self { term, value: ABSENT })
    }
}

pub struct Rules {
    /// In the order of the terms.
    pub roll: Option<Vec<Shown>>,
    /// Never above the number of dice in all the terms.
    pub limit: usize,
    pub rounds: usize,
    /// Whether every die that may be rerolled must be, if any is.
    pub is_all_or_none: bool,
    /// On the options that the game's limits overrode.
    pub notes: Vec<Message>,
}

impl Rules {
    pub fn new(given: RerollRules<'_>, hand: &Hand, budget: &mut Budget) -> Result<Self, Error> {
        if given.limit.is_some_and(i64::is_negative) {
            return Err(Error::new(message!("reroll-advice-negative-limit"))
                .with_hint(message!("reroll-advice-negative-limit-hint")));
        }
        let rule = hand.game.map(|game| game.rule);
        let rounds = given.rerolls.or(rule.and_then(|rule| rule.rounds).map(i64::from)).unwrap_or(1);
        if rounds < 0 {
            return Err(Error::new(message!("reroll-advice-negative-rounds"))
                .with_hint(message!("reroll-advice-negative-rounds-hint")));
        }
        if rounds > MOST_ROUNDS {
            return Err(Error::limit(message!("reroll-advice-too-many-rounds"))
                .with_hint(message!("reroll-advice-too-many-rounds-hint")));
        }
        let dice: usize = hand.terms.iter().map(|term| term.count).sum();
        let mut rules = Self {
            roll: None,
            limit: given.limit.map_or(dice, |limit| limit.min(dice as i64) as usize),
            rounds: rounds as usize,
            is_all_or_none: false,
            notes: Vec::new(),
        };
        if let Some(rule) = rule {
            let name = &rule.shown_name();
            if rule.is_all_or_none && rules.limit < hand.dice() {
                rules.notes.push(message!("reroll-advice-limit-ignored", name));
            }
            if let Some(most) = rule.rounds.filter(|most| rounds > i64::from(*most)) {
                rules.notes.push(message!("reroll-advice-rounds-capped", name, most));
                rules.rounds = most as usize;
            }
            let most = rule.most.map_or(dice, |most| most as usize);
            rules.limit = if rule.is_all_or_none { dice } else { rules.limit.min(most) };
            rules.is_all_or_none = rule.is_all_or_none && dice > 1;
        }
        if let Some(text) = given.have {
            rules.roll =
                Some(have::read(text, hand, budget)?.into_iter().chain(Shown::absent(hand)).collect());
        }
        Ok(rules)
    }
}

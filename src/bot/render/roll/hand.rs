//! An item that only draws playing cards, and so is answered with them and not with their total.

use super::dice::card_name;
use crate::notation::Card;
use crate::resolve::{Kind, Pool, Program, Question};
use crate::roll::{Fate, RolledItem};

/// A whole deck, with its jokers.
const MOST_CARDS: usize = 54;

pub struct Hand {
    kept: Vec<Card>,
    drawn: usize,
}

impl Hand {
    pub fn of(program: &Program, rolled: &RolledItem) -> Option<Self> {
        let Kind::Ask(question, pool) = &program.items[rolled.item].value.kind else { return None };
        let (Question::Sum, Pool::Numbers(cards)) = (&**question, &**pool) else { return None };
        let mut cards = &**cards;
        while let Pool::Select(.., inner) | Pool::Filter { pool: inner, .. } = cards {
            cards = inner;
        }
        let (Pool::Draw(_), [term]) = (cards, &rolled.record.terms[..]) else { return None };
        if !term.is_draw || term.dice.len() > MOST_CARDS {
            return None;
        }
        let kept = term.shown().into_iter().filter(|die| die.fate == Fate::Kept);
        let kept: Vec<Card> = kept.map(|die| die.card(program)).collect::<Option<_>>()?;
        (!kept.is_empty()).then_some(Self { kept, drawn: term.dice.len() })
    }

    pub fn names(&self) -> String {
        self.kept.iter().copied().map(card_name).collect::<Vec<_>>().join(" ")
    }

    /// Whether it has every card that was drawn, so that they need not be listed again.
    pub fn is_whole(&self) -> bool {
        self.kept.len() == self.drawn
    }

    pub fn has_several(&self) -> bool {
        self.kept.len() > 1
    }
}

//! The readings of dice and decks.

use super::{Reader, listed};
use crate::notation::Faces;
use crate::notation::ast::{Deck, Dice, Die, Expr, Face};
use crate::wording::{Fact, Joiner, Message, message};

/// A die of words with more faces than this is not spelt out.
const NAMED_FACES: usize = 4;

impl Reader<'_> {
    pub(super) fn dice(&self, dice: &Dice) -> Fact {
        let count = self.amount(&dice.count);
        let message = match &dice.die {
            Die::Numbered(Faces::Sides(sides)) => message!("reading-dice", count, sides = self.phrase(sides)),
            Die::Numbered(Faces::Fate) => message!("reading-fate-dice", count),
            Die::RareFate => message!("reading-rare-fate-dice", count),
            Die::Symbols(faces) if dice.count.plain() != Some(1) || faces.len() > NAMED_FACES => {
                message!("reading-symbol-dice", count)
            }
            die => message!("reading-listed-dice", count, faces = self.listed_faces(die)),
        };
        message.into()
    }

    pub(super) fn deck(&self, deck: &Deck) -> Message {
        match deck {
            Deck::Like(die) => message!("reading-deck", faces = self.listed_faces(die)),
            Deck::Shared => message!("reading-shared-deck"),
            Deck::Playing { has_jokers: false } => message!("reading-playing-cards"),
            Deck::Playing { has_jokers: true } => message!("reading-playing-cards-with-jokers"),
        }
    }

    fn listed_faces(&self, die: &Die) -> Fact {
        let faces = match die {
            Die::Numbered(Faces::Listed(runs)) => return self.runs(runs, Joiner::AND),
            Die::Numbered(Faces::Weighted(entries)) => {
                entries.iter().map(|entry| self.copied(self.run(&entry.run), Some(&entry.copies))).collect()
            }
            Die::Symbols(faces) | Die::Mixed(faces) => faces.iter().map(|face| self.face(face)).collect(),
            Die::Numbered(Faces::Sides(_) | Faces::Fate) | Die::RareFate => Vec::new(),
        };
        listed(faces.into_iter(), Joiner::AND)
    }

    fn face(&self, face: &Face) -> Fact {
        let symbols = message!("reading-symbol", name = face.text());
        let shown = match &face.numbers {
            None => symbols.into(),
            Some(numbers) if face.text().is_empty() => self.run(numbers),
            Some(numbers) => message!("reading-mixed-face", number = self.run(numbers), symbols).into(),
        };
        self.copied(shown, face.copies.as_ref())
    }

    fn copied(&self, face: Fact, copies: Option<&Expr>) -> Fact {
        match copies.filter(|copies| copies.plain() != Some(1)) {
            Some(copies) => message!("reading-copies", face, copies = self.phrase(copies)).into(),
            None => face,
        }
    }
}

//! What the buttons of one reply refer to.

use super::Question;
use super::stored::{live_context, live_question, stored_context, stored_question};
use super::tape::Draw;
use crate::games::Games;
use crate::resolve::Context;
use crate::store::{Entry, Secrecy, StoredCard, UserId};

/// A roll that drew more keeps none.
pub const MOST_DRAWN: usize = 1_000;

#[derive(Clone, Debug)]
pub struct Card {
    pub owner: UserId,
    pub secrecy: Secrecy,
    pub question: Question,
    /// As it was when the question was first asked, so that a button means the same to whoever presses it.
    pub context: Context,
    /// The dice behind a roll.
    pub drawn: Vec<Draw>,
}

impl Card {
    pub fn stored(&self) -> StoredCard {
        let drawn = if self.drawn.len() > MOST_DRAWN { &[] } else { &self.drawn[..] };
        StoredCard {
            question: stored_question(&self.question),
            context: stored_context(&self.context, &self.question.macros(&self.context)),
            drawn: drawn.iter().map(|draw| (draw.sides, draw.face)).collect(),
            result: Vec::new(),
            gm: None,
            waiting: None,
        }
    }

    /// None if any part of it is no longer known, such as a homebrew game: it would mean something else.
    /// None too for a line that has no answer, whose entry does not say who may see one.
    pub fn restored(entry: Entry, games: &Games) -> Option<Self> {
        let stored = entry.card.filter(|card| card.waiting.is_none())?;
        let context = live_context(&stored.context, games)?;
        Some(Self {
            owner: entry.person,
            secrecy: entry.secrecy,
            question: live_question(stored.question)?,
            context,
            drawn: stored.drawn.into_iter().map(|(sides, face)| Draw { sides, face }).collect(),
        })
    }
}

//! What the buttons of one reply refer to.

use super::question::AnyQuestion;
use super::request_context::RequestContext;
use super::stored::{live_context, stored_context};
use crate::bot::render::Called;
use crate::resolve::Context;
use crate::roll::RecordedDie;
use crate::store::{LogEntry, Secrecy, StoredButtonState, UserId};

/// The dice of a larger roll are not stored, so it cannot be partly rerolled.
pub const MOST_STORED_DICE: usize = 1_000;

#[derive(Clone)]
pub struct ButtonState {
    pub owner: UserId,
    pub secrecy: Secrecy,
    pub question: AnyQuestion,
    /// As it was when the question was first asked, so that a button means the same to whoever presses it.
    pub context: Context,
    /// The dice behind a roll.
    pub drawn: Vec<RecordedDie>,
}

impl ButtonState {
    /// Without `called`, its line is read again.
    pub fn stored(&self, called: Option<Called>) -> StoredButtonState {
        let Called { macros, revisions } = called.unwrap_or_else(|| Called {
            macros: self.question.macros(&self.context),
            revisions: self.revisions(),
        });
        let drawn = if self.drawn.len() > MOST_STORED_DICE { &[] } else { &self.drawn[..] };
        StoredButtonState {
            question: self.question.stored(),
            context: stored_context(&self.context, &macros),
            is_personal: false,
            revisions,
            drawn: drawn.iter().map(|draw| (draw.sides, draw.face)).collect(),
            result: Vec::new(),
            gm: None,
            waiting: None,
        }
    }

    /// None if part of it is no longer known, such as a homebrew game, since the line would then mean something else.
    /// Also none for a line that awaits clarification, whose entry does not give the answer's secrecy.
    pub fn restored(entry: LogEntry, request: &RequestContext) -> Option<Self> {
        let stored = entry.button_state.filter(|state| state.waiting.is_none())?;
        let context = live_context(&stored.context, &request.context.games)?;
        let state = Self {
            owner: entry.person,
            secrecy: entry.secrecy,
            question: request.registry.restore(&stored.question)?,
            context,
            drawn: stored.drawn.into_iter().map(|(sides, face)| RecordedDie { sides, face }).collect(),
        };
        // Dice that were rolled under one file must not be read or rerolled under another.
        let is_unchanged = state.context.games.has_revisions(&stored.revisions)
            && state.revisions().iter().all(|revision| stored.revisions.contains(revision));
        is_unchanged.then_some(state)
    }

    /// Of the server's own games that the line calls.
    fn revisions(&self) -> Vec<u32> {
        let games = &self.context.games;
        let program = (!games.uploaded().is_empty()).then(|| self.question.program(&self.context)).flatten();
        let calls = program.iter().flat_map(|program| &program.calls);
        games.revisions_of(calls.map(|call| &*call.game))
    }
}

//! Finds the stored roll that a reroll or a crit changes, and replaces it.

use super::{already_changed, too_large};
use crate::bot::dispatch::{AnyQuestion, ButtonState, Handled, RequestContext, expired};
use crate::bot::input::{Line, Query};
use crate::bot::protocol::{DOT, Placement, Problem, Reply, Words, clipped};
use crate::bot::render::Content;
use crate::budget::Pace;
use crate::roll::{Playback, RecordedDie, Rerolls, Retraced};
use crate::store::{Key, LogEntry, PastRoll, Secrecy, StoreError};
use crate::wording::{Kind, message};

pub struct OriginalRoll {
    pub key: Key,
    pub state: ButtonState,
    pub query: Query,
    pub past: PastRoll,
}

/// The result of a reroll or a crit, which nobody has seen yet.
pub struct ChangedRoll {
    pub content: Content,
    pub drawn: Vec<RecordedDie>,
    /// The new question, if the line has changed.
    pub question: Option<AnyQuestion>,
}

impl AsMut<Content> for ChangedRoll {
    fn as_mut(&mut self) -> &mut Content {
        &mut self.content
    }
}

impl OriginalRoll {
    /// Fails unless the caller may change the roll now. `not_roller` is the refusal for someone else's public roll.
    pub async fn find(request: &RequestContext, key: Key, not_roller: Kind) -> Result<Self, Problem> {
        let entry = request.store.entry(request.place(), key).await?.ok_or_else(expired)?;
        if entry.person != request.caller.user {
            return Err(if entry.secrecy == Secrecy::Public { Problem::new(not_roller) } else { expired() });
        }
        match entry.secrecy {
            Secrecy::Blind => return Err(Problem::new(message!("partial-reroll-blind"))),
            Secrecy::Gm if request.profiles.gm().is_none() => {
                return Err(Problem::new(message!("partial-reroll-no-gm"))
                    .with_hint(message!("partial-reroll-no-gm-hint")));
            }
            Secrecy::Public | Secrecy::Secret | Secrecy::Gm => {}
        }
        if request.store.is_rerolled(key).await? {
            return Err(already_changed());
        }
        Self::of(entry, request)
    }

    /// The roll in an entry, whether or not it may be changed.
    pub fn of(mut entry: LogEntry, request: &RequestContext) -> Result<Self, Problem> {
        let key = entry.key;
        let past = entry.roll.take().ok_or_else(expired)?.roll;
        let state = ButtonState::restored(entry, request).ok_or_else(expired)?;
        let query = state.question.query().filter(|_| state.question.is_roll()).ok_or_else(expired)?.clone();
        if state.drawn.is_empty() { Err(too_large()) } else { Ok(Self { key, state, query, past }) }
    }

    /// The new roll, to be stored along with a mark on this one. Only one press can set the mark, so nobody can choose
    /// among several tries.
    pub fn replace(self, request: &RequestContext, changed: ChangedRoll) -> Result<Handled<Reply>, Problem> {
        let ChangedRoll { content, drawn, question } = changed;
        let placement =
            if self.state.secrecy == Secrecy::Secret { Placement::Replace } else { Placement::NewMessage };
        let question = question.unwrap_or(self.state.question);
        let handled = request.deliver(ButtonState { question, drawn, ..self.state }, content, placement)?;
        Ok(handled.replacing(self.key, |error| match error {
            StoreError::Conflict => already_changed(),
            other => other.into(),
        }))
    }

    /// The number of the next reroll, counted from the first roll.
    pub fn next_number(&self) -> u32 {
        self.rerolls().times.saturating_add(1)
    }

    pub fn rerolls(&self) -> Rerolls {
        let past = self.past.reroll.as_ref();
        past.map(|past| Rerolls { times: past.times, spared: past.spared.clone() }).unwrap_or_default()
    }

    /// Says which roll a private message is about.
    pub fn heading(&self) -> Words {
        Words::new().strong(&self.past.result).plain(DOT).code(clipped(&self.past.line, 100))
    }

    pub fn line(&self) -> Result<Line, Problem> {
        let line = Line::read(&self.query.subject, &self.state.context).map_err(|_| line_changed())?;
        Ok(Line { program: line.program.allowing_moves().map_err(|_| too_large())?, ..line })
    }

    pub fn retrace<'a>(&self, line: &'a Line) -> Result<Retraced<'a>, Problem> {
        let mut played = Playback::new(&self.state.drawn);
        let play = line.best_play(self.query.ties, Pace::Quick).map_err(|_| too_large())?;
        let retraced = Retraced::new(&line.program, &mut played, Box::new(play), Pace::Quick);
        if played.has_diverged() || (retraced.is_ok() && !played.is_used_up()) {
            return Err(line_changed());
        }
        retraced.map_err(|_| too_large())
    }
}

fn line_changed() -> Problem {
    Problem::new(message!("partial-reroll-line-changed")).with_hint(message!("partial-reroll-by-hand-hint"))
}

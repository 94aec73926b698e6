//! Finds the stored roll that a reroll or a crit changes.

use super::{already_changed, unfit};
use crate::bot::dispatch::{ButtonState, RequestContext, expired};
use crate::bot::input::{Line, Query};
use crate::bot::protocol::Problem;
use crate::budget::Pace;
use crate::roll::{Playback, Retraced};
use crate::store::{Key, PastRoll, Secrecy};

pub struct OriginalRoll {
    pub key: Key,
    pub state: ButtonState,
    pub query: Query,
    pub past: PastRoll,
}

impl OriginalRoll {
    /// Fails unless the caller may change the roll now. `change` completes "Only whoever made a roll can".
    pub async fn find(request: &RequestContext, key: Key, change: &str) -> Result<Self, Problem> {
        let mut entry = request.store.entry(request.place(), key).await?.ok_or_else(expired)?;
        if entry.person != request.caller.user {
            let refusal = Problem::new(format!("Only whoever made a roll can {change}."));
            return Err(if entry.secrecy == Secrecy::Public { refusal } else { expired() });
        }
        match entry.secrecy {
            Secrecy::Blind => return Err(Problem::new("A blind roll cannot be rerolled.")),
            Secrecy::Gm if request.profiles.gm().is_none() => {
                return Err(Problem::new("That roll was for the GM, and this channel no longer has one.")
                    .with_hint("Name one with `/settings gm:@name`."));
            }
            Secrecy::Public | Secrecy::Secret | Secrecy::Gm => {}
        }
        if request.store.is_rerolled(key).await? {
            return Err(already_changed());
        }
        let past = entry.roll.take().ok_or_else(expired)?.roll;
        let state = ButtonState::restored(entry, request).ok_or_else(expired)?;
        let query = state.question.query().filter(|_| state.question.is_roll()).ok_or_else(expired)?.clone();
        if state.drawn.is_empty() { Err(unfit()) } else { Ok(Self { key, state, query, past }) }
    }

    /// Which reroll of the first roll comes next.
    pub fn next_time(&self) -> u32 {
        self.past.reroll.as_ref().map_or(1, |reroll| reroll.times.saturating_add(1))
    }

    pub fn line(&self) -> Result<Line, Problem> {
        Line::read(&self.query.subject, &self.state.context).map_err(|_| changed())
    }

    pub fn retrace<'a>(&self, line: &'a Line) -> Result<Retraced<'a>, Problem> {
        let mut played = Playback::new(&self.state.drawn);
        let retraced = Retraced::new(&line.program, &mut played, Pace::Quick);
        if played.has_diverged() || (retraced.is_ok() && !played.is_used_up()) {
            return Err(changed());
        }
        retraced.map_err(|_| unfit())
    }
}

fn changed() -> Problem {
    Problem::new("That line no longer rolls the same dice, since its game or the bot has changed.")
        .with_hint("Roll the dice that you want to replace with `/roll`.")
}

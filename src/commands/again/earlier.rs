//! The roll behind a button that changes it.

use super::{already_changed, unfit};
use crate::budget::Pace;
use crate::commands::card::Card;
use crate::commands::module::expired;
use crate::commands::tape::Draw;
use crate::commands::{Call, Line, Problem, Query, Question};
use crate::roll::{DiceSource, Retraced};
use crate::store::{Key, PastRoll, Secrecy};

pub struct Earlier {
    pub key: Key,
    pub card: Card,
    pub query: Query,
    pub past: PastRoll,
}

/// Stored dice, which note whether they are still the ones that the line asks for.
struct Playback<'a> {
    left: std::slice::Iter<'a, Draw>,
    has_strayed: bool,
}

impl Earlier {
    /// Only a roll that the caller may change now. `change` follows "can".
    pub async fn find(call: &Call, key: Key, change: &str) -> Result<Self, Problem> {
        let mut entry = call.tables.entry(call.place(), key).await?.ok_or_else(expired)?;
        if entry.person != call.caller.user {
            let refusal = Problem::new(format!("Only whoever made a roll can {change}."));
            return Err(if entry.secrecy == Secrecy::Public { refusal } else { expired() });
        }
        match entry.secrecy {
            Secrecy::Blind => return Err(Problem::new("A blind roll cannot be rerolled.")),
            Secrecy::Gm if call.profiles.gm().is_none() => {
                return Err(Problem::new("That roll was for the GM, and this channel no longer has one.")
                    .with_hint("Name one with `/settings gm:@name`."));
            }
            Secrecy::Public | Secrecy::Secret | Secrecy::Gm => {}
        }
        if call.tables.is_rerolled(key).await? {
            return Err(already_changed());
        }
        let past = entry.roll.take().ok_or_else(expired)?.roll;
        let card = Card::restored(entry, &call.context.games).ok_or_else(expired)?;
        let Question::Roll(query) = card.question.clone() else { return Err(expired()) };
        if card.drawn.is_empty() { Err(unfit()) } else { Ok(Self { key, card, query, past }) }
    }

    /// Which reroll of the first roll comes next.
    pub fn next_time(&self) -> u32 {
        self.past.reroll.as_ref().map_or(1, |reroll| reroll.times.saturating_add(1))
    }

    pub fn line(&self) -> Result<Line, Problem> {
        Line::read(&self.query.subject, &self.card.context).map_err(|_| changed())
    }

    pub fn retrace<'a>(&self, line: &'a Line) -> Result<Retraced<'a>, Problem> {
        let mut played = Playback { left: self.card.drawn.iter(), has_strayed: false };
        let retraced = Retraced::new(&line.program, &mut played, Pace::Quick);
        if played.has_strayed || (retraced.is_ok() && played.left.len() > 0) {
            return Err(changed());
        }
        retraced.map_err(|_| unfit())
    }
}

impl DiceSource for Playback<'_> {
    fn draw(&mut self, sides: u64) -> u64 {
        let stored = self.left.next().filter(|draw| draw.sides == sides && draw.face < sides);
        self.has_strayed |= stored.is_none();
        stored.map_or(0, |draw| draw.face)
    }
}

fn changed() -> Problem {
    Problem::new("That line no longer rolls the same dice, since its game or the bot has changed.")
        .with_hint("Roll the dice that you want to replace with `/roll`.")
}

//! Hit points: what an entry starts with, and how they are shown.

use super::rights::Viewer;
use super::rolls::Roller;
use super::status;
use crate::bot::dispatch::RequestContext;
use crate::bot::input::SingleRoll;
use crate::bot::protocol::Problem;
use crate::resolve::Type;
use crate::store::{Cast, Combatant, Counter};
use crate::wording::{Fact, Joiner, Message, message};

const MOST: i64 = 1_000_000_000;

/// The `hp` option.
pub enum StartingHp {
    Fixed(Counter),
    Dice(Box<SingleRoll>),
}

impl StartingHp {
    pub fn read(typed: &str, request: &RequestContext) -> Result<Self, Problem> {
        let number = |text: &str| text.trim().parse::<i64>().ok();
        let fixed = |value, top| match (1..=MOST).contains(&top) && (0..=top).contains(&value) {
            true => Ok(Self::Fixed(Counter { now: value, top })),
            false => Err(refusal()),
        };
        if let Some((value, top)) =
            typed.split_once('/').and_then(|(value, top)| number(value).zip(number(top)))
        {
            return fixed(value, top);
        }
        let single = SingleRoll::read(typed, &request.context)?;
        match single.item().value.as_constant() {
            _ if single.item().kind == Type::Truth => Err(refusal()),
            Some(top) if !single.line.program.reads_secret() => fixed(top, top),
            _ => Ok(Self::Dice(Box::new(single))),
        }
    }

    /// Dice give at least 1, so that nothing joins a fight already down. Gives none to an entry that shows its
    /// character's, since two counters would drift apart.
    pub fn give(
        &self,
        entry: &mut Combatant,
        cast: &Cast,
        roller: &mut Roller,
    ) -> Result<Option<Counter>, Problem> {
        if let Some(character) = entry.played_character(cast).filter(|character| !character.secret) {
            if character.sheet.hit_points().is_some() {
                return Ok(None);
            }
            entry.copy_of = Some(character.id);
        }
        let counter = match self {
            Self::Fixed(counter) => *counter,
            Self::Dice(single) => {
                let is_secret = entry.hidden || entry.is_monster;
                let top = roller.roll_dice(single, entry, is_secret)?.score.value.max(1);
                (top <= MOST).then_some(Counter { now: top, top }).ok_or_else(refusal)?
            }
        };
        entry.counters.set_hit_points(counter);
        Ok(Some(counter))
    }
}

fn refusal() -> Problem {
    Problem::new(message!("init-bad-hp", most = MOST)).with_hint(message!("init-bad-hp-hint"))
}

/// All that the table is told of a monster's hit points.
pub fn condition(Counter { now: value, top }: Counter) -> Message {
    let condition = match value {
        ..=0 => "down",
        _ if value <= top / 2 => "bloodied",
        _ if value < top => "hurt",
        _ => "unhurt",
    };
    message!("init-condition", condition = Fact::Choice(condition))
}

/// An entry's hit points and statuses, if it has any.
pub fn state(entry: &Combatant, cast: &Cast, viewer: Viewer) -> Option<String> {
    let character = entry.played_character(cast);
    let character = character.filter(|character| viewer.may_read(character));
    let hp = character.map_or(&entry.counters, |character| &character.sheet).hit_points();
    let hp = hp.map(|hp| match viewer.sees_numbers(entry) {
        true => message!("init-hp", value = hp.now, top = hp.top),
        false => condition(hp),
    });
    let parts: Vec<Message> = hp.into_iter().chain(entry.statuses.iter().map(status::shown)).collect();
    (!parts.is_empty()).then(|| message!("init-state", parts = Joiner::COMMAS.list(parts)).to_string())
}

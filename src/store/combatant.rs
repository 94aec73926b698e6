//! One entry of a turn order.
//! This JSON is a released format: add fields with `#[serde(default)]`, and rename none.

use serde::{Deserialize, Serialize};

use super::{Cast, Character, DeckCard, Key, Player, Sheet, StoredDice, StoredSource};
use crate::notation::handle;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Combatant {
    /// An entry from before there were ids keeps the one that it gets when it is next written.
    #[serde(default = "Key::new")]
    pub id: Key,
    /// The user's text.
    pub name: String,
    pub owner: Player,
    pub initiative: Initiative,
    /// As in the round's first pass.
    pub value: i64,
    /// The card that gave the value.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub card: Option<DeckCard>,
    pub hidden: bool,
    pub stage: Stage,
    /// The entries of a group share a value and a turn.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub group: Option<Key>,
    /// A monster's numbers are secret, its turn pings nobody, and it has no turn while it is down.
    #[serde(default)]
    pub is_monster: bool,
    /// Its own hit points and other counters.
    #[serde(default, skip_serializing_if = "Sheet::is_empty")]
    pub counters: Sheet,
    /// The character that its counters were copied from, and whose other entries it reads.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub copy_of: Option<Key>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub statuses: Vec<Status>,
}

/// What an entry's value comes from when it is rolled anew.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Initiative {
    Fixed(i64),
    Dice(StoredDice),
    /// A new card each round, from the channel's deck.
    Card,
}

/// A place in the order, as it was rolled or dealt.
#[derive(Clone, Debug, PartialEq)]
pub struct Score {
    pub value: i64,
    pub card: Option<DeckCard>,
}

/// Where an entry stands in the present pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    Waiting,
    Acting,
    Done,
    /// It joined after its place had gone by.
    Late,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Status {
    /// The user's text.
    pub name: String,
    /// Without one it stays until it is taken off.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub countdown: Option<Countdown>,
}

/// A round of it has gone by each time that the turn in which it was set comes again.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Countdown {
    pub rounds_left: u32,
    /// The round in which it was set or last counted.
    pub(super) counted: u32,
    /// The entry whose turn it was. If that turn does not come, it is counted when the round ends.
    pub(super) turn_of: Option<Key>,
}

impl Combatant {
    /// With nothing rolled yet.
    pub fn new(name: String, owner: Player, initiative: Initiative) -> Self {
        Self {
            id: Key::new(),
            name,
            owner,
            initiative,
            value: 0,
            card: None,
            hidden: false,
            stage: Stage::Waiting,
            group: None,
            is_monster: false,
            counters: Sheet::default(),
            copy_of: None,
            statuses: Vec::new(),
        }
    }

    pub fn with_score(self, Score { value, card }: Score) -> Self {
        Self { value, card, ..self }
    }

    pub fn score(&self) -> Score {
        Score { value: self.value, card: self.card.clone() }
    }

    /// The same for all who share a turn, and for nobody else.
    pub fn turn_id(&self) -> Key {
        self.group.unwrap_or(self.id)
    }

    pub fn has_secret_numbers(&self) -> bool {
        self.is_monster && self.has_sheet()
    }

    pub fn has_sheet(&self) -> bool {
        !self.counters.is_empty() || self.copy_of.is_some()
    }

    /// Its owner's character, if it stands for that and has no numbers of its own. It must be named after the
    /// character or the player, since a player may also add a pet.
    pub fn played_character<'a>(&self, cast: &'a Cast) -> Option<&'a Character> {
        if self.is_monster || self.has_sheet() {
            return None;
        }
        let character = cast.owned_by(self.owner.id).find(|character| character.in_use)?;
        let (name, full) = (handle(&self.name), handle(&character.name));
        let is_named = name == full || full.split('_').next() == Some(&name) || self.name == self.owner.name;
        is_named.then_some(character)
    }

    /// A player at 0 still has a turn, for a death save or a last word.
    pub fn is_out(&self) -> bool {
        self.is_monster && self.counters.hit_points().is_some_and(|hp| hp.now <= 0)
    }

    /// Counts its statuses down as a turn begins, and returns the names of those that end.
    pub(super) fn count_down(&mut self, round: u32, turn_of: Option<Key>) -> Vec<String> {
        let has_ended = |status: &mut Status| {
            let Some(countdown) = &mut status.countdown else { return false };
            let has_come = countdown.turn_of.is_some() && countdown.turn_of == turn_of;
            let whole_rounds = if has_come { round } else { round.saturating_sub(1) };
            let gone = whole_rounds.saturating_sub(countdown.counted);
            countdown.counted += gone;
            countdown.rounds_left = countdown.rounds_left.saturating_sub(gone);
            countdown.rounds_left == 0
        };
        self.statuses.extract_if(.., has_ended).map(|status| status.name).collect()
    }
}

impl Initiative {
    /// Whether it holds entries of a secret sheet. Only someone who could read them may own it, since it is exported.
    pub fn holds_secrets(&self) -> bool {
        let Self::Dice(dice) = self else { return false };
        dice.context.macros.iter().any(|used| used.source == Some(StoredSource::SecretSheet))
    }
}

impl From<i64> for Score {
    fn from(value: i64) -> Self {
        Self { value, card: None }
    }
}

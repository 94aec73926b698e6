//! A channel's turn order, with what outlasts one fight.
//! This JSON is a released format: add fields with `#[serde(default)]`, and rename none.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::{Address, Combatant, DeckCard, Document, Export, Fight, Initiative, Key, UserId, limits};

/// How many people's most recent name and dice a channel remembers, to fill in the Join form.
const JOINERS: usize = 50;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct TurnOrder {
    pub fight: Fight,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cleared: Option<Cleared>,
    /// The most recent is last.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub joined: Vec<Joined>,
}

/// The fight that was cleared last, which can be brought back.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cleared {
    pub key: Key,
    pub fight: Fight,
}

/// What someone last joined with, as they typed it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Joined {
    pub person: UserId,
    pub name: String,
    pub dice: String,
}

impl Fight {
    /// The initiative cards on the list, with one for a whole group.
    pub fn cards_in_play(&self) -> Vec<DeckCard> {
        self.turns().iter().filter_map(|turn| self.entries()[turn[0]].card.clone()).collect()
    }
}

impl TurnOrder {
    /// Returns the key that restores the fight.
    pub fn clear(&mut self) -> Key {
        let key = Key::new();
        self.cleared = Some(Cleared { key, fight: std::mem::take(&mut self.fight) });
        key
    }

    pub fn last_joined(&self, person: UserId) -> Option<&Joined> {
        self.joined.iter().find(|joined| joined.person == person)
    }

    pub fn remember(&mut self, joined: Joined) {
        self.joined.retain(|earlier| earlier.person != joined.person);
        self.joined.push(joined);
        self.joined.drain(..self.joined.len().saturating_sub(JOINERS));
    }

    fn cleared_entries(&self) -> &[Combatant] {
        self.cleared.as_ref().map_or(&[], |cleared| cleared.fight.entries())
    }
}

impl Document for TurnOrder {
    const KIND: &'static str = "turn_order";
    const FORMAT: u32 = 3;
    const LIFETIME: Option<Duration> = Some(limits::days(90));

    fn format(&self) -> u32 {
        let fights = [&self.fight].into_iter().chain(self.cleared.iter().map(|cleared| &cleared.fight));
        let has_languages = fights
            .flat_map(Fight::entries)
            .any(|entry| matches!(&entry.initiative, Initiative::Dice(dice) if dice.context.has_languages()));
        if has_languages { Self::FORMAT } else { 2 }
    }

    fn people(&self) -> Vec<UserId> {
        let owners = self.fight.entries().iter().chain(self.cleared_entries()).map(|entry| entry.owner.id);
        owners.chain(self.joined.iter().map(|joined| joined.person)).collect()
    }

    fn export(&self, address: Address, export: &mut Export) {
        let person = export.person;
        let own = |entries: &[Combatant]| -> Vec<Combatant> {
            entries.iter().filter(|entry| entry.owner.id == person).cloned().collect()
        };
        let data = json!({
            "entries": own(self.fight.entries()),
            "cleared": own(self.cleared_entries()),
            "joined": self.last_joined(person),
        });
        export.add_part(Self::KIND, address, data);
    }

    fn forget(mut self, person: UserId) -> Option<Self> {
        self.fight.remove_all_of(person);
        if let Some(cleared) = &mut self.cleared {
            cleared.fight.remove_all_of(person);
        }
        self.cleared.take_if(|cleared| cleared.fight.entries().is_empty());
        self.joined.retain(|joined| joined.person != person);
        (self != Self::default()).then_some(self)
    }
}

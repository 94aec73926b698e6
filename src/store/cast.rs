//! A channel's characters, and the changes to counters that can still be undone.
//! This JSON is a released format: add fields with `#[serde(default)]`, and rename none.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::documents::sql;
use super::{
    Address, ChannelId, Document, Export, ExportedCharacters, Key, Place, Sheet, Store, StoreError, UserId,
    limits,
};

/// Everyone's characters in a channel. They are one document, so that a roll reads them with its settings and a
/// change to several is made at once.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Cast {
    pub characters: Vec<Character>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Character {
    /// Buttons hold this, so that they never reach a later character of the same name.
    pub id: Key,
    /// The user's text.
    pub name: String,
    pub owner: UserId,
    pub secret: bool,
    /// True of at most one of each person's.
    pub in_use: bool,
    pub sheet: Sheet,
}

impl Cast {
    /// A thread shares the characters of its channel, which is `parent`.
    pub fn address(place: Place, parent: Option<ChannelId>) -> Address {
        Address::channel(Place { channel: parent.unwrap_or(place.channel), ..place })
    }

    pub fn owned_by(&self, owner: UserId) -> impl Iterator<Item = &Character> {
        self.characters.iter().filter(move |character| character.owner == owner)
    }

    /// Adds a character, in the place of any with its id. If it is in use, its owner's others no longer are.
    pub fn put(&mut self, new: Character) {
        for other in self.characters.iter_mut().filter(|other| other.owner == new.owner) {
            other.in_use &= !new.in_use;
        }
        match self.characters.iter_mut().find(|old| old.id == new.id) {
            Some(old) => *old = new,
            None => self.characters.push(new),
        }
    }

    /// An empty cast is not stored.
    pub fn unless_empty(self) -> Option<Self> {
        (!self.characters.is_empty()).then_some(self)
    }
}

impl Document for Cast {
    const KIND: &'static str = "cast";
    const FORMAT: u32 = 2;
    const LIFETIME: Option<Duration> = None;

    fn format(&self) -> u32 {
        if self.characters.iter().any(|character| character.sheet.has_languages()) { Self::FORMAT } else { 1 }
    }

    fn people(&self) -> Vec<UserId> {
        self.characters.iter().map(|character| character.owner).collect()
    }

    fn export(&self, address: Address, export: &mut Export) {
        let (server, characters) = (address.server, self.owned_by(export.person).cloned().collect());
        export.characters.extend(address.in_channel().map(|channel| ExportedCharacters {
            server,
            channel,
            characters,
        }));
    }

    fn forget(mut self, person: UserId) -> Option<Self> {
        self.characters.retain(|character| character.owner != person);
        self.unless_empty()
    }
}

impl Store {
    /// A person's characters in the channels where they changed last, the newest first.
    pub async fn characters_of(&self, person: UserId) -> Result<Vec<Character>, StoreError> {
        let mut all = Vec::new();
        for found in
            sql::latest_holding(&self.database, Cast::KIND, person, limits::CASTS_TO_COPY_FROM).await?
        {
            all.extend(found.loaded.decode::<Cast>()?.owned_by(person).cloned());
        }
        all.sort_by_key(|character| std::cmp::Reverse(character.id));
        Ok(all)
    }
}

/// What one `/track` did. Undoing it deletes it, so it is undone only once.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CounterChange {
    pub by: UserId,
    pub counter: String,
    /// Whether only `by` was shown it.
    pub secret: bool,
    pub steps: Vec<CounterStep>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct CounterStep {
    /// The id of the character or other sheet.
    pub sheet: Key,
    /// How far the counter really moved.
    pub added: i64,
}

impl Document for CounterChange {
    const KIND: &'static str = "counter_change";
    const FORMAT: u32 = 1;
    const LIFETIME: Option<Duration> = Some(limits::days(limits::UNDO_DAYS));

    fn people(&self) -> Vec<UserId> {
        vec![self.by]
    }

    /// Without the steps, which could tell what was left of a counter that the person may not see.
    fn export(&self, address: Address, export: &mut Export) {
        export.add_part(Self::KIND, address, json!({ "counter": self.counter }));
    }

    fn forget(self, _: UserId) -> Option<Self> {
        None
    }
}

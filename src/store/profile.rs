//! The settings and macros of a person, a channel or a server.

use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::{
    Address, ChannelId, Document, Draft, Export, Freshness, Holder, Place, SharedMacros, StoreError, UserId,
};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Profile {
    #[serde(default)]
    pub settings: Settings,
    /// In order of name.
    #[serde(default)]
    pub macros: Vec<OwnedMacro>,
}

/// Each value is stored as the word that chose it. One that is not set comes from the next wider scope.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub game: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub dialect: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ties: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub style: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub gm: Option<Gm>,
    /// Whether `[[ ]]` in messages is rolled. Only a channel or a server has it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub inline: Option<bool>,
    /// That of public replies: a language's code, or a word that is none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub language: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Gm {
    pub id: UserId,
    pub name: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OwnedMacro {
    pub author: UserId,
    #[serde(rename = "macro")]
    pub saved: StoredMacro,
}

/// Stored as text with its dialect, not as a parsed tree, so that it keeps its meaning as the notation grows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredMacro {
    pub name: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub parameters: Vec<String>,
    pub dice: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub dialect: Option<String>,
    /// The codes of the languages beside English that it was written in.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub languages: Vec<String>,
    /// The macros and games that `dice` referred to when it was saved.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub calls: Vec<StoredCall>,
    /// Present if it is an entry of a sheet, which a stored line has used.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub source: Option<StoredSource>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum StoredSource {
    Sheet,
    SecretSheet,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum StoredCall {
    Macro(String),
    Game(String),
}

/// How near a profile is to whoever is asking.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Scope {
    Me,
    Channel,
    /// The channel that holds a thread.
    Parent,
    Server,
}

/// The profiles that apply to one person in one place.
#[derive(Clone, Debug)]
pub struct Profiles {
    nearest_first: Vec<(Scope, Arc<Profile>)>,
    pub freshness: Freshness,
    /// Why they are not current.
    pub error: Option<StoreError>,
}

impl Settings {
    /// Overwrites each personal setting that `other` sets.
    pub fn overlay(&mut self, other: Self) {
        let Self { game, dialect, ties, style, gm, inline, language } = std::mem::take(self);
        *self = Self {
            game: other.game.or(game),
            dialect: other.dialect.or(dialect),
            ties: other.ties.or(ties),
            style: other.style.or(style),
            gm: other.gm.or(gm),
            inline,
            language: other.language.or(language),
        };
    }
}

impl Draft<Profile> {
    pub fn edit<T>(&mut self, change: impl FnOnce(&mut Profile) -> T) -> T {
        let mut profile = self.document.take().unwrap_or_default();
        let outcome = change(&mut profile);
        self.document = profile.unless_empty();
        outcome
    }
}

impl Profile {
    /// An empty profile is not stored.
    fn unless_empty(self) -> Option<Self> {
        (self != Self::default()).then_some(self)
    }

    pub fn find(&self, name: &str) -> Option<&OwnedMacro> {
        self.macros.iter().find(|owned| owned.saved.name == name)
    }

    /// Adds a macro, replacing any of the same name.
    pub fn put(&mut self, new: OwnedMacro) {
        match self.macros.binary_search_by(|owned| owned.saved.name.cmp(&new.saved.name)) {
            Ok(place) => self.macros[place] = new,
            Err(place) => self.macros.insert(place, new),
        }
    }

    pub fn macros_by(&self, author: UserId) -> Vec<StoredMacro> {
        self.macros.iter().filter(|owned| owned.author == author).map(|owned| owned.saved.clone()).collect()
    }
}

impl Document for Profile {
    const KIND: &'static str = "profile";
    const FORMAT: u32 = 3;
    const LIFETIME: Option<Duration> = None;

    fn format(&self) -> u32 {
        let has_languages = self.macros.iter().any(|owned| !owned.saved.languages.is_empty());
        if self.settings.language.is_some() || has_languages { Self::FORMAT } else { 2 }
    }

    fn people(&self) -> Vec<UserId> {
        self.macros
            .iter()
            .map(|owned| owned.author)
            .chain(self.settings.gm.as_ref().map(|gm| gm.id))
            .collect()
    }

    /// Settings and macros have their own sections, since an import reads them back.
    fn export(&self, address: Address, export: &mut Export) {
        let person = export.person;
        let macros = self.macros_by(person);
        if address.holder == Holder::Person(person) {
            (export.settings, export.macros) = (self.settings.clone(), macros);
            return;
        }
        if !macros.is_empty() {
            export.shared_macros.push(SharedMacros {
                server: address.server,
                channel: address.in_channel(),
                macros,
            });
        }
        if let Some(gm) = self.settings.gm.as_ref().filter(|gm| gm.id == person) {
            export.add_part(Self::KIND, address, json!({ "gm": gm }));
        }
    }

    fn forget(mut self, person: UserId) -> Option<Self> {
        self.macros.retain(|owned| owned.author != person);
        self.settings.gm.take_if(|gm| gm.id == person);
        self.unless_empty()
    }
}

impl Profiles {
    /// The scopes that apply to a person in a place, the nearest first, and where each is kept.
    pub(super) fn addresses(
        person: UserId,
        place: Place,
        parent: Option<ChannelId>,
    ) -> (Vec<Scope>, Vec<Address>) {
        let all = [
            Some((Scope::Me, Address::person(person))),
            Some((Scope::Channel, Address::channel(place))),
            parent.map(|channel| (Scope::Parent, Address::channel(Place { channel, ..place }))),
            place.server.map(|server| (Scope::Server, Address::server(server))),
        ];
        all.into_iter().flatten().unzip()
    }

    pub(super) fn new(
        scopes: Vec<Scope>,
        found: Vec<Option<Arc<Profile>>>,
        freshness: Freshness,
        error: Option<StoreError>,
    ) -> Self {
        let found = scopes.into_iter().zip(found).filter_map(|(scope, profile)| Some((scope, profile?)));
        Self { nearest_first: found.collect(), freshness, error }
    }

    pub fn iter(&self) -> impl Iterator<Item = (Scope, &Profile)> {
        self.nearest_first.iter().map(|(scope, profile)| (*scope, &**profile))
    }

    /// Only this scope and the wider ones.
    pub fn from(&self, nearest: Scope) -> Self {
        let wider = self.nearest_first.iter().filter(|(scope, _)| *scope >= nearest);
        Self { nearest_first: wider.cloned().collect(), ..*self }
    }

    /// With another profile, or none, for one scope.
    pub fn with(&self, scope: Scope, profile: Option<Profile>) -> Self {
        let others = self.nearest_first.iter().filter(|(other, _)| *other != scope).cloned();
        let mut nearest_first: Vec<_> =
            others.chain(profile.map(|profile| (scope, Arc::new(profile)))).collect();
        nearest_first.sort_by_key(|(scope, _)| *scope);
        Self { nearest_first, ..*self }
    }

    /// The nearest scope that has a setting, and its value.
    pub fn setting<'a, T>(&'a self, of: impl Fn(&'a Settings) -> Option<T>) -> Option<(Scope, T)> {
        self.iter().find_map(|(scope, profile)| Some((scope, of(&profile.settings)?)))
    }

    /// The same, leaving out the person's own.
    pub fn shared_setting<'a, T>(&'a self, of: impl Fn(&'a Settings) -> Option<T>) -> Option<(Scope, T)> {
        let mut shared = self.iter().filter(|(scope, _)| *scope != Scope::Me);
        shared.find_map(|(scope, profile)| Some((scope, of(&profile.settings)?)))
    }

    /// A person's own choice never counts here, or anyone could make themselves the reader of others' rolls.
    pub fn channel_gm(&self) -> Option<(Scope, &Gm)> {
        self.shared_setting(|settings| settings.gm.as_ref())
    }

    /// Who this person's rolls for the GM go to: the channel's, or else their own.
    pub fn gm(&self) -> Option<(Scope, &Gm)> {
        self.channel_gm().or_else(|| self.setting(|settings| settings.gm.as_ref()))
    }
}

//! One request, with all that answering it may need.

use std::sync::Arc;

use super::card::Card;
use super::module::expired;
use super::roll::Doubts;
use super::stored::live_macro;
use super::tape::Tape;
use super::{Block, Caller, Choice, Layout, Person, Problem, Words, clipped};
use crate::games::{Game, Games};
use crate::notation::Dialect;
use crate::resolve::{Context, Macros, Ties};
use crate::roll::DiceSource;
use crate::store::{
    Entry, Freshness, Key, NamedRoll, PastRoll, Place, Profiles, Scope, Secrecy, StoreError, Tables, UserId,
};

/// As a game or a dialect, it overrides a wider scope's with none at all.
pub const NONE: &str = "none";

/// Gives each roll its own dice, so that none waits for another.
pub type FreshDice = dyn Fn() -> Box<dyn DiceSource + Send> + Send + Sync;

#[derive(Clone)]
pub struct Call {
    pub caller: Caller,
    pub tables: Tables,
    pub profiles: Profiles,
    /// The caller's dialect, game and macros, here.
    pub context: Context,
    /// The tie rule that is set, which gives way to a command's own.
    pub ties: Option<Ties>,
    /// The channel's GM.
    pub gm: Option<UserId>,
    pub layout: Layout,
    /// For a roll that the caller types.
    pub doubts: Doubts,
    dice: Arc<FreshDice>,
}

impl Caller {
    pub fn place(&self) -> Place {
        Place { server: self.server, channel: self.channel }
    }
}

impl Call {
    pub async fn new(
        caller: Caller,
        tables: Tables,
        games: Games,
        layout: Layout,
        doubts: Doubts,
        dice: Arc<FreshDice>,
    ) -> Self {
        let profiles = tables.profiles(caller.user, caller.place(), caller.parent).await;
        let game = profiles.setting(|settings| settings.game.as_deref());
        let dialect = profiles.setting(|settings| settings.dialect.as_deref());
        let context = Context {
            dialect: dialect.and_then(|(_, name)| Dialect::named(name)),
            game: game.and_then(|(_, name)| games.named(name).cloned()),
            games,
            macros: macros_from(&profiles, Scope::Me),
        };
        let ties = profiles.setting(|settings| Ties::named(settings.ties.as_deref()?)).map(|(_, ties)| ties);
        let gm = profiles.channel_gm().map(|(_, gm)| gm.id);
        Self { caller, tables, profiles, context, ties, gm, layout, doubts, dice }
    }

    pub fn place(&self) -> Place {
        self.caller.place()
    }

    /// The game that the channel plays, whatever the caller has set for themselves.
    pub fn table_game(&self) -> Option<&Arc<Game>> {
        let (_, name) = self.profiles.shared_setting(|settings| settings.game.as_deref())?;
        self.context.games.named(name)
    }

    pub fn dice(&self) -> Tape {
        Tape::new((self.dice)())
    }

    /// Refuses what must not be done on settings that may be out of date.
    pub fn current(&self) -> Result<(), StoreError> {
        self.profiles.error.map_or(Ok(()), Err)
    }

    /// Says so if a line was not read as the caller's settings would have it.
    pub fn caveat(&self) -> Option<Block> {
        let words = match self.profiles.freshness {
            Freshness::Current => {
                let (_, game) = self.profiles.setting(|settings| settings.game.as_deref())?;
                let game = (game != NONE && self.context.game.is_none()).then(|| clipped(game, 40))?;
                format!("The game in `/settings`, `{game}`, is no longer installed, so none was used.")
            }
            Freshness::LastKnown => {
                "The bot cannot reach its store, so this used the settings and macros that it last knew."
                    .into()
            }
            Freshness::Partial => {
                let dialect = self.context.dialect.map(|dialect| format!("the {} dialect", dialect.name()));
                format!(
                    "The bot cannot reach its store, so settings and macros may be missing. This was read with {}.",
                    dialect.as_deref().unwrap_or("no dialect")
                )
            }
        };
        Some(Words::new().marked(&words).aside())
    }

    /// Puts a roll into history, with the next batch.
    pub fn record_for(&self, roller: &Person, secrecy: Secrecy, roll: PastRoll) {
        self.tables.record(&Entry {
            key: Key::new(),
            place: self.place(),
            person: roller.id,
            secrecy: self.caller.kept_as(secrecy),
            typed: Vec::new(),
            roll: Some(NamedRoll { name: roller.name.clone(), roll }),
            card: None,
        });
    }

    /// The card behind a button, if it is public or the caller's own secret. A roll for the GM has no such
    /// buttons, whatever id is sent.
    pub async fn card(&self, key: Key) -> Result<Card, Problem> {
        let allowed = |entry: &Entry| match entry.secrecy {
            Secrecy::Public => true,
            Secrecy::Secret => entry.person == self.caller.user,
            Secrecy::Gm | Secrecy::Blind => false,
        };
        let entry = self.tables.entry(self.place(), key).await?.filter(allowed);
        entry.and_then(|entry| Card::restored(entry, &self.context.games)).ok_or_else(expired)
    }
}

/// The macros of a scope and of every wider one.
pub fn macros_from(profiles: &Profiles, nearest: Scope) -> Macros {
    let stored =
        profiles.iter().filter(|(scope, _)| *scope >= nearest).flat_map(|(_, profile)| &profile.macros);
    Macros::new(stored.filter_map(|owned| live_macro(&owned.saved)).map(Arc::new))
}

impl From<StoreError> for Problem {
    fn from(error: StoreError) -> Self {
        let (message, hint) = match error {
            StoreError::Unavailable => (
                "The bot cannot reach its store just now, so nothing was changed.",
                "Try again in a moment. Plain rolls and odds still work.",
            ),
            StoreError::Broken => (
                "The bot cannot reach its store until a fault there is mended, so nothing was changed.",
                "Tell whoever runs the bot. Plain rolls and odds still work.",
            ),
            StoreError::Uncertain => (
                "The bot's store stopped answering, so that may or may not have been saved.",
                "Check in a moment before you try again.",
            ),
            StoreError::Conflict => {
                ("Someone else changed that at the same moment, so nothing was changed.", "Try again.")
            }
            StoreError::Unreadable => (
                "The bot cannot read what is stored for that, so nothing was changed.",
                "A newer version may have saved it. Tell whoever runs the bot.",
            ),
            StoreError::TooLarge => (
                "That is more than the bot can store in one place, so nothing was changed.",
                "Remove something first.",
            ),
        };
        Self::new(message).with_hint(hint)
    }
}

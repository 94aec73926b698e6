//! One request, with all that answering it may need.

use std::sync::Arc;

use super::button_state::ButtonState;
use super::buttons::expired;
use super::feature::Registry;
use super::question::Ambiguity;
use super::stored::live_macro;
use crate::bot::protocol::{Block, Caller, Choice, Layout, Problem, Words, clipped};
use crate::games::{Game, Games};
use crate::notation::Dialect;
use crate::resolve::{Context, Macros, Ties};
use crate::roll::{DiceSource, RewindableDice};
use crate::store::{Freshness, Key, LogEntry, Place, Profiles, Scope, Secrecy, Store, StoreError, UserId};

/// The value of a game or dialect setting that switches off what a wider scope has set.
pub const NONE: &str = "none";

/// Gives each roll its own dice, so that none waits for another.
pub type FreshDice = dyn Fn() -> Box<dyn DiceSource + Send> + Send + Sync;

#[derive(Clone)]
pub struct RequestContext {
    pub caller: Caller,
    pub registry: Registry,
    pub store: Store,
    pub profiles: Profiles,
    /// The caller's dialect, game and macros, here.
    pub context: Context,
    /// The tie rule from the settings. A command's own option overrides it.
    pub ties: Option<Ties>,
    /// The channel's GM.
    pub gm: Option<UserId>,
    pub layout: Layout,
    /// What to do with an ambiguous roll that the caller types.
    pub ambiguity: Ambiguity,
    dice: Arc<FreshDice>,
}

impl RequestContext {
    pub async fn new(
        caller: Caller,
        registry: Registry,
        store: Store,
        games: Games,
        layout: Layout,
        ambiguity: Ambiguity,
        dice: Arc<FreshDice>,
    ) -> Self {
        let profiles = store.profiles(caller.user, caller.place(), caller.parent).await;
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
        Self { caller, registry, store, profiles, context, ties, gm, layout, ambiguity, dice }
    }

    pub fn place(&self) -> Place {
        self.caller.place()
    }

    /// The game that the channel plays, whatever the caller has set for themselves.
    pub fn table_game(&self) -> Option<&Arc<Game>> {
        let (_, name) = self.profiles.shared_setting(|settings| settings.game.as_deref())?;
        self.context.games.named(name)
    }

    pub fn dice(&self) -> RewindableDice {
        RewindableDice::new((self.dice)())
    }

    /// Fails if the store could not be read, so that the settings may be out of date.
    pub fn require_store(&self) -> Result<(), StoreError> {
        self.profiles.error.map_or(Ok(()), Err)
    }

    /// A warning for when the caller's settings could not all be applied.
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

    /// The state behind a button, if it is public or the caller's own secret. It is never that of a roll for the GM,
    /// whatever id is sent.
    pub async fn button_state(&self, key: Key) -> Result<ButtonState, Problem> {
        let allowed = |entry: &LogEntry| match entry.secrecy {
            Secrecy::Public => true,
            Secrecy::Secret => entry.person == self.caller.user,
            Secrecy::Gm | Secrecy::Blind => false,
        };
        let entry = self.store.entry(self.place(), key).await?.filter(allowed);
        entry.and_then(|entry| ButtonState::restored(entry, self)).ok_or_else(expired)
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

//! The caller of a request, with their settings, the store and a source of dice.

use std::sync::Arc;

use super::button_state::ButtonState;
use super::buttons::expired;
use super::feature::Registry;
use super::lessons::Lessons;
use super::question::Ambiguity;
use super::server_games::GameShelf;
use super::sheets::{SeenSheet, seen_sheets, with_sheets};
use super::stored::live_macro;
use crate::bot::protocol::{Caller, Choice, Languages, Layout, Problem, clipped};
use crate::games::Game;
use crate::notation::{Dialect, LineLanguages};
use crate::resolve::{Context, Macros, Ties};
use crate::roll::{DiceSource, RewindableDice};
use crate::store::{
    Cast, Freshness, Key, LogEntry, Place, Profiles, Scope, Secrecy, ServerGames, Store, StoreError,
    Surroundings, TurnOrder, UserId,
};
use crate::wording::{Language, Message, message};

/// The value of a game or dialect setting that switches off what a wider scope has set.
pub const NONE: &str = "none";

/// Gives each roll its own dice, so that none waits for another.
pub type FreshDice = dyn Fn() -> Box<dyn DiceSource + Send> + Send + Sync;

#[derive(Clone)]
pub struct RequestContext {
    pub caller: Caller,
    pub languages: Languages,
    pub registry: Registry,
    pub store: Store,
    pub profiles: Profiles,
    /// Everyone's characters here, secret ones too.
    pub cast: Arc<Cast>,
    /// The turn order as it stood when the request came, hidden entries too.
    pub order: Arc<TurnOrder>,
    pub server_games: Option<Arc<ServerGames>>,
    /// The sheets that the caller may read.
    pub sheets: Vec<SeenSheet>,
    /// The dialect, game, macros and sheets that apply to the caller in this channel.
    pub context: Context,
    /// The tie rule from the settings. A command's own option overrides it.
    pub ties: Option<Ties>,
    /// The channel's GM.
    pub gm: Option<UserId>,
    /// Whether the caller is the GM of the channel that holds the characters, which a thread's own GM is not.
    pub is_gm_of_cast: bool,
    pub layout: Layout,
    /// What to do with an ambiguous roll that the caller types.
    pub ambiguity: Ambiguity,
    pub lessons: Lessons,
    /// Whether the front end can read ordinary messages.
    pub hears_messages: bool,
    dice: Arc<FreshDice>,
}

impl RequestContext {
    pub async fn new(
        caller: Caller,
        registry: Registry,
        store: Store,
        games: &GameShelf,
        layout: Layout,
        ambiguity: Ambiguity,
        dice: Arc<FreshDice>,
    ) -> Self {
        let surroundings = store.surroundings(caller.user, caller.place(), caller.parent).await;
        let gm = surroundings.profiles.channel_gm().map(|(_, gm)| gm.id);
        let cast_scope = if caller.parent.is_some() { Scope::Parent } else { Scope::Channel };
        let is_gm_of_cast =
            surroundings.profiles.from(cast_scope).channel_gm().is_some_and(|(_, gm)| gm.id == caller.user);
        let sheets = seen_sheets(&surroundings, caller.user, gm, is_gm_of_cast);
        let Surroundings { profiles, cast, order, games: server_games } = surroundings;
        let games = games.games_in(caller.server, server_games.as_ref());
        let game = profiles.setting(|settings| settings.game.as_deref());
        let dialect = profiles.setting(|settings| settings.dialect.as_deref());
        let languages = languages(&caller, &profiles);
        let context = Context {
            dialect: dialect.and_then(|(_, name)| Dialect::named(name)),
            languages: LineLanguages::new([languages.own, languages.public]),
            game: game.and_then(|(_, name)| games.named(name).cloned()),
            games,
            macros: macros_from(&profiles, Scope::Me),
            sheets: Vec::new(),
            deck: None,
        };
        let context = with_sheets(context, &sheets);
        let ties = profiles.setting(|settings| Ties::named(settings.ties.as_deref()?)).map(|(_, ties)| ties);
        Self {
            caller,
            languages,
            registry,
            store,
            profiles,
            cast,
            order,
            server_games,
            sheets,
            context,
            ties,
            gm,
            is_gm_of_cast,
            layout,
            ambiguity,
            lessons: Lessons::default(),
            hears_messages: false,
            dice,
        }
    }

    pub fn place(&self) -> Place {
        self.caller.place()
    }

    /// The languages that the caller would have with other settings.
    pub fn languages_with(&self, profiles: &Profiles) -> Languages {
        languages(&self.caller, profiles)
    }

    /// The game that the channel plays, whatever the caller has set for themselves.
    pub fn channel_game(&self) -> Option<&Arc<Game>> {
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
    pub fn caveat(&self) -> Option<Message> {
        Some(match self.profiles.freshness {
            Freshness::Current => {
                let (_, game) = self.profiles.setting(|settings| settings.game.as_deref())?;
                let game = (game != NONE && self.context.game.is_none()).then(|| clipped(game, 40))?;
                message!("dispatch-game-uninstalled", game)
            }
            Freshness::LastKnown => message!("dispatch-last-known-settings"),
            Freshness::Partial => match self.context.dialect {
                Some(dialect) => message!("dispatch-partial-settings", dialect = dialect.name()),
                None => message!("dispatch-partial-settings-no-dialect"),
            },
        })
    }

    /// The state behind a button, if it is public or the caller's own secret. It is never that of a roll for the GM,
    /// whatever id is sent.
    pub async fn button_state(&self, key: Key) -> Result<ButtonState, Problem> {
        ButtonState::restored(self.button_entry(key).await?, self).ok_or_else(expired)
    }

    pub(super) async fn button_entry(&self, key: Key) -> Result<LogEntry, Problem> {
        let allowed = |entry: &LogEntry| match entry.secrecy {
            Secrecy::Public => true,
            Secrecy::Secret => entry.person == self.caller.user,
            Secrecy::Gm | Secrecy::Blind => false,
        };
        self.store.entry(self.place(), key).await?.filter(allowed).ok_or_else(expired)
    }
}

fn languages(caller: &Caller, profiles: &Profiles) -> Languages {
    let setting = profiles.setting(|settings| settings.language.as_deref());
    caller.languages(setting.and_then(|(_, code)| Language::from_locale(code)))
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
            StoreError::Unavailable => {
                (message!("dispatch-store-unavailable"), message!("dispatch-store-unavailable-hint"))
            }
            StoreError::Broken => (message!("dispatch-store-broken"), message!("dispatch-store-broken-hint")),
            StoreError::Uncertain => {
                (message!("dispatch-store-uncertain"), message!("dispatch-store-uncertain-hint"))
            }
            StoreError::Conflict | StoreError::Rerolled => {
                (message!("dispatch-store-conflict"), message!("dispatch-store-conflict-hint"))
            }
            StoreError::Unreadable => {
                (message!("dispatch-store-unreadable"), message!("dispatch-store-unreadable-hint"))
            }
            StoreError::TooLarge => {
                (message!("dispatch-store-too-large"), message!("dispatch-store-too-large-hint"))
            }
        };
        Self::new(message).with_hint(hint)
    }
}

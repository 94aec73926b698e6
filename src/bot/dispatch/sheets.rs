//! The sheets that a caller can read, and how they become names in the caller's lines.

use std::sync::Arc;

use super::request_context::RequestContext;
use super::stored::live_entry;
use crate::bot::protocol::{Problem, UserId, clipped};
use crate::notation;
use crate::resolve::{Context, Macro, MacroSource, Macros, NamedSheet, Program};
use crate::store::{Cast, Counter, EntryValue, Key, Sheet, Surroundings, TurnOrder};
use crate::wording::{Joiner, Message, message};

/// The longest name of a character.
pub const NAME_CHARACTERS: usize = 32;

/// A sheet as it stood when the request came.
#[derive(Clone)]
pub struct SeenSheet {
    pub id: Key,
    /// The user's text.
    pub name: String,
    /// The name as a line spells it.
    pub handle: String,
    pub owner: UserId,
    /// Only its owner and the GM can read it, and an answer that depends on it is private.
    pub is_secret: bool,
    /// It is the caller's character here, so its entries need no name before them.
    pub is_callers: bool,
    /// The entry of the turn order that it is, or that stands for it.
    pub entry: Option<Key>,
    /// It is a monster in the open, so the table is told roughly how hurt it is.
    pub shows_condition: bool,
    /// Copies the sheet out of its document. Few requests need more than one.
    pub read: Arc<dyn Fn() -> Sheet + Send + Sync>,
}

/// Of two with the same name, a line means the earlier.
pub fn seen_sheets(
    surroundings: &Surroundings,
    caller: UserId,
    gm: Option<UserId>,
    is_gm_of_cast: bool,
) -> Vec<SeenSheet> {
    let cast = &surroundings.cast;
    let characters = cast.characters.iter().enumerate();
    let characters = characters.filter(|(_, character)| character.in_use || character.owner == caller);
    let all = characters.map(|(place, character)| {
        let cast = Arc::clone(cast);
        SeenSheet {
            id: character.id,
            name: character.name.clone(),
            handle: notation::handle(&character.name),
            owner: character.owner,
            is_secret: character.secret,
            is_callers: character.in_use && character.owner == caller,
            entry: None,
            shows_condition: false,
            read: Arc::new(move || cast.characters[place].sheet.clone()),
        }
    });
    let may_read = |owner| is_gm_of_cast || owner == caller;
    let may_see = |sheet: &SeenSheet| match sheet.entry {
        Some(_) => gm == Some(caller) || sheet.owner == caller,
        None => may_read(sheet.owner),
    };
    let all = entry_sheets(&surroundings.order, cast, may_read).into_iter().chain(all);
    let mut seen: Vec<_> = all.filter(|sheet| !sheet.is_secret || may_see(sheet)).collect();
    // Nobody's secret takes a name from what the table can see, except in its owner's lines.
    seen.sort_by_key(|sheet| {
        let is_others = sheet.owner != caller;
        (is_others, is_others && sheet.is_secret)
    });
    seen
}

/// The entries of the turn order that have numbers, the hidden ones last. They come before characters, so that `Ogre`
/// is the one in the fight and not the sheet that it was copied from. `may_read` is asked about a secret's owner.
fn entry_sheets(
    order: &Arc<TurnOrder>,
    cast: &Arc<Cast>,
    may_read: impl Fn(UserId) -> bool,
) -> Vec<SeenSheet> {
    let mut entries: Vec<_> = order.fight.entries().iter().enumerate().collect();
    entries.sort_by_key(|(_, entry)| entry.hidden);
    let sheets = entries.into_iter().filter_map(|(place, entry)| {
        let id = match entry.played_character(cast) {
            Some(character) => character.id,
            None => entry.has_sheet().then_some(entry.id)?,
        };
        let source = cast.characters.iter().position(|character| {
            character.id == entry.copy_of.unwrap_or(id) && (!character.secret || may_read(character.owner))
        });
        if source.is_none() && !entry.has_sheet() {
            return None;
        }
        let is_secret =
            entry.hidden || entry.is_monster || source.is_some_and(|at| cast.characters[at].secret);
        let (order, cast) = (Arc::clone(order), Arc::clone(cast));
        let read = move || {
            let mut sheet = source.map(|at| cast.characters[at].sheet.clone()).unwrap_or_default();
            order.fight.entries()[place].counters.0.iter().for_each(|counter| sheet.put(counter.clone()));
            sheet
        };
        Some(SeenSheet {
            id,
            name: entry.name.clone(),
            handle: notation::handle(&entry.name),
            owner: entry.owner.id,
            is_secret,
            is_callers: false,
            entry: Some(entry.id),
            shows_condition: entry.is_monster && !entry.hidden && entry.counters.hit_points().is_some(),
            read: Arc::new(read),
        })
    });
    sheets.collect()
}

impl SeenSheet {
    /// Its entries as macros, under their own names.
    pub fn entries(&self) -> Vec<Macro> {
        let source = if self.is_secret { MacroSource::SecretSheet } else { MacroSource::Sheet };
        (self.read)().0.into_iter().filter_map(|entry| live_entry(entry, source)).collect()
    }
}

/// `context` with the entries of the caller's character before its macros, and with every sheet under its name.
pub fn with_sheets<'a>(context: Context, sheets: impl IntoIterator<Item = &'a SeenSheet>) -> Context {
    let (mut own, mut named) = (Vec::new(), Vec::new());
    for sheet in sheets.into_iter().cloned() {
        if sheet.is_callers {
            own = sheet.entries();
        }
        named.push(Arc::new(NamedSheet::new(sheet.handle.clone(), move || sheet.entries())));
    }
    let macros = Macros::new(own.into_iter().map(Arc::new).chain(context.macros.iter().cloned()));
    Context { macros, sheets: named, ..context }
}

impl RequestContext {
    pub fn may_read(&self, sheet: &SeenSheet) -> bool {
        self.sheets.iter().any(|readable| readable.id == sheet.id)
    }

    /// The sheets that the caller may read, and the monsters that they can only hit. Of those, nothing can be read
    /// but the name of their hit points.
    pub fn trackable_sheets(&self) -> Vec<SeenSheet> {
        let monsters = entry_sheets(&self.order, &self.cast, |_| false).into_iter();
        let veiled = monsters.filter(|sheet| sheet.shows_condition && !self.may_read(sheet)).map(|sheet| {
            let whole = Arc::clone(&sheet.read);
            let read = move || {
                let mut blank = whole();
                blank.0.retain(|entry| Sheet::is_hit_points(&entry.name));
                blank
                    .0
                    .iter_mut()
                    .for_each(|entry| entry.value = EntryValue::Counter(Counter { now: 0, top: 0 }));
                blank
            };
            SeenSheet { read: Arc::new(read), ..sheet }
        });
        self.sheets.iter().cloned().chain(veiled).collect()
    }

    /// The caller's character here.
    pub fn own_sheet(&self) -> Option<&SeenSheet> {
        self.sheets.iter().find(|sheet| sheet.is_callers)
    }
}

/// For a roll that the channel is going to see, whatever it depends on.
pub fn refuse_secret(program: &Program) -> Result<(), Problem> {
    if !program.reads_secret() {
        return Ok(());
    }
    Err(Problem::new(message!("character-secret-in-public"))
        .with_hint(message!("character-secret-in-public-hint")))
}

/// `known` must hold only names that the caller may see.
pub fn unknown_character<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> Problem {
    const MOST_LISTED: usize = 12;
    let known: Vec<_> = known.into_iter().take(MOST_LISTED).map(Message::code).collect();
    let hint = match known.is_empty() {
        true => message!("character-set-hint"),
        false => message!("options-choose-from", choices = Joiner::COMMAS.list(known)),
    };
    Problem::new(message!("character-unknown", name = clipped(name, NAME_CHARACTERS))).with_hint(hint)
}

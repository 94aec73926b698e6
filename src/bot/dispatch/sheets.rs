//! The sheets that a caller can read, and how they become names in the caller's lines.
//!
//! To add another source of sheets, such as the turn order:
//!
//! 1. Keep a [`Sheet`] and a [`Key`] with each thing, and load their document in `Store::surroundings`.
//! 2. Chain a [`SeenSheet`] for each onto `all` in [`seen_sheets`]. That alone gives it `NAME.entry`, secrecy,
//!    autocomplete, and a name for `/track`'s `who`.
//! 3. So that `/track` and Undo can change it, add its draft to `LockedSheets` in `features/track/locked.rs`.

use std::sync::Arc;

use super::request_context::RequestContext;
use super::stored::live_entry;
use crate::bot::protocol::{Problem, UserId};
use crate::notation;
use crate::resolve::{Context, Macro, MacroSource, Macros, NamedSheet, Program};
use crate::store::{Key, Sheet, Surroundings};
use crate::wording::message;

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
    /// Copies the sheet out of its document. Few requests need more than one.
    pub read: Arc<dyn Fn() -> Sheet + Send + Sync>,
}

/// Of two with the same name, a line means the earlier.
pub fn seen_sheets(surroundings: &Surroundings, caller: UserId, gm: Option<UserId>) -> Vec<SeenSheet> {
    let is_gm = gm == Some(caller);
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
            read: Arc::new(move || cast.characters[place].sheet.clone()),
        }
    });
    let mut seen: Vec<_> = all.filter(|sheet| !sheet.is_secret || is_gm || sheet.owner == caller).collect();
    // Nobody's secret takes a name from what the table can see, except in its owner's lines.
    seen.sort_by_key(|sheet| (sheet.owner != caller, sheet.is_secret));
    seen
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

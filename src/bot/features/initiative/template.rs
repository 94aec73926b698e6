//! The `character` option of `/init add`.

use std::sync::Arc;

use crate::bot::dispatch::sheets::SeenSheet;
use crate::bot::dispatch::sheets::unknown_character;
use crate::bot::dispatch::{RequestContext, macros_from};
use crate::bot::protocol::{Problem, Suggestion};
use crate::notation::handle;
use crate::resolve::Macros;
use crate::store::{Combatant, EntryValue, Key, Scope, Sheet};

/// The character that new entries are copies of.
pub struct Template {
    id: Key,
    pub is_secret: bool,
    sheet: Sheet,
}

fn characters(request: &RequestContext) -> impl Iterator<Item = &SeenSheet> {
    request.sheets.iter().filter(|sheet| sheet.entry.is_none())
}

impl Template {
    /// Also makes the request read lines with that character's entries, in place of the caller's own.
    pub fn take_up(name: &str, request: &mut RequestContext) -> Result<Self, Problem> {
        let wanted = handle(name);
        let found = characters(request).find(|sheet| sheet.handle == wanted).cloned();
        let found = found
            .ok_or_else(|| unknown_character(name, characters(request).map(|sheet| sheet.name.as_str())))?;
        let (entries, saved) = (found.entries(), macros_from(&request.profiles, Scope::Me));
        request.context.macros = Macros::new(entries.into_iter().map(Arc::new).chain(saved.iter().cloned()));
        Ok(Self { id: found.id, is_secret: found.is_secret, sheet: (found.read)() })
    }

    /// The name of its hit points, if they are a number or dice and not a counter.
    pub fn hit_dice(&self) -> Option<String> {
        let entry = self.sheet.0.iter().find(|entry| Sheet::is_hit_points(&entry.name))?;
        (!matches!(entry.value, EntryValue::Counter(_))).then(|| entry.name.clone())
    }

    /// A player who joins as their own character keeps one set of counters, and gets no copy.
    pub fn copy_to(&self, entry: &mut Combatant, request: &RequestContext) {
        if entry.played_character(&request.cast).is_some_and(|own| own.id == self.id) {
            return;
        }
        let counters = self.sheet.0.iter().filter(|entry| matches!(entry.value, EntryValue::Counter(_)));
        (entry.counters, entry.copy_of) = (Sheet(counters.cloned().collect()), Some(self.id));
        entry.is_monster |= self.is_secret;
    }
}

pub fn suggestions(request: &RequestContext, typed: &str) -> Vec<Suggestion> {
    let begun = handle(typed);
    let found = characters(request).filter(|sheet| sheet.handle.contains(&begun));
    found.map(|sheet| Suggestion { shown: sheet.name.clone(), value: sheet.name.clone() }).collect()
}

/// The character of that name that the caller can read, if it has hit points.
pub fn namesake<'a>(request: &'a RequestContext, name: &str) -> Option<&'a SeenSheet> {
    let wanted = handle(name);
    characters(request).find(|sheet| sheet.handle == wanted && (sheet.read)().hit_points().is_some())
}

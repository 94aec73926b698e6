//! The `who` and `what` of `/track`, and their autocomplete.

use std::collections::HashSet;

use crate::bot::dispatch::RequestContext;
use crate::bot::dispatch::sheets::SeenSheet;
use crate::bot::dispatch::sheets::unknown_character;
use crate::bot::features::{character, initiative};
use crate::bot::protocol::{Arguments, Problem, Suggestion, Typing, clipped};
use crate::notation::handle;
use crate::store::{EntryValue, Key};
use crate::wording::{Joiner, Message, message};

const NAME_CHARACTERS: usize = 40;
const SEPARATORS: [char; 3] = [',', ';', '，'];

/// Those of the `known` sheets that `who` names, each once. With no `who`, the caller's own.
pub fn find<'a>(
    request: &RequestContext,
    known: &'a [SeenSheet],
    who: Option<&str>,
    counter: Option<&str>,
) -> Result<Vec<&'a SeenSheet>, Problem> {
    let (mut found, mut kind) = (Vec::<&SeenSheet>::new(), "");
    for part in who.unwrap_or_default().split(SEPARATORS).map(str::trim) {
        let mut entries = initiative::entries_named(request, part);
        // In `goblin 1, 3` the second is a goblin too.
        if !part.starts_with(|first: char| first.is_ascii_digit()) {
            kind = part.rsplit_once(' ').map_or("", |(kind, _)| kind);
        } else if entries.is_empty() {
            entries = initiative::entries_named(request, &format!("{kind} {part}"));
        }
        let of_entry = |(id, _): &(Key, &str)| known.iter().find(|sheet| sheet.entry == Some(*id));
        let sheets = match entries.iter().find(|entry| of_entry(entry).is_none()) {
            None if entries.is_empty() => named(known, &handle(part))?,
            None => entries.iter().filter_map(of_entry).collect(),
            // The GM may have added a player's character under its name. The GM's own sheet for a kind of monster
            // is not those monsters.
            Some((_, name)) => {
                named(known, &handle(name)).ok().filter(|_| entries.len() == 1).ok_or_else(|| {
                    Problem::new(message!("track-entry-has-no-counters", name = *name))
                        .with_hint(message!("track-entry-has-no-counters-hint"))
                })?
            }
        };
        for sheet in sheets {
            if found.iter().all(|earlier| earlier.id != sheet.id) {
                found.push(sheet);
            }
        }
    }
    if found.is_empty() {
        found.push(own(request, known, counter).ok_or_else(|| match known.is_empty() {
            true => character::none_in_use(),
            false => character::none_in_use().with_hint(message!("track-name-someone")),
        })?);
    }
    Ok(found)
}

/// Names need no comma between them, so the longest that fits is taken.
fn named<'a>(known: &'a [SeenSheet], mut rest: &str) -> Result<Vec<&'a SeenSheet>, Problem> {
    let mut found = Vec::new();
    while !rest.is_empty() {
        let fits = |sheet: &&SeenSheet| {
            rest.strip_prefix(&sheet.handle).is_some_and(|after| after.is_empty() || after.starts_with('_'))
        };
        let Some(sheet) = known.iter().filter(fits).min_by_key(|sheet| rest.len() - sheet.handle.len())
        else {
            let unknown = || unknown_character(&rest.replace('_', " "), names(known));
            rest = rest.strip_prefix("and_").ok_or_else(unknown)?;
            continue;
        };
        rest = rest[sheet.handle.len()..].trim_start_matches('_');
        found.push(with_id(known, sheet.id).unwrap_or(sheet));
    }
    Ok(found)
}

/// A character itself comes before an entry that stands for it, which may be hidden.
pub fn with_id(known: &[SeenSheet], id: Key) -> Option<&SeenSheet> {
    known.iter().filter(|sheet| sheet.id == id).min_by_key(|sheet| sheet.entry.is_some())
}

/// The caller's character or, if that lacks the counter, their one entry that is no monster.
fn own<'a>(request: &RequestContext, known: &'a [SeenSheet], counter: Option<&str>) -> Option<&'a SeenSheet> {
    let character = known.iter().find(|sheet| sheet.is_callers);
    let has_it = |sheet: &&SeenSheet| (sheet.read)().counters().any(|(name, _)| Some(name) == counter);
    let entries: Vec<&SeenSheet> = known
        .iter()
        .filter(|sheet| {
            sheet.entry == Some(sheet.id) && sheet.owner == request.caller.user && !sheet.is_secret
        })
        .collect();
    character.filter(has_it).or(entries.first().copied().filter(|_| entries.len() == 1)).or(character)
}

/// Each once.
fn names(known: &[SeenSheet]) -> impl Iterator<Item = &str> {
    let mut seen = HashSet::new();
    known.iter().filter(move |sheet| seen.insert(&sheet.handle)).map(|sheet| sheet.name.as_str())
}

pub fn no_counter(sheet: &SeenSheet, counter: &str) -> Problem {
    let entries = (sheet.read)();
    let counters: Vec<_> = entries.counters().map(|(name, _)| Message::code(name)).collect();
    let named = entries.0.iter().find(|entry| entry.name == handle(counter));
    let hint = match named.map(|entry| (&entry.name, &entry.value)) {
        Some((name, EntryValue::Number(top @ 1..))) => {
            message!("track-plain-number", entry = format!("{name} {top}/{top}"))
        }
        _ if counters.is_empty() => message!("track-no-counters"),
        _ => message!("options-choose-from", choices = Joiner::COMMAS.list(counters)),
    };
    Problem::new(message!(
        "track-no-counter",
        name = &sheet.name,
        counter = clipped(counter, NAME_CHARACTERS)
    ))
    .with_hint(hint)
}

pub fn suggest(request: &RequestContext, typing: &Typing) -> Vec<Suggestion> {
    match typing.option.as_str() {
        "who" => suggest_names(request, &typing.typed),
        _ => suggest_counters(request, typing),
    }
}

/// Completes the last name of the list.
fn suggest_names(request: &RequestContext, typed: &str) -> Vec<Suggestion> {
    let earlier = typed.trim_end_matches(|character| !SEPARATORS.contains(&character));
    let (begun, named) =
        (handle(&typed[earlier.len()..]), earlier.split(SEPARATORS).map(handle).collect::<Vec<_>>());
    let (known, kinds) = (request.trackable_sheets(), initiative::kind_labels(request));
    let fits = |name: &&str| handle(name).contains(&begun) && !named.contains(&handle(name));
    let all = names(&known).chain(kinds.iter().map(String::as_str));
    let lists = all.filter(fits).map(|name| format!("{earlier} {name}").trim().to_owned());
    lists.map(|value| Suggestion { shown: value.clone(), value }).collect()
}

/// `who` is usually filled in later, so without it everyone's counters are offered, the caller's first.
fn suggest_counters(request: &RequestContext, typing: &Typing) -> Vec<Suggestion> {
    let who = Arguments(typing.filled.clone()).text("who");
    let known = request.trackable_sheets();
    let named = who.and_then(|who| find(request, &known, Some(&who), None).ok());
    let sheets = named.unwrap_or_else(|| request.own_sheet().into_iter().chain(&known).collect());
    let (begun, mut suggestions) = (handle(&typing.typed), Vec::<Suggestion>::new());
    for sheet in sheets {
        for (name, _) in (sheet.read)().counters().filter(|(name, _)| name.contains(&begun)) {
            let value = name.replace('_', " ");
            if suggestions.iter().all(|earlier| earlier.value != value) {
                suggestions.push(Suggestion { shown: value.clone(), value });
            }
        }
    }
    suggestions
}

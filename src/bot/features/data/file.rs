//! Reads an export. Anyone may have written the file, so it is checked to hold only what commands could have stored.

use std::collections::HashSet;
use std::time::SystemTime;

use serde::Deserialize;
use serde_json::error::Category;

use crate::bot::dispatch::{NONE, live_macro};
use crate::bot::protocol::{Choice, Problem, clipped, file_too_large};
use crate::bot::render::ReplyStyle;
use crate::decode;
use crate::notation::{self, Dialect, LineLanguages};
use crate::resolve::{Context, OutsideName, Ties};
use crate::store::{Export, ExportedEntry, Secrecy, Settings, StoredMacro, limits};
use crate::wording::{Fact, Message, kind, message};

/// The longest name of a person or a game, and the most that an error quotes.
const NAME_CHARACTERS: usize = 100;
const CAUSE_CHARACTERS: usize = 200;
/// The most lines in one entry, which are the two sides of `/vs`.
const MOST_TYPED: usize = 2;

/// Read before the rest, so that another kind of file is not reported as a damaged export.
#[derive(Deserialize)]
struct FormatHeader {
    oddsmith: Option<u32>,
}

pub fn read_export(bytes: &[u8], context: &Context) -> Result<Export, Problem> {
    if bytes.len() > limits::IMPORT_BYTES {
        return Err(Problem::new(file_too_large(limits::IMPORT_BYTES)));
    }
    let export = parse(bytes).and_then(|export| check(&export, context).map(|()| export));
    export.map_err(|cause| {
        Problem::new(message!("data-file-refused", cause)).with_hint(message!("data-file-refused-hint"))
    })
}

fn parse(bytes: &[u8]) -> Result<Export, Message> {
    let text = decode::text(bytes).map_err(|fault| message!("data-file-not-text", line = fault.line))?;
    let foreign = || message!("data-file-foreign");
    match text.trim_start().chars().next() {
        None => return Err(message!("data-file-empty")),
        Some('{') => {}
        Some(_) => return Err(foreign()),
    }
    match serde_json::from_str::<FormatHeader>(&text).map_err(damage)?.oddsmith {
        Some(1..=Export::FORMAT) => serde_json::from_str(&text).map_err(damage),
        Some(0) | None => Err(foreign()),
        Some(newer) => Err(message!("data-file-newer", format = newer)),
    }
}

fn damage(error: serde_json::Error) -> Message {
    let (line, column, words) = (error.line(), error.column(), error.to_string());
    // serde_json gives its cause only with the position appended.
    let cause = words.strip_suffix(&format!(" at line {line} column {column}")).unwrap_or(&words);
    match error.classify() {
        Category::Eof => message!("data-file-truncated", line),
        _ => message!("data-file-damaged", line, column, cause = clipped(cause, CAUSE_CHARACTERS)),
    }
}

fn check(export: &Export, context: &Context) -> Result<(), Message> {
    check_settings(&export.settings)?;
    let context = Context { games: context.games.clone(), ..Context::default() };
    check_macros(&export.macros, &context)?;
    let mut scopes = HashSet::new();
    for shared in &export.shared_macros {
        if (shared.server, shared.channel) == (None, None) || !scopes.insert((shared.server, shared.channel))
        {
            return Err(message!("data-file-bad-scope"));
        }
        check_macros(&shared.macros, &context)?;
    }
    let (entries, most) = (export.history.len(), limits::ENTRIES_IN_AN_EXPORT);
    if entries > most {
        return Err(message!("data-file-too-many-entries", count = entries, most));
    }
    (1..).zip(&export.history).try_for_each(|(number, entry): (usize, _)| {
        check_entry(entry).map_err(|fault| message!("data-file-bad-entry", number, fault))
    })
}

fn check_settings(
    Settings { game, dialect, ties, style, gm, inline: _, language }: &Settings,
) -> Result<(), Message> {
    let check = |setting: &'static str, word: &Option<String>, is_known: fn(&str) -> bool| match word {
        Some(word) if !is_known(word) => Err(message!(
            "data-file-bad-setting",
            setting = Fact::Choice(setting),
            value = clipped(word, NAME_CHARACTERS)
        )),
        _ => Ok(()),
    };
    // A game need not be installed here: it may be another host's homebrew, and each roll will say so.
    check("game", game, |name| {
        is_short(name, NAME_CHARACTERS) && notation::local_name(name).is_ok_and(|folded| folded == name)
    })?;
    check("dialect", dialect, |name| name == NONE || Dialect::NAMES.contains(&name))?;
    check("ties", ties, |name| Ties::NAMES.contains(&name))?;
    check("style", style, |name| ReplyStyle::NAMES.contains(&name))?;
    // Another host may have added a language. Here it counts as not set.
    check("language", language, |code| is_short(code, NAME_CHARACTERS))?;
    check("gm", &gm.as_ref().map(|gm| gm.name.clone()), |name| is_short(name, NAME_CHARACTERS))
}

fn check_macros(macros: &[StoredMacro], context: &Context) -> Result<(), Message> {
    let (count, most) = (macros.len(), limits::MACROS_IN_A_SCOPE);
    if count > most {
        return Err(message!("data-file-too-many-macros", count, most));
    }
    let mut names = HashSet::new();
    macros.iter().try_for_each(|stored| {
        let checked = if names.insert(&stored.name) {
            check_macro(stored, context)
        } else {
            Err(message!("data-macro-repeated"))
        };
        checked.map_err(|fault| {
            message!("data-file-bad-macro", name = clipped(&stored.name, NAME_CHARACTERS), fault)
        })
    })
}

fn check_macro(stored: &StoredMacro, context: &Context) -> Result<(), Message> {
    LineLanguages::of_codes(&stored.languages).ok_or(kind!("data-unknown-language"))?;
    let saved = live_macro(stored).ok_or(kind!("data-macro-unknown-dialect"))?;
    if stored.source.is_some() {
        return Err(message!("resolve-macro-bad-names"));
    }
    saved.check().map_err(|error| error.message().clone())?;
    if saved.calls.contains(&OutsideName::Macro(saved.name.clone())) {
        return Err(message!("data-macro-recursive"));
    }
    // A macro that calls other macros is not compiled, since those may be missing from a valid export.
    let is_here =
        |call: &OutsideName| matches!(call, OutsideName::Game(name) if context.games.named(name).is_some());
    if saved.calls.iter().all(is_here) {
        context.macro_reading(&saved).map_err(|error| error.message().clone())?;
    }
    Ok(())
}

fn check_entry(entry: &ExportedEntry) -> Result<(), Message> {
    let is_line = |text: &str| is_short(text, notation::limits::LINE_CHARACTERS);
    if entry.key.time() > SystemTime::now() + limits::days(1) {
        Err(message!("data-entry-future"))
    } else if entry.secrecy == Secrecy::Blind {
        Err(message!("data-entry-blind"))
    } else if entry.typed.len() > MOST_TYPED || !entry.typed.iter().all(|typed| is_line(&typed.text)) {
        Err(message!("data-entry-long-line"))
    } else {
        match &entry.roll {
            Some(named) if !is_short(&named.name, NAME_CHARACTERS) => Err(message!("data-entry-long-name")),
            Some(named) => named.roll.check(),
            None => Ok(()),
        }
    }
}

fn is_short(text: &str, most: usize) -> bool {
    text.chars().nth(most).is_none()
}

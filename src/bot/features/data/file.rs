//! Reads an export. Anyone can have written the file, so it is held to what the commands could have stored.

use std::collections::HashSet;
use std::time::SystemTime;

use serde::Deserialize;
use serde_json::error::Category;

use crate::bot::dispatch::{NONE, live_macro};
use crate::bot::protocol::{Choice, Problem, clipped, file_too_large};
use crate::decode;
use crate::notation::{self, Dialect};
use crate::resolve::{Context, OutsideName, Ties};
use crate::store::{Export, ExportedEntry, Secrecy, Settings, StoredMacro, limits};

/// The longest name of a person or a game, and the most that an error quotes.
const NAME_CHARACTERS: usize = 100;
const CAUSE_CHARACTERS: usize = 200;
/// The two sides of `/vs`.
const MOST_TYPED: usize = 2;

/// What is read first, so that another kind of file is not reported as a damaged export.
#[derive(Deserialize)]
struct Mark {
    oddsmith: Option<u32>,
}

pub fn read_export(bytes: &[u8], context: &Context) -> Result<Export, Problem> {
    if bytes.len() > limits::IMPORT_BYTES {
        return Err(Problem::new(file_too_large(limits::IMPORT_BYTES)));
    }
    let export = parse(bytes).and_then(|export| check(&export, context).map(|()| export));
    export.map_err(|cause| {
        Problem::new(format!("That file cannot be imported: {cause}"))
            .with_hint("Nothing was changed. Mend the file, or make a new one with `/data export`.")
    })
}

fn parse(bytes: &[u8]) -> Result<Export, String> {
    let text = decode::text(bytes)
        .map_err(|fault| format!("line {} is not plain text in UTF-8 or UTF-16.", fault.line))?;
    let foreign = || "it is not an export from this bot.".to_owned();
    match text.trim_start().chars().next() {
        None => return Err("it is empty.".to_owned()),
        Some('{') => {}
        Some(_) => return Err(foreign()),
    }
    match serde_json::from_str::<Mark>(&text).map_err(damage)?.oddsmith {
        Some(1..=Export::FORMAT) => serde_json::from_str(&text).map_err(damage),
        Some(0) | None => Err(foreign()),
        Some(newer) => Err(format!("it is from a newer version of this bot (format {newer}).")),
    }
}

fn damage(error: serde_json::Error) -> String {
    let (line, column, words) = (error.line(), error.column(), error.to_string());
    let cause = clipped(words.rsplit_once(" at line ").map_or(&words, |(cause, _)| cause), CAUSE_CHARACTERS);
    match error.classify() {
        Category::Eof => format!("it is cut short at line {line}."),
        _ => format!("it is damaged at line {line}, column {column} ({cause})."),
    }
}

fn check(export: &Export, context: &Context) -> Result<(), String> {
    check_settings(&export.settings)?;
    let context = Context { games: context.games.clone(), ..Context::default() };
    check_macros(&export.macros, &context)?;
    let mut scopes = HashSet::new();
    for shared in &export.shared_macros {
        if (shared.server, shared.channel) == (None, None) || !scopes.insert((shared.server, shared.channel))
        {
            return Err("each group of `shared_macros` needs a server or a channel of its own.".to_owned());
        }
        check_macros(&shared.macros, &context)?;
    }
    let (entries, most) = (export.history.len(), limits::ENTRIES_IN_AN_EXPORT);
    if entries > most {
        return Err(format!("it has {entries} entries of history, and the limit is {most}."));
    }
    (1..).zip(&export.history).try_for_each(|(number, entry): (usize, _)| {
        check_entry(entry).map_err(|fault| format!("in entry {number} of its history, {fault}."))
    })
}

fn check_settings(Settings { game, dialect, ties, gm }: &Settings) -> Result<(), String> {
    let setting = |what: &str, word: &Option<String>, is_known: fn(&str) -> bool| match word {
        Some(word) if !is_known(word) => Err(format!("`{}` is not {what}.", clipped(word, NAME_CHARACTERS))),
        _ => Ok(()),
    };
    // A game need not be installed here: it may be another host's homebrew, and each roll will say so.
    setting("the name of a game", game, |name| {
        is_short(name, NAME_CHARACTERS) && notation::local_name(name).is_ok_and(|folded| folded == name)
    })?;
    setting("a dialect", dialect, |name| name == NONE || Dialect::NAMES.contains(&name))?;
    setting("a tie rule", ties, |name| Ties::NAMES.contains(&name))?;
    setting("a person's name", &gm.as_ref().map(|gm| gm.name.clone()), |name| is_short(name, NAME_CHARACTERS))
}

fn check_macros(macros: &[StoredMacro], context: &Context) -> Result<(), String> {
    let (count, most) = (macros.len(), limits::MACROS_IN_A_SCOPE);
    if count > most {
        return Err(format!("it has {count} macros in one scope, and the limit is {most}."));
    }
    let mut names = HashSet::new();
    macros.iter().try_for_each(|stored| {
        let checked = if names.insert(&stored.name) {
            check_macro(stored, context)
        } else {
            Err("It is there twice.".into())
        };
        checked.map_err(|fault| {
            format!("the macro `{}` is damaged. {fault}", clipped(&stored.name, NAME_CHARACTERS))
        })
    })
}

fn check_macro(stored: &StoredMacro, context: &Context) -> Result<(), String> {
    let saved = live_macro(stored).ok_or("Its dialect is not one that this bot knows.")?;
    saved.check().map_err(|error| error.to_string())?;
    if saved.calls.contains(&OutsideName::Macro(saved.name.clone())) {
        return Err("It calls itself.".to_owned());
    }
    // A macro that calls other macros is not compiled, since those may be missing from a valid export.
    let is_here =
        |call: &OutsideName| matches!(call, OutsideName::Game(name) if context.games.named(name).is_some());
    if saved.calls.iter().all(is_here) {
        context.macro_reading(&saved).map_err(|error| error.to_string())?;
    }
    Ok(())
}

fn check_entry(entry: &ExportedEntry) -> Result<(), &'static str> {
    let is_line = |text: &str| is_short(text, notation::limits::LINE_CHARACTERS);
    if entry.key.time() > SystemTime::now() + limits::days(1) {
        Err("the date is in the future")
    } else if entry.secrecy == Secrecy::Blind {
        Err("there is a blind roll, which no export holds")
    } else if entry.typed.len() > MOST_TYPED || !entry.typed.iter().all(|typed| is_line(&typed.text)) {
        Err("a line is too long")
    } else {
        match &entry.roll {
            Some(named) if !is_short(&named.name, NAME_CHARACTERS) => Err("a name is too long"),
            Some(named) => named.roll.check(),
            None => Ok(()),
        }
    }
}

fn is_short(text: &str, most: usize) -> bool {
    text.chars().nth(most).is_none()
}

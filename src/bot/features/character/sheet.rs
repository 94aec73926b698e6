//! Turns names and values into a sheet that is known to compile.

use super::text::{WrittenEntry, in_entry};
use crate::bot::dispatch::stored::{live_entry, stored_call};
use crate::bot::protocol::{Choice, Problem};
use crate::notation::{self, ErrorKind};
use crate::resolve::{Context, MacroSource};
use crate::store::{Counter, EntryLine, EntryValue, Sheet, SheetEntry, limits};
use crate::wording::{Message, message};

/// `sheet` with these entries, each in the place of any of its name. A line that is as it was in the sheet being
/// `edited` keeps its languages.
pub fn updated(
    mut sheet: Sheet,
    edited: Option<&Sheet>,
    written: &[WrittenEntry],
    context: &Context,
) -> Result<Sheet, Problem> {
    require_room(written.len())?;
    let mut names = Vec::new();
    for WrittenEntry { name, value } in written {
        let fault = |error| Problem::new(in_entry(name, error));
        let mut entry =
            SheetEntry { name: notation::handle(name), value: read_value(value, context).map_err(fault)? };
        let old = edited.and_then(|old| old.0.iter().find(|old| old.name == entry.name));
        if let (EntryValue::Line(line), Some(EntryValue::Line(old))) =
            (&mut entry.value, old.map(|old| &old.value))
            && line.dice == old.dice
        {
            line.languages.clone_from(&old.languages);
        }
        if names.contains(&entry.name) {
            return Err(fault(message!("character-entry-twice")));
        }
        names.push(entry.name.clone());
        sheet.put(entry);
    }
    checked(sheet, context)
}

/// Holds a sheet to the limits, and works out what each of its lines calls.
pub fn checked(mut sheet: Sheet, context: &Context) -> Result<Sheet, Problem> {
    require_room(sheet.0.len())?;
    if as_text(&sheet).encode_utf16().count() > limits::SHEET_CHARACTERS {
        return Err(too_large());
    }
    let mut macros = Vec::new();
    for (place, entry) in sheet.0.iter().enumerate() {
        let fault = |error| Problem::new(in_entry(&entry.title(), error));
        if sheet.0[..place].iter().any(|earlier| earlier.name == entry.name) {
            return Err(fault(message!("character-entry-twice")));
        }
        check_entry(entry, context).map_err(fault)?;
        let live = live_entry(entry.clone(), MacroSource::Sheet);
        macros.push(live.ok_or_else(|| fault(message!("data-macro-unknown-dialect")))?);
    }
    let compiled = context.check_sheet(macros).map_err(|(place, error)| {
        let entry = &sheet.0[place];
        let problem = Problem::in_line(&error, &entry.value.to_string());
        let hint = match error.kind() {
            ErrorKind::UnknownName(name)
                if context.macros.named(name).is_some() || error.fixes().is_empty() =>
            {
                Some(message!("character-own-entries-only"))
            }
            // A remedy would name a command for macros.
            _ => error.hint_message().cloned(),
        };
        Problem { message: in_entry(&entry.title(), problem.message), hint, ..problem }
    })?;
    for (entry, compiled) in sheet.0.iter_mut().zip(compiled) {
        if let EntryValue::Line(line) = &mut entry.value {
            (line.calls, line.rolls) = (compiled.calls.iter().map(stored_call).collect(), compiled.is_random);
        }
    }
    Ok(sheet)
}

/// Text that reads back as the same sheet.
pub fn as_text(sheet: &Sheet) -> String {
    let line = |entry: &SheetEntry| {
        // In a name with a number, a space could be taken for the start of the value.
        let name = if entry.name.contains(char::is_numeric) { entry.name.clone() } else { entry.title() };
        format!("{name}: {}", entry.value)
    };
    sheet.0.iter().map(line).collect::<Vec<_>>().join("\n")
}

fn read_value(text: &str, context: &Context) -> Result<EntryValue, Message> {
    let whole = |text: &str| text.trim().replace(['−', '–'], "-").parse::<i64>().ok();
    if let Some(number) = whole(text) {
        return Ok(EntryValue::Number(number));
    }
    if let Some((now, top)) = text.split_once('/').and_then(|(now, top)| whole(now).zip(whole(top))) {
        return Ok(EntryValue::Counter(Counter { now, top }));
    }
    if is_date(text) {
        return Err(message!("character-value-is-date", value = text));
    }
    let dialect = context.dialect.map(|dialect| dialect.name().to_owned());
    let dice = text.lines().collect::<Vec<_>>().join("; ");
    Ok(EntryValue::Line(EntryLine {
        dice,
        dialect,
        languages: context.languages.codes(),
        calls: Vec::new(),
        rolls: false,
    }))
}

/// What a spreadsheet makes of a counter such as `3/4`, and which would otherwise be read as arithmetic.
fn is_date(text: &str) -> bool {
    const MONTHS: [&str; 12] =
        ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
    let is_month = |part: &&str| MONTHS.iter().any(|month| month.eq_ignore_ascii_case(part));
    let parts: Vec<&str> = text.split(['/', '-', '.']).collect();
    let numbers = parts.iter().filter(|part| part.parse::<u16>().is_ok()).count();
    let months = parts.iter().copied().filter(is_month).count();
    matches!((parts.len(), numbers, months), (3, 3, 0) | (3, 2, 1) | (2, 1, 1))
}

fn check_entry(entry: &SheetEntry, context: &Context) -> Result<(), Message> {
    notation::check_handle(&entry.name).map_err(|error| error.message().clone())?;
    if let Some(game) = context.games.reserving(&entry.name) {
        return Err(message!("character-entry-is-game", title = game.shown_title(), name = &entry.name));
    }
    match entry.value {
        EntryValue::Counter(Counter { now, top }) if !(0..=top).contains(&now) => {
            Err(message!("character-counter-range"))
        }
        _ => Ok(()),
    }
}

fn require_room(entries: usize) -> Result<(), Problem> {
    if entries > limits::SHEET_ENTRIES { Err(too_large()) } else { Ok(()) }
}

fn too_large() -> Problem {
    let (entries, characters) = (limits::SHEET_ENTRIES, limits::SHEET_CHARACTERS);
    Problem::new(message!("character-sheet-too-large", entries, characters))
}

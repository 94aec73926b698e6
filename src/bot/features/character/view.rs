//! A sheet as a message, and its buttons.

use std::sync::Arc;

use super::{BUTTONS, cast, set};
use crate::bot::dispatch::sheets::{SeenSheet, with_sheets};
use crate::bot::dispatch::{Handled, Input, Pressed, RequestContext, expired};
use crate::bot::features::roll::RollQuestion;
use crate::bot::input::Query;
use crate::bot::protocol::{Block, Button, DOT, Placement, Problem, Reply, Text, Words, say};
use crate::resolve::Context;
use crate::store::{Character, EntryValue, Key, SheetEntry};
use crate::wording::{Message, message};

const BUTTONS_IN_A_ROW: usize = 5;
/// This leaves a row for More and Edit.
const ROLLS_ON_A_PAGE: usize = 4 * BUTTONS_IN_A_ROW;

const ROLL: &str = "roll";
const PAGE: &str = "page";
const EDIT: &str = "edit";

/// A private message with the entries, and the buttons for one page of the rolls.
pub fn sheet(request: &RequestContext, character: &Character, heading: Words, page: usize) -> Reply {
    let button = |verb: &str, argument: &str, label: String| Button {
        id: BUTTONS.id(&format!("{verb}.{}.{argument}", character.id)),
        label,
        primary: false,
    };
    let is_roll = |entry: &&SheetEntry| matches!(&entry.value, EntryValue::Line(line) if line.rolls);
    let can_roll =
        request.sheets.iter().any(|sheet| sheet.id == character.id) || character.owner == request.caller.user;
    let rolls: Vec<_> = character.sheet.0.iter().filter(is_roll).filter(|_| can_roll).collect();
    let pages = rolls.len().div_ceil(ROLLS_ON_A_PAGE).max(1);
    let shown = rolls.chunks(ROLLS_ON_A_PAGE).nth(page % pages).unwrap_or_default();
    let row = |entries: &[&SheetEntry]| {
        entries.iter().map(|entry| button(ROLL, &entry.name, entry.title())).collect()
    };
    let control = |verb, argument: &str, label: Message| button(verb, argument, label.into());
    let more = (pages > 1)
        .then(|| control(PAGE, &(page % pages + 1).to_string(), message!("character-button-more")));
    let edit =
        (character.owner == request.caller.user).then(|| control(EDIT, "", message!("render-button-edit")));
    let mut buttons: Vec<Vec<Button>> = shown.chunks(BUTTONS_IN_A_ROW).map(row).collect();
    buttons.push(more.into_iter().chain(edit).collect());
    buttons.retain(|row| !row.is_empty());

    let secret = character.secret.then(|| say!("character-is-secret").aside());
    let blocks = [heading.line()].into_iter().chain(entries(character)).chain(secret).collect();
    Reply { buttons, ..Reply::private(Text { blocks }) }
}

pub fn heading(character: &Character) -> Words {
    Words::new().strong(&character.name)
}

/// A line each for the counters, the numbers and the rolls.
fn entries(character: &Character) -> impl Iterator<Item = Block> {
    let mut lines: [Words; 3] = Default::default();
    for entry in &character.sheet.0 {
        let (name, value) = (Words::new().plain(entry.title()).plain(" "), entry.value.to_string());
        let (line, words) = match entry.value {
            EntryValue::Counter(_) => (&mut lines[0], name.strong(value)),
            EntryValue::Number(_) => (&mut lines[1], name.strong(value)),
            EntryValue::Line(_) => (&mut lines[2], name.code(value)),
        };
        *line = std::mem::take(line).joined(DOT, words);
    }
    lines.into_iter().filter(|line| !line.is_empty()).map(Words::line)
}

pub async fn press(request: RequestContext, Pressed { action, input }: Pressed) -> Result<Handled, Problem> {
    let (verb, rest) = action.split_once('.').ok_or_else(expired)?;
    if let (set::FORM, Input::Form(filled)) = (verb, input) {
        return set::submit(request, rest, filled).await;
    }
    let (id, argument) = rest.split_once('.').ok_or_else(expired)?;
    let id = Key::parse(id).ok_or_else(expired)?;
    let readable = cast::readable(&request.cast, &request);
    let character = readable.into_iter().find(|character| character.id == id).ok_or_else(gone)?;
    match verb {
        EDIT if character.owner == request.caller.user => Ok(set::form(&request, &character.name, None)),
        PAGE => {
            let page =
                sheet(&request, character, heading(character), argument.parse().map_err(|_| expired())?);
            Ok(Reply { placement: Placement::Replace, ..page }.into())
        }
        ROLL if character.sheet.0.iter().any(|entry| entry.name == argument) => {
            let seen = request.sheets.iter().find(|sheet| sheet.id == id).ok_or_else(gone)?;
            let (question, context) = roll(&request, seen, argument);
            request.ask_for_press(Arc::new(question), context).await
        }
        _ => Err(gone()),
    }
}

/// The context holds only this sheet, so that no other name can stand in its way.
fn roll(request: &RequestContext, sheet: &SeenSheet, entry: &str) -> (RollQuestion, Context) {
    let line = if sheet.is_callers { entry.to_owned() } else { format!("{}.{entry}", sheet.handle) };
    let bare = Context { games: request.context.games.clone(), ..Context::default() };
    (RollQuestion(Query { ties: request.ties, ..Query::of_line(line) }), with_sheets(bare, [sheet]))
}

fn gone() -> Problem {
    Problem::new(message!("character-button-gone"))
}

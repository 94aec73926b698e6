//! `/character set`, and the form that holds a whole sheet.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::cast::{self, LockedCast};
use super::{BUTTONS, sheet, text, view};
use crate::bot::dispatch::{Handled, RequestContext, expired};
use crate::bot::protocol::{Arguments, Field, Form, Problem, Response, clipped, say};
use crate::decode;
use crate::store::{Character, Counter, Key, Sheet};
use crate::wording::message;

/// Starts the id of the form, which goes on with the secrecy that was asked for, a hash of the counters that it
/// showed, and the character's name.
pub const FORM: &str = "form";
const HEADING_CHARACTERS: usize = 100;

struct Update {
    name: String,
    /// None leaves it as it is.
    secret: Option<bool>,
    /// Each is read by itself, since one may be a table and the other not.
    texts: Vec<String>,
    /// Whether entries that the texts leave out are removed.
    is_whole: bool,
    /// The [`counters_hash`] of the sheet that a form was opened with.
    opened_with: Option<u32>,
}

pub async fn command(request: RequestContext, arguments: Arguments) -> Result<Handled, Problem> {
    let (name, secret) =
        (cast::tidy_name(&arguments.required_text("name")?)?, arguments.optional_flag("secret"));
    let file =
        arguments.file("file").ok().map(|file| decode::text(&file.bytes)).transpose().map_err(|fault| {
            Problem::new(message!("character-file-not-text", line = fault.line))
                .with_hint(message!("character-file-not-text-hint"))
        })?;
    let texts: Vec<String> = file.into_iter().chain(arguments.text("sheet")).collect();
    if texts.is_empty() {
        return Ok(form(&request, &name, secret));
    }
    save(request, Update { name, secret, texts, is_whole: false, opened_with: None }).await
}

pub fn form(request: &RequestContext, name: &str, secret: Option<bool>) -> Handled {
    let old = cast::own(&request.cast, request, name);
    let field = Field::required("sheet", message!("character-form-sheet"))
        .with_value(old.map(|old| sheet::as_text(&old.sheet)).unwrap_or_default())
        .with_placeholder(message!("character-form-example"))
        .multiline();
    let secret = secret.map(|secret| secret.to_string()).unwrap_or_default();
    let counters = old.map(|old| format!("-{}", counters_hash(&old.sheet))).unwrap_or_default();
    let id = BUTTONS.id(&format!("{FORM}.{secret}{counters}.{name}"));
    Response::Form(Form { id, title: name.to_owned(), fields: vec![field] }).into()
}

/// `action` is what follows [`FORM`] in the id.
pub async fn submit(request: RequestContext, action: &str, filled: Arguments) -> Result<Handled, Problem> {
    let (secret, name) = action.split_once('.').ok_or_else(expired)?;
    let (secret, counters) = secret.split_once('-').unwrap_or((secret, ""));
    let (name, texts) = (cast::tidy_name(name)?, vec![filled.required_text("sheet")?]);
    save(
        request,
        Update {
            name,
            secret: secret.parse().ok(),
            texts,
            is_whole: true,
            opened_with: counters.parse().ok(),
        },
    )
    .await
}

async fn save(
    request: RequestContext,
    Update { name, secret, texts, is_whole, opened_with }: Update,
) -> Result<Handled, Problem> {
    let (mut entries, mut headings) = (Vec::new(), Vec::new());
    for text in &texts {
        let written = text::split(text, &request.context.games).map_err(nothing_saved)?;
        entries.extend(written.entries);
        headings.extend(written.headings);
    }
    if entries.is_empty() {
        return Err(
            Problem::new(message!("character-no-entries")).with_hint(message!("character-entry-form"))
        );
    }
    let mut locked = LockedCast::new(&request).await?;
    let old = cast::own(&locked.cast, &request, &name);
    let kept = old.filter(|_| !is_whole).map_or_else(Sheet::default, |old| old.sheet.clone());
    let edited = old.filter(|_| is_whole).map(|old| &old.sheet);
    let mut character = Character {
        id: old.map_or_else(Key::new, |old| old.id),
        sheet: sheet::updated(kept, edited, &entries, &request.context).map_err(nothing_saved)?,
        name,
        owner: request.caller.user,
        secret: secret.or(old.map(|old| old.secret)).unwrap_or(false),
        in_use: true,
    };
    let moved = old.filter(|old| opened_with.is_some_and(|hash| hash != counters_hash(&old.sheet)));
    let counters = moved.map(|old| keep_counters(&old.sheet, &mut character.sheet)).unwrap_or_default();
    let mut reply = view::sheet(&request, &character, say!("character-saved", name = &character.name), 0);
    if !headings.is_empty() {
        let note =
            say!("character-headings-skipped", rows = clipped(&headings.join(" / "), HEADING_CHARACTERS));
        reply.versions.iter_mut().for_each(|version| version.blocks.push(note.clone().aside()));
    }
    if !counters.is_empty() {
        let note =
            say!("character-counters-kept", counters = clipped(&counters.join(", "), HEADING_CHARACTERS));
        reply.versions.iter_mut().for_each(|version| version.blocks.push(note.clone().line()));
    }
    locked.put(character)?;
    locked.save(&request, reply).await
}

fn counters_hash(sheet: &Sheet) -> u32 {
    let mut hasher = DefaultHasher::new();
    sheet.counters().for_each(|(name, counter)| (name, counter.now, counter.top).hash(&mut hasher));
    hasher.finish() as u32
}

/// Gives each counter whose top is unchanged its stored value, and returns the names of those that had another.
fn keep_counters(stored: &Sheet, typed: &mut Sheet) -> Vec<String> {
    let keep = |(name, stored): (&str, Counter)| {
        let typed =
            typed.counter_mut(name).filter(|typed| typed.top == stored.top && typed.now != stored.now)?;
        *typed = stored;
        Some(name.replace('_', " "))
    };
    stored.counters().filter_map(keep).collect()
}

fn nothing_saved(problem: Problem) -> Problem {
    Problem { message: message!("character-not-saved", error = problem.message), ..problem }
}

//! `/character set`, and the form that holds a whole sheet.

use super::cast::{self, LockedCast};
use super::{BUTTONS, sheet, text, view};
use crate::bot::dispatch::{Handled, RequestContext, expired};
use crate::bot::protocol::{Arguments, Field, Form, Problem, Response, clipped, say};
use crate::decode;
use crate::store::{Character, Key, Sheet};
use crate::wording::message;

/// Starts the id of the form, which goes on with the secrecy that was asked for and the character's name.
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
    save(request, Update { name, secret, texts, is_whole: false }).await
}

pub fn form(request: &RequestContext, name: &str, secret: Option<bool>) -> Handled {
    let old = cast::own(&request.cast, request, name);
    let field = Field::required("sheet", message!("character-form-sheet"))
        .with_value(old.map(|old| sheet::as_text(&old.sheet)).unwrap_or_default())
        .with_placeholder(message!("character-form-example"))
        .multiline();
    let secret = secret.map(|secret| secret.to_string()).unwrap_or_default();
    let id = BUTTONS.id(&format!("{FORM}.{secret}.{name}"));
    Response::Form(Form { id, title: name.to_owned(), fields: vec![field] }).into()
}

/// `action` is what follows [`FORM`] in the id.
pub async fn submit(request: RequestContext, action: &str, filled: Arguments) -> Result<Handled, Problem> {
    let (secret, name) = action.split_once('.').ok_or_else(expired)?;
    let (name, texts) = (cast::tidy_name(name)?, vec![filled.required_text("sheet")?]);
    save(request, Update { name, secret: secret.parse().ok(), texts, is_whole: true }).await
}

async fn save(
    request: RequestContext,
    Update { name, secret, texts, is_whole }: Update,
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
    let character = Character {
        id: old.map_or_else(Key::new, |old| old.id),
        sheet: sheet::updated(kept, &entries, &request.context).map_err(nothing_saved)?,
        name,
        owner: request.caller.user,
        secret: secret.or(old.map(|old| old.secret)).unwrap_or(false),
        in_use: true,
    };
    let mut reply = view::sheet(&request, &character, say!("character-saved", name = &character.name), 0);
    if !headings.is_empty() {
        let note =
            say!("character-headings-skipped", rows = clipped(&headings.join(" / "), HEADING_CHARACTERS));
        reply.versions.iter_mut().for_each(|version| version.blocks.push(note.clone().aside()));
    }
    locked.put(character)?;
    Ok(Handled::saving(locked.into_changes()?, reply))
}

fn nothing_saved(problem: Problem) -> Problem {
    Problem { message: message!("character-not-saved", error = problem.message), ..problem }
}

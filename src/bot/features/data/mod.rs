//! `/data`: a person's own stored data, to take away, bring back or have deleted.

mod file;
mod import;

use std::time::Duration;

use crate::bot::dispatch::{
    Autocomplete, ButtonHandler, ButtonSpec, Command, Feature, Handled, Handler, Pressed, RequestContext,
    expired,
};
use crate::bot::protocol::{
    Audience, Button, CommandSpec, File, GroupSpec, OptionKind, OptionSpec, Placement, Problem, Reply, Text,
    Words, Workload,
};
use crate::bot::render::counted;
use crate::store::{Key, StoreError, limits};
use crate::wording::kind;
#[cfg(any(feature = "fuzzing", test))]
pub use file::read_export;

pub const FEATURE: Feature = Feature {
    commands: &[EXPORT, IMPORT, FORGET],
    group: Some(GroupSpec { name: "data", about: kind!("data-command") }),
    buttons: &[BUTTONS],
    ..Feature::EMPTY
};

const BUTTONS: ButtonSpec = ButtonSpec::new(
    "data",
    Workload::Play,
    ButtonHandler::Act(|request, pressed| Box::pin(confirmed(request, pressed))),
);

const EXPORT: Command = Command {
    spec: CommandSpec {
        name: "data export",
        about: kind!("data-export-command"),
        options: &[],
        workload: Workload::Transfer,
        wait_audience: Audience::Caller,
    },
    autocomplete: Autocomplete::None,
    run: Handler::Act(|request, _| Box::pin(export(request))),
};

const IMPORT: Command = Command {
    spec: CommandSpec {
        name: "data import",
        about: kind!("data-import-command"),
        options: &[OptionSpec::required(
            "file",
            kind!("data-import-option-file"),
            OptionKind::File { most_bytes: limits::IMPORT_BYTES },
        )],
        workload: Workload::Transfer,
        wait_audience: Audience::Caller,
    },
    autocomplete: Autocomplete::None,
    run: Handler::Act(|request, arguments| Box::pin(import::import(request, arguments))),
};

const FORGET: Command = Command {
    spec: CommandSpec {
        name: "data forget",
        about: kind!("data-forget-command"),
        options: &[],
        workload: Workload::Play,
        wait_audience: Audience::Caller,
    },
    autocomplete: Autocomplete::None,
    run: Handler::Act(|request, _| Box::pin(std::future::ready(Ok(ask_to_forget(&request).into())))),
};

const CANCEL: &str = "cancel";
/// An old confirmation would delete what has been saved since it was read.
const TIME_TO_CONFIRM: Duration = Duration::from_secs(15 * 60);

async fn export(request: RequestContext) -> Result<Handled, Problem> {
    let export = request.store.export(request.caller.user).await?;
    let file = export.file(limits::EXPORT_BYTES).map_err(StoreError::from)?;
    let macros =
        export.macros.len() + export.shared_macros.iter().map(|shared| shared.macros.len()).sum::<usize>();
    let (macros, entries) = (counted(macros, "macro", "macros"), counted(file.entries, "entry", "entries"));
    let mut sentences = vec![format!("Here are your settings, {macros} and {entries} of history.")];
    if file.entries < export.history.len() || file.entries == limits::ENTRIES_IN_AN_EXPORT {
        sentences.push("Those are the newest: the file has no room for older ones.".to_owned());
    }
    sentences
        .push("It holds your secret rolls, though no blind ones. `/data import` brings it back.".to_owned());
    let file = File { name: "oddsmith-export.json".to_owned(), bytes: file.bytes };
    Ok(Reply { file: Some(file), ..said(&sentences) }.into())
}

fn ask_to_forget(request: &RequestContext) -> Reply {
    let confirm = BUTTONS.id(&format!("{}.{}", request.caller.user.0, Key::new()));
    let button = |id, label: &str| Button { id, label: label.to_owned(), primary: false };
    let warning = said(&[
        "Delete everything stored about you, in every server?",
        "That is your settings, every macro that you saved (those for a channel or a server too), your \
         history and the buttons under it, your part in turn orders and contests, and your place as a GM.",
        "It cannot be undone, and messages already in Discord stay. `/data export` gives you a copy first.",
    ]);
    Reply {
        buttons: vec![vec![button(confirm, "Yes, delete my data"), button(BUTTONS.id(CANCEL), "Cancel")]],
        ..warning
    }
}

async fn confirmed(request: RequestContext, Pressed { action, .. }: Pressed) -> Result<Handled, Problem> {
    let in_place = |words| Ok(Reply { placement: Placement::Replace, ..said(&[words]) }.into());
    if action == CANCEL {
        return in_place("Nothing was deleted.");
    }
    let (asker, asked) = action.split_once('.').ok_or_else(expired)?;
    let age = Key::parse(asked).ok_or_else(expired)?.time().elapsed().unwrap_or_default();
    if asker != request.caller.user.0.to_string() || age > TIME_TO_CONFIRM {
        return Err(Problem::new("That button has expired, so nothing was deleted.")
            .with_hint("Type `/data forget` again."));
    }
    request.store.forget(request.caller.user).await.map_err(|error| {
        Problem::new(format!("Not all of your data could be deleted: {error}.")).with_hint(match error {
            StoreError::Broken | StoreError::Unreadable => "Tell whoever runs the bot.",
            _ => "Press the button again in a moment.",
        })
    })?;
    in_place("Everything stored about you has been deleted.")
}

/// A private reply, with a line for each sentence.
fn said(sentences: &[impl AsRef<str>]) -> Reply {
    let blocks = sentences.iter().map(|sentence| Words::new().marked(sentence.as_ref()).line()).collect();
    Reply::new(Audience::Caller, Text { blocks })
}

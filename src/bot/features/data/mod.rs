//! `/data`: exports, imports or deletes a person's own stored data.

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
use crate::store::{Changes, Export, Key, StoreError, limits};
use crate::wording::{Joiner, Message, kind, message};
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
    ButtonHandler::Act(|request, pressed| Box::pin(std::future::ready(confirmed(&request, pressed)))),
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
    let mut sentences = vec![message!("data-exported", macros, entries = file.entries)];
    if file.entries < export.history.len() || file.entries == limits::ENTRIES_IN_AN_EXPORT {
        sentences.push(message!("data-exported-newest"));
    }
    sentences.extend(other_contents(&export));
    if file.parts_left_out > 0 {
        sentences.push(message!("data-exported-parts-left-out", count = file.parts_left_out));
    }
    sentences.push(message!("data-exported-contents"));
    let file = File { name: "oddsmith-export.json".to_owned(), bytes: file.bytes };
    Ok(Reply { file: Some(file), ..private_lines(sentences) }.into())
}

fn other_contents(export: &Export) -> Option<Message> {
    let characters: usize = export.characters.iter().map(|channel| channel.characters.len()).sum();
    let tables: usize = export.random_tables.iter().map(|scope| scope.tables.len()).sum();
    let games = export.games.len();
    let counted = [
        (characters > 0).then(|| message!("data-exported-characters", count = characters)),
        (tables > 0).then(|| message!("data-exported-tables", count = tables)),
        (games > 0).then(|| message!("data-exported-games", count = games)),
    ];
    let things: Vec<Message> = counted.into_iter().flatten().collect();
    (!things.is_empty()).then(|| message!("data-exported-also", things = Joiner::AND.list(things)))
}

fn ask_to_forget(request: &RequestContext) -> Reply {
    let confirm = BUTTONS.id(&format!("{}.{}", request.caller.user.0, Key::new()));
    let button = |id, label: Message| Button { id, label: label.into(), primary: false };
    let warning = private_lines([
        message!("data-forget-question"),
        message!("data-forget-contents"),
        message!("data-forget-warning"),
    ]);
    Reply {
        buttons: vec![vec![
            button(confirm, message!("data-forget-button-confirm")),
            button(BUTTONS.id(CANCEL), message!("data-forget-button-cancel")),
        ]],
        ..warning
    }
}

fn confirmed(request: &RequestContext, Pressed { action, .. }: Pressed) -> Result<Handled, Problem> {
    let in_place = |message| Reply { placement: Placement::Replace, ..private_lines([message]) };
    if action == CANCEL {
        return Ok(in_place(message!("data-forget-cancelled")).into());
    }
    let (asker, asked) = action.split_once('.').ok_or_else(expired)?;
    let age = Key::parse(asked).ok_or_else(expired)?.time().elapsed().unwrap_or_default();
    if asker != request.caller.user.0.to_string() || age > TIME_TO_CONFIRM {
        return Err(
            Problem::new(message!("data-forget-expired")).with_hint(message!("data-forget-expired-hint"))
        );
    }
    let done = in_place(message!("data-forgotten"));
    Ok(Handled::saving(Changes::forget(request.caller.user), done).on_failure(not_forgotten))
}

fn not_forgotten(error: StoreError) -> Problem {
    Problem::new(message!("data-forget-failed", cause = error.message())).with_hint(match error {
        StoreError::Broken | StoreError::Unreadable => message!("data-forget-failed-tell-host"),
        _ => message!("data-forget-failed-retry"),
    })
}

/// A private reply, with a line for each message.
fn private_lines(messages: impl IntoIterator<Item = Message>) -> Reply {
    let blocks = messages.into_iter().map(|message| Words::new().say(&message).line()).collect();
    Reply::private(Text { blocks })
}

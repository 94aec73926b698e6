//! `/table`: random tables.

mod brackets;
mod die;
mod read;
mod roll;
mod save;
mod show;

use crate::bot::dispatch::{
    Autocomplete, ButtonHandler, ButtonSpec, Command, Feature, Handled, Handler, Input, Pressed,
    RequestContext, expired, scope,
};
use crate::bot::protocol::{
    Audience, CommandSpec, GroupSpec, OptionKind, OptionSpec, Problem, Suggestion, Typing, Workload, clipped,
};
use crate::notation::nearest;
use crate::store::{OwnedTable, Scope, TablesInReach, limits};
use crate::wording::{kind, message};
pub use save::import;

pub const FEATURE: Feature = Feature {
    commands: &[SAVE, ROLL, SHOW, DELETE],
    group: Some(GroupSpec { name: "table", about: kind!("table-command") }),
    buttons: &[BUTTONS],
    ..Feature::EMPTY
};

const BUTTONS: ButtonSpec = ButtonSpec::new(
    "table",
    Workload::Play,
    ButtonHandler::Act(|request, pressed| Box::pin(press(request, pressed))),
);

const AUTOCOMPLETE: Autocomplete = Autocomplete::Custom(|request, typing| Box::pin(suggest(request, typing)));
const OPTIONAL_NAME: OptionSpec =
    OptionSpec::optional("name", kind!("table-option-name"), OptionKind::Suggested);

const SAVE: Command = Command {
    spec: CommandSpec {
        name: "table save",
        about: kind!("table-save-command"),
        options: &[
            OptionSpec::required("name", kind!("table-option-name"), OptionKind::Text),
            OptionSpec::optional("entries", kind!("table-save-option-entries"), OptionKind::Text),
            OptionSpec::optional(
                "file",
                kind!("table-save-option-file"),
                OptionKind::File { most_bytes: limits::TABLE_FILE_BYTES },
            ),
            scope::option(kind!("macro-save-option-scope")),
        ],
        workload: Workload::Play,
        wait_audience: Audience::Caller,
    },
    autocomplete: Autocomplete::None,
    run: Handler::Act(|request, arguments| Box::pin(save::command(request, arguments))),
};

const ROLL: Command = Command {
    spec: CommandSpec {
        name: "table roll",
        about: kind!("table-roll-command"),
        options: &[
            OptionSpec::required("name", kind!("table-option-name"), OptionKind::Suggested),
            OptionSpec::optional(
                "count",
                kind!("table-roll-option-count"),
                OptionKind::Integer { min: 1, max: roll::MOST_AT_ONCE },
            ),
            OptionSpec::SECRET,
        ],
        workload: Workload::Play,
        wait_audience: Audience::Channel,
    },
    autocomplete: AUTOCOMPLETE,
    run: Handler::Act(|request, arguments| Box::pin(roll::command(request, arguments))),
};

const SHOW: Command = Command {
    spec: CommandSpec {
        name: "table show",
        about: kind!("table-show-command"),
        options: &[OPTIONAL_NAME],
        workload: Workload::Analysis,
        wait_audience: Audience::Caller,
    },
    autocomplete: AUTOCOMPLETE,
    run: Handler::Act(|request, arguments| Box::pin(show::command(request, arguments))),
};

const DELETE: Command = Command {
    spec: CommandSpec {
        name: "table delete",
        about: kind!("table-delete-command"),
        options: &[OPTIONAL_NAME, scope::option(kind!("table-delete-option-scope"))],
        workload: Workload::Play,
        wait_audience: Audience::Caller,
    },
    autocomplete: AUTOCOMPLETE,
    run: Handler::Act(|request, arguments| Box::pin(save::delete(request, arguments))),
};

async fn press(request: RequestContext, Pressed { action, input }: Pressed) -> Result<Handled, Problem> {
    match (input, action.strip_prefix(save::FORM)) {
        (Input::Form(filled), Some(form)) => save::filled(request, form, filled).await,
        _ => roll::again(request, action.strip_prefix(roll::AGAIN).ok_or_else(expired)?).await,
    }
}

async fn in_reach(request: &RequestContext) -> Result<TablesInReach, Problem> {
    Ok(request.store.random_tables(request.caller.user, request.place(), request.caller.parent).await?)
}

/// A table's name as it is stored. None if no table can have it.
fn folded_name(typed: &str) -> Option<String> {
    let name = typed.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase().replace('’', "'");
    let is_name = name.chars().count() <= limits::TABLE_NAME_CHARACTERS
        && name.contains(char::is_alphabetic)
        && name.chars().all(|mark| mark.is_alphanumeric() || " _-'&".contains(mark))
        && !brackets::has_english_dice(&name);
    is_name.then_some(name)
}

/// The table that was typed, in the `only` scope or else the nearest.
fn found<'a>(
    tables: &'a TablesInReach,
    typed: &str,
    only: Option<Scope>,
) -> Result<(Scope, &'a OwnedTable), Problem> {
    let found = folded_name(typed).and_then(|name| tables.find(&name, only.unwrap_or(Scope::Me)));
    found.filter(|(scope, _)| only.is_none_or(|only| only == *scope)).ok_or_else(|| not_found(tables, typed))
}

fn not_found(tables: &TablesInReach, typed: &str) -> Problem {
    let (typed, names) = (typed.to_lowercase(), tables.iter().map(|(_, owned)| owned.table.name.as_str()));
    let hint = match nearest(&typed, names).filter(|name| *name != typed) {
        Some(name) => message!("error-did-you-mean", name),
        None if tables.iter().next().is_none() => message!("table-none-yet"),
        None => message!("table-list-hint"),
    };
    Problem::new(message!("table-not-found", name = clipped(&typed, limits::TABLE_NAME_CHARACTERS)))
        .with_hint(hint)
}

async fn suggest(request: RequestContext, typing: Typing) -> Vec<Suggestion> {
    let Ok(tables) = in_reach(&request).await else { return Vec::new() };
    let typed = typing.typed.trim().to_lowercase();
    let mut names: Vec<&String> =
        tables.iter().map(|(_, owned)| &owned.table.name).filter(|name| name.contains(&typed)).collect();
    names.sort_by_key(|name| (!name.starts_with(&typed), *name));
    names.dedup();
    names.into_iter().map(|name| Suggestion { shown: name.clone(), value: name.clone() }).collect()
}

//! `/init`: a channel's turn order.

mod add;
mod buttons;
mod cards;
mod clear;
mod edit;
mod health;
mod locked;
mod names;
mod next;
mod rights;
mod rolls;
mod status;
mod template;
mod view;

use crate::bot::dispatch::{
    Autocomplete, ButtonHandler, ButtonSpec, Command, Feature, Handler, LineCompletion, RequestContext,
};
use crate::bot::protocol::{
    Arguments, Audience, CommandSpec, GroupSpec, OptionKind, OptionSpec, Problem, Suggestion, Typing,
    Workload,
};
use crate::store::{Key, limits};
use crate::wording::{kind, message};
pub use health::condition;
pub use locked::LockedOrder;
use rights::Viewer;

/// The most visible entries, and the most hidden ones for each person. They are counted separately, so that a full
/// list reveals nothing about hidden entries.
const MOST_ENTRIES: usize = 100;
const MOST_AT_ONCE: u32 = 50;

pub const FEATURE: Feature = Feature {
    commands: &[ADD, NEXT, SHOW, SET, REROLL, REMOVE, CLEAR],
    group: Some(GroupSpec { name: "init", about: kind!("init-command") }),
    buttons: &[BUTTONS],
    ..Feature::EMPTY
};

const BUTTONS: ButtonSpec = ButtonSpec::new(
    "init",
    Workload::Play,
    ButtonHandler::Act(|request, pressed| Box::pin(buttons::press(request, pressed))),
);

const AUTOCOMPLETE: Autocomplete = Autocomplete::Custom(|request, typing| Box::pin(suggest(request, typing)));

const ADD: Command = Command {
    spec: CommandSpec {
        name: "init add",
        about: kind!("init-add-command"),
        options: &[
            OptionSpec::required("name", kind!("init-add-option-name"), OptionKind::Text),
            OptionSpec::notation("dice", kind!("init-add-option-dice")),
            OptionSpec::optional(
                "count",
                kind!("init-add-option-count"),
                OptionKind::Integer { min: 1, max: MOST_AT_ONCE },
            ),
            OptionSpec::optional("secret", kind!("init-add-option-secret"), OptionKind::Flag),
            OptionSpec::optional("hp", kind!("init-add-option-hp"), OptionKind::Text),
            OptionSpec::optional("character", kind!("init-add-option-character"), OptionKind::Suggested),
            OptionSpec::optional("group", kind!("init-add-option-group"), OptionKind::Flag),
        ],
        workload: Workload::Play,
        wait_audience: Audience::Caller,
    },
    autocomplete: AUTOCOMPLETE,
    run: Handler::Act(|request, arguments| Box::pin(add::command(request, arguments))),
};

const NEXT: Command = Command {
    spec: CommandSpec {
        name: "init next",
        about: kind!("init-next-command"),
        options: &[OptionSpec::optional("passes", kind!("init-next-option-passes"), OptionKind::Flag)],
        workload: Workload::Play,
        wait_audience: Audience::Caller,
    },
    autocomplete: Autocomplete::None,
    run: Handler::Act(|request, arguments| Box::pin(next::command(request, arguments))),
};

const SHOW: Command = Command {
    spec: CommandSpec {
        name: "init show",
        about: kind!("init-show-command"),
        options: &[OptionSpec::SECRET],
        workload: Workload::Play,
        wait_audience: Audience::Channel,
    },
    autocomplete: Autocomplete::None,
    run: Handler::Act(|request, arguments| Box::pin(next::show(request, arguments.flag("secret")))),
};

const SET: Command = Command {
    spec: CommandSpec {
        name: "init set",
        about: kind!("init-set-command"),
        options: &[
            OptionSpec::required("name", kind!("init-set-option-name"), OptionKind::Suggested),
            OptionSpec::optional("value", kind!("init-set-option-value"), OptionKind::Text),
            OptionSpec::optional("change", kind!("init-set-option-change"), OptionKind::Text),
            OptionSpec::optional("rename", kind!("init-set-option-rename"), OptionKind::Text),
            OptionSpec::optional("secret", kind!("init-set-option-secret"), OptionKind::Flag),
            OptionSpec::optional("player", kind!("init-set-option-player"), OptionKind::Person),
            OptionSpec::optional("turn", kind!("init-set-option-turn"), OptionKind::Flag),
            OptionSpec::optional("status", kind!("init-set-option-status"), OptionKind::Suggested),
            OptionSpec::optional(
                "rounds",
                kind!("init-set-option-rounds"),
                OptionKind::Integer { min: 1, max: limits::ROUNDS_OF_A_STATUS },
            ),
            OptionSpec::optional("hp", kind!("init-add-option-hp"), OptionKind::Text),
        ],
        workload: Workload::Play,
        wait_audience: Audience::Caller,
    },
    autocomplete: AUTOCOMPLETE,
    run: Handler::Act(|request, arguments| Box::pin(edit::set(request, arguments))),
};

const REROLL: Command = Command {
    spec: CommandSpec {
        name: "init reroll",
        about: kind!("init-reroll-command"),
        options: &[OptionSpec::optional("name", kind!("init-reroll-option-name"), OptionKind::Suggested)],
        workload: Workload::Play,
        wait_audience: Audience::Caller,
    },
    autocomplete: AUTOCOMPLETE,
    run: Handler::Act(|request, arguments| Box::pin(rolls::command(request, arguments))),
};

const REMOVE: Command = Command {
    spec: CommandSpec {
        name: "init remove",
        about: kind!("init-remove-command"),
        options: &[OptionSpec::required("name", kind!("init-remove-option-name"), OptionKind::Suggested)],
        workload: Workload::Play,
        wait_audience: Audience::Caller,
    },
    autocomplete: AUTOCOMPLETE,
    run: Handler::Act(|request, arguments| Box::pin(edit::remove(request, arguments))),
};

const CLEAR: Command = Command {
    spec: CommandSpec {
        name: "init clear",
        about: kind!("init-clear-command"),
        options: &[],
        workload: Workload::Play,
        wait_audience: Audience::Caller,
    },
    autocomplete: Autocomplete::None,
    run: Handler::Act(|request, _| Box::pin(clear::command(request))),
};

/// The id and name of the entry that the caller knows by this name, or those of a whole kind.
pub fn entries_named<'a>(request: &'a RequestContext, name: &str) -> Vec<(Key, &'a str)> {
    let fight = &request.order.fight;
    let places = names::seen_as(fight, Viewer::of(request), name).unwrap_or_default();
    places
        .into_iter()
        .map(|place| &fight.entries()[place])
        .map(|entry| (entry.id, entry.name.as_str()))
        .collect()
}

/// How to name each kind that the caller can see several of.
pub fn kind_labels(request: &RequestContext) -> Vec<String> {
    names::kind_labels(&request.order.fight, Viewer::of(request))
}

/// Also used when every entry is hidden from the caller.
fn nobody() -> Problem {
    Problem::new(message!("init-nobody")).with_hint(message!("init-nobody-hint"))
}

async fn suggest(request: RequestContext, typing: Typing) -> Vec<Suggestion> {
    if typing.option == "dice" {
        if rolls::means_card(&typing.typed, &request) {
            return vec![Suggestion { shown: rolls::CARD.to_owned(), value: rolls::CARD.to_owned() }];
        }
        return request.suggest_lines(&typing, LineCompletion::DICE).await;
    }
    if typing.option == "character" {
        return template::suggestions(&request, &typing.typed);
    }
    let (fight, viewer) = (&request.order.fight, Viewer::of(&request));
    if typing.option == "name" {
        return names::suggestions(fight, viewer, &typing.typed);
    }
    let name = Arguments(typing.filled).text("name");
    let places = name.and_then(|name| names::find(fight, viewer, &name).ok()).unwrap_or_default();
    status::suggestions(places.into_iter().map(|place| &fight.entries()[place]), &typing.typed)
}

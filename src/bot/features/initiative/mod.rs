//! `/init`: a channel's turn order.

mod add;
mod buttons;
mod clear;
mod edit;
mod names;
mod next;
mod rights;
mod rolls;
mod view;

use crate::bot::dispatch::{
    Autocomplete, ButtonHandler, ButtonSpec, Command, Feature, Handler, LineCompletion, RequestContext,
};
use crate::bot::protocol::{
    Audience, CommandSpec, GroupSpec, OptionKind, OptionSpec, Problem, Suggestion, Typing, Workload,
};
use crate::store::{Address, Changes, Draft, TurnOrder};
use rights::Viewer;

/// The most visible entries, and the most hidden ones for each person. They are counted separately, so that a full
/// list reveals nothing about hidden entries.
const MOST_ENTRIES: usize = 100;
const MOST_AT_ONCE: u32 = 50;

pub const FEATURE: Feature = Feature {
    commands: &[ADD, NEXT, SHOW, SET, REROLL, REMOVE, CLEAR],
    group: Some(GroupSpec { name: "init", about: "Keep the turn order" }),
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
        about: "Roll initiative and join the turn order",
        options: &[
            OptionSpec::required("name", "A character or a monster", OptionKind::Text),
            OptionSpec::notation(
                "dice",
                "Dice or a number that you rolled, such as d20+3, or d20+3 with advantage",
            ),
            OptionSpec::optional(
                "count",
                "Several of a kind, numbered and rolled one by one",
                OptionKind::Integer { min: 1, max: MOST_AT_ONCE },
            ),
            OptionSpec::optional("secret", "Hide it from all but you and the GM", OptionKind::Flag),
        ],
        workload: Workload::Play,
        wait_audience: Audience::Channel,
    },
    autocomplete: AUTOCOMPLETE,
    run: Handler::Act(|request, arguments| Box::pin(add::command(request, arguments))),
};

const NEXT: Command = Command {
    spec: CommandSpec {
        name: "init next",
        about: "Begin the next turn",
        options: &[OptionSpec::optional(
            "passes",
            "Shadowrun's passes for this fight: take 10 off, and those above 0 act again",
            OptionKind::Flag,
        )],
        workload: Workload::Play,
        wait_audience: Audience::Caller,
    },
    autocomplete: Autocomplete::None,
    run: Handler::Act(|request, arguments| Box::pin(next::command(request, arguments))),
};

const SHOW: Command = Command {
    spec: CommandSpec {
        name: "init show",
        about: "Show the turn order",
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
        about: "Change an entry in the turn order",
        options: &[
            OptionSpec::required("name", "The entry to change", OptionKind::Suggested),
            OptionSpec::optional("value", "A new initiative: a number, or new dice", OptionKind::Text),
            OptionSpec::optional("change", "Add to its initiative, such as -5 or +1d6", OptionKind::Text),
            OptionSpec::optional("rename", "A new name", OptionKind::Text),
            OptionSpec::optional("secret", "Hide it, or with False show it to everyone", OptionKind::Flag),
            OptionSpec::optional("player", "Who plays it, and is pinged on its turn", OptionKind::Person),
            OptionSpec::optional("turn", "Let it act now", OptionKind::Flag),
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
        about: "Roll initiative again, for one entry or for all",
        options: &[OptionSpec::optional("name", "Leave it out to reroll all", OptionKind::Suggested)],
        workload: Workload::Play,
        wait_audience: Audience::Caller,
    },
    autocomplete: AUTOCOMPLETE,
    run: Handler::Act(|request, arguments| Box::pin(rolls::command(request, arguments))),
};

const REMOVE: Command = Command {
    spec: CommandSpec {
        name: "init remove",
        about: "Take an entry out of the turn order",
        options: &[OptionSpec::required("name", "The entry to take out", OptionKind::Suggested)],
        workload: Workload::Play,
        wait_audience: Audience::Caller,
    },
    autocomplete: AUTOCOMPLETE,
    run: Handler::Act(|request, arguments| Box::pin(edit::remove(request, arguments))),
};

const CLEAR: Command = Command {
    spec: CommandSpec {
        name: "init clear",
        about: "End the fight. This can be undone",
        options: &[],
        workload: Workload::Play,
        wait_audience: Audience::Caller,
    },
    autocomplete: Autocomplete::None,
    run: Handler::Act(|request, _| Box::pin(clear::command(request))),
};

/// The channel's turn order under its lock. Dropping it changes nothing.
struct LockedOrder {
    order: TurnOrder,
    draft: Draft<TurnOrder>,
}

impl LockedOrder {
    async fn new(request: &RequestContext) -> Result<Self, Problem> {
        let mut draft = request.store.draft::<TurnOrder>(Address::channel(request.place())).await?;
        Ok(Self { order: draft.document.take().unwrap_or_default(), draft })
    }

    fn into_changes(mut self) -> Result<Changes, Problem> {
        self.draft.document = Some(self.order);
        Ok(Changes::of(self.draft)?)
    }
}

async fn read(request: &RequestContext) -> Result<std::sync::Arc<TurnOrder>, Problem> {
    Ok(request.store.read::<TurnOrder>(Address::channel(request.place())).await?.unwrap_or_default())
}

/// Also used when every entry is hidden from the caller.
fn nobody() -> Problem {
    Problem::new("Nobody is in the turn order here.")
        .with_hint("Add someone, as in `/init add name:Goblin dice:1d20+2`.")
}

async fn suggest(request: RequestContext, typing: Typing) -> Vec<Suggestion> {
    if typing.option != "name" {
        return request.suggest_lines(&typing, LineCompletion::DICE).await;
    }
    let Ok(order) = read(&request).await else { return Vec::new() };
    names::suggestions(&order.fight, Viewer::of(&request), &typing.typed)
}

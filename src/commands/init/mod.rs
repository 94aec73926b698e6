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

use super::catalogue::Run;
use super::{Call, CommandSpec, Module, OptionKind, OptionSpec, Problem, Suggestion, Typing};
use crate::store::{Address, Draft, TurnOrder};
use rights::Viewer;

/// Of the entries that everyone sees, and of each person's hidden ones. They are counted apart, so that a
/// full list says nothing of what is hidden.
const MOST_ENTRIES: usize = 100;
const MOST_AT_ONCE: u32 = 50;

pub const MODULE: Module = Module {
    prefix: "init",
    commands: &[ADD, NEXT, SHOW, SET, REROLL, REMOVE, CLEAR],
    press: |call, pressed| Box::pin(buttons::press(call, pressed)),
    suggest: Some(|call, typing| Box::pin(suggest(call, typing))),
};

const ADD: CommandSpec = CommandSpec {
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
    run: Run::Act(|call, arguments| Box::pin(add::command(call, arguments))),
};

const NEXT: CommandSpec = CommandSpec {
    name: "init next",
    about: "Begin the next turn",
    options: &[OptionSpec::optional(
        "passes",
        "Shadowrun's passes for this fight: take 10 off, and those above 0 act again",
        OptionKind::Flag,
    )],
    run: Run::Act(|call, arguments| Box::pin(next::command(call, arguments))),
};

const SHOW: CommandSpec = CommandSpec {
    name: "init show",
    about: "Show the turn order",
    options: &[super::catalogue::SECRET],
    run: Run::Act(|call, arguments| Box::pin(next::show(call, arguments.flag("secret")))),
};

const SET: CommandSpec = CommandSpec {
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
    run: Run::Act(|call, arguments| Box::pin(edit::set(call, arguments))),
};

const REROLL: CommandSpec = CommandSpec {
    name: "init reroll",
    about: "Roll initiative again, for one entry or for all",
    options: &[OptionSpec::optional("name", "Leave it out to reroll all", OptionKind::Suggested)],
    run: Run::Act(|call, arguments| Box::pin(rolls::command(call, arguments))),
};

const REMOVE: CommandSpec = CommandSpec {
    name: "init remove",
    about: "Take an entry out of the turn order",
    options: &[OptionSpec::required("name", "The entry to take out", OptionKind::Suggested)],
    run: Run::Act(|call, arguments| Box::pin(edit::remove(call, arguments))),
};

const CLEAR: CommandSpec = CommandSpec {
    name: "init clear",
    about: "End the fight. This can be undone",
    options: &[],
    run: Run::Act(|call, _| Box::pin(clear::command(call))),
};

/// The channel's turn order under its lock. Dropping it changes nothing.
struct Open {
    order: TurnOrder,
    draft: Draft<TurnOrder>,
}

impl Open {
    async fn new(call: &Call) -> Result<Self, Problem> {
        let mut draft = call.tables.draft::<TurnOrder>(Address::channel(call.place())).await?;
        Ok(Self { order: draft.document.take().unwrap_or_default(), draft })
    }

    async fn commit(mut self) -> Result<(), Problem> {
        self.draft.document = Some(self.order);
        Ok(self.draft.commit().await?)
    }
}

async fn read(call: &Call) -> Result<std::sync::Arc<TurnOrder>, Problem> {
    Ok(call.tables.read::<TurnOrder>(Address::channel(call.place())).await?.unwrap_or_default())
}

/// Also the answer where all that there is, is hidden from the caller.
fn nobody() -> Problem {
    Problem::new("Nobody is in the turn order here.")
        .with_hint("Add someone, as in `/init add name:Goblin dice:1d20+2`.")
}

async fn suggest(call: Call, typing: Typing) -> Vec<Suggestion> {
    if typing.option != "name" {
        return call.suggest_lines(&typing).await;
    }
    let Ok(order) = read(&call).await else { return Vec::new() };
    names::suggestions(&order.fight, Viewer::of(&call), &typing.typed)
}

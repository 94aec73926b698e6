//! `/luck`.

mod faces;
mod ranking;
#[cfg(test)]
mod tests;

use std::time::SystemTime;

use super::catalogue::Run;
use super::{
    Answer, Arguments, Audience, Call, CommandSpec, Module, OptionKind, OptionSpec, Reply, Text, Words,
};
use crate::store::{Among, HistoryQuery};
use faces::Faces;

pub const MODULE: Module = Module {
    prefix: "luck",
    commands: &[CommandSpec {
        name: "luck",
        about: "Test whether the dice have been fair, and see who is lucky tonight",
        options: &[
            OptionSpec::optional("player", "Whose dice to test, if not yours", OptionKind::Person),
            OptionSpec::optional(
                "secret",
                "Show the reply to you only, and count your own secret rolls",
                OptionKind::Flag,
            ),
        ],
        run: Run::Act(|call, arguments| Box::pin(luck(call, arguments))),
    }],
    press: Module::no_buttons,
    suggest: None,
};

/// The latest that are read, of a player and of an evening.
const MOST_ROLLS: usize = 2_000;

async fn luck(call: Call, arguments: Arguments) -> Answer {
    let (place, named) = (call.place(), arguments.person("player"));
    let viewer = arguments.flag("secret").then_some(call.caller.user);
    let evening = match named {
        Some(_) => Vec::new(),
        None => {
            let since = Some(SystemTime::now() - ranking::EVENING);
            let query = HistoryQuery { among: Among::Channel(place), viewer: None, since, most: MOST_ROLLS };
            ranking::blocks(&call.tables.history(query).await?)
        }
    };
    let player = named.unwrap_or_else(|| call.caller.person());
    let query =
        HistoryQuery { among: Among::PersonIn(player.id, place), viewer, since: None, most: MOST_ROLLS };
    let rows = call.tables.history(query).await?;
    let faces = Faces::new(rows.iter().filter(|row| !row.imported).map(|row| &row.roll));

    let name = Words::new().person(player.id, &player.name);
    let rolls = if viewer == Some(player.id) { "public and secret" } else { "public" };
    let text = Text { blocks: [faces.blocks(name, rolls), evening].concat() };
    let audience = if viewer.is_some() { Audience::Caller } else { Audience::Channel };
    Ok(Reply { picture: faces.picture(&player.name), ..Reply::new(audience, text) }.into())
}

//! `/macro list`.

use super::heading;
use crate::commands::catalogue::Run;
use crate::commands::{
    Answer, Arguments, Audience, Block, Call, CommandSpec, DOT, Reply, Style, Text, Words, scope,
};
use crate::store::{Scope, StoredMacro};

pub const COMMAND: CommandSpec = CommandSpec {
    name: "macro list",
    about: "The macros that you can use here",
    options: &[scope::option("Only those of one scope")],
    run: Run::Act(|call, arguments| Box::pin(std::future::ready(list(&call, &arguments)))),
};

fn list(call: &Call, arguments: &Arguments) -> Answer {
    let only: Option<Scope> = arguments.choice("scope")?;
    // A full list with every text as code would have more styled runs than Discord draws.
    let versions = [Style::Code, Style::Plain].map(|style| listing(call, only, style)).into();
    Ok(Reply { versions, ..Reply::new(Audience::Caller, Text::default()) }.into())
}

fn listing(call: &Call, only: Option<Scope>, style: Style) -> Text {
    let is_wanted =
        |scope| only.is_none_or(|only| only == scope || (only, scope) == (Scope::Channel, Scope::Parent));
    let mut blocks: Vec<Block> = Vec::new();
    for (scope, profile) in call.profiles.iter() {
        if !is_wanted(scope) || profile.macros.is_empty() {
            continue;
        }
        blocks.push(Words::new().strong(format!("For {}", scope::words(scope, &call.caller))).line());
        for owned in &profile.macros {
            let mut nearer = call.profiles.iter().filter(|(other, _)| *other < scope);
            let hider = nearer.find(|(_, other)| other.find(&owned.saved.name).is_some());
            let hidden = hider
                .map(|(other, _)| format!("the one for {} comes first", scope::words(other, &call.caller)));
            blocks.push(
                entry(&owned.saved, style).joined(DOT, Words::new().plain(hidden.unwrap_or_default())).line(),
            );
        }
    }
    if blocks.is_empty() {
        let how = "There are no macros yet. Try `/macro save name:str dice:3`, then `/roll dice:1d20+str`.";
        blocks.push(Words::new().marked(how).line());
    }
    Text { blocks }
}

fn entry(saved: &StoredMacro, style: Style) -> Words {
    let dialect = Words::new().plain(saved.dialect.as_deref().unwrap_or_default());
    Words::new().code(heading(saved)).plain(" = ").styled(style, &saved.dice).joined(DOT, dialect)
}

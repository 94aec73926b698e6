//! `/macro list`.

use super::heading;
use crate::bot::dispatch::{Autocomplete, Command, Handled, Handler, RequestContext, scope};
use crate::bot::protocol::{
    Arguments, Audience, Block, CommandSpec, DOT, Problem, Reply, Style, Text, Words, Workload, say,
};
use crate::store::{Scope, StoredMacro};
use crate::wording::kind;

pub const COMMAND: Command = Command {
    spec: CommandSpec {
        name: "macro list",
        about: kind!("macro-list-command"),
        options: &[scope::option(kind!("macro-list-option-scope"))],
        workload: Workload::Play,
        wait_audience: Audience::Caller,
    },
    autocomplete: Autocomplete::None,
    run: Handler::Act(|request, arguments| Box::pin(std::future::ready(list(&request, &arguments)))),
};

fn list(request: &RequestContext, arguments: &Arguments) -> Result<Handled, Problem> {
    let only: Option<Scope> = arguments.choice("scope")?;
    // A full list with every text as code would have more styled runs than Discord draws.
    let versions = [Style::Code, Style::Plain].map(|style| listing(request, only, style)).into();
    Ok(Reply { versions, ..Reply::new(Audience::Caller, Text::default()) }.into())
}

fn listing(request: &RequestContext, only: Option<Scope>, style: Style) -> Text {
    let is_wanted =
        |scope| only.is_none_or(|only| only == scope || (only, scope) == (Scope::Channel, Scope::Parent));
    let mut blocks: Vec<Block> = Vec::new();
    for (scope, profile) in request.profiles.iter() {
        if !is_wanted(scope) || profile.macros.is_empty() {
            continue;
        }
        blocks.push(say!("macro-list-heading", scope = scope::words(scope, &request.caller)).line());
        for owned in &profile.macros {
            let mut nearer = request.profiles.iter().filter(|(other, _)| *other < scope);
            let shadowing = nearer.find(|(_, other)| other.find(&owned.saved.name).is_some());
            let note = shadowing
                .map(|(other, _)| say!("macro-list-shadowed", scope = scope::words(other, &request.caller)));
            blocks.push(entry(&owned.saved, style).joined(DOT, note.unwrap_or_default()).line());
        }
    }
    if blocks.is_empty() {
        blocks.push(say!("macro-list-empty").line());
    }
    Text { blocks }
}

fn entry(saved: &StoredMacro, style: Style) -> Words {
    let dialect = Words::new().plain(saved.dialect.as_deref().unwrap_or_default());
    Words::new().code(heading(saved)).plain(" = ").styled(style, &saved.dice).joined(DOT, dialect)
}

//! `/luck`: whether a player's dice look fair, and who has been lucky this evening.

mod audit;
mod ranking;
#[cfg(test)]
mod tests;

use std::time::SystemTime;

use crate::bot::dispatch::{Autocomplete, Command, Feature, Handled, Handler, RequestContext};
use crate::bot::protocol::{
    Arguments, Audience, CommandSpec, OptionKind, OptionSpec, Problem, Reply, Text, Words, Workload,
};
use crate::store::{HistoryQuery, HistoryScope};
use crate::wording::kind;
use audit::DiceAudit;

pub const FEATURE: Feature = Feature { commands: &[COMMAND], ..Feature::EMPTY };

const COMMAND: Command = Command {
    spec: CommandSpec {
        name: "luck",
        about: kind!("luck-command"),
        options: &[
            OptionSpec::optional("player", kind!("luck-option-player"), OptionKind::Person),
            OptionSpec::optional("secret", kind!("luck-option-secret"), OptionKind::Flag),
        ],
        workload: Workload::Analysis,
        wait_audience: Audience::Caller,
    },
    autocomplete: Autocomplete::None,
    run: Handler::Act(|request, arguments| Box::pin(luck(request, arguments))),
};

/// How many of the latest rolls are read, both for a player and for the evening's ranking.
const MOST_ROLLS: usize = 2_000;

async fn luck(request: RequestContext, arguments: Arguments) -> Result<Handled, Problem> {
    let (place, named) = (request.place(), arguments.person("player"));
    let viewer = arguments.flag("secret").then_some(request.caller.user);
    let audience = Audience::private_if(viewer.is_some());
    audience.address();
    let evening = match named {
        Some(_) => Vec::new(),
        None => {
            let since = Some(SystemTime::now() - ranking::EVENING);
            let query =
                HistoryQuery { scope: HistoryScope::Channel(place), viewer: None, since, most: MOST_ROLLS };
            ranking::blocks(&request.store.history(query).await?)
        }
    };
    let player = named.unwrap_or_else(|| request.caller.person());
    let query = HistoryQuery {
        scope: HistoryScope::PersonIn(player.id, place),
        viewer,
        since: None,
        most: MOST_ROLLS,
    };
    let rows = request.store.history(query).await?;
    let audit = DiceAudit::new(rows.iter().filter(|row| !row.imported).map(|row| &row.roll));

    let name = Words::new().person(player.id, &player.name);
    let with_secret = viewer == Some(player.id);
    let text = Text { blocks: [audit.blocks(name, with_secret), evening].concat() };
    Ok(Reply { picture: audit.picture(&player.name), ..Reply::new(audience, text) }.into())
}

//! `/history`: a channel's recent rolls, a page at a time.

use std::time::{Duration, SystemTime, UNIX_EPOCH};

use crate::bot::dispatch::{
    Autocomplete, ButtonHandler, ButtonSpec, Command, Feature, Handled, Handler, Pressed, RequestContext,
    expired,
};
use crate::bot::protocol::{
    Arguments, Audience, Block, Button, CommandSpec, DOT, OptionKind, OptionSpec, Person, Placement, Problem,
    Reply, Text, Words, Workload, clipped, say,
};
use crate::store::{HistoryQuery, HistoryRow, HistoryScope, Secrecy, UserId};
use crate::wording::{kind, message};

pub const FEATURE: Feature = Feature { commands: &[COMMAND], buttons: &[BUTTONS], ..Feature::EMPTY };

const BUTTONS: ButtonSpec = ButtonSpec::new(
    "history",
    Workload::Analysis,
    ButtonHandler::Act(|request, pressed| Box::pin(older(request, pressed))),
);

const COMMAND: Command = Command {
    spec: CommandSpec {
        name: "history",
        about: kind!("history-command"),
        options: &[
            OptionSpec::optional("player", kind!("history-option-player"), OptionKind::Person),
            OptionSpec::optional("secret", kind!("history-option-secret"), OptionKind::Flag),
        ],
        workload: Workload::Analysis,
        wait_audience: Audience::Caller,
    },
    autocomplete: Autocomplete::None,
    run: Handler::Act(|request, arguments| Box::pin(history(request, arguments))),
};

const ROLLS_ON_A_PAGE: usize = 10;
/// How far back the pages go.
const MOST_ROLLS: usize = 500;
/// The longest line and result in each version of the reply.
const CHARACTERS: [usize; 3] = [100, 40, 16];

struct HistoryPage {
    player: Option<Person>,
    audience: Audience,
    /// A time rather than a number, so that new rolls do not shift the pages.
    before: Option<SystemTime>,
}

async fn history(request: RequestContext, arguments: Arguments) -> Result<Handled, Problem> {
    let is_private = arguments.optional_flag("secret").unwrap_or(true);
    let audience = if is_private { Audience::Caller } else { Audience::Channel };
    HistoryPage { player: arguments.person("player"), audience, before: None }.show(&request).await
}

async fn older(request: RequestContext, pressed: Pressed) -> Result<Handled, Problem> {
    let (micros, player) = pressed.action.split_once('.').ok_or_else(expired)?;
    let before = micros.parse().ok().and_then(|micros| UNIX_EPOCH.checked_add(Duration::from_micros(micros)));
    let player = player.parse().ok().map(|id| Person { id: UserId(id), name: String::new() });
    HistoryPage { player, audience: Audience::Caller, before: Some(before.ok_or_else(expired)?) }
        .show(&request)
        .await
}

impl HistoryPage {
    async fn show(self, request: &RequestContext) -> Result<Handled, Problem> {
        let scope = match &self.player {
            Some(player) => HistoryScope::PersonIn(player.id, request.place()),
            None => HistoryScope::Channel(request.place()),
        };
        let viewer = (self.audience == Audience::Caller).then_some(request.caller.user);
        let most = if self.before.is_some() { MOST_ROLLS } else { ROLLS_ON_A_PAGE + 1 };
        let mut rows = request.store.history(HistoryQuery { scope, viewer, since: None, most }).await?;
        rows.retain(|row| self.before.is_none_or(|before| row.at < before));
        let has_more = rows.len() > ROLLS_ON_A_PAGE;
        rows.truncate(ROLLS_ON_A_PAGE);

        self.audience.address();
        let version = |characters| {
            let rolls = rows.iter().flat_map(|row| roll(row, self.player.is_none(), characters));
            Text { blocks: [self.heading(rows.first())].into_iter().chain(rolls).collect() }
        };
        let buttons = rows.last().filter(|_| has_more).map(|last| vec![self.older_than(last.at)]);
        Ok(Reply {
            placement: if self.before.is_some() { Placement::Replace } else { Placement::NewMessage },
            versions: CHARACTERS.map(version).into(),
            buttons: buttons.into_iter().collect(),
            ..Reply::new(self.audience, Text::default())
        }
        .into())
    }

    fn heading(&self, newest: Option<&HistoryRow>) -> Block {
        let mention =
            |player: &Person| Words::new().person(player.id, newest.map_or(&player.name, |row| &row.name));
        let (has_player, player) =
            (self.player.is_some(), self.player.as_ref().map(mention).unwrap_or_default());
        let heading = match (newest, self.before) {
            (Some(_), None) => say!("history-recent", has_player, player),
            (Some(_), Some(_)) => say!("history-older", has_player, player),
            (None, _) => say!("history-empty", has_player, player),
        };
        heading.line()
    }

    fn older_than(&self, at: SystemTime) -> Button {
        let micros = at.duration_since(UNIX_EPOCH).unwrap_or_default().as_micros();
        let player = self.player.as_ref().map(|player| player.id.0.to_string()).unwrap_or_default();
        Button {
            id: BUTTONS.id(&format!("{micros}.{player}")),
            label: message!("history-button-older").into(),
            primary: false,
        }
    }
}

/// Two lines: the result with its notation, then who rolled it and when, in small print.
fn roll(row: &HistoryRow, named: bool, characters: usize) -> [Block; 2] {
    let short = |text: &str| clipped(text, characters);
    let mut result =
        Words::new().strong(short(&row.roll.result)).joined(DOT, Words::new().code(short(&row.roll.line)));
    if let Some(reroll) = &row.roll.reroll {
        result = result
            .joined(DOT, say!("history-rerolled", number = reroll.times, before = short(&reroll.before)));
    }
    if let Some(before) = &row.roll.before_crit {
        result = result.joined(DOT, say!("history-crit", before = short(before)));
    }
    let secrecy = match row.secrecy {
        Secrecy::Public => Words::new(),
        Secrecy::Secret => say!("history-secret"),
        Secrecy::Gm | Secrecy::Blind => say!("history-for-gm"),
    };
    let who = if named { Words::new().person(row.person, &row.name) } else { Words::new() };
    let details = who
        .joined(DOT, Words::new().time(row.at))
        .joined(DOT, secrecy)
        .joined(DOT, if row.imported { say!("history-imported") } else { Words::new() });
    [result.line(), details.aside()]
}

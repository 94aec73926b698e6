//! `/panel`: buttons that roll with the character, macros and game of whoever presses them.

mod items;

use std::sync::Arc;

use crate::bot::dispatch::{
    Autocomplete, ButtonHandler, ButtonSpec, Command, Feature, Handled, Handler, Pressed, RequestContext,
    expired, require_names, stored,
};
use crate::bot::features::roll::RollQuestion;
use crate::bot::input::Query;
use crate::bot::protocol::{
    Arguments, Audience, Button, Choice, CommandSpec, OptionKind, OptionSpec, Problem, Reply, Text, Words,
    Workload, say,
};
use crate::notation::{Dialect, LineLanguages};
use crate::resolve::Context;
use crate::store::{Address, Changes, Key, Panel, limits};
use crate::wording::{kind, message};

pub const FEATURE: Feature = Feature { commands: &[COMMAND], buttons: &[PRESS], ..Feature::EMPTY };

const COMMAND: Command = Command {
    spec: CommandSpec {
        name: "panel",
        about: kind!("panel-command"),
        options: &[
            OptionSpec::optional("dice", kind!("panel-option-dice"), OptionKind::Text),
            OptionSpec::optional("title", kind!("panel-option-title"), OptionKind::Text),
        ],
        workload: Workload::Play,
        wait_audience: Audience::Channel,
    },
    autocomplete: Autocomplete::None,
    run: Handler::Act(|request, arguments| Box::pin(post(request, arguments))),
};

/// Its action is the panel's key and the button's place.
const PRESS: ButtonSpec = ButtonSpec::new(
    "panel",
    Workload::Play,
    ButtonHandler::Act(|request, pressed| Box::pin(press(request, pressed))),
);

const POLYHEDRALS: &str = "d4; d6; d8; d10; d12; d20; d100";
const TITLE_CHARACTERS: usize = 200;
const BUTTONS_IN_A_ROW: usize = 5;

async fn post(request: RequestContext, arguments: Arguments) -> Result<Handled, Problem> {
    let given = |name| arguments.text(name).filter(|text| !text.trim().is_empty());
    Audience::Channel.address();
    let heading = match given("title") {
        Some(title) if title.chars().count() > TITLE_CHARACTERS => {
            return Err(Problem::new(message!("panel-title-too-long", most = TITLE_CHARACTERS)));
        }
        Some(title) => Words::new().strong(title.trim()),
        None => say!("panel-heading"),
    };
    let items = items::read(given("dice").as_deref().unwrap_or(POLYHEDRALS), &request.context)?;

    let key = Key::new();
    let button = |(place, item): (usize, &items::Item)| Button {
        id: PRESS.id(&format!("{key}.{place}")),
        label: item.label.clone(),
        primary: items.len() == 1,
    };
    let buttons: Vec<Button> = items.iter().enumerate().map(button).collect();
    // Rows of even length, so that no button is left alone under a full row.
    let in_a_row = buttons.len().div_ceil(buttons.len().div_ceil(BUTTONS_IN_A_ROW));
    let buttons = buttons.chunks(in_a_row).map(<[Button]>::to_vec).collect();

    let lines = items.into_iter().map(|item| item.line).collect();
    let dialect = request.context.dialect.map(|dialect| dialect.name().to_owned());
    let mut draft = request.store.draft(Address::keyed(request.place(), key)).await?;
    draft.document = Some(Panel::new(request.caller.user, lines, dialect, request.context.languages.codes()));
    let reply = Reply::new(Audience::Channel, Text { blocks: vec![heading.line()] });
    Ok(Handled::saving(Changes::of(draft)?, Reply { buttons, ..reply }))
}

async fn press(request: RequestContext, pressed: Pressed) -> Result<Handled, Problem> {
    let (key, place) = pressed.action.split_once('.').ok_or_else(expired)?;
    let address = Address::keyed(request.place(), Key::parse(key).ok_or_else(expired)?);
    let panel = request.store.read::<Panel>(address).await?.ok_or_else(gone)?;
    let line = place.parse().ok().and_then(|place: usize| panel.lines.get(place)).ok_or_else(expired)?;
    let dialect = stored::known(panel.dialect.as_deref(), Dialect::named).ok_or_else(gone)?;
    let languages = LineLanguages::of_codes(&panel.languages).ok_or_else(gone)?;
    let context = Context { dialect, languages, ..request.context.clone() };
    require_names(line, &context)?;

    let mut draft = match panel.needs_renewing() {
        true => Some(request.store.draft::<Panel>(address).await?),
        false => None,
    };
    // Of several who press at once, the first has renewed it for the rest.
    draft.take_if(|draft| !draft.document.as_ref().is_some_and(Panel::needs_renewing));
    let question = Arc::new(RollQuestion(Query { ties: request.ties, ..Query::of_line(line) }));
    let renewing = move |rolled: Handled<Reply>| {
        let Some(mut draft) = draft else { return Ok(rolled) };
        draft.document.iter_mut().for_each(Panel::renew);
        rolled.and_saving(draft)
    };
    request.ask_untyped(question, context, renewing).await
}

fn gone() -> Problem {
    Problem::new(message!("panel-gone")).with_hint(message!("panel-gone-hint", days = limits::PANEL_DAYS))
}

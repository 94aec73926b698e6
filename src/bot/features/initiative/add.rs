//! `/init add`, and the form behind Join.

use super::buttons::TurnButton;
use super::names::Taken;
use super::rights::Viewer;
use super::rolls::Dice;
use super::view::Update;
use super::{LockedOrder, MOST_AT_ONCE, names, view};
use crate::bot::dispatch::{Handled, PendingRolls, RequestContext};
use crate::bot::input::previews;
use crate::bot::protocol::{Arguments, Field, Form, Problem, Response, Words};
use crate::store::{Combatant, Joined, Stage};

struct Addition {
    name: String,
    dice: String,
    count: Option<u32>,
    hidden: bool,
    /// Discord names whoever typed a command, but not whoever filled in a form.
    by_form: bool,
}

pub async fn command(request: RequestContext, arguments: Arguments) -> Result<Handled, Problem> {
    let within = |count| u32::try_from(count).ok().filter(|count| (1..=MOST_AT_ONCE).contains(count));
    let count = arguments.integer("count").map(|count| {
        within(count).ok_or_else(|| Problem::new(format!("`count` is a number from 1 to {MOST_AT_ONCE}.")))
    });
    let (name, dice) = (arguments.required_text("name")?, previews::notation_option(&arguments, "dice")?);
    add(
        request,
        Addition { name, dice, count: count.transpose()?, hidden: arguments.flag("secret"), by_form: false },
    )
    .await
}

pub async fn form(request: RequestContext) -> Result<Handled, Problem> {
    let order = super::read(&request).await?;
    let (name, dice) = match order.last_joined(request.caller.user) {
        Some(Joined { name, dice, .. }) => (name.as_str(), dice.as_str()),
        None => (request.caller.name.as_str(), ""),
    };
    let fields = vec![
        Field::required("name", "Name").with_value(name),
        Field::required("dice", "Initiative").with_value(dice).with_placeholder("1d20+3, or a number"),
    ];
    Ok(Response::Form(Form { id: TurnButton::Join.id(), title: "Join the turn order".to_owned(), fields })
        .into())
}

pub async fn join(request: RequestContext, filled: Arguments) -> Result<Handled, Problem> {
    let (name, dice) = (filled.required_text("name")?, filled.required_text("dice")?);
    add(request, Addition { name, dice, count: None, hidden: false, by_form: true }).await
}

async fn add(
    request: RequestContext,
    Addition { name, dice: typed, count, hidden, by_form }: Addition,
) -> Result<Handled, Problem> {
    let (name, dice, viewer) =
        (names::tidied(&name)?, Dice::read_whole(&typed, &request)?, Viewer::of(&request));
    let mut locked = LockedOrder::new(&request).await?;
    let fight = &mut locked.order.fight;
    let names = numbered(&name, count, &Taken::new(fight, viewer, hidden, None))?;
    names::make_room(fight, hidden.then_some(request.caller.user), names.len())?;

    let (mut made, mut update) = (PendingRolls::default(), Update::default());
    for name in names {
        let (owner, initiative) = (request.caller.person().into(), dice.initiative());
        let entry = Combatant { name, owner, initiative, value: 0, hidden, stage: Stage::Waiting };
        let thrown = dice.roll(&entry, &request, &mut made)?;
        update.roll(&format!("{} joins: ", entry.name), &thrown);
        fight.add(Combatant { value: thrown.value, ..entry });
    }
    update.explain(dice.explanation());
    if fight.spent() > 0 && (hidden || !view::is_paused(fight, Viewer::TABLE)) {
        update.say(Words::new().plain(format!("The passes so far take {} off.", fight.spent())));
    }
    if hidden {
        let who =
            if request.gm.is_none_or(|gm| gm == request.caller.user) { "you" } else { "you and the GM" };
        update.explain([Words::new().plain(format!("Hidden from all but {who}.")).aside()]);
    }
    if by_form {
        update.explain([Words::new()
            .plain("Played by ")
            .person(request.caller.user, &request.caller.name)
            .aside()]);
    }
    let reply = if hidden { view::private(update, fight, viewer) } else { view::public(update, fight) };
    if !hidden && count.is_none() {
        locked.order.remember(Joined { person: request.caller.user, name, dice: typed });
    }
    Ok(Handled::saving(locked.into_changes()?.and_log(made.into_entries(&request.caller)), reply))
}

/// The names to add, numbered on from any of their kind.
fn numbered(name: &str, count: Option<u32>, taken: &Taken) -> Result<Vec<String>, Problem> {
    // Without a count, it is more likely a second tap than a second goblin.
    if count.is_none() && taken.has(name) {
        return Err(names::clash(name).with_hint(
            "For another of its kind, use `/init add` with `count:1`. To change it, use `/init set`.",
        ));
    }
    Ok(match (taken.last_number(name), count.unwrap_or(1)) {
        (0, 1) => vec![name.to_owned()],
        (last, count) => (1..=u64::from(count)).map(|number| format!("{name} {}", last + number)).collect(),
    })
}

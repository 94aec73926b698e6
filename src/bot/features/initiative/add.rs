//! `/init add`, and the form behind Join.

use super::buttons::TurnButton;
use super::names::TakenNames;
use super::rights::Viewer;
use super::rolls::InitiativeDice;
use super::view::ChangeSummary;
use super::{LockedOrder, MOST_AT_ONCE, names, view};
use crate::bot::dispatch::{Handled, PendingRolls, RequestContext};
use crate::bot::input::previews;
use crate::bot::protocol::{Arguments, Field, Form, Problem, Response, Words, say};
use crate::store::{Combatant, Joined, Stage};
use crate::wording::message;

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
        within(count).ok_or_else(|| Problem::new(message!("init-bad-count", most = MOST_AT_ONCE)))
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
        Field::required("name", message!("init-form-name")).with_value(name),
        Field::required("dice", message!("init-form-dice"))
            .with_value(dice)
            .with_placeholder(message!("init-form-dice-example")),
    ];
    Ok(Response::Form(Form { id: TurnButton::Join.id(), title: message!("init-form-title").into(), fields })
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
        (names::tidied(&name)?, InitiativeDice::read_whole(&typed, &request)?, Viewer::of(&request));
    let mut locked = LockedOrder::new(&request).await?;
    let fight = &mut locked.order.fight;
    let names = numbered(&name, count, &TakenNames::new(fight, viewer, hidden, None))?;
    names::require_room(fight, hidden.then_some(request.caller.user), names.len())?;

    let (mut rolls, mut summary) = (PendingRolls::default(), ChangeSummary::default());
    for name in names {
        let (owner, initiative) = (request.caller.person().into(), dice.initiative());
        let entry = Combatant { name, owner, initiative, value: 0, hidden, stage: Stage::Waiting };
        let roll = dice.roll(&entry, &request, &mut rolls)?;
        summary.roll(say!("init-joins-with", name = &entry.name), &roll);
        fight.add(Combatant { value: roll.value, ..entry });
    }
    summary.explain(dice.explanation());
    if fight.pass_penalty() > 0 && (hidden || !view::is_paused(fight, Viewer::CHANNEL)) {
        summary.say(say!("init-passes-take-off", penalty = fight.pass_penalty()));
    }
    if hidden {
        let gm_sees = request.gm.is_some_and(|gm| gm != request.caller.user);
        summary.explain([say!("init-hidden-from", gm_sees).aside()]);
    }
    if by_form {
        let player = Words::new().person(request.caller.user, &request.caller.name);
        summary.explain([say!("init-played-by", player).aside()]);
    }
    let reply = if hidden { view::private(summary, fight, viewer) } else { view::public(summary, fight) };
    if !hidden && count.is_none() {
        locked.order.remember(Joined { person: request.caller.user, name, dice: typed });
    }
    Ok(Handled::saving(locked.into_changes()?.and_log(rolls.into_entries(&request.caller)), reply))
}

/// The names to add. With `Goblin 2` in the order, the next goblin is `Goblin 3`.
fn numbered(name: &str, count: Option<u32>, taken: &TakenNames) -> Result<Vec<String>, Problem> {
    // Without a count, a repeated name is more likely a command sent twice than a second goblin.
    if count.is_none() && taken.has(name) {
        return Err(names::clash(name).with_hint(message!("init-name-taken-add-hint")));
    }
    Ok(match (taken.last_number(name), count.unwrap_or(1)) {
        (0, 1) => vec![name.to_owned()],
        (last, count) => (1..=u64::from(count)).map(|number| format!("{name} {}", last + number)).collect(),
    })
}

//! `/init add`, and the form behind Join.

use super::buttons::TurnButton;
use super::cards::Dealer;
use super::health::StartingHp;
use super::names::TakenNames;
use super::rights::Viewer;
use super::rolls::{InitiativeDice, Roller};
use super::template::{Template, namesake};
use super::view::ChangeSummary;
use super::{LockedOrder, MOST_AT_ONCE, names, view};
use crate::bot::dispatch::{Handled, RequestContext};
use crate::bot::input::previews;
use crate::bot::protocol::{Arguments, Audience, Field, Form, Problem, Response, Words, say};
use crate::store::{Combatant, Joined, Key};
use crate::wording::message;

#[derive(Default)]
struct Addition {
    name: String,
    dice: String,
    count: Option<u32>,
    hidden: bool,
    hp: Option<StartingHp>,
    template: Option<Template>,
    is_group: bool,
    /// Discord names whoever typed a command, but not whoever filled in a form.
    by_form: bool,
}

pub async fn command(mut request: RequestContext, arguments: Arguments) -> Result<Handled, Problem> {
    let within = |count| u32::try_from(count).ok().filter(|count| (1..=MOST_AT_ONCE).contains(count));
    let count = arguments.integer("count").map(|count| {
        within(count).ok_or_else(|| Problem::new(message!("init-bad-count", most = MOST_AT_ONCE)))
    });
    let (name, dice) = (arguments.required_text("name")?, previews::notation_option(&arguments, "dice")?);
    let template =
        arguments.text("character").map(|name| Template::take_up(&name, &mut request)).transpose()?;
    let hp = arguments.text("hp").or_else(|| template.as_ref()?.hit_dice());
    let hp = hp.map(|typed| StartingHp::read(&typed, &request)).transpose()?;
    let (count, hidden, is_group) = (count.transpose()?, arguments.flag("secret"), arguments.flag("group"));
    add(request, Addition { name, dice, count, hidden, hp, template, is_group, by_form: false }).await
}

pub async fn form(request: RequestContext) -> Result<Handled, Problem> {
    let (name, dice) = match request.order.last_joined(request.caller.user) {
        Some(Joined { name, dice, .. }) => (name.as_str(), dice.as_str()),
        None => match request.own_sheet().filter(|sheet| !sheet.is_secret) {
            Some(sheet) => {
                let has_roll = |name: &&str| (sheet.read)().0.iter().any(|entry| entry.name == *name);
                (sheet.name.as_str(), ["init", "initiative"].into_iter().find(has_roll).unwrap_or_default())
            }
            None => (request.caller.name.as_str(), ""),
        },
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
    add(request, Addition { name, dice, by_form: true, ..Addition::default() }).await
}

async fn add(request: RequestContext, addition: Addition) -> Result<Handled, Problem> {
    let Addition { name, dice: typed, count, hidden, hp, template, is_group, by_form } = addition;
    let (name, dice, viewer) =
        (names::tidied(&name)?, InitiativeDice::read_whole(&typed, &request)?, Viewer::of(&request));
    let mut locked = LockedOrder::new(&request).await?;
    let fight = &mut locked.order.fight;
    let names = numbered(&name, count, &TakenNames::new(fight, viewer, hidden, None))?;
    names::require_room(fight, hidden.then_some(request.caller.user), names.len())?;

    let is_first_card =
        dice.is_card() && viewer.seen(fight).iter().all(|at| fight.entries()[*at].card.is_none());
    let mut roller = Roller::new(&request, fight, dice.is_card()).await?;
    let (mut summary, mut notes) = (ChangeSummary::default(), Vec::new());
    // With no GM to tell them by, several of a kind are taken for monsters.
    let is_monster = request.gm.map_or(count.is_some(), |gm| gm == request.caller.user);
    let mut has_secrets = hidden || template.as_ref().is_some_and(|template| template.is_secret);
    Audience::private_if(has_secrets || (is_monster && (hp.is_some() || template.is_some()))).address();
    for turn in names.chunks(if is_group { names.len() } else { 1 }) {
        let group = (turn.len() > 1).then(Key::new);
        let entry = |name: &String| {
            let entry = Combatant::new(name.clone(), request.caller.person().into(), dice.initiative());
            let mut entry = Combatant { hidden, group, is_monster, ..entry };
            template.iter().for_each(|template| template.copy_to(&mut entry, &request));
            entry
        };
        let roll = roller.roll(&dice, &entry(&turn[0]))?;
        let mut places = Vec::new();
        for mut entry in turn.iter().map(entry) {
            if let Some(hp) = &hp
                && hp.give(&mut entry, &request.cast, &mut roller)?.is_none()
            {
                notes.push(say!("init-hp-on-sheet").aside());
            }
            has_secrets |= entry.has_secret_numbers();
            places.push(fight.add(entry.with_score(roll.score.clone())));
        }
        summary
            .roll(say!("init-joins-with", name = names::together(fight, &places), count = turn.len()), &roll);
    }
    // With a note already, the entry took its character's hit points and has none of its own.
    if hp.is_some() && template.is_none() && notes.is_empty() {
        let twin = namesake(&request, &name).filter(|sheet| has_secrets || !sheet.is_secret);
        notes.extend(twin.map(|sheet| say!("init-hp-apart", name = &sheet.name).aside()));
        let is_open = request.gm.is_none() && !has_secrets && notes.is_empty() && name != request.caller.name;
        notes.extend(is_open.then(|| say!("init-hp-open").aside()));
    }
    summary.explain(dice.explanation());
    summary.explain(notes);
    summary.explain(roller.shuffle_note());
    summary.explain(roller.dealer.as_ref().filter(|_| is_first_card).and_then(Dealer::joker_note));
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
    // Discord shows a command's options, `hp` among them, to whoever can see its first reply.
    let reply = if has_secrets { view::private(summary, fight, &request) } else { view::public(summary) };
    if !hidden && count.is_none() {
        locked.order.remember(Joined { person: request.caller.user, name, dice: typed });
    }
    locked.save_with(roller, reply)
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

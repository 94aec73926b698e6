//! `/init add`, and the form behind Join.

use super::buttons::Press;
use super::names::{self, Taken};
use super::rights::Viewer;
use super::rolls::Dice;
use super::view::{self, News};
use super::{MOST_AT_ONCE, Open};
use crate::commands::single::Made;
use crate::commands::{Answer, Arguments, Call, Field, Form, Problem, Response, Words};
use crate::store::{Combatant, Joined, Stage};

struct Addition {
    name: String,
    dice: String,
    count: Option<u32>,
    hidden: bool,
    /// Discord names whoever typed a command, but not whoever filled in a form.
    by_form: bool,
}

pub async fn command(call: Call, arguments: Arguments) -> Answer {
    let within = |count| u32::try_from(count).ok().filter(|count| (1..=MOST_AT_ONCE).contains(count));
    let count = arguments.integer("count").map(|count| {
        within(count).ok_or_else(|| Problem::new(format!("`count` is a number from 1 to {MOST_AT_ONCE}.")))
    });
    let (name, dice) = (arguments.required_text("name")?, arguments.notation("dice")?);
    add(
        call,
        Addition { name, dice, count: count.transpose()?, hidden: arguments.flag("secret"), by_form: false },
    )
    .await
}

pub async fn form(call: Call) -> Answer {
    let order = super::read(&call).await?;
    let (name, dice) = match order.last_joined(call.caller.user) {
        Some(Joined { name, dice, .. }) => (name.as_str(), dice.as_str()),
        None => (call.caller.name.as_str(), ""),
    };
    let fields = vec![
        Field::required("name", "Name").with_value(name),
        Field::required("dice", "Initiative").with_value(dice).with_placeholder("1d20+3, or a number"),
    ];
    Ok(Response::Form(Form { id: Press::Join.id(), title: "Join the turn order".to_owned(), fields }))
}

pub async fn join(call: Call, filled: Arguments) -> Answer {
    let (name, dice) = (filled.required_text("name")?, filled.required_text("dice")?);
    add(call, Addition { name, dice, count: None, hidden: false, by_form: true }).await
}

async fn add(call: Call, Addition { name, dice: typed, count, hidden, by_form }: Addition) -> Answer {
    let (name, dice, viewer) = (names::tidied(&name)?, Dice::read_whole(&typed, &call)?, Viewer::of(&call));
    let mut open = Open::new(&call).await?;
    let fight = &mut open.order.fight;
    let names = numbered(&name, count, &Taken::new(fight, viewer, hidden, None))?;
    names::make_room(fight, hidden.then_some(call.caller.user), names.len())?;

    let (mut made, mut news) = (Made::default(), News::default());
    for name in names {
        let (owner, initiative) = (call.caller.person().into(), dice.initiative());
        let entry = Combatant { name, owner, initiative, value: 0, hidden, stage: Stage::Waiting };
        let thrown = dice.roll(&entry, &call, &mut made)?;
        news.roll(&format!("{} joins: ", entry.name), &thrown);
        fight.add(Combatant { value: thrown.value, ..entry });
    }
    news.explain(dice.explanation());
    if fight.spent() > 0 && (hidden || !view::is_paused(fight, Viewer::TABLE)) {
        news.say(Words::new().plain(format!("The passes so far take {} off.", fight.spent())));
    }
    if hidden {
        let who = if call.gm.is_none_or(|gm| gm == call.caller.user) { "you" } else { "you and the GM" };
        news.explain([Words::new().plain(format!("Hidden from all but {who}.")).aside()]);
    }
    if by_form {
        news.explain([Words::new().plain("Played by ").person(call.caller.user, &call.caller.name).aside()]);
    }
    let reply = if hidden { view::private(news, fight, viewer) } else { view::public(news, fight) };
    if !hidden && count.is_none() {
        open.order.remember(Joined { person: call.caller.user, name, dice: typed });
    }
    open.commit().await?;
    made.record(&call);
    Ok(reply.into())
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

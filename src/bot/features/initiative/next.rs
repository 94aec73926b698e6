//! `/init next`, `/init show` and the Next button.

use super::buttons::{Source, TurnButton};
use super::rights::Viewer;
use super::rolls::InitiativeRoll;
use super::view::Update;
use super::{LockedOrder, nobody, view};
use crate::bot::dispatch::{Handled, PendingRolls, RequestContext};
use crate::bot::protocol::{Arguments, Audience, DOT, Placement, Problem, Reply, Text, Words};
use crate::store::{Fight, Key, Opens};

/// The cost of a pass if passes are turned on and the game does not define one.
const USUAL_PASS: u32 = 10;
/// How many upcoming entries a turn's announcement names.
const FOLLOWING: usize = 3;

pub async fn command(request: RequestContext, arguments: Arguments) -> Result<Handled, Problem> {
    let viewer = Viewer::of(&request);
    let mut locked = LockedOrder::new(&request).await?;
    let fight = &mut locked.order.fight;
    if viewer.seen(fight).is_empty() {
        return Err(nobody());
    }
    if let Some(passes) = arguments.optional_flag("passes") {
        viewer.must_run_the_fight("turn passes on or off")?;
        fight.pass_cost = Some(if passes { game_pass(&request).unwrap_or(USUAL_PASS) } else { 0 });
    }
    let (reply, made) = advance(fight, &request);
    Ok(Handled::saving(locked.into_changes()?.and_log(made.into_entries(&request.caller)), reply))
}

pub async fn press(request: RequestContext, source: Source, turn: Option<Key>) -> Result<Handled, Problem> {
    let viewer = Viewer::of(&request);
    let mut locked = LockedOrder::new(&request).await?;
    let fight = &mut locked.order.fight;
    if viewer.seen(fight).is_empty() {
        return Err(nobody());
    }
    if fight.turn() != turn {
        let mut update = Update::default();
        update.say(Words::new().plain("That button was for an earlier turn, so nothing has moved."));
        return Ok(view::private(update, fight, viewer).into());
    }
    let (reply, made) = advance(fight, &request);
    let list = match source {
        Source::PrivateList => Some(view::list(fight, viewer, Audience::Caller)),
        Source::PublicList if reply.audience == Audience::Channel => {
            Some(view::list(fight, Viewer::TABLE, Audience::Channel))
        }
        Source::PublicList | Source::Other => None,
    };
    let reply = match list {
        Some(list) => Reply { placement: Placement::Replace, ..list }.followed_by(reply),
        None => reply,
    };
    Ok(Handled::saving(locked.into_changes()?.and_log(made.into_entries(&request.caller)), reply))
}

pub async fn show(request: RequestContext, privately: bool) -> Result<Handled, Problem> {
    let (order, viewer) = (super::read(&request).await?, Viewer::of(&request));
    let own = || view::list(&order.fight, viewer, Audience::Caller);
    let public = || view::list(&order.fight, Viewer::TABLE, Audience::Channel);
    Ok(match (privately, viewer.sees_hidden(&order.fight)) {
        (true, _) => own(),
        (false, true) => public().followed_by(own()),
        (false, false) => public(),
    }
    .into())
}

/// Done once, as a fight begins, so that its rules do not depend on who presses Next.
pub fn settle_passes(fight: &mut Fight, request: &RequestContext) {
    fight.pass_cost.get_or_insert_with(|| game_pass(request).unwrap_or(0));
}

/// The caller's own game is used only if no shared scope sets one, not even `none`.
fn game_pass(request: &RequestContext) -> Option<u32> {
    let is_set = request.profiles.shared_setting(|settings| settings.game.as_deref()).is_some();
    if is_set { request.table_game() } else { request.context.game.as_ref() }?.initiative_pass
}

fn advance(fight: &mut Fight, request: &RequestContext) -> (Reply, PendingRolls) {
    settle_passes(fight, request);
    let (mut made, mut rolls) = (PendingRolls::default(), Update::default());
    let opens = fight.advance(|entry| {
        // One entry's broken dice must not stop the whole table.
        let thrown = InitiativeRoll::again(entry, request, &mut made).ok();
        match &thrown {
            _ if entry.hidden => {}
            Some(thrown) => rolls.roll(&format!("{}: ", entry.name), thrown),
            None => {
                rolls.say(Words::new().plain(format!("{}: its dice failed, so its value stays.", entry.name)))
            }
        }
        thrown.map_or(entry.value, |thrown| thrown.value)
    });
    let mut reply = announcement(fight, Viewer::of(request));
    if opens == Opens::Round && !rolls.is_empty() {
        // The turn stays on top, where a notification shows it.
        let heading = [Words::new().strong("New initiative").line()];
        let turn = reply.versions.remove(0).blocks;
        let with = |rolls: Vec<_>| Text { blocks: [&turn[..], &heading, &rolls].concat() };
        reply.versions =
            rolls.versions().map(with).into_iter().chain([Text { blocks: turn.clone() }]).collect();
    }
    (reply, made)
}

/// Says whose turn it is. A hidden turn is shown privately to a caller who may see it. Any other caller gets a public
/// pause, since the bot cannot message the entry's owner privately.
pub fn announcement(fight: &Fight, caller: Viewer) -> Reply {
    let buttons = vec![vec![
        TurnButton::Next(Source::Other, fight.turn()).button("Next"),
        TurnButton::Join.button("Join"),
        TurnButton::Show.button("Order"),
    ]];
    let Some(entry) = fight.acting().filter(|entry| caller.sees(entry)) else {
        let blocks = vec![Words::new().strong("A pause.").plain(" Press Next when the GM is ready.").line()];
        return Reply { buttons, ..Reply::new(Audience::Channel, Text { blocks }) };
    };
    let (audience, viewer) =
        if entry.hidden { (Audience::Caller, caller) } else { (Audience::Channel, Viewer::TABLE) };
    let turn = Words::new()
        .strong(format!("{}'s turn", entry.name))
        .plain(format!(" ({}){DOT}", fight.score(entry)))
        .person(entry.owner.id, &entry.owner.name);
    let waiting = fight.waiting().map(|place| &fight.entries()[place]).filter(|entry| viewer.sees(entry));
    let waiting: Vec<&str> = waiting.map(|entry| entry.name.as_str()).collect();
    let then = match waiting.split_at(waiting.len().min(FOLLOWING)) {
        ([], _) => String::new(),
        (named, []) => format!("then {}", named.join(", ")),
        (named, more) => format!("then {} and {} more", named.join(", "), more.len()),
    };
    let mut blocks = vec![turn.line(), view::progress(fight).joined(DOT, Words::new().plain(then)).aside()];
    if entry.hidden {
        blocks.push(Words::new().plain("It is hidden, so the table has not been told.").aside());
    }
    let ping = (!entry.hidden).then_some(entry.owner.id);
    Reply { buttons, ping, ..Reply::new(audience, Text { blocks }) }
}

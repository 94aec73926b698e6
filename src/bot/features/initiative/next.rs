//! `/init next`, `/init show` and the Next button.

use super::buttons::{NextSource, TurnButton};
use super::rights::Viewer;
use super::rolls::InitiativeRoll;
use super::view::ChangeSummary;
use super::{LockedOrder, nobody, view};
use crate::bot::dispatch::{Handled, PendingRolls, RequestContext};
use crate::bot::protocol::{Arguments, Audience, DOT, Placement, Problem, Reply, Text, Words, say};
use crate::store::{Fight, Key, TurnStart};
use crate::wording::{Joiner, kind};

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
        viewer.require_organiser(kind!("init-may-not-set-passes"))?;
        fight.pass_cost = Some(if passes { game_pass(&request).unwrap_or(USUAL_PASS) } else { 0 });
    }
    let (reply, rolls) = advance(fight, &request);
    Ok(Handled::saving(locked.into_changes()?.and_log(rolls.into_entries(&request.caller)), reply))
}

pub async fn press(
    request: RequestContext,
    source: NextSource,
    turn: Option<Key>,
) -> Result<Handled, Problem> {
    let viewer = Viewer::of(&request);
    let mut locked = LockedOrder::new(&request).await?;
    let fight = &mut locked.order.fight;
    if viewer.seen(fight).is_empty() {
        return Err(nobody());
    }
    if fight.turn() != turn {
        let mut summary = ChangeSummary::default();
        summary.say(say!("init-stale-button"));
        return Ok(view::private(summary, fight, viewer).into());
    }
    let (reply, rolls) = advance(fight, &request);
    let list = match source {
        NextSource::PrivateList => Some(view::list(fight, viewer, Audience::Caller)),
        NextSource::PublicList if reply.audience == Audience::Channel => {
            Some(view::list(fight, Viewer::CHANNEL, Audience::Channel))
        }
        NextSource::PublicList | NextSource::Other => None,
    };
    let reply = match list {
        Some(list) => Reply { placement: Placement::Replace, ..list }.followed_by(reply),
        None => reply,
    };
    Ok(Handled::saving(locked.into_changes()?.and_log(rolls.into_entries(&request.caller)), reply))
}

pub async fn show(request: RequestContext, privately: bool) -> Result<Handled, Problem> {
    let (order, viewer) = (super::read(&request).await?, Viewer::of(&request));
    let own = || view::list(&order.fight, viewer, Audience::Caller);
    let public = || view::list(&order.fight, Viewer::CHANNEL, Audience::Channel);
    Ok(match (privately, viewer.sees_hidden(&order.fight)) {
        (true, _) => own(),
        (false, true) => public().followed_by(own()),
        (false, false) => public(),
    }
    .into())
}

/// Fixes the cost of a pass as a fight begins, so that its rules do not depend on who presses Next.
pub fn settle_passes(fight: &mut Fight, request: &RequestContext) {
    fight.pass_cost.get_or_insert_with(|| game_pass(request).unwrap_or(0));
}

/// The caller's own game is used only if no shared scope sets one, not even `none`.
fn game_pass(request: &RequestContext) -> Option<u32> {
    let is_set = request.profiles.shared_setting(|settings| settings.game.as_deref()).is_some();
    if is_set { request.channel_game() } else { request.context.game.as_ref() }?.initiative_pass
}

fn advance(fight: &mut Fight, request: &RequestContext) -> (Reply, PendingRolls) {
    settle_passes(fight, request);
    let (mut rolls, mut summary) = (PendingRolls::default(), ChangeSummary::default());
    let start = fight.advance(|entry| {
        // One entry's broken dice must not stop the round.
        let roll = InitiativeRoll::again(entry, request, &mut rolls).ok();
        match &roll {
            _ if entry.hidden => {}
            Some(roll) => summary.roll(say!("init-new-round-roll", name = &entry.name), roll),
            None => summary.say(say!("init-new-round-roll-failed", name = &entry.name)),
        }
        roll.map_or(entry.value, |roll| roll.value)
    });
    let mut reply = announcement(fight, Viewer::of(request));
    if start == TurnStart::Round && !summary.is_empty() {
        // The turn stays on top, where a notification shows it.
        let heading = [say!("init-new-round").line()];
        let turn = reply.versions.remove(0).blocks;
        let with = |rolls: Vec<_>| Text { blocks: [&turn[..], &heading, &rolls].concat() };
        reply.versions =
            summary.versions().map(with).into_iter().chain([Text { blocks: turn.clone() }]).collect();
    }
    (reply, rolls)
}

/// Says whose turn it is. A hidden turn is shown privately to a caller who may see it. Any other caller gets a public
/// pause, since the bot cannot message the entry's owner privately.
pub fn announcement(fight: &Fight, caller: Viewer) -> Reply {
    let buttons = vec![vec![
        TurnButton::Next(NextSource::Other, fight.turn()).button(),
        TurnButton::Join.button(),
        TurnButton::Show.button(),
    ]];
    let Some(entry) = fight.acting().filter(|entry| caller.sees(entry)) else {
        let blocks = vec![say!("init-pause").line()];
        return Reply { buttons, ..Reply::new(Audience::Channel, Text { blocks }) };
    };
    let (audience, viewer) =
        if entry.hidden { (Audience::Caller, caller) } else { (Audience::Channel, Viewer::CHANNEL) };
    let player = Words::new().person(entry.owner.id, &entry.owner.name);
    let turn = say!("init-turn", name = &entry.name, score = fight.score(entry), player);
    let waiting = fight.waiting().map(|place| &fight.entries()[place]).filter(|entry| viewer.sees(entry));
    let waiting: Vec<&str> = waiting.map(|entry| entry.name.as_str()).collect();
    let then = match waiting.split_at(waiting.len().min(FOLLOWING)) {
        ([], _) => Words::new(),
        (named, more) => say!("init-upcoming", names = Joiner::COMMAS.list(named), more = more.len()),
    };
    let mut blocks = vec![turn.line(), view::progress(fight).joined(DOT, then).aside()];
    if entry.hidden {
        blocks.push(say!("init-hidden-turn").aside());
    }
    let ping = (!entry.hidden).then_some(entry.owner.id);
    Reply { buttons, ping, ..Reply::new(audience, Text { blocks }) }
}

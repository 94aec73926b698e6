//! `/init next`, `/init show` and the Next button.

use super::buttons::{Press, Source};
use super::rights::Viewer;
use super::rolls::Thrown;
use super::view::{self, News};
use super::{Open, nobody};
use crate::commands::single::Made;
use crate::commands::{Answer, Arguments, Audience, Call, DOT, Placement, Reply, Text, Words};
use crate::store::{Fight, Key, Opens};

/// What a pass takes off where passes are asked for and the game has none of its own.
const USUAL_PASS: u32 = 10;
/// How many of those who follow a turn are named with it.
const FOLLOWING: usize = 3;

pub async fn command(call: Call, arguments: Arguments) -> Answer {
    let viewer = Viewer::of(&call);
    let mut open = Open::new(&call).await?;
    let fight = &mut open.order.fight;
    if viewer.seen(fight).is_empty() {
        return Err(nobody());
    }
    if let Some(passes) = arguments.optional_flag("passes") {
        viewer.must_run_the_fight("turn passes on or off")?;
        fight.pass_cost = Some(if passes { game_pass(&call).unwrap_or(USUAL_PASS) } else { 0 });
    }
    let (reply, made) = advance(fight, &call);
    open.commit().await?;
    made.record(&call);
    Ok(reply.into())
}

pub async fn press(call: Call, source: Source, turn: Option<Key>) -> Answer {
    let viewer = Viewer::of(&call);
    let mut open = Open::new(&call).await?;
    let fight = &mut open.order.fight;
    if viewer.seen(fight).is_empty() {
        return Err(nobody());
    }
    if fight.turn() != turn {
        let mut news = News::default();
        news.say(Words::new().plain("That button was for an earlier turn, so nothing has moved."));
        return Ok(view::private(news, fight, viewer).into());
    }
    let (reply, made) = advance(fight, &call);
    let list = match source {
        Source::PrivateList => Some(view::list(fight, viewer, Audience::Caller)),
        Source::PublicList if reply.audience == Audience::Channel => {
            Some(view::list(fight, Viewer::TABLE, Audience::Channel))
        }
        Source::PublicList | Source::Other => None,
    };
    open.commit().await?;
    made.record(&call);
    Ok(match list {
        Some(list) => Reply { placement: Placement::Replace, ..list }.followed_by(reply),
        None => reply,
    }
    .into())
}

pub async fn show(call: Call, privately: bool) -> Answer {
    let (order, viewer) = (super::read(&call).await?, Viewer::of(&call));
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
pub fn settle_passes(fight: &mut Fight, call: &Call) {
    fight.pass_cost.get_or_insert_with(|| game_pass(call).unwrap_or(0));
}

/// The caller's own game counts only where the table has said nothing, not even `none`.
fn game_pass(call: &Call) -> Option<u32> {
    let is_set = call.profiles.shared_setting(|settings| settings.game.as_deref()).is_some();
    if is_set { call.table_game() } else { call.context.game.as_ref() }?.initiative_pass
}

fn advance(fight: &mut Fight, call: &Call) -> (Reply, Made) {
    settle_passes(fight, call);
    let (mut made, mut rolls) = (Made::default(), News::default());
    let opens = fight.advance(|entry| {
        // One entry's broken dice must not stop the whole table.
        let thrown = Thrown::again(entry, call, &mut made).ok();
        match &thrown {
            _ if entry.hidden => {}
            Some(thrown) => rolls.roll(&format!("{}: ", entry.name), thrown),
            None => {
                rolls.say(Words::new().plain(format!("{}: its dice failed, so its value stays.", entry.name)))
            }
        }
        thrown.map_or(entry.value, |thrown| thrown.value)
    });
    let mut reply = announcement(fight, Viewer::of(call));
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

/// Says whose turn it is. A hidden turn is told to a caller who sees it, and to the table not at all. Anyone
/// else can only be told to wait, as there is no way to reach its owner in private.
pub fn announcement(fight: &Fight, caller: Viewer) -> Reply {
    let buttons = vec![vec![
        Press::Next(Source::Other, fight.turn()).button("Next"),
        Press::Join.button("Join"),
        Press::Show.button("Order"),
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

//! `/init next`, `/init show` and the Next button.

use super::buttons::{NextSource, TurnButton};
use super::rights::Viewer;
use super::rolls::Roller;
use super::view::ChangeSummary;
use super::{LockedOrder, names, nobody, status, view};
use crate::bot::dispatch::{Handled, RequestContext};
use crate::bot::protocol::{Arguments, Audience, DOT, Placement, Problem, Reply, Text, Words, say};
use crate::store::{Fight, Key, Stage};
use crate::wording::{Joiner, kind};

/// The cost of a pass if passes are turned on and the game does not define one.
const USUAL_PASS: u32 = 10;
/// How many upcoming entries a turn's announcement names.
const FOLLOWING: usize = 3;

/// The message that says whose turn it is.
pub struct Announcement {
    pub reply: Reply,
    /// It pings nobody, and says nothing that the list does not.
    is_plain: bool,
}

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
    let mut roller = Roller::new(&request, fight, false).await?;
    let reply = advance(fight, &request, &mut roller).reply;
    locked.save_with(roller, reply)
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
        return Ok(view::private(summary, fight, &request).into());
    }
    let mut roller = Roller::new(&request, fight, false).await?;
    let Announcement { reply, is_plain } = advance(fight, &request, &mut roller);
    let in_place = |list| Reply { placement: Placement::Replace, ..list };
    let reply = match source {
        NextSource::PrivateList => {
            in_place(view::list(fight, &request.cast, viewer, Audience::Caller)).followed_by(reply)
        }
        NextSource::PublicList if is_plain => in_place(locked.fight_message()),
        NextSource::PublicList if reply.audience == Audience::Channel => {
            in_place(locked.fight_message()).followed_by(reply)
        }
        NextSource::PublicList | NextSource::Other => reply,
    };
    locked.save_with(roller, reply)
}

pub async fn show(request: RequestContext, privately: bool) -> Result<Handled, Problem> {
    let viewer = Viewer::of(&request);
    let own = |fight: &Fight| view::list(fight, &request.cast, viewer, Audience::Caller);
    if privately {
        return Ok(own(&request.order.fight).into());
    }
    let locked = LockedOrder::new(&request).await?;
    let (fight, public) = (&locked.order.fight, locked.fight_message());
    Ok(if viewer.sees_secrets(fight) { public.followed_by(own(fight)) } else { public }.into())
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

fn advance(fight: &mut Fight, request: &RequestContext, roller: &mut Roller) -> Announcement {
    settle_passes(fight, request);
    let (mut summary, mut cards) = (ChangeSummary::default(), Vec::new());
    // Only the rolls that the table may see are told.
    Audience::Channel.address();
    // Only a new round deals any.
    roller.collect_cards();
    fight.advance(|fight, turn| {
        let (entry, name) = (&fight.entries()[turn[0]], names::together(fight, turn));
        // One entry's broken dice must not stop the round.
        let roll = roller.again(entry).ok();
        match &roll {
            _ if entry.hidden => {}
            Some(roll) if roll.score.card.is_some() => cards.extend(turn),
            Some(roll) => summary.roll(say!("init-new-round-roll", name), roll),
            None => summary.say(say!("init-new-round-roll-failed", name)),
        }
        roll.map_or_else(|| entry.score(), |roll| roll.score)
    });
    if !cards.is_empty() {
        let dealt = fight.turns().into_iter().filter(|turn| cards.contains(&turn[0])).map(|turn| {
            let card = view::score(fight, Viewer::CHANNEL, &fight.entries()[turn[0]]);
            say!("init-dealt", name = names::together(fight, &turn), card)
        });
        summary.say(dealt.fold(Words::new(), |all, one| all.joined(DOT, one)));
        summary.explain(roller.shuffle_note());
    }
    let mut announcement = announce(fight, request);
    if !summary.is_empty() {
        // The turn stays on top, where a notification shows it.
        let (heading, versions) = ([say!("init-new-round").line()], &mut announcement.reply.versions);
        let turn = versions.remove(0).blocks;
        let with = |rolls: Vec<_>| Text { blocks: [&turn[..], &heading, &rolls].concat() };
        versions.splice(..0, summary.versions().map(with).into_iter().chain([Text { blocks: turn.clone() }]));
        announcement.is_plain = false;
    }
    announcement
}

/// Counts statuses down for the turn that has begun, and says whose it is. A hidden turn is shown privately to a
/// caller who may see it. Any other caller gets a public pause, since the bot cannot message the entry's owner
/// privately.
pub fn announce(fight: &mut Fight, request: &RequestContext) -> Announcement {
    let (mut ended, caller) = (fight.count_down(), Viewer::of(request));
    let entry = fight.acting().filter(|entry| caller.sees(entry));
    let (audience, viewer) = match entry {
        Some(entry) if entry.hidden => (Audience::Caller, caller),
        _ => (Audience::Channel, Viewer::CHANNEL),
    };
    audience.address();
    ended.retain(|(place, _)| viewer.sees(&fight.entries()[*place]));
    let endings: Vec<_> = status::endings(fight, ended).into_iter().map(Words::line).collect();
    let buttons = vec![vec![
        TurnButton::Next(NextSource::Other, fight.turn()).button(),
        TurnButton::Join.button(),
        TurnButton::Show.button(),
    ]];
    let Some(entry) = entry else {
        let blocks = [vec![say!("init-pause").line()], endings].concat();
        return Announcement {
            reply: Reply { buttons, ..Reply::new(audience, Text { blocks }) },
            is_plain: false,
        };
    };

    let mut acting = viewer.seen(fight);
    acting.retain(|place| fight.entries()[*place].stage == Stage::Acting);
    // A group's line would otherwise call on those of it that are down.
    if !acting.iter().all(|place| fight.entries()[*place].is_out()) {
        acting.retain(|place| !fight.entries()[*place].is_out());
    }
    let is_monster = entry.is_monster || request.gm == Some(entry.owner.id);
    let player =
        if is_monster { Words::new() } else { Words::new().person(entry.owner.id, &entry.owner.name) };
    let (name, score) = (names::together(fight, &acting), view::score(fight, viewer, entry));
    let turn = say!("init-turn", name, score).joined(DOT, player);
    let progress = view::progress(fight).joined(DOT, upcoming(fight, viewer)).aside();
    let briefest = Text { blocks: vec![turn.clone().line(), progress.clone()] };
    let is_plain = is_monster && !entry.hidden && endings.is_empty();
    let mut blocks = vec![turn.joined(DOT, view::state(fight, &request.cast, viewer, &acting)).line()];
    blocks.extend(endings.into_iter().chain([progress]));
    if entry.hidden {
        blocks.push(say!("init-hidden-turn").aside());
    }
    let (ping, versions) =
        ((!entry.hidden && !is_monster).then_some(entry.owner.id), vec![Text { blocks }, briefest]);
    Announcement {
        reply: Reply { versions, buttons, ping, ..Reply::new(audience, Text::default()) },
        is_plain,
    }
}

fn upcoming(fight: &Fight, viewer: Viewer) -> Words {
    let waiting: Vec<usize> = fight.waiting().filter(|place| viewer.sees(&fight.entries()[*place])).collect();
    let turns = fight.turns_of(&waiting);
    match turns.split_at(turns.len().min(FOLLOWING)) {
        ([], _) => Words::new(),
        (named, more) => {
            let names = Joiner::COMMAS.list(named.iter().map(|turn| names::together(fight, turn)));
            say!("init-upcoming", names, more = more.len())
        }
    }
}

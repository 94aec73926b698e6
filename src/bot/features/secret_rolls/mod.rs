//! The buttons that show a stored secret roll: Reveal for its roller, and Show roll for the GM.

use std::time::Duration;

use crate::bot::dispatch::{
    ButtonHandler, ButtonSpec, Feature, Handled, Pressed, RequestContext, expired, live_text, secret,
};
use crate::bot::features::partial_reroll;
use crate::bot::protocol::{Audience, Block, Problem, Reply, Text, Words, Workload};
use crate::bot::render::counted;
use crate::store::{Key, LogEntry, NearbyRolls, Secrecy};

pub const FEATURE: Feature = Feature {
    buttons: &[
        ButtonSpec::new(
            secret::REVEAL,
            Workload::Play,
            ButtonHandler::Act(|request, pressed| Box::pin(reveal(request, pressed))),
        ),
        ButtonSpec::new(
            secret::SHOW,
            Workload::Play,
            ButtonHandler::Act(|request, pressed| Box::pin(show(request, pressed))),
        ),
    ],
    ..Feature::EMPTY
};

/// Reveal counts the other secret rolls within this many minutes, to show whether the roller had several to pick
/// from.
const NEARBY_MINUTES: u64 = 10;

async fn find(request: &RequestContext, pressed: &Pressed) -> Result<LogEntry, Problem> {
    let key = Key::parse(&pressed.action).ok_or_else(expired)?;
    let entry = request.store.entry(request.place(), key).await?;
    entry
        .filter(|entry| entry.button_state.as_ref().is_some_and(|state| !state.result.is_empty()))
        .ok_or_else(expired)
}

async fn reveal(request: RequestContext, pressed: Pressed) -> Result<Handled, Problem> {
    let entry = find(&request, &pressed).await?;
    if entry.secrecy != Secrecy::Secret || entry.person != request.caller.user {
        return Err(Problem::new("Only whoever made a secret roll can reveal it."));
    }
    request.caller.require_public_replies()?;
    let neighbours =
        request.store.secret_rolls_around(&entry, Duration::from_secs(NEARBY_MINUTES * 60)).await?;
    if !request.store.reveal(entry.key).await? {
        return Err(match request.store.is_rerolled(entry.key).await? {
            true => Problem::new("You rerolled some of that roll, or added its crit dice.")
                .with_hint("Reveal the reroll or the crit instead."),
            false => Problem::new("You have already revealed that roll."),
        });
    }
    let heading = Words::new()
        .person(request.caller.user, &request.caller.name)
        .plain(" reveals a secret roll, made ")
        .time(entry.key.time())
        .plain(":");
    Ok(framed(Audience::Channel, heading.line(), entry, Some(others(neighbours))).into())
}

fn others(NearbyRolls { before, after }: NearbyRolls) -> Block {
    let rolls = |count: usize| counted(count as u64, "secret roll", "secret rolls");
    let before = if before == 0 { "No secret rolls".to_owned() } else { rolls(before) };
    let after = if after == 0 { String::new() } else { format!(", and {after} just after") };
    Words::new().plain(format!("{before} came just before it{after}.")).line()
}

async fn show(request: RequestContext, pressed: Pressed) -> Result<Handled, Problem> {
    let entry = find(&request, &pressed).await?;
    let own_gm = entry.button_state.as_ref().and_then(|state| state.gm.as_ref()).map(|gm| gm.id);
    let is_gm = own_gm.or(request.gm) == Some(request.caller.user);
    let kind = match entry.secrecy {
        Secrecy::Gm if is_gm || entry.person == request.caller.user => "A roll for the GM by ",
        Secrecy::Gm => return Err(Problem::new("Only the GM and whoever made that roll can see it.")),
        Secrecy::Blind if is_gm => "A blind roll by ",
        Secrecy::Blind => return Err(Problem::new("Only the GM can see a blind roll.")),
        Secrecy::Public | Secrecy::Secret => return Err(expired()),
    };
    let roller = entry.roll.as_ref().map_or("", |roll| &roll.name);
    let heading =
        Words::new().plain(kind).person(entry.person, roller).plain(", made ").time(entry.key.time());
    let buttons = partial_reroll::buttons_under_gm_roll(&request, &entry);
    Ok(Reply { buttons, ..framed(Audience::Caller, heading.plain(":").line(), entry, None) }.into())
}

/// The stored result, between a heading and a footer.
fn framed(audience: Audience, heading: Block, entry: LogEntry, footer: Option<Block>) -> Reply {
    let frame = |stored| Text {
        blocks: [heading.clone()].into_iter().chain(live_text(stored).blocks).chain(footer.clone()).collect(),
    };
    let versions = entry.button_state.into_iter().flat_map(|state| state.result).map(frame).collect();
    Reply { versions, ..Reply::new(audience, Text::default()) }
}

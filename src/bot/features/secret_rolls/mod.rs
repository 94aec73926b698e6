//! The buttons that show a stored secret roll: Reveal for its roller, and Show roll for the GM.

use std::time::Duration;

use crate::bot::dispatch::{
    ButtonHandler, ButtonSpec, Feature, Handled, Pressed, RequestContext, expired, live_text, secret,
};
use crate::bot::features::partial_reroll;
use crate::bot::protocol::{Audience, Block, Problem, Reply, Text, Words, Workload, say};
use crate::store::{Changes, Key, LogEntry, NearbyRolls, Secrecy, StoreError};
use crate::wording::message;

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
        return Err(Problem::new(message!("reveal-not-roller")));
    }
    request.caller.require_public_replies()?;
    let NearbyRolls { before, after } =
        request.store.secret_rolls_around(&entry, Duration::from_secs(NEARBY_MINUTES * 60)).await?;
    Audience::Channel.address();
    let roller = Words::new().person(request.caller.user, &request.caller.name);
    let heading = say!("reveal-heading", roller, time = Words::new().time(entry.key.time()));
    let (changes, nearby) = (Changes::reveal(entry.key), say!("reveal-nearby", before, after));
    let reply = framed(Audience::Channel, heading.line(), entry, Some(nearby.line()));
    Ok(Handled::saving(changes, reply).on_failure(|error| match error {
        StoreError::Conflict => Problem::new(message!("reveal-repeated")),
        StoreError::Rerolled => {
            Problem::new(message!("reveal-rerolled")).with_hint(message!("reveal-rerolled-hint"))
        }
        other => other.into(),
    }))
}

async fn show(request: RequestContext, pressed: Pressed) -> Result<Handled, Problem> {
    let entry = find(&request, &pressed).await?;
    let own_gm = entry.button_state.as_ref().and_then(|state| state.gm.as_ref()).map(|gm| gm.id);
    let is_gm = own_gm.or(request.gm) == Some(request.caller.user);
    let is_blind = match entry.secrecy {
        Secrecy::Gm if is_gm || entry.person == request.caller.user => false,
        Secrecy::Gm => return Err(Problem::new(message!("show-roll-not-gm-or-roller"))),
        Secrecy::Blind if is_gm => true,
        Secrecy::Blind => return Err(Problem::new(message!("show-roll-not-gm"))),
        Secrecy::Public | Secrecy::Secret => return Err(expired()),
    };
    let roller = Words::new().person(entry.person, entry.roll.as_ref().map_or("", |roll| &roll.name));
    let heading = say!("show-roll-heading", is_blind, roller, time = Words::new().time(entry.key.time()));
    let buttons = partial_reroll::buttons_under_gm_roll(&request, &entry);
    Ok(Reply { buttons, ..framed(Audience::Caller, heading.line(), entry, None) }.into())
}

/// The stored result, between a heading and a footer.
fn framed(audience: Audience, heading: Block, entry: LogEntry, footer: Option<Block>) -> Reply {
    let frame = |stored| Text {
        blocks: [heading.clone()].into_iter().chain(live_text(stored).blocks).chain(footer.clone()).collect(),
    };
    let versions = entry.button_state.into_iter().flat_map(|state| state.result).map(frame).collect();
    Reply { versions, ..Reply::new(audience, Text::default()) }
}

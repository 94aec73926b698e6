//! A turn order in words, as one viewer may see it.

use super::buttons::{NextSource, TurnButton};
use super::rights::Viewer;
use super::rolls::InitiativeRoll;
use super::{health, names};
use crate::bot::dispatch::RequestContext;
use crate::bot::features::deck::card_name;
use crate::bot::protocol::{Audience, Block, DOT, Reply, Text, Words, say};
use crate::store::{Cast, Combatant, DeckCard, Fight, Stage};
use crate::wording::{Fact, message};

/// What a command did.
#[derive(Default)]
pub struct ChangeSummary {
    full: Vec<Block>,
    /// Without dice or notes.
    brief: Vec<Block>,
}

impl ChangeSummary {
    pub fn is_empty(&self) -> bool {
        self.full.is_empty()
    }

    pub fn say(&mut self, words: Words) {
        self.brief.push(words.clone().line());
        self.full.push(words.line());
    }

    pub fn roll(&mut self, opening: Words, roll: &InitiativeRoll) {
        let opening = opening.plain(" ");
        self.brief.push(opening.clone().strong(roll.total()).line());
        self.full.extend(opening.leading(roll.shown.clone()));
    }

    pub fn explain(&mut self, notes: impl IntoIterator<Item = Block>) {
        self.full.extend(notes);
    }

    pub fn versions(self) -> [Vec<Block>; 2] {
        [self.full, self.brief]
    }
}

/// The list is left to the fight's own message.
pub fn public(summary: ChangeSummary) -> Reply {
    let mut versions: Vec<Text> = summary.versions().map(|blocks| Text { blocks }).into();
    versions.dedup();
    Reply { versions, ..Reply::new(Audience::Channel, Text::default()) }
}

/// Stands in for a list that is too long for one message.
pub fn pointer() -> Text {
    Text { blocks: vec![say!("init-see-show").line()] }
}

pub fn private(summary: ChangeSummary, fight: &Fight, request: &RequestContext) -> Reply {
    let audience = Audience::Caller;
    audience.worded(|| reply(summary, fight, &request.cast, Viewer::of(request), audience, NextSource::Other))
}

/// The list with nothing above it, so that its Next button can replace the whole message.
pub fn list(fight: &Fight, cast: &Cast, viewer: Viewer, audience: Audience) -> Reply {
    let source = if audience == Audience::Channel { NextSource::PublicList } else { NextSource::PrivateList };
    audience.worded(|| reply(ChangeSummary::default(), fight, cast, viewer, audience, source))
}

fn reply(
    summary: ChangeSummary,
    fight: &Fight,
    cast: &Cast,
    viewer: Viewer,
    audience: Audience,
    source: NextSource,
) -> Reply {
    let (list, [full, brief]) = (blocks(fight, cast, viewer), summary.versions());
    let mut versions: Vec<Text> =
        [[&full[..], &list], [&brief, &list]].map(|parts| Text { blocks: parts.concat() }).into();
    if !brief.is_empty() {
        let pointer = say!("init-see-show").aside();
        versions.push(Text { blocks: [brief, vec![pointer]].concat() });
    }
    versions.dedup();
    let next = (!viewer.seen(fight).is_empty()).then(|| TurnButton::Next(source, fight.turn()).button());
    let buttons = vec![next.into_iter().chain([TurnButton::Join.button()]).collect()];
    Reply { versions, buttons, ..Reply::new(audience, Text::default()) }
}

/// Whether the current turn is hidden from the viewer. They are then shown no round, pass or marks, which would
/// reveal its place in the order.
pub fn is_paused(fight: &Fight, viewer: Viewer) -> bool {
    fight.acting().is_some_and(|entry| !viewer.sees(entry))
}

/// What the passes have subtracted from every score, as far as the viewer knows.
pub fn pass_penalty(fight: &Fight, viewer: Viewer) -> i64 {
    if is_paused(fight, viewer) { fight.visible_pass_penalty() } else { fight.pass_penalty() }
}

pub fn score(fight: &Fight, viewer: Viewer, entry: &Combatant) -> String {
    card_or(&entry.card, entry.value.saturating_sub(pass_penalty(fight, viewer)))
}

/// The round and the pass.
pub fn progress(fight: &Fight) -> Words {
    match (fight.round(), fight.pass()) {
        (None, _) => say!("init-not-begun"),
        (Some(round), None) => say!("init-round", round),
        (Some(round), Some(pass)) => say!("init-round-and-pass", round, pass),
    }
}

pub fn card_or(card: &Option<DeckCard>, number: i64) -> String {
    card.as_ref().map_or_else(|| number.to_string(), card_name)
}

/// The hit points and statuses of those who share a turn, with the numbers of those that differ.
pub fn state(fight: &Fight, cast: &Cast, viewer: Viewer, turn: &[usize]) -> Words {
    let mut states: Vec<(Option<String>, Vec<usize>)> = Vec::new();
    for &place in turn {
        let state = health::state(&fight.entries()[place], cast, viewer);
        match states.iter_mut().find(|(known, _)| *known == state) {
            Some((_, places)) => places.push(place),
            None => states.push((state, vec![place])),
        }
    }
    let are_alike = states.len() == 1;
    let worded = states.into_iter().filter_map(|(state, places)| match are_alike {
        true => Some(Words::new().plain(state?)),
        false => Some(say!("init-state-of", numbers = names::numbers(fight, &places), state = state?)),
    });
    worded.fold(Words::new(), |all, state| all.joined(DOT, state))
}

pub fn blocks(fight: &Fight, cast: &Cast, viewer: Viewer) -> Vec<Block> {
    let (seen, paused) = (viewer.seen(fight), is_paused(fight, viewer));
    if seen.is_empty() {
        return vec![say!("init-empty").line()];
    }
    let row = |turn: Vec<usize>| {
        let entry = &fight.entries()[turn[0]];
        let stage = match entry.stage {
            _ if paused => "waiting",
            Stage::Acting => "acting",
            Stage::Done => "done",
            _ if !fight.is_in_pass(entry) => "next-round",
            Stage::Late if fight.pass().is_some() => "late",
            Stage::Late => "next-round",
            Stage::Waiting => "waiting",
        };
        let (score, name) = (score(fight, viewer, entry), names::together(fight, &turn));
        let row = message!("init-row", stage = Fact::Choice(stage), score, name);
        let row = if entry.hidden { say!("init-marked-hidden", entry = row) } else { Words::new().say(&row) };
        row.joined(DOT, state(fight, cast, viewer, &turn)).line()
    };
    let heading = say!("init-heading", state = if paused { say!("init-paused") } else { progress(fight) });
    [heading.line()].into_iter().chain(fight.turns_of(&seen).into_iter().map(row)).collect()
}

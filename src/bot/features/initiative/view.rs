//! A turn order in words, as one viewer may see it.

use super::buttons::{NextSource, TurnButton};
use super::rights::Viewer;
use super::rolls::InitiativeRoll;
use crate::bot::protocol::{Audience, Block, Reply, Text, Words, say};
use crate::store::{Combatant, Fight, Stage};
use crate::wording::{Fact, message};

/// What a command did, shown above the list.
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
        self.brief.push(opening.clone().strong(roll.value.to_string()).line());
        self.full.extend(opening.leading(roll.shown.clone()));
    }

    pub fn explain(&mut self, notes: impl IntoIterator<Item = Block>) {
        self.full.extend(notes);
    }

    pub fn versions(self) -> [Vec<Block>; 2] {
        [self.full, self.brief]
    }
}

pub fn public(summary: ChangeSummary, fight: &Fight) -> Reply {
    reply(summary, fight, Viewer::CHANNEL, Audience::Channel, NextSource::Other)
}

pub fn private(summary: ChangeSummary, fight: &Fight, viewer: Viewer) -> Reply {
    reply(summary, fight, viewer, Audience::Caller, NextSource::Other)
}

/// The list with nothing above it, so that its Next button can replace the whole message.
pub fn list(fight: &Fight, viewer: Viewer, audience: Audience) -> Reply {
    let source = if audience == Audience::Channel { NextSource::PublicList } else { NextSource::PrivateList };
    reply(ChangeSummary::default(), fight, viewer, audience, source)
}

fn reply(
    summary: ChangeSummary,
    fight: &Fight,
    viewer: Viewer,
    audience: Audience,
    source: NextSource,
) -> Reply {
    let (list, [full, brief]) = (blocks(fight, viewer), summary.versions());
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

pub fn score(fight: &Fight, viewer: Viewer, entry: &Combatant) -> i64 {
    entry.value.saturating_sub(pass_penalty(fight, viewer))
}

/// The round and the pass.
pub fn progress(fight: &Fight) -> Words {
    match (fight.round(), fight.pass()) {
        (None, _) => say!("init-not-begun"),
        (Some(round), None) => say!("init-round", round),
        (Some(round), Some(pass)) => say!("init-round-and-pass", round, pass),
    }
}

fn blocks(fight: &Fight, viewer: Viewer) -> Vec<Block> {
    let (seen, paused) = (viewer.seen(fight), is_paused(fight, viewer));
    if seen.is_empty() {
        return vec![say!("init-empty").line()];
    }
    let state = if paused { say!("init-paused") } else { progress(fight) };
    let row = |place: usize| {
        let entry = &fight.entries()[place];
        let stage = match entry.stage {
            _ if paused => "waiting",
            Stage::Acting => "acting",
            Stage::Done => "done",
            _ if !fight.is_in_pass(entry) => "next-round",
            Stage::Late if fight.pass().is_some() => "late",
            Stage::Late => "next-round",
            Stage::Waiting => "waiting",
        };
        let row = message!(
            "init-row",
            stage = Fact::Choice(stage),
            score = score(fight, viewer, entry),
            name = &entry.name
        );
        if entry.hidden { say!("init-marked-hidden", entry = row) } else { Words::new().say(&row) }.line()
    };
    [say!("init-heading", state).line()].into_iter().chain(seen.into_iter().map(row)).collect()
}

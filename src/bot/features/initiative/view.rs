//! A turn order in words, as one viewer may see it.

use super::buttons::{Source, TurnButton};
use super::rights::Viewer;
use super::rolls::InitiativeRoll;
use crate::bot::protocol::{Audience, Block, DOT, Reply, Text, Words};
use crate::store::{Combatant, Fight, Stage};

/// What a command did, shown above the list.
#[derive(Default)]
pub struct Update {
    full: Vec<Block>,
    /// Without dice or notes.
    brief: Vec<Block>,
}

impl Update {
    pub fn is_empty(&self) -> bool {
        self.full.is_empty()
    }

    pub fn say(&mut self, words: Words) {
        self.brief.push(words.clone().line());
        self.full.push(words.line());
    }

    pub fn roll(&mut self, opening: &str, thrown: &InitiativeRoll) {
        let opening = Words::new().plain(opening);
        self.brief.push(opening.clone().strong(thrown.value.to_string()).line());
        self.full.extend(opening.leading(thrown.shown.clone()));
    }

    pub fn explain(&mut self, notes: impl IntoIterator<Item = Block>) {
        self.full.extend(notes);
    }

    pub fn versions(self) -> [Vec<Block>; 2] {
        [self.full, self.brief]
    }
}

pub fn public(update: Update, fight: &Fight) -> Reply {
    reply(update, fight, Viewer::TABLE, Audience::Channel, Source::Other)
}

pub fn private(update: Update, fight: &Fight, viewer: Viewer) -> Reply {
    reply(update, fight, viewer, Audience::Caller, Source::Other)
}

/// The list alone, which its own Next button may therefore replace.
pub fn list(fight: &Fight, viewer: Viewer, audience: Audience) -> Reply {
    let source = if audience == Audience::Channel { Source::PublicList } else { Source::PrivateList };
    reply(Update::default(), fight, viewer, audience, source)
}

fn reply(update: Update, fight: &Fight, viewer: Viewer, audience: Audience, source: Source) -> Reply {
    let (list, [full, brief]) = (blocks(fight, viewer), update.versions());
    let mut versions: Vec<Text> =
        [[&full[..], &list], [&brief, &list]].map(|parts| Text { blocks: parts.concat() }).into();
    if !brief.is_empty() {
        let pointer = Words::new().marked("`/init show` lists the turn order.").aside();
        versions.push(Text { blocks: [brief, vec![pointer]].concat() });
    }
    versions.dedup();
    let next =
        (!viewer.seen(fight).is_empty()).then(|| TurnButton::Next(source, fight.turn()).button("Next"));
    let buttons = vec![next.into_iter().chain([TurnButton::Join.button("Join")]).collect()];
    Reply { versions, buttons, ..Reply::new(audience, Text::default()) }
}

/// Whether the current turn is hidden from the viewer. They are then shown no round, pass or marks, which would
/// reveal its place in the order.
pub fn is_paused(fight: &Fight, viewer: Viewer) -> bool {
    fight.acting().is_some_and(|entry| !viewer.sees(entry))
}

/// What the passes have taken off, as far as the viewer knows.
pub fn spent(fight: &Fight, viewer: Viewer) -> i64 {
    if is_paused(fight, viewer) { fight.spent_in_the_open() } else { fight.spent() }
}

pub fn score(fight: &Fight, viewer: Viewer, entry: &Combatant) -> i64 {
    entry.value.saturating_sub(spent(fight, viewer))
}

/// The round and the pass.
pub fn progress(fight: &Fight) -> Words {
    Words::new().plain(match (fight.round(), fight.pass()) {
        (None, _) => "not begun".to_owned(),
        (Some(round), None) => format!("Round {round}"),
        (Some(round), Some(pass)) => format!("Round {round}, pass {pass}"),
    })
}

fn blocks(fight: &Fight, viewer: Viewer) -> Vec<Block> {
    let (seen, paused) = (viewer.seen(fight), is_paused(fight, viewer));
    if seen.is_empty() {
        return vec![Words::new().marked("The turn order is empty. Press Join, or use `/init add`.").line()];
    }
    let state = if paused { Words::new().plain("paused") } else { progress(fight) };
    let row = |place: usize| {
        let entry = &fight.entries()[place];
        let text = format!("{}{DOT}{}", score(fight, viewer, entry), entry.name);
        let row = match entry.stage {
            _ if paused => Words::new().plain(text),
            Stage::Acting => Words::new().strong(text).plain(" ◀ now"),
            Stage::Done => Words::new().plain(text + " ✓"),
            _ if !fight.is_in_pass(entry) => Words::new().plain(text + " (next round)"),
            Stage::Late if fight.pass().is_some() => Words::new().plain(text + " (joined late)"),
            Stage::Late => Words::new().plain(text + " (next round)"),
            Stage::Waiting => Words::new().plain(text),
        };
        row.plain(if entry.hidden { " (hidden)" } else { "" }).line()
    };
    [Words::new().strong("Turn order").joined(DOT, state).line()]
        .into_iter()
        .chain(seen.into_iter().map(row))
        .collect()
}

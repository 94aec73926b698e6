//! The names of entries. Only the entries that a viewer can see are considered, so nothing reveals a hidden one.

use super::rights::Viewer;
use super::{MOST_ENTRIES, nobody};
use crate::bot::protocol::{Problem, Suggestion, UserId, clipped, harmless};
use crate::notation::nearest;
use crate::store::Fight;
use crate::wording::{kind, message};

const NAME_CHARACTERS: usize = 32;

/// A name as it is kept: on one line, with single spaces.
pub fn tidied(typed: &str) -> Result<String, Problem> {
    let name = spaced(typed);
    match name.chars().count() {
        1..=NAME_CHARACTERS => Ok(name),
        length => Err(Problem::new(message!("init-name-length", most = NAME_CHARACTERS, length))),
    }
}

fn spaced(typed: &str) -> String {
    typed.chars().map(harmless).collect::<String>().split_whitespace().collect::<Vec<_>>().join(" ")
}

fn folded(name: &str) -> String {
    spaced(name).to_lowercase()
}

/// The names that a new one must differ from.
pub struct TakenNames(Vec<String>);

impl TakenNames {
    /// For a visible entry, hidden ones are ignored: a gap in the numbering would reveal them.
    pub fn new(fight: &Fight, viewer: Viewer, hidden: bool, except: Option<usize>) -> Self {
        let viewer = if hidden { viewer } else { Viewer::CHANNEL };
        let others = viewer.seen(fight).into_iter().filter(|place| Some(*place) != except);
        Self(others.map(|place| folded(&fight.entries()[place].name)).collect())
    }

    pub fn has(&self, name: &str) -> bool {
        self.0.contains(&folded(name))
    }

    /// The highest number after this base name, as in `Goblin 3`, or 0. The base name alone counts as 1.
    pub fn last_number(&self, base: &str) -> u64 {
        let base = folded(base);
        let number = |name: &String| match name.strip_prefix(&base)? {
            "" => Some(1),
            rest => rest.strip_prefix(' ')?.parse::<u64>().ok().filter(|number| *number < 1 << 40),
        };
        self.0.iter().filter_map(number).max().unwrap_or(0)
    }

    /// The name itself if it is free, or else its base name with the next number.
    pub fn free(&self, name: &str) -> String {
        if !self.has(name) {
            return name.to_owned();
        }
        let numbered = name.rsplit_once(' ').filter(|(_, number)| number.parse::<u32>().is_ok());
        let base = numbered.map_or(name, |(base, _)| base);
        format!("{base} {}", self.last_number(base) + 1)
    }
}

pub fn clash(name: &str) -> Problem {
    Problem::new(message!("init-name-taken", name))
}

/// Refuses to add `more` entries past the limit for visible entries, or for one person's hidden ones.
pub fn require_room(fight: &Fight, hidden_by: Option<UserId>, more: usize) -> Result<(), Problem> {
    let alike = fight.entries().iter().filter(|entry| entry.hidden.then_some(entry.owner.id) == hidden_by);
    if alike.count() + more <= MOST_ENTRIES {
        return Ok(());
    }
    Err(Problem::new(message!("init-full", are_hidden = hidden_by.is_some(), most = MOST_ENTRIES))
        .with_hint(message!("init-full-hint")))
}

/// The place and a unique name of each entry that the viewer sees. A hidden entry may share its name with a visible
/// one.
fn labels(fight: &Fight, viewer: Viewer) -> Vec<(usize, String)> {
    let mut seen: Vec<_> =
        fight.entries().iter().enumerate().filter(|(_, entry)| viewer.sees(entry)).collect();
    seen.sort_by_key(|(_, entry)| entry.hidden);
    let (mut labels, mut taken) = (Vec::new(), TakenNames(Vec::new()));
    for (place, entry) in seen {
        let label = if taken.has(&entry.name) {
            taken.free(&message!("init-marked-hidden", entry = &entry.name).to_string())
        } else {
            entry.name.clone()
        };
        taken.0.push(folded(&label));
        labels.push((place, label));
    }
    labels
}

/// The place of an entry that the viewer may change.
pub fn find(fight: &Fight, viewer: Viewer, typed: &str) -> Result<usize, Problem> {
    let (labels, wanted) = (labels(fight, viewer), folded(typed));
    if labels.is_empty() {
        return Err(nobody());
    }
    let Some((place, _)) = labels.iter().find(|(_, label)| folded(label) == wanted) else {
        let known = || labels.iter().map(|(_, label)| label.as_str());
        let near =
            known().find(|label| folded(label).starts_with(&wanted)).or_else(|| nearest(typed, known()));
        let hint =
            near.map_or(message!("init-no-such-entry-hint"), |name| message!("error-did-you-mean", name));
        return Err(
            Problem::new(message!("init-no-such-entry", name = clipped(&spaced(typed), 50))).with_hint(hint)
        );
    };
    if !viewer.may_change(&fight.entries()[*place]) {
        viewer.require_organiser(kind!("init-may-not-change"))?;
    }
    Ok(*place)
}

pub fn suggestions(fight: &Fight, viewer: Viewer, typed: &str) -> Vec<Suggestion> {
    let (mut labels, wanted) = (labels(fight, viewer), folded(typed));
    labels.retain(|(place, label)| {
        viewer.may_change(&fight.entries()[*place]) && folded(label).contains(&wanted)
    });
    // Enter takes the first, which must not be `Goblin 10` when `Goblin 1` is typed.
    labels.sort_by_key(|(_, label)| folded(label) != wanted);
    labels.into_iter().map(|(_, label)| Suggestion { shown: label.clone(), value: label }).collect()
}

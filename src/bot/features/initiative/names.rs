//! The names of entries. Only the entries that a viewer can see are considered, so nothing reveals a hidden one.

use super::rights::Viewer;
use super::{MOST_ENTRIES, nobody};
use crate::bot::protocol::{Problem, Suggestion, UserId, clipped, harmless};
use crate::notation::nearest;
use crate::store::Fight;

const CHARACTERS: usize = 32;

/// A name as it is kept: on one line, with single spaces.
pub fn tidied(typed: &str) -> Result<String, Problem> {
    let name = spaced(typed);
    match name.chars().count() {
        1..=CHARACTERS => Ok(name),
        length => {
            Err(Problem::new(format!("A name has 1 to {CHARACTERS} characters, and that has {length}.")))
        }
    }
}

fn spaced(typed: &str) -> String {
    typed.chars().map(harmless).collect::<String>().split_whitespace().collect::<Vec<_>>().join(" ")
}

fn folded(name: &str) -> String {
    spaced(name).to_lowercase()
}

/// The names that a new one must differ from.
pub struct Taken(Vec<String>);

impl Taken {
    /// For a visible entry, hidden ones are ignored: a gap in the numbering would reveal them.
    pub fn new(fight: &Fight, viewer: Viewer, hidden: bool, except: Option<usize>) -> Self {
        let viewer = if hidden { viewer } else { Viewer::TABLE };
        let others = viewer.seen(fight).into_iter().filter(|place| Some(*place) != except);
        Self(others.map(|place| folded(&fight.entries()[place].name)).collect())
    }

    pub fn has(&self, name: &str) -> bool {
        self.0.contains(&folded(name))
    }

    /// The highest number that one of this kind has, or 0. The name alone counts as the first.
    pub fn last_number(&self, kind: &str) -> u64 {
        let kind = folded(kind);
        let number = |name: &String| match name.strip_prefix(&kind)? {
            "" => Some(1),
            rest => rest.strip_prefix(' ')?.parse::<u64>().ok().filter(|number| *number < 1 << 40),
        };
        self.0.iter().filter_map(number).max().unwrap_or(0)
    }

    /// The name itself if it is free, or else the next of its kind.
    pub fn free(&self, name: &str) -> String {
        if !self.has(name) {
            return name.to_owned();
        }
        let numbered = name.rsplit_once(' ').filter(|(_, number)| number.parse::<u32>().is_ok());
        let kind = numbered.map_or(name, |(kind, _)| kind);
        format!("{kind} {}", self.last_number(kind) + 1)
    }
}

pub fn clash(name: &str) -> Problem {
    Problem::new(format!("`{name}` is in the turn order already."))
}

/// Refuses to add `more` entries past the limit for visible entries, or for one person's hidden ones.
pub fn make_room(fight: &Fight, hidden_by: Option<UserId>, more: usize) -> Result<(), Problem> {
    let alike = fight.entries().iter().filter(|entry| entry.hidden.then_some(entry.owner.id) == hidden_by);
    if alike.count() + more <= MOST_ENTRIES {
        return Ok(());
    }
    let which = if hidden_by.is_some() { "hidden entries of one person" } else { "entries" };
    Err(Problem::new(format!("A turn order holds at most {MOST_ENTRIES} {which}."))
        .with_hint("Take some out with `/init remove`, or let one entry stand for a group."))
}

/// The place and a unique name of each entry that the viewer sees. A hidden entry may share its name with a visible
/// one.
fn handles(fight: &Fight, viewer: Viewer) -> Vec<(usize, String)> {
    let mut seen: Vec<_> =
        fight.entries().iter().enumerate().filter(|(_, entry)| viewer.sees(entry)).collect();
    seen.sort_by_key(|(_, entry)| entry.hidden);
    let (mut handles, mut taken) = (Vec::new(), Taken(Vec::new()));
    for (place, entry) in seen {
        let handle = if taken.has(&entry.name) {
            taken.free(&format!("{} (hidden)", entry.name))
        } else {
            entry.name.clone()
        };
        taken.0.push(folded(&handle));
        handles.push((place, handle));
    }
    handles
}

/// The place of an entry that the viewer may change.
pub fn find(fight: &Fight, viewer: Viewer, typed: &str) -> Result<usize, Problem> {
    let (handles, wanted) = (handles(fight, viewer), folded(typed));
    if handles.is_empty() {
        return Err(nobody());
    }
    let Some((place, _)) = handles.iter().find(|(_, handle)| folded(handle) == wanted) else {
        let known = || handles.iter().map(|(_, handle)| handle.as_str());
        let near =
            known().find(|handle| folded(handle).starts_with(&wanted)).or_else(|| nearest(typed, known()));
        return Err(Problem::new(format!(
            "There is no `{}` in the turn order.",
            clipped(&spaced(typed), 50)
        ))
        .with_hint(
            near.map_or("`/init show` lists it.".to_owned(), |near| format!("Did you mean `{near}`?")),
        ));
    };
    if !viewer.may_change(&fight.entries()[*place]) {
        viewer.must_run_the_fight("change someone else's entry")?;
    }
    Ok(*place)
}

pub fn suggestions(fight: &Fight, viewer: Viewer, typed: &str) -> Vec<Suggestion> {
    let (mut handles, wanted) = (handles(fight, viewer), folded(typed));
    handles.retain(|(place, handle)| {
        viewer.may_change(&fight.entries()[*place]) && folded(handle).contains(&wanted)
    });
    // Enter takes the first, which must not be `Goblin 10` when `Goblin 1` is typed.
    handles.sort_by_key(|(_, handle)| folded(handle) != wanted);
    handles.into_iter().map(|(_, handle)| Suggestion { shown: handle.clone(), value: handle }).collect()
}

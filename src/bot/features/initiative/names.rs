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

pub fn folded(name: &str) -> String {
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
        let base = kind_and_number(name).map_or(name, |(base, _)| base);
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

/// `Goblin 3` is of the kind `Goblin`.
fn kind_and_number(name: &str) -> Option<(&str, u64)> {
    let (kind, number) = name.rsplit_once(' ')?;
    Some((kind, number.parse().ok()?))
}

/// Entries such as `Goblin 1` and `Goblin 2`. Hidden ones are a kind of their own.
struct Kind<'a> {
    name: &'a str,
    hidden: bool,
    places: Vec<usize>,
}

impl Kind<'_> {
    fn label(&self) -> String {
        message!("init-kind", name = self.name, hidden = self.hidden).to_string()
    }

    fn is_called(&self, wanted: &str) -> bool {
        let plural = wanted.strip_prefix("all ").unwrap_or(wanted).strip_prefix(&folded(self.name));
        matches!(plural, Some("" | "s" | "es")) || wanted == folded(&self.label())
    }
}

/// The visible ones first.
fn kinds(fight: &Fight, viewer: Viewer) -> Vec<Kind<'_>> {
    let mut kinds: Vec<Kind> = Vec::new();
    for (place, entry) in fight.entries().iter().enumerate().filter(|(_, entry)| viewer.sees(entry)) {
        let Some((name, _)) = kind_and_number(&entry.name) else { continue };
        let wanted = name.to_lowercase();
        match kinds.iter_mut().find(|kind| kind.hidden == entry.hidden && kind.name.to_lowercase() == wanted)
        {
            Some(kind) => kind.places.push(place),
            None => kinds.push(Kind { name, hidden: entry.hidden, places: vec![place] }),
        }
    }
    kinds.sort_by_key(|kind| kind.hidden);
    kinds
}

pub fn kind_labels(fight: &Fight, viewer: Viewer) -> Vec<String> {
    kinds(fight, viewer).iter().filter(|kind| kind.places.len() > 1).map(Kind::label).collect()
}

/// The entries from `Goblin 1` to `Goblin 3` for `goblin 1-3`, as the list writes them.
fn in_range(fight: &Fight, viewer: Viewer, wanted: &str) -> Option<Vec<usize>> {
    let (first, last) = wanted.rsplit_once(['-', '–'])?;
    let (name, first) = kind_and_number(first.trim_end())?;
    let range = first..=last.trim_start().parse().ok()?;
    let mut places = kinds(fight, viewer).into_iter().find(|kind| kind.is_called(name))?.places;
    places.retain(|at| {
        kind_and_number(&fight.entries()[*at].name).is_some_and(|(_, number)| range.contains(&number))
    });
    (!places.is_empty()).then_some(places)
}

/// One name for one entry or for several of a kind, such as `Goblin 1–3, 5`.
pub fn together(fight: &Fight, places: &[usize]) -> String {
    let first = &fight.entries()[places[0]].name;
    match kind_and_number(first).filter(|_| places.len() > 1) {
        Some((kind, _)) => format!("{kind} {}", numbers(fight, places)),
        None => first.clone(),
    }
}

/// The numbers in these entries' names, such as `1–3, 5`.
pub fn numbers(fight: &Fight, places: &[usize]) -> String {
    let number = |place: &usize| kind_and_number(&fight.entries()[*place].name).map(|(_, number)| number);
    let mut numbers: Vec<u64> = places.iter().filter_map(number).collect();
    numbers.sort_unstable();
    let run = |run: &[u64]| match run {
        [first, _, .., last] => vec![format!("{first}–{last}")],
        few => few.iter().map(u64::to_string).collect(),
    };
    numbers.chunk_by(|one, next| next - one == 1).flat_map(run).collect::<Vec<_>>().join(", ")
}

/// The place of the entry with this name, or else those of every entry of this kind. Never empty.
pub fn seen_as(fight: &Fight, viewer: Viewer, typed: &str) -> Option<Vec<usize>> {
    let wanted = folded(typed);
    let entry = labels(fight, viewer).into_iter().find(|(_, label)| folded(label) == wanted);
    let kind = || kinds(fight, viewer).into_iter().find(|kind| kind.is_called(&wanted));
    entry
        .map(|(place, _)| vec![place])
        .or_else(|| kind().map(|kind| kind.places))
        .or_else(|| in_range(fight, viewer, &wanted))
}

/// Like [`seen_as`], for entries that the viewer may change.
pub fn find(fight: &Fight, viewer: Viewer, typed: &str) -> Result<Vec<usize>, Problem> {
    let places = seen_as(fight, viewer, typed).ok_or_else(|| unknown(fight, viewer, typed))?;
    if !places.iter().all(|place| viewer.may_change(&fight.entries()[*place])) {
        viewer.require_organiser(kind!("init-may-not-change"))?;
    }
    Ok(places)
}

fn unknown(fight: &Fight, viewer: Viewer, typed: &str) -> Problem {
    let (labels, wanted) = (labels(fight, viewer), folded(typed));
    if labels.is_empty() {
        return nobody();
    }
    let known = || labels.iter().map(|(_, label)| label.as_str());
    let near = known().find(|label| folded(label).starts_with(&wanted)).or_else(|| nearest(typed, known()));
    let hint = near.map_or(message!("init-no-such-entry-hint"), |name| message!("error-did-you-mean", name));
    Problem::new(message!("init-no-such-entry", name = clipped(&spaced(typed), 50))).with_hint(hint)
}

/// A whole kind is offered once some of its name is typed, or at once if it shares a turn.
pub fn suggestions(fight: &Fight, viewer: Viewer, typed: &str) -> Vec<Suggestion> {
    let (wanted, entry) = (folded(typed), |place: &usize| &fight.entries()[*place]);
    let kinds = kinds(fight, viewer).into_iter().filter(|kind| {
        let is_offered = !wanted.is_empty() || entry(&kind.places[0]).group.is_some();
        is_offered && kind.places.len() > 1 && kind.places.iter().all(|place| viewer.may_change(entry(place)))
    });
    let entries = labels(fight, viewer).into_iter().filter(|(place, _)| viewer.may_change(entry(place)));
    let mut labels: Vec<String> =
        entries.map(|(_, label)| label).chain(kinds.map(|kind| kind.label())).collect();
    labels.retain(|label| folded(label).contains(&wanted));
    // Enter takes the first, which must not be `Goblin 10` when `Goblin 1` is typed.
    labels.sort_by_key(|label| folded(label) != wanted);
    labels.into_iter().map(|label| Suggestion { shown: label.clone(), value: label }).collect()
}

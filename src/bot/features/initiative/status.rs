//! The `status` option of `/init set`.

use super::names::{self, folded};
use crate::bot::protocol::{Arguments, Audience, Problem, Suggestion, Words, say};
use crate::store::{Combatant, Fight, Status, limits};
use crate::wording::{Joiner, Kind, Language, Message, kind, message};

const NONE: &str = "none";

pub enum StatusChange {
    Add { name: String, rounds: Option<u32> },
    Remove(String),
    RemoveAll,
}

/// Reads `prone, poisoned 3, -blessed`. With the `rounds` option, a number is part of the name.
pub fn read(arguments: &Arguments) -> Result<Vec<StatusChange>, Problem> {
    let rounds = arguments.integer("rounds").map(checked_rounds).transpose()?;
    let typed = arguments.text("status").unwrap_or_default();
    let items: Vec<&str> = typed.split([',', ';']).map(str::trim).filter(|item| !item.is_empty()).collect();
    if items.is_empty() && rounds.is_some() {
        return Err(Problem::new(message!("init-rounds-without-status")));
    }
    if items.len() > limits::STATUSES_OF_AN_ENTRY {
        return Err(too_many());
    }
    let change = |item: &str| {
        if item.eq_ignore_ascii_case(NONE) {
            return Ok(StatusChange::RemoveAll);
        }
        if let Some(name) = item.strip_prefix(['-', '−', '–', '—']) {
            return Ok(StatusChange::Remove(names::tidied(name)?));
        }
        let item = item.trim_start_matches('+');
        Ok(match with_rounds(item).filter(|_| rounds.is_none()) {
            Some((name, rounds)) => {
                StatusChange::Add { name: names::tidied(name)?, rounds: Some(checked_rounds(rounds)?) }
            }
            None => StatusChange::Add { name: names::tidied(item)?, rounds },
        })
    };
    items.into_iter().map(change).collect()
}

/// Splits `poisoned 3`, `poisoned for 3 rounds` or `poisoned (3 rounds)`.
fn with_rounds(item: &str) -> Option<(&str, i64)> {
    let rest = item.trim_end_matches(')');
    let number = rest.trim_end_matches(char::is_alphabetic);
    let unit = rest[number.len()..].to_lowercase();
    let number =
        (unit.is_empty() || is_one_of(kind!("init-status-units"), &unit)).then(|| number.trim_end())?;
    let before = number.trim_end_matches(|mark: char| mark.is_ascii_digit());
    let digits = Some(&number[before.len()..]).filter(|digits| !digits.is_empty())?;
    let name = before.strip_suffix([' ', '(', ':'])?.trim_end_matches([' ', ':']);
    let before_for = name.rsplit_once(' ').filter(|(_, word)| is_one_of(kind!("init-status-for"), word));
    Some((before_for.map_or(name, |(name, _)| name), digits.parse().unwrap_or(i64::MAX)))
}

/// Whether a list in the catalogue has the word, in English or in one of the request's languages.
fn is_one_of(words: Kind, word: &str) -> bool {
    let has = |language: Language| language.scope(|| words.to_string()).split(' ').any(|own| own == word);
    [Language::ENGLISH, Audience::Channel.language(), Audience::Caller.language()].into_iter().any(has)
}

fn checked_rounds(rounds: i64) -> Result<u32, Problem> {
    let most = limits::ROUNDS_OF_A_STATUS;
    let rounds = u32::try_from(rounds).ok().filter(|rounds| (1..=most).contains(rounds));
    rounds.ok_or_else(|| Problem::new(message!("init-bad-rounds", most)))
}

fn too_many() -> Problem {
    Problem::new(message!("init-too-many-statuses", most = limits::STATUSES_OF_AN_ENTRY))
        .with_hint(message!("init-status-off-hint"))
}

impl StatusChange {
    /// Changes the entries at these places, which are called `name`, and says what it did.
    pub fn apply(&self, fight: &mut Fight, places: &[usize], name: &str) -> Result<Words, Problem> {
        let mut take_off = |is_meant: &dyn Fn(&Status) -> bool| -> usize {
            let count = |place: &usize| {
                fight.entry_mut(*place).statuses.extract_if(.., |status| is_meant(status)).count()
            };
            places.iter().map(count).sum()
        };
        match self {
            Self::RemoveAll => {
                take_off(&|_| true);
                Ok(say!("init-statuses-ended", name))
            }
            Self::Remove(status) => match take_off(&|other| folded(&other.name) == folded(status)) {
                0 => Err(Problem::new(message!("init-no-such-status", name, status))),
                _ => Ok(say!("init-status-ended", name, status)),
            },
            Self::Add { name: status, rounds } => {
                take_off(&|other| folded(&other.name) == folded(status));
                let countdown = rounds.map(|rounds| fight.countdown(rounds));
                let status = Status { name: status.clone(), countdown };
                for place in places {
                    let statuses = &mut fight.entry_mut(*place).statuses;
                    if statuses.len() >= limits::STATUSES_OF_AN_ENTRY {
                        return Err(too_many());
                    }
                    statuses.push(status.clone());
                }
                Ok(say!("init-status-set", name, status = shown(&status)))
            }
        }
    }
}

pub fn shown(Status { name, countdown }: &Status) -> Message {
    message!("init-status", name, rounds = countdown.map_or(0, |countdown| countdown.rounds_left))
}

/// What is typed, then a way to take off each status that these entries have.
pub fn suggestions<'a>(entries: impl Iterator<Item = &'a Combatant>, typed: &str) -> Vec<Suggestion> {
    let wanted = folded(typed);
    let mut removals: Vec<String> =
        entries.flat_map(|entry| &entry.statuses).map(|status| format!("-{}", status.name)).collect();
    removals.sort_unstable();
    removals.dedup();
    removals.retain(|removal| folded(removal).contains(&wanted) && folded(removal) != wanted);
    let typed = Some(typed.trim().to_owned()).filter(|typed| !typed.is_empty() && typed != "-");
    typed.into_iter().chain(removals).map(|value| Suggestion { shown: value.clone(), value }).collect()
}

/// Says which statuses have just run out, with each on one line however many entries had it.
pub fn endings(fight: &Fight, mut ended: Vec<(usize, String)>) -> Vec<Words> {
    ended.sort_by(|(_, one), (_, other)| one.cmp(other));
    let line = |alike: &[(usize, String)]| {
        let names = alike.iter().map(|(place, _)| fight.entries()[*place].name.as_str());
        say!("init-status-ended", name = Joiner::COMMAS.list(names), status = &alike[0].1)
    };
    ended.chunk_by(|(_, one), (_, other)| one == other).map(line).collect()
}

#[test]
fn rounds_are_the_number_that_ends_a_status() {
    for typed in ["on fire 3", "on fire for 3 rounds", "on fire (3 Rounds)", "on fire: 3", "on fire 3r"] {
        assert_eq!(with_rounds(typed), Some(("on fire", 3)), "{typed}");
    }
    for typed in ["prone", "3", "bless 1d4", "ac +2", "slowed 10 feet", "going round"] {
        assert_eq!(with_rounds(typed), None, "{typed}");
    }
}

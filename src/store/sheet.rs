//! A character's sheet: its numbers, counters and rolls.
//! This JSON is a released format: add fields with `#[serde(default)]`, and rename none.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::StoredCall;

/// The entries, in the order that they were typed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Sheet(pub Vec<SheetEntry>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SheetEntry {
    /// As a line spells it, such as `dex_save`.
    pub name: String,
    pub value: EntryValue,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum EntryValue {
    Number(i64),
    Counter(Counter),
    Line(EntryLine),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Counter {
    /// From 0 to `top`.
    pub now: i64,
    pub top: i64,
}

/// Stored as a macro is.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct EntryLine {
    pub dice: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub dialect: Option<String>,
    /// The codes of the languages beside English that it was written in.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub languages: Vec<String>,
    /// The games, and the entries of the same sheet, that `dice` refers to.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub calls: Vec<StoredCall>,
    /// Whether it has dice, and so gets a button.
    pub rolls: bool,
}

/// The names of the counter that a fight shows. The first is the usual one.
const HIT_POINTS: [&str; 3] = ["hp", "hit_points", "health"];

impl Sheet {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn has_languages(&self) -> bool {
        self.0
            .iter()
            .any(|entry| matches!(&entry.value, EntryValue::Line(line) if !line.languages.is_empty()))
    }

    pub fn is_hit_points(name: &str) -> bool {
        HIT_POINTS.contains(&name)
    }

    pub fn hit_points(&self) -> Option<Counter> {
        self.counters().find(|(name, _)| Self::is_hit_points(name)).map(|(_, counter)| counter)
    }

    /// In the place of any that it has, under whichever name.
    pub fn set_hit_points(&mut self, counter: Counter) {
        let name = self.counters().map(|(name, _)| name).find(|name| Self::is_hit_points(name));
        let name = name.unwrap_or(HIT_POINTS[0]).to_owned();
        self.put(SheetEntry { name, value: EntryValue::Counter(counter) });
    }

    /// Adds an entry, in the place of any of the same name.
    pub fn put(&mut self, new: SheetEntry) {
        match self.0.iter_mut().find(|entry| entry.name == new.name) {
            Some(old) => *old = new,
            None => self.0.push(new),
        }
    }

    pub fn counters(&self) -> impl Iterator<Item = (&str, Counter)> {
        self.0.iter().filter_map(|entry| match entry.value {
            EntryValue::Counter(counter) => Some((entry.name.as_str(), counter)),
            _ => None,
        })
    }

    pub fn counter_mut(&mut self, name: &str) -> Option<&mut Counter> {
        match &mut self.0.iter_mut().find(|entry| entry.name == name)?.value {
            EntryValue::Counter(counter) => Some(counter),
            _ => None,
        }
    }
}

impl SheetEntry {
    /// Its name with spaces, as people write it.
    pub fn title(&self) -> String {
        self.name.replace("_s_", "'s ").replace('_', " ")
    }
}

impl Counter {
    /// It stays between 0 and its top.
    pub fn set(&mut self, value: i64) {
        self.now = value.min(self.top).max(0);
    }
}

/// As it would be typed.
impl fmt::Display for EntryValue {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(out),
            Self::Counter(Counter { now, top }) => write!(out, "{now}/{top}"),
            Self::Line(line) => line.dice.fmt(out),
        }
    }
}

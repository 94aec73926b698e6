//! Best play, in `odds --json`.

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use super::Streamed;
use crate::advice::{Known, Situation, Strategy};
use crate::resolve::{Aim, Value};

pub struct ChoiceEntry<'a> {
    pub strategy: Strategy<'a>,
    pub fractions: bool,
}

impl Serialize for ChoiceEntry<'_> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let strategy = &self.strategy;
        let always = || {
            strategy.decision().always.iter().map(|always| AlwaysEntry {
                option: strategy.value(always.option),
                value: always.figure.value,
                fraction: self.fractions.then(|| always.figure.fraction()).flatten(),
            })
        };
        let cases = || strategy.situations().map(|situation| CaseEntry::new(strategy, situation));
        let mut map = out.serialize_map(None)?;
        map.serialize_entry("name", &strategy.choice.name)?;
        map.serialize_entry("aim", if strategy.choice.aim == Aim::Highest { "highest" } else { "lowest" })?;
        map.serialize_entry("always", &Streamed(always))?;
        map.serialize_entry("cases", &Streamed(cases))?;
        map.end()
    }
}

#[derive(Serialize)]
struct AlwaysEntry {
    option: Value,
    value: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    fraction: Option<String>,
}

#[derive(Serialize)]
struct CaseEntry<'a> {
    #[serde(serialize_with = "as_map")]
    when: Vec<(&'a str, KnownEntry)>,
    take: Value,
    first: bool,
    reached: bool,
    options: Vec<OptionEntry>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum KnownEntry {
    Value(Value),
    Faces(Vec<FaceEntry>),
}

#[derive(Serialize)]
struct FaceEntry {
    face: Value,
    count: u64,
}

#[derive(Serialize)]
struct OptionEntry {
    option: Value,
    worth: f64,
    best: bool,
}

impl<'a> CaseEntry<'a> {
    fn new(strategy: &'a Strategy<'a>, situation: Situation<'a>) -> Self {
        let known = strategy.known(situation).map(|known| match known {
            Known::Value(value) => KnownEntry::Value(value),
            Known::Faces(faces) => {
                KnownEntry::Faces(faces.into_iter().map(|(face, count)| FaceEntry { face, count }).collect())
            }
        });
        let case = situation.case;
        let options = case.options.iter().map(|weighed| OptionEntry {
            option: strategy.value(weighed.option),
            worth: weighed.worth,
            best: weighed.is_best,
        });
        Self {
            when: strategy.factors.iter().map(|factor| factor.name.as_str()).zip(known).collect(),
            take: strategy.value(case.taken),
            first: case.is_opening,
            reached: case.is_reached,
            options: options.collect(),
        }
    }
}

fn as_map<S: Serializer>(entries: &[(&str, KnownEntry)], out: S) -> Result<S::Ok, S::Error> {
    out.collect_map(entries.iter().map(|(name, value)| (name, value)))
}

//! `roll --json`

use serde::{Serialize, Serializer};

use super::Reading;
use crate::resolve::{Program, Value};
use crate::roll::{Fate, Roll, RolledItem};

#[derive(Serialize)]
pub struct RollJson<'a> {
    results: Vec<RollEntry<'a>>,
    #[serde(flatten)]
    reading: &'a Reading,
}

#[derive(Serialize)]
struct RollEntry<'a> {
    label: Option<&'a str>,
    /// The item's own label, where a game's results take its place.
    #[serde(skip_serializing_if = "Option::is_none")]
    item: Option<&'a str>,
    value: &'a Value,
    dice: DiceList<'a>,
}

#[derive(Serialize)]
struct DieEntry<'a> {
    value: FaceEntry<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    symbols: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    card: Option<String>,
    kept: bool,
}

#[derive(Serialize)]
#[serde(untagged)]
enum FaceEntry<'a> {
    Number(i64),
    Symbols(&'a str),
}

impl<'a> RollJson<'a> {
    pub fn new(program: &'a Program, roll: &'a Roll, reading: &'a Reading) -> Self {
        let mut results = Vec::new();
        for rolled in &roll.items {
            let (label, dice) =
                (program.items[rolled.item].label.as_deref(), DiceList { program, roll, rolled });
            match rolled.whole_play(program) {
                Some(play) => {
                    results.extend(program.calls[play.call].game.results.iter().zip(&play.results).map(
                        |(result, value)| RollEntry { label: Some(&result.name), item: label, value, dice },
                    ))
                }
                None => results.push(RollEntry { label, item: None, value: &rolled.value, dice }),
            }
        }
        Self { results, reading }
    }
}

/// The dice of the names that an item uses, then its own. Every item can repeat the same names' dice,
/// so they are written as they are produced.
#[derive(Clone, Copy)]
struct DiceList<'a> {
    program: &'a Program,
    roll: &'a Roll,
    rolled: &'a RolledItem,
}

impl Serialize for DiceList<'_> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let Self { program, roll, rolled } = *self;
        let behind = program.names_behind(&program.items[rolled.item]);
        let records = behind.into_iter().map(|name| &roll.names[name].record).chain([&rolled.record]);
        out.collect_seq(records.flat_map(|record| &record.terms).flat_map(|term| {
            term.shown().into_iter().map(move |die| {
                let symbols = program.symbol_faces.get(die.value as usize).filter(|_| term.symbols);
                let value =
                    symbols.map_or(FaceEntry::Number(die.value), |symbols| FaceEntry::Symbols(symbols));
                let card = die.card(program).map(|card| card.to_string());
                DieEntry { value, symbols: die.symbols_in(program), card, kept: die.fate == Fate::Kept }
            })
        }))
    }
}

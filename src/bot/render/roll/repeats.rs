//! The summary under the repeats of one item.

use super::hand::Hand;
use super::{Detail, Rolled, outcome};
use crate::bot::protocol::{DOT, Party, Words, clipped, say};
use crate::bot::render::{capitalised, spoken};
use crate::resolve::{Side, Value};
use crate::roll::RolledItem;

/// More different texts than this make a list as long as the one above it.
const MOST_TEXTS: usize = 6;

impl Rolled<'_> {
    /// The total, how many succeeded, or how often each text came up. Empty for an item that is rolled once.
    pub(super) fn summary(&self, repeats: &[RolledItem]) -> Words {
        let summary = self.summary_by_totals(repeats);
        let is_overruled = |rolled: &RolledItem| !outcome::natural(self.line, rolled).is_empty();
        if summary.is_empty() || !repeats.iter().any(is_overruled) {
            return summary;
        }
        let meets = |rolled: &RolledItem| rolled.operands.is_some_and(|sides| sides.left >= sides.right);
        let count = repeats.iter().filter(|rolled| meets(rolled) != is_overruled(rolled)).count();
        say!("result-repeats-with-naturals", summary, count)
    }

    fn summary_by_totals(&self, repeats: &[RolledItem]) -> Words {
        let [first, _, ..] = repeats else { return Words::new() };
        let (program, rolls) = (&self.line.program, repeats.len());
        let item = &program.items[first.item];
        if Hand::of(program, first).is_some() {
            return Words::new();
        }
        if item.ties.is_some() {
            let wins = |rolled: &&RolledItem| {
                rolled
                    .verdict(program, self.ties)
                    .is_some_and(|verdict| verdict.winner == Some(Side::Attacker))
            };
            let name = clipped(&self.line.party_name(Party::Attacker), Detail::TOTALS.characters);
            return say!("result-repeats-won", name, count = repeats.iter().filter(wins).count(), rolls);
        }
        let lead = program.whole_call(item).map(|call| (call, call.lead_of(item.repeats)));
        let result = lead.map(|(call, lead)| &*call.game.results[lead]).or(program.game_result(item));
        // The usual sentences say `total` and `success` themselves.
        let name_unless = |usual: &str| {
            let unusual = result.filter(|result| result.name != usual);
            unusual.map(|result| spoken(program.phrasebook(item.played), &result.name))
        };
        let values = repeats.iter().map(|rolled| match lead.zip(rolled.whole_play(program)) {
            Some(((_, lead), play)) => &play.results[lead],
            None => &rolled.value,
        });
        let values: Vec<&Value> = values.collect();
        match values[0] {
            Value::Number(_) => {
                let number = |value: &&Value| if let Value::Number(number) = value { *number } else { 0 };
                let total = values.iter().map(number).map(i128::from).sum::<i128>().to_string();
                match name_unless("total") {
                    Some(name) => say!("result-repeats-named-total", name, total),
                    None if program.counts_dice(item) => say!("result-repeats-hits", total),
                    None => say!("result-repeats-total", total),
                }
            }
            Value::Truth(_) => {
                let count = values.iter().filter(|value| ***value == Value::Truth(true)).count();
                match name_unless("success") {
                    Some(name) => say!("result-repeats-named", name = capitalised(&name), count, rolls),
                    None => say!("result-repeats-succeeded", count, rolls),
                }
            }
            Value::Text(_) => {
                let counts = tally(values.iter().filter_map(|value| match value {
                    Value::Text(text) => Some(program.shown_text(Some(item), text)),
                    _ => None,
                }));
                if counts.len() > MOST_TEXTS || counts.len() == rolls {
                    Words::new()
                } else {
                    listed(&counts)
                }
            }
        }
    }
}

/// How often each text comes, in the order that they first do.
pub fn tally<'a>(texts: impl Iterator<Item = &'a str>) -> Vec<(&'a str, usize)> {
    let (mut places, mut counts) = (std::collections::HashMap::new(), Vec::new());
    for text in texts {
        let place = *places.entry(text).or_insert(counts.len());
        if place == counts.len() {
            counts.push((text, 0));
        }
        counts[place].1 += 1;
    }
    counts
}

pub fn listed(counts: &[(&str, usize)]) -> Words {
    counts.iter().fold(Words::new(), |words, (text, count)| {
        let text = match text.trim() {
            "" => say!("render-blank-text").unstyled(),
            text => clipped(text, Detail::LESS[2].characters),
        };
        words.joined(DOT, say!("result-tally", text, count))
    })
}

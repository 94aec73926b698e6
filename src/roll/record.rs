//! What was rolled. How it is shown is for the front ends.

use std::num::NonZeroU32;
use std::ops::{Deref, Range};
use std::sync::Arc;

use super::trace::DieId;
use crate::games::Filling;
use crate::notation::{Card, Sort, Span};
use crate::resolve::{Program, Standing, Ties, Value, Verdict};

#[derive(Clone, Debug)]
pub struct Roll {
    /// One for each of the program's names.
    pub names: Vec<RolledName>,
    /// One for each repeat of each item.
    pub items: Vec<RolledItem>,
    /// How many times the line was started before its `given` held.
    pub attempts: u64,
    /// Every die taken from the source, whatever became of it.
    pub draws: Vec<Draw>,
}

impl Roll {
    /// Those of the names, then those of the items.
    pub fn terms(&self) -> impl Iterator<Item = &Term> {
        let names = self.names.iter().map(|name| &name.record);
        names.chain(self.items.iter().map(|item| &item.record)).flat_map(|record| &record.terms)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Draw {
    pub sides: u64,
    pub marking: Marking,
    /// From 0.
    pub side: u64,
}

/// What is written on a die's sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marking {
    /// From 1 up.
    Numbered,
    Fate,
    Custom,
    /// No die at all, but a place among the cards that a deck has left.
    Card,
}

#[derive(Clone, Debug)]
pub struct RolledName {
    /// A pool's total; none for symbol dice or a deck.
    pub value: Option<Value>,
    pub record: Record,
}

#[derive(Clone, Debug)]
pub struct RolledItem {
    /// Its place among the program's items.
    pub item: usize,
    pub value: Value,
    /// The value as the engine knows it.
    pub raw: i64,
    /// The two sides, where the item is a comparison or a `vs`.
    pub operands: Option<Operands>,
    /// Where a game has a rule for `vs`: one for a call of it, and two for a `vs` between its calls.
    pub standings: Vec<Standing<i64>>,
    pub record: Record,
}

impl RolledItem {
    /// None unless it is a `vs`. `chosen` replaces the item's own rule for ties, and any tie-breaks.
    pub fn verdict(&self, program: &Program, chosen: Option<Ties>) -> Option<Verdict> {
        let item = &program.items[self.item];
        let ties = chosen.unwrap_or(item.ties?);
        Some(match (&item.ruling, &self.standings[..]) {
            (Some(ruling), [left, right]) if chosen.is_some() => {
                Verdict::by_rule(&ruling.without_tie_breaks().terms, ties, [left, right])
            }
            (Some(ruling), [left, right]) => Verdict::by_rule(&ruling.terms, ties, [left, right]),
            _ => Verdict::of_margin(self.raw.cmp(&0), ties),
        })
    }
}

#[cfg(feature = "bot")]
impl RolledItem {
    /// The game roll whose headline answers this item.
    pub fn leading_play(&self, program: &Program) -> Option<&Play> {
        let call = program.leading_call(&program.items[self.item])?;
        self.record.plays.iter().rfind(|play| play.call == call)
    }

    /// The game roll, if this item is a single call of a game.
    pub fn whole_play(&self, program: &Program) -> Option<&Play> {
        let item = &program.items[self.item];
        let played = program.whole_call(item).and(item.played)?;
        self.record.plays.iter().rfind(|play| play.call == played.call)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Operands {
    pub left: i64,
    pub right: i64,
    /// Where each side's dice start among the record's terms.
    pub first_left_term: u32,
    pub first_right_term: u32,
}

#[derive(Clone, Debug, Default)]
pub struct Record {
    /// In the order rolled. A term in a function, a `repeat` or a loop comes once for each time it is rolled.
    pub terms: Vec<Term>,
    pub loops: Vec<LoopRecord>,
    pub plays: Vec<Play>,
    /// In the order made, up to [`Chosen::MOST`].
    pub choices: Vec<Chosen>,
}

#[derive(Clone, Debug)]
pub struct Chosen {
    /// Its place among the program's choices.
    pub choice: usize,
    pub value: Value,
    /// Whether it had no options but 0 and 1.
    #[cfg(feature = "bot")]
    pub is_yes_or_no: bool,
    /// How many of the record's terms had been rolled by then.
    pub after_terms: usize,
}

impl Chosen {
    /// Past this many in one record, choices are made but not listed.
    pub const MOST: usize = 100;
}

impl Record {
    pub(super) fn clear(&mut self) {
        self.terms.clear();
        self.loops.clear();
        self.plays.clear();
        self.choices.clear();
    }
}

/// One roll of a game.
#[derive(Clone, Debug)]
pub struct Play {
    /// Its place among the program's calls.
    pub call: usize,
    /// Its dice, among the record's terms.
    pub terms: Range<usize>,
    /// One for each of the game's results.
    pub results: Vec<Value>,
    /// The parts of the game's headline that apply.
    pub(super) headline: Vec<HeadlinePart>,
    /// Whether the game forbids its reroll after this result.
    #[cfg(feature = "bot")]
    pub is_reroll_barred: bool,
    /// The turn of each repeat and loop around it, if the roll was traced.
    #[cfg(feature = "bot")]
    pub(super) rounds: Vec<u64>,
}

#[derive(Clone, Debug)]
pub(super) struct HeadlinePart {
    /// Its place in the game's headline.
    pub place: usize,
    pub values: Vec<Value>,
}

impl Play {
    /// The parts of the game's headline that apply, in the current language.
    pub fn headline(&self, program: &Program) -> Vec<String> {
        let game = &program.calls[self.call].game;
        let filling = |value: &Value| match value {
            Value::Number(number) => Filling::Number(*number),
            Value::Truth(_) => Filling::Text(value.to_string()),
            Value::Text(text) => Filling::Text(game.phrasebook().text(text).to_owned()),
        };
        let words = |HeadlinePart { place, values }: &HeadlinePart| {
            game.headline_part(*place, &Vec::from_iter(values.iter().map(filling)))
        };
        self.headline.iter().map(words).filter(|words| !words.is_empty()).collect()
    }
}

#[derive(Clone, Debug)]
pub struct Term {
    /// The term with its modifiers, in the program's text.
    pub span: Span,
    pub tag: Option<Arc<str>>,
    pub sides: u32,
    /// Whether each value is a place in the program's list of symbol faces.
    pub symbols: bool,
    pub sort: Option<Sort>,
    /// Whether no two of its dice may be alike, so that replacing one could change another.
    pub unique: bool,
    /// Whether its dice are cards, in which case `sides` is how many the deck had.
    pub is_draw: bool,
    /// In the order rolled: a die that replaces another, or that another adds, comes after the first dice.
    pub dice: Vec<RolledDie>,
}

impl Term {
    /// The dice as a player should see them: sorted if the term asks for it, and otherwise each
    /// followed by the dice that it led to.
    pub fn shown(&self) -> Vec<&RolledDie> {
        let mut dice: Vec<&RolledDie> = self.dice.iter().collect();
        match self.sort {
            Some(Sort::Ascending) => dice.sort_by_key(|die| die.value),
            Some(Sort::Descending) => dice.sort_by_key(|die| std::cmp::Reverse(die.value)),
            None => dice.sort_by_key(|die| die.family),
        }
        dice
    }
}

#[derive(Clone, Debug)]
pub struct RolledDie {
    pub value: i64,
    /// For a face with both a number and symbols: the place of those in the program's list of symbol faces.
    pub symbols: Option<Place>,
    pub fate: Fate,
    /// Whether it set off an explosion.
    pub exploded: bool,
    /// The faces rolled, where the value differs from them: several if compounded, one if clamped or penetrating.
    pub faces: FaceList,
    /// What it added to a count: 0 for a miss, and negative if it took one off.
    pub score: Option<i64>,
    pub natural: Option<Natural>,
    /// The first die that it descends from.
    pub(super) family: u32,
    /// Its id in the roll's trace, if the roll was traced.
    pub(super) id: Option<DieId>,
}

/// A place in a list. An optional one takes no more room, which matters in a record of 100,000 dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Place(NonZeroU32);

impl Place {
    pub(super) fn new(place: usize) -> Self {
        Self(NonZeroU32::MIN.saturating_add(place as u32))
    }

    pub fn get(self) -> usize {
        self.0.get() as usize - 1
    }
}

impl RolledDie {
    /// The symbols beside its number, unless it has none.
    pub fn symbols_in<'a>(&self, program: &'a Program) -> Option<&'a str> {
        program.symbol_faces.get(self.symbols?.get()).map(String::as_str).filter(|text| !text.is_empty())
    }

    /// The playing card that it was drawn as, whatever a modifier then did to its number.
    pub fn card(&self, program: &Program) -> Option<Card> {
        Card::showing(self.faces.first().copied().unwrap_or(self.value), self.symbols_in(program)?)
    }
}

/// A list of faces. It nearly always has one at most, and allocating that would cost more than rolling it.
#[derive(Clone, Debug)]
pub enum FaceList {
    Few(Option<i64>),
    Many(Vec<i64>),
}

impl FaceList {
    pub(super) fn push(&mut self, face: i64) {
        match self {
            Self::Few(only @ None) => *only = Some(face),
            Self::Few(Some(first)) => *self = Self::Many(vec![*first, face]),
            Self::Many(faces) => faces.push(face),
        }
    }
}

impl Deref for FaceList {
    type Target = [i64];

    fn deref(&self) -> &[i64] {
        match self {
            Self::Few(face) => face.as_slice(),
            Self::Many(faces) => faces,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Kept,
    Dropped,
    Rerolled,
}

/// The two faces of a d20 that tables care about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Natural {
    One,
    Twenty,
}

#[derive(Clone, Debug)]
pub struct LoopRecord {
    /// Those that hold numbers. The dice of a pool are among the terms.
    pub names: Vec<String>,
    /// The names' values at the start and after each of the first steps.
    pub early: Vec<Vec<i64>>,
    pub last: Vec<i64>,
    pub steps: u64,
}

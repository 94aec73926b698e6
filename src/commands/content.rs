//! A command's answer, before it is addressed to anyone and before its buttons have ids.

use super::press::Press;
use super::{Block, File, Outcome, Picture, Text, Words, clipped, labels};
use crate::notation::{Offer, Remark};
use crate::resolve::Program;
use crate::store::PastRoll;

/// What fits on a row of buttons.
const MOST_OFFERS: usize = 5;
const NOTATION_CHARACTERS: usize = 200;

/// The screen that tables and carets are laid out for.
#[derive(Clone, Copy, Debug)]
pub struct Layout {
    pub columns: usize,
    /// The most rows of a table.
    pub rows: usize,
    /// Whether to give fractions of any length, not only short ones.
    pub long_fractions: bool,
}

impl Layout {
    /// What a phone shows of a code block without wrapping.
    pub const PHONE: Self = Self { columns: 34, rows: 30, long_fractions: false };
}

#[derive(Default)]
pub struct Content {
    /// As in a reply: the fullest first, and every one with every total.
    pub versions: Vec<Text>,
    pub picture: Option<Picture>,
    pub file: Option<File>,
    pub outcome: Outcome,
    pub(super) controls: Vec<Vec<Control>>,
    /// For history, if dice were rolled.
    pub(super) roll: Option<PastRoll>,
    /// In place of all the rest: the notes that a roller must settle before any die falls.
    pub(super) doubts: Vec<Remark>,
}

pub(super) struct Control {
    pub press: Press,
    pub label: String,
    pub primary: bool,
}

impl Content {
    pub(super) fn new(versions: impl IntoIterator<Item = Vec<Block>>) -> Self {
        let mut versions: Vec<Text> = versions.into_iter().map(|blocks| Text { blocks }).collect();
        versions.dedup();
        Self { versions, ..Self::default() }
    }

    pub(super) fn with_row(mut self, row: impl IntoIterator<Item = Control>) -> Self {
        self.controls.push(row.into_iter().collect());
        self.controls.retain(|row| !row.is_empty());
        self
    }

    /// At the end of the first row.
    pub(super) fn add_control(&mut self, control: Control) {
        match self.controls.first_mut() {
            Some(row) => row.push(control),
            None => self.controls.push(vec![control]),
        }
    }

    /// At the end of every version.
    pub(super) fn append(&mut self, block: &Block) {
        self.versions.iter_mut().for_each(|version| version.blocks.push(block.clone()));
    }

    /// Adds a button for each other reading.
    pub(super) fn with_offers(self, remarks: &[Remark]) -> Self {
        self.with_offers_that(remarks, |_| true)
    }

    /// The same, for only some of them.
    pub(super) fn with_offers_that(self, remarks: &[Remark], is_wanted: impl Fn(&Offer) -> bool) -> Self {
        let offers: Vec<&Offer> = offers(remarks).collect();
        let labelled = labels::of_readings(&offers).into_iter().enumerate();
        let wanted = labelled.filter(|(place, _)| is_wanted(offers[*place]));
        self.with_row(wanted.map(|(place, label)| Control::new(Press::Offer(place), label)))
    }
}

impl Control {
    pub fn new(press: Press, label: impl Into<String>) -> Self {
        Self { press, label: label.into(), primary: false }
    }

    pub fn primary(self) -> Self {
        Self { primary: true, ..self }
    }
}

/// The other readings that get buttons, in the order that their buttons count them.
pub fn offers(remarks: &[Remark]) -> impl Iterator<Item = &Offer> {
    remarks.iter().flat_map(|remark| &remark.offers).take(MOST_OFFERS)
}

pub fn notes(remarks: &[Remark]) -> impl Iterator<Item = Block> {
    remarks.iter().map(|remark| Words::new().marked(&remark.text).aside())
}

/// What a line means in `words`, after its notation if it was typed in some other way.
pub fn reading(notation: Option<&str>, words: &str) -> Block {
    let notation = Words::new().code(clipped(notation.unwrap_or_default(), NOTATION_CHARACTERS));
    Words::new().plain("Read as").joined(" ", notation).plain(format!(": {words}")).aside()
}

/// The notation that a line's words became. A sentence has its dice in notation already.
pub fn respelt(program: &Program) -> Option<&str> {
    let notation = program.text.trim();
    (notation != program.typed().trim() && program.sentence().is_empty()).then_some(notation)
}

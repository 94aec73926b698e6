//! An answer's text, chart and buttons, before it has an audience and before its buttons have ids.

use std::sync::Arc;

use super::controls::{Control, Press};
use super::labels;
use crate::bot::protocol::{Audience, Block, File, Outcome, Picture, Text, Words, clipped, say};
use crate::notation::{Offer, Remark, Showing};
use crate::resolve::{Macro, Program};
use crate::store::PastRoll;
use crate::wording::Message;

/// What fits on a row of buttons.
const MOST_OFFERS: usize = 5;
const NOTATION_CHARACTERS: usize = 200;

#[derive(Clone, Default)]
pub struct Content {
    /// The same answer in less and less detail. Every version has every total.
    pub versions: Vec<Text>,
    pub picture: Option<Picture>,
    pub file: Option<File>,
    pub outcome: Outcome,
    pub controls: Vec<Vec<Control>>,
    /// For history, if dice were rolled.
    pub roll: Option<PastRoll>,
    /// Present where that is known without reading the line again.
    pub called: Option<Called>,
    /// Notes that the roller must resolve before anything is rolled. If there are any, the other fields are empty.
    pub ambiguous: Vec<Remark>,
    pub lesson: Lesson,
    /// A secret roll as the channel would read it, if that is in another language.
    pub revealed: Option<Box<Content>>,
}

/// What a line called, of all that can change after its answer.
#[derive(Clone, Default)]
pub struct Called {
    pub macros: Vec<Arc<Macro>>,
    /// Of the server's own games.
    pub revisions: Vec<u32>,
}

impl Called {
    pub fn by(program: &Program) -> Self {
        let revisions = program.context.games.revisions_of(program.calls.iter().map(|call| &*call.game));
        Self { macros: program.macros(), revisions }
    }
}

/// The notes in an answer that only a newcomer needs, and the ids of their buttons.
#[derive(Clone, Default)]
pub struct Lesson {
    notes: Vec<Block>,
    presses: Vec<String>,
}

impl AsMut<Self> for Content {
    fn as_mut(&mut self) -> &mut Self {
        self
    }
}

impl Content {
    pub fn new(versions: impl IntoIterator<Item = Vec<Block>>) -> Self {
        let mut versions: Vec<Text> = versions.into_iter().map(|blocks| Text { blocks }).collect();
        versions.dedup();
        Self { versions, ..Self::default() }
    }

    pub fn with_row(mut self, row: impl IntoIterator<Item = Control>) -> Self {
        self.controls.push(row.into_iter().collect());
        self.controls.retain(|row| !row.is_empty());
        self
    }

    /// Adds a button at the end of the first row.
    pub fn add_control(&mut self, control: Control) {
        match self.controls.first_mut() {
            Some(row) => row.push(control),
            None => self.controls.push(vec![control]),
        }
    }

    /// Adds a block at the end of every version.
    pub fn append(&mut self, block: &Block) {
        self.versions.iter_mut().for_each(|version| version.blocks.push(block.clone()));
    }

    /// Adds small print at the end of every version.
    pub fn append_note(&mut self, note: &Message) {
        self.append(&Words::new().say(note).aside());
        if let Some(revealed) = &mut self.revealed {
            Audience::Channel.worded(|| revealed.append_note(note));
        }
    }

    /// Adds a button for each other reading.
    pub fn with_offers(self, remarks: &[Remark]) -> Self {
        self.with_offers_that(remarks, |_| true)
    }

    /// Adds a button for each other reading that `is_wanted`.
    pub fn with_offers_that(mut self, remarks: &[Remark], is_wanted: impl Fn(&Offer) -> bool) -> Self {
        let offers: Vec<&Offer> = offers(remarks).collect();
        let labelled = labels::of_readings(&offers).into_iter().enumerate();
        let showings = remarks.iter().flat_map(|remark| remark.offers.iter().map(|_| remark.showing));
        let mut row = Vec::new();
        for ((place, label), showing) in labelled.zip(showings) {
            let press = Press::with(Press::OFFER, place);
            self.lesson.presses.extend((showing == Showing::AtFirst).then(|| press.to_string()));
            if showing != Showing::Never && is_wanted(offers[place]) {
                row.push(Control::new(press, label));
            }
        }
        self.lesson
            .notes
            .extend(remarks.iter().filter(|remark| remark.showing == Showing::AtFirst).map(note));
        self.with_row(row)
    }

    pub fn has_lesson(&self) -> bool {
        !self.lesson.notes.is_empty()
    }

    pub fn remove_lesson(&mut self) {
        self.revealed.iter_mut().for_each(|revealed| revealed.remove_lesson());
        let Lesson { notes, presses } = std::mem::take(&mut self.lesson);
        if notes.is_empty() {
            return;
        }
        self.versions.iter_mut().for_each(|version| version.blocks.retain(|block| !notes.contains(block)));
        for row in &mut self.controls {
            row.retain(|control| !presses.contains(&control.press.to_string()));
        }
        self.controls.retain(|row| !row.is_empty());
    }
}

/// The other readings that get buttons. A button's id holds its index in this sequence.
pub fn offers(remarks: &[Remark]) -> impl Iterator<Item = &Offer> {
    remarks.iter().flat_map(|remark| &remark.offers).take(MOST_OFFERS)
}

pub fn notes(remarks: &[Remark]) -> impl Iterator<Item = Block> {
    remarks.iter().filter(|remark| remark.showing != Showing::Never).map(note)
}

fn note(remark: &Remark) -> Block {
    Words::new().say(&remark.text).aside()
}

/// What a line means in `words`, after its notation if it was typed in some other way.
pub fn reading(notation: Option<&str>, words: &str) -> Block {
    match notation.filter(|notation| !notation.is_empty()) {
        Some(notation) => {
            say!("result-read-as-notation", notation = clipped(notation, NOTATION_CHARACTERS), words)
        }
        None => say!("result-read-as", words),
    }
    .aside()
}

/// The notation that a line's words were rewritten to. None for a sentence with dice in brackets, which shows its
/// notation already.
pub fn rewritten_notation(program: &Program) -> Option<&str> {
    let notation = program.text.trim();
    (notation != program.typed().trim() && program.sentence().is_empty()).then_some(notation)
}

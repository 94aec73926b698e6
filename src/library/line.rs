//! A parsed line, and how it was read.

use std::ops::Range;
use std::str::FromStr;
use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Serialize};

use super::{Context, Ties};
use crate::notation::{Error, Offer, Remark};
use crate::odds::BestPlay;
use crate::resolve::{Effort, Program, Type, Value};
use crate::wording::{Fact, Message, kind};

/// A line of dice notation that has been read and checked.
///
/// It keeps the macros and games that it calls, so later changes to its [`Context`] do not affect it. Cloning is cheap.
#[derive(Clone, Debug)]
pub struct Line {
    pub(super) program: Arc<Program>,
    /// Found for the first roll, and kept for the rest.
    pub(super) play: Arc<OnceLock<Result<BestPlay, Error>>>,
}

impl Line {
    /// Reads notation or plain words, with the built-in games. [`Context::parse`] adds macros, a dialect and more.
    pub fn parse(text: &str) -> Result<Self, Error> {
        Context::new().parse(text)
    }

    /// The text that was parsed.
    pub fn text(&self) -> &str {
        self.program.typed()
    }

    /// The line as notation. It differs from [`text`](Self::text) where that used plain words or a shorthand.
    ///
    /// ```
    /// assert_eq!(oddsmith::Line::parse("4d6 drop lowest")?.notation(), "4d6dl1");
    /// # Ok::<(), oddsmith::Error>(())
    /// ```
    pub fn notation(&self) -> &str {
        &self.program.text
    }

    /// What the whole line means, in words.
    pub fn reading(&self) -> String {
        self.program.whole_reading().to_string()
    }

    /// The things that the line asks for, in order. `1d20+5; 1d8+3` has two.
    pub fn items(&self) -> Vec<Item> {
        let program = &self.program;
        let items = program.items.iter().map(|item| Item {
            label: item.label.clone(),
            notation: program.whole_source(item.span).to_owned(),
            reading: program.reading(item).to_string(),
            repeats: item.repeats,
            kind: ValueKind::of(item.kind),
            is_random: item.is_random,
            is_count: program.counts_dice(item),
            ties: item.ties.map(Ties::from_core),
        });
        items.collect()
    }

    /// Notes on the parts of the line that could have meant something else.
    pub fn notes(&self) -> Vec<Note> {
        Note::on_line(&self.program, None)
    }

    /// Whether some roll of the line might be an error, as for `6 / (1d6 - 1)`. In doubt it says yes, except that it
    /// trusts the scripts of games, and trusts loops to end.
    pub fn may_fail(&self) -> bool {
        crate::odds::may_fail(&self.program)
    }

    /// For a sentence with dice in brackets, such as `I hit [1d20] times`: the text before each item, and after the
    /// last. Empty for any other line.
    pub fn sentence(&self) -> &[String] {
        self.program.sentence()
    }
}

impl FromStr for Line {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::parse(text)
    }
}

/// One thing that a line asks for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Item {
    /// The `fire` of `8d6 # fire`.
    pub label: Option<String>,
    /// Its notation, without the label.
    pub notation: String,
    /// What it means, in words.
    pub reading: String,
    /// How many times it is rolled: 6 for `6x 4d6kh3`.
    pub repeats: usize,
    /// The kind of value that it has.
    pub kind: ValueKind,
    /// Whether it has any dice, if only through a name or a call.
    pub is_random: bool,
    /// Whether it is a count of dice and nothing more, such as `8d6>=5`, so that its value is a number of hits.
    pub is_count: bool,
    /// The rule for ties, if it is a `vs`.
    pub ties: Option<Ties>,
}

/// Which variant of [`Value`] an item has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum ValueKind {
    /// [`Value::Number`]
    Number,
    /// [`Value::Truth`]
    Truth,
    /// [`Value::Text`]
    Text,
}

impl ValueKind {
    fn of(kind: Type) -> Self {
        match kind {
            Type::Number | Type::Symbols | Type::Mixed => Self::Number,
            Type::Truth => Self::Truth,
            Type::Text => Self::Text,
        }
    }
}

impl Value {
    /// The number, if it is one.
    pub fn as_number(&self) -> Option<i64> {
        if let Self::Number(number) = self { Some(*number) } else { None }
    }

    /// The truth, if it is one.
    pub fn as_truth(&self) -> Option<bool> {
        if let Self::Truth(truth) = self { Some(*truth) } else { None }
    }

    /// The text, if it is one.
    pub fn as_text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }
}

/// Something to tell the person who typed a line.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Note {
    /// Which kind of note it is, like [`Error::id`].
    pub id: String,
    /// The note in words, with any notation between backticks.
    pub text: String,
    /// The part of the given text that it is about, counted like [`Error::span`]. None if it is not about one part.
    pub span: Option<Range<usize>>,
    /// The other ways to read the line. Each of them parses.
    pub other_readings: Vec<Alternative>,
    /// Whether the reading taken is so seldom meant that it is best to ask before rolling.
    pub should_ask: bool,
}

impl Note {
    pub(super) fn plain(message: &Message) -> Self {
        // The sentences after the first only suggest other spellings.
        let mut first = message;
        while first.kind() == kind!("two-sentences", first, second)
            && let Some(Fact::Message(inner)) = first.fact("first")
        {
            first = inner;
        }
        let id = first.kind().id().to_owned();
        Self { id, text: message.to_string(), span: None, other_readings: Vec::new(), should_ask: false }
    }

    /// A remark on `text`, with those of its offers that are valid.
    pub(super) fn new(remark: Remark, text: &str, is_valid: impl FnMut(&Offer) -> bool) -> Self {
        Self {
            span: remark.span.and_then(|span| span.characters(text)),
            other_readings: remark.offers.into_iter().filter(is_valid).map(Alternative::new).collect(),
            should_ask: remark.asks,
            ..Self::plain(&remark.text)
        }
    }

    /// `free` is the name that the line leaves without a value, if it has one.
    pub(super) fn on_line(program: &Program, free: Option<&str>) -> Vec<Self> {
        let mut effort = Effort::default();
        let mut compiles =
            |offer: &Offer| program.context.compile_within(&offer.line, free, &mut effort).is_ok();
        program
            .remarks()
            .into_iter()
            .map(|remark| Self::new(remark, program.typed(), &mut compiles))
            .collect()
    }
}

/// A line to offer in place of the one that was typed: another reading, or a fix for an error.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Alternative {
    /// The whole line.
    pub line: String,
    /// Only the part that changed, in its new spelling.
    pub changed: String,
}

impl Alternative {
    pub(super) fn new(offer: Offer) -> Self {
        Self { line: offer.line, changed: offer.spelling }
    }
}

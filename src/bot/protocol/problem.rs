//! Why a request has no answer, and where in the typed text the error is.

use std::ops::Range;

use super::caret;
use super::text::{Block, Text, Words};
use crate::notation::{Error, ErrorKind, Offer};

/// Notation in the message and the hint stands between backticks.
#[derive(Clone, Debug)]
pub struct Problem {
    pub message: String,
    pub hint: Option<String>,
    pub place: Option<Box<Location>>,
    /// Suggested replacements for the text that holds the error.
    pub fixes: Vec<Offer>,
    /// The quick budget ran out, so the full one may still find an answer.
    pub slow: bool,
}

#[derive(Clone, Debug)]
pub struct Location {
    pub typed: String,
    /// In Unicode scalar values.
    pub span: Range<usize>,
    /// Which option holds `typed`, where a command has two that are notation.
    pub option: Option<&'static str>,
}

impl Problem {
    pub fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), hint: None, place: None, fixes: Vec::new(), slow: false }
    }

    pub fn with_hint(self, hint: impl Into<String>) -> Self {
        Self { hint: Some(hint.into()), ..self }
    }

    pub fn at(self, place: Option<Location>) -> Self {
        Self { place: place.map(Box::new), ..self }
    }

    /// An error whose span lies in `typed`.
    pub fn in_line(error: &Error, typed: &str) -> Self {
        let place = error.span(typed).map(|span| Location { typed: typed.to_owned(), span, option: None });
        Self::unplaced(error).at(place)
    }

    /// The message, the line with a caret under the place, and the hint, for a screen `columns` wide.
    pub fn text(&self, columns: usize) -> Text {
        let side =
            self.place.as_ref().and_then(|place| place.option).map(|option| format!("In the {option}: "));
        let mut blocks = vec![Words::new().plain(side.unwrap_or_default()).marked(&self.message).line()];
        let shown = self.place.as_ref().filter(|place| !place.typed.trim().is_empty());
        blocks
            .extend(shown.map(|place| Block::Fixed(caret::point(&place.typed, &place.span, columns).into())));
        blocks.extend(self.hint.as_ref().map(|hint| Words::new().marked(hint).line()));
        Text { blocks }
    }

    pub fn unplaced(error: &Error) -> Self {
        Self {
            message: error.to_string(),
            hint: error.hint().map(str::to_owned),
            place: None,
            fixes: Vec::new(),
            slow: *error.kind() == ErrorKind::Slow,
        }
    }
}

//! Why a request has no answer, placed in the text that the person typed.

use std::ops::Range;

use crate::notation::{Error, ErrorKind};

/// Notation in the message and the hint stands between backticks.
#[derive(Clone, Debug)]
pub struct Problem {
    pub message: String,
    pub hint: Option<String>,
    pub place: Option<Box<Place>>,
    /// Only a quick budget ran out: the full one may find an answer.
    pub slow: bool,
}

#[derive(Clone, Debug)]
pub struct Place {
    pub typed: String,
    /// In Unicode scalar values.
    pub span: Range<usize>,
    /// Which option holds `typed`, where a command has two that are notation.
    pub option: Option<&'static str>,
}

impl Problem {
    pub fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), hint: None, place: None, slow: false }
    }

    pub fn with_hint(self, hint: impl Into<String>) -> Self {
        Self { hint: Some(hint.into()), ..self }
    }

    pub fn at(self, place: Option<Place>) -> Self {
        Self { place: place.map(Box::new), ..self }
    }

    /// An error whose span lies in `typed`.
    pub fn in_line(error: &Error, typed: &str) -> Self {
        let place = error.span(typed).map(|span| Place { typed: typed.to_owned(), span, option: None });
        Self::unplaced(error).at(place)
    }

    pub fn unplaced(error: &Error) -> Self {
        Self {
            message: error.to_string(),
            hint: error.hint().map(str::to_owned),
            place: None,
            slow: *error.kind() == ErrorKind::Slow,
        }
    }
}

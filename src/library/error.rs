//! What a program can ask of an error, and the errors of macros and games.

use serde::{Deserialize, Serialize};

use crate::games::Flaw;
use crate::notation::{Error, ErrorKind, Remedy};
use crate::resolve;
use crate::wording::{Fact, Kind, Message, kind, message};

/// The messages that only say where another error happened.
const WRAPPERS: [Kind; 3] = [
    kind!("error-in-macro", name, error),
    kind!("error-in-entry", name, error),
    kind!("error-in-cell", cell, error),
];

const DICE_SOURCE_FAULTS: [Kind; 2] =
    [kind!("library-dice-ran-out", sides), kind!("library-dice-out-of-range", sides, face)];

impl Error {
    /// Which error it is, such as `roll-too-many-dice`. This is the id of its message in `assets/messages/`, so it
    /// does not depend on the wording. A later version may split one id into several.
    pub fn id(&self) -> &'static str {
        self.cause().kind().id()
    }

    /// The broad kind of error that it is.
    pub fn category(&self) -> ErrorCategory {
        match self.kind() {
            _ if DICE_SOURCE_FAULTS.contains(&self.cause().kind()) => ErrorCategory::DiceSource,
            ErrorKind::Mistake | ErrorKind::UnknownName(_) => ErrorCategory::Invalid,
            ErrorKind::Overflow => ErrorCategory::Overflow,
            ErrorKind::Limit(_) | ErrorKind::Inexact | ErrorKind::Slow => ErrorCategory::Limit,
        }
    }

    fn cause(&self) -> &Message {
        let mut message = self.message();
        while let Some(Fact::Message(inner)) =
            message.fact("error").filter(|_| WRAPPERS.contains(&message.kind()))
        {
            message = inner;
        }
        message
    }
}

/// The broad kind of an [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum ErrorCategory {
    /// The line or an option is wrong, or some roll of the line fails, as by dividing by zero.
    Invalid,
    /// A number does not fit in 64 bits.
    Overflow,
    /// The line is sound, but asks for too many dice, or too much work or memory.
    Limit,
    /// The caller's [`DiceSource`](crate::DiceSource) gave no face, or one that the die does not have.
    DiceSource,
}

/// Why a macro cannot be defined.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{error}")]
#[non_exhaustive]
pub struct MacroError {
    /// The argument that the error's [`span`](Error::span) points into.
    pub part: MacroPart,
    /// What is wrong.
    pub error: Error,
}

/// One of the two arguments of [`Context::define_macro`](crate::Context::define_macro).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum MacroPart {
    /// The name and the parameters.
    Heading,
    /// What the macro stands for.
    Text,
}

impl MacroError {
    pub(super) fn from_core(resolve::MacroError { part, error }: resolve::MacroError) -> Self {
        let part = match part {
            resolve::MacroPart::Heading => MacroPart::Heading,
            resolve::MacroPart::Text => MacroPart::Text,
        };
        Self { part, error }
    }
}

/// Why a game cannot be added. Displayed, it gives the line, the fault and what would mend it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub struct GameError(Box<Flaw>);

impl GameError {
    pub(super) fn new(flaw: Flaw) -> Self {
        Self(Box::new(flaw))
    }

    fn message(&self) -> Message {
        let Flaw { line, cause, remedies } = &*self.0;
        let cause = remedies.iter().map(Remedy::message).fold(cause.clone(), Message::followed_by);
        match *line {
            Some(line) => message!("library-game-at-line", line, cause),
            None => cause,
        }
    }

    /// The line of the TOML text that is at fault, from 1. None if the fault is not on one line.
    pub fn line(&self) -> Option<usize> {
        self.0.line
    }
}

//! The buttons of a turn order. They act on the channel's current order, so they need no stored state.

use super::{BUTTONS, add, clear, next};
use crate::bot::dispatch::{Handled, Input, Pressed, RequestContext, expired};
use crate::bot::protocol::{Button, Problem};
use crate::store::Key;

#[derive(Clone, Copy)]
pub enum TurnButton {
    Join,
    Show,
    /// Ends the turn with this key and no other, so that two presses at once end only one.
    Next(Source, Option<Key>),
    Undo(Key),
}

/// The kind of message that a Next button is on. A list is brought up to date by its own button.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Source {
    Other,
    PublicList,
    PrivateList,
}

const SOURCES: [(Source, &str); 3] =
    [(Source::Other, "next"), (Source::PublicList, "list"), (Source::PrivateList, "own")];

impl TurnButton {
    pub fn id(self) -> String {
        BUTTONS.id(&match self {
            Self::Join => "join".to_owned(),
            Self::Show => "show".to_owned(),
            Self::Undo(key) => format!("undo.{key}"),
            Self::Next(source, turn) => {
                let word = SOURCES.iter().find(|(known, _)| *known == source).map_or("", |(_, word)| word);
                turn.map_or(word.to_owned(), |turn| format!("{word}.{turn}"))
            }
        })
    }

    pub fn button(self, label: &str) -> Button {
        Button { id: self.id(), label: label.to_owned(), primary: matches!(self, Self::Next(..)) }
    }

    fn parse(action: &str) -> Option<Self> {
        let (word, key) = match action.split_once('.') {
            Some((word, key)) => (word, Some(Key::parse(key)?)),
            None => (action, None),
        };
        Some(match word {
            "join" => Self::Join,
            "show" => Self::Show,
            "undo" => Self::Undo(key?),
            _ => Self::Next(SOURCES.iter().find(|(_, known)| *known == word)?.0, key),
        })
    }
}

pub async fn press(request: RequestContext, Pressed { action, input }: Pressed) -> Result<Handled, Problem> {
    match (TurnButton::parse(&action).ok_or_else(expired)?, input) {
        (TurnButton::Join, Input::Form(filled)) => add::join(request, filled).await,
        (TurnButton::Join, _) => add::form(request).await,
        (TurnButton::Show, _) => next::show(request, true).await,
        (TurnButton::Next(source, turn), _) => next::press(request, source, turn).await,
        (TurnButton::Undo(key), _) => clear::undo(request, key).await,
    }
}

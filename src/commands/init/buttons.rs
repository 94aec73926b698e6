//! The buttons of a turn order. They act on the channel's order as it stands, so they need no stored card.

use super::{MODULE, add, clear, next};
use crate::commands::module::{Input, Pressed, expired};
use crate::commands::{Answer, Button, Call};
use crate::store::Key;

#[derive(Clone, Copy)]
pub enum Press {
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

impl Press {
    pub fn id(self) -> String {
        MODULE.id(&match self {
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

pub async fn press(call: Call, Pressed { action, input }: Pressed) -> Answer {
    match (Press::parse(&action).ok_or_else(expired)?, input) {
        (Press::Join, Input::Form(filled)) => add::join(call, filled).await,
        (Press::Join, _) => add::form(call).await,
        (Press::Show, _) => next::show(call, true).await,
        (Press::Next(source, turn), _) => next::press(call, source, turn).await,
        (Press::Undo(key), _) => clear::undo(call, key).await,
    }
}

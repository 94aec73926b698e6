//! The buttons of a turn order. They act on the channel's current order, so they need no stored state.

use super::{BUTTONS, add, clear, next};
use crate::bot::dispatch::{Handled, Input, Pressed, RequestContext, expired};
use crate::bot::protocol::{Button, Problem};
use crate::store::Key;
use crate::wording::message;

#[derive(Clone, Copy)]
pub enum TurnButton {
    Join,
    Show,
    /// Ends the turn with this key and no other, so that two presses at once end only one.
    Next(NextSource, Option<Key>),
    Undo(Key),
}

/// The kind of message that a Next button is on. Pressing it on a list also refreshes that list.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum NextSource {
    Other,
    PublicList,
    PrivateList,
}

const SOURCES: [(NextSource, &str); 3] =
    [(NextSource::Other, "next"), (NextSource::PublicList, "list"), (NextSource::PrivateList, "own")];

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

    pub fn button(self) -> Button {
        let label = match self {
            Self::Join => message!("init-button-join"),
            Self::Show => message!("init-button-show"),
            Self::Next(..) => message!("init-button-next"),
            Self::Undo(_) => message!("init-button-undo"),
        };
        Button { id: self.id(), label: label.into(), primary: matches!(self, Self::Next(..)) }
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

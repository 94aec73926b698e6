//! Tells the texts of a built-in game, which are translated when they are shown, from a user's, which never are.

use std::collections::BTreeSet;

use super::{Item, Played, Program};
use crate::notation::Span;
use crate::wording::Phrasebook;

/// The texts, tags and faces that were written anywhere but in a built-in game's script. A line numbers equal texts
/// alike, so one that both have written counts as the user's, unless it is plainly a game's result.
#[derive(Default)]
pub(super) struct OwnTexts {
    pub texts: BTreeSet<String>,
    pub is_in_built_in_game: bool,
}

impl OwnTexts {
    pub fn note(&mut self, text: &str) {
        if !self.is_in_built_in_game && !self.texts.contains(text) {
            self.texts.insert(text.to_owned());
        }
    }
}

impl Program {
    /// That of the game whose result this is.
    pub fn phrasebook(&self, played: Option<Played>) -> Phrasebook {
        played.map_or(Phrasebook::NONE, |played| self.calls[played.call].game.phrasebook())
    }

    /// For a text that is the result `played`, or else the value of some other part of the line.
    pub fn phrasebook_of_text(&self, played: Option<Played>, text: &str) -> Phrasebook {
        match played {
            None if !self.own_texts.contains(text) => {
                let mut phrasebooks = self.calls.iter().map(|call| call.game.phrasebook());
                phrasebooks.find(|phrasebook| phrasebook.translation(text).is_some()).unwrap_or_default()
            }
            played => self.phrasebook(played),
        }
    }

    /// For the tag or a face of the dice at `span`. A script's dice have the span of its call.
    pub fn phrasebook_of_dice(&self, span: Span, text: &str) -> Phrasebook {
        // A roll that a macro hands to a game is placed in that macro's text.
        let around =
            || self.calls.iter().find(|call| (call.span.start, call.span.end) == (span.start, span.end));
        let call = self.calls.iter().find(|call| call.span == span).or_else(around);
        call.filter(|_| !self.own_texts.contains(text)).map(|call| call.game.phrasebook()).unwrap_or_default()
    }

    /// A text value in the current language.
    pub fn shown_text<'a>(&self, item: Option<&Item>, text: &'a str) -> &'a str {
        self.phrasebook_of_text(item.and_then(|item| item.played), text).text(text)
    }

    /// The tag of the dice at `span` in the current language.
    #[cfg(feature = "bot")]
    pub fn shown_tag<'a>(&self, span: Span, tag: &'a str) -> &'a str {
        self.phrasebook_of_dice(span, tag).text(tag)
    }
}

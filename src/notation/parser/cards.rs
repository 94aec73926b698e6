//! Decks, and draws from them. None of their words is reserved.

use super::{Mode, Parsed, Parser, lex};
use crate::notation::ast::{Deck, Expr, Kind};
use crate::notation::{Error, ErrorKind, Function, Span};
use crate::wording::message;

impl Parser<'_> {
    /// The deck that starts with this unbound word, which has just been read, if one does.
    pub(super) fn deck(&mut self, name: &str, span: Span) -> Parsed<Option<Expr>> {
        let has_jokers = match name {
            "deck" if self.takes("{") => return self.listed_deck(span.start).map(Some),
            "cards" => false,
            "cards54" => true,
            _ => return Ok(None),
        };
        if self.could_be_deck(span) {
            return Ok(Some(playing_cards(has_jokers, span)));
        }
        // Anywhere else it is a name like any other, which a question can leave open.
        Err(Error::of_kind(ErrorKind::UnknownName(name.to_owned()), message!("syntax-deck-as-number"))
            .at(span)
            .with_hint(message!("syntax-deck-as-number-hint", deck = name))
            .with_fixes([self.offer(span, format!("draw(1, {name})"))]))
    }

    /// Whether the word just read is a whole argument, or the whole value of a `let`.
    fn could_be_deck(&self, word: Span) -> bool {
        let before = self.text[..word.start].trim_end();
        let opens = match before.char_indices().next_back().map(|(place, mark)| (place, lex::fold(mark))) {
            Some((place, '(')) => {
                let call = &before[..place];
                call.ends_with(char::is_alphanumeric) && !call.ends_with(['d', 'D'])
                    || call
                        .split(|c| !lex::is_word_character(c))
                        .next_back()
                        .is_some_and(|name| self.is_bound(name))
            }
            Some((place, '=')) => !before[..place].ends_with(['<', '>', '=', '!']),
            Some((_, mark)) => matches!(mark, ',' | ':'),
            None => false,
        };
        let closes = |mark| matches!(mark, ',' | ')' | '#') || lex::ends_item(mark);
        self.mode != Mode::Item && opens && lex::first(lex::after_spaces(self.rest)).is_none_or(closes)
    }

    fn listed_deck(&mut self, start: usize) -> Parsed<Expr> {
        let faces = self.listed_faces(start)?;
        Ok(self.expr_since(start, Kind::Deck(Box::new(Deck::Like(faces)))))
    }

    /// The second argument of `draw`, where a list of faces is a deck.
    pub(super) fn drawn_deck(&mut self) -> Parsed<Expr> {
        let start = self.skip_spaces();
        if self.takes("{") { self.listed_deck(start) } else { self.block() }
    }

    /// The deck of a `draw` that names none.
    pub(super) fn usual_deck(&self, call: Span) -> Parsed<Expr> {
        if self.is_bound("cards") {
            return Err(Error::new(message!("syntax-too-few-arguments", name = "draw"))
                .at(call)
                .with_hint(Function::Draw.form()));
        }
        Ok(playing_cards(false, call))
    }
}

fn playing_cards(has_jokers: bool, span: Span) -> Expr {
    Expr::new(Kind::Deck(Box::new(Deck::Playing { has_jokers })), span)
}

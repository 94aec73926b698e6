//! Decks, and draws from them. None of their words is reserved.

use super::{Mode, Parsed, Parser, lex};
use crate::notation::ast::{Deck, Expr, Kind};
use crate::notation::{Error, ErrorKind, Function, Remedy, Span};
use crate::wording::message;

impl Parser<'_> {
    /// The deck that starts with this unbound word, which has just been read, if one does.
    pub(super) fn deck(&mut self, name: &str, span: Span) -> Parsed<Option<Expr>> {
        let has_jokers = match name {
            "deck" if self.takes("{") => return self.listed_deck(span.start).map(Some),
            "deck" if self.could_be_deck(span) && wants_deck(&self.text[..span.start]) => {
                return Ok(Some(shared_deck(span)));
            }
            "deck" if self.text.trim().len() == span.of(self.text).len() => {
                let error = Error::of_kind(
                    ErrorKind::UnknownName(name.to_owned()),
                    message!("syntax-deck-as-number"),
                );
                return Err(error.at(span).with_remedy(Remedy::UseDeck));
            }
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
        if let Ok((after, word)) = lex::word(self.rest)
            && lex::folded(word) == "deck"
            && !self.is_bound(word)
            && lex::first(lex::after_spaces(after)) == Some(')')
        {
            self.rest = after;
            return Ok(shared_deck(self.span_of(word)));
        }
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

fn shared_deck(span: Span) -> Expr {
    Expr::new(Kind::Deck(Box::new(Deck::Shared)), span)
}

/// Whether a deck fits after this text. In any other call, `deck` stays a name that a question can leave open.
fn wants_deck(before: &str) -> bool {
    let before = lex::folded(before.trim_end());
    before
        .strip_suffix('(')
        .map_or(before.ends_with('='), |call| call.ends_with("size") || call.ends_with("count"))
}

/// Whether `deck` alone may be a value in a line. It is quick, and never misses one.
#[cfg(feature = "bot")]
pub fn mentions_deck(line: &str) -> bool {
    let line = lex::folded(line);
    line.match_indices("deck").any(|(place, word)| {
        line[..place].trim_end().ends_with(['(', ',', '='])
            && !line[place + word.len()..].starts_with(|next| next == '{' || lex::is_word_character(next))
    })
}

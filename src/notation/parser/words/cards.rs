//! Whole lines about cards: `draw 5 cards`, `2 aces in 5 cards`, `7 cards from 60 with 24 lands`.

use nom::Parser as _;
use nom::branch::alt;
use nom::combinator::{opt, value, verify};
use nom::multi::many_m_n;
use nom::sequence::{delimited, preceded, terminated};

use super::lex::{after, mark, number, phrase, plural};
use super::poker::HAND_SIZE;
use crate::notation::note::explain;
use crate::notation::parser::Parser;
use crate::notation::parser::label::{MOST_WORDS, word_starts};
use crate::notation::parser::lex::{self, Lexed};
use crate::notation::phrases::ENGLISH;
use crate::notation::{Alternative, Edit, Note, Phrase, Rewrite, Span};
use crate::wording::message;

/// More than any of these lines has.
const LONGEST_BYTES: usize = 200;

/// How many cards of a kind are asked for.
#[derive(Clone, Copy)]
enum Wanted {
    /// A number alone, which may mean exactly that many.
    Plain(i64),
    Compared(&'static str, i64),
}

impl<'a> Parser<'a> {
    /// For a line that says nothing but what to draw, or what to look for in a draw.
    pub(in super::super) fn spoken_cards(&self) -> Option<Rewrite> {
        if !is_diceless_prose(self.text) {
            return None;
        }
        let opening = alt([Phrase::Asking, Phrase::Opening, Phrase::Drawing, Phrase::Holding].map(phrase));
        let (text, _) = (many_m_n(0, MOST_WORDS, opening), lex::spaces).parse(self.text).ok()?;
        let (notation, note) = self
            .poker_hand(text)
            .or_else(|| self.counted_cards(text))
            .or_else(|| Some((own_deck(text).or_else(|| plain_draw(self.text))?, None)))?;
        let is_taken = self.names_something(self.text) || self.names_something(&notation);
        (!is_taken).then(|| Rewrite::of([Edit::new(Span::new(0, self.text.len()), notation)]).noting(note))
    }

    /// Whether any word is a macro, a game or a bound name.
    pub(super) fn names_something(&self, text: &str) -> bool {
        word_starts(text).any(|rest| lex::word(rest).is_ok_and(|(_, word)| self.is_global_or_bound(word)))
    }

    /// `at least 1 ace in 5 cards`
    fn counted_cards(&self, text: &'a str) -> Option<(String, Option<Note>)> {
        let (rest, (wanted, test)) = (wanted, card_kind).parse(text).ok()?;
        let (_, size) = delimited(phrase(Phrase::Using), hand_size, line_end).parse(rest).ok()?;
        let (sign, count, note) = match wanted {
            Wanted::Compared(sign, count) => (sign, count, None),
            Wanted::Plain(count) => {
                let written = self.between(text, rest);
                let exactly = format!("{} {}", Phrase::Exactly.spelling(), written.of(self.text));
                let other =
                    Alternative::new(message!("purpose-ask-exactly", number = count), written, exactly);
                (">=", count, Some(Note::reading(written, explain!("note-that-many-cards"), [other])))
            }
        };
        Some((format!("count(draw({size}, cards), {test}) {sign} {count}"), note))
    }
}

/// Whether the line is a few plain words and numbers. Notation fails this before any phrase is looked up.
pub(super) fn is_diceless_prose(text: &str) -> bool {
    let is_plain = |c: char| c.is_alphanumeric() || " '?!.,+-".contains(lex::fold(c));
    text.len() <= LONGEST_BYTES
        && text.chars().all(is_plain)
        && text.contains(char::is_alphabetic)
        && !word_starts(text).any(|word| lex::evident_dice(word).is_ok())
}

pub(super) fn line_end(input: &str) -> Lexed<'_, ()> {
    let is_empty = input.chars().all(|c| " ?!.".contains(lex::fold(c)));
    if is_empty { Ok(("", ())) } else { Err(nom::Err::Error(())) }
}

/// `5 cards`, `a 5-card hand`, `a hand of 5`, `poker`.
pub(super) fn hand_size(input: &str) -> Lexed<'_, i64> {
    let (cards, hand, poker) = (phrase(Phrase::Cards), phrase(Phrase::Hand), phrase(Phrase::Poker));
    let counted = terminated(number, (opt(mark("-")), cards, opt(alt((poker, hand)))));
    let held = delimited((hand, phrase(Phrase::Of)), number, opt(cards));
    preceded(opt(phrase(Phrase::Article)), alt((counted, held, value(HAND_SIZE, poker)))).parse(input)
}

fn wanted(input: &str) -> Lexed<'_, Wanted> {
    let count = || alt((number, value(1, phrase(Phrase::Article))));
    let leading = [
        (">=", Phrase::AtLeast),
        ("<=", Phrase::AtMost),
        ("==", Phrase::Exactly),
        (">", Phrase::Above),
        ("<", Phrase::Below),
    ];
    let sign = |(sign, meaning)| value(sign, phrase(meaning));
    let trailing =
        alt((alt([(">=", Phrase::OrMore), ("<=", Phrase::OrLess)].map(sign)), value(">=", mark("+"))));
    alt((
        (alt(leading.map(sign)), count()).map(|(sign, count)| Wanted::Compared(sign, count)),
        (number, trailing).map(|(count, sign)| Wanted::Compared(sign, count)),
        number.map(|count| if count == 0 { Wanted::Compared("==", 0) } else { Wanted::Plain(count) }),
        value(Wanted::Compared("==", 0), phrase(Phrase::No)),
        value(Wanted::Compared(">=", 1), alt([Phrase::Any, Phrase::Article].map(phrase))),
    ))
    .parse(input)
}

/// `aces`, `red cards` or `7s`, as the test that `count` takes.
fn card_kind(input: &str) -> Lexed<'_, String> {
    let input = lex::after_spaces(input);
    let named = ENGLISH.cards.iter().find_map(|(word, test)| {
        let rest = after(word, input)?;
        let rest = after("s", rest).unwrap_or(rest);
        (!rest.starts_with(lex::is_word_character)).then(|| (rest, test.clone()))
    });
    let numbered = verify(alt((plural, number)), |rank| (2..=10).contains(rank));
    let (rest, test) = named.map_or_else(|| numbered.map(|rank: i64| rank.to_string()).parse(input), Ok)?;
    opt(phrase(Phrase::Cards)).parse(rest).map(|(rest, _)| (rest, test))
}

/// `7 cards from 60 with 24 lands`
fn own_deck(text: &str) -> Option<String> {
    let (cards, deck, of) = (phrase(Phrase::Cards), phrase(Phrase::Deck), phrase(Phrase::Of));
    let size = delimited(
        (of, opt(phrase(Phrase::Article)), opt((deck, of))),
        number,
        (opt(mark("-")), opt(cards), opt(deck)),
    );
    let (_, (drawn, (), size, (), marked, _, name, ())) =
        (number, cards, size, phrase(Phrase::Using), number, lex::spaces, lex::word, line_end)
            .parse(text)
            .ok()?;
    (0..=size)
        .contains(&marked)
        .then(|| format!("draw({drawn}, {{1:{marked}, 0:{}}}) # {name}", size - marked))
}

/// `deal me a card`
fn plain_draw(text: &str) -> Option<String> {
    let count = alt((number, value(1, phrase(Phrase::Article))));
    let (_, count) =
        delimited(phrase(Phrase::Drawing), count, (phrase(Phrase::Cards), line_end)).parse(text).ok()?;
    Some(format!("draw({count}, cards)"))
}

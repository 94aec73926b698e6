//! Poker hands in five cards: `flush in poker`, `two pair or better in 5 cards`.

use nom::Parser as _;
use nom::branch::alt;
use nom::combinator::{map_opt, opt, value, verify};
use nom::sequence::{preceded, terminated};

use super::cards::{hand_size, line_end};
use super::lex::{number, phrase};
use crate::notation::note::explain;
use crate::notation::parser::Parser;
use crate::notation::parser::lex::{self, Lexed};
use crate::notation::{Alternative, Note, Phrase};
use crate::wording::message;

pub(super) const HAND_SIZE: i64 = 5;

/// Whether the hand `h` is a run. An ace can also come before the 2.
const RUN: &str = "(straight(h) == 5 or straight(keep(h, 2..5)) == 4 and highest(h) == 14)";
/// How many cards its longest suit has.
const SUITED: &str =
    r#"max(count(h, "clubs"), count(h, "diamonds"), count(h, "hearts"), count(h, "spades"))"#;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Hand {
    Pair,
    TwoPair,
    Three,
    Straight,
    Flush,
    FullHouse,
    Four,
    StraightFlush,
    RoyalFlush,
}

impl Hand {
    /// The notation for whether `h` ranks as this hand.
    fn exactly(self) -> String {
        match self {
            Self::Pair => "distinct(h) == 4".to_owned(),
            Self::TwoPair => "distinct(h) == 3 and matches(h) == 2".to_owned(),
            Self::Three => "distinct(h) == 3 and matches(h) == 3".to_owned(),
            Self::Straight => format!("{RUN} and {SUITED} < 5"),
            Self::Flush => format!("{SUITED} == 5 and not {RUN}"),
            Self::FullHouse => "distinct(h) == 2 and matches(h) == 3".to_owned(),
            Self::Four => "matches(h) == 4".to_owned(),
            Self::StraightFlush => format!("{RUN} and {SUITED} == 5"),
            Self::RoyalFlush => format!("lowest(h) == 10 and {SUITED} == 5"),
        }
    }

    /// Five cards with only two ranks are a full house or four of a kind.
    fn or_better(self) -> String {
        match self {
            Self::Pair => format!("distinct(h) <= 4 or {RUN} or {SUITED} == 5"),
            Self::TwoPair => format!("distinct(h) <= 3 or {RUN} or {SUITED} == 5"),
            Self::Three => format!("matches(h) >= 3 or {RUN} or {SUITED} == 5"),
            Self::Straight => format!("distinct(h) == 2 or {RUN} or {SUITED} == 5"),
            Self::Flush => format!("distinct(h) == 2 or {SUITED} == 5"),
            Self::FullHouse => format!("distinct(h) == 2 or {}", Self::StraightFlush.exactly()),
            Self::Four => format!("matches(h) == 4 or {}", Self::StraightFlush.exactly()),
            Self::StraightFlush | Self::RoyalFlush => self.exactly(),
        }
    }
}

pub(super) fn hand(input: &str) -> Lexed<'_, Hand> {
    let named = [
        (Hand::RoyalFlush, Phrase::RoyalFlush),
        (Hand::StraightFlush, Phrase::StraightFlush),
        (Hand::FullHouse, Phrase::FullHouse),
        (Hand::Flush, Phrase::Flush),
        (Hand::Straight, Phrase::Straight),
        (Hand::Three, Phrase::Triple),
        (Hand::TwoPair, Phrase::TwoPair),
    ];
    let alike = map_opt(terminated(number, phrase(Phrase::Alike)), |count| match count {
        2 => Some(Hand::Pair),
        3 => Some(Hand::Three),
        4 => Some(Hand::Four),
        _ => None,
    });
    let pair = value(Hand::Pair, (opt(verify(number, |count| *count == 1)), phrase(Phrase::Pair)));
    alt((alt(named.map(|(hand, meaning)| value(hand, phrase(meaning)))), alike, pair)).parse(input)
}

impl<'a> Parser<'a> {
    pub(super) fn poker_hand(&self, text: &'a str) -> Option<(String, Option<Note>)> {
        let (article, or_more) = (|| opt(phrase(Phrase::Article)), || opt(phrase(Phrase::OrMore)));
        let (text, (_, game, _)) = (article(), opt(phrase(Phrase::Poker)), lex::spaces).parse(text).ok()?;
        let bound = alt((value(true, phrase(Phrase::AtLeast)), value(false, phrase(Phrase::Exactly))));
        let (rest, (bound, _, hand, more)) = (opt(bound), article(), hand, or_more()).parse(text).ok()?;
        let five = alt((verify(hand_size, |size| *size == HAND_SIZE).map(drop), phrase(Phrase::Cards)));
        let (_, place) =
            terminated(opt(preceded(opt(phrase(Phrase::Using)), five)), line_end).parse(rest).ok()?;
        game.or(place)?;
        let written = self.between(text, rest);
        let words = written.of(self.text);
        let test = if bound == Some(true) || more.is_some() { hand.or_better() } else { hand.exactly() };
        let note = (bound.is_none() && test != hand.or_better()).then(|| {
            let better = format!("{} {words}", Phrase::AtLeast.spelling());
            let other = Alternative::new(message!("purpose-include-better-hands"), written, better);
            Note::reading(written, explain!("note-only-that-hand"), [other])
        });
        Some((format!("let h = draw({HAND_SIZE}, cards); {test} # {words}"), note))
    }
}

//! Playing cards, as faces with a number and symbols. The symbols are notation, and are not translated.

use std::fmt;
use std::ops::RangeInclusive;

use crate::wording::message;

/// In the order that settles ties between cards of one number.
const SUITS: [Suit; 4] = [
    Suit { name: "clubs", colour: "black", sign: '♣' },
    Suit { name: "diamonds", colour: "red", sign: '♦' },
    Suit { name: "hearts", colour: "red", sign: '♥' },
    Suit { name: "spades", colour: "black", sign: '♠' },
];

const HONOURS: [Honour; 4] = [
    Honour { number: 11, name: "jack", letter: 'J' },
    Honour { number: 12, name: "queen", letter: 'Q' },
    Honour { number: 13, name: "king", letter: 'K' },
    Honour { number: 14, name: "ace", letter: 'A' },
];

const LOWEST: i64 = 2;
const JOKER: i64 = 15;
/// In bytes, with room to spare. A longer face is not read through.
const LONGEST_SYMBOLS: usize = 32;

#[derive(Debug, PartialEq, Eq)]
struct Suit {
    name: &'static str,
    colour: &'static str,
    sign: char,
}

struct Honour {
    number: i64,
    name: &'static str,
    letter: char,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Card {
    pub number: i64,
    /// None for a joker.
    suit: Option<&'static Suit>,
}

impl Card {
    pub fn numbers(has_jokers: bool) -> RangeInclusive<i64> {
        LOWEST..=if has_jokers { JOKER } else { JOKER - 1 }
    }

    /// Every card of a deck, suit by suit.
    pub fn deck(has_jokers: bool) -> impl Iterator<Item = Self> {
        let suit = |suit| Self::numbers(false).map(move |number| Self { number, suit: Some(suit) });
        let jokers = std::iter::repeat_n(Self { number: JOKER, suit: None }, if has_jokers { 2 } else { 0 });
        SUITS.iter().flat_map(suit).chain(jokers)
    }

    /// The card that has this number and just these symbols.
    pub fn showing(number: i64, symbols: &str) -> Option<Self> {
        if symbols.len() > LONGEST_SYMBOLS {
            return None;
        }
        let shows = |symbol: &str| symbols.split_whitespace().any(|word| word.eq_ignore_ascii_case(symbol));
        let card = Self { number, suit: SUITS.iter().find(|suit| shows(suit.name)) };
        let exists =
            if card.suit.is_some() { Self::numbers(false).contains(&number) } else { number == JOKER };
        (exists && card.symbols().all(shows) && card.symbols().count() == symbols.split_whitespace().count())
            .then_some(card)
    }

    pub fn symbols(self) -> impl Iterator<Item = &'static str> {
        let rank = self.honour().map(|honour| honour.name).or(self.suit.is_none().then_some("joker"));
        rank.into_iter().chain(self.suit.into_iter().flat_map(|suit| [suit.name, suit.colour]))
    }

    /// What is printed in its corner, such as `Q♥`. A joker has no such mark.
    #[cfg(feature = "bot")]
    pub fn corner(self) -> Option<String> {
        let rank = self.honour().map_or_else(|| self.number.to_string(), |honour| honour.letter.into());
        Some(format!("{rank}{}", self.suit?.sign))
    }

    /// The same as it is printed where the current language is spoken, such as `D♥`, or the word for a joker.
    pub fn shown(self) -> String {
        match (self.suit, self.honour()) {
            (Some(suit), Some(honour)) => {
                let letter = message!("card-letter", card = crate::wording::Fact::Choice(honour.name));
                format!("{letter}{}", suit.sign)
            }
            _ => self.to_string(),
        }
    }

    /// Its suit's place in the order that settles ties, from 1. It is 0 for a joker.
    #[cfg(feature = "bot")]
    pub fn suit_rank(self) -> usize {
        SUITS.iter().position(|suit| Some(suit) == self.suit).map_or(0, |place| place + 1)
    }

    fn honour(self) -> Option<&'static Honour> {
        HONOURS.iter().find(|honour| honour.number == self.number)
    }
}

/// As in its corner: `Q♥`.
impl fmt::Display for Card {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.suit, self.honour()) {
            (Some(suit), Some(honour)) => write!(out, "{}{}", honour.letter, suit.sign),
            (Some(suit), None) => write!(out, "{}{}", self.number, suit.sign),
            (None, _) => message!("card-joker").fmt(out),
        }
    }
}

//! A resolved expression with what is known of it, and the conversions that the notation allows.

use std::sync::Arc;

use super::{Binding, Bound, Expr, FaceKind, Played, Pool, Question, Resolved, Ruling, Ties};
use crate::notation::{Error, Span};
use crate::wording::message;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Type {
    Number,
    Truth,
    Text,
    /// Only a pool has this type.
    Symbols,
    /// A pool whose faces each have a number and symbols.
    Mixed,
}

impl Type {
    /// What the dice of a pool of this type show.
    pub fn faces(self) -> FaceKind {
        match self {
            Self::Symbols => FaceKind::Symbols,
            Self::Mixed => FaceKind::Mixed,
            Self::Number | Self::Truth | Self::Text => FaceKind::Numbers,
        }
    }
}

/// How many dice are behind a value, which tells a sensible question about a pool from a mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Randomness {
    NoDice,
    /// One die, or a single number that came from dice.
    OneValue,
    /// Several dice: still apart in a pool, added up in a number.
    ManyDice,
}

impl Randomness {
    pub fn of(random: bool, single: bool) -> Self {
        match (random, single) {
            (false, _) => Self::NoDice,
            (true, true) => Self::OneValue,
            (true, false) => Self::ManyDice,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Versus {
    pub ruling: Option<Arc<Ruling>>,
    pub ties: Ties,
    pub sides: [Option<Played>; 2],
}

#[derive(Clone, Debug)]
pub struct Typed {
    pub value: Bound,
    pub kind: Type,
    pub randomness: Randomness,
    /// Set on the margin of a `vs`.
    pub versus: Option<Versus>,
    pub played: Option<Played>,
    /// Set on the result of a loop: its place among those whose names a dot can pick.
    pub looped: Option<usize>,
    pub span: Span,
}

impl Typed {
    pub fn scalar(expr: Expr, kind: Type, random: bool) -> Self {
        let randomness = if random { Randomness::OneValue } else { Randomness::NoDice };
        Self {
            span: expr.span,
            value: Bound::Scalar(expr),
            kind,
            randomness,
            versus: None,
            played: None,
            looped: None,
        }
    }

    pub fn pool(pool: Pool, kind: Type, randomness: Randomness, span: Span) -> Self {
        Self { value: Bound::Pool(pool), kind, randomness, versus: None, played: None, looped: None, span }
    }

    pub fn is_random(&self) -> bool {
        self.randomness != Randomness::NoDice
    }

    pub fn is_pool(&self) -> bool {
        matches!(self.value, Bound::Pool(_))
    }

    /// A number, a truth or a text; a pool gives its total.
    pub fn into_scalar(self) -> Resolved<Expr> {
        let span = self.span;
        match self.value {
            Bound::Scalar(expr) => Ok(expr),
            Bound::Pool(_) if self.kind == Type::Symbols && !self.is_deck() => Err(no_total(span)),
            Bound::Pool(_) => Ok(Expr::ask(Question::Sum, self.numbered().into_members()?, span)),
        }
    }

    pub fn is_deck(&self) -> bool {
        let Bound::Pool(pool) = &self.value else { return false };
        let mut pool = pool;
        while let Pool::Let(_, inner) = pool {
            pool = inner;
        }
        matches!(pool, Pool::Deck(_) | Pool::Left(_))
    }

    /// Takes the symbols off mixed faces. Any other value stays as it is.
    pub fn numbered(self) -> Self {
        match (self.kind, self.is_deck(), self.value) {
            (Type::Mixed, false, Bound::Pool(pool)) => {
                Self::pool(Pool::Numbers(Box::new(pool)), Type::Number, self.randomness, self.span)
            }
            (.., value) => Self { value, ..self },
        }
    }

    /// Strips the outer `let`s and moves their bindings to `bindings`.
    pub fn unwrapped(mut self, bindings: &mut Vec<Binding>) -> Self {
        self.value = match self.value {
            Bound::Scalar(expr) => Bound::Scalar(expr.unwrapped(bindings)),
            Bound::Pool(mut pool) => {
                while let Pool::Let(own, inner) = pool {
                    bindings.extend(own);
                    pool = *inner;
                }
                Bound::Pool(pool)
            }
        };
        self
    }

    pub fn into_number(self) -> Resolved<Expr> {
        if self.kind == Type::Text {
            return Err(Error::new(message!("resolve-text-as-number"))
                .at(self.span)
                .with_hint(message!("resolve-text-as-number-hint")));
        }
        self.into_scalar()
    }

    /// A pool, in which a number counts as one die.
    pub fn into_members(self) -> Resolved<Pool> {
        match self.value {
            _ if self.is_deck() => Err(Error::new(message!("syntax-deck-as-number"))
                .at(self.span)
                .with_hint(message!("resolve-deck-as-number-hint"))),
            Bound::Pool(pool) => Ok(pool),
            Bound::Scalar(_) => self.into_number().map(Pool::One),
        }
    }

    /// Like `into_pool`, but a deck gives the cards that it has.
    pub fn into_pool_or_deck(self) -> Resolved<Pool> {
        match (self.is_deck(), self.value) {
            (true, Bound::Pool(deck)) => Ok(deck),
            (_, value) => Self { value, ..self }.into_pool(),
        }
    }

    /// A pool whose individual dice are needed. Fails on dice that were already added up.
    pub fn into_pool(self) -> Resolved<Pool> {
        if self.played.is_some() {
            return Err(Error::new(message!("resolve-game-as-pool"))
                .at(self.span)
                .with_hint(message!("resolve-game-as-pool-hint")));
        }
        if !self.is_pool() && self.randomness == Randomness::ManyDice {
            return Err(added_up(self.span));
        }
        self.into_members()
    }

    pub fn under(mut self, bindings: Vec<Binding>) -> Self {
        self.value = match self.value {
            Bound::Scalar(expr) => Bound::Scalar(expr.under(bindings)),
            Bound::Pool(pool) if bindings.is_empty() => Bound::Pool(pool),
            Bound::Pool(pool) => Bound::Pool(Pool::Let(bindings, Box::new(pool))),
        };
        self
    }
}

pub fn added_up(span: Span) -> Error {
    Error::new(message!("resolve-added-up")).at(span).with_hint(message!("resolve-added-up-hint"))
}

pub fn no_total(span: Span) -> Error {
    Error::new(message!("resolve-symbols-no-total"))
        .at(span)
        .with_hint(message!("resolve-symbols-no-total-hint"))
}

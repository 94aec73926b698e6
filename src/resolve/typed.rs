//! A resolved expression with what is known of it, and the conversions that the notation allows.

use super::{Binding, Bound, Expr, FaceKind, Played, Pool, Question, Resolved, Ties};
use crate::notation::{Error, Span};
use crate::wording::message;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

#[derive(Clone, Copy, Debug)]
pub struct Versus {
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
    pub span: Span,
}

impl Typed {
    pub fn scalar(expr: Expr, kind: Type, random: bool) -> Self {
        let randomness = if random { Randomness::OneValue } else { Randomness::NoDice };
        Self { span: expr.span, value: Bound::Scalar(expr), kind, randomness, versus: None, played: None }
    }

    pub fn pool(pool: Pool, kind: Type, randomness: Randomness, span: Span) -> Self {
        Self { value: Bound::Pool(pool), kind, randomness, versus: None, played: None, span }
    }

    pub fn is_random(&self) -> bool {
        self.randomness != Randomness::NoDice
    }

    pub fn is_pool(&self) -> bool {
        matches!(self.value, Bound::Pool(_))
    }

    /// A number, a truth or a text; a pool gives its total.
    pub fn into_scalar(self) -> Resolved<Expr> {
        match self.value {
            Bound::Scalar(expr) => Ok(expr),
            Bound::Pool(_) if self.kind == Type::Symbols => Err(no_total(self.span)),
            Bound::Pool(pool) => Ok(Expr::ask(Question::Sum, pool, self.span)),
        }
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
            Bound::Pool(pool) => Ok(pool),
            Bound::Scalar(_) => self.into_number().map(Pool::One),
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

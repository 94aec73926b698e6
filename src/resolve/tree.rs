//! The tree that the roller and the engine both evaluate. Every scalar is an integer: a truth is 0 or 1,
//! and a text is its place in the program's list of texts.

use std::sync::Arc;

use super::{Binary, Question, Unary};
use crate::notation::{self, Faces, Modifier, Predicate, Run, Selection, Sort, Span};

/// A variable. Each is bound in exactly one place, so slots never shadow each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Slot(pub usize);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Expr {
    pub kind: Kind,
    pub span: Span,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    Const(i64),
    Var(Slot),
    Unary(Unary, Box<Expr>),
    Binary(Binary, Box<Expr>, Box<Expr>),
    Logic(Logic, Box<Expr>, Box<Expr>),
    Meets(Box<Expr>, Box<Predicate<Expr>>),
    If {
        condition: Box<Expr>,
        then: Box<Expr>,
        otherwise: Box<Expr>,
    },
    Let(Vec<Binding>, Box<Expr>),
    Ask(Box<Question<Expr>>, Box<Pool>),
    Loop(Box<Loop>),
    /// Only ever the whole value of a binding.
    Choose(Box<Choose>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Logic {
    And,
    Or,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Binding {
    pub slot: Slot,
    pub value: Bound,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Bound {
    Scalar(Expr),
    Pool(Pool),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Pool {
    Dice(Box<Dice>),
    Var(Slot),
    /// A number, as one die.
    One(Expr),
    Repeat {
        times: Expr,
        each: Expr,
    },
    Union(Vec<Pool>),
    Select(Selection, Expr, Box<Pool>),
    Clamp(notation::Bound, Expr, Box<Pool>),
    /// The dice that meet the test, or with `wanted` false, those that fail it.
    Filter {
        pool: Box<Pool>,
        test: Box<Predicate<Expr>>,
        wanted: bool,
    },
    /// The dice that equal some die of `other`, or with `wanted` false, those that equal none.
    Shared {
        pool: Box<Pool>,
        other: Box<Pool>,
        wanted: bool,
    },
    Cancel {
        pool: Box<Pool>,
        other: Box<Pool>,
    },
    /// The dice that beat the die of the same rank in `other`.
    Winning {
        pool: Box<Pool>,
        other: Box<Pool>,
    },
    Sets(Box<Pool>),
    If {
        condition: Expr,
        then: Box<Pool>,
        otherwise: Box<Pool>,
    },
    Let(Vec<Binding>, Box<Pool>),
    /// Every card of a fresh deck. Binding this makes a named deck, which only `Left` reads.
    Deck(Box<Deck>),
    /// What is left of a named deck at this point in the roll.
    Left(Slot),
    Draw(Box<Draw>),
    /// The numbers from the first to the last, which are none if the last is lower.
    Range(Box<[Expr; 2]>),
    Each(Box<Each>),
    /// A pool of mixed faces without their symbols.
    Numbers(Box<Pool>),
}

/// What the integers of a die or a card stand for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FaceKind {
    Numbers,
    /// Places in the program's list of symbol faces.
    Symbols,
    /// A number and symbols, packed as in [`notation::mixed`].
    Mixed,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Deck {
    pub faces: Faces<Expr>,
    pub span: Span,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Draw {
    pub count: Expr,
    /// A `Pool::Deck`, or a `Pool::Left` whose deck then lacks these cards.
    pub from: Pool,
    pub kind: FaceKind,
    pub sort: Option<Sort>,
    pub tag: Option<Arc<str>>,
    pub span: Span,
}

/// The value of `body` for each die of `pool`, which `slot` holds in turn.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Each {
    pub slot: Slot,
    pub pool: Pool,
    pub body: Expr,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Choose {
    /// Its place among the program's choices.
    pub choice: usize,
    /// They roll no dice.
    pub options: Vec<Run<Expr>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Dice {
    pub count: Expr,
    pub faces: Faces<Expr>,
    pub steps: Vec<Modifier<Expr>>,
    pub kind: FaceKind,
    pub sort: Option<Sort>,
    pub tag: Option<Arc<str>>,
    pub span: Span,
}

/// Once it has ended, its variables keep their last values. They may be read after a binding whose whole value
/// is the loop.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Loop {
    pub variables: Vec<LoopVariable>,
    pub until: Expr,
    pub bindings: Vec<Binding>,
    pub result: Expr,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct LoopVariable {
    pub name: String,
    pub slot: Slot,
    /// Both are scalars, or both are pools.
    pub start: Bound,
    pub next: Bound,
}

impl Expr {
    pub fn new(kind: Kind, span: Span) -> Self {
        Self { kind, span }
    }

    pub fn constant(value: i64, span: Span) -> Self {
        Self::new(Kind::Const(value), span)
    }

    pub fn as_constant(&self) -> Option<i64> {
        match self.kind {
            Kind::Const(value) => Some(value),
            _ => None,
        }
    }

    /// Folds constants, unless that fails: the error should be raised only if evaluation reaches it.
    pub fn unary(operator: Unary, inner: Self, span: Span) -> Self {
        match inner.as_constant().map(|value| operator.apply(value)) {
            Some(Ok(value)) => Self::constant(value, span),
            _ => Self::new(Kind::Unary(operator, Box::new(inner)), span),
        }
    }

    pub fn binary(operator: Binary, left: Self, right: Self, span: Span) -> Self {
        match left.as_constant().zip(right.as_constant()).map(|(left, right)| operator.apply(left, right)) {
            Some(Ok(value)) => Self::constant(value, span),
            _ => Self::new(Kind::Binary(operator, Box::new(left), Box::new(right)), span),
        }
    }

    pub fn meets(value: Self, test: Predicate<Self>, span: Span) -> Self {
        match value.as_constant().zip(test.try_map(&mut |number| number.as_constant().ok_or(())).ok()) {
            Some((value, test)) => Self::constant(test.meets(value).into(), span),
            None => Self::new(Kind::Meets(Box::new(value), Box::new(test)), span),
        }
    }

    pub fn logic(logic: Logic, left: Self, right: Self, span: Span) -> Self {
        match left.as_constant() {
            Some(value) if (value != 0) == (logic == Logic::Or) => Self::constant((value != 0).into(), span),
            Some(_) => Self::unary(Unary::Truth, right, span),
            None => Self::new(Kind::Logic(logic, Box::new(left), Box::new(right)), span),
        }
    }

    pub fn choice(condition: Self, then: Self, otherwise: Self, span: Span) -> Self {
        match condition.as_constant() {
            Some(0) => otherwise,
            Some(_) => then,
            None => {
                let [condition, then, otherwise] = [condition, then, otherwise].map(Box::new);
                Self::new(Kind::If { condition, then, otherwise }, span)
            }
        }
    }

    pub fn under(self, bindings: Vec<Binding>) -> Self {
        let span = self.span;
        if bindings.is_empty() { self } else { Self::new(Kind::Let(bindings, Box::new(self)), span) }
    }

    pub fn ask(question: Question<Expr>, pool: Pool, span: Span) -> Self {
        match (question, pool) {
            (Question::Sum, Pool::One(number)) => number,
            (Question::Sum, Pool::If { condition, then, otherwise }) => {
                let total = |pool: Box<Pool>| Self::ask(Question::Sum, *pool, span);
                Self::choice(condition, total(then), total(otherwise), span)
            }
            (Question::Sum, Pool::Numbers(pool)) if matches!(*pool, Pool::One(_)) => {
                let (face, place) = (Self::ask(Question::Sum, *pool, span), notation::mixed::NUMBER_PLACE);
                Self::binary(Binary::Divide(super::Rounding::Down), face, Self::constant(place, span), span)
            }
            (question, Pool::Let(bindings, pool)) => Self::ask(question, *pool, span).under(bindings),
            (question, pool) => Self::new(Kind::Ask(Box::new(question), Box::new(pool)), span),
        }
    }
}

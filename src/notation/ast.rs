//! What was asked, as it was written. Names are in lower case.

use super::{Comparison, End, Faces, Function, Modifiers, Note, Predicate, Run, Span, Translation};

#[derive(Clone, Debug)]
pub struct Line {
    /// The notation, in which every span lies.
    pub text: String,
    /// Present if it was typed in some other way.
    pub translation: Option<Box<Translation>>,
    /// The parsing work beyond one pass over the line, as the bytes of plain notation that would cost as much.
    pub parsed_bytes: usize,
    pub statements: Vec<Statement>,
    pub sweep: Vec<Sweep>,
    pub notes: Vec<Note>,
    /// The games and macros that it calls by name, each once.
    pub calls: Vec<String>,
    /// How many terms it has, which bounds the depth of its tree.
    pub terms: usize,
}

#[derive(Clone, Debug)]
pub enum Statement {
    Definition(Definition),
    Item(Item),
    /// It stands where it was written, since a later `let` may reuse one of its names.
    Given(Expr),
}

#[derive(Clone, Debug)]
pub struct Item {
    pub repeats: usize,
    pub expr: Expr,
    pub label: Option<String>,
}

#[derive(Clone, Debug)]
pub struct Definition {
    pub name: String,
    /// Present for a function, even one that takes nothing.
    pub parameters: Option<Vec<String>>,
    pub value: Expr,
}

#[derive(Clone, Debug)]
pub struct Sweep {
    pub name: String,
    pub values: Vec<i64>,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub struct Expr {
    pub kind: Kind,
    pub span: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Power,
    Compare(Comparison),
    And,
    Or,
    Versus,
}

#[derive(Clone, Debug)]
pub enum Kind {
    Number(i64),
    Decimal {
        digits: i64,
        scale: i64,
    },
    Truth(bool),
    Text(String),
    Name(String),
    Dice(Box<Dice>),
    Group(Vec<Expr>),
    /// A group, `pool( )` or `repeat( )` with modifiers.
    Modified(Box<Expr>, Box<Modifiers<Expr>>),
    Tagged(Box<Expr>, String),
    Bracket(Box<Expr>),
    Negate(Box<Expr>),
    Not(Box<Expr>),
    Binary(Operator, Box<Expr>, Box<Expr>),
    In(Box<Expr>, Box<Predicate<Expr>>),
    Builtin(Function, Vec<Expr>),
    /// `count`, `keep` or `drop`. A bare expression as the test is an equality.
    Filter(Function, Box<Expr>, Box<Predicate<Expr>>),
    /// Of a function, a macro or a game.
    Call(String, Vec<Argument>),
    /// One of a game's results, picked with a dot.
    Field(Box<Expr>, String),
    If {
        condition: Box<Expr>,
        then: Box<Expr>,
        otherwise: Box<Expr>,
    },
    Let(Vec<Definition>, Box<Expr>),
    Loop(Box<Loop>),
    /// Advantage or disadvantage, for the first `1d20` of a macro that this calls.
    Favoured(End, Box<Expr>),
}

#[derive(Clone, Debug)]
pub struct Dice {
    pub count: Expr,
    pub die: Die,
    pub modifiers: Modifiers<Expr>,
}

#[derive(Clone, Debug)]
pub enum Die {
    Numbered(Faces<Expr>),
    /// `dF.1`, with one plus, one minus and four blanks.
    RareFate,
    /// The text of each face.
    Symbols(Vec<String>),
}

#[derive(Clone, Debug)]
pub struct Argument {
    pub name: Option<String>,
    pub value: Expr,
    /// With its name.
    pub span: Span,
}

#[derive(Clone, Debug)]
pub struct Loop {
    pub variables: Vec<LoopVariable>,
    pub until: Expr,
    pub definitions: Vec<Definition>,
    pub result: Expr,
}

#[derive(Clone, Debug)]
pub struct LoopVariable {
    pub name: String,
    pub start: Expr,
    pub next: Option<Expr>,
}

impl Argument {
    pub fn by_position(value: Expr) -> Self {
        Self { name: None, span: value.span, value }
    }
}

impl Line {
    #[cfg(feature = "bot")]
    pub fn given(&self) -> Option<&Expr> {
        self.statements.iter().find_map(|statement| match statement {
            Statement::Given(condition) => Some(condition),
            _ => None,
        })
    }
}

impl Expr {
    pub fn new(kind: Kind, span: Span) -> Self {
        Self { kind, span }
    }

    /// The number, if this is written as one.
    pub fn plain(&self) -> Option<i64> {
        match self.kind {
            Kind::Number(number) => Some(number),
            _ => None,
        }
    }

    /// What stands inside any brackets and tags.
    pub fn bare(&self) -> &Self {
        match &self.kind {
            Kind::Bracket(inner) | Kind::Tagged(inner, _) => inner.bare(),
            _ => self,
        }
    }

    /// What stands under any advantage for a macro, and that advantage.
    pub fn unfavoured(&self) -> (&Self, Option<End>) {
        match &self.kind {
            Kind::Favoured(end, inner) => (inner, Some(*end)),
            _ => (self, None),
        }
    }

    /// The terms of `a + b + …`, or this expression alone.
    pub fn addends(&self) -> Vec<&Self> {
        let mut terms = Vec::new();
        let mut rest = self;
        while let Kind::Binary(Operator::Add, left, right) = &rest.bare().kind {
            terms.extend(right.addends().into_iter().rev());
            rest = left;
        }
        terms.push(rest);
        terms.reverse();
        terms
    }
}

impl Dice {
    /// The faces, if all of them are written as plain numbers.
    pub fn plain_faces(&self) -> Option<Faces<i64>> {
        match &self.die {
            Die::Numbered(faces) => faces.try_map(&mut |number| number.plain().ok_or(())).ok(),
            Die::RareFate => Some(Die::rare_fate_faces(|face| face)),
            Die::Symbols(_) => None,
        }
    }
}

impl Die {
    pub fn rare_fate_faces<N>(number: impl Fn(i64) -> N) -> Faces<N> {
        Faces::Listed([-1, 0, 0, 0, 0, 1].map(|face| Run { first: number(face), last: None }).into())
    }
}

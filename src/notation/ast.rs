//! What was asked, as it was written. Names are in lower case.

use super::{Comparison, End, Faces, Function, Modifiers, Note, Predicate, Run, Span, Translation, Weighted};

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
    /// The macros whose names would otherwise be words of its languages. Whatever stores the line must remember them.
    pub held: Vec<String>,
    /// How many terms it has, which bounds the depth of its tree.
    pub terms: usize,
    pub has_choices: bool,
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
    /// A group, `pool( )`, `repeat( )`, `draw( )` or `each( )` with modifiers.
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
    /// One of a game's results or of a loop's names, picked with a dot.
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
    Deck(Box<Deck>),
    Each(Box<Each>),
    Lookup(Box<Lookup>),
    /// The options, and the end that the goal is to be pushed to.
    Choose(End, Vec<Run<Expr>>),
}

#[derive(Clone, Debug)]
pub enum Deck {
    /// One card for each side.
    Like(Die),
    Playing {
        has_jokers: bool,
    },
    /// `deck` alone: the table's own deck, which the context supplies.
    Shared,
}

#[derive(Clone, Debug)]
pub struct Each {
    pub name: String,
    /// A pool, or a range of numbers.
    pub over: Run<Expr>,
    pub body: Expr,
}

#[derive(Clone, Debug)]
pub struct Lookup {
    pub value: Expr,
    pub entries: Vec<Entry>,
    pub otherwise: Option<Expr>,
}

#[derive(Clone, Debug)]
pub struct Entry {
    pub key: Run<Expr>,
    pub value: Expr,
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
    /// No face has a number.
    Symbols(Vec<Face>),
    /// Every face has a number, and some have symbols too.
    Mixed(Vec<Face>),
}

/// One entry in a list of faces, such as `2..4 "crit": 3`.
#[derive(Clone, Debug)]
pub struct Face {
    pub numbers: Option<Run<Expr>>,
    pub symbols: Option<String>,
    pub copies: Option<Expr>,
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
    /// That of its name.
    pub span: Span,
    pub is_pool: bool,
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
    pub fn plain_faces(&self) -> Option<Faces<i64>> {
        self.die.plain_faces()
    }
}

impl Face {
    pub fn text(&self) -> &str {
        self.symbols.as_deref().unwrap_or_default()
    }
}

impl Die {
    /// The numbers on the faces, if all of them are written as plain numbers.
    pub fn plain_faces(&self) -> Option<Faces<i64>> {
        let mut plain = |number: &Expr| number.plain().ok_or(());
        match self {
            Self::Numbered(faces) => faces.try_map(&mut plain).ok(),
            Self::RareFate => Some(Self::rare_fate_faces(|face| face)),
            Self::Symbols(_) => None,
            Self::Mixed(faces) => {
                let entry = |face: &Face| {
                    let copies = face.copies.as_ref().map_or(Some(1), Expr::plain)?;
                    Some(Weighted { run: face.numbers.as_ref()?.try_map(&mut plain).ok()?, copies })
                };
                faces.iter().map(entry).collect::<Option<_>>().map(Faces::Weighted)
            }
        }
    }

    pub fn rare_fate_faces<N>(number: impl Fn(i64) -> N) -> Faces<N> {
        Faces::Listed([-1, 0, 0, 0, 0, 1].map(|face| Run { first: number(face), last: None }).into())
    }
}

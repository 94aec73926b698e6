//! Pools in a plan, and the questions about them.

use std::rc::Rc;

use super::{Distinctions, Node, Operand, scope, slots_of};
use crate::budget::Room;
use crate::notation::{Bound, Comparison, Faces, Modifier, Predicate, Selection, Span, mixed};
use crate::resolve::{Question, Slot};

/// Questions answered from one roll. It gives a tuple if it has several outputs.
#[derive(Clone)]
pub struct JointQuery {
    pub queries: Vec<Query>,
    /// Where the line only sees sums of the answers, the terms of those. Otherwise empty.
    pub sums: Vec<Part>,
}

/// A query's answer, times `factor`, as a part of an output. Only an additive one shares an output.
#[derive(Clone, Copy)]
pub struct Part {
    pub query: usize,
    pub output: usize,
    pub factor: i64,
}

/// Sums over independent dice, some of which are rolled for others. It gives a tuple if there are several.
#[derive(Clone)]
pub struct Totals {
    /// Each comes before any whose dice it brings into the roll.
    pub terms: Vec<Contributor>,
}

/// Identical dice that add to the totals, and may bring more dice, as hits bring wound rolls. Each list of
/// factors has a factor for each question of `one`.
#[derive(Clone)]
pub struct Contributor {
    /// How many are rolled besides those that other terms bring.
    pub own: Operand,
    /// The questions, asked of a single die.
    pub one: JointQuery,
    /// For each total, the factors of what a die adds to it.
    pub adds: Vec<Vec<Operand>>,
    /// The index of a later term, and the factors that give how many of its dice one die brings.
    pub brings: Vec<(usize, Vec<Operand>)>,
}

#[derive(Clone)]
pub struct Query {
    pub ask: Ask<Operand>,
    pub pool: Rc<PoolNode>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Ask<N> {
    Question(Question<N>),
    /// Every die, as a tuple of each face and its count, highest first.
    Whole,
}

/// Pools are shared, not copied: the same node twice is the same dice twice.
pub struct PoolNode {
    pub op: PoolOp,
    pub span: Span,
    pub free: Vec<Slot>,
    pub random: bool,
    pub endless: bool,
    /// The dice of named pools that it contains.
    pub(super) sources: Vec<scope::Source>,
    /// Whether it also rolls dice that have no name.
    pub(super) fresh: bool,
    pub(super) height: usize,
    pub(super) _room: Room,
}

pub enum PoolOp {
    Dice {
        count: Operand,
        faces: Faces<Operand>,
        steps: Vec<Modifier<Operand>>,
    },
    Repeat {
        times: Operand,
        each: Node,
    },
    /// A pool whose dice are all in a variable, from `Ask::Whole`.
    Known(Slot),
    Range([Operand; 2]),
    /// All of its cards, with those that the line cannot tell apart given one face.
    Deck {
        faces: Faces<Operand>,
        distinctions: Rc<Distinctions>,
    },
    /// Draws from the same node are from the same deck, which rolls nothing.
    Draw {
        count: Operand,
        deck: Rc<PoolNode>,
    },
    Each {
        slot: Slot,
        pool: Rc<PoolNode>,
        body: Node,
        /// Whether nothing else sees the dice of `pool`, so that each can be replaced by a die for the body.
        /// Otherwise the body rolls no dice.
        replaces_dice: bool,
    },
    Choice {
        condition: Operand,
        then: Rc<PoolNode>,
        otherwise: Rc<PoolNode>,
    },
    Derived(Derivation<Operand>, Vec<Rc<PoolNode>>),
}

/// How a pool is made from others: from any number for `Union`, from two for those that name `other`
/// in the resolved tree, and otherwise from one.
#[derive(Clone, Debug)]
pub enum Derivation<N> {
    Union,
    Select(Selection, N),
    Clamp(Bound, N),
    Filter {
        test: Predicate<N>,
        wanted: bool,
    },
    Shared {
        wanted: bool,
    },
    Cancel,
    Winning,
    Sets,
    /// The dice that compare so with the one die of `other`, or with `wanted` false, those that do not.
    Against {
        comparison: Comparison,
        wanted: bool,
    },
    Numbers,
    /// Each face, ascending, with the face that it becomes. Only the engine makes one.
    Mapped(Rc<[(i64, i64)]>),
}

impl JointQuery {
    pub fn new(queries: Vec<Query>) -> Self {
        Self { queries, sums: Vec::new() }
    }

    pub fn parts(&self) -> impl Iterator<Item = Part> {
        let apart = if self.sums.is_empty() { self.queries.len() } else { 0 };
        (0..apart).map(|query| Part { query, output: query, factor: 1 }).chain(self.sums.iter().copied())
    }

    pub fn outputs(&self) -> usize {
        self.parts().map(|part| part.output + 1).max().unwrap_or(0)
    }

    pub(super) fn height(&self) -> usize {
        self.queries.iter().map(|query| query.pool.height).max().unwrap_or(0)
    }
}

impl Query {
    pub(super) fn free(&self) -> impl Iterator<Item = Slot> {
        let numbers = match &self.ask {
            Ask::Question(question) => question.numbers(),
            Ask::Whole => Vec::new(),
        };
        slots_of(numbers).chain(self.pool.free.iter().copied())
    }
}

impl<N> Derivation<N> {
    pub fn try_map<'a, M, E>(
        &'a self,
        f: &mut impl FnMut(&'a N) -> Result<M, E>,
    ) -> Result<Derivation<M>, E> {
        Ok(match self {
            Self::Union => Derivation::Union,
            Self::Select(selection, number) => Derivation::Select(*selection, f(number)?),
            Self::Clamp(bound, limit) => Derivation::Clamp(*bound, f(limit)?),
            Self::Filter { test, wanted } => Derivation::Filter { test: test.try_map(f)?, wanted: *wanted },
            Self::Shared { wanted } => Derivation::Shared { wanted: *wanted },
            Self::Cancel => Derivation::Cancel,
            Self::Winning => Derivation::Winning,
            Self::Sets => Derivation::Sets,
            Self::Against { comparison, wanted } => {
                Derivation::Against { comparison: *comparison, wanted: *wanted }
            }
            Self::Numbers => Derivation::Numbers,
            Self::Mapped(table) => Derivation::Mapped(Rc::clone(table)),
        })
    }

    pub fn works_die_by_die(&self) -> bool {
        matches!(self, Self::Clamp(..) | Self::Filter { .. } | Self::Numbers | Self::Mapped(_))
    }

    /// The work of any test or table on one face.
    pub fn work(&self) -> u64 {
        match self {
            Self::Filter { test, .. } => test.work(),
            Self::Mapped(table) => 3 * u64::from((table.len() + 1).ilog2()),
            _ => 0,
        }
    }

    pub(super) fn numbers(&self) -> Vec<&N> {
        match self {
            Self::Select(_, number) | Self::Clamp(_, number) => vec![number],
            Self::Filter { test, .. } => test.numbers(),
            _ => Vec::new(),
        }
    }
}

impl Derivation<i64> {
    /// What becomes of a face, where that is settled die by die. Any other derivation leaves it as it is.
    pub fn change(&self, face: i64) -> Option<i64> {
        match self {
            Self::Clamp(bound, limit) => Some(bound.clamp(face, *limit)),
            Self::Filter { test, wanted } => (test.meets(face) == *wanted).then_some(face),
            Self::Numbers => Some(mixed::number(face)),
            Self::Mapped(table) => {
                table.binary_search_by_key(&face, |(from, _)| *from).ok().map(|place| table[place].1)
            }
            _ => Some(face),
        }
    }
}

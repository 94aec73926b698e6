//! The engine's own form of an item, in which every part is independent of its siblings.
//!
//! A named pool never appears whole. Whatever the line asks of it is gathered into one [`JointQuery`], whose
//! answers are bound to variables. Each variable is then bound as deep in the tree as it can be, so that
//! only the parts that share it are worked out once for each of its values.

mod linear;
mod lower;
mod pools;
mod scope;
mod sink;
mod totals;

use std::rc::Rc;

pub use lower::plan;

use crate::budget::Room;
use crate::notation::{Bound, Faces, Modifier, Predicate, Selection, Span};
use crate::resolve::{Binary, Question, Slot, Unary};

pub struct Plan {
    pub root: Node,
    pub slots: usize,
}

#[derive(Clone)]
pub struct Node {
    pub op: Op,
    pub span: Span,
    /// The variables that it depends on, ascending.
    pub free: Vec<Slot>,
    /// Whether it has more than one value once those are known.
    pub random: bool,
    /// Whether it contains an endless explosion.
    pub endless: bool,
    /// How many levels it has, those of its pools included.
    height: usize,
    room: Room,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operand {
    Const(i64),
    Var(Slot),
}

#[derive(Clone)]
pub enum Op {
    Operand(Operand),
    Unary(Unary, Box<Node>),
    Binary(Binary, Box<[Node; 2]>),
    Sum(Vec<Addend>),
    Meets(Box<Node>, Predicate<Operand>),
    /// The condition, then each branch.
    If(Box<[Node; 3]>),
    Tuple(Vec<Node>),
    /// A roll that a `given` rejects.
    Reject,
    /// With several slots, `value` gives tuples.
    Bind {
        slots: Vec<Slot>,
        value: Box<Node>,
        body: Box<Node>,
    },
    JointQuery(JointQuery),
    Totals(Totals),
    Loop(Box<Loop>),
}

#[derive(Clone)]
pub struct Addend {
    pub negative: bool,
    pub node: Node,
}

#[derive(Clone)]
pub struct Loop {
    pub slots: Vec<Slot>,
    /// A tuple.
    pub start: Node,
    pub until: Node,
    /// A tuple.
    pub step: Node,
    pub result: Node,
}

/// Questions answered from one roll. It gives a tuple if there are several.
#[derive(Clone)]
pub struct JointQuery {
    pub queries: Vec<Query>,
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
    pub endless: bool,
    /// The dice of named pools that it contains.
    sources: Vec<scope::Source>,
    /// Whether it also rolls dice that have no name.
    fresh: bool,
    height: usize,
    _room: Room,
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
    Filter { test: Predicate<N>, wanted: bool },
    Shared { wanted: bool },
    Cancel,
    Winning,
    Sets,
}

impl Node {
    pub fn new(op: Op, span: Span) -> Self {
        let mut node = Self {
            op,
            span,
            free: Vec::new(),
            random: false,
            endless: false,
            height: 0,
            room: Room::default(),
        };
        let (mut below, mut parts) = (0, 0);
        let (mut free, mut random, mut endless) = (Vec::new(), false, false);
        for child in node.children() {
            free.extend(&child.free);
            random |= child.random;
            endless |= child.endless;
            (below, parts) = (below.max(child.height), parts + 1);
        }
        match &node.op {
            Op::Operand(operand) => free.extend(slots_of([operand])),
            Op::Meets(_, test) => free.extend(slots_of(test.numbers())),
            Op::Bind { slots, .. } => free.retain(|slot| !slots.contains(slot)),
            Op::Loop(repetition) => {
                free.retain(|slot| !repetition.slots.contains(slot));
                random = true;
            }
            Op::JointQuery(joint_query) => {
                free.extend(joint_query.queries.iter().flat_map(Query::free));
                below = joint_query.height();
                endless = joint_query.queries.iter().any(|query| query.pool.endless);
                random = true;
            }
            Op::Totals(Totals { terms }) => {
                for Contributor { own, one, adds, brings } in terms {
                    let factors = adds.iter().chain(brings.iter().map(|(_, factors)| factors)).flatten();
                    free.extend(
                        slots_of(factors.chain([own])).chain(one.queries.iter().flat_map(Query::free)),
                    );
                    below = below.max(one.height());
                    endless |= one.queries[0].pool.endless;
                }
                random = true;
            }
            Op::Reject => random = true,
            _ => {}
        }
        node.room.grow((size_of::<Self>() + 8 * (free.len() + parts)) as u64);
        (node.free, node.random, node.endless, node.height) = (ascending(free), random, endless, below + 1);
        node
    }

    pub fn children(&self) -> Vec<&Node> {
        match &self.op {
            Op::Operand(_) | Op::Reject | Op::JointQuery(_) | Op::Totals(_) => Vec::new(),
            Op::Unary(_, inner) | Op::Meets(inner, _) => vec![inner],
            Op::Binary(_, sides) => sides.iter().collect(),
            Op::Sum(addends) => addends.iter().map(|addend| &addend.node).collect(),
            Op::If(parts) => parts.iter().collect(),
            Op::Tuple(entries) => entries.iter().collect(),
            Op::Bind { value, body, .. } => vec![value, body],
            Op::Loop(each) => vec![&each.start, &each.until, &each.step, &each.result],
        }
    }

    /// The same node with each child changed. Those of a loop stay as they are.
    fn with_children(self, mut change: impl FnMut(Self) -> Self) -> Self {
        let op = match self.op {
            Op::Unary(operator, inner) => Op::Unary(operator, Box::new(change(*inner))),
            Op::Meets(value, test) => Op::Meets(Box::new(change(*value)), test),
            Op::Binary(operator, sides) => Op::Binary(operator, Box::new(sides.map(change))),
            Op::Sum(addends) => Op::Sum(
                addends.into_iter().map(|addend| Addend { node: change(addend.node), ..addend }).collect(),
            ),
            Op::If(parts) => Op::If(Box::new(parts.map(change))),
            Op::Tuple(entries) => Op::Tuple(entries.into_iter().map(change).collect()),
            Op::Bind { slots, value, body } => {
                Op::Bind { slots, value: Box::new(change(*value)), body: Box::new(change(*body)) }
            }
            op @ (Op::Operand(_) | Op::Reject | Op::JointQuery(_) | Op::Totals(_) | Op::Loop(_)) => op,
        };
        Self::new(op, self.span)
    }

    pub fn uses(&self, slots: &[Slot]) -> bool {
        slots.iter().any(|slot| self.free.binary_search(slot).is_ok())
    }

    fn operand(operand: Operand, span: Span) -> Self {
        Self::new(Op::Operand(operand), span)
    }

    fn choice(condition: Self, then: Self, otherwise: Self, span: Span) -> Self {
        Self::new(Op::If(Box::new([condition, then, otherwise])), span)
    }
}

impl JointQuery {
    fn height(&self) -> usize {
        self.queries.iter().map(|query| query.pool.height).max().unwrap_or(0)
    }
}

impl Query {
    fn free(&self) -> impl Iterator<Item = Slot> {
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
        })
    }

    fn numbers(&self) -> Vec<&N> {
        match self {
            Self::Select(_, number) | Self::Clamp(_, number) => vec![number],
            Self::Filter { test, .. } => test.numbers(),
            _ => Vec::new(),
        }
    }
}

fn slots_of<'a>(operands: impl IntoIterator<Item = &'a Operand>) -> impl Iterator<Item = Slot> {
    operands.into_iter().filter_map(|operand| match operand {
        Operand::Var(slot) => Some(*slot),
        Operand::Const(_) => None,
    })
}

fn ascending<T: Ord>(mut list: Vec<T>) -> Vec<T> {
    if list.len() > 1 {
        // It is a few ascending lists end to end, which this sort merges.
        list.sort();
        list.dedup();
    }
    list
}

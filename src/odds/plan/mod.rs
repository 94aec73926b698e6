//! The engine's own form of an item, in which every part is independent of its siblings.
//!
//! A named pool never appears whole. Whatever the line asks of it is gathered into one [`JointQuery`], whose
//! answers are bound to variables. Each variable is then bound as deep in the tree as it can be, so that
//! only the parts that share it are worked out once for each of its values.

mod blocks;
mod cards;
mod knowledge;
mod limits;
mod linear;
mod loops;
mod lower;
mod pools;
mod query;
mod schedule;
mod scope;
mod script;
mod sink;
mod stepwise;
mod sums;
mod totals;
mod unroll;

pub use cards::Distinctions;
pub use loops::{Control, Loop, Scored};
pub use lower::plan;
pub use query::{Ask, Contributor, Derivation, JointQuery, PoolNode, PoolOp, Query, Totals};
pub use script::{Decide, Instruction, Script, Sight};
pub use stepwise::GoalScript;

use crate::budget::Room;
use crate::notation::{Faces, Predicate, Span};
use crate::resolve::{Binary, Question, Slot, Unary};

pub struct Plan {
    pub root: Root,
    pub slots: usize,
}

pub enum Root {
    Tree(Node),
    /// For a line whose order matters: one with choices, or with draws that depend on earlier cards.
    Steps {
        /// Each is solved in turn, and the scripts after it make its choices that way.
        goals: Vec<GoalScript>,
        script: Script,
    },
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
                random = joint_query.queries.iter().any(|query| query.pool.random);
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

    /// Whether it is made of tests and constants, and so has few values whatever it tests.
    pub fn has_few_values(&self) -> bool {
        match &self.op {
            Op::Operand(Operand::Const(_))
            | Op::Binary(Binary::Compare(_), _)
            | Op::Meets(..)
            | Op::Unary(Unary::Truth | Unary::Not, _) => true,
            Op::If(parts) => parts[1..].iter().all(Self::has_few_values),
            Op::Sum(addends) => addends.iter().all(|addend| addend.node.has_few_values()),
            Op::Bind { body, .. } => body.has_few_values(),
            _ => false,
        }
    }

    /// None unless it is one plain die, such as `1d6`.
    pub fn sides_of_lone_die(&self) -> Option<i64> {
        let Op::JointQuery(JointQuery { queries, .. }) = &self.op else { return None };
        let [Query { ask: Ask::Question(Question::Sum), pool }] = &queries[..] else { return None };
        let PoolOp::Dice { count: Operand::Const(1), faces: Faces::Sides(Operand::Const(sides)), steps } =
            &pool.op
        else {
            return None;
        };
        steps.is_empty().then_some(*sides)
    }

    pub fn bind(slots: Vec<Slot>, value: Self, body: Self) -> Self {
        let span = body.span;
        Self::new(Op::Bind { slots, value: Box::new(value), body: Box::new(body) }, span)
    }

    fn operand(operand: Operand, span: Span) -> Self {
        Self::new(Op::Operand(operand), span)
    }

    fn choice(condition: Self, then: Self, otherwise: Self, span: Span) -> Self {
        Self::new(Op::If(Box::new([condition, then, otherwise])), span)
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

//! Where variables are defined while a plan is made, and in what order.

use std::rc::Rc;

use foldhash::fast::FixedState;
use hashbrown::{HashMap, HashSet};

use super::lower::Lowering;
use super::sink::Definition;
use super::{JointQuery, Node, Op, Operand, PoolNode, Query};
use crate::notation::{Error, Span};
use crate::resolve::{self, Slot};

/// Why planning stopped.
pub enum Stop {
    /// Named pools or decks whose questions cannot all be asked at once. Planning starts again with that known.
    Entangled(Vec<Slot>),
    /// The plan would be too costly, too large or too deep.
    Refused(Error),
}

impl From<Error> for Stop {
    fn from(error: Error) -> Self {
        Self::Refused(error)
    }
}

pub type Lowered<T> = Result<T, Stop>;

/// One term of dice inside a named pool.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Source {
    pub number: usize,
    pub name: Slot,
}

#[derive(Default)]
pub struct Variable<'a> {
    pub pending: Option<resolve::Node<'a>>,
    /// The scope that defines it.
    pub depth: usize,
    pub pool: Option<Rc<PoolNode>>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum ScopeKind {
    /// Evaluated at most once for each evaluation of the scope around it.
    Branch,
    /// Evaluated many times, with new dice each time.
    Repeating,
}

pub struct Scope {
    kind: ScopeKind,
    definitions: Vec<Definition>,
    pub pending_queries: Vec<PendingQuery>,
}

/// A question about named dice, waiting for the others about the same dice.
pub struct PendingQuery {
    pub slot: Slot,
    pub query: Query,
    pub fallible: bool,
    pub span: Span,
}

impl Lowering<'_> {
    pub(super) fn depth(&self) -> usize {
        self.scopes.len() - 1
    }

    pub(super) fn deepest(&self, slots: impl Iterator<Item = Slot>) -> usize {
        slots.map(|slot| self.variables[slot.0].depth).max().unwrap_or(0)
    }

    pub(super) fn innermost_repeating(&self) -> usize {
        self.scopes.iter().rposition(|scope| scope.kind == ScopeKind::Repeating).unwrap_or(0)
    }

    pub(super) fn new_slot(&mut self) -> Slot {
        self.variables.push(Variable::default());
        Slot(self.variables.len() - 1)
    }

    pub(super) fn stand_in(&mut self, node: Node, fallible: bool) -> Operand {
        if let Op::Operand(operand) = node.op {
            return operand;
        }
        let slot = self.new_slot();
        self.define(slot, node, fallible);
        Operand::Var(slot)
    }

    /// Defines a variable in the outermost scope that keeps its meaning, so that questions which use it can
    /// move out too.
    pub(super) fn define(&mut self, slot: Slot, value: Node, fallible: bool) {
        self.define_all(vec![slot], value, fallible);
    }

    pub(super) fn define_all(&mut self, slots: Vec<Slot>, value: Node, fallible: bool) {
        let outermost = match (fallible, value.random) {
            (true, _) => self.depth(),
            (false, true) => self.innermost_repeating(),
            (false, false) => 0,
        };
        let depth = outermost.max(self.deepest(value.free.iter().copied()));
        slots.iter().for_each(|slot| self.variables[slot.0].depth = depth);
        self.scopes[depth].definitions.push(Definition { slots, value, fallible });
    }

    /// Lowers something in a scope of its own, and binds in it whatever was defined there.
    pub(super) fn scoped(
        &mut self,
        kind: ScopeKind,
        body: impl FnOnce(&mut Self) -> Lowered<Node>,
    ) -> Lowered<Node> {
        self.scopes.push(Scope { kind, definitions: Vec::new(), pending_queries: Vec::new() });
        let node = body(self)?;
        self.close(node)
    }

    // Apart from `scoped`, so that its frame is not on the stack all through the recursion.
    #[inline(never)]
    fn close(&mut self, mut node: Node) -> Lowered<Node> {
        let Some(Scope { mut definitions, pending_queries, .. }) = self.scopes.pop() else { return Ok(node) };
        let sources: usize = pending_queries.iter().map(|question| question.query.pool.sources.len()).sum();
        self.pay(3 * (self.answered.len() + sources * (pending_queries.len() + 8)))?;
        let (depth, variables) = (self.scopes.len(), &self.variables);
        self.answered
            .retain(|(_, answer)| !matches!(answer, Operand::Var(slot) if variables[slot.0].depth >= depth));
        definitions.extend(joint_queries(pending_queries));
        node = self.total_up(&mut definitions, node)?;
        node = self.add_answers(&mut definitions, node)?;
        let mut users: HashMap<Slot, usize, FixedState> = HashMap::default();
        for slot in definitions.iter().flat_map(|definition| &definition.value.free) {
            *users.entry(*slot).or_default() += 1;
        }
        // Each is bound once nothing left to bind depends on it, so the latest end up innermost.
        while !definitions.is_empty() {
            let is_used = |slot: &Slot| users.get(slot).is_some_and(|users| *users > 0);
            let Some(last) = definitions.iter().rposition(|next| !next.slots.iter().any(is_used)) else {
                return Err(self.entangled(definitions)?);
            };
            self.pay(20 * (definitions.len() - last))?;
            let definition = definitions.remove(last);
            definition.value.free.iter().for_each(|slot| *users.entry(*slot).or_default() -= 1);
            node = self.checked(definition.sink(node, self.regroup))?;
        }
        Ok(node)
    }

    /// The pools in a cycle: something asked of them depends on an answer about the same dice.
    fn entangled(&mut self, mut definitions: Vec<Definition>) -> Lowered<Stop> {
        loop {
            self.pay(definitions.iter().map(|next| 20 * (next.slots.len() + next.value.free.len())).sum())?;
            let defined: HashSet<Slot, FixedState> =
                definitions.iter().flat_map(|next| &next.slots).copied().collect();
            let before = definitions.len();
            definitions.retain(|next| next.value.free.iter().any(|slot| defined.contains(slot)));
            if definitions.len() == before {
                break;
            }
        }
        let queries = definitions.iter().flat_map(|definition| match &definition.value.op {
            Op::JointQuery(joint_query) => joint_query.queries.as_slice(),
            _ => &[],
        });
        Ok(Stop::Entangled(queries.flat_map(|query| &query.pool.sources).map(|source| source.name).collect()))
    }
}

/// One definition for each group of questions that have dice in common.
fn joint_queries(pending_queries: Vec<PendingQuery>) -> impl Iterator<Item = Definition> {
    let mut groups: Vec<Vec<PendingQuery>> = Vec::new();
    for question in pending_queries {
        let related = |other: &PendingQuery| {
            other
                .query
                .pool
                .sources
                .iter()
                .any(|source| question.query.pool.sources.binary_search(source).is_ok())
        };
        let mut merged: Vec<PendingQuery> =
            groups.extract_if(.., |group| group.iter().any(related)).flatten().collect();
        merged.push(question);
        groups.push(merged);
    }
    groups.into_iter().map(|group| {
        let (fallible, span) = (group.iter().any(|question| question.fallible), group[0].span);
        let (slots, queries) = group.into_iter().map(|question| (question.slot, question.query)).unzip();
        Definition { slots, value: Node::new(Op::JointQuery(JointQuery::new(queries)), span), fallible }
    })
}

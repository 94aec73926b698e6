//! From the resolved tree to a plan: scalars.

use std::cell::OnceCell;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use super::scope::{Lowered, Scope, ScopeKind, Stop, Variable};
use super::{Addend, Ask, Distinctions, Node, Op, Operand, Plan, PoolNode, Query, Root};
use crate::budget::{Budget, Room, too_much};
use crate::notation::{Count, Error, Predicate, Span};
use crate::odds::interval::Analysis;
use crate::resolve::{
    self, Address, Binary, Binding, Definitions, Expr, Kind, Logic, Pool, Program, Question, Slot, Unary,
};

/// The most levels of a plan, and of the recursion that makes it. The longest run of operators in a line fits.
pub const HEIGHT: usize = 512;

/// The work of building or copying a node, for each of its bytes.
const BYTE_WORK: u64 = 1;

/// Plans `value`, an expression over the program's names, under the program's `given`.
pub fn plan(
    program: &Program,
    value: &Expr,
    analysis: &mut Analysis,
    budget: &mut Budget,
) -> Result<Plan, Error> {
    let (mut whole, mut compares_pools) = (BTreeSet::new(), false);
    let mut is_stepwise = !program.choices.is_empty() || !analysis.short_draws.is_empty();
    loop {
        budget.charge(300 + 10 * program.slots as u64 + 2 * analysis.risks.len() as u64)?;
        let mut lowering = Lowering {
            program,
            definitions: OnceCell::new(),
            distinctions: None,
            regroup: !analysis.risks.iter().any(|risk| risk.overflow && !risk.doubtful),
            compares_pools,
            variables: (0..program.slots).map(|_| Variable::default()).collect(),
            scopes: Vec::new(),
            answered: Vec::new(),
            replaced: BTreeMap::new(),
            opened: BTreeSet::new(),
            constants: BTreeMap::new(),
            owner: None,
            sources: 0,
            whole: &whole,
            analysis,
            budget,
            paid_turnover: Room::turnover(),
            recursion: 0,
        };
        let root = match is_stepwise {
            true => lowering.stepwise(value),
            false => lowering
                .scoped(ScopeKind::Repeating, |lowering| lowering.line(program, value))
                .map(Root::Tree),
        };
        match root {
            Ok(root) => return Ok(Plan { root, slots: lowering.variables.len() }),
            // Each remedy makes for more work than the one before it.
            Err(Stop::Entangled(_)) if !compares_pools => compares_pools = true,
            Err(Stop::Entangled(pools))
                if pools.iter().any(|pool| lowering.is_deck(*pool)) && !is_stepwise =>
            {
                is_stepwise = true
            }
            Err(Stop::Entangled(pools)) => whole.extend(pools),
            Err(Stop::Refused(error)) => return Err(error),
        }
    }
}

pub struct Lowering<'a> {
    pub program: &'a Program,
    /// These two take a pass over the program, and most lines never need them.
    definitions: OnceCell<Rc<Definitions<'a>>>,
    pub distinctions: Option<Rc<Distinctions>>,
    pub analysis: &'a mut Analysis,
    pub budget: &'a mut Budget,
    pub paid_turnover: u64,
    pub recursion: usize,
    /// The named pools whose questions cannot all be asked at once, so that every set of their faces is
    /// enumerated.
    pub whole: &'a BTreeSet<Slot>,
    pub variables: Vec<Variable<'a>>,
    pub scopes: Vec<Scope>,
    /// Questions about named dice that already have a variable.
    pub answered: Vec<(Query, Operand)>,
    /// The named pool whose dice are being lowered.
    pub owner: Option<Slot>,
    pub sources: usize,
    /// Whether sums may be reordered, which is so unless they might overflow.
    pub regroup: bool,
    /// Whether a test against one die of a pool is made within the walk, and not after it.
    pub compares_pools: bool,
    /// In a line that goes step by step, the parts that earlier steps have put in variables.
    pub replaced: BTreeMap<Address, Slot>,
    /// The bindings that those steps have made.
    pub opened: BTreeSet<Slot>,
    /// The variable of an `each` that is being written out, with its present value.
    pub constants: BTreeMap<Slot, i64>,
}

impl<'a> Lowering<'a> {
    pub(super) fn line(&mut self, program: &'a Program, value: &'a Expr) -> Lowered<Node> {
        let bindings = || program.names.iter().map(|named| &named.binding);
        let Some(gate) = &program.gate else {
            self.declare(bindings())?;
            return self.scalar(value);
        };
        // A later name that cannot fail may as well be rolled before the test, where its pools can be
        // asked about together with the earlier ones.
        let safe =
            bindings().skip(gate.after).take_while(|binding| !self.can_fail((*binding).into())).count();
        self.declare(bindings().take(gate.after + safe))?;
        let condition = self.scalar(&gate.condition)?;
        let then = self.scoped(ScopeKind::Branch, |lowering| {
            lowering.declare(bindings().skip(gate.after + safe))?;
            lowering.scalar(value)
        })?;
        Ok(Node::choice(condition, then, Node::new(Op::Reject, gate.span), gate.span))
    }

    pub fn definitions(&mut self) -> Lowered<Rc<Definitions<'a>>> {
        if self.definitions.get().is_none() {
            self.pay(2 * self.program.bytes)?;
        }
        Ok(Rc::clone(self.definitions.get_or_init(|| Rc::new(Definitions::new(self.program)))))
    }

    pub fn can_fail(&mut self, value: resolve::Node) -> bool {
        match value {
            resolve::Node::Expr(expr) => self.analysis.scalar_can_fail(expr),
            resolve::Node::Pool(pool) => self.analysis.pool_can_fail(pool),
        }
    }

    pub fn declare(&mut self, bindings: impl IntoIterator<Item = &'a Binding>) -> Lowered<()> {
        for binding in bindings {
            if !self.opened.contains(&binding.slot) {
                self.declare_one(binding.slot, binding.into())?;
            }
        }
        Ok(())
    }

    /// A binding is lowered when first used, so that an unused one costs nothing. One that can fail is
    /// lowered at once: the roller would fail on it, used or not.
    pub fn declare_one(&mut self, slot: Slot, value: resolve::Node<'a>) -> Lowered<()> {
        self.pay(20)?;
        self.variables[slot.0] = Variable { pending: Some(value), depth: self.depth(), pool: None };
        if self.can_fail(value) {
            self.force(slot)?;
            if let Some(pool) = self.variables[slot.0].pool.clone() {
                self.force_roll(&pool)?;
            }
        }
        Ok(())
    }

    /// Lowers a variable's definition, unless that has been done.
    pub fn force(&mut self, slot: Slot) -> Lowered<()> {
        let Some(value) = self.variables[slot.0].pending.take() else { return Ok(()) };
        let inner = self.scopes.split_off(self.variables[slot.0].depth + 1);
        self.pay(4 * inner.len())?;
        let fallible = self.can_fail(value);
        match value {
            resolve::Node::Expr(Expr { kind: Kind::Loop(repetition), span })
                if !self.replaced.contains_key(&value.address()) =>
            {
                self.deeper(4, |lowering| lowering.named_loop(slot, repetition, *span))?
            }
            resolve::Node::Expr(expr) => {
                let node = self.scalar(expr)?;
                self.define(slot, node, fallible);
            }
            // Another name for a deck, which the rest of the line reaches by the first.
            resolve::Node::Pool(Pool::Left(_)) => {}
            resolve::Node::Pool(pool) => {
                self.variables[slot.0].pool = Some(self.named_pool(slot, pool, fallible)?)
            }
        }
        self.scopes.extend(inner);
        Ok(())
    }

    /// A constant or a variable that stands for the expression.
    pub fn operand(&mut self, expr: &'a Expr) -> Lowered<Operand> {
        if let Some(value) = expr.as_constant() {
            return Ok(Operand::Const(value));
        }
        let (node, fallible) = (self.scalar(expr)?, self.analysis.scalar_can_fail(expr));
        Ok(self.stand_in(node, fallible))
    }

    pub fn scalar(&mut self, expr: &'a Expr) -> Lowered<Node> {
        let node = self.deeper(1, |lowering| lowering.node(expr))?;
        self.checked(node)
    }

    /// Each kind has a function of its own, so that a long run of one kind stacks up only that kind's frame.
    fn node(&mut self, expr: &'a Expr) -> Lowered<Node> {
        let span = expr.span;
        if let Some(slot) = self.replaced.get(&resolve::Node::Expr(expr).address()) {
            return Ok(Node::operand(Operand::Var(*slot), span));
        }
        match &expr.kind {
            Kind::Const(value) => Ok(Node::operand(Operand::Const(*value), span)),
            Kind::Var(slot) if self.constants.contains_key(slot) => {
                Ok(Node::operand(Operand::Const(self.constants[slot]), span))
            }
            Kind::Var(slot) => self.force(*slot).map(|()| Node::operand(Operand::Var(*slot), span)),
            Kind::Unary(operator, inner) => self.unary(operator.clone(), inner, span),
            Kind::Binary(Binary::Add | Binary::Subtract, ..) => self.sum(expr),
            Kind::Binary(operator, left, right) => self.binary(*operator, left, right, span),
            Kind::Logic(logic, left, right) => self.logic(*logic, left, right, span),
            Kind::Meets(value, test) => self.meets(value, test, span),
            Kind::If { condition, then, otherwise } => self.conditional(condition, then, otherwise, span),
            Kind::Let(bindings, body) => self.declare(bindings).and_then(|()| self.scalar(body)),
            Kind::Ask(question, pool) => self.deeper(1, |lowering| lowering.ask(question, pool, span)),
            Kind::Loop(repetition) => self.deeper(3, |lowering| lowering.repetition(repetition, false, span)),
            Kind::Choose(_) => unreachable!("a line with choices goes step by step"),
        }
    }

    #[inline(never)]
    fn unary(&mut self, operator: Unary, inner: &'a Expr, span: Span) -> Lowered<Node> {
        let node = self.scalar(inner)?;
        let op = match operator {
            Unary::Negate => Op::Sum(vec![Addend { negative: true, node }]),
            _ => Op::Unary(operator, Box::new(node)),
        };
        Ok(Node::new(op, span))
    }

    #[inline(never)]
    fn binary(&mut self, operator: Binary, left: &'a Expr, right: &'a Expr, span: Span) -> Lowered<Node> {
        Ok(Node::new(Op::Binary(operator, Box::new([self.scalar(left)?, self.scalar(right)?])), span))
    }

    #[inline(never)]
    fn logic(&mut self, logic: Logic, left: &'a Expr, right: &'a Expr, span: Span) -> Lowered<Node> {
        let left = self.scalar(left)?;
        let right = Node::new(Op::Unary(Unary::Truth, Box::new(self.branch(right)?)), span);
        let decided = Node::operand(Operand::Const((logic == Logic::Or).into()), span);
        let (then, otherwise) = if logic == Logic::Or { (decided, right) } else { (right, decided) };
        Ok(Node::choice(left, then, otherwise, span))
    }

    #[inline(never)]
    fn meets(&mut self, value: &'a Expr, test: &'a Predicate<Expr>, span: Span) -> Lowered<Node> {
        let value = Box::new(self.scalar(value)?);
        let test = self.deeper(1, |lowering| test.try_map(&mut |number| lowering.operand(number)))?;
        Ok(Node::new(Op::Meets(value, test), span))
    }

    #[inline(never)]
    fn conditional(
        &mut self,
        condition: &'a Expr,
        then: &'a Expr,
        otherwise: &'a Expr,
        span: Span,
    ) -> Lowered<Node> {
        Ok(Node::choice(self.scalar(condition)?, self.branch(then)?, self.branch(otherwise)?, span))
    }

    #[inline(never)]
    fn ask(&mut self, question: &'a Question<Expr>, pool: &'a Pool, span: Span) -> Lowered<Node> {
        if let Some(cards) = self.cards_left(question, pool) {
            return Ok(Node::operand(Operand::Const(cards), span));
        }
        if let Some(node) = self.unrolled(question, pool, span)? {
            return Ok(node);
        }
        let owner = self.owner.take();
        let (mut lowered, mut fallible) = (self.pool(pool)?, self.analysis.pool_can_fail(pool));
        let compared = match question {
            Question::Count(Count { hit, miss: None, double: None }) => {
                self.against(pool, &lowered, hit, true)?
            }
            _ => None,
        };
        self.owner = owner;
        let question = match compared {
            Some(compared) => {
                lowered = compared;
                Question::Size
            }
            None => question.try_map(&mut |number| self.operand(number))?,
        };
        fallible |= matches!(question, Question::Groups(target) if !matches!(target, Operand::Const(1..)));
        self.query(Query { ask: Ask::Question(question), pool: lowered }, fallible, span)
    }

    #[inline(never)]
    fn sum(&mut self, mut expr: &'a Expr) -> Lowered<Node> {
        let (mut terms, span) = (Vec::new(), expr.span);
        while let Kind::Binary(operator @ (Binary::Add | Binary::Subtract), left, right) = &expr.kind {
            terms.push((*operator == Binary::Subtract, &**right));
            expr = left;
        }
        terms.push((false, expr));
        let mut addends = Vec::with_capacity(terms.len());
        for (negative, term) in terms.into_iter().rev() {
            addends.push(Addend { negative, node: self.scalar(term)? });
        }
        Ok(Node::new(Op::Sum(addends), span))
    }

    fn branch(&mut self, expr: &'a Expr) -> Lowered<Node> {
        self.deeper(1, |lowering| lowering.scoped(ScopeKind::Branch, |lowering| lowering.scalar(expr)))
    }

    /// Makes sure that a named pool is evaluated even if nothing uses it, so that its errors are found.
    fn force_roll(&mut self, pool: &Rc<PoolNode>) -> Lowered<()> {
        let query = Query { ask: Ask::Question(Question::Size), pool: Rc::clone(pool) };
        let size = self.query(query, true, pool.span)?;
        self.stand_in(size, true);
        Ok(())
    }
}

/// The limits on planning: its budget, and a height that every pass over a plan can recurse through.
impl Lowering<'_> {
    /// Pays for `work`, and for the nodes that were built and the ranges that were found since the last time.
    pub(super) fn pay(&mut self, work: usize) -> Lowered<()> {
        let built = Room::turnover() - self.paid_turnover;
        self.paid_turnover += built;
        self.budget.charge(work as u64 + BYTE_WORK * built + self.analysis.unpaid_work())?;
        Ok(self.budget.fits(0.0)?)
    }

    pub(super) fn checked(&mut self, node: Node) -> Lowered<Node> {
        self.pay(0)?;
        if node.height > HEIGHT { Err(too_much().into()) } else { Ok(node) }
    }

    /// Every recursion of lowering goes through here. `levels` is larger for steps that take more of the stack.
    pub(super) fn deeper<T>(
        &mut self,
        levels: usize,
        lower: impl FnOnce(&mut Self) -> Lowered<T>,
    ) -> Lowered<T> {
        self.descend(levels)?;
        let lowered = lower(self);
        self.ascend(levels);
        lowered
    }

    pub(super) fn descend(&mut self, levels: usize) -> Lowered<()> {
        self.pay(50)?;
        if self.recursion + levels > HEIGHT {
            return Err(too_much().into());
        }
        self.recursion += levels;
        Ok(())
    }

    pub(super) fn ascend(&mut self, levels: usize) {
        self.recursion -= levels;
    }
}

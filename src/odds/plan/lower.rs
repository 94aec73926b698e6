//! From the resolved tree to a plan: scalars.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::scope::{Lowered, Scope, ScopeKind, Stop, Variable};
use super::{Addend, Ask, Loop, Node, Op, Operand, Plan, PoolNode, Query};
use crate::budget::{Budget, Room, too_much};
use crate::notation::{Error, Predicate, Span};
use crate::odds::interval::Analysis;
use crate::resolve::{self, Binary, Binding, Bound, Expr, Kind, Logic, Pool, Program, Question, Slot, Unary};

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
    let mut whole = BTreeSet::new();
    loop {
        budget.charge(300 + 10 * program.slots as u64 + 2 * analysis.risks.len() as u64)?;
        let mut lowering = Lowering {
            regroup: !analysis.risks.iter().any(|risk| risk.overflow && !risk.doubtful),
            variables: (0..program.slots).map(|_| Variable::default()).collect(),
            scopes: Vec::new(),
            answered: Vec::new(),
            owner: None,
            sources: 0,
            whole: &whole,
            analysis,
            budget,
            paid_turnover: Room::turnover(),
            recursion: 0,
        };
        match lowering.scoped(ScopeKind::Repeating, |lowering| lowering.line(program, value)) {
            Ok(root) => return Ok(Plan { root, slots: lowering.variables.len() }),
            Err(Stop::Entangled(pools)) => whole.extend(pools),
            Err(Stop::Refused(error)) => return Err(error),
        }
    }
}

pub struct Lowering<'a> {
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
}

impl<'a> Lowering<'a> {
    fn line(&mut self, program: &'a Program, value: &'a Expr) -> Lowered<Node> {
        let bindings = || program.names.iter().map(|named| &named.binding);
        let Some(gate) = &program.gate else {
            self.declare(bindings())?;
            return self.scalar(value);
        };
        // A later name that cannot fail may as well be rolled before the test, where its pools can be
        // asked about together with the earlier ones.
        let safe = bindings().skip(gate.after).take_while(|binding| !self.can_fail(&binding.value)).count();
        self.declare(bindings().take(gate.after + safe))?;
        let condition = self.scalar(&gate.condition)?;
        let then = self.scoped(ScopeKind::Branch, |lowering| {
            lowering.declare(bindings().skip(gate.after + safe))?;
            lowering.scalar(value)
        })?;
        Ok(Node::choice(condition, then, Node::new(Op::Reject, gate.span), gate.span))
    }

    pub fn can_fail(&mut self, value: &Bound) -> bool {
        match value {
            Bound::Scalar(expr) => self.analysis.scalar_can_fail(expr),
            Bound::Pool(pool) => self.analysis.pool_can_fail(pool),
        }
    }

    /// Bindings are lowered when first used, so that unused ones cost nothing. One that can fail is
    /// lowered at once: the roller would fail on it, used or not.
    pub fn declare(&mut self, bindings: impl IntoIterator<Item = &'a Binding>) -> Lowered<()> {
        for binding in bindings {
            self.pay(20)?;
            let depth = self.depth();
            self.variables[binding.slot.0] = Variable { pending: Some(&binding.value), depth, pool: None };
            if self.can_fail(&binding.value) {
                self.force(binding.slot)?;
                if let Some(pool) = self.variables[binding.slot.0].pool.clone() {
                    self.force_roll(&pool)?;
                }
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
            Bound::Scalar(expr) => {
                let node = self.scalar(expr)?;
                self.define(slot, node, fallible);
            }
            Bound::Pool(pool) => self.variables[slot.0].pool = Some(self.named_pool(slot, pool, fallible)?),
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
        match &expr.kind {
            Kind::Const(value) => Ok(Node::operand(Operand::Const(*value), span)),
            Kind::Var(slot) => self.force(*slot).map(|()| Node::operand(Operand::Var(*slot), span)),
            Kind::Unary(operator, inner) => self.unary(operator.clone(), inner, span),
            Kind::Binary(Binary::Add | Binary::Subtract, ..) => self.sum(expr),
            Kind::Binary(operator, left, right) => self.binary(*operator, left, right, span),
            Kind::Logic(logic, left, right) => self.logic(*logic, left, right, span),
            Kind::Meets(value, test) => self.meets(value, test, span),
            Kind::If { condition, then, otherwise } => self.conditional(condition, then, otherwise, span),
            Kind::Let(bindings, body) => self.declare(bindings).and_then(|()| self.scalar(body)),
            Kind::Ask(question, pool) => self.deeper(1, |lowering| lowering.ask(question, pool, span)),
            Kind::Loop(repetition) => self.deeper(3, |lowering| lowering.repetition(repetition, span)),
            Kind::Choose(_) => Err(too_much().into()),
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
        if matches!(question, Question::Groups(_)) {
            return Err(too_much().into());
        }
        let owner = self.owner.take();
        let (lowered, fallible) = (self.pool(pool)?, self.analysis.pool_can_fail(pool));
        self.owner = owner;
        let ask = Ask::Question(question.try_map(&mut |number| self.operand(number))?);
        self.query(Query { ask, pool: lowered }, fallible, span)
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

    #[inline(never)]
    fn repetition(&mut self, repetition: &'a resolve::Loop, whole: Span) -> Lowered<Node> {
        let (variables, span) = (&repetition.variables, repetition.until.span);
        let tuple = |lowering: &mut Self, part: fn(&'a resolve::LoopVariable) -> &'a Bound| {
            let entries = variables.iter().map(|variable| match part(variable) {
                Bound::Scalar(expr) => lowering.scalar(expr),
                Bound::Pool(_) => Err(too_much().into()),
            });
            Ok(Node::new(Op::Tuple(entries.collect::<Lowered<_>>()?), span))
        };
        let start = tuple(self, |variable| &variable.start)?;
        for variable in variables {
            self.variables[variable.slot.0].depth = self.depth() + 1;
        }
        let until = self.scoped(ScopeKind::Repeating, |lowering| lowering.scalar(&repetition.until))?;
        let step = self.scoped(ScopeKind::Repeating, |lowering| {
            lowering.declare(&repetition.bindings)?;
            tuple(lowering, |variable| &variable.next)
        })?;
        let result = self.scoped(ScopeKind::Repeating, |lowering| lowering.scalar(&repetition.result))?;
        let slots = variables.iter().map(|variable| variable.slot).collect();
        Ok(Node::new(Op::Loop(Box::new(Loop { slots, start, until, step, result })), whole))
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
        self.pay(50)?;
        if self.recursion + levels > HEIGHT {
            return Err(too_much().into());
        }
        self.recursion += levels;
        let lowered = lower(self);
        self.recursion -= levels;
        lowered
    }
}

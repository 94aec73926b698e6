//! Parts of a plan that are linear in the answers of some joint queries, such as `2 * hits - misses`.

use std::cell::Cell;
use std::collections::{BTreeMap, BTreeSet};

use super::lower::Lowering;
use super::scope::Lowered;
use super::sink::Definition;
use super::{Addend, Node, Op, Operand};
use crate::notation::Span;
use crate::resolve::{Binary, Slot, Unary};

pub const ZERO: Operand = Operand::Const(0);
const ONE: Operand = Operand::Const(1);

/// Factors that are not constants each need a variable. A line that needs more is not worth the trouble.
const MOST_FACTORS: usize = 256;

/// `constant + Σ factor · answer`. An answer stays listed even when its factor comes to 0.
#[derive(Clone)]
pub struct Form {
    pub constant: Operand,
    pub factors: BTreeMap<Slot, Operand>,
    /// Whether no factor and no answer can be negative.
    pub natural: bool,
}

impl Form {
    pub fn answer(slot: Slot, natural: bool) -> Self {
        Self { constant: ZERO, factors: BTreeMap::from([(slot, ONE)]), natural }
    }

    pub fn fixed(constant: Operand) -> Self {
        Self { constant, factors: BTreeMap::new(), natural: true }
    }
}

/// The linear forms of the variables of one scope. Use it only where nothing can overflow.
pub struct Forms<'l, 'a> {
    pub lowering: &'l mut Lowering<'a>,
    /// The variables that depend on the answers, linearly or not.
    pub dependent: BTreeSet<Slot>,
    pub known: BTreeMap<Slot, Form>,
    /// The variables that were added for factors and for sums.
    pub added: Vec<Definition>,
    factors: usize,
    /// Work that has not been charged to the budget yet.
    work: Cell<u64>,
}

impl<'l, 'a> Forms<'l, 'a> {
    pub fn new(lowering: &'l mut Lowering<'a>) -> Self {
        Self {
            lowering,
            dependent: BTreeSet::new(),
            known: BTreeMap::new(),
            added: Vec::new(),
            factors: 0,
            work: Cell::new(0),
        }
    }

    pub fn pay(&mut self, work: usize) -> Lowered<()> {
        self.lowering.pay(work + self.work.take() as usize)
    }

    /// Counts work. Once that is more than can be paid for, nothing is found to be linear, and `pay` fails.
    fn affords(&self, steps: usize) -> bool {
        self.work.set(self.work.get() + 20 * steps as u64);
        self.work.get() <= self.lowering.budget.affordable()
    }

    pub fn depends(&self, slots: &[Slot]) -> bool {
        slots.iter().any(|slot| self.dependent.contains(slot))
    }

    pub fn learn(&mut self, slot: Slot, form: Form) {
        self.dependent.insert(slot);
        self.known.insert(slot, form);
    }

    /// Learns the form of a definition that is linear in the answers, or else names the sums within it.
    pub fn follow(&mut self, mut definition: Definition) -> Definition {
        if self.depends(&definition.value.free) {
            match self.of(&definition.value).filter(|_| !definition.fallible) {
                Some(form) => self.learn(definition.slots[0], form),
                None => {
                    definition.value = self.name_sums(definition.value);
                    self.dependent.extend(&definition.slots);
                }
            }
        }
        definition
    }

    pub fn of(&mut self, node: &Node) -> Option<Form> {
        if self.is_linear(node) { self.expanded(node) } else { None }
    }

    /// Gives a name to each largest linear part that joins several variables, so that the rest of the node
    /// sees only their sum.
    pub fn name_sums(&mut self, node: Node) -> Node {
        if node.free.iter().filter(|slot| self.known.contains_key(slot)).count() < 2 {
            return node;
        }
        let span = node.span;
        if let Some(form) = self.of(&node) {
            let slot = self.name(node);
            self.learn(slot, form);
            return Node::operand(Operand::Var(slot), span);
        }
        let node = match node.op {
            Op::Sum(addends) => Node::new(Op::Sum(self.gathered(addends, span)), span),
            op => Node { op, ..node },
        };
        node.with_children(|child| self.name_sums(child))
    }

    /// Makes one addend of those that are linear in the answers.
    fn gathered(&self, addends: Vec<Addend>, span: Span) -> Vec<Addend> {
        let (linear, mut rest): (Vec<Addend>, Vec<Addend>) = addends
            .into_iter()
            .partition(|addend| self.depends(&addend.node.free) && self.is_linear(&addend.node));
        if linear.len() < 2 || rest.is_empty() {
            rest.extend(linear);
        } else {
            rest.push(Addend { negative: false, node: Node::new(Op::Sum(linear), span) });
        }
        rest
    }

    fn is_linear(&self, node: &Node) -> bool {
        match &node.op {
            _ if node.random || !self.affords(1 + node.free.len()) => false,
            _ if !self.depends(&node.free) => self.is_fixed(node),
            Op::Operand(Operand::Var(slot)) => self.known.contains_key(slot),
            Op::Sum(addends) => addends.iter().all(|addend| self.is_linear(&addend.node)),
            Op::Binary(Binary::Multiply, sides) => {
                sides.iter().any(|side| !self.depends(&side.free))
                    && sides.iter().all(|side| self.is_linear(side))
            }
            Op::If(parts) => !self.depends(&parts[0].free) && parts.iter().all(|part| self.is_linear(part)),
            _ => false,
        }
    }

    /// Whether a part can be worked out ahead of the dice, even outside the `if` that guards it.
    fn is_fixed(&self, node: &Node) -> bool {
        let cannot_fail = matches!(
            node.op,
            Op::Operand(_)
                | Op::Sum(_)
                | Op::If(_)
                | Op::Meets(..)
                | Op::Unary(Unary::Abs | Unary::Not | Unary::Truth, _)
                | Op::Binary(Binary::Multiply | Binary::Min | Binary::Max | Binary::Compare(_), _)
        );
        cannot_fail
            && self.affords(2 + node.free.len())
            && (node.free.is_empty() || !self.lowering.analysis.loops)
            && self.lowering.deepest(node.free.iter().copied()) <= self.lowering.scopes.len()
            && node.children().into_iter().all(|child| self.is_fixed(child))
    }

    fn expanded(&mut self, node: &Node) -> Option<Form> {
        let span = node.span;
        match &node.op {
            _ if !self.depends(&node.free) => self.factor(node.clone()).map(Form::fixed),
            Op::Operand(Operand::Var(slot)) => self.known.get(slot).cloned(),
            Op::Sum(addends) => addends.iter().try_fold(Form::fixed(ZERO), |sum, addend| {
                let term = self.expanded(&addend.node)?;
                let sign = Operand::Const(if addend.negative { -1 } else { 1 });
                let term = self.scaled(term, sign, !addend.negative, span)?;
                self.sum(sum, term, span)
            }),
            Op::Binary(_, sides) => {
                let fixed = usize::from(self.depends(&sides[0].free));
                let (form, factor) = (self.expanded(&sides[1 - fixed])?, self.factor(sides[fixed].clone())?);
                let natural = match factor {
                    Operand::Const(factor) => factor >= 0,
                    Operand::Var(slot) => self.lowering.analysis.is_never_negative(slot),
                };
                self.scaled(form, factor, natural, span)
            }
            Op::If(parts) => {
                let mut branch = |test, branch| {
                    let taken = self.factor(Node::new(Op::Unary(test, Box::new(parts[0].clone())), span))?;
                    let form = self.expanded(branch)?;
                    self.scaled(form, taken, true, span)
                };
                let (then, otherwise) = (branch(Unary::Truth, &parts[1])?, branch(Unary::Not, &parts[2])?);
                self.sum(then, otherwise, span)
            }
            _ => None,
        }
    }

    fn scaled(&mut self, mut form: Form, by: Operand, natural: bool, span: Span) -> Option<Form> {
        self.affords(1 + 3 * form.factors.len()).then_some(())?;
        for number in form.factors.values_mut().chain([&mut form.constant]) {
            *number = self.joined(Binary::Multiply, *number, by, span)?;
        }
        form.natural &= natural || form.factors.is_empty();
        Some(form)
    }

    fn sum(&mut self, mut sum: Form, term: Form, span: Span) -> Option<Form> {
        for (slot, factor) in term.factors {
            let earlier = sum.factors.entry(slot).or_insert(ZERO);
            *earlier = self.joined(Binary::Add, *earlier, factor, span)?;
        }
        sum.constant = self.joined(Binary::Add, sum.constant, term.constant, span)?;
        sum.natural &= term.natural;
        Some(sum)
    }

    fn joined(&mut self, operator: Binary, left: Operand, right: Operand, span: Span) -> Option<Operand> {
        match (operator, left, right) {
            (_, Operand::Const(left), Operand::Const(right)) => {
                operator.apply(left, right).ok().map(Operand::Const)
            }
            (Binary::Multiply, ZERO, _) | (Binary::Multiply, _, ZERO) => Some(ZERO),
            (Binary::Multiply, ONE, other)
            | (Binary::Multiply, other, ONE)
            | (Binary::Add, ZERO, other)
            | (Binary::Add, other, ZERO) => Some(other),
            _ => {
                let sides = [left, right].map(|side| Node::operand(side, span));
                self.factor(Node::new(Op::Binary(operator, Box::new(sides)), span))
            }
        }
    }

    fn factor(&mut self, node: Node) -> Option<Operand> {
        if let Op::Operand(operand) = node.op {
            return Some(operand);
        }
        self.factors += 1;
        (self.factors <= MOST_FACTORS).then(|| Operand::Var(self.name(node)))
    }

    pub fn name(&mut self, value: Node) -> Slot {
        let slot = self.new_slot();
        self.added.push(Definition { slots: vec![slot], value, fallible: false });
        slot
    }

    /// A variable of the scope that is being closed.
    pub fn new_slot(&mut self) -> Slot {
        let slot = self.lowering.new_slot();
        self.lowering.variables[slot.0].depth = self.lowering.scopes.len();
        slot
    }
}
